"""Clock tree of the STM32L4 (RM0351) and L4+ (RM0432)."""

from types import MappingProxyType

from allaes.sim.chips import MHZ
from allaes.sim.peripherals.bus import Bus, field
from allaes.sim.peripherals.flash import CachedFlash
from allaes.sim.peripherals.rcc import HSI_HERTZ, Oscillator, Rcc, require_range
from allaes.sim.peripherals.regulator import Regulator
from allaes.sim.peripherals.rng import Rng
from allaes.sim.processor import SimulationError
from allaes.target.facts import Board

_MSI_HERTZ = 4 * MHZ
_MSIRGSEL = 3
_PLLQEN, _PLLREN = 20, 24
_CLK48SEL, _CLK48_FROM_PLL = 26, 2
_VOS, _IOSV, _VOSF, _R1MODE = 9, 9, 10, 8
_VCO_HERTZ = {1: 344 * MHZ, 2: 128 * MHZ}  # by voltage range

_RCC_LAYOUT = {
    "CR": (0x00, 0x63),
    "CFGR": (0x08, 0),
    "PLLCFGR": (0x0C, 0x1000),
    "AHB2RSTR": (0x2C, 0),
    "APB1RSTR1": (0x38, 0),
    "APB1RSTR2": (0x3C, 0),
    "AHB2ENR": (0x4C, 0),
    "APB1ENR1": (0x58, 0),
    "APB1ENR2": (0x5C, 0),
    "CCIPR": (0x88, 0),
}


class Clocks(Rcc):
    OSCILLATORS = MappingProxyType(
        {
            "MSI": Oscillator(0, 1, 6),
            "HSI": Oscillator(8, 10, 2),
            "HSE": Oscillator(16, 17, 0),
            "PLL": Oscillator(24, 25, 40),
        }
    )
    SOURCES = ("MSI", "HSI", "HSE", "PLL")
    APB1_SHIFT = 8

    def __init__(self, bus: Bus, board: Board) -> None:
        super().__init__(bus, board, 0x4002_1000, _RCC_LAYOUT, {"RNG": ("AHB2ENR", 18), "PWR": ("APB1ENR1", 28)})
        CachedFlash(self, 0x4002_2000, 0x600)
        layout = {"CR1": (0x00, board.limits.reset_range << _VOS), "CR2": (0x04, 0), "SR2": (0x14, 0)}
        layout |= {"CR5": (0x80, 1 << _R1MODE)} if board.limits.boost_mhz else {}
        self._power = Regulator(self, layout, ("CR1", _VOS), ("SR2", _VOSF))
        self._last_hclk: float = _MSI_HERTZ
        if board.rng:
            Rng(bus, self, self._clock48)

    def frequency(self, oscillator: str) -> float:
        if oscillator == "PLL":
            return self._pll_output(_PLLREN)
        return _MSI_HERTZ if oscillator == "MSI" else HSI_HERTZ

    def pll_source(self) -> str:
        return ("none", "MSI", "HSI", "HSE")[field(self.registers["PLLCFGR"], 0, 2)]

    def pll_settings(self) -> int:
        return self.registers["PLLCFGR"] & 0x0660_7FF3

    def voltage_range(self) -> int:
        return self._power.voltage_range

    def is_boosted(self) -> bool:
        return not field(self._power.registers["CR5"], _R1MODE)

    def powers_port(self, port: str) -> bool:
        return port != "G" or bool(field(self._power.registers["CR2"], _IOSV))

    def check_oscillators(self) -> None:
        limits = self.board.limits
        if field(self.registers["CR"], _MSIRGSEL):
            raise SimulationError("MSI is given another range, which is not simulated")
        if field(self.registers["CCIPR"], 0, 12):
            raise SimulationError("RCC_CCIPR gives a USART a clock of its own, which is not simulated")
        if self.is_on("PLL"):
            in_range = f" in voltage range {self.voltage_range()}"
            require_range("the PLL's input", self._vco_input(), 4 * MHZ, 16 * MHZ)
            require_range("the PLL's VCO", self._vco(), 64 * MHZ, _VCO_HERTZ[self.voltage_range()], in_range)
            require_range("the PLL's output", self.frequency("PLL"), 0, (limits.boost_mhz or limits.mhz[0]) * MHZ)
            require_range("the PLL's Q output", self._clock48(), 0, 48 * MHZ)
        if self.source == "PLL" and not field(self.registers["PLLCFGR"], _PLLREN):
            raise SimulationError("the core runs from the PLL, whose output R is off")
        slower, faster = sorted((self._last_hclk, self.hclk))
        if limits.boost_mhz and faster > limits.mhz[0] * MHZ and faster > 2 * slower:
            raise SimulationError(f"the way to and from {faster / MHZ:g} MHz must lead through half of it: set HPRE")
        self._last_hclk = self.hclk

    def _vco_input(self) -> float:
        return self.frequency(self.pll_source()) / (1 + field(self.registers["PLLCFGR"], 4, 4))

    def _vco(self) -> float:
        return self._vco_input() * field(self.registers["PLLCFGR"], 8, 7)

    def _pll_output(self, enable_bit: int) -> float:
        """Each output's divisor follows its enable bit."""
        return self._vco() / (2 + 2 * field(self.registers["PLLCFGR"], enable_bit + 1, 2))

    def _clock48(self) -> float:
        is_chosen = field(self.registers["CCIPR"], _CLK48SEL, 2) == _CLK48_FROM_PLL
        runs = self.is_on("PLL") and field(self.registers["PLLCFGR"], _PLLQEN)
        return self._pll_output(_PLLQEN) if is_chosen and runs else 0
