"""The meaning of RV32I and RV32E instructions, with the M, A and C extensions."""

import re
import struct

from allaes.check.isa import operations as op
from allaes.check.isa.meaning import ALL_ONES, ONE, ZERO, Builder, Meaning, Port, UnsupportedError, constant
from allaes.target.instruction import Instruction, Kind
from allaes.target.riscv import REGISTERS

_SHIFTS = {"sll": op.SHIFT_LEFT, "srl": op.SHIFT_RIGHT, "sra": op.SHIFT_SIGNED}
_PLAIN = {"add": op.ADD, "sub": op.SUBTRACT, "sltu": op.BELOW, "xor": op.XOR, "or": op.OR, "and": op.AND}
_PLAIN |= {"mul": op.MULTIPLY, "mulh": op.MULTIPLY_HIGH_SIGNED, "mulhu": op.MULTIPLY_HIGH}

RANDOM_FILL = struct.pack(
    "<11I",
    0x00000517,  #     auipc a0, 0
    0x02C52503,  #     lw    a0, generator
    0x00060C63,  # 1:  beqz  a2, 2f
    0x00052683,  #     lw    a3, 0(a0)
    0x00D5A023,  #     sw    a3, 0(a1)
    0x00458593,  #     addi  a1, a1, 4
    0xFFF60613,  #     addi  a2, a2, -1
    0xFEDFF06F,  #     j     1b
    0x00000513,  # 2:  li    a0, 0
    0x00000693,  #     li    a3, 0
    0x00008067,  #     ret
)


def _result(b: Builder, name: str, first: int, second: int) -> int:
    if name in _PLAIN:
        return b.compute(_PLAIN[name], first, second)
    if name in _SHIFTS:
        return b.drive(Port.SHIFTED, b.compute(_SHIFTS[name], first, b.compute(op.AND, second, constant(31))))
    if name == "slt":
        return b.less_signed(first, second)
    if name == "mulhsu":
        excess = b.compute(op.SELECT, b.less_signed(first, ZERO), second, ZERO)
        return b.compute(op.SUBTRACT, b.compute(op.MULTIPLY_HIGH, first, second), excess)
    if name.startswith(("min", "max")):
        order = (first, second) if name.startswith("min") else (second, first)
        return b.compute(op.SELECT, _result(b, "slt" + name[3:], *order), first, second)
    quotient = b.compute(op.DIVIDE if name.endswith("u") else op.DIVIDE_SIGNED, first, second)
    if name.startswith("rem"):
        return b.compute(op.SUBTRACT, first, b.compute(op.MULTIPLY, quotient, second))
    return b.compute(op.SELECT, second, quotient, ALL_ONES)


def _atomic(b: Builder, name: str, target: int, word: int, base: int) -> None:
    """Nothing else runs, so `sc` succeeds."""
    old = ZERO if name == "sc" else b.load(b.temporary(), base, ZERO, 4)
    if name != "lr":
        b.store(word if name in ("sc", "amoswap") else _result(b, name[3:], old, word), base, ZERO, 4)
    b.move(target, old)


def translate(it: Instruction) -> Meaning:
    b, name = Builder(it), it.name
    if name == "fence":
        return b.finish()
    if not (it.kind is not Kind.ALU or re.fullmatch(r"(add|sub|and|x?or|s[lr][la]|slt)i?u?|lui|auipc", name)):
        raise UnsupportedError
    # x0 reads as a constant, and what is written to it goes to a temporary.
    slots = [REGISTERS[word] or ZERO if word in REGISTERS else constant(int(word, 0)) for word in it.operands]
    target = slots[0] if slots and slots[0] >= 0 else b.temporary()
    if it.conditional:
        test = _result(b, "xor" if name in ("beq", "bne") else "slt" + name[3:], *slots[:2])
        met = b.is_zero(test) if name in ("beq", "bne") else test
        b.only_if(b.compute(op.XOR, met, ONE) if name[1:3] in ("ne", "ge") else met)
        b.jump(b.relative(~slots[2]))
    elif name in ("jal", "jalr"):
        b.jump(b.relative(~slots[1]) if name == "jal" else b.compute(op.ADD, *slots[1:]))
        b.move(target, b.relative(it.size))
    elif it.branches:
        raise UnsupportedError
    elif it.kind is Kind.STORE:
        b.store(slots[0], slots[2], slots[1], it.width)
    elif it.data:
        b.load(target, slots[2], slots[1], it.width, signed=it.is_signed)
    elif it.width:
        _atomic(b, name, target, slots[1], slots[-1])
    elif name in ("lui", "auipc"):
        upper = ~slots[1] << 12
        b.drive(Port.SIDE_RESULT, b.move(target, constant(upper) if name == "lui" else b.relative(upper)))
    else:
        b.drive_sources(*slots[1:])
        b.write_result(target, _result(b, name if it.timed else name.replace("i", ""), *slots[1:]))
    return b.finish()
