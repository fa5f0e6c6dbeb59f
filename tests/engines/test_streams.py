"""Seeded property tests against OpenSSL, over lengths, splits, alignments and counters."""

import itertools
import random

import pytest

from support.library import ERR_RNG, ERR_STATE, OK, Library, is_masked, key_length
from support.matrix import BLOCK_ENGINES, ENGINES, over
from support.reference import ctr, ecb


def start(build, engine):
    choice = random.Random(f"{build} {engine}")
    return Library(build), choice, choice.randbytes(key_length(engine))


def counter_near_carry(choice, bits, blocks_before):
    number = choice.getrandbits(128) | (1 << bits) - 1
    return ((number + 1 - blocks_before) % 2**128).to_bytes(16, "big")


def check_random_streams(build, engine, count):
    library, choice, _ = start(build, engine)
    for bits in itertools.islice(itertools.cycle([1, 3, 5, 8, 16, 24, 32, 64, 96, 128]), count):
        library.machine.free_all()
        key = choice.randbytes(key_length(engine))
        message = choice.randbytes(choice.randrange(choice.choice([40, 300, 900])))
        iv = counter_near_carry(choice, bits, choice.randint(1, len(message) // 16 + 1))
        stream = library.stream(library.view(engine, "ctr", key, choice.randrange(4)), iv, choice.randrange(4))
        cuts = sorted(choice.randint(0, len(message)) for _ in range(choice.randrange(4)))
        pieces = [
            library.xor(stream, message[begin:end], choice.randrange(4), choice.randrange(4), choice.random() < 0.3)
            for begin, end in itertools.pairwise([0, *cuts, len(message)])
        ]
        assert b"".join(pieces) == ctr(key, iv, message), (key.hex(), iv.hex(), cuts, len(message))


@over(ENGINES)
def test_random_streams(build, engine):
    check_random_streams(build, engine, 20)


@pytest.mark.exhaustive
@over(ENGINES)
def test_many_random_streams(build, engine):
    check_random_streams(build, engine, 500)


@over(ENGINES)
def test_a_long_stream_crosses_every_cached_level(build, engine):
    library, choice, key = start(build, engine)
    iv, message = counter_near_carry(choice, 16, 256 + 3), choice.randbytes(16 * 300 + 5)
    assert library.xor(library.stream(library.view(engine, "ctr", key), iv), message) == ctr(key, iv, message)


@over(ENGINES)
def test_every_short_block_count_from_even_and_odd_counters(build, engine):
    library, choice, key = start(build, engine)
    view = library.view(engine, "ctr", key)
    for blocks, parity in itertools.product(range(1, 6 if is_masked(engine) else 12), (0, 1)):
        iv = choice.randbytes(15) + bytes([choice.randrange(parity, 256, 2)])
        message = choice.randbytes(16 * blocks)
        assert library.xor(library.stream(view, iv), message) == ctr(key, iv, message)


@over(ENGINES)
def test_seek(build, engine):
    library, choice, key = start(build, engine)
    iv = counter_near_carry(choice, 100, 2**20)
    stream = library.stream(library.view(engine, "ctr", key), iv)
    for position in (2**24 - 3, 0, 21, 2**32 + 16, 2**36 - 7, 5, choice.getrandbits(64), 2**64 - 1):
        block, skipped = divmod(position, 16)
        counter = ((int.from_bytes(iv, "big") + block) % 2**128).to_bytes(16, "big")
        message = choice.randbytes(choice.randint(1, 40))
        library.seek(stream, position)
        assert library.xor(stream, message) == ctr(key, counter, bytes(skipped) + message)[skipped:]


@over(ENGINES)
def test_no_byte_is_read_past_the_input(build, engine):
    """The input ends where memory does."""
    library, choice, key = start(build, engine)
    view, iv = library.view(engine, "ctr", key), choice.randbytes(16)
    for length in (5, 16, 17, 48, 16 * 9, 16 * 9 + 3):
        message, out = choice.randbytes(length), library.buffer(length)
        source = library.memory_end - length
        library.machine.write(source, message)
        assert library.call("allaes_ctr_xor", library.stream(view, iv), out, source, length).value == OK
        assert out.read() == ctr(key, iv, message)


@over(ENGINES)
def test_length_zero_touches_nothing(build, engine):
    library, _, key = start(build, engine)
    stream = library.stream(library.view(engine, "ctr", key), bytes(16))
    assert library.call("allaes_ctr_xor", stream, 0, 0, 0).value == OK


@over(ENGINES[:1])
def test_a_wiped_stream_is_refused(build, engine):
    library, _, key = start(build, engine)
    stream, out = library.stream(library.view(engine, "ctr", key), bytes(16)), library.buffer(b"left alone")
    library.call("allaes_wipe", stream, stream.size)
    for length in (out.size, 0):
        assert library.call("allaes_ctr_xor", stream, out, out, length).value == ERR_STATE
        library.seek(stream, 3)
    assert out.read() == b"left alone"


@over(BLOCK_ENGINES)
def test_blocks_at_every_alignment(build, engine):
    library, choice, key = start(build, engine)
    plain = choice.randbytes(16)
    for kind, given, wanted in (("enc", plain, ecb(key, plain)), ("dec", ecb(key, plain), plain)):
        for in_offset in range(4):
            view, source = library.view(engine, kind, key, in_offset), library.buffer(given, in_offset)
            for out in [*(library.buffer(16, offset) for offset in range(4)), source]:
                library.call(f"allaes_{kind}rypt_block", view, out, source)
                assert out.read() == wanted


@over(BLOCK_ENGINES)
def test_block_kernels_take_any_count(build, engine):
    library, choice, key = start(build, engine)
    views = {kind: library.view(engine, kind, key) for kind in ("enc", "dec")}
    for count in (1, 2, 3, 4, 9):
        plain = choice.randbytes(16 * count)
        data = library.buffer(plain, choice.randrange(4))
        for kind, wanted in (("enc", ecb(key, plain)), ("dec", plain)):
            kernel, schedule = views[kind]
            library.call(kernel, count, schedule, data, data)
            assert data.read() == wanted


@over([(build, engine) for build, engine in ENGINES if is_masked(engine)][:1])
def test_a_failed_kernel_zeroes_all_of_out_and_closes_the_stream(build, engine):
    library, _, key = start(build, engine)
    generator = library.rng()
    schedule, out = library.buffer(2048), library.buffer(40)
    assert library.call(f"{engine}_setkey", schedule, library.buffer(key), generator).value == OK
    view = library.function_pointer(f"{engine}_ctr32"), schedule
    stream = library.stream(view, bytes(16))
    library.xor(stream, bytes(5))  # so the failing call first writes 11 good bytes

    library.machine.write(generator[1].address, bytes(4))  # xorshift sticks at zero
    assert library.call("allaes_ctr_xor", stream, out, out, 40).value == ERR_RNG
    assert out.read() == bytes(40)

    library.machine.write(generator[1].address, b"seed")
    library.seek(stream, 0)
    out = library.buffer(3)
    assert library.call("allaes_ctr_xor", stream, out, out, 3).value == ERR_RNG
    assert out.read() == bytes(3)
