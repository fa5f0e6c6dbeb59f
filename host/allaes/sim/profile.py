"""Sums the cost of a call by source line, instruction or function."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from allaes.sim.monitor import Tally
from allaes.target.image import Image


@dataclass
class Row:
    place: str
    instructions: int = 0
    cycles: int = 0
    stalls: Counter[str] = field(default_factory=Counter)  # the part of `cycles` with each cause


def _function(image: Image, tally: Tally) -> str:
    return image.symbol_at(tally.address) or "(no symbol)"


def _instruction(image: Image, tally: Tally) -> str:
    return f"{image.describe(tally.address)}: {tally.text}"


def _line(image: Image, tally: Tally) -> str:
    return image.source_line(tally.address) or _instruction(image, tally)


GROUPINGS: dict[str, Callable[[Image, Tally], str]] = {
    "line": _line,
    "instruction": _instruction,
    "function": _function,
}


def summarise(image: Image, tallies: Iterable[Tally], grouping: str) -> list[Row]:
    """Rows in the order of the code."""
    rows: dict[str, Row] = {}
    for tally in tallies:
        place = GROUPINGS[grouping](image, tally)
        row = rows.setdefault(place, Row(place))
        row.instructions += tally.runs
        row.cycles += sum(tally.cycles.values())
        row.stalls.update({cause: n for cause, n in tally.cycles.items() if cause != "execute"})
    return list(rows.values())
