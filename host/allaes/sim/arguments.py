"""Reads the literal arguments of a simulated call from the command line."""

import re

MAX_BUFFER_BYTES = 4 << 20

_INTEGER = re.compile(r"-?(0[xX][0-9a-fA-F]{1,16}|[0-9]{1,20})")


def parse_argument(text: str, bits: int = 32) -> int | bytes:
    """An integer, or the content of a buffer: `hex:00ff..`, or `buf:BYTES` for zeros. Raises ValueError."""
    kind, _, rest = text.partition(":")
    if kind == "hex":
        try:
            return bytes.fromhex(rest)
        except ValueError:
            raise ValueError(f"`{text}`: hex: takes pairs of hexadecimal digits") from None
    if kind == "buf":
        size = _integer(rest)
        if size is None or not 0 <= size <= MAX_BUFFER_BYTES:
            raise ValueError(f"`{text}`: buf: takes a number of bytes, at most {MAX_BUFFER_BYTES}")
        return bytes(size)
    value = _integer(text)
    if value is None:
        raise ValueError(f"`{text}` is not an integer, hex:00ff.. or buf:BYTES")
    if not -(1 << bits - 1) <= value < 1 << bits:
        raise ValueError(f"`{text}` does not fit {bits} bits" + f"; for a 64-bit value write u64:{text}" * (bits < 64))
    return value


def _integer(text: str) -> int | None:
    return int(text, 16 if "x" in text.lower() else 10) if _INTEGER.fullmatch(text) else None
