"""The voltage regulator of the STM32L1 and L4, which takes time to change its range."""

from collections.abc import Mapping

from allaes.sim.peripherals.bus import NEVER, Defect, Peripheral, field
from allaes.sim.peripherals.rcc import Rcc
from allaes.sim.processor import SimulationError

PWR_BASE = 0x4000_7000
SETTLING_MICROSECONDS = 20  # ST gives no figure; this is long enough to show a missing wait


class Regulator(Peripheral):
    """`vos` and `vosf` are each a register and the lowest bit of that field."""

    def __init__(
        self, clocks: Rcc, layout: Mapping[str, tuple[int, int]], vos: tuple[str, int], vosf: tuple[str, int]
    ) -> None:
        super().__init__(clocks.bus, "PWR", PWR_BASE, layout)
        self._clocks, self._vosf = clocks, vosf
        self._control, self._shift = vos
        self._previous_range = self._chosen_range()
        self._settled_at = NEVER if Defect.STUCK_REGULATOR in self.bus.defects else 0

    @property
    def voltage_range(self) -> int:
        """Until the regulator settles, the lower of the old voltage and the new."""
        return max(self._chosen_range(), self._previous_range) if self._is_settling() else self._chosen_range()

    def peek(self, register: str) -> int:
        return self.registers[register] | (register == self._vosf[0] and self._is_settling()) << self._vosf[1]

    def steady_until(self) -> int:
        return self._settled_at if self._is_settling() else NEVER

    def write(self, register: str, value: int) -> None:
        if register == self._vosf[0]:
            return
        if register == self._control:
            if not 1 <= field(value, self._shift, 2) <= len(self._clocks.board.limits.mhz):  # the hardware ignores it
                value = value & ~(3 << self._shift) | self._chosen_range() << self._shift
            if field(value, self._shift, 2) != self._chosen_range():
                if self._is_settling():
                    raise SimulationError("the voltage range is changed while VOSF is set")
                self._previous_range = self.voltage_range
                self._settled_at = self._clocks.cycle_after(SETTLING_MICROSECONDS)
        self.registers[register] = value
        self._clocks.check_limits()

    def _chosen_range(self) -> int:
        return field(self.registers[self._control], self._shift, 2)

    def _is_settling(self) -> bool:
        return self.bus.now < self._settled_at
