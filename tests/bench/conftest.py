import os
from types import SimpleNamespace

import pytest
import serial.tools.list_ports

from allaes.bench import link, openocd, rtt


@pytest.fixture(autouse=True)
def _patient_link(monkeypatch):
    """A simulated board on a busy machine is slow, and no test may depend on how slow."""
    monkeypatch.setattr(link, "GREETING_WAITS", (300,) * 3)
    monkeypatch.setattr(link, "WORK_WAITS", (300,) * 3)
    monkeypatch.setattr(openocd, "ANSWER_SECONDS", 300)
    monkeypatch.setattr(rtt, "START_SECONDS", 300)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a shell script on the PATH in a tool's place."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def write(tool, script):
        (tmp_path / tool).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / tool).chmod(0o755)

    return write


@pytest.fixture
def plug_in(install, monkeypatch):
    """Sets what is on USB: ST-LINKs by serial number with their chips' IDs, and ports as (name, vendor, serial)."""

    def set_up(probes, ports=()):
        lines = [f"Found {len(probes)} stlink programmers"]
        for number, (serial_number, chip_id) in enumerate(probes.items(), 1):  # as stlink 1.7 prints them
            lines += [f"{number}."] * (len(probes) > 1) + ["  version:    V2J37S26", f"  serial:     {serial_number}"]
            lines += ["  flash:      524288 (pagesize: 16384)", "  sram:       32768", f"  chipid:     {chip_id:#06x}"]
        install("st-info", "echo '{}'".format("\n".join(lines)))
        found = [SimpleNamespace(device=name, vid=vid, pid=0x374B, serial_number=number) for name, vid, number in ports]
        monkeypatch.setattr(serial.tools.list_ports, "comports", lambda: found)

    return set_up
