"""Gives decoded instructions their meaning, in the few operations that the checkers interpret."""

import functools

from allaes.check.isa import riscv, thumb
from allaes.check.isa.meaning import Meaning
from allaes.target.instruction import Instruction

# fill(context, words, count) of allaes_rng. It reads the generator that the word after it names.
RANDOM_FILLS = {"thumb": thumb.RANDOM_FILL, "rv32": riscv.RANDOM_FILL}


@functools.cache
def translate(instruction: Instruction, condition: int | None = None) -> Meaning:
    """`condition` is the one that an `it` gives it. Raises UnsupportedError."""
    return thumb.translate(instruction, condition) if instruction.isa == "thumb" else riscv.translate(instruction)
