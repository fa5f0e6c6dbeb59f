"""Which registers a Thumb instruction reads and writes, and by which path, for the models that track results."""

import enum
import re
from collections.abc import Iterable
from dataclasses import dataclass

from allaes.target.instruction import NO_REGISTER, Instruction, Kind
from allaes.target.thumb import FIRST_FLOAT, PC, registers

FLAGS, GE_FLAGS = FIRST_FLOAT + 32, FIRST_FLOAT + 33  # numbered after the registers


class Form(enum.Enum):
    """The hardware that an instruction's data pass through."""

    PLAIN = enum.auto()  # logic, and whatever is not data processing
    HINT = enum.auto()
    ADDITION = enum.auto()  # add, sub and mov, with nothing shifted
    PURE_SHIFT = enum.auto()
    SHIFTED_REGISTER = enum.auto()
    SHIFTED_CONSTANT = enum.auto()  # an immediate that is encoded with a rotation
    EXTENSION = enum.auto()  # uxtb and its like; clz
    EXTEND_ADD = enum.auto()
    FIELD = enum.auto()  # ubfx, bfi and their like
    REVERSAL = enum.auto()
    PACK = enum.auto()
    SIMD = enum.auto()
    SATURATING = enum.auto()
    PRODUCT = enum.auto()
    FLOAT_MOVE = enum.auto()
    FLOAT_ARITHMETIC = enum.auto()


@dataclass(frozen=True)
class Usage:
    """Sets of registers, a bit for each."""

    form: Form
    early: int  # make an address, or go through the shifter
    sources: int  # the other operands
    addends: int  # are stored, or added to a product
    results: int  # not counting write-back
    sets_flags: bool  # outside an `it` block, and for a 32-bit opcode or a comparison inside one too


_FORMS = {
    Form.HINT: "nop|yield|it[te]*",
    Form.ADDITION: "(add|sub|mov)[sw]?|movt|adr",
    Form.PURE_SHIFT: "(lsl|lsr|asr|ror)s?",
    Form.SHIFTED_REGISTER: "rrxs?",
    Form.EXTENSION: "[su]xt[bh](16)?|clz",
    Form.EXTEND_ADD: "[su]xta.*",
    Form.FIELD: "[su]bfx|bf[ic]",
    Form.REVERSAL: "rev.*|rbit",
    Form.PACK: "pkh..",
    Form.SIMD: "[su]h?(add|sub|asx|sax).*|sel",
    Form.SATURATING: "u?q.*|[su]sat.*|usada?8",
    Form.PRODUCT: "muls?|ml[as]|[su]m[almu].*",
    Form.FLOAT_MOVE: "vmov|vmrs|vmsr",
    Form.FLOAT_ARITHMETIC: "v.*",
}
_FORM = re.compile("|".join(f"(?P<{form.name}>{pattern})" for form, pattern in _FORMS.items()))
_COMPARISON = re.compile("cm[pn]|tst|teq|vcmpe?")
_TAKES_OPERAND2 = re.compile("(and|orr|eor|bic|orn|add|adc|sub|sbc|rsb|mov|mvn)s?|cm[pn]|tst|teq")
_SHIFT = re.compile(r"(lsl|lsr|asr|ror) .*|rrx")
_NO_RESULT = (Kind.BRANCH, Kind.RETURN, Kind.INDIRECT_BRANCH, Kind.COMPARE_BRANCH)


def _bits(numbers: Iterable[int]) -> int:
    return sum({1 << number for number in numbers if number not in (PC, NO_REGISTER)})


def usage(it: Instruction) -> Usage:
    if it.base != NO_REGISTER:
        stores, data = it.kind in (Kind.STORE, Kind.STORE_MULTIPLE), _bits(it.data)
        return Usage(Form.PLAIN, _bits((it.base, it.index)), 0, data * stores, data * (not stores), False)

    form, compares = _form(it), bool(_COMPARISON.fullmatch(it.name))
    results, sources = _results_and_sources(it, compares)
    early: tuple[int, ...] = ()
    addends: tuple[int, ...] = ()
    if form is Form.PRODUCT or it.kind is Kind.FLOAT_MULTIPLY_ADD:
        accumulates = it.uses_fpu or (len(results) == 2 and not it.name.endswith("mull"))
        sources, addends = sources[:2], results if accumulates else sources[2:]
    elif form in (Form.SHIFTED_REGISTER, Form.EXTEND_ADD, Form.FIELD, Form.REVERSAL, Form.PACK) and it.name != "bfc":
        sources, early = sources[:-1], sources[-1:]

    sets_flags = compares or (it.name[3:] == "s" and not it.uses_fpu) or it.name == "vmrs"
    if it.name.startswith(("adc", "sbc", "rrx")) or it.operands[-1:] == ("rrx",):
        sources += (FLAGS,)
    sources += (GE_FLAGS,) * (it.name == "sel")
    results += (GE_FLAGS,) * (form is Form.SIMD and it.name != "sel" and it.name[1] != "h")
    return Usage(form, _bits(early), _bits(sources), _bits(addends), _bits(results), sets_flags)


def _form(it: Instruction) -> Form:
    if it.size == 4 and _TAKES_OPERAND2.fullmatch(it.name):
        if _SHIFT.fullmatch(it.operands[-1]):
            return Form.SHIFTED_REGISTER
        if it.operands[-1].startswith("#") and (it.code[1] & 0x04 or it.code[3] & 0x40):
            return Form.SHIFTED_CONSTANT
    match = _FORM.fullmatch(it.name)
    return Form[str(match.lastgroup)] if match else Form.PLAIN


def _results_and_sources(it: Instruction, compares: bool) -> tuple[tuple[int, ...], tuple[int, ...]]:
    named = registers(it.operands)
    if compares or it.kind in _NO_RESULT or it.name in ("msr", "vmsr"):
        return (), named
    count = max(it.writes.bit_count(), len(registers(it.operands[:1])))
    if it.kind is Kind.FLOAT_PAIR_MOVE:
        count = 2
    # A 16-bit opcode may name its first source only as the destination.
    two_address = len(it.operands) == 2 and re.fullmatch("(and|orr|eor|bic|add|adc|sub|sbc|lsl|lsr|asr|ror)s?", it.name)
    keeps_part = it.name in ("bfi", "bfc")  # movt does too, but may issue together with its movw
    return named[:count], named if two_address or keeps_part else named[count:]
