"""FLASH_ACR, as every family but the STM32L1 lays it out."""

from allaes.sim.chips import FlashMode
from allaes.sim.peripherals.bus import Peripheral, field
from allaes.sim.peripherals.rcc import Rcc
from allaes.sim.processor import SimulationError

_PRFTEN, _ICEN, _DCEN, _ICRST, _DCRST = range(8, 13)


class CachedFlash(Peripheral):
    def __init__(self, clocks: Rcc, base: int, at_reset: int) -> None:
        super().__init__(clocks.bus, "FLASH", base, {"ACR": (0, at_reset)})
        self._clocks = clocks
        self._apply(at_reset)

    def write(self, register: str, value: int) -> None:
        enabled = self.registers["ACR"] | value
        if any(field(value, reset) and field(enabled, on) for reset, on in ((_ICRST, _ICEN), (_DCRST, _DCEN))):
            raise SimulationError("a flash cache is reset while it is enabled")
        self.registers["ACR"] = value
        self._apply(value)
        self._clocks.check_limits()

    def _apply(self, control: int) -> None:
        monitor, flash = self.bus.processor.monitor, self._clocks.family.flash
        monitor.reset_caches(code=bool(field(control, _ICRST)), data=bool(field(control, _DCRST)))
        lines = flash.code_lines * field(control, _ICEN), flash.data_lines * field(control, _DCEN)
        monitor.set_flash(FlashMode(flash.line, field(control, 0, 4), bool(field(control, _PRFTEN)), *lines))
