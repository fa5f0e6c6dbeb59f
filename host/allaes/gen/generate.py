"""The steps from a program to a proved macro."""

from dataclasses import dataclass

from allaes.gen import slp
from allaes.gen.allocate import allocate
from allaes.gen.circuit import Circuit
from allaes.gen.emit import Totals, emit
from allaes.gen.job import Job
from allaes.gen.prove import prove
from allaes.gen.recipe import Recipe


@dataclass(frozen=True)
class Macro:
    text: str
    totals: Totals
    proof: str


def generate(program: Circuit, job: Job, origin: str) -> Macro:
    """`origin` tells the reader of the banner how to make the file again."""
    code = allocate(program, job)
    if job.finish:
        code = job.finish(code)
    proof = prove(code, job.circuit, job.seam)
    return Macro(emit(code, job.seam, [*job.notes, origin]), Totals.of(code, job.seam), proof)


def regenerate(plan: Recipe, program: Circuit | None = None) -> Macro:
    """The macro of a recipe, from its saved program unless another is given."""
    origin = f"Generated from {plan.saved.name} by `allaes schedule {plan.name}`. Do not edit."
    return generate(program or slp.read(plan.saved), plan.job, origin)
