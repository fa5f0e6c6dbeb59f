"""Thumb saturation, and the DSP extension. The sticky Q flag is not kept, as `mrs` of the flags is refused."""

from allaes.check.isa import operations as op
from allaes.check.isa.meaning import GE_FLAGS, ZERO, Port, constant
from allaes.check.isa.thumb_builder import ThumbBuilder, Translations


def _sources(b: ThumbBuilder) -> list[int]:
    registers = b.registers()
    b.drive_sources(registers[1], registers[2])
    return registers


def _half(b: ThumbBuilder, word: int, which: str) -> int:
    return b.field(word, 16 * (which == "t"), 16, signed=True)


def _sign_extend(b: ThumbBuilder, word: int) -> tuple[int, int]:
    return word, b.compute(op.SHIFT_SIGNED, word, constant(31))


def _clamp(b: ThumbBuilder, word: int, bits: int, *, signed: bool) -> int:
    least = constant(-(1 << bits - 1) if signed else 0)
    greatest = constant((1 << bits - signed) - 1)
    word = b.compute(op.SELECT, b.less_signed(word, least), least, word)
    return b.compute(op.SELECT, b.less_signed(greatest, word), greatest, word)


def _saturate(b: ThumbBuilder, sign: str, halves: str) -> None:
    shift = b.split_shift()
    target, word = b.registers()
    b.drive(Port.ONLY, word)
    word = b.drive(Port.SHIFTED, b.shift(word, *shift)) if shift else b.drive(Port.UNSHIFTED, word)
    parts = [_half(b, word, "b"), _half(b, word, "t")] if halves else [word]
    result, *upper = (_clamp(b, part, b.immediates()[0], signed=sign == "s") for part in parts)
    b.write_result(target, b.insert(result, upper[0], 16, 16) if upper else result)


def _saturating_sum(b: ThumbBuilder, first: int, second: int, name: str) -> int:
    result = b.compute(op.ADD if name == "add" else op.SUBTRACT, first, second)
    negative = b.less_signed(second, ZERO)
    fell = b.less_signed(result, first) if name == "add" else b.less_signed(first, result)
    limit = b.compute(op.XOR, _sign_extend(b, result)[1], constant(op.SIGN))
    return b.compute(op.SELECT, b.compute(op.XOR, fell, negative), limit, result)


def _saturating(b: ThumbBuilder, doubles: str, name: str) -> None:
    target, first, second = _sources(b)
    if doubles:
        second = _saturating_sum(b, second, second, "add")
    b.write_result(target, _saturating_sum(b, first, second, name))


