"""The straight-line stretches that the masked kernels are made of, one for each recipe.

A shared value in memory is one share's eight planes after another's. So is the state between stretches, on the stack,
except that the first of two shares is in x0 to x7. The macros' parameters are byte offsets from sp, or from the
register `base`; `blank` is the offset of any public word. A stretch that takes `order` serves any number of shares.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from allaes.errors import AllaesError
from allaes.gen.circuit import Circuit
from allaes.gen.masking import layers
from allaes.gen.masking.builder import Builder, Shares, Tracker, xor_words
from allaes.gen.masking.domains import Domains
from allaes.gen.masking.fillers import Judge, Spills
from allaes.gen.masking.gadgets import LeanPass, trichina
from allaes.gen.masking.isw import IswPass
from allaes.gen.masking.layers import PLANES
from allaes.gen.masking.probing.judge import ProbingJudge

_STATE = tuple(f"x{plane}" for plane in PLANES)
_SHARE = 8  # words
_NEARBY_WORDS = 16  # the generator, or its test, may put random words this close through one place
_Masked = Tracker | Domains

# The lean engine's table of mask-only words: the S-box's input masks, its output masks, a change of mask for each
# phase, and then the other words that the S-box loads.
_TABLE_INPUT, _TABLE_OUTPUT, _TABLE_CHANGE, _TABLE_REST = 0, 8, 16, 48


@dataclass(frozen=True)
class Stretch:
    builder: Builder  # a plain Builder if it handles masks alone
    parameters: tuple[str, ...]
    clean: tuple[str, ...] = ()
    spills: Spills = Spills.UNKNOWN
    sizes: tuple[tuple[str, int], ...] = ()
    judge: Judge | None = None  # if not the builder


def _stack(offset: str, word: int) -> str:
    return f"[sp, #\\{offset} + {4 * word}]"


def _based(offset: str, word: int) -> str:
    return f"[\\base, #\\{offset} + {4 * word}]"


def _masked(order: int) -> _Masked:
    """For linear layers. At first order, words of two shares may follow each other if their masks differ."""
    return Tracker(lanes=32) if order == 1 else Domains(order)


def _shares(masked: _Masked) -> range:
    return range(masked.order + 1)


def _in_turn(masked: _Masked, planes: int) -> list[tuple[int, int]]:
    """Each share and plane. Two shares take turns after so many planes; more go one share at a time."""
    cells = [(share, plane) for share in _shares(masked) for plane in PLANES]
    return sorted(cells, key=lambda cell: cell[1] // planes) if masked.order == 1 else cells


def _state_place(masked: _Masked, share: int, plane: int, mask: str = "mask") -> str:
    in_memory = share - (masked.order == 1)
    return _stack(mask, _SHARE * in_memory + plane) if in_memory >= 0 else _STATE[plane]


def _take(masked: _Masked, name: str, place: Callable[[int, int], str]) -> list[Shares]:
    return [
        masked.take_shares(f"{name}{plane}", *(place(share, plane) for share in _shares(masked))) for plane in PLANES
    ]


def _state(masked: _Masked) -> list[Shares]:
    return _take(masked, "x", lambda share, plane: _state_place(masked, share, plane))


def _stored(masked: _Masked, name: str, cell: Callable[[str, int], str]) -> list[Shares]:
    return _take(masked, name, lambda share, plane: cell(name, _SHARE * share + plane))


def _key(masked: _Masked) -> list[Shares]:
    """The first share is at `key`, and the others start at `key_mask`."""
    return _take(
        masked, "k", lambda share, plane: _based("key_mask" if share else "key", _SHARE * max(share - 1, 0) + plane)
    )


def _give_state(masked: _Masked, share: int, plane: int, wire: str, mask: str = "mask") -> None:
    masked.give(wire, _state_place(masked, share, plane, mask))


def _share(planes: Sequence[Shares], share: int) -> list[str]:
    return [shares[share] for shares in planes]


def sbox(order: int, circuit: Circuit) -> Stretch:
    """The spill cells need no wiping: the round key's masks make the input independent of all earlier words."""
    masked = Tracker(lanes=1) if order == 1 else Domains(order)
    inputs = _state(masked)[::-1]
    if isinstance(masked, Tracker):
        outputs = trichina(masked, circuit, inputs, lambda index: _stack("random", index))
    else:
        outputs = IswPass(masked, circuit, inputs, lambda index: _stack("random", index)).outputs
    for plane, shares in enumerate(reversed(outputs)):
        for share, wire in enumerate(shares):
            _give_state(masked, share, plane, wire)
    wire_in = {place: wire for wire, place in masked.inputs.items()}
    randoms = [wire_in[_stack("random", index)] for index in range(len(wire_in) - len(inputs) * (order + 1))]
    judge = ProbingJudge(masked, _around(inputs, outputs, randoms)) if isinstance(masked, Domains) else None
    return Stretch(masked, ("mask", "random"), ("t5",), Spills.INDEPENDENT, (("WORDS", len(randoms)),), judge)


