"""The public API of one build, called on the simulator, where any access below sp is an error, or under qemu-arm."""

import functools
import re
from dataclasses import dataclass

from allaes.sim.machine import Machine
from allaes.target.image import Image
from support.build import TARGET_SOURCES, link
from support.cortex_a import Process, link_for_calls

OK, ERR_LENGTH, ERR_AUTH, ERR_PADDING, ERR_RNG, ERR_STATE = range(6)
KEY_SPACE = 2048  # room for any key or context
_GUARD = b"\xa5" * 16
_KERNELS = {"ctr": "ctr32", "enc": "encrypt_blocks", "dec": "decrypt_blocks"}


def key_length(engine):
    return int(re.match(r"allaes(\d+)", engine)[1]) // 8


def is_masked(engine):
    return "masked" in engine


@functools.cache
def whole_library(build):
    return Image.load(link(build, TARGET_SOURCES / "seeded_rng.c", whole_library=True))


@dataclass(frozen=True)
class Buffer:
    """Bytes on the target, between two guards. Pass it wherever a pointer goes."""

    machine: Machine
    address: int
    size: int

    def read(self):
        fenced = self.machine.read(self.address - len(_GUARD), self.size + 2 * len(_GUARD))
        assert fenced.startswith(_GUARD), "a byte before the buffer was written"
        assert fenced.endswith(_GUARD), "a byte after the buffer was written"
        return fenced[len(_GUARD) : -len(_GUARD)]


class Library:
    def __init__(self, build, target=None, **options):
        self.build = build
        if build.is_simulated:
            self.machine = Machine(whole_library(build), target or build.core, guard_stack=True, **options)
            self.memory_end = self.machine.chip.flash.end
        else:
            self.machine = (target or Process)(link_for_calls(build, whole_library=True))
            self.memory_end = self.machine.memory_end

    def buffer(self, data_or_size, offset=0):
        """A size gives bytes of 0xcc, so that an output left unwritten does not pass for a zeroed one."""
        data = b"\xcc" * data_or_size if isinstance(data_or_size, int) else data_or_size
        return Buffer(self.machine, self.machine.alloc(_GUARD + data + _GUARD, offset) + len(_GUARD), len(data))

    def call(self, function, *arguments, **options):
        """Takes integers, buffers and views, and returns the simulator's result."""
        words = [word for argument in arguments for word in (argument if isinstance(argument, tuple) else [argument])]
        words = [word.address if isinstance(word, Buffer) else word for word in words]
        return self.machine.call(function, *words, **options)

    def function_pointer(self, name):
        return self.machine.image.address(name) | (self.machine.image.isa == "thumb")

    def rng(self, seed=1):
        return self.function_pointer("seeded_fill"), self.buffer(seed.to_bytes(4, "little"))

    def view(self, engine, kind, key, offset=0):
        """Sets up a key and returns its "ctr", "enc" or "dec" view. `offset` misaligns the key's bytes."""
        schedule, key_bytes = self.buffer(KEY_SPACE), self.buffer(key, offset)
        if is_masked(engine):
            assert self.call(f"{engine}_setkey", schedule, key_bytes, self.rng()).value == OK
        else:
            self.call(f"{engine}_dec_setkey" if kind == "dec" else f"{engine}_setkey", schedule, key_bytes)
        return self.function_pointer(f"{engine}_{_KERNELS[kind]}"), schedule

    def block(self, kind, view, data):
        out = self.buffer(16)
        result = self.call(f"allaes_{kind}rypt_block", view, out, self.buffer(data))
        assert kind == "dec" or result.value == OK
        return out.read()

    def stream(self, view, iv, offset=0):
        context = self.buffer(128)
        self.call("allaes_ctr_init", context, view, self.buffer(iv, offset))
        return context

    def seek(self, stream, position):
        padding = [0] * (self.machine.image.isa == "thumb")  # Arm starts a 64-bit argument in an even register
        self.call("allaes_ctr_seek", stream, *padding, position & 0xFFFF_FFFF, position >> 32)

    def xor(self, stream, data, in_offset=0, out_offset=0, in_place=False):
        source = self.buffer(data, in_offset)
        out = source if in_place else self.buffer(len(data), out_offset)
        assert self.call("allaes_ctr_xor", stream, out, source, len(data)).value == OK
        assert in_place or source.read() == data
        return out.read()
