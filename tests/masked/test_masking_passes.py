"""The generator's side of masking: its verdicts, its fillers, and the committed files."""

import functools
import itertools
import random
import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner

from allaes.commands.schedule import command
from allaes.errors import AllaesError
from allaes.gen import recipe
from allaes.gen.circuit import Gate
from allaes.gen.generate import generate, regenerate
from allaes.gen.isa import THUMB2
from allaes.gen.job import Instruction, Seam
from allaes.gen.lower import first_program
from allaes.gen.masking import stretches
from allaes.gen.masking.builder import Tracker
from allaes.gen.masking.fillers import Separator, Spills
from allaes.gen.masking.forms import Form, leaks, product
from allaes.paths import SOURCE_ROOT

FOLDER = SOURCE_ROOT / "common" / "recipes" / "masked"
load = functools.cache(recipe.load)


@pytest.mark.parametrize(
    ("name", "order"), [(path.stem, order) for path in sorted(FOLDER.glob("*.toml")) for order in recipe.orders(path)]
)
def test_generated_file_has_not_drifted(name, order):
    plan = load(FOLDER / f"{name}.toml", order)
    assert plan.output.read_text() == regenerate(plan).text, f"run `allaes schedule {FOLDER / plan.name}`"


def leaks_by_counting(form, masks, secrets):
    def assignments(variables):
        return [sum(chosen) for chosen in itertools.product(*((0, variable) for variable in variables))]

    def value(point):
        terms = ((a & point).bit_count() & (b & point).bit_count() for a, b in form.products)
        return ((form.affine & point).bit_count() + sum(terms)) & 1

    return len({sum(value(1 | secret | mask) for mask in assignments(masks)) for secret in assignments(secrets)}) > 1


def test_verdicts_agree_with_counting():
    choice, masks, secrets, verdicts = random.Random(1), (2, 8, 32, 128), (4, 16, 64), []

    def affine():
        return Form(sum(term for term in (1, *masks, *secrets) if choice.random() < 0.3))

    for _ in range(3000):
        form = functools.reduce(
            Form.__xor__, (product(affine(), affine()) for _ in range(choice.randrange(5))), affine()
        )
        verdicts.append(leaks(form))
        assert verdicts[-1] == leaks_by_counting(form, masks, secrets), form
    assert 500 < sum(verdicts) < 2500


def test_a_sum_of_partial_products_leaks_unless_the_random_word_comes_first():
    tracker = Tracker(lanes=1)
    a, b = tracker.take_shares("a", "", ""), tracker.take_shares("b", "", "")
    first, second = (tracker.gate("AND", a[0], share) for share in b)
    fresh = tracker.take("r", "", tracker.new_mask())
    assert tracker.leaks(tracker.xor(first, second))
    assert not tracker.leaks(tracker.xor(tracker.xor(first, fresh), second))


def test_a_mask_that_repeats_across_a_word_leaks_under_a_rotation():
    tracker = Tracker(lanes=32)
    repeated = tracker.take_masked("x", "", tracker.new_mask()[:4] * 8)
    assert tracker.leaks(tracker.xor(repeated, repeated, ror=4))
    assert not tracker.leaks(tracker.xor(repeated, repeated, ror=1))


@pytest.mark.parametrize("phase", range(4))
def test_no_bit_of_a_lean_round_visits_the_other_blocks_lanes(phase):
    tracker = stretches.lean_round_end(phase).builder
    # Masks are numbered by lane, word after word, and mask n is bit 2n + 1 of a form.
    foreign = [sum(2 << 2 * number for number in range(1024) if number & 4 != lane & 4) for lane in range(32)]
    for gate in tracker.circuit().gates:
        shift = "" if gate.modifier.startswith("0x") else gate.modifier
        for word in tracker.word(gate.output), tracker.views(gate.inputs[-1], shift)[0]:
            assert not any(form.affine & foreign[lane] for lane, form in enumerate(word)), gate


def run_on_words(circuit, inputs):
    values = dict(inputs)
    for gate in circuit.gates:
        a, b = values[gate.inputs[0]], values[gate.inputs[-1]]
        if gate.modifier.startswith("ror"):
            b = (b << 32 | b) >> int(gate.modifier.split()[1]) & 0xFFFFFFFF
        elif gate.modifier:
            b = int(gate.modifier, 16)
        values[gate.output] = {"XOR": a ^ b, "AND": a & b, "OR": a | b, "BIC": a & ~b, "COPY": b}[gate.kind]
    return values


@pytest.mark.parametrize("block", [0, 1])
def test_the_other_blocks_random_bits_make_a_blocks_output_masks_uniform(block):
    job, choice = load(FOLDER / "lean_masks.toml").job, random.Random(block)
    table = dict(zip(job.seam.outputs, job.circuit.outputs, strict=True))
    inputs = {wire: choice.getrandbits(32) for wire in job.circuit.inputs}
    own = 0x0F0F0F0F << 4 * block

    def masks(changes):
        values = run_on_words(job.circuit, {wire: word ^ changes.get(wire, 0) for wire, word in inputs.items()})
        words = (values[table[f"[sp, #\\table + {4 * word}]"]] & own for word in range(16))
        return divmod(sum(word << 32 * index for index, word in enumerate(words)), 1 << 256)

    (outputs, input_masks), basis = masks({}), []
    for plane, lane in itertools.product(range(8), (lane for lane in range(32) if not own >> lane & 1)):
        changed, same = masks({f"random{plane}": 1 << lane})
        assert same == input_masks
        basis.append(functools.reduce(lambda row, pivot: min(row, row ^ pivot), basis, changed ^ outputs))
    assert all(basis)  # 128 independent changes to 128 bits