def _around(inputs: Sequence[Shares], outputs: Sequence[Shares], randoms: Sequence[str]) -> Iterator[Sequence[str]]:
    """What a probe outside the S-box can see: any sum within one share of the inputs, or of the outputs, in the linear
    layers; and the difference of two random words, in the generator."""
    for ports in inputs, outputs:
        for share in zip(*ports, strict=True):
            for size in range(2, len(share) + 1):
                yield from combinations(share, size)
    for index, word in enumerate(randoms):
        yield from ((word, other) for other in randoms[index + 1 : index + 1 + _NEARBY_WORDS])


def round_end(order: int, phase: int) -> Stretch:
    """Of two shares, the one in the registers goes first and leaves in memory, so that each crosses the bus once. From
    then on they have changed places, which a Trichina gate cannot tell."""
    masked = _masked(order)
    state, key = _state(masked), _stored(masked, "key", _based)
    for share in _shares(masked):
        for plane, wire in enumerate(layers.mix_columns(masked, _share(state, share), phase)):
            place = (1 - share, plane, "next_mask") if order == 1 else (share, plane, "mask")
            masked.give(masked.xor(wire, key[plane][share]), _state_place(masked, *place))
    return Stretch(masked, ("mask", "next_mask", "base", "key"))


def _lean_sbox(circuit: Circuit) -> tuple[Tracker, LeanPass, dict[str, int]]:
    """Returns the masked S-box with both its sides, and where in the table the live side finds each mask-only word."""
    tracker = Tracker(lanes=1)
    inputs = _state(tracker)
    lean = LeanPass(tracker, circuit, inputs[::-1])
    table = {mask: _TABLE_INPUT + plane for plane, (_, mask) in enumerate(inputs)}
    table |= {mask: _TABLE_OUTPUT + plane for plane, (_, mask) in enumerate(reversed(lean.outputs))}
    loaded = dict.fromkeys(wire for gate in tracker.gates if gate.output in lean.live for wire in gate.inputs)
    rest = [wire for wire in loaded if wire not in lean.live and wire not in table]
    return tracker, lean, table | {wire: _TABLE_REST + index for index, wire in enumerate(rest)}


def lean_sbox(circuit: Circuit) -> Stretch:
    tracker, lean, table = _lean_sbox(circuit)
    tracker.gates = [gate for gate in tracker.gates if gate.output in lean.live]
    tracker.inputs |= {wire: _stack("table", word) for wire, word in table.items()}
    for plane, (masked, _) in enumerate(reversed(lean.outputs)):
        tracker.give(masked, _STATE[plane])
    return Stretch(tracker, ("table",), clean=("t5",), spills=Spills.OWN)


