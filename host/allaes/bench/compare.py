"""Sets result files that hold the same cases side by side."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from allaes.bench import summaries
from allaes.bench.case import Case
from allaes.bench.figures import Figures, Key, place_label
from allaes.bench.results import Build, Conditions, Measurement
from allaes.bench.section import Section, bytes_text, change_text, cycles_text

METRICS = ("cycles", "code", "data", "stack")


@dataclass(frozen=True)
class Pair:
    """A case in the first file and in a later one. Either may lack it."""

    board: str
    build: Build
    case: Case
    before: tuple[Measurement, Conditions] | None
    after: tuple[Measurement, Conditions] | None

    def values(self, metric: str) -> tuple[float | None, float | None]:
        return self.before[0].value(metric) if self.before else None, self.after[0].value(
            metric
        ) if self.after else None


def overlap(files: Sequence[Figures]) -> bool:
    """Files that share no case on any board are parts of one report, not rivals."""
    cases = [{(board, case) for board, _, case in figures.rows} for figures in files]
    return any(first & second for first, second in combinations(cases, 2))


def pair_up(before: Figures, after: Figures) -> list[Pair]:
    """Two files of one profile each are compared across builds: `fast` against `small`, say."""
    across = all(len({(b.profile, b.tables) for b in figures.builds}) == 1 for figures in (before, after))

    def by_place(figures: Figures) -> dict[tuple[str, Build, Case], Key]:
        places = {build: build for build in figures.builds}
        if across:  # a later build is the packets at the top clock
            places = {build: Build(clock=build.clock) for build in places} | {figures.builds[0]: Build()}
        return {(board, places[build], case): (board, build, case) for board, build, case in figures.rows}

    old, new = by_place(before), by_place(after)
    return [Pair(*place, _side(before, old.get(place)), _side(after, new.get(place))) for place in old | new]


def _side(figures: Figures, key: Key | None) -> tuple[Measurement, Conditions] | None:
    return (figures.rows[key], figures.conditions[key]) if key else None


def sections(names: Sequence[str], files: Sequence[Figures]) -> Iterator[Section]:
    for name, figures in zip(names[1:], files[1:], strict=True):
        lines = []
        for pair in pair_up(files[0], figures):
            old, new = pair.values("cycles")
            sizes = [" -> ".join(dict.fromkeys(map(bytes_text, pair.values(metric)))) for metric in METRICS[1:]]
            where = place_label(pair.board, pair.build)
            lines.append([str(pair.case), where, cycles_text(old), cycles_text(new), change_text(new, old), *sizes])
        header = ["Cycles", "", "Before", "After", "Change", *map(str.capitalize, METRICS[1:])]
        title = f"Before: {names[0]} ({files[0].provenance}). After: {name} ({figures.provenance})"
        yield Section(title, header, lines, text_columns=2)
    for name, figures in zip(names, files, strict=True):
        yield dataclasses.replace(summaries.conditions(figures), title=f"Conditions of {name}", notes=())


def records(names: Sequence[str], files: Sequence[Figures]) -> Iterator[dict[str, object]]:
    """One flat record for each pair, for CSV and JSON."""
    for name, figures in zip(names[1:], files[1:], strict=True):
        for pair in pair_up(files[0], figures):
            record: dict[str, object] = {"case": str(pair.case), "board": pair.board}
            for side, its_name, held in (("before", names[0], pair.before), ("after", name, pair.after)):
                found = held[1] if held else None
                record[f"{side}_file"] = its_name
                for metric in METRICS:
                    value = pair.values(metric)[side == "after"]
                    record[f"{side}_{metric}"] = value and round(value, 2)
                for field in dataclasses.fields(Conditions):
                    record[f"{side}_{field.name}"] = getattr(found, field.name, None)
            yield record
