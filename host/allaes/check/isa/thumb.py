"""Decodes Thumb-1 and Thumb-2."""

import functools
import re
import struct
from collections.abc import Callable

import capstone

from allaes.check.isa import thumb_arithmetic, thumb_dsp, thumb_transfer
from allaes.check.isa.architecture import Architecture
from allaes.check.isa.instruction import Instruction, UnsupportedError
from allaes.check.isa.thumb_builder import FIRST_FLOAT, LISTING_ADDRESS, LR, REGISTER_NAMES, SP, ThumbBuilder

_DISASSEMBLER = capstone.Cs(
    capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS | capstone.CS_MODE_V8
)
_TRANSLATIONS = thumb_arithmetic.TRANSLATIONS | thumb_transfer.TRANSLATIONS | thumb_dsp.TRANSLATIONS

_RANDOM_FILL = struct.pack(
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


@functools.cache
def _decode(code: bytes, condition: int | None) -> Instruction:
    _, _, mnemonic, operands = next(_DISASSEMBLER.disasm_lite(code, LISTING_ADDRESS, 1), (0, 0, "", ""))
    mnemonic = mnemonic.removesuffix(".w")
    translate, groups = _translation(mnemonic)
    builder = ThumbBuilder(code, operands)
    # Capstone sees the instruction alone, but a narrow one sets no flags inside an IT block.
    builder.sets_flags = mnemonic[3:] == "s" and (len(code) == 4 or condition is None)
    if condition is not None:
        builder.only_if(builder.holds(condition))
    translate(builder, *groups)
    return builder.finish(len(code))


THUMB = Architecture(
    disassembler=_DISASSEMBLER,
    size=lambda halfword: 4 if halfword >= 0xE800 else 2,
    decode=_decode,
    registers=REGISTER_NAMES,
    integer_registers=15,
    stack_pointer=SP,
    link=LR,
    arguments=(0, 1, 2, 3),
    preserved=(*range(4, 12), SP, *range(FIRST_FLOAT + 16, FIRST_FLOAT + 32)),
    random_fill=_RANDOM_FILL,
)
