"""The `make dist` archive and its examples, under arduino-builder and PlatformIO, each with a stub Arm platform."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from platformio.dependencies import get_core_dependencies

from allaes.paths import SOURCE_ROOT
from allaes.sim.machine import Machine
from allaes.target.image import Image
from package.consumer import HERE, copy_project
from support.build import TARGET_SOURCES, run
from support.qemu import run_elf

MODES = ["CTR", "CBC", "CMAC", "CCM", "GCM"]


def make_dist(folder, *settings):
    """Returns the archive, which is also unpacked into libraries/, as the Arduino IDE would."""
    run("make", "-C", SOURCE_ROOT, "dist", f"BUILD={folder / 'made'}", *settings)
    [archive] = (folder / "made").glob("allaes-*.zip")
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder / "libraries")
    return archive


@pytest.fixture
def dist(tmp_path):
    return make_dist(tmp_path)


def copy_core(destination):
    shutil.copytree(HERE / "stub_arduino" / "cores" / "stub", destination, dirs_exist_ok=True)
    for name in ("runtime.c", "runtime.h", "program.ld"):
        shutil.copy(TARGET_SOURCES / name, destination)


def example(folder, name):
    return folder / "libraries" / "allaes" / "examples" / name / f"{name}.ino"


def arduino_build(folder, board, name):
    """Building again in the same folder compiles only the sketch."""
    platform = folder / "hardware" / "stub" / "arm"
    if not platform.exists():
        shutil.copytree(HERE / "stub_arduino", platform)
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


def output_on_qemu(elf, core="cortex-m4"):
    status, lines = run_elf(core, elf)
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


def source_of(elf, function):
    [line] = [line for line in run("arm-none-eabi-nm", elf).splitlines() if line.endswith(f" {function}")]
    return Path(run("arm-none-eabi-addr2line", "-e", elf, line.split()[0]).rpartition(":")[0])


def figures(lines):
    assert [line.split()[0] for line in lines] == MODES
    return {mode: int(figure) for mode, figure in map(str.split, lines)}


@pytest.mark.usefixtures("dist")
@pytest.mark.parametrize(
    ("board", "core"),
    [
        ("samd51", "cortex-m4"),
        pytest.param("samd21", "cortex-m0", marks=pytest.mark.exhaustive),
        pytest.param("teensy3", "cortex-m4", marks=pytest.mark.exhaustive),
    ],
)
def test_vectors_run_on_the_assembly_kernels(tmp_path, board, core):
    elf = arduino_build(tmp_path, board, "Vectors")
    assert_vectors_pass(output_on_qemu(elf, core))
    assert source_of(elf, "allaes128_ctr32").suffix in (".S", ".inc")


@pytest.mark.exhaustive
@pytest.mark.usefixtures("dist")
def test_a_giga_runs_speed_and_refuses_the_table_engine(tmp_path):
    heading, *lines = output_on_qemu(arduino_build(tmp_path, "giga", "Speed"), "cortex-m7")
    assert "nanoseconds a block" in heading
    assert 0 < figures(lines)["CTR"] < figures(lines)["GCM"]

    sketch = example(tmp_path, "Speed")
    sketch.write_text(sketch.read_text().replace("allaes::aes128 key", "allaes::aes128_table key"))
    with pytest.raises(AssertionError, match="undefined reference to `allaes_table_engine_suits_this_core"):
        arduino_build(tmp_path, "giga", "Speed")


M4 = "-mcpu=cortex-m4 -mthumb"
HARD_FLOAT = "-mfloat-abi=hard -mfpu=fpv4-sp-d16"


@pytest.mark.parametrize(
    ("both", "c_only", "assembly_only", "complaint"),
    [
        ("-DARDUINO_ARCH_SAMD", "-mcpu=cortex-m0plus -mthumb", "", None),
        (f"-DARDUINO_ARCH_SAMD -D__SAMD51__ {HARD_FLOAT}", M4, "", None),
        ("-DNRF51", "-mcpu=cortex-m0 -mthumb", "", None),
        ("-DNRF52", f"{M4} {HARD_FLOAT}", "", None),
        ("-DNRF52833_XXAA", f"{M4} {HARD_FLOAT}", "", None),
        ("-mcpu=cortex-m7 -mfpu=fpv5-d16", "-mthumb -mfloat-abi=softfp", "", None),
        ("-DALLAES_PORTABLE", M4, "", None),
        ("", M4, "", "only_c_was_built_for_thumb2"),
        ("", "-mcpu=cortex-m0 -mthumb", "", "only_c_was_built_for_thumb1"),
        ("-mthumb", "-mcpu=cortex-m3", "-mcpu=cortex-m4", "only_assembly_was_built_for_dsp"),
        (M4, "-DALLAES_PROFILE_SMALL", "", "only_c_was_built_for_the_small_profile"),
        (M4, "", "-DALLAES_PROFILE_TINY", "only_assembly_was_built_for_the_tiny_profile"),
        (M4, "-DALLAES_PORTABLE", "", "only_assembly_was_built_for_thumb2"),
    ],
)
def test_c_and_assembly_agree_or_do_not_link(tmp_path, both, c_only, assembly_only, complaint):
    package = SOURCE_ROOT / "common" / "package" / "arduino" / "src"
    for language, own in (("c", c_only), ("assembly", assembly_only)):
        [source] = package.glob(f"agreement_{language}.*")
        flags = f"-DARDUINO {both} {own} -Wall -Werror -fdata-sections".split()
        run("arm-none-eabi-gcc", *flags, f"-I{SOURCE_ROOT}", "-c", source, cwd=tmp_path)
    link = ["arm-none-eabi-ld", "--gc-sections", "--defsym=_start=0", *tmp_path.glob("*.o")]
    done = subprocess.run(link, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode != 0) == bool(complaint), done.stderr
    assert not complaint or f"allaes_error_{complaint}" in done.stderr


@pytest.mark.parametrize(
    ("flags", "has_table"),
    [
        (M4, True),
        (f"{M4} -DSTM32H7xx -DCORE_CM4", True),
        ("-mcpu=cortex-m7 -mfloat-abi=softfp -mfpu=fpv5-d16", False),
        (f"-mcpu=cortex-m7 {HARD_FLOAT} -DSTM32F7xx", False),
        ("-mcpu=cortex-m7 -D__CORTEX_M7", False),
    ],
)
def test_no_board_with_an_m7_gets_the_table_engine(flags, has_table):
    select = SOURCE_ROOT / "common" / "arch" / "select.h"
    assert (
        "ALLAES_HAS_ARMV7M_TABLE" in run("arm-none-eabi-gcc", "-DARDUINO", *flags.split(), "-E", "-dM", select)
    ) == has_table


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


def test_the_kernels_spell_a_wide_push_as_old_assemblers_need():
    sources = [path for folder in ("common/arch", "aes*") for path in SOURCE_ROOT.glob(f"{folder}/**/*.*")]
    wide = re.compile(r"^\s*(push|pop)\.w\s(?!.*r(8|9|1\d))", re.MULTILINE)
    assert [path.name for path in sources if path.suffix in (".S", ".inc") and wide.search(path.read_text())] == []


def test_the_archive_takes_its_address_as_typed(tmp_path):
    address = "https://example.org/a%20b/allaes?x=1&y='2'#top"
    make_dist(tmp_path, f"DIST_URL={address}")
    properties = (tmp_path / "libraries" / "allaes" / "library.properties").read_text().splitlines()
    assert [line for line in properties if line.startswith("url")] == [f"url={address}"]
    with pytest.raises(AssertionError, match="DIST_URL must start with"):
        make_dist(tmp_path, "DIST_URL=example.org")
