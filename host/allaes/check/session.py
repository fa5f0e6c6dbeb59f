"""Runs a scenario in a checker's interpreter, and holds every result to that of the simulator."""

import functools
import random
import re
from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from click import UsageError
from unicorn import unicorn_const

from allaes.check.calls import RANDOM_FILL, Buffer, Call, Content, Pair, Reference, Scenario, Source
from allaes.check.interpreter import Interpreter, Secret, Word, value_of
from allaes.check.isa import RANDOM_FILLS
from allaes.check.isa import operations as op
from allaes.check.isa.meaning import FLAGS, NZ, REGISTERS
from allaes.errors import AllaesError
from allaes.sim.machine import Machine, Result
from allaes.sim.processor import EXIT_ADDRESS, PAGE

# Just below the simulator's exit address, where no chip has memory.
_FILL_ADDRESS = EXIT_ADDRESS - PAGE
_GENERATOR_ADDRESS = EXIT_ADDRESS - 2 * PAGE


@dataclass(frozen=True)
class Location:
    address: int
    instruction: str
    function: str | None
    line: str | None  # file:line

    def __str__(self) -> str:
        function, line = f" in {self.function}" if self.function else "", f"{self.line}: " if self.line else ""
        return f"{line}`{self.instruction}` at {self.address:#010x}{function}"


def by_name_alone(symbols: Iterable[str], named: Iterable[str]) -> list[str]:
    """Those that changed a verdict though the user did not name them. The library's own marks are meant to."""
    return [symbol for symbol in symbols if symbol not in named and not symbol.startswith("allaes")]


@dataclass
class _Input:
    """A secret of the scenario."""

    title: str
    size: int = 0
    read: int = 0  # bytes of it


