"""The meaning of Thumb-1 and Thumb-2 instructions."""

import functools
import re
import struct
from collections.abc import Callable

from allaes.check.isa import thumb_arithmetic, thumb_dsp, thumb_transfer
from allaes.check.isa.meaning import Meaning, UnsupportedError
from allaes.check.isa.thumb_builder import ThumbBuilder
from allaes.target.instruction import Instruction

_TRANSLATIONS = thumb_arithmetic.TRANSLATIONS | thumb_transfer.TRANSLATIONS | thumb_dsp.TRANSLATIONS

RANDOM_FILL = struct.pack(
    "<10H",
    0x4804,  #     ldr   r0, generator
    0xE001,  #     b     2f
    0x6803,  # 1:  ldr   r3, [r0]
    0xC108,  #     stmia r1!, {r3}
    0x3A01,  # 2:  subs  r2, #1
    0xD2FB,  #     bhs   1b
    0x2000,  #     movs  r0, #0
    0x2300,  #     movs  r3, #0
    0x4770,  #     bx    lr
    0xBF00,  #     nop
)


@functools.cache
def _translation(mnemonic: str) -> tuple[Callable[..., None], tuple[str, ...]]:
    for pattern, translate in _TRANSLATIONS.items():
        if match := re.fullmatch(pattern, mnemonic):
            return translate, match.groups()
    raise UnsupportedError


def translate(instruction: Instruction, condition: int | None) -> Meaning:
    build, groups = _translation(instruction.name)
    builder = ThumbBuilder(instruction, condition)
    build(builder, *groups)
    return builder.finish()
