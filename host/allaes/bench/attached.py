"""The board on the desk: which it is, which line leads to it, and how an image gets onto it."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from allaes.bench import flasher, ports, probes
from allaes.bench.link import Link
from allaes.bench.ports import SerialPort
from allaes.bench.probes import Probe
from allaes.bench.rtt import ProbePort
from allaes.errors import AllaesError
from allaes.target.facts import Board

AUTO, THROUGH_PROBE = "auto", "stlink"


@dataclass(frozen=True)
class Attached:
    port: SerialPort | ProbePort
    tool: str | None  # the flasher; without one, the board keeps its image
    board: Board | None = None  # unknown if there was no need to ask the probe
    probe: Probe = field(default_factory=Probe)

    @property
    def line(self) -> str:
        """Its kind, without its name."""
        if isinstance(self.port, ProbePort):
            return "debug probe"
        return "ST-LINK's COM port" if self.port.probe_serial else "serial port"

    def start(self, binary: Path | None = None) -> Link:
        """Flashes the image, if there is one and a tool."""
        if isinstance(self.port, ProbePort):
            self.port.close()
        if self.tool and self.board and binary:
            flasher.flash(self.tool, self.board, self.probe, binary)
        if isinstance(self.port, ProbePort):
            return self.port.attach()
        self.port.discard_input()
        return Link(self.port, advice=self.port.advice)


@contextlib.contextmanager
def attach(port_name: str, tool: str | None, board_name: str | None, serial: str | None) -> Iterator[Attached]:
    """Refuses a board that is not the one named, before anything is flashed."""
    with contextlib.ExitStack() as cleanup:

        def opened(name: str) -> SerialPort:
            return cleanup.enter_context(contextlib.closing(SerialPort(name)))

        if port_name not in (AUTO, THROUGH_PROBE):
            port = opened(port_name)  # first: it is the likeliest fault, and the quickest to find
            yield Attached(port, tool, *_behind(port, board_name, serial)) if tool else Attached(port, None)
            return
        try:
            board, probe = probes.identify(board_name, serial)
        except probes.NoProbeError as no_probe:
            if serial or port_name == THROUGH_PROBE:
                raise
            try:
                port = opened(ports.find_adapter())
            except AllaesError as no_port:
                raise AllaesError(f"{no_probe}\nAs for a serial port: {no_port}") from None
            if tool:
                raise
            found = Attached(port, None)
        else:
            name = ports.find_port(board, probe.serial) if port_name == AUTO else None
            line = opened(name) if name else cleanup.enter_context(contextlib.closing(ProbePort(board, probe)))
            found = Attached(line, tool, board, probe)
        yield found


def _behind(port: SerialPort, board_name: str | None, serial: str | None) -> tuple[Board, Probe]:
    """An ST-LINK's own COM port says which probe is meant."""
    if serial and port.probe_serial and serial.upper() not in port.probe_serial.upper():
        raise AllaesError(f"{port.name} belongs to the ST-LINK {port.probe_serial}, and not to {serial!r}")
    return probes.identify(board_name, port.probe_serial or serial)
