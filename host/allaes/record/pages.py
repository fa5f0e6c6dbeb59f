"""Draws the tables of the README and the manual from a record."""

import itertools
import math
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tabulate import tabulate

from allaes.bench import catalog, formats, report
from allaes.bench.case import BLOCK, Case
from allaes.bench.figures import Figures, board_label
from allaes.bench.recorded import PortKey, Record
from allaes.bench.results import Build
from allaes.errors import AllaesError
from allaes.paths import SOURCE_ROOT
from allaes.record import cores
from allaes.target.facts import BOARDS, CLOCKS, DEFAULT_BOARDS

PAGES = [SOURCE_ROOT / "README.md", *sorted((SOURCE_ROOT / "docs").glob("*.md"))]
CHART = SOURCE_ROOT / "docs" / "results.svg"

_BLOCK = re.compile(r"^(<!-- figures: (\S+) -->\n).*?^(<!-- end of figures -->)", re.MULTILINE | re.DOTALL)
_HEADLINE_BOARD = "stm32f407vg"
_DEFAULT_ENGINE, _TABLE_ENGINE, _MBED_TLS = "allaes128", "allaes128_table", "mbedtls128"


def on_default_boards(record: Record) -> Figures:
    return Figures(run for run in record.runs if run.conditions.board in DEFAULT_BOARDS)


def _table(header: Sequence[str], rows: Sequence[Sequence[object]], text_columns: int) -> str:
    alignment = ["left" if column < text_columns else "right" for column in range(len(header))]
    return tabulate(rows, header, tablefmt="pipe", disable_numparse=True, colalign=alignment)


def _cycles(record: Record, case: Case, board: str = _HEADLINE_BOARD, build: Build | None = None) -> float:
    value = record.figures.value(board, build or Build(), case)
    if value is None:
        raise AllaesError(f"no figure is recorded for {str(case)!r} on the {board}: run make results")
    return value


def _results(record: Record) -> str:
    return formats.lay_out(report.sections(on_default_boards(record), targets=False), "markdown").strip()


def _headline(record: Record) -> str:
    rows = []
    for engine, role in catalog.HEADLINE.engines.items():
        case = Case.long_ctr(engine)
        paper = catalog.paper_figures(case).get(board_label(_HEADLINE_BOARD), "")
        peers = (f"{peer.cycles} ({peer.short})" for peer in catalog.PUBLISHED if peer.engine == engine and peer.short)
        rows.append([f"{role}: `{engine}`", f"**{_cycles(record, case):.1f}**", paper, next(peers, "")])
    header = (
        "AES-128-CTR, Cortex-M4, cycles a block",
        "allaes, simulated",
        "The paper, published",
        "Fastest peer, published",
    )
    return _table(header, rows, 1)


def _packets(record: Record) -> str:
    """With a sentence on where the default engine is behind, which so stays true."""

    def trails(row: catalog.Row, board: str, build: Build) -> bool:
        return _cycles(record, row.on(_DEFAULT_ENGINE), board, build) > _cycles(record, row.on(_MBED_TLS), board, build)

    rows = []
    for row in (*catalog.PACKETS.rows, *catalog.HEADLINE.calls):
        *ours, theirs = (_cycles(record, row.on(engine)) for engine in (_DEFAULT_ENGINE, _TABLE_ENGINE, _MBED_TLS))
        cells = (f"**{cycles:.0f}**" if cycles < theirs else f"{cycles:.0f}" for cycles in ours)
        rows.append([": ".join(filter(None, [row.label, row.detail])), *cells, f"{theirs:.0f}"])
    peer = record.figures.conditions[_HEADLINE_BOARD, Build(), Case.long_ctr(_MBED_TLS)].peer_name
    header = "AES-128, Cortex-M4, simulated cycles", "Constant-time, the default", "Table", f"{peer}, tables"

    text = "Bold is faster than Mbed TLS. Where a figure is not bold, its tables still lead our constant-time engine."
    for board, clock in itertools.product(DEFAULT_BOARDS, CLOCKS):
        lost = [row.label for row in catalog.PACKETS.rows if trails(row, board, Build(clock=clock))]
        if lost and (board, clock) != (_HEADLINE_BOARD, Build().clock):
            where = f"{board_label(board)} at {BOARDS[board].clocks[clock].mhz} MHz"
            text += f"\nOn the {where} they lead on {', '.join(lost)}."
    return f"{_table(header, rows, 1)}\n\n{text}"


