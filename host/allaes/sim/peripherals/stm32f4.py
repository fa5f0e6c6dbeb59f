"""Clock tree, flash interface and regulator of the STM32F407 on its Discovery board (RM0090), at 3 V."""

import math
from types import MappingProxyType

from allaes.sim.chips import MHZ, FlashMode
from allaes.sim.peripherals.bus import Bus, Peripheral, field
from allaes.sim.peripherals.rcc import FLASH_BASE, HSI_HERTZ, PWR_BASE, Oscillator, Rcc, require_range
from allaes.sim.peripherals.rng import Rng
from allaes.sim.processor import SimulationError

_CRYSTAL_HERTZ = 8 * MHZ
_HERTZ_PER_WAIT_STATE = 30 * MHZ
_HSEBYP, _CCMDATARAMEN, _VOS = 18, 20, 14
_PRFTEN, _ICEN, _DCEN, _ICRST, _DCRST = range(8, 13)

_RCC_LAYOUT = {
    "CR": (0x00, 0x83),
    "PLLCFGR": (0x04, 0x2400_3010),
    "CFGR": (0x08, 0),
    "CIR": (0x0C, 0),
    "AHB1RSTR": (0x10, 0),
    "AHB2RSTR": (0x14, 0),
    "APB1RSTR": (0x20, 0),
    "APB2RSTR": (0x24, 0),
    "AHB1ENR": (0x30, 1 << _CCMDATARAMEN),
    "AHB2ENR": (0x34, 0),
    "APB1ENR": (0x40, 0),
    "APB2ENR": (0x44, 0),
}


class Clocks(Rcc):
    OSCILLATORS = MappingProxyType({"HSI": Oscillator(0, 4), "HSE": Oscillator(16, 2000), "PLL": Oscillator(24, 200)})
    SOURCES = ("HSI", "HSE", "PLL")
    APB1_SHIFT = 10
    GATES = MappingProxyType({"GPIOA": ("AHB1", 0), "RNG": ("AHB2", 6), "USART2": ("APB1", 17), "PWR": ("APB1", 28)})

    def __init__(self, bus: Bus) -> None:
        super().__init__(bus, _RCC_LAYOUT)
        self._flash, self._power = _Flash(bus, self), _Power(bus, self)
        Rng(bus, self, self._pll48)

    def frequency(self, oscillator: str) -> float:
        if oscillator == "PLL":
            return self._vco() / (2 + 2 * field(self.registers["PLLCFGR"], 16, 2))
        return HSI_HERTZ if oscillator == "HSI" else _CRYSTAL_HERTZ

    def pll_source(self) -> str:
        return "HSE" if field(self.registers["PLLCFGR"], 22) else "HSI"

    def pll_settings(self) -> int:
        return self.registers["PLLCFGR"] & 0x0F43_7FFF

    def can_start(self, oscillator: str) -> bool:
        return oscillator != "HSE" or not field(self.registers["CR"], _HSEBYP)

    def check_limits(self) -> None:
        if self.is_on("PLL"):
            if min(field(self.registers["PLLCFGR"], 0, 6), field(self.registers["PLLCFGR"], 24, 4)) < 2:
                raise SimulationError("PLLM and PLLQ must be at least 2")
            require_range("the PLL's input", self._vco_input(), 0.95 * MHZ, 2.1 * MHZ)
            require_range("the PLL's VCO", self._vco(), 100 * MHZ, 432 * MHZ)
            require_range("the PLL's output", self.frequency("PLL"), 24 * MHZ, 168 * MHZ)
            require_range("the PLL's Q output", self._pll48(), 0, 48 * MHZ)
        if not field(self._power.registers["CR"], _VOS):
            require_range("the core", self.hclk, 0, 144 * MHZ, " in voltage scale 2")
        require_range("APB1", self.hclk / self.apb_divisor(1), 0, 42 * MHZ)
        require_range("APB2", self.hclk / self.apb_divisor(2), 0, 84 * MHZ)
        wait_states, needed = (
            field(self._flash.registers["ACR"], 0, 3),
            math.ceil(self.hclk / _HERTZ_PER_WAIT_STATE) - 1,
        )
        if wait_states < needed:
            raise SimulationError(
                f"too few flash wait states: {self.hclk / MHZ:g} MHz needs {needed}, not {wait_states}"
            )
        if not field(self.registers["AHB1ENR"], _CCMDATARAMEN) and self._uses_ccm():
            raise SimulationError("the CCM's clock is turned off, and the program has data there")

    def _uses_ccm(self) -> bool:
        processor = self.bus.processor
        addresses = (processor.register("sp") - 1, *(segment.address for segment in processor.image.segments))
        return any(region.name == "CCM" for region in map(processor.region_at, addresses) if region)

    def _vco_input(self) -> float:
        return self.frequency(self.pll_source()) / field(self.registers["PLLCFGR"], 0, 6)

    def _vco(self) -> float:
        return self._vco_input() * field(self.registers["PLLCFGR"], 6, 9)

    def _pll48(self) -> float:
        return self._vco() / field(self.registers["PLLCFGR"], 24, 4) if self.is_on("PLL") else 0


class _Flash(Peripheral):
    def __init__(self, bus: Bus, clocks: Clocks) -> None:
        super().__init__(bus, "FLASH", FLASH_BASE, {"ACR": (0, 0)})
        self._clocks = clocks
        bus.processor.monitor.set_flash(FlashMode(16))

    def write(self, register: str, value: int) -> None:
        enabled = self.registers["ACR"] | value
        if any(field(value, reset) and field(enabled, on) for reset, on in ((_ICRST, _ICEN), (_DCRST, _DCEN))):
            raise SimulationError("a flash cache is reset while it is enabled")
        self.registers["ACR"] = value
        monitor = self.bus.processor.monitor
        monitor.reset_caches(code=bool(field(value, _ICRST)), data=bool(field(value, _DCRST)))
        monitor.set_flash(FlashMode(16, field(value, 0, 3), *(bool(field(value, b)) for b in (_PRFTEN, _ICEN, _DCEN))))
        self._clocks.check_limits()


class _Power(Peripheral):
    def __init__(self, bus: Bus, clocks: Clocks) -> None:
        super().__init__(bus, "PWR", PWR_BASE, {"CR": (0, 1 << _VOS), "CSR": (4, 0)})
        self._clocks = clocks

    def peek(self, register: str) -> int:
        return self.registers[register] | (register == "CSR") << _VOS  # VOSRDY

    def write(self, register: str, value: int) -> None:
        self.registers[register] = value
        self._clocks.check_limits()
