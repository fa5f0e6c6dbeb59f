"""Thumb data processing: arithmetic, logic, shifts, bit fields, multiplication and division."""

from allaes.check.isa import operations as op
from allaes.check.isa.meaning import ALL_ONES, CARRY_FLAG, NZ, ONE, ZERO, Port, constant
from allaes.check.isa.thumb_builder import ThumbBuilder, Translations
from allaes.target.thumb import PC

_LOGIC = {"and": op.AND, "orr": op.OR, "eor": op.XOR, "bic": op.AND_NOT, "orn": op.OR_NOT}
_COMPARISONS = {"cmp": "sub", "cmn": "add", "tst": "and", "teq": "eor"}


def _flexible_operand(b: ThumbBuilder, port: Port, *, sets_carry: bool) -> int:
    """Takes the last operand, with its shift if it has one."""
    shift = b.split_shift()
    word = b.drive(port, b.source(b.operands.pop()))
    if shift:
        return b.drive(Port.SHIFTED, b.shift(word, *shift, sets_carry=sets_carry))
    # Only an immediate that is encoded with a rotation changes the carry.
    if sets_carry and word < 0 and len(b.code) == 4 and (b.code[1] & 0x04 or b.code[3] & 0x40):
        b.move(CARRY_FLAG, constant(~word >> 31))
    return b.drive(Port.UNSHIFTED, word)


def _finish(b: ThumbBuilder, result: int, port: Port = Port.RESULT) -> None:
    target = b.register(b.operands[0])
    if target == PC:
        b.jump(result)
        return
    if b.steps and b.steps[-1][1] == result and isinstance(b.steps[-1][0], op.Operation):
        operation, _, *sources = b.steps.pop()  # saves the interpreter a move in its commonest instructions
        b.steps.append((operation, target, sources[0], sources[1], sources[2]))
    else:
        b.move(target, result)
    b.drive(port, target)
    if b.sets_flags:
        b.move(NZ, target)


def _combine(b: ThumbBuilder, name: str) -> int:
    second = _flexible_operand(b, Port.SECOND, sets_carry=b.sets_flags and name in _LOGIC)
    first = b.aligned_pc() if b.operands[-1] == "pc" and second < 0 else b.source(b.operands[-1])
    b.drive(Port.FIRST, first)
    if name in _LOGIC:
        return b.compute(_LOGIC[name], first, second)
    if name in ("add", "adc"):
        return b.add_with_carry(first, second, CARRY_FLAG if name == "adc" else ZERO)
    if name == "rsb":
        first, second = second, first
    if name != "sbc" and not b.sets_flags:
        return b.compute(op.SUBTRACT, first, second)
    if first == second:  # the usual way to spread the carry: the register's content does not matter
        first = second = ZERO
    return b.add_with_carry(first, b.compute(op.XOR, second, ALL_ONES), CARRY_FLAG if name == "sbc" else ONE)


def _binary(b: ThumbBuilder, name: str) -> None:
    _finish(b, _combine(b, name))


def _compare(b: ThumbBuilder, name: str) -> None:
    b.sets_flags = True
    b.drive(Port.SIDE_RESULT, b.move(NZ, _combine(b, _COMPARISONS[name])))


def _move(b: ThumbBuilder, name: str) -> None:
    word = _flexible_operand(b, Port.ONLY, sets_carry=b.sets_flags)
    port = Port.SIDE_RESULT if word < 0 else Port.RESULT
    _finish(b, b.compute(op.XOR, word, ALL_ONES) if name == "mvn" else word, port)


def _move_top(b: ThumbBuilder) -> None:
    _finish(b, b.insert(b.registers()[0], b.source(b.operands[1]), 16, 16), Port.SIDE_RESULT)


def _address(b: ThumbBuilder) -> None:
    _finish(b, b.compute(op.ADD, b.aligned_pc(), b.source(b.operands[1])), Port.SIDE_RESULT)


