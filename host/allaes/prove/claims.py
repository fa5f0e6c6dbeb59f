"""Finds the library's kernels in an image, and says what is to be proved of each."""

import functools
import re
from dataclasses import dataclass, replace

from allaes.errors import AllaesError
from allaes.paths import SOURCE_ROOT
from allaes.prove import modes
from allaes.prove.modes import Mode
from allaes.target.image import Image

_ENGINE = re.compile(r"(allaes(128|192|256)\w*?)_(encrypt_blocks|decrypt_blocks|ctr32)")
_ENGINE_MODES = {"encrypt_blocks": modes.ENCRYPT, "decrypt_blocks": modes.DECRYPT, "ctr32": modes.CTR}
_CHAINS = {"allaes_chain_mac": modes.MAC, "allaes_chain_cbc": modes.CBC, "allaes_chain_ccm": modes.CCM}
_HASHES = {"allaes_ghash": "allaes_ghash_setkey", "allaes_ghash_by_table": "allaes_ghash_fill_table"}
_HASH_KEY_SIZES = {"allaes_ghash": 4 * 52, "allaes_ghash_by_table": 4096}
# A function with such a name must be proved, or be run by a proof, or else it is reported. Compilers add the suffixes.
KERNEL_NAME = re.compile(r"allaes(\d+\w*_(setkey|blocks|ctr32)|_chain_\w+|_ghash\w*)(\..*)?")


@dataclass(frozen=True)
class Claim:
    """After `setup`, `function` computes `mode`. Arguments go by the names that modes.py uses, or are numbers."""

    function: str
    mode: Mode
    setup: str
    setup_arguments: tuple[str | int, ...]
    key_bits: int
    key_size: int  # in bytes, as `setup` expands it
    kernel: str | None = None  # that a chained loop is given
    own_arguments: tuple[str | int, ...] | None = None  # of a function from elsewhere, which takes one aligned block
    most_blocks: int | None = None  # that this set-up serves

    @property
    def title(self) -> str:
        if self.most_blocks:
            return f"{self.function} after {self.setup}"
        return f"{self.function} over {self.kernel}" if self.kernel else self.function

    @property
    def arguments(self) -> tuple[str | int, ...]:
        return self.own_arguments or self.mode.arguments

    @property
    def is_masked(self) -> bool:
        return "fill" in self.setup_arguments

    @property
    def has_fresh_masks(self) -> bool:
        return self.is_masked and "lean" not in self.setup

    @property
    def symbols(self) -> list[str]:
        return [self.setup, self.function, *([self.kernel] if self.kernel else [])]

    def writes(self, buffer: str) -> bool:
        return buffer in self.mode.writes or (buffer == "key" and (self.is_masked or bool(self.own_arguments)))


@functools.cache
def _key_sizes() -> dict[str, int]:
    """Of the header's key types, on a 32-bit core."""
    header = (SOURCE_ROOT / "common" / "include" / "allaes.h").read_text(encoding="utf-8")
    types = re.findall(r"typedef struct \{([^{}]*?)uint32_t words\[(\d+)\];\s*\} (\w+);", header)
    return {name: 4 * int(words) + 8 * ("allaes_rng" in before) for before, words, name in types}


def claims_for(names: set[str]) -> list[Claim]:
    """For the kernels among these symbols, whether or not their key set-up is there too."""
    claims = []
    for name in sorted(names):
        if match := _ENGINE.fullmatch(name):
            engine, bits, kind = match.groups()
            prefix = f"{engine}_dec" if kind == "decrypt_blocks" else engine
            if size := _key_sizes().get(f"{prefix}_key"):
                given = ("key", "bytes", "fill", 0) if "masked" in engine else ("key", "bytes")
                setup = f"{prefix}_setkey", given, int(bits), size
                is_masked_block = kind == "encrypt_blocks" and "masked" in engine
                claims.append(Claim(name, modes.MASKED_ENCRYPT if is_masked_block else _ENGINE_MODES[kind], *setup))
                if kind == "encrypt_blocks" and "masked" not in engine:
                    claims += [Claim(loop, mode, *setup, name) for loop, mode in _CHAINS.items() if loop in names]
        elif name in _HASHES:
            claim = Claim(name, modes.GHASH, _HASHES[name], ("key", "bytes"), 128, _HASH_KEY_SIZES[name])
            if (short := f"{claim.setup}_singly") in names:  # which leaves out the key's powers
                claims.append(replace(claim, setup=short, most_blocks=3))
            if claim.setup in names or short not in names:
                claims.append(claim)
    return claims


def kernels_in(image: Image) -> set[str]:
    if not image.symbols:
        raise AllaesError(f"{image.path} has no symbols: it was stripped. Prove the ELF from before that step")
    names = {name for name, symbol in image.symbols.items() if KERNEL_NAME.fullmatch(name) and not symbol.is_data}
    if not names:
        raise AllaesError(f"{image.path} holds no kernel of allaes. For a function of your own, see --function")
    return names
