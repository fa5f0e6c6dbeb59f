"""Decodes RV32 instructions with Capstone, and refuses those that a core lacks and Unicorn would run."""

import functools
import re

import capstone

from allaes.target.facts import Core
from allaes.target.instruction import IllegalInstructionError, Instruction, Kind

_NAMES = "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6"
REGISTER_NAMES = tuple(_NAMES.split())
REGISTERS = {name: number for number, name in enumerate(REGISTER_NAMES)}

# What Capstone's aliases and the compressed opcodes stand for: a pattern of the one, and a template of the other.
_EXPANSIONS = {
    r"nop.*": "addi zero zero 0",
    r"li (\S+) (\S+)": r"addi \1 zero \2",
    r"mv (\S+) (\S+)": r"addi \1 \2 0",
    r"not (\S+) (\S+)": r"xori \1 \2 -1",
    r"neg (\S+) (\S+)": r"sub \1 zero \2",
    r"seqz (\S+) (\S+)": r"sltiu \1 \2 1",
    r"snez (\S+) (\S+)": r"sltu \1 zero \2",
    r"sltz (\S+) (\S+)": r"slt \1 \2 zero",
    r"sgtz (\S+) (\S+)": r"slt \1 zero \2",
    r"(beq|bne|bge|blt)z (\S+) (\S+)": r"\1 \2 zero \3",
    r"blez (\S+) (\S+)": r"bge zero \1 \2",
    r"bgtz (\S+) (\S+)": r"blt zero \1 \2",
    r"j (\S+)": r"jal zero \1",
    r"jal (\S+)": r"jal ra \1",
    r"jr (\S+)": r"jalr zero \1 0",
    r"jalr (\S+)": r"jalr ra \1 0",
    r"ret": "jalr zero ra 0",
    r"(lw|sw|addi)(?:sp|4spn) (.*)": r"\1 \2",
    r"(addi?|sub|andi?|x?or|s[lr][la]i)(?:16sp)? (\S+) (\S+)": r"\1 \2 \2 \3",
}
_PATTERNS = [(re.compile(pattern), template) for pattern, template in _EXPANSIONS.items()]
_EXTENSIONS = re.compile(r"(?P<m>mul|div|rem)|(?P<a>amo|lr|sc)|(?P<f>f(?!ence))")
_TRANSFER = re.compile(r"([ls])([bhw])(u?)")
_STOPS = {"ecall", "ebreak", "unimp", "wfi"}

_DISASSEMBLER = capstone.Cs(capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32 | capstone.CS_MODE_RISCVC)


@functools.cache
def decode(code: bytes, core: Core) -> Instruction:
    found = next(_DISASSEMBLER.disasm_lite(code, 0, 1), None)
    if found is None:
        raise IllegalInstructionError(f"the bytes {code.hex(' ')} are not an instruction of {core.name}")
    text = " ".join(found[2:]).strip()
    words = " ".join(re.findall(r"[-\w.]+", text.removeprefix("c.")))
    words = next((match.expand(full) for short, full in _PATTERNS if (match := short.fullmatch(words))), words)
    mnemonic, *operands = words.split()
    name = mnemonic.partition(".")[0]
    registers = [REGISTERS[word] for word in operands if word in REGISTERS]
    extension = match.lastgroup if (match := _EXTENSIONS.match(name)) else "c" * (len(code) == 2)
    if name in _STOPS:
        raise IllegalInstructionError(f"`{text}` stops the program")
    if extension and extension not in core.extensions:
        raise IllegalInstructionError(f"`{text}` belongs to an extension that {core.name} lacks")
    if "i" not in core.extensions and max(registers, default=0) > 15:
        raise IllegalInstructionError(f"`{text}` uses a register that {core.name} lacks")

    it = Instruction("rv32", code, text, name, tuple(operands), writes=1 << registers[0] if registers else 0)
    if name.startswith(("b", "j", "mret")):
        it.kind, it.branches, it.conditional = Kind.BRANCH, True, name[0] == "b"
        it.distance = int(operands[-1], 0) if it.conditional or name == "jal" else None
    elif transfer := _TRANSFER.fullmatch(name):
        it.kind, it.is_signed = Kind.LOAD if transfer[1] == "l" else Kind.STORE, name in ("lb", "lh")
        it.width, it.offset, it.data = 1 << "bhw".index(transfer[2]), int(operands[1], 0), (registers[0],)
    elif extension == "a":
        it.kind, it.width = Kind.LOAD, 4
    elif extension == "m":
        it.kind, it.timed = Kind.MULTIPLY if name[0] == "m" else Kind.DIVIDE, tuple(registers[1:])
    elif name in ("sll", "srl", "sra"):
        it.kind, it.timed = Kind.SHIFT, (registers[2],)
    if it.width:
        it.base, it.count, it.alignment = registers[-1], 1, it.width
    if it.conditional or it.kind is Kind.STORE:
        it.writes = 0
    return it