def _shift(b: ThumbBuilder, kind: str) -> None:
    word, amount = (b.registers()[1], ONE) if kind == "rrx" else map(b.source, b.operands[-2:])
    if amount < 0:
        b.drive(Port.ONLY, word)
    else:
        b.drive(Port.FIRST, word)
        amount = b.compute(op.AND, b.drive(Port.SECOND, amount), constant(0xFF))
    _finish(b, b.drive(Port.SHIFTED, b.shift(word, kind, amount, sets_carry=b.sets_flags)))


def _rearrange(b: ThumbBuilder, name: str) -> None:
    word = _flexible_operand(b, Port.ONLY, sets_carry=False)
    result = b.compute({"clz": op.LEADING_ZEROS, "rbit": op.REVERSE_BITS}.get(name, op.REVERSE_BYTES), word)
    if name in ("rev16", "revsh"):
        result = b.compute(op.ROTATE if name == "rev16" else op.SHIFT_SIGNED, result, constant(16))
    _finish(b, result)


def _extend(b: ThumbBuilder, sign: str, adds: str, size: str) -> None:
    word = _flexible_operand(b, Port.SECOND if adds else Port.ONLY, sets_carry=False)
    addend = b.drive(Port.FIRST, b.registers()[1]) if adds else ZERO
    result = b.field(word, 0, 16 if size == "h" else 8, signed=sign == "s")
    if adds:
        result = b.compute(op.ADD, addend, result)
    if size == "b16":
        upper = b.compute(op.ADD, b.field(addend, 16, 16), b.field(word, 16, 8, signed=sign == "s"))
        result = b.insert(result, upper, 16, 16)
    _finish(b, result)


def _extract_field(b: ThumbBuilder, sign: str) -> None:
    low, width = b.immediates()
    word = b.drive(Port.UNSHIFTED, b.drive(Port.ONLY, b.registers()[1]))
    _finish(b, b.field(word, low, width, signed=sign == "s"))


def _insert_field(b: ThumbBuilder) -> None:
    target, bits = (*b.registers(), ZERO)[:2]
    b.drive_sources(target, bits)
    _finish(b, b.insert(target, bits, *b.immediates()))


def _multiply(b: ThumbBuilder, name: str) -> None:
    _, first, second, *addend = b.registers()
    b.drive_sources(first, second)
    result = b.compute(op.MULTIPLY, first, second)
    if addend:
        result = b.compute(op.ADD if name == "mla" else op.SUBTRACT, b.drive(Port.ONLY, addend[0]), result)
    _finish(b, result)


def _multiply_long(b: ThumbBuilder, sign: str, name: str) -> None:
    low, high, first, second = b.registers()
    b.drive_sources(first, second)
    result = b.product(first, second, signed=sign == "s")
    if name != "mull":
        b.drive_sources(low, high)
        for addend in [(low, high)] if name == "mlal" else [(low, ZERO), (high, ZERO)]:
            result = b.add_wide(result, addend)
    b.write_result(low, result[0])
    b.write_result(high, result[1])


def _divide(b: ThumbBuilder, sign: str) -> None:
    _, first, second = b.registers()
    b.drive_sources(first, second)
    _finish(b, b.compute(op.DIVIDE_SIGNED if sign == "s" else op.DIVIDE, first, second))


TRANSLATIONS: Translations = {
    "(and|orr|eor|bic|orn|add|adc|sub|sbc|rsb)[sw]?": _binary,
    "(cmp|cmn|tst|teq)": _compare,
    "(mov|mvn)[sw]?": _move,
    "movt": _move_top,
    "adr": _address,
    "(lsl|lsr|asr|ror|rrx)s?": _shift,
    "(clz|rbit|rev|rev16|revsh)": _rearrange,
    "([su])xt(a?)(b|h|b16)": _extend,
    "([su])bfx": _extract_field,
    "bf[ic]": _insert_field,
    "(mul|mla|mls)s?": _multiply,
    "([su])(mull|mlal|maal)": _multiply_long,
    "([su])div": _divide,
}
