"""Reads the comment that opens an assembly kernel. docs/constant-time.md gives the grammar."""

import re
from dataclasses import dataclass

from allaes.errors import AllaesError

_FIELDS = ("args", "needs", "secret", "timing", "stack")
_CHOICE = re.compile(r"\{([^{}]*,[^{}]*)\}")
_PARAMETER = re.compile(r"(r\d|a\d|\[sp(?:\+\d+)?\]) (\w+)(?:\[(\d+)(?:\*(\w+)(?:\+(\d+))?)?\] (read|write|update))?")


@dataclass(frozen=True)
class Parameter:
    place: str
    name: str
    access: str | None  # read, write or update; None for an integer
    size: int  # in bytes, for each of `count` if that names an integer
    count: str | None
    extra: int  # bytes beyond those
    aligned: bool
    secret: bool
    least: int
    greatest: int | None


@dataclass(frozen=True)
class Contract:
    name: str
    parameters: tuple[Parameter, ...]
    returns: int | None
    timing: str  # constant or table
    stack: int
    erases: bool


def find_contracts(source: str) -> list[Contract]:
    """Those of every comment that has an `args:` line."""
    contracts = []
    for comment in re.findall(r"/\*(.*?)\*/", source, re.DOTALL):
        text = re.sub(r"(?m)^\s*\*? *", "", comment.strip())
        if re.search(r"(?m)^args:", text):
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


def _match(pattern: str | re.Pattern[str], text: str, what: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, text.strip()):
        return match
    raise ValueError(f"has `{text.strip()}` where {what} should be")


def _parse(text: str) -> Contract:
    title, *fields = re.split(rf"(?m)^({'|'.join(_FIELDS)}):", text)
    if tuple(fields[::2]) != _FIELDS:
        raise ValueError(f"needs the fields {', '.join(_FIELDS)}, in that order")
    args, needs, secret, timing, stack = (" ".join(field.split()) for field in fields[1::2])
    args, _, result = args.partition(";")
    returns = re.fullmatch(r"returns (\d+)", result.strip())
    depth = _match(r"(\d+) bytes(.*)", stack, "`N bytes`")
    return Contract(
        name=_match(r"(\w+):(?s:.*)", title, "`NAME: summary`")[1],
        parameters=_parameters(args, needs, secret),
        returns=int(returns[1]) if returns else None,
        timing=_match(r"(constant|table)\b.*", timing, "`constant` or `table`")[1],
        stack=int(depth[1]),
        erases="secrets erased on return" in depth[2],
    )


def _names(text: str) -> set[str]:
    return set(re.findall(r"\w+", re.sub(r"\(.*?\)", "", text))) - {"and", "nothing"}


def _parameters(args: str, needs: str, secret: str) -> tuple[Parameter, ...]:
    aligned: set[str] = set()
    bounds: dict[tuple[str, str], int] = {}
    for clause in map(str.strip, needs.split(";")):
        if match := re.fullmatch(r"(\w+) ([<>])= (\d+)", clause):
            bounds[match[1], match[2]] = int(match[3])
        elif clause.endswith(" word-aligned"):
            aligned |= _names(clause.removesuffix(" word-aligned"))
    secrets, parameters = _names(secret), []
    for text in args.split(","):
        match = _match(_PARAMETER, text, "`PLACE name` or `PLACE name[SIZE] ACCESS`")
        place, name, size, count, extra, access = match.groups()
        shape = access, int(size or 0), count, int(extra or 0)
        limits = bounds.get((name, ">"), 0), bounds.get((name, "<"))
        parameters.append(Parameter(place, name, *shape, name in aligned, name in secrets, *limits))
    mentioned = aligned | secrets | {name for name, _ in bounds} | {p.count for p in parameters if p.count}
    if unknown := mentioned - {parameter.name for parameter in parameters}:
        raise ValueError(f"mentions `{min(unknown)}`, which is not an argument")
    return tuple(parameters)
