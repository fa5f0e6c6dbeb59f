"""The one run that gives every recorded figure."""

import multiprocessing
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from allaes.bench import catalog, plan, runner
from allaes.bench.case import Case
from allaes.bench.firmware import Firmware
from allaes.bench.recorded import PortFigure, PortKey
from allaes.bench.results import Run
from allaes.record import cores
from allaes.target.facts import BOARDS, DEFAULT_BOARDS

_Result = TypeVar("_Result")


def our_jobs(boards: Sequence[str] = DEFAULT_BOARDS) -> list[plan.Job]:
    return plan.make_plan(Firmware(), "zero-wait", boards, (), all_builds=True)


def peer_jobs(mbedtls: Path, boards: Sequence[str] = tuple(BOARDS)) -> list[plan.Job]:
    """Every board gets the packets, which `allaes bench` prints beside ours. The default ones get every row."""
    firmware, peers = Firmware(mbedtls=mbedtls), list(catalog.PEERS)
    jobs = plan.make_plan(firmware, "zero-wait", boards, peers, all_builds=False)
    for job in (job for job in jobs if job.board not in DEFAULT_BOARDS):
        job.cases["zero-wait"] = job.cases["max"]
    return jobs


def simulate(job: plan.Job) -> list[Run]:
    runs: list[Run] = []
    runner.run_simulated([job], None, runs, quiet=True)
    return runs


def _measure_port(name: str, profile: str, cases: list[Case]) -> dict[PortKey, PortFigure]:
    return cores.measure(name, profile, cases, cores.build(name, profile))


def _call(task: Callable[[], _Result]) -> _Result:
    return task()


def _on_every_processor(tasks: Sequence[Callable[[], _Result]], unit: str) -> list[_Result]:
    with multiprocessing.Pool() as pool:
        return list(tqdm(pool.imap(_call, tasks), total=len(tasks), unit=unit, leave=False, disable=None))


def on_boards(jobs: Sequence[plan.Job]) -> list[Run]:
    runner.build_images(jobs)
    return [run for runs in _on_every_processor([partial(simulate, job) for job in jobs], "image") for run in runs]


def on_ports() -> dict[PortKey, PortFigure]:
    tasks = [partial(_measure_port, *place, cases) for place, cases in cores.plan().items()]
    return {key: figure for found in _on_every_processor(tasks, "build") for key, figure in found.items()}