def _parallel(b: ThumbBuilder, kind: str, name: str) -> None:
    target, first, second = _sources(b)
    signed = kind[0] != "u"
    width = 8 if name.endswith("8") else 16
    crossed = {"asx": ["sub", "add"], "sax": ["add", "sub"]}.get(name)
    result = flags = ZERO
    for lane, action in enumerate(crossed or [name[:3]] * (32 // width)):
        low = lane * width
        x = b.field(first, low, width, signed=signed)
        y = b.field(second, 16 - low if crossed else low, width, signed=signed)
        exact = b.compute(op.ADD if action == "add" else op.SUBTRACT, x, y)
        if kind.endswith("q"):
            exact = _clamp(b, exact, width, signed=signed)
        elif kind.endswith("h"):
            exact = b.compute(op.SHIFT_SIGNED, exact, constant(1))
        else:
            bound = constant(1 << width if action == "add" and not signed else 0)
            flags = b.insert(flags, b.compute(op.SUBTRACT, b.less_signed(exact, bound), constant(1)), low, width)
        result = b.insert(result, exact, low, width)
    if kind in ("s", "u"):
        b.move(GE_FLAGS, flags)  # kept as a mask of whole bytes
    b.write_result(target, result)


def _merge(b: ThumbBuilder, target: int, mask: int, chosen: int, other: int) -> None:
    b.write_result(target, b.compute(op.OR, b.compute(op.AND, chosen, mask), b.compute(op.AND_NOT, other, mask)))


def _select(b: ThumbBuilder) -> None:
    target, first, second = _sources(b)
    _merge(b, target, GE_FLAGS, first, second)


def _pack(b: ThumbBuilder, order: str) -> None:
    shift = b.split_shift()
    target, first, second = b.registers()
    b.drive(Port.FIRST, first)
    b.drive(Port.SECOND, second)
    second = b.drive(Port.SHIFTED, b.shift(second, *shift)) if shift else b.drive(Port.UNSHIFTED, second)
    _merge(b, target, constant(0xFFFF if order == "bt" else 0xFFFF0000), first, second)


def _accumulate(b: ThumbBuilder, target: int, terms: list[int]) -> None:
    total = ZERO
    for term in terms:
        total = b.compute(op.ADD, total, term)
    b.write_result(target, total)


def _sum_differences(b: ThumbBuilder) -> None:
    target, first, second, *terms = _sources(b)
    for low in range(0, 32, 8):
        x, y = b.field(first, low, 8), b.field(second, low, 8)
        below = b.compute(op.BELOW, x, y)
        terms.append(b.compute(op.SELECT, below, b.compute(op.SUBTRACT, y, x), b.compute(op.SUBTRACT, x, y)))
    _accumulate(b, target, terms)


def _half_products(b: ThumbBuilder, first: int, second: int, form: str) -> list[int]:
    """The terms of a form such as `bt` (one product), or `ad` and `sdx` (two, added or subtracted)."""
    if form[0] in "bt":
        return [b.compute(op.MULTIPLY, _half(b, first, form[0]), _half(b, second, form[1]))]
    low, high = (_half_products(b, first, second, pair)[0] for pair in (("bt", "tb") if "x" in form else ("bb", "tt")))
    return [low, high if form[0] == "a" else b.compute(op.SUBTRACT, ZERO, high)]


def _multiply_halves(b: ThumbBuilder, form: str) -> None:
    target, first, second, *addend = _sources(b)
    _accumulate(b, target, addend + _half_products(b, first, second, form))


def _multiply_halves_long(b: ThumbBuilder, action: str, form: str) -> None:
    low, high, first, second = b.registers()
    b.drive_sources(first, second)
    total = low, high
    for term in _half_products(b, first, second, action + form if form[0] == "d" else form):
        total = b.add_wide(total, _sign_extend(b, term))
    b.write_result(low, total[0])
    b.write_result(high, total[1])


def _multiply_by_half(b: ThumbBuilder, which: str) -> None:
    target, first, second, *addend = _sources(b)
    scaled = b.compute(op.SHIFT_LEFT, _half(b, second, which), constant(16))
    _accumulate(b, target, [*addend, b.compute(op.MULTIPLY_HIGH_SIGNED, first, scaled)])


def _multiply_top(b: ThumbBuilder, name: str, rounds: str) -> None:
    target, first, second, *addend = _sources(b)
    product = b.product(first, second, signed=True)
    if name == "ls":
        inverted = b.compute(op.OR_NOT, ZERO, product[0]), b.compute(op.OR_NOT, ZERO, product[1])
        product = b.add_wide(inverted, (constant(1), ZERO))
    b.write_result(target, b.add_wide(product, (constant(op.SIGN if rounds else 0), addend[0] if addend else ZERO))[1])


TRANSLATIONS: Translations = {
    "([su])sat(16|)": _saturate,
    "q(d?)(add|sub)": _saturating,
    "(s|u|q|uq|sh|uh)(add8|add16|sub8|sub16|asx|sax)": _parallel,
    "sel": _select,
    "pkh(bt|tb)": _pack,
    "usada?8": _sum_differences,
    "sm(?:ul|la)([bt][bt])": _multiply_halves,
    "sm[ul]([as]dx?)": _multiply_halves,
    "sml([as])l([bt][bt]|dx?)": _multiply_halves_long,
    "sm(?:ul|la)w([bt])": _multiply_by_half,
    "smm(ul|la|ls)(r?)": _multiply_top,
}
