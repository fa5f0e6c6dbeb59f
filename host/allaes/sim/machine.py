"""Calls the functions of an image one at a time, without booting it."""

from dataclasses import dataclass

from allaes.errors import AllaesError
from allaes.sim.monitor import Tally
from allaes.sim.processor import EXIT_ADDRESS, SLICE, THUMB_STATE, Processor, SimulationError
from allaes.target.image import Image

DEFAULT_INSTRUCTION_LIMIT = 100_000_000


@dataclass(frozen=True)
class Result:
    value: int  # r0 or a0
    cycles: int | None  # from the caller's `bl` to the return, both included; None if the core has no model
    instructions: int
    stack: int  # bytes below the caller's sp
    profile: tuple[Tally, ...] = ()


class Machine(Processor):
    """Starts as after a C run-time's start-up: `.data` copied and `.bss` zeroed. Flash caches stay warm between calls.

    `guard_stack` makes an access below sp an error. `guard_code` does so for a data read from an executable section.
    """

    def __init__(
        self,
        image: Image,
        target: str,
        *,
        clock: str = "zero-wait",
        guard_stack: bool = False,
        guard_code: bool = False,
        slow_multiplier: bool = False,
        instruction_limit: int = DEFAULT_INSTRUCTION_LIMIT,
    ) -> None:
        super().__init__(image, target, slow_multiplier)
        if self.board:
            self.monitor.set_flash(self.chip.clocks[clock].flash)
        elif clock != "zero-wait":
            raise AllaesError(f"a bare {target} has no flash wait states: name a board for the clock `{clock}`")
        self.instruction_limit = instruction_limit
        self.monitor.settings.guards_stack = guard_stack
        if guard_code:
            self.monitor.guard_code(image.code_ranges)
        for segment in image.segments:
            self.uc.mem_write(segment.address, segment.data)

        # Buffers and the stack share a block with the image's data, as a load chain breaks when it changes block.
        self._ram = next((r for r in self.chip.ram if image.used_end(r.start, r.end) > r.start), self.chip.ram[0])
        heap = image.heap_start
        if heap is not None and not self.board and not self._ram.holds(heap):
            self._ram = self.map_from(heap, self._ram.size)  # some `sbrk`s refuse to give memory above sp
        free = image.used_end(self._ram.start, self._ram.end)
        if heap is not None:
            free += (self._ram.end - free) // 4
        self._heap_start = self._heap_end = free
        self.stack_top = self._caller_sp = self._ram.end

    def alloc(self, data_or_size: bytes | bytearray | int, offset: int = 0) -> int:
        """Returns the address of a new buffer, `offset` bytes past an 8-byte boundary. A size gives zeros."""
        size = data_or_size if isinstance(data_or_size, int) else len(data_or_size)
        address = (self._heap_end + 7 & ~7) + offset
        if address + size > self.stack_top:
            free = max(self.stack_top - address, 0)
            raise AllaesError(
                f"a buffer of {size} bytes does not fit: {self.target} has {free} left in {self._ram.name}"
            )
        self.write(address, bytes(data_or_size))
        self._heap_end = address + size
        return address

    def free_all(self) -> None:
        self._heap_end = self._heap_start

    def prepare_call(self, function: str | int, *arguments: int) -> int:
        """Sets the registers and the stack as a caller would, and returns the address to `run` from."""
        if isinstance(function, str):
            symbol = self.image.symbol(function)
            if symbol.is_data:
                raise AllaesError(f"`{function}` is data, not a function")
            if symbol.is_arm:
                raise AllaesError(f"`{function}` is Arm code, which no Cortex-M runs: build it with -mthumb and -mcpu")
            function = symbol.address
        isa = self.architecture
        if self.image.isa == "thumb":
            self.set_register("xpsr", THUMB_STATE)  # a fault may have left an IT block open
            self.set_register("xpsr_g", 0)  # which leaves out the GE flags
        elif global_pointer := self.image.symbols.get("__global_pointer$"):
            self.set_register("gp", global_pointer.address)
        for number, value in zip((isa.link, *isa.arguments), (EXIT_ADDRESS | isa.code_bit, *arguments), strict=False):
            self.set_register(isa.registers[number], value)
        stacked = b"".join((value & 0xFFFF_FFFF).to_bytes(4, "little") for value in arguments[len(isa.arguments) :])
        self._caller_sp = (self.stack_top - len(stacked)) & -isa.stack_alignment
        if self._caller_sp < self._heap_end:
            raise AllaesError(f"the buffers leave no room for a stack in {self._ram.name} of {self.target}")
        self.uc.mem_write(self._caller_sp, stacked)
        self.set_register("sp", self._caller_sp)
        return function & ~1

    def run(self, entry: int, profile: bool = False) -> Result:
        """Runs a prepared call until it returns."""
        settings, progress = self.monitor.settings, self.monitor.progress
        settings.stack_limit, settings.profiles = self._heap_end, profile
        progress.pc, progress.lowest_sp, progress.instructions = entry, self._caller_sp, 0
        start = progress.cycles
        progress.cycles += self.timing.call_cycles
        self.monitor.restart()
        while True:
            settings.instruction_limit = min(progress.instructions + SLICE, self.instruction_limit)
            if self.execute(progress.pc):
                break
            if progress.instructions >= self.instruction_limit:
                raise SimulationError(f"no return after {self.instruction_limit:,} instructions; it is {self.where()}")
        if self.register("pc") != EXIT_ADDRESS:
            raise SimulationError(f"the program stopped without returning, {self.where()}")
        self.monitor.finish(EXIT_ADDRESS)
        return Result(
            value=self.register(self.architecture.registers[self.architecture.arguments[0]]),
            cycles=progress.cycles - start if self.core.timing else None,
            instructions=progress.instructions,
            stack=self._caller_sp - progress.lowest_sp,
            profile=self.monitor.take_tallies() if profile else (),
        )

    def call(self, function: str | int, *arguments: int, profile: bool = False) -> Result:
        return self.run(self.prepare_call(function, *arguments), profile)

    def rehearse(self, function: str | int, *arguments: int) -> None:
        """Makes a call for the sake of the flash caches alone: memory is put back as it was."""
        saved = [(region.start, self.read(region.start, region.size)) for region in self.regions if region.writable]
        self.call(function, *arguments)
        for address, content in saved:
            self.uc.mem_write(address, content)
