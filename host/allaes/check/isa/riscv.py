"""Decodes RV32I and RV32E, with the M and C extensions."""

import functools
import struct

import capstone

from allaes.check.isa import operations as op
from allaes.check.isa.architecture import Architecture
from allaes.check.isa.instruction import (
    ALL_ONES,
    ONE,
    ZERO,
    Action,
    Builder,
    Instruction,
    Port,
    Timing,
    UnsupportedError,
    constant,
)

_RA, _SP = 1, 2
_NAMES = "zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8 s9 s10 s11 t3 t4 t5 t6"

# Keyed by funct7 and funct3.
_ADD, _SUB, _SLL, _SLT, _XOR, _SRL, _SRA, _OR, _AND = 0x000, 0x100, 0x001, 0x002, 0x004, 0x005, 0x105, 0x006, 0x007
_SHIFTS = {_SLL: op.SHIFT_LEFT, _SRL: op.SHIFT_RIGHT, _SRA: op.SHIFT_SIGNED}
_PLAIN = {_ADD: op.ADD, _SUB: op.SUBTRACT, 0x003: op.BELOW, _XOR: op.XOR, _OR: op.OR, _AND: op.AND}
_PRODUCTS = {0x008: op.MULTIPLY, 0x009: op.MULTIPLY_HIGH_SIGNED, 0x00A: op.MULTIPLY_HIGH, 0x00B: op.MULTIPLY_HIGH}
_MULHSU, _DIVISIONS = 0x00A, range(0x00C, 0x010)

