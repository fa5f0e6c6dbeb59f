"""Sets up the symbolic calls of one claim, and compares what they leave with the specification."""

import functools
import itertools
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from allaes.check.isa import operations as op
from allaes.prove import modes
from allaes.prove.algebra import Bits, lib
from allaes.prove.claims import Claim
from allaes.prove.contents import Contents
from allaes.prove.control import ALWAYS, LENGTH_BITS, Condition, Control, both, either, implies, negated
from allaes.prove.executor import FILL_ADDRESS, RETURN_ADDRESS, SLOTS, STATE_SLOTS, Executor
from allaes.prove.memory import LAST_BLOCK, STACK_SIZE, Buffer, Memory
from allaes.prove.paths import Decider, NotProvedError, Path, require_remembered
from allaes.prove.terms import DATA, STATE, Sample, Term, Terms, Word
from allaes.prove.values import Values
from allaes.target.facts import Core

SPARE_DONE = 6  # the status of a CTR kernel that has taken the spare block
_MOST_MEMORY, _TIDY_MEMORY = 2 << 30, 128 << 20
_MOST_TERMS = 4_000_000
_MOST_PATHS = 50_000
_OUT_ADDRESS, _IN_ADDRESS, _ROOM = 0x3000_0000, 0x9000_0000, 0x10000
_key_of = functools.lru_cache(1)(modes.Key)


class LimitError(NotProvedError):
    """The proof ran out of time or memory."""


class TimeLimitError(LimitError):
    pass


@dataclass(frozen=True)
class Case:
    """Fixes the length, and perhaps the low bits of the counter."""

    blocks: int
    counter_end: bytes = b""
    spare: bool | None = None
    renewed: bool = False  # an earlier call has renewed the key's shares


@dataclass
class Outcome:
    """The words that a run of blocks leaves in each buffer, on the paths where `condition` holds."""

    words: dict[str, list[Word]]
    condition: Condition
    blocks: int
    decrypting: bool
    spare: bool = False
    is_last: bool = False  # it is the last block, done first

    @property
    def family(self) -> object:
        """Outcomes that start with the same block share most of their work, unless a spare block adds a pass."""
        first = next((words[:4] for words in self.words.values() if words), ())
        return self.decrypting, self.spare and self.blocks > 1, *first

    @property
    def statement(self) -> object:
        """All but its condition."""
        return self.blocks, self.decrypting, self.spare, self.is_last, *((n, *words) for n, words in self.words.items())


def _grouped(outcomes: list[Outcome], key: Callable[[Outcome], object]) -> Iterable[list[Outcome]]:
    groups = defaultdict[object, list[Outcome]](list)
    for outcome in outcomes:
        groups[key(outcome)].append(outcome)
    return groups.values()


def _any_of(outcomes: list[Outcome]) -> Condition:
    return functools.reduce(either, (outcome.condition for outcome in outcomes))


