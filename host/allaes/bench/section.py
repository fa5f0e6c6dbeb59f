"""A titled table of plain text, which formats.py escapes and lays out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

MISSING = "-"


@dataclass(frozen=True)
class Section:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()
    text_columns: int = 1  # the others hold numbers, and are set flush right


def cycles_text(value: float | None) -> str:
    return MISSING if value is None else f"{value:.1f}"


def bytes_text(value: float | None) -> str:
    return MISSING if value is None else f"{value:.0f}"


def ratio_text(ours: float | None, theirs: float | None) -> str:
    return MISSING if ours is None or not theirs else f"{ours / theirs:.2f}"


def change_text(new: float | None, old: float | None) -> str:
    return MISSING if new is None or not old else f"{new / old - 1:+.2%}"


def shared_cell(texts: Iterable[str]) -> str:
    """One cell for both boards: a single figure if they agree."""
    return " / ".join(dict.fromkeys(text for text in texts if text != MISSING)) or MISSING
