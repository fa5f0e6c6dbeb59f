"""Looks for an input on which a kernel that was not proved is in fact wrong, by running it in the simulator."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from allaes.check.isa import RANDOM_FILLS
from allaes.errors import AllaesError
from allaes.prove import modes
from allaes.prove.algebra import Bits
from allaes.prove.call import SPARE_DONE
from allaes.prove.claims import Claim
from allaes.sim.machine import Machine
from allaes.sim.processor import EXIT_ADDRESS, PAGE
from allaes.target.facts import Core
from allaes.target.image import Image

_TRIES, MOST_BLOCKS = 24, 600
_INSTRUCTIONS_A_CALL, _INSTRUCTIONS_A_BLOCK = 2_000_000, 200_000  # a call that takes more is taken never to return
_FILL, _GENERATOR = EXIT_ADDRESS - PAGE, EXIT_ADDRESS - 2 * PAGE
_GUARD = bytes(range(1, 33))


@dataclass(frozen=True)
class Shape:
    """The lengths, counters and pointers of a call."""

    blocks: int = 1
    counter: int = 0
    in_offset: int = 0
    out_offset: int = 0
    in_place: bool = False
    spare: bool = False
    decrypting: bool = False


@dataclass(frozen=True)
class Example:
    inputs: dict[str, str]
    wrong: str  # what happened


def _shapes(claim: Claim, hint: Shape) -> Iterator[Shape]:
    if hint.blocks <= MOST_BLOCKS:
        yield from [hint] * max(2, _TRIES // max(hint.blocks, 1))
    if not (claim.own_arguments or claim.most_blocks):
        for blocks in (1, 2, 3, 4, 5, 6, 7, 9, 42, 300):
            spare, carry = blocks % 3 == 0, 0xFFFF if blocks % 2 else 0x1FFFF
            yield replace(hint, blocks=blocks, counter=carry - blocks // 2, spare=spare, in_place=blocks % 2 == 0)


def find(image: Image, core: Core, claim: Claim, hint: Shape) -> Example | None:
    machine, rng = Machine(image, core.name, guard_stack=True), random.Random(0)
    machine.uc.mem_map(_FILL, PAGE)
    machine.uc.mem_write(_FILL, RANDOM_FILLS[image.isa] + _GENERATOR.to_bytes(4, "little"))
    machine.uc.mmio_map(_GENERATOR, PAGE, lambda *_: rng.getrandbits(32), None, lambda *_: None, None)
    for at, shape in enumerate(_shapes(claim, hint)):
        sizes = {"key": claim.key_bits // 8, "in": 16 * shape.blocks, "state": 16, "counter": 12, "spare": 16}
        # Carries in GHASH's products show only among many ones.
        data = {name: b"\xff" * size if at == 1 else rng.randbytes(size) for name, size in sizes.items()}
        if at == 1 and claim.mode == modes.GHASH:
            data["state"] = bytes(16)
        data["counter"] += shape.counter.to_bytes(4)
        machine.instruction_limit = _INSTRUCTIONS_A_CALL + _INSTRUCTIONS_A_BLOCK * shape.blocks
        try:
            wrong = _try(machine, claim, shape, data)
        except AllaesError as error:
            wrong = str(error)
        if wrong:
            return Example(_described(claim, shape, data), wrong)
    return None


def _described(claim: Claim, shape: Shape, data: dict[str, bytes]) -> dict[str, str]:
    names = {"key", "in", *claim.arguments} - (set() if shape.spare else {"spare"})
    inputs = {name: value.hex() for name, value in data.items() if name in names}
    if "decrypting" in names:
        inputs["decrypting"] = str(int(shape.decrypting))
    if shape.in_place and "out" in names:
        inputs["pointers"] = f"out = in = {shape.out_offset} mod 4"
    elif shape.in_offset or shape.out_offset:
        inputs["pointers"] = f"in = {shape.in_offset} mod 4" + f", out = {shape.out_offset} mod 4" * ("out" in names)
    return inputs


def _try(machine: Machine, claim: Claim, shape: Shape, data: dict[str, bytes]) -> str | None:
    machine.free_all()
    names, code_bit, guards = claim.arguments, machine.architecture.code_bit, {}

    def place(name: str, content: bytes, offset: int = 0) -> int:
        start = machine.alloc(_GUARD + content + _GUARD, offset)
        guards.update({start: name, start + len(_GUARD) + len(content): name})
        return start + len(_GUARD)

    in_place = "block" in names or (shape.in_place and "out" in names)
    values = {name: place(name, data[name]) for name in ("state", "counter", "spare")}
    values["out"] = values["block"] = place("out", data["in"] if in_place else bytes(len(data["in"])), shape.out_offset)
    values["in"] = values["out"] if in_place else place("in", data["in"], shape.in_offset)
    values |= {
        "key": place("key", bytes(claim.key_size)),
        "bytes": place("bytes", data["key"]),
        "fill": _FILL | code_bit,
    }
    values |= {"blocks": shape.blocks, "decrypting": shape.decrypting, "spare": values["spare"] * shape.spare}
    values["kernel"] = machine.image.address(claim.kernel or claim.function) | code_bit
    for function, arguments in ((claim.setup, claim.setup_arguments), (claim.function, names)):
        status = machine.call(function, *(values[name] if isinstance(name, str) else name for name in arguments)).value
    if spoilt := [name for start, name in guards.items() if machine.read(start, len(_GUARD)) != _GUARD]:
        return f"bytes next to `{spoilt[0]}` are overwritten"
    has_spare = shape.spare and "spare" in names
    if claim.mode.has_status and status not in (0, SPARE_DONE * has_spare):
        return f"it returns {status}"
    has_spare &= not claim.mode.has_status or status == SPARE_DONE
    given = modes.Inputs(
        modes.Key(Bits.constant(data["key"])),
        [Bits.constant(data["in"][at : at + 16]) for at in range(0, len(data["in"]), 16)],
        Bits.constant(data["state"]),
        lambda more: Bits.constant(data["counter"][:12] + ((shape.counter + more) % 2**32).to_bytes(4)),
        Bits.constant(data["spare"]) if has_spare else None,
        shape.decrypting,
    )
    results = next(claim.mode.results(given))
    for name in claim.mode.writes:
        for at, block in enumerate(results[name]):
            found, right = machine.read(values[name] + 16 * at, 16), (block.value() or 0).to_bytes(16, "little")
            if found != right:
                return f"{f'block {at} of ' * (name == 'out')}`{name}` is {found.hex()}, and should be {right.hex()}"
    return None
