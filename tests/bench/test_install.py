"""`allaes bench` from a package that pip installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from allaes.paths import SOURCE_ROOT

# The dependencies and the build back end are those of the tests' own environment, so nothing is downloaded.
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the working tree, so that what is not yet committed is tested too."""
    ignored = shutil.ignore_patterns(".*", "build", "tests", "__pycache__")
    return shutil.copytree(SOURCE_ROOT, tmp_path / "source", ignore=ignored)


def install_and_bench(requirement, source, tmp_path):
    """Returns the commit that the results state."""
    site = tmp_path / "site packages"
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, requirement)
    shutil.rmtree(source)
    environment = {**os.environ, "PYTHONPATH": str(site), "OPENCM3_DIR": "", "MBEDTLS_DIR": ""}
    environment |= {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    options = ["--board", "stm32l100c", "--variant", "aes192ctr", "--runs", "1", "--format", "json"]
    (result,) = json.loads(run(site / "bin" / "allaes", "bench", *options, cwd=tmp_path, env=environment))["runs"]
    assert [row["operation"] for row in result["measurements"]] == ["setkey", "ctr"]
    (built,) = tmp_path.rglob("aes192ctr.elf")
    assert not built.is_relative_to(site)
    return result["conditions"]["commit"]


def test_from_a_wheel(source, tmp_path):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    assert install_and_bench(wheel, source, tmp_path) == "v" + wheel.name.split("-")[1]


@pytest.mark.exhaustive
def test_from_a_git_url(source, tmp_path):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "Copy the working tree")
    commit = run(*git, "rev-parse", "HEAD")
    assert install_and_bench(f"git+{source.as_uri()}", source, tmp_path) == commit[:10]


NEW_BOARD = """
[boards.nucleo-f401re]
title = "STM32F401RE, on the NUCLEO-F401RE"
label = "F401"
core = "cortex-m4"
family = "stm32f4"
chip_ids = [0x433]
openocd = "board/st_nucleo_f4.cfg"
flash_kib = 512
ram = [{ name = "SRAM", start = 0x2000_0000, kib = 96, memory = "sram" }]
memory = "sram"
serial = { usart = "USART2", tx = "PD5", rx = "PD6", function = 7 }
clocks.zero-wait = { mhz = 24, wait_states = 0, pll = { n = 192, p = 8, q = 4 } }
clocks.max = { mhz = 84, wait_states = 2, pll = { n = 336, p = 4, q = 7 }, apb = [2, 1] }
limits = { mhz = [84, 84, 60], reset_range = 2, apb_mhz = [42, 84], flash_mhz = [[30, 60, 84]] }
"""


@pytest.mark.exhaustive
def test_a_new_board_is_one_entry_of_data(source):
    with (source / "common/targets.toml").open("a") as file:
        file.write(NEW_BOARD)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "MFLAGS"))}
    make = ["make", "-C", source, "NO_SETUP=1", f"PYTHON={sys.executable}", "OPENCM3_DIR=", "MBEDTLS_DIR="]
    run(*make, "targets", env=environment)
    tables = run(*make, "bench", "BOARD=nucleo-f401re", "VARIANT=aes192ctr", "CLOCK=max", "RUNS=1", env=environment)
    assert all(text in tables for text in ("F401 cycles", "84 MHz from HSI", "0x10006433", "No published figure"))