class Call:
    """Only one can be in use at a time, as the algebras are global."""

    def __init__(self, contents: Contents, core: Core, claim: Claim, deadline: float, case: Case | None) -> None:
        image = contents.image
        self.claim, self.isa, self._image, self._deadline = claim, image.architecture, image, deadline
        self._next_look = 0.0
        self.terms = Terms()
        self.control = control = Control(self.terms)
        self.decider = Decider(control)
        self._free = self._find_room()
        self.memory = Memory(contents, self.decider, self._free + STACK_SIZE)
        self.executor = Executor(image, core, self.decider, self.memory, self.check_limits)
        self._free += STACK_SIZE
        self._cells: dict[int, Word] = {}
        self._draws = self._paths = 0
        self.flags: dict[str, Word] = {}
        names = claim.arguments
        self.blocks: Word = case.blocks if case else control.number("blocks", LENGTH_BITS)
        self.counter: Word = control.number("counter", 32) if "counter" in names else 0
        if case and case.counter_end:
            kept = self.terms.apply(op.AND, self.counter, op.ONES << 8 * len(case.counter_end) & op.ONES)
            self.counter = self.terms.add(kept, int.from_bytes(case.counter_end))
        self.memory.blocks = self.blocks
        self.state = self._symbols("state", 4, DATA | STATE)
        self._nonce, self._spare = self._symbols("nonce", 3), self._symbols("spare", 4)
        self._kept = [self.executor.anything(("caller", slot), slot, DATA) for slot in STATE_SLOTS]
        self.case = case
        self._expanded: list[Word] = []

    def check_limits(self) -> None:
        if time.monotonic() > self._next_look:  # reading the processor's time is slow, and it never runs faster
            if (left := self._deadline - time.process_time()) < 0:
                raise TimeLimitError("the time limit was reached")
            self._next_look = time.monotonic() + left
        if lib.bdd_overflowed() or lib.bits_memory() > _MOST_MEMORY or self.terms.count > _MOST_TERMS:
            raise LimitError("the proof outgrew its memory")

    def _find_room(self) -> int:
        size = STACK_SIZE + 16 * _ROOM
        starts = range(0x2000_0000, _OUT_ADDRESS, size)
        return next(
            a for a in starts if all(a + size < s.address or s.address + s.size < a for s in self._image.segments)
        )

    def _symbols(self, name: str, count: int, depends_on: int = DATA) -> list[Term]:
        return [self.terms.leaf((name, index), depends_on) for index in range(count)]

    def _flag(self, name: str, width: int = 1) -> Term:
        self.flags[name] = flag = self.control.flag(name, width)
        return flag

    def _buffer(self, name: str, size: int, words: list[Word], *, writable: bool, any_address: bool = False) -> Word:
        self._free += _ROOM
        marker = self._flag(f"{name} offset", 2) if any_address else None
        pointer = self.terms.add(self._free, marker or 0)
        if name == "spare":
            pointer = self.terms.apply(op.SELECT, self._flag("spare"), self._free, 0)
            marker = pointer if isinstance(pointer, Term) else None
        start = self._free << 32 if marker else self._free
        self.memory.buffers[name] = Buffer(name, start, size, writable, pointer, marker)
        (self._cells if writable else self.memory.fixed).update(zip(itertools.count(start, 4), words))
        return pointer

    def _stream(self, name: str) -> Word:
        memory, aligned = self.memory, bool(self.claim.own_arguments)
        if name == "in" and "out" in self.claim.mode.writes:
            self._argument("out")
        offset = self.control.flag(f"{name} offset", 2)
        marker: Word = offset
        self.flags[f"{name} offset"] = offset
        pointer = self.terms.add(_IN_ADDRESS if name == "in" else _OUT_ADDRESS, offset)
        if name == "in" and "out" in memory.buffers and not aligned:
            memory.in_place = self._flag("in place")
            pointer = marker = self.terms.apply(op.SELECT, memory.in_place, memory.buffers["out"].pointer, pointer)
        assert isinstance(marker, Term)
        memory.buffers[name] = Buffer(name, (1 + (name == "in")) << 80, None, name == "out", pointer, marker)
        return pointer

    def _counter_block(self, number: Word) -> list[Word]:
        return [*self._nonce, self.terms.apply(op.REVERSE_BYTES, number)]

    def _argument(self, name: str | int) -> Word:
        claim = self.claim
        if isinstance(name, int):
            return name
        if name in self.memory.buffers:
            return self.memory.buffers[name].pointer
        if name in ("in", "out"):
            return self._stream(name)
        if name == "block":  # in place
            pointer, start = self._stream("out"), self.memory.buffers["out"].start
            self._cells.update({start + offset: self.memory.input_word(offset) for offset in range(0, 16, 4)})
            return pointer
        if name in ("kernel", "fill"):
            return (self._image.address(claim.kernel or "") if name == "kernel" else FILL_ADDRESS) | self.isa.code_bit
        if name in ("blocks", "decrypting"):
            return self.blocks if name == "blocks" else self._flag(name)
        contents: dict[str, list[Word]] = {
            "state": [*self.state],
            "counter": self._counter_block(self.counter),
            "spare": [*self._spare] if claim.mode == modes.CTR else [],
        }
        is_iv = name == "state" and claim.mode == modes.CBC
        return self._buffer(name, 16, contents[name], writable=claim.writes(name), any_address=is_iv)

    def _enter(self, function: str, names: tuple[str | int, ...]) -> Path:
        isa, arguments = self.isa, [self._argument(name) for name in names]
        stacked = arguments[len(isa.arguments) :]
        sp = (self.memory.stack_top - 4 * len(stacked)) & -isa.stack_alignment
        self.memory.stack_top = sp + 4 * len(stacked)
        slots: list[Word] = [*self._kept, *[0] * (SLOTS - len(self._kept))]
        slots[isa.stack_pointer], slots[isa.link] = sp, RETURN_ADDRESS | isa.code_bit
        if global_pointer := self._image.symbols.get("__global_pointer$"):
            slots[isa.registers.index("gp")] = global_pointer.address
        for register, word in zip(isa.arguments, arguments, strict=False):
            slots[register] = word
        self._preserved = {register: slots[register] for register in isa.preserved}
        cells = self._cells | dict(zip(itertools.count(sp, 4), stacked))
        return Path(self._image.address(function), slots, cells, draws=self._draws)

    def next_path(self) -> Path | None:
        """One that was set aside, and that the domain allows."""
        self._paths += 1
        if self._paths > _MOST_PATHS:
            raise LimitError(f"there are more than {_MOST_PATHS} paths")
        waiting, excluded = self.decider.set_aside, negated(self.decider.domain)
        at = next((at for at, path in enumerate(waiting) if not implies(path.condition, excluded)), None)
        return None if at is None else waiting.pop(at)

    def paths_from(self, start: Path, domain: Condition) -> Iterator[Path]:
        """Each way to the return."""
        self.decider.domain, self.decider.set_aside = domain, [start]
        while path := self.next_path():
            self.executor.run(path, lambda _: False)
            yield path

    def _start_algebra(self) -> Values:
        is_hash, fresh_masks = self.claim.mode == modes.GHASH, self.claim.has_fresh_masks
        self.values = Values(
            self.control,
            all_masks=is_hash,
            fresh_masks=fresh_masks,
            spread=fresh_masks and self.claim.mode == modes.CTR,
            check_limits=self.check_limits,
        )
        self.values.keep(self._key_words)
        self.key = modes.Key(self.values.block(self._key_words))
        if not is_hash:
            _ = self.key.round_keys
        if self.claim.mode == modes.MASKED_ENCRYPT:  # an idle lane, which costs less once it is understood
            self.key.encrypt(Bits.number(0, 128))
        self.values.keep(self._expanded)
        return self.values

    def make_key(self) -> None:
        claim, memory = self.claim, self.memory
        words = self._key_words = list[Word](self._symbols("key", claim.key_bits // 32))
        is_aes, values = claim.mode != modes.GHASH, self._start_algebra()
        self._buffer("key", claim.key_size, [], writable=True)
        self._buffer("bytes", 4 * len(words), words, writable=False, any_address=is_aes and not claim.own_arguments)
        key, made = memory.buffers["key"], list[Path]()
        for path in self.paths_from(self._enter(claim.setup, claim.setup_arguments), ALWAYS):
            self._check_return(path, ALWAYS, 0 if claim.is_masked else None)
            path.cells = {at: word for at, word in path.cells.items() if 0 <= at - key.start < claim.key_size}
            path.cells = {at: word for at, word in path.cells.items() if at not in path.gaps}
            values.assume(path.condition)
            values.keep([word for word in path.cells.values() if isinstance(word, Term)])
            made.append(path)
            if path.cells.keys() != made[0].cells.keys() or not all(
                ours.equals(first)
                for ours, first in zip(
                    *(values.words([p.cells[at] for at in path.cells]) for p in (path, made[0])), strict=True
                )
            ):
                raise NotProvedError("the key depends on the alignment of its bytes", self._image.address(claim.setup))
        memory.buffers = {"key": Buffer("key", key.start, key.size, claim.writes("key"), key.pointer)}
        (self._cells if claim.writes("key") else memory.fixed).update(made[0].cells)
        self._draws, self._expanded = made[0].draws, [*made[0].cells.values()]

    def start(self) -> tuple[Path, Condition]:
        """The call of the kernel, and the arguments for which the claim is made."""
        claim, control, terms = self.claim, self.control, self.terms
        path = self._enter(claim.function, claim.arguments)
        spare = self.flags.get("spare", 0)
        turns = terms.add(self.blocks, spare)
        allowed = control.holds(turns if claim.mode == modes.CCM else self.blocks)
        if "counter" in claim.arguments:
            last = terms.add(turns, 0 if claim.mode == modes.CCM else op.ONES)
            allowed = both(allowed, negated(control.holds(terms.apply(op.CARRY, self.counter, last))))
        if self.case and self.case.spare is not None:
            allowed = both(allowed, control.equal(spare, int(self.case.spare)))
        for name in ("in offset", "out offset") if claim.own_arguments else ():
            allowed = both(allowed, control.equal(self.flags.get(name, 0), 0))
        return path, allowed

    def prove_case(self) -> None:
        start, allowed = self.start()
        if self.case and self.case.renewed:
            # The first call takes the same arguments, and nothing but its key is kept.
            first, key = next(self.paths_from(start.copy(), allowed)), self.memory.buffers["key"]
            start.cells |= {at: word for at, word in first.cells.items() if 0 <= at - key.start < self.claim.key_size}
            start.draws = first.draws
        self.check([outcome for path in self.paths_from(start, allowed) for outcome in self.outcomes(path, allowed)])

    def _check_return(self, path: Path, domain: Condition, status: int | None) -> None:
        condition = both(domain, path.condition)
        require_remembered(*(path.slots[register] for register in self._preserved))
        for register, word in self._preserved.items():
            if path.slots[register] != word:
                raise NotProvedError(f"does not restore {self.isa.registers[register]}", None, condition)
        if status is not None and self._status(path, condition) != status:
            raise NotProvedError(f"does not return {status}", None, condition)

    def _status(self, path: Path, condition: Condition) -> int | None:
        require_remembered(word := path.slots[self.isa.arguments[0]])
        return self.control.only_value(word, condition)

    def cases(self, condition: Condition, *names: str) -> Iterator[tuple[Condition, dict[str, bool]]]:
        """Splits `condition` by the values of those flags."""
        for choice in itertools.product((False, True), repeat=len(names)):
            part = condition
            for name, value in zip(names, choice, strict=True):
                part = both(part, self.control.equal(self.flags.get(name, 0), int(value)))
            if part:
                yield part, dict(zip(names, choice, strict=True))

    def expected(self, outcome: Outcome, example: Sample | None = None) -> Iterator[modes.Results]:
        """What the words should be: for all values, or in one example."""
        first = self.terms.subtract(self.blocks, 1) if outcome.is_last else self.memory.done
        offsets = itertools.count(LAST_BLOCK if outcome.is_last else 0, 4)

        def block(words: Sequence[Word]) -> Bits:
            if example:
                return Bits.joined(Bits.number(value, 32) for value in example.values(words))
            return self.values.block(list(words))

        def counter(more: int) -> Bits:
            return block(self._counter_block(self.terms.linear((self.counter, 1), (first, 1), (more, 1))))

        key = _key_of(block(self._key_words)) if example else self.key
        blocks = [block([self.memory.input_word(next(offsets)) for _ in range(4)]) for _ in range(outcome.blocks)]
        spare = block(self._spare) if outcome.spare else None
        given = modes.Inputs(key, blocks, block(self.state), counter, spare, outcome.decrypting)
        return self.claim.mode.results(given)

    def buffer_words(self, path: Path, name: str, blocks: int = 1, offset: int = 0) -> list[Word]:
        start, words = self.memory.buffers[name].start + offset, []
        for cell in range(start, start + 16 * blocks, 4):
            word = path.cells[cell] if cell in path.cells else self.memory.recall(cell)
            if word is None or cell in path.gaps:
                raise NotProvedError(
                    f"leaves part of `{name}` unwritten", None, both(self.decider.domain, path.condition)
                )
            words.append(word)
        return words

    def check(self, outcomes: list[Outcome]) -> None:
        """Tries each family under one condition, and narrows that for whatever is not shown right."""
        for family in _grouped(outcomes, lambda outcome: outcome.family):
            if lib.bits_memory() > _TIDY_MEMORY:  # nothing there is ever freed
                self._start_algebra()
            self.values.assume(_any_of(family))
            doubtful = [same for same in _grouped(family, lambda outcome: outcome.statement) if self._fault(same[0])]
            for same in doubtful:
                self.values.assume(_any_of(same))
                for outcome in same if self._fault(same[0]) else ():
                    self.values.assume(outcome.condition)
                    if self._fault(outcome):  # an earlier outcome's idle lanes may have left gates misunderstood
                        self._start_algebra().assume(outcome.condition)
                        if fault := self._fault(outcome):
                            raise fault

    def _fault(self, outcome: Outcome) -> NotProvedError | None:
        failure, condition, found = None, outcome.condition, outcome.words
        for results in self.expected(outcome):
            wrong = [
                (name, word, bits)
                for name, words in found.items()
                for word, bits, right in zip(
                    words, self.values.words(words), Bits.joined(results[name]).pieces(32), strict=True
                )
                if not bits.equals(right)
            ]
            self.check_limits()
            if not wrong:
                return None
            name, word, bits = wrong[0]
            address = lib.bits_blame(bits, 32) or (word.address if isinstance(word, Term) else 0)
            failure = failure or NotProvedError(f"`{name}` is not shown to be right", address & ~1 or None, condition)
        assert failure
        return failure

    def outcomes(self, path: Path, domain: Condition) -> Iterator[Outcome]:
        """Checks all but the values of a path that has returned, and gives those for each choice of the flags."""
        mode, terms = self.claim.mode, self.terms
        self._check_return(path, domain, None)
        whole = both(domain, path.condition)
        finished = self.control.equal(terms.add(self.memory.done, path.progress), self.memory.end(path))
        if not implies(whole, finished):
            raise NotProvedError("returns before the last block is done", None, both(whole, negated(finished)))
        for condition, flags in self.cases(whole, "spare", "decrypting"):
            if mode.has_status:
                status = self._status(path, condition)
                if status not in ((0, SPARE_DONE) if flags["spare"] else (0,)):
                    raise NotProvedError("returns a wrong status", None, condition)
                if flags["spare"] and status == 0:
                    flags["spare"] = False
                    require_remembered(*(words := self.buffer_words(path, "spare")))
                    if words != self._spare:
                        raise NotProvedError("changes `spare`, but returns 0", None, condition)
            names = [name for name in mode.writes if name != "spare" or flags["spare"]]
            found = {name: self.buffer_words(path, name, path.progress if name == "out" else 1) for name in names}
            require_remembered(*itertools.chain(*found.values()))
            if mode == modes.CTR and flags["spare"] and path.last_first:  # the spare block does not follow these
                raise NotProvedError("does the blocks in an order that the prover cannot follow", None, condition)
            yield Outcome(found, condition, path.progress, **flags)
        yield from self.last_block(path, whole)

    def last_block(self, path: Path, condition: Condition) -> Iterator[Outcome]:
        if path.last_first and self.memory.done == 0:
            if "state" in self.claim.arguments:
                raise NotProvedError("does the blocks of a chain out of order", None, condition)
            yield Outcome({"out": self.buffer_words(path, "out", 1, LAST_BLOCK)}, condition, 1, False, is_last=True)
