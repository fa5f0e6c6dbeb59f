"""A linked ELF file: its memory contents, symbols and source lines."""

import bisect
import difflib
import functools
import io
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from elftools.elf.constants import E_FLAGS, P_FLAGS, SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import AttributesSection, Section, SymbolTableSection

from allaes.errors import AllaesError
from allaes.target.facts import CORES, Core, Isa
from allaes.target.isa import ISAS, RV32E

_ISAS: dict[str, Isa] = {"EM_ARM": "thumb", "EM_RISCV": "rv32"}
_MAX_FILE_BYTES = 256 << 20
_ARMV7EM = 13  # the Tag_CPU_arch of an image that names no Cortex-M
_ARMV81M = 21
_OBJECT, _FUNCTION, _SECTION, _FILE = range(1, 5)  # types of symbol


@dataclass(frozen=True)
class Segment:
    address: int  # where the program uses it
    load_address: int  # where a flasher puts it
    data: bytes
    size: int  # in memory; zeros follow `data`
    writable: bool
    executable: bool


class Symbol(NamedTuple):
    name: str
    address: int  # without the Thumb bit
    size: int
    is_global: bool
    is_thumb: bool  # a Thumb function, so a pointer to it is odd
    is_data: bool
    is_arm: bool  # a function in the 32-bit Arm instruction set, which no Cortex-M has
    file: str  # that a static symbol comes from, or "global"


