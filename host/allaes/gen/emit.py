"""Writes allocated instructions as an assembler macro or a C macro."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from allaes.errors import AllaesError
from allaes.gen.allocate import stack_cell
from allaes.gen.circuit import SWAP_BYTES
from allaes.gen.isa import ISSUE_WIDTHS, C
from allaes.gen.job import Instruction, Seam
from allaes.gen.search.binding import lost_slots

_WIDTH = 116
_NARROW_CELLS = 32
_ADDRESS = re.compile(r"\[(\S+), #(\\spill \+ |)(\d+)\]")
_REACH = 2048  # half of an offset's, which leaves the rest to `spill`
_TAGS = {
    "XOR": "{w} = {a} ^ {b}",
    "AND": "{w} = {a} & {b}",
    "OR": "{w} = {a} | {b}",
    "BIC": "{w} = {a} & ~{b}",
    "NOT": "{w} = ~{a}",
    "SWAP": "{w} = lanes of {a}, swapped",
    "LOW": "{w} = low lane of {a}",
    "COPY": "copy {a}",
    "LOAD": "load {w}",
    "STORE": "store {w}",
}


@dataclass(frozen=True)
class Totals:
    instructions: int
    copies: int
    loads: int
    stores: int
    cost: int
    spill_bytes: int
    narrow: int  # 16-bit opcodes in Thumb-2
    lost: tuple[int, ...]  # issue slots on each of the instruction set's `pipelines`, which `cost` includes

    @classmethod
    def of(cls, code: Sequence[Instruction], seam: Seam) -> "Totals":
        isa, ops = seam.isa, [instruction.op for instruction in code]
        cost = sum(map(isa.cost, ops))
        if isa.pipelined:
            cost -= sum(ops[i - 1] == "LOAD" and ops[i] in ("LOAD", "STORE") for i in range(1, len(ops)))
        lost = tuple(lost_slots(code, core) for core in isa.pipelines)
        if seam.spare:  # an address costs an instruction, and a wait for it
            statements = (each.text or _statement(each, seam, {}) for each in code)
            distant = sum(len(_within_reach(statement, seam)) - 1 for statement in statements)
            ops, cost = ops + ["COPY"] * distant, cost + 2 * distant
        written, cells = {instruction.dest for instruction in code}, 0
        while stack_cell(seam, cells) in written:
            cells += 1
        return cls(
            len(ops),
            ops.count("COPY"),
            ops.count("LOAD"),
            ops.count("STORE"),
            cost + sum(lost),
            4 * cells,
            len(_narrow(code, seam)),
            lost,
        )

    def describe(self, seam: Seam) -> str:
        gates = self.instructions - self.copies - self.loads - self.stores
        parts = f"{gates} gates, {self.copies} copies, {self.loads} loads, {self.stores} stores"
        cycles = f"; {self.cost} cycles" if seam.isa.timing else ""
        for core, lost in zip(seam.isa.pipelines, self.lost, strict=True):
            cycles += f"; {(self.instructions + lost) / ISSUE_WIDTHS[core]:g} cycles on the {core}"
        return f"{self.instructions} instructions: {parts}{cycles}"


def emit(code: Sequence[Instruction], seam: Seam, notes: Sequence[str]) -> str:
    totals = Totals.of(code, seam)
    if totals.spill_bytes > seam.isa.stack_limit and not seam.spare:
        raise AllaesError(
            f"the program spills {totals.spill_bytes} bytes, and {seam.isa.name} reaches {seam.isa.stack_limit}: "
            "give it more registers or a longer search, or split the circuit"
        )
    inputs, outputs = seam.ports or (_list(seam.inputs), _list(seam.outputs))
    banner = [*notes, totals.describe(seam) + ".", f"in:  {inputs}", f"out: {outputs}"]
    if seam.isa is C:
        return _comment(banner) + _c_macro(code, seam, totals)
    low = seam.registers if seam.isa.two_address else seam.low
    if low:
        banner.append(f"r0 to r7 only: {_list(low)}. Destroys the flags.")
    if seam.low:
        banner.append(f"{4 * len(code) - 2 * totals.narrow} bytes. Start it on a word boundary.")
    banner.append(f"Destroys its other registers, and {seam.macro}_SPILL bytes of stack from sp + spill.")
    return _comment(banner) + _assembler_macro(code, seam, totals)


def _list(places: Sequence[str]) -> str:
    return " ".join(places)


def _comment(notes: Sequence[str]) -> str:
    """File names and credits are the user's text, and must not end the comment."""
    safe = (
        "".join(c if c.isprintable() else "?" for c in note).replace("*/", "* /").replace("/*", "/ *") for note in notes
    )
    lines = [line for note in safe for line in textwrap.wrap(note, _WIDTH, break_on_hyphens=False)]
    return "/* " + "\n * ".join(lines) + " */\n"


