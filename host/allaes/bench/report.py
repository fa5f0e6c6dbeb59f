"""Turns results into the output of `allaes bench` and `allaes report`, and holds the options that they share."""

import dataclasses
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from allaes.bench import catalog, compare, formats, goals, packets, results, summaries, tables
from allaes.bench.case import Case
from allaes.bench.figures import Figures, paper_label
from allaes.bench.results import Build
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
    swept = {*map(Case.long_ctr, catalog.ENGINES), *catalog.ONE_BLOCK_CASES}
    for build in figures.builds:
        summarised = {catalog.KEY_TIMING_CASE, *catalog.PACKET_CASES}
        summarised |= {case for _, its_build, case in figures.model_rows if its_build == build and case.is_calibration}
        for family, parts in catalog.PART_BLOCKS.items():
            if build == Build() and all(summaries.worst_part_block(figures, b, build, family) for b in figures.boards):
                summarised |= {*parts, *(case.in_whole_blocks for case in parts)}
        if build == figures.builds[0] or not set(figures.cases(build)) <= summarised | swept:
            yield from tables.build_sections(figures, build, summarised | swept)
    yield packets.section(figures)
    yield summaries.part_blocks(figures)
    yield summaries.ctr_by_build(figures)
    if any(case in catalog.ONE_BLOCK_CASES for build in figures.builds[1:] for case in figures.cases(build)):
        yield summaries.one_block_by_build(figures)
    yield summaries.key_timing(figures)
    if targets:
        yield goals.section(figures)
    yield summaries.model_check(figures)
    yield summaries.conditions(figures)


def _records(figures: Figures) -> Iterator[dict[str, object]]:
    for run in figures.runs:
        for row in run.measurements:
            cycles, paper = row.mean / row.case.divisor, catalog.paper_figures(row.case)
            published = paper.get(paper_label(run.conditions.board))
            yield {
                **{name: value for name, value in results.flatten(row).items() if name != "tag"},
                "paper_cycles": published,
                "ratio": published and round(cycles / published, 3),
                **{f"paper_{size}": paper.get(size) for size in ("code", "data", "io_ram", "stack")},
                **dataclasses.asdict(run.conditions),
                "tag": row.case.tag,  # a new column goes last, since plotting scripts count them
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
