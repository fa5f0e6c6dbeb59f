"""One way through the code, and the decisions that split it from the others."""

import copy
from dataclasses import dataclass, field

from allaes.check.isa import operations as op
from allaes.prove.control import ALWAYS, Condition, Control, both, implies, negated
from allaes.prove.terms import FIRST_REGISTER, FORGOTTEN, Word, support


@dataclass(eq=False)
class Path:
    pc: int
    slots: list[Word]
    cells: dict[int, Word]  # the words of writable memory that hold something, by address
    gaps: dict[int, int] = field(default_factory=dict)  # the bits of those that have not been written
    condition: Condition = ALWAYS
    conditions_ahead: tuple[int, ...] = ()  # in an IT block
    step: int = 0  # of the instruction, where a path that split off goes on; -1 just after a branch
    progress: int = 0  # blocks finished since its start
    tests: tuple[Word, ...] = ()  # that have decided its branches
    last_first: bool = False  # the last block was done ahead of the others
    work: int = 0  # operations on symbols
    draws: int = 0  # random words

    def copy(self) -> "Path":
        other = copy.copy(self)
        other.slots, other.cells, other.gaps = self.slots.copy(), self.cells.copy(), self.gaps.copy()
        return other


class NotProvedError(Exception):
    """`condition` says for which lengths, counters and pointers, as far as that is known."""

    def __init__(self, reason: str, address: int | None = None, condition: Condition = ALWAYS) -> None:
        super().__init__(reason)
        self.address, self.condition = address, condition


class ForgottenError(Exception):
    """The code uses what a loop's invariant has left out so far. `needed` is its support."""

    def __init__(self, needed: int = FORGOTTEN) -> None:
        self.needed = needed


def require_remembered(*words: Word) -> None:
    needed = 0
    for word in words:
        needed |= support(word)
    if needed & FORGOTTEN or needed >> FIRST_REGISTER:
        raise ForgottenError(needed)


class Decider:
    """A path takes a side that `domain` allows. The other side is set aside, even if the domain rules it out, since
    a loop's domain grows while its invariant is sought."""

    def __init__(self, control: Control) -> None:
        self.control = control
        self.domain = ALWAYS
        self.set_aside: list[Path] = []

    def refusal(self, path: Path, reason: str) -> NotProvedError:
        return NotProvedError(reason, path.pc, both(self.domain, path.condition))

    def decide(self, path: Path, question: Condition) -> bool:
        if implies(path.condition, question):
            return True
        yes, no = both(path.condition, question), both(path.condition, negated(question))
        if not yes:
            return False
        answer = not implies(self.domain, negated(yes))
        other = path.copy()
        path.condition, other.condition = (yes, no) if answer else (no, yes)
        self.set_aside.append(other)
        return answer

    def is_zero(self, path: Path, word: Word) -> bool:
        return not word if isinstance(word, int) else self.decide(path, self.control.equal(word, 0))

    def is_below(self, path: Path, a: Word, b: Word) -> bool:
        return not self.is_zero(path, self.control.terms.apply(op.BELOW, a, b))

    def choose(self, path: Path, word: Word, role: str) -> int:
        """Follows one of the word's values."""
        if isinstance(word, int):
            return word
        require_remembered(word)
        value = self.control.some_value(word, both(self.domain, path.condition))
        if value is None:
            raise self.refusal(path, f"{role} depends on the key, the data or a register that holds no argument")
        if not self.decide(path, self.control.equal(word, value)):
            raise self.refusal(path, "the lengths and counters here are too involved to follow")
        return value
