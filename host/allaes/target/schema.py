"""Reads a TOML file into dataclasses, and refuses whatever their fields do not describe."""

import dataclasses
import tomllib
import types
import typing
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar

from allaes.errors import AllaesError

T = TypeVar("T")

_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "a string"}


def read_toml(path: Path, kind: type[T]) -> T:
    """Fields may be scalars, Literals, `X | None`, `tuple[X, ...]`, `frozenset[X]`, `Mapping[K, X]` or dataclasses.

    A dataclass in a Mapping gets its key as its field `name`. One that raises ValueError is refused with that reason.
    """
    try:
        return typing.cast(T, _convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), kind, ""))
    except OSError as error:
        raise AllaesError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise AllaesError(f"{path}: {error}") from None


def _convert(value: object, kind: Any, place: str, name: str | None = None) -> object:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):  # TOML has no null, so a value is of the other kind
        return _convert(value, arguments[0], place)
    if origin is Literal:
        if value not in arguments:
            raise ValueError(f"`{place}` is {value!r}, which is not one of: {', '.join(map(str, arguments))}")
        return value
    if origin in (tuple, frozenset):
        if not isinstance(value, list):
            raise ValueError(f"`{place}` must be a list")
        return origin(_convert(item, arguments[0], f"{place}[{index}]") for index, item in enumerate(value))
    if kind in _KINDS:
        if type(value) is not kind and (kind, type(value)) != (float, int):
            raise ValueError(f"`{place}` must be {_KINDS[kind]}, not {value!r}")
        return value
    if not isinstance(value, dict):
        raise ValueError(f"`{place}` must be a table")
    if origin is Mapping:
        return {
            _convert(key, arguments[0], place): _convert(item, arguments[1], f"{place}.{key}", key)
            for key, item in value.items()
        }
    return _record(value, kind, place, name)


def _record(table: dict[str, object], kind: Any, place: str, name: str | None) -> object:
    hints, prefix = typing.get_type_hints(kind), f"{place}." if place else ""
    given: dict[str, object] = {"name": name} if name is not None and "name" in hints else {}
    keys = [key for key in hints if key not in given]
    for key, value in table.items():
        if key not in keys:
            raise ValueError(f"`{prefix}{key}` is not a key; the keys are: {', '.join(keys)}")
        given[key] = _convert(value, hints[key], prefix + key)
    for field in dataclasses.fields(kind):
        if field.name not in given and field.default is field.default_factory is dataclasses.MISSING:
            raise ValueError(f"`{prefix}{field.name}` is missing")
    try:
        return kind(**given)
    except ValueError as error:
        raise ValueError(f"`{place}`: {error}" if place else error) from None
