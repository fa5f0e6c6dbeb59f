"""Turns a circuit into a first program: the machine's own gates, in a first order, with greedy spills."""

from collections import defaultdict, deque
from dataclasses import replace

from allaes.gen.circuit import MOVES, Bank, Circuit, Gate
from allaes.gen.job import Job
from allaes.gen.order import thrifty_order

_LONG = 200  # gates, beyond which the search cannot undo a bad order in good time

# Each AND-like gate as (invert a, invert b, invert the result) around a plain AND.
AND_FORMS = {
    "AND": (False, False, False),
    "NAND": (False, False, True),
    "OR": (True, True, True),
    "NOR": (True, True, False),
    "BIC": (False, True, False),
    "ORN": (True, False, True),
}


def first_program(job: Job) -> Circuit:
    circuit = job.circuit if job.finish else push_inversions(job)  # a masking pass vouches for its own gates only
    orders = [circuit]
    if len(circuit.gates) > _LONG and not job.clashes:  # a masking pass has reasons for its order
        orders.append(thrifty_order(circuit))
    return min((_spill(_place_outputs(order, job), job) for order in orders), key=lambda program: len(program.gates))


def push_inversions(job: Job) -> Circuit:
    """Leaves only XOR, AND, OR and BIC, so that every wire is 0 when all inputs are, and a NOT on some outputs."""
    circuit = job.circuit.without_moves()
    held = {wire: (wire, False) for wire in circuit.inputs}  # the wire that stands for each, and whether inverted
    taken = {*circuit.inputs, *(gate.output for gate in circuit.gates)}
    gates: list[Gate] = []

    def add(kind: str, name: str, *inputs: str) -> str:
        while name in taken:
            name += "'"
        taken.add(name)
        gates.append(Gate(kind, name, inputs))
        return name

    def upright(name: str) -> str:
        wire, inverted = held[name]
        return add("NOT", name, wire) if inverted else wire

    for gate in circuit.gates:
        if gate.modifier:
            gates.append(replace(gate, inputs=tuple(map(upright, gate.inputs))))
            held[gate.output] = (gate.output, False)
            continue
        (a, not_a), (b, not_b) = held[gate.inputs[0]], held[gate.inputs[-1]]
        if gate.kind in ("NOT", "COPY"):
            held[gate.output] = (a, not_a ^ (gate.kind == "NOT"))
            continue
        if gate.kind in ("XOR", "XNOR"):
            kind, inverted = "XOR", not_a ^ not_b ^ (gate.kind == "XNOR")
        else:
            flip_a, flip_b, inverted = AND_FORMS[gate.kind]
            not_a, not_b = not_a ^ flip_a, not_b ^ flip_b
            kind = "BIC" if not_a != not_b else "OR" if not_a else "AND"
            inverted ^= kind == "OR"
            if not_a and not not_b:
                a, b = b, a
            if kind not in job.seam.isa.templates:
                kind, b = "XOR", add("AND", gate.output, a, b)
        gates.append(Gate(kind, gate.output, (a, b)))
        held[gate.output] = (gate.output, inverted)

    outputs: list[str] = []
    for name in circuit.outputs:
        wire, inverted = held[name]
        if inverted or wire in outputs or wire in circuit.inputs:  # each output gets a wire of its own
            wire = add("NOT" if inverted else "COPY", name, wire)
        outputs.append(wire)
    return Circuit(circuit.inputs, tuple(outputs), tuple(gates)).without_dead_gates()


def _place_outputs(circuit: Circuit, job: Job) -> Circuit:
    """Stores each output as soon as it is known and the input in its cell has been read for the last time."""
    last_read = {wire: index for index, gate in enumerate(circuit.gates) for wire in gate.inputs}
    made = {gate.output: index for index, gate in enumerate(circuit.gates)}
    tenant = dict(zip(job.seam.inputs, circuit.inputs, strict=True))
    after: defaultdict[int, list[Gate]] = defaultdict(list)
    for (wire, bank), place in job.departures(circuit).items():
        if bank is Bank.OUTPUT:
            after[max(made[wire], last_read.get(tenant.get(place, ""), 0))].append(Gate.move("PUT", wire))
        elif bank is Bank.PARKING:
            after[len(circuit.gates) - 1].append(Gate.move("PARK", wire))
    gates = (step for index, gate in enumerate(circuit.gates) for step in (gate, *after[index]))
    return Circuit(circuit.inputs, circuit.outputs, tuple(gates))


def _spill(circuit: Circuit, job: Job) -> Circuit:
    """Belady's rule: when the registers are full, evict the wire whose next use is furthest away."""
    uses: defaultdict[str, deque[int]] = defaultdict(deque)
    for index, gate in enumerate(circuit.gates):
        for wire in gate.inputs:
            uses[wire].append(index)
    results = tuple(wire for wire, bank in job.departures(circuit) if bank is Bank.REGISTER)
    for wire in results:
        uses[wire].append(len(circuit.gates))
    arrivals = job.arrivals(circuit)
    resident = [wire for wire, bank in arrivals if bank is Bank.REGISTER and uses[wire]]
    reload = {wire: "GET" if bank is Bank.INPUT else "UNPARK" for wire, bank in arrivals if bank is not Bank.REGISTER}
    steps: list[Gate] = []

    def make_room(keep: tuple[str, ...]) -> None:
        if len(resident) == len(job.seam.registers):
            victim = max((wire for wire in resident if wire not in keep), key=lambda wire: uses[wire][0])
            resident.remove(victim)
            if victim not in reload:
                steps.append(Gate.move("STORE", victim))
                reload[victim] = "LOAD"

    def fetch(wires: tuple[str, ...]) -> None:
        for wire in wires:
            if wire not in resident:
                make_room(wires)
                steps.append(Gate.move(reload[wire], wire))
                resident.append(wire)

    for gate in circuit.gates:
        fetch(gate.inputs)
        if gate.kind not in MOVES:
            # `mov d, a; bics d, b` needs b until after d is written.
            spent = gate.inputs[:1] if job.seam.isa.two_address and gate.kind == "BIC" else gate.inputs
            if job.seam.isa.two_address and gate.modifier:  # and `rev d, b; eors d, a` needs a
                spent = tuple(set(gate.inputs) - set(gate.inputs[:-1]))
            if all(len(uses[wire]) > gate.inputs.count(wire) for wire in spent):
                make_room(gate.inputs)
            resident.append(gate.output)
        steps.append(gate)
        for wire in gate.inputs:
            uses[wire].popleft()
        resident[:] = [wire for wire in resident if uses[wire]]
    fetch(results)
    return Circuit(circuit.inputs, circuit.outputs, tuple(steps))
