"""The core's own registers: system control, a Cortex-M7's caches, and the cycle counter."""

from allaes.sim.peripherals.bus import Bus, Defect, Peripheral, field
from allaes.sim.processor import CoreFaultError, SimulationError
from allaes.target.facts import FAMILIES, Board

_TRCENA, _CYCCNTENA = 24, 0
_FORCED = 1 << 30
_FPU_ACCESS = 0xF << 20

# A Cortex-M7's, with caches of 16 KiB.
_DC, _IC, _DWT_KEY = 16, 17, 0xC5AC_CE55
_DATA_CACHE_LINES = frozenset(way << 30 | line << 5 for way in range(4) for line in range(128))
_CACHE_LAYOUT = {
    "DWT_LAR": (0x1FB0, 0),
    "CCSIDR": (0xED80, 0xF00F_E019),
    "CSSELR": (0xED84, 0),
    "ICIALLU": (0xEF50, 1),
    "DCISW": (0xEF60, 0),
}


class System(Peripheral):
    def __init__(self, bus: Bus, board: Board) -> None:
        family = FAMILIES[board.family]
        layout = {
            "DWT_CTRL": (0x1000, 0x4000_0000),
            "DWT_CYCCNT": (0x1004, 0),
            "CPUID": (0xED00, family.cpuid),
            "VTOR": (0xED08, 0),
            "CCR": (0xED14, 0x200),
            "CFSR": (0xED28, 0),
            "HFSR": (0xED2C, 0),
            "BFAR": (0xED38, 0),
            "CPACR": (0xED88, 0),
            "DEMCR": (0xEDFC, 0),
            "DBGMCU_IDCODE": (0x4_2000, board.revision << 16 | 0x6000 | board.chip_ids[0]),
        }
        if family.core_caches:
            layout |= _CACHE_LAYOUT
        super().__init__(bus, "system", 0xE000_0000, layout)
        self._counted_to = 0  # the cycle at which DWT_CYCCNT had its stored value
        self._rubbish_lines = set(_DATA_CACHE_LINES if family.core_caches else ())
        bus.processor.monitor.settings.fpu_enabled = False

    def record(self, fault: CoreFaultError) -> None:
        self.registers |= {"CFSR": fault.status, "HFSR": _FORCED, "BFAR": fault.address}

    def peek(self, register: str) -> int:
        if register == "DWT_CYCCNT" and self._counts():
            return (self.registers[register] + self.bus.now - self._counted_to) & 0xFFFF_FFFF
        return self.registers[register]

    def steady_until(self) -> int:
        return 0

    def write(self, register: str, value: int) -> None:
        if register.startswith("DWT") and not field(self.registers["DEMCR"], _TRCENA):
            raise SimulationError(f"{register} is written before TRCENA is set in DEMCR")
        is_locked = register in ("DWT_CTRL", "DWT_CYCCNT") and self.registers.get("DWT_LAR", _DWT_KEY) != _DWT_KEY
        if is_locked or register in ("CPUID", "CCSIDR", "DBGMCU_IDCODE"):
            return
        if register == "DCISW":
            self._rubbish_lines.discard(value)
        holding_rubbish = bool(self._rubbish_lines) << _DC | bool(self.registers.get("ICIALLU")) << _IC
        if register == "CCR" and value & holding_rubbish:
            raise SimulationError("a cache of the core is enabled before all of it has been invalidated")
        self.registers["DWT_CYCCNT"], self._counted_to = self.peek("DWT_CYCCNT"), self.bus.now
        self.registers[register] = self.registers[register] & ~value if register.endswith("FSR") else value
        self.bus.processor.monitor.settings.fpu_enabled = self.registers["CPACR"] & _FPU_ACCESS == _FPU_ACCESS

    def _counts(self) -> bool:
        is_enabled = field(self.registers["DEMCR"], _TRCENA) and field(self.registers["DWT_CTRL"], _CYCCNTENA)
        return bool(is_enabled) and Defect.STOPPED_CYCCNT not in self.bus.defects
