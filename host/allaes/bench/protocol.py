"""The lines that host and firmware exchange. docs/boards.md describes them."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from allaes.errors import AllaesError

VERSION = 1
BAUD = 115200
WRONG_RESULT = "wrong result"  # how the firmware's message starts when a test vector fails

_MAX_REPLY = 4096
_CHECKSUM = re.compile(r" \*([0-9a-f]{8})")
_FIELD = re.compile(r' (\w+)=(?:"([^"]*)"|(\S*))')
_REPLY_START = re.compile(r"@(?=[a-z]+ )")


@dataclass(frozen=True)
class Reply:
    kind: str
    fields: dict[str, str]


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode('ascii', 'replace')):08x}"


def encode_request(body: str) -> bytes:
    return f">{body} *{_checksum(body)}\n".encode("ascii")


def find_replies(line: str) -> Iterator[Reply]:
    """The replies with a right checksum in one line, whatever surrounds them."""
    searched = 0
    for ending in _CHECKSUM.finditer(line):
        starts = _REPLY_START.finditer(line, max(searched, ending.start() - _MAX_REPLY), ending.start() + 1)
        for start in starts:
            body = line[start.end() : ending.start()]
            if _checksum(body) == ending[1]:
                fields = {name: quoted or bare for name, quoted, bare in _FIELD.findall(body)}
                yield Reply(body.partition(" ")[0], fields)
                break
        searched = ending.end()


def require_known_version(info: Reply) -> None:
    spoken = info.fields.get("protocol")
    if spoken != str(VERSION):
        raise AllaesError(f"the firmware speaks protocol {spoken!r}, and this allaes knows only {VERSION}")


def describe_fault(fault: Reply) -> str:
    registers = ", ".join(f"{name} 0x{value}" for name, value in fault.fields.items())
    return printable(f"the firmware stopped with a hard fault ({registers})")


def printable(text: str) -> str:
    """Text from a board or a file, with anything that a terminal would act on written as an escape."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
