"""Masks a whole circuit, as `allaes schedule --order` does: a macro that trusts nothing about the code around it."""

from dataclasses import replace

from allaes.errors import AllaesError
from allaes.gen.circuit import Circuit, Gate
from allaes.gen.isa import THUMB2
from allaes.gen.job import Job, Seam
from allaes.gen.lower import first_program
from allaes.gen.masking.domains import Domains
from allaes.gen.masking.fillers import Judge, Separator, Spills
from allaes.gen.masking.isw import IswPass
from allaes.gen.masking.probing.judge import ProbingJudge, is_affordable
from allaes.gen.slp import MAX_GATES

MAX_ORDER = 7
POINTERS = ("src", "dst", "random")
MIN_REGISTERS, MAX_REGISTERS = 4, THUMB2.registers - len(POINTERS)


def mask(circuit: Circuit, order: int, macro: str, registers: int) -> Job:
    """Share s of port p is word s * ports + p of its array."""
    if order > 3 and len(circuit.gates) > (limit := MAX_GATES * 4**2 // (order + 1) ** 2):
        raise AllaesError(f"the limit at order {order} is {limit} gates, and this circuit has {len(circuit.gates)}")
    plain = _in_machine_gates(circuit)
    masked, shares = Domains(order), range(order + 1)

    def cell(base: str, word: int) -> str:
        return THUMB2.array_cell.format(base=base, offset=4 * word)

    inputs = [
        masked.take_shares(wire, *(cell("src", share * len(plain.inputs) + port) for share in shares))
        for port, wire in enumerate(plain.inputs)
    ]
    made = IswPass(masked, plain, inputs, lambda word: cell("random", word))
    for share in shares:
        for port, wires in enumerate(made.outputs):
            masked.give(wires[share], cell("dst", share * len(plain.outputs) + port))
    shared = masked.circuit()

    names = tuple(f"t{index}" for index in range(registers))
    exact = is_affordable(masked)
    judge: Judge = ProbingJudge(masked) if exact else masked
    spare = "" if exact else names[-1]  # a filler can always use it, and so can an offset that is out of reach
    seam = Seam(
        macro,
        THUMB2,
        names if exact else names[:-1],
        tuple(masked.inputs[wire] for wire in shared.inputs),
        tuple(masked.outputs.values()),
        parameters=(*filter(None, [spare]), *POINTERS),
        sizes=(("SHARES", len(shares)), ("RANDOM_WORDS", made.words)),
        spare=spare,
        ports=_describe_ports(plain, len(shares), made.words),
    )
    arrivals = dict(zip(seam.inputs, shared.inputs, strict=True))
    separator = Separator(judge, seam, arrivals, POINTERS, Spills.UNKNOWN, standalone=True)
    verdict = (
        "Every combination of values and transitions up to that order is checked."
        if exact
        else "Every transition is checked to tell no more than one value, and the circuit to be tight."
    )
    notes = (f"Masked at order {order}; operands refreshed: {len(made.refreshed)}. {verdict}",)
    return Job(shared, seam, rewrite=False, clashes=judge.clashes(shared), finish=separator, notes=notes)


def _in_machine_gates(circuit: Circuit) -> Circuit:
    """In an order that keeps few wires alive, and under names that no share's can equal."""
    reads = tuple(f"[src {index}]" for index in range(len(circuit.inputs)))
    writes = tuple(f"[dst {index}]" for index in range(len(circuit.outputs)))
    plain = first_program(Job(circuit, Seam("", THUMB2, ("a", "b", "c", "d"), reads, writes))).without_moves()
    wires = (*plain.inputs, *(gate.output for gate in plain.gates))
    names = {wire: wire if wire.isalnum() else f"w_{number}" for number, wire in enumerate(wires)}

    def renamed(gate: Gate) -> Gate:
        return replace(gate, output=names[gate.output], inputs=tuple(map(names.__getitem__, gate.inputs)))

    inputs, outputs = (tuple(map(names.__getitem__, side)) for side in (plain.inputs, plain.outputs))
    return Circuit(inputs, outputs, tuple(map(renamed, plain.gates)))


def _describe_ports(plain: Circuit, shares: int, words: int) -> tuple[str, str]:
    def array(pointer: str, ports: int) -> str:
        return f"{shares} shares of {ports} words at {pointer}, one share after another"

    randoms = f"; {words} uniform words at random, new for each run" * bool(words)
    return array("src", len(plain.inputs)) + randoms, array("dst", len(plain.outputs))
