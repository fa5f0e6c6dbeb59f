"""Describes the calls that a checker follows, in the notation of the command line."""

import enum
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from allaes.sim.arguments import parse_argument
from allaes.target.image import Image

RANDOM_FILL = "rng"
_NAME = r"[A-Za-z_]\w*|@(?:[\w.-]+:)?[\w.$]+"  # of a buffer or a symbol


class Source(enum.Enum):
    """Where the content of an argument comes from."""

    GIVEN = "given"
    PUBLIC = "public"  # chosen by the checker; the same in every trace of one test
    SECRET = "secret"
    RANDOM = "random"  # a mask: secret, and fresh in every trace
    SHARES = "shares"  # a secret as masks, followed by its XOR with those masks


@dataclass(frozen=True)
class Content:
    source: Source
    data: bytes  # zeros, where only a size was given
    exact: bool = False  # a secret's value was given
    shares: int = 2


@dataclass(frozen=True)
class Reference:
    """The address of a named buffer, of `@symbol`, or of the built-in random callback."""

    name: str
    offset: int = 0


@dataclass(frozen=True)
class Buffer:
    parts: tuple[Content | Reference | int, ...]  # an address or an integer takes four bytes
    name: str | None = None  # `@symbol` puts the buffer at that symbol
    misalignment: int = 0


@dataclass(frozen=True)
class Pair:
    """A 64-bit value."""

    low: int | Source
    high: int | Source


Argument = int | Source | Pair | Reference | Buffer  # a bare Source is one word, passed by value


@dataclass(frozen=True)
class Call:
    function: str
    arguments: tuple[Argument, ...] = ()


@dataclass(frozen=True)
class Scenario:
    """Calls that run in turn on one machine."""

    image: Image
    target: str
    calls: tuple[Call, ...]
    variables: tuple[Buffer, ...] = ()  # filled before the first call
    devices: Mapping[int, int | None] = field(default_factory=dict)  # registers by address; None reads as random
    public: tuple[str, ...] = ()  # functions whose result, and branches whose outcome, may be known
    doubts: tuple[str, ...] = ()  # for the report to repeat as warnings


def parse_call(text: str) -> Call:
    """`FUNCTION ARG...`. Raises ValueError, as does `parse`."""
    if not text.split():
        raise ValueError("a call needs the name of a function")
    function, *arguments = text.split()
    return Call(function, tuple(map(parse, arguments)))


def parse(text: str) -> Argument:
    if text in (Source.SECRET.value, Source.RANDOM.value):
        return Source(text)
    if text.startswith("u64:") and "," not in text:
        return _parse_pair(text)
    name, named, body = text.rpartition("=")
    reserved = (RANDOM_FILL, *(source.value for source in Source))
    if named and (not re.fullmatch(_NAME, name) or name in reserved):
        raise ValueError(f"`{name}` cannot name a buffer")
    parts = tuple(map(_parse_part, body.split(",")))
    if not named and len(parts) == 1 and not isinstance(parts[0], Content):
        return parts[0]
    return Buffer(parts, name or None)


def _parse_pair(text: str) -> Pair:
    rest = text.removeprefix("u64:")
    if rest in (Source.SECRET.value, Source.RANDOM.value):
        return Pair(Source(rest), Source(rest))
    if not re.fullmatch(r"-?\d\w*", rest):
        raise ValueError(f"`{text}`: u64: takes an integer, secret or random")
    value = parse_argument(rest, bits=64)
    assert isinstance(value, int)
    return Pair(value, value >> 32)


def _parse_part(text: str) -> Content | Reference | int:
    kind, _, rest = text.partition(":")
    if kind == "u64":
        raise ValueError(f"`{text}`: u64: is for an argument; in a buffer, write two words, the low one first")
    if kind in (source.value for source in Source if source is not Source.GIVEN):
        takes_value = kind in (Source.SECRET.value, Source.SHARES.value)
        rest, slash, shares = rest.partition("/") if kind == Source.SHARES.value else (rest, "", "")
        if slash and shares not in set("2345678"):
            raise ValueError(f"`{text}`: the number of shares is 2 to 8")
        if not (rest.isdecimal() or (takes_value and rest.startswith("hex:"))):
            raise ValueError(f"`{text}`: write {kind}:BYTES" + f" or {kind}:hex:00ff.." * takes_value)
        data = parse_argument(f"buf:{rest}" if rest.isdecimal() else rest)
        assert isinstance(data, bytes)
        return Content(Source(kind), data, not rest.isdecimal(), int(shares or 2))
    if match := re.fullmatch(rf"({_NAME})(?:\+(\d+))?", text):
        return Reference(match[1], int(match[2] or 0))
    value = parse_argument(text)
    return value if isinstance(value, int) else Content(Source.GIVEN, value)
