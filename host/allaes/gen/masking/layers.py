"""AES's linear layers on fixsliced planes. They know nothing of masks: a linear layer runs on each share alone.

Plane i holds bit i of every byte, at position 8 * row + 4 * block + slot. In phase p, column c of row r is in slot
(c + p * r + 3) mod 4. Fixslicing is by Adomnicai and Peyrin (TCHES 2021).
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from allaes.gen.masking.builder import Builder

PLANES = range(8)
EVERY_NIBBLE = 0x11111111
COUNTER_ROW = 0xFF000000
COUNTER_SLOT = 0x88888888  # round 1 spreads the last counter byte over this column
_REDUCED_PLANES = (1, 3, 4)  # x^8 = x^4 + x^3 + x + 1

# A word that still has to be rotated right, which the gate that reads it does for free.
_Deferred = tuple[str, int]


def _from_below(builder: Builder, plane: str, rows: int, slots: int) -> _Deferred:
    """Each byte is replaced by the one that is `rows` rows and `slots` slots further on."""
    if slots == 0:
        return plane, 8 * rows
    wrapping = EVERY_NIBBLE * ((1 << slots) - 1)
    low, high = builder.keep(plane, wrapping), builder.keep(plane, wrapping ^ 0xFFFFFFFF)
    return builder.xor(low, high, ror=4), 8 * rows - 4 + slots


def _mix(builder: Builder, plane: Callable[[int], str], move: Callable[[str, int], _Deferred]) -> Iterator[str]:
    """2a + 3Ra + R^2 a + R^3 a, as 2t + Ra + R^2 t with t = a + Ra. Planes come one by one, to keep few words live."""

    def begin(index: int) -> tuple[str, _Deferred]:
        word = plane(index)
        moved = move(word, 1)
        return builder.xor(word, *moved), moved

    top = begin(7)
    below = top[0]
    for index in PLANES:
        pair, moved = top if index == 7 else begin(index)
        total = builder.xor(builder.xor(below, *moved), *move(pair, 2))
        yield builder.xor(total, top[0]) if index in _REDUCED_PLANES else total
        below = pair


def mix_columns(builder: Builder, planes: Sequence[str], phase: int) -> Iterator[str]:
    return _mix(builder, planes.__getitem__, lambda word, rows: _from_below(builder, word, rows, phase * rows % 4))


def mix_in_every_phase(builder: Builder, planes: Sequence[str], addends: Sequence[str]) -> Iterator[list[str]]:
    """For each plane, MixColumns plus the addend in phases 0 to 3.

    It is P + R(P + a) with P = 2a + R^2 a, and R^2 is the same in phases that are two apart.
    """
    for index in PLANES:
        double = builder.xor(planes[index - 1], planes[7]) if index in _REDUCED_PLANES else planes[index - 1]
        mixed = {}
        for parity in (0, 1):
            direct = builder.xor(double, *_from_below(builder, planes[index], 2, 2 * parity))
            moving, total = builder.xor(direct, planes[index]), builder.xor(direct, addends[index])
            for phase in (parity, parity + 2):
                mixed[phase] = builder.xor(total, *_from_below(builder, moving, 1, phase))
        yield [mixed[phase] for phase in range(4)]


def mix_counter_row(builder: Builder, planes: Sequence[str]) -> Iterator[str]:
    """Round 1's MixColumns of the counter byte alone. Each of the eight lanes of its row is a block."""
    return _mix(builder, lambda index: builder.keep(planes[index], COUNTER_ROW), lambda word, rows: (word, 8 * rows))


def mix_counter_slot(builder: Builder, planes: Sequence[str]) -> Iterator[str]:
    """Round 2's MixColumns of the varying column alone. That column is last in its nibble, so nothing wraps."""
    return _mix(builder, lambda index: builder.keep(planes[index], COUNTER_SLOT), lambda word, rows: (word, 9 * rows))


def widen_counter_slot(builder: Builder, plane: str) -> str:
    """Copies the varying column to all four slots."""
    word = builder.keep(plane, COUNTER_SLOT)
    for distance in (1, 2):
        word = builder.xor(word, word, ror=distance)
    return word


def next_phase(builder: Builder, plane: str) -> str:
    moves = [(8 * row + slot, 8 * row + (slot + row) % 4) for row in range(4) for slot in range(4)]
    fixed = builder.keep(plane, 0xFF)
    return _add_moved(builder, fixed, plane, [(source, target) for source, target in moves if source >= 8])


def next_round_key(builder: Builder, key: str, substituted: str) -> str:
    """One plane of the key schedule's step in phase 0, given the S-box of the whole key, less the round constant."""
    rot_word = [(8 * ((row + 1) % 4) + _slot(3), 8 * row + _slot(0)) for row in range(4)]
    key = _add_moved(builder, key, substituted, rot_word)
    for distance in (1, 2):  # each column becomes the sum of those up to it
        moves = [(8 * row + _slot(c), 8 * row + _slot(c + distance)) for row in range(4) for c in range(4 - distance)]
        key = _add_moved(builder, key, key, moves)
    return key


def _slot(column: int) -> int:
    return (column + 3) % 4


def _add_moved(builder: Builder, total: str, plane: str, moves: Sequence[tuple[int, int]]) -> str:
    """Adds bits of `plane` to `total`. A move is (source, target) for block 0, and block 1 does the same."""
    sources: defaultdict[int, int] = defaultdict(int)
    for source, target in moves:
        sources[(source - target) % 32] |= 0x11 << source
    for distance, bits in sources.items():
        # A Thumb-2 immediate is one byte, or the same byte four times.
        repeats = bits == (bits & 0xFF) * 0x01010101
        for part in [bits] if repeats else [bits & 0xFF << shift for shift in range(0, 32, 8)]:
            if part:
                total = builder.xor(total, builder.keep(plane, part), ror=distance)
    return total
