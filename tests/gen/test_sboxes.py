"""The committed S-boxes, run on all 256 inputs against the definition in FIPS 197."""

import re
from dataclasses import replace
from functools import reduce
from operator import xor
from pathlib import Path

import pytest

from allaes.gen import recipe, slp
from allaes.gen.generate import generate
from allaes.gen.lower import first_program
from allaes.gen.search.rounds import search
from allaes.paths import SOURCE_ROOT
from gen import compare
from gen.running import Runner

RECIPES = SOURCE_ROOT / "common" / "recipes"


def sbox_without_constant():
    powers = [1]
    while len(powers) < 255:
        powers.append(powers[-1] ^ powers[-1] << 1 ^ (0x11B if powers[-1] & 0x80 else 0))
    inverse = {0: 0} | {value: powers[-log] for log, value in enumerate(powers)}
    spread = [inverse[x] ^ inverse[x] << 1 ^ inverse[x] << 2 ^ inverse[x] << 3 ^ inverse[x] << 4 for x in range(256)]
    return [(value ^ value >> 8) & 0xFF for value in spread]


FORWARD = sbox_without_constant()
INVERSE = [FORWARD.index(value) for value in range(256)]


def table_of(runner):
    table = []
    for first in range(0, 256, 32):
        planes = runner([sum((first + lane >> bit & 1) << lane for lane in range(32)) for bit in range(7, -1, -1)])
        table += [sum((plane >> lane & 1) << 7 - at for at, plane in enumerate(planes)) for lane in range(32)]
    return table


def with_frame_offsets(text):
    """On the Cortex-M0, three planes are in the kernel's frame."""
    return re.sub(r"PLANE(\d)", lambda match: str(128 + 4 * int(match[1])), text)


def test_the_reference_has_the_values_of_the_standard():
    assert [FORWARD[x] ^ 0x63 for x in (0x00, 0x01, 0x53, 0xFF)] == [0x63, 0x7C, 0xED, 0x16]


@pytest.mark.parametrize(
    ("name", "table", "most"),
    [
        ("sbox", FORWARD, 116),
        ("inv_sbox", INVERSE, 124),
        ("m0_sbox", FORWARD, 200),
        ("m0_inv_sbox", INVERSE, 200),
        ("rv32_sbox", FORWARD, 110),
        ("portable_sbox", FORWARD, None),
        ("portable_inv_sbox", INVERSE, None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_committed_sbox(name, table, most):
    plan = recipe.load(RECIPES / f"{name}.toml")
    text, seam = plan.output.read_text(), plan.job.seam
    places = tuple(map(with_frame_offsets, seam.inputs))
    runner = Runner(with_frame_offsets(text), replace(seam, inputs=places, outputs=places))
    assert table_of(runner) == table
    assert most is None or (runner.cycles or runner.instructions) <= most


# The element of AES's field that each bit of a byte's code stands for. Word i holds bits 2i (low half) and 2i + 1.
TOWER = (154, 144, 232, 22, 164, 238, 187, 209)
PLAIN = (1, 16, 2, 32, 4, 64, 8, 128)
ROUND_KEY = (1, 2, 16, 32, 4, 8, 64, 128)


def element(basis, code):
    return reduce(xor, (value for bit, value in enumerate(basis) if code >> bit & 1), 0)


def times(factor, x):
    return x if factor == 1 else times(factor // 2, x << 1 ^ (x >> 7) * 0x11B)


def two_lane_runner(name):
    plan = recipe.load(RECIPES / f"two_lane_{name}.toml")
    runner = Runner(plan.output.read_text(), plan.job.seam)

    def run(codes):
        bits = [
            sum((code >> bit & 1) << at for at, code in enumerate(codes)) for bit in range(2 * len(runner.seam.inputs))
        ]
        words = runner([low | high << 16 for low, high in zip(bits[::2], bits[1::2], strict=True)])
        return [
            sum((words[bit // 2] >> 16 * (bit % 2) + at & 1) << bit for bit in range(2 * len(words)))
            for at in range(len(codes))
        ]

    return run


@pytest.mark.parametrize(
    ("name", "before", "after", "table"),
    [
        ("sbox", TOWER, TOWER, FORWARD),
        ("sbox_last", TOWER, PLAIN, FORWARD),
        ("sbox_plain", PLAIN, PLAIN, FORWARD),
        ("inv_sbox", TOWER, TOWER, INVERSE),
        ("inv_sbox_first", PLAIN, TOWER, INVERSE),
        ("to_tower", PLAIN, TOWER, range(256)),
        ("key_to_tower", ROUND_KEY, TOWER, range(256)),
        ("from_tower", TOWER, PLAIN, range(256)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_committed_two_lane_program(name, before, after, table):
    run = two_lane_runner(name)
    results = [code for first in range(0, 256, 16) for code in run(range(first, first + 16))]
    assert [element(after, code) for code in results] == [table[element(before, code)] for code in range(256)]


def test_committed_two_lane_multiples():
    """The programs are linear, so one code for each bit covers all."""
    codes = [1 << bit for bit in range(16)]
    doubled, unmixed = two_lane_runner("add_times2")(codes), two_lane_runner("unmix")(codes)
    for code, y_alone, both in zip(codes, doubled, unmixed, strict=True):
        x, y = element(TOWER, code), element(TOWER, code >> 8)
        y ^= times(2, x)
        assert (element(TOWER, y_alone), element(TOWER, both >> 8)) == (y, y)
        assert element(TOWER, both) == x ^ times(4, y)


def test_boyar_and_peraltas_circuit_takes_fewer_instructions_than_in_the_paper():
    job = recipe.load(RECIPES / "sbox.toml").job
    runner = Runner(generate(slp.read(Path(__file__).with_name("boyar_peralta.slp")), job, "").text, job.seam)
    assert table_of(runner) == FORWARD
    assert runner.instructions < 145


def test_the_search_recovers_from_the_worst_order():
    """Sorted by depth, as published circuits are, the gates keep far more values alive than there are registers."""
    job = recipe.load(RECIPES / "sbox.toml").job
    circuit, depth = job.circuit.without_moves(), dict.fromkeys(job.circuit.inputs, 0)
    for gate in circuit.gates:
        depth[gate.output] = 1 + max(depth[wire] for wire in gate.inputs)
    job = replace(job, circuit=replace(circuit, gates=tuple(sorted(circuit.gates, key=lambda g: depth[g.output]))))
    steps = list(search(first_program(job), job, seconds=2, seed=1))
    assert generate(first_program(job), job, "").totals.cost > 140
    assert steps[-1].cost <= 123


@pytest.mark.parametrize("compiler", compare.COMPILERS)
def test_no_compiler_does_as_well_with_the_same_gates(compiler):
    job = compare.job_for(RECIPES / "sbox.slp")
    assert compare.scheduled(slp.read(RECIPES / "sbox.slp"), job)[0] < compare.compiled(job.circuit, compiler)
