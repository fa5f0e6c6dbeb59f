"""A generator that fails or sticks, at any point, stops the call before an S-box runs on its words."""

import pytest

from allaes.check.calls import Scenario, parse_call
from allaes.check.constant_time import check
from masked.generators import BUILD, FRESH, LEAN, WITNESSES, Fault, Rig, every_engine, image, over_engines
from support.library import ERR_RNG, KEY_SPACE, OK
from support.reference import ctr, sequence

# Every kind of draw: a cached run of two groups, and after the carry a run of one block.
IV = bytes(15) + b"\xf6"
MESSAGE = sequence(11 * 16)

FAULTS = [
    *((Fault.CONSTANT, value) for value in (0, 0xFFFFFFFF, 0x12345678)),
    *((Fault.CYCLE, period) for period in (1, 2, 3, 7, 16)),
    *((fault, 0) for fault in (Fault.ERROR, Fault.SILENT, Fault.SHORT, Fault.REPLAY)),
]
every_fault = pytest.mark.parametrize(("fault", "parameter"), FAULTS, ids=lambda value: getattr(value, "name", value))


def survey(rig, call):
    """Yields places for a fault in a sound call: the word's offset, and the draws and S-boxes up to its draw."""
    sboxes = []
    rig.on("faulty_fill", lambda: sboxes.append(rig.sboxes))
    start = rig.arm(Fault.NONE)
    assert call() == OK
    for number, ((first, count), before) in enumerate(list(zip(rig.draws, sboxes, strict=True)), 1):
        for offset in 0, count // 2, count - WITNESSES - 1:  # the last is the draw's last mask
            yield first - start + offset, number, before


@over_engines(FRESH, LEAN)
@every_fault
def test_a_fault_anywhere_in_a_message_stops_it_at_once(engine, fault, parameter):
    rig = Rig(engine)
    rig.setkey()
    text = rig.buffer(MESSAGE)

    def encrypt():
        rig.machine.write(text.address, MESSAGE)
        return rig.call("allaes_ctr_xor", rig.open(IV), text, text, len(MESSAGE)).value

    for offset, draws, sboxes in survey(rig, encrypt):
        rig.arm(fault, offset, parameter)
        assert encrypt() == ERR_RNG
        assert (len(rig.draws), rig.sboxes) == (draws, sboxes)
        assert text.read() == bytes(len(MESSAGE))
        rig.arm(Fault.NONE)  # the key outlives the fault, even one that came while its shares were being renewed
        assert rig.xor(rig.open(IV), MESSAGE[:16]) == ctr(rig.key_bytes, IV, MESSAGE[:16])


@over_engines(FRESH, LEAN)
@every_fault
def test_a_fault_anywhere_in_setkey_leaves_a_key_that_refuses_to_work(engine, fault, parameter):
    rig = Rig(engine)
    for offset, draws, sboxes in survey(rig, lambda: rig.setkey().value):
        if fault is Fault.REPLAY and draws == 1:
            continue  # a new key has no earlier draw to compare with
        rig.arm(Fault.NONE)
        rig.setkey()  # the old key must not survive either
        used = len(rig.key.read().rstrip(b"\xcc"))
        rig.arm(fault, offset, parameter)
        assert rig.setkey().value == ERR_RNG
        assert (len(rig.draws), rig.sboxes) == (draws, sboxes)
        assert rig.key.read()[:used] == bytes(used)

        rig.arm(Fault.NONE)
        out = rig.buffer(5)
        assert rig.call("allaes_ctr_xor", rig.open(IV), out, out, 5).value == ERR_RNG
        assert (out.read(), rig.draws, rig.sboxes) == (bytes(5), [], 0)


def test_a_generator_that_is_late_or_pauses_for_18_words_is_refused():
    rig = Rig(FRESH)
    for offset, length in (0, 3), *((18 + offset, 18) for offset in range(17)):  # the second draw starts at word 18
        rig.arm(Fault.PAUSE, offset, length)
        assert rig.setkey().value == ERR_RNG, offset


def test_one_repeated_word_is_chance_and_not_a_fault():
    rig = Rig(FRESH)
    for offset in range(18):  # every place in the first draw, but for both witnesses, which match a new key's zeros
        if offset != 16:
            rig.arm(Fault.PAUSE, offset, 2)
            assert rig.setkey().value == OK, offset
    assert rig.xor(rig.open(IV), MESSAGE) == ctr(rig.key_bytes, IV, MESSAGE)


@every_engine
def test_a_null_generator_is_refused(engine):
    rig = Rig(engine)
    assert rig.call(f"{engine}_setkey", rig.key, rig.buffer(rig.key_bytes), 0, 0).value == ERR_RNG


@over_engines(FRESH, LEAN)
@pytest.mark.parametrize("in_setkey", [True, False])
def test_a_failed_call_is_constant_time_and_leaves_no_secret(engine, in_setkey):
    rig = Rig(engine)
    rig.setkey()
    start = rig.words_drawn + (-40 if in_setkey else 60 if "lean" in engine else 700)
    generator = f"{int(Fault.CONSTANT)},{start},0,1,buf:1028"
    calls = (
        f"{engine}_setkey key=buf:{KEY_SPACE} secret:{len(rig.key_bytes)} @faulty_fill {generator}",
        f"allaes_ctr_init ctr=buf:128 @{engine}_ctr32 key hex:{IV.hex()}",
        f"allaes_ctr_xor ctr buf:{len(MESSAGE)} secret:{len(MESSAGE)} {len(MESSAGE)}",
    )
    setkey, _, xor = check(Scenario(image(), BUILD.core, tuple(map(parse_call, calls))))
    assert (setkey.value, xor.value) == (ERR_RNG if in_setkey else OK, ERR_RNG)
    assert (setkey if in_setkey else xor).instructions > 5000
    assert [setkey.findings, setkey.residue, xor.findings, xor.residue] == [[]] * 4
