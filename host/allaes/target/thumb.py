"""Decodes Thumb instructions with Capstone, and refuses those that a core lacks and Unicorn would run."""

import functools
import re
from collections.abc import Iterable

import capstone

from allaes.target.facts import Core
from allaes.target.instruction import NO_REGISTER, IllegalInstructionError, Instruction, Kind

SP, LR, PC, FIRST_FLOAT = 13, 14, 15, 16
REGISTER_NAMES = (*(f"r{n}" for n in range(13)), "sp", "lr", "pc", *(f"s{n}" for n in range(32)))
REGISTERS = {name: number for number, name in enumerate(REGISTER_NAMES)} | {"sb": 9, "sl": 10, "fp": 11, "ip": 12}
CONDITIONS = ("eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le", "al", "al")

_OPERAND = re.compile(r"\[.*?\]!?|\{.*?\}|[^,\s][^,]*")
_ADDRESS = re.compile(r"\[([a-z]\w+)(?:, #(-?\w+)|, (\w+)(?:, lsl #(\d))?)?\](?:(!)|, #(-?\w+))?")
_SINGLE = re.compile(r"(ldr|str|lda|stl)(ex)?(s?)([bh]?)t?|tb([bh])")
_MULTIPLE = re.compile(r"v?(push|pop|ldm|stm)(ia|db)?")
# The first group that matches names the extension that an instruction needs. Other wide opcodes are `mainline`.
_EXTENSIONS = re.compile(
    r"(?P<armv6m>bl|mrs|msr|[di]sb|dmb)|(?P<fpu>v.*)|(?P<v8>(lda|stl).*)"
    r"|(?P<baseline>mov[wt]|cbn?z|[su]div|(ld|st)rex[bh]?|clrex)|(?P<mainline>it[te]*)"
    r"|(?P<dsp>(s|u|q|sh|uh|uq)(add8|add16|sub8|sub16|asx|sax)|qd?(add|sub)|[su]xta[bh]|[su]xta?b16|[su]sat16|usada?8"
    r"|sel|pkh..|umaal|sm(ul|la|lal)[bt][bt]|sm(ul|la)w[bt]|sm(la|lal|ls|lsl|ua|us)dx?|smm(ul|la|ls)r?)"
)
_TITLES = {"fpu": "a floating-point", "dsp": "a DSP", "v8": "an Armv8-M"}
_STOPS = {"udf", "trap", "bkpt", "svc", "wfi"}
_TWO_RESULTS = re.compile(r"[su]mull|[su]mlal.*|smlsld.*|umaal")
_KINDS = {
    Kind.MULTIPLY: "mul muls",
    Kind.MULTIPLY_ADD: "mla mls",
    Kind.LONG_MULTIPLY: "umull smull",
    Kind.LONG_MULTIPLY_ADD: "umlal smlal",
    Kind.DIVIDE: "udiv sdiv",
    Kind.BRANCH: " b".join(("b", *CONDITIONS)),
    Kind.CALL: "bl",
    Kind.INDIRECT_BRANCH: "bx blx",
    Kind.COMPARE_BRANCH: "cbz cbnz",
    Kind.SYSTEM: "mrs msr cpsid cpsie",
    Kind.BARRIER: "dmb dsb isb",
    Kind.FLOAT_MULTIPLY_ADD: "vmla vmls vnmla vnmls vfma vfms vfnma vfnms",
    Kind.FLOAT_DIVIDE: "vdiv vsqrt",
}
_KIND_OF = {name: kind for kind, names in _KINDS.items() for name in names.split()}
_BRANCHES = (Kind.BRANCH, Kind.CALL, Kind.INDIRECT_BRANCH, Kind.COMPARE_BRANCH)
_TIMED = (Kind.MULTIPLY, Kind.MULTIPLY_ADD, Kind.LONG_MULTIPLY, Kind.LONG_MULTIPLY_ADD, Kind.DIVIDE)

_MODE = capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS | capstone.CS_MODE_V8
_DISASSEMBLER = capstone.Cs(capstone.CS_ARCH_ARM, _MODE)


@functools.cache
def decode(code: bytes, core: Core) -> Instruction:
    """An address relative to pc has `base` PC. It counts from the aligned pc, unless it has an index."""
    mnemonic, operands = _disassemble(code, core)
    name, text = mnemonic.partition(".")[0], f"{mnemonic} {operands}".strip()
    if name in _STOPS:
        raise IllegalInstructionError(f"`{text}` stops the program")
    if len(code) == 4 and _is_unpredictable(int.from_bytes(code[1::-1] + code[:1:-1])):
        raise IllegalInstructionError(f"the bytes {code.hex(' ')} look like `{text}`, but are no valid encoding of it")
    if match := _EXTENSIONS.fullmatch(name):
        extension = match.lastgroup or ""
    else:
        extension = "armv6m" if len(code) == 2 else "baseline" if name == "b" else "mainline"
    if extension != "armv6m" and extension not in core.extensions:
        title = _TITLES.get(extension, "a Thumb-2")
        raise IllegalInstructionError(f"`{text}` is {title} instruction, which the {core.name} lacks")

    it = Instruction("thumb", code, text, name, tuple(_OPERAND.findall(operands)), uses_fpu=extension == "fpu")
    if multiple := _MULTIPLE.fullmatch(name):
        _multiple_transfer(it, multiple[1], multiple[2])
    elif address := _ADDRESS.search(operands):
        _transfer(it, address)
    else:
        _operation(it)
    it.branches |= bool(it.writes >> PC)
    if it.width and "mainline" not in core.extensions:
        it.alignment = it.width
    return it