class Image:
    """A 32-bit little-endian Arm or RISC-V executable."""

    def __init__(self, path: Path, elf: ELFFile) -> None:
        if elf.elfclass != 32 or not elf.little_endian or elf["e_machine"] not in _ISAS:
            raise AllaesError(f"{path} is not for a 32-bit little-endian Arm or RISC-V core")
        if elf["e_type"] != "ET_EXEC":
            raise AllaesError(f"{path} is not a linked executable: link it first")
        self.path = path
        self.isa = _ISAS[elf["e_machine"]]
        is_rv32e = self.isa == "rv32" and elf["e_flags"] & E_FLAGS.EF_RISCV_RVE
        self.architecture = RV32E if is_rv32e else ISAS[self.isa]
        self._sections = list(elf.iter_sections())
        sections = [section for section in self._sections if section["sh_flags"] & SH_FLAGS.SHF_ALLOC]
        self.segments = _read_segments(elf, [section["sh_addr"] for section in sections if section["sh_size"]])
        self.code_ranges = [_extent(s) for s in sections if s["sh_flags"] & SH_FLAGS.SHF_EXECINSTR]
        # What the program holds, which leaves out room that its linker script sets aside for the stack.
        used = [
            _extent(s) for s in sections if s["sh_size"] and not (s["sh_type"] == "SHT_NOBITS" and "stack" in s.name)
        ]
        self._used = used or [(segment.address, segment.address + segment.size) for segment in self.segments]
        # Of several names for one address, symbol_at gives the last: a global one with a size, if there is one.
        tables = [section for section in self._sections if section["sh_type"] == "SHT_SYMTAB"]
        symbols = (symbol for table in tables for symbol in _read_symbols(table, self.isa))
        self.all_symbols = sorted(symbols, key=lambda s: (s.address, s.size > 0, s.is_global))
        self.symbols = {s.name: s for s in sorted(self.all_symbols, key=lambda s: s.is_global)}
        self._namesakes: dict[str, dict[int, Symbol]] = {}
        for symbol in self.all_symbols:
            self._namesakes.setdefault(symbol.name, {})[symbol.address] = symbol
        self._elf = elf

    @classmethod
    def load(cls, path: Path | str) -> "Image":
        path = Path(path)
        with path.open("rb") as file:
            content = file.read(_MAX_FILE_BYTES + 1)
        if not content.startswith(b"\x7fELF"):
            raise AllaesError(f"{path} is not an ELF file")
        if len(content) > _MAX_FILE_BYTES:
            raise AllaesError(f"{path} is larger than the limit of {_MAX_FILE_BYTES >> 20} MiB")
        try:
            return cls(path, ELFFile(io.BytesIO(content)))
        except AllaesError:
            raise
        except Exception as error:  # pyelftools meets damage with errors of many types
            raise AllaesError(f"{path} is damaged or cut short: {error}") from error

    @functools.cached_property
    def core(self) -> Core:
        """The core that the image was built for. On RV32, the smallest of those that come closest to its extensions."""
        if self.isa == "thumb":
            by_arch = {arch: core for core in CORES.values() for arch in core.elf_arch}
            arch, fpu = self._attribute("TAG_CPU_ARCH"), self._attribute("TAG_FP_ARCH")
            named = CORES.get(str(self._attribute("TAG_CPU_NAME")).lower())  # clang names it; gcc seldom does
            by_fpu = next((core for core in CORES.values() if arch == _ARMV7EM and fpu in core.elf_fpu), None)
            return named or by_fpu or by_arch.get(arch, by_arch[_ARMV7EM])
        letters = re.sub(r"^rv32|_[sxz][^_]*|\d+p\d+", "", self._attribute("TAG_ARCH") or "mac").replace("g", "ma")
        return min(
            (core for core in CORES.values() if core.isa == "rv32"),
            key=lambda core: (
                ("i" in core.extensions) == (self.architecture is RV32E),
                -len(core.extensions.intersection(letters)),
                len(core.extensions),
            ),
        )

    @property
    def core_is_stand_in(self) -> bool:
        """Whether the image names no Cortex-M, or a later one than `core`."""
        return self.isa == "thumb" and (
            self._attribute("TAG_CPU_ARCH_PROFILE") != ord("M") or self._attribute("TAG_CPU_ARCH") == _ARMV81M
        )

    @property
    def heap_start(self) -> int | None:
        """Where the C library's heap grows from, if the image has one."""
        if not self.symbols.keys() & {"_sbrk", "sbrk"}:
            return None
        marks = (self.symbols[name].address for name in ("__heap_start", "end", "_end") if name in self.symbols)
        return next(marks, max(segment.address + segment.size for segment in self.segments))

    def _attribute(self, tag: str) -> Any:
        try:
            for section in self._sections:
                for vendor in section.iter_subsections() if isinstance(section, AttributesSection) else ():
                    for scope in vendor.iter_subsubsections():
                        for attribute in scope.iter_attributes(tag):
                            return attribute.value
        except Exception as error:  # as in `load`
            raise AllaesError(f"the attributes of {self.path} cannot be read ({error}): name its core") from error
        return None

    def symbol(self, name: str) -> Symbol:
        """Where several have one name, `FILE:NAME`, `global:NAME` or `0xADDRESS:NAME` picks one."""
        place, _, plain = name.rpartition(":")
        namesakes = self._namesakes.get(plain, {}).values()
        found = _rivals([s for s in namesakes if place in ("", s.file, f"{s.address:#x}", f"{s.address:#010x}")])
        if len(found) == 1:
            return found[0]
        if namesakes:
            choices = ", ".join(f"{self.unique_name(s)} ({s.size} bytes at {s.address:#010x})" for s in namesakes)
            raise AllaesError(
                f"`{name}` names {len(found) or 'no'} symbols of {self.path}; write one of these: {choices}"
            )
        if not self.symbols:
            raise AllaesError(f"{self.path} has no symbols: it was stripped")
        near = difflib.get_close_matches(plain, self.symbols, n=3)
        hint = f"; did you mean {' or '.join(near)}?" if near else ""
        raise AllaesError(f"{self.path} has no symbol `{name}`{hint}")

    def unique_name(self, symbol: Symbol) -> str:
        namesakes = list(self._namesakes[symbol.name].values())
        if [rival.address for rival in _rivals(namesakes)] == [symbol.address]:
            return symbol.name
        files = [namesake.file for namesake in namesakes]
        by_file = files.count(symbol.file) == 1 and re.fullmatch(r"[\w.-]+", symbol.file)
        return f"{symbol.file}:{symbol.name}" if by_file else f"{symbol.address:#010x}:{symbol.name}"

    def address(self, name: str) -> int:
        """Without the Thumb bit."""
        return self.symbol(name).address

    def used_end(self, start: int, end: int) -> int:
        """Where the program's code and data end within this range of memory; `start` if it has none there."""
        return max((high for low, high in self._used if start <= low < end), default=start)

    def symbol_at(self, address: int) -> str | None:
        """The function or object that holds `address`, or else the label before it in the same segment."""
        segment = next((s for s in self.segments if s.address <= address < s.address + s.size), None)
        if segment is None:
            return None
        label = None
        for at in reversed(range(bisect.bisect_right(self.all_symbols, address, key=lambda s: s.address))):
            symbol = self.all_symbols[at]
            if symbol.address < segment.address:
                break
            if symbol.size:
                return self.unique_name(symbol) if address < symbol.address + symbol.size else label
            label = label or self.unique_name(symbol)
        return label

    def source_line(self, address: int) -> str | None:
        """`file:line` of the instruction at `address`, if the image has debug information for it."""
        at = bisect.bisect_right(self._lines, address, key=lambda row: row[0])
        return self._lines[at - 1][1] if at else None

    def describe(self, address: int) -> str:
        """`address` with its symbol and source line, for messages."""
        name, line = self.symbol_at(address), self.source_line(address)
        return f"{address:#010x}" + (f" in {name}" if name else "") + (f" ({line})" if line else "")

    @functools.cached_property
    def _lines(self) -> list[tuple[int, str | None]]:
        try:
            rows = _read_lines(self._elf, min(s.address for s in self.segments))
        except Exception:  # damaged debug information costs only the line numbers
            return []
        return sorted(rows, key=lambda row: (row[0], row[1] is not None))


