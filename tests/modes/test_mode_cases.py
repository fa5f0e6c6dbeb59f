"""The values that stand for faults which other libraries have had, and every way in which a mode refuses."""

import pytest

from support.build import Build
from support.library import ERR_AUTH, ERR_LENGTH, ERR_PADDING, ERR_RNG, ERR_STATE, KEY_SPACE, OK, is_masked, key_length
from support.matrix import BLOCK_ENGINES, ENGINES, SIMULATED_ENGINES, over
from support.mode_reference import TAG_LENGTHS, cbc, field_product, sealed
from support.modes import CONTEXT_SPACE, Message, Modes
from support.reference import IV, KEY, ecb, sequence

UNWRITTEN = b"\xcc"
PACKET = Message(IV[:12], sequence(13), sequence(20))


def aes128(rows):
    return over([(build, engine) for build, engine in rows if key_length(engine) == 16])


@pytest.fixture
def modes():
    """For behaviour that is the same C on every engine and core."""
    return Modes(Build("cortex-m4"), "allaes128_table")


def nonce_for_counter(key, counter):
    """The 16-byte nonce that GCM hashes to `counter`: it solves counter = (nonce * H + 128) * H."""
    h = int.from_bytes(ecb(key, bytes(16)))
    inverse = 1 << 127
    for _ in range(127):  # H to the power 2^128 - 2
        h = field_product(h, h)
        inverse = field_product(inverse, h)
    return field_product(field_product(int.from_bytes(counter), inverse) ^ 128, inverse).to_bytes(16)


WRAPPING_NONCES = [nonce_for_counter(KEY, sequence(12) + (2**32 - back).to_bytes(4)) for back in (2, 1, 3)]


@aes128(ENGINES)
def test_gcm_faults(build, engine):
    modes = Modes(build, engine)
    modes.use_key(KEY)
    text, tag = bytes.fromhex("0509b12ec81921d002374ec2862b9e83f4a5f3d8"), bytes.fromhex("51b554048f64f1dd90366e46")
    assert modes.seal("gcm", PACKET, 12) == (OK, text, tag)
    assert modes.open("gcm", Message(PACKET.nonce, PACKET.aad, text), tag) == (OK, PACKET.text)

    messages = [Message(nonce, b"", bytes(64)) for nonce in WRAPPING_NONCES]
    results = [modes.seal("gcm", message, 16) for message in messages]
    assert results == [(OK, *sealed("gcm", KEY, message, 16)) for message in messages]
    assert results[0][1][:32].hex() == "bdb7c0ef49717942fc68eeb17692fcf4" + "94193f8116eb745cfe7465d70c756236"


@aes128(SIMULATED_ENGINES)
def test_gcm_takes_the_same_time_wherever_a_hashed_counter_carries(build, engine):
    modes = Modes(build, engine)
    modes.use_key(KEY)
    nonce, text, tag = map(modes.library.buffer, (16, 96, 16))
    times = set()
    for secret in (*WRAPPING_NONCES, IV):
        modes.library.machine.write(nonce.address, secret)
        result = modes.call("allaes_gcm_seal", modes.view("gcm"), text, tag, 16, nonce, 16, 0, 0, text, 96)
        times.add((result.value, result.instructions, result.cycles))
    assert [status for status, _, _ in times] == [OK]


@aes128(BLOCK_ENGINES)
def test_cbc_ccm_and_cmac_faults(build, engine):
    modes = Modes(build, engine)
    modes.use_key(KEY)
    for forged in ("ec8cdf7398607cb0f2d21675ea9ea1e4", "2f28c9eba9f93d0de0ff0c3c5db20803"):
        assert modes.decrypt_and_unpad(IV, bytes.fromhex(forged)) == (ERR_PADDING, bytes(16), 0)
    assert modes.pad_and_encrypt(IV, sequence(5), 16) == (OK, bytes.fromhex("506a5811a518abb3376785621ad61956"))
    assert modes.ccm_star(IV[:13], sequence(4)) == (OK, bytes.fromhex("0b785344"))
    assert modes.cmac(sequence(32)).hex() == "e9085e5b1ceb861cd00b0bf72ff5111b"
    assert modes.cmac(b"").hex() == "bb1d6929e95937287fa37d129b756746"


