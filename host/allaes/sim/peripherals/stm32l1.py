"""Clock tree and flash interface of the STM32L1 (RM0038)."""

from types import MappingProxyType

from allaes.sim.chips import MHZ, FlashMode
from allaes.sim.peripherals.bus import Bus, Peripheral, field
from allaes.sim.peripherals.rcc import HSI_HERTZ, Oscillator, Rcc, require_range
from allaes.sim.peripherals.regulator import Regulator
from allaes.sim.processor import SimulationError
from allaes.target.facts import Board

_PLL_MULTIPLIERS = (3, 4, 6, 8, 12, 16, 24, 32, 48)
_LATENCY, _PRFTEN, _ACC64 = 1, 2, 4
_VOS, _VOSF = 11, 4
_VCO_HERTZ = {1: 96 * MHZ, 2: 48 * MHZ, 3: 24 * MHZ}  # by voltage range

_RCC_LAYOUT = {
    "CR": (0x00, 0x300),
    "ICSCR": (0x04, 0xB000),
    "CFGR": (0x08, 0),
    "CIR": (0x0C, 0),
    "AHBRSTR": (0x10, 0),
    "APB2RSTR": (0x14, 0),
    "APB1RSTR": (0x18, 0),
    "AHBENR": (0x1C, 0x8000),
    "APB2ENR": (0x20, 0),
    "APB1ENR": (0x24, 0),
}


class Clocks(Rcc):
    OSCILLATORS = MappingProxyType(
        {
            "HSI": Oscillator(0, 1, 6),
            "MSI": Oscillator(8, 9, 6),
            "HSE": Oscillator(16, 17, 0),
            "PLL": Oscillator(24, 25, 160),
        }
    )
    SOURCES = ("MSI", "HSI", "HSE", "PLL")
    APB1_SHIFT = 8

    def __init__(self, bus: Bus, board: Board) -> None:
        super().__init__(bus, board, 0x4002_3800, _RCC_LAYOUT, {"PWR": ("APB1ENR", 28)})
        _Flash(bus, self)
        layout = {"CR": (0, board.limits.reset_range << _VOS), "CSR": (4, 0x8)}
        self._power = Regulator(self, layout, ("CR", _VOS), ("CSR", _VOSF))

    def frequency(self, oscillator: str) -> float:
        if oscillator == "PLL":
            return self._vco() / (1 + field(self.registers["CFGR"], 22, 2))
        return 65536 << field(self.registers["ICSCR"], 13, 3) if oscillator == "MSI" else HSI_HERTZ

    def pll_source(self) -> str:
        return "HSE" if field(self.registers["CFGR"], 16) else "HSI"

    def pll_settings(self) -> int:
        return self.registers["CFGR"] & 0x00FD_0000

    def voltage_range(self) -> int:
        return self._power.voltage_range

    def check_oscillators(self) -> None:
        voltage_range = self.voltage_range()
        in_range = f" in voltage range {voltage_range}"
        if field(self.registers["ICSCR"], 13, 3) == 7:
            raise SimulationError("MSIRANGE = 7 is not allowed")
        if self.is_on("PLL"):
            configuration = self.registers["CFGR"]
            if field(configuration, 18, 4) >= len(_PLL_MULTIPLIERS) or field(configuration, 22, 2) == 0:
                raise SimulationError("PLLMUL or PLLDIV has a value that is not allowed")
            require_range("the PLL's VCO", self._vco(), 0, _VCO_HERTZ[voltage_range], in_range)
            require_range("the PLL's output", self.frequency("PLL"), 2 * MHZ, 32 * MHZ)

    def _vco(self) -> float:
        return HSI_HERTZ * _PLL_MULTIPLIERS[field(self.registers["CFGR"], 18, 4)]


class _Flash(Peripheral):
    def __init__(self, bus: Bus, clocks: Clocks) -> None:
        super().__init__(bus, "FLASH", 0x4002_3C00, {"ACR": (0, 0)})
        self._clocks = clocks
        bus.processor.monitor.set_flash(FlashMode(4))

    def write(self, register: str, value: int) -> None:
        before = self.registers["ACR"]
        if (before | value) & (_LATENCY | _PRFTEN) and not before & value & _ACC64:
            raise SimulationError("LATENCY and PRFTEN in FLASH_ACR need ACC64, which must change in a write of its own")
        self.registers["ACR"] = value
        self.bus.processor.monitor.set_flash(FlashMode(8 if value & _ACC64 else 4, value & 1, bool(value & _PRFTEN)))
        self._clocks.check_limits()