def _rivals(namesakes: list[Symbol]) -> list[Symbol]:
    """The library's own statics give way to a user's symbol."""
    return [symbol for symbol in namesakes if not symbol.file.startswith("allaes_")] or namesakes


def _printable(name: str) -> str:
    """Names reach the terminal, which must not take them for commands."""
    return name if name.isprintable() else name.encode("unicode_escape").decode()


def _extent(section: Section) -> tuple[int, int]:
    return section["sh_addr"], section["sh_addr"] + section["sh_size"]


def _read_segments(elf: ELFFile, starts: list[int]) -> tuple[Segment, ...]:
    segments = []
    for header in elf.iter_segments("PT_LOAD"):
        address, size, data = header["p_vaddr"], header["p_memsz"], header.data()
        if not header["p_filesz"] == len(data) <= size:
            raise ValueError("a segment is incomplete")
        # Linkers may put the file's own headers in a segment, ahead of its first section.
        skip = min((s - address for s in starts if 0 <= s - address < size), default=size) if starts else 0
        if skip < size:
            writable, executable = (bool(header["p_flags"] & flag) for flag in (P_FLAGS.PF_W, P_FLAGS.PF_X))
            load_address = header["p_paddr"] + skip
            segments.append(Segment(address + skip, load_address, data[skip:], size - skip, writable, executable))
    if not segments:
        raise ValueError("it holds nothing to load")
    return tuple(segments)


def _read_symbols(table: Section, isa: Isa) -> Iterator[Symbol]:
    """pyelftools would take thirty times as long over the entries."""
    assert isinstance(table, SymbolTableSection)
    names, file = table.stringtable.data(), ""
    for start, value, size, info, _, section in struct.iter_unpack("<IIIBBH", table.data()):
        name, kind = _printable(names[start : names.index(0, start)].decode(errors="replace")), info & 15
        if kind == _FILE:
            file = Path(name).name
        elif name and section and kind != _SECTION and not name.startswith(("$", ".L")):
            is_global, is_thumb = info > 15, isa == "thumb" and kind == _FUNCTION
            traits = is_global, is_thumb, kind == _OBJECT, is_thumb and not value & 1
            yield Symbol(name, value & ~int(is_thumb), size, *traits, "global" if is_global else file)


def _read_lines(elf: ELFFile, lowest_address: int) -> list[tuple[int, str | None]]:
    """Rows of (address, "file:line"); None marks the end of a run of code."""
    rows: list[tuple[int, str | None]] = []
    dwarf = elf.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)
    for unit in dwarf.iter_CUs():
        program = dwarf.line_program_for_CU(unit)
        if program is None:
            continue
        first_index = 0 if program["version"] >= 5 else 1
        names = [_printable(Path(entry.name.decode(errors="replace")).name) for entry in program["file_entry"]]
        run: list[tuple[int, str | None]] = []
        for state in (entry.state for entry in program.get_entries() if entry.state):
            if not state.end_sequence:
                run.append((state.address, f"{names[state.file - first_index]}:{state.line}"))
                continue
            if run and run[0][0] >= max(lowest_address, 1):  # --gc-sections leaves dropped code at address 0
                rows += [*(row for row in run if row[0] < state.address), (state.address, None)]
            run = []
    return rows
