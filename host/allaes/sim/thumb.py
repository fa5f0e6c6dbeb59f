"""Decodes Thumb instructions with Capstone, and refuses those that a core lacks and Unicorn would run."""

import functools
import re
from dataclasses import replace

import capstone

from allaes.sim.instruction import NO_REGISTER, IllegalInstructionError, Instruction, Kind

SP, LR, PC = 13, 14, 15

_REGISTERS = {f"r{n}": n for n in range(13)} | {"sb": 9, "sl": 10, "fp": 11, "ip": 12, "sp": SP, "lr": LR, "pc": PC}
_ADDRESS = re.compile(r"\[(\w+)(?:, #(-?\w+)|, (\w+)(?:, lsl #(\d))?)?\](!|, #)?")
_SINGLE = re.compile(r"(ldr|str|lda|stl)(ex)?s?([bh]?)t?|tb([bh])")
_MULTIPLE = re.compile(r"v?(push|pop|ldm|stm)(ia|db)?")
_CONDITIONAL_BRANCH = re.compile(r"b(eq|ne|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)")
_DSP = re.compile(
    r"(s|u|q|sh|uh|uq)(add8|add16|sub8|sub16|asx|sax)|qd?(add|sub)|[su]xta[bh]|[su]xta?b16|[su]sat16|usada?8|sel|pkh.."
    r"|umaal|sm(ul|la|lal)[bt][bt]|sm(ul|la)w[bt]|sm(la|lal|ls|lsl|ua|us)dx?|smm(ul|la|ls)r?"
)
_WIDE_ON_ARMV6M = {"bl", "mrs", "msr", "dmb", "dsb", "isb"}
_STOPS = {"udf", "trap", "bkpt", "svc", "wfi"}
_NO_RESULT = {"cmp", "cmn", "tst", "teq"}
_TWO_RESULTS = re.compile(r"[su]mull|[su]mlal.*|smlsld.*|umaal|ldrd")
_KINDS = {
    Kind.MULTIPLY: "mul muls",
    Kind.MULTIPLY_ADD: "mla mls",
    Kind.LONG_MULTIPLY: "umull smull",
    Kind.LONG_MULTIPLY_ADD: "umlal smlal",
    Kind.DIVIDE: "udiv sdiv",
    Kind.BRANCH: "b",
    Kind.CALL: "bl",
    Kind.INDIRECT_BRANCH: "bx blx",
    Kind.COMPARE_BRANCH: "cbz cbnz",
    Kind.SYSTEM: "mrs msr cpsid cpsie",
    Kind.BARRIER: "dmb dsb isb",
    Kind.FLOAT_MULTIPLY_ADD: "vmla vmls vnmla vnmls vfma vfms vfnma vfnms",
    Kind.FLOAT_DIVIDE: "vdiv vsqrt",
}
_KIND_OF = {name: kind for kind, names in _KINDS.items() for name in names.split()}
_BRANCHES = {Kind.BRANCH, Kind.CALL, Kind.RETURN, Kind.INDIRECT_BRANCH, Kind.COMPARE_BRANCH}

_DISASSEMBLER = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
_ARMV8_DISASSEMBLER = capstone.Cs(capstone.CS_ARCH_ARM, _DISASSEMBLER.mode | capstone.CS_MODE_V8)


def size_of(first_halfword: int) -> int:
    return 4 if first_halfword >= 0xE800 else 2


@functools.cache
def decode(opcode: bytes, core: str) -> Instruction:
    """Decodes one instruction. An address relative to pc has `base` PC, and counts from the aligned pc."""
    is_armv6m = core in ("cortex-m0", "cortex-m0plus")
    if opcode[1] == 0xBF and opcode[0] & 0xF:  # Capstone would carry an IT block over to the next opcodes
        mask = opcode[0] & 0xF
        name, instruction = "it", Instruction("it", 2, Kind.IT, count=5 - (mask & -mask).bit_length())
    else:
        name, instruction = _disassemble(opcode, core)
    if name in _STOPS:
        raise IllegalInstructionError(f"`{instruction.text}` stops the program")
    if is_armv6m and (name in ("it", "cbz", "cbnz") or (len(opcode) == 4 and name not in _WIDE_ON_ARMV6M)):
        raise IllegalInstructionError(f"`{instruction.text}` is a Thumb-2 instruction, which the {core} lacks")
    if core == "cortex-m3" and (instruction.uses_fpu or _DSP.fullmatch(name)):
        extension = "floating-point" if instruction.uses_fpu else "DSP"
        raise IllegalInstructionError(f"`{instruction.text}` is a {extension} instruction, which the {core} lacks")
    if is_armv6m and instruction.width:
        return replace(instruction, alignment=instruction.width)
    return instruction


