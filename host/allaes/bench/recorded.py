"""The figures that recorded.json holds."""

import functools
import json
from pathlib import Path

from allaes.bench import results
from allaes.bench.figures import Figures

PATH = Path(__file__).with_name("recorded.json")


@functools.cache
def figures() -> Figures:
    return Figures(results.from_json(json.loads(PATH.read_text(encoding="utf-8"))))
