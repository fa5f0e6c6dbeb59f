"""What each kind of instruction costs on each core, at zero wait states. pipeline.c applies the rules between them.

The figures are those of Arm's Technical Reference Manuals. docs/simulator.md gives the rules and their fit.
"""

import enum
from collections.abc import Mapping
from dataclasses import dataclass, replace

from allaes.sim.instruction import Instruction, Kind


class Cause(enum.IntEnum):
    """Where cycles go. monitor.h lists the same values."""

    EXECUTE = 0
    UNPIPELINED = enum.auto()
    ADDRESS = enum.auto()
    BRANCH = enum.auto()
    STRADDLE = enum.auto()
    UNALIGNED = enum.auto()
    MEMORY_BLOCK = enum.auto()
    FLASH_FETCH = enum.auto()
    FLASH_DATA = enum.auto()


@dataclass(frozen=True, eq=False)
class CoreTiming:
    cycles: Mapping[Kind, int]  # 1 where not listed; a multiple transfer adds one for each word
    taken: Mapping[Kind, int]  # added when the instruction changes pc
    pipelines_loads: bool = False  # the Cortex-M3 and M4 rules of pipeline.c apply
    early_multiply: bool = False  # long multiplies end early on small operands

    def base_cycles(self, instruction: Instruction) -> int:
        is_multiple = instruction.kind in (Kind.LOAD_MULTIPLE, Kind.STORE_MULTIPLE)
        return self.cycles.get(instruction.kind, 1) + is_multiple * instruction.count

    @property
    def call_cycles(self) -> int:
        """Of the `bl` that reaches a function."""
        return 1 + self.taken[Kind.CALL]


_M4_CYCLES = {
    Kind.LOAD: 2,
    Kind.DIVIDE: 2,
    Kind.SYSTEM: 2,
    Kind.BARRIER: 3,
    Kind.FLOAT_PAIR_MOVE: 2,
    Kind.FLOAT_MULTIPLY_ADD: 3,
    Kind.FLOAT_DIVIDE: 14,
}
_M3_CYCLES = _M4_CYCLES | {Kind.MULTIPLY_ADD: 2, Kind.LONG_MULTIPLY: 3, Kind.LONG_MULTIPLY_ADD: 3}
_M4_TAKEN = {
    **dict.fromkeys((Kind.BRANCH, Kind.CALL, Kind.RETURN), 1),
    **dict.fromkeys((Kind.INDIRECT_BRANCH, Kind.COMPARE_BRANCH), 2),
    **dict.fromkeys((Kind.LOAD, Kind.LOAD_MULTIPLE), 3),
}
_M0_CYCLES = {Kind.LOAD: 2, Kind.STORE: 2, Kind.SYSTEM: 4, Kind.BARRIER: 4}
_M0_TAKEN = {Kind.BRANCH: 2, Kind.RETURN: 2, Kind.INDIRECT_BRANCH: 2, Kind.CALL: 3, Kind.LOAD_MULTIPLE: 3}

TIMINGS = {
    "cortex-m0": CoreTiming(_M0_CYCLES, _M0_TAKEN),
    # Its pipeline is a stage shorter.
    "cortex-m0plus": CoreTiming(
        _M0_CYCLES | {Kind.SYSTEM: 3, Kind.BARRIER: 3}, {kind: cycles - 1 for kind, cycles in _M0_TAKEN.items()}
    ),
    "cortex-m3": CoreTiming(_M3_CYCLES, _M4_TAKEN, pipelines_loads=True, early_multiply=True),
    "cortex-m4": CoreTiming(_M4_CYCLES, _M4_TAKEN, pipelines_loads=True),
}

# A chip's maker may choose the small multiplier.
SLOW_MULTIPLIER_TIMINGS = {
    core: replace(TIMINGS[core], cycles={**TIMINGS[core].cycles, Kind.MULTIPLY: 32})
    for core in ("cortex-m0", "cortex-m0plus")
}
