"""Attaches monitor.c to a Unicorn engine."""

import ctypes
import enum
import functools
import weakref
from collections.abc import Callable, Sequence
from ctypes import c_bool, c_int, c_int32, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from unicorn import unicorn_const
from unicorn.unicorn_py3.unicorn import Uc, uclib

from allaes import native
from allaes.sim.chips import FlashMode
from allaes.sim.instruction import Instruction
from allaes.sim.timing import Cause, CoreTiming

NO_LIMIT = 2**64 - 1


class Fault(enum.IntEnum):
    NONE = 0
    ILLEGAL = enum.auto()
    MISALIGNED = enum.auto()
    CODE_READ = enum.auto()
    BELOW_SP = enum.auto()
    STACK_OVERFLOW = enum.auto()
    FPU_OFF = enum.auto()
    LIMIT = enum.auto()


def _fields(*groups: tuple[Any, str]) -> list[tuple[str, Any]]:
    return [(name, c_type) for c_type, names in groups for name in names.split()]


class _Instruction(ctypes.Structure):
    _fields_ = _fields(
        (c_uint32, "writes"),
        (c_int32, "offset"),
        (c_uint8, "size kind base index shift width count alignment"),
        (c_bool, "writes_back branches conditional signed uses_fpu"),
        (c_uint8, "cycles taken_cycles"),
    )


class Settings(ctypes.Structure):
    _fields_ = _fields(
        (c_uint64, "instruction_limit"),
        (ctypes.POINTER(c_uint32), "code_ranges"),
        (c_uint32, "code_range_count stack_limit sram2_start"),
        (c_uint8, "sp flash_line wait_states"),
        (c_bool, "prefetch instruction_cache data_cache"),
        (c_bool, "pipelines_loads early_multiply fpu_enabled guards_stack profiles"),
    )


class Progress(ctypes.Structure):
    _fields_ = _fields((c_uint64, "cycles instructions"), (c_uint32, "pc lowest_sp fault fault_address"))


class _Tally(ctypes.Structure):
    _fields_ = _fields((c_uint64, "runs"), (c_uint64 * len(Cause), "cycles"))


_Decoder = ctypes.CFUNCTYPE(c_bool, c_uint32, ctypes.POINTER(_Instruction))
_DECODED_FIELDS = [field[0] for field in _Instruction._fields_[:-2]]


class _Emulator(ctypes.Structure):
    _fields_ = _fields((c_void_p, "engine read_register stop"), (_Decoder, "decode"), (c_int * 32, "register_ids"))


@dataclass(frozen=True)
class Tally:
    """What one instruction cost over a run."""

    address: int
    text: str
    runs: int
    cycles: dict[Cause, int]


@functools.cache
def library() -> ctypes.CDLL:
    library = native.load(*sorted(Path(__file__).parent.glob("*.c")))
    library.monitor_new.restype = c_void_p
    library.monitor_tally.restype = ctypes.POINTER(_Tally)
    return library


@functools.cache
def _encode(instruction: Instruction, timing: CoreTiming | None) -> _Instruction:
    costs = (timing.base_cycles(instruction), timing.taken.get(instruction.kind, 0)) if timing else (1, 0)
    return _Instruction(*(getattr(instruction, name) for name in _DECODED_FIELDS), *costs)


class Monitor:
    """Checks and times every instruction that `uc` runs. `decode` is asked once for each address."""

    def __init__(
        self, uc: Uc, register_ids: Sequence[int], decode: Callable[[int], Instruction], timing: CoreTiming | None
    ) -> None:
        self.settings = Settings(instruction_limit=NO_LIMIT, fpu_enabled=True)
        self.progress = Progress()
        self.decoded: dict[int, Instruction] = {}
        self.decode_error: Exception | None = None
        self._decode, self._timing = decode, timing
        if timing:
            self.settings.pipelines_loads, self.settings.early_multiply = timing.pipelines_loads, timing.early_multiply

        self._decoder = _Decoder(self._fill)
        services = (ctypes.cast(function, c_void_p) for function in (uclib.uc_reg_read, uclib.uc_emu_stop))
        emulator = _Emulator(uc._uch, *services, self._decoder, (c_int * 32)(*register_ids))
        self._handle = c_void_p(library().monitor_new(*map(ctypes.byref, (emulator, self.settings, self.progress))))
        weakref.finalize(self, library().monitor_free, self._handle)
        # Unicorn's binding takes only Python callbacks, so the hook goes in through its C interface.
        hook, everywhere = ctypes.cast(library().monitor_hook, c_void_p), (c_uint64(1), c_uint64(0))
        handle = ctypes.byref(c_size_t())
        if uclib.uc_hook_add(uc._uch, handle, unicorn_const.UC_HOOK_CODE, hook, self._handle, *everywhere):
            raise RuntimeError("Unicorn refused the code hook")

    def guard_code(self, ranges: Sequence[tuple[int, int]]) -> None:
        """Makes a data read from any of these ranges a fault."""
        self.settings.code_ranges = (c_uint32 * (2 * len(ranges)))(*(bound for pair in ranges for bound in pair))
        self.settings.code_range_count = len(ranges)

    def set_flash(self, mode: FlashMode) -> None:
        for name, value in asdict(mode).items():
            setattr(self.settings, name, value)

    def reset_caches(self, code: bool = True, data: bool = True) -> None:
        library().monitor_reset_caches(self._handle, c_bool(code), c_bool(data))

    def restart(self) -> None:
        """Forgets the instructions in flight, before a jump that the program did not make."""
        library().monitor_restart(self._handle)

    def finish(self, pc: int) -> None:
        """Counts the last instruction of a run that ended at `pc`."""
        library().monitor_finish(self._handle, c_uint32(pc))

    def forget(self, start: int, end: int) -> bool:
        """Drops what was decoded from these bytes, and tells whether there was any."""
        stale = self.decoded.keys() & range((start & ~1) - 2, end, 2)
        for address in stale:
            library().monitor_forget(self._handle, c_uint32(address))
            del self.decoded[address]
        return bool(stale)

    def take_tallies(self) -> tuple[Tally, ...]:
        """What each instruction has cost while `settings.profiles` was set, since this was last called."""
        tallies = []
        for address, instruction in sorted(self.decoded.items()):
            counts = library().monitor_tally(self._handle, c_uint32(address))
            if counts[0].runs:
                cycles = {cause: n for cause, n in zip(Cause, counts[0].cycles, strict=True) if n}
                tallies.append(Tally(address, instruction.text, counts[0].runs, cycles))
                counts[0] = _Tally()
        return tuple(tallies)

    def _fill(self, address: int, slot: "ctypes._Pointer[_Instruction]") -> bool:
        try:
            instruction = self.decoded[address] = self._decode(address)
            slot[0] = _encode(instruction, self._timing)
        except Exception as error:  # ctypes would print it and carry on
            self.decode_error = error
            return False
        return True
