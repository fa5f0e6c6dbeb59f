"""The straight-line stretches that the masked kernels are made of, one for each recipe.

Between stretches the state's masked planes are in x0 to x7, and its mask is eight words on the stack. A shared value
in memory is its eight masked planes, then its eight masks. The macros' parameters are byte offsets from sp, or from
the register `base`; `blank` is the offset of any public word.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from allaes.errors import AllaesError
from allaes.gen.circuit import Circuit
from allaes.gen.masking import layers
from allaes.gen.masking.builder import Builder, Shares, Tracker, xor_words
from allaes.gen.masking.fillers import Spills
from allaes.gen.masking.gadgets import LeanPass, trichina
from allaes.gen.masking.layers import PLANES

_STATE = tuple(f"x{plane}" for plane in PLANES)
_MASK = 8  # words from a shared value's masked planes to its masks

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


def _stack(offset: str, word: int) -> str:
    return f"[sp, #\\{offset} + {4 * word}]"


def _based(offset: str, word: int) -> str:
    return f"[\\base, #\\{offset} + {4 * word}]"


def _state(tracker: Tracker) -> list[Shares]:
    return [tracker.take_shares(f"x{plane}", _STATE[plane], _stack("mask", plane)) for plane in PLANES]


def _stored(tracker: Tracker, name: str, cell: Callable[[str, int], str]) -> list[Shares]:
    return [tracker.take_shares(f"{name}{plane}", cell(name, plane), cell(name, _MASK + plane)) for plane in PLANES]


def _key(tracker: Tracker) -> list[Shares]:
    return [tracker.take_shares(f"k{plane}", _based("key", plane), _based("key_mask", plane)) for plane in PLANES]


def _give_state(builder: Builder, share: int, plane: int, wire: str, mask: str = "mask") -> None:
    builder.give(wire, _stack(mask, plane) if share else _STATE[plane])


def _share(planes: Sequence[Shares], share: int) -> list[str]:
    return [shares[share] for shares in planes]


def sbox(circuit: Circuit) -> Stretch:
    """The spill cells need no wiping: the round key's mask makes the input independent of all earlier words."""
    tracker = Tracker(lanes=1)
    outputs = trichina(tracker, circuit, _state(tracker)[::-1], lambda index: _stack("random", index))
    for plane, shares in enumerate(reversed(outputs)):
        for share, wire in enumerate(shares):
            _give_state(tracker, share, plane, wire)
    sizes = (("WORDS", sum(gate.kind != "XOR" for gate in circuit.gates)),)
    return Stretch(tracker, ("mask", "random"), clean=("t5",), spills=Spills.INDEPENDENT, sizes=sizes)


def round_end(phase: int) -> Stretch:
    tracker = Tracker(lanes=32)
    state, key = _state(tracker), _stored(tracker, "key", _based)
    # The masked planes go first and leave in the masks' cells, so that each share crosses the bus once. From here on
    # the two shares have changed places, which a Trichina gate cannot tell.
    for share in (0, 1):
        for plane, wire in enumerate(layers.mix_columns(tracker, _share(state, share), phase)):
            _give_state(tracker, 1 - share, plane, tracker.xor(wire, key[plane][share]), "next_mask")
    return Stretch(tracker, ("mask", "next_mask", "base", "key"))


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


def first_key() -> Stretch:
    tracker = Tracker(lanes=32)
    for plane, (masked, mask) in enumerate(_key(tracker)):
        _give_state(tracker, 0, plane, tracker.xor(tracker.take(f"x{plane}", _STATE[plane]), masked))
        _give_state(tracker, 1, plane, mask)
    return Stretch(tracker, ("mask", "base", "key", "key_mask"))


def last_key() -> Stretch:
    tracker = Tracker(lanes=32)
    for plane, ((masked, _), key) in enumerate(zip(_state(tracker), _key(tracker), strict=True)):
        tracker.give(tracker.xor(tracker.xor(masked, key[0]), key[1]), _STATE[plane])
    return Stretch(tracker, ("base", "key", "key_mask"))


def drop(lanes: int) -> Stretch:
    """The lanes become a sharing of zero, so that their masks stay uniform."""
    tracker = Tracker(lanes=32)
    for plane, (masked, mask) in enumerate(_state(tracker)):
        kept = tracker.gate("BIC", masked, modifier=f"{lanes:#010x}")
        tracker.give(tracker.xor(kept, tracker.keep(mask, lanes)), _STATE[plane])
    return Stretch(tracker, ("mask",))


def _from_cache(
    tracker: Tracker,
    mix: Callable[[Builder, Sequence[str]], Iterator[str]],
    advance: int,
    prepare: Callable[[Builder, str], str] = lambda _, plane: plane,
) -> Iterator[tuple[int, int, str]]:
    """Yields each share and plane of mix(varying) + prepare(constant), the masks first. Rotates `varying` in place,
    which brings the next blocks into the lanes that `mix` reads."""
    varying, constant = _stored(tracker, "varying", _stack), _stored(tracker, "constant", _stack)
    for share in (1, 0):
        for plane, wire in enumerate(mix(tracker, _share(varying, share))):
            yield share, plane, tracker.xor(wire, prepare(tracker, constant[plane][share]))
            source = varying[plane][share]
            tracker.give(tracker.rotate(source, -advance), tracker.inputs[source])


def next_group() -> Stretch:
    tracker = Tracker(lanes=32)
    for share, plane, wire in _from_cache(tracker, layers.mix_counter_row, 8, layers.widen_counter_slot):
        _give_state(tracker, share, plane, wire)
    return Stretch(tracker, ("mask", "varying", "constant"))


def next_pair() -> Stretch:
    """It follows a draw, which leaves nothing but new random words in the registers."""
    tracker = Tracker(lanes=32)
    for share, plane, wire in _from_cache(tracker, layers.mix_counter_slot, 1):
        _give_state(tracker, share, plane, wire)
    return Stretch(tracker, ("mask", "varying", "constant"), clean=(*_STATE, *(f"t{index}" for index in range(6))))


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


def _plane_at(tracker: Tracker, pointer: str) -> Shares:
    return tracker.take_shares(pointer, f"[\\{pointer}, #0]", f"[\\{pointer}, #{4 * _MASK}]")


def _give_plane(tracker: Tracker, pointer: str, masked: str, mask: str) -> None:
    """The public word in x0 is added on the way."""
    tracker.give(tracker.xor(masked, tracker.take("constant", "x0")), f"[\\{pointer}, #0]")
    tracker.give(mask, f"[\\{pointer}, #{4 * _MASK}]")


def key_step() -> Stretch:
    tracker = Tracker(lanes=32)
    sources = zip(_plane_at(tracker, "key"), _plane_at(tracker, "substituted"), strict=True)
    _give_plane(tracker, "next", *(layers.next_round_key(tracker, *words) for words in sources))
    return Stretch(tracker, ("next", "key", "substituted"))


def key_phase() -> Stretch:
    tracker = Tracker(lanes=32)
    _give_plane(tracker, "key", *(layers.next_phase(tracker, word) for word in _plane_at(tracker, "key")))
    return Stretch(tracker, ("key",))


_ALL: tuple[Callable[..., Stretch], ...] = (
    *(sbox, round_end, next_pair),
    *(lean_sbox, lean_masks, lean_round_end, lean_enter, lean_next_pair),
    *(first_key, last_key, drop, next_group, remask, key_step, key_phase),
)
BY_NAME = {make.__name__: make for make in _ALL}
