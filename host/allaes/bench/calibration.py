"""The calibration set: short sequences that settle what the simulator has no published figure for."""

from allaes.bench.case import CALIBRATION, CALIBRATION_ON_SRAM, Case
from allaes.bench.firmware import Firmware
from allaes.bench.plan import Job
from allaes.target.facts import BOARDS, CLOCKS
from allaes.target.image import Image

RUNS = 3  # the sequences take no input, so more would show nothing

_SYMBOL_START = "sequence_"  # in common/harness/calibration/main.c


def prepare(firmware: Firmware, board: str) -> Job:
    """Builds the image. Where its data are in CCM, each sequence runs on SRAM too."""
    firmware.build([(board, CALIBRATION)])
    symbols = Image.load(firmware.elf(board, CALIBRATION)).symbols
    names = sorted(name.removeprefix(_SYMBOL_START) for name in symbols if name.startswith(_SYMBOL_START))
    is_in_ccm = BOARDS[board].memory == "ccm" and firmware.memory != "sram"
    engines = [CALIBRATION, CALIBRATION_ON_SRAM] if is_in_ccm else [CALIBRATION]
    return Job(firmware, board, CALIBRATION, {clock: [Case(e, n) for e in engines for n in names] for clock in CLOCKS})
