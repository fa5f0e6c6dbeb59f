"""What each kind of kernel must compute, from SP 800-38A, C and D. It runs on constants and on symbols."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from operator import xor

from allaes.prove import standard
from allaes.prove.algebra import Bits


class Key:
    def __init__(self, bits: Bits) -> None:
        self._bits = bits
        self.encrypt = functools.cache(lambda block: standard.encrypt(self.round_keys, block))
        self.decrypt = functools.cache(lambda block: standard.decrypt(self.round_keys, block))
        self.times_power = functools.cache(lambda block, exponent: standard.multiply(block, self.power(exponent)))

    @functools.cached_property
    def round_keys(self) -> list[Bits]:
        return standard.expand_key(self._bits)

    def power(self, exponent: int) -> Bits:
        if exponent == 1:
            return self._bits
        return self.times_power(self.power(exponent - exponent // 2), exponent // 2)


@dataclass(frozen=True)
class Inputs:
    """A run of blocks, from any point of a message."""

    key: Key
    blocks: list[Bits]
    state: Bits  # what is chained
    counter: Callable[[int], Bits]  # the counter block so many blocks on
    spare: Bits | None  # if the run ends the call, and the call has one
    decrypting: bool


Results = dict[str, list[Bits]]  # the blocks of each buffer, by its name


def _encrypt(given: Inputs) -> Iterator[Results]:
    yield {"out": [given.key.encrypt(block) for block in given.blocks]}


def _decrypt(given: Inputs) -> Iterator[Results]:
    yield {"out": [given.key.decrypt(block) for block in given.blocks]}


def _ctr(given: Inputs) -> Iterator[Results]:
    blocks = [*given.blocks, given.spare] if given.spare else given.blocks
    out = [block ^ given.key.encrypt(given.counter(at)) for at, block in enumerate(blocks)]
    yield {"out": out[: len(given.blocks)], "spare": out[len(given.blocks) :]}


def _cbc(given: Inputs) -> Iterator[Results]:
    chain = [given.state]
    for block in given.blocks:
        chain.append(given.key.encrypt(chain[-1] ^ block))
    yield {"out": chain[1:], "state": chain[-1:]}


def _ccm(given: Inputs) -> Iterator[Results]:
    """The MAC runs one block behind: it has taken in a block, and is encrypted in the next turn."""
    turns, mac, out = len(given.blocks) + bool(given.spare), given.state, []
    keystream = [given.key.encrypt(given.counter(turn + 1)) for turn in range(turns)]
    for block, pad in zip(given.blocks, keystream, strict=False):
        out.append(block ^ pad)
        mac = given.key.encrypt(mac) ^ (out[-1] if given.decrypting else block)
    mac = given.key.encrypt(mac) if given.spare else mac
    yield {"out": out, "state": [mac], "counter": [given.counter(turns)], "spare": keystream[len(out) :]}


def _ghash(given: Inputs) -> Iterator[Results]:
    """Also four blocks at a time, by the key's powers, which is the same since the product is a field's."""
    for group in (4, 1) if len(given.blocks) >= 4 else (1,):
        state, blocks = given.state, given.blocks
        while blocks:
            count = group if len(blocks) >= group else 1
            factors, blocks = [state ^ blocks[0], *blocks[1:count]], blocks[count:]
            state = functools.reduce(xor, (given.key.times_power(x, count - at) for at, x in enumerate(factors)))
        yield {"state": [state]}


@dataclass(frozen=True)
class Mode:
    claim: str  # {bits} is the key's size
    arguments: tuple[str, ...]
    results: Callable[[Inputs], Iterator[Results]]  # one or more ways to write the same
    writes: tuple[str, ...] = ("out",)  # the buffers that it may
    has_status: bool = False


_BLOCKS = ("blocks", "key", "out", "in")
ENCRYPT = Mode("each block of `out` is the AES-{bits} encryption of that of `in`", _BLOCKS, _encrypt)
DECRYPT = Mode("each block of `out` is the AES-{bits} decryption of that of `in`", _BLOCKS, _decrypt)
CTR = Mode(
    "`out` is `in` XOR the AES-{bits} CTR keystream, and a spare block that it takes comes next",
    ("key", "counter", "out", "in", "blocks", "spare"),
    _ctr,
    ("out", "spare"),
    has_status=True,
)
MAC = Mode(
    "`state` becomes the AES-{bits} CBC-MAC of `in`", ("kernel", "key", "state", "in", "blocks"), _cbc, ("state",)
)
CBC = Mode("`out` is `in` in AES-{bits} CBC", ("kernel", "key", "state", "out", "in", "blocks"), _cbc)
CCM = Mode(
    "`out`, the MAC, the counter and any spare keystream are those of AES-{bits} CCM, in either direction",
    ("kernel", "key", "state", "counter", "out", "in", "blocks", "spare", "decrypting"),
    _ccm,
    ("out", "state", "counter", "spare"),
)
MASKED_ENCRYPT = replace(ENCRYPT, has_status=True)
GHASH = Mode("`state` becomes the GHASH of `in`", ("state", "key", "in", "blocks"), _ghash, ("state",))
