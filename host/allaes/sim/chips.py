"""Memory maps of the simulated chips, from ST's reference manuals RM0038 and RM0090."""

from dataclasses import dataclass

KIB = 1024
FLASH_START = 0x0800_0000
SRAM_START = 0x2000_0000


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
class Chip:
    flash: Region
    ram: tuple[Region, ...]  # one for each slave of the bus matrix; the main block comes first


def _flash(size: int) -> Region:
    return Region("flash", FLASH_START, size, writable=False)


# By the catalog's `family`.
CHIPS = {
    "stm32l1": Chip(_flash(256 * KIB), (Region("SRAM", SRAM_START, 16 * KIB),)),
    "stm32f4": Chip(
        _flash(1024 * KIB),
        (
            Region("SRAM1", SRAM_START, 112 * KIB),
            Region("SRAM2", 0x2001_C000, 16 * KIB),
            Region("CCM", 0x1000_0000, 64 * KIB, executable=False),
        ),
    ),
}

# What a bare core runs in.
AMPLE = Chip(_flash(4096 * KIB), (Region("RAM", SRAM_START, 4096 * KIB),))
