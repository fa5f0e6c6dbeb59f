"""The masked engines on the simulator, with a generator that can be told to fail."""

import enum
import functools
import struct
from pathlib import Path

import pytest
from unicorn import UC_HOOK_CODE

from allaes.sim.machine import Machine
from allaes.target.image import Image
from support.build import Build, link
from support.library import KEY_SPACE, Library, key_length
from support.reference import sequence

BUILD = Build("cortex-m4")
FRESH, LEAN, AES256, ORDER2 = "allaes128_masked", "allaes128_masked_lean", "allaes256_masked", "allaes128_masked_order2"
ENGINES = FRESH, LEAN, AES256, ORDER2
BLOCK_ENGINES = FRESH, AES256, ORDER2
WITNESSES = 2
every_engine = pytest.mark.parametrize("engine", ENGINES)


def over_engines(*quick, among=ENGINES):
    """The others wait for `make test-all`."""
    marked = [pytest.param(engine, marks=() if engine in quick else pytest.mark.exhaustive) for engine in among]
    return pytest.mark.parametrize("engine", marked)


def shares_of(engine):
    return 3 if engine == ORDER2 else 2


Fault = enum.IntEnum("Fault", "NONE ERROR CONSTANT CYCLE SILENT SHORT REPLAY PAUSE", start=0)


@functools.cache
def image():
    here = Path(__file__).parent
    return Image.load(link(BUILD, here / "faulty_rng.c", here / "nosy_fill.S", whole_library=True))


class Rig(Library):
    """One key of one engine. `draws` lists the first word's number and the count of each call of the generator."""

    def __init__(self, engine):
        self.engine, self.machine = engine, Machine(image(), BUILD.core, guard_stack=True)
        self.generator = self.buffer(struct.pack("<4I", Fault.NONE, 0, 0, 1) + bytes(4 + 1024))
        self.key_bytes = sequence(key_length(engine))
        self.key, self._key_bytes = self.buffer(KEY_SPACE), self.buffer(self.key_bytes)
        self.draws, self.sboxes = [], 0
        self.on("faulty_fill", lambda: self.draws.append((self.words_drawn, self.machine.register("r2"))))
        for name in "allaes_masked_sbox", "allaes_masked_lean_sbox", "allaes_masked_order2_sbox":
            self.on(name, lambda: setattr(self, "sboxes", self.sboxes + 1))

    def on(self, symbol, action):
        address = image().address(symbol)
        self.machine.uc.hook_add(UC_HOOK_CODE, lambda *_: action(), begin=address, end=address)
        self.machine.uc.ctl_flush_tb()

    @property
    def words_drawn(self):
        return int.from_bytes(self.machine.read(self.generator.address + 16, 4), "little")

    def arm(self, fault, after=0, parameter=0):
        """The fault begins `after` words from now. Returns the number of that word, and restarts the tallies."""
        start = self.words_drawn + after
        self.machine.write(self.generator.address, struct.pack("<3I", fault, start, parameter))
        self.draws, self.sboxes = [], 0
        return start

    def setkey(self):
        generator = self.function_pointer("faulty_fill"), self.generator
        return self.call(f"{self.engine}_setkey", self.key, self._key_bytes, generator)

    @property
    def enc(self):
        return self.function_pointer(f"{self.engine}_encrypt_blocks"), self.key

    def open(self, iv):
        return self.stream((self.function_pointer(f"{self.engine}_ctr32"), self.key), iv)
