"""Thumb loads, stores and branches, and the moves by which integer code keeps words in the FPU."""

from allaes.check.isa import operations as op
from allaes.check.isa.instruction import ONE, ZERO, Port, UnsupportedError, constant
from allaes.check.isa.thumb_builder import (
    CONDITIONS,
    FIRST_FLOAT,
    LISTING_ADDRESS,
    LR,
    PC,
    ThumbBuilder,
    Translations,
)

_SIZES = {"": 4, "d": 4, "h": 2, "b": 1}
_INTERRUPT_MASKS = ("primask", "faultmask", "basepri", "basepri_max")


def _words(b: ThumbBuilder, names: list[str]) -> list[int]:
    """The slots of some registers, of which a double-precision one has two."""
    slots = []
    for name in names:
        slots += [FIRST_FLOAT + 2 * int(name[1:]) + n for n in (0, 1)] if name[0] == "d" else [b.register(name)]
    return slots


def _transfer(b: ThumbBuilder, loads: bool, slots: list[int], base: int, offset: int, size: int, signed: bool) -> None:
    if loads and base in slots[:-1]:
        base = b.move(b.temporary(), base)
    for index, slot in enumerate(slots):
        place = b.compute(op.ADD, offset, constant(4 * index)) if index else offset
        if not loads:
            b.store(slot, base, place, size)
        elif slot == PC:
            b.jump(b.load(b.temporary(), base, place, size))
        else:
            b.load(slot, base, place, size, signed=signed)


def _address(b: ThumbBuilder, text: str) -> tuple[int, int]:
    base, *rest = text.strip("[]!").split(", ")
    offset = b.source(rest[0]) if rest else ZERO
    if len(rest) == 2:
        offset = b.compute(op.SHIFT_LEFT, offset, b.source(rest[1].removeprefix("lsl ")))
    return b.aligned_pc() if base == "pc" else b.register(base), offset


def _single(b: ThumbBuilder, direction: str, sign: str = "", size: str = "") -> None:
    place = next(index for index, text in enumerate(b.operands) if text[0] == "[")
    base, offset = _address(b, b.operands[place])
    step = offset if b.operands[place].endswith("!") else None
    if b.operands[place + 1 :]:
        step = b.source(b.operands[-1])
    if step is not None and b.operands[place].endswith("!"):  # first, so that nothing is ever stored below sp
        b.compute(op.ADD, base, step, into=base)
        offset, step = ZERO, None
    _transfer(b, direction == "ld", _words(b, b.operands[:place]), base, offset, _SIZES[size], sign == "s")
    if step is not None:
        b.compute(op.ADD, base, step, into=base)


def _store_exclusive(b: ThumbBuilder, size: str) -> None:
    status = b.register(b.operands.pop(0))
    _single(b, "st", "", size)
    b.move(status, ZERO)


def _multiple(b: ThumbBuilder, direction: str, mode: str) -> None:
    base, writes_back = b.register(b.operands[0].rstrip("!")), b.operands[0].endswith("!")
    slots = _words(b, b.operands[1].strip("{}").split(", "))
    length = 4 * len(slots)
    offset = constant(-length if mode == "db" else 0)
    if writes_back and mode == "db":
        b.compute(op.ADD, base, offset, into=base)
        offset = ZERO
    _transfer(b, direction == "ld", slots, base, offset, 4, False)
    if writes_back and mode != "db":
        b.compute(op.ADD, base, constant(length), into=base)


def _stack(b: ThumbBuilder, name: str) -> None:
    b.operands.insert(0, "sp!")
    _multiple(b, *(("st", "db") if name == "push" else ("ld", "ia")))


def _move_float(b: ThumbBuilder) -> None:
    slots = _words(b, b.operands)
    half = len(slots) // 2
    for target, source in zip(slots[:half], slots[half:], strict=True):
        b.write_result(target, b.drive(Port.ONLY, source))


def _destination(b: ThumbBuilder) -> int:
    text = b.operands[-1]
    return b.relative(int(text[1:], 0) - LISTING_ADDRESS) if text[0] == "#" else b.source(text)


def _branch(b: ThumbBuilder, condition: str | None = None) -> None:
    if condition:
        b.only_if(b.holds(CONDITIONS.index(condition)))
    b.jump(_destination(b))


def _call(b: ThumbBuilder) -> None:
    _branch(b)
    b.move(LR, b.relative(len(b.code) | 1))


def _branch_on_zero(b: ThumbBuilder, negated: str) -> None:
    zero = b.is_zero(b.registers()[0])
    b.only_if(b.compute(op.XOR, zero, ONE) if negated else zero)
    _branch(b)


def _branch_by_table(b: ThumbBuilder, size: str) -> None:
    base, offset = _address(b, b.operands[0])
    entry = b.load(b.temporary(), b.relative(4) if b.operands[0].startswith("[pc") else base, offset, _SIZES[size])
    b.jump(b.compute(op.ADD, b.relative(4), b.compute(op.SHIFT_LEFT, entry, ONE)))


def _if_then(b: ThumbBuilder, pattern: str) -> None:
    first = CONDITIONS.index(b.operands[0])
    b.conditions_ahead = tuple(first ^ (letter == "e") for letter in pattern)


def _interrupt_mask(b: ThumbBuilder, name: str) -> None:
    """No interrupt fires during a check, so the masks read as clear."""
    if b.operands[name == "mrs"] not in _INTERRUPT_MASKS:
        raise UnsupportedError
    if name == "mrs":
        b.move(b.registers()[0], ZERO)


TRANSLATIONS: Translations = {
    "(ld|st)r(s?)([bhd]?)t?": _single,
    "(ld)(?:rex|aex|a)()([bh]?)": _single,
    "(st)l()([bh]?)": _single,
    "st[rl]ex([bh]?)": _store_exclusive,
    "v(ld|st)r": _single,
    "v?(ld|st)m(ia|db|)": _multiple,
    "v?(push|pop)": _stack,
    "vmov(?:.f32|.f64)?": _move_float,
    f"b({'|'.join(CONDITIONS)})?": _branch,
    "bx": _branch,
    "blx?": _call,
    "cb(n?)z": _branch_on_zero,
    "tb([bh])": _branch_by_table,
    "i(t[te]*)": _if_then,
    "(mrs|msr)": _interrupt_mask,
    "nop|yield|dmb|dsb|isb|clrex|cpsi[de]|pl[di]": lambda b: None,
}
