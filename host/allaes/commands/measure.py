"""`allaes measure`."""

import json
from collections import Counter
from typing import Any

import click
from tabulate import tabulate

from allaes.check.calls import Buffer, Content, Scenario
from allaes.check.options import ARGUMENT_HELP, NEGATIVE_ARGUMENTS, takes_scenario
from allaes.check.session import Session
from allaes.sim.chips import CLOCKS, MHZ, caveat
from allaes.sim.machine import DEFAULT_INSTRUCTION_LIMIT, Machine, Result
from allaes.sim.profile import GROUPINGS, Row, summarise
from allaes.sim.timing import SLOW_MULTIPLIERS
from allaes.target.facts import BOARDS

FORMAT_VERSION = 1


@click.command(epilog=ARGUMENT_HELP, context_settings=NEGATIVE_ARGUMENTS)
@takes_scenario
@click.option("--clock", type=click.Choice(CLOCKS), default=CLOCKS[0], show_default=True, help="Of the board.")
@click.option("--warm", is_flag=True, help="Make the call once before timing it, to fill the flash caches.")
@click.option("--slow-multiplier", is_flag=True, help="A Cortex-M0 or M0+ whose multiplication takes 32 cycles.")
@click.option("--profile", is_flag=True, help="List the cycles of each source line, with the cause of each stall.")
@click.option("--by", type=click.Choice(list(GROUPINGS)), help="Profile by this in place of the source line.")
@click.option("--show", metavar="NAME", multiple=True, help="Print a named buffer as the call leaves it.")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True, help="Chooses secret and public bytes.")
@click.option(
    "--limit",
    type=click.IntRange(1, 10**12),
    metavar="N",
    default=DEFAULT_INSTRUCTION_LIMIT,
    show_default=True,
    help="Give up on a call after this many instructions.",
)
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text", show_default=True)
def command(
    scenario: Scenario,
    clock: str,
    warm: bool,
    slow_multiplier: bool,
    profile: bool,
    by: str | None,
    show: tuple[str, ...],
    seed: int,
    limit: int,
    output: str,
) -> None:
    """Time one function of an ELF file in the simulator.

    Cycles run from the caller's `bl` to the return, both included. The image is not booted: its data are in place,
    but no start-up code has run.
    """
    if clock != CLOCKS[0] and scenario.target not in BOARDS:
        raise click.UsageError(f"--clock {clock} needs a board: --board {', '.join(BOARDS)}")
    if slow_multiplier and scenario.target not in SLOW_MULTIPLIERS:
        raise click.UsageError(f"--slow-multiplier is for {' and '.join(SLOW_MULTIPLIERS)}")
    sizes = _buffer_sizes(scenario)
    if unknown := [name for name in show if name not in sizes]:
        raise click.UsageError(f"--show {unknown[0]}: no argument has that name; give one, as in {unknown[0]}=buf:16")

    image = scenario.image
    machine = Machine(image, scenario.target, clock=clock, slow_multiplier=slow_multiplier, instruction_limit=limit)
    session = Session(scenario, seed, machine)
    result = _run(session, warm, profile or by is not None)

    document: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "source": "simulated",
        "function": scenario.calls[-1].function,
        "target": scenario.target,
        "clock": clock,
        "cycles": result.cycles,
        "instructions": result.instructions,
        "stack": result.stack,
        "value": result.value,
        "buffers": {name: machine.read(session.addresses[name], sizes[name]).hex() for name in show},
    }
    for doubt in filter(None, (*scenario.doubts, caveat(scenario.target, clock))):
        click.echo(doubt, err=True)
    rows = summarise(image, result.profile, by or "line")
    if output == "text":
        _print_summary(document, _conditions(machine, clock, warm))
        if rows:
            _print_profile(rows, machine, by or "line")
        return
    if rows:
        document["profile"] = [vars(row) | ({} if machine.core.timing else {"cycles": None}) for row in rows]
    click.echo(json.dumps(document, indent=2))


def _buffer_sizes(scenario: Scenario) -> dict[str, int]:
    arguments = (*scenario.variables, *(argument for call in scenario.calls for argument in call.arguments))
    return {
        buffer.name: sum(len(part.data) if isinstance(part, Content) else 4 for part in buffer.parts)
        for buffer in arguments
        if isinstance(buffer, Buffer) and buffer.name
    }


def _run(session: Session, warm: bool, profile: bool) -> Result:
    machine, (*setup, timed) = session.machine, session.scenario.calls
    session.fill_variables()
    for call in setup:
        machine.call(call.function, *session.arguments(call))
    machine.monitor.reset_caches()
    arguments = session.arguments(timed)
    if warm:
        machine.rehearse(timed.function, *arguments)
    return machine.call(timed.function, *arguments, profile=profile)


def _conditions(machine: Machine, clock: str, warm: bool) -> str:
    if not machine.board:
        return machine.target + (" at zero wait states" if machine.core.timing else "")
    setting = machine.chip.clocks[clock]
    wait_states = setting.flash.wait_states
    caches = f", {'warm' if warm else 'cold'} flash caches" if wait_states and setting.flash.code_lines else ""
    return f"{machine.target} at {setting.hertz // MHZ} MHz, {wait_states} wait state{'s' * (wait_states != 1)}{caches}"


def _print_summary(document: dict[str, Any], conditions: str) -> None:
    lines = {
        "cycles": "unknown: this core has no cycle model" if document["cycles"] is None else document["cycles"],
        "instructions": document["instructions"],
        "stack": f"{document['stack']} bytes",
        "returned": f"{document['value']:#010x}",
    }
    click.echo(f"{document['function']}, simulated on {conditions}")
    for name, value in (*lines.items(), *document["buffers"].items()):
        click.echo(f"  {name:<13} {value}")


def _print_profile(rows: list[Row], machine: Machine, grouping: str) -> None:
    if machine.core.timing:
        rows = [Row("(the caller's bl)", cycles=machine.timing.call_cycles), *rows]
    stalls = sum((row.stalls for row in rows), Counter[str]())
    total = Row("total", sum(row.instructions for row in rows), sum(row.cycles for row in rows), stalls)
    table = [
        (row.place, row.instructions, row.cycles, ", ".join(f"{cause} {n}" for cause, n in row.stalls.most_common()))
        for row in (*rows, total)
    ]
    columns = 4 if machine.core.timing else 2
    headers = (grouping, "instructions", "cycles", "of which stalls")[:columns]
    click.echo("\n" + tabulate([row[:columns] for row in table], headers, disable_numparse=[0]))
