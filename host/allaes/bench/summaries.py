"""The tables that look across builds: profiles and clocks, targets, the model's error, and the conditions."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from allaes.bench import catalog, plan, recorded
from allaes.bench.case import Case
from allaes.bench.figures import Figures, board_label, build_label, engine_label, place_label
from allaes.bench.results import Build, Conditions
from allaes.bench.section import MISSING, Section, bytes_text, change_text, cycles_text, ratio_text, shared_cell


def _megahertz(conditions: Conditions) -> str:
    return f"{conditions.hz / 1e6:g} MHz"


def packets(figures: Figures) -> Section:
    """Where Mbed TLS did not run, its recorded figure stands in."""
    *ours, peer = catalog.GRID_COLUMNS
    lines, recorded_from = [], {}
    peers: dict[str, None] = {}
    for board, build in sorted(
        product(figures.boards, figures.builds), key=lambda place: figures.boards.index(place[0])
    ):
        for row in catalog.PACKETS.rows:
            *our_keys, peer_key = ((board, build, Case.parse(f"{engine} {row.case}")) for engine in (*ours, peer))
            found = next((figures.conditions[k] for k in (*our_keys, peer_key) if k in figures.conditions), None)
            if not found:
                continue
            peer_keys = peer_key, (board, Build(clock=build.clock), peer_key[2])  # our profiles do not change it
            source, key = next(
                ((s, k) for s in (figures, recorded.figures()) for k in peer_keys if k in s.rows), (figures, peer_key)
            )
            if theirs := source.value(*key):
                peers[source.conditions[key].peer.partition(" (")[0] + ", recorded" * (source is not figures)] = None
            if source is not figures:
                recorded_from[source.conditions[key].peer] = source.conditions[key].compiler
            where = ", ".join(
                filter(
                    None,
                    [f"{board_label(board)} {_megahertz(found)}", build_label(replace(build, clock=Build().clock))],
                )
            )
            cycles = [figures.value(*key) for key in our_keys]
            lines.append(
                [row.label, where, *map(cycles_text, [*cycles, theirs]), *(ratio_text(c, theirs) for c in cycles)]
            )
    names = [catalog.GRID_COLUMNS[engine] for engine in ours]
    header = [
        "Cycles",
        "",
        *names,
        " / ".join(peers) or catalog.GRID_COLUMNS[peer],
        *(f"{name} ratio" for name in names),
    ]
    notes = [*catalog.PACKETS.notes]
    notes += [
        f"Recorded: {name}, built with {compiler} and simulated under this harness. MBEDTLS_DIR runs it afresh."
        for name, compiler in recorded_from.items()
    ]
    return Section(f"{catalog.PACKETS.title} ({figures.provenance})", header, lines, notes, text_columns=2)


def builds(figures: Figures) -> Section:
    clocks = {
        (board, build.clock): _megahertz(c)
        for (board, build, case), c in figures.conditions.items()
        if case == Case.long_ctr(case.engine)
    }
    columns = sorted(clocks, key=lambda column: (figures.boards.index(column[0]), column[1] != Build().clock))
    lines = []
    for engine in catalog.ENGINES:
        case = Case.long_ctr(engine)
        for profile, tables in dict.fromkeys((build.profile, build.tables) for build in figures.builds):
            places = [(board, Build(profile, tables, clock)) for board, clock in columns]
            cycles = [figures.value(*place, case) for place in places]
            sizes = [shared_cell(bytes_text(figures.value(*p, case, m)) for p in places) for m in ("flash", "stack")]
            name = profile if tables == Build().tables else f"{profile}, tables in {tables}"
            if any(cycles):
                lines.append([engine_label(engine), name, *map(cycles_text, cycles), *sizes])
    header = ["Engine", "Profile", *(f"{board_label(column[0])} {clocks[column]}" for column in columns)]
    notes = ["Cycles are per block. Flash is key set-up plus CTR, tables included."]
    return Section(f"CTR by build ({figures.provenance})", [*header, "Flash", "Stack"], lines, notes, text_columns=2)


def key_timing(figures: Figures) -> Section:
    wanted = Case.parse(catalog.KEY_TIMING_CASE)
    lines = []
    for (board, build, case), row in figures.rows.items():
        if case == wanted:
            where = f"{board_label(board)} {_megahertz(figures.conditions[board, build, case])}"
            verdict = "one run only" if row.runs == 1 else "no" if row.min == row.max else "yes"
            lines.append([where, build.tables, verdict, str(row.min), str(row.max)])
    notes = ["One fixed block, encrypted by the table engine under a new key in each run."]
    header = ["Core", "Tables in", "Time varies with the key", "Min", "Max"]
    return Section(f"Tables in RAM and in flash ({figures.provenance})", header, sorted(lines), notes, text_columns=3)


def target_figure(figures: Figures, target: catalog.Target, board: str) -> float | None:
    """What the target limits, if it was run: a figure, its ratio to another, or the worst excess of a part block."""
    profiles = {build.profile for build in figures.builds} if target.profile == "best" else {target.profile}
    found = []
    for build in (Build(profile, clock=target.clock) for profile in profiles):
        pairs = [[figures.value(board, build, c, target.metric) for c in pair] for pair in plan.target_pairs(target)]
        held = [(value, base) for value, base in pairs if value and base]
        if target.part_lengths and len(held) == len(pairs):
            found.append(max(value - base for value, base in held))
        elif target.of:
            found += [value / base for value, base in held]
        elif not target.part_lengths and pairs[0][0]:
            found.append(pairs[0][0])
    return min(found, default=None)


def targets(figures: Figures) -> Section:
    lines = []
    for target in catalog.TARGETS:
        digits = 3 if target.of else 0 if target.metric in ("flash", "stack") else 1
        values = {board: target_figure(figures, target, board) for board in figures.boards}
        cells = [MISSING if value is None else f"{value:.{digits}f}" for value in values.values()]
        judged = [
            round(v, digits) for b, v in values.items() if v is not None and target.board in (None, board_label(b))
        ]
        verdict = "not run" if not judged else "met" if max(judged) <= target.limit else "missed"
        engine = engine_label(Case.parse(target.case).engine)
        lines.append([engine, target.board or "both", target.label, verdict, f"{target.limit:g}", *cells])
    header = ["Engine", "On", "Cycles, bytes or ratio", "", "At most", *map(board_label, figures.boards)]
    return Section(f"Targets ({figures.provenance})", header, lines, text_columns=4)


def model_check(figures: Figures) -> Section:
    lines = []
    for (board, build, case), simulated in figures.model_rows.items():
        if (measured := figures.value(board, build, case)) is not None:
            model = simulated.value("cycles")
            where = place_label(board, build)
            lines.append([str(case), where, cycles_text(measured), cycles_text(model), change_text(model, measured)])
    header = ["Cycles", "", "Measured", "Simulated", "Model's error"]
    return Section("The simulator beside the board", header, lines, text_columns=2)


def _flash_features(c: Conditions) -> str:
    features = {"prefetch": c.prefetch, "instruction cache": c.instruction_cache, "data cache": c.data_cache}
    return ", ".join(name for name, on in features.items() if on) or "none"


_CONDITIONS: dict[str, Callable[[Conditions], str]] = {
    "Board": lambda c: f"{c.board}, chip ID 0x{c.chip_id}",
    "Source": lambda c: c.source,
    "Clock": lambda c: f"{_megahertz(c)} from {c.oscillator.upper()}",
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
        "A ratio is our figure over the paper's.",
        *figures.caveats,
    ]
    header = ["", *map(board_label, figures.boards)]
    return Section("Conditions", header, lines, notes, text_columns=len(header))
