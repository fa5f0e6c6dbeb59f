"""tools/setup.sh, on a stand-in machine that has only the commands which a test gives it."""

import shutil
import subprocess

import pytest

from allaes.paths import SOURCE_ROOT


@pytest.fixture
def machine(tmp_path):
    for name in ("sh", "grep", "cat", "env"):
        (tmp_path / name).symlink_to(shutil.which(name))
    return tmp_path


def give(machine, name, script):
    (machine / name).write_text(f"#!/bin/sh\n{script}\n")
    (machine / name).chmod(0o755)


def set_up(machine, job):
    command = ["sh", "tools/setup.sh", job, machine / "venv"]
    done = subprocess.run(command, cwd=SOURCE_ROOT, env={"PATH": str(machine)}, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    return done.stderr


def test_another_system_is_told_only_what_it_lacks(machine):
    give(machine, "cc", "exit 0")
    named = set_up(machine, "bench").split()
    assert "gcc-arm-none-eabi" in named
    assert "gcc" not in named
    assert "qemu-system-arm" not in named
    assert "qemu-system-arm" in set_up(machine, "test").split()


def test_a_user_without_sudo_is_given_the_command(machine):
    give(machine, "apt-get", "exit 0")
    give(machine, "id", "echo 1000")
    assert "As root, run: apt-get install gcc-arm-none-eabi" in set_up(machine, "bench")


def test_packages_are_announced_first_and_a_failure_is_named(machine):
    give(machine, "apt-get", 'echo "apt-get ran"; exit 100')
    give(machine, "id", "echo 0")
    lines = set_up(machine, "bench").splitlines()
    assert lines[0].startswith("Installing Debian packages: gcc-arm-none-eabi")
    assert lines[1] == "apt-get ran"
    assert lines[-1].startswith("apt-get could not install: gcc-arm-none-eabi")


def test_a_clone_that_converts_line_ends_gets_the_same_files(tmp_path):
    origin, clone = tmp_path / "origin", tmp_path / "clone"
    for folder in ("tools", ".ci", "tests/bench/saved"):
        shutil.copytree(SOURCE_ROOT / folder, origin / folder)
    for name in (".gitattributes", "Makefile"):
        shutil.copy(SOURCE_ROOT / name, origin)
    files = [path.relative_to(origin) for path in origin.rglob("*") if path.is_file()]
    git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    commit = ["commit", "--no-gpg-sign", "--message", "Copy"]
    for arguments in (["init"], ["add", "."], commit, ["clone", "--config", "core.autocrlf=true", ".", clone]):
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    assert [name for name in files if (clone / name).read_bytes() != (origin / name).read_bytes()] == []
