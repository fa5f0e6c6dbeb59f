"""Random circuits, through the search, the allocator and a real assembler or compiler."""

import math
import random
import re
from dataclasses import replace

import pytest

from allaes.errors import AllaesError
from allaes.gen import slp
from allaes.gen.allocate import allocate
from allaes.gen.circuit import HALF_SHIFTS
from allaes.gen.generate import generate
from allaes.gen.isa import ISAS, THUMB2
from allaes.gen.job import Job, Seam
from allaes.gen.lower import first_program
from allaes.gen.prove import prove
from allaes.gen.search.binding import window_for
from allaes.gen.search.rounds import search
from gen.running import MODIFIERS, Runner, evaluate, random_circuit

DISTINCT = {name: isa for name, isa in ISAS.items() if len(isa.pipelines) != 1}  # m7-m33 stands for its two parts


def random_job(isa, seed, inputs, gates=50):
    """Scatters the ports over registers, parking and memory; some outputs take the cell of an input."""
    choice, outputs = random.Random(seed), 1 + seed % 7
    registers = tuple(f"a{n}" for n in range(choice.randint(3, 6 if isa.two_address else 11)))
    parking = tuple(f"h{n}" for n in range(choice.randint(0, min(isa.parking, 5))))

    def cells(base, count):
        return [isa.array_cell.format(base=base, offset=4 * index, index=index) for index in range(count)]

    reads = choice.sample([*registers, *parking, *cells("src", inputs)], inputs)
    writes = choice.sample([*registers, *parking[1:], *cells("src", inputs), *cells("dst", outputs)], outputs)
    low = registers[:6] if isa is THUMB2 and seed % 2 else ()
    seam = Seam("F", isa, registers, tuple(reads), tuple(writes), parking, ("src", "dst"), low)
    return Job(random_circuit(seed, inputs, outputs, gates), seam, rewrite=seed % 3 > 0)


def searched(job, seconds=0.02):
    *_, last = search(first_program(job), job, seconds, seed=1)
    return last.best


def check_on_the_target(job, program):
    macro = generate(program, job, "")
    runner, choice = Runner(macro.text, job.seam), random.Random(0)
    for _ in range(4):
        words = [choice.getrandbits(32) for _ in job.circuit.inputs]
        assert runner(words) == evaluate(job.circuit, words)
    if "M7" in job.seam.isa.pipelines:  # two loads may pair after all, if their banks turn out to differ
        stated = math.ceil((macro.totals.instructions + macro.totals.lost[0]) / 2)
        assert stated - len(re.findall(r"ldr.*\n(?= +ldr)", macro.text)) <= runner.cycles <= stated
    elif job.seam.isa.name != "c":
        assert (runner.cycles or runner.instructions) == macro.totals.cost


@pytest.mark.parametrize("isa", DISTINCT.values(), ids=DISTINCT)
@pytest.mark.parametrize(("seed", "inputs"), [(1, 1), (2, 5), (3, 8), (4, 8), (5, 12), (13, 20)])
def test_the_macro_computes_the_circuit_at_the_cost_that_it_states(isa, seed, inputs):
    job = random_job(isa, seed, inputs)
    check_on_the_target(job, searched(job))


@pytest.mark.parametrize("isa", DISTINCT.values(), ids=DISTINCT)
@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 1000), marks=pytest.mark.exhaustive)], ids=len)
def test_every_program_fits_is_proved_and_survives_saving(isa, seeds):
    for seed in seeds:
        job = random_job(isa, seed, 1 + seed % 19, gates=seed % 41)
        job = replace(job, seam=replace(job.seam, low=()))
        start, program = first_program(job), searched(job, 0.003)
        assert generate(program, job, "").totals.cost <= generate(start, job, "").totals.cost
        assert slp.parse(slp.write(program, []), "saved") == program


@pytest.mark.parametrize("isa", DISTINCT.values(), ids=DISTINCT)
def test_a_long_program_improves_window_by_window(isa):
    job = replace(random_job(isa, 6, inputs=20), circuit=random_circuit(6, 20, 7, gates=900))
    start, program = first_program(job), searched(job, 0.3)
    assert window_for(start, job)
    assert generate(program, job, "").totals.cost < generate(start, job, "").totals.cost


@pytest.mark.parametrize("isa", ["m7", "m33"])
@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 80), marks=pytest.mark.exhaustive)], ids=len)
def test_the_search_prices_shifts_as_the_simulator_does(isa, seeds):
    registers = tuple(f"a{n}" for n in range(12))
    for seed in seeds:
        circuit = random_circuit(seed, 6, 6, gates=90, modifiers=MODIFIERS, share=0.6)
        job = Job(circuit, Seam("F", ISAS[isa], registers, registers[:6], registers[:6]))
        check_on_the_target(job, searched(job) if seed % 2 else first_program(job))


