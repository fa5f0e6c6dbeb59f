"""The simulated figures of the ways in. `python -m package.figures [PAGE...]` puts them in the manual."""

import re
import sys

from allaes.paths import SOURCE_ROOT
from package import rust

MARKED = re.compile(r"(<!-- figures -->\n).*?(<!-- end of figures -->)", re.DOTALL)


def table(heading, columns, rows):
    lines = [[heading, *columns], ["---", *["---:"] * len(columns)], *([title, *row] for title, row in rows.items())]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def rust_figures():
    rows = {title: [f"{cycles:,}" for cycles in row] for title, row in rust.cycles().items()}
    return f"{table('Cycles', rust.CONTENDERS.values(), rows)}\nWith {rust.versions()}.\n"


PAGES = {"rust.md": rust_figures}


def rewritten(page):
    figures = PAGES[page]()
    return MARKED.sub(lambda marks: f"{marks[1]}{figures}{marks[2]}", (SOURCE_ROOT / "docs" / page).read_text())


if __name__ == "__main__":
    for name in sys.argv[1:] or PAGES:
        (SOURCE_ROOT / "docs" / name).write_text(rewritten(name))
