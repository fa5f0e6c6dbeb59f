"""Upper bounds on simulated cycles: Cortex-M4, AES-128, zero wait states, through the public calls."""

import pytest

from support.build import Build
from support.library import OK
from support.modes import Modes

ENGINES = ["allaes128_table", "allaes128"]


def limits(table, constant_time):
    return list(zip(ENGINES, (table, constant_time), strict=True))


@pytest.mark.parametrize(
    ("mode", "aad_len", "length", "engine", "limit"),
    [
        *(("gcm", 0, 4096, *row) for row in limits(256 * 1100, 256 * 1500)),
        *(("ccm", 0, 4096, *row) for row in limits(256 * 1260, 256 * 2300)),
        *(("gcm", 13, 64, *row) for row in limits(7500, 11500)),
        *(("ccm", 13, 64, *row) for row in limits(7800, 13900)),
    ],
)
def test_aead(mode, aad_len, length, engine, limit):
    modes = Modes(Build("cortex-m4"), engine)
    text, tag, nonce, aad = map(modes.library.buffer, (length, 16, 12, aad_len))
    for direction in ("seal", "open"):
        arguments = modes.view(mode), text, tag, 16, nonce, 12, aad, aad_len, text, length
        result = modes.call(f"allaes_{mode}_{direction}", *arguments)
        assert result.value == OK
        assert result.cycles <= limit


@pytest.mark.parametrize(("engine", "limit"), limits(256 * 650, 256 * 2300))
def test_cmac_and_cbc_encryption(engine, limit):
    modes = Modes(Build("cortex-m4"), engine)
    text, block = modes.library.buffer(4096), modes.library.buffer(16)
    assert modes.call("allaes_cmac", modes.view("enc"), block, text, 4096).cycles <= limit
    assert modes.call("allaes_cbc_encrypt", modes.view("enc"), block, text, text, 4096).cycles <= limit