def load_of(register, wire):
    return Instruction("LOAD", register, (f"[{wire}]",), wire, (wire,))


def store_of(register, wire, cell):
    return Instruction("STORE", cell, (register,), wire, (wire,))


def with_public(dest, register, wire, modifier="", swapped=False):
    order = -1 if swapped else 1
    return Instruction("XOR", dest, (register, "p")[::order], "", (wire, "public")[::order], modifier)


CLEARING = load_of("r2", "public"), store_of("p", "public", "[c]"), with_public("r3", "p", "public", "ror 1")

# Each takes the wire that is in r1 and in memory. Only the named place sees both it and a_0, which is in r0.
TRANSITIONS = {
    "register": lambda other: [load_of("r0", other)],
    "cell": lambda other: [store_of("r0", "a_0", "[c]"), store_of("p", "public", "[d]"), store_of("r1", other, "[c]")],
    "two loads": lambda other: [load_of("r2", "a_0"), store_of("p", "public", "[c]"), load_of("r3", other)],
    "two stores": lambda other: [
        *(store_of("r0", "a_0", "[c]"), load_of("r2", "public"), with_public("r3", "p", "public")),
        store_of("r1", other, "[d]"),
    ],
    "a store, then a load": lambda other: [store_of("r0", "a_0", "[c]"), load_of("r2", other)],
    "store data on input B": lambda other: [store_of("r0", "a_0", "[c]"), with_public("r2", "r1", other, swapped=True)],
    "result": lambda other: [with_public("r2", "r0", "a_0"), with_public("r3", "r1", other, swapped=True)],
    "input A": lambda other: [Instruction("AND", "r2", ("r0",), "", ("a_0",), "0x00"), with_public("r3", "r1", other)],
    "shifter": lambda other: [
        *(with_public("r2", "r0", "a_0", "ror 8", swapped=True), with_public("r3", "p", "public")),
        with_public("r3", "r1", other, "ror 8", swapped=True),
    ],
}


@pytest.mark.parametrize("place", TRANSITIONS)
def test_two_shares_of_a_word_cost_a_filler_that_unrelated_words_do_not(place):
    def fillers(other):
        tracker = Tracker(lanes=32)
        for name in "ab":
            tracker.take_shares(name, f"[{name}_0]", f"[{name}_1]")
        tracker.take("public", "p")
        code = [
            step if step.wire else replace(step, wire=tracker.gate(step.op, *step.operands, modifier=step.modifier))
            for step in (*CLEARING, *TRANSITIONS[place](other))
        ]
        seam = Seam("M", THUMB2, ("r0", "r1", "r2", "r3", "p"), ("r0", "r1", "p"), ())
        arrivals = {"r0": "a_0", "r1": other, "p": "public"}
        return len(Separator(tracker, seam, arrivals, ("r2", "r3"), Spills.INDEPENDENT)(code)) - len(code)

    assert fillers("a_1") > fillers("b_1") == len(CLEARING)  # each of those meets an unknown latch


def test_a_program_that_is_only_equivalent_to_the_masked_one_is_refused():
    job = load(FOLDER / "lean_enter.toml").job
    gates = list(job.circuit.gates)
    (masked, wanted), (_, mask) = gates[0].inputs, gates[1].inputs
    gates[:2] = Gate("XOR", gates[0].output, (masked, mask)), Gate("XOR", gates[1].output, (gates[0].output, wanted))
    unmasking = first_program(replace(job, circuit=replace(job.circuit, gates=tuple(gates))))
    with pytest.raises(AllaesError, match="is not the masking pass's"):
        generate(unmasking, job, "")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('stretch = "sbox"', 'stretch = "box"', "needs a `stretch`, one of sbox,"),
        ('stretch = "sbox"', "stretch = 1", "needs a `stretch`"),
        ('stretch = "sbox"', 'stretch = "round_end"', "takes these integers: phase"),
        ('stretch = "sbox"', 'stretch = "round_end"\nphase = 4', "`phase` is 0 to 3"),
        ('stretch = "sbox"', 'stretch = "drop"\nlanes = -1', "`lanes` is 0 to 4294967295"),
        ('stretch = "sbox"', 'stretch = "sbox"\nphase = 1', "takes these integers: none"),
        ('isa = "thumb2"', 'isa = "rv32"', "thumb2 only"),
        ('circuit = "trichina_circuit.slp"', "", "8 inputs and 8 outputs"),
        ('isa = "thumb2"', 'isa = "thumb2"\noutput_xor = 0x63', "only XOR, AND, OR and BIC"),
        ("orders = [1, 2]", "orders = [3]", "`orders` must list 1, 2 or both"),
        ('"x7", ', "", "`x7` in `inputs`"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_cause(tmp_path, old, new, message):
    shutil.copy(FOLDER / "trichina_circuit.slp", tmp_path)
    path = tmp_path / "bad.toml"
    path.write_text((FOLDER / "masked_sbox.toml").read_text().replace(old, new))
    with pytest.raises(AllaesError, match=message):
        recipe.load(path)


def test_a_recipe_with_no_saved_program_is_scheduled_afresh(tmp_path):
    path = tmp_path / "round.toml"
    text = (FOLDER / "masked_round0.toml").read_text()
    path.write_text(text.replace("../../arch/armv7m/masked/masked_round0", "round"))
    assert CliRunner().invoke(command, [str(path), "--seconds", "0.3", "--order", "1"]).exit_code == 0
    plan = recipe.load(path)
    unsearched = regenerate(plan, first_program(plan.job))
    assert regenerate(plan).totals.cost < unsearched.totals.cost
    assert plan.output.read_text() == regenerate(plan).text
