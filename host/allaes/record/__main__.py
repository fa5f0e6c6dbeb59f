"""The command line behind `make results` and `make ports`."""

from pathlib import Path

import click

from allaes import output
from allaes.bench import catalog, formats, goals, recorded, report
from allaes.bench.figures import Figures
from allaes.bench.recorded import Record
from allaes.bench.results import Run
from allaes.errors import AllaesError
from allaes.record import changes, pages, run


def _peer_runs(old: Record, mbedtls_dir: Path | None) -> list[Run]:
    """They do not change with our code, so without their source the recorded ones stay."""
    if mbedtls_dir:
        return run.on_boards(run.peer_jobs(mbedtls_dir))
    kept = [each for each in old.runs if each.conditions.variant in catalog.PEERS]
    held = {case for _, _, case in Figures(kept).rows}
    for case in (*catalog.TABLE_CASES, *catalog.PACKET_CASES):
        if case.engine in catalog.PEER_ENGINES and case not in held:
            raise AllaesError(f"{case} is not yet recorded: set MBEDTLS_DIR (make test leaves build/mbedtls/3.6)")
    return kept


def _replace(path: Path, text: str) -> None:
    if text != path.read_text(encoding="utf-8"):
        output.write(path, text)
        click.echo(f"wrote {path}", err=True)


def _write(record: Record) -> None:
    """The data file comes first, so that a fault in a page costs no run. The pages are drawn from its own text."""
    text = recorded.text_of(record)
    _replace(recorded.PATH, text)
    record = recorded.parse(text)
    for page in pages.PAGES:
        _replace(page, pages.redrawn(page, record))
    report.draw(pages.on_default_boards(record), pages.CHART)


def _record(part: str, write: bool, accept: bool, mbedtls_dir: Path | None) -> None:
    new = old = recorded.load()
    if part == "results":
        peers = _peer_runs(old, mbedtls_dir)
        new = Record([*run.on_boards(run.our_jobs()), *peers], run.on_ports())
    elif part == "ports":
        new = Record(old.runs, run.on_ports())
        click.echo("\n\n".join(pages.BLOCKS[name](new) for name in ("ports", "port-packets")))
        click.echo("\n" + formats.lay_out([goals.ports_section(new)], "text"), nl=False)
    if unmarked := changes.misjudged(new):
        click.echo("\n".join(["Targets to meet, or to mark `unmet` in benchmarks.toml:", *unmarked]), err=True)
    if met := changes.newly_met(new):
        click.echo("\n".join(["Now met, so remove `unmet` in benchmarks.toml:", *met]), err=True)
    if worse := changes.worse(old, new):
        click.echo("\n".join(["Worse than recorded:", *worse]), err=True)
        if write and not accept:
            raise AllaesError("nothing was written. If this is meant, run the command again with ACCEPT=1")
    if write:
        _write(new)


@click.command()
@click.argument("part", type=click.Choice(["results", "ports", "pages"]))
@click.option("--write", is_flag=True, help="Rewrite the data file and the pages.")
@click.option("--accept", is_flag=True, help="Write even figures that got worse.")
@click.option("--mbedtls-dir", type=click.Path(exists=True, file_okay=False, path_type=Path), envvar="MBEDTLS_DIR")
def main(part: str, write: bool, accept: bool, mbedtls_dir: Path | None) -> None:
    """Measure everything, the bare cores alone, or nothing, and say what is worse than recorded."""
    try:
        _record(part, write, accept, mbedtls_dir)
    except AllaesError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
