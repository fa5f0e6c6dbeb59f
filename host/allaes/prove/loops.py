"""Finds and checks the invariants that make a proof hold for every length and counter.

The code is cut at branches that follow a finished block. What is known at such a head is a *stage*: the words that
the code goes on to use, as terms in the number of blocks done now and at the moments when caches were filled, and a
condition on those numbers. Every path from the entry or a stage must finish its blocks rightly, and then return or
arrive within a stage. All else here is guesswork that can only lose a proof: where the heads are, which words
matter, which of them count along with the blocks, and which facts make up the condition.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from allaes.check.isa import operations as op
from allaes.check.isa.operations import ONES
from allaes.prove import facts
from allaes.prove.call import Call, Outcome
from allaes.prove.control import ALWAYS, NEVER, Condition, both, either, implies
from allaes.prove.executor import RETURN_ADDRESS, SLOTS, STATE_SLOTS
from allaes.prove.paths import ForgottenError, Path, require_remembered
from allaes.prove.terms import (
    CONTROL,
    DATA,
    FIRST_REGISTER,
    FORGOTTEN,
    INPUT,
    RANDOM,
    STATE,
    TIMES,
    Form,
    Sample,
    Term,
    Word,
    is_control,
    linear_parts,
    support,
)

_SHORTEST_PASS = 150  # operations; a head that is closer than this to the next is in the middle of something
_LONGEST_PASS = 64  # blocks
_MOST_STAGES = 400
_MOST_TESTS = 12
_ANY_TIME = sum(TIMES)
_SIGN = 1 << 31

Place = int  # a slot, or the address of a cell
Head = tuple[int, Word]  # pc and sp


@dataclass(eq=False)
class Stage:
    head: Head | None  # None at the entry
    words: dict[Place, Word]
    times: int  # how many earlier moments its words mention
    tests: list[Word] = field(default_factory=list)  # of the branches on the way here
    facts: list[Word] | None = None  # None until a path arrives
    needed: list[Word] = field(default_factory=list)  # the facts from which the rest follow
    domain: Condition = ALWAYS
    waiting: list[Path] = field(default_factory=list)
    ended: list[Path] = field(default_factory=list)


@dataclass
class _Arrival:
    """How a stage covers the end of a path."""

    way: tuple[Stage, tuple[Word, ...]]
    scope: Condition  # where the path's words equal the stage's
    guesses: object  # that it was made with


class NoInvariantError(Exception):
    """The guesses do not settle."""


class _RestartError(Exception):
    """A guess has been improved."""


class Induction:
    def __init__(self, call: Call) -> None:
        self._call, self._terms, self._control = call, call.terms, call.control
        self._times = call.control.moments()
        self._start, self._allowed = call.start()
        self._is_chained = "state" in call.claim.arguments
        self._live = defaultdict[Head | None, set[Place]](set)
        self._slopes: dict[tuple[Head | Word, Place], int] = {}
        self._not_heads: set[int] = set()
        self._short_ages: dict[Word, Word] = {}  # an age cut to eight bits, and the whole of it
        self._chained: dict[Path, dict[Word, Word]] = {}  # at a head, the words that hold a word of the state
        self._known: dict[object, Stage] = {}
        self._arrivals: dict[Path, _Arrival] = {}
        self._scope = ALWAYS
        self.stages: list[Stage] = []

    def prove(self) -> None:
        entry = Stage(None, {}, 0, domain=self._allowed, waiting=[self._start])
        while True:
            try:
                self._explore(entry)
                break
            except _RestartError:
                pass
        for stages in (self.stages[:1], self.stages[1:]):  # no block is done at the entry, and any number elsewhere
            outcomes: list[Outcome] = []
            for stage in stages:
                self._enter(stage)
                outcomes += [each for path in stage.ended for each in self._outcomes(stage, path)]
            self._call.check(outcomes)

    def _enter(self, stage: Stage) -> None:
        call, live = self._call, self._live[stage.head]

        def recall(cell: int) -> Word | None:
            if not stage.head or cell in live or cell >> 80:
                return None
            self._recalled.add(cell)
            return self._terms.leaf(("forgotten", cell), DATA | FORGOTTEN)

        self._recalled: set[Place] = set()
        call.decider.domain, call.decider.set_aside = stage.domain, stage.waiting
        call.memory.done, call.memory.recall = self._times[0] if stage.head else 0, recall

    def _explore(self, entry: Stage) -> None:
        """Until no stage's domain grows."""
        self.stages, queue = [entry], [entry]
        while queue:
            stage = min(queue, key=self.stages.index)  # so that a stage settles before those that follow from it
            queue.remove(stage)
            try:
                self._run(stage)
                conditions = defaultdict[tuple[Stage, tuple[Word, ...]], Condition](lambda: NEVER)
                for path in stage.ended:
                    if path.pc != RETURN_ADDRESS:
                        condition = both(stage.domain, path.condition)
                        way = self._arrive(stage, path, condition)
                        conditions[way] = either(conditions[way], condition)
                for (target, meanings), condition in conditions.items():
                    if (self._widen(target, meanings, condition) or target not in self.stages) and target not in queue:
                        queue.append(target)
                    if target not in self.stages:
                        self.stages.append(target)
            except ForgottenError as error:
                registers = {slot for slot in STATE_SLOTS if error.needed >> FIRST_REGISTER + slot & 1}
                assert not registers | self._recalled <= self._live[stage.head]
                self._live[stage.head] |= registers | self._recalled
                raise _RestartError from None

    def _run(self, stage: Stage) -> None:
        """Follows every path that the domain allows."""
        call = self._call
        self._enter(stage)
        stage.waiting += [path for path in stage.ended if path.pc in self._not_heads]
        stage.ended = [path for path in stage.ended if path.pc not in self._not_heads]
        while path := call.next_path():
            call.executor.run(path, self._is_head)
            stage.ended.append(path)
            if stage.head and path.work < _SHORTEST_PASS:
                self._not_heads.add(stage.head[0])
                raise _RestartError
            if path.pc == RETURN_ADDRESS:
                list(call.outcomes(path, stage.domain))
            elif "out" in call.memory.buffers:
                require_remembered(*call.buffer_words(path, "out", path.progress))
            if self._recalled:
                raise ForgottenError

    def _is_head(self, path: Path) -> bool:
        call = self._call
        if path.progress > _LONGEST_PASS:
            raise NoInvariantError
        if path.pc in self._not_heads:
            return False
        if not call.decider.is_below(path, self._terms.add(call.memory.done, path.progress), call.memory.end(path)):
            return False
        self._chained[path] = self._find_state(path) if self._is_chained else {}
        if self._is_chained and not self._chained[path]:
            self._not_heads.add(path.pc)
        return path.pc not in self._not_heads

    def _find_state(self, path: Path) -> dict[Word, Word]:
        """Looks for the four words of the chained state, in either byte order."""
        call = self._call
        words = [path.slots[slot] for slot in STATE_SLOTS] + list(path.cells.values())
        if self._recalled:
            raise ForgottenError
        require_remembered(*(word for word in words if support(word) & INPUT))
        words = [word for word in dict.fromkeys(words) if support(word) & STATE]
        words += [self._terms.apply(op.REVERSE_BYTES, word) for word in words]
        condition, flags = next(call.cases(both(call.decider.domain, path.condition), "decrypting"))
        example = Sample(self._control.example(condition))
        state = next(call.expected(Outcome({}, condition, path.progress, **flags), example))["state"][0]
        leaves = {bits.value(): leaf for bits, leaf in zip(state.pieces(32), call.state, strict=True)}
        found = zip(words, example.values(words), strict=True)
        held: dict[Word, Word] = {word: leaves[value] for word, value in found if value in leaves}
        return held if set(held.values()) == set(call.state) else {}

    def _outcomes(self, stage: Stage, path: Path) -> Iterator[Outcome]:
        call = self._call
        if path.pc == RETURN_ADDRESS:
            yield from call.outcomes(path, stage.domain)
            return
        found = {"out": call.buffer_words(path, "out", path.progress)} if "out" in call.memory.buffers else {}
        yield from call.last_block(path, both(stage.domain, path.condition))
        copies = [[word for word, leaf in self._chained[path].items() if leaf is wanted] for wanted in call.state]
        for condition, flags in call.cases(both(stage.domain, path.condition), "decrypting"):
            for at in range(max(1, *map(len, copies))):
                state = {"state": [words[at % len(words)] for words in copies]} if self._is_chained else {}
                yield Outcome(found | state, condition, path.progress, **flags)

    def _arrive(self, source: Stage, path: Path, condition: Condition) -> tuple[Stage, tuple[Word, ...]]:
        """The stage whose words are those at the end of `path`, and what its moments are in the path's terms."""
        head = path.pc, path.slots[self._call.isa.stack_pointer]
        if head not in self._live:  # cells that never change are likely to matter here too
            self._live[head] = {
                at
                for at, word in source.words.items()
                if SLOTS <= at < 1 << 80 and source.head and source.head[1] == head[1] and not support(word) & _ANY_TIME
            }
        guesses, arrival = (len(self._live[head]), len(self._slopes)), self._arrivals.get(path)
        if not arrival or arrival.guesses != guesses or not implies(condition, arrival.scope):
            self._scope = ALWAYS
            way = self._cover(source, path, head, condition)
            arrival = self._arrivals[path] = _Arrival(way, self._scope, guesses)
        return arrival.way

    def _widen(self, stage: Stage, meanings: tuple[Word, ...], condition: Condition) -> bool:
        """Drops the facts that an arrival does not make true, and says if there were any."""
        if stage.facts is None:
            guesses = facts.candidates(self._call, self._times[: stage.times + 1], [*stage.words.values()], stage.tests)
        elif len(facts.surviving(self._call, stage.needed, self._times, meanings, condition)) == len(stage.needed):
            return False
        else:
            guesses = stage.facts
        stage.facts = facts.surviving(self._call, guesses, self._times, meanings, condition)
        stage.needed, stage.domain = [], ALWAYS
        for fact in stage.facts:
            if not implies(stage.domain, self._control.holds(fact)):
                stage.needed.append(fact)
                stage.domain = both(stage.domain, self._control.holds(fact))
        stage.domain = both(stage.domain, self._allowed)
        return True

    def _cover(self, source: Stage, path: Path, head: Head, condition: Condition) -> tuple[Stage, tuple[Word, ...]]:
        call, terms = self._call, self._terms
        call.check_limits()
        done = terms.add(call.memory.done, path.progress)
        words = self._live_words(source, path, head)
        moving = self._find_moving(source, head, words, path.progress)
        self._pin(source, words, moving, done, condition)
        moving = self._find_moving(source, head, words, path.progress)  # a pinned stride is a constant
        words, moments = self._rename(words, set(source.words.values()), moving, path.progress, condition)
        for word, leaf in self._chained[path].items():
            reversals = {word: leaf, terms.apply(op.REVERSE_BYTES, word): terms.apply(op.REVERSE_BYTES, leaf)}
            words |= {place: reversals[held] for place in self._live[head] if (held := _at(path, place)) in reversals}

        out = call.memory.buffers.get("out")
        gaps = {_moved_on(cell, out.start if out else None, path.progress): gap for cell, gap in path.gaps.items()}
        gaps = {cell: gap for cell, gap in gaps.items() if cell in words}
        key = (
            head,
            frozenset(words.items()),
            frozenset(gaps.items()),
            path.conditions_ahead,
            path.last_first,
            len(self._live[head]),
        )
        if len(self.stages) > _MOST_STAGES:
            raise NoInvariantError
        if key not in self._known:
            tests = self._carry_tests([*source.tests, *path.tests], moments, path.progress)
            start = self._first_path(path, head, words, gaps)
            self._known[key] = Stage(head, words, len(moments), tests, waiting=[start])
        return self._known[key], (done, *moments)

    def _live_words(self, source: Stage, path: Path, head: Head) -> dict[Place, Word]:
        """With any output that is under way. What depends on finished blocks becomes an unknown."""
        out = self._call.memory.buffers.get("out")
        words = {}
        for place in self._live[head]:
            word = _at(path, place)
            if word is None and place >= _as_int(head[1]):
                word = self._call.memory.recall(place)
            if word is not None:
                words[place] = word
        for cell, word in path.cells.items() if out else ():
            if out and 16 * path.progress <= cell - out.start < 1 << 32:
                words[cell - 16 * path.progress] = word
        spent = STATE if self._call.counter else STATE | INPUT  # only CTR works ahead
        lost = {place for place, word in words.items() if support(word) & spent and not place >> 80}
        lost |= {place for place, word in words.items() if support(word) & STATE}
        words = {place: word for place, word in words.items() if place not in lost}
        require_remembered(*words.values(), *self._chained[path])
        if any(support(word) & RANDOM for word in words.values()):
            raise NoInvariantError
        return words | {at: self._terms.leaf(("lost", at), DATA | STATE) for at in lost if at >= SLOTS}

    def _find_moving(self, source: Stage, head: Head, words: dict[Place, Word], progress: int) -> dict[Place, int]:
        """The slopes of the words that count along with the blocks. They are learnt from one pass."""
        moving, learnt = {}, False
        for place, word in words.items():
            old, key = source.words.get(place), (head if place < SLOTS else head[1], place)
            if old is not None and old != word and key not in self._slopes and not self._is_code(word):
                change = self._terms.subtract(_number_in(word), _number_in(old))
                if isinstance(change, int) and source.head and source.head[1] == head[1]:
                    slope, rest = divmod((change ^ _SIGN) - _SIGN, progress)
                    if not rest and ((abs(slope).bit_count() == 1 and abs(slope) <= 16) or not is_control(word)):
                        self._slopes[key], learnt = slope & ONES, True
            if key in self._slopes and (old != word or support(word) & TIMES[0]):
                moving[place] = self._slopes[key]
        if learnt:
            raise _RestartError
        return moving

    def _is_code(self, word: Word) -> bool:
        return isinstance(word, int) and self._call.executor.has_run(word & ~1)

    def _pin(
        self, source: Stage, words: dict[Place, Word], moving: dict[Place, int], done: Word, condition: Condition
    ) -> None:
        """A count that is carried from run to run, such as the blocks left, would mention every run so far. But at
        the end of a run its length is known, so new words are rewritten to use that."""
        terms, now = self._terms, self._call.memory.done
        old_words = set(source.words.values())
        moments: list[Word] = [*self._times[1 : source.times + 1]]
        old_parts = {
            part
            for word in old_words
            if is_control(word)
            for part, _ in linear_parts(_number_in(word))[1]
            if part.form is not Form.LEAF
        }

        examples = [Sample(self._control.example(condition)) for _ in range(3)]

        def pinned(term: Term) -> Word | None:
            guesses: list[Word] = []
            if term in moments:
                guesses = [now]
            elif term in old_parts:
                ages = [terms.subtract(now, moment) for moment in (*moments, 0)]
                guesses = [0, *(terms.linear((age, factor)) for age in ages for factor in (1, -1, 16, -16))]
            for guess in guesses:
                if (rest := facts.constant(terms.subtract(term, guess), self._call, condition, examples)) is not None:
                    self._scope = both(self._scope, self._control.equal(term, terms.add(guess, rest)))
                    return terms.add(guess, rest)
            return term if guesses or (term in old_words and not is_control(term)) else None

        def is_new(place: Place, word: Word) -> bool:
            steady = place in moving and isinstance(
                terms.subtract(_number_in(word), _number_in(source.words.get(place, word))), int
            )
            return word not in old_words and not steady

        places = [place for place, word in words.items() if is_new(place, word)]
        sums = [{part for part, _ in linear_parts(words[at])[1]} for at in places if is_control(words[at])]
        if any(parts & old_parts.union(moments) for parts in sums if now not in parts):
            new = terms.replace([words[place] for place in places], lambda term: term.support & CONTROL, pinned)
            words.update(zip(places, new, strict=True))

    def _rename(
        self, words: dict[Place, Word], kept: set[Word], moving: dict[Place, int], progress: int, condition: Condition
    ) -> tuple[dict[Place, Word], list[Word]]:
        """Writes the words in the next stage's terms. Also gives, for each of its moments, what that is in ours."""
        terms, times = self._terms, self._times
        bases, done = dict(words), terms.add(self._call.memory.done, progress)
        for place, slope in moving.items():
            constant, parts = linear_parts(_number_in(words[place]))
            whole = ((self._short_ages.get(part, part), factor) for part, factor in parts)
            bases[place] = terms.linear((constant & ONES, 1), *whole, (done, -slope))
        # Registers and output under way last for one pass, so they need no moment of their own.
        brief = {at for at, word in words.items() if (at < SLOTS or at >> 80) and word not in kept and at not in moving}
        mentioned = 0
        for place, word in bases.items():
            mentioned |= support(word) & ~(TIMES[0] if place in brief else 0)
        moments: list[Word] = [time for time in times if time.support & mentioned & _ANY_TIME]
        if len(moments) == len(times):
            raise NoInvariantError
        names: dict[Word, Word] = dict(zip(moments, times[1:], strict=False))
        for is_brief, meanings in ((False, names), (True, names | {times[0]: terms.subtract(times[0], progress)})):
            places = [place for place in bases if (place in brief) == is_brief]
            bases |= zip(places, self._substitute([bases[place] for place in places], meanings, progress), strict=True)
        for place, slope in moving.items():
            age: Word = times[0]
            # A slope of several bits packs small counts into a word. Its product is kept small too.
            if min(slope, -slope & ONES).bit_count() > 1:
                factors: list[tuple[Word, int]] = [*linear_parts(bases[place])[1]]
                then, name = next(((t, n) for t, n in names.items() if (n, -slope & ONES) in factors), (0, 0))
                self._scope = both(self._scope, self._control.below(terms.subtract(done, then), 256))
                if not implies(condition, self._scope):
                    raise NoInvariantError
                bases[place] = terms.linear((bases[place], 1), (name, slope))
                age = terms.apply(op.AND, whole_age := terms.subtract(age, name), 0xFF)
                self._short_ages[age] = whole_age
            bases[place] = terms.linear((bases[place], 1), (age, slope))
            if _number_in(words[place]) is not words[place]:
                bases[place] = terms.apply(op.REVERSE_BYTES, bases[place])
        return bases, moments

    def _substitute(self, words: list[Word], meanings: dict[Word, Word], progress: int) -> list[Word]:
        def renamed(term: Term) -> Word | None:
            if term.form is Form.LEAF and term.support & INPUT:
                return self._call.memory.input_word(term.detail[1] - 16 * progress)
            return meanings.get(term)

        return self._terms.replace(
            words, lambda term: term.support & (_ANY_TIME | INPUT), renamed, (progress, *meanings.items())
        )

    def _carry_tests(self, tests: list[Word], moments: list[Word], progress: int) -> list[Word]:
        """Those that can be put in the next stage's terms."""
        names: dict[Word, Word] = {self._times[0]: self._terms.subtract(self._times[0], progress)}
        names |= zip(moments, self._times[1:], strict=False)
        lost = _ANY_TIME & ~sum(support(moment) & _ANY_TIME for moment in names)
        kept = [test for test in dict.fromkeys(tests) if not support(test) & (lost | DATA)]
        kept = [test for at, test in enumerate(kept) if at >= len(kept) - _MOST_TESTS or not support(test) & _ANY_TIME]
        return self._substitute(kept, names, progress)

    def _first_path(self, arrival: Path, head: Head, words: dict[Place, Word], gaps: dict[int, int]) -> Path:
        anything, slots = self._call.executor.anything, list[Word]([0] * SLOTS)
        for slot in STATE_SLOTS:
            if slot in self._live[head]:
                slots[slot] = words[slot] if slot in words else anything(("lost", slot), slot, DATA | STATE)
            else:
                slots[slot] = anything(("forgotten", slot), slot, DATA | 1 << FIRST_REGISTER + slot)
        slots[self._call.isa.stack_pointer] = head[1]
        cells = {place: word for place, word in words.items() if place >= SLOTS}
        return Path(
            head[0], slots, cells, gaps, conditions_ahead=arrival.conditions_ahead, last_first=arrival.last_first
        )


def _at(path: Path, place: Place) -> Word | None:
    return path.slots[place] if place < SLOTS else path.cells.get(place)


def _as_int(word: Word) -> int:
    assert isinstance(word, int)
    return word


def _moved_on(cell: int, out: int | None, blocks: int) -> int:
    return cell - 16 * blocks if out and 0 <= cell - out < 1 << 32 else cell


def _number_in(word: Word) -> Word:
    """A counter may be kept with its bytes reversed."""
    return word.operands[0] if isinstance(word, Term) and word.form is op.REVERSE_BYTES else word
