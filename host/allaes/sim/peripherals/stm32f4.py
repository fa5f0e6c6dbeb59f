"""Clock tree and regulator of the STM32F4 (RM0090, RM0383, RM0390) and F7 (RM0410)."""

from types import MappingProxyType

from allaes.sim.chips import MHZ
from allaes.sim.peripherals.bus import NEVER, Bus, Defect, Peripheral, field
from allaes.sim.peripherals.flash import CachedFlash
from allaes.sim.peripherals.rcc import HSI_HERTZ, Oscillator, Rcc, require_range
from allaes.sim.peripherals.regulator import PWR_BASE, SETTLING_MICROSECONDS
from allaes.sim.peripherals.rng import Rng
from allaes.sim.processor import SimulationError
from allaes.target.facts import Board

_HSEBYP, _CCMDATARAMEN = 18, 20
_VOS, _ODEN, _ODSWEN = 14, 16, 17  # in PWR_CR; PWR_CSR has their ready flags in the same places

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
    OSCILLATORS = MappingProxyType(
        {"HSI": Oscillator(0, 1, 4), "HSE": Oscillator(16, 17, 2000), "PLL": Oscillator(24, 25, 200)}
    )
    SOURCES = ("HSI", "HSE", "PLL")
    APB1_SHIFT = 10
    RANGE_WORD = "scale"

    def __init__(self, bus: Bus, board: Board) -> None:
        layout = _RCC_LAYOUT | ({"DCKCFGR2": (0x90, 0)} if board.usart.kind == "newer" else {})
        super().__init__(bus, board, 0x4002_3800, layout, {"RNG": ("AHB2ENR", 6), "PWR": ("APB1ENR", 28)})
        CachedFlash(self, 0x4002_3C00, 0)
        self._power = _Power(self)
        if board.rng:
            Rng(bus, self, self._pll48)

    def frequency(self, oscillator: str) -> float:
        if oscillator == "PLL":
            return self._vco() / (2 + 2 * field(self.registers["PLLCFGR"], 16, 2))
        return HSI_HERTZ if oscillator == "HSI" else (self.board.hse.mhz * MHZ if self.board.hse else 0)

    def pll_source(self) -> str:
        return "HSE" if field(self.registers["PLLCFGR"], 22) else "HSI"

    def pll_settings(self) -> int:
        return self.registers["PLLCFGR"] & 0x0F43_7FFF

    def can_start(self, oscillator: str) -> bool:
        hse = self.board.hse
        return oscillator != "HSE" or (hse is not None and hse.bypass == field(self.registers["CR"], _HSEBYP))

    def voltage_range(self) -> int:
        return self._power.voltage_range

    def is_boosted(self) -> bool:
        return bool(field(self._power.peek("CSR"), _ODSWEN))

    def check_oscillators(self) -> None:
        if self.registers.get("DCKCFGR2"):
            raise SimulationError("RCC_DCKCFGR2 gives a peripheral a clock of its own, which is not simulated")
        if self.is_on("PLL"):
            if min(field(self.registers["PLLCFGR"], 0, 6), field(self.registers["PLLCFGR"], 24, 4)) < 2:
                raise SimulationError("PLLM and PLLQ must be at least 2")
            require_range("the PLL's input", self._vco_input(), 0.95 * MHZ, 2.1 * MHZ)
            require_range("the PLL's VCO", self._vco(), 100 * MHZ, 432 * MHZ)
            top = self.board.limits.boost_mhz or self.board.limits.mhz[0]
            require_range("the PLL's output", self.frequency("PLL"), 24 * MHZ, top * MHZ)
            require_range("the PLL's Q output", self._pll48(), 0, 48 * MHZ)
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


class _Power(Peripheral):
    """VOS has one bit on a chip with two voltage ranges, and two on a chip with three. All ones is range 1."""

    def __init__(self, clocks: Clocks) -> None:
        self._clocks, self._limits = clocks, clocks.board.limits
        self._vos_bits = len(self._limits.mhz) - 1
        at_reset = (1 << self._vos_bits) - self._limits.reset_range << _VOS
        super().__init__(clocks.bus, "PWR", PWR_BASE, {"CR": (0, at_reset), "CSR": (4, 0)})
        self._ready_at: dict[int, int] = {}  # for the steps of over-drive that are on

    @property
    def voltage_range(self) -> int:
        return min((1 << self._vos_bits) - field(self.registers["CR"], _VOS, self._vos_bits), len(self._limits.mhz))

    def peek(self, register: str) -> int:
        if register == "CR":
            return self.registers["CR"]
        return 1 << _VOS | sum(1 << bit for bit, cycle in self._ready_at.items() if cycle <= self.bus.now)

    def steady_until(self) -> int:
        return min((cycle for cycle in self._ready_at.values() if cycle > self.bus.now), default=NEVER)

    def write(self, register: str, value: int) -> None:
        if register != "CR":
            return
        changed = value ^ self.registers["CR"]
        if self._vos_bits == 2 and field(changed, _VOS, 2) and self._clocks.is_on("PLL"):
            raise SimulationError("the voltage scale is changed while the PLL is on")
        if field(changed, _ODEN, 2):
            self._step_overdrive(value, changed)
        self.registers["CR"] = value
        self._clocks.check_limits()

    def _step_overdrive(self, control: int, changed: int) -> None:
        if not self._limits.boost_mhz:
            raise SimulationError("this chip has no over-drive")
        if self._clocks.source == "PLL":
            raise SimulationError("over-drive is switched while the core runs from the PLL")
        if field(control, _ODSWEN) and not field(self.peek("CSR"), _ODEN):
            raise SimulationError("ODSWEN is set before ODRDY")
        for name in self._clocks.gates:
            if field(changed, _ODSWEN) and name != self.name and self.bus.peripherals[name].clocked_from != NEVER:
                raise SimulationError(f"over-drive is switched while {name} has its clock")
        is_stuck = Defect.STUCK_REGULATOR in self.bus.defects
        ready = NEVER if is_stuck else self._clocks.cycle_after(SETTLING_MICROSECONDS)
        self._ready_at = {bit: self._ready_at.get(bit, ready) for bit in (_ODEN, _ODSWEN) if field(control, bit)}