def _disassemble(opcode: bytes, core: str) -> tuple[str, Instruction]:
    found = next(_DISASSEMBLER.disasm_lite(opcode, 0, 1), None)
    if found is None and core in ("cortex-m7", "cortex-m33"):
        found = next(_ARMV8_DISASSEMBLER.disasm_lite(opcode, 0, 1), None)
    if found is None:
        raise IllegalInstructionError(f"the bytes {opcode.hex(' ')} are not an instruction of the {core}")
    _, size, mnemonic, operands = found
    name = mnemonic.partition(".")[0]
    plain = Instruction(f"{mnemonic} {operands}".strip(), size, uses_fpu=name.startswith("v"))
    if multiple := _MULTIPLE.fullmatch(name):
        return name, _multiple_transfer(plain, multiple[1], multiple[2], operands)
    if address := _ADDRESS.search(operands):
        return name, _transfer(plain, name, operands, address)
    return name, _operation(plain, name, operands)


def _registers(operands: str) -> list[int]:
    return [_REGISTERS[word] for word in re.findall(r"\w+", operands) if word in _REGISTERS]


def _mask(registers: list[int]) -> int:
    return sum({1 << register for register in registers})


def _multiple_transfer(plain: Instruction, operation: str, direction: str | None, operands: str) -> Instruction:
    before, _, listed = operands.partition("{")
    words = sum(2 if item.strip().startswith("d") else 1 for item in listed.split(","))
    is_load = operation in ("pop", "ldm")
    loaded = _registers(listed) if is_load else []
    return replace(
        plain,
        kind=Kind.LOAD_MULTIPLE if is_load else Kind.STORE_MULTIPLE,
        writes=_mask(loaded),
        base=_registers(before)[0] if before else SP,
        offset=-4 * words if operation == "push" or direction == "db" else 0,
        width=4,
        count=words,
        alignment=4,
        writes_back=not before or "!" in before,
        branches=PC in loaded,
    )


def _transfer(plain: Instruction, name: str, operands: str, address: re.Match[str]) -> Instruction:
    base, offset, index, shift, write_back = address.groups()
    data = _registers(operands[: address.start()])
    is_load = not name.startswith(("st", "vst"))
    if single := _SINGLE.fullmatch(name):
        kind = Kind.LOAD if is_load else Kind.STORE
        width, count = {"b": 1, "h": 2}.get(single[3] or single[4], 4), 1
        alignment = width if single[2] or single[1] in ("lda", "stl") else 1
    elif name in ("ldrd", "strd", "vldr", "vstr"):
        kind = Kind.LOAD_MULTIPLE if is_load else Kind.STORE_MULTIPLE
        width, count, alignment = 4, 1 if plain.uses_fpu and operands.startswith("s") else 2, 4
    else:  # a preload hint, or a coprocessor transfer, which Unicorn refuses
        return plain
    written = data if is_load else data[:1] if name.startswith("strex") else []
    is_table_branch = name.startswith("tb")
    return replace(
        plain,
        kind=kind,
        writes=_mask(written),
        base=_REGISTERS[base],
        index=_REGISTERS[index] if index else NO_REGISTER,
        shift=int(shift or 0),
        offset=int(offset or "0", 0),
        width=width,
        count=count,
        alignment=alignment,
        writes_back=bool(write_back),
        branches=is_table_branch or PC in written,
    )


def _operation(plain: Instruction, name: str, operands: str) -> Instruction:
    registers = _registers(operands)
    if _CONDITIONAL_BRANCH.fullmatch(name):
        return replace(plain, kind=Kind.BRANCH, branches=True, conditional=True)
    kind = Kind.RETURN if plain.text == "bx lr" else _KIND_OF.get(name, Kind.ALU)
    if kind in _BRANCHES:
        return replace(plain, kind=kind, branches=True, conditional=kind == Kind.COMPARE_BRANCH)
    if name == "vmov" and len(registers) == 2:
        kind = Kind.FLOAT_PAIR_MOVE
    has_result = name not in _NO_RESULT and operands.partition(",")[0] in _REGISTERS
    results = 2 if _TWO_RESULTS.fullmatch(name) or kind == Kind.FLOAT_PAIR_MOVE else 1
    written = registers[:results] if has_result else []
    if PC in written:
        return replace(plain, kind=Kind.INDIRECT_BRANCH, branches=True)
    if kind in (Kind.LONG_MULTIPLY, Kind.LONG_MULTIPLY_ADD, Kind.DIVIDE):
        plain = replace(plain, base=registers[-2], index=registers[-1], signed=name.startswith("s"))
    return replace(plain, kind=kind, writes=_mask(written))
