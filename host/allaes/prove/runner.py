"""Shares the proofs of some images among the processors."""

import functools
import os
import re
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from allaes.errors import AllaesError
from allaes.prove import claims, library, modes, proof
from allaes.prove.claims import Claim
from allaes.prove.library import Build
from allaes.prove.proof import Verdict
from allaes.target.facts import Core
from allaes.target.image import Image


@dataclass(frozen=True)
class Task:
    elf: Path
    core: Core
    claim: Claim


@dataclass
class Subject:
    """An image, or a build of the library."""

    title: str
    core: Core
    tasks: list[Task]
    kernels: set[str] = field(default_factory=set)  # each must be run by some proof
    verdicts: list[Verdict] = field(default_factory=list)

    @property
    def unaccounted(self) -> list[str]:
        """Kernels of which the prover knows no claim, or whose partners are not in the image."""
        named = {name for task in self.tasks for name in task.claim.symbols}
        return sorted(self.kernels - named - {name for verdict in self.verdicts for name in verdict.functions})


def _chosen(image: Image, only: re.Pattern[str] | None) -> tuple[list[Claim], set[str]]:
    kernels = claims.kernels_in(image)
    found = claims.claims_for(kernels)
    if only is None:
        return found, kernels
    return [claim for claim in found if only.search(claim.title)], set()


def image_subject(image: Image, core: Core, only: re.Pattern[str] | None) -> Subject:
    found, kernels = _chosen(image, only)
    return Subject(str(image.path), core, [Task(image.path, core, claim) for claim in found], kernels)


def _prepare(build: Build, only: re.Pattern[str] | None) -> tuple[Subject, list[bytes]]:
    found, kernels = _chosen(Image.load(build.make()), only)
    tasks = [Task(build.image_of(claim.symbols), build.core, claim) for claim in found]
    prints = [library.fingerprint(Image.load(task.elf), task.claim.symbols) for task in tasks]
    return Subject(str(build), build.core, tasks, kernels), prints


@contextmanager
def _workers(count: int) -> Iterator[ProcessPoolExecutor]:
    """Ctrl-C ends them at once and quietly."""
    pool = ProcessPoolExecutor(
        max(1, min(count, os.cpu_count() or 1)), None, signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _progress(items: Iterable[object], total: int, unit: str) -> "tqdm[object]":
    """A bar on a terminal, and a line now and then in a log."""
    is_terminal = os.isatty(2)
    return tqdm(
        items,
        total=total,
        unit=unit,
        leave=False,
        mininterval=0.1 if is_terminal else 30,
        delay=0 if is_terminal else 30,
    )


def library_subjects(builds: list[Build], only: re.Pattern[str] | None) -> list[Subject]:
    """Where builds hold the same bytes, one task serves them all, if its core has nothing that theirs lack."""
    with _workers(len(builds)) as pool:
        futures = [pool.submit(_prepare, build, only) for build in builds]
        for _ in _progress(as_completed(futures), len(builds), "build"):
            pass
    prepared = [future.result() for future in futures]
    earlier: dict[tuple[Claim, bytes], list[Task]] = {}
    for subject, prints in prepared:
        for at, (task, fingerprint) in enumerate(zip(subject.tasks, prints, strict=True)):
            alike = earlier.setdefault((task.claim, fingerprint), [])
            subject.tasks[at] = next((each for each in alike if each.core.extensions <= task.core.extensions), task)
            alike.append(subject.tasks[at])
    return [subject for subject, _ in prepared]


_load = functools.lru_cache(1)(Image.load)


def _prove(task: Task, time_limit: float, quick: bool) -> Verdict:
    return proof.prove(_load(task.elf), task.core, task.claim, time_limit, quick=quick)


def prove_all(subjects: list[Subject], time_limit: float, *, quick: bool) -> None:
    tasks = dict.fromkeys(task for subject in subjects for task in subject.tasks)
    if not tasks and not any(subject.kernels for subject in subjects):
        raise AllaesError("no kernel has a name that --only matches")
    with _workers(len(tasks)) as pool:
        longest_first = sorted(tasks, key=lambda task: (task.claim.mode != modes.CTR, not task.claim.is_masked))
        futures = {task: pool.submit(_prove, task, time_limit, quick) for task in longest_first}
        for _ in _progress(as_completed(futures.values()), len(tasks), "claim"):
            pass
    for subject in subjects:
        subject.verdicts = [futures[task].result() for task in subject.tasks]
