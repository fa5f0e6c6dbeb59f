"""Writes what Make, CMake and the linker take from common/targets.toml, so that a build needs no Python.

`make targets` runs this module, and a test compares the files with it.
"""

import sys
from pathlib import Path

from allaes.paths import SOURCE_ROOT
from allaes.target.facts import FLASH_START, TARGETS, Board, Targets

_NOTICE = "Generated from common/targets.toml by `make targets`. Do not edit."


def derived_files(targets: Targets) -> dict[Path, str]:
    """By path from the top of the checkout."""
    files = {Path("common/targets.gen.mk"): _make(targets), Path("common/targets.gen.cmake"): _cmake(targets)}
    for board in targets.boards.values():
        files[Path(f"ld/{board.name}.ld")] = _linker_map(board)
    return {path: "".join(f"{line.rstrip()}\n" for line in lines) for path, lines in files.items()}


def _make(targets: Targets) -> list[str]:
    lines = [
        f"# {_NOTICE}",
        f"CORES := {' '.join(targets.cores)}",
        f"ALL_BOARDS := {' '.join(targets.boards)}",
        f"DEFAULT_BOARDS := {' '.join(board.name for board in targets.boards.values() if board.default)}",
    ]
    for core in targets.cores.values():
        lines += ["", f"{core.name}.triple := {core.triple}", f"{core.name}.flags := {core.flags}"]
        if "mainline" in core.extensions:  # gcc's default; on bare metal, clang's is strict alignment
            lines.append(f"{core.name}.clang_flags := -munaligned-access")
    for board in targets.boards.values():
        facts = {"core": board.core, "family": board.family, "memory": board.memory}
        facts |= {"macro": board.family.upper(), "opencm3_flags": targets.families[board.family].opencm3_flags}
        lines += ["", *(f"{board.name}.{key} := {value}" for key, value in facts.items())]
    return lines


def _cmake(targets: Targets) -> list[str]:
    """The user's toolchain names the core, so CMake needs only the macros that the compiler does not define."""
    macros = {
        core.name: found
        for core in targets.cores.values()
        if (found := [flag[2:] for flag in core.flags.split() if flag.startswith("-D")])
    }
    settings = (f"set(macros_of_{core} {' '.join(names)})" for core, names in macros.items())
    return [f"# {_NOTICE}", f"set(cores_with_macros {' '.join(macros)})", *settings]


def _linker_map(board: Board) -> list[str]:
    regions = [("flash (rx)", FLASH_START, board.flash_kib)]
    regions += [(f"{r.memory} (rw{'x' * r.executable})", r.start, r.kib) for r in board.ram if r.memory]
    rows = (f"    {name:10} : ORIGIN = {start:#010x}, LENGTH = {kib}K" for name, start, kib in regions)
    return [f"/* {board.title}. {_NOTICE} */", "MEMORY", "{", *rows, "}"]


if __name__ == "__main__":
    for path, text in derived_files(TARGETS).items():
        file = SOURCE_ROOT / path
        if not file.exists() or file.read_text(encoding="utf-8") != text:
            file.write_text(text, encoding="utf-8")
            print(f"wrote {path}", file=sys.stderr)
