"""`allaes schedule --order`: the macro computes the circuit, and both the exact check and the leakage test pass it."""

import functools
import itertools
import random
import re
import struct

import pytest
from click.testing import CliRunner

from allaes.check.calls import Scenario, parse_call
from allaes.check.leakage.ttest import Settings, assess
from allaes.cli import main
from allaes.errors import AllaesError
from allaes.gen import recipe, slp
from allaes.gen.generate import generate
from allaes.gen.lower import first_program
from allaes.gen.masking import anywhere, isw, layers
from allaes.gen.masking.forms import Form, product
from allaes.gen.masking.probing.binding import Probes
from allaes.gen.masking.tightness import operands_to_refresh
from allaes.paths import SOURCE_ROOT
from allaes.sim.machine import Machine
from allaes.target.image import Image
from gen.running import MODIFIERS, evaluate, random_circuit
from support.assemble import assemble, function

CORE = "cortex-m4"
ASCON = SOURCE_ROOT / "examples" / "ascon_sbox.slp"
ASCON_TABLE = bytes.fromhex("040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17")
# Two probes, a_0 & b_2 and a_1 & (a ^ b)_2, give all three shares of a. The second circuit falls only at order 4.
FLAWED = "Inputs: a b\nOutputs: x y\nXOR d a b\nAND x a b\nAND y a d"
DEEPLY_FLAWED = "Inputs: a b c\nOutputs: x y z\nXOR d a b\nXOR e b c\nAND x a b\nAND y d e\nAND z c d"
REGISTERS = [*(f"r{number}" for number in range(3, 13)), "lr"]


def schedule(*words):
    return CliRunner().invoke(main, ["schedule", *map(str, words)], catch_exceptions=False)


@functools.cache
def masked_ascon(order):
    return schedule(ASCON, "--order", order, "--name", "F", "--seconds", 0.2 * (order < 3)).stdout


def masked(circuit, order, registers=11):
    job = anywhere.mask(circuit, order, "F", registers)
    return generate(first_program(job), job, "").text


def size(text, name):
    return int(re.search(rf"F_{name}, (\d+)", text)[1])


def linked(text):
    """The function `run(src, dst, random)`."""
    registers = REGISTERS[: len(re.findall(r"t\d+,", re.search(r"\.macro F .*", text)[0]))]
    move = "movw r12, #:lower16:F_SPILL; movt r12, #:upper16:F_SPILL; {} sp, sp, r12"
    body = f"push {{r4-r11, lr}}; {move.format('sub')}; F {', '.join(registers)}, r0, r1, r2; {move.format('add')}"
    return Image.load(assemble(CORE, f"\n{text}\n{function('run', body + '; pop {r4-r11, pc}')}"))


def run_masked(text, words, outputs):
    shares, choice = size(text, "SHARES"), random.Random(0)
    masks = [[choice.getrandbits(32) for _ in words] for _ in range(shares - 1)]
    last = [functools.reduce(int.__xor__, column) for column in zip(words, *masks, strict=True)]
    machine = Machine(linked(text), CORE)
    src = machine.alloc(struct.pack(f"<{shares * len(words)}I", *itertools.chain(*masks, last)))
    dst, randoms = machine.alloc(4 * shares * outputs), machine.alloc(choice.randbytes(4 * size(text, "RANDOM_WORDS")))
    machine.call("run", src, dst, randoms)
    result = struct.unpack(f"<{shares * outputs}I", machine.read(dst, 4 * shares * outputs))
    return [functools.reduce(int.__xor__, result[port::outputs]) for port in range(outputs)]


def leaks(text, inputs, order, traces=2000):
    call = f"run shares:{4 * inputs}/{size(text, 'SHARES')} buf:2048 random:{4 * size(text, 'RANDOM_WORDS') + 4}"
    return assess(Scenario(linked(text), CORE, (parse_call(call),)), Settings(traces, 2, order=order)).leaks


def without_fillers(text):
    return re.sub(r".*/\* filler \*/\n", "", text)


@pytest.mark.parametrize("order", [1, 2, pytest.param(3, marks=pytest.mark.exhaustive), 4])
def test_masked_ascon_is_ascons_sbox(order):
    planes = [sum((x >> 4 - bit & 1) << x for x in range(32)) for bit in range(5)]
    words = run_masked(masked_ascon(order), planes, 5)
    assert bytes(sum((word >> x & 1) << 4 - bit for bit, word in enumerate(words)) for x in range(32)) == ASCON_TABLE
    assert size(masked_ascon(order), "RANDOM_WORDS") == 5 * order * (order + 1) // 2
    assert ("Every combination" in masked_ascon(order)) == (order <= 3)


@pytest.mark.parametrize("order", [1, 2])
def test_masked_ascon_is_clean_at_its_order_and_only_with_its_fillers(order):
    assert leaks(masked_ascon(order), 5, order) == []
    assert leaks(without_fillers(masked(slp.read(ASCON), order)), 5, order)


def test_so_is_a_circuit_that_the_exact_check_cannot_take():
    text = masked(slp.parse("Inputs: a b\nOutputs: x y\nNOR x a b\nXOR y x a ror 8", ""), 2)
    assert "no more than one value" in text.replace("\n * ", " ")
    assert leaks(text, 2, order=2) == []
    assert leaks(without_fillers(text), 2, order=2)


def test_a_linear_layer_that_adds_two_shares_is_refused(monkeypatch):
    plan = SOURCE_ROOT / "common/recipes/masked/masked_key_phase.toml"
    monkeypatch.setattr(layers, "next_phase", lambda builder, word: builder.xor(word, "key_0"))
    job = recipe.load(plan, order=2).job
    with pytest.raises(AllaesError, match="is not masked"):
        generate(first_program(job), job, "")


