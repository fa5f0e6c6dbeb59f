"""The firmware's protocol through the debug probe, over OpenOCD's RTT. common/board/probe.c is the other end."""

import contextlib
import re
import socket
import time
from typing import NamedTuple

from allaes.bench import openocd
from allaes.bench.link import Link
from allaes.bench.probes import Probe
from allaes.bench.protocol import Reply
from allaes.errors import AllaesError
from allaes.target.facts import Board

START_SECONDS = 2.0  # for the firmware to set up its buffers after a reset

_ID = "SEGGER RTT"
_FIRST_WORD = int.from_bytes(_ID[:4].encode(), "little")  # which the firmware writes last
_ID_BYTES, _HEADER_BYTES, _RING_WORDS = 16, 24, 6
_POLL_MILLISECONDS = 5
_QUIET_ATTEMPTS = 8  # each twice as long as the last
_USB_SECONDS = 0.02  # for a request to reach the chip


class _Ring(NamedTuple):
    name: int
    bytes: int
    size: int
    write_at: int
    read_at: int
    flags: int


class ProbePort:
    """OpenOCD runs from `attach` to `close`, as a flasher needs the probe to itself."""

    name = "the ST-LINK"

    def __init__(self, board: Board, probe: Probe) -> None:
        self._board, self._probe = board, probe
        self._cleanup = contextlib.ExitStack()
        self._is_polling = False
        self.quiet_seconds, self.was_quiet = 0.0, False

    def attach(self) -> Link:
        """Resets the board."""
        self.close()
        self._openocd = openocd.with_either_driver(openocd.Session, self._board, self._probe)
        self._cleanup.callback(self._openocd.close)
        self._await_fresh_block()
        # Setting the interval starts a timer of its own, which would go on polling beside that of `rtt start`.
        self._openocd.run(f'rtt setup {self._board.probe_block} {_ID_BYTES} "{_ID}"')
        self._openocd.run(f"rtt polling_interval {_POLL_MILLISECONDS}; rtt stop; rtt server start 0 0")
        self._is_polling = False
        self._poll(True)  # which also reads the block: until then, input is dropped
        listening = re.search(rb"Listening on port (\d+) for rtt", self._openocd.log())
        if not listening:
            raise self._openocd.failure("openocd did not say where its RTT server listens")
        self._socket = socket.create_connection(("127.0.0.1", int(listening[1])), openocd.ANSWER_SECONDS)
        self._cleanup.enter_context(self._socket)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return _QuietLink(self)

    def close(self) -> None:
        self._cleanup.close()

    def write(self, data: bytes) -> None:
        """Then keeps off the chip for `quiet_seconds`, if set, and notes in `was_quiet` whether that sufficed."""
        seconds, self.quiet_seconds, self.was_quiet = self.quiet_seconds, 0, False
        self._poll(not seconds)
        try:
            self._socket.sendall(data)
        except OSError:
            raise self._openocd.failure("openocd stopped") from None
        if seconds:
            time.sleep(seconds)
            self.was_quiet = self._has_begun_its_reply()
            self._poll(True)

    def read(self, deadline: float) -> bytes:
        try:
            self._socket.settimeout(max(deadline - time.monotonic(), 1e-3))
            data = self._socket.recv(4096) if time.monotonic() < deadline else None
        except TimeoutError:
            data = None
        except OSError:
            data = b""
        if data is None:
            # After one failed read, OpenOCD gives up polling in silence. This starts it again, or names the cause.
            self._openocd.run("rtt stop; rtt start")
        elif not data:
            raise self._openocd.failure("openocd stopped")
        return data or b""

    def _await_fresh_block(self) -> None:
        """A reset leaves RAM as it was. So the ID is erased first, and only the running firmware can bring it back."""
        block = self._board.probe_block
        self._openocd.run(f"mww {block} 0; reset run; poll off")
        deadline = time.monotonic() + START_SECONDS
        while self._openocd.read_words(block, 1) != [_FIRST_WORD]:
            if time.monotonic() > deadline:
                raise AllaesError(
                    f"no answer from {self.name}: the {self._board.name} runs other firmware, or an image from before "
                    "the probe could carry the line. Flash it, with --flash openocd"
                )

    def _poll(self, on: bool) -> None:
        if on != self._is_polling:
            self._openocd.run("rtt start" if on else "rtt stop")
        self._is_polling = on

    def _has_begun_its_reply(self) -> bool:
        """One look. Output alone could be left over from an earlier request, so the firmware must be idle too."""
        *words, is_busy = self._openocd.read_words(self._board.probe_block + _HEADER_BYTES, 2 * _RING_WORDS + 1)
        up, down = _Ring(*words[:_RING_WORDS]), _Ring(*words[_RING_WORDS:])
        return up.write_at != up.read_at and down.write_at == down.read_at and not is_busy


class _QuietLink(Link):
    """The probe shares the core's buses, so a timing counts only if it was over before the probe next looked."""

    def __init__(self, port: ProbePort) -> None:
        super().__init__(port, advice="Nothing else may use the ST-LINK meanwhile.")
        self._probe = port
        self._doublings: dict[str, int] = {}  # that each case has needed, as some prepare much that is not timed

    def ask(self, request: str, kind: str, seconds: float = 0) -> Reply:
        case = request.partition(" runs=")[0]
        for attempt in range(self._doublings.get(case, 0), _QUIET_ATTEMPTS):
            self._probe.quiet_seconds = (seconds + _USB_SECONDS) * 2**attempt if seconds else 0
            answer = super().ask(request, kind)
            if self._probe.was_quiet or not seconds:
                self._doublings[case] = min(attempt, 1)  # more than that was a passing delay
                return answer
        raise AllaesError(f"`{request}` never ended before the probe looked, which may have disturbed its timing")
