"""Reads the comment that opens an assembly kernel. docs/contracts.md gives the grammar.

Prose goes in parentheses. Every other word has a meaning, so a misspelt one is an error.
"""

import enum
import re
from dataclasses import dataclass

from allaes.errors import AllaesError

_FIELDS = ("args", "returns", "needs", "overlap", "secret", "timing", "stack")
_CHOICE = re.compile(r"\{([^{}]*,[^{}]*)\}")
_NAMES = r"\w+(?:, \w+)*(?: and \w+)?"
_SIZE = r"\*|(?P<size>\d+)(?:\*(?P<count>\w+)(?:\+(?P<extra>\d+))?)?"
_ACCESS = r"(?P<access>read|write|update)"
_IN_MEMORY = rf"(?P<place>[ra]\d|\[sp(?:\+\d+)?\]) (?P<name>\w+)(?:\[(?:{_SIZE})\] {_ACCESS}(?P<optional> optional)?)?"
_IN_REGISTERS = rf"r(?P<first>[4-9]|1[01])-r(?P<last>[4-9]|1[01]) (?P<name>\w+) {_ACCESS}"


class Erasure(enum.Enum):
    ALL = "secrets erased on return"
    STACK = "the caller erases registers"  # and any bytes that it lent
    NONE = "the caller erases registers and stack"


@dataclass(frozen=True)
class Parameter:
    place: str
    name: str
    access: str | None  # read, write or update; None for an integer
    size: int | None  # in bytes, for each of `count` if that names an integer; None if it depends on the engine
    count: str | None
    extra: int  # bytes beyond those
    optional: bool  # may be null
    aligned: bool
    secret: bool
    least: int
    greatest: int | None


@dataclass(frozen=True)
class RegisterBlock:
    """Words that arrive or leave in a run of registers."""

    registers: range
    name: str
    access: str
    secret: bool


@dataclass(frozen=True)
class Returns:
    usual: int
    if_written: tuple[str, int] | None  # an optional buffer, and the value that says that it was written
    if_generator_fails: int | None


@dataclass(frozen=True)
class Secrecy:
    """`name` may be secret while `count` is at most `limit` and the optional buffers are null."""

    name: str
    count: str
    limit: int
    even: bool  # and its last bit is a public zero


@dataclass(frozen=True)
class Contract:
    name: str
    parameters: tuple[Parameter, ...]
    blocks: tuple[RegisterBlock, ...]
    returns: Returns | None
    keeps: tuple[str, ...] | None  # None for the registers that C expects to be kept
    overlaps: tuple[tuple[str, str], ...]  # an output, and an input that it may equal
    secrecies: tuple[Secrecy, ...]
    timing: str  # constant or table
    stack: int
    calls_steps: bool  # whose stack is not counted
    borrows: int  # bytes from the caller's sp up
    erasure: Erasure


def find_contracts(source: str) -> list[Contract]:
    """Those of every comment with an `args:` line, or with two other fields in case that one is misspelt."""
    contracts = []
    for comment in re.findall(r"/\*(.*?)\*/", source, re.DOTALL):
        text = re.sub(r"(?m)^\s*\*? ?", "", comment.strip())
        labels = set(re.findall(r"(?m)^(\w+):", text)) & set(_FIELDS)
        if "args" in labels or len(labels) > 1:
            try:
                contracts += [_parse(choice) for choice in _choices(text)]
            except ValueError as error:
                raise AllaesError(f"the contract of {text.partition(':')[0]} {error}") from None
    return contracts


def _choices(text: str) -> list[str]:
    counts = {len(group.split(",")) for group in _CHOICE.findall(text)} or {1}
    if len(counts) > 1:
        raise ValueError("has {a,b} lists of different lengths")

    def choose(index: int) -> str:
        return _CHOICE.sub(lambda match: match[1].split(",")[index].strip(), text)

    return [choose(index) for index in range(counts.pop())]


def _match(pattern: str, text: str, what: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, text.strip()):
        return match
    raise ValueError(f"has `{text.strip()}` where {what} should be")


def _names(text: str) -> list[str]:
    return re.split(r", | and ", text)


def _clauses(text: str, if_empty: str) -> list[str]:
    return [] if text == if_empty else [clause.strip() for clause in text.split(";")]


def _parse(text: str) -> Contract:
    head = _match(r"(\w+):((?s:.*))", text, "`NAME: summary`")
    _, *fields = re.split(r"\n(\w+):", head[2])
    if tuple(fields[::2]) != _FIELDS:
        raise ValueError(f"needs the fields {', '.join(_FIELDS)}, in that order, and has {', '.join(fields[::2])}")
    args, returns, needs, overlap, secret, timing, stack = (
        " ".join(re.sub(r"\s*\([^()]*\)", "", field).split()) for field in fields[1::2]
    )
    secrets, secrecies = _secrets(secret)
    parameters, blocks = _arguments(args, needs, secrets)
    result = _match(rf"([^;]*)(?:; keeps only ({_NAMES}))?", returns, "`VALUES` or `VALUES; keeps only REGISTERS`")
    erasures = "|".join(erasure.value for erasure in Erasure)
    depth = _match(
        rf"(\d+) bytes( and its steps')?(?:; borrows (\d+) bytes)?; ({erasures})", stack, f"`N bytes; {erasures}`"
    )
    contract = Contract(
        name=head[1],
        parameters=parameters,
        blocks=blocks,
        returns=_returns(result[1]),
        keeps=tuple(_names(result[2])) if result[2] else None,
        overlaps=tuple(_overlap(clause) for clause in _clauses(overlap, "none")),
        secrecies=secrecies,
        timing=_match("constant|table", timing, "`constant` or `table`")[0],
        stack=int(depth[1]),
        calls_steps=bool(depth[2]),
        borrows=int(depth[3] or 0),
        erasure=Erasure(depth[4]),
    )
    _check_names(contract)
    return contract


