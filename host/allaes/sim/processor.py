"""A core and its memory: Unicorn, the monitor, and plain messages for whatever stops them."""

import contextlib
import functools
import signal
import threading
from collections.abc import Iterator
from dataclasses import replace

from unicorn import arm_const, riscv_const, unicorn_const
from unicorn.unicorn_py3.unicorn import Uc, UcError

from allaes.errors import AllaesError
from allaes.sim.chips import AMPLE, CHIPS, PERIPHERAL_START, Region
from allaes.sim.monitor import Monitor
from allaes.sim.timing import timing_of
from allaes.target.facts import BOARDS, CORES, Core
from allaes.target.image import Image
from allaes.target.instruction import IllegalInstructionError, Instruction

PAGE = 0x1000
EXIT_ADDRESS = 0x1FFF_F000  # a run ends here; no chip has memory at it
SLICE = 2_000_000  # instructions to run between chances for Ctrl-C
THUMB_STATE = 1 << 24  # in xPSR
_MAX_EXTRA_BYTES = 64 << 20

_ACCESSES = {
    unicorn_const.UC_MEM_READ_UNMAPPED: "read from",
    unicorn_const.UC_MEM_WRITE_UNMAPPED: "write to",
    unicorn_const.UC_MEM_WRITE_PROT: "write to",
    unicorn_const.UC_MEM_FETCH_UNMAPPED: "jump to",
    unicorn_const.UC_MEM_FETCH_PROT: "jump to",
}


class SimulationError(AllaesError):
    """The program did what the real chip would not allow, or did not end."""


class CoreFaultError(SimulationError):
    """The real core would take a fault exception. `status` holds the bits that it would set in CFSR."""

    def __init__(self, message: str, status: int, address: int = 0) -> None:
        super().__init__(message)
        self.status, self.address = status, address


# CFSR, from the Armv7-M Architecture Reference Manual.
INSTRUCTION_BUS_ERROR = 1 << 8
DATA_BUS_ERROR = 1 << 9 | 1 << 15
UNDEFINED_INSTRUCTION = 1 << 16
INVALID_STATE = 1 << 17
NO_COPROCESSOR = 1 << 19
UNALIGNED_ACCESS = 1 << 24


