"""A researcher's own kernel: a folder of sources that is timed beside ours, and never joins the library."""

import hashlib
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import SymbolTableSection

from allaes.bench import catalog
from allaes.bench.case import BLOCK, LONG_MESSAGE, Case
from allaes.bench.toolchain import Sizes, linked_sizes, run_tool
from allaes.errors import AllaesError
from allaes.paths import SOURCE_ROOT
from allaes.target.schema import read_toml

Operation = Literal["setkey", "dec-setkey", "encrypt", "decrypt", "ctr"]

DESCRIPTION = "kernel.toml"
_ADAPTER = SOURCE_ROOT / "common" / "harness" / "kernel"
_SHORT_MESSAGE = 256
# Each needs one of these beside it: a call needs its key, and only a call's output can show that a key is right.
_NEEDS: dict[Operation, tuple[Operation, ...]] = {
    "setkey": ("encrypt", "ctr"),
    "dec-setkey": ("decrypt",),
    "encrypt": ("setkey",),
    "decrypt": ("dec-setkey", "setkey"),
    "ctr": ("setkey",),
}


@dataclass(frozen=True)
class Description:
    name: str
    operations: tuple[Operation, ...]
    key_bits: Literal[128, 192, 256] = 128
    blocks: Literal[1, 2, 4, 8, 16, 32, 64] = 1  # that it works on at once
    masked: bool = False  # our masked engines then stand beside it too
    flags: str = "-O2"

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,23}", self.name):
            raise ValueError("`name` must be a letter and at most 23 more letters, digits, - or _")
        if not self.operations:
            raise ValueError("`operations` is empty")
        for operation in self.operations:
            if not set(_NEEDS[operation]) & set(self.operations):
                raise ValueError(f"`operations` has {operation}, so it needs {' or '.join(_NEEDS[operation])} too")
        shlex.split(self.flags)


@dataclass(frozen=True)
class Kernel:
    folder: Path
    description: Description

    @classmethod
    def load(cls, folder: Path) -> "Kernel":
        for needed in (DESCRIPTION, "main.c"):
            if not (folder / needed).is_file():
                raise AllaesError(f"{folder} has no {needed}: examples/own_kernel shows what a kernel's folder holds")
        return cls(folder.resolve(), read_toml(folder / DESCRIPTION, Description))

    @property
    def engine(self) -> str:
        return f"{self.description.name}-{self.description.key_bits:.0f}"

    @property
    def variant(self) -> str:
        return f"kernel-{self.engine}"

    @property
    def cases(self) -> list[Case]:
        unit = BLOCK * int(self.description.blocks)
        lengths = {"encrypt": [unit], "decrypt": [unit], "ctr": sorted({unit, max(unit, _SHORT_MESSAGE), LONG_MESSAGE})}
        chosen = [operation for operation in _NEEDS if operation in self.description.operations]
        return [Case(self.engine, name, length) for name in chosen for length in lengths.get(name, [BLOCK])]

    @property
    def rival_cases(self) -> list[Case]:
        found = (rival for case in self.cases for rival in rivals(case))
        return [rival for rival in found if self.description.masked or "masked" not in rival.engine]

    def compile(self, compiler: Sequence[str], into: Path) -> None:
        """Leaves what images.mk links. It is all made afresh, as no date shows what an assembler included."""
        into.mkdir(parents=True, exist_ok=True)
        facts = f'-DKERNEL_NAME="{self.engine}" -DKERNEL_KEY_BITS={self.description.key_bits:.0f}'
        facts += f" -DKERNEL_BLOCKS={self.description.blocks:.0f}"
        run_tool([*compiler, "-O2", *facts.split(), "-c", _ADAPTER / "kernel.c", "-o", into / "kernel.o"])

        # Editors and macOS leave hidden files that only look like sources.
        sources = sorted(p for p in self.folder.glob("[!.]*.[csS]") if p.name != "main.c")
        members = {into / f"{number}.o": source for number, source in enumerate(sources)}
        command = [*compiler, "-std=gnu11", "-g", "-Wall", f"-I{_ADAPTER}", *shlex.split(self.description.flags)]
        digest = hashlib.sha256()
        for product, source in {into / "main.c.o": self.folder / "main.c", **members}.items():
            run_tool([*command, "-c", source, "-o", product], cwd=self.folder)
            digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
        (into / "libkernel.a").unlink(missing_ok=True)
        run_tool([f"{compiler[0]}-ar", "rcsD", into / "libkernel.a", *members])
        (into / "identity").write_text(f"{self.engine} (sources {digest.hexdigest()[:10]})")
        self._require_steps(into / "main.c.o")

    def _require_steps(self, main: Path) -> None:
        defined = _symbols(main)[0]
        for operation in _NEEDS:
            if (_step(operation) in defined) != (operation in self.description.operations):
                fault = "defines {}, but {} is not" if _step(operation) in defined else "lacks {}, but {} is"
                fault = fault.format(_step(operation), operation)
                raise AllaesError(f"{self.folder / 'main.c'} {fault} among the operations in {DESCRIPTION}")

    def sizes(self, compiler: Sequence[str], built: Path, *operations: str) -> Sizes:
        """What the linker keeps of the other files for those steps of main.c, which itself is not counted."""
        steps = built / "steps.o"
        roots = [f"-Wl,--undefined={_step(operation)}" for operation in operations]
        run_tool([*compiler, "-nostdlib", "-r", "-Wl,--gc-sections", *roots, built / "main.c.o", "-o", steps])
        wanted = [f"-Wl,--undefined={name}" for name in sorted(_symbols(steps)[1])]
        return linked_sizes(compiler, built / "libkernel.a", "-Wl,--unresolved-symbols=ignore-all", *wanted)


def load_all(folders: Sequence[Path]) -> tuple[Kernel, ...]:
    kernels: dict[str, Kernel] = {}
    for kernel in map(Kernel.load, folders):
        if kernels.setdefault(kernel.engine, kernel) != kernel:
            raise AllaesError(
                f"{kernels[kernel.engine].folder} and {kernel.folder} are both {kernel.engine}: rename one"
            )
    return tuple(kernels.values())


def _step(operation: str) -> str:
    return "kernel_" + operation.replace("-", "_")


def _symbols(object_file: Path) -> tuple[set[str], set[str]]:
    """The global names that it defines, and those that its code or data take from elsewhere."""
    with object_file.open("rb") as file:
        sections = list(ELFFile(file).iter_sections())
        symbols = [s for table in sections if isinstance(table, SymbolTableSection) for s in table.iter_symbols()]
        used = [
            symbols[relocation["r_info_sym"]]
            for section in sections
            if isinstance(section, RelocationSection) and "debug" not in section.name
            for relocation in section.iter_relocations()
        ]
    defined = {s.name for s in symbols if s["st_shndx"] != "SHN_UNDEF" and s["st_info"]["bind"] != "STB_LOCAL"}
    return defined, {s.name for s in used if s["st_shndx"] == "SHN_UNDEF" and s.name}


def rivals(case: Case) -> list[Case]:
    """The same work on each of our engines that does it. A bare kernel stands beside a bare kernel."""
    operation = case.operation + "-kernel" * (case.operation in ("encrypt", "decrypt"))
    ours = dict.fromkeys(
        c.engine for c in catalog.TABLE_CASES if (c.operation, c.key_bits) == (operation, case.key_bits)
    )
    return [replace(case, engine=engine, operation=operation) for engine in ours]
