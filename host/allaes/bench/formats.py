"""Lays out sections as text, Markdown or LaTeX, and records as CSV. Any cell may hold text from a board or a file."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping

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
}


def _markdown(text: str) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", printable(text))


def _latex(text: str) -> str:
    """ASCII only, so that any engine and font takes it."""
    return "".join(_LATEX.get(c, c) for c in printable(text).encode("ascii", "backslashreplace").decode())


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


def _as_latex(section: Section) -> str:
    caption = _latex(" ".join([f"{section.title}.", *section.notes]))
    table = _table(section, _latex, "latex_raw")
    return "\n".join([r"\begin{table}[htbp]", r"\centering\small", rf"\caption{{{caption}}}", table, r"\end{table}"])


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
