"""Seeded property tests against OpenSSL, over keys, lengths, splits and alignments, in place and not."""

import dataclasses

import pytest

from support.library import ERR_AUTH, OK
from support.matrix import BLOCK_ENGINES, ENGINES, over
from support.mode_reference import TAG_LENGTHS, cbc, cmac, padded, sealed, siv, wrapped, xts
from support.modes import Message, Modes
from support.reference import ecb


def random_bytes(choice):
    """Lengths gather at the edges of blocks."""
    return choice.randbytes(max(0, 16 * choice.randrange(choice.choice([3, 12])) + choice.choice([0, 0, -1, 1, 5, 11])))


def flip_a_bit(choice, data):
    return (int.from_bytes(data) ^ 1 << choice.randrange(8 * len(data))).to_bytes(len(data))


def check_aead(modes, mode, nonce_len):
    choice, key = modes.choice, modes.use_key()
    plain = Message(choice.randbytes(nonce_len), random_bytes(choice), random_bytes(choice))
    tag_len, in_place = choice.choice(TAG_LENGTHS[mode]), choice.random() < 0.5
    text, tag = sealed(mode, key, plain, tag_len)
    cipher = dataclasses.replace(plain, text=text)
    assert modes.seal(mode, plain, tag_len, in_place) == (OK, text, tag)
    assert modes.open(mode, cipher, tag, in_place) == (OK, plain.text)

    fields = dataclasses.asdict(cipher) | {"tag": tag}
    victim = choice.choice([name for name, data in fields.items() if data])
    fields[victim] = flip_a_bit(choice, fields[victim])
    forged_tag = fields.pop("tag")
    assert modes.open(mode, Message(**fields), forged_tag, in_place) == (ERR_AUTH, bytes(len(text)))
    return plain, cipher, tag


def run_stream(modes, mode, direction, message, tag_len):
    stream = modes.gcm_start(message.nonce) if mode == "gcm" else modes.ccm_start(message, tag_len)
    for piece in modes.pieces(message.aad):
        assert modes.call(f"allaes_{mode}_aad", stream, modes.sized(piece)).value == OK
    pieces = modes.pieces(message.text)
    results = [modes.stream_text(mode, direction, stream, piece, modes.choice.random() < 0.5) for piece in pieces]
    assert {status for status, _ in results} == {OK}
    return stream, b"".join(text for _, text in results)


def check_streams(modes, mode, plain, cipher, tag):
    stream, text = run_stream(modes, mode, "encrypt", plain, len(tag))
    out = modes.buffer(len(tag))
    assert modes.call(f"allaes_{mode}_finish", stream, out, len(tag)).value == OK
    assert (text, out.read()) == (cipher.text, tag)

    given, verdict = modes.choice.choice([(tag, OK), (flip_a_bit(modes.choice, tag), ERR_AUTH)])
    stream, text = run_stream(modes, mode, "decrypt", cipher, len(tag))
    assert (text, modes.call(f"allaes_{mode}_verify", stream, modes.sized(given)).value) == (plain.text, verdict)


def check_gcm(modes):
    for nonce_len in (12, modes.choice.choice([8, 11, 13, 16, 17, 60])):
        check_streams(modes, "gcm", *check_aead(modes, "gcm", nonce_len))


def check_ccm(modes):
    plain, cipher, tag = check_aead(modes, "ccm", modes.choice.randint(7, 13))
    check_streams(modes, "ccm", plain, cipher, tag)
    assert modes.ccm_star(plain.nonce, plain.text, modes.choice.random() < 0.5) == (OK, cipher.text)


def check_cmac(modes):
    key, stream, tag = modes.use_key(), modes.context(), modes.buffer(16)
    modes.call("allaes_cmac_start", stream, modes.view("enc"))
    for _ in range(2):  # finishing starts the stream again
        message = random_bytes(modes.choice)
        for piece in modes.pieces(message):
            modes.call("allaes_cmac_update", stream, modes.sized(piece))
        modes.call("allaes_cmac_finish", stream, tag)
        assert tag.read() == modes.cmac(message) == cmac(key, message)


