"""Builds this library with its Makefile, and links an image for each claim about it."""

import hashlib
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from allaes.errors import AllaesError
from allaes.paths import BUILD_ROOT, IS_CHECKOUT, SOURCE_ROOT
from allaes.target.facts import CORES, Core

PROFILES, TOOLCHAINS = ("fast", "small", "tiny"), ("gcc", "clang")


def _run(*command: str | Path) -> None:
    inherited = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "BOARD", "VARIANT")
    environment = {name: value for name, value in os.environ.items() if name not in inherited}
    try:
        done = subprocess.run(
            command, cwd=SOURCE_ROOT, env=environment, capture_output=True, text=True, errors="replace"
        )
    except FileNotFoundError:
        raise AllaesError(f"building the library needs `{command[0]}`, which was not found") from None
    if done.returncode:
        raise AllaesError(f"the library could not be built:\n{done.stderr.strip()}")


@dataclass(frozen=True)
class Build:
    core: Core
    profile: str
    toolchain: str

    def __str__(self) -> str:
        return f"{self.core.name} {self.profile} by {self.toolchain}"

    @property
    def _folder(self) -> Path:
        # Installed copies share one cache, and Make goes by dates alone.
        copy = "" if IS_CHECKOUT else hashlib.sha256(os.fsencode(SOURCE_ROOT)).hexdigest()[:12]
        return BUILD_ROOT / copy / "prove" / self.toolchain / f"{self.core.name}-{self.profile}"

    def make(self) -> Path:
        """An image of the whole library, with the table engine even where that is opt-in."""
        folder = self._folder.parent
        settings = {"CORE": self.core.name, "PROFILE": self.profile, "TOOLCHAIN": self.toolchain}
        settings |= {"BUILD": os.path.relpath(folder, SOURCE_ROOT), "CFLAGS": "-DALLAES_TABLE_OPT_IN"}
        _run("make", "-s", "lib", *map("=".join, settings.items()))
        return self._link("whole", "-Wl,--whole-archive")

    def image_of(self, symbols: list[str]) -> Path:
        """With nothing else in it, so that builds which share the code give the same bytes."""
        return self._link("-".join(symbols), "-Wl,--gc-sections", *(f"-Wl,--undefined={name}" for name in symbols))

    def _link(self, name: str, *flags: str) -> Path:
        elf, aside = self._folder / f"{name}.elf", self._folder / f"{name}.{os.getpid()}"
        layout = "-Wl,--entry=0,-Ttext=0x08000000,-Tdata=0x20000000"
        compiler = f"{self.core.triple}-gcc", *self.core.flags.split()
        _run(
            *compiler, "-nostdlib", layout, *flags, self._folder / "liballaes.a", "-Wl,--no-whole-archive", "-o", aside
        )
        return aside.replace(elf)


def builds(core: str | None, profile: str | None, toolchain: str | None) -> list[Build]:
    """None stands for every choice. The clang of Debian 12 cannot build for RV32E, so that is done only by name."""
    return [
        Build(CORES[name], each, tool)
        for name in ([core] if core else CORES)
        for each in ([profile] if profile else PROFILES)
        for tool in ([toolchain] if toolchain else TOOLCHAINS)
        if (name, tool) != ("rv32ec", "clang") or (core and toolchain)
    ]
