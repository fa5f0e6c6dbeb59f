"""The random number generator of the STM32F407 (RM0090), which stands for all. It is seeded, so runs repeat."""

import math
import random
from collections.abc import Callable

from allaes.sim.peripherals.bus import NEVER, Bus, Defect, Peripheral
from allaes.sim.peripherals.rcc import Rcc
from allaes.sim.processor import SimulationError

_CLOCKS_PER_WORD = 42  # RM0090 says 40; Schwabe and Stoffelen measured 21 core cycles at half this clock
_RNGEN, _IE = 1 << 2, 1 << 3
_DRDY, _CECS, _SECS, _CEIS, _SEIS = 1 << 0, 1 << 1, 1 << 2, 1 << 5, 1 << 6
_STUCK_WORD = 0x5AC3_5AC3


class Rng(Peripheral):
    """`clock` gives the frequency of its own clock, the PLL's Q output."""

    def __init__(self, bus: Bus, clocks: Rcc, clock: Callable[[], float]) -> None:
        super().__init__(bus, "RNG", 0x5006_0800, {"CR": (0, 0), "SR": (4, 0), "DR": (8, 0)})
        self._clocks, self._clock = clocks, clock
        self._words = random.Random(0)
        self._cycles_per_word, self._ready_at = 0, NEVER

    def reset(self) -> None:
        super().reset()
        self._ready_at = NEVER

    def peek(self, register: str) -> int:
        if register != "SR":
            return self.registers[register]
        if self.bus.defects:
            self._show_defects()
        status = self.registers["SR"]
        is_dead = status & (_CECS | _SECS) or Defect.DEAD_RNG in self.bus.defects
        return status | _DRDY if self.bus.now >= self._ready_at and not is_dead else status

    def steady_until(self) -> int:
        return self._ready_at if self.bus.now < self._ready_at else NEVER

    def read(self, register: str) -> int:
        if register != "DR":
            return super().read(register)
        status = self.peek("SR")
        if not status & (_DRDY | _SEIS):  # after a seed error, a read drops the pending word
            raise SimulationError("RNG_DR is read while DRDY is clear")
        if status & _DRDY:  # the generator keeps its own pace, whenever its words are read
            self._ready_at += ((self.bus.now - self._ready_at) // self._cycles_per_word + 1) * self._cycles_per_word
        if Defect.STUCK_RNG in self.bus.defects:
            return _STUCK_WORD
        return self._words.getrandbits(32) if status & _DRDY else 0

    def write(self, register: str, value: int) -> None:
        if register == "SR":
            self.registers["SR"] &= value | ~(_CEIS | _SEIS)
        elif register == "CR" and value != self.registers["CR"]:
            if value & _IE:
                raise SimulationError("the RNG's interrupt is enabled, and interrupts are not simulated")
            self.registers["CR"] = value
            self.registers["SR"] &= ~_SECS
            self._ready_at = NEVER
        self.clocks_changed()

    def clocks_changed(self) -> None:
        self.registers["SR"] &= ~_CECS
        if not self.registers["CR"] & _RNGEN:
            return
        if self._clock() < self._clocks.hclk / 16 or self._clocks.ready_at("PLL") == NEVER:
            self.registers["SR"] |= _CECS | _CEIS
            self._ready_at = NEVER
            return
        self._cycles_per_word = math.ceil(_CLOCKS_PER_WORD * self._clocks.hclk / self._clock())
        if self._ready_at == NEVER:
            self._ready_at = max(self.bus.now, self._clocks.ready_at("PLL")) + self._cycles_per_word

    def _show_defects(self) -> None:
        defects = self.bus.defects
        if not self.registers["CR"] & _RNGEN:
            return
        if defects & {Defect.RNG_SEED_ERROR, Defect.RNG_SEED_GLITCH}:
            self.registers["SR"] |= _SECS | _SEIS
            defects.discard(Defect.RNG_SEED_GLITCH)
        if Defect.RNG_CLOCK_ERROR in defects:
            self.registers["SR"] |= _CECS | _CEIS
