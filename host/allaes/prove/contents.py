"""The bytes of an image, as a proof reads them."""

from typing import NamedTuple

from allaes.target.image import Image


class Found(NamedTuple):
    data: bytes | None  # None for a variable with no initial value
    writable: bool


def _find(image: Image, address: int, size: int) -> Found | None:
    for segment in image.segments:
        if 0 <= (start := address - segment.address) <= segment.size - size:
            data = segment.data[start : start + size]
            return Found(data if len(data) == size else None, segment.writable)
    return None


class Contents:
    """Notes what is read, since the proof also holds for an image that differs only elsewhere, as in its padding."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self._read: dict[tuple[int, int], Found | None] = {}

    def read(self, address: int, size: int) -> Found | None:
        if (address, size) not in self._read:
            self._read[address, size] = _find(self.image, address, size)
        return self._read[address, size]

    def agree_with(self, other: Image) -> bool:
        return all(_find(other, *place) == found for place, found in self._read.items())
