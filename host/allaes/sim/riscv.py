"""Decodes RV32 instructions with Capstone, and refuses those that a core lacks and Unicorn would run."""

import functools
import re
from dataclasses import replace

import capstone

from allaes.sim.instruction import IllegalInstructionError, Instruction, Kind

SP, RA = 2, 1

REGISTER_NAMES = (
    *("zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1"),
    *(f"a{n}" for n in range(8)),
    *(f"s{n}" for n in range(2, 12)),
    *(f"t{n}" for n in range(3, 7)),
)
_REGISTERS = {name: number for number, name in enumerate(REGISTER_NAMES)}
_TRANSFER = re.compile(r"([ls])([bhw])(u|sp)?")
_ADDRESS = re.compile(r"(-?\w+)?\((\w+)\)")
_EXTENSIONS = re.compile(r"mul.*|divu?|remu?|amo.*|lr\..*|sc\..*|f(?!ence).*")
_STOPS = {"ecall", "ebreak", "unimp", "wfi"}

_DISASSEMBLER = capstone.Cs(capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32 | capstone.CS_MODE_RISCVC)


def size_of(first_halfword: int) -> int:
    return 4 if first_halfword & 3 == 3 else 2


@functools.cache
def decode(opcode: bytes, core: str) -> Instruction:
    found = next(_DISASSEMBLER.disasm_lite(opcode, 0, 1), None)
    if found is None:
        raise IllegalInstructionError(f"the bytes {opcode.hex(' ')} are not an instruction of {core}")
    _, size, mnemonic, operands = found
    name = mnemonic.removeprefix("c.")
    plain = Instruction(f"{mnemonic} {operands}".strip(), size)
    registers = [_REGISTERS[word] for word in re.findall(r"\w+", operands) if word in _REGISTERS]
    if name in _STOPS:
        raise IllegalInstructionError(f"`{plain.text}` stops the program")
    if _EXTENSIONS.fullmatch(name) or (size == 2 and core == "rv32i"):
        raise IllegalInstructionError(f"`{plain.text}` belongs to an extension that {core} lacks")
    if core == "rv32ec" and max(registers, default=0) > 15:
        raise IllegalInstructionError(f"`{plain.text}` uses a register that {core} lacks")
    if name.startswith(("b", "j")) or name in ("ret", "mret"):
        return replace(plain, kind=Kind.BRANCH, branches=True, conditional=name.startswith("b"))
    if (transfer := _TRANSFER.fullmatch(name)) and (address := _ADDRESS.search(operands)):
        width = {"b": 1, "h": 2, "w": 4}[transfer[2]]
        base, offset = _REGISTERS[address[2]], int(address[1] or "0", 0)
        plain = replace(plain, kind=Kind.LOAD, base=base, offset=offset, width=width, count=1, alignment=width)
        if transfer[1] == "s":
            return replace(plain, kind=Kind.STORE)
    return replace(plain, writes=1 << registers[0] if registers else 0)
