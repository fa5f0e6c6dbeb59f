"""Writes, verifies and resets a board through OpenOCD or st-flash. `make flash` runs this module."""

import re
import subprocess
import sys
from pathlib import Path

from allaes.bench.protocol import printable
from allaes.errors import AllaesError
from allaes.target.facts import BOARDS

FLASHERS = ("openocd", "st-flash")
TIMEOUT_SECONDS = 60

_FLASH_ADDRESS = "0x08000000"
_PACKAGES = {"openocd": "openocd", "st-flash": "stlink-tools", "st-info": "stlink-tools"}
_NO_PROBE = ("open failed", "Couldn't find any ST-Link", "Found 0 stlink")
_NO_ACCESS = ("LIBUSB_ERROR_ACCESS", "access error")
_SHOWN_LINES = 15


def flash(flasher: str, board: str, binary: Path) -> None:
    # The tool runs in the image's folder, so that no path needs quoting for OpenOCD's Tcl.
    if flasher == "openocd":
        command = ["openocd", "-c", "gdb_port disabled; tcl_port disabled; telnet_port disabled"]
        command += ["-f", BOARDS[board].openocd]
        command += ["-c", f"program {binary.name} verify reset exit {_FLASH_ADDRESS}"]
    else:
        command = ["st-flash", "--reset", "write", binary.name, _FLASH_ADDRESS]
    other = next(name for name in FLASHERS if name != flasher)
    _run(command, binary.parent, f"Or try the other flasher: --flash {other}, or FLASHER={other} with make.")


def detect_board() -> str:
    """The board on the ST-LINK. This resets it."""
    advice = f"Name the board with --board ({' or '.join(BOARDS)}), or BOARD= with make."
    output = _run(["st-info", "--probe"], None, advice)
    chips = [int(number, 16) for number in re.findall(r"chipid:\s*(0x[0-9a-fA-F]+)", output)]
    if len(chips) != 1:
        found = f"found {len(chips)} ST-LINKs; attach just one" if chips else "found no ST-LINK; check its USB cable"
        raise AllaesError(f"st-info {found}. {advice}")
    for board in BOARDS.values():
        if chips[0] in board.chip_ids:
            return board.name
    raise AllaesError(f"st-info found a chip with ID {chips[0]:#05x}, which is on neither board. {advice}")


def _run(command: list[str], folder: Path | None, advice: str) -> str:
    tool = command[0]
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=TIMEOUT_SECONDS,
        )
    except FileNotFoundError:
        raise AllaesError(f"{tool} is not installed (Debian: {_PACKAGES[tool]}). {advice}") from None
    except OSError as error:
        raise AllaesError(f"{tool} could not be started: {error.strerror}. {advice}") from None
    except subprocess.TimeoutExpired as expired:
        said = _quote(expired.output or b"")
        raise AllaesError(
            f"{tool} did not finish in {TIMEOUT_SECONDS} seconds:\n{said}\nUnplug the board and plug it in. {advice}"
        ) from None
    output = done.stdout.decode(errors="replace")
    if done.returncode == 0:
        return output
    if any(sign in output for sign in _NO_ACCESS):
        advice = f"You may not use the ST-LINK: install its udev rules and join the group `plugdev`. {advice}"
    elif any(sign in output for sign in _NO_PROBE):
        advice = f"No ST-LINK answered: check the board's USB cable. {advice}"
    raise AllaesError(f"{tool} failed with status {done.returncode}:\n{_quote(done.stdout)}\n{advice}")


def _quote(output: bytes) -> str:
    lines = [line for line in output.decode(errors="replace").splitlines() if line.strip()]
    return "\n".join(f"    {printable(line.expandtabs())}" for line in lines[-_SHOWN_LINES:]) or "    (it said nothing)"


if __name__ == "__main__":
    try:
        flash(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
    except AllaesError as failure:
        sys.exit(f"Error: {failure}")
    print(f"wrote and verified {sys.argv[3]}", file=sys.stderr)
