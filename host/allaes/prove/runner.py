"""Shares the proofs of some images among the processors."""

import functools
import gc
import os
import re
import signal
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from allaes.errors import AllaesError
from allaes.prove import claims, modes, proof
from allaes.prove.claims import Claim
from allaes.prove.contents import Contents
from allaes.prove.executor import verdict_branches
from allaes.prove.library import Build
from allaes.prove.proof import Verdict
from allaes.target.facts import Core
from allaes.target.image import Image

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Task:
    elf: Path
    core: Core
    claim: Claim
    layout: tuple[object, ...] = ()  # all that a proof takes from the image, other than its bytes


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


def _layout(image: Image, claim: Claim) -> tuple[object, ...]:
    names = {*claim.symbols, "__global_pointer$"}
    places = sorted((s.name, s.address) for s in image.all_symbols if s.name in names)
    return image.isa, image.architecture.arguments, *places, *sorted(verdict_branches(image))


def _prepare(build: Build, only: re.Pattern[str] | None) -> Subject:
    found, kernels = _chosen(Image.load(build.make()), only)
    elfs = {claim: build.image_of(claim.symbols) for claim in found}
    tasks = [Task(elf, build.core, claim, _layout(Image.load(elf), claim)) for claim, elf in elfs.items()]
    return Subject(str(build), build.core, tasks, kernels)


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


def _progress(items: Iterable[_Item], total: int, unit: str) -> Iterable[_Item]:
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
    with _workers(len(builds)) as pool:
        futures = [pool.submit(_prepare, build, only) for build in builds]
        for _ in _progress(as_completed(futures), len(builds), "build"):
            pass
    return [future.result() for future in futures]


_load = functools.lru_cache(1)(Image.load)


def _prove(tasks: list[Task], time_limit: float, quick: bool) -> dict[Task, Verdict]:
    """Of one claim and layout. A proof serves each image that holds the bytes it read, on a core that lacks nothing
    that its own has."""
    gc.disable()  # a proof makes millions of objects, and keeps them to its end
    verdicts, proofs = {}, list[tuple[Core, Contents, Verdict]]()
    for task in tasks:
        image = _load(task.elf)
        for core, contents, verdict in proofs:
            if core.extensions <= task.core.extensions and contents.agree_with(image):
                verdicts[task] = replace(verdict, seconds=0)
                break
        else:
            contents = Contents(image)
            verdicts[task] = verdict = proof.prove(contents, task.core, task.claim, time_limit, quick=quick)
            proofs += [] if verdict.failure else [(task.core, contents, verdict)]
            gc.collect()
    return verdicts


def prove_all(subjects: list[Subject], time_limit: float, *, quick: bool) -> None:
    alike = defaultdict[object, list[Task]](list)
    for task in (task for subject in subjects for task in subject.tasks):
        alike[task.claim, task.layout].append(task)
    if not alike and not any(subject.kernels for subject in subjects):
        raise AllaesError("no kernel has a name that --only matches")
    longest_first = sorted(alike.values(), key=lambda tasks: (tasks[0].claim.mode != modes.CTR, -len(tasks)))
    with _workers(len(alike)) as pool:
        futures = [pool.submit(_prove, tasks, time_limit, quick) for tasks in longest_first]
        done = (pair for future in as_completed(futures) for pair in future.result().items())
        verdicts = dict(_progress(done, sum(map(len, longest_first)), "claim"))
    for subject in subjects:
        subject.verdicts = [verdicts[task] for task in subject.tasks]
