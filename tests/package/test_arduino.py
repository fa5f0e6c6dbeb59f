"""The `make dist` archive and its examples, under arduino-builder and PlatformIO, each with a stub Arm platform."""

import json
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from platformio.dependencies import get_core_dependencies

from allaes.paths import SOURCE_ROOT
from allaes.sim.machine import Machine
from allaes.target.image import Image
from package.consumer import HERE, copy_project, symbols
from support.build import TARGET_SOURCES, run
from support.qemu import run_elf

MODES = ["CTR", "CBC", "CMAC", "CCM", "GCM"]


@pytest.fixture
def dist(tmp_path):
    """The archive, which is also unpacked into libraries/, as the Arduino IDE would."""
    run("make", "-C", SOURCE_ROOT, "dist", f"BUILD={tmp_path / 'made'}")
    [archive] = (tmp_path / "made").glob("allaes-*.zip")
    with zipfile.ZipFile(archive) as files:
        files.extractall(tmp_path / "libraries")
    return archive


def copy_core(destination):
    shutil.copytree(HERE / "stub_arduino" / "cores" / "stub", destination, dirs_exist_ok=True)
    for name in ("runtime.c", "runtime.h", "program.ld"):
        shutil.copy(TARGET_SOURCES / name, destination)


def example(folder, name):
    return folder / "libraries" / "allaes" / "examples" / name / f"{name}.ino"


def arduino_build(folder, board, name):
    platform = shutil.copytree(HERE / "stub_arduino", folder / "hardware" / "stub" / "arm")
    copy_core(platform / "cores" / "stub")
    (folder / "out").mkdir()
    run(
        *("arduino-builder", "-compile", "-hardware", "/usr/share/arduino-builder", "-hardware", folder / "hardware"),
        *("-tools", folder / "hardware", "-libraries", folder / "libraries", "-fqbn", f"stub:arm:{board}"),
        *("-build-path", folder / "out", example(folder, name)),
    )
    return folder / "out" / "sketch.elf"


def platformio(folder, *arguments):
    """With its SCons package in place, and its telemetry and update checks off, PlatformIO needs no network."""
    scons = folder / "home" / "packages" / "tool-scons"
    scons.mkdir(parents=True, exist_ok=True)
    package = {"name": "tool-scons", "version": get_core_dependencies()["tool-scons"].lstrip("~^")}
    (scons / "package.json").write_text(json.dumps(package))
    (scons / ".piopm").write_text(
        json.dumps(package | {"type": "tool", "spec": {"owner": "platformio", "name": "tool-scons"}})
    )
    (scons / "scons.py").write_text("import SCons.Script\nSCons.Script.main()\n")
    settings = {
        "PLATFORMIO_CORE_DIR": str(folder / "home"),
        "PLATFORMIO_SETTING_ENABLE_TELEMETRY": "no",
        "PLATFORMIO_DISABLE_UPGRADE_CHECK": "true",
    }
    return run(sys.executable, "-m", "platformio", *arguments, env=os.environ | settings, cwd=folder)


def output_on_qemu(elf):
    status, lines = run_elf("cortex-m4", elf)
    assert status == 0, lines
    return [line for line in lines if line]


def output_on_simulator(elf):
    """Gives the sketch a cycle counter that, like the chip's, runs only once both its switches are on."""
    machine, switches = Machine(Image.load(elf), "cortex-m3"), {0xEDFC: 0, 0x1000: 0}

    def read(_uc, offset, _size, _data):
        running = switches[0xEDFC] >> 24 & switches[0x1000] & 1
        return machine.monitor.progress.cycles * running if offset == 0x1004 else switches[offset]

    def write(_uc, offset, _size, value, _data):
        switches[offset] = value

    machine.uc.mmio_map(0xE000_0000, 0x10000, read, None, write, None)
    machine.call("setup")
    return machine.read(machine.image.address("serial_text"), 1024).rstrip(b"\0").decode().splitlines()


def assert_vectors_pass(lines):
    assert [re.sub(" +[0-9a-f]+ ", " ", line) for line in lines] == [f"{mode} ok" for mode in MODES]
    assert lines[0].split()[1] == "874d6191b620e3261bef6864990db6ce"


def figures(lines):
    assert [line.split()[0] for line in lines] == MODES
    return {mode: int(figure) for mode, figure in map(str.split, lines)}


@pytest.mark.usefixtures("dist")
def test_vectors_on_a_teensy_3(tmp_path):
    elf = arduino_build(tmp_path, "teensy3", "Vectors")
    assert_vectors_pass(output_on_qemu(elf))
    assert "allaes_bitsliced_transpose" in symbols(elf)  # the assembly, not the portable C


@pytest.mark.usefixtures("dist")
def test_speed_on_a_blue_pill(tmp_path):
    elf = arduino_build(tmp_path, "bluepill", "Speed")
    heading, *lines = output_on_simulator(elf)
    assert heading.endswith("from the cycle counter")
    assert 700 < figures(lines)["CTR"] < 1000
    flash, data, _ = map(int, run("arm-none-eabi-size", elf).splitlines()[1].split()[:3])
    assert flash + data < 32 * 1024  # half of the chip is left for a real core and the sketch


def test_speed_under_platformio_without_a_cycle_counter(tmp_path, dist):
    copy_core(tmp_path / "src")
    shutil.copy(example(tmp_path, "Speed"), tmp_path / "src")
    (tmp_path / "platformio.ini").write_text(
        f"[env:stub]\nplatform = {copy_project('stub_platformio', tmp_path).as_uri()}\nlib_deps = {dist.as_uri()}\n"
        "build_flags = -DALLAES_PROFILE_SMALL -DF_CPU=96000000\n"
    )
    platformio(tmp_path, "run", "--jobs", "1")
    [elf] = Path(tmp_path, ".pio", "build", "stub").glob("*.elf")
    heading, *lines = output_on_qemu(elf)
    assert "no cycle counter is running" in heading
    assert 0 < figures(lines)["CTR"] < figures(lines)["GCM"] < figures(lines)["CCM"]


def test_platformio_accepts_the_manifest(tmp_path, dist):
    platformio(tmp_path, "pkg", "pack", tmp_path / "libraries" / "allaes")
    assert (tmp_path / f"{dist.stem}.tar.gz").exists()
