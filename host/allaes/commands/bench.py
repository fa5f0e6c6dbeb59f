"""`allaes bench`."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from allaes import interrupts, output
from allaes.bench import attached, calibration, catalog, flasher, own_kernel, plan, report, results, runner, saved
from allaes.bench.case import LONG_MESSAGE, Case
from allaes.bench.figures import Figures
from allaes.bench.firmware import Firmware
from allaes.errors import AllaesError
from allaes.target.facts import BOARDS, CLOCKS, DEFAULT_BOARDS

BOARD_RUNS = 100
MAX_RUNS = 1_000_000

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

_Planner = Callable[[Sequence[str], Sequence[str]], list[plan.Job]]


def _parse_cases(ctx: click.Context, param: click.Parameter, texts: Sequence[str]) -> list[Case]:
    try:
        cases = list(map(Case.parse, texts))
    except (ValueError, TypeError):
        raise click.BadParameter(
            "write it as ENGINE OPERATION [OPTION=NUMBER...], such as 'allaes128 ctr length=51'"
        ) from None
    if not all(0 < case.length <= LONG_MESSAGE for case in cases):
        raise click.BadParameter(f"a length is from 1 to {LONG_MESSAGE}")
    return cases


@click.command()
@click.option(
    "--board", type=click.Choice(list(BOARDS)), help="[default: the two discovery boards, or the one attached]"
)
@click.option("--variant", type=click.Choice([*catalog.VARIANTS, *catalog.PEERS]), help="[default: all]")
@click.option(
    "--case", "cases", multiple=True, callback=_parse_cases, help="Run only this, such as 'allaes128 ctr length=51'."
)
@click.option(
    "--kernel", "folders", type=_FOLDER, multiple=True, help="A folder with a kernel of your own, to time beside ours."
)
@click.option(
    "--port",
    help="Run on a board: `auto` finds the way to it, `stlink` goes through the debug probe, and anything else is a "
    "serial port.  [default: the simulator]",
)
@click.option("--probe", metavar="SERIAL", help="One of several ST-LINKs, by its serial number or a part of it.")
@click.option(
    "--flash",
    type=click.Choice([*flasher.FLASHERS, "none"]),
    help="How to write each image to the board. `none` runs the image that it holds.  [default: openocd]",
)
@click.option("--clock", type=click.Choice(CLOCKS), default="zero-wait", show_default=True)
@click.option(
    "--runs",
    type=click.IntRange(1, MAX_RUNS),
    help=f"Of each case. The paper used 10000.  [default: {BOARD_RUNS} on a board; simulated, {plan.SIMULATED_RUNS}, "
    f"or {plan.SIMULATED_LONG_RUNS} of a long or masked call]",
)
@click.option("--profile", type=click.Choice(["fast", "small", "tiny"]), default="fast", show_default=True)
@click.option(
    "--tables", type=click.Choice(["ram", "flash"]), default="ram", show_default=True, help="Where the AES tables are."
)
@click.option("--memory", type=click.Choice(["ccm", "sram"]), help="Where all data is.  [default: ccm if there is one]")
@click.option("--all-builds", is_flag=True, help="Also run CTR in each profile, at both clocks, and from flash tables.")
@click.option("--opencm3-dir", type=_FOLDER, envvar="OPENCM3_DIR", show_envvar=True, help="A built libopencm3.")
@click.option(
    "--mbedtls-dir", type=_FOLDER, envvar="MBEDTLS_DIR", show_envvar=True, help="Mbed TLS's source, to run it too."
)
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.json",
    help="On a board: also run the calibration set, and write a result that can be sent to others.",
)
@report.format_option
@report.plot_option
@report.targets_option
def command(
    board: str | None,
    variant: str | None,
    cases: list[Case],
    folders: tuple[Path, ...],
    port: str | None,
    probe: str | None,
    flash: str | None,
    clock: str,
    runs: int | None,
    profile: str,
    tables: str,
    memory: str | None,
    all_builds: bool,
    opencm3_dir: Path | None,
    mbedtls_dir: Path | None,
    save: Path | None,
    output_format: str,
    plot: Path | None,
    targets: bool,
) -> None:
    """Build the firmware, run it on a board or simulated, and print the paper's tables.

    In the simulator, --plot and --targets imply --all-builds. A run that fails or is interrupted prints the rows
    that it finished.
    """
    on_board = port is not None or probe is not None or flash in flasher.FLASHERS
    if memory == "ccm" and board and BOARDS[board].memory != "ccm":
        raise click.UsageError(f"the {board} has no CCM")
    if variant and folders:
        raise click.UsageError("--kernel picks the variants that stand beside it, so it cannot go with --variant")
    if all_builds and on_board and flash == "none":
        raise click.UsageError("--all-builds needs several images, so it cannot go with --flash none")
    if save and not on_board:
        raise click.UsageError("--save is for a run on a board: add --port, or use --format json for the simulator's")
    if save:
        output.require_writable(save)
    all_builds = all_builds or (not on_board and not cases and (targets or plot is not None))
    firmware = Firmware(profile, tables, memory, opencm3_dir, mbedtls_dir, own_kernel.load_all(folders))

    def prepare(boards: Sequence[str], variants: Sequence[str]) -> list[plan.Job]:
        if not mbedtls_dir and catalog.PEERS.keys() & variants:
            raise click.UsageError("the variant mbedtls needs its source: set MBEDTLS_DIR")
        if unknown := set(variants) - firmware.variants.keys():
            raise AllaesError(f"the board runs a stale image, {unknown.pop()!r}: flash it again, or give its --kernel")
        jobs = plan.make_plan(firmware, clock, boards, variants, all_builds, cases)
        for case in cases:
            if not any(case in planned for job in jobs for planned in job.cases.values()):
                raise click.UsageError(f"no image of this run has the engine {case.engine}")
        click.echo("building the firmware", err=True)
        runner.build_images(jobs)
        return jobs

    with _printing_finished_rows(output_format, targets) as finished:
        if on_board:
            tool = None if flash == "none" else flash or "openocd"
            with attached.attach(port or attached.AUTO, tool, board, probe) as desk, _saving(save, desk, finished):
                jobs = _plan_for(desk, prepare, board, variant)
                extra = [calibration.prepare(firmware, jobs[0].board)] if save and tool else []
                if save and not tool:
                    click.echo("the calibration set has its own image, so --flash none leaves it out", err=True)
                runner.run_on_board(jobs, runs or BOARD_RUNS, finished, desk)
                runner.run_on_board(extra, calibration.RUNS, finished, desk)
                desk.port.close()
                runner.run_simulated(jobs, runs if runs and runs < plan.SIMULATED_RUNS else None, finished)
                runner.run_simulated(extra, calibration.RUNS, finished)
        else:
            jobs = prepare([board] if board else DEFAULT_BOARDS, [variant] if variant else [])
            runner.run_simulated(jobs, runs, finished)
    if plot:
        report.draw(Figures(finished), plot)


@contextlib.contextmanager
def _printing_finished_rows(output_format: str, targets: bool) -> Iterator[list[results.Run]]:
    finished: list[results.Run] = []
    with interrupts.only_once():
        try:
            yield finished
        except KeyboardInterrupt:
            raise AllaesError(f"interrupted, with {len(Figures(finished).rows)} rows finished") from None
        finally:
            with interrupts.deferred():
                _print(Figures(finished), output_format, targets)


def _print(figures: Figures, output_format: str, targets: bool) -> None:
    if figures.rows:
        click.echo(report.render(figures, output_format, targets), nl=False)
    for caveat in figures.caveats if output_format in ("csv", "json") else ():  # the others have them as notes
        click.echo(caveat, err=True)


@contextlib.contextmanager
def _saving(path: Path | None, desk: attached.Attached, finished: list[results.Run]) -> Iterator[None]:
    is_complete = False
    try:
        yield
        is_complete = True
    finally:
        figures = Figures(finished)
        if path and figures.rows:
            with interrupts.deferred():
                output.write(path, saved.to_json(figures, desk.line, is_complete))
            click.echo(f"saved {path}", err=True)


def _plan_for(desk: attached.Attached, prepare: _Planner, board: str | None, variant: str | None) -> list[plan.Job]:
    if desk.board:
        board = desk.board.name
        click.echo(f"using the {board} through {desk.port.name}", err=True)
    if not (desk.tool and board):
        held = runner.greet(desk.start(), results.MEASURED)
        board, variant = board or held.board, variant or held.variant
        if board not in BOARDS:
            raise AllaesError(f"the board runs a stale image, {held.variant!r} for {held.board!r}: flash it again")
    return prepare([board], [variant] if variant else [])
