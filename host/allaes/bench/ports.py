"""A serial port or the simulator's stand-in for one, behind one interface."""

import errno
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import serial
import serial.tools.list_ports

from allaes.bench.protocol import BAUD
from allaes.errors import AllaesError
from allaes.sim.port import SimulatedPort

WIRING = (
    "The boards need a USB-serial adapter: its RX to PA2, its TX to PA3, and ground to GND. "
    "The ST-LINK's own USB port does not carry the serial line."
)

_ST_VENDOR = 0x0483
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
        try:
            self._serial = serial.serial_for_url(name, BAUD, timeout=_POLL_SECONDS, exclusive=True, do_not_open=True)
            if not name.startswith("rfc2217://"):  # which refuses a write timeout
                self._serial.write_timeout = _WRITE_SECONDS
            self._serial.open()
        except Exception as error:  # pyserial lets OSError, ValueError, termios.error and re.error through
            raise AllaesError(f"cannot open {name}: {_why_not_opened(error)}. {WIRING}") from None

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
        return AllaesError(f"lost {self.name}: it was unplugged, or another program is using it ({error}). {WIRING}")


def _why_not_opened(error: Exception) -> str:
    code = getattr(error, "errno", None)
    if code == errno.ENOENT:
        adapters = _usb_ports()[0]
        return "there is no such port" + (f", but there is {', '.join(adapters)}" if adapters else "")
    if code == errno.EACCES:
        return "permission denied; on Linux, join the group `dialout` and log in again"
    if code in (errno.EBUSY, errno.EAGAIN):
        return "another program is using it"
    if "Could not configure port" in str(error):
        return "it is not a serial port"
    return str(error)


def _usb_ports() -> tuple[list[str], list[str]]:
    """The adapters, and the ST-LINKs. Built-in ports have no vendor."""
    ports = sorted((port.device, port.vid) for port in serial.tools.list_ports.comports() if port.vid is not None)
    return [name for name, vid in ports if vid != _ST_VENDOR], [name for name, vid in ports if vid == _ST_VENDOR]


def find_adapter() -> str:
    adapters, st_links = _usb_ports()
    if len(adapters) > 1:
        raise AllaesError(f"there are several serial adapters ({', '.join(adapters)}): name one with --port")
    if not adapters:
        found = f"found only an ST-LINK ({', '.join(st_links)})" if st_links else "found no USB-serial adapter"
        raise AllaesError(f"{found}. {WIRING}")
    return adapters[0]
