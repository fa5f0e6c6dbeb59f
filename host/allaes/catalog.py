"""Typed access to common/catalog.toml."""

import tomllib
from dataclasses import dataclass

from allaes.paths import SOURCE_ROOT


@dataclass(frozen=True)
class Board:
    name: str
    core: str
    family: str


_CATALOG = tomllib.loads((SOURCE_ROOT / "common" / "catalog.toml").read_text(encoding="utf-8"))

BOARDS = {name: Board(name, **fields) for name, fields in _CATALOG["boards"].items()}
CORES: tuple[str, ...] = tuple(_CATALOG["cores"])
