"""allaes_prg is ChaCha8 under a key that changes at every call, and it fails when its source does."""

import random
import struct

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms

from masked.generators import FRESH, ORDER2, WITNESSES, Fault, Rig
from support.library import ERR_RNG, OK
from support.reference import IV, ctr

SIZE, KEY_AT, SEED_WORDS = 116, 16, 16 + WITNESSES
# TC1 and TC2 of draft-strombergson-chacha-test-vectors, for 256-bit keys and 8 rounds.
PUBLISHED = {
    bytes(32): (
        "3e00ef2f895f40d67f5bb8e81f09a5a12c840ec3ce9a7f3b181be188ef711a1e984ce172b9216f419f445367456d5619"
        "314a42a3da86b001387bfdb80e0cfe42d2aefa0deaa5c151bf0adb6c01f2a5adc0fd581259f9a2aadcf20f8fd566a26b"
        "5032ec38bbc5da98ee0c6f568b872a65a08abf251deb21bb4b56e5d8821e68aa"
    ),
    b"\1" + bytes(31): (
        "cf5ee9a0494aa9613e05d5ed725b804b12f4a465ee635acc3a311de8740489ea289d04f43c7518db56eb4433e498a123"
        "8cd8464d3763ddbb9222ee3bd8fae3c8b4355a7d93dd8867089ee643558b95754efa2bd1a8a1e2d75bcdb32015542638"
        "291941feb49965587c4fdfe219cf0ec132a6cd4dc067392e67982fe53278c0b4"
    ),
}
FAULTS = [
    *((Fault.CONSTANT, value) for value in (0, 0xFFFFFFFF, 0x12345678)),
    *((Fault.CYCLE, period) for period in (1, 2, 7, 16)),
    *((fault, 0) for fault in (Fault.ERROR, Fault.SILENT, Fault.SHORT, Fault.REPLAY)),
]


