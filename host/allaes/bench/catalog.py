"""The one reader of benchmarks.toml."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from allaes.bench.case import Case
from allaes.target.facts import BOARDS, CORES, DEFAULT_BOARDS, ClockName
from allaes.target.schema import read_toml

Profile = Literal["fast", "small", "tiny"]


@dataclass(frozen=True)
class Variant:
    times: tuple[str, ...]
    is_peer: bool = False


@dataclass(frozen=True)
class Row:
    label: str
    case: str  # in a grid, without the engine
    metric: Literal["cycles", "randomness", "rest"] = "cycles"
    paper: Mapping[str, float] = field(default_factory=dict)
    peers: bool = True
    detail: str = ""  # follows the label in the README

    def on(self, engine: str) -> Case:
        return Case.parse(f"{engine} {self.case}")


@dataclass(frozen=True)
class Table:
    title: str
    rows: tuple[Row, ...]
    notes: tuple[str, ...] = ()
    show_range: bool = False
    columns: Mapping[str, str] | None = None  # a grid's engines, if not the usual ones
    only_with_all_builds: bool = False


@dataclass(frozen=True)
class Headline:
    engines: Mapping[str, str]
    calls: tuple[Row, ...]


@dataclass(frozen=True)
class SweptBuild:
    profile: Profile
    engines: tuple[str, ...]  # each runs long CTR
    tables: Literal["ram", "flash"] = "ram"
    short_calls: bool = False  # the packets and one block too


@dataclass(frozen=True)
class Sweep:
    key_timing: str
    builds: tuple[SweptBuild, ...]


@dataclass(frozen=True)
class PartBlocks:
    lengths: tuple[int, ...]
    cases: tuple[str, ...]


@dataclass(frozen=True)
class Port:
    """A build of the library for a bare core."""

    name: str
    core: str | None = None  # if not its name
    flags: str = ""
    profiles: tuple[Profile, ...] = ("fast", "small")


@dataclass(frozen=True)
class PublishedFigure:
    label: str
    engine: str  # ours that it stands beside
    core: str
    cycles: float
    short: str | None = None  # its name in the README, if it is the fastest


@dataclass(frozen=True)
class Source:
    name: str
    repository: str
    commit: str
    note: str


@dataclass(frozen=True)
class Comparison:
    task: str
    case: str
    peer: str
    cost: float
    on: str = "stm32f407vg"
    profile: Profile = "fast"
    clock: ClockName = "zero-wait"


@dataclass(frozen=True)
class Others:
    published: tuple[PublishedFigure, ...]
    sources: Mapping[str, Source]
    comparisons: Mapping[str, tuple[Comparison, ...]]


@dataclass(frozen=True)
class PortTarget:
    on: str
    case: str
    limit: float
    metric: Literal["cost", "flash"] = "cost"
    profile: Profile = "fast"
    unmet: bool = False


@dataclass(frozen=True)
class Target:
    label: str
    case: str
    limit: float
    metric: Literal["cycles", "max", "rest", "flash", "stack", "excess"] = "cycles"
    of: str | None = None
    board: str | None = None  # a board's label
    profile: Literal["fast", "small", "tiny", "best"] = "fast"
    clock: ClockName = "zero-wait"
    unmet: bool = False


@dataclass(frozen=True)
class Goals:
    ports: tuple[PortTarget, ...]
    targets: tuple[Target, ...]


@dataclass(frozen=True)
class _Catalog:
    variants: Mapping[str, Variant]
    engines: Mapping[str, str]
    symbols: Mapping[str, str]
    paper_tables: tuple[Table, ...]
    grid_columns: Mapping[str, str]
    packets: Table
    grids: tuple[Table, ...]
    headline: Headline
    sweep: Sweep
    part_blocks: PartBlocks
    ports: Mapping[str, Port]
    others: Others
    goals: Goals


_CATALOG = read_toml(Path(__file__).with_name("benchmarks.toml"), _Catalog)

VARIANTS = {name: variant.times for name, variant in _CATALOG.variants.items() if not variant.is_peer}
PEERS = {name: variant.times for name, variant in _CATALOG.variants.items() if variant.is_peer}
PEER_ENGINES = {engine for engines in PEERS.values() for engine in engines}
ENGINES, SYMBOLS = _CATALOG.engines, _CATALOG.symbols

PAPER_TABLES, PACKETS, GRIDS = _CATALOG.paper_tables, _CATALOG.packets, _CATALOG.grids
GRID_COLUMNS, HEADLINE = _CATALOG.grid_columns, _CATALOG.headline
SWEPT_BUILDS = _CATALOG.sweep.builds
PUBLISHED, SOURCES, COMPARISONS = _CATALOG.others.published, _CATALOG.others.sources, _CATALOG.others.comparisons
TARGETS, PORT_TARGETS = _CATALOG.goals.targets, _CATALOG.goals.ports

_BOARDS_CORES = {BOARDS[board].core for board in DEFAULT_BOARDS}
PORTS = {name: Port(name) for name in CORES if name not in _BOARDS_CORES} | dict(_CATALOG.ports)


def _cells(table: Table) -> dict[Case, str]:
    return {
        row.on(engine): f"{ENGINES[engine]}: {row.label}"
        for engine in table.columns or GRID_COLUMNS
        for row in table.rows
        if row.metric == "cycles" and (row.peers or engine not in PEER_ENGINES)
    }


_PAPER_ROWS = {Case.parse(row.case): row for table in PAPER_TABLES for row in table.rows if row.metric == "cycles"}

PACKET_CASES = list(_cells(PACKETS))
TABLE_CASES = list(dict.fromkeys([*_PAPER_ROWS, *(case for grid in GRIDS for case in _cells(grid))]))
SLOW_CASES = [case for grid in GRIDS if grid.only_with_all_builds for case in _cells(grid)]
KEY_TIMING_CASE = Case.parse(_CATALOG.sweep.key_timing)
ONE_BLOCK_CASES = [Case(engine, "encrypt") for engine in GRID_COLUMNS if engine not in PEER_ENGINES]
# For each case, its messages that end inside a block.
PART_BLOCKS = {
    case: [replace(case, length=length) for length in _CATALOG.part_blocks.lengths]
    for case in map(Case.parse, _CATALOG.part_blocks.cases)
}


@functools.cache
def label_of(case: Case) -> str:
    """The name of its row in the tables, if it has one."""
    if case in _PAPER_ROWS:
        return _PAPER_ROWS[case].label
    return next((cells[case] for cells in map(_cells, (PACKETS, *GRIDS)) if case in cells), str(case))


def paper_figures(case: Case) -> Mapping[str, float]:
    return _PAPER_ROWS[case].paper if case in _PAPER_ROWS else {}
