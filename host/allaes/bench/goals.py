"""The project's targets, met or missed."""

from allaes.bench import catalog, packets, summaries
from allaes.bench.case import Case
from allaes.bench.figures import Figures, board_label, engine_label
from allaes.bench.recorded import PortKey, Record
from allaes.bench.results import Build
from allaes.bench.section import MISSING, Section, cycles_text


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


def _judge(values: list[float | None], limit: float) -> str:
    known = [value for value in values if value is not None]
    return "not run" if not known else "met" if max(known) <= limit else "missed"


def verdict(figures: Figures, target: catalog.Target) -> str:
    values = [figure(figures, target, board) for board in figures.boards if target.board in (None, board_label(board))]
    return _judge(values, target.limit)


def section(figures: Figures) -> Section:
    lines = []
    for target in catalog.TARGETS:
        values = (figure(figures, target, board) for board in figures.boards)
        cells = [MISSING if value is None else f"{value:.{_digits(target)}f}" for value in values]
        names = engine_label(Case.parse(target.case).engine), target.board or "any", target.label
        lines.append([*names, verdict(figures, target), f"{target.limit:g}", *cells])
    header = ["Engine", "On", "Cycles, bytes or ratio", "", "At most", *map(board_label, figures.boards)]
    return Section(f"Targets ({figures.provenance})", header, lines, text_columns=4)


def port_figure(record: Record, target: catalog.PortTarget) -> float | None:
    case = Case.parse(target.case)
    found = record.ports.get(PortKey(target.on, target.profile, case))
    if found is None:
        return None
    return found.flash if target.metric == "flash" else round(found.cost / case.divisor, 1)


def port_verdict(record: Record, target: catalog.PortTarget) -> str:
    return _judge([port_figure(record, target)], target.limit)


def ports_section(record: Record) -> Section:
    lines = [
        [
            t.on,
            t.profile,
            t.case,
            t.metric,
            port_verdict(record, t),
            f"{t.limit:g}",
            cycles_text(port_figure(record, t)),
        ]
        for t in catalog.PORT_TARGETS
    ]
    return Section("Targets (simulated)", ["Core", "Profile", "Case", "", "", "At most", "Ours"], lines, text_columns=5)
