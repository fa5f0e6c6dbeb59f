"""A linked ELF file: its memory contents, symbols and source lines."""

import bisect
import difflib
import functools
import io
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from elftools.elf.constants import P_FLAGS, SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import Section, SymbolTableSection

from allaes.errors import AllaesError

Isa = Literal["thumb", "rv32"]

_ISAS: dict[str, Isa] = {"EM_ARM": "thumb", "EM_RISCV": "rv32"}
_MAX_FILE_BYTES = 256 << 20


@dataclass(frozen=True)
class Segment:
    address: int  # where the program uses it
    load_address: int  # where a flasher puts it
    data: bytes
    size: int  # in memory; zeros follow `data`
    writable: bool
    executable: bool


@dataclass(frozen=True)
class Symbol:
    name: str
    address: int  # without the Thumb bit
    size: int
    is_global: bool
    is_thumb: bool  # a Thumb function, so a pointer to it is odd
    is_data: bool
    is_arm: bool  # a function in the 32-bit Arm instruction set, which no Cortex-M has


class Image:
    """A 32-bit little-endian Arm or RISC-V executable."""

    def __init__(self, path: Path, elf: ELFFile) -> None:
        if elf.elfclass != 32 or not elf.little_endian or elf["e_machine"] not in _ISAS:
            raise AllaesError(f"{path} is not for a 32-bit little-endian Arm or RISC-V core")
        if elf["e_type"] != "ET_EXEC":
            raise AllaesError(f"{path} is not a linked executable: link it first")
        self.path = path
        self.isa = _ISAS[elf["e_machine"]]
        self.segments = _read_segments(elf)
        sections = [section for section in elf.iter_sections() if section["sh_flags"] & SH_FLAGS.SHF_ALLOC]
        self.code_ranges = [_extent(s) for s in sections if s["sh_flags"] & SH_FLAGS.SHF_EXECINSTR]
        # What the program holds, which leaves out room that its linker script sets aside for the stack.
        used = [
            _extent(s) for s in sections if s["sh_size"] and not (s["sh_type"] == "SHT_NOBITS" and "stack" in s.name)
        ]
        self._used = used or [(segment.address, segment.address + segment.size) for segment in self.segments]
        # Of several names for one address, symbol_at gives the last: a global one with a size, if there is one.
        self.all_symbols = sorted(_read_symbols(elf, self.isa), key=lambda s: (s.address, s.size > 0, s.is_global))
        self.symbols = {s.name: s for s in sorted(self.all_symbols, key=lambda s: s.is_global)}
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

    def address(self, symbol: str) -> int:
        """The address of `symbol`, without the Thumb bit."""
        if symbol in self.symbols:
            return self.symbols[symbol].address
        if not self.symbols:
            raise AllaesError(f"{self.path} has no symbols: it was stripped")
        near = difflib.get_close_matches(symbol, self.symbols, n=3)
        hint = f"; did you mean {' or '.join(near)}?" if near else ""
        raise AllaesError(f"{self.path} has no symbol `{symbol}`{hint}")

    def used_end(self, start: int, end: int) -> int:
        """Where the program's code and data end within this range of memory; `start` if it has none there."""
        return max((high for low, high in self._used if start <= low < end), default=start)

    def symbol_at(self, address: int) -> str | None:
        """The function or object that holds `address`, or else the label before it in the same segment."""
        segment = next((s for s in self.segments if s.address <= address < s.address + s.size), None)
        if segment is None:
            return None
        label = None
        for symbol in reversed(self.all_symbols[: bisect.bisect_right(self.all_symbols, address, key=_address_of)]):
            if symbol.address < segment.address:
                break
            if symbol.size:
                return symbol.name if address < symbol.address + symbol.size else label
            label = label or symbol.name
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


def _printable(name: str) -> str:
    """Names reach the terminal, which must not take them for commands."""
    return name if name.isprintable() else name.encode("unicode_escape").decode()


def _extent(section: Section) -> tuple[int, int]:
    return section["sh_addr"], section["sh_addr"] + section["sh_size"]


def _address_of(symbol: Symbol) -> int:
    return symbol.address


def _read_segments(elf: ELFFile) -> tuple[Segment, ...]:
    starts = [s["sh_addr"] for s in elf.iter_sections() if s["sh_flags"] & SH_FLAGS.SHF_ALLOC and s["sh_size"]]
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


def _read_symbols(elf: ELFFile, isa: Isa) -> list[Symbol]:
    table = elf.get_section_by_name(".symtab")
    if not isinstance(table, SymbolTableSection):
        return []
    symbols = []
    for entry in table.iter_symbols():
        kind = entry["st_info"]["type"]
        is_marker = not entry.name or entry.name.startswith(("$", ".L")) or kind in ("STT_FILE", "STT_SECTION")
        if not is_marker and entry["st_shndx"] != "SHN_UNDEF":
            is_global, is_thumb = entry["st_info"]["bind"] != "STB_LOCAL", isa == "thumb" and kind == "STT_FUNC"
            address, size = entry["st_value"] & ~int(is_thumb), entry["st_size"]
            is_data, is_arm = kind == "STT_OBJECT", is_thumb and not entry["st_value"] & 1
            symbols.append(Symbol(_printable(entry.name), address, size, is_global, is_thumb, is_data, is_arm))
    return symbols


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