def test_every_last_byte_and_every_damaged_byte_of_padding(modes):
    def unpad(block):
        return modes.decrypt_and_unpad(IV, cbc(modes.use_key(), IV, sequence(16) + block))

    refused = ERR_PADDING, bytes(32), 0
    for count in range(256):
        block = bytes([count] * 16)
        accepted = OK, sequence(16) + block, 32 - count
        assert unpad(block) == (accepted if 1 <= count <= 16 else refused)
    for count in range(1, 17):
        for index in range(15):
            block = bytes(count ^ 0x80 if i == index else count for i in range(16))
            assert unpad(block) == (refused if index >= 16 - count else (OK, sequence(16) + block, 32 - count))


def test_cbc_refuses_bad_lengths_and_writes_nothing(modes):
    for length in (1, 15, 17, 40):
        for kind in ("enc", "dec"):
            assert modes.cbc(kind, IV, bytes(length)) == (ERR_LENGTH, UNWRITTEN * length, IV)
    for length in (0, 15, 17):
        assert modes.decrypt_and_unpad(IV, bytes(length)) == (ERR_LENGTH, UNWRITTEN * length, 0xCCCC_CCCC)
    for length, room in ((0, 0), (0, 15), (15, 15), (16, 16), (16, 31)):
        assert modes.pad_and_encrypt(IV, bytes(length), room) == (ERR_LENGTH, UNWRITTEN * room)
    overflowing = 2**32 - 5  # its padded length wraps to 0
    assert (
        modes.call("allaes_cbc_pkcs7_encrypt", modes.view("enc"), 0, 0, 2**32 - 1, 0, overflowing).value == ERR_LENGTH
    )


@pytest.mark.parametrize(("mode", "bad_nonces"), [("gcm", [0]), ("ccm", [0, 6, 14, 16])])
def test_aead_refuses_bad_lengths_and_writes_nothing(modes, mode, bad_nonces):
    bad_tags = [length for length in [*range(19), 32, 272] if length not in TAG_LENGTHS[mode]]
    for nonce_len, tag_len in [(12, length) for length in bad_tags] + [(length, 16) for length in bad_nonces]:
        message = Message(bytes(nonce_len), b"header", sequence(20))
        assert modes.seal(mode, message, tag_len) == (ERR_LENGTH, UNWRITTEN * 20, UNWRITTEN * tag_len)
        assert modes.open(mode, message, bytes(tag_len)) == (ERR_LENGTH, UNWRITTEN * 20)


def test_ccm_length_must_fit_beside_the_nonce(modes):
    longest = Message(IV[:13], b"", sequence(0xFFFF))
    text, tag = sealed("ccm", modes.key, longest, 8)
    assert modes.seal("ccm", longest, 8, in_place=True) == (OK, text, tag)
    assert modes.ccm_star(longest.nonce, longest.text, in_place=True) == (OK, text)
    too_long = bytes(0x10000)
    assert modes.seal("ccm", Message(IV[:13], b"", too_long), 8, in_place=True) == (ERR_LENGTH, too_long, UNWRITTEN * 8)
    assert modes.ccm_star(IV[:13], too_long, in_place=True) == (ERR_LENGTH, too_long)
    assert modes.ccm_star(IV[:14], bytes(4)) == (ERR_LENGTH, UNWRITTEN * 4)


@pytest.mark.parametrize("aad_len", [0xFEFF, 0xFF00, 0x10003])
def test_ccm_where_the_header_length_changes_form(modes, aad_len):
    message = Message(IV[:13], sequence(aad_len), b"text")
    assert modes.seal("ccm", message, 8) == (OK, *sealed("ccm", modes.key, message, 8))


def test_gcm_stream_out_of_order(modes):
    def aad(stream):
        return modes.call("allaes_gcm_aad", stream, modes.sized(b"late")).value

    stream, tag = modes.gcm_start(PACKET.nonce), modes.buffer(16)
    text = modes.gcm_text("encrypt", stream, PACKET.text)[1]
    assert aad(stream) == ERR_STATE
    assert modes.call("allaes_gcm_finish", stream, tag, 5).value == ERR_LENGTH
    assert modes.call("allaes_gcm_finish", stream, tag, 16).value == OK  # neither refusal harmed the message
    assert (text, tag.read()) == sealed("gcm", modes.key, Message(PACKET.nonce, b"", PACKET.text), 16)
    assert set(stream.read()) == {0, *UNWRITTEN}

    restarted = modes.gcm_start(PACKET.nonce)
    assert modes.call("allaes_gcm_start", restarted, modes.view("gcm"), 0, 0).value == ERR_LENGTH
    for closed in (stream, restarted):
        assert aad(closed) == ERR_STATE
        for direction in ("encrypt", "decrypt"):
            assert modes.gcm_text(direction, closed, b"more") == (ERR_STATE, UNWRITTEN * 4)
        assert modes.call("allaes_gcm_verify", closed, modes.sized(bytes(16))).value == ERR_STATE

    modes.call("allaes_wipe", modes.view("gcm"), CONTEXT_SPACE)
    assert modes.seal("gcm", PACKET, 16) == (ERR_STATE, UNWRITTEN * 20, UNWRITTEN * 16)