_RANDOM_FILL = struct.pack(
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


def _gather(word: int, top: int, layout: str, *, signed: bool = False) -> int:
    """An immediate whose bits run down from bit `top` of `word`, in the manual's notation: `5:3|7:6`; `-` skips one."""
    value = width = 0
    for part in layout.split("|"):
        if part == "-":
            top -= 1
            continue
        high, _, low = part.partition(":")
        for bit in range(int(high), int(low or high) - 1, -1):
            value |= (word >> top & 1) << bit
            top, width = top - 1, max(width, bit + 1)
    return value - (value >> width - 1 << width) if signed else value


def _skip(bits: int) -> str:
    return "|-" * bits + "|"


class _RiscvBuilder(Builder):
    """Takes register numbers as slots, except that x0 becomes a constant or a temporary."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.size = size

    def arithmetic(self, function: int, target: int, first: int, second: int) -> None:
        first, second = first or ZERO, second or ZERO
        self.drive_sources(first, second)
        result = self._result(function, first, second)
        self.write_result(target or self.temporary(), result)

    def _result(self, function: int, first: int, second: int) -> int:
        if function in _PLAIN:
            return self.compute(_PLAIN[function], first, second)
        if function == _SLT:
            return self.less_signed(first, second)
        if function in _SHIFTS:
            amount = self.compute(op.AND, second, constant(31))
            if amount >= 0:
                self.act(Action.TIMED, Timing.RISCV_SHIFT, amount)
            return self.drive(Port.SHIFTED, self.compute(_SHIFTS[function], first, amount))
        if function in _PRODUCTS:
            self.act(Action.TIMED, Timing.RISCV_MULTIPLY, first, second)
            result = self.compute(_PRODUCTS[function], first, second)
            if function == _MULHSU:
                excess = self.compute(op.SELECT, self.less_signed(first, ZERO), second, ZERO)
                result = self.compute(op.SUBTRACT, result, excess)
            return result
        if function in _DIVISIONS:
            self.act(Action.TIMED, Timing.DIVISION, first, second)
            quotient = self.compute(op.DIVIDE if function & 1 else op.DIVIDE_SIGNED, first, second)
            if function & 2:
                return self.compute(op.SUBTRACT, first, self.compute(op.MULTIPLY, quotient, second))
            return self.compute(op.SELECT, second, quotient, ALL_ONES)
        raise UnsupportedError

    def set(self, target: int, value: int) -> None:
        self.drive(Port.SIDE_RESULT, self.move(target or self.temporary(), value))

    def read(self, width: int, target: int, base: int, offset: int) -> None:
        self.load(target or self.temporary(), base or ZERO, constant(offset), 1 << (width & 3), signed=width < 2)

    def write(self, width: int, source: int, base: int, offset: int) -> None:
        self.store(source or ZERO, base or ZERO, constant(offset), 1 << width)

    def link(self, target: int, destination: int) -> None:
        self.jump(destination)
        if target:
            self.move(target, self.relative(self.size))

    def branch(self, test: int, first: int, second: int, offset: int) -> None:
        first, second = first or ZERO, second or ZERO
        if test < 2:
            met = self.is_zero(self.compute(op.XOR, first, second))
        else:
            met = self.less_signed(first, second) if test < 6 else self.compute(op.BELOW, first, second)
        self.only_if(self.compute(op.XOR, met, ONE) if test & 1 else met)
        self.jump(self.relative(offset))


def _translate(b: _RiscvBuilder, word: int) -> None:
    target, first, second, funct3 = word >> 7 & 31, word >> 15 & 31, word >> 20 & 31, word >> 12 & 7
    function = word >> 25 << 3 | funct3
    immediate = _gather(word, 31, "11:0", signed=True)
    match word & 0x7F:
        case 0x33:
            b.arithmetic(function, target, first, second)
        case 0x13 if funct3 & 3 != 1 or function in _SHIFTS:
            b.arithmetic(function if funct3 & 3 == 1 else funct3, target, first, constant(immediate))
        case 0x37:
            b.set(target, constant(word & ~0xFFF))
        case 0x17:
            b.set(target, b.relative(word & ~0xFFF))
        case 0x03 if funct3 in (0, 1, 2, 4, 5):
            b.read(funct3, target, first, immediate)
        case 0x23 if funct3 < 3:
            b.write(funct3, second, first, immediate & ~31 | target)
        case 0x63 if funct3 not in (2, 3):
            b.branch(funct3, first, second, _gather(word, 31, f"12|10:5{_skip(13)}4:1|11", signed=True))
        case 0x6F:
            b.link(target, b.relative(_gather(word, 31, "20|10:1|11|19:12", signed=True)))
        case 0x67:
            b.link(target, b.compute(op.ADD, first or ZERO, constant(immediate)))
        case 0x0F:  # fence
            pass
        case _:
            raise UnsupportedError


def _translate_compressed(b: _RiscvBuilder, word: int) -> None:
    full, other = word >> 7 & 31, word >> 2 & 31
    short, short_other = 8 + (full & 7), 8 + (other & 7)
    immediate = _gather(word, 12, f"5{_skip(5)}4:0", signed=True)
    bit12 = word >> 12 & 1
    match word & 3, word >> 13:
        case 0, 0 if word >> 5:
            b.arithmetic(_ADD, short_other, _SP, constant(_gather(word, 12, "5:4|9:6|2|3")))
        case 0, (2 | 6) as funct3:
            (b.read if funct3 == 2 else b.write)(2, short_other, short, _gather(word, 12, f"5:3{_skip(3)}2|6"))
        case 1, (0 | 2) as funct3:
            b.arithmetic(_ADD, full, 0 if funct3 else full, constant(immediate))
        case 1, (1 | 5) as funct3:
            offset = _gather(word, 12, "11|4|9:8|10|6|7|3:1|5", signed=True)
            b.link(_RA if funct3 == 1 else 0, b.relative(offset))
        case 1, 3 if full == _SP:
            b.arithmetic(_ADD, _SP, _SP, constant(_gather(word, 12, f"9{_skip(5)}4|6|8:7|5", signed=True)))
        case 1, 3:
            b.set(full, constant(immediate << 12))
        case 1, 4 if full >> 3 == 2 or (full >> 3 < 2 and not bit12):
            b.arithmetic((_SRL, _SRA, _AND)[full >> 3], short, short, constant(immediate))
        case 1, 4 if not bit12:
            b.arithmetic((_SUB, _XOR, _OR, _AND)[other >> 3], short, short, short_other)
        case 1, (6 | 7) as funct3:
            b.branch(funct3 & 1, short, 0, _gather(word, 12, f"8|4:3{_skip(3)}7:6|2:1|5", signed=True))
        case 2, 0 if not bit12:
            b.arithmetic(_SLL, full, full, constant(immediate))
        case 2, 2:
            b.read(2, full, _SP, _gather(word, 12, f"5{_skip(5)}4:2|7:6"))
        case 2, 4 if other:
            b.arithmetic(_ADD, full, full if bit12 else 0, other)
        case 2, 4 if full:
            b.link(_RA if bit12 else 0, full)
        case 2, 6:
            b.write(2, other, _SP, _gather(word, 12, "5:2|7:6"))
        case _:
            raise UnsupportedError


@functools.cache
def _decode(code: bytes, _: int | None) -> Instruction:
    builder = _RiscvBuilder(len(code))
    (_translate if len(code) == 4 else _translate_compressed)(builder, int.from_bytes(code, "little"))
    return builder.finish(len(code))


RISCV = Architecture(
    disassembler=capstone.Cs(capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32 | capstone.CS_MODE_RISCVC),
    size=lambda halfword: 4 if halfword & 3 == 3 else 2,
    decode=_decode,
    registers=tuple(_NAMES.split()),
    integer_registers=32,
    stack_pointer=_SP,
    link=_RA,
    arguments=tuple(range(10, 18)),
    preserved=(_SP, 3, 4, 8, 9, *range(18, 28)),
    random_fill=_RANDOM_FILL,
)
