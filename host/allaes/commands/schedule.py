"""`allaes schedule`."""

import math
import re
import shlex
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from tqdm import tqdm

from allaes import output
from allaes.errors import AllaesError
from allaes.gen import recipe, slp
from allaes.gen.circuit import Circuit
from allaes.gen.generate import Macro, generate, regenerate
from allaes.gen.isa import ISAS
from allaes.gen.job import Job, Seam
from allaes.gen.lower import first_program
from allaes.gen.masking import anywhere
from allaes.gen.search.binding import MAX_REWRITE_INPUTS, can_rewrite
from allaes.gen.search.rounds import search

_DEFAULT_SECONDS = 10.0
_MAX_SECONDS = 86_400
_CIRCUIT_ONLY = ("isa", "registers", "memory", "name", "input_xor", "output_xor", "rewrite", "output", "save")
_FILE = click.Path(dir_okay=False, path_type=Path)


def _constant(context: click.Context, parameter: click.Parameter, text: str) -> int:
    try:
        constant = int(text, 0)
    except ValueError:
        raise click.BadParameter(f"{text!r} is not an integer such as 99 or 0x63") from None
    if constant < 0:
        raise click.BadParameter(f"{text} is negative")
    return constant


def _name(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    if name is not None:
        try:
            recipe.check_name(name)
        except AllaesError as error:
            raise click.BadParameter(str(error)) from None
    return name


@click.command(epilog=f"Limits: {slp.MAX_GATES} gates, {slp.MAX_PORTS} inputs and as many outputs.")
@click.argument("path", metavar="CIRCUIT", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--isa", type=click.Choice(list(ISAS)), default="thumb2", show_default=True, help="Instruction set.")
@click.option("-r", "--registers", type=int, help="Registers to use.  [default: all that the instruction set has]")
@click.option("--memory", is_flag=True, help="Read the inputs from an array, and write the outputs to another.")
@click.option(
    "--order",
    type=click.IntRange(1, anywhere.MAX_ORDER),
    metavar="D",
    help="Mask the circuit with D + 1 shares, which pass in arrays. For a recipe: make only that one of its orders.",
)
@click.option("--name", callback=_name, help="The macro's name.  [default: from the file's]")
@click.option("--input-xor", default="0", callback=_constant, metavar="N", help="Compute f(x ^ N).")
@click.option("--output-xor", default="0", callback=_constant, metavar="N", help="Compute f(x) ^ N.")
@click.option(
    "--rewrite/--no-rewrite",
    default=True,
    help=f"Let the search change the gates, if there are at most {MAX_REWRITE_INPUTS} inputs.  [default: rewrite]",
)
@click.option(
    "-t",
    "--seconds",
    type=click.FloatRange(0, _MAX_SECONDS),
    help=f"Time budget, counted in work so that runs repeat.  [default: {_DEFAULT_SECONDS:g}; for a recipe, 0]",
)
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=1, show_default=True, help="Seed of the search.")
@click.option("-o", "--output", type=_FILE, help="Write the macro here.  [default: standard output]")
@click.option("--save", type=_FILE, help="Also save the program found, as a circuit file.")
@click.pass_context
def command(context: click.Context, /, path: Path, seconds: float | None, seed: int, **options: Any) -> None:
    """Turn a Boolean circuit into a fast assembler macro, proved equal to it.

    CIRCUIT is a straight-line program in NIST's format, or a recipe (.toml), which names its own options and files.
    """
    if seconds is not None and math.isnan(seconds):
        raise click.BadParameter("not a number", param_hint="--seconds")
    if path.suffix.lower() != ".toml":
        _schedule_circuit(path, _DEFAULT_SECONDS if seconds is None else seconds, seed, options)
        return
    for name in _CIRCUIT_ONLY:
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name.replace('_', '-')} is for a circuit file; a recipe names its own")
    listed = recipe.orders(path)
    if options["order"] not in (None, *listed):
        raise click.UsageError(f"{path} has no order {options['order']} among the `orders` of its [masking]")
    for order in [options["order"]] if options["order"] else listed or [1]:
        _schedule_recipe(recipe.load(path, order), seconds or 0, seed)


