"""Masking: turns a recipe's [masking] table into a job on shares, with the rules for scheduling it."""

import inspect
import re
from dataclasses import replace
from typing import Any

from allaes.errors import AllaesError
from allaes.gen.circuit import Circuit
from allaes.gen.isa import THUMB2
from allaes.gen.job import Job
from allaes.gen.masking import stretches
from allaes.gen.masking.builder import Tracker
from allaes.gen.masking.domains import Domains
from allaes.gen.masking.fillers import Separator

_LARGEST = {"phase": 3, "lanes": 0xFFFFFFFF, "rotate": 1}


def build(job: Job, options: dict[str, Any], order: int) -> Job:
    """`options` names a stretch, and gives its arguments. It replaces the recipe's inputs, outputs and parameters."""
    if job.seam.isa is not THUMB2:
        raise AllaesError("masking knows the transitions of thumb2 only")
    stretch = _make(dict(options), job.circuit, order)
    builder, circuit = stretch.builder, stretch.builder.circuit()
    seam = replace(
        job.seam,
        inputs=tuple(builder.inputs[wire] for wire in circuit.inputs),
        outputs=tuple(builder.outputs.values()),
        parameters=stretch.parameters,
        sizes=stretch.sizes,
    )
    job = replace(job, circuit=circuit, seam=seam, rewrite=False)
    if not isinstance(builder, Tracker | Domains):
        return job
    seam = replace(seam, parameters=(*seam.parameters, "blank"))
    arrivals = dict(zip(seam.inputs, circuit.inputs, strict=True))
    pointers = dict.fromkeys(re.findall(r"\[\\(\w+),", " ".join(seam.inputs)))  # public, so fillers can use them
    judge = stretch.judge or builder
    separator = Separator(judge, seam, arrivals, (*stretch.clean, *pointers), stretch.spills)
    return replace(job, seam=seam, clashes=judge.clashes(circuit), finish=separator)


def _make(options: dict[str, Any], circuit: Circuit, order: int) -> stretches.Stretch:
    options.pop("orders", None)
    name = options.pop("stretch", None)
    if not isinstance(name, str) or name not in stretches.BY_NAME:
        raise AllaesError(f"[masking] needs a `stretch`, one of {', '.join(stretches.BY_NAME)}")
    wanted = set(inspect.signature(stretches.BY_NAME[name]).parameters)
    numbers = wanted - {"circuit", "order"}
    if set(options) != numbers or not all(isinstance(value, int) for value in options.values()):
        raise AllaesError(f"the stretch `{name}` takes these integers: {', '.join(sorted(numbers)) or 'none'}")
    for key, value in options.items():
        if not 0 <= value <= _LARGEST[key]:
            raise AllaesError(f"`{key}` is 0 to {_LARGEST[key]}")
    if "order" in wanted:
        options["order"] = order
    elif order != 1:
        raise AllaesError(f"the stretch `{name}` is for order 1 only")
    if "circuit" in wanted:
        options["circuit"] = _checked(circuit.without_moves())
    return stretches.BY_NAME[name](**options)


def _checked(circuit: Circuit) -> Circuit:
    if len(circuit.inputs) != 8 or len(circuit.outputs) != 8:
        raise AllaesError("an S-box to be masked needs a `circuit` with 8 inputs and 8 outputs")
    for gate in circuit.gates:
        if gate.modifier or gate.kind not in ("XOR", "AND", "OR", "BIC"):
            raise AllaesError(
                f"`{gate}`: masking takes only XOR, AND, OR and BIC, which `allaes schedule --save` writes "
                "for an S-box that maps 0 to 0"
            )
    return circuit
