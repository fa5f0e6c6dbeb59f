"""The cores and the boards: the one reader of common/targets.toml."""

import typing
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from allaes.paths import SOURCE_ROOT
from allaes.target.schema import read_toml

Isa = Literal["thumb", "rv32"]
# Beyond Armv6-M: `baseline` is what Armv8-M Baseline shares with Armv7-M (movw, b.w, cbz, divisions, exclusives),
# `mainline` the rest of Thumb-2 with unaligned access, and `v8` load-acquire and store-release.
# Beyond RV32E: RISC-V's own letters, where `i` brings x16 to x31.
Extension = Literal["baseline", "mainline", "v8", "dsp", "fpu", "i", "m", "a", "c"]
Operation = Literal["divide", "multiply", "shift"]
ClockName = Literal["zero-wait", "max"]
Memory = Literal["ccm", "sram"]

CLOCKS: tuple[ClockName, ...] = typing.get_args(ClockName)
MEMORIES: tuple[Memory, ...] = typing.get_args(Memory)
FLASH_START = 0x0800_0000


def _require(what: str, value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise ValueError(f"{what} is {value!r}, which is not one of: {', '.join(choices)}")


@dataclass(frozen=True)
class Core:
    name: str
    isa: Isa
    extensions: frozenset[Extension]
    triple: str  # of its GNU toolchain
    flags: str  # for the compiler
    emulator: str  # Unicorn's model
    timing: str | None = None  # its cycle model; without one, the simulator counts instructions
    varies: frozenset[Operation] = frozenset()  # those whose time may depend on their operands
    elf_arch: tuple[int, ...] = ()  # the values of Arm's Tag_CPU_arch for which it is the default

    def __post_init__(self) -> None:
        if self.timing and self.varies:
            raise ValueError("a cycle model says what varies in time, so give `timing` or `varies`, not both")


@dataclass(frozen=True)
class Family:
    name: str  # also that of its files in common/board, and of libopencm3's archive
    flash_line: int  # bytes in one read of the flash array
    flash_caches: bool
    opencm3_flags: str = ""  # what libopencm3's archive demands of everything that links with it


@dataclass(frozen=True)
class Ram:
    name: str
    start: int
    kib: int
    memory: Memory | None = None  # the choice of MEMORY that puts the firmware's data here
    executable: bool = True


@dataclass(frozen=True)
class Clock:
    mhz: int
    wait_states: int


@dataclass(frozen=True)
class Board:
    name: str
    title: str
    label: str  # heads its columns
    core: str
    family: str
    chip_ids: tuple[int, ...]  # DEV_ID in DBGMCU_IDCODE; the usual one first
    openocd: str  # its configuration file
    flash_kib: int
    ram: tuple[Ram, ...]  # one for each slave of the bus matrix; the main block first
    memory: Memory  # holds all data unless the build asks for SRAM
    clocks: Mapping[ClockName, Clock]
    rng: bool = False
    default: bool = False  # built and measured when no board is named

    def __post_init__(self) -> None:
        for memory in ("sram", self.memory):
            if sum(ram.memory == memory for ram in self.ram) != 1:
                raise ValueError(f'just one block of `ram` must have memory = "{memory}"')
        if set(self.clocks) != set(CLOCKS):
            raise ValueError(f"`clocks` must have {' and '.join(CLOCKS)}")


@dataclass(frozen=True)
class Targets:
    cores: Mapping[str, Core]
    families: Mapping[str, Family]
    boards: Mapping[str, Board]

    def __post_init__(self) -> None:
        for board in self.boards.values():
            _require(f"`boards.{board.name}.core`", board.core, self.cores)
            _require(f"`boards.{board.name}.family`", board.family, self.families)


TARGETS_FILE = SOURCE_ROOT / "common" / "targets.toml"
TARGETS = read_toml(TARGETS_FILE, Targets)
CORES, FAMILIES, BOARDS = TARGETS.cores, TARGETS.families, TARGETS.boards
DEFAULT_BOARDS = tuple(board.name for board in BOARDS.values() if board.default)