def test_shifted_and_immediate_operands():
    gates = "XNOR n a b\nXOR c a n ror 8\nAND d c 0x0f0f0f0f\nCOPY e d lsl 4\nBIC f e a lsr 3\nOR g d f ror 31"
    circuit = slp.parse(f"Inputs: a b\nOutputs: g e\n{gates}", "shifts")
    job = Job(circuit, Seam("F", THUMB2, ("x", "y", "z"), ("x", "y"), ("x", "y")))
    check_on_the_target(job, searched(job))


def test_a_dead_gate_with_a_shift_does_not_spoil_the_proof_of_a_rewrite():
    circuit = slp.parse("Inputs: a b c\nOutputs: y\nAND p a b\nAND q a c\nXOR y p q\nXOR unused a b ror 8", "dead")
    job = Job(circuit, Seam("F", THUMB2, ("x", "y", "z", "t"), ("x", "y", "z"), ("x",)))
    program = searched(job)
    assert len(program.gates) == 2  # a & (b ^ c)
    check_on_the_target(job, program)


@pytest.mark.parametrize("modifiers", [MODIFIERS, HALF_SHIFTS], ids=["any", "halves"])
@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 1500), marks=pytest.mark.exhaustive)], ids=len)
def test_every_circuit_with_shifts_and_constants_is_scheduled_and_proved(modifiers, seeds):
    for seed in seeds:
        job = random_job(THUMB2, seed, 1 + seed % 9)
        circuit = random_circuit(seed, 1 + seed % 9, len(job.seam.outputs), seed % 23, modifiers)
        job = replace(job, circuit=circuit, seam=replace(job.seam, low=()))
        program, words = searched(job, 0.003), [0x9E3779B9 * n & 0xFFFF_FFFF for n in range(1, 2 + seed % 9)]
        assert generate(program, job, "").proof
        assert evaluate(program, words) == evaluate(circuit, words)


def test_thumb1_runs_the_two_lane_form_with_its_high_bytes_exchanged():
    def mirrored(words):
        return [word & 0xFFFF | word >> 8 & 0xFF_0000 | word << 8 & 0xFF00_0000 for word in words]

    registers = tuple(f"a{n}" for n in range(5))
    for seed in range(10):
        circuit = random_circuit(seed, 4, 4, gates=30, modifiers=HALF_SHIFTS, share=0.6)
        job = Job(circuit, Seam("F", ISAS["thumb1"], registers, registers[:4], registers[:4]), rewrite=seed % 2 > 0)
        words = [0x9E3779B9 * (seed + n) & 0xFFFF_FFFF for n in range(1, 5)]
        runner = Runner(generate(searched(job), job, "").text, job.seam)
        assert runner(mirrored(words)) == mirrored(evaluate(circuit, words))


def test_outputs_that_fill_the_registers_can_still_change_places():
    circuit = slp.parse("Inputs: a b c\nOutputs: x y z\nNOT z a\nNOT x b\nNOT y c", "turn")
    job = Job(circuit, Seam("F", THUMB2, ("x", "y", "z"), ("x", "y", "z"), ("x", "y", "z")))
    check_on_the_target(job, searched(job))


@pytest.mark.parametrize("inputs", [8, 20], ids=["by truth table", "symbolic"])
def test_the_proof_catches_every_fault_in_a_sum(inputs):
    """Each gate matters to this circuit's output, so no change to one is harmless."""
    lines = [f"AND p{n} i{n} i{n + 1}\nXOR s{n + 1} {f's{n}' if n else 'i0'} p{n}" for n in range(inputs - 1)]
    circuit = slp.parse(f"Inputs: i0:i{inputs - 1}\nOutputs: s{inputs - 1}\n" + "\n".join(lines), "sum")
    cells = tuple(f"[r0, #{4 * n}]" for n in range(inputs))
    job = Job(circuit, Seam("F", THUMB2, ("x", "y", "z"), cells, ("x",)))
    code = allocate(first_program(job), job)
    prove(code, circuit, job.seam)
    for index, instruction in enumerate(code):
        faults = [[], [replace(instruction, text="nop")], [replace(instruction, op="NOT")]]
        faults += [[replace(instruction, op="OR")]] * (instruction.op == "AND")
        for fault in faults:
            with pytest.raises(AllaesError, match="the proof failed"):
                prove([*code[:index], *fault, *code[index + 1 :]], circuit, job.seam)
