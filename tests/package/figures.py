"""The simulated figures of the ways in. `python -m package.figures [PAGE...]` puts them in the manual."""

import re
import sys

from allaes.paths import SOURCE_ROOT
from package import mbedtls, rust

MARKED = re.compile(r"(<!-- from tests/package/figures.py -->\n).*?(<!-- end -->)", re.DOTALL)


def table(heading, columns, rows):
    lines = [[heading, *columns], ["---", *["---:"] * len(columns)], *([title, *row] for title, row in rows.items())]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def rust_figures():
    rows = {title: [f"{cycles:,}" for cycles in row] for title, row in rust.cycles().items()}
    return f"{table('Cycles', rust.CONTENDERS.values(), rows)}\nWith {rust.versions()}.\n"


def mbedtls_figures(jobs):
    def cell(cycles, own):
        ratio = f"{own / cycles:.2f} times as fast" if cycles <= own else f"**{cycles / own:.2f} times as slow**"
        return f"{cycles:,}, {ratio}"

    rows = {
        title: [f"{own:,}", *(cell(each, own) for each in ours)] for title, (own, *ours) in mbedtls.cycles(jobs).items()
    }
    return table("Cycles", mbedtls.ENGINES.values(), rows)


PAGES = {
    "rust.md": rust_figures,
    "mbedtls.md": lambda: mbedtls_figures(mbedtls.ADAPTER_JOBS),
    "psa.md": lambda: mbedtls_figures(mbedtls.PSA_JOBS),
}


def rewritten(page):
    figures = PAGES[page]()
    return MARKED.sub(lambda marks: f"{marks[1]}{figures}{marks[2]}", (SOURCE_ROOT / "docs" / page).read_text())


if __name__ == "__main__":
    for name in sys.argv[1:] or PAGES:
        (SOURCE_ROOT / "docs" / name).write_text(rewritten(name))
