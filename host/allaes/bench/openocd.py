"""OpenOCD: its command line for a board, and a session that takes commands."""

import contextlib
import os
import re
import select
import subprocess
import tempfile
import time
from collections.abc import Callable
from typing import TypeVar

from allaes.bench import tools
from allaes.bench.probes import Probe
from allaes.target.facts import Board

ANSWER_SECONDS = 20

_Result = TypeVar("_Result")
_NEEDS_HLA = "only supports deprecated HLA"  # after 0.12, of an ST-LINK whose firmware is older than V2J24
_END = b"\x1a"  # of each command and answer
_EXIT_SECONDS = 2


def with_either_driver(attempt: Callable[[list[str]], _Result], board: Board, probe: Probe) -> _Result:
    """Gives `attempt` the start of a command line, and gives it another if the probe needs the older driver."""
    start = ["openocd", "-c", "gdb_port disabled; tcl_port disabled; telnet_port disabled"]
    rest = ["-f", board.openocd, *(["-c", board.openocd_setup] if board.openocd_setup else [])]
    if probe.serial:  # the second form is 0.11's
        rest += ["-c", f"if {{[catch {{adapter serial {probe.serial}}}]}} {{hla_serial {probe.serial}}}"]
    try:
        return attempt([*start, *rest])
    except tools.ToolError as error:
        if _NEEDS_HLA not in error.output:
            raise
    return attempt([*start, "-f", "interface/stlink-hla.cfg", *rest])


class Session:
    """Commands go through a pipe. So no other program can give any, and OpenOCD ends even if this process is killed."""

    def __init__(self, command_line: list[str]) -> None:
        with contextlib.ExitStack() as cleanup:
            self._log = cleanup.enter_context(tempfile.TemporaryFile("a+b"))
            try:
                self._process = subprocess.Popen(
                    [*command_line, "-c", "tcl_port pipe"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self._log,
                    bufsize=0,
                    start_new_session=True,  # it would heed the terminal's SIGHUP even under nohup
                )
            except OSError as error:
                raise tools.not_started("openocd", error) from None
            cleanup.enter_context(self._process)
            cleanup.callback(self._stop)
            self.run("init")
            self._cleanup = cleanup.pop_all()

    def close(self) -> None:
        self._cleanup.close()

    def run(self, script: str) -> str:
        """Returns the result of its last command."""
        assert self._process.stdin
        assert self._process.stdout
        answer, deadline = b"", time.monotonic() + ANSWER_SECONDS
        with contextlib.suppress(BrokenPipeError):  # the read finds the same
            self._process.stdin.write(f"format {{%d %s}} [catch {{{script}}} result] $result".encode() + _END)
        while not answer.endswith(_END):
            if not select.select([self._process.stdout], [], [], max(deadline - time.monotonic(), 0))[0]:
                raise self.failure(f"openocd did not answer in {ANSWER_SECONDS} seconds")
            part = os.read(self._process.stdout.fileno(), 4096)
            if not part:
                raise self.failure("openocd stopped")
            answer += part
        status, _, result = answer.removesuffix(_END).decode(errors="replace").partition(" ")
        if status != "0":
            raise self.failure(f"openocd failed at `{script}`", "Check the board's power and its USB cable.")
        return result

    def read_words(self, address: int, count: int) -> list[int]:
        rows = re.findall(r"^0x\w+: (.*)$", self.run(f"mdw {address} {count}"), re.MULTILINE)
        return [int(word, 16) for row in rows for word in row.split()]

    def log(self) -> bytes:
        self._log.seek(0)
        return self._log.read()

    def failure(self, what: str, advice: str = "") -> tools.ToolError:
        return tools.ToolError(what, self.log(), advice)

    def _stop(self) -> None:
        assert self._process.stdin
        try:
            self._process.stdin.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_EXIT_SECONDS)
        finally:
            self._process.kill()
