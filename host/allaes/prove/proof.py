"""Proves one claim, and says in words what was shown."""

import contextlib
import time
from dataclasses import dataclass, field

from allaes.errors import AllaesError
from allaes.prove import example, modes
from allaes.prove.call import Call, Case, LimitError, TimeLimitError
from allaes.prove.claims import Claim
from allaes.prove.contents import Contents
from allaes.prove.example import Example, Shape
from allaes.prove.loops import Induction, NoInvariantError
from allaes.prove.paths import NotProvedError
from allaes.target.facts import Core
from allaes.target.image import Image

# Where no invariant is found, a kernel is followed from end to end in these cases. Masks that are drawn anew in each
# pass defeat the invariants, and take long to follow.
_BLOCK_CASES = tuple(map(Case, (1, 2, 3, 4, 5, 9)))
_COUNTER_CASES = (
    *map(Case, (1, 2)),
    *(Case(blocks, b"\xfe") for blocks in (3, 4, 5, 6, 7)),
    Case(8, b"\x00"),
    Case(12, b"\xff\xf9"),
    Case(43, b"\xd7", spare=False),
)
_MASKED_BLOCK_CASES = (Case(1), Case(3, renewed=True))
_MASKED_COUNTER_CASES = (
    Case(1, spare=False),
    Case(1, b"\xff", spare=True, renewed=True),
    Case(11, b"\xf6", spare=True),
)


@dataclass(frozen=True)
class Failure:
    reason: str
    address: int | None
    instruction: str | None
    place: str | None  # the address, with its symbol and source line
    example: Example | None


@dataclass
class Verdict:
    kernel: str
    setup: str
    claim: str
    every_length: bool
    symbolic: str
    fixed: str
    rests_on: list[str] = field(default_factory=list)  # beyond the trusted base
    failure: Failure | None = None
    functions: list[str] = field(default_factory=list)  # whose code the proof ran
    seconds: float = 0

    @property
    def outcome(self) -> str:
        return "proved" if not self.failure else "wrong" if self.failure.example else "not proved"


def _cases(claim: Claim) -> tuple[Case, ...]:
    if claim.own_arguments:
        return (Case(1),)
    if claim.most_blocks:
        return _BLOCK_CASES[: claim.most_blocks]
    if claim.kernel:  # a chained loop takes one block a pass
        return _BLOCK_CASES[:3]
    if "counter" in claim.arguments:
        return _MASKED_COUNTER_CASES if claim.is_masked else _COUNTER_CASES
    return _MASKED_BLOCK_CASES if claim.is_masked else _BLOCK_CASES


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _case_text(case: Case) -> str:
    words = [f"{case.blocks} block" + "s" * (case.blocks > 1), "and a spare" * bool(case.spare)]
    words += [f"from a counter that ends in {case.counter_end.hex()}" * bool(case.counter_end)]
    return " ".join(filter(None, [*words, "in the key's second call" * case.renewed]))


def _describe(claim: Claim, cases: tuple[Case, ...]) -> Verdict:
    names = claim.arguments
    symbolic = ["the key", "the data", *["the state"] * ("state" in names), *["the random words"] * claim.is_masked]
    if cases:
        symbolic += ["the rest of the counter"] * ("counter" in names)
        fixed = "; ".join(map(_case_text, cases))
    else:
        symbolic += ["the length", *["the counter"] * ("counter" in names)]
        fixed = "the length is below 1 GiB" + ", and the counter's low 32 bits do not wrap" * ("counter" in names)
    if claim.own_arguments:
        fixed += " in word-aligned buffers"
    else:
        symbolic += ["the alignments", *["whether `out` is `in`"] * ("out" in names)]
    statement = claim.mode.claim.format(bits=claim.key_bits)
    return Verdict(claim.title, claim.setup, statement, not cases, _listed(symbolic), fixed)


def prove(contents: Contents, core: Core, claim: Claim, time_limit: float, *, quick: bool = False) -> Verdict:
    """`time_limit` is in seconds of processor time. `quick` seeks no invariant for CTR, whose caches make that slow."""
    started, verdict = time.process_time(), None
    if not (claim.is_masked or claim.own_arguments or claim.most_blocks or (quick and claim.mode == modes.CTR)):
        with contextlib.suppress(NoInvariantError):
            verdict = _attempt(contents, core, claim, (), started + time_limit)
    verdict = verdict or _attempt(contents, core, claim, _cases(claim), started + time_limit)
    verdict.seconds = round(time.process_time() - started, 2)
    return verdict


def _attempt(contents: Contents, core: Core, claim: Claim, cases: tuple[Case, ...], deadline: float) -> Verdict:
    """With no cases, by invariant."""
    image, verdict = contents.image, _describe(claim, cases)
    if missing := [name for name in claim.symbols if name.rpartition(":")[2] not in image.symbols]:
        reason = f"the image has no symbol {missing[0]}, without which the key's form is unknown"
        verdict.failure = Failure(reason, None, None, None, None)
        return verdict
    visited, variables, outcomes, assumed = set[int](), set[str](), set[tuple[int, bool]](), False
    for case in cases or (None,):
        call = Call(contents, core, claim, deadline, case)
        try:
            call.make_key()
            call.prove_case() if case else Induction(call).prove()
            call.check_limits()
        except NotProvedError as error:
            verdict.failure = _explain(image, core, call, error)
            if not case and _may_be_the_guesses(call, error, verdict.failure):
                raise NoInvariantError from None
            break
        finally:
            visited |= call.executor.visited
        variables |= call.memory.variables_read
        outcomes |= call.executor.outcomes
        assumed |= call.executor.assumed_verdicts
    if variables:
        verdict.rests_on.append(f"RAM holding {_listed(sorted(variables))} as linked")
    if assumed:
        verdict.rests_on.append("the generator succeeding, with no repeat among the words that the kernel compares")
    if cases and not claim.own_arguments and not verdict.failure:
        branches = {address for address, _ in outcomes}
        verdict.fixed += f". These take {len(outcomes)} of the {2 * len(branches)} ways of the branches that they meet"
    verdict.functions = sorted(s.name for s in image.all_symbols if s.address in visited)
    return verdict


def _may_be_the_guesses(call: Call, error: NotProvedError, failure: Failure) -> bool:
    """With a fact missing, a proof fails in a state that no call reaches. That is assumed
    only if the simulator has tried the very length and counter, and found the kernel right."""
    if failure.example or isinstance(error, TimeLimitError):
        return False
    was_tried = call.control.example(error.condition, least=True).get(call.blocks, 0) <= example.MOST_BLOCKS  # type: ignore[arg-type]
    return isinstance(error, LimitError) or (was_tried and call.memory.done != 0)


def _explain(image: Image, core: Core, call: Call, error: NotProvedError) -> Failure:
    values = {term.detail[0]: value for term, value in call.control.example(error.condition, least=True).items()}
    case = call.case or Case(max(values.get("blocks", 1), 1))
    hint = Shape(
        case.blocks,
        values.get("counter", 0) >> 8 * len(case.counter_end) << 8 * len(case.counter_end)
        | int.from_bytes(case.counter_end),
        values.get("in offset", 0),
        values.get("out offset", 0),
        *(bool(values.get(name)) for name in ("in place", "spare", "decrypting")),
    )
    found = example.find(image, core, call.claim, hint)
    if error.address is None:
        return Failure(str(error), None, None, None, found)
    try:
        instruction = call.executor.instruction_at(error.address).text_at(error.address)
    except AllaesError:
        instruction = None
    return Failure(str(error), error.address, instruction, image.describe(error.address), found)
