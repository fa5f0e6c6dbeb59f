"""No mode leaves a secret on the dead stack or in a scratch register, whatever the compiler chose to spill.

Each call runs twice, on different keys and data, and must leave the same behind.
"""

import random

import pytest

from support.build import Build
from support.library import is_masked, key_length
from support.matrix import ENGINES, over
from support.mode_reference import cbc, padded, sealed
from support.modes import Message, Modes
from support.reference import IV
from support.residue import left_behind

OTHER_COMPILATIONS = [
    *(Build("cortex-m4", cflags=flags) for flags in ("-O0", "-Og", "-O3 -mfloat-abi=hard -mfpu=fpv4-sp-d16")),
    *(Build("cortex-m4", toolchain="clang", cflags=flags) for flags in ("", "-O0", "-Oz")),
]


def aead_calls(modes, mode, nonce, secrets):
    for length in (21, 133):
        plain = Message(nonce, secrets.randbytes(21), secrets.randbytes(length))
        text, tag = sealed(mode, modes.key, plain, 16)
        start, public = (modes.view(mode), modes.buffer(length)), (*modes.sized(nonce), *modes.sized(plain.aad))
        yield f"allaes_{mode}_seal", *start, modes.buffer(16), 16, public, modes.sized(plain.text)
        for given in (tag, bytes(16)):
            yield f"allaes_{mode}_open", *start, modes.sized(given), public, modes.sized(text)


def gcm_calls(modes, secrets):
    yield "allaes_gcm_init", modes.context(), modes.view("ctr")
    for nonce, direction, end in ((IV[:12], "encrypt", "finish"), (IV[:9], "decrypt", "verify")):
        yield from aead_calls(modes, "gcm", nonce, secrets)
        stream, data = modes.context(), modes.buffer(secrets.randbytes(53))
        yield "allaes_gcm_start", stream, modes.view("gcm"), modes.sized(nonce)
        yield "allaes_gcm_aad", stream, data, 21
        yield f"allaes_gcm_{direction}", stream, data, data, 53
        yield f"allaes_gcm_{end}", stream, data, 16


def block_mode_calls(modes, secrets):
    yield from aead_calls(modes, "ccm", IV[:13], secrets)
    enc, dec, iv, stream = modes.view("enc"), modes.view("dec"), modes.buffer(IV), modes.context()
    data, tag = modes.buffer(secrets.randbytes(48)), modes.buffer(secrets.randbytes(16))
    yield "allaes_ccm_star_xor", enc, data, iv, 13, data, 37
    yield "allaes_cmac", enc, tag, data, 37
    yield "allaes_cmac_start", stream, enc
    yield "allaes_cmac_update", stream, data, 48
    yield "allaes_cmac_finish", stream, tag
    yield "allaes_verify_tag", tag, data, 16
    for plain in (padded(secrets.randbytes(21)), secrets.randbytes(31) + b"\xff"):
        cipher = modes.sized(cbc(modes.key, IV, plain))
        yield "allaes_cbc_pkcs7_decrypt", dec, iv, data, modes.library.buffer(4), cipher
    yield "allaes_cbc_pkcs7_encrypt", enc, iv, data, 48, data, 37
    yield "allaes_cbc_encrypt", enc, iv, data, data, 48
    yield "allaes_cbc_decrypt", dec, iv, data, data, 48


def traces(build, engine, seed):
    modes, secrets = Modes(build, engine), random.Random(seed)
    modes.use_key(secrets.randbytes(key_length(engine)))
    for calls in [gcm_calls] if is_masked(engine) else [gcm_calls, block_mode_calls]:
        for call in calls(modes, secrets):
            yield call[0], left_behind(modes.library.machine, lambda call=call: modes.call(*call))


def check_residue(build, engine):
    first, second = list(traces(build, engine, 1)), list(traces(build, engine, 2))
    assert [name for (name, one), (_, other) in zip(first, second, strict=True) if one != other] == []


@over([(build, engine) for build, engine in ENGINES if key_length(engine) == 16])
def test_nothing_left_depends_on_a_secret(build, engine):
    check_residue(build, engine)


@pytest.mark.parametrize("build", OTHER_COMPILATIONS, ids=str)
def test_other_compilers_and_levels(build):
    check_residue(build, "allaes128_table")


@pytest.mark.exhaustive
@pytest.mark.parametrize("level", ["-O0", "-Og", "-O1", "-O3", "-Os"])
@pytest.mark.parametrize("toolchain", ["gcc", "clang"])
@pytest.mark.parametrize("core", ["cortex-m3", "cortex-m0", "rv32i"])
def test_every_level_on_every_instruction_set(core, toolchain, level):
    """The small profile has the most C."""
    check_residue(Build(core, "small", toolchain, level), "allaes128")