def lean_masks(circuit: Circuit) -> Stretch:
    """Fills the table from eight random words.

    The S-box works within lanes, so another lane's mask serves it as a blind. The outputs take theirs from the other
    block. Every layer keeps the blocks apart, so within each the outputs' masks are uniform and owe nothing to the
    inputs'.
    """
    tracker, lean, table = _lean_sbox(circuit)
    builder = Builder()
    for plane in PLANES:
        builder.inputs |= {f"random{plane}": _based("random", plane), f"k{plane}_1": _stack("key_mask", plane)}
    masks = [builder.xor(f"random{plane}", f"k{plane}_1", name=f"x{plane}_1") for plane in PLANES]
    inner = [blind for blind in lean.blinds if blind not in lean.output_blinds]
    if len(inner) > 3 * len(masks):
        raise AllaesError(f"this circuit needs {len(inner)} blinds, and the other three rows have {3 * len(masks)}")
    rotations = {blind: (masks[index], 4) for index, blind in enumerate(lean.output_blinds)}
    rotations |= {blind: (masks[index % 8], 8 + 8 * (index // 8)) for index, blind in enumerate(inner)}
    for gate in tracker.gates:
        if gate.output not in lean.live:
            for blind in gate.inputs:
                if blind in rotations:
                    builder.rotate(*rotations.pop(blind), name=blind)
            builder.gates.append(gate)
    builder.outputs = {wire: _stack("table", word) for wire, word in table.items()}
    changes = layers.mix_in_every_phase(builder, _share(lean.outputs[::-1], 1), [f"random{plane}" for plane in PLANES])
    for plane, phases in enumerate(changes):
        for phase, wire in enumerate(phases):
            builder.give(wire, _stack("table", _TABLE_CHANGE + 8 * phase + plane))
    size = 4 * (max(table.values()) + 1)
    return Stretch(builder, ("table", "key_mask", "base", "random"), sizes=(("TABLE", size),))


def lean_round_end(phase: int) -> Stretch:
    tracker = Tracker(lanes=32)
    state, key = _state(tracker), _key(tracker)
    mixed_masks = list(layers.mix_columns(tracker, _share(state, 1), phase))  # only to say what the table holds
    for plane, wire in enumerate(layers.mix_columns(tracker, _share(state, 0), phase)):
        old_mask = xor_words(tracker.word(mixed_masks[plane]), tracker.word(key[plane][1]))
        cell = _stack("table", _TABLE_CHANGE + 8 * phase + plane)
        change = tracker.take(f"change{plane}", cell, xor_words(old_mask, tracker.new_mask()))
        tracker.give(tracker.xor(tracker.xor(wire, key[plane][0]), change), _STATE[plane])
    return Stretch(tracker, ("table", "base", "key"))


def _wanted_mask(tracker: Tracker, plane: int) -> str:
    return tracker.take(f"wanted{plane}", _stack("table", _TABLE_INPUT + plane), tracker.new_mask())


def lean_enter() -> Stretch:
    tracker = Tracker(lanes=32)
    for plane, (masked, mask) in enumerate(_state(tracker)):
        tracker.give(tracker.xor(tracker.xor(masked, _wanted_mask(tracker, plane)), mask), _STATE[plane])
    return Stretch(tracker, ("mask", "table"))


def first_key(order: int) -> Stretch:
    masked = _masked(order)
    key = _key(masked)
    for share, plane in _in_turn(masked, 1):
        wire = key[plane][share]
        _give_state(masked, share, plane, wire if share else masked.xor(masked.take(f"x{plane}", _STATE[plane]), wire))
    return Stretch(masked, ("mask", "base", "key", "key_mask"))


def last_key(order: int) -> Stretch:
    """Leaves the first share in the registers. Of two, that one takes the whole key."""
    masked = _masked(order)
    state, key = _state(masked), _key(masked)
    for share in reversed(_shares(masked)) if order > 1 else [0]:
        for plane in PLANES:
            wire = masked.xor(state[plane][share], key[plane][share])
            wire = masked.xor(wire, key[plane][1]) if order == 1 else wire
            masked.give(wire, _state_place(masked, share, plane) if share else _STATE[plane])
    return Stretch(masked, ("mask", "base", "key", "key_mask"))


def drop(order: int, lanes: int) -> Stretch:
    """Of two shares, the lanes become a sharing of zero, since the lean engine needs their masks. With more, they are
    zero in each until the next round key masks them."""
    masked = _masked(order)
    state = _state(masked)
    for share in _shares(masked) if order > 1 else [0]:
        for plane in PLANES:
            kept = masked.gate("BIC", state[plane][share], modifier=f"{lanes:#010x}")
            kept = masked.xor(kept, masked.keep(state[plane][1], lanes)) if order == 1 else kept
            _give_state(masked, share, plane, kept)
    return Stretch(masked, ("mask",))


def _from_cache(
    masked: _Masked,
    mix: Callable[[Builder, Sequence[str]], Iterator[str]],
    advance: int,
    prepare: Callable[[Builder, str], str] = lambda _, plane: plane,
) -> Iterator[tuple[int, int, str]]:
    """Yields each share and plane of mix(varying) + prepare(constant), the last share first. Rotates `varying` in
    place, which brings the next blocks into the lanes that `mix` reads."""
    varying, constant = _stored(masked, "varying", _stack), _stored(masked, "constant", _stack)
    for share in reversed(_shares(masked)):
        for plane, wire in enumerate(mix(masked, _share(varying, share))):
            yield share, plane, masked.xor(wire, prepare(masked, constant[plane][share]))
            source = varying[plane][share]
            masked.give(masked.rotate(source, -advance), masked.inputs[source])


def next_group(order: int) -> Stretch:
    masked = _masked(order)
    for share, plane, wire in _from_cache(masked, layers.mix_counter_row, 8, layers.widen_counter_slot):
        _give_state(masked, share, plane, wire)
    return Stretch(masked, ("mask", "varying", "constant"))


def next_pair(order: int) -> Stretch:
    """With two shares it follows a draw, which leaves nothing but new random words in the registers."""
    masked = _masked(order)
    for share, plane, wire in _from_cache(masked, layers.mix_counter_slot, 1):
        _give_state(masked, share, plane, wire)
    clean = (*_STATE, *(f"t{index}" for index in range(6))) if order == 1 else ()
    return Stretch(masked, ("mask", "varying", "constant"), clean)


def lean_next_pair() -> Stretch:
    tracker = Tracker(lanes=32)
    changes = {}
    for share, plane, wire in _from_cache(tracker, layers.mix_counter_slot, 1):
        if share:
            changes[plane] = tracker.xor(wire, _wanted_mask(tracker, plane))
        else:
            tracker.give(tracker.xor(wire, changes[plane]), _STATE[plane])
    return Stretch(tracker, ("table", "varying", "constant"))


def remask() -> Stretch:
    tracker = Tracker(lanes=32)
    for plane in PLANES:
        cell = _based("share", plane)
        old = tracker.take_masked(f"share{plane}", cell, tracker.new_mask())
        change = tracker.take(f"change{plane}", f"[\\changes, #{4 * plane}]", tracker.new_mask())
        tracker.give(tracker.xor(old, change), cell)
    return Stretch(tracker, ("base", "share", "changes"))


def renew(order: int) -> Stretch:
    """Each share but the last gets random words of its own, and the last gets them all. Such a word may be counted in
    either domain."""
    masked = _masked(order)
    row = _take(masked, "k", lambda share, plane: f"[\\row, #{4 * (_SHARE * share + plane)}]")
    changes = {}
    for share, plane in ((share, plane) for share in range(order) for plane in PLANES):
        name, place = f"change{plane}_{share}", f"[\\changes, #{4 * (_SHARE * share + plane)}]"
        if isinstance(masked, Tracker):
            changes[share, plane] = masked.take(name, place, masked.new_mask())
        else:
            changes[share, plane] = masked.take(name, place, (share, order))
    for share, plane in _in_turn(masked, 2):
        wire = row[plane][share]
        for other in range(order) if share == order else [share]:
            wire = masked.xor(wire, changes[other, plane])
        masked.give(wire, masked.inputs[row[plane][share]])
    return Stretch(masked, ("row", "changes"))


def _plane_at(masked: _Masked, pointer: str) -> Shares:
    return masked.take_shares(pointer, *(f"[\\{pointer}, #{4 * _SHARE * share}]" for share in _shares(masked)))


def _give_plane(masked: _Masked, pointer: str, first: str, *others: str) -> None:
    """The public word in x0 is added on the way."""
    for share, wire in enumerate((masked.xor(first, masked.take("constant", "x0")), *others)):
        masked.give(wire, f"[\\{pointer}, #{4 * _SHARE * share}]")


def key_step(order: int, rotate: int) -> Stretch:
    masked = _masked(order)
    sources = zip(_plane_at(masked, "key"), _plane_at(masked, "substituted"), strict=True)
    _give_plane(masked, "next", *(layers.next_round_key(masked, key, word, rotate) for key, word in sources))
    return Stretch(masked, ("next", "key", "substituted"))


def key_phase(order: int) -> Stretch:
    masked = _masked(order)
    _give_plane(masked, "key", *(layers.next_phase(masked, word) for word in _plane_at(masked, "key")))
    return Stretch(masked, ("key",))


_ALL: tuple[Callable[..., Stretch], ...] = (
    *(sbox, round_end, next_pair, renew),
    *(lean_sbox, lean_masks, lean_round_end, lean_enter, lean_next_pair, remask),
    *(first_key, last_key, drop, next_group, key_step, key_phase),
)
BY_NAME = {make.__name__: make for make in _ALL}
