"""Clock tree, flash interface and regulator of the STM32L100 on its Discovery board (RM0038)."""

from types import MappingProxyType

from allaes.sim.chips import MHZ, FlashMode
from allaes.sim.peripherals.bus import NEVER, Bus, Defect, Peripheral, field
from allaes.sim.peripherals.rcc import FLASH_BASE, HSI_HERTZ, PWR_BASE, Oscillator, Rcc, require_range
from allaes.sim.processor import SimulationError

_PLL_MULTIPLIERS = (3, 4, 6, 8, 12, 16, 24, 32, 48)
_LATENCY, _PRFTEN, _ACC64 = 1, 2, 4
_VOS_SHIFT, _VOSF = 11, 4
_REGULATOR_MICROSECONDS = 20  # ST gives no figure; this is long enough to show a missing wait

# By voltage range. One wait state doubles the core's limit.
_ZERO_WAIT_HERTZ = {1: 16 * MHZ, 2: 8 * MHZ, 3: 2.1 * MHZ}
_VCO_HERTZ = {1: 96 * MHZ, 2: 48 * MHZ, 3: 24 * MHZ}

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
        {"HSI": Oscillator(0, 6), "MSI": Oscillator(8, 6), "HSE": Oscillator(16, 0), "PLL": Oscillator(24, 160)}
    )
    SOURCES = ("MSI", "HSI", "HSE", "PLL")
    APB1_SHIFT = 8
    GATES = MappingProxyType({"GPIOA": ("AHB", 0), "USART2": ("APB1", 17), "PWR": ("APB1", 28)})

    def __init__(self, bus: Bus) -> None:
        super().__init__(bus, _RCC_LAYOUT)
        self._flash, self._power = _Flash(bus, self), _Power(bus, self)

    def frequency(self, oscillator: str) -> float:
        if oscillator == "PLL":
            return self._vco() / (1 + field(self.registers["CFGR"], 22, 2))
        return 65536 << field(self.registers["ICSCR"], 13, 3) if oscillator == "MSI" else HSI_HERTZ

    def pll_source(self) -> str:
        return "HSE" if field(self.registers["CFGR"], 16) else "HSI"

    def pll_settings(self) -> int:
        return self.registers["CFGR"] & 0x00FD_0000

    def can_start(self, oscillator: str) -> bool:
        return oscillator != "HSE"  # the board cannot be counted on to have a crystal

    def check_limits(self) -> None:
        voltage_range = self._power.voltage_range
        in_range = f" in voltage range {voltage_range}"
        if field(self.registers["ICSCR"], 13, 3) == 7:
            raise SimulationError("MSIRANGE = 7 is not allowed")
        if self.is_on("PLL"):
            configuration = self.registers["CFGR"]
            if field(configuration, 18, 4) >= len(_PLL_MULTIPLIERS) or field(configuration, 22, 2) == 0:
                raise SimulationError("PLLMUL or PLLDIV has a value that is not allowed")
            require_range("the PLL's VCO", self._vco(), 0, _VCO_HERTZ[voltage_range], in_range)
            require_range("the PLL's output", self.frequency("PLL"), 2 * MHZ, 32 * MHZ)
        require_range("the core", self.hclk, 0, 2 * _ZERO_WAIT_HERTZ[voltage_range], in_range)
        if self.hclk > _ZERO_WAIT_HERTZ[voltage_range] and not self._flash.registers["ACR"] & _LATENCY:
            raise SimulationError(f"too few flash wait states: {self.hclk / MHZ:g} MHz needs 1{in_range}, not 0")

    def _vco(self) -> float:
        return HSI_HERTZ * _PLL_MULTIPLIERS[field(self.registers["CFGR"], 18, 4)]


class _Flash(Peripheral):
    def __init__(self, bus: Bus, clocks: Clocks) -> None:
        super().__init__(bus, "FLASH", FLASH_BASE, {"ACR": (0, 0)})
        self._clocks = clocks
        bus.processor.monitor.set_flash(FlashMode(4))

    def write(self, register: str, value: int) -> None:
        before = self.registers["ACR"]
        if (before | value) & (_LATENCY | _PRFTEN) and not before & value & _ACC64:
            raise SimulationError("LATENCY and PRFTEN in FLASH_ACR need ACC64, which must change in a write of its own")
        self.registers["ACR"] = value
        self.bus.processor.monitor.set_flash(FlashMode(8 if value & _ACC64 else 4, value & 1, bool(value & _PRFTEN)))
        self._clocks.check_limits()


class _Power(Peripheral):
    def __init__(self, bus: Bus, clocks: Clocks) -> None:
        super().__init__(bus, "PWR", PWR_BASE, {"CR": (0, 2 << _VOS_SHIFT), "CSR": (4, 0x8)})
        self._clocks = clocks
        self._previous_range, self._settled_at = 2, NEVER if Defect.STUCK_REGULATOR in bus.defects else 0

    @property
    def voltage_range(self) -> int:
        """Until the regulator settles, the lower of the old voltage and the new."""
        chosen = field(self.registers["CR"], _VOS_SHIFT, 2)
        return max(chosen, self._previous_range) if self._is_settling() else chosen

    def peek(self, register: str) -> int:
        return self.registers[register] | (register == "CSR" and self._is_settling()) << _VOSF

    def steady_until(self) -> int:
        return self._settled_at if self._is_settling() else NEVER

    def write(self, register: str, value: int) -> None:
        if register != "CR":
            return
        if not field(value, _VOS_SHIFT, 2):  # forbidden, so the hardware keeps the range
            value |= self.registers["CR"] & 3 << _VOS_SHIFT
        if field(value ^ self.registers["CR"], _VOS_SHIFT, 2):
            if self._is_settling():
                raise SimulationError("the voltage range is changed while VOSF is set")
            self._previous_range = self.voltage_range
            self._settled_at = self._clocks.cycle_after(_REGULATOR_MICROSECONDS)
        self.registers["CR"] = value
        self._clocks.check_limits()

    def _is_settling(self) -> bool:
        return self.bus.now < self._settled_at
