"""Which cases to run on which image, from the catalog."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from allaes import catalog
from allaes.bench.case import Case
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


def table_cases() -> list[Case]:
    cases = [Case.parse(row.case) for table in catalog.PAPER_TABLES for row in table.rows]
    cells = [grid_case(row, engine) for grid in catalog.GRIDS for engine in catalog.GRID_COLUMNS for row in grid.rows]
    return list(dict.fromkeys([*cases, *filter(None, cells)]))


def _swept_cases(build: catalog.SweptBuild) -> list[Case]:
    return [*map(Case.long_ctr, build.engines), *([Case.parse(catalog.KEY_TIMING_CASE)] * (build.profile == "fast"))]


def make_plan(
    firmware: Firmware, clock: str, boards: Iterable[str], variants: Sequence[str], all_builds: bool
) -> list[Job]:
    wanted = {Build(firmware.profile, firmware.tables, clock): table_cases()}
    if clock == "max":
        wanted[Build(firmware.profile, firmware.tables, clock)].append(Case.parse(catalog.KEY_TIMING_CASE))
    for swept in catalog.SWEPT_BUILDS if all_builds else ():
        for swept_clock in CLOCKS:
            wanted.setdefault(Build(swept.profile, swept.tables, swept_clock), []).extend(_swept_cases(swept))

    jobs: dict[tuple[Firmware, str, str], Job] = {}
    for board in boards:
        for build, cases in wanted.items():
            for case in dict.fromkeys(cases):
                if (variant := variant_of(case)) and variant in variants:
                    image = replace(firmware, profile=build.profile, tables=build.tables), board, variant
                    jobs.setdefault(image, Job(*image, {})).cases.setdefault(build.clock, []).append(case)
    return list(jobs.values())