def check_cbc(modes):
    choice, key = modes.choice, modes.use_key()
    iv, message, in_place = choice.randbytes(16), random_bytes(choice), choice.random() < 0.5
    plain = padded(message)
    cipher = cbc(key, iv, plain)
    assert modes.pad_and_encrypt(iv, message, len(cipher), in_place) == (OK, cipher)
    assert modes.decrypt_and_unpad(iv, cipher, in_place) == (OK, plain, len(message))

    cut = choice.randrange(0, len(plain) + 1, 16)
    middle_iv = (iv + cipher)[cut : cut + 16]
    for kind, given, wanted in (("enc", plain, cipher), ("dec", cipher, plain)):
        assert modes.cbc(kind, iv, given[:cut], in_place) == (OK, wanted[:cut], middle_iv)
        assert modes.cbc(kind, middle_iv, given[cut:], in_place) == (OK, wanted[cut:], cipher[-16:])


def check_ecb_and_xts(modes):
    choice, key = modes.choice, modes.use_key()
    plain, in_place = choice.randbytes(16) + random_bytes(choice), choice.random() < 0.5
    whole = plain[len(plain) % 16 + 16 :]
    assert modes.ecb("enc", whole, in_place) == (OK, ecb(key, whole))
    assert modes.ecb("dec", ecb(key, whole), in_place) == (OK, whole)

    tweak_key, tweak = choice.randbytes(len(key)), choice.randbytes(16)
    status, cipher = modes.xts("enc", tweak_key, tweak, plain, in_place)
    assert status == OK
    assert len(key) == 24 or cipher == xts(key, tweak_key, tweak, plain)
    assert modes.xts("dec", tweak_key, tweak, cipher, in_place) == (OK, plain)


def check_key_wrap(modes):
    choice, key = modes.choice, modes.use_key()
    for mode, length in (("kw", 8 * choice.randint(2, 5)), ("kwp", choice.randint(1, 25))):
        plain, in_place = choice.randbytes(length), choice.random() < 0.5
        cipher, reports = wrapped(mode, key, plain), mode == "kwp"
        room = len(cipher) - 8
        assert modes.wrap(mode, plain, in_place) == (OK, cipher)
        assert modes.unwrap(mode, cipher, in_place) == (OK, plain.ljust(room, b"\0"), *[length] * reports)
        assert modes.unwrap(mode, flip_a_bit(choice, cipher), in_place) == (ERR_AUTH, bytes(room), *[0] * reports)


def check_siv(modes):
    choice, key = modes.choice, modes.use_key()
    ctr_key, in_place = choice.randbytes(len(key)), choice.random() < 0.5
    plain, parts = random_bytes(choice), [random_bytes(choice) for _ in range(choice.randrange(4))]
    text, tag = siv(key, ctr_key, parts, plain)
    assert modes.siv_seal(ctr_key, parts, plain, in_place) == (OK, text, tag)
    assert modes.siv_open(ctr_key, parts, text, tag, in_place) == (OK, plain)
    fields = [*parts, text, tag]
    victim = choice.choice([index for index, data in enumerate(fields) if data])
    fields[victim] = flip_a_bit(choice, fields[victim])
    assert modes.siv_open(ctr_key, fields[:-2], *fields[-2:], in_place) == (ERR_AUTH, bytes(len(text)))


ROUNDS = pytest.mark.parametrize("rounds", [2, pytest.param(40, marks=pytest.mark.exhaustive)])


@ROUNDS
@over(ENGINES)
def test_gcm(build, engine, rounds):
    modes = Modes(build, engine)
    for _ in range(rounds):
        check_gcm(modes)


@ROUNDS
@over(BLOCK_ENGINES)
def test_ccm_cmac_and_cbc(build, engine, rounds):
    modes = Modes(build, engine)
    for _ in range(rounds):
        check_ccm(modes)
        check_cmac(modes)
        check_cbc(modes)


@pytest.mark.parametrize("rounds", [1, pytest.param(20, marks=pytest.mark.exhaustive)])
@over(BLOCK_ENGINES)
def test_ecb_xts_key_wrap_and_siv(build, engine, rounds):
    modes = Modes(build, engine)
    for _ in range(rounds):
        check_ecb_and_xts(modes)
        check_key_wrap(modes)
        check_siv(modes)


@pytest.mark.parametrize("mode", ["gcm", "ccm"])
def test_every_short_length(mode):
    modes = Modes(*BLOCK_ENGINES[0])
    for length in range(132):
        key = modes.use_key()
        message = Message(*(modes.choice.randbytes(size) for size in (12, length * 7 % 37, length)))
        assert modes.seal(mode, message, 16) == (OK, *sealed(mode, key, message, 16))