def _schedule_recipe(plan: recipe.Recipe, seconds: float, seed: int) -> None:
    _check_targets([*plan.sources, plan.saved], [plan.output])
    signature = f"The best program found for {plan.name}."
    if seconds and plan.saved.exists() and signature not in slp.read_text(plan.saved):
        raise AllaesError(f"a search would overwrite {plan.saved}, which was not saved for {plan.name}")
    saved, macro = slp.read(plan.saved) if plan.saved.exists() else None, None
    if saved:
        try:
            macro = regenerate(plan, saved)
        except AllaesError as error:
            if not seconds:
                raise AllaesError(
                    f"{plan.saved} does not suit its recipe; give -t to search afresh ({error})"
                ) from None
            saved = None
    program, interrupted = _search(saved or first_program(plan.job), plan.job, seconds, seed)
    if not macro or program is not saved:
        macro = regenerate(plan, program)
        output.write(plan.saved, slp.write(program, [*plan.job.notes, signature]))
    output.write(plan.output, macro.text)
    _report(macro, plan.job, interrupted)


def _schedule_circuit(path: Path, seconds: float, seed: int, options: dict[str, Any]) -> None:
    _check_targets([path], [target for target in (options["output"], options["save"]) if target])
    source = slp.read(path)
    circuit = recipe.with_constants(source, options["input_xor"], options["output_xor"])
    if options["order"]:
        job = _masked_job(path, circuit, options)
    else:
        job = Job(circuit, _seam(path, source, options), options["rewrite"])
    recipe.check_seam(job)
    start = first_program(job)
    if job.rewrite and not can_rewrite(start, job):
        click.echo("Searching order and spills only: this circuit is too wide or too long for rewrites.", err=True)
    if job.finish and not job.clashes and seconds:
        click.echo("Not searching: the masked circuit is too long.", err=True)
        seconds = 0
    program, interrupted = _search(start, job, seconds, seed)

    registers = len(job.seam.registers) + bool(job.seam.spare)
    words = ["allaes", "schedule", path.name, "--isa", job.seam.isa.name, "--registers", registers]
    words += ["--order", options["order"]] * bool(options["order"])
    for name in ("input_xor", "output_xor"):
        words += [f"--{name.replace('_', '-')}", hex(options[name])] * bool(options[name])
    words += ["--memory"] * options["memory"] + ["--no-rewrite"] * (not options["rewrite"])
    words += ["--name", job.seam.macro, "--seconds", f"{seconds:g}", "--seed", seed]
    origin = f"Generated by `{shlex.join(map(str, words))}`{', which was interrupted' * interrupted}."
    macro = generate(program, job, origin)
    if options["save"]:
        output.write(options["save"], slp.write(program, [origin]))
    if options["output"]:
        output.write(options["output"], macro.text)
    else:
        click.echo(macro.text, nl=False)
    _report(macro, job, interrupted, *job.notes)


def _masked_job(path: Path, circuit: Circuit, options: dict[str, Any]) -> Job:
    if options["isa"] != "thumb2":
        raise click.UsageError("--order needs --isa thumb2, the only one whose transitions are modelled")
    count = ISAS["thumb2"].registers if options["registers"] is None else options["registers"]
    if not anywhere.MIN_REGISTERS <= count <= ISAS["thumb2"].registers:
        raise click.BadParameter(f"masked code takes {anywhere.MIN_REGISTERS} to 14", param_hint="--registers")
    name = options["name"] or _macro_name(path)
    return anywhere.mask(circuit, options["order"], name, min(count, anywhere.MAX_REGISTERS))


