"""Runs linked code on symbolic words, with the meanings that the other checkers use."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from allaes.check.isa import operations as op
from allaes.check.isa import translate
from allaes.check.isa.meaning import FIRST_TEMPORARY, FLAGS, HERE, Action, UnsupportedError
from allaes.check.isa.operations import Operation
from allaes.errors import AllaesError
from allaes.prove.circuits import SHIFTS
from allaes.prove.memory import STACK_SIZE, Memory
from allaes.prove.paths import Decider, Path, require_remembered
from allaes.prove.terms import DATA, RANDOM, Sample, Term, Word, is_control, known, support
from allaes.target.facts import Core
from allaes.target.image import Image
from allaes.target.instruction import Instruction

RETURN_ADDRESS, FILL_ADDRESS = 0xEFFF_FFF0, 0xEFFF_FFE0  # where no code can be
SLOTS = 256
STATE_SLOTS = range(FLAGS.stop)
MOST_RANDOM_WORDS = 4096

_GUARD = object()  # the step after which the rest are conditional
# The other checkers take these to do nothing or to succeed.
_SYSTEM = re.compile(r"mrs|msr|cps.*|hint|st[rl]ex.*|lr|sc|amo.*")


class _Code(NamedTuple):
    instruction: Instruction
    steps: tuple[tuple[int, Any, int, int, int, int], ...]
    can_select: bool  # its results, if data decides its condition
    exchanges: bool  # it faults unless its destination is odd
    conditions_ahead: tuple[int, ...]


def verdict_branches(image: Image) -> set[int]:
    """Those that may depend on random words."""
    return {symbol.address for symbol in image.all_symbols if "_declassify" in symbol.name}


class Executor:
    def __init__(self, image: Image, core: Core, decider: Decider, memory: Memory, check_limits: Callable[[], None]):
        self._core, self._decider, self._memory = core, decider, memory
        self._terms, self._isa, self._check_limits = decider.control.terms, image.architecture, check_limits
        self._code: dict[tuple[int, ...], _Code] = {}
        self._verdicts = verdict_branches(image)
        self.outcomes: set[tuple[int, bool]] = set()  # of the conditional instructions that control decides
        self.assumed_verdicts = False
        self._sample = Sample({})

    @property
    def visited(self) -> set[int]:
        return {key[0] for key in self._code}

    def has_run(self, address: int) -> bool:
        return (address,) in self._code

    def instruction_at(self, address: int) -> Instruction:
        size = self._isa.size(int.from_bytes(self._code_at(address, 2), "little"))
        return self._isa.decode(self._code_at(address, size), self._core)

    def _code_at(self, address: int, size: int) -> bytes:
        found = self._memory.contents.read(address, size)
        if not (found and found.data):
            raise AllaesError("the image has no code here")
        return found.data

    def _compile(self, path: Path) -> _Code:
        condition = path.conditions_ahead[0] if path.conditions_ahead else None
        try:
            it = self.instruction_at(path.pc)
            meaning = translate(it, condition)
            if _SYSTEM.fullmatch(it.name):
                raise UnsupportedError
        except UnsupportedError:
            raise self._decider.refusal(path, "the prover does not interpret this instruction") from None
        except AllaesError as error:
            raise self._decider.refusal(path, str(error)) from None
        misplaced = meaning.conditions_ahead or it.conditional or (it.branches and path.conditions_ahead[1:])
        if condition is not None and misplaced:
            raise self._decider.refusal(path, "this instruction is unpredictable at this place in an IT block")
        guard = [(_GUARD, 0, meaning.condition, -1, -1)] if meaning.test else []
        steps = (
            step for step in (*meaning.test, *guard, *meaning.steps) if step[0] not in (Action.TIMED, Action.TOUCH)
        )
        return _Code(
            it,
            tuple((index, *step) for index, step in enumerate(steps)),
            can_select=meaning.arithmetic and not it.writes >> self._isa.stack_pointer & 1,
            exchanges=it.isa == "thumb" and bool(re.match("bl?x|ld|pop", it.name)),
            conditions_ahead=meaning.conditions_ahead,
        )

    def run(self, path: Path, stops: Callable[[Path], bool]) -> None:
        """Until the call returns, or `stops` says so. It is asked after each branch, once a block has been finished."""
        terms, memory, decider, slots = self._terms, self._memory, self._decider, path.slots
        apply, made, compiled, sp = terms.apply, terms.results.get, self._code, self._isa.stack_pointer
        move, load, store = Action.MOVE, Action.LOAD, Action.STORE
        if path.step < 0 and self._stops_here(path, stops):
            return
        while (pc := path.pc) != RETURN_ADDRESS:
            if pc == FILL_ADDRESS:
                self._fill(path)
                continue
            key = (pc, *path.conditions_ahead)
            code = compiled.get(key) or compiled.setdefault(key, self._compile(path))
            it, old_sp = code.instruction, slots[sp]
            slots[HERE] = terms.address = pc
            following, selector = pc + len(it.code), None
            for index, what, target, a, b, c in code.steps[path.step :] if path.step else code.steps:
                x = slots[a] if a >= 0 else ~a
                if type(what) is Operation:
                    y = slots[b] if b >= 0 else ~b
                    if type(y) is Term and what in SHIFTS and not selector and is_control(y) and not is_control(x):
                        path.step = index
                        y = decider.choose(path, y, "a shift")
                    z = slots[c] if c >= 0 else ~c
                    x = made((what, x, y, z)) or apply(what, x, y, z)
                    path.work += type(x) is Term
                elif what is not move:
                    path.step = index
                    if what is load:
                        x = memory.load(path, apply(op.ADD, x, slots[b] if b >= 0 else ~b), ~c, it.alignment)
                    elif what is store:
                        address = apply(op.ADD, x, slots[b] if b >= 0 else ~b)
                        memory.store(path, address, ~c, it.alignment, slots[target] if target >= 0 else ~target)
                        continue
                    elif what is not _GUARD:
                        following = self._destination(path, code, x)
                        continue
                    elif type(x) is Term and code.can_select and decider.control.nonzero(x) is None:
                        selector = x
                        continue
                    elif self._holds(path, x):
                        continue
                    else:
                        break
                if target == sp:
                    path.step = index
                    x = decider.choose(path, x, "the stack pointer")
                slots[target] = (
                    apply(op.SELECT, selector, x, slots[target]) if selector and target < FIRST_TEMPORARY else x
                )
            if slots[sp] != old_sp:
                self._move_stack(path, known(old_sp)[0])
            path.pc, path.step = following, 0
            path.conditions_ahead = code.conditions_ahead or path.conditions_ahead[1:]
            if it.branches and self._stops_here(path, stops):
                return

    def _stops_here(self, path: Path, stops: Callable[[Path], bool]) -> bool:
        self._check_limits()
        path.step = -1
        if path.progress and path.pc not in (RETURN_ADDRESS, FILL_ADDRESS) and stops(path):
            return True
        path.step = 0
        return False

    def _destination(self, path: Path, code: _Code, word: Word) -> int:
        address = self._decider.choose(path, word, "a jump")
        if code.exchanges and not address & 1:
            raise self._decider.refusal(path, "jumps to an even address, which faults")
        return address & ~1

    def _holds(self, path: Path, word: Word) -> bool:
        if type(word) is int:
            outcome = bool(word)
        elif (question := self._decider.control.nonzero(word)) is not None:
            outcome = self._decider.decide(path, question)
            path.tests += (word,)
        else:
            require_remembered(word)
            if path.pc not in self._verdicts or support(word) & DATA:
                raise self._decider.refusal(
                    path, "a branch depends on the key, the data or a register that holds no argument"
                )
            self.assumed_verdicts = True
            return bool(self._sample.values([word])[0])
        self.outcomes.add((path.pc, outcome))
        return outcome

    def _move_stack(self, path: Path, old: int) -> None:
        """An interrupt may overwrite whatever lies below sp."""
        new, top = known(path.slots[self._isa.stack_pointer])[0], self._memory.stack_top
        if new % 4 or not top - STACK_SIZE <= new <= top:
            raise self._decider.refusal(path, "the stack pointer leaves the stack")
        for cell in range(old, new, 4):
            path.cells.pop(cell, None)
            path.gaps.pop(cell, None)

    def _fill(self, path: Path) -> None:
        """The `fill` of allaes_rng: any words at all, and anything in the registers that it need not keep."""
        isa, slots, choose = self._isa, path.slots, self._decider.choose
        start, count, back = (
            choose(path, slots[r], "a call of the generator") for r in (*isa.arguments[1:3], isa.link)
        )
        if count > MOST_RANDOM_WORDS or back & isa.code_bit != isa.code_bit:
            raise self._decider.refusal(path, "the generator is called wrongly")
        for index in range(count):
            self._memory.store(path, start + 4 * index, 4, 4, self._terms.leaf(("random", path.draws + index), RANDOM))
        path.draws += count + 1
        for slot in STATE_SLOTS:
            if slot not in isa.preserved:
                slots[slot] = self.anything(("scratch", path.draws * SLOTS + slot), slot, DATA)
        slots[isa.arguments[0]], path.pc = 0, back & ~1

    def anything(self, name: tuple[str, int], slot: int, depends_on: int) -> Term:
        """A symbol for whatever `slot` can hold."""
        return self._terms.leaf(name, depends_on, 1 if slot in FLAGS[1:3] else op.ONES)
