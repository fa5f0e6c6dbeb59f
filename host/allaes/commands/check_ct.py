"""`allaes check-ct`."""

import dataclasses
import itertools
import json

import click

from allaes.check import constant_time
from allaes.check.calls import Scenario
from allaes.check.constant_time import Verdict
from allaes.check.options import ARGUMENT_HELP, NEGATIVE_ARGUMENTS, public_option, takes_scenario
from allaes.errors import AllaesError


@click.command(epilog=ARGUMENT_HELP, context_settings=NEGATIVE_ARGUMENTS)
@takes_scenario
@public_option
@click.option("--erasure", is_flag=True, help="Also fail if a secret is left on the dead stack or in a register.")
@click.option(
    "--seed", type=click.IntRange(0), default=0, show_default=True, help="Chooses the secret and public bytes."
)
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text", show_default=True)
def command(scenario: Scenario, public: tuple[str, ...], erasure: bool, seed: int, output: str) -> None:
    """Check that no branch, address or duration depends on a secret.

    Follows secrets bit by bit through the set-up calls and the call of SYMBOL. The verdict holds for every value of
    the secrets, with these lengths and public inputs.
    """
    verdicts = constant_time.check(dataclasses.replace(scenario, public=public), seed)
    findings = sum(len(verdict.findings) for verdict in verdicts)
    if output == "json":
        outcome = not findings if findings or verdicts[-1].reads_secret else None
        document = {"target": scenario.target, "constant_time": outcome, "calls": [*map(_as_json, verdicts)]}
        click.echo(json.dumps(document, indent=2))
    else:
        for verdict in verdicts:
            _print(verdict, scenario.target)
    if findings:
        raise AllaesError(f"not constant-time on {scenario.target}: {findings} found")
    if erasure and any(verdict.residue for verdict in verdicts):
        raise AllaesError("secrets are left behind")


def _print(verdict: Verdict, target: str) -> None:
    outcome = "NOT constant-time" if verdict.findings else "constant-time" if verdict.reads_secret else "read no secret"
    details = f"{verdict.instructions:,} instructions followed, returned {verdict.value:#010x}"
    click.echo(f"{verdict.call.function}: {outcome} on {target} ({details})")
    for warning in verdict.warnings:
        click.echo(f"  warning: {warning}")
    if verdict.public:
        click.echo(f"  taken as public: {', '.join(verdict.public)}")
    for finding in verdict.findings:
        click.echo(f"  {finding.location}: {finding.kind.value}" + f" ({finding.times:,} times)" * (finding.times > 1))
    for location, group in itertools.groupby(verdict.residue, lambda residue: residue.location):
        places = ", ".join(residue.place for residue in group)
        click.echo(f"  {location}: leaves a secret in {places}" if location else f"  a secret input stays in {places}")


def _as_json(verdict: Verdict) -> dict[str, object]:
    return {
        "function": verdict.call.function,
        "instructions": verdict.instructions,
        "value": verdict.value,
        "reads_secret": verdict.reads_secret,
        "public": verdict.public,
        "warnings": verdict.warnings,
        "findings": [
            {"kind": finding.kind.name.lower(), "times": finding.times, **dataclasses.asdict(finding.location)}
            for finding in verdict.findings
        ],
        "residue": [
            {"place": residue.place, **(dataclasses.asdict(residue.location) if residue.location else {})}
            for residue in verdict.residue
        ],
    }
