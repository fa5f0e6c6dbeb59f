"""Calls the functions of a Cortex-A image, as `Machine` does for the cores that the simulator knows.

`Process` runs them in a Linux program under qemu-arm. `Tracer` runs them bare in Unicorn, which can watch each step.
"""

import ctypes
import mmap
import struct
import subprocess
import tempfile
import weakref
from dataclasses import dataclass, field

import unicorn
from unicorn import arm_const

from allaes.target.image import Image
from support.build import TARGET_SOURCES, link

MEMORY, MEMORY_SIZE, STACK_SIZE = 0x3000_0000, 1 << 20, 8192
_CORE_REGISTERS = [*(f"r{number}" for number in range(13)), "lr", "cpsr", "sp", "pc"]
_PLACES = {f"d{number}": (8 * number, 8) for number in range(32)}
_PLACES |= {name: (256 + 4 * index, 4) for index, name in enumerate(_CORE_REGISTERS)}


def link_for_calls(build, *sources, whole_library=False):
    """The ELF has a name for each function, and runs under Linux as remote.S says."""
    flags = f"-DMEMORY={MEMORY}", f"-DMEMORY_SIZE={MEMORY_SIZE}", "-Wl,-e,_start"
    sources = TARGET_SOURCES / "remote.S", *sources
    return link(build, *sources, flags=flags, whole_library=whole_library, with_library=whole_library)


@dataclass(frozen=True)
class Result:
    value: int
    stack: int  # down to the lowest byte that changed
    steps: list = field(default_factory=list)  # a tracer's: each instruction's address
    accesses: list = field(default_factory=list)  # a tracer's: each load's and store's address and size


class _CortexA:
    """`memory` holds the registers, then the stack, then buffers. Nothing is mapped after it."""

    def __init__(self, elf, memory):
        self.image, self.memory = Image.load(elf), memory
        self.stack_top, self.memory_end = MEMORY + 4096 + STACK_SIZE, MEMORY + MEMORY_SIZE
        self.free_all()

    def free_all(self):
        self._free = self.stack_top

    def alloc(self, data, offset=0):
        address = (self._free + 7 & ~7) + offset
        self.write(address, data)
        self._free = address + len(data)
        return address

    def read(self, address, size):
        return self.memory[address - MEMORY : address - MEMORY + size]

    def write(self, address, data):
        self.memory[address - MEMORY : address - MEMORY + len(data)] = data

    def register(self, name):
        offset, size = _PLACES[name]
        return int.from_bytes(self.read(MEMORY + offset, size), "little")

    def set_register(self, name, value):
        offset, size = _PLACES[name]
        self.write(MEMORY + offset, value.to_bytes(size, "little"))

    def call(self, function, *arguments):
        if isinstance(function, str):
            symbol = self.image.symbol(function)
            function = symbol.address | (not symbol.is_arm)
        stacked = struct.pack(f"<{len(arguments[4:])}I", *arguments[4:])
        sp = (self.stack_top - len(stacked)) & ~7
        self.write(sp, stacked)
        for name, value in [*zip(_CORE_REGISTERS, arguments[:4], strict=False), ("sp", sp), ("pc", function)]:
            self.set_register(name, value)
        before = int.from_bytes(self.read(sp - STACK_SIZE, STACK_SIZE))
        trace = self._run()
        changed = before ^ int.from_bytes(self.read(sp - STACK_SIZE, STACK_SIZE))
        return Result(self.register("r0"), (changed.bit_length() + 7) // 8, *trace)


class Process(_CortexA):
    def __init__(self, elf, cpu="cortex-a7"):
        with tempfile.TemporaryFile() as file:
            file.truncate(MEMORY_SIZE)
            super().__init__(elf, mmap.mmap(file.fileno(), MEMORY_SIZE))
            # The file takes the place of standard error, as that is a descriptor whose number can be chosen.
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": file}
            self._qemu = subprocess.Popen(["qemu-arm", "-cpu", cpu, elf], bufsize=0, **pipes)
        weakref.finalize(self, self._qemu.communicate)

    def _run(self):
        self._qemu.stdin.write(b"!")
        assert self._qemu.stdout.read(1), f"qemu-arm ended with {self._qemu.wait()}"
        return ()


class Tracer(_CortexA):
    """An access below sp is an error, since an interrupt would overwrite that."""

    _RETURN = 0x1000

    def __init__(self, elf):
        super().__init__(elf, mmap.mmap(-1, MEMORY_SIZE))
        self._uc = uc = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_ARM, arm_const.UC_CPU_ARM_CORTEX_A7)
        uc.reg_write(arm_const.UC_ARM_REG_C1_C0_2, 0xF << 20)  # CPACR and FPEXC turn NEON on
        uc.reg_write(arm_const.UC_ARM_REG_FPEXC, 1 << 30)
        self._shared = (ctypes.c_char * MEMORY_SIZE).from_buffer(self.memory)
        uc.mem_map_ptr(MEMORY, MEMORY_SIZE, unicorn.UC_PROT_ALL, self._shared)
        uc.mem_map(0, MEMORY)
        for segment in self.image.segments:
            uc.mem_write(segment.address, segment.data)
        uc.hook_add(unicorn.UC_HOOK_CODE, self._note_step)
        uc.hook_add(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, self._note_access)

    def _note_step(self, uc, address, size, _):
        self._steps.append(address)
        if self._lowest:  # checked only now, as a push moves sp after its stores
            sp = uc.reg_read(arm_const.UC_ARM_REG_SP)
            self._below_sp |= self._lowest < min(sp, self._sp_at_access)
            self._lowest = None

    def _note_access(self, uc, kind, address, size, value, _):
        self._accesses.append((address, size))
        if not self._lowest and MEMORY <= address < self.stack_top:
            self._lowest, self._sp_at_access = address, uc.reg_read(arm_const.UC_ARM_REG_SP)

    def _run(self):
        self._steps, self._accesses, self._lowest, self._below_sp = [], [], None, False
        names = {
            name: getattr(arm_const, f"UC_ARM_REG_{name.upper()}") for name in _PLACES if name not in ("cpsr", "pc")
        }
        self.set_register("lr", self._RETURN)
        for name, number in names.items():
            self._uc.reg_write(number, self.register(name))
        self._uc.emu_start(self.register("pc"), self._RETURN)
        for name, number in names.items():
            self.set_register(name, self._uc.reg_read(number))
        assert not self._below_sp, "an access below sp"
        return self._steps, self._accesses
