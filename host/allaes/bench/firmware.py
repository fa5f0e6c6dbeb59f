"""Builds firmware images with the project's Makefile, and reads their identity and sizes."""

import fcntl
import functools
import hashlib
import importlib.metadata
import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from allaes.bench import catalog
from allaes.bench.results import Measurement
from allaes.errors import AllaesError
from allaes.paths import BUILD_ROOT, IS_CHECKOUT, SOURCE_ROOT
from allaes.target.facts import BOARDS

_IMAGE_ID_BYTES = 8
_NOTE_HEADER_BYTES = 16
_INHERITED_FROM_MAKE = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "BOARD", "VARIANT", "CORE", "FLASHER")


@dataclass(frozen=True)
class Firmware:
    """One way to build the images. Each has a folder of its own, and the default shares plain `make`'s."""

    profile: str = "fast"
    tables: str = "ram"
    memory: str | None = None
    opencm3: Path | None = None
    mbedtls: Path | None = None

    @property
    def _folder(self) -> Path:
        choices = {
            self.profile: self.profile != "fast",
            "flash-tables": self.tables == "flash",
            "sram": self.memory == "sram",
            "opencm3": self.opencm3 is not None,
        }
        # Installed copies share one cache, and Make goes by dates alone.
        copy = "" if IS_CHECKOUT else hashlib.sha256(os.fsencode(SOURCE_ROOT)).hexdigest()[:12]
        return BUILD_ROOT / copy / "-".join(name for name, chosen in choices.items() if chosen)

    @property
    def _harness_folder(self) -> Path:
        """Shared by every build of one back end."""
        return Firmware(opencm3=self.opencm3)._folder

    def elf(self, board: str, variant: str) -> Path:
        return self._folder / board / f"{variant}.elf"

    def build(self, images: Iterable[tuple[str, str]]) -> None:
        """Brings each (board, variant) up to date."""
        folder, shared = _for_make(self._folder), self._harness_folder
        variables = {"BUILD": folder, "PROFILE": self.profile, "TABLES": self.tables, "MEMORY": self.memory or ""}
        variables["HARNESS_BUILD"] = _for_make(shared)
        variables["OPENCM3_DIR"] = _for_make(self.opencm3) if self.opencm3 else ""
        variables["MBEDTLS_DIR"] = _for_make(self.mbedtls) if self.mbedtls else ""
        if not IS_CHECKOUT:
            variables["COMMIT"] = _installed_commit()
        targets = [f"{folder}/{board}/{variant}.{suffix}" for board, variant in images for suffix in ("elf", "bin")]
        shared.mkdir(parents=True, exist_ok=True)
        with (shared / "firmware.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            _run_tool(["make", "-s", f"-j{os.cpu_count() or 1}", *map("=".join, variables.items()), *targets])

    def image_id(self, board: str, variant: str) -> str:
        """The start of the linker's hash of the image, as its `info` reply gives it."""
        with self.elf(board, variant).open("rb") as file:
            note = ELFFile(file).get_section_by_name(".note.gnu.build-id")
            if note is None:
                raise AllaesError(f"{file.name} has no build ID: delete it and build again")
            return bytes(note.data()[_NOTE_HEADER_BYTES:][:_IMAGE_ID_BYTES]).hex()

    def with_sizes(self, board: str, measurement: Measurement) -> Measurement:
        library = self._folder / board / f"{BOARDS[board].core}-{self.profile}" / "liballaes.a"
        compiler = (self._harness_folder / board / "command").read_text()  # with the core's flags, as Make ran it

        def linked(*operations: str) -> tuple[int, int]:
            names = " ".join(catalog.SYMBOLS[operation] for operation in operations)
            symbols = frozenset(names.replace("E_", f"{measurement.case.engine}_").split())
            return _linked_size(compiler, library, library.stat().st_mtime_ns, symbols)

        code, data = linked(measurement.case.operation)
        flash = sum(linked("setkey", "ctr")) if measurement.case.operation == "ctr" else None
        return replace(measurement, code=code, data=data, flash=flash)


@functools.cache
def _linked_size(compiler: str, library: Path, _date: int, symbols: frozenset[str]) -> tuple[int, int]:
    """Code and data in an ELF file that holds just what the linker keeps of the library for these symbols."""
    options = [
        "-nostdlib",
        "-s",
        "-Wl,--gc-sections,-e0",
        *(f"-Wl,--require-defined={name}" for name in sorted(symbols)),
    ]
    with tempfile.TemporaryDirectory() as folder:
        elf = Path(folder) / "sizes.elf"
        _run_tool([*compiler.split(), *options, str(library), "-o", str(elf)])
        with elf.open("rb") as file:
            sections = [s for s in ELFFile(file).iter_sections("SHT_PROGBITS") if s["sh_flags"] & SH_FLAGS.SHF_ALLOC]
    code = sum(s["sh_size"] for s in sections if s["sh_flags"] & SH_FLAGS.SHF_EXECINSTR)
    return code, sum(s["sh_size"] for s in sections) - code


def _run_tool(command: list[str]) -> None:
    environment = {name: value for name, value in os.environ.items() if name not in _INHERITED_FROM_MAKE}
    try:
        done = subprocess.run(command, cwd=SOURCE_ROOT, env=environment, capture_output=True, errors="replace")
    except FileNotFoundError:
        raise AllaesError(
            f"building the firmware needs `{command[0]}`, which was not found "
            "(Debian: make, gcc-arm-none-eabi and libnewlib-arm-none-eabi)"
        ) from None
    if done.returncode:
        lines = [line for line in done.stderr.splitlines() if not line.startswith("built ")]
        raise AllaesError("the firmware did not build:\n" + "\n".join(lines))


def _for_make(path: Path) -> str:
    """Relative where possible, since the checkout itself may be in a folder whose name Make cannot take."""
    path = path.absolute()
    text = str(path.relative_to(SOURCE_ROOT) if path.is_relative_to(SOURCE_ROOT) else path)
    if any(character.isspace() or character in "$#%:;'\"\\()&|<>`*?" for character in text):
        raise AllaesError(f"Make cannot use {text!r}: name a path without spaces or punctuation, or a link to it")
    return text


def _installed_commit() -> str:
    """pip records the commit of a git URL. A wheel has only its version."""
    package = importlib.metadata.distribution("allaes")
    commit = json.loads(package.read_text("direct_url.json") or "{}").get("vcs_info", {}).get("commit_id")
    return str(commit)[:10] if commit else f"v{package.version}"
