"""The table of real packets, with Mbed TLS beside each."""

from dataclasses import replace

from allaes.bench import catalog, recorded
from allaes.bench.case import Case
from allaes.bench.figures import Figures, Key, board_label, build_label
from allaes.bench.results import Build
from allaes.bench.section import Section, cycles_text, ratio_text


def find_peer(figures: Figures, board: str, build: Build, case: Case) -> tuple[Figures, Key] | None:
    """Where a peer did not run, its recorded figure stands in. Our profiles do not change it."""
    keys = (board, build, case), (board, Build(clock=build.clock), case)
    sources = figures, recorded.load().figures
    return next(((source, key) for source in sources for key in keys if key in source.rows), None)


def section(figures: Figures) -> Section:
    *ours, peer = catalog.GRID_COLUMNS
    lines = []
    headings: dict[str, None] = {}
    notes = dict.fromkeys(catalog.PACKETS.notes)
    for board, build, row in (
        (b, build, r) for b in figures.boards for build in figures.builds for r in catalog.PACKETS.rows
    ):
        ran = [figures.conditions.get((board, build, row.on(engine))) for engine in catalog.GRID_COLUMNS]
        if not (conditions := next(filter(None, ran), None)):
            continue
        theirs = None
        if found := find_peer(figures, board, build, row.on(peer)):
            source, key = found
            theirs, built = source.value(*key), source.conditions[key]
            headings[built.peer_name + ", recorded" * (source is not figures)] = None
            if source is not figures:
                how = f"was simulated beforehand under this harness, with {built.compiler}. MBEDTLS_DIR runs it afresh."
                notes[f"Recorded: {built.peer} {how}"] = None
        choices = build_label(replace(build, clock=Build().clock))
        where = ", ".join(filter(None, [f"{board_label(board)} {conditions.megahertz}", choices]))
        cycles = [figures.value(board, build, row.on(engine)) for engine in ours]
        lines.append([row.label, where, *map(cycles_text, [*cycles, theirs]), *(ratio_text(c, theirs) for c in cycles)])
    names = [catalog.GRID_COLUMNS[engine] for engine in ours]
    header = ["Cycles", "", *names, " / ".join(headings) or catalog.GRID_COLUMNS[peer], *(f"{n} ratio" for n in names)]
    return Section(f"{catalog.PACKETS.title} ({figures.provenance})", header, lines, list(notes), text_columns=2)
