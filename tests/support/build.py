"""Builds the library with the project's own Makefile, and links test programs against it."""

import contextlib
import fcntl
import functools
import hashlib
import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from allaes.paths import BUILD_ROOT, SOURCE_ROOT
from allaes.target.facts import CORES, TARGETS

TARGET_SOURCES = Path(__file__).parent / "target"
INCLUDE = SOURCE_ROOT / "common" / "include"


def run(*command, **options):
    """Returns a command's output, or fails with it. An enclosing make's variables are not passed on."""
    environment = {name: value for name, value in os.environ.items() if name not in ("MAKEFLAGS", "MFLAGS")}
    options.setdefault("env", environment)
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{shlex.join(map(str, command))}\n{done.stdout}{done.stderr}"
    return done.stdout


@contextlib.contextmanager
def locked(folder):
    """Test processes share build folders."""
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _digest(*values):
    return hashlib.sha256(repr(values).encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Build:
    core: str
    profile: str = "fast"
    toolchain: str = "gcc"
    cflags: str = ""

    def __str__(self):
        extras = [self.toolchain] * (self.toolchain != "gcc") + [flag.lstrip("-") for flag in self.cflags.split()]
        return "-".join([self.core, self.profile, *extras])

    @property
    def folder(self):
        return BUILD_ROOT / "tests" / f"{self.toolchain}-{_digest(self.cflags)}" / f"{self.core}-{self.profile}"

    @property
    def is_simulated(self):
        return self.core in CORES

    def tool(self, name):
        """A program of the core's GNU toolchain, such as `gcc` or `nm`."""
        return f"{TARGETS.cores[self.core].triple}-{name}"

    @property
    def core_flags(self):
        return TARGETS.cores[self.core].flags.split()


@functools.cache
def archive(build):
    with locked(build.folder):
        settings = {"CORE": build.core, "PROFILE": build.profile, "TOOLCHAIN": build.toolchain, "CFLAGS": build.cflags}
        if build.toolchain.startswith("clang-"):  # a particular version
            settings |= {"TOOLCHAIN": "clang", "CLANG": build.toolchain}
        settings["BUILD"] = build.folder.parent
        run("make", "-C", SOURCE_ROOT, "lib", *(f"{name}={value}" for name, value in settings.items()))
    return build.folder / "liballaes.a"


@functools.cache
def link(build, *sources, flags=(), whole_library=False, with_library=True, flash=0x0800_0000, ram=0x2000_0000):
    """Compiles C or assembly files with gcc and returns the ELF. Nothing else is linked, not even libgcc.

    Every function of `sources` is kept. Of the library, only what they name is, unless `whole_library`.
    """
    library = [archive(build)] if with_library else []
    if whole_library:
        library = ["-Wl,--whole-archive", *library, "-Wl,--no-whole-archive"]
    elif with_library:
        library += ["-Wl,--gc-sections"]
    command = [
        *(build.tool("gcc"), *build.core_flags, "-O2", "-g", "-ffreestanding", "-Wall", "-Wextra", "-Werror"),
        *(flag for flag in build.cflags.split() if re.match("-D|-m(?!branch-protection)", flag)),  # gcc 12 lacks it
        *(f"-I{INCLUDE}", f"-I{TARGET_SOURCES}", "-nostdlib", "-T", TARGET_SOURCES / "program.ld"),
        *(f"-Wl,--defsym=FLASH_START={flash:#x}", f"-Wl,--defsym=RAM_START={ram:#x}", *flags, *sources, *library),
    ]
    elf = build.folder / f"program-{_digest(command)}.elf"
    with locked(build.folder):
        run(*command, "-o", elf.with_suffix(".new"))
        elf.with_suffix(".new").replace(elf)  # another process may be reading the last one
    return elf
