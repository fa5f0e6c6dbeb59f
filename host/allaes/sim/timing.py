"""What each kind of instruction costs on each core, at zero wait states. The C rules add what lies between them.

docs/simulator.md gives the rules, their sources and their fit.
"""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from allaes.errors import AllaesError
from allaes.target.facts import Core
from allaes.target.instruction import Instruction, Kind


@dataclass(frozen=True, eq=False)
class CoreTiming:
    cycles: Mapping[Kind, int] = field(default_factory=dict)  # 1 where not listed; a multiple adds one for each word
    taken: Mapping[Kind, int] = field(default_factory=dict)  # added when the instruction changes pc
    rules: str = "plain_rules"  # of monitor.h
    varies: tuple[Kind, ...] = ()  # by operand value: the rules add cycles to these alone, and check-ct flags these

    @property
    def pipelines_loads(self) -> bool:
        return self.rules == "cortex_m3_rules"

    @property
    def tracks_results(self) -> bool:
        return self.rules in ("cortex_m7_rules", "cortex_m33_rules")

    def base_cycles(self, instruction: Instruction) -> int:
        is_multiple = instruction.kind in (Kind.LOAD_MULTIPLE, Kind.STORE_MULTIPLE)
        counted = is_multiple and self.rules != "cortex_m7_rules"  # which moves two words a cycle
        return self.cycles.get(instruction.kind, 1) + counted * instruction.count

    @property
    def call_cycles(self) -> int:
        """Of the `bl` that reaches a function."""
        return 1 + self.taken.get(Kind.CALL, 0)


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
_M7_CYCLES = {Kind.DIVIDE: 2, Kind.SYSTEM: 3, Kind.BARRIER: 3, Kind.FLOAT_MULTIPLY_ADD: 3, Kind.FLOAT_DIVIDE: 16}
_M7_TAKEN = {Kind.LOAD: 0, Kind.LOAD_MULTIPLE: 0}
_M33_CYCLES = _M4_CYCLES | {Kind.LOAD: 1, Kind.LOAD_MULTIPLE: 0, Kind.STORE_MULTIPLE: 0}
_M33_TAKEN = _M4_TAKEN | {Kind.INDIRECT_BRANCH: 1, Kind.COMPARE_BRANCH: 1}
_M0_CYCLES = {Kind.LOAD: 2, Kind.STORE: 2, Kind.SYSTEM: 4, Kind.BARRIER: 4}
_M0_TAKEN = {Kind.BRANCH: 2, Kind.RETURN: 2, Kind.INDIRECT_BRANCH: 2, Kind.CALL: 3, Kind.LOAD_MULTIPLE: 3}

# By a core's `timing` in common/targets.toml.
TIMINGS = {
    "cortex-m0": CoreTiming(_M0_CYCLES, _M0_TAKEN),
    # Its pipeline is a stage shorter.
    "cortex-m0plus": CoreTiming(
        _M0_CYCLES | {Kind.SYSTEM: 3, Kind.BARRIER: 3}, {kind: cycles - 1 for kind, cycles in _M0_TAKEN.items()}
    ),
    "cortex-m3": CoreTiming(
        _M3_CYCLES, _M4_TAKEN, "cortex_m3_rules", (Kind.DIVIDE, Kind.LONG_MULTIPLY, Kind.LONG_MULTIPLY_ADD)
    ),
    "cortex-m4": CoreTiming(_M4_CYCLES, _M4_TAKEN, "cortex_m3_rules", (Kind.DIVIDE,)),
    "cortex-m7": CoreTiming(_M7_CYCLES, _M7_TAKEN, "cortex_m7_rules", (Kind.DIVIDE,)),
    "cortex-m33": CoreTiming(_M33_CYCLES, _M33_TAKEN, "cortex_m33_rules", (Kind.DIVIDE,)),
}

SLOW_MULTIPLIERS = ("cortex-m0", "cortex-m0plus")  # the models whose chips may have the small one

_OPERATIONS = {
    "divide": (Kind.DIVIDE,),
    "multiply": (Kind.MULTIPLY, Kind.MULTIPLY_ADD, Kind.LONG_MULTIPLY, Kind.LONG_MULTIPLY_ADD),
    "shift": (Kind.SHIFT,),
}


@functools.cache
def timing_of(core: Core, slow_multiplier: bool = False) -> CoreTiming:
    """A core with no cycle model gets one that knows only what may vary, and whose cycles mean nothing."""
    if not core.timing:
        return CoreTiming(varies=tuple(kind for operation in core.varies for kind in _OPERATIONS[operation]))
    if core.timing not in TIMINGS:
        raise AllaesError(f"the `timing` of {core.name} is not one of: {', '.join(TIMINGS)}")
    timing = TIMINGS[core.timing]
    return replace(timing, cycles={**timing.cycles, Kind.MULTIPLY: 32}) if slow_multiplier else timing
