"""The charts of `--plot`, for one board: the packets, and CTR at the shortest key that was run."""

import itertools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import LogLocator, NullFormatter, StrMethodFormatter

from allaes.bench import catalog
from allaes.bench.case import BLOCK, Case
from allaes.bench.figures import Figures, build_label, paper_label
from allaes.bench.protocol import printable
from allaes.bench.results import Build
from allaes.errors import AllaesError

# Okabe and Ito's palette, which stays distinct for colour-blind readers.
_COLOURS = ("#0072B2", "#009E73", "#D55E00", "#CC79A7", "#E69F00", "#56B4E9")
_PEER_COLOUR, _OWN_COLOUR = "#777777", "#000000"
_NAMES = {
    engine: label.split(" ", 1)[1] for engine, label in catalog.ENGINES.items() if "_prg" not in engine
}  # without the AES-128
_NAME_COLOURS = dict(zip(dict.fromkeys(_NAMES.values()), itertools.cycle(_COLOURS)))
_STYLE: Any = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "svg.fonttype": "none",
    "svg.hashsalt": "allaes",  # with no date either, the same figures give the same file
    "text.parse_math": False,
}


@dataclass(frozen=True)
class _Bar:
    label: str
    cycles: float
    colour: str
    published: bool


def draw(figures: Figures, path: Path) -> None:
    build = figures.builds[0]
    board = max(reversed(figures.boards), key=lambda board: sum(key[0] == board for key in figures.rows))
    timed = [case for case in map(Case.long_ctr, [*_NAMES, *figures.own_engines]) if figures.value(board, build, case)]
    if not timed:
        raise AllaesError("the charts are of CTR on 4096 bytes, which these results do not hold")
    bits = min(case.key_bits or 128 for case in [c for c in timed if c.engine in figures.own_engines] or timed)
    engines = [case.engine for case in timed if (case.key_bits or 128) == bits]
    conditions = figures.conditions[board, build, Case.long_ctr(engines[0])]
    where = f"{board} at {conditions.megahertz}, {conditions.wait_states} wait states"
    with matplotlib.rc_context(_STYLE):
        by_packet = _packet_cycles(figures, board, build) if bits == 128 else {}
        heights = [2.6] * bool(by_packet) + [4.4, 4]
        figure = Figure(figsize=(9.5, sum(heights)), layout="constrained", facecolor="white")
        grid = figure.add_gridspec(len(heights), 1, height_ratios=heights)
        *first, top, bottom = (figure.add_subfigure(grid[n]) for n in range(len(heights)))  # apart, for the long labels
        if by_packet:
            _packets(first[0].subplots(), by_packet)
        left, right = bottom.subplots(1, 2)
        title = ", ".join(
            filter(
                None, [f"AES-{bits}{'-CTR' * (not by_packet)} on the {where}", build_label(build), conditions.source]
            )
        )
        figure.suptitle(printable(title), fontsize=11, fontweight="bold")
        _against_peers(top.subplots(), figures, board, build, engines)
        _against_size(left, figures, board, build, engines)
        _against_length(right, figures, board, build, engines)
        figure.savefig(path, dpi=130, metadata={"Date": None} if path.suffix.lower() == ".svg" else None)


def _colour(engine: str) -> str:
    if engine in catalog.PEER_ENGINES:
        return _PEER_COLOUR
    return _NAME_COLOURS[_NAMES[engine]] if engine in _NAMES else _OWN_COLOUR


def _name(engine: str) -> str:
    return printable(_NAMES.get(engine, engine))


def _packet_cycles(figures: Figures, board: str, build: Build) -> dict[str, list[float]]:
    """For each engine that ran them all."""
    found = {
        e: [figures.value(board, build, row.on(e)) or 0 for row in catalog.PACKETS.rows] for e in catalog.GRID_COLUMNS
    }
    return {engine: cycles for engine, cycles in found.items() if all(cycles)}


def _packets(axes: Axes, by_packet: dict[str, list[float]]) -> None:
    width = 0.8 / len(by_packet)
    for number, (engine, cycles) in enumerate(by_packet.items()):
        places = [packet + (number + 0.5) * width - 0.4 for packet in range(len(cycles))]
        axes.bar_label(
            axes.bar(places, cycles, width, color=_colour(engine), label=_name(engine)), fmt="%.0f", padding=2
        )
    axes.set_xticks(range(len(catalog.PACKETS.rows)), [f"{row.label}\n{row.detail}" for row in catalog.PACKETS.rows])
    axes.set(title="Real packets", ylabel="cycles (fewer is faster)")
    axes.margins(y=0.12)
    axes.legend(loc="upper left", frameon=False, ncols=len(by_packet))


