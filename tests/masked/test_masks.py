"""The engines use their randomness as docs/masking.md says, and stay within the paper's sizes."""

import functools
import random
import re
import struct

import pytest
from unicorn import UC_HOOK_MEM_READ

from allaes.paths import SOURCE_ROOT
from allaes.target.image import Image
from masked.generators import (
    BUILD,
    FRESH,
    LEAN,
    ORDER2,
    WITNESSES,
    Fault,
    Rig,
    every_engine,
    image,
    over_engines,
    shares_of,
)
from support.build import INCLUDE, link
from support.reference import ctr

HEADER = 16


def key_shares(rig):
    """The shares of each word of each row."""
    rows, count = 8 + len(rig.key_bytes) // 4, shares_of(rig.engine)
    words = struct.unpack_from(f"<{8 * rows * count}I", rig.key.read(), HEADER)
    if rig.engine == LEAN:
        return [(words[index], words[8 * rows + index % 8]) for index in range(8 * rows)]
    return [words[8 * count * row + plane :: 8][:count] for row in range(rows) for plane in range(8)]


@every_engine
def test_every_share_of_the_key_is_renewed_for_each_call_and_each_256_blocks(engine):
    rig = Rig(engine)
    rig.setkey()
    seen = [key_shares(rig)]
    for length in 1, 16, 100:
        rig.xor(rig.open(bytes(16)), bytes(length))
        seen.append(key_shares(rig))
    during = []
    rig.on(f"{engine.replace('256', '128')}_ctr32_recombine", lambda: during.append(key_shares(rig)))
    rig.xor(rig.open(bytes(15) + b"\xfe"), bytes(16 * 260))
    seen += [during[0], during[1], during[-1]]
    for versions in zip(*seen, strict=True):
        assert len({functools.reduce(int.__xor__, shares) for shares in versions}) == 1
        assert {len(set(share)) for share in zip(*versions, strict=True)} == {len(seen)}


@pytest.mark.parametrize(
    ("engine", "name", "words"), [(FRESH, "allaes_masked_sbox", 1), (ORDER2, "allaes_masked_order2_sbox", 3)]
)
def test_each_and_gets_words_of_its_own(engine, name, words):
    rig = Rig(engine)
    drawn, calls = set(), []
    sbox = image().symbols[name]

    def note_draw():
        words, count = rig.machine.register("r0"), rig.machine.register("r1")
        drawn.update(struct.unpack(f"<{count}I", rig.machine.read(words, 4 * count)))

    def note_load(_uc, _access, address, size, *_):
        if sbox.address <= rig.machine.register("pc") < sbox.address + sbox.size:
            calls[-1].add(int.from_bytes(rig.machine.read(address, size), "little"))

    rig.on("allaes_masked_masks_ready", note_draw)
    rig.on(name, lambda: calls.append(set()))
    rig.machine.uc.hook_add(UC_HOOK_MEM_READ, note_load)
    rig.machine.uc.ctl_flush_tb()
    rig.setkey()
    rig.xor(rig.open(bytes(15) + b"\xfc"), bytes(16 * 5))

    recipe = (SOURCE_ROOT / "common/recipes/masked/trichina_circuit.slp").read_text()
    ands = words * len(re.findall(r"^(?:AND|OR|BIC) ", recipe, re.MULTILINE))
    assert [len(loaded & drawn) for loaded in calls] == [ands] * (10 + 20 + 10)
    assert len(set().union(*calls) & drawn) == ands * len(calls)


def test_the_lean_engine_has_new_masks_for_each_pair_of_blocks():
    rig, masks = Rig(LEAN), []
    rig.setkey()
    rig.arm(Fault.NONE)
    rig.on(
        "allaes_masked_lean_masks",
        lambda: masks.extend(struct.unpack("<8I", rig.machine.read(rig.machine.register("r0"), 32))),
    )
    rig.xor(rig.open(bytes(16)), bytes(16 * 64))
    assert len(set(masks)) == len(masks) == 8 * (1 + 32)  # one more set for the cached rounds
    assert sum(count - WITNESSES for _, count in rig.draws) == len(masks) + 8  # and one renews the key


@every_engine
def test_the_callback_finds_an_aligned_stack_and_no_share_in_a_register(engine):
    rig, found = Rig(engine), set()
    rig.on("faulty_fill", lambda: found.update(rig.machine.register(f"r{number}") for number in range(5, 13)))
    rig.on("faulty_fill", lambda: found.add(rig.machine.register("sp") % 8))
    rig.setkey()
    rig.xor(rig.open(bytes(15) + b"\xf6"), bytes(16 * 11))
    assert found == {0}  # r0 to r4 hold the call's own pointers and count


@over_engines(FRESH, LEAN)
def test_runs_of_every_shape_give_the_right_bytes(engine):
    rig, choice = Rig(engine), random.Random(engine)
    rig.setkey()
    edges = [(256 - before, before + after) for before in (1, 2, 3, 7, 8, 9, 31, 32, 33) for after in (0, 1, 3)]
    for low, blocks in (*edges, *((choice.randrange(256), choice.randrange(1, 80)) for _ in range(8))):
        iv, message = choice.randbytes(15) + bytes([low]), choice.randbytes(16 * blocks)
        assert rig.xor(rig.open(iv), message) == ctr(rig.key_bytes, iv, message), (low, blocks)


@every_engine
def test_the_key_is_as_large_as_the_header_says(engine):
    rig = Rig(engine)
    rig.arm(Fault.ERROR)
    rig.setkey()
    words = int(re.search(rf"words\[(\d+)\];\n}} {engine}_key;", (INCLUDE / "allaes.h").read_text())[1])
    assert len(rig.key.read().rstrip(b"\xcc")) == 8 + 4 * words


@every_engine
def test_code_and_stack_are_no_larger_than_the_papers(engine):
    entries = (f"{engine}_setkey", f"{engine}_ctr32", "allaes_ctr_init", "allaes_ctr_xor")
    linked = Image.load(link(BUILD, flags=tuple(f"-Wl,--require-defined={name}" for name in entries)))
    assert 5_000 < sum(segment.size for segment in linked.segments) <= 39_916
    rig = Rig(engine)
    assert rig.setkey().stack <= 1_588
    text = rig.buffer(100)
    assert rig.call("allaes_ctr_xor", rig.open(bytes(16)), text, text, 100).stack <= 1_588


def test_the_manual_gives_the_words_that_are_drawn():
    rows = {"a block of long CTR": [], "CTR of one block": [], "`setkey`": []}
    for engine in FRESH, "allaes256_masked", ORDER2, LEAN:
        rig = Rig(engine)
        rig.setkey()
        rows["`setkey`"].append(rig.words_drawn)
        for row, blocks in ("CTR of one block", 1), ("a block of long CTR", 256):
            before = rig.arm(Fault.NONE)
            rig.xor(rig.open(bytes(16)), bytes(16 * blocks))
            rows[row].append((rig.words_drawn - before) / blocks)
    manual = (SOURCE_ROOT / "docs" / "masking.md").read_text()
    for row, (*fresh, lean) in rows.items():
        cells = [*(f"{words:.0f}" for words in fresh), f"{round(lean, 1):g}"]
        assert f"| Random words for {row} | {' | '.join(cells)} |" in manual
