"""A gate order that keeps few wires alive. Published circuits are sorted by depth, which keeps many."""

from collections import defaultdict
from dataclasses import replace

from allaes.gen.circuit import Circuit, Gate


def thrifty_order(circuit: Circuit) -> Circuit:
    """Finishes one output after another, but takes at once any gate that is ready and is the last to read a wire."""
    gates = _depth_first(circuit)
    waiting: defaultdict[str, list[Gate]] = defaultdict(list)
    for gate in gates:
        for wire in dict.fromkeys(gate.inputs):
            waiting[wire].append(gate)
    known, ordered, agenda = set(circuit.inputs), [], gates[::-1]
    while agenda:
        gate = agenda.pop()
        if gate.output in known:
            continue
        known.add(gate.output)
        ordered.append(gate)
        for wire in dict.fromkeys(gate.inputs):
            waiting[wire].remove(gate)
        last_readers = (waiting[wire][0] for wire in (*gate.inputs, gate.output) if len(waiting[wire]) == 1)
        agenda += [reader for reader in last_readers if known.issuperset(reader.inputs)]
    return replace(circuit, gates=tuple(ordered))


def _depth_first(circuit: Circuit) -> list[Gate]:
    unplaced = {gate.output: gate for gate in circuit.gates}
    ordered, path = [], list(reversed(circuit.outputs))
    while path:
        if path[-1] not in unplaced:
            path.pop()
        elif missing := [wire for wire in unplaced[path[-1]].inputs if wire in unplaced]:
            path.append(missing[0])
        else:
            ordered.append(unplaced.pop(path.pop()))
    return ordered
