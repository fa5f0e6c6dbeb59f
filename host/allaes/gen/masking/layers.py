"""AES's linear layers on fixsliced planes. They know nothing of masks: a linear layer runs on each share alone.

Plane i holds bit i of every byte, at position 8 * row + 4 * block + slot. In phase p, column c of row r is in slot
(c + p * r + 3) mod 4. Fixslicing is by Adomnicai and Peyrin (TCHES 2021).
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from allaes.gen.masking.builder import Builder

PLANES = range(8)
_EVERY_NIBBLE = 0x11111111
_COUNTER_ROW = 0xFF000000
_COUNTER_SLOT = 0x88888888  # round 1 spreads the last counter byte over this column
_REDUCED_PLANES = (1, 3, 4)  # x^8 = x^4 + x^3 + x + 1


def _add_from_below(builder: Builder, total: str, plane: str, rows: int, slots: int) -> str:
    """Adds to each byte the one that is `rows` rows and `slots` slots further on. No bit visits the other block's
    lanes, which the lean engine's masks rely on."""
    if slots == 0:
        return builder.xor(total, plane, ror=8 * rows)
    wrapping = _EVERY_NIBBLE * ((1 << slots) - 1)
    total = builder.xor(total, builder.keep(plane, wrapping), ror=8 * rows + slots - 4)
    return builder.xor(total, builder.keep(plane, wrapping ^ 0xFFFFFFFF), ror=8 * rows + slots)


def _doubled(builder: Builder, plane: Callable[[int], str], index: int) -> str:
    below = plane((index - 1) % 8)
    return builder.xor(below, plane(7)) if index in _REDUCED_PLANES else below


def _mix(builder: Builder, plane: Callable[[int], str], add_moved: Callable[[str, str, int], str]) -> Iterator[str]:
    """With R the move to the next row of each column, MixColumns is P + R(P + a), where P = 2a + R^2 a.
    The planes come one by one, to keep few words live."""
    for index in PLANES:
        direct = add_moved(_doubled(builder, plane, index), plane(index), 2)
        yield add_moved(direct, builder.xor(direct, plane(index)), 1)


def mix_columns(builder: Builder, planes: Sequence[str], phase: int) -> Iterator[str]:
    def add_moved(total: str, plane: str, rows: int) -> str:
        return _add_from_below(builder, total, plane, rows, phase * rows % 4)

    return _mix(builder, planes.__getitem__, add_moved)


def mix_in_every_phase(builder: Builder, planes: Sequence[str], addends: Sequence[str]) -> Iterator[list[str]]:
    """For each plane, MixColumns plus the addend in phases 0 to 3. Phases that are two apart have the same P."""
    for index in PLANES:
        double = _doubled(builder, planes.__getitem__, index)
        mixed: dict[int, str] = {}
        for parity in (0, 1):
            direct = _add_from_below(builder, double, planes[index], 2, 2 * parity)
            moving, total = builder.xor(direct, planes[index]), builder.xor(direct, addends[index])
            mixed |= {phase: _add_from_below(builder, total, moving, 1, phase) for phase in (parity, parity + 2)}
        yield [mixed[phase] for phase in range(4)]


def _mix_part(builder: Builder, planes: Sequence[str], lanes: int, step: int) -> Iterator[str]:
    """MixColumns of some lanes alone, on which R is a plain rotation by `step`."""
    part = functools.cache(lambda index: builder.keep(planes[index], lanes))
    return _mix(builder, part, lambda total, plane, rows: builder.xor(total, plane, ror=step * rows))


def mix_counter_row(builder: Builder, planes: Sequence[str]) -> Iterator[str]:
    """Round 1's MixColumns of the counter's last byte. Each of the eight lanes of its row is a block."""
    return _mix_part(builder, planes, _COUNTER_ROW, step=8)


def mix_counter_slot(builder: Builder, planes: Sequence[str]) -> Iterator[str]:
    """Round 2's MixColumns of the varying column."""
    return _mix_part(builder, planes, _COUNTER_SLOT, step=9)


def widen_counter_slot(builder: Builder, plane: str) -> str:
    """Copies the varying column to all four slots."""
    word = builder.keep(plane, _COUNTER_SLOT)
    for distance in (1, 2):
        word = builder.xor(word, word, ror=distance)
    return word


def next_phase(builder: Builder, plane: str) -> str:
    moves = [(8 * row + slot, 8 * row + (slot + row) % 4) for row in range(4) for slot in range(4)]
    fixed = builder.keep(plane, 0xFF)
    return _add_moved(builder, fixed, plane, [(source, target) for source, target in moves if source >= 8])


def next_round_key(builder: Builder, key: str, substituted: str, rotate: int) -> str:
    """One plane of the key schedule's step in phase 0, given the S-box of the whole key, less the round constant.
    RotWord moves the rows by `rotate`, which is 0 in every other step of AES-256."""
    rot_word = [(8 * ((row + rotate) % 4) + _slot(3), 8 * row + _slot(0)) for row in range(4)]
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
