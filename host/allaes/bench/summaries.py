"""The tables that look across builds, the part blocks, the model's error, and the conditions."""

from collections.abc import Callable, Iterable

from allaes.bench import catalog
from allaes.bench.case import Case
from allaes.bench.figures import Figures, board_label, engine_label, place_label
from allaes.bench.results import Build, Conditions
from allaes.bench.section import MISSING, Section, bytes_text, change_text, cycles_text, shared_cell


def _by_build(figures: Figures, title: str, cases: list[Case], sizes: Iterable[str], note: str) -> Section:
    clocks = {
        (board, build.clock): c.megahertz for (board, build, case), c in figures.conditions.items() if case in cases
    }
    columns = sorted(clocks, key=lambda column: (figures.boards.index(column[0]), column[1] != Build().clock))
    lines = []
    for case in cases:
        for profile, tables in dict.fromkeys((build.profile, build.tables) for build in figures.builds):
            places = [(board, Build(profile, tables, clock)) for board, clock in columns]
            cycles = [figures.value(*place, case) for place in places]
            cells = [shared_cell(bytes_text(figures.value(*place, case, size)) for place in places) for size in sizes]
            name = profile if tables == Build().tables else f"{profile}, tables in {tables}"
            if any(cycles):
                lines.append([engine_label(case.engine), name, *map(cycles_text, cycles), *cells])
    header = ["Engine", "Profile", *(f"{board_label(column[0])} {clocks[column]}" for column in columns)]
    header += map(str.capitalize, sizes)
    return Section(f"{title} ({figures.provenance})", header, lines, [note], text_columns=2)


def ctr_by_build(figures: Figures) -> Section:
    cases = list(map(Case.long_ctr, [*catalog.ENGINES, *figures.own_engines]))
    note = "Cycles are per block. Flash is key set-up plus CTR, tables included."
    return _by_build(figures, "CTR by build", cases, ("flash", "stack"), note)


def one_block_by_build(figures: Figures) -> Section:
    note = "Cycles for one call of allaes_encrypt_block."
    return _by_build(figures, "One block by build", catalog.ONE_BLOCK_CASES, ("code", "stack"), note)


def worst_part_block(figures: Figures, board: str, build: Build, family: Case) -> tuple[float, int] | None:
    """The most cycles that one of its lengths takes beyond the next whole number of blocks, and that length."""
    excesses = []
    for case in catalog.PART_BLOCKS[family]:
        part, whole = (figures.value(board, build, each) for each in (case, case.in_whole_blocks))
        if part is None or whole is None:
            return None
        excesses.append((part - whole, case.length))
    return max(excesses)


def part_blocks(figures: Figures) -> Section:
    lines = []
    for family in catalog.PART_BLOCKS:
        found = [worst_part_block(figures, board, Build(), family) for board in figures.boards]
        cells = [
            cell for worst in found for cell in ((cycles_text(worst[0]), str(worst[1])) if worst else [MISSING] * 2)
        ]
        if any(found):
            lines.append([engine_label(family.engine), family.operation.upper(), *cells])
    header = [
        "Engine",
        "",
        *(name for board in figures.boards for name in (f"{board_label(board)} excess", "At length")),
    ]
    lengths = ", ".join(str(case.length) for case in next(iter(catalog.PART_BLOCKS.values())))
    notes = [f"The most cycles that a message of {lengths} bytes takes beyond the next whole number of blocks."]
    return Section(f"Messages that end inside a block ({figures.provenance})", header, lines, notes, text_columns=2)


def key_timing(figures: Figures) -> Section:
    lines = []
    for (board, build, case), row in figures.rows.items():
        if case == catalog.KEY_TIMING_CASE:
            where = f"{board_label(board)} {figures.conditions[board, build, case].megahertz}"
            verdict = "one run only" if row.runs == 1 else "no" if row.min == row.max else "yes"
            lines.append([where, build.tables, verdict, str(row.min), str(row.max)])
    notes = ["One fixed block, encrypted by the table engine under a new key in each run."]
    header = ["Core", "Tables in", "Time varies with the key", "Min", "Max"]
    return Section(f"Tables in RAM and in flash ({figures.provenance})", header, sorted(lines), notes, text_columns=3)


def model_check(figures: Figures) -> Section:
    lines = []
    for (board, build, case), simulated in figures.model_rows.items():
        if (measured := figures.value(board, build, case)) is not None:
            model = simulated.value("cycles")
            where = place_label(board, build)
            name = f"{case.engine} {case.operation}" if case.is_calibration else str(case)
            lines.append([name, where, cycles_text(measured), cycles_text(model), change_text(model, measured)])
    header = ["Cycles", "", "Measured", "Simulated", "Model's error"]
    return Section("The simulator beside the board", header, lines, text_columns=2)


def _flash_features(c: Conditions) -> str:
    features = {"prefetch": c.prefetch, "instruction cache": c.instruction_cache, "data cache": c.data_cache}
    return ", ".join(name for name, on in features.items() if on) or "none"


_CONDITIONS: dict[str, Callable[[Conditions], str]] = {
    "Board": lambda c: f"{c.board}, chip ID 0x{c.chip_id}",
    "Source": lambda c: c.source,
    "Clock": lambda c: f"{c.megahertz} from {c.oscillator.upper()}",
    "Wait states": lambda c: f"{c.wait_states} (FLASH_ACR 0x{c.flash_acr.lstrip('0') or 0})",
    "Prefetch and caches": _flash_features,
    "Memory for data": lambda c: c.memory.upper(),
    "Tables in": lambda c: c.tables,
    "Randomness": lambda c: "seeded by the host, for measurement only" if c.rng == "seeded" else c.rng,
    "Back end": lambda c: c.backend,
    "Profile": lambda c: c.profile,
    "Compiler": lambda c: c.compiler,
    "Flags": lambda c: c.flags,
    "Peer": lambda c: c.peer,
    "Commit": lambda c: c.commit,
}


def conditions(figures: Figures) -> Section:
    """Each distinct value gets a line, in the order of the builds."""
    used = [dict.fromkeys(c for c in figures.conditions.values() if c.board == board) for board in figures.boards]
    facts = {name: [[read(c) for c in found] for found in used] for name, read in _CONDITIONS.items()}
    facts["Runs"] = [[str(row.runs) for key, row in figures.rows.items() if key[0] == b] for b in figures.boards]
    lines = []
    for name, per_board in facts.items():
        columns = [list(dict.fromkeys(filter(None, values))) for values in per_board]
        for depth in range(max(map(len, columns))):
            lines.append(["" if depth else name, *(values[depth] if depth < len(values) else "" for values in columns)])
    notes = [
        "Cycles are means over the runs: per block for 4096-byte messages, and otherwise per call. Sizes are bytes.",
        "Where the paper's tables give no min and max, both equal the mean. m is the message's length.",
        "The paper is Schwabe and Stoffelen, All the AES You Need on Cortex-M3 and M4, SAC 2016.",
        "In the paper's tables, a ratio is our figure over the paper's.",
        *figures.caveats,
    ]
    header = ["", *map(board_label, figures.boards)]
    return Section("Conditions", header, lines, notes, text_columns=len(header))
