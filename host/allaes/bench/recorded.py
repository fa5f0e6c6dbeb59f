"""recorded.json: our figures and Mbed TLS's as `make results` last simulated them.

It is a file of results like any other, with the bare cores' figures under the further key `ports`.
"""

import dataclasses
import functools
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from allaes.bench import results
from allaes.bench.case import Case
from allaes.bench.figures import Figures
from allaes.bench.results import Measurement, Run

PATH = Path(__file__).with_name("recorded.json")


class PortKey(NamedTuple):
    port: str
    profile: str
    case: Case


@dataclass(frozen=True)
class PortFigure:
    unit: str  # cycles, or instructions where the core has no cycle model
    cost: int  # of the whole call
    stack: int
    flash: int | None = None  # CTR only, with the key set-up
    tables: int | None = None  # the RAM that those take


@dataclass(frozen=True)
class Record:
    runs: list[Run]
    ports: Mapping[PortKey, PortFigure]

    @functools.cached_property
    def figures(self) -> Figures:
        return Figures(self.runs)


@functools.cache
def load() -> Record:
    return parse(PATH.read_text(encoding="utf-8"))


def parse(text: str) -> Record:
    saved = json.loads(text)
    ports = {
        PortKey(row.pop("port"), row.pop("profile"), Case.parse(row.pop("case"))): PortFigure(**row)
        for row in saved["ports"]
    }
    return Record(results.from_json(saved), ports)


def _set_fields(record: Any) -> dict[str, Any]:
    return {f.name: value for f in dataclasses.fields(record) if (value := getattr(record, f.name)) != f.default}


def _row(row: Measurement) -> dict[str, Any]:
    values = _set_fields(dataclasses.replace(row, mean=round(row.mean, 2), randomness=round(row.randomness, 2)))
    return _set_fields(values.pop("case")) | values


def _lines(items: Iterable[str]) -> str:
    return "[\n" + ",\n".join(items) + "\n]"


def text_of(record: Record) -> str:
    """One line for each figure, so that a diff shows what moved."""
    runs = _lines(
        f'{{"conditions": {json.dumps(dataclasses.asdict(run.conditions))},\n'
        f'"measurements": {_lines(json.dumps(_row(row)) for row in run.measurements)}}}'
        for run in record.runs
    )
    ports = _lines(
        json.dumps({**key._asdict(), "case": str(key.case), **_set_fields(figure)})
        for key, figure in record.ports.items()
    )
    return f'{{"format_version": {results.FORMAT_VERSION},\n"runs": {runs},\n"ports": {ports}}}\n'
