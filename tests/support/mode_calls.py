"""Every public call of the modes, on each of its paths, as arguments for `Modes.call`."""

from support.library import is_masked
from support.mode_reference import cbc, padded, sealed
from support.modes import Message
from support.reference import IV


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


def every_call(modes, secrets):
    yield from gcm_calls(modes, secrets)
    if not is_masked(modes.engine):
        yield from block_mode_calls(modes, secrets)
