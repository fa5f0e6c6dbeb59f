"""The tables of one build: the paper's, the catalog's grids, someone's own kernels, and whatever else ran."""

from collections.abc import Container, Iterator

from allaes.bench import catalog, own_kernel
from allaes.bench.case import Case
from allaes.bench.figures import Figures, board_label, build_label, engine_label, paper_label
from allaes.bench.results import Build
from allaes.bench.section import Section, bytes_text, cycles_text, ratio_text, shared_cell

_SIZES = {"code": "Code", "data": "Data", "io_ram": "I/O RAM", "stack": "Stack"}
_OWN_LABELS = {
    "setkey": "Key expansion",
    "dec-setkey": "Key expansion for decryption",
    "encrypt": "Encryption, {}",
    "decrypt": "Decryption, {}",
    "ctr": "CTR, {}",
}


def build_sections(figures: Figures, build: Build, summarised: Container[Case]) -> Iterator[Section]:
    """Every case that ran gets a row, unless it is among those that a summary shows."""
    suffix = f" ({', '.join(filter(None, [figures.provenance, build_label(build)]))})"
    for table in catalog.PAPER_TABLES:
        yield _paper_table(figures, build, table, suffix)
    for grid in catalog.GRIDS:
        yield _grid(figures, build, grid, suffix)
    own = [case for case in figures.cases(build) if case.engine in figures.own_engines]
    for engine in figures.own_engines:
        yield _own_kernel(figures, build, [case for case in own if case.engine == engine], engine, suffix)
    tabled = {*catalog.TABLE_CASES, *own, *(rival for case in own for rival in own_kernel.rivals(case))}
    yield _other_cases(
        figures, build, {c for c in figures.cases(build) if c not in tabled and c not in summarised}, suffix
    )


def _paper_table(figures: Figures, build: Build, table: catalog.Table, suffix: str) -> Section:
    rows = [row for row in table.rows if any(figures.on_each_board(build, Case.parse(row.case)))]
    lines = [line for row in rows for line in _lines(figures, build, Case.parse(row.case), row, table.show_range)]
    notes = list(table.notes)
    if any(row.metric == "randomness" for row in rows):
        seeded = dict.fromkeys(c.board for c in figures.conditions.values() if c.rng == "seeded")
        notes += [
            f"The {board_label(board)} has no random generator. It uses one that the host seeds, for measurement only."
            for board in seeded
        ]
    notes += [
        f"Beside the {board_label(board)} stand the paper's figures for its own {paper_label(board)}."
        for board in figures.boards
        if paper_label(board) not in ("", board_label(board))
    ]
    if build.clock != Build().clock:
        notes.append("The paper's figures are at zero wait states.")
    return Section(table.title + suffix, _header(figures), lines, notes, text_columns=2)


def _header(figures: Figures) -> list[str]:
    return ["", "", *(f"{board_label(board)} cycles" for board in figures.boards), *_SIZES.values()]


def _own_kernel(figures: Figures, build: Build, cases: list[Case], engine: str, suffix: str) -> Section:
    lines: list[list[str]] = []
    for case in cases:
        label = _OWN_LABELS.get(case.operation, case.operation).format(
            "per block" if case.divisor > 1 else f"{case.length} bytes"
        )
        if case != Case(engine, case.operation, case.length):  # with options that someone typed
            label = str(case)
        lines += _lines(figures, build, case, catalog.Row(label, ""), name=engine)
        cycles = figures.on_each_board(build, case)
        if any(figures.on_each_board(build, case, "randomness")):
            lines += _lines(figures, build, case, catalog.Row("", "", "randomness"), name="of which randomness")
        for rival in own_kernel.rivals(case):
            if any(theirs := figures.on_each_board(build, rival)):
                lines.append(next(_lines(figures, build, rival, catalog.Row("", ""), name=engine_label(rival.engine))))
                lines.append(["", "ratio", *map(ratio_text, cycles, theirs), *[""] * len(_SIZES)])
    notes = [
        "A ratio is this kernel's cycles over those of the line above it.",
        "Our blocks are bare kernel calls. Our CTR is allaes_ctr_xor, which also takes any length and alignment.",
    ]
    return Section(f"{engine} beside allaes{suffix}", _header(figures), lines, notes, text_columns=2)


def _lines(
    figures: Figures, build: Build, case: Case, row: catalog.Row, show_range: bool = False, name: str = "ours"
) -> Iterator[list[str]]:
    is_whole = row.metric == "cycles"
    cycles = figures.on_each_board(build, case, row.metric)
    sizes = {metric: figures.on_each_board(build, case, metric) for metric in _SIZES if is_whole}
    blanks = [""] * (len(_SIZES) - len(sizes))

    def size_text(metric: str, value: float | None) -> str:
        has_message = metric == "io_ram" and value is not None and not case.operation.endswith("setkey")
        return bytes_text(value) + "+2m" * has_message

    ours = [shared_cell(size_text(metric, value) for value in values) for metric, values in sizes.items()]
    yield [row.label, name, *map(cycles_text, cycles), *ours, *blanks]

    lows, highs = (figures.on_each_board(build, case, metric) for metric in ("min", "max"))
    if is_whole and (show_range or lows != highs):
        yield ["", "min", *map(cycles_text, lows), *[""] * len(_SIZES)]
        yield ["", "max", *map(cycles_text, highs), *[""] * len(_SIZES)]

    if row.paper:
        published = [row.paper.get(paper_label(board)) for board in figures.boards]
        their_cycles = ["N/A" if value is None else cycles_text(value) for value in published]
        yield ["", "paper", *their_cycles, *(size_text(metric, row.paper[metric]) for metric in sizes), *blanks]
        ratios = [shared_cell(ratio_text(v, row.paper[metric]) for v in values) for metric, values in sizes.items()]
        yield ["", "ratio", *map(ratio_text, cycles, published), *ratios, *blanks]


def _grid(figures: Figures, build: Build, grid: catalog.Table, suffix: str) -> Section:
    columns = {
        f"{name} {board_label(board)}": [figures.value(board, build, row.on(engine), row.metric) for row in grid.rows]
        for engine, name in (grid.columns or catalog.GRID_COLUMNS).items()
        for board in figures.boards
    }
    columns = {name: values for name, values in columns.items() if any(values)}
    lines = [
        [row.label, *map(cycles_text, values)]
        for row, *values in zip(grid.rows, *columns.values(), strict=True)
        if any(values)
    ]
    return Section(grid.title + suffix, ["Cycles", *columns], lines, grid.notes)


def _other_cases(figures: Figures, build: Build, cases: set[Case], suffix: str) -> Section:
    lines = [
        [str(case), board_label(board), cycles_text(row.mean), str(row.min), str(row.max), str(row.stack)]
        for (board, its_build, case), row in figures.rows.items()
        if its_build == build and case in cases
    ]
    header = ["Cycles for the whole call", "", "Mean", "Min", "Max", "Stack"]
    return Section("Other cases" + suffix, header, lines, text_columns=2)
