"""The Salsa20 example, against PyCryptodome."""

import functools
import random
from collections import Counter

import capstone
from Crypto.Cipher import Salsa20

from allaes.paths import SOURCE_ROOT
from support.build import Build
from support.cortex_a import Process, Tracer, link_for_calls

FOLDER = SOURCE_ROOT / "examples" / "salsa20"


@functools.cache
def program():
    return link_for_calls(Build("cortex-a7"), FOLDER / "salsa20.c", FOLDER / "salsa20_neon.S")


def encrypt(machine, key, nonce, text, block=0, offset=0, in_place=False):
    """Returns the ciphertext and the call's result."""
    machine.free_all()
    source = machine.alloc(text + b"guard", offset)
    out = source if in_place else machine.alloc(bytes(len(text)) + b"guard", 3 - offset)
    high, low = divmod(block, 2**32)
    result = machine.call("salsa20_xor", low, high, out, source, len(text), machine.alloc(key, 1), machine.alloc(nonce))
    assert machine.read(out + len(text), 5) == b"guard"
    return machine.read(out, len(text)), result


def test_against_pycryptodome():
    machine, choice = Process(program(), "cortex-a8"), random.Random(1)
    for length in (0, 1, 63, 64, 255, 256, 257, 512, 1000, 4096):
        key, nonce, text, block = *map(choice.randbytes, (32, 8, length)), choice.randrange(6)
        wanted = Salsa20.new(key, nonce).encrypt(bytes(64 * block) + text)[64 * block :]
        assert encrypt(machine, key, nonce, text, block, choice.randrange(4), choice.random() < 0.5)[0] == wanted


def test_the_counter_carries_into_its_upper_word():
    """PyCryptodome cannot seek, so each block is compared with the same block in the first place of a batch."""
    machine, start = Process(program()), 2**32 - 2
    blocks = [encrypt(machine, bytes(32), bytes(8), bytes(64), block)[0] for block in (0, *range(start, start + 8))]
    assert len(set(blocks)) == 9
    assert encrypt(machine, bytes(32), bytes(8), bytes(512), start)[0] == b"".join(blocks[1:])


def test_no_branch_or_address_differs_between_secrets():
    tracer, choice = Tracer(program()), random.Random(2)
    first, second = (encrypt(tracer, *map(choice.randbytes, (32, 8, 300)))[1] for _ in range(2))
    assert first.steps
    assert (first.steps, first.accesses) == (second.steps, second.accesses)


def unit_of(mnemonic):
    if not mnemonic.startswith("v"):
        return "Integer"
    moves = mnemonic.startswith(("vld", "vst", "vpush", "vpop", "vext", "vswp"))
    return "NEON loads, stores and permutes" if moves else "NEON arithmetic"


def test_the_manual_has_today_s_counts():
    tracer, decoder = Tracer(program()), capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB)
    [code] = [segment for segment in tracer.image.segments if segment.data]
    units, inserts = Counter(), 0
    for address, runs in Counter(encrypt(tracer, bytes(32), bytes(8), bytes(4096))[1].steps).items():
        [(_, _, mnemonic, _)] = decoder.disasm_lite(code.data[address - code.address :][:4], address, 1)
        units[unit_of(mnemonic)] += runs / 4096
        inserts += runs / 4096 * mnemonic.startswith("vsri")
    bounds = {
        "Cycles, at two instructions in each": units.total() / 2,
        "Cycles, if NEON arithmetic takes one and `vsri` two": units["NEON arithmetic"] + inserts,
    }
    rows = [f"| {name} | {count:.2f} |" for name, count in (*units.items(), *bounds.items())]
    page = (SOURCE_ROOT / "docs" / "cortex-a.md").read_text().splitlines()
    assert [row for row in rows if row not in page] == [], "\n".join(rows)
