"""Runs a C program, written against target/runtime.h, on QEMU: an emulator that shares nothing with our simulator."""

import subprocess
from dataclasses import dataclass

from support.build import TARGET_SOURCES, link


@dataclass(frozen=True)
class QemuMachine:
    command: str
    flash: int = 0
    ram: int = 0x2000_0000


def _arm(name, **memory):
    return QemuMachine(f"qemu-system-arm -M {name} -semihosting-config enable=on,target=native", **memory)


_AN505 = _arm("mps2-an505", flash=0x1000_0000, ram=0x3800_0000)
_VIRT = QemuMachine("qemu-system-riscv32 -M virt -bios none", 0x8000_0000, 0x8010_0000)
MACHINES = {
    "cortex-m0": _arm("microbit"),
    "cortex-m0plus": _arm("microbit"),
    "cortex-m3": _arm("mps2-an385"),
    "cortex-m4": _arm("mps2-an386"),
    "cortex-m7": _arm("mps2-an500"),
    "cortex-m23": _AN505,  # QEMU has no M23, and the M33 runs its code
    "cortex-m33": _AN505,
    "rv32i": _VIRT,
    "rv32imc": _VIRT,
    "rv32ec": _VIRT,
}


def run_elf(core, elf):
    """Returns the exit status and the lines printed. Time is counted in instructions, so every run is the same."""
    options = "-display none -monitor none -serial stdio -nic none -icount shift=0,sleep=off -kernel"
    done = subprocess.run(
        [*MACHINES[core].command.split(), *options.split(), elf],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,  # only so that a runaway program ends
    )
    return done.returncode, [line for line in done.stdout.splitlines() if not line.startswith("qemu-system")]


def run_program(build, *sources, flags=()):
    """Links the sources with the run-time and the library, and returns the lines of a run that must succeed."""
    machine = MACHINES[build.core]
    elf = link(build, TARGET_SOURCES / "runtime.c", *sources, flags=flags, flash=machine.flash, ram=machine.ram)
    status, lines = run_elf(build.core, elf)
    assert status == 0, lines
    return lines
