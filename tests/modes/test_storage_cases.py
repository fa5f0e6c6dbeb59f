"""ECB, key wrap, XTS and SIV: known answers, their edges, and every way in which they refuse."""

import pytest

from support.build import Build
from support.library import ERR_AUTH, ERR_LENGTH, ERR_RNG, KEY_SPACE, OK, key_length
from support.matrix import BLOCK_ENGINES, over
from support.mode_reference import siv, wrapped, xts
from support.modes import Modes
from support.reference import IV, KEY, ecb, sequence

UNWRITTEN = b"\xcc"
SECOND_KEY = sequence(16)


@pytest.fixture
def modes():
    """For behaviour that is the same C on every engine and core."""
    return Modes(Build("cortex-m4"), "allaes128_table")


@over([(build, engine) for build, engine in BLOCK_ENGINES if key_length(engine) == 16 and build.profile == "fast"])
def test_known_answers(build, engine):
    modes = Modes(build, engine)
    modes.use_key(KEY)
    assert modes.wrap("kw", sequence(16))[1].hex() == "80b56c068dea5d92761520e98834d067f4ba1e66efdfafe3"
    assert modes.wrap("kwp", sequence(5))[1].hex() == "d0e235cb50ed9f27a8475b876405619c"
    assert modes.xts("enc", SECOND_KEY, IV, sequence(21))[1].hex() == "8ea0ebfeab7fbcac743d4bc5c1cf85a91f0d3b910e"
    _, text, tag = modes.siv_seal(SECOND_KEY, [IV], sequence(5))
    assert (tag.hex(), text.hex()) == ("08e64582000f54a214b0ec10e8c2eb29", "0e3c6df0fa")


@pytest.mark.parametrize("in_place", [False, True])
def test_every_short_length(modes, in_place):
    for length in range(1, 164):
        key, plain = modes.use_key(), modes.choice.randbytes(length)
        assert modes.siv_seal(SECOND_KEY, [IV], plain, in_place) == (OK, *siv(key, SECOND_KEY, [IV], plain))
        if length >= 16:
            cipher = xts(key, SECOND_KEY, IV, plain)
            assert modes.xts("enc", SECOND_KEY, IV, plain, in_place) == (OK, cipher)
            assert modes.xts("dec", SECOND_KEY, IV, cipher, in_place) == (OK, plain)
        if length <= 33:
            cipher = wrapped("kwp", key, plain)
            assert modes.wrap("kwp", plain, in_place) == (OK, cipher)
            assert modes.unwrap("kwp", cipher, in_place) == (OK, plain.ljust(len(cipher) - 8, b"\0"), length)


def test_a_step_number_over_one_byte(modes):
    plain = sequence(8 * 50)
    cipher = wrapped("kw", modes.key, plain)
    assert modes.wrap("kw", plain) == (OK, cipher)
    assert modes.unwrap("kw", cipher) == (OK, plain)


def test_every_stated_length_and_every_damaged_byte_of_padding(modes):
    def unwrap(length, padded):
        return modes.unwrap("kwp", ecb(modes.use_key(), bytes.fromhex("a65959a6") + length.to_bytes(4) + padded))

    refused = ERR_AUTH, bytes(8), 0
    for length in [*range(18), 2**31, 2**32 - 8, 2**32 - 1]:
        assert unwrap(length, bytes(8)) == ((OK, bytes(8), length) if 1 <= length <= 8 else refused)
    for length in range(1, 9):
        for index in range(8):
            padded = bytes(0x80 * (i == index) for i in range(8))
            assert unwrap(length, padded) == (refused if index >= length else (OK, padded, length))


def test_bad_lengths_write_nothing(modes):
    for kind in ("enc", "dec"):
        assert modes.ecb(kind, b"") == (OK, b"")
        for length in (1, 15, 17, 40):
            assert modes.ecb(kind, bytes(length)) == (ERR_LENGTH, UNWRITTEN * length)
        for length in (0, 1, 15):
            assert modes.xts(kind, SECOND_KEY, IV, bytes(length)) == (ERR_LENGTH, UNWRITTEN * length)
        views = modes.view(kind), modes.view("enc")
        assert modes.call(f"allaes_xts_{kind}rypt", *views, 0, 0, 0, 2**24 + 1).value == ERR_LENGTH
    for length in (0, 8, 15, 17, 20):
        status, out = modes.wrap("kw", bytes(length))
        assert (status, set(out)) == (ERR_LENGTH, {*UNWRITTEN})
        assert modes.unwrap("kw", bytes(length + 8)) == (ERR_LENGTH, UNWRITTEN * length)
    assert modes.wrap("kwp", b"") == (ERR_LENGTH, UNWRITTEN * 8)
    for length in (0, 8, 15, 17, 28):
        assert modes.unwrap("kwp", bytes(length)) == (ERR_LENGTH, UNWRITTEN * (length - 8), 0xCCCC_CCCC)
    for mode, overflowing in (("kw", 2**32 - 8), ("kwp", 2**32 - 15), ("kwp", 2**32 - 1)):
        assert modes.call(f"allaes_{mode}_wrap", modes.view("enc"), 0, 0, overflowing).value == ERR_LENGTH


def test_siv_takes_126_parts_and_no_more(modes):
    parts = [bytes([index]) for index in range(127)]
    assert modes.siv_seal(SECOND_KEY, parts[:126], b"text") == (OK, *siv(modes.key, SECOND_KEY, parts[:126], b"text"))
    assert modes.siv_seal(SECOND_KEY, parts, b"text") == (ERR_LENGTH, UNWRITTEN * 4, UNWRITTEN * 16)
    assert modes.siv_open(SECOND_KEY, parts, b"text", bytes(16)) == (ERR_LENGTH, UNWRITTEN * 4)


def test_siv_over_a_masked_counter_leaves_nothing_when_that_fails(modes):
    library, plain = modes.library, sequence(40)
    schedule, generator = library.buffer(KEY_SPACE), library.rng()
    assert modes.call("allaes128_masked_setkey", schedule, modes.buffer(SECOND_KEY), generator).value == OK
    views = modes.view("enc"), (library.function_pointer("allaes128_masked_ctr32"), schedule)

    def run(direction, data, given_tag):
        out, tag = modes.buffer(len(data)), modes.buffer(given_tag)
        status = modes.call(f"allaes_siv_{direction}", *views, out, tag, 0, 0, modes.sized(data)).value
        return status, out.read(), tag.read()

    text, tag = siv(modes.key, SECOND_KEY, [], plain)
    assert run("seal", plain, 16) == (OK, text, tag)
    library.machine.write(generator[1].address, bytes(4))  # xorshift sticks at 0
    assert run("seal", plain, 16) == (ERR_RNG, bytes(40), bytes(16))
    assert run("open", text, tag) == (ERR_RNG, bytes(40), tag)
