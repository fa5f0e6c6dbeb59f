"""The paper's tables and the grids of the catalog, for one build."""

from collections.abc import Iterator

from allaes.bench import catalog, plan
from allaes.bench.case import Case
from allaes.bench.figures import Figures, board_label, build_label
from allaes.bench.results import Build
from allaes.bench.section import Section, bytes_text, cycles_text, ratio_text, shared_cell

_SIZES = {"code": "Code", "data": "Data", "io_ram": "I/O RAM", "stack": "Stack"}


def build_sections(figures: Figures, build: Build) -> Iterator[Section]:
    suffix = f" ({', '.join(filter(None, [figures.provenance, build_label(build)]))})"
    for table in catalog.PAPER_TABLES:
        yield _paper_table(figures, build, table, suffix)
    for grid in catalog.GRIDS:
        yield _grid(figures, build, grid, suffix)
    yield _other_cases(figures, build, suffix)


def _paper_table(figures: Figures, build: Build, table: catalog.Table, suffix: str) -> Section:
    rows = [row for row in table.rows if any(figures.on_each_board(build, Case.parse(row.case)))]
    lines = [line for row in rows for line in _paper_lines(figures, build, row, table.show_range)]
    notes = list(table.notes)
    if any(row.metric == "randomness" for row in rows):
        seeded = dict.fromkeys(c.board for c in figures.conditions.values() if c.rng == "seeded")
        notes += [
            f"The {board_label(board)} has no random generator. It uses one that the host seeds, for measurement only."
            for board in seeded
        ]
    if build.clock != Build().clock:
        notes.append("The paper's figures are at zero wait states.")
    header = ["", "", *(f"{board_label(board)} cycles" for board in figures.boards), *_SIZES.values()]
    return Section(table.title + suffix, header, lines, notes, text_columns=2)


def _paper_lines(figures: Figures, build: Build, row: catalog.Row, show_range: bool) -> Iterator[list[str]]:
    case, is_whole = Case.parse(row.case), row.metric == "cycles"
    cycles = figures.on_each_board(build, case, row.metric)
    sizes = {metric: figures.on_each_board(build, case, metric) for metric in _SIZES if is_whole}
    blanks = [""] * (len(_SIZES) - len(sizes))

    def size_text(metric: str, value: float | None) -> str:
        has_message = metric == "io_ram" and value is not None and not case.operation.endswith("setkey")
        return bytes_text(value) + "+2m" * has_message

    ours = [shared_cell(size_text(metric, value) for value in values) for metric, values in sizes.items()]
    yield [row.label, "ours", *map(cycles_text, cycles), *ours, *blanks]

    lows, highs = (figures.on_each_board(build, case, metric) for metric in ("min", "max"))
    if is_whole and (show_range or lows != highs):
        yield ["", "min", *map(cycles_text, lows), *[""] * len(_SIZES)]
        yield ["", "max", *map(cycles_text, highs), *[""] * len(_SIZES)]

    if row.paper:
        published = [row.paper.get(board_label(board)) for board in figures.boards]
        their_cycles = ["N/A" if value is None else cycles_text(value) for value in published]
        yield ["", "paper", *their_cycles, *(size_text(metric, row.paper[metric]) for metric in sizes), *blanks]
        ratios = [shared_cell(ratio_text(v, row.paper[metric]) for v in values) for metric, values in sizes.items()]
        yield ["", "ratio", *map(ratio_text, cycles, published), *ratios, *blanks]


def _grid(figures: Figures, build: Build, grid: catalog.Table, suffix: str) -> Section:
    columns = {
        f"{name} {board_label(board)}": [figures.value(board, build, plan.grid_case(row, engine)) for row in grid.rows]
        for engine, name in catalog.GRID_COLUMNS.items()
        for board in figures.boards
    }
    columns = {name: values for name, values in columns.items() if any(values)}
    lines = [
        [row.label, *map(cycles_text, values)]
        for row, *values in zip(grid.rows, *columns.values(), strict=True)
        if any(values)
    ]
    return Section(grid.title + suffix, ["Cycles", *columns], lines, grid.notes)


def _other_cases(figures: Figures, build: Build, suffix: str) -> Section:
    """What someone asked for in a terminal, and no table has a row for."""
    tabled = {*plan.TABLE_CASES, *plan.PACKET_CASES, *plan.TARGET_CASES, Case.parse(catalog.KEY_TIMING_CASE)}
    lines = [
        [str(case), board_label(board), cycles_text(row.mean), str(row.min), str(row.max), str(row.stack)]
        for (board, its_build, case), row in figures.rows.items()
        if its_build == build and case not in tabled
    ]
    header = ["Cycles for the whole call", "", "Mean", "Min", "Max", "Stack"]
    return Section("Other cases" + suffix, header, lines, text_columns=2)
