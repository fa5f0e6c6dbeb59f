"""Memory maps and usual clocks of the simulated chips, derived from the boards' facts."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from allaes.target import facts

KIB = 1024
MHZ = 1_000_000
CLOCKS = facts.CLOCKS
FLASH_START = facts.FLASH_START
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

    flash_line: int  # bytes in one read of the array; 0 for ideal memory
    wait_states: int = 0
    prefetch: bool = False
    code_lines: int = 0  # in each cache; 0 while it is off
    data_lines: int = 0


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


def _chip(board: facts.Board) -> Chip:
    flash = facts.FAMILIES[board.family].flash
    return Chip(
        _flash(board.flash_kib * KIB),
        tuple(Region(ram.name, ram.start, ram.kib * KIB, executable=ram.executable) for ram in board.ram),
        {
            name: Clock(
                clock.mhz * MHZ, FlashMode(flash.line, clock.wait_states, True, flash.code_lines, flash.data_lines)
            )
            for name, clock in board.clocks.items()
        },
    )


CHIPS = {board.name: _chip(board) for board in facts.BOARDS.values()}

# What a bare core runs in.
AMPLE = Chip(_flash(4096 * KIB), (Region("RAM", SRAM_START, 4096 * KIB),))


def caveat(target: str, clock_name: str) -> str | None:
    """What a figure from the simulator must say of itself, where no figure published for silicon bears it out."""
    board = facts.BOARDS.get(target)
    if not board or clock_name not in CLOCKS:
        return None
    clock = board.clocks[clock_name]
    where = f"{board.name} at {clock.mhz} MHz"
    if not facts.FAMILIES[board.family].flash.line:
        return f"The simulator has no model of the flash and caches of the {where}, and times every access as a hit."
    return None if clock.checked else f"No published figure checks the simulator's flash model for the {where}."
