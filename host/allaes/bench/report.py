"""Turns results into the output of `allaes bench` and `allaes report`, and holds the options that they share."""

import dataclasses
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from allaes.bench import catalog, compare, formats, plan, results, summaries, tables
from allaes.bench.case import Case
from allaes.bench.figures import Figures, board_label, paper_figures
from allaes.bench.section import Section

_CHART_SUFFIXES = (".svg", ".png", ".pdf")


def _check_chart_path(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    """Before the run, so that a slip costs no results."""
    if path and path.suffix.lower() not in _CHART_SUFFIXES:
        raise click.BadParameter(f"the name must end in {', '.join(_CHART_SUFFIXES)}")
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path


format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "markdown", "csv", "latex", "json"]),
    default="text",
    show_default=True,
    help="How to print the results.",
)
plot_option = click.option(
    "--plot",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_check_chart_path,
    metavar="FILE.svg",
    help="Also draw the charts, as SVG, PNG or PDF.",
)
targets_option = click.option("--targets", is_flag=True, help="Add a table of the project's targets, met or missed.")


def sections(figures: Figures, targets: bool) -> Iterator[Section]:
    """The first build gets every table. So does a later one, unless the summaries already show all that it ran."""
    summarised = {*map(Case.long_ctr, catalog.ENGINES), Case.parse(catalog.KEY_TIMING_CASE), *plan.PACKET_CASES}
    summarised |= {Case.parse(target.case) for target in catalog.TARGETS if target.profile == "best"}
    for build in figures.builds:
        cases = {case for _, its_build, case in figures.rows if its_build == build}
        if build == figures.builds[0] or not cases <= summarised:
            yield from tables.build_sections(figures, build)
    yield summaries.packets(figures)
    yield summaries.builds(figures)
    yield summaries.key_timing(figures)
    if targets:
        yield summaries.targets(figures)
    yield summaries.model_check(figures)
    yield summaries.conditions(figures)


def _records(figures: Figures) -> Iterator[dict[str, object]]:
    for run in figures.runs:
        for row in run.measurements:
            cycles, paper = row.mean / row.case.divisor, paper_figures(row.case)
            published = paper.get(board_label(run.conditions.board))
            yield {
                **results.flatten(row),
                "paper_cycles": published,
                "ratio": published and round(cycles / published, 3),
                **{f"paper_{size}": paper.get(size) for size in ("code", "data", "io_ram", "stack")},
                **dataclasses.asdict(run.conditions),
            }


def render(figures: Figures, output_format: str, targets: bool = False) -> str:
    if output_format == "json":
        return results.to_json(figures.runs)
    if output_format == "csv":
        return formats.as_csv(_records(figures))
    parts = [figures]
    if figures.model_rows.keys() - figures.rows.keys():  # one table never mixes a board's figures with the model's
        parts.append(
            Figures(run for run in figures.runs if run.conditions.source != figures.sources[run.conditions.board])
        )
    return formats.lay_out((section for part in parts for section in sections(part, targets)), output_format)


def render_comparison(names: Sequence[str], files: Sequence[Figures], output_format: str) -> str:
    if output_format == "json":
        saved = {"format_version": results.FORMAT_VERSION, "comparison": list(compare.records(names, files))}
        return json.dumps(saved, indent=1) + "\n"
    if output_format == "csv":
        return formats.as_csv(compare.records(names, files))
    return formats.lay_out(compare.sections(names, files), output_format)


def draw(figures: Figures, path: Path) -> None:
    from allaes.bench import charts  # matplotlib takes a second to import

    charts.draw(figures, path)
