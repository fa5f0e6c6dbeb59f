"""Runs a scenario in a checker's interpreter, and holds every result to that of the simulator."""

import random
import re
from collections import deque
from dataclasses import dataclass
from typing import Any

from click import UsageError
from unicorn import unicorn_const

from allaes.check.calls import RANDOM_FILL, Argument, Buffer, Call, Content, Reference, Scenario, Source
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
        self.secrets_admitted = False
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
            self._place(variable)

    def arguments(self, call: Call) -> list[int]:
        """Places the call's buffers, and returns the words to pass."""
        self.passed = [self._pass(argument) for argument in call.arguments]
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

    def marked(self, ending: str, *, functions: bool = True) -> set[int]:
        """The addresses of the symbols whose names end in that pattern, or in it and a number."""
        pattern = re.compile(rf"{ending}[._]?\d*$")
        return {s.address for s in self.image.all_symbols if pattern.search(s.name) and (functions or not s.size)}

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
        for address in {*map(self.image.address, self.scenario.public), *self.marked("_declassify.*")}:
            self.hooks[address].append(self._enter_public_function if address in functions else self._reach_label)

    def _reach_label(self) -> None:
        meaning = self._decoded.get(self.pc) or self._translate(self.pc)
        if not (meaning.test and meaning.jumps):
            raise AllaesError("a public symbol must be a function with a size, or a label on a conditional branch")
        self.public_branches.add(self.pc)

    def _enter_public_function(self) -> None:
        result = self.architecture.arguments[0]
        hooks = self.hooks[value_of(self.slots[self.architecture.link]) & ~1]

        def returned() -> None:
            hooks.remove(returned)
            self.slots[result] = self.declassify(self.slots[result])

        hooks.append(returned)

    def _pass(self, argument: Argument) -> Word:
        match argument:
            case Source():
                return self._words(Content(argument, bytes(4)))[0][0]
            case Buffer():
                return self._place(argument)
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
            masks = self._words(Content(Source.RANDOM, bytes(len(content.data))))
            secrets = self._words(Content(Source.SECRET, content.data, content.exact))
            pairs = zip(masks, secrets, strict=True)
            return masks + [(self.apply(op.XOR, mask, secret), size) for (mask, size), (secret, _) in pairs]
        data, words = self.draw(content), []
        for at in range(0, len(data), 4):
            value, given = (int.from_bytes(choice[at : at + 4], "little") for choice in (data, content.data))
            known = content.source in (Source.GIVEN, Source.PUBLIC)
            words.append((value if known else self.admit(value, content.source, given), min(4, len(data) - at)))
        return words

    def _place(self, buffer: Buffer) -> int:
        words: list[tuple[Word, int]] = []
        for part in buffer.parts:
            words += self._words(part) if isinstance(part, Content) else [(self._pass(part), 4)]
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
        for index, word in enumerate(self.passed[len(self.argument_registers) :]):
            self.poke(value_of(slots[architecture.stack_pointer]) + 4 * index, 4, word)
        self.stores.clear()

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
