"""On every port, ending inside a block costs at most 200 cycles, or instructions, more than filling it."""

import pytest

from support.build import Build
from support.library import OK
from support.matrix import over
from support.mode_reference import sealed
from support.modes import Message, Modes
from support.reference import ctr

MOST_EXCESS = 200
PORTS = [
    *((Build("cortex-m0", profile), "allaes128") for profile in ("fast", "small", "tiny")),
    *((Build("cortex-m0", profile), "allaes128_table") for profile in ("fast", "tiny")),
    *((Build("rv32ec"), engine) for engine in ("allaes128", "allaes128_table")),
    (Build("rv32i"), "allaes256"),
]
BLOCKS = 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 16, 17


def worst_excess(cost):
    excesses = []
    for blocks in BLOCKS:
        whole = cost(16 * blocks)
        excesses += [(cost(length) - whole, length) for length in (16 * blocks - 15, 16 * blocks - 1)]
    return max(excesses)


@over(PORTS)
@pytest.mark.parametrize("last_byte", [0, 0xF7])
def test_ctr(build, engine, last_byte):
    modes, iv = Modes(build, engine), bytes([*range(15), last_byte])

    def cost(length):
        stream, text = modes.library.stream(modes.view("ctr"), iv), modes.library.buffer(bytes(length))
        result = modes.call("allaes_ctr_xor", stream, text, text, length)
        assert (result.value, text.read()) == (OK, ctr(modes.key, iv, bytes(length)))
        return result.cycles or result.instructions

    assert worst_excess(cost) < (MOST_EXCESS + 1,)


@over([*PORTS, (Build("cortex-m4", "small"), "allaes128_table")])
def test_gcm(build, engine):
    modes = Modes(build, engine)
    tag, nonce = modes.library.buffer(16), modes.library.buffer(bytes(12))

    def cost(length):
        text = modes.library.buffer(bytes(length))
        result = modes.call("allaes_gcm_seal", modes.view("gcm"), text, tag, 16, nonce, 12, nonce, 5, text, length)
        assert (text.read(), tag.read()) == sealed("gcm", modes.key, Message(bytes(12), bytes(5), bytes(length)), 16)
        return result.cycles or result.instructions

    assert worst_excess(cost) < (MOST_EXCESS + 1,)
