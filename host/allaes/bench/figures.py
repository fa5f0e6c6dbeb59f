"""Looks up measurements by board, build and case."""

from collections.abc import Iterable

from allaes.bench import catalog
from allaes.bench.case import Case
from allaes.bench.results import MEASURED, SIMULATED, Build, Conditions, Measurement, Run
from allaes.sim.chips import caveat
from allaes.target.facts import BOARDS, DEFAULT_BOARDS

Key = tuple[str, Build, Case]


class Figures:
    """A board's own figures where there are any, and the simulator's otherwise. Of two alike, the later counts."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self.runs = [run for run in runs if run.measurements]
        on_silicon = {run.conditions.board for run in self.runs if run.conditions.source == MEASURED}
        present = dict.fromkeys(run.conditions.board for run in self.runs)
        self.boards = list(dict.fromkeys([*(board for board in BOARDS if board in present), *present]))
        self.sources = {board: MEASURED if board in on_silicon else SIMULATED for board in self.boards}
        self.rows: dict[Key, Measurement] = {}
        self.conditions: dict[Key, Conditions] = {}
        self.model_rows: dict[Key, Measurement] = {}  # the simulator's, for boards that were measured
        for run in self.runs:
            for row in run.measurements:
                key = run.conditions.board, run.conditions.build, row.case
                if run.conditions.source == self.sources[run.conditions.board]:
                    self.rows[key], self.conditions[key] = row, run.conditions
                else:
                    self.model_rows[key] = row
        self.builds = list(dict.fromkeys(build for _, build, _ in self.rows))
        present = dict.fromkeys(case.engine for _, _, case in self.rows if not case.is_calibration)
        self.own_engines = [engine for engine in present if engine not in catalog.ENGINES]  # someone's own kernels

    def value(self, board: str, build: Build, case: Case, metric: str = "cycles") -> float | None:
        row = self.rows.get((board, build, case))
        return row.value(metric) if row else None

    def cases(self, build: Build) -> list[Case]:
        return list(dict.fromkeys(case for _, its_build, case in self.rows if its_build == build))

    def on_each_board(self, build: Build, case: Case, metric: str = "cycles") -> list[float | None]:
        return [self.value(board, build, case, metric) for board in self.boards]

    @property
    def caveats(self) -> list[str]:
        simulated = (run.conditions for run in self.runs if run.conditions.source == SIMULATED)
        return list(dict.fromkeys(filter(None, (caveat(found.board, found.clock) for found in simulated))))

    @property
    def provenance(self) -> str:
        words = {SIMULATED: "simulated", MEASURED: "measured on a board"}
        if len(set(self.sources.values())) == 1:
            return words[self.sources[self.boards[0]]]
        return ", ".join(f"{board_label(board)} {words[source]}" for board, source in self.sources.items())


def board_label(board: str) -> str:
    return BOARDS[board].label if board in BOARDS else board


def paper_label(board: str) -> str:
    """The column of the paper that has this board's core. The default boards are the paper's."""
    alike = (BOARDS[name] for name in DEFAULT_BOARDS if board in BOARDS and BOARDS[name].core == BOARDS[board].core)
    return next((each.label for each in alike), "")


def engine_label(engine: str) -> str:
    return catalog.ENGINES.get(engine, engine)


def build_label(build: Build) -> str:
    """What sets the build apart from the default, which gets an empty label."""
    default = Build()
    parts = [f"profile {build.profile}"] * (build.profile != default.profile)
    parts += [f"tables in {build.tables}"] * (build.tables != default.tables)
    parts += [f"clock {build.clock}"] * (build.clock != default.clock)
    return ", ".join(parts)


def place_label(board: str, build: Build) -> str:
    return ", ".join(filter(None, [board_label(board), build_label(build)]))
