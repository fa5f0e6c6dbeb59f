"""Writes, verifies and resets a board through OpenOCD or st-flash. `make flash` runs this module."""

import re
import sys
from pathlib import Path

from allaes.bench import openocd, probes, tools
from allaes.bench.probes import Probe
from allaes.errors import AllaesError
from allaes.target.facts import FLASH_START, Board

FLASHERS = ("openocd", "st-flash")

_ADDRESS = f"{FLASH_START:#010x}"
_IDCODE = 0xE004_2000


def flash(flasher: str, board: Board, probe: Probe, binary: Path) -> None:
    other = next(name for name in FLASHERS if name != flasher)

    def run(command: list[str]) -> None:
        # In the image's folder, so that no path needs quoting for OpenOCD's Tcl.
        tools.run(command, binary.parent, f"Or try the other flasher: --flash {other}, or FLASHER={other} with make.")

    if flasher == "st-flash":
        serial = ["--serial", probe.serial] if probe.serial else []
        run(["st-flash", *serial, "--reset", "write", binary.name, _ADDRESS])
        return
    commands = ["-c", _chip_check(board)] if probe.chip_id == probes.UNKNOWN_CHIP else []
    commands += ["-c", f"program {binary.name} verify reset exit {_ADDRESS}"]
    try:
        openocd.with_either_driver(lambda start: run([*start, *commands]), board, probe)
    except tools.ToolError as error:
        if found := re.search(r"^wrong chip (\d+)", error.output, re.MULTILINE):
            raise probes.mismatch(board, int(found[1]), "Nothing was flashed") from None
        raise


def _chip_check(board: Board) -> str:
    """For when st-info could not tell."""
    allowed = " ".join(map(str, (probes.UNKNOWN_CHIP, *board.chip_ids)))
    read = f"init; set id 0; catch {{set id [expr {{[mrw {_IDCODE:#x}] & 0xfff}}]}}"
    return f'{read}; if {{$id ni {{{allowed}}}}} {{echo "wrong chip $id"; shutdown error}}'


if __name__ == "__main__":
    tool, board_name, image, serial_number = sys.argv[1:]
    try:
        flash(tool, *probes.identify(board_name, serial_number), Path(image))
    except AllaesError as failure:
        sys.exit(f"Error: {failure}")
    print(f"wrote and verified {image}", file=sys.stderr)
