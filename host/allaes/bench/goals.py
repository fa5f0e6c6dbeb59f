"""The project's targets, met or missed."""

from allaes.bench import catalog, packets, summaries
from allaes.bench.case import Case
from allaes.bench.figures import Figures, board_label, engine_label
from allaes.bench.results import Build
from allaes.bench.section import MISSING, Section


def _digits(target: catalog.Target) -> int:
    return 3 if target.of else 0 if target.metric in ("flash", "stack") else 1


def _in_build(figures: Figures, target: catalog.Target, board: str, build: Build) -> float | None:
    case = Case.parse(target.case)
    if target.metric == "excess":
        worst = summaries.worst_part_block(figures, board, build, case)
        return worst[0] if worst else None
    value = figures.value(board, build, case, target.metric)
    if value is None or not target.of:
        return value
    source, key = figures, (board, build, Case.parse(target.of))
    if key[2].engine in catalog.PEER_ENGINES:
        source, key = packets.find_peer(figures, *key) or (source, key)
    base = source.value(*key, target.metric)
    return value / base if base else None


def figure(figures: Figures, target: catalog.Target, board: str) -> float | None:
    """What the target limits, if it was run, rounded as it is printed."""
    profiles = {build.profile for build in figures.builds} if target.profile == "best" else {target.profile}
    found = (_in_build(figures, target, board, Build(profile, clock=target.clock)) for profile in profiles)
    return min((round(value, _digits(target)) for value in found if value is not None), default=None)


def verdict(figures: Figures, target: catalog.Target) -> str:
    values = [figure(figures, target, board) for board in figures.boards if target.board in (None, board_label(board))]
    known = [value for value in values if value is not None]
    return "not run" if not known else "met" if max(known) <= target.limit else "missed"


def section(figures: Figures) -> Section:
    lines = []
    for target in catalog.TARGETS:
        values = (figure(figures, target, board) for board in figures.boards)
        cells = [MISSING if value is None else f"{value:.{_digits(target)}f}" for value in values]
        names = engine_label(Case.parse(target.case).engine), target.board or "any", target.label
        lines.append([*names, verdict(figures, target), f"{target.limit:g}", *cells])
    header = ["Engine", "On", "Cycles, bytes or ratio", "", "At most", *map(board_label, figures.boards)]
    return Section(f"Targets ({figures.provenance})", header, lines, text_columns=4)