def test_wiping_a_gcm_context_closes_its_streams(modes):
    streams = [modes.gcm_start(PACKET.nonce) for _ in range(5)]
    modes.call("allaes_wipe", modes.view("gcm"), CONTEXT_SPACE)
    for direction in ("encrypt", "decrypt"):
        assert modes.gcm_text(direction, streams.pop(), bytes(40)) == (ERR_STATE, UNWRITTEN * 40)
    for step in ("aad", "finish", "verify"):
        data = modes.buffer(16)
        assert (modes.call(f"allaes_gcm_{step}", streams.pop(), data, 16).value, data.read()) == (
            ERR_STATE,
            UNWRITTEN * 16,
        )


def test_gcm_stream_stops_before_its_counter_repeats(modes):
    """Nobody can wait for 64 GB, so the test finds the stream's count of text and moves it on."""
    stream = modes.gcm_start(PACKET.nonce)
    modes.gcm_text("encrypt", stream, bytes(0x130))
    count = stream.address + stream.read().index((0x130).to_bytes(8, "little"))
    modes.library.machine.write(count, (2**36 - 48).to_bytes(8, "little"))
    assert modes.gcm_text("encrypt", stream, bytes(17)) == (ERR_LENGTH, UNWRITTEN * 17)
    assert modes.gcm_text("encrypt", stream, bytes(16))[0] == OK
    assert modes.gcm_text("decrypt", stream, bytes(1)) == (ERR_LENGTH, UNWRITTEN)


@pytest.mark.parametrize("nonce", [IV[:12], IV], ids=["usual nonce", "hashed nonce"])
@over([(build, engine) for build, engine in ENGINES if is_masked(engine) and build == Build("cortex-m4")])
def test_gcm_never_carries_on_after_a_masked_engine_fails(build, engine, nonce):
    modes = Modes(build, engine)
    library, message = modes.library, Message(nonce, b"header", sequence(100))
    schedule, generator, gcm = library.buffer(KEY_SPACE), library.rng(), modes.view("gcm")
    view = library.function_pointer(f"{engine}_ctr32"), schedule

    def restart(works_in_init=True):
        library.machine.write(generator[1].address, b"seed")
        assert modes.call(f"{engine}_setkey", schedule, modes.buffer(modes.key), generator).value == OK
        library.machine.write(generator[1].address, b"seed" if works_in_init else bytes(4))  # xorshift sticks at 0
        modes.call("allaes_gcm_init", gcm, view)

    for works_in_init in (True, False):
        restart(works_in_init)
        library.machine.write(generator[1].address, bytes(4) if works_in_init else b"seed")
        assert modes.seal("gcm", message, 16) == (ERR_RNG, bytes(100), bytes(16))
        assert modes.open("gcm", message, bytes(16)) == (ERR_RNG, bytes(100))

    restart()
    stream, tag = modes.gcm_start(nonce), modes.buffer(16)
    library.machine.write(generator[1].address, bytes(4))
    assert modes.gcm_text("encrypt", stream, message.text) == (ERR_RNG, bytes(100))
    library.machine.write(generator[1].address, b"seed")
    assert modes.gcm_text("decrypt", stream, b"more") == (ERR_RNG, bytes(4))
    assert (modes.call("allaes_gcm_finish", stream, tag, 16).value, tag.read()) == (ERR_RNG, bytes(16))


@pytest.mark.parametrize("core", ["cortex-m4", "cortex-m0"])
def test_verify_tag_and_wipe(core):
    modes = Modes(Build(core), "allaes128")
    assert modes.verify_tag(b"", b"") == ERR_LENGTH
    for length in (1, 4, 7, 16):
        tag = modes.choice.randbytes(length)
        assert modes.verify_tag(tag, tag) == OK
        for bit in range(8 * length):
            assert modes.verify_tag(tag, (int.from_bytes(tag) ^ 1 << bit).to_bytes(length)) == ERR_AUTH
    for length in range(40):
        for offset in range(4):
            secret = modes.library.buffer(length, offset)
            modes.call("allaes_wipe", secret, length)
            assert secret.read() == bytes(length)
