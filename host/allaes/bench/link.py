"""Requests and replies over a port that may be silent, noisy or wired wrongly."""

import secrets
import time

from allaes.bench import protocol
from allaes.bench.challenge import WrongResultError
from allaes.bench.ports import WIRING, Port
from allaes.bench.protocol import Reply
from allaes.errors import AllaesError

# Seconds to wait after each sending of a request. The first is lost if the board is still starting.
GREETING_WAITS = (0.5, 1.0, 2.5)
WORK_WAITS = (3.0, 1.0, 1.0)

_KEPT_BYTES = 1 << 14


class Link:
    def __init__(self, port: Port, first_id: int | None = None, advice: str = WIRING) -> None:
        """Ids start at random, so that the replies to an earlier process's requests are told apart."""
        self._port, self._advice = port, advice
        self._id = secrets.randbelow(1 << 30) if first_id is None else first_id
        self._has_answered = False

    def ask(self, request: str, kind: str, seconds: float = 0) -> Reply:
        """Returns the reply of this kind, and asks again if it is lost or damaged.

        `seconds` is how long the board should take over a timing, for a link that must keep quiet meanwhile.
        """
        self._id += 1
        line = protocol.encode_request(f"{request} id={self._id}")
        heard = bytearray()
        for wait in WORK_WAITS if self._has_answered else GREETING_WAITS:
            self._port.write(line)
            answer = self._listen(kind, heard, time.monotonic() + wait)
            if answer:
                self._has_answered = True
                return answer
        raise AllaesError(self._diagnose(bytes(heard), line))

    def _listen(self, kind: str, heard: bytearray, deadline: float) -> Reply | None:
        answer, unfinished = None, b""
        while data := self._port.read(deadline):
            heard += data[: _KEPT_BYTES - len(heard)]
            *lines, unfinished = (unfinished[-_KEPT_BYTES:] + data).split(b"\n")
            for reply in (reply for line in lines for reply in protocol.find_replies(line.decode("latin-1"))):
                if reply.kind == "fault":
                    raise AllaesError(f"{self._port.name}: {protocol.describe_fault(reply)}; reset the board")
                if reply.kind == kind:
                    answer = reply
                elif reply.kind in ("ok", "error"):
                    if reply.fields.get("id") == str(self._id):
                        self._raise_if_refused(reply)
                        return answer
                    answer = None  # it belonged to another request
        return None

    def _raise_if_refused(self, ending: Reply) -> None:
        if ending.kind == "error":
            message = protocol.printable(ending.fields.get("message", ""))
            error = WrongResultError if message.startswith(protocol.WRONG_RESULT) else AllaesError
            raise error(f"{self._port.name} reports: {message}")

    def _diagnose(self, heard: bytes, request: bytes) -> str:
        name = self._port.name
        if not heard and self._has_answered:
            return f"{name} stopped answering: check the board's power and the wires. {self._advice}"
        if not heard:
            return f"no answer from {name}: check that the board is powered and has its own image. {self._advice}"
        if request.strip() in heard and b"@" not in heard:
            echo = "only echoes what it is sent: its TX is joined to its RX, or other firmware runs"
            return f"{name} {echo}. {self._advice}"
        if any(protocol.find_replies(heard.decode("latin-1"))):
            return f"{name} keeps damaging lines: check the ground wire, and close any terminal that has the port open"
        sample = heard[:24]
        return (
            f"{name} sends rubbish ({sample!r}), which points to a clock or baud rate fault: the line must run at "
            f"{protocol.BAUD} 8N1, and any external clock at 8 MHz. Other firmware on the board looks the same"
        )
