"""Images that hold chosen kernels, and copies of them with a few bytes changed."""

import copy
import dataclasses
import functools

from allaes.prove import claims, proof
from allaes.prove.contents import Contents
from allaes.target.facts import CORES
from allaes.target.image import Image
from support.build import Build, link

M4 = Build("cortex-m4")


def linked(*symbols, build=M4):
    return link(build, flags=tuple(f"-Wl,--undefined={name}" for name in symbols))


@functools.cache
def with_claim(title, build=M4):
    """The claim, and an image that holds nothing else."""
    (claim,) = (each for each in claims.claims_for(set(title.split(" over "))) if each.title == title)
    return Image.load(linked(*claim.symbols, build=build)), claim


def changed(image, address, difference):
    """XORs bytes."""
    other = copy.copy(image)
    (segment,) = (each for each in image.segments if 0 <= address - each.address < len(each.data))
    data = bytearray(segment.data)
    for at, byte in enumerate(difference, address - segment.address):
        data[at] ^= byte
    new = dataclasses.replace(segment, data=bytes(data))
    other.segments = tuple(new if each is segment else each for each in image.segments)
    return other


def verdict(image, claim, build=M4, time_limit=3600):
    return proof.prove(Contents(image), CORES[build.core], claim, time_limit)
