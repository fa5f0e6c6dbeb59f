"""The six leakage models, as the points that each one weighs."""

from collections.abc import Callable
from dataclasses import dataclass

from allaes.check.interpreter import Word
from allaes.check.isa.meaning import Port

MODELS = ("value", "register", "cell", "operand", "result", "bus")

_LOADED, _STORED, _LOADED_CELL, _STORED_CELL = range(max(Port) + 1, max(Port) + 5)


@dataclass(frozen=True)
class Place:
    """Where a word leaks. A latch also names the ports whose words pass through it."""

    model: str
    name: str
    ports: tuple[int, ...] = ()


# Arm does not publish how operands are routed, so a model has one latch for each plausible routing.
PLACES = (
    Place("value", "word written"),
    Place("register", "register overwritten"),
    Place("cell", "memory word overwritten"),
    Place("operand", "first input", (Port.FIRST,)),
    Place("operand", "first input, with lone sources", (Port.FIRST, Port.ONLY)),
    Place("operand", "second input", (Port.SECOND, Port.ONLY)),
    Place("operand", "second input, with store data", (Port.SECOND, Port.ONLY, Port.STORED)),
    Place("operand", "second input, without lone sources", (Port.SECOND,)),
    Place("operand", "second input, with store data, without lone sources", (Port.SECOND, Port.STORED)),
    Place("operand", "shifter", (Port.SHIFTED,)),
    Place("operand", "shifter, with unshifted operands", (Port.SHIFTED, Port.UNSHIFTED)),
    Place("operand", "shifter, with unshifted operands and store data", (Port.SHIFTED, Port.UNSHIFTED, Port.STORED)),
    Place("result", "results", (Port.RESULT, Port.SIDE_RESULT)),
    Place("result", "results, without comparisons and immediates", (Port.RESULT,)),
    Place("bus", "any two transfers", (_LOADED, _STORED)),
    Place("bus", "two loads", (_LOADED,)),
    Place("bus", "two stores", (_STORED,)),
    Place("bus", "any two transfers, as whole words", (_LOADED_CELL, _STORED_CELL)),
    Place("bus", "two loads, as whole words", (_LOADED_CELL,)),
    Place("bus", "two stores, as whole words", (_STORED_CELL,)),
)
_VALUE, _REGISTER, _CELL = range(3)


class DataPath:
    """A probe that calls `weigh(place, old, new)` for each change of a word that differs between traces."""

    def __init__(self, models: tuple[str, ...], weigh: Callable[[int, Word, Word], None]) -> None:
        self._weigh = weigh
        self._wanted = [place.model in models for place in PLACES]
        self._held: list[Word] = [0] * len(PLACES)
        self._latches = [
            [index for index, place in enumerate(PLACES) if port in place.ports and place.model in models]
            for port in range(_STORED_CELL + 1)
        ]

    def _change(self, place: int, old: Word, new: Word) -> None:
        if self._wanted[place] and old is not new and not (type(old) is int and type(new) is int):
            self._weigh(place, old, new)

    def register(self, old: Word, new: Word) -> None:
        self._change(_VALUE, 0, new)
        self._change(_REGISTER, old, new)

    def port(self, port: int, word: Word) -> None:
        held = self._held
        for latch in self._latches[port]:
            self._change(latch, held[latch], word)
            held[latch] = word

    def load(self, datum: Word, cell: Word) -> None:
        self.port(_LOADED, datum)
        self.port(_LOADED_CELL, cell)

    def store(self, datum: Word, old_cell: Word, new_cell: Word) -> None:
        self._change(_CELL, old_cell, new_cell)
        self.port(_STORED, datum)
        self.port(_STORED_CELL, new_cell)
