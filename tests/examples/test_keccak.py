"""The Keccak example, built as docs/keccak.md says, against hashlib."""

import hashlib
import os
import random
import re
import subprocess
import sys
from pathlib import Path

from allaes.paths import SOURCE_ROOT
from allaes.sim.machine import Machine
from allaes.target.image import Image


def test_from_circuit_to_sha3(tmp_path):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = [SOURCE_ROOT / "examples" / "keccak" / "build.sh", tmp_path]
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, done.stdout

    page = (SOURCE_ROOT / "docs" / "keccak.md").read_text()
    shown = "".join(re.findall(r"(?s)```console\n(.*?)```", page)).splitlines()
    assert any("constant-time" in line for line in shown)
    assert [line for line in shown if not line.startswith("$") and line not in done.stdout.splitlines()] == []

    machine, choice = Machine(Image.load(tmp_path / "keccak.elf"), "cortex-m4", guard_stack=True), random.Random(1)
    for size in (28, 32, 48, 64):
        rate = 200 - 2 * size
        for message in map(choice.randbytes, (0, 1, rate - 1, rate, rate + 1, 500)):
            digest = machine.alloc(size)
            machine.call("sha3", digest, size, machine.alloc(message, 1), len(message))
            assert machine.read(digest, size) == hashlib.new(f"sha3_{8 * size}", message).digest()
