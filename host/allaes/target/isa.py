"""The instruction sets, each with its decoder and its calling convention."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from allaes.target import riscv, thumb
from allaes.target.facts import Core
from allaes.target.instruction import Instruction


@dataclass(frozen=True)
class InstructionSet:
    size: Callable[[int], int]  # of an instruction, from its first halfword
    decode: Callable[[bytes, Core], Instruction]
    registers: tuple[str, ...]  # by number
    integer_registers: int
    stack_pointer: int
    link: int
    arguments: tuple[int, ...]  # the first also holds the result
    preserved: tuple[int, ...]
    code_bit: int  # set in every pointer to code
    stack_alignment: int
    aligns_pairs_from: int | None  # from this word of the arguments on, a 64-bit one starts at an even word


THUMB = InstructionSet(
    size=lambda halfword: 4 if halfword >= 0xE800 else 2,
    decode=thumb.decode,
    registers=thumb.REGISTER_NAMES,
    integer_registers=15,
    stack_pointer=thumb.SP,
    link=thumb.LR,
    arguments=(0, 1, 2, 3),
    preserved=(*range(4, 12), thumb.SP, *range(thumb.FIRST_FLOAT + 16, thumb.FIRST_FLOAT + 32)),
    code_bit=1,
    stack_alignment=8,
    aligns_pairs_from=0,
)
RV32 = InstructionSet(
    size=lambda halfword: 4 if halfword & 3 == 3 else 2,
    decode=riscv.decode,
    registers=riscv.REGISTER_NAMES,
    integer_registers=32,
    stack_pointer=2,
    link=1,
    arguments=tuple(range(10, 18)),
    preserved=(2, 3, 4, 8, 9, *range(18, 28)),
    code_bit=0,
    stack_alignment=16,
    aligns_pairs_from=8,
)
RV32E = replace(RV32, arguments=RV32.arguments[:6], aligns_pairs_from=None)

ISAS = {"thumb": THUMB, "rv32": RV32}
