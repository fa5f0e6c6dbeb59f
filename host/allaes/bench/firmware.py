"""Builds firmware images with the project's Makefile, and reads their identity and sizes."""

import functools
import hashlib
import importlib.metadata
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from elftools.elf.elffile import ELFFile

from allaes.bench import catalog
from allaes.bench.own_kernel import Kernel
from allaes.bench.results import Measurement
from allaes.bench.toolchain import Sizes, build_lock, for_make, linked_sizes, make
from allaes.errors import AllaesError
from allaes.paths import BUILD_ROOT, IS_CHECKOUT, SOURCE_ROOT
from allaes.target.facts import BOARDS

_IMAGE_ID_BYTES = 8
_NOTE_HEADER_BYTES = 16


@dataclass(frozen=True)
class Firmware:
    """One way to build the images. Each has a folder of its own, and the default shares plain `make`'s."""

    profile: str = "fast"
    tables: str = "ram"
    memory: str | None = None
    opencm3: Path | None = None
    mbedtls: Path | None = None
    kernels: tuple[Kernel, ...] = ()

    @property
    def variants(self) -> Mapping[str, Sequence[str]]:
        """Those that it can build, and what each times."""
        peers = catalog.PEERS if self.mbedtls else {}
        return {**catalog.VARIANTS, **peers, **{kernel.variant: [kernel.engine] for kernel in self.kernels}}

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
        folder, shared = for_make(self._folder), self._harness_folder
        variables = {"BUILD": folder, "PROFILE": self.profile, "TABLES": self.tables, "MEMORY": self.memory or ""}
        variables["HARNESS_BUILD"] = for_make(shared)
        variables["OPENCM3_DIR"] = for_make(self.opencm3) if self.opencm3 else ""
        variables["MBEDTLS_DIR"] = for_make(self.mbedtls) if self.mbedtls else ""
        if not IS_CHECKOUT:
            variables["COMMIT"] = _installed_commit()
        images = list(images)
        own = [(board, kernel) for board, variant in images for kernel in self.kernels if kernel.variant == variant]
        variables["OWN_KERNELS"] = " ".join(dict.fromkeys(kernel.variant for _, kernel in own))
        with build_lock(shared):
            for board, kernel in own:
                make(f"{for_make(shared)}/{board}/command", ONE_BOARD=board, **variables)
                kernel.compile(self._compiler(board), self._folder / board / kernel.variant)
            make(
                *(f"{folder}/{board}/{variant}.{kind}" for board, variant in images for kind in ("elf", "bin")),
                **variables,
            )

    def _compiler(self, board: str) -> list[str]:
        """With the core's flags, as Make ran it."""
        return (self._harness_folder / board / "command").read_text().split()

    def image_id(self, board: str, variant: str) -> str:
        """The start of the linker's hash of the image, as its `info` reply gives it."""
        with self.elf(board, variant).open("rb") as file:
            note = ELFFile(file).get_section_by_name(".note.gnu.build-id")
            if note is None:
                raise AllaesError(f"{file.name} has no build ID: delete it and build again")
            return bytes(note.data()[_NOTE_HEADER_BYTES:][:_IMAGE_ID_BYTES]).hex()

    def with_sizes(self, board: str, measurement: Measurement) -> Measurement:
        engine, operation = measurement.case.engine, measurement.case.operation
        if engine in catalog.PEER_ENGINES or measurement.case.is_calibration:
            return measurement
        library = self._folder / board / f"{BOARDS[board].core}-{self.profile}" / "liballaes.a"

        def linked(*operations: str) -> Sizes:
            if kernel := next((kernel for kernel in self.kernels if kernel.engine == engine), None):
                return kernel.sizes(self._compiler(board), self._folder / board / kernel.variant, *operations)
            return library_sizes(self._compiler(board), library, engine, *operations)

        code, data, _ = linked(operation)
        flash = sum(linked("setkey", "ctr")[:2]) if operation == "ctr" else None
        return replace(measurement, code=code, data=data, flash=flash)


def library_sizes(compiler: Sequence[str], library: Path, engine: str, *operations: str) -> Sizes:
    names = " ".join(catalog.SYMBOLS[operation] for operation in operations) + " allaes_prg_start" * engine.endswith(
        "_prg"
    )
    names = names.replace("E_", engine.removesuffix("_prg") + "_")
    return _kept_for(tuple(compiler), library, library.stat().st_mtime_ns, frozenset(names.split()))


@functools.cache
def _kept_for(compiler: tuple[str, ...], library: Path, _date: int, symbols: frozenset[str]) -> Sizes:
    return linked_sizes(compiler, library, *(f"-Wl,--require-defined={name}" for name in sorted(symbols)))


def _installed_commit() -> str:
    """pip records the commit of a git URL. A wheel has only its version."""
    package = importlib.metadata.distribution("allaes")
    commit = json.loads(package.read_text("direct_url.json") or "{}").get("vcs_info", {}).get("commit_id")
    return str(commit)[:10] if commit else f"v{package.version}"
