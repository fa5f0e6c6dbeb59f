"""Holds a linked kernel to its contract."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from allaes.check.calls import Argument, Buffer, Call, Content, Reference, Scenario, Source
from allaes.check.constant_time import Kind, Tracker, Verdict
from allaes.check.contract import Contract, Erasure, Parameter, Secrecy
from allaes.check.interpreter import Secret, value_of
from allaes.target.image import Image

_GAP = Content(Source.GIVEN, bytes(8))  # after each buffer, so that an overrun does not land in the next
_PUBLIC_BYTE = b"\xfc"  # as a counter, carries out of its low byte after four blocks
_ONES = 0xFFFFFFFF


@dataclass(frozen=True)
class Trial:
    count: int  # for each integer argument, as far as the contract allows
    misalignment: int = 0  # for each buffer that need not be aligned
    setup: tuple[Call, ...] = ()
    given: Mapping[str, Argument] = field(default_factory=dict)  # arguments that arbitrary bytes cannot stand for
    key_size: int = 0  # for a buffer whose size depends on the engine
    steps: tuple[str, ...] = ()  # the functions that a loop calls


@dataclass(frozen=True)
class _Case:
    """One of the ways of calling that a contract allows."""

    label: str = ""
    optional_given: bool = False
    overlap: tuple[str, str] | None = None
    secrecy: Secrecy | None = None
    generator_stuck: bool = False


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
        self._case = _Case()

    def hold(self, contract: Contract, trial: Trial) -> tuple[list[str], int]:
        """What the kernel did against its contract, and how much stack it used."""
        self._contract, self._trial = contract, trial
        breaches: dict[str, str] = {}  # each with the first case that showed it
        usual_outputs: dict[str, bytes] = {}
        deepest = 0
        for case in self._cases():
            found, outputs, stack = self._try(case)
            usual_outputs = usual_outputs or outputs
            if case.overlap:
                found += [f"gives another `{name}`" for name in outputs if outputs[name] != usual_outputs[name]]
            for breach in found:
                breaches.setdefault(breach, case.label)
            deepest = max(deepest, stack)
        return [breach + label for breach, label in breaches.items()], deepest

    def _cases(self) -> Iterator[_Case]:
        contract = self._contract
        yield _Case()
        if optional := [parameter.name for parameter in contract.parameters if parameter.optional]:
            yield _Case(f" when {' and '.join(optional)} is given", optional_given=True)
        for output, source in contract.overlaps:
            yield _Case(f" when {output} equals {source}", overlap=(output, source))
        for secrecy in contract.secrecies:
            yield _Case(f" when {secrecy.name} is secret", secrecy=secrecy)
        if contract.returns and contract.returns.if_generator_fails is not None:
            yield _Case(" when the generator is stuck", generator_stuck=True)

    def _try(self, case: _Case) -> tuple[list[str], dict[str, bytes], int]:
        """The breaches, the outputs and the depth of stack."""
        contract = self._contract
        self._case = _Case()
        self._strays.clear()
        self.machine.free_all()
        self.random.seed(0)
        for call in self._trial.setup:
            self.check(call)
        self._case = case
        for slot in self.architecture.preserved:  # the simulator then sets sp and gp
            if slot < self.architecture.integer_registers:
                self.machine.set_register(self.architecture.registers[slot], 0x01010101 * (0x40 + slot))
        hooks = [(self.hooks[self.image.address(contract.name)], self._note_entry)]
        hooks += [(self.hooks[self.image.address(step)], self._note_step) for step in self._trial.steps]
        for hooked, hook in hooks:
            hooked.append(hook)
        verdict = self.check(Call(contract.name, self._arguments()))
        for hooked, hook in hooks:
            hooked.remove(hook)
        stack = self._own_stack if contract.calls_steps else verdict.stack
        breaches = [*self._wrong_places(), *self._wrong_buffers(), *self._wrong_behaviour(verdict)]
        breaches += [f"uses {stack} bytes of stack, not {contract.stack}"] * (stack > contract.stack)
        written = [span for span in self._spans or () if span.parameter.access != "read"]
        self._spans = None
        return breaches, {span.parameter.name: self.machine.read(span.start, span.size) for span in written}, stack

    def draw(self, content: Content) -> bytes:
        stuck = self._case.generator_stuck and content.source is Source.RANDOM
        return content.data if stuck else super().draw(content)

    def _parameter(self, name: str) -> Parameter:
        return next(parameter for parameter in self._contract.parameters if parameter.name == name)

    def _integer(self, name: str) -> int:
        parameter, secrecy = self._parameter(name), self._case.secrecy
        value = max(self._trial.count, parameter.least)
        value = min(value, secrecy.limit) if secrecy and secrecy.count == name else value
        return value if parameter.greatest is None else min(value, parameter.greatest)

    def _size(self, parameter: Parameter) -> int:
        if parameter.size is None:
            return self._trial.key_size
        return parameter.size * (self._integer(parameter.count) if parameter.count else 1) + parameter.extra

    def _place_name(self, index: int) -> str:
        offset = 4 * (index - len(self.argument_registers))
        if offset < 0:
            return self.architecture.registers[self.argument_registers[index]]
        return f"[sp+{offset}]" if offset else "[sp]"

    def _indices(self) -> list[int]:
        """Of each parameter among the words passed. Only a function that C cannot call may skip a place."""
        parameters = self._contract.parameters
        if self._contract.keeps is None:
            return list(range(len(parameters)))
        places = [self._place_name(index) for index in range(32)]
        return [places.index(parameter.place) for parameter in parameters]

    def _arguments(self) -> tuple[Argument, ...]:
        borrowed = self._contract.borrows and len(self.argument_registers) + self._contract.borrows // 4
        arguments: list[Argument] = [0] * max(max(self._indices()) + 1, borrowed)
        placed: set[str] = set()
        for index, parameter in zip(self._indices(), self._contract.parameters, strict=True):
            if self._case.overlap and parameter.name in self._case.overlap:
                source = self._parameter(self._case.overlap[1])
                arguments[index] = Reference(source.name) if source.name in placed else self._buffer(source)
                placed.add(source.name)
            else:
                arguments[index] = self._argument(parameter)
        return tuple(arguments)

    def _argument(self, parameter: Parameter) -> Argument:
        if parameter.name in self._trial.given:
            return self._trial.given[parameter.name]
        if not parameter.access:
            return Source.SECRET if parameter.secret else self._integer(parameter.name)
        return 0 if parameter.optional and not self._case.optional_given else self._buffer(parameter)

    def _buffer(self, parameter: Parameter) -> Buffer:
        size = self._size(parameter)
        content = Content(Source.GIVEN, _PUBLIC_BYTE * size)
        if parameter.secret and parameter.access != "write":  # the same in every case, so that outputs compare
            content = Content(Source.SECRET, random.Random(parameter.name).randbytes(size), exact=True)
        return Buffer((content, _GAP), parameter.name, 4 if parameter.aligned else self._trial.misalignment)

    def _stack_pointer(self) -> int:
        return value_of(self.slots[self.architecture.stack_pointer])

    def _note_entry(self) -> None:
        if self._spans is not None:
            return
        contract, names = self._contract, self.architecture.registers
        kept = self.architecture.preserved if contract.keeps is None else map(names.index, {*contract.keeps, "sp"})
        self._entry = {slot: value_of(self.slots[slot]) for slot in kept}
        self._entry_sp, self._own_stack, self._in_step = self._stack_pointer(), 0, False
        self._frame_end = self._entry_sp + 4 * max(len(self.passed) - len(self.argument_registers), 0)
        self._spans = [
            _Span(parameter, value_of(self.passed[index]), self._size(parameter))
            for index, parameter in zip(self._indices(), contract.parameters, strict=True)
            if parameter.access and self.passed[index]
        ]
        for block in contract.blocks:
            for slot in block.registers if block.secret and block.access != "write" else ():
                self.slots[slot] = Secret(value_of(self.slots[slot]), _ONES, 0)
        if secrecy := self._case.secrecy:
            span = next(span for span in self._spans if span.parameter.name == secrecy.name)
            for address in range(span.start, span.start + span.size):
                public_bit = secrecy.even and address == span.start + span.size - 1
                self.poke(address, 1, Secret(value_of(self.peek(address, 1)), 0xFE if public_bit else 0xFF, 0))

    def _note_step(self) -> None:
        if self._spans is None or self._in_step:
            return
        self._own_stack, self._in_step = max(self._own_stack, self._entry_sp - self._stack_pointer()), True
        hooks = self.hooks[value_of(self.slots[self.architecture.link]) & ~1]

        def returned() -> None:
            hooks.remove(returned)
            self._in_step = False

        hooks.append(returned)

    def accessed(self, address: int, size: int, *, writes: bool) -> None:
        if self._spans is None or self.in_callback(address):
            return
        if not self._in_step:
            self._own_stack = max(self._own_stack, self._entry_sp - self._stack_pointer())
        if self._stack_pointer() <= address <= self._frame_end - size:
            return
        verb, places = "writes" if writes else "reads", range(address, address + size)
        spans = [span for span in self._spans if span.start <= address <= span.start + span.size - size]
        for span in spans:
            if span.parameter.access != ("read" if writes else "write") or span.written.issuperset(places):
                if writes:
                    span.written.update(places)
                return
        if spans:
            self._strays[self.pc] = f"{verb} `{spans[0].parameter.name}`, which is marked {spans[0].parameter.access}"
        elif writes or not any(s.address <= address <= s.address + s.size - size for s in self.image.segments):
            self._strays[self.pc] = f"{verb} outside its buffers and its frame"

    def _wrong_places(self) -> Iterator[str]:
        for index, parameter in zip(self._indices(), self._contract.parameters, strict=True):
            if parameter.place != self._place_name(index):
                yield f"`{parameter.name}` arrives in {self._place_name(index)}, not {parameter.place}"
        for slot, value in self._entry.items():
            if value_of(self.slots[slot]) != value:
                yield f"does not preserve {self.architecture.registers[slot]}"

    def _wrong_buffers(self) -> Iterator[str]:
        for address, what in self._strays.items():
            yield f"{self.locate(address)}: {what}"
        for span in self._spans or ():
            parameter = span.parameter
            whole = span.written if parameter.optional else parameter.access == "write"
            if whole and len(span.written) < span.size and not self._case.generator_stuck:
                yield f"writes only {len(span.written)} of the {span.size} bytes of `{parameter.name}`"
            secret = parameter.secret or (self._case.secrecy and self._case.secrecy.name == parameter.name)
            if not secret and any(isinstance(self.peek(at, 1), Secret) for at in span.written):
                yield f"writes secrets to `{parameter.name}`, which is not listed as secret"

    def _due_result(self) -> int | None:
        returns = self._contract.returns
        if not returns:
            return None
        if self._case.generator_stuck:
            return returns.if_generator_fails
        written = {span.parameter.name for span in self._spans or () if span.written}
        return returns.if_written[1] if returns.if_written and returns.if_written[0] in written else returns.usual

    def _wrong_behaviour(self, verdict: Verdict) -> Iterator[str]:
        contract = self._contract
        for finding in verdict.findings:
            if not (contract.timing == "table" and finding.kind is Kind.LOAD_ADDRESS):
                yield f"{finding.location}: {finding.kind.value}"
        if contract.timing == "table" and not verdict.findings:
            yield "looks nothing up by a secret, so its timing is constant"
        if self._due_result() not in (None, verdict.value):
            yield f"returns {verdict.value}, not {self._due_result()}"
        for residue in verdict.residue if contract.erasure is not Erasure.NONE else ():
            if contract.erasure is Erasure.ALL or residue.place.startswith("sp-"):
                yield f"{residue.location or 'a load'}: leaves a secret in {residue.place}"
