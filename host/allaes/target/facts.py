"""The cores and the boards: the one reader of common/targets.toml."""

import re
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
PROBE_BLOCK_BYTES = 592  # common/board/probe.c's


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
    emulator: str = ""  # Unicorn's model; without one, the core has the library and none of the tools
    timing: str | None = None  # its cycle model; without one, the simulator counts instructions
    varies: frozenset[Operation] = frozenset()  # those whose time may depend on their operands
    elf_arch: tuple[int, ...] = ()  # the values of Arm's Tag_CPU_arch for which it is the default
    elf_fpu: tuple[int, ...] = ()  # those of Tag_FP_arch that set it apart from the default for Armv7E-M

    def __post_init__(self) -> None:
        if self.timing and self.varies:
            raise ValueError("a cycle model says what varies in time, so give `timing` or `varies`, not both")


@dataclass(frozen=True)
class Flash:
    line: Literal[0, 4, 8, 16]  # bytes in one read of the array; 0 if the simulator has no model of it
    code_lines: int = 0  # that its caches hold
    data_lines: int = 0

    def __post_init__(self) -> None:
        if max(self.code_lines, self.data_lines) > 255:
            raise ValueError("a cache may have at most 255 lines")


@dataclass(frozen=True)
class Gpio:
    address: int  # of port A; the others follow at steps of 0x400
    enable: str  # RCC's register, in which port A has bit 0
    starts_analog: bool = False  # its pins, after a reset; otherwise they are inputs

    def address_of(self, serial: "Serial") -> int:
        return self.address + 0x400 * serial.port_number


@dataclass(frozen=True)
class Usart:
    """One on APB1."""

    name: str
    kind: Literal["older", "newer", "low-power"]  # with SR and DR; with ISR, RDR and TDR; the LPUART
    address: int
    enable: str  # RCC's register
    bit: int


@dataclass(frozen=True)
class Family:
    name: str  # also that of libopencm3's archive
    code: Literal["stm32l1", "stm32f4", "stm32l4"]  # the files that serve it, in the firmware and in the simulator
    cpuid: int
    flash: Flash
    gpio: Gpio
    usarts: Mapping[str, Usart]
    core_caches: bool = False  # a Cortex-M7's
    opencm3_flags: str = ""  # what libopencm3's archive demands of everything that links with it


@dataclass(frozen=True)
class Ram:
    name: str
    start: int
    kib: int
    memory: Memory | None = None  # the choice of MEMORY that puts the firmware's data here
    executable: bool = True


@dataclass(frozen=True)
class Serial:
    usart: str
    tx: str
    rx: str
    function: int  # of both pins
    needs_adapter: bool = False  # as the ST-LINK's virtual COM port does not reach them

    def __post_init__(self) -> None:
        if not re.fullmatch(r"(P[A-K])(\d|1[0-5]) \1(\d|1[0-5])", f"{self.tx} {self.rx}"):
            raise ValueError("`tx` and `rx` must be pins of one port, such as PA2 and PA3")

    @property
    def port(self) -> str:
        return self.tx[1]

    @property
    def port_number(self) -> int:
        return ord(self.port) - ord("A")

    @property
    def pins(self) -> tuple[int, int]:
        return int(self.tx[2:]), int(self.rx[2:])


@dataclass(frozen=True)
class Hse:
    mhz: int
    bypass: bool = False  # a clock from the ST-LINK, in place of a crystal


@dataclass(frozen=True)
class Pll:
    """The core runs at input * n / p, and the random generator at input * n / q."""

    n: int
    p: int
    q: int
    input_mhz: int = 1


@dataclass(frozen=True)
class Clock:
    mhz: int
    wait_states: int
    pll: Pll | None = None  # the STM32L1's code has its two clocks built in
    apb: tuple[Literal[1, 2, 4], ...] = (1, 1)  # the divisors of APB1 and APB2
    checked: bool = False  # figures published for this design of flash, at these wait states, check the simulator

    def __post_init__(self) -> None:
        if self.pll and self.pll.input_mhz * self.pll.n != self.mhz * self.pll.p:
            raise ValueError(f"`pll` does not give {self.mhz} MHz")
        if len(self.apb) != 2:
            raise ValueError("`apb` must have two divisors")


@dataclass(frozen=True)
class Limits:
    """What the simulator holds the firmware to."""

    mhz: tuple[float, ...]  # the core's, in voltage range 1, 2 and so on
    apb_mhz: tuple[float, ...]
    flash_mhz: tuple[tuple[float, ...], ...]  # the core's with 0, 1... wait states, by range; the last serves the rest
    boost_mhz: float | None = None  # with over-drive, or in boost mode
    reset_range: int = 1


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
    serial: Serial
    clocks: Mapping[ClockName, Clock]
    limits: Limits
    hse: Hse | None = None  # without one, or if it does not start, the firmware runs from HSI
    rng: bool = False
    revision: int = 0x1000  # REV_ID in the simulated DBGMCU_IDCODE
    openocd_setup: str = ""  # commands to follow that file
    library_flags: str = ""
    default: bool = False  # built and measured when no board is named

    def __post_init__(self) -> None:
        for memory in ("sram", self.memory):
            if sum(ram.memory == memory for ram in self.ram) != 1:
                raise ValueError(f'just one block of `ram` must have memory = "{memory}"')
        if set(self.clocks) != set(CLOCKS):
            raise ValueError(f"`clocks` must have {' and '.join(CLOCKS)}")

    @property
    def usart(self) -> Usart:
        return FAMILIES[self.family].usarts[self.serial.usart]

    @property
    def probe_block(self) -> int:
        """Where every image keeps its RTT control block: at the end of the SRAM that it links."""
        return next(ram.start + ram.kib * 1024 for ram in self.ram if ram.memory == "sram") - PROBE_BLOCK_BYTES


@dataclass(frozen=True)
class Targets:
    cores: Mapping[str, Core]
    families: Mapping[str, Family]
    boards: Mapping[str, Board]

    def __post_init__(self) -> None:
        for board in self.boards.values():
            _require(f"`boards.{board.name}.core`", board.core, self.cores)
            _require(f"`boards.{board.name}.family`", board.family, self.families)
            family = self.families[board.family]
            _require(f"`boards.{board.name}.serial.usart`", board.serial.usart, family.usarts)
            if any((clock.pll is None) != (family.code == "stm32l1") for clock in board.clocks.values()):
                raise ValueError(f"`boards.{board.name}.clocks`: each needs a `pll`, except on the STM32L1")
            if board.hse and family.code != "stm32f4":
                raise ValueError(f"`boards.{board.name}.hse`: the code for the {family.name} runs from HSI alone")


TARGETS_FILE = SOURCE_ROOT / "common" / "targets.toml"
TARGETS = read_toml(TARGETS_FILE, Targets)
CORES = {name: core for name, core in TARGETS.cores.items() if core.emulator}  # those that the tools know
FAMILIES, BOARDS = TARGETS.families, TARGETS.boards
DEFAULT_BOARDS = tuple(board.name for board in BOARDS.values() if board.default)
