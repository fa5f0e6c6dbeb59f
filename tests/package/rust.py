"""Runs Cargo on the crate, and on a Cortex-M4 program that sets it beside RustCrypto."""

import functools
import os
import tomllib
from pathlib import Path

from allaes.paths import BUILD_ROOT, SOURCE_ROOT
from allaes.sim.machine import Machine
from allaes.target.image import Image
from package.consumer import HERE
from support.build import TARGET_SOURCES, locked, run
from support.reference import sequence

CRATE = SOURCE_ROOT / "common" / "package" / "rust"
FIRMWARE = HERE / "rust_firmware"
OUTPUT = BUILD_ROOT / "cargo"
TARGET = "thumbv7em-none-eabihf"
CONTENDERS = {
    "theirs": "RustCrypto",
    "cipher": "Its mode over `allaes::Aes128`",
    "mode": "allaes's mode",
    "table": "The same with `table::Aes128`",
}
JOBS = {
    "CTR, 16 bytes": ("ctr", 16),
    "CTR, 4096 bytes": ("ctr", 4096),
    "GCM, 64 bytes": ("gcm", 64),
    "GCM, 1024 bytes": ("gcm", 1024),
    "CCM, 27 bytes": ("ccm", 27),
    "CMAC, 64 bytes": ("cmac", 64),
}


def rust_tool(*command, cwd=CRATE, **settings):
    """Debian's toolchain comes before rustup's, as tools/packages.txt installs the source of `core` for that one."""
    path = f"/usr/bin:{os.environ['PATH']}" if Path("/usr/bin/cargo").exists() else os.environ["PATH"]
    inherited = {name: value for name, value in os.environ.items() if name not in ("MAKEFLAGS", "MFLAGS")}
    return run(*command, cwd=cwd, env=inherited | {"PATH": path, "CARGO_TARGET_DIR": str(OUTPUT)} | settings)


def cross_cargo(*arguments, cwd, target=TARGET, **settings):
    """No package holds `core` for these targets, so Cargo builds it, which is still an unstable feature."""
    options = ["--locked", "--release", f"--target={target}", "-Zbuild-std=core"]
    return rust_tool("cargo", arguments[0], *options, *arguments[1:], cwd=cwd, RUSTC_BOOTSTRAP="1", **settings)


@functools.cache
def firmware():
    elf = OUTPUT / "firmware.elf"
    functions = [f"-u{mode}_{contender}" for mode, _ in JOBS.values() for contender in CONTENDERS]
    with locked(OUTPUT):
        cross_cargo("build", cwd=FIRMWARE)
        run(
            *("arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mfloat-abi=hard", "-nostdlib", *functions, "-ectr_mode"),
            *("-T", TARGET_SOURCES / "program.ld", "-Wl,--defsym=FLASH_START=0x08000000,--defsym=RAM_START=0x20000000"),
            *("-Wl,--gc-sections", OUTPUT / TARGET / "release" / "libfirmware.a", "-o", elf),
        )
        return Image.load(elf)


def do_job(mode, contender, length, repeats):
    """The cycles of the whole call, and the text and tag that it leaves."""
    machine = Machine(firmware(), "cortex-m4")
    buffer = machine.alloc(sequence(length) + bytes(16))
    return machine.call(f"{mode}_{contender}", buffer, length, repeats).cycles, machine.read(buffer, length + 16)


def cycles():
    """For each row, a figure for each contender. A job's is what one more repeat adds."""
    rows = {"Key set-up and drop, for CTR": [do_job("ctr", contender, 0, 0)[0] for contender in CONTENDERS]}
    for title, (mode, length) in JOBS.items():
        rows[title] = [do_job(mode, each, length, 2)[0] - do_job(mode, each, length, 1)[0] for each in CONTENDERS]
    return rows


def versions():
    packages = tomllib.loads((FIRMWARE / "Cargo.lock").read_text())["package"]
    [aes] = [package["version"] for package in packages if package["name"] == "aes"]
    return f"`aes` {aes} and rustc {rust_tool('rustc', '--version').split()[1]}"
