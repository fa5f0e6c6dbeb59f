"""Lays out sections as text, Markdown or LaTeX, and records as CSV. Any cell may hold text from a board or a file."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from tabulate import tabulate

from allaes.bench.protocol import printable
from allaes.bench.section import Section

_MARKDOWN_SPECIAL = re.compile(r"[\\`*\[\]<>|&~$#!]|(?<![^\W_])_|_(?![^\W_])")
_LATEX = {
    **{character: "\\" + character for character in "&%$#_{}"},
    **{character: "{" + character + "}" for character in "[]*"},  # a row's closing \\ would take these as its own
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r'\texttt{"}',
    "`": "{`}",  # which would join a ! or ? before it
}
_LATEX_PAGE_ROWS = 40  # a float cannot break, and loses what is below the page's end
_LATEX_LINE_CHARACTERS = 76  # at \footnotesize in the article class


def _markdown(text: str) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", printable(text))


def _latex(text: str) -> str:
    """ASCII only, so that any engine and font takes it."""
    escaped = "".join(_LATEX.get(c, c) for c in printable(text).encode("ascii", "backslashreplace").decode())
    return re.sub("-(?=-)", "-{}", escaped)  # or a compiler's --flag would start with a dash


def _table(section: Section, escape: Callable[[str], str], style: str) -> str:
    return tabulate(
        [[escape(cell) for cell in row] for row in section.rows],
        [escape(cell) for cell in section.header],
        tablefmt=style,
        disable_numparse=True,
        colalign=["left" if column < section.text_columns else "right" for column in range(len(section.header))],
    )


def _as_text(section: Section) -> str:
    return "\n".join([printable(section.title), _table(section, printable, "simple"), *map(printable, section.notes)])


def _as_markdown(section: Section) -> str:
    notes = "\n".join(map(_markdown, section.notes))
    return "\n\n".join(filter(None, [f"## {_markdown(section.title)}", _table(section, _markdown, "pipe"), notes]))


def _pages(rows: Sequence[Sequence[str]]) -> list[list[Sequence[str]]]:
    """A row with no label stays with the one before it."""
    pages: list[list[Sequence[str]]] = [[]]
    for row in rows:
        if row[0] and len(pages[-1]) >= _LATEX_PAGE_ROWS:
            pages.append([])
        pages[-1].append(row)
    return pages


def _as_latex(section: Section) -> str:
    """Uses no package. A table that is wider than the text spreads into both margins."""
    title = section.title
    if numbered := re.fullmatch(r"(Table \d+): (.)(.*)", title):  # LaTeX gives it a number of its own
        title = f"{numbered[2].upper()}{numbered[3]}, beside the paper's {numbered[1]}"
    width = sum(max(map(len, column)) for column in zip(section.header, *section.rows, strict=True))
    size = r"\footnotesize" if width <= _LATEX_LINE_CHARACTERS else r"\scriptsize"
    floats = []
    for number, rows in enumerate(_pages(section.rows)):
        caption = f"{title}, continued." if number else " ".join([f"{title}.", *section.notes])
        lines = [
            r"\begin{table}[htbp]",
            rf"\caption{{{_latex(caption)}}}",
            rf"\smallskip{size}\setlength{{\tabcolsep}}{{3pt}}",
            r"\makebox[\linewidth]{%",
            _table(replace(section, rows=rows), _latex, "latex_raw") + "}",
            r"\end{table}",
        ]
        floats.append("\n".join(lines))
    return "\n\n".join(floats)


LAYOUTS = {"text": _as_text, "markdown": _as_markdown, "latex": _as_latex}


def lay_out(sections: Iterable[Section], layout: str) -> str:
    return "\n\n".join(LAYOUTS[layout](section) for section in sections if section.rows) + "\n"


def _csv_cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, which includes a compiler's flags."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(("=", "+", "-", "@")) + printable(value)


def as_csv(records: Iterable[Mapping[str, object]]) -> str:
    rows = [{name: _csv_cell(value) for name, value in record.items()} for record in records]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
