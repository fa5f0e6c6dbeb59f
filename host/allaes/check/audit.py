"""Holds a linked kernel to its contract."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from allaes.check.calls import Argument, Buffer, Call, Content, Scenario, Source
from allaes.check.constant_time import Kind, Tracker, Verdict
from allaes.check.contract import Contract, Parameter
from allaes.check.interpreter import Secret, value_of
from allaes.sim.image import Image

_GAP = Content(Source.GIVEN, bytes(8))  # after each buffer, so that an overrun does not land in the next
_PUBLIC_BYTE = b"\xfc"  # as a counter, carries out of its low byte after four blocks


@dataclass(frozen=True)
class Trial:
    count: int  # for each integer argument, as far as the contract allows
    misalignment: int = 0  # for each buffer that need not be aligned
    setup: tuple[Call, ...] = ()
    given: Mapping[str, Argument] = field(default_factory=dict)  # arguments that arbitrary bytes cannot stand for


@dataclass
class _Span:
    parameter: Parameter
    start: int
    size: int
    written: set[int] = field(default_factory=set)


class Audit(Tracker):
    """Tries the kernels of one image, one call at a time."""

    def __init__(self, image: Image, target: str) -> None:
        super().__init__(Scenario(image, target, ()))
        self._spans: list[_Span] | None = None  # while a kernel runs
        self._strays: dict[int, str] = {}  # by instruction

    def hold(self, contract: Contract, trial: Trial) -> tuple[list[str], int]:
        """What the kernel did against its contract, and how much stack it used."""
        self._contract, self._trial = contract, trial
        self._strays.clear()
        self.machine.free_all()
        for call in trial.setup:
            self.check(call)
        for slot in self.architecture.preserved:  # the simulator then sets sp and gp
            if slot < self.architecture.integer_registers:
                self.machine.set_register(self.architecture.registers[slot], 0x01010101 * (0x40 + slot))
        hooks = self.hooks[self.image.address(contract.name)]
        hooks.append(self._note_entry)
        verdict = self.check(Call(contract.name, tuple(map(self._argument, contract.parameters))))
        hooks.remove(self._note_entry)
        breaches = [*self._wrong_places(), *self._wrong_buffers(), *self._wrong_behaviour(verdict)]
        self._spans = None
        return breaches, verdict.stack

    def _integer(self, name: str) -> int:
        parameter = next(parameter for parameter in self._contract.parameters if parameter.name == name)
        value = max(self._trial.count, parameter.least)
        return value if parameter.greatest is None else min(value, parameter.greatest)

    def _size(self, parameter: Parameter) -> int:
        return parameter.size * (self._integer(parameter.count) if parameter.count else 1) + parameter.extra

    def _argument(self, parameter: Parameter) -> Argument:
        if parameter.name in self._trial.given:
            return self._trial.given[parameter.name]
        if not parameter.access:
            return Source.SECRET if parameter.secret else self._integer(parameter.name)
        size = self._size(parameter)
        secret = parameter.secret and parameter.access != "write"
        content = Content(Source.SECRET, bytes(size)) if secret else Content(Source.GIVEN, _PUBLIC_BYTE * size)
        return Buffer((content, _GAP), misalignment=4 if parameter.aligned else self._trial.misalignment)

    def _note_entry(self) -> None:
        if self._spans is None:
            self._entry = {slot: value_of(self.slots[slot]) for slot in self.architecture.preserved}
            self._spans = [
                _Span(parameter, value_of(word), self._size(parameter))
                for parameter, word in zip(self._contract.parameters, self.passed, strict=True)
                if parameter.access
            ]

    def accessed(self, address: int, size: int, *, writes: bool) -> None:
        if self._spans is None or self.in_callback(address):
            return
        if value_of(self.slots[self.architecture.stack_pointer]) <= address <= self.machine.stack_top - size:
            return
        verb, places = "writes" if writes else "reads", range(address, address + size)
        for span in self._spans:
            if span.start <= address <= span.start + span.size - size:
                if span.parameter.access == ("read" if writes else "write") and not span.written.issuperset(places):
                    self._strays[self.pc] = f"{verb} `{span.parameter.name}`, which is marked {span.parameter.access}"
                elif writes:
                    span.written.update(places)
                return
        if writes or not any(s.address <= address <= s.address + s.size - size for s in self.image.segments):
            self._strays[self.pc] = f"{verb} {address:#010x}, outside its buffers and its frame"

    def _wrong_places(self) -> Iterator[str]:
        registers = [self.architecture.registers[slot] for slot in self.argument_registers]
        for index, parameter in enumerate(self._contract.parameters):
            offset = 4 * (index - len(registers))
            place = registers[index] if offset < 0 else f"[sp+{offset}]" if offset else "[sp]"
            if parameter.place != place:
                yield f"`{parameter.name}` arrives in {place}, not {parameter.place}"
        for slot, value in self._entry.items():
            if value_of(self.slots[slot]) != value:
                yield f"does not preserve {self.architecture.registers[slot]}"

    def _wrong_buffers(self) -> Iterator[str]:
        for address, what in self._strays.items():
            yield f"{self.locate(address)}: {what}"
        for span in self._spans or ():
            if span.parameter.access == "write" and len(span.written) < span.size:
                yield f"writes only {len(span.written)} of the {span.size} bytes of `{span.parameter.name}`"
            if not span.parameter.secret and any(isinstance(self.peek(at, 1), Secret) for at in span.written):
                yield f"writes secrets to `{span.parameter.name}`, which is not listed as secret"

    def _wrong_behaviour(self, verdict: Verdict) -> Iterator[str]:
        contract = self._contract
        for finding in verdict.findings:
            if not (contract.timing == "table" and finding.kind is Kind.LOAD_ADDRESS):
                yield f"{finding.location}: {finding.kind.value}"
        if contract.timing == "table" and not verdict.findings:
            yield "looks nothing up by a secret, so its timing is constant"
        if verdict.stack > contract.stack:
            yield f"uses {verdict.stack} bytes of stack, not {contract.stack}"
        if contract.returns not in (None, verdict.value):
            yield f"returns {verdict.value}, not {contract.returns}"
        for residue in verdict.residue if contract.erases else ():
            yield f"{residue.location or 'a load'}: leaves a secret in {residue.place}"
