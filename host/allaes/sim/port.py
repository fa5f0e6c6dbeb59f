"""A simulated board, seen through its serial port."""

import random
import struct
from collections.abc import Callable, Iterable
from pathlib import Path

from allaes import interrupts
from allaes.errors import AllaesError
from allaes.sim.chips import FLASH_START
from allaes.sim.peripherals import stm32f4, stm32l1, stm32l4
from allaes.sim.peripherals.bus import Bus, Defect
from allaes.sim.peripherals.rcc import Rcc
from allaes.sim.peripherals.system import System
from allaes.sim.peripherals.usart import Usart
from allaes.sim.processor import SLICE, THUMB_STATE, CoreFaultError, Processor, SimulationError
from allaes.target.facts import FAMILIES, Board
from allaes.target.image import Image

# By a family's `code`.
_CLOCK_TREES: dict[str, Callable[[Bus, Board], Rcc]] = {
    "stm32l1": stm32l1.Clocks,
    "stm32f4": stm32f4.Clocks,
    "stm32l4": stm32l4.Clocks,
}
_HARD_FAULT_VECTOR = 0xC
_RETURN_TO_THREAD = 0xFFFF_FFF9
_HANDLER_SILENCE = 1_000_000  # instructions, after which a fault handler is taken to have halted


class SimulatedPort:
    """Powers up `board` with the image in its flash. The firmware runs during `read_all`.

    `faults` names Defects, and `defects` may be changed later. `silence_limit` is how many instructions may pass
    without a byte on the line.
    """

    def __init__(self, elf: Path, board: str, faults: Iterable[str] = (), silence_limit: int = 300_000_000) -> None:
        self.processor = Processor(Image.load(elf), board)
        if not self.processor.board:
            raise AllaesError(f"{board} is a core; only a board can boot an image")
        self.defects = {Defect(name) for name in faults}
        self.hard_fault: CoreFaultError | None = None  # says more than the firmware's own report can
        self._silence_limit = silence_limit
        self._faulted_at, self._is_halted = 0, False

        facts = self.processor.board
        self._bus = Bus(self.processor, self.defects)
        self._system = System(self._bus, facts)
        self.clocks = _CLOCK_TREES[FAMILIES[facts.family].code](self._bus, facts)
        self._usart = Usart(self._bus, self.clocks, facts)
        self.clocks.apply_gates()
        self._power_up()

    def write(self, data: bytes) -> int:
        self._usart.receive(data)
        return len(data)

    def read_all(self) -> bytes:
        """Runs the firmware until it waits for input that is not there, and returns what it sent."""
        self._usart.is_idle = False
        while not (self._usart.is_idle or self._is_halted):
            with interrupts.deferred():  # inside a callback from C, an exception would be printed and dropped
                self._run_slice()
        sent = bytes(self._usart.sent)
        self._usart.sent.clear()
        return sent

    def peek(self, address: int) -> int:
        """The value of a peripheral's register, without the side effects of a read."""
        return self._bus.peek(address)

    def settings(self) -> dict[str, int]:
        """The registers of all but the core, by names such as FLASH_ACR."""
        parts = (part for part in self._bus.peripherals.values() if part is not self._system)
        return {f"{part.name}_{name}": part.peek(name) for part in parts for name in part.registers}

    def _power_up(self) -> None:
        processor = self.processor
        for region in processor.chip.ram:  # RAM wakes up holding rubbish, whatever the ELF file says of it
            processor.write(region.start, random.Random(region.start).randbytes(region.size))
        sp, reset = struct.unpack("<2I", processor.read(FLASH_START, 8))
        stack = processor.region_at(sp - 1)
        if not (stack and stack.writable):
            raise SimulationError(f"{processor.image.path} starts with sp at {sp:#010x}, {processor.no_memory()}")
        if not reset & 1:
            raise SimulationError(f"the reset vector of {processor.image.path}, {reset:#010x}, lacks the Thumb bit")
        processor.monitor.settings.stack_limit = processor.image.used_end(sp & 0xF000_0000, sp)
        processor.set_register("sp", sp)
        processor.monitor.progress.pc = reset & ~1

    def _run_slice(self) -> None:
        processor, progress = self.processor, self.processor.monitor.progress
        limit = _HANDLER_SILENCE if self.hard_fault else self._silence_limit
        processor.monitor.settings.instruction_limit = progress.instructions + min(SLICE, limit)
        try:
            has_stopped = processor.execute(progress.pc)
        except CoreFaultError as fault:
            if not self._bus.error:
                self._take_hard_fault(fault)
                return
        if self._bus.error:
            raise self.hard_fault or self._bus.error
        is_silent = not self._usart.is_idle and progress.instructions - self._usart.last_active >= limit
        if not (has_stopped or is_silent):
            return
        if not self.hard_fault:
            raise SimulationError(f"the firmware hangs {processor.where()}")
        if self._usart.last_active == self._faulted_at:
            raise self.hard_fault
        self._is_halted = True

    def _take_hard_fault(self, fault: CoreFaultError) -> None:
        """Stacks the exception frame and enters the handler. Where that cannot work, the fault itself is the error."""
        processor, progress = self.processor, self.processor.monitor.progress
        table = self._system.registers["VTOR"] or FLASH_START
        sp = processor.register("sp") - 32 & ~7
        stack = processor.region_at(sp)
        if self.hard_fault or not (stack and stack.writable and stack.holds(sp, 32) and processor.region_at(table)):
            raise self.hard_fault or fault
        self.hard_fault, self._faulted_at = fault, progress.instructions
        self._usart.last_active = progress.instructions
        self._system.record(fault)
        saved = [processor.register(name) for name in ("r0", "r1", "r2", "r3", "r12", "lr")]
        processor.write(sp, struct.pack("<8I", *saved, progress.pc, processor.register("xpsr")))
        for name, value in (("sp", sp), ("lr", _RETURN_TO_THREAD), ("xpsr", THUMB_STATE)):
            processor.set_register(name, value)
        progress.pc = int.from_bytes(processor.read(table + _HARD_FAULT_VECTOR, 4), "little") & ~1
        processor.monitor.restart()
