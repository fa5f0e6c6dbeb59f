"""What the interpreter needs to know about an instruction set and its calling convention."""

from collections.abc import Callable
from dataclasses import dataclass

import capstone

from allaes.check.isa.instruction import Instruction


@dataclass(frozen=True)
class Architecture:
    disassembler: capstone.Cs
    size: Callable[[int], int]  # of an instruction, from its first halfword
    decode: Callable[[bytes, int | None], Instruction]  # the code, and the condition that an `it` gives it
    registers: tuple[str, ...]  # by slot
    integer_registers: int
    stack_pointer: int
    link: int
    arguments: tuple[int, ...]  # the first also holds the result
    preserved: tuple[int, ...]
    random_fill: bytes  # fill(context, words, count) of allaes_rng; reads the generator named by the word after it

    def text(self, code: bytes, address: int) -> str:
        for _, _, mnemonic, operands in self.disassembler.disasm_lite(code, address, 1):
            return f"{mnemonic} {operands}".strip()
        return f"undefined opcode {code.hex()}"
