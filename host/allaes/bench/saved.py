"""The file of `allaes bench --save`: a result in JSON format 1 that can be sent to others as it is."""

import dataclasses
import importlib.metadata
import json
import re
from collections.abc import Iterator

from allaes.bench import results
from allaes.bench.figures import Figures
from allaes.bench.results import Run

_PLAIN_FLAG = re.compile(r"-[\w+,=-][\w+,=.-]*")


def to_json(figures: Figures, line: str, is_complete: bool) -> str:
    """`line` is the kind of line that led to the board."""
    document = json.loads(results.to_json([_without_paths(run) for run in figures.runs]))
    document |= {"allaes": importlib.metadata.version("allaes"), "line": line, "complete": is_complete}
    document |= {"model_errors": list(_model_errors(figures)), "caveats": figures.caveats}
    return json.dumps(document, indent=1) + "\n"


def _without_paths(run: Run) -> Run:
    """The compiler's flags are the one condition that holds the user's own text."""
    flags = (flag if _PLAIN_FLAG.fullmatch(flag) else "..." for flag in run.conditions.flags.split())
    return Run(dataclasses.replace(run.conditions, flags=" ".join(flags)), run.measurements)


def _model_errors(figures: Figures) -> Iterator[dict[str, object]]:
    for (board, build, case), simulated in figures.model_rows.items():
        if measured := figures.rows.get((board, build, case)):
            yield {
                "board": board,
                **dataclasses.asdict(build),
                "case": str(case),
                "measured": round(measured.mean, 2),
                "simulated": round(simulated.mean, 2),
                "error_percent": round(100 * (simulated.mean / measured.mean - 1), 3),
            }