def _seam(path: Path, circuit: Circuit, options: dict[str, Any]) -> Seam:
    """Inputs and outputs share the first registers, unless they are in memory."""
    isa, inputs, outputs = ISAS[options["isa"]], len(circuit.inputs), len(circuit.outputs)
    count = isa.registers if options["registers"] is None else options["registers"]
    if count > isa.registers:
        raise click.BadParameter(f"{isa.name} has at most {isa.registers}", param_hint="--registers")
    ports = max(inputs, outputs)
    in_memory = options["memory"] or ports > isa.registers
    if count < recipe.MIN_REGISTERS:
        line = circuit.lines.get("gates", circuit.lines["inputs"])
        raise AllaesError(f"{path}:{line}: too few registers: gates need {recipe.MIN_REGISTERS}, and there are {count}")
    if count < ports and not in_memory:
        side = "inputs" if inputs > count else "outputs"
        line = circuit.lines[side]
        raise AllaesError(
            f"{path}:{line}: too few registers: the {side} do not fit in {count}; give {ports} or more, or use --memory"
        )
    name = options["name"] or _macro_name(path)
    parking = tuple(f"h{index}" for index in range(isa.parking))
    if not in_memory:
        names = (*(f"x{index}" for index in range(ports)), *(f"t{index}" for index in range(count - ports)))
        return Seam(name, isa, names, names[:inputs], names[:outputs], parking)
    if 4 * ports > isa.array_limit:
        raise AllaesError(f"{path}: {isa.name} reaches {isa.array_limit // 4} words of an array, not {ports}")
    count = min(count, isa.registers - 2)  # the two pointers
    reads, writes = (
        tuple(isa.array_cell.format(base=base, offset=4 * index, index=index) for index in range(size))
        for base, size in (("src", inputs), ("dst", outputs))
    )
    return Seam(name, isa, tuple(f"t{index}" for index in range(count)), reads, writes, parking, ("src", "dst"))


def _macro_name(path: Path) -> str:
    """Always has an underscore, as no mnemonic does: a macro named ADD would replace the instruction."""
    name = re.sub(r"\W+", "_", path.name.split(".")[0], flags=re.ASCII).upper()
    return name if re.match("[A-Z].*_", name) else f"CIRCUIT_{name}"


def _search(start: Circuit, job: Job, seconds: float, seed: int) -> tuple[Circuit, bool]:
    """Also tells whether Ctrl-C cut the search short."""
    if not seconds:
        return start, False
    best, unit = start, "cycles" if job.seam.isa.timing else "slots" if job.seam.isa.pipelines else "instructions"
    layout = "{percentage:3.0f}%|{bar:30}| {elapsed}<{remaining}{postfix}"
    with _first_interrupt() as interrupt, tqdm(total=100, bar_format=layout, mininterval=1) as bar:
        for progress in search(start, job, seconds, seed, interrupt.is_set):
            best = progress.best
            bar.set_postfix_str(f"best about {progress.cost} {unit}", refresh=False)
            if not interrupt.is_set():
                bar.update(100 * progress.done - bar.n)
    return best, interrupt.is_set()


@contextmanager
def _first_interrupt() -> Iterator[threading.Event]:
    """The first Ctrl-C only sets the event. A second has its usual effect."""
    event, usual = threading.Event(), signal.getsignal(signal.SIGINT)

    def note(*_: object) -> None:
        event.set()
        signal.signal(signal.SIGINT, usual)

    if usual is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, note)
    try:
        yield event
    finally:
        signal.signal(signal.SIGINT, usual)


def _check_targets(sources: list[Path], targets: list[Path]) -> None:
    """Refuses before the search, so that its time is not lost."""
    for index, target in enumerate(targets):
        output.require_writable(target)
        if target.resolve() in [other.resolve() for other in (*sources, *targets[:index])]:
            raise click.UsageError(f"{target} is named twice, and would be overwritten")


def _report(macro: Macro, job: Job, interrupted: bool, *notes: str) -> None:
    for note in notes:
        click.echo(note, err=True)
    click.echo(f"{job.seam.macro}: {macro.totals.describe(job.seam)}; proved {macro.proof}", err=True)
    if interrupted:
        raise AllaesError("the search was interrupted, and the best program so far has been written")
