"""Memory maps and usual clocks of the simulated chips, from ST's reference manuals RM0038 and RM0090."""

from collections.abc import Mapping
from dataclasses import dataclass, field

KIB = 1024
MHZ = 1_000_000
CLOCKS = ("zero-wait", "max")
FLASH_START = 0x0800_0000
SRAM_START = 0x2000_0000
PERIPHERAL_START = 0x4000_0000


@dataclass(frozen=True)
class Region:
    name: str
    start: int
    size: int
    writable: bool = True
    executable: bool = True

    @property
    def end(self) -> int:
        return self.start + self.size

    def holds(self, address: int, size: int = 1) -> bool:
        return self.start <= address and address + size <= self.end


@dataclass(frozen=True)
class FlashMode:
    """What FLASH_ACR selects."""

    flash_line: int  # bytes in one read of the array
    wait_states: int = 0
    prefetch: bool = False
    instruction_cache: bool = False
    data_cache: bool = False


@dataclass(frozen=True)
class Clock:
    hertz: int
    flash: FlashMode


@dataclass(frozen=True)
class Chip:
    flash: Region
    ram: tuple[Region, ...]  # one for each slave of the bus matrix; the main block comes first
    clocks: Mapping[str, Clock] = field(default_factory=dict)  # for calls that do not boot the chip


def _flash(size: int) -> Region:
    return Region("flash", FLASH_START, size, writable=False)


# By the catalog's `family`.
CHIPS = {
    "stm32l1": Chip(
        _flash(256 * KIB),
        (Region("SRAM", SRAM_START, 16 * KIB),),
        {"zero-wait": Clock(16 * MHZ, FlashMode(8, 0, True)), "max": Clock(32 * MHZ, FlashMode(8, 1, True))},
    ),
    "stm32f4": Chip(
        _flash(1024 * KIB),
        (
            Region("SRAM1", SRAM_START, 112 * KIB),
            Region("SRAM2", 0x2001_C000, 16 * KIB),
            Region("CCM", 0x1000_0000, 64 * KIB, executable=False),
        ),
        {
            "zero-wait": Clock(24 * MHZ, FlashMode(16, 0, True, True, True)),
            "max": Clock(168 * MHZ, FlashMode(16, 5, True, True, True)),
        },
    ),
}

# What a bare core runs in.
AMPLE = Chip(_flash(4096 * KIB), (Region("RAM", SRAM_START, 4096 * KIB),))