def _against_peers(axes: Axes, figures: Figures, board: str, build: Build, engines: list[str]) -> None:
    bars, core = [], paper_label(board)
    for engine in engines:
        case, colour = Case.long_ctr(engine), _colour(engine)
        peer = printable(figures.conditions[board, build, case].peer_name)
        bars.append(_Bar(peer or f"allaes {_name(engine)}", figures.value(board, build, case) or 0, colour, False))
        if core in (paper := catalog.paper_figures(case)):
            bars.append(_Bar(f"The paper, {_name(engine)} ({core})", paper[core], colour, True))
        bars += [_Bar(f"{p.label} ({p.core})", p.cycles, colour, True) for p in catalog.PUBLISHED if p.engine == engine]
    bars.sort(key=lambda bar: -bar.cycles)
    drawn = axes.barh(
        range(len(bars)),
        [bar.cycles / BLOCK for bar in bars],
        tick_label=[bar.label for bar in bars],
        color=["white" if bar.published else bar.colour for bar in bars],
        edgecolor=[bar.colour for bar in bars],
        hatch=["////" if bar.published else "" for bar in bars],
    )
    axes.bar_label(drawn, fmt="%.1f", padding=3)
    axes.margins(x=0.07, y=0.02)
    axes.set(title="CTR against the paper and the peers", xlabel="cycles per byte (fewer is faster)")
    ours = Patch(facecolor="#555555", label=figures.sources[board])
    theirs = Patch(facecolor="white", edgecolor="#555555", hatch="////", label="published, from silicon")
    axes.legend(handles=[ours, theirs], loc="upper right", frameon=False)


def _against_size(axes: Axes, figures: Figures, board: str, build: Build, engines: list[str]) -> None:
    for engine in engines:
        case, colour = Case.long_ctr(engine), _colour(engine)
        points: dict[tuple[float, float], str] = {}
        for other in (b for b in figures.builds if (b.clock, b.tables) == (build.clock, build.tables)):
            flash, cycles = (figures.value(board, other, case, metric) for metric in ("flash", "cycles"))
            if flash and cycles:
                points.setdefault((flash / 1024, cycles / BLOCK), printable(other.profile))
        if points:
            axes.plot(*zip(*sorted(points), strict=True), "o-", color=colour, linewidth=1, label=_name(engine))
        for point, profile in points.items():
            above = len(points) > 2 and point == min(points)  # its line leaves downwards
            axes.annotate(
                profile, point, (0, 7 if above else -13), textcoords="offset points", ha="center", color=colour
            )
        paper, paper_setkey = catalog.paper_figures(case), catalog.paper_figures(Case(engine, "setkey"))
        if paper_label(board) in paper:
            # Key set-up and CTR share the paper's one table, and its masked row has no separate key set-up.
            flash = paper["code"] + paper_setkey.get("code", 0) + max(paper["data"], paper_setkey.get("data", 0))
            point = flash / 1024, paper[paper_label(board)] / BLOCK
            axes.plot(*point, "s", color=colour, markerfacecolor="white")
    if not axes.lines:  # a peer, or a capture, has no sizes
        axes.set_visible(False)
        return
    axes.plot([], [], "s", color="#555555", markerfacecolor="white", label="the paper (published)")
    axes.legend(loc="upper left", frameon=False)
    axes.set(title="Speed against size", xlabel="KiB of flash for key set-up and CTR", ylabel="cycles per byte")
    _use_log_scales(axes)
    axes.margins(0.12)


def _against_length(axes: Axes, figures: Figures, board: str, build: Build, engines: list[str]) -> None:
    for engine in engines:
        points = sorted(
            (case.length, row.mean / case.length)
            for (its_board, its_build, case), row in figures.rows.items()
            if (its_board, its_build, case) == (board, build, Case(engine, "ctr", case.length))
            and case.length >= BLOCK
            and case.length.bit_count() == 1
        )
        if (len(points) > 1 and "masked" not in engine) or len(engines) == 1:  # those would dwarf the others
            axes.plot(*zip(*points, strict=True), "o-", color=_colour(engine), markersize=4, label=_name(engine))
    axes.set(title="Speed against message length", xlabel="bytes in one call", ylabel="cycles per byte")
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
    axes.set_ylim(bottom=0)
    axes.grid(alpha=0.25)
    if axes.lines:
        axes.legend(frameon=False)


def _use_log_scales(axes: Axes) -> None:
    axes.set_xscale("log", base=2)
    axes.set_yscale("log")
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5, 7)))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(StrMethodFormatter("{x:g}"))
        axis.set_minor_formatter(NullFormatter())
    axes.grid(alpha=0.25)
