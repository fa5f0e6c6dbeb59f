"""`allaes report`."""

from pathlib import Path

import click

from allaes.bench import compare, files, report
from allaes.bench.figures import Figures


def _warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)


@click.command()
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@report.format_option
@report.plot_option
@report.targets_option
def command(paths: tuple[Path, ...], output_format: str, plot: Path | None, targets: bool) -> None:
    """Print saved JSON results, or a capture from a serial terminal.

    Files that hold different cases or boards make one report. Files that hold the same ones are compared, each with
    the first; --plot then draws the last. Results that were appended to one file count as files of their own.
    """
    names: list[str] = []
    loaded: list[Figures] = []
    for path in paths:
        parts = files.load(path, _warn)
        names += [f"{path}, set {number}" for number in range(1, len(parts) + 1)] if parts[1:] else [str(path)]
        loaded += map(Figures, parts)
    for name, figures in zip(names, loaded, strict=True):
        replaced = sum(len(run.measurements) for run in figures.runs) - len(figures.rows) - len(figures.model_rows)
        if replaced:
            _warn(f"{name}: {replaced} of its cases were run again on another image; the tables show the later runs")
    if compare.overlap(loaded):
        if targets:
            raise click.UsageError("--targets does not apply to a comparison: give one of the files")
        figures = loaded[-1]
        click.echo(report.render_comparison(names, loaded, output_format), nl=False)
    else:
        figures = Figures(run for part in loaded for run in part.runs)
        click.echo(report.render(figures, output_format, targets), nl=False)
    if plot:
        report.draw(figures, plot)
