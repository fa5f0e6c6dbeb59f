"""Instruction sets, as data: how each operation is written and what it costs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from allaes.sim.timing import TIMINGS, CoreTiming
from allaes.target.instruction import Kind

ISSUE_WIDTHS = {"M7": 2, "M33": 1}


@dataclass(frozen=True)
class Isa:
    name: str
    # {d} is the destination, {a} and {b} the sources. LOAD and STORE serve all memory, and COPY all registers.
    templates: Mapping[str, str]
    stack_cell: str  # {offset} is in bytes and {index} in words
    array_cell: str  # likewise, from the pointer {base}
    registers: int  # how many can compute, at most
    parking: int = 0
    timing: CoreTiming | None = None  # without one, each instruction costs 1
    two_address: bool = False
    stack_limit: int = 1 << 20  # bytes of spill that an offset can reach
    array_limit: int = 2048
    short_templates: Mapping[str, str] = field(default_factory=dict)  # 16-bit forms, for low registers
    pipelines: tuple[str, ...] = ()  # keys of ISSUE_WIDTHS; each slot left empty there costs as much as an instruction

    def cost(self, op: str) -> int:
        kind = {"LOAD": Kind.LOAD, "STORE": Kind.STORE}.get(op, Kind.ALU)
        return self.timing.cycles.get(kind, 1) if self.timing else 1

    @property
    def pipelined(self) -> bool:
        """Whether a load or store straight after a load costs one less."""
        return self.timing is not None and self.timing.pipelines_loads


_TWO_ADDRESS = {"XOR": "eors {d}, {b}", "AND": "ands {d}, {b}", "OR": "orrs {d}, {b}", "BIC": "bics {d}, {b}"}
_THUMB1 = {
    **_TWO_ADDRESS,
    "NOT": "mvns {d}, {a}",
    "COPY": "mov {d}, {a}",
    "LOAD": "ldr {d}, {a}",
    "STORE": "str {a}, {d}",
}
_ARM_CELLS = ("[sp, #\\spill + {offset}]", "[\\{base}, #{offset}]")

THUMB2 = Isa(
    "thumb2",
    # All 32 bits wide: an opcode that straddles a word can stall the fetch after a load or store.
    {
        "XOR": "eor.w {d}, {a}, {b}",
        "AND": "and.w {d}, {a}, {b}",
        "OR": "orr.w {d}, {a}, {b}",
        "BIC": "bic.w {d}, {a}, {b}",
        "NOT": "mvn.w {d}, {a}",
        "COPY": "mov.w {d}, {a}",
        "LOAD": "ldr.w {d}, {a}",
        "STORE": "str.w {a}, {d}",
    },
    *_ARM_CELLS,
    registers=14,
    timing=TIMINGS["cortex-m4"],
    stack_limit=4096,
    short_templates={op: template.replace(" ", ".n ", 1) for op, template in _THUMB1.items()},
)
_WIDE_THUMB2 = replace(THUMB2, timing=None, short_templates={})
_PIPELINED = (
    replace(_WIDE_THUMB2, name="m7", pipelines=("M7",)),
    replace(_WIDE_THUMB2, name="m33", pipelines=("M33",)),
    replace(_WIDE_THUMB2, name="m7-m33", pipelines=("M7", "M33")),
)
THUMB1 = Isa(
    "thumb1",
    # In the two-lane form the high lane has its bytes the other way round, so that one opcode exchanges the lanes.
    {**_THUMB1, "SWAP": "rev {d}, {a}", "LOW": "uxth {d}, {a}"},
    *_ARM_CELLS,
    registers=8,
    parking=6,
    timing=TIMINGS["cortex-m0"],
    two_address=True,
    stack_limit=1024,
    array_limit=128,
)
RV32 = Isa(
    "rv32",
    {
        "XOR": "xor {d}, {a}, {b}",
        "AND": "and {d}, {a}, {b}",
        "OR": "or {d}, {a}, {b}",
        "NOT": "not {d}, {a}",
        "COPY": "mv {d}, {a}",
        "LOAD": "lw {d}, {a}",
        "STORE": "sw {a}, {d}",
    },
    "\\spill + {offset}(sp)",
    "{offset}(\\{base})",
    registers=30,
    stack_limit=2048,
)
C = Isa(
    "c",
    {
        "XOR": "{d} = {a} ^ {b};",
        "AND": "{d} = {a} & {b};",
        "OR": "{d} = {a} | {b};",
        "BIC": "{d} = {a} & ~{b};",
        "NOT": "{d} = ~{a};",
        "COPY": "{d} = {a};",
        "LOAD": "{d} = {a};",
        "STORE": "{d} = {a};",
    },
    "spill{index}_",
    "({base})[{index}]",
    registers=64,
)

ISAS = {isa.name: isa for isa in (THUMB2, *_PIPELINED, THUMB1, RV32, C)}
