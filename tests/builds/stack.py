"""Each mode's deepest stack. Run as a program, it rewrites stack.json and the table in docs/integration.md."""

import itertools
import json
import random
import re
from dataclasses import dataclass
from pathlib import Path

from tabulate import tabulate

from allaes.paths import SOURCE_ROOT
from builds.watching import engine_calls, engines_of
from support.build import Build
from support.library import is_masked
from support.mode_calls import every_call
from support.modes import Modes

BOUNDS, PAGE = Path(__file__).with_suffix(".json"), SOURCE_ROOT / "docs" / "integration.md"
ROUNDING = 32
MODES = {
    "Key": "setkey",
    "Block, ECB": "_block|_ecb_",
    "CTR": "_ctr_",
    "CBC": "_cbc_",
    "CMAC": "_cmac|_verify_tag",
    "CCM": "_ccm_",
    "GCM": "_gcm_",
    "XTS": "_xts_",
    "Wrap": "_kwp?_",
    "SIV": "_siv_",
}
FAMILIES = {
    "default": lambda engine: engine == "allaes256",
    "table": lambda engine: engine == "allaes256_table",
    "masked": lambda engine: is_masked(engine) and "order2" not in engine,
    "second order": lambda engine: "order2" in engine,
}


@dataclass(frozen=True)
class Row:
    cores: tuple[str, ...]
    family: str
    profiles: tuple[str, ...]
    cflags: str = ""

    @property
    def labels(self):
        return ", ".join(f"`{core}`" for core in self.cores), self.family, f"{', '.join(self.profiles)} {self.cflags}"

    def __str__(self):
        return " ".join((*self.cores, self.family, *self.profiles, self.cflags)).strip()


THUMB2, FAST, SMALL = ("cortex-m3", "cortex-m4"), ("fast",), ("small", "tiny")
ROWS = [
    *(Row(THUMB2, family, profiles) for family in ("default", "table") for profiles in (FAST, SMALL)),
    *(Row(THUMB2, family, FAST + SMALL) for family in ("masked", "second order")),
    *(Row(("cortex-m7", "cortex-m33"), "default", profiles) for profiles in (FAST, SMALL)),
    *(Row(("cortex-m0",), "default", (profile,)) for profile in FAST + SMALL),
    Row(("cortex-m0",), "table", FAST + SMALL),
    *(Row(("rv32i",), "default", profiles) for profiles in (FAST, SMALL)),
    *(Row(("rv32ec",), family, FAST + SMALL) for family in ("default", "table")),
    *(Row((core,), "default", FAST, "-O0") for core in ("cortex-m4", "cortex-m0", "rv32i")),
]


def deepest(row):
    found = {}
    for core, profile in itertools.product(row.cores, row.profiles):
        build = Build(core, profile, cflags=row.cflags)
        for engine in filter(FAMILIES[row.family], engines_of(build)):
            modes = Modes(build, engine)
            for call in itertools.chain(engine_calls(modes), every_call(modes, random.Random(1))):
                mode = next(mode for mode, pattern in MODES.items() if re.search(pattern, call[0]))
                found[mode] = max(found.get(mode, 0), modes.call(*call).stack)
    return found


def table(bounds):
    rows = [[*row.labels, *(bounds[str(row)].get(mode, "") for mode in MODES)] for row in ROWS if bounds[str(row)]]
    alignment = ["left"] * 3 + ["right"] * len(MODES)
    return tabulate(rows, ["Core", "Engine", "Build", *MODES], tablefmt="pipe", colalign=alignment) + "\n"


if __name__ == "__main__":
    old = table(json.loads(BOUNDS.read_text()))
    new = {str(row): {mode: used + -used % ROUNDING for mode, used in deepest(row).items()} for row in ROWS}
    BOUNDS.write_text("{\n" + ",\n".join(f"{json.dumps(row)}: {json.dumps(new[row])}" for row in new) + "\n}\n")
    PAGE.write_text(PAGE.read_text().replace(old, table(new)))