def _port_rows(record: Record, columns: Callable[[str], dict[str, Case]], with_sizes: bool) -> str:
    rows: list[list[object]] = []
    for name, port in catalog.PORTS.items():
        for engine, profile in ((engine, profile) for engine in cores.ENGINES for profile in port.profiles):
            found = {c: record.ports.get(PortKey(name, profile, c)) for c in columns(engine).values()}
            figures = {case: figure for case, figure in found.items() if figure}
            if not figures:
                continue
            first = next(iter(figures.values()))
            cells: list[object] = [math.ceil(figure.cost / case.divisor) for case, figure in figures.items()]
            cells += [first.flash, first.tables] * with_sizes
            cells.append(max(figure.stack for case, figure in figures.items() if case.key_bits == 128))
            place = f"`{name}`" if port.core is None else f"{name}, on `{port.core}`"
            names = place, catalog.ENGINES[engine].removeprefix("AES-128 ")
            if rows and (*rows[-1][:2], *rows[-1][4:]) == (*names, *cells):
                rows[-1][2] = f"{rows[-1][2]}, {profile}"
            else:
                rows.append([*names, profile, first.unit, *cells])
    sizes = ["Flash", "Tables"] * with_sizes
    return _table(["Core", "Engine", "Profile", "Counts", *columns(_DEFAULT_ENGINE), *sizes, "Stack"], rows, 4)


def _comparison(rows: Sequence[catalog.Comparison], record: Record) -> str:
    lines = []
    for row in rows:
        case = Case.parse(row.case)
        if row.on in BOARDS:
            ours = _cycles(record, case, row.on, Build(row.profile, clock=row.clock)) * case.divisor
        else:
            ours = record.ports[PortKey(row.on, row.profile, case)].cost
        ours /= case.length // BLOCK
        ratio = math.ceil(round(100 * ours / row.cost, 6)) / 100
        names = row.task, f"`{case.engine}`", f"`{row.profile}`", f"`{row.on}`", row.peer
        lines.append([*names, f"{ours:.1f}", f"{row.cost:.1f}", f"{ratio:.2f}"])
    return _table(["Task", "Engine", "Profile", "On", "Peer", "Ours", "Peer's", "Ratio"], lines, 5)


def _sources(record: Record) -> str:
    rows = [
        [source.name, f"[{source.repository}](https://github.com/{source.repository})", source.commit, source.note]
        for source in catalog.SOURCES.values()
    ]
    return _table(["Name", "Source", "Commit", "Notes"], rows, 4)


BLOCKS: dict[str, Callable[[Record], str]] = {
    "results": _results,
    "headline": _headline,
    "packets": _packets,
    "ports": partial(_port_rows, columns=cores.row_cases, with_sizes=True),
    "port-packets": partial(_port_rows, columns=cores.packet_cases, with_sizes=False),
    "sources": _sources,
    **{f"peers-{name}": partial(_comparison, rows) for name, rows in catalog.COMPARISONS.items()},
}


def redrawn(page: Path, record: Record) -> str:
    """The page's text, with whatever stands between each pair of markers drawn afresh."""

    def draw(block: re.Match[str]) -> str:
        if block[2] not in BLOCKS:
            raise AllaesError(f"{page} asks for the figures `{block[2]}`, which is not one of: {', '.join(BLOCKS)}")
        return f"{block[1]}\n{BLOCKS[block[2]](record)}\n\n{block[3]}"

    text = page.read_text(encoding="utf-8")
    if len(_BLOCK.findall(text)) != len(re.findall("^<!-- figures:", text, re.MULTILINE)):
        raise AllaesError(f"{page} opens figures that no line `<!-- end of figures -->` closes")
    return _BLOCK.sub(draw, text)
