"""Finds the branches, addresses and durations that depend on a secret, and the secrets that a call leaves behind."""

import enum
from collections import Counter
from dataclasses import dataclass

from allaes.check.calls import Call, Scenario
from allaes.check.interpreter import Secret, Word, value_of
from allaes.check.isa.meaning import FLAGS, Meaning
from allaes.check.session import Location, Session
from allaes.errors import AllaesError
from allaes.target import instruction as decoded

_BANK_BIT = 4  # of an address: the Cortex-M7 keeps even and odd words apart


class Kind(enum.Enum):
    BRANCH = "branch depends on a secret"
    CONDITION = "a secret decides whether this runs, and skipping it shows"
    LOAD_ADDRESS = "load address depends on a secret"
    STORE_ADDRESS = "store address depends on a secret"
    BANK = "issues together with the load before it, unless a secret puts them in one bank of the DTCM"
    DURATION = "duration depends on a secret operand"


@dataclass(frozen=True)
class Finding:
    kind: Kind
    location: Location
    times: int


@dataclass(frozen=True)
class Residue:
    """A secret in a scratch register or on the dead stack."""

    place: str  # a register, the flags, or an offset from the caller's sp
    location: Location | None  # the instruction that stored or computed it; None for an input, unchanged


@dataclass(frozen=True)
class Verdict:
    call: Call
    value: int
    instructions: int
    stack: int
    findings: list[Finding]
    residue: list[Residue]
    reads_secret: bool  # if not, there was nothing to judge
    public: list[str]  # the symbols that made a decision public
    warnings: list[str]


class Tracker(Session):
    """The origin of a secret is the address of the instruction that computed it."""

    def __init__(self, scenario: Scenario, seed: int = 0) -> None:
        super().__init__(scenario, seed)
        self._found: Counter[tuple[Kind, int]] = Counter()
        self.fill_variables()

    def check(self, call: Call) -> Verdict:
        self._found.clear()
        self._paired = 0  # when the last BANK finding was, so that a pair of look-ups counts once
        result = self.call(call)
        findings = [Finding(kind, self.locate(address), times) for (kind, address), times in self._found.items()]
        residue = self._in_registers() + self._on_stack()
        caveats = self.secret_reads > 0, list(self.declassified), self.warnings()
        return Verdict(call, result.value, self.executed, result.stack, findings, residue, *caveats)

    def _in_registers(self) -> list[Residue]:
        names = {**dict(enumerate(self.architecture.registers)), **dict.fromkeys(FLAGS, "the flags")}
        secrets = {name: word for slot, name in names.items() if isinstance(word := self.slots[slot], Secret)}
        return [Residue(name, self.locate(word.origin) if word.origin else None) for name, word in secrets.items()]

    def _on_stack(self) -> list[Residue]:
        """Looks at all that the call wrote above the buffers: below its deepest frame too, and over its arguments."""
        sp = value_of(self.slots[self.architecture.stack_pointer])
        residue, bottom = [], self.heap_end
        for cell in sorted(self.stores, reverse=True):
            if bottom <= cell < self.machine.stack_top and isinstance(word := self.cells[cell], Secret):
                residue.append(Residue(f"sp{cell - sp:+}", self.locate(self.stores[cell])))
                self.cells[cell] = word.value  # or a later call would be blamed for it
        return residue

    def secret_load(self, address: Secret, size: int) -> Word:
        self._found[Kind.LOAD_ADDRESS, self.pc] += 1
        if address.bits & _BANK_BIT:
            for ahead, younger in enumerate((self.pc, self.pc + self._decoded[self.pc].size)):
                if (
                    self.machine.monitor.has_hazard(younger, "PAIRS_WITH_LOAD")
                    and self._paired != self.executed + ahead
                ):
                    self._paired = self.executed + ahead
                    self._found[Kind.BANK, younger] += 1
        return super().secret_load(address, size)

    def secret_store(self, address: Secret) -> None:
        self._found[Kind.STORE_ADDRESS, self.pc] += 1

    def secret_preload(self) -> None:
        self._found[Kind.LOAD_ADDRESS, self.pc] += 1

    def secret_condition(self, condition: Secret, meaning: Meaning) -> None:
        # The simulator has compared both outcomes. For all but simple arithmetic, silicon may differ where it does not.
        kind = meaning.instruction.kind
        simple = meaning.arithmetic and kind in (decoded.Kind.ALU, decoded.Kind.MULTIPLY)
        if not simple or self.machine.monitor.has_hazard(self.pc, "SKIP_SHOWS"):
            self._found[Kind.BRANCH if meaning.jumps else Kind.CONDITION, self.pc] += 1

    def secret_destination(self, destination: Secret) -> None:
        self._found[Kind.BRANCH, self.pc] += 1

    def secret_duration(self, instruction: decoded.Instruction) -> None:
        if instruction.kind in (decoded.Kind.SYSTEM, *self.machine.timing.varies):
            self._found[Kind.DURATION, self.pc] += 1


def check(scenario: Scenario, seed: int = 0) -> list[Verdict]:
    """Checks every call of the scenario."""
    tracker = Tracker(scenario, seed)
    verdicts = [tracker.check(call) for call in scenario.calls]
    if not tracker.secrets_admitted:
        raise AllaesError("there is nothing to check: mark an argument as secret, as in secret:16")
    warnings = verdicts[-1].warnings
    warnings += [*scenario.doubts, *tracker.unread_secrets()]
    if not verdicts[-1].reads_secret:
        warnings.append("this call read no secret: see whether it refused its arguments")
    return verdicts
