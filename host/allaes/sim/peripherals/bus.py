"""Routes the core's accesses to peripherals."""

import enum
from collections.abc import Mapping

from allaes.sim.chips import PERIPHERAL_START
from allaes.sim.monitor import NO_LIMIT
from allaes.sim.processor import Processor, SimulationError

NEVER = NO_LIMIT
_START, _SIZE = PERIPHERAL_START, 0xB000_0000  # the peripheral region, and on through the private peripheral bus


class Defect(enum.StrEnum):
    """Broken hardware, to test the firmware's answer to it."""

    DEAD_HSE = "dead-hse"
    DEAD_HSI = "dead-hsi"  # not on the F4 or F7, which start from it
    DEAD_PLL = "dead-pll"
    STUCK_REGULATOR = "stuck-regulator"  # VOSF never clears, or over-drive is never ready
    STOPPED_CYCCNT = "stopped-cyccnt"
    DEAD_RNG = "dead-rng"
    STUCK_RNG = "stuck-rng"
    RNG_SEED_ERROR = "rng-seed-error"
    RNG_SEED_GLITCH = "rng-seed-glitch"  # one seed error, which restarting the generator cures
    RNG_CLOCK_ERROR = "rng-clock-error"


def field(value: int, low: int, width: int = 1) -> int:
    return value >> low & (1 << width) - 1


class Peripheral:
    """Plain storage, until a subclass gives registers their behaviour. `layout`: name to (offset, reset value)."""

    def __init__(self, bus: "Bus", name: str, base: int, layout: Mapping[str, tuple[int, int]]) -> None:
        self.bus, self.name, self._layout = bus, name, layout
        self.registers = {register: value for register, (_, value) in layout.items()}
        self.clocked_from = 0  # the first cycle in which it answers
        bus.attach(self, {base + offset: register for register, (offset, _) in layout.items()})

    def reset(self) -> None:
        self.registers = {register: value for register, (_, value) in self._layout.items()}

    def peek(self, register: str) -> int:
        """The value that a read would give, without its side effects."""
        return self.registers[register]

    def read(self, register: str) -> int:
        self.bus.hold(self.steady_until())
        return self.peek(register)

    def write(self, register: str, value: int) -> None:
        self.registers[register] = value

    def steady_until(self) -> int:
        """The cycle in which a register may next change by itself."""
        return NEVER

    def clocks_changed(self) -> None:
        pass


class Bus:
    """An error in a peripheral pauses the core, and waits in `error`."""

    def __init__(self, processor: Processor, defects: set[Defect]) -> None:
        self.processor, self.defects = processor, defects
        self.progress = processor.monitor.progress
        self.peripherals: dict[str, Peripheral] = {}
        self.accesses = 0
        self.error: Exception | None = None
        self._map: dict[int, tuple[Peripheral, str]] = {}
        self._relay = processor.monitor.relay(_START, _SIZE, self._read, self._write)

    @property
    def now(self) -> int:
        return int(self.progress.cycles)

    def attach(self, peripheral: Peripheral, registers: Mapping[int, str]) -> None:
        self.peripherals[peripheral.name] = peripheral
        self._map |= {address: (peripheral, register) for address, register in registers.items()}

    def hold(self, until: int) -> None:
        """Lets the value being read answer further reads of its register, until that cycle or another access."""
        self._relay.held_until = until

    def pause(self) -> None:
        self.processor.monitor.settings.instruction_limit = 0

    def peek(self, address: int) -> int:
        peripheral, register = self._find(address)
        return peripheral.peek(register)

    def _find(self, address: int) -> tuple[Peripheral, str]:
        try:
            return self._map[address & ~3]
        except KeyError:
            raise SimulationError(f"the simulated {self.processor.target} has no register at {address:#010x}") from None

    def _reach(self, address: int) -> tuple[Peripheral, str]:
        self.accesses += 1
        peripheral, register = self._find(address)
        if self.progress.cycles < peripheral.clocked_from:
            if peripheral.clocked_from == NEVER:
                raise SimulationError(f"{peripheral.name} is used while RCC has its clock off or holds it in reset")
            raise SimulationError(
                f"{peripheral.name} is used too soon after its clock was enabled: read RCC back first"
            )
        return peripheral, register

    def _read(self, address: int, size: int) -> int:
        try:
            peripheral, register = self._reach(address)
            return field(peripheral.read(register), 8 * (address & 3), 8 * size)
        except Exception as error:
            self._fail(error)
            return 0

    def _write(self, address: int, size: int, value: int) -> None:
        try:
            peripheral, register = self._reach(address)
            if size < 4:
                shift = 8 * (address & 3)
                value = peripheral.peek(register) & ~((1 << 8 * size) - 1 << shift) | field(value, 0, 8 * size) << shift
            peripheral.write(register, value)
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, SimulationError):
            error = SimulationError(f"{error}, {self.processor.where()}")
        self.error = self.error or error
        self.pause()