def _is_unpredictable(opcode: int) -> bool:
    """Wide integer opcodes that Capstone prints, though the architecture leaves their effect open."""
    if opcode & 0xFE00_0000 == 0xEA00_0000:  # data processing, with a shifted register
        return bool(opcode & 0x8000)
    if opcode & 0xFF80_F080 == 0xFA00_F080:  # extensions
        return bool(opcode & 0x40)
    if opcode & 0xFB10_8000 == 0xF300_0000:  # saturation and bit fields
        lowest, last, operation = (opcode >> 10 & 0x1C) | (opcode >> 6 & 3), opcode & 31, opcode >> 21 & 7
        overruns = lowest + last > 31 if operation in (2, 6) else operation == 3 and last < lowest
        return overruns or bool(opcode & 0x0400_0020)
    if opcode & 0xFFC0_0000 in (0xE880_0000, 0xE900_0000):  # multiples
        base, writes_back = opcode >> 16 & 15, opcode >> 21 & 1
        return base == PC or bool(opcode >> SP & 1 or (writes_back and opcode >> base & 1))
    return False


def _disassemble(code: bytes, core: Core) -> tuple[str, str]:
    if code[1] == 0xBF and (mask := code[0] & 15):  # Capstone would carry an IT block over to the next opcodes
        first, bits = code[0] >> 4, f"{mask:04b}".rstrip("0")[:-1]
        return "it" + "".join("te"[int(bit) ^ first & 1] for bit in bits), CONDITIONS[first]
    for _, _, mnemonic, operands in _DISASSEMBLER.disasm_lite(code, 0, 1):
        return mnemonic, operands
    raise IllegalInstructionError(f"the bytes {code.hex(' ')} are not an instruction of the {core.name}")


def registers(operands: Iterable[str]) -> tuple[int, ...]:
    """Of the operands that are registers. A double-precision one is two."""
    numbers: list[int] = []
    for name in operands:
        if name in REGISTERS:
            numbers.append(REGISTERS[name])
        elif name[:1] == "d" and name[1:].isdecimal():
            numbers += (FIRST_FLOAT + 2 * int(name[1:]) + half for half in (0, 1))
    return tuple(numbers)


def _mask(numbers: Iterable[int]) -> int:
    return sum({1 << number for number in numbers if number <= PC})


def _multiple_transfer(it: Instruction, operation: str, direction: str | None) -> None:
    base = "sp!" if operation in ("push", "pop") else it.operands[0]
    it.data = registers(it.operands[-1].strip("{}").split(", "))
    it.kind, it.writes = (
        (Kind.LOAD_MULTIPLE, _mask(it.data)) if operation in ("pop", "ldm") else (Kind.STORE_MULTIPLE, 0)
    )
    it.base, it.writes_back = REGISTERS[base.rstrip("!")], base.endswith("!")
    it.width, it.count, it.alignment = 4, len(it.data), 4
    it.offset = -4 * it.count if operation == "push" or direction == "db" else 0
    it.stride = it.writes_back * (it.offset or 4 * it.count)


def _transfer(it: Instruction, address: re.Match[str]) -> None:
    base, offset, index, shift, before, after = address.groups()
    it.base, it.index = REGISTERS[base], REGISTERS[index] if index else NO_REGISTER
    it.shift, it.offset = int(shift or 0), int(offset or "0", 0)
    it.writes_back, it.stride = bool(before or after), it.offset if before else int(after or "0", 0)
    it.data, loads = registers(it.operands), not it.name.startswith(("st", "vst"))
    if single := _SINGLE.fullmatch(it.name):
        it.kind, it.is_signed, it.branches = Kind.LOAD if loads else Kind.STORE, bool(single[3]), bool(single[5])
        it.width, it.count = {"b": 1, "h": 2}.get(single[4] or single[5], 4), 1
        it.alignment = it.width if single[2] or single[1] in ("lda", "stl") else 1
        if single[2] and not loads:  # the first register takes the status
            it.writes, it.data = _mask(it.data[:1]), it.data[1:]
    elif it.name in ("ldrd", "strd", "vldr", "vstr"):
        it.kind = Kind.LOAD_MULTIPLE if loads else Kind.STORE_MULTIPLE
        it.width, it.count, it.alignment = 4, len(it.data), 4
    if loads:  # a preload keeps a width of 0
        it.writes = _mask(it.data)


def _operation(it: Instruction) -> None:
    name, named = it.name, registers(it.operands)
    it.kind = _KIND_OF.get(name, Kind.ALU)
    if it.kind in _BRANCHES:
        it.kind = Kind.RETURN if it.text == "bx lr" else it.kind
        it.branches, it.conditional = True, name not in ("b", "bl", "bx", "blx")
        if it.operands[-1].startswith("#"):
            it.distance = (int(it.operands[-1][1:], 0) + (1 << 31)) % (1 << 32) - (1 << 31)
    elif name.startswith("it"):
        it.kind, it.count = Kind.IT, len(name) - 1
    elif name == "vmov" and sum(number <= PC for number in named) == 2:
        it.kind, it.writes = Kind.FLOAT_PAIR_MOVE, _mask(named[:2])
    elif name == "msr":  # its value decides when interrupts may run
        it.timed = named
    elif named and it.operands[0] in REGISTERS and name not in ("cmp", "cmn", "tst", "teq"):
        results = 2 if _TWO_RESULTS.fullmatch(name) else 1
        it.writes, it.is_signed = _mask(named[:results]), name[0] == "s"
        if it.writes >> PC:
            it.kind = Kind.INDIRECT_BRANCH
        elif it.kind in _TIMED:
            it.timed = named if it.kind is Kind.LONG_MULTIPLY_ADD else named[results : results + 2]
