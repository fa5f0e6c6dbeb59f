"""Translates between forms and probing.h."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from allaes import native
from allaes.errors import AllaesError
from allaes.gen.masking.forms import Form

# Here an affine form has the constant in bit 0, then the secrets, and then the masks.
SECRET_BITS, MASK_BITS = range(1, 64), range(64, 320)
_CAPACITY = 200_000


class Probes:
    """XORs of two `bits`, of which no `order` together depend on the secrets."""

    def __init__(self, bits: Sequence[Form], identities: Sequence[int], order: int) -> None:
        ffi, self._lib = native.bind(Path(__file__).with_name("probing.h"))
        self._bits = ffi.new("bit[]", [self._encode(*each) for each in zip(bits, identities, strict=True)])
        handle = self._lib.probes_new(self._bits, order, _CAPACITY)
        if not handle:
            raise MemoryError
        self._handle = ffi.gc(handle, self._lib.probes_free)

    def admit(self, first: int, second: int) -> bool:
        return bool(self._lib.probes_admit(self._handle, first, second))

    def keep(self, count: int) -> None:
        self._lib.probes_keep(self._handle, count)

    def _encode(self, form: Form, identity: int) -> dict[str, Any]:
        def words(affine: int) -> dict[str, list[int]]:
            return {"word": [affine >> 64 * word & (1 << 64) - 1 for word in range(self._lib.WORDS)]}

        by_factor: dict[int, int] = {}
        for a, b in sorted(form.products):
            a, b = (b, a) if b in by_factor else (a, b)
            by_factor[a] = by_factor.get(a, 0) ^ b
        if len(by_factor) > self._lib.MAX_PRODUCTS:
            raise AllaesError("a wire has too many products for the exact check")
        factors = [[words(a), words(b)] for a, b in by_factor.items()]
        return {"linear": words(form.affine), "products": len(factors), "factors": factors, "identity": identity}