def test_two_shares_do_not_pass_for_three():
    assert leaks(masked_ascon(1), 5, order=2)


def check_random_circuit(seed, traces):
    inputs, outputs, order = 1 + seed % 7, 1 + seed % 4, 1 + seed % 3
    circuit = random_circuit(seed, inputs, outputs, seed % 17, MODIFIERS * (seed % 2))
    text, words = masked(circuit, order, 4 + seed % 8), [0x9E3779B9 * n & 0xFFFF_FFFF for n in range(1, inputs + 1)]
    assert run_masked(text, words, outputs) == evaluate(circuit, words), seed
    assert leaks(text, inputs, min(order, 2), traces) == [], seed


@pytest.mark.parametrize("seed", [13, 15, 16, 31, 46])
def test_a_random_circuit_is_computed_and_clean(seed):
    check_random_circuit(seed, 1000)


@pytest.mark.exhaustive
def test_many_random_circuits_are_computed_and_clean():
    for seed in range(100, 220):
        check_random_circuit(seed, 4000)


@pytest.mark.exhaustive
def test_a_circuit_whose_words_are_beyond_an_offsets_reach():
    circuit, choice = random_circuit(5, inputs=400, outputs=300, gates=2500, modifiers=MODIFIERS), random.Random(5)
    text, words = masked(circuit, 2), [choice.getrandbits(32) for _ in range(400)]
    assert re.search(r"add.w +\\t10, \\src, #4096", text)
    assert run_masked(text, words, 300) == evaluate(circuit, words)


@pytest.mark.parametrize(
    ("text", "refreshes"),
    [
        ("Inputs: a b\nOutputs: x\nXOR c a b\nAND x c a", 0),
        ("Inputs: a\nOutputs: x\nNOT b a\nAND x a b", 1),
        ("Inputs: a\nOutputs: x\nAND x a a ror 8", 0),
        ("Inputs: a\nOutputs: x\nCOPY b a ror 8\nAND x a b ror 24", 1),
        (FLAWED, 1),
        (DEEPLY_FLAWED, 1),
        (ASCON.read_text(), 0),
        ((SOURCE_ROOT / "common/recipes/masked/trichina_circuit.slp").read_text(), 0),
    ],
    ids=["sum", "same word", "other lanes", "same lanes", "flawed", "deeply flawed", "Ascon", "AES"],
)
def test_a_circuit_is_refreshed_only_where_it_must_be(text, refreshes):
    assert len(operands_to_refresh(slp.parse(text, ""))) == refreshes


def test_the_exact_check_refuses_a_flawed_circuit_without_its_refresh(monkeypatch):
    circuit = slp.parse(FLAWED, "")
    assert leaks(masked(circuit, 2), 2, order=2) == []
    monkeypatch.setattr(isw, "operands_to_refresh", lambda _: set())
    with pytest.raises(AllaesError, match="is not masked at order 2"):
        masked(circuit, 2)


def test_the_exact_check_agrees_with_counting():
    choice, verdicts = random.Random(3), []
    secrets, masks = (2, 4), (1 << 64, 1 << 65, 1 << 130, 1 << 200, 1 << 319)

    def assignments(variables):
        return [sum(chosen) for chosen in itertools.product(*((0, variable) for variable in variables))]

    def affine():
        return Form(sum(term for term in (1, *secrets, *masks) if choice.random() < 0.3))

    def table(form):
        """For each value of the secrets, the bit under each value of the masks."""
        points = [[1 | secret | mask for mask in assignments(masks)] for secret in assignments(secrets)]
        terms = (*form.products, (form.affine, 1))
        return [[sum((a & x).bit_count() & (b & x).bit_count() for a, b in terms) & 1 for x in row] for row in points]

    for order in [1, 2, 3] * 40:
        bits = [
            functools.reduce(Form.__xor__, [product(affine(), affine()) for _ in range(choice.randrange(3))], affine())
            for _ in range(8)
        ]
        probes, admitted = Probes([Form(), *bits], [-1] * 9, order), []
        for number, new in enumerate(map(table, bits), 1):
            groups = itertools.combinations(admitted, min(order - 1, len(admitted)))
            spreads = ([sorted(zip(*rows, strict=True)) for rows in zip(new, *group, strict=True)] for group in groups)
            verdicts.append(all(spread == [spread[0]] * 4 for spread in spreads))
            assert probes.admit(number, 0) == verdicts[-1]
            admitted += [new] * verdicts[-1]
    assert 200 < sum(verdicts) < 800


def test_the_command_in_the_banner_makes_the_same_bytes(monkeypatch):
    monkeypatch.chdir(ASCON.parent)
    command = re.search(r"`allaes schedule (.*?)`", masked_ascon(1).replace("\n * ", " "))[1]
    assert schedule(*command.split()).stdout == masked_ascon(1)


@pytest.mark.parametrize(
    ("path", "options", "message"),
    [
        (ASCON, "--order 0", "not in the range"),
        (ASCON, "--order 1 --isa rv32", "--order needs --isa thumb2"),
        (ASCON, "--order 1 -r 3", "masked code takes 4 to 14"),
        (SOURCE_ROOT / "common/recipes/masked/lean_sbox.toml", "--order 2", "has no order 2"),
        (SOURCE_ROOT / "common/recipes/sbox.toml", "--order 1", "has no order 1"),
    ],
)
def test_wrong_usage(path, options, message):
    result = schedule(path, *options.split())
    assert (result.exit_code, result.stdout, message in result.stderr) == (2, "", True)
