"""Seeded property tests against OpenSSL, over keys, lengths, splits and alignments, in place and not."""

import dataclasses

import pytest

from support.library import ERR_AUTH, OK
from support.matrix import BLOCK_ENGINES, ENGINES, over
from support.mode_reference import TAG_LENGTHS, cbc, cmac, padded, sealed
from support.modes import Message, Modes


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


def run_gcm_stream(modes, direction, message):
    stream = modes.gcm_start(message.nonce)
    for piece in modes.pieces(message.aad):
        assert modes.call("allaes_gcm_aad", stream, modes.sized(piece)).value == OK
    pieces = modes.pieces(message.text)
    results = [modes.gcm_text(direction, stream, piece, modes.choice.random() < 0.5) for piece in pieces]
    assert {status for status, _ in results} == {OK}
    return stream, b"".join(text for _, text in results)


def check_gcm(modes):
    for nonce_len in (12, modes.choice.choice([8, 11, 13, 16, 17, 60])):
        plain, cipher, tag = check_aead(modes, "gcm", nonce_len)
        stream, text = run_gcm_stream(modes, "encrypt", plain)
        out = modes.buffer(len(tag))
        assert modes.call("allaes_gcm_finish", stream, out, len(tag)).value == OK
        assert (text, out.read()) == (cipher.text, tag)

        given, verdict = modes.choice.choice([(tag, OK), (flip_a_bit(modes.choice, tag), ERR_AUTH)])
        stream, text = run_gcm_stream(modes, "decrypt", cipher)
        assert (text, modes.call("allaes_gcm_verify", stream, modes.sized(given)).value) == (plain.text, verdict)


def check_ccm(modes):
    plain, cipher, _ = check_aead(modes, "ccm", modes.choice.randint(7, 13))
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


@pytest.mark.parametrize("mode", ["gcm", "ccm"])
def test_every_short_length(mode):
    modes = Modes(*BLOCK_ENGINES[0])
    for length in range(132):
        key = modes.use_key()
        message = Message(*(modes.choice.randbytes(size) for size in (12, length * 7 % 37, length)))
        assert modes.seal(mode, message, 16) == (OK, *sealed(mode, key, message, 16))
