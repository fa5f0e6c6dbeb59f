"""CCM in pieces holds its caller to the declared lengths and order. The property tests cover what it computes."""

import pytest

from support.build import Build
from support.library import ERR_LENGTH, ERR_STATE, OK
from support.mode_reference import sealed
from support.modes import Message, Modes
from support.reference import IV, sequence

UNWRITTEN = b"\xcc"
PACKET = Message(IV[:13], sequence(13), sequence(20))


@pytest.fixture
def modes():
    return Modes(Build("cortex-m4"), "allaes128_table")


def test_a_refused_call_changes_nothing(modes):
    def aad(data):
        return modes.call("allaes_ccm_aad", stream, modes.sized(data)).value

    def finish(length):
        return modes.call("allaes_ccm_finish", stream, tag, length).value

    stream, tag = modes.ccm_start(PACKET, 8), modes.buffer(8)
    assert aad(PACKET.aad[:12]) == OK
    assert (aad(b"no"), finish(8)) == (ERR_LENGTH, ERR_STATE)
    assert modes.ccm_text("encrypt", stream, b"soon") == (ERR_STATE, UNWRITTEN * 4)
    assert aad(PACKET.aad[12:]) == OK
    first = modes.ccm_text("encrypt", stream, PACKET.text[:19])[1]
    assert (aad(b"late"), finish(8)) == (ERR_LENGTH, ERR_STATE)
    assert modes.ccm_text("encrypt", stream, b"no") == (ERR_LENGTH, UNWRITTEN * 2)
    last = modes.ccm_text("encrypt", stream, PACKET.text[19:])[1]
    assert modes.call("allaes_ccm_verify", stream, tag, 4).value == finish(4) == ERR_LENGTH
    assert tag.read() == UNWRITTEN * 8
    assert finish(8) == OK
    assert (first + last, tag.read()) == sealed("ccm", modes.key, PACKET, 8)
    assert set(stream.read()) == {0, *UNWRITTEN}


@pytest.mark.parametrize(
    ("tag_len", "nonce_len", "length"), [(0, 13, 0), (2, 13, 0), (5, 13, 0), (264, 13, 0), (8, 6, 0), (8, 13, 0x10000)]
)
def test_a_refused_start_closes_the_stream(modes, tag_len, nonce_len, length):
    stream = modes.ccm_start(Message(PACKET.nonce, b"", b""), 8)
    arguments = modes.view("enc"), tag_len, modes.buffer(IV), nonce_len, 0, length
    assert modes.call("allaes_ccm_start", stream, *arguments).value == ERR_LENGTH
    for direction in ("encrypt", "decrypt"):
        assert modes.ccm_text(direction, stream, b"") == (ERR_STATE, b"")
    for step, size in (("aad", 0), ("finish", 0), ("finish", 8), ("verify", 0), ("verify", 8)):
        assert modes.call(f"allaes_ccm_{step}", stream, modes.buffer(8), size).value == ERR_STATE


def test_a_counter_that_carries_within_a_call_and_between_two(modes):
    message = Message(IV[:7], b"", sequence(16 * 600))
    stream, tag = modes.ccm_start(message, 16), modes.buffer(16)
    pieces = message.text[: 16 * 255], message.text[16 * 255 :]
    text = b"".join(modes.ccm_text("encrypt", stream, piece)[1] for piece in pieces)
    assert modes.call("allaes_ccm_finish", stream, tag, 16).value == OK
    assert (text, tag.read()) == sealed("ccm", modes.key, message, 16)
