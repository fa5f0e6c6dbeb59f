"""The part of reset and clock control that the families share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from allaes.sim.chips import MHZ
from allaes.sim.peripherals.bus import NEVER, Bus, Defect, Peripheral, field
from allaes.sim.processor import SimulationError
from allaes.target.facts import FAMILIES, Board

HSI_HERTZ = 16 * MHZ

_AHB_DIVISORS = (1,) * 8 + (2, 4, 8, 16, 64, 128, 256, 512)
_APB_DIVISORS = (1,) * 4 + (2, 4, 8, 16)
_DEFECTS = {"HSI": Defect.DEAD_HSI, "HSE": Defect.DEAD_HSE, "PLL": Defect.DEAD_PLL}


@dataclass(frozen=True)
class Oscillator:
    on_bit: int  # in RCC_CR
    ready_bit: int
    startup_microseconds: int


def require_range(what: str, hertz: float, low: float, high: float, condition: str = "") -> None:
    if not low <= hertz <= high:
        limit = f"at least {low / MHZ:g}" if hertz < low else f"at most {high / MHZ:g}"
        raise SimulationError(f"{what} runs at {hertz / MHZ:.4g} MHz, and must be {limit} MHz{condition}")


class Rcc(Peripheral, ABC):
    """After every write to RCC, FLASH or PWR, the whole clock tree is held to the datasheet's limits."""

    OSCILLATORS: Mapping[str, Oscillator]
    SOURCES: tuple[str, ...]  # by the value of SW; the first runs after reset
    APB1_SHIFT: int  # of PPRE1 in RCC_CFGR; PPRE2 follows it
    RANGE_WORD = "range"  # as its manual has it

    def __init__(
        self,
        bus: Bus,
        board: Board,
        base: int,
        layout: Mapping[str, tuple[int, int]],
        gates: Mapping[str, tuple[str, int]],
    ) -> None:
        """`gates` gives the enable register and bit of each peripheral, beside the board's USART and its port."""
        super().__init__(bus, "RCC", base, layout)
        self.board, self.family = board, FAMILIES[board.family]
        self.gates = {name: gate for name, gate in gates.items() if name != "RNG" or board.rng}
        self.gates[f"GPIO{board.serial.port}"] = self.family.gpio.enable, board.serial.port_number
        self.gates[board.usart.name] = board.usart.enable, board.usart.bit
        self._ready_at = {self.SOURCES[0]: 0}  # of the oscillators that are on

    @abstractmethod
    def frequency(self, oscillator: str) -> float: ...

    @abstractmethod
    def pll_source(self) -> str: ...

    @abstractmethod
    def pll_settings(self) -> int:
        """The bits that may change only while the PLL is off."""

    @abstractmethod
    def check_oscillators(self) -> None:
        """Holds the PLL, and whatever else the family has of its own, to its limits."""

    @abstractmethod
    def voltage_range(self) -> int: ...

    def is_boosted(self) -> bool:
        return False

    def can_start(self, oscillator: str) -> bool:
        """A board that lists no external clock cannot be counted on to have one."""
        return oscillator != "HSE"

    def powers_port(self, port: str) -> bool:
        return True

    def check_limits(self) -> None:
        self.check_oscillators()
        limits, voltage_range = self.board.limits, self.voltage_range()
        in_range = f" in voltage {self.RANGE_WORD} {voltage_range}"
        top, condition = limits.mhz[voltage_range - 1], in_range
        if limits.boost_mhz and voltage_range == 1:
            top, condition = (limits.boost_mhz, "") if self.is_boosted() else (top, " without over-drive or boost")
        require_range("the core", self.hclk, 0, top * MHZ, condition)
        for number, mhz in enumerate(limits.apb_mhz, 1):
            require_range(f"APB{number}", self.hclk / self.apb_divisor(number), 0, mhz * MHZ)
        steps = limits.flash_mhz[min(voltage_range, len(limits.flash_mhz)) - 1]
        needed = sum(self.hclk > mhz * MHZ for mhz in steps)
        wait_states = self.bus.processor.monitor.settings.wait_states
        if wait_states < needed:
            need = f"{self.hclk / MHZ:g} MHz needs {needed}{in_range * (len(limits.flash_mhz) > 1)}"
            raise SimulationError(f"too few flash wait states: {need}, not {wait_states}")

    @property
    def source(self) -> str:
        return self.SOURCES[field(self.registers["CFGR"], 0, 2)]

    @property
    def hclk(self) -> float:
        return self.frequency(self.source) / _AHB_DIVISORS[field(self.registers["CFGR"], 4, 4)]

    def apb_divisor(self, number: int) -> int:
        return _APB_DIVISORS[field(self.registers["CFGR"], self.APB1_SHIFT + 3 * (number - 1), 3)]

    def is_on(self, oscillator: str) -> bool:
        return oscillator in self._ready_at

    def ready_at(self, oscillator: str) -> int:
        return self._ready_at.get(oscillator, NEVER)

    def cycle_after(self, microseconds: int) -> int:
        return self.bus.now + round(microseconds * self.hclk / MHZ)

    def peek(self, register: str) -> int:
        value = self.registers[register]
        if register == "CR":
            for name, oscillator in self.OSCILLATORS.items():
                value &= ~(1 << oscillator.ready_bit)
                value |= (self.ready_at(name) <= self.bus.now) << oscillator.ready_bit
        return value & ~0xC | field(value, 0, 2) << 2 if register == "CFGR" else value

    def read(self, register: str) -> int:
        for name in self.gates:  # the read waits for any write before it to take effect
            if self.bus.peripherals[name].clocked_from != NEVER:
                self.bus.peripherals[name].clocked_from = 0
        return super().read(register)

    def steady_until(self) -> int:
        return min((cycle for cycle in self._ready_at.values() if cycle > self.bus.now), default=NEVER)

    def write(self, register: str, value: int) -> None:
        pll_before = self.pll_settings()
        if register == "CFGR":
            self._check_source(field(value, 0, 2))
        self.registers[register] = self._switch_oscillators(value) if register == "CR" else value
        if self.is_on("PLL") and self.pll_settings() != pll_before:
            raise SimulationError("the PLL is configured while it is on")
        self.apply_gates()
        self.check_limits()
        for peripheral in self.bus.peripherals.values():
            peripheral.clocks_changed()

    def apply_gates(self) -> None:
        for name, (enable, bit) in self.gates.items():
            peripheral, in_reset = self.bus.peripherals[name], field(self.registers[enable.replace("ENR", "RSTR")], bit)
            if in_reset:
                peripheral.reset()
            if in_reset or not field(self.registers[enable], bit):
                peripheral.clocked_from = NEVER
            elif peripheral.clocked_from == NEVER:  # ES0182, "Delay after an RCC peripheral clock enabling"
                peripheral.clocked_from = self.bus.now + 1 + (1 + self.apb_divisor(1) if "APB1" in enable else 2)

    def _check_source(self, choice: int) -> None:
        if choice >= len(self.SOURCES):
            raise SimulationError(f"SW = {choice} in RCC_CFGR selects no clock")
        if self.ready_at(self.SOURCES[choice]) > self.bus.now:
            raise SimulationError(f"the system clock is switched to {self.SOURCES[choice]} before it is ready")

    def _switch_oscillators(self, control: int) -> int:
        in_use = {self.source, self.pll_source()} if self.source == "PLL" else {self.source}
        for name, oscillator in self.OSCILLATORS.items():
            control |= (name in in_use) << oscillator.on_bit  # the hardware keeps these on
        self.registers["CR"] = control
        for name, oscillator in self.OSCILLATORS.items():
            if not field(control, oscillator.on_bit):
                self._ready_at.pop(name, None)
            elif not self.is_on(name):
                ready = self.cycle_after(oscillator.startup_microseconds)
                is_sound = self.can_start(name) and _DEFECTS.get(name) not in self.bus.defects
                self._ready_at[name] = ready if is_sound else NEVER
        if self.is_on("PLL"):  # it locks only while its source runs
            self._ready_at["PLL"] = max(self.ready_at("PLL"), self.ready_at(self.pll_source()))
        return control
