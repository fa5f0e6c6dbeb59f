"""What got worse between two records."""

from collections.abc import Iterator

from allaes.bench import catalog, goals
from allaes.bench.figures import place_label
from allaes.bench.recorded import Record

_ON_BOARDS = ("mean", "max", "stack", "state", "code", "data", "flash")
_ON_PORTS = ("cost", "stack", "flash", "tables")


def _figures(record: Record) -> Iterator[tuple[tuple[str, str], float]]:
    """Ours, each with its place and name. A port's place has its unit, as cycles and instructions do not compare."""
    for (board, build, case), row in record.figures.rows.items():
        for name in _ON_BOARDS if case.engine not in catalog.PEER_ENGINES else ():
            if (value := getattr(row, name)) is not None:
                yield (f"{case} on the {place_label(board, build)}", name), round(value, 2)
    for (port, profile, case), figure in record.ports.items():
        for name in _ON_PORTS:
            if (value := getattr(figure, name)) is not None:
                yield (f"{case} on {port}, profile {profile}, in {figure.unit}", name), value


def verdicts(record: Record) -> dict[catalog.Target | catalog.PortTarget, str]:
    return {
        **{target: goals.verdict(record.figures, target) for target in catalog.TARGETS},
        **{target: goals.port_verdict(record, target) for target in catalog.PORT_TARGETS},
    }


def _name(target: catalog.Target | catalog.PortTarget) -> str:
    what = target.label if isinstance(target, catalog.Target) else f"{target.metric} on {target.on}, {target.profile}"
    return f"{target.case}, {what}, at most {target.limit:g}"


def misjudged(record: Record) -> list[str]:
    """The targets that are not met, though benchmarks.toml does not mark them so."""
    return [
        f"{found}: {_name(t)}"
        for t, found in verdicts(record).items()
        if found != "met" and not (t.unmet and found == "missed")
    ]


def newly_met(record: Record) -> list[str]:
    return [_name(target) for target, found in verdicts(record).items() if found == "met" and target.unmet]


def worse(old: Record, new: Record) -> list[str]:
    """One line for each case with a figure that rose, then one for each target that is no longer met."""
    before = dict(_figures(old))
    risen: dict[str, list[str]] = {}
    for (place, name), value in _figures(new):
        if value > before.get((place, name), value):
            risen.setdefault(place, []).append(f"{name} {before[place, name]:.10g} -> {value:.10g}")
    was, now = verdicts(old), verdicts(new)
    lost = [f"TARGET LOST: {_name(target)}" for target in now if (was[target], now[target]) == ("met", "missed")]
    return [*(f"{place}: {', '.join(changes)}" for place, changes in risen.items()), *lost]


def unrecorded(old: Record, new: Record) -> list[str]:
    return sorted({place for (place, _), _ in _figures(new)} - {place for (place, _), _ in _figures(old)})
