"""Thumb loads, stores and branches, and the moves by which integer code keeps words in the FPU."""

from allaes.check.isa import operations as op
from allaes.check.isa.meaning import ONE, ZERO, Action, Port, UnsupportedError, constant
from allaes.check.isa.thumb_builder import ThumbBuilder, Translations
from allaes.target.instruction import NO_REGISTER
from allaes.target.thumb import CONDITIONS, LR, PC, registers

_INTERRUPT_MASKS = ("primask", "faultmask", "basepri", "basepri_max")


def _address(b: ThumbBuilder) -> tuple[int, int]:
    it = b.instruction
    if it.index == NO_REGISTER:
        return b.aligned_pc() if it.base == PC else it.base, constant(it.offset)
    index = b.compute(op.SHIFT_LEFT, it.index, constant(it.shift)) if it.shift else it.index
    return b.relative(4) if it.base == PC else it.base, index


def _transfer(b: ThumbBuilder, direction: str) -> None:
    it, (base, offset) = b.instruction, _address(b)
    moves_first = it.writes_back and it.offset  # so that nothing is ever stored below sp
    if moves_first:
        b.compute(op.ADD, base, offset, into=base)
        offset = ZERO
    if direction != "st" and base in it.data[:-1]:
        base = b.move(b.temporary(), base)
    for index, slot in enumerate(it.data):
        place = b.compute(op.ADD, offset, constant(4 * index)) if index else offset
        if direction == "st":
            b.store(slot, base, place, it.width)
        elif slot == PC:
            b.jump(b.load(b.temporary(), base, place, it.width))
        else:
            b.load(slot, base, place, it.width, signed=it.is_signed)
    if it.writes_back and not moves_first:
        b.compute(op.ADD, it.base, constant(it.stride), into=it.base)


def _store_exclusive(b: ThumbBuilder) -> None:
    _transfer(b, "st")
    b.move(b.registers()[0], ZERO)


def _preload(b: ThumbBuilder) -> None:
    b.act(Action.TOUCH, 0, *_address(b))


def _move_float(b: ThumbBuilder) -> None:
    slots = registers(b.operands)
    half = len(slots) // 2
    if len(slots) < len(b.operands):  # an immediate, or a lane
        raise UnsupportedError
    for target, source in zip(slots[:half], slots[half:], strict=True):
        b.write_result(target, b.drive(Port.ONLY, source))


def _branch(b: ThumbBuilder, condition: str | None = None) -> None:
    if condition:
        b.only_if(b.holds(CONDITIONS.index(condition)))
    distance = b.instruction.distance
    b.jump(b.source(b.operands[-1]) if distance is None else b.relative(distance))


def _call(b: ThumbBuilder) -> None:
    _branch(b)
    b.move(LR, b.relative(len(b.code) | 1))


def _branch_on_zero(b: ThumbBuilder, negated: str) -> None:
    zero = b.is_zero(b.registers()[0])
    b.only_if(b.compute(op.XOR, zero, ONE) if negated else zero)
    _branch(b)


def _branch_by_table(b: ThumbBuilder) -> None:
    entry = b.load(b.temporary(), *_address(b), b.instruction.width)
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
    "v?(ld|st)(?:rs?[bhd]?t?|m|mia|mdb)": _transfer,
    "(ld)(?:rex|aex|a)[bh]?": _transfer,
    "(st)l[bh]?": _transfer,
    "v?push": lambda b: _transfer(b, "st"),
    "v?pop": lambda b: _transfer(b, "ld"),
    "st[rl]ex[bh]?": _store_exclusive,
    "pl[di]": _preload,
    "vmov": _move_float,
    f"b({'|'.join(CONDITIONS)})?": _branch,
    "bx": _branch,
    "blx?": _call,
    "cb(n?)z": _branch_on_zero,
    "tb[bh]": _branch_by_table,
    "i(t[te]*)": _if_then,
    "(mrs|msr)": _interrupt_mask,
    "nop|yield|hint|dmb|dsb|isb|clrex|cpsi[de]": lambda b: None,
}
