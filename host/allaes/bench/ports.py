"""A serial port or the simulator's stand-in for one, behind one interface."""

from __future__ import annotations

import errno
import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from allaes.bench.protocol import BAUD
from allaes.errors import AllaesError
from allaes.sim.port import SimulatedPort
from allaes.target.facts import Board

if TYPE_CHECKING:
    from serial.tools.list_ports_common import ListPortInfo

WIRING = (
    "A discovery board needs a USB-serial adapter: its RX to PA2, its TX to PA3, and ground to GND. "
    "Or let the ST-LINK carry the line: --port stlink, or PORT=stlink with make."
)
_ON_A_NUCLEO = "On a Nucleo, the solder bridges from the ST-LINK to the chip's USART must be as it was sold."

_ST_VENDOR, _ST_LINK_PRODUCTS = 0x0483, range(0x3740, 0x3760)
_POLL_SECONDS = 0.05
_WRITE_SECONDS = 2


class Port(Protocol):
    name: str

    def write(self, data: bytes) -> None: ...

    def read(self, deadline: float) -> bytes:
        """Some bytes, or none once `deadline`, on the monotonic clock, has passed."""


class SimulatorPort:
    """Needs no deadline, as the simulator knows when the firmware has nothing more to say."""

    def __init__(self, elf: Path, board: str, faults: Iterable[str] = ()) -> None:
        self.name = f"the simulated {board}"
        self.chip = SimulatedPort(elf, board, faults=set(faults))

    def write(self, data: bytes) -> None:
        self.chip.write(data)

    def read(self, deadline: float) -> bytes:
        sent = self.chip.read_all()
        if self.chip.hard_fault:  # which names the instruction, as the firmware's own report cannot
            raise AllaesError(f"{self.name} stopped with a hard fault: {self.chip.hard_fault}")
        return sent


class SerialPort:
    def __init__(self, name: str) -> None:
        self.name = name
        st_links = {os.path.realpath(port.device): port.serial_number for port in _usb_ports()[1]}
        self.probe_serial = st_links.get(os.path.realpath(name))  # if it is an ST-LINK's COM port
        self.advice = f"{_ON_A_NUCLEO} {WIRING}" if self.probe_serial else WIRING
        try:
            import serial

            self._serial = serial.serial_for_url(name, BAUD, timeout=_POLL_SECONDS, exclusive=True, do_not_open=True)
            if not name.startswith("rfc2217://"):  # which refuses a write timeout
                self._serial.write_timeout = _WRITE_SECONDS
            self._serial.open()
        except Exception as error:  # pyserial lets OSError, ValueError, termios.error and re.error through
            advice = "Or use --port stlink, or PORT=stlink with make." if self.probe_serial else WIRING
            raise AllaesError(f"cannot open {name}: {_why_not_opened(error)}. {advice}") from None

    def close(self) -> None:
        self._serial.close()

    def discard_input(self) -> None:
        """Drops what an earlier image sent."""
        deadline = time.monotonic() + 2 * _POLL_SECONDS
        while self.read(deadline):
            pass

    def write(self, data: bytes) -> None:
        try:
            self._serial.write(data)
        except OSError as error:
            raise self._lost(error) from None

    def read(self, deadline: float) -> bytes:
        try:
            while time.monotonic() < deadline:
                if data := self._serial.read(max(1, self._serial.in_waiting)):
                    return data
        except OSError as error:
            raise self._lost(error) from None
        return b""

    def _lost(self, error: OSError) -> AllaesError:
        cause = f"it was unplugged, or another program is using it ({error})"
        return AllaesError(f"lost {self.name}: {cause}. {self.advice}")


def _why_not_opened(error: Exception) -> str:
    code = getattr(error, "errno", None)
    if code == errno.ENOENT:
        adapters, st_links = _usb_ports()
        return "there is no such port" + (
            f", but there is {_names(adapters + st_links)}" if adapters + st_links else ""
        )
    if code == errno.EACCES:
        return "permission denied; on Linux, join the group `dialout` and log in again"
    if code in (errno.EBUSY, errno.EAGAIN):
        return "another program is using it"
    if "Could not configure port" in str(error):
        return "it is not a serial port"
    return str(error)


def _usb_ports() -> tuple[list[ListPortInfo], list[ListPortInfo]]:
    """The adapters, and the ST-LINKs' COM ports. Built-in ports have no vendor."""
    try:
        import serial.tools.list_ports  # here, so that reports and help work where it cannot be loaded
    except ImportError as error:
        raise AllaesError(f"serial ports need a POSIX system or Windows, and pyserial says: {error}") from None
    ports: list[ListPortInfo] = [port for port in serial.tools.list_ports.comports() if port.vid]
    ports.sort(key=lambda port: port.device)
    st_links = [port for port in ports if port.vid == _ST_VENDOR and port.pid in _ST_LINK_PRODUCTS]
    return [port for port in ports if port not in st_links], st_links


def _names(ports: Iterable[ListPortInfo]) -> str:
    return ", ".join(port.device for port in ports)


def _only(ports: list[ListPortInfo], kind: str) -> str | None:
    if len(ports) > 1:
        raise AllaesError(f"there are several {kind} ({_names(ports)}): name one with --port, or use --port stlink")
    return ports[0].device if ports else None


def find_port(board: Board, probe_serial: str | None) -> str | None:
    """The port that leads to the board, if any does."""
    adapters, st_links = _usb_ports()
    if board.serial.needs_adapter:
        return _only(adapters, "serial adapters")
    own = [port for port in st_links if not probe_serial or (port.serial_number or "").upper() == probe_serial.upper()]
    return _only(own, "ST-LINK ports")


def find_adapter() -> str:
    """For when nothing is known of the board."""
    adapters, st_links = _usb_ports()
    if name := _only(adapters, "serial adapters"):
        return name
    if st_links:
        raise AllaesError(f"found only an ST-LINK ({_names(st_links)}). On a Nucleo, give that as the port. {WIRING}")
    raise AllaesError("found no USB-serial adapter, and no Nucleo's COM port")