class Session(Interpreter):
    """`seed` chooses the inputs, and with them the one path that is followed."""

    instruction_limit = 5_000_000  # for each call

    def __init__(self, scenario: Scenario, seed: int = 0, machine: Machine | None = None) -> None:
        self.scenario, self.image = scenario, scenario.image
        self.machine = machine or Machine(self.image, scenario.target, instruction_limit=self.instruction_limit)
        super().__init__(self.machine.core, self._initial_memory)
        self.random = random.Random(seed)
        self.addresses = {RANDOM_FILL: _FILL_ADDRESS | self.architecture.code_bit}
        self.argument_registers = self.image.architecture.arguments
        self.passed: list[Word] = []  # to the latest call
        self._by_value: dict[int, str] = {}  # the titles of the secrets among those
        self.secrets_admitted = False
        self.declassified: Counter[str] = Counter()  # in the latest call, by symbol
        self._inputs: dict[str, _Input] = {}
        self._unread: dict[int | Secret, _Input] = {}  # by the address of a byte, or by a word in a register
        self._generated: deque[int] = deque()
        self._attach_devices()
        self._mark_public()

    def draw(self, content: Content) -> bytes:
        """The bytes that this run uses."""
        given = content.source is Source.GIVEN or content.exact
        return content.data if given else self.random.randbytes(len(content.data))

    def admit(self, value: int, source: Source, given: int = 0) -> Word:
        """A secret or random word enters. `given` is what the scenario has in its place."""
        self.secrets_admitted = True
        return Secret(value, op.ONES, 0)

    @property
    def heap_end(self) -> int:
        """The stack may grow down to here."""
        return self.machine.alloc(0)

    def fill_variables(self) -> None:
        for variable in self.scenario.variables:
            self._place(variable, f"`{str(variable.name).removeprefix('@')}`")

    def arguments(self, call: Call) -> list[int]:
        """Places the call's buffers, and returns the words to pass."""
        self.passed, self._by_value = [], {}
        aligns_from = self.image.architecture.aligns_pairs_from
        for number, argument in enumerate(call.arguments, 1):
            title = f"argument {number} of {call.function}"
            if isinstance(argument, Pair) and aligns_from is not None and len(self.passed) >= aligns_from:
                self.passed += [0] * (len(self.passed) % 2)
            for word in (argument.low, argument.high) if isinstance(argument, Pair) else (argument,):
                if word is Source.SECRET:
                    self._by_value[len(self.passed)] = title
                self.passed.append(self._pass(word, title))
        return [value_of(word) for word in self.passed]

    def call(self, call: Call) -> Result:
        entry = self.machine.prepare_call(call.function, *self.arguments(call))
        self._enter()
        # The simulator goes first: it is the one to report faults and endless loops.
        result = self.machine.run(entry)
        try:
            self.run(entry, EXIT_ADDRESS, 5 * result.instructions)  # an `it` may skip four
        except AllaesError as error:
            raise AllaesError(f"{self.locate(self.pc)}: {error}") from None
        self._compare()
        return result

    def marked(self, ending: str, named: tuple[str, ...] = (), *, functions: bool = True) -> dict[int, str]:
        """By address: those `named`, and the symbols whose names end in that pattern, or in it and a number."""
        pattern = re.compile(rf"{ending}[._]?\d*$")
        found = {
            s.address: s.name for s in self.image.all_symbols if pattern.search(s.name) and (functions or not s.size)
        }
        return found | {self.image.address(name): name for name in named}

    def unread_secrets(self) -> list[str]:
        """A warning for each secret that the calls so far have not read in full."""
        return [
            f"{it.size - it.read} of the {it.size} secret bytes in {it.title} were never read"
            if it.read
            else f"the secret in {it.title} was never read"
            for it in self._inputs.values()
            if it.read < it.size
        ]

    def warnings(self) -> list[str]:
        """What may make the verdict on the latest call say less than it seems to."""
        return [
            f"`{symbol}` made a secret public because of its name: rename it, or confirm with --public {symbol}"
            for symbol in by_name_alone(self.declassified, self.scenario.public)
        ]

    def accessed(self, address: int, size: int, *, writes: bool) -> None:
        if self._unread:
            for byte in range(address, address + size):
                if secret := self._unread.pop(byte, None):
                    secret.read += not writes

    def secret_load(self, address: Secret, size: int) -> Word:
        Session.accessed(self, address.value, size, writes=False)
        return super().secret_load(address, size)

    def register_read(self, word: Secret) -> None:
        if secret := self._unread.pop(word, None):
            secret.read += 4

    def _expect_read(self, title: str, places: Iterable[int | Secret], size: int) -> None:
        secret = self._inputs.setdefault(title, _Input(title))
        secret.size += size
        self._unread.update(dict.fromkeys(places, secret))

    def in_callback(self, address: int) -> bool:
        return _FILL_ADDRESS <= address < EXIT_ADDRESS

    def locate(self, address: int) -> Location:
        text = self.machine.instruction_at(address).text_at(address)
        symbol = f"the built-in {RANDOM_FILL} callback" if self.in_callback(address) else self.image.symbol_at(address)
        return Location(address, text, symbol, self.image.source_line(address))

    def _initial_memory(self, start: int, size: int) -> bytes:
        """Memory before the first call; the simulator's own has moved on by the time that it is wanted."""
        if not self.machine.region_at(start):
            return self.machine.read(start, size) if start == _FILL_ADDRESS else bytes(size)
        data = bytearray(size)
        for segment in self.image.segments:
            for address in (segment.load_address, segment.address):
                low, high = max(start, address), min(start + size, address + len(segment.data))
                if low < high:
                    data[low - start : high - start] = segment.data[low - address : high - address]
        return bytes(data)

    def _attach_devices(self) -> None:
        """The other registers of a device's page read as zero."""
        uc, devices = self.machine.uc, {_GENERATOR_ADDRESS: None, **self.scenario.devices}
        uc.mem_map(_FILL_ADDRESS, PAGE, unicorn_const.UC_PROT_READ | unicorn_const.UC_PROT_EXEC)
        uc.mem_write(_FILL_ADDRESS, RANDOM_FILLS[self.image.isa] + _GENERATOR_ADDRESS.to_bytes(4, "little"))

        def simulator_reads(_: Any, offset: int, size: int, page: int) -> int:
            value = devices.get(page + offset & ~3, 0)
            if value is None:
                value = int.from_bytes(self.draw(Content(Source.RANDOM, bytes(4))), "little")
                self._generated.append(value)
            return value >> 8 * (offset & 3) & (1 << 8 * size) - 1

        def interpreter_reads(cell: int) -> Word:
            value = devices.get(cell, 0)
            return self.admit(self._generated.popleft(), Source.RANDOM) if value is None else value

        for page in {address - address % PAGE for address in devices}:
            if self.machine.region_at(page) or page in (_FILL_ADDRESS, EXIT_ADDRESS):
                raise AllaesError(f"a device register cannot be near {page:#010x}, which is memory")
            uc.mmio_map(page, PAGE, simulator_reads, page, lambda *_: None, None)
            self.devices[page] = interpreter_reads

    def _mark_public(self) -> None:
        functions = {symbol.address for symbol in self.image.all_symbols if symbol.size or symbol.is_thumb}
        for address, name in self.marked("_declassify.*", self.scenario.public).items():
            hook = self._enter_public_function if address in functions else self._reach_label
            self.hooks[address].append(functools.partial(hook, name))

    def _reach_label(self, name: str) -> None:
        meaning = self._decoded.get(self.pc) or self._translate(self.pc)
        if not (meaning.test and meaning.jumps):
            raise AllaesError("a public symbol must be a function with a size, or a label on a conditional branch")
        self.public_branches.add(self.pc)
        self.declassified[name] += 1

    def _enter_public_function(self, name: str) -> None:
        result = self.architecture.arguments[0]
        hooks = self.hooks[value_of(self.slots[self.architecture.link]) & ~1]

        def returned() -> None:
            hooks.remove(returned)
            self.declassified[name] += 1
            self.slots[result] = self.declassify(self.slots[result])

        hooks.append(returned)

    def _pass(self, argument: int | Source | Reference | Buffer, title: str) -> Word:
        match argument:
            case Source():
                return self._words(Content(argument, bytes(4)))[0][0]
            case Buffer():
                return self._place(argument, title)
            case Reference(name, offset):
                return self._address(name) + offset
        return argument & op.ONES

    def _address(self, name: str) -> int:
        if name.startswith("@"):
            symbol = self.image.symbol(name[1:])
            return symbol.address | symbol.is_thumb
        if name not in self.addresses:
            raise UsageError(f"no earlier argument names a buffer `{name}`; a symbol of the ELF is written @{name}")
        return self.addresses[name]

    def _words(self, content: Content) -> list[tuple[Word, int]]:
        """The content in pieces of up to four bytes, each with its size."""
        if content.source is Source.SHARES:
            masks = [self._words(Content(Source.RANDOM, bytes(len(content.data)))) for _ in range(content.shares - 1)]
            last = self._words(Content(Source.SECRET, content.data, content.exact))
            for share in masks:
                pairs = zip(share, last, strict=True)
                last = [(self.apply(op.XOR, mask, word), size) for (mask, size), (word, _) in pairs]
            return [word for share in (*masks, last) for word in share]
        data, words = self.draw(content), []
        for at in range(0, len(data), 4):
            value, given = (int.from_bytes(choice[at : at + 4], "little") for choice in (data, content.data))
            known = content.source in (Source.GIVEN, Source.PUBLIC)
            words.append((value if known else self.admit(value, content.source, given), min(4, len(data) - at)))
        return words

    def _place(self, buffer: Buffer, title: str) -> int:
        words: list[tuple[Word, int]] = []
        secrets = []  # the offset and size of each
        for part in buffer.parts:
            words += self._words(part) if isinstance(part, Content) else [(self._pass(part, title), 4)]
            if isinstance(part, Content) and part.source in (Source.SECRET, Source.SHARES):
                secrets.append((sum(size for _, size in words) - len(part.data), len(part.data)))
        data = b"".join(value_of(word).to_bytes(4, "little")[:size] for word, size in words)
        if buffer.name and buffer.name.startswith("@"):
            start = self._address(buffer.name)
            room = self.image.symbol(buffer.name[1:]).size
            if 0 < room < len(data) or not self.machine.region_at(start + len(data) - 1):
                raise AllaesError(f"`{buffer.name[1:]}` holds {room} bytes, not {len(data)}")
            self.machine.write(start, data)
        else:
            start = self.machine.alloc(data, buffer.misalignment)
        if buffer.name:
            self.addresses[buffer.name] = start
        for offset, size in secrets:
            self._expect_read(title, range(start + offset, start + offset + size), size)
        address = start
        for word, size in words:
            self.poke(address, size, word)
            address += size
        return start

    def _enter(self) -> None:
        """Copies the call that the simulator has prepared. What the last call left in registers becomes public."""
        architecture, slots = self.architecture, self.slots
        slots.update({slot: value_of(slots[slot]) for slot in range(REGISTERS)})
        slots.update({**dict.fromkeys(FLAGS, 0), NZ: 1})  # all clear
        for slot in range(architecture.integer_registers):
            slots[slot] = self.machine.register(architecture.registers[slot])
        slots.update(zip(self.argument_registers, self.passed, strict=False))
        self.unread_registers.clear()
        for index, word in enumerate(self.passed):
            cell = value_of(slots[architecture.stack_pointer]) + 4 * (index - len(self.argument_registers))
            if index >= len(self.argument_registers):
                self.poke(cell, 4, word)
                if index in self._by_value:
                    self._expect_read(self._by_value[index], range(cell, cell + 4), 4)
            elif isinstance(word, Secret):
                self.unread_registers.add(self.argument_registers[index])
                if index in self._by_value:
                    self._expect_read(self._by_value[index], [word], 4)
        self.stores.clear()
        self.declassified.clear()
        self.secret_reads = 0

    def _compare(self) -> None:
        names = self.architecture.registers[: self.architecture.integer_registers]
        wrong = [name for slot, name in enumerate(names) if value_of(self.slots[slot]) != self.machine.register(name)]
        wrong += ["the path"] * (self.pc != EXIT_ADDRESS)
        for cell in self.stores:
            if value_of(self.cells[cell]) != int.from_bytes(self.machine.read(cell, 4), "little"):
                wrong.append(f"{cell:#010x}")
        if wrong:
            raise AllaesError(
                f"the checker's interpreter and Unicorn disagree about {', '.join(wrong[:4])}, so there is no verdict. "
                "Unless the code modifies itself, this is a bug in allaes"
            )
