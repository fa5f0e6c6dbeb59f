"""Every public call of the modes, on each of its paths, as arguments for `Modes.call`."""

from support.library import is_masked
from support.mode_reference import cbc, padded, sealed, siv, wrapped
from support.modes import Message
from support.reference import IV, sequence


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


def ccm_stream_calls(modes, secrets):
    for direction, end in (("encrypt", "finish"), ("decrypt", "verify")):
        stream, data = modes.context(), modes.buffer(secrets.randbytes(53))
        yield "allaes_ccm_start", stream, modes.view("enc"), 16, modes.sized(IV[:13]), 53, 58
        yield "allaes_ccm_aad", stream, data, 53
        yield f"allaes_ccm_{direction}", stream, data, data, 5
        yield f"allaes_ccm_{direction}", stream, data, data, 53
        yield f"allaes_ccm_{end}", stream, data, 16


def storage_calls(modes, secrets):
    enc, dec, out = modes.view("enc"), modes.view("dec"), modes.buffer(secrets.randbytes(165))
    yield "allaes_ecb_encrypt", enc, out, out, 48
    yield "allaes_ecb_decrypt", dec, out, out, 48
    yield "allaes_xts_encrypt", enc, enc, modes.buffer(IV), out, out, 165
    yield "allaes_xts_decrypt", dec, enc, modes.buffer(IV), out, out, 37
    for mode, length in (("kw", 16), ("kwp", 5), ("kwp", 13)):
        key, out_len = secrets.randbytes(length), [modes.library.buffer(4)] * (mode == "kwp")
        yield f"allaes_{mode}_wrap", enc, out, modes.sized(key)
        for given in (wrapped(mode, modes.key, key), secrets.randbytes(24)):
            yield f"allaes_{mode}_unwrap", dec, out, *out_len, modes.sized(given)


def siv_calls(modes, secrets):
    """A CTR kernel may leave its counter behind, which here is the public tag. So where one runs, that is fixed."""
    ctr, public_key = modes.view("ctr"), sequence(len(modes.key))
    secret_parts = modes.parts([secrets.randbytes(37), IV])
    yield "allaes_siv_seal", modes.view("enc"), ctr, 0, modes.buffer(16), secret_parts, 0, 0
    for length in (5, 133):
        out, forged = modes.buffer(length), modes.sized(secrets.randbytes(length))
        yield "allaes_siv_open", modes.view("enc"), ctr, out, modes.buffer(IV), secret_parts, forged
        text, tag = siv(public_key, modes.key, [], sequence(length))
        views = modes.other_view("enc", public_key), ctr
        yield "allaes_siv_seal", *views, out, modes.buffer(16), 0, 0, modes.sized(sequence(length))
        yield "allaes_siv_open", *views, out, modes.buffer(tag), 0, 0, modes.sized(text)


def masked_calls(modes, secrets):
    enc, iv, stream = modes.view("enc"), modes.buffer(IV), modes.context()
    data, tag = modes.buffer(secrets.randbytes(32)), modes.buffer(secrets.randbytes(16))
    yield "allaes_encrypt_block", enc, data, data
    yield "allaes_cbc_pkcs7_encrypt", enc, iv, data, 32, data, 21
    yield "allaes_cmac", enc, tag, data, 5
    yield "allaes_cmac_start", stream, enc
    yield "allaes_cmac_update", stream, data, 21
    yield "allaes_cmac_finish", stream, tag
    for direction in "seal", "open":
        yield f"allaes_ccm_{direction}", enc, data, tag, 16, iv, 13, data, 3, data, 5
    yield "allaes_ccm_start", stream, enc, 16, iv, 13, 0, 5
    yield "allaes_ccm_decrypt", stream, data, data, 5
    yield "allaes_ccm_verify", stream, tag, 16
    yield "allaes_xts_encrypt", enc, enc, iv, data, data, 17
    yield "allaes_siv_open", enc, modes.view("ctr"), data, iv, 0, 0, data, 5


def every_call(modes, secrets):
    text = modes.buffer(secrets.randbytes(133))
    yield "allaes_ctr_xor", modes.library.stream(modes.view("ctr"), IV), text, text, 133
    yield from gcm_calls(modes, secrets)
    if not is_masked(modes.engine):
        for calls in (block_mode_calls, ccm_stream_calls, storage_calls, siv_calls):
            yield from calls(modes, secrets)
    elif "lean" not in modes.engine:
        yield from masked_calls(modes, secrets)