class Processor:
    """`target` is a board or a core. Memory starts as a flasher leaves it."""

    def __init__(self, image: Image, target: str, slow_multiplier: bool = False) -> None:
        self.image, self.target, self.architecture = image, target, image.architecture
        self.board = BOARDS.get(target)
        if not self.board and target not in CORES:
            raise AllaesError(f"no board or core is called `{target}`")
        self.core = CORES[self.board.core if self.board else target]
        self.chip = CHIPS[self.board.name] if self.board else AMPLE
        if image.isa != self.core.isa:
            raise AllaesError(f"{image.path} holds {image.isa} code, which {target} does not run")
        self.timing = timing_of(self.core, slow_multiplier)

        self.uc = _open_engine(self.core)
        self.regions: list[Region] = []
        self._bad_access: tuple[int, int] | None = None
        self._map_memory()
        self.uc.hook_add(unicorn_const.UC_HOOK_MEM_INVALID, self._note_bad_access)
        register_ids = [_register_id(image.isa, name) for name in self.architecture.registers[:32]]
        self.monitor = Monitor(self.uc, register_ids, self.instruction_at, self.timing)
        self.monitor.settings.sp = self.architecture.stack_pointer
        self.monitor.settings.sram2_start = next((r.start for r in self.chip.ram if r.name == "SRAM2"), 0)

    def register(self, name: str) -> int:
        return int(self.uc.reg_read(_register_id(self.image.isa, name)))

    def set_register(self, name: str, value: int) -> None:
        self.uc.reg_write(_register_id(self.image.isa, name), value & 0xFFFF_FFFF)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.uc.mem_read(address, size))

    def write(self, address: int, data: bytes) -> None:
        """Writes to any memory, flash included."""
        self.uc.mem_write(address, bytes(data))
        if self.monitor.forget(address, address + len(data)):
            self.uc.ctl_flush_tb()

    def region_at(self, address: int) -> Region | None:
        return next((region for region in self.regions if region.holds(address)), None)

    def instruction_at(self, address: int) -> Instruction:
        code = self.read(address, min(4, PAGE - address % PAGE))  # the next page may not be there
        size = self.architecture.size(int.from_bytes(code[:2], "little"))
        return self.architecture.decode(code[:size] if size <= len(code) else self.read(address, size), self.core)

    def execute(self, pc: int) -> bool:
        """Runs from `pc` until the exit address or a stop. Returns False if one of the monitor's limits ended it."""
        monitor = self.monitor
        monitor.progress.fault, self._bad_access = 0, None
        try:
            with _interrupt_deferred():
                self.uc.emu_start(pc | self.architecture.code_bit, EXIT_ADDRESS)
        except UcError as error:
            if not monitor.progress.fault:
                raise self._explain_refusal(error) from None
        if monitor.progress.fault and monitor.fault != "LIMIT":
            raise self._explain_fault()
        return not monitor.progress.fault

    def where(self) -> str:
        return f"at {self.image.describe(self.monitor.progress.pc)}"

    def _map(self, region: Region) -> None:
        access = unicorn_const.UC_PROT_READ
        access |= region.writable * unicorn_const.UC_PROT_WRITE | region.executable * unicorn_const.UC_PROT_EXEC
        self.uc.mem_map(region.start, region.size, access)
        self.regions.append(region)

    def _map_memory(self) -> None:
        for region in (self.chip.flash, *self.chip.ram):
            self._map(region)
        self.uc.mem_map(EXIT_ADDRESS, PAGE, unicorn_const.UC_PROT_EXEC)
        for segment in self.image.segments:
            self._require_memory(segment.address, segment.size)
            self._require_memory(segment.load_address, len(segment.data))
            self.uc.mem_write(segment.load_address, segment.data)

    def _require_memory(self, start: int, size: int) -> None:
        """A bare core gets memory wherever the image wants it. A board shows its flash at address 0 too."""
        end = start + size
        while start < end:
            if region := self.region_at(start):
                start = region.end
            elif self.board and start < self.chip.flash.size:
                self._map(replace(self.chip.flash, start=0))
            elif self.board or size > _MAX_EXTRA_BYTES or end > 1 << 32 or start // PAGE == EXIT_ADDRESS // PAGE:
                raise SimulationError(f"{self.image.path} needs memory at {start:#010x}, {self.no_memory()}")
            else:
                start -= start % PAGE
                ceiling = min(s for s in (end, EXIT_ADDRESS, *(r.start for r in self.regions)) if s > start)
                self._map(Region("memory", start, -((start - ceiling) // PAGE) * PAGE))

    def map_from(self, start: int, size: int) -> Region:
        """Gives a bare core up to `size` bytes of RAM from `start` on, beyond what the image has there."""
        self._require_memory(start, 1)
        while region := self.region_at(start):
            start = region.end
        above = (EXIT_ADDRESS - 2 * PAGE, 1 << 32, *(region.start for region in self.regions))
        self._map(Region("RAM", start, min(size, *(s - start for s in above if s > start))))
        return self.regions[-1]

    def no_memory(self) -> str:
        regions = (f"{r.size // 1024} KiB of {r.name} at {r.start:#010x}" for r in (self.chip.flash, *self.chip.ram))
        return f"where {self.target} has none (it has {', '.join(regions)})"

    def _note_bad_access(self, uc: Uc, access: int, address: int, size: int, value: int, data: object) -> bool:
        self._bad_access = self._bad_access or (access, address)
        return False

    def _explain_refusal(self, error: UcError) -> SimulationError:
        if self._bad_access:
            access, address = self._bad_access
            verb, region = _ACCESSES.get(access, "read from"), self.region_at(address)
            reason = f"which {region.name} does not allow" if region else self.no_memory()
            if address >= PERIPHERAL_START and not region and verb != "jump to":
                reason = "which is not memory; peripherals are simulated only when a board boots"
            status = INSTRUCTION_BUS_ERROR if verb == "jump to" else DATA_BUS_ERROR
            return CoreFaultError(f"{verb} {address:#010x} {self.where()}, {reason}", status, address)
        if self.image.isa == "thumb" and not self.register("xpsr") & THUMB_STATE:
            message = f"jump to {self.register('pc'):#010x} without the Thumb bit {self.where()}"
            return CoreFaultError(message, INVALID_STATE)
        return CoreFaultError(f"{self.core.name} cannot run {self._culprit()}: {error}", UNDEFINED_INSTRUCTION)

    def _culprit(self) -> str:
        instruction = self.monitor.decoded.get(self.monitor.progress.pc)
        return f"`{instruction.text}` {self.where()}" if instruction else f"the code {self.where()}"

    def _explain_fault(self) -> Exception:
        address = f"{self.monitor.progress.fault_address:#010x}"
        match self.monitor.fault:
            case "ILLEGAL":
                error = self.monitor.decode_error
                if isinstance(error, IllegalInstructionError | UcError) or error is None:
                    return CoreFaultError(f"{error}, {self.where()}", UNDEFINED_INSTRUCTION)
                return error
            case "MISALIGNED":
                return CoreFaultError(f"unaligned access to {address} by {self._culprit()}", UNALIGNED_ACCESS)
            case "FPU_OFF":
                return CoreFaultError(f"CPACR has not enabled the FPU for {self._culprit()}", NO_COPROCESSOR)
            case "CODE_READ":
                return SimulationError(f"data read from code at {address} by {self._culprit()}")
            case "BELOW_SP":
                return SimulationError(f"access to {address}, below sp, by {self._culprit()}")
        return SimulationError(f"stack overflow: sp falls to {address}, into other data, by {self._culprit()}")


@contextlib.contextmanager
def _interrupt_deferred() -> Iterator[None]:
    """Ctrl-C would surface inside a callback from C, where the exception is printed and dropped."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    arrived: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: arrived.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if arrived:
            signal.raise_signal(signal.SIGINT)


@functools.cache
def _register_id(isa: str, name: str) -> int:
    constants, prefix = (arm_const, "UC_ARM_REG_") if isa == "thumb" else (riscv_const, "UC_RISCV_REG_")
    return int(getattr(constants, prefix + name.upper()))


def _open_engine(core: Core) -> Uc:
    if core.isa == "thumb":  # UC_MODE_MCLASS would force a Cortex-M33
        uc = Uc(unicorn_const.UC_ARCH_ARM, unicorn_const.UC_MODE_THUMB)
        model = getattr(arm_const, f"UC_CPU_ARM_{core.emulator.upper()}")
    else:
        uc = Uc(unicorn_const.UC_ARCH_RISCV, unicorn_const.UC_MODE_RISCV32)
        model = getattr(riscv_const, f"UC_CPU_RISCV32_{core.emulator.upper()}")
    uc.ctl_set_cpu_model(model)
    if uc.ctl_get_cpu_model() != model:
        raise RuntimeError(f"Unicorn did not select the {core.name}")
    return uc
