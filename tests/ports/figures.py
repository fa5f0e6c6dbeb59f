"""Measures the table of docs/ports.md and prints it. With --write, puts it in that page."""

import functools
import re
import sys
from dataclasses import dataclass

from tabulate import tabulate

from allaes.paths import SOURCE_ROOT
from allaes.target.image import Image
from support.build import Build, link
from support.library import KEY_SPACE, Library, key_length
from support.reference import ctr, ecb, sequence

PAGE = SOURCE_ROOT / "docs" / "ports.md"
TABLE = re.compile(r"^\| Core .*?\n(?=\n)", re.MULTILINE | re.DOTALL)
LABELS = ("Core", "Engine", "Profile")
FIGURES = ("CTR 128", "CTR 192", "CTR 256", "Encrypt", "Decrypt", "Key", "Flash", "Tables", "Stack")
MESSAGE = sequence(4096)
RAM = 0x2000_0000


@dataclass(frozen=True)
class Port:
    """A row of the table. One without a build has no figures."""

    core: str
    engine: str
    profile: str
    method: str
    build: Build | None = None

    @property
    def labels(self):
        return self.core, self.engine, self.profile


def simulated(core, engine, profiles, cflags="", label=None):
    method = "simulated instructions" if core.startswith("rv32") else "simulated cycles"
    builds = {profile: Build(core, profile.split(",")[0], cflags=cflags) for profile in profiles}
    return [Port(label or f"`{core}`", engine, profile, method, build) for profile, build in builds.items()]


BOTH_FORMS = ("fast", "small, tiny")
PORTS = [
    *simulated("cortex-m0", "constant-time", BOTH_FORMS),
    *simulated("cortex-m0", "table", ("fast", "small", "tiny")),
    *simulated("cortex-m0plus", "constant-time", BOTH_FORMS),
    *simulated("cortex-m0plus", "table", ("fast", "small", "tiny")),
    Port("`cortex-m3`, `cortex-m4`", "constant-time, table, masked", "all", "in [results.md](results.md)"),
    Port("`cortex-m7`, `cortex-m33`", "constant-time, masked; table by opt-in", "all", "no model; run on QEMU"),
    *simulated("rv32i", "constant-time", BOTH_FORMS),
    *simulated("rv32ec", "constant-time", BOTH_FORMS),
    *simulated("rv32ec", "table (S-box)", BOTH_FORMS),
    *simulated("cortex-m4", "constant-time", BOTH_FORMS, "-DALLAES_PORTABLE", "any other, here as an M4"),
]


def measure_engine(port, engine):
    """Returns the simulator's result for each call, once its output is known to be right."""
    library, key, block = Library(port.build), sequence(key_length(engine)), MESSAGE[:16]
    results = {"Key": library.call(f"{engine}_setkey", library.buffer(KEY_SPACE), library.buffer(key))}
    for name, function, context, given, wanted in (
        ("CTR", "ctr_xor", library.stream(library.view(engine, "ctr", key), bytes(16)), MESSAGE, None),
        ("Encrypt", "encrypt_block", library.view(engine, "enc", key), block, ecb(key, block)),
        ("Decrypt", "decrypt_block", library.view(engine, "dec", key), ecb(key, block), block),
    ):
        out, length = library.buffer(len(given)), [len(given)] * (name == "CTR")
        results[name] = library.call(f"allaes_{function}", context, out, library.buffer(given), *length)
        assert out.read() == (wanted or ctr(key, bytes(16), MESSAGE))
    return results


def linked_sizes(build, engine):
    names = (f"{engine}_setkey", f"{engine}_ctr32", "allaes_ctr_init", "allaes_ctr_xor")
    elf = link(build, flags=tuple(f"-Wl,--undefined={name}" for name in names), ram=RAM)
    segments = Image.load(elf).segments
    return {
        "Flash": sum(len(segment.data) for segment in segments),
        "Tables": sum(segment.size for segment in segments if segment.address >= RAM),
    }


@functools.cache
def measure(port):
    def cost(result, blocks=1):
        return -(-(result.cycles or result.instructions) // blocks)

    suffix = "_table" if port.engine.startswith("table") else ""
    results = {bits: measure_engine(port, f"allaes{bits}{suffix}") for bits in (128, 192, 256)}
    return {
        **{f"CTR {bits}": cost(calls["CTR"], len(MESSAGE) // 16) for bits, calls in results.items()},
        **{name: cost(results[128][name]) for name in ("Encrypt", "Decrypt", "Key")},
        **linked_sizes(port.build, f"allaes128{suffix}"),
        "Stack": max(result.stack for result in results[128].values()),
    }


def table():
    rows = [
        [*port.labels, *(measure(port)[name] if port.build else "" for name in FIGURES), port.method] for port in PORTS
    ]
    alignment = ["left"] * len(LABELS) + ["right"] * len(FIGURES) + ["left"]
    return tabulate(rows, [*LABELS, *FIGURES, "Obtained"], tablefmt="pipe", colalign=alignment) + "\n"


def stated(page):
    """The figures of each row of the page's table, by the row's labels."""
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in TABLE.search(page)[0].splitlines()[2:]]
    return {
        tuple(row[: len(LABELS)]): {
            name: int(cell) for name, cell in zip(FIGURES, row[len(LABELS) : -1], strict=True) if cell
        }
        for row in rows
    }


if __name__ == "__main__":
    measured = table()
    print(measured, end="")
    if sys.argv[1:] == ["--write"]:
        PAGE.write_text(TABLE.sub(lambda _: measured, PAGE.read_text(), count=1))
