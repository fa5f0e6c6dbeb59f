"""`allaes leakage`."""

import dataclasses
import json
import math
import os
from pathlib import Path
from typing import Any

import click
import numpy as np
from click.core import ParameterSource
from tabulate import tabulate
from tqdm import tqdm

from allaes.check.calls import Scenario
from allaes.check.leakage import export, ttest
from allaes.check.leakage.models import MODELS
from allaes.check.leakage.pairs import bivariate
from allaes.check.leakage.recorder import Masks, Window
from allaes.check.leakage.ttest import Leak, Report, Settings
from allaes.check.leakage.welch import SETS
from allaes.check.options import ARGUMENT_HELP, NEGATIVE_ARGUMENTS, public_option, takes_scenario
from allaes.errors import AllaesError

_TRACES = click.IntRange(ttest.MIN_TRACES, 10**9)


def _plot_path(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    """Refuses now what would otherwise fail after the whole test."""
    if path and path.suffix.lower() not in export.PLOT_SUFFIXES:
        raise click.BadParameter(f"the name must end in one of {', '.join(export.PLOT_SUFFIXES)}")
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return _creatable(context, parameter, path)


def _creatable(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path and not path.exists():
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise click.BadParameter(f"{folder} is not a writable folder")
    return path


@click.command(epilog=ARGUMENT_HELP, context_settings={"show_default": True, **NEGATIVE_ARGUMENTS})
@takes_scenario
@public_option
@click.option("--traces", type=_TRACES, default=Settings.traces, help="In each set; half have the fixed secret.")
@click.option("--order", type=click.IntRange(1, 2), default=1, help="2 also tests pairs of points.")
@click.option(
    "--distance",
    type=click.IntRange(1, bivariate.MAX_DISTANCE),
    default=Settings.distance,
    help="With --order 2: test every two points that are at most this many instructions apart.",
)
@click.option("--fixed", type=click.IntRange(1, 64), default=Settings.fixed, help="Fixed secrets and public inputs.")
@click.option("--model", "models", type=click.Choice(MODELS), multiple=True, help="May be repeated. Default: all.")
@click.option(
    "--masks",
    type=click.Choice(Masks, case_sensitive=False),
    default="fresh",
    help="The controls, which must leak: the same random words in every trace, or zeros.",
)
@click.option("--start", metavar="SYMBOL", multiple=True, help="Judge nothing before this, as for a label *_split.")
@click.option("--stop", metavar="SYMBOL", multiple=True, help="Stop judging here, as at *_recombine.")
@click.option("--resume", metavar="SYMBOL", multiple=True, help="Judge again from here, as from a label *_resume.")
@click.option("--seed", type=click.IntRange(0), default=0, help="The same seed gives the same traces.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_plot_path,
    help="Plot |t| over time, as .svg, .png or .pdf.",
)
@click.option(
    "--export",
    "folder",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    callback=_creatable,
    help="Write traces.npy, fixed.npy, points.npy and t.npy to this folder.",
)
@click.option("--export-traces", type=click.IntRange(4, 10**9), default=1000, help="How many traces to write.")
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text")
def command(
    scenario: Scenario,
    public: tuple[str, ...],
    traces: int,
    order: int,
    distance: int,
    fixed: int,
    models: tuple[str, ...],
    masks: Masks,
    start: tuple[str, ...],
    stop: tuple[str, ...],
    resume: tuple[str, ...],
    seed: int,
    plot: Path | None,
    folder: Path | None,
    export_traces: int,
    output: str,
) -> None:
    """Test masked code for leakage at first or second order, in simulation.

    Runs fixed-against-random t-tests on the call of SYMBOL. The set-up calls run afresh in every trace, unobserved.
    A point leaks if it passes the threshold, with the same sign, in two independent sets.
    """
    if order == 2 and traces > bivariate.MAX_TRACES:
        raise click.BadParameter(f"--order 2 takes at most {bivariate.MAX_TRACES:,}", param_hint="--traces")
    if order == 1 and click.get_current_context().get_parameter_source("distance") is not ParameterSource.DEFAULT:
        raise click.UsageError("--distance needs --order 2")
    scenario = dataclasses.replace(scenario, public=public)
    chosen = tuple(model for model in MODELS if model in models or not models)
    settings = Settings(traces, fixed, chosen, Window(start, stop, resume), masks, seed, order, distance)
    with tqdm(total=settings.work, unit=" traces", unit_scale=True, leave=False, disable=None) as bar:
        report = ttest.assess(scenario, settings, bar.update)
    click.echo(_as_json(report) if output == "json" else _as_text(report))
    if plot:
        export.plot(report, plot)
    if folder:
        export.save_arrays(scenario, report, folder, export_traces)
    if report.leaks:
        raise AllaesError(f"leaking instructions: {len({leak.location for leak in report.leaks})}")


def _summary(report: Report) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for model in report.settings.models:
        points = leaking = 0
        greatest = 0.0
        for experiment in report.experiments:
            t = experiment.confirmed[experiment.in_model(model)]
            points, leaking = points + t.size, leaking + int(np.count_nonzero(t > experiment.threshold))
            greatest = max(greatest, float(t.max(initial=0)))
        rows.append({"model": model, "points": points, "leaking": leaking, "t": greatest})
    return rows


def _pair_summary(report: Report) -> dict[str, Any]:
    """Only pairs that pass the screen get a t, so the greatest is 0 if none does."""
    tests = [experiment.pairs for experiment in report.experiments if experiment.pairs]
    return {
        "distance": report.settings.distance,
        "pairs": sum(test.count for test in tests),
        "threshold": max((test.threshold for test in tests), default=0),
        "t": max((float(test.confirmed.max(initial=0)) for test in tests), default=0),
    }


def _describe(leak: Leak) -> str:
    return f"{leak.location}: {leak.model} ({leak.place})" + (
        f" with {_describe(leak.partner)}" if leak.partner else ""
    )


def _as_text(report: Report) -> str:
    settings, first = report.settings, report.experiments[0]
    lines = [f"{_describe(leak)}, |t| = {leak.t:.1f}" for leak in report.leaks]
    headers = {"model": "Model", "points": "Points", "leaking": "Leaking", "t": "Greatest |t| in both sets"}
    lines += [""] * bool(lines) + [tabulate(_summary(report), headers, floatfmt=".1f", intfmt=","), ""]
    lines.append(
        f"Simulated: {settings.fixed} fixed x {SETS} sets x {settings.traces:,} traces, {settings.masks.value} "
        f"masks, threshold {report.threshold:.2f}. Judged {first.tested:,} of {first.instructions:,} instructions. "
        f"The call returned {first.value:#010x}."
    )
    if settings.order == 2:
        lines.append(
            "Second order: {pairs:,} pairs, with all that are up to {distance:,} instructions apart; threshold "
            "{threshold:.2f}, greatest |t| in both sets {t:.1f}.".format(**_pair_summary(report))
        )
    if strays := sum(experiment.strays for experiment in report.experiments):
        lines.append(f"Traces that left the common path by chance, and were held to it: {strays}.")
    lines += [f"warning: {warning}" for warning in report.warnings]
    window = ", ".join(f"{verb} at `{symbol}`" for symbol, verb in first.bounds.items())
    if not report.leaks:
        orders = "first- or second-order" if settings.order == 2 else "first-order"
        lines.append(f"No {orders} leakage in these models" + ", in the part that was judged" * bool(window) + ".")
    if window:
        lines.append(f"Judging {window}.")
    return "\n".join(lines)


def _as_json(report: Report) -> str:
    def finite(t: object) -> object:
        return None if t == math.inf else t  # JSON has no infinity

    def as_data(leak: Leak) -> dict[str, object]:
        data = dataclasses.asdict(leak.location) | {"model": leak.model, "place": leak.place, "t": finite(leak.t)}
        return data | ({"with": as_data(leak.partner)} if leak.partner else {})

    document: dict[str, object] = {
        "simulated": True,
        "traces": report.settings.traces,
        "fixed": report.settings.fixed,
        "masks": report.settings.masks.value,
        "threshold": report.threshold,
        "instructions": report.experiments[0].instructions,
        "instructions_judged": report.experiments[0].tested,
        "value": report.experiments[0].value,
        "window": report.experiments[0].bounds,
        "warnings": report.warnings,
        "models": [row | {"t": finite(row["t"])} for row in _summary(report)],
        "leaks": list(map(as_data, report.leaks)),
        "order": report.settings.order,
    }
    if report.settings.order == 2:
        document["second_order"] = (pairs := _pair_summary(report)) | {"t": finite(pairs["t"])}
    return json.dumps(document, indent=2)
