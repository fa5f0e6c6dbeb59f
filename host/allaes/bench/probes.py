"""Finds the ST-LINKs through st-info, and tells the board by its chip's ID."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from allaes.bench import tools
from allaes.errors import AllaesError
from allaes.target.facts import BOARDS, Board

UNKNOWN_CHIP = 0

_NAME_THE_BOARD = "Or name the board with --board, or BOARD= with make."
_ENTRY = re.compile(r"(?:serial: *(\w+)\s.*?)?chipid: *(0x[0-9A-Fa-f]+)", re.DOTALL)


class NoProbeError(AllaesError):
    pass


@dataclass(frozen=True)
class Probe:
    serial: str | None = None
    chip_id: int = UNKNOWN_CHIP

    @property
    def boards(self) -> list[Board]:
        """An ID names a die, so several may fit. st-info has turned any other ID of theirs into the usual one."""
        return [board for board in BOARDS.values() if board.chip_ids[0] == self.chip_id]

    def __str__(self) -> str:
        return f"{self.serial}: {describe_chip(self.chip_id, self.boards)}"


def describe_chip(chip_id: int, boards: Sequence[Board]) -> str:
    if chip_id == UNKNOWN_CHIP:
        return "a chip that does not answer"
    return f"a chip with ID {chip_id:#05x}, as on " + (" or ".join(f"the {b.name}" for b in boards) or "no known board")


def mismatch(board: Board, chip_id: int, consequence: str) -> AllaesError:
    attached = describe_chip(chip_id, Probe(chip_id=chip_id).boards)
    return AllaesError(
        f"the {board.name} has chip ID {board.chip_ids[0]:#05x}, but this board has {attached}. {consequence}"
    )


def identify(board_name: str | None, serial: str | None) -> tuple[Board, Probe]:
    """The board and its probe. `serial` is the probe's serial number, or enough of it. No board is disturbed, unless
    it is the only one and does not answer. What cannot be found out of a named board is left for the flasher to try.
    """
    named = BOARDS[board_name] if board_name else None
    try:
        probe = _choose(_list_probes(), serial)
    except (tools.MissingToolError, NoProbeError) as error:
        if named and not serial:
            return named, Probe()
        raise NoProbeError(f"{error} {'' if serial else _NAME_THE_BOARD}".rstrip()) from None
    if named:
        if probe.chip_id != UNKNOWN_CHIP and named not in probe.boards:
            raise mismatch(named, probe.chip_id, "Nothing was flashed")
        return named, probe
    if probe.chip_id == UNKNOWN_CHIP:
        raise AllaesError(f"st-info read no chip ID. {tools.NO_CHIP} {_NAME_THE_BOARD}")
    if len(probe.boards) != 1:
        advice = "Name one with --board, or BOARD= with make" if probe.boards else f"The boards are {', '.join(BOARDS)}"
        raise AllaesError(f"st-info found {describe_chip(probe.chip_id, probe.boards)}. {advice}")
    return probe.boards[0], probe


def _list_probes() -> list[Probe]:
    probes = _ask_st_info("--hot-plug")
    if [probe.chip_id for probe in probes] == [UNKNOWN_CHIP]:  # its firmware may sleep, or have taken the debug pins
        return _ask_st_info("--connect-under-reset")
    return probes


def _ask_st_info(manner: str) -> list[Probe]:
    output = tools.run(["st-info", "--probe", manner], None, "")
    if tools.cause_of(output) == tools.NO_ACCESS:  # it still exits with 0, and lists no probe beyond that one
        raise tools.ToolError("st-info could not open an ST-LINK", output.encode())
    return [Probe(serial or None, int(chip_id, 16)) for serial, chip_id in _ENTRY.findall(output)]


def _choose(probes: Sequence[Probe], serial: str | None) -> Probe:
    if not probes:
        raise NoProbeError(f"st-info found no ST-LINK: {tools.CHECK_THE_CABLE}")
    matches = [probe for probe in probes if not serial or serial.upper() in (probe.serial or "").upper()]
    if len(matches) == 1:
        return matches[0]
    found = f"{len(matches)} ST-LINKs" if matches else "no ST-LINK"
    found += f" with {serial!r} in the serial number" if serial else ""
    listed = "".join(f"\n    {probe}" for probe in probes)
    raise AllaesError(f"st-info found {found}. Name one of these with --probe, or PROBE= with make:{listed}")
