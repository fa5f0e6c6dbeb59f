"""Runs a plan on a board or in the simulator, through the same requests."""

import random
import sys
from collections.abc import Callable, Sequence
from typing import Any

from tqdm import tqdm

from allaes.bench import probes, results
from allaes.bench.attached import Attached
from allaes.bench.case import Case
from allaes.bench.challenge import WrongResultError
from allaes.bench.link import Link
from allaes.bench.plan import Job, simulated_runs
from allaes.bench.ports import SimulatorPort
from allaes.bench.protocol import printable
from allaes.bench.results import Conditions, Measurement, Run
from allaes.errors import AllaesError
from allaes.target.facts import BOARDS

# On a board, a quarter of a second at the slowest clock, so that silence soon means a fault. The simulator has no
# timeout, and is slow to send a reply.
_CYCLES_PER_REQUEST = {results.MEASURED: 4_000_000, results.SIMULATED: 25_000_000}
_MARGIN = 1.2  # on the time that a request should take
_MOST_CYCLES_PER_BYTE = 500  # sizes the first request, whose answer sizes the rest
_UNTIMED_CYCLES_PER_RUN = 40_000  # drawing inputs, setting the key and painting the stack
_UNTIMED_CYCLES_PER_REQUEST = 500_000  # the test vectors, and the output's checksum


def build_images(jobs: Sequence[Job]) -> None:
    for firmware in dict.fromkeys(job.firmware for job in jobs):
        firmware.build((job.board, job.variant) for job in jobs if job.firmware == firmware)


def greet(link: Link, source: str) -> Conditions:
    return results.conditions_from_reply(link.ask("info", "info"), source)


def run_simulated(jobs: Sequence[Job], runs: int | None, finished: list[Run], quiet: bool = False) -> None:
    """Seeds and ids are fixed, so that the same images always give the same figures."""

    def connect(job: Job) -> Link:
        return Link(SimulatorPort(job.firmware.elf(job.board, job.variant), job.board), first_id=0)

    _run(jobs, runs, finished, results.SIMULATED, connect, lambda case: random.Random(str(case)), quiet)


def run_on_board(jobs: Sequence[Job], runs: int, finished: list[Run], attached: Attached) -> None:
    def connect(job: Job) -> Link:
        return attached.start(job.firmware.elf(job.board, job.variant).with_suffix(".bin"))

    _run(jobs, runs, finished, results.MEASURED, connect, lambda case: random.SystemRandom())


def _run(
    jobs: Sequence[Job],
    runs: int | None,
    finished: list[Run],
    source: str,
    connect: Callable[[Job], Link],
    seeds_for: Callable[[Case], random.Random],
    quiet: bool = False,
) -> None:
    """Adds each row to `finished` as it ends, so that an error or an interruption loses only the row in hand."""
    total = sum(runs or simulated_runs(case) for job in jobs for cases in job.cases.values() for case in cases)
    with _progress_bar(total, quiet or not jobs) as progress:
        for job in jobs:
            progress.set_description_str(f"{source}: {job.board} {job.variant}", refresh=False)
            link, before = connect(job), len(finished)
            _require_current_image(greet(link, source), job)
            try:
                for clock, cases in job.cases.items():
                    run = Run(results.conditions_from_reply(link.ask(f"clock {clock}", "info"), source))
                    finished.append(run)
                    for case in cases:
                        row = _measure(
                            link, run.conditions, case, runs or simulated_runs(case), seeds_for(case), progress.update
                        )
                        run.measurements.append(job.firmware.with_sizes(job.board, row))
            except WrongResultError as error:
                del finished[before:]
                raise WrongResultError(f"{job.board} {job.variant}: {error}. No timing is given for it") from None


def _progress_bar(total: int, quiet: bool) -> "tqdm[Any]":
    """In a log, where each update stays, the bar appears only in long runs and moves seldom."""
    if sys.stderr.isatty():
        return tqdm(total=total, unit="run", leave=False, dynamic_ncols=True, smoothing=0, disable=quiet)
    return tqdm(total=total, unit="run", mininterval=10, maxinterval=60, miniters=1, smoothing=0, disable=quiet)


def _require_current_image(found: Conditions, job: Job) -> None:
    chip_id = int(found.chip_id, 16) & 0xFFF
    if chip_id not in (probes.UNKNOWN_CHIP, *BOARDS[job.board].chip_ids):
        raise probes.mismatch(BOARDS[job.board], chip_id, "Nothing was timed")
    expected = job.firmware.image_id(job.board, job.variant)
    if found.image != expected:
        held = f"{found.variant} for {found.board}, profile {found.profile}, {found.backend}, commit {found.commit}"
        raise AllaesError(
            f"the board runs a stale image: {printable(found.image)} ({printable(held)}), where "
            f"{job.firmware.elf(job.board, job.variant)} is {expected}. Flash it again, with --flash openocd"
        )


def _measure(
    link: Link, conditions: Conditions, case: Case, runs: int, seeds: random.Random, advance: Callable[[int], object]
) -> Measurement:
    def request(most: int, timed_cycles: int) -> Measurement:
        cycles_per_run = timed_cycles + _UNTIMED_CYCLES_PER_RUN
        count = min(max(1, _CYCLES_PER_REQUEST[conditions.source] // cycles_per_run), most)
        seconds = (count * cycles_per_run + _UNTIMED_CYCLES_PER_REQUEST) / conditions.hz * _MARGIN
        seed = seeds.getrandbits(32)
        reply = link.ask(f"time {case} runs={count} seed={seed}", "time", seconds)
        part = results.measurement_from_reply(reply)
        if (part.case, part.runs, reply.fields["seed"]) != (case, count, str(seed)):
            raise WrongResultError(f"wrong result for {str(case)!r}: the firmware answered another request")
        if (reply.fields.get("image"), reply.fields.get("clock")) != (conditions.image, conditions.clock):
            raise AllaesError("the board was reset or flashed during the run")
        advance(count)
        return part

    row = request(runs, case.length * _MOST_CYCLES_PER_BYTE)
    while row.runs < runs:
        row = row.merged_with(request(runs - row.runs, row.max))
    return row