def _modified(operands: Sequence[str], modifier: str, shifted: str, immediate: str) -> Sequence[str]:
    if modifier.startswith("0x"):
        return [*operands, immediate.format(modifier)]
    if modifier == SWAP_BYTES:
        return [f"{modifier}({operands[-1]})"]
    return [*operands[:-1], shifted.format(operands[-1], *modifier.split())] if modifier else operands


def _tag(instruction: Instruction) -> str:
    if instruction.text:
        return instruction.wire
    operands = _modified(instruction.operands, instruction.modifier, "({} {} {})", "{}")
    template = "{w} = {a}" if instruction.op == "COPY" and instruction.modifier else _TAGS[instruction.op]
    tag = template.format(w=instruction.wire, a=operands[0], b=operands[-1])
    return tag.replace("'", "_")  # preprocessors warn of a lone quote


def _narrow(code: Sequence[Instruction], seam: Seam) -> set[int]:
    """Which instructions get a 16-bit opcode.

    A 32-bit opcode that straddles two words can stall the fetch when a load or store has just had the bus. So those
    stay aligned, as does the end of the macro, given that it starts on a word.
    """
    narrow: list[int] = []
    after_memory = False
    reachable = {*seam.low, *(stack_cell(seam, cell) for cell in range(_NARROW_CELLS))}
    for index, instruction in enumerate(code if seam.low else ()):
        places = (instruction.dest, *instruction.sources)
        in_place = len(places) == 2 or instruction.dest == instruction.sources[0]
        is_memory = instruction.op in ("LOAD", "STORE")
        if in_place and reachable.issuperset(places) and not instruction.modifier and not instruction.text:
            narrow.append(index)
            after_memory |= is_memory
        else:
            if (after_memory or is_memory) and len(narrow) % 2:
                narrow.pop()
            after_memory = is_memory
    return set(narrow[: len(narrow) // 2 * 2])


def _statement(instruction: Instruction, seam: Seam, names: dict[str, str], narrow: bool = False) -> str:
    places = (instruction.dest, *instruction.sources)
    template = (seam.isa.short_templates if narrow else seam.isa.templates)[instruction.op]
    if instruction.modifier == SWAP_BYTES:
        return f"rev16.w {', '.join(names.get(place, place) for place in places)}"
    d, *sources = _modified([names.get(place, place) for place in places], instruction.modifier, "{}, {} #{}", "#{}")
    return template.format(d=d, a=sources[0], b=sources[-1])


def _within_reach(statement: str, seam: Seam) -> list[str]:
    """Takes a distant address through the spare register, if there is one."""
    address = _ADDRESS.search(statement) if seam.spare else None
    if not address or int(address[3]) < _REACH:
        return [statement]
    far, near = divmod(int(address[3]), _REACH)
    through_spare = statement.replace(address[0], f"[\\{seam.spare}, #{address[2]}{near}]")
    return [f"add.w \\{seam.spare}, {address[1]}, #{far * _REACH}", through_spare]


def _assembler_macro(code: Sequence[Instruction], seam: Seam, totals: Totals) -> str:
    names = {name: f"\\{name}" for name in (*seam.registers, *seam.parking)}
    lines = [f".equ {seam.macro}_{name}, {size}" for name, size in (("SPILL", totals.spill_bytes), *seam.sizes)]
    lines.append(f".macro {seam.macro} {', '.join([*names, *seam.parameters, 'spill=0'])}")
    narrow = _narrow(code, seam)
    for index, instruction in enumerate(code):
        for text in _within_reach(instruction.text or _statement(instruction, seam, names, index in narrow), seam):
            opcode, _, operands = text.partition(" ")
            lines.append(f"    {opcode:<7} {operands.strip():<31} /* {_tag(instruction)} */")
    return "\n".join([*lines, ".endm", ""])


def _c_macro(code: Sequence[Instruction], seam: Seam, totals: Totals) -> str:
    """Only registers that carry an input or output are arguments; each must be a uint32_t lvalue."""
    used = {instruction.dest for instruction in code}
    arguments = [name for name in seam.registers if name in (*seam.inputs, *seam.outputs)]
    scratch = {name: f"{name}_" for name in seam.registers if name in used and name not in arguments}
    variables = [*scratch.values(), *(stack_cell(seam, cell) for cell in range(totals.spill_bytes // 4))]
    names = scratch | {name: f"({name})" for name in arguments}
    lines = [f"#define {seam.macro}({', '.join([*arguments, *seam.parameters])})", "    do {"]
    if variables:
        lines.append(f"        uint32_t {', '.join(variables)};")
    lines += [f"        {_statement(each, seam, names):<27} /* {_tag(each)} */" for each in code]
    return " \\\n".join([*lines, "    } while (0)\n"])
