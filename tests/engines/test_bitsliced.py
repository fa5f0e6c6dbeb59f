"""What is particular to the Thumb-2 constant-time engine: its two kernels, its counter cache, and its hot loops."""

import itertools
import random
import re

import pytest

from support.build import Build, archive, run
from support.library import Library, key_length
from support.matrix import over
from support.reference import ctr

PROFILES = ("fast", "small")
SIZES = ("allaes128", "allaes192", "allaes256")
KERNELS = [
    (Build(core, profile), size) for core in ("cortex-m3", "cortex-m4") for profile in PROFILES for size in SIZES
]
SMALLEST_KEY = [(build, engine) for build, engine in KERNELS if engine == "allaes128"]
WINDOW = 256
SPARE_DONE = 6


def run_kernel(library, engine, choice, counter, blocks, spare=False, **options):
    """Calls the CTR kernel on a random key and message, and checks its output. The last block may be the spare one."""
    library.machine.free_all()
    key, message = choice.randbytes(key_length(engine)), choice.randbytes(16 * blocks)
    kernel, schedule = library.view(engine, "ctr", key)
    whole = blocks - spare
    data, last = library.buffer(message[: 16 * whole]), library.buffer(message[16 * whole :])
    result = library.call(kernel, schedule, library.buffer(counter), data, data, whole, last if spare else 0, **options)
    assert data.read() + last.read() == ctr(key, counter, message), (counter.hex(), blocks)
    assert result.value == SPARE_DONE * spare
    return result


def cycles_from_counters(build, engine, last_bytes, blocks):
    """The first carry out of the last byte runs on through two more."""
    library, choice = Library(build), random.Random(1)
    counters = (choice.randbytes(12) + bytes([choice.randrange(255), 255, 255, last]) for last in last_bytes)
    return {run_kernel(library, engine, choice, counter, blocks).cycles for counter in counters}


@over(KERNELS)
def test_a_carry_anywhere_in_a_group_gives_the_right_bytes_in_the_same_time(build, engine):
    assert len(cycles_from_counters(build, engine, [0, 127, *range(236, 256)], 19)) == 1


@over(SMALLEST_KEY)
def test_so_does_a_carry_at_either_end_of_a_window(build, engine):
    assert len(cycles_from_counters(build, engine, [0, 1, 2, 254, 255], 2 * WINDOW + 3)) == 1


@pytest.mark.exhaustive
@over(KERNELS)
def test_so_does_every_carry(build, engine):
    assert len(cycles_from_counters(build, engine, range(256), WINDOW + 3)) == 1


@over(SMALLEST_KEY)
def test_a_message_may_end_at_any_edge_of_the_cache(build, engine):
    library, choice = Library(build), random.Random(2)
    for edge, extra in itertools.product((4, 8, 32, WINDOW), (-1, 0, 1, 2)):
        run_kernel(library, engine, choice, choice.randbytes(12) + bytes(3) + choice.randbytes(1), edge + extra)


@over(KERNELS)
def test_a_spare_block_costs_what_any_other_does(build, engine):
    library, choice = Library(build), random.Random(4)
    for blocks in (2, 3, 4, 5, 6, 7, 33, 34):
        counter = choice.randbytes(12) + bytes([0, 0, 255, 257 - blocks])  # the last block is the first to carry
        plain, spare = (run_kernel(library, engine, choice, counter, blocks, spare).cycles for spare in (False, True))
        assert abs(spare - plain) < 10


def run_blocks(library, engine, kind, blocks):
    library.machine.free_all()
    kernel, schedule = library.view(engine, kind, bytes(key_length(engine)))
    data = library.buffer(16 * blocks)
    return library.call(kernel, blocks, schedule, data, data, profile=True)


@over(KERNELS)
@pytest.mark.parametrize("kind", ["enc", "dec"])
def test_a_block_that_is_left_over_takes_the_cheaper_kernel(build, engine, kind):
    library = Library(build)
    one, two, three = (run_blocks(library, engine, kind, blocks).cycles for blocks in (1, 2, 3))
    assert one < two * 2 / 3
    assert three < one + two


def stalls(library, engine, cause, blocks):
    profile = run_kernel(library, engine, random.Random(3), bytes(16), blocks, profile=True).profile
    return sum(tally.cycles.get(cause, 0) for tally in profile)


@over([(build, engine) for build, engine in KERNELS if build.profile == "fast"])
def test_no_opcode_straddles_into_a_stall_in_the_unrolled_rounds(build, engine):
    """One 16-bit opcode more or less in a macro costs a cycle at every load after it."""
    library = Library(build)
    assert stalls(library, engine, "straddle", 32) == stalls(library, engine, "straddle", 8)


@pytest.mark.parametrize(("profile", "fits"), [("small", True), ("fast", False)])
def test_only_the_small_profile_runs_its_rounds_from_the_flash_cache(profile, fits):
    library, pairs = Library(Build("cortex-m4", profile), "stm32f407vg", clock="max"), 16
    ten, fourteen = (stalls(library, engine, "flash_fetch", 2 * pairs) for engine in ("allaes128", "allaes256"))
    assert (fourteen - ten < pairs) == fits


@pytest.mark.parametrize(("profile", "fits"), [("small", True), ("fast", False)])
@pytest.mark.parametrize("kind", ["enc", "dec"])
def test_so_it_is_with_the_rounds_of_one_block(kind, profile, fits):
    library = Library(Build("cortex-m4", profile), "stm32f407vg", clock="max")
    profiles = [run_blocks(library, engine, kind, 1).profile for engine in ("allaes128", "allaes256")]
    ten, fourteen = (sum(tally.cycles.get("flash_fetch", 0) for tally in each) for each in profiles)
    assert (fourteen - ten < 40) == fits


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize(
    ("kernel", "unwanted"),
    [
        ("allaes128_ctr32", "decrypt|inv_|undo_|allaes192|allaes256"),
        ("allaes128_encrypt_blocks", "ctr|batch|decrypt|inv_|undo_|allaes192|allaes256"),
        ("allaes128_decrypt_blocks", "ctr|batch|encrypt|looped|allaes192|allaes256"),
    ],
)
def test_a_program_links_only_the_kernels_that_it_uses(profile, kernel, unwanted, tmp_path):
    build, elf = Build("cortex-m4", profile), tmp_path / "program.elf"
    roots = [f"-Wl,-e,{kernel}", "-Wl,-u,allaes128_setkey", "-Wl,--gc-sections"]
    run(build.tool("gcc"), *build.core_flags, "-nostdlib", *roots, archive(build), "-o", elf)
    names = run(build.tool("nm"), "--defined-only", elf).split()
    assert kernel in names
    assert [name for name in names if re.search(unwanted, name)] == []
