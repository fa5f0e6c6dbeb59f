"""docs/peers.md must not claim a better ratio than our code has."""

import functools
import re

import pytest

from allaes.paths import SOURCE_ROOT
from allaes.target.facts import BOARDS
from support.build import Build
from support.library import KEY_SPACE, Library, key_length

BLOCKS = 256
_ROW = re.compile(r"^\| ([^|]+) \| `(\w+)` \| `(\w+)` \| `([\w-]+)` \| [^|]+ \| ([\d.]+) \| ([\d.]+) \|$", re.MULTILINE)
PAGE = (SOURCE_ROOT / "docs" / "peers.md").read_text(encoding="utf-8")


@functools.cache
def library(profile, target):
    if target in BOARDS:
        return Library(Build(BOARDS[target].core, profile), target, clock="max")
    return Library(Build(target, profile))


def call_for(task, engine, target):
    """The function and arguments of a task, and the blocks that share its cost."""
    key = bytes(range(key_length(engine)))
    if task.endswith("set-up"):
        function = f"{engine}_dec_setkey" if task.startswith("Decryption") else f"{engine}_setkey"
        return (function, target.buffer(KEY_SPACE), target.buffer(key)), 1
    if task == "CTR":
        data = target.buffer(16 * BLOCKS)
        return (
            "allaes_ctr_xor",
            target.stream(target.view(engine, "ctr", key), bytes(16)),
            data,
            data,
            data.size,
        ), BLOCKS
    kind, data = task[:3].lower(), target.buffer(32)
    _, schedule = target.view(engine, kind, key)
    blocks = 2 if task.endswith("a pair") else 1
    return (f"{engine}_{kind}rypt_blocks", blocks, schedule, data, data), blocks


def our_cost(task, engine, profile, target_name):
    target = library(profile, target_name)
    target.machine.free_all()
    call, blocks = call_for(task, engine, target)
    result = target.call(*call)
    return (result.cycles or result.instructions) / blocks


def test_every_comparison_is_read():
    assert len(_ROW.findall(PAGE)) == PAGE.count("| `allaes") > 0


@pytest.mark.parametrize(("task", "engine", "profile", "target", "peer", "ratio"), _ROW.findall(PAGE))
def test_ratio(task, engine, profile, target, peer, ratio):
    assert our_cost(task, engine, profile, target) / float(peer) <= float(ratio)
