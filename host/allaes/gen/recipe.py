"""Recipes: one TOML file for each generated file, with its saved program beside it."""

import importlib
import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from allaes.errors import AllaesError
from allaes.gen import slp
from allaes.gen.circuit import HALF_SHIFTS, Circuit
from allaes.gen.isa import ISAS, THUMB2
from allaes.gen.job import Job, Seam

MIN_REGISTERS = 3

_KEYS: dict[str, type] = {
    **dict.fromkeys(("macro", "isa", "output", "about", "circuit", "program"), str),
    **dict.fromkeys(("registers", "inputs", "outputs", "parking", "parameters", "low"), list),
    **dict.fromkeys(("input_xor", "output_xor"), int),
    "rewrite": bool,
    "masking": dict,
}
_REQUIRED = ("macro", "isa", "output", "registers")
_ARRAY = re.compile(r"(\d{1,3}) from \[(.+, #.+)\]")
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)


@dataclass(frozen=True)
class Recipe:
    name: str
    job: Job
    sources: tuple[Path, ...]  # the recipe, and its circuit if that is not the saved program
    saved: Path  # the best program found so far
    output: Path


def _read(path: Path) -> dict[str, Any]:
    try:
        fields = tomllib.loads(slp.read_text(path))
        _check_keys(fields)
    except ValueError as error:
        raise AllaesError(f"{path}: {error}") from None
    return fields


def orders(path: Path) -> list[int]:
    """The orders of masking that a recipe makes a file for: none, if it does not mask."""
    fields = _read(path)
    return list(fields["masking"].get("orders", [1])) if "masking" in fields else []


def _for_order(path: Path, order: int) -> Path:
    stem, dot, suffixes = path.name.partition(".")
    return path if order == 1 else path.with_name(f"{stem}_order{order}{dot}{suffixes}")


def output_of(path: Path, order: int = 1) -> Path:
    return _for_order(path.parent / _read(path)["output"], order)


def _places(listed: Iterable[str]) -> tuple[str, ...]:
    """Writes out each array, as in `50 from [sp, #16]`."""
    places: list[str] = []
    for place in listed:
        array = _ARRAY.fullmatch(place)
        places += [f"[{array[2]} + {4 * word}]" for word in range(int(array[1]))] if array else [place]
    return tuple(places)


def load(path: Path, order: int = 1) -> Recipe:
    """Paths are relative to the recipe. Without `circuit` or `masking`, the saved program is its own circuit."""
    fields = _read(path)
    saved = _for_order(path.parent / fields.get("program", f"{path.stem}.slp"), order)
    sources = [path]
    if "circuit" in fields:
        sources.append(path.parent / fields["circuit"])
        circuit = slp.read(sources[-1])
    else:
        circuit = Circuit((), (), ()) if "masking" in fields else slp.read(saved)
    circuit = with_constants(circuit, fields.get("input_xor", 0), fields.get("output_xor", 0))
    registers = tuple(fields["registers"])
    inputs = fields.get("inputs", registers[: len(circuit.inputs)])
    outputs = fields.get("outputs", registers[: len(circuit.outputs)])
    seam = Seam(
        fields["macro"],
        ISAS[fields["isa"]],
        registers,
        _places(inputs),
        _places(outputs),
        tuple(fields.get("parking", ())),
        tuple(fields.get("parameters", ())),
        tuple(fields.get("low", ())),
        ports=(" ".join(inputs), " ".join(outputs)) if any(map(_ARRAY.fullmatch, (*inputs, *outputs))) else None,
    )
    job = Job(circuit, seam, fields.get("rewrite", True), notes=tuple(fields.get("about", "").splitlines()))
    if "masking" in fields:
        job = importlib.import_module("allaes.gen.masking").build(job, fields["masking"], order)
    try:
        check_seam(job)
    except AllaesError as error:
        raise AllaesError(f"{path}: {error}") from None
    return Recipe(path.name, job, tuple(sources), saved, output_of(path, order))


def _check_keys(fields: dict[str, Any]) -> None:
    for key, value in fields.items():
        if key not in _KEYS:
            raise ValueError(f"unknown key {key!r}; the keys are {', '.join(_KEYS)}")
        if not isinstance(value, _KEYS[key]) or (
            isinstance(value, list) and not all(isinstance(v, str) for v in value)
        ):
            raise ValueError(f"`{key}` must be of type {'list of str' if _KEYS[key] is list else _KEYS[key].__name__}")
    if missing := [key for key in _REQUIRED if key not in fields]:
        raise ValueError(f"`{missing[0]}` is missing")
    if fields["isa"] not in ISAS:
        raise ValueError(f"unknown isa {fields['isa']!r}; choose from {', '.join(ISAS)}")
    listed = fields.get("masking", {}).get("orders", [1])
    if (
        not isinstance(listed, list)
        or not listed
        or any(type(order) is not int or order not in (1, 2) for order in listed)
    ):
        raise ValueError("`orders` must list 1, 2 or both")


def with_constants(circuit: Circuit, input_xor: int, output_xor: int) -> Circuit:
    for constant, wires, side in ((input_xor, circuit.inputs, "inputs"), (output_xor, circuit.outputs, "outputs")):
        if not 0 <= constant < 1 << len(wires):
            raise AllaesError(f"the constant {constant:#x} does not fit the circuit's {len(wires)} {side}")
    return circuit.with_constants(input_xor, output_xor)


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise AllaesError(f"{name!r} is not a name: use a letter, then letters, digits and _")


def check_seam(job: Job) -> None:
    seam, isa = job.seam, job.seam.isa
    arguments = (*seam.registers, *seam.parking, *seam.parameters, "spill")
    for name in seam.macro, *arguments:
        check_name(name)
    if len(set(arguments)) < len(arguments):
        raise AllaesError("two of the macro's arguments have the same name")
    if not MIN_REGISTERS <= len(seam.registers) <= isa.registers or len(seam.parking) > isa.parking:
        raise AllaesError(
            f"{isa.name} takes {MIN_REGISTERS} to {isa.registers} registers, and up to {isa.parking} for parking"
        )
    allowed = ("", *HALF_SHIFTS) if isa.two_address else ("",)
    alien = next((gate for gate in job.circuit.gates if gate.modifier not in allowed), None)
    if alien and isa.templates is not THUMB2.templates:
        raise AllaesError(f"`{alien}`: only thumb2 has shifted and immediate operands, and thumb1 the two-lane ones")
    if seam.low and (isa.two_address or not isa.short_templates or not set(seam.low) <= set(seam.registers)):
        raise AllaesError("`low` is for thumb2, and must name some of `registers`")
    for side, places, wires in (
        ("inputs", seam.inputs, job.circuit.inputs),
        ("outputs", seam.outputs, job.circuit.outputs),
    ):
        if not len(places) == len(set(places)) == len(wires):
            raise AllaesError(
                f"the circuit has {len(wires)} {side}, and each needs a register or memory cell of its own"
            )
        if stray := [place for place in places if _NAME.fullmatch(place) and place not in arguments]:
            raise AllaesError(f"`{stray[0]}` in `{side}` is neither one of the registers nor a memory operand")
