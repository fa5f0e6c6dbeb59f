"""Runs one path through linked code, and keeps track of every bit that depends on a secret."""

import struct
from collections import defaultdict
from collections.abc import Callable
from typing import Protocol

from allaes.check.isa import operations as op
from allaes.check.isa import translate
from allaes.check.isa.meaning import FIRST_TEMPORARY, HERE, REGISTERS, Action, Meaning, Step, UnsupportedError
from allaes.check.isa.operations import Operation
from allaes.errors import AllaesError
from allaes.sim.processor import PAGE
from allaes.target.facts import Core
from allaes.target.instruction import Instruction
from allaes.target.isa import ISAS

_LINE = 256  # bytes fetched from the machine at a time
_MOVE, _LOAD, _STORE, _JUMP, _TIMED, _TOUCH, _DRIVE = Action


class Secret:
    """A word whose `bits` depend on a secret. What `origin` means is up to the checker."""

    __slots__ = ("bits", "origin", "value")

    def __init__(self, value: int, bits: int, origin: int) -> None:
        self.value = value
        self.bits = bits
        self.origin = origin


Word = int | Secret


def value_of(word: Word) -> int:
    return word.value if isinstance(word, Secret) else word


class Probe(Protocol):
    """Watches the data path."""

    def register(self, old: Word, new: Word) -> None: ...
    def port(self, port: int, word: Word) -> None: ...
    def load(self, datum: Word, cell: Word) -> None: ...
    def store(self, datum: Word, old_cell: Word, new_cell: Word) -> None: ...


class Slots(dict[int, Word]):
    def __missing__(self, slot: int) -> int:
        self[slot] = value = ~slot if slot < 0 else 0
        return value


class Cells(dict[int, Word]):
    """Memory by aligned address. What has not been touched yet comes from `read`."""

    def __init__(self, read: Callable[[int, int], bytes]) -> None:
        self._read = read

    def __missing__(self, address: int) -> Word:
        start = address - address % _LINE
        for index, word in enumerate(struct.unpack(f"<{_LINE // 4}I", self._read(start, _LINE))):
            self.setdefault(start + 4 * index, word)
        return self[address]


