"""Attaches monitor.c to a Unicorn engine."""

import ctypes
import functools
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from unicorn import unicorn_const
from unicorn.unicorn_py3.unicorn import Uc, uclib

from allaes import native
from allaes.sim.chips import FlashMode
from allaes.sim.timing import CoreTiming
from allaes.target.instruction import Instruction
from allaes.target.thumb_usage import usage

NO_LIMIT = 2**64 - 1
_HEADER = Path(__file__).with_name("monitor.h")


@dataclass(frozen=True)
class Tally:
    """What one instruction cost over a run."""

    address: int
    text: str
    runs: int
    cycles: dict[str, int]  # by cause


@functools.cache
def _encode(instruction: Instruction, timing: CoreTiming) -> Any:
    ffi, lib = native.bind(_HEADER)
    fields = {name: getattr(instruction, name, 0) for name, _ in ffi.typeof("instruction").fields}
    fields["kind"] = getattr(lib, instruction.kind.name, lib.OTHER_KIND)
    fields["cycles"], fields["taken_cycles"] = timing.base_cycles(instruction), timing.taken.get(instruction.kind, 0)
    if timing.tracks_results:
        used = usage(instruction)
        fields |= vars(used) | {"form": getattr(lib, used.form.name)}
    if instruction.kind in timing.varies:
        fields["varies"], fields["base"], fields["index"] = True, instruction.timed[-2:][0], instruction.timed[-1]
    return ffi.new("instruction *", fields)


def _c_interface(ffi: Any, uc: Uc) -> tuple[Any, Any]:
    """The one use of what Unicorn keeps private: its binding takes only Python callbacks, which are far too slow.

    Returns the engine's handle, and a function that gives any function of Unicorn's C interface as a `void *`.
    """

    def pointer(thing: Any) -> Any:
        return ffi.cast("void *", ctypes.cast(thing, ctypes.c_void_p).value)

    return pointer(uc._uch), lambda name: pointer(getattr(uclib, name))


class Monitor:
    """Checks and times every instruction that `uc` runs. `decode` is asked once for each address."""

    def __init__(
        self, uc: Uc, register_ids: Sequence[int], decode: Callable[[int], Instruction], timing: CoreTiming
    ) -> None:
        self._ffi, self._lib = ffi, lib = native.bind(_HEADER)
        rules = ffi.addressof(lib, timing.rules)
        self.settings = ffi.new("settings *", {"rules": rules, "instruction_limit": NO_LIMIT, "fpu_enabled": True})
        self.progress = ffi.new("progress *")
        self.decoded: dict[int, Instruction] = {}
        self.decode_error: Exception | None = None
        self._decode, self._timing = decode, timing
        self._kept: list[Any] = []  # what C points to

        engine, function = _c_interface(ffi, uc)
        services = {name: function(f"uc_{name}") for name in ("reg_read", "emu_stop", "hook_add", "mmio_map")}
        own = {"decode": self._callback("emulator", "decode", self._fill), "register_ids": register_ids}
        emulator = ffi.new("emulator *", {"engine": engine, **services, **own})
        self._handle = ffi.gc(lib.monitor_new(emulator, self.settings, self.progress), lib.monitor_free)
        if lib.monitor_attach(self._handle, unicorn_const.UC_HOOK_CODE):
            raise RuntimeError("Unicorn refused the code hook")

    @property
    def fault(self) -> str:
        """What ended the last run, by its name in monitor.h."""
        return str(self._ffi.typeof("enum fault").elements[self.progress.fault])

    def relay(self, start: int, size: int, read: Callable[..., int], write: Callable[..., None]) -> Any:
        """Sends the accesses to that range to `read(address, size)` and `write(address, size, value)`."""
        callbacks = {"read": self._callback("relay", "read", read), "write": self._callback("relay", "write", write)}
        self._kept.append(relay := self._ffi.new("relay *", {"run": self.progress, "start": start, **callbacks}))
        if self._lib.monitor_map_relay(self._handle, relay, size):
            raise RuntimeError("Unicorn refused the peripheral region")
        return relay

    def guard_code(self, ranges: Sequence[tuple[int, int]]) -> None:
        """Makes a data read from any of these ranges a fault."""
        self._kept.append(self._ffi.new("uint32_t[][2]", ranges))
        self.settings.code_ranges, self.settings.code_range_count = self._kept[-1], len(ranges)

    def set_flash(self, mode: FlashMode) -> None:
        for name, value in asdict(mode).items():
            setattr(self.settings, name, value)

    def reset_caches(self, code: bool = True, data: bool = True) -> None:
        self._lib.monitor_reset_caches(self._handle, code, data)

    def restart(self) -> None:
        """Forgets the instructions in flight, before a jump that the program did not make."""
        self._lib.monitor_restart(self._handle)

    def finish(self, pc: int) -> None:
        """Counts the last instruction of a run that ended at `pc`."""
        self._lib.monitor_finish(self._handle, pc)

    def has_hazard(self, address: int, name: str) -> bool:
        """Whether some run of the instruction there had that `hazard` of monitor.h."""
        return bool(self._lib.monitor_hazards(self._handle, address) & getattr(self._lib, name))

    def forget(self, start: int, end: int) -> bool:
        """Drops what was decoded from these bytes, and tells whether there was any."""
        stale = self.decoded.keys() & range((start & ~1) - 2, end, 2)
        for address in stale:
            self._lib.monitor_forget(self._handle, address)
            del self.decoded[address]
        return bool(stale)

    def take_tallies(self) -> tuple[Tally, ...]:
        """What each instruction has cost while `settings.profiles` was set, since this was last called."""
        tallies, causes = [], self._ffi.typeof("enum cause").elements
        for address, instruction in sorted(self.decoded.items()):
            counts = self._lib.monitor_take_tally(self._handle, address)
            if counts.runs:
                cycles = {causes[cause].lower(): n for cause, n in enumerate(counts.cycles) if n}
                tallies.append(Tally(address, instruction.text_at(address), counts.runs, cycles))
        return tuple(tallies)

    def _callback(self, struct: str, field: str, function: Callable[..., Any]) -> Any:
        self._kept.append(self._ffi.callback(dict(self._ffi.typeof(struct).fields)[field].type, function))
        return self._kept[-1]

    def _fill(self, address: int, slot: Any) -> bool:
        try:
            instruction = self.decoded[address] = self._decode(address)
            slot[0] = _encode(instruction, self._timing)[0]
        except Exception as error:  # cffi would print it and carry on
            self.decode_error = error
            return False
        return True
