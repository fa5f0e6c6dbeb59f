"""Runs Make and the cross compiler."""

import contextlib
import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from allaes.errors import AllaesError
from allaes.paths import SOURCE_ROOT

_INHERITED_FROM_MAKE = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "BOARD", "VARIANT", "CORE", "FLASHER")


class Sizes(NamedTuple):
    code: int
    data: int
    ram: int  # the part of `data` that is copied there


def run_tool(command: Sequence[str | Path], cwd: Path = SOURCE_ROOT) -> None:
    environment = {name: value for name, value in os.environ.items() if name not in _INHERITED_FROM_MAKE}
    try:
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, errors="replace")
    except FileNotFoundError:
        raise AllaesError(
            f"building the firmware needs `{command[0]}`, which was not found "
            "(Debian: make, gcc-arm-none-eabi and libnewlib-arm-none-eabi)"
        ) from None
    if done.returncode:
        lines = [line for line in done.stderr.splitlines() if not line.startswith("built ")]
        raise AllaesError("the firmware did not build:\n" + "\n".join(lines))


def make(*targets: str, **variables: str) -> None:
    run_tool(["make", "-s", f"-j{os.cpu_count() or 1}", *map("=".join, variables.items()), *targets])


def for_make(path: Path) -> str:
    """Relative where possible, since the checkout itself may be in a folder whose name Make cannot take."""
    path = path.absolute()
    text = str(path.relative_to(SOURCE_ROOT) if path.is_relative_to(SOURCE_ROOT) else path)
    if any(character.isspace() or character in "$#%:;'\"\\()&|<>`*?" for character in text):
        raise AllaesError(f"Make cannot use {text!r}: name a path without spaces or punctuation, or a link to it")
    return text


@contextlib.contextmanager
def build_lock(folder: Path) -> Iterator[None]:
    """Keeps other processes from building in the folder."""
    try:
        import fcntl  # here, so that reports and help work without it
    except ImportError:
        raise AllaesError("building the firmware needs a POSIX system, such as Linux, macOS or WSL") from None
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "firmware.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def linked_sizes(compiler: Sequence[str], archive: Path, *options: str) -> Sizes:
    """Those of an ELF file that holds just what the linker keeps of the archive for the symbols in `options`."""
    with tempfile.TemporaryDirectory() as folder:
        elf = Path(folder) / "sizes.elf"
        run_tool([*compiler, "-nostdlib", "-s", "-Wl,--gc-sections,-e0", *options, archive, "-o", elf])
        with elf.open("rb") as file:
            sections = [s for s in ELFFile(file).iter_sections("SHT_PROGBITS") if s["sh_flags"] & SH_FLAGS.SHF_ALLOC]
    code, ram = (
        sum(s["sh_size"] for s in sections if s["sh_flags"] & flag)
        for flag in (SH_FLAGS.SHF_EXECINSTR, SH_FLAGS.SHF_WRITE)
    )
    return Sizes(code, sum(s["sh_size"] for s in sections) - code, ram)