class Interpreter:
    """Checkers override the methods at the end, which are called where a secret is made or matters."""

    def __init__(self, core: Core, read: Callable[[int, int], bytes]) -> None:
        self.core, self.architecture = core, ISAS[core.isa]
        self.cells = Cells(read)
        self.slots = Slots()
        self.devices: dict[int, Callable[[int], Word]] = {}  # reads a cell of a page; writes there are dropped
        self.hooks: defaultdict[int, list[Callable[[], None]]] = defaultdict(list)  # run before an instruction
        self.public_branches: set[int] = set()
        self.probe: Probe | None = None
        self.stores: dict[int, int] = {}  # for each cell written, the last instruction that did it
        self.unread_registers: set[int] = set()  # a checker's choice, less those that are read or overwritten
        self.secret_reads = 0  # from memory, and from those registers
        self.pc = 0
        self.executed = 0
        self._decoded: dict[int, Meaning] = {}

    def run(self, entry: int, stop: int, limit: int) -> None:
        """Ends with `pc` at `stop`, or after `limit` instructions."""
        slots, hooks, decoded = self.slots, self.hooks, self._decoded
        pc, self.executed = entry & ~1, 0
        while True:
            self.pc = slots[HERE] = pc
            if pc in hooks:
                for hook in tuple(hooks[pc]):
                    hook()
            if pc == stop or self.executed == limit:
                return
            meaning = decoded.get(pc) or self._translate(pc)
            self.executed += 1
            pc += meaning.size
            secret_condition = None
            if meaning.test:
                self._perform(meaning.test, None)
                condition = slots[meaning.condition]
                if isinstance(condition, Secret):
                    if self.pc in self.public_branches:
                        self.declassify(condition)
                    else:
                        self.secret_condition(condition, meaning)
                        secret_condition = condition if meaning.arithmetic else None
                if not (secret_condition or value_of(condition)):
                    continue
            target = self._perform(meaning.steps_with_ports if self.probe else meaning.steps, secret_condition)
            if target is not None:
                pc = target & ~1

    def instruction_at(self, address: int) -> Instruction:
        first = self.peek(address, 2)
        size = self.architecture.size(value_of(first))
        code = self.peek(address, 4) if size == 4 else first
        if isinstance(code, Secret):
            raise AllaesError(f"the code at {address:#010x} is itself secret, which the checkers cannot follow")
        return self.architecture.decode(code.to_bytes(size, "little"), self.core)

    def _translate(self, address: int, condition: int | None = None) -> Meaning:
        try:
            meaning = self._decoded[address] = translate(self.instruction_at(address), condition)
        except UnsupportedError:
            self.pc = address
            raise AllaesError("the checkers do not interpret this instruction") from None
        address += meaning.size
        for ahead in meaning.conditions_ahead:
            address += self._translate(address, ahead).size
        return meaning

    def _perform(self, steps: tuple[Step, ...], secret_condition: Secret | None) -> int | None:
        """Returns the destination, if the steps jump."""
        slots, probe, destination = self.slots, self.probe, None
        if self.unread_registers:
            self._note_reads(steps)
        for what, target, a, b, c in steps:
            x = slots[a]
            if type(what) is Operation:
                y, z = slots[b], slots[c]
                if type(x) is int and type(y) is int and type(z) is int:
                    x = what.compute(x, y, z)
                else:
                    x = self.apply(what, x, y, z)
            elif what is _LOAD:
                x = self._load(self.apply(op.ADD, x, slots[b]), ~c)
            elif what is not _MOVE:
                if what is _DRIVE:
                    assert probe
                    probe.port(target, x)
                elif what is _STORE:
                    self._store(self.apply(op.ADD, x, slots[b]), ~c, slots[target])
                elif what is _JUMP:
                    if isinstance(x, Secret):
                        self.secret_destination(x)
                    destination = value_of(x)
                elif what is _TOUCH:
                    if isinstance(self.apply(op.ADD, x, slots[b]), Secret):
                        self.secret_preload()
                elif isinstance(x, Secret) or isinstance(slots[b], Secret):
                    self.secret_duration(self._decoded[self.pc].instruction)
                continue
            if secret_condition and target < FIRST_TEMPORARY:
                x = self.apply(op.SELECT, secret_condition, x, slots[target])
            if probe and target < REGISTERS:
                probe.register(slots[target], x)
            slots[target] = x
        return destination

    def _note_reads(self, steps: tuple[Step, ...]) -> None:
        for what, target, *sources in steps:
            for slot in self.unread_registers.intersection([*sources, target] if what is _STORE else sources):
                if isinstance(word := self.slots[slot], Secret):
                    self.unread_registers.remove(slot)
                    self.secret_reads += 1
                    self.register_read(word)
            if what in (_MOVE, _LOAD) or type(what) is Operation:
                self.unread_registers.discard(target)

    def apply(self, operation: Operation, x: Word, y: Word = 0, z: Word = 0) -> Word:
        if type(x) is Secret and type(y) is Secret and operation is op.XOR:  # half of a bitsliced cipher
            return Secret(x.value ^ y.value, x.bits | y.bits, self.origin(operation, x, y, z))
        a, ta = (x, 0) if isinstance(x, int) else (x.value, x.bits)
        b, tb = (y, 0) if isinstance(y, int) else (y.value, y.bits)
        c, tc = (z, 0) if isinstance(z, int) else (z.value, z.bits)
        value = operation.compute(a, b, c)
        if (ta or tb or tc) and (bits := operation.taint(a, b, c, ta, tb, tc)):
            return Secret(value, bits, self.origin(operation, x, y, z))
        return value

    def peek(self, address: int, size: int) -> Word:
        """Reads up to four bytes at any address, unobserved."""
        if size == 4 and not address & 3:
            return self.cells[address]
        if (address & 3) + size <= 4 and type(whole := self.cells[address & ~3]) is int:
            return whole >> 8 * (address & 3) & _mask(size)
        datum: Word = 0
        for cell, shift in _pieces(address, size):
            datum = self.apply(op.OR, datum, self._shift(self.cells[cell], -shift))
        return self.apply(op.AND, datum, _mask(size))

    def poke(self, address: int, size: int, datum: Word) -> None:
        if size == 4 and not address & 3:
            self.cells[address] = datum
            return
        for cell, shift in _pieces(address, size):
            mask = value_of(self._shift(_mask(size), shift))
            kept = self.apply(op.AND_NOT, self.cells[cell], mask)
            self.cells[cell] = self.apply(op.OR, kept, self.apply(op.AND, self._shift(datum, shift), mask))

    def _shift(self, word: Word, left: int) -> Word:
        return self.apply(op.SHIFT_LEFT if left > 0 else op.SHIFT_RIGHT, word, abs(left)) if left else word

    def _load(self, address: Word, size: int) -> Word:
        if isinstance(address, Secret):
            datum = cell = self.secret_load(address, size)
        elif device := self.devices.get(address & -PAGE):
            cell = device(address & ~3)
            datum = cell if size == 4 else self.apply(op.AND, self._shift(cell, -8 * (address & 3)), _mask(size))
        else:
            self.accessed(address, size, writes=False)
            datum = self.peek(address, size)
            cell = self.cells[address & ~3]
        self.secret_reads += type(datum) is Secret
        if self.probe:
            self.probe.load(datum, cell)
        return datum

    def _store(self, address: Word, size: int, datum: Word) -> None:
        if isinstance(address, Secret):
            self.secret_store(address)
            address = address.value
        if address & -PAGE in self.devices:
            return
        self.accessed(address, size, writes=True)
        before = [(cell, self.cells[cell]) for cell, _ in _pieces(address, size)]
        self.poke(address, size, datum)
        for cell, old in before:
            self.stores[cell] = self.pc
            if self.probe:
                self.probe.store(datum if size == 4 else self.apply(op.AND, datum, _mask(size)), old, self.cells[cell])

    def accessed(self, address: int, size: int, *, writes: bool) -> None:
        """Memory is about to be read or written."""

    def register_read(self, word: Secret) -> None:
        """One of `unread_registers` is read."""

    def origin(self, operation: Operation, x: Word, y: Word, z: Word) -> int:
        """The origin of a secret result."""
        return self.pc

    def declassify(self, word: Word) -> int:
        """The program says that `word` may be known."""
        return value_of(word)

    def secret_load(self, address: Secret, size: int) -> Word:
        """What is loaded from a secret address."""
        return Secret(value_of(self.peek(address.value, size)), _mask(size), self.pc)

    def secret_store(self, address: Secret) -> None:
        """A store has a secret address."""

    def secret_preload(self) -> None:
        """A preload has a secret address."""

    def secret_condition(self, condition: Secret, meaning: Meaning) -> None:
        """A secret decides whether an instruction is carried out."""

    def secret_destination(self, destination: Secret) -> None:
        """A jump goes to a secret address."""

    def secret_duration(self, instruction: Instruction) -> None:
        """An operand on which some core's time depends is secret."""


def _mask(size: int) -> int:
    return (1 << 8 * size) - 1


def _pieces(address: int, size: int) -> list[tuple[int, int]]:
    """The one or two cells that hold a datum, each with the left shift that takes the datum there."""
    offset = address & 3
    first = address - offset, 8 * offset
    return [first] if offset + size <= 4 else [first, (address - offset + 4, 8 * offset - 32)]
