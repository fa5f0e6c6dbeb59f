"""Follows one run of a scenario, and records its data flow and the points at which it leaks."""

import enum
import functools
import random
from array import array
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from allaes import native
from allaes.check.calls import Content, Scenario, Source
from allaes.check.interpreter import Secret, Word, value_of
from allaes.check.isa import operations as op
from allaes.check.isa.meaning import Meaning
from allaes.check.leakage.models import DataPath
from allaes.check.session import Session, by_name_alone
from allaes.errors import AllaesError

_TABLE_REACH = 4096  # bytes on each side of the entry that the recorded run read
_MAX_INPUT_WORDS = 250_000


@functools.cache
def library() -> tuple[Any, Any]:
    return native.bind(Path(__file__).with_name("replay.h"))


class Masks(enum.Enum):
    FRESH = "fresh"
    FROZEN = "frozen"  # the same words in every trace
    ZERO = "zero"


@dataclass(frozen=True)
class Window:
    """Symbols that bound the test, beside those whose names end in `_split`, `_recombine` and `_resume`."""

    start: tuple[str, ...] = ()
    stop: tuple[str, ...] = ()
    resume: tuple[str, ...] = ()


class Recorder(Session):
    """The origin of a secret is the step that computes it. Only the last call of the scenario is probed.

    A statistic is the weight of the XOR of two words, and points share it where that XOR is the same. To see when,
    each word has a fingerprint: its value if it is constant, the XOR of its operands' if it is an XOR, or else random.
    """

    instruction_limit = 1_500_000  # a recording takes memory in proportion

    def __init__(
        self, scenario: Scenario, models: tuple[str, ...], window: Window, masks: Masks, seed: int, zeros: bool
    ) -> None:
        super().__init__(scenario, seed)
        ffi, self._c = library()
        self._codes = {operation: getattr(self._c, name) for name, operation in op.BY_NAME.items()}
        self._padding = (0,) * (ffi.sizeof("step") // 4 - 5)  # for what C fills in
        self.steps = array("I")  # the words of each `step`
        self.inputs: list[tuple[Source, int]] = []  # each with the value that the scenario gives
        self.tables = bytearray()
        self.guards: list[tuple[int, str]] = []  # the address of an instruction, and what differs if a trace strays
        self.points = array("i")  # time, place, statistic, and the statistic that may excuse the point, or -1
        self.addresses_by_time: dict[int, int] = {}
        self.statistics: dict[int, int] = {}  # by fingerprint
        self.needed_steps = 0
        self.instructions_tested = 0
        self.bounds: dict[str, str] = {}  # each symbol that moved the window: "began", "stopped" or "resumed"
        self._masks, self._zeros, self._window = masks, zeros, window
        self._fingerprints: list[int] = []
        self._constants = {0: self._step(self._c.CONSTANT)}
        self._fresh_bits = random.Random(0).getrandbits
        self._table_offsets: dict[bytes, int] = {}
        self._outputs: set[int] = set()  # words that were computed while the shares were joined
        self._joined = False
        self._opened_at = 0
        self._zero_points = self.marked("_masks_ready") if masks is Masks.ZERO else {}
        for address in self._zero_points:
            self.hooks[address].append(self._zero_masks)

        self.fill_variables()
        for call in scenario.calls[:-1]:
            self.call(call)
        self._watch(models, window)

    def _watch(self, models: tuple[str, ...], window: Window) -> None:
        path = DataPath(models, self._weigh)
        started = False

        def start(name: str) -> None:
            nonlocal started
            if not started:  # what came before still sits in the latches, but is not judged
                started, self._joined, self.probe = True, False, path
                del self.points[:]
                self.instructions_tested, self._opened_at, self.bounds = 0, self.executed, {name: "began"}

        def stop(name: str) -> None:
            if not self._joined:
                self.instructions_tested += self.executed - self._opened_at
                self.bounds[name] = "stopped"
            self._joined = True

        def resume(name: str) -> None:
            if self._joined:
                self.bounds[name] = "resumed"
                self._joined, self._opened_at = False, self.executed

        bounds = (window.start, "_split", start), (window.stop, "_recombine", stop), (window.resume, "_resume", resume)
        for names, ending, hook in bounds:
            # A function may well be called `str_split` or `task_resume` for reasons of its own.
            for address, name in self.marked(ending, names, functions=hook is stop).items():
                self.hooks[address].append(functools.partial(hook, name))
        self.probe = path
        self.value = self.call(self.scenario.calls[-1]).value
        if not self._joined:
            self.instructions_tested += self.executed - self._opened_at
        if window.start and not started:
            raise AllaesError(f"the call never reaches `{'` or `'.join(window.start)}`")

    def _weighs_a_secret(self) -> bool:
        """Whether any point depends on more than masks."""
        judged, width = set(self.points[2::4]), 5 + len(self._padding)
        secret: list[bool] = []
        for at in range(0, len(self.steps), width):
            operation, literal, *operands = self.steps[at : at + 5]
            if operation == self._c.INPUT:
                secret.append(self.inputs[literal][0] is not Source.RANDOM)
            else:
                secret.append(at > 0 and any(secret[operand] for operand in operands))
            if operation == self._c.WEIGH and secret[-1] and literal in judged:
                return True
        return False

    def warnings(self) -> list[str]:
        warnings = [*self.scenario.doubts, *super().warnings(), *self.unread_secrets()]
        if self.machine.core.name == "cortex-m7":
            warnings.append("the Cortex-M7 issues two instructions at once, and these models have one data path")
        if not self._weighs_a_secret():
            warnings.append("the part that was judged handles masks alone, and no secret")
        for symbol in by_name_alone(self.bounds, (*self._window.start, *self._window.stop)):
            advice = {"began": f"--start {symbol}", "stopped": f"--stop {symbol}; --resume {symbol} judges on"}
            if (verb := self.bounds[symbol]) in advice:
                warnings.append(
                    f"judging {verb} at `{symbol}` because of its name: rename it, or confirm with {advice[verb]}"
                )
        return warnings

    def _step(self, operation: int, literal: int = 0, a: int = 0, b: int = 0, c: int = 0) -> int:
        fingerprints = self._fingerprints
        self.steps.extend((operation, literal, a, b, c, *self._padding))
        if operation == self._c.XOR:
            fingerprints.append(fingerprints[a] ^ fingerprints[b])
        else:
            fingerprints.append(literal if operation == self._c.CONSTANT else self._fresh_bits(120))
        return len(fingerprints) - 1

    def _node(self, word: Word) -> int:
        if isinstance(word, Secret):
            return word.origin
        if word not in self._constants:
            self._constants[word] = self._step(self._c.CONSTANT, word)
        return self._constants[word]

    def _statistic(self, a: int, b: int) -> int:
        pair = self._fingerprints[a] ^ self._fingerprints[b]
        index = self.statistics.get(pair)
        if index is None:
            index = self.statistics[pair] = len(self.statistics)
            self.needed_steps = self._step(self._c.WEIGH, index, a, b) + 1
        return index

    def _weigh(self, place: int, old: Word, new: Word) -> None:
        if self._joined:
            return
        before = self._node(old)
        excuse = self._statistic(before, 0) if before in self._outputs else -1
        self.points.extend((self.executed, place, self._statistic(before, self._node(new)), excuse))
        self.addresses_by_time[self.executed] = self.pc

    def _guard(self, word: Word, expected: int, what: str) -> None:
        self._step(self._c.GUARD, len(self.guards), self._node(word), self._node(expected))
        self.guards.append((self.pc, what))

    def _zero_masks(self) -> None:
        """Takes effect in the replay alone, so that the recorded run stays comparable with the simulator's."""
        start, count = (value_of(self.slots[slot]) for slot in self.architecture.arguments[:2])
        for cell in range(start, start + 4 * count, 4):
            self.cells[cell] = Secret(value_of(self.cells[cell]), op.ONES, self._node(0))

    def draw(self, content: Content) -> bytes:
        zero_masks = content.source is Source.RANDOM and self._masks is Masks.ZERO and not self._zero_points
        if zero_masks or (content.source is Source.PUBLIC and self._zeros):
            return content.data
        return super().draw(content)

    def admit(self, value: int, source: Source, given: int = 0) -> Word:
        if source is Source.RANDOM and self._masks is not Masks.FRESH:
            return value
        if len(self.inputs) == _MAX_INPUT_WORDS:
            raise AllaesError(f"a trace needs more than {_MAX_INPUT_WORDS:,} secret and random words, the limit")
        self.inputs.append((source, given))
        return Secret(value, op.ONES, self._step(self._c.INPUT, len(self.inputs) - 1))

    def origin(self, operation: op.Operation, x: Word, y: Word, z: Word) -> int:
        node = self._step(self._codes[operation], 0, self._node(x), self._node(y), self._node(z))
        if self._joined:
            self._outputs.add(node)
        return node

    def declassify(self, word: Word) -> int:
        if isinstance(word, Secret):
            self._guard(word, word.value, "a value that is marked public")
        return value_of(word)

    def secret_condition(self, condition: Secret, meaning: Meaning) -> None:
        if not meaning.arithmetic:
            self._guard(condition, condition.value, "the path")

    def secret_destination(self, destination: Secret) -> None:
        self._guard(destination, destination.value, "the path")

    def secret_store(self, address: Secret) -> None:
        self._guard(address, address.value, "the address of a store")

    def secret_load(self, address: Secret, size: int) -> Word:
        """A lookup may range over the public words around the one that this run reads."""
        low = high = address.value & ~3
        least = max(address.value & ~address.bits, low - _TABLE_REACH)
        greatest = min((address.value | address.bits) + size, low + _TABLE_REACH)
        while high < greatest and isinstance(self.cells[high], int):
            high += 4
        while low > least and isinstance(self.cells[low - 4], int):
            low -= 4
        what = "the address of a load, beyond a table of public words,"
        if address.value + size > high:
            self._guard(address, address.value, what)
            return self.peek(address.value, size)
        table = b"".join(value_of(self.cells[cell]).to_bytes(4, "little") for cell in range(low, high, 4))
        if table not in self._table_offsets:
            self._table_offsets[table] = len(self.tables)
            self.tables += table + bytes(3)
        offset = self.apply(op.SUBTRACT, address, low)
        self._guard(self.apply(op.BELOW, offset, high - low - size + 1), 1, what)
        place = self._node(self.apply(op.ADD, offset, self._table_offsets[table]))
        word = Secret(
            value_of(self.peek(address.value, 4)), op.ONES, self._step(self._c.LOOKUP, len(self.tables) - 4, place)
        )
        return word if size == 4 else self.apply(op.AND, word, (1 << 8 * size) - 1)