def chacha(key, words, rounds=8):
    stream = []
    for counter in range(words // 16 + 1):
        start = [*struct.unpack("<12I", b"expand 32-byte k" + key), counter, 0, 0, 0]
        x = list(start)
        for number in range(4 * rounds):
            a, b, c, d = (4 * row + (number + row * (number // 4 % 2)) % 4 for row in range(4))
            for total, term, mixed, turn in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
                x[total] = x[total] + x[term] & 0xFFFFFFFF
                x[mixed] = (x[mixed] ^ x[total]) * 0x1_0000_0001 >> 32 - turn & 0xFFFFFFFF
        stream += [first + last & 0xFFFFFFFF for first, last in zip(start, x, strict=True)]
    return struct.pack(f"<{words}I", *stream[:words])


def xor(a, b):
    return bytes(x ^ y for x, y in zip(a, b.ljust(len(a), b"\0"), strict=True))


def source_words(state, count):
    """Those of faulty_rng.c."""
    return b"".join(struct.pack("<I", state := state * 1664525 + 1013904223 & 0xFFFFFFFF) for _ in range(count))


class Stretched(Rig):
    def start(self, source=None):
        self.prg, result = self.buffer(SIZE), self.buffer(8)
        self.call(
            "allaes_prg_start", result, self.prg, source or (self.function_pointer("faulty_fill"), self.generator)
        )
        self.rng_words = struct.unpack("<2I", result.read())
        assert self.rng_words == (self.function_pointer("allaes_prg_fill"), self.prg.address)
        return self

    def fill(self, count):
        words = self.buffer(4 * count)
        return self.call("allaes_prg_fill", self.prg, words, count).value, words.read()

    def setkey(self):
        return self.call(f"{self.engine}_setkey", self.key, self._key_bytes, self.rng_words)


def test_the_tests_chacha_is_openssls_at_20_rounds():
    key = random.Random(0).randbytes(32)
    assert chacha(key, 40, 20) == Cipher(algorithms.ChaCha20(key, bytes(16)), None).encryptor().update(bytes(160))


@pytest.mark.parametrize("key", PUBLISHED, ids=["TC1", "TC2"])
def test_published_vectors(key):
    rig = Stretched(FRESH).start()
    rig.machine.write(rig.prg.address + KEY_AT, xor(key, source_words(1, SEED_WORDS + 1)[-4:]))
    assert rig.fill(32) == (OK, bytes.fromhex(PUBLISHED[key]))


def test_each_call_mixes_in_a_word_of_the_source_and_then_replaces_the_key():
    counts = [*range(35), 98, 128, 130, 4200]  # the last has more than 256 blocks
    rig, source = Stretched(FRESH).start(), source_words(1, SEED_WORDS + len(counts))
    key = chacha(xor(source[:32], source[32:64]), 8)
    for number, count in enumerate(counts, SEED_WORDS):
        stream = chacha(xor(key, source[4 * number :][:4]), count + 8)
        assert rig.fill(count) == (OK, stream[:-32])
        key = stream[-32:]
    assert rig.prg.read()[KEY_AT:][:32] == key
    assert [count for _, count in rig.draws] == [SEED_WORDS, *[1] * len(counts)]


@pytest.mark.parametrize(("fault", "parameter"), FAULTS, ids=lambda value: getattr(value, "name", value))
@pytest.mark.parametrize("calls_before", [0, 1, 21])
def test_a_source_that_goes_bad_stops_it_until_it_recovers(fault, parameter, calls_before):
    rig = Stretched(FRESH).start()
    assert [rig.fill(1)[0] for _ in range(calls_before)] == [OK] * calls_before
    rig.arm(fault, 0, parameter)
    if parameter == 0x12345678 or fault is Fault.REPLAY:
        rig.fill(18)  # one word cannot show that it is stuck, nor one seed that it is replayed
    assert [rig.fill(18) for _ in range(3)] == [(ERR_RNG, b"\xcc" * 72)] * 3
    rig.arm(Fault.NONE)
    assert rig.fill(18)[0] == OK
    assert rig.draws[0][1] == SEED_WORDS


def test_a_word_that_repeats_by_chance_only_calls_for_a_new_seed():
    rig = Stretched(FRESH).start()
    rig.arm(Fault.PAUSE, 0, 1)
    assert rig.fill(18)[0] == OK
    assert [count for _, count in rig.draws] == [1, SEED_WORDS]


@pytest.mark.parametrize("source", ["stuck", "null"])
def test_a_source_that_is_bad_from_the_start_fails_setkey(source):
    rig = Stretched(FRESH)
    rig.arm(Fault.CONSTANT, 0, 0x12345678)
    assert rig.start((0, 0) if source == "null" else None).setkey().value == ERR_RNG


@pytest.mark.parametrize("count", [128, 130])
def test_a_long_draw_takes_at_most_28_cycles_a_word_beside_its_source(count):
    rig = Stretched(FRESH).start()
    words = rig.buffer(4 * count)
    source = rig.call("faulty_fill", rig.generator, words, 1).cycles
    assert rig.call("allaes_prg_fill", rig.prg, words, count).cycles - source <= 28 * count


def test_a_wiped_generator_fails():
    rig = Stretched(FRESH).start()
    rig.call("allaes_wipe", rig.prg, SIZE)
    assert rig.fill(18)[0] == ERR_RNG


@pytest.mark.parametrize("engine", [FRESH, ORDER2])
def test_an_engine_works_over_it_and_gives_no_output_once_the_source_sticks(engine):
    rig, message = Stretched(engine).start(), bytes(range(40))
    assert rig.setkey().value == OK
    assert rig.xor(rig.open(IV), message) == ctr(rig.key_bytes, IV, message)
    rig.arm(Fault.CONSTANT, 0, 0x12345678)
    text = rig.buffer(message[:16])
    assert (rig.call("allaes_ctr_xor", rig.open(IV), text, text, 16).value, text.read()) == (ERR_RNG, bytes(16))
