"""Which cases to run on which image, from the catalog."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from allaes.bench import catalog
from allaes.bench.case import BLOCK, Case
from allaes.bench.firmware import Firmware
from allaes.bench.results import Build

CLOCKS = ("zero-wait", "max")

_IMAGES = catalog.VARIANTS | catalog.PEERS


@dataclass(frozen=True)
class Job:
    """One image, and the cases to run on it at each clock."""

    firmware: Firmware
    board: str
    variant: str
    cases: dict[str, list[Case]]


def variant_of(case: Case) -> str | None:
    for wanted in (f"{case.engine} {case.operation}", case.engine):
        for variant, times in _IMAGES.items():
            if wanted in times:
                return variant
    return None


def grid_case(row: catalog.Row, engine: str) -> Case | None:
    case = Case.parse(f"{engine} {row.case}")
    return case if row.peers or variant_of(case) not in catalog.PEERS else None


def _grid_cases(*grids: catalog.Table) -> list[Case]:
    cells = (grid_case(row, engine) for grid in grids for engine in catalog.GRID_COLUMNS for row in grid.rows)
    return list(filter(None, cells))


def target_pairs(target: catalog.Target) -> list[tuple[Case, Case | None]]:
    """Each case that the target limits, with the one that it is held against."""
    case = Case.parse(target.case)
    pairs = [(replace(case, length=n), replace(case, length=n + -n % BLOCK)) for n in target.part_lengths]
    return [*pairs] or [(case, Case.parse(target.of) if target.of else None)]


def _target_cases(target: catalog.Target) -> list[Case]:
    return [case for pair in target_pairs(target) for case in pair if case]


PACKET_CASES = _grid_cases(catalog.PACKETS)
TABLE_CASES = [Case.parse(row.case) for table in catalog.PAPER_TABLES for row in table.rows]
TABLE_CASES += _grid_cases(*catalog.GRIDS)
TARGET_CASES = {case for target in catalog.TARGETS for case in _target_cases(target)}


def _swept_cases(build: catalog.SweptBuild) -> list[Case]:
    cases = [*map(Case.long_ctr, build.engines), *([Case.parse(catalog.KEY_TIMING_CASE)] * (build.profile == "fast"))]
    return cases + [case for case in PACKET_CASES if build.packets and case.engine in build.engines]


def make_plan(
    firmware: Firmware,
    clock: str,
    boards: Iterable[str],
    variants: Sequence[str],
    all_builds: bool,
    only: Sequence[Case] = (),
) -> list[Job]:
    build = Build(firmware.profile, firmware.tables, clock)
    wanted: dict[Build, list[Case]] = defaultdict(list)
    wanted[build] += only or [*TABLE_CASES, *PACKET_CASES, *[Case.parse(catalog.KEY_TIMING_CASE)] * (clock == "max")]
    if not only:
        wanted[replace(build, clock="max")] += PACKET_CASES
    if all_builds:
        for swept, swept_clock in product(catalog.SWEPT_BUILDS, CLOCKS):
            wanted[Build(swept.profile, swept.tables, swept_clock)] += _swept_cases(swept)
        for target in catalog.TARGETS:
            for profile in ("fast", "small") if target.profile == "best" else (target.profile,):
                wanted[Build(profile, clock=target.clock)] += _target_cases(target)

    jobs: dict[tuple[Firmware, str, str], Job] = {}
    for board in boards:
        for build, cases in wanted.items():
            for case in dict.fromkeys(cases):
                if (variant := variant_of(case)) and variant in variants:
                    image = replace(firmware, profile=build.profile, tables=build.tables), board, variant
                    jobs.setdefault(image, Job(*image, {})).cases.setdefault(build.clock, []).append(case)
    return list(jobs.values())