def _returns(text: str) -> Returns | None:
    if text == "nothing":
        return None
    match = _match(
        r"(\d+)(?:, or (\d+) if (\w+) is written)?(?:, or (\d+) if the generator fails)?",
        text,
        "`nothing` or `N[, or N if BUFFER is written][, or N if the generator fails]`",
    )
    return Returns(int(match[1]), (match[3], int(match[2])) if match[2] else None, int(match[4]) if match[4] else None)


def _overlap(clause: str) -> tuple[str, str]:
    match = _match(r"(\w+) may equal (\w+)", clause, "`none` or `OUTPUT may equal INPUT`")
    return match[1], match[2]


def _secrets(text: str) -> tuple[set[str], tuple[Secrecy, ...]]:
    always, *sometimes = text.split(";")
    names = set(_names(_match(_NAMES, always, "names or `nothing`")[0])) - {"nothing"}
    pattern, what = r"(\w+) if (\w+) <= (\d+)( and \1 is even)?", "`NAME if COUNT <= N[ and NAME is even]`"
    matches = [_match(pattern, clause, what) for clause in sometimes]
    return names, tuple(Secrecy(match[1], match[2], int(match[3]), bool(match[4])) for match in matches)


def _arguments(args: str, needs: str, secrets: set[str]) -> tuple[tuple[Parameter, ...], tuple[RegisterBlock, ...]]:
    aligned: set[str] = set()
    counters: set[str] = set()
    bounds: dict[tuple[str, str], int] = {}
    for clause in _clauses(needs, "nothing"):
        if match := re.fullmatch(r"(\w+) ([<>])= (\d+)", clause):
            bounds[match[1], match[2]] = int(match[3])
        elif match := re.fullmatch(r"the low (?:8|16|32) (\w+) bits do not wrap", clause):
            counters.add(match[1])
        else:
            what = "`x >= N`, `x <= N`, `NAMES word-aligned` or `the low 32 NAME bits do not wrap`"
            aligned.update(_names(_match(rf"({_NAMES}) word-aligned", clause, what)[1]))
    parameters, blocks = [], []
    for text in args.split(","):
        if match := re.fullmatch(_IN_REGISTERS, text.strip()):
            registers = range(int(match["first"]), int(match["last"]) + 1)
            blocks.append(RegisterBlock(registers, match["name"], match["access"], match["name"] in secrets))
            continue
        match = _match(_IN_MEMORY, text, "`PLACE name`, `PLACE name[SIZE] ACCESS` or `rN-rM name ACCESS`")
        name = match["name"]
        parameters.append(
            Parameter(
                place=match["place"],
                name=name,
                access=match["access"],
                size=int(match["size"]) if match["size"] else None,
                count=match["count"],
                extra=int(match["extra"] or 0),
                optional=bool(match["optional"]),
                aligned=name in aligned,
                secret=name in secrets,
                least=bounds.get((name, ">"), 0),
                greatest=bounds.get((name, "<")),
            )
        )
    _require(secrets, {each.name for each in parameters} | {each.name for each in blocks}, "an argument")
    _require(aligned | counters, {each.name for each in parameters if each.access}, "a buffer")
    _require({name for name, _ in bounds}, {each.name for each in parameters if not each.access}, "an integer")
    return tuple(parameters), tuple(blocks)


def _require(mentioned: set[str], known: set[str], what: str) -> None:
    if unknown := mentioned - known:
        raise ValueError(f"mentions `{min(unknown)}`, which is not {what}")


def _check_names(contract: Contract) -> None:
    def having(*accesses: str | None) -> set[str]:
        return {each.name for each in contract.parameters if each.access in accesses}

    counts = {each.count for each in contract.parameters if each.count} | {each.count for each in contract.secrecies}
    _require(counts, having(None), "an integer")
    _require({output for output, _ in contract.overlaps}, having("write"), "a buffer marked write")
    _require({source for _, source in contract.overlaps}, having("read"), "a buffer marked read")
    _require({each.name for each in contract.secrecies}, having("read", "update"), "an input")
    _require(set(contract.keeps or ()), {"sp", *(f"r{n}" for n in range(13))}, "a register")
    if contract.returns and contract.returns.if_written:
        optional = {each.name for each in contract.parameters if each.optional}
        _require({contract.returns.if_written[0]}, optional, "an optional buffer")
    if contract.blocks and contract.keeps is None:
        raise ValueError("passes words in r4-r11, so it must say which registers it keeps")
