"""Which cases to run on which image, from the catalog."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from allaes.bench import catalog
from allaes.bench.case import LONG_MESSAGE, Case
from allaes.bench.firmware import Firmware
from allaes.bench.results import Build
from allaes.target.facts import CLOCKS

SIMULATED_RUNS = 10
SIMULATED_LONG_RUNS = 2


@dataclass(frozen=True)
class Job:
    """One image, and the cases to run on it at each clock."""

    firmware: Firmware
    board: str
    variant: str
    cases: dict[str, list[Case]]


def simulated_runs(case: Case) -> int:
    """The simulator has no noise, and a long call is its own average, unless the counter is drawn too."""
    is_long = case.length == LONG_MESSAGE or "masked" in case.engine
    return SIMULATED_LONG_RUNS if is_long and not case.any_counter else SIMULATED_RUNS


def _variant_of(firmware: Firmware, case: Case) -> str | None:
    for wanted in (f"{case.engine} {case.operation}", case.engine):
        for variant, times in firmware.variants.items():
            if wanted in times:
                return variant
    return None


def _untabled_cases(firmware: Firmware) -> list[Case]:
    """So that a variant with no row in any table still gives its figures."""
    tabled = {_variant_of(firmware, case) for case in catalog.TABLE_CASES}
    engines = {case.engine for case in catalog.TABLE_CASES}
    cases = []
    for variant, times in catalog.VARIANTS.items():
        for engine, _, operation in (entry.partition(" ") for entry in times):
            if variant not in tabled or engine not in engines:
                cases += [Case(engine, operation)] if operation else [Case(engine, "setkey"), Case.long_ctr(engine)]
    return cases


def _sweep() -> dict[Build, list[Case]]:
    wanted = {}
    for swept, clock in product(catalog.SWEPT_BUILDS, CLOCKS):
        short = [case for case in (*catalog.PACKET_CASES, *catalog.ONE_BLOCK_CASES) if case.engine in swept.engines]
        cases = [*map(Case.long_ctr, swept.engines), *short * swept.short_calls]
        wanted[Build(swept.profile, swept.tables, clock)] = cases + [catalog.KEY_TIMING_CASE] * (
            swept.profile == "fast"
        )
    parts = [case for family in catalog.PART_BLOCKS.values() for case in family]
    wanted[Build()] += [*parts, *(case.in_whole_blocks for case in parts)]
    return wanted


def make_plan(
    firmware: Firmware,
    clock: str,
    boards: Iterable[str],
    variants: Sequence[str],
    all_builds: bool,
    only: Sequence[Case] = (),
) -> list[Job]:
    """No `variants` means all. Someone's own kernel brings only the cases of ours that stand beside it."""
    build = Build(firmware.profile, firmware.tables, clock)
    own = [case for kernel in firmware.kernels for case in (*kernel.cases, *kernel.rival_cases)]
    wanted: dict[Build, list[Case]] = defaultdict(list)
    wanted[build] += only or own
    if not only and (not own or all_builds):
        wanted[build] += [case for case in catalog.TABLE_CASES if all_builds or case not in catalog.SLOW_CASES]
        wanted[build] += [*catalog.PACKET_CASES, *_untabled_cases(firmware)]
        wanted[build] += [catalog.KEY_TIMING_CASE] * (clock == "max")
        wanted[replace(build, clock="max")] += catalog.PACKET_CASES
    for swept, cases in _sweep().items() if all_builds else ():
        wanted[swept] += cases

    jobs: dict[tuple[Firmware, str, str], Job] = {}
    for board, (build, cases) in product(boards, wanted.items()):
        for case in dict.fromkeys(cases):
            if (variant := _variant_of(firmware, case)) and (not variants or variant in variants):
                image = replace(firmware, profile=build.profile, tables=build.tables), board, variant
                jobs.setdefault(image, Job(*image, {})).cases.setdefault(build.clock, []).append(case)
    return list(jobs.values())
