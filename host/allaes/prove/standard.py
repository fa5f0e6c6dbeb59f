"""The specification: AES from FIPS 197, and GHASH's product from SP 800-38D. It runs on constants and on symbols."""

import functools
from operator import xor

from allaes.prove.algebra import Bits

State = list[Bits]  # sixteen bytes; row r of column c is at 4c + r


def _times(a: int, b: int) -> int:
    """Section 4.2."""
    return (a if b & 1 else 0) ^ _times(a << 1 ^ (0x11B if a & 0x80 else 0), b >> 1) if b else 0


def _sbox() -> bytes:
    """Section 5.1.1. The powers of 3 are every element but 0, and so give the inverses."""
    powers = [1]
    while len(powers) < 255:
        powers.append(_times(powers[-1], 3))
    inverses = [powers[-powers.index(x)] if x else 0 for x in range(256)]
    return bytes(functools.reduce(xor, (b * 0x101 >> turn & 0xFF for turn in (0, 4, 5, 6, 7)), 0x63) for b in inverses)


SBOX = _sbox()
INVERSE_SBOX = bytes(SBOX.index(x) for x in range(256))
_ZERO = Bits.of([0])


def _double(byte: Bits) -> Bits:
    top = byte.part(7, 8)
    return Bits.joined([top, byte.part(0, 7)]) ^ Bits.joined([_ZERO, top, _ZERO, top, top, _ZERO, _ZERO, _ZERO])


def _mix_columns(state: State, factors: tuple[int, ...]) -> State:
    """Sections 5.1.3 and 5.3.3. `factors` is the matrix's first row."""
    doublings = [state]
    while 1 << len(doublings) <= max(factors):
        doublings.append([_double(byte) for byte in doublings[-1]])
    terms = (
        Bits.joined(multiple[4 * c + (r + step) % 4] for c in range(4) for r in range(4))
        for step, factor in enumerate(factors)
        for power, multiple in enumerate(doublings)
        if factor >> power & 1
    )
    return functools.reduce(xor, terms).pieces(8)


def _shift_and_substitute(state: State, direction: int, table: bytes) -> State:
    return [state[4 * ((c + direction * r) % 4) + r].substituted(table) for c in range(4) for r in range(4)]


def expand_key(key: Bits) -> list[Bits]:
    """Section 5.2."""
    words, constant = key.pieces(32), 1
    length = len(words)
    for i in range(length, 4 * (length + 7)):
        word = words[-1]
        if i % length == 0 or (length == 8 and i % length == 4):
            word = Bits.joined(byte.substituted(SBOX) for byte in word.pieces(8))
        if i % length == 0:
            word = Bits.joined([word.part(8, 32), word.part(0, 8)]) ^ Bits.number(constant, 32)
            constant = _times(constant, 2)
        words.append(words[-length] ^ word)
    return Bits.joined(words).pieces(128)


def encrypt(round_keys: list[Bits], block: Bits) -> Bits:
    """Section 5.1."""
    block ^= round_keys[0]
    for key in round_keys[1:-1]:
        block = Bits.joined(_mix_columns(_shift_and_substitute(block.pieces(8), 1, SBOX), (2, 3, 1, 1))) ^ key
    return Bits.joined(_shift_and_substitute(block.pieces(8), 1, SBOX)) ^ round_keys[-1]


def decrypt(round_keys: list[Bits], block: Bits) -> Bits:
    """Section 5.3."""
    block ^= round_keys[-1]
    for key in round_keys[-2:0:-1]:
        block = Bits.joined(_shift_and_substitute(block.pieces(8), -1, INVERSE_SBOX)) ^ key
        block = Bits.joined(_mix_columns(block.pieces(8), (14, 11, 13, 9)))
    return Bits.joined(_shift_and_substitute(block.pieces(8), -1, INVERSE_SBOX)) ^ round_keys[0]


def _leftmost_first(block: Bits) -> Bits:
    return Bits.joined(bit for byte in block.pieces(8) for bit in reversed(byte.pieces(1)))


def multiply(x: Bits, y: Bits) -> Bits:
    """SP 800-38D, section 6.3."""
    r = _leftmost_first(Bits.constant(b"\xe1" + bytes(15)))
    z, v = Bits.number(0, 128), _leftmost_first(y)
    for bit in _leftmost_first(x).pieces(1):
        z ^= v & Bits(bit * 128)
        v = Bits.joined([_ZERO, v.part(0, 127)]) ^ (r & Bits(v.part(127, 128) * 128))
    return _leftmost_first(z)
