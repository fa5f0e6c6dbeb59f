"""Runs the programs that talk to an ST-LINK, and explains their failures."""

import subprocess
from pathlib import Path

from allaes.bench.protocol import printable
from allaes.errors import AllaesError

TIMEOUT_SECONDS = 60

NO_ACCESS = "You may not use the ST-LINK: install its udev rules, join the group `plugdev`, and log in again."
CHECK_THE_CABLE = "check the board's USB cable, and close any debugger that is using it."
NO_PROBE = f"No ST-LINK answered: {CHECK_THE_CABLE}"
NO_CHIP = (
    "The ST-LINK answers, but the chip does not answer: check that the board is powered, and that the two ST-LINK "
    "jumpers and the IDD jumper are fitted."
)

# What OpenOCD and stlink print, by cause. The first that matches counts.
_SIGNS = {
    NO_ACCESS: ("LIBUSB_ERROR_ACCESS", "access error"),
    NO_PROBE: ("open failed", "claim interface failed", "unable to claim", "Couldn't find any ST-Link"),
    NO_CHIP: ("unable to connect to the target", "Failed to connect to target", "Target not examined", "unknown chip"),
}
_PACKAGES = {"openocd": "openocd", "st-flash": "stlink-tools", "st-info": "stlink-tools"}
_SHOWN_LINES = 15


class MissingToolError(AllaesError):
    pass


class ToolError(AllaesError):
    """A tool's last words, and what they point to."""

    def __init__(self, failure: str, output: bytes, advice: str = "") -> None:
        self.output = output.decode(errors="replace")
        lines = [f"    {printable(line.expandtabs())}" for line in self.output.splitlines() if line.strip()]
        said = lines[-_SHOWN_LINES:] or ["    (it said nothing)"]
        super().__init__("\n".join([f"{failure}:", *said, f"{cause_of(self.output) or ''} {advice}".strip()]).rstrip())


def cause_of(output: str) -> str | None:
    return next((cause for cause, signs in _SIGNS.items() if any(sign in output for sign in signs)), None)


def not_started(tool: str, error: OSError, advice: str = "") -> AllaesError:
    if isinstance(error, FileNotFoundError):
        return MissingToolError(f"{tool} is not installed (Debian: {_PACKAGES[tool]}). {advice}".rstrip())
    return AllaesError(f"{tool} could not be started: {error.strerror}. {advice}".rstrip())


def run(command: list[str], folder: Path | None, advice: str) -> str:
    """Returns all that it printed."""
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
    except OSError as error:
        raise not_started(tool, error, advice) from None
    except subprocess.TimeoutExpired as expired:
        failure = f"{tool} did not finish in {TIMEOUT_SECONDS} seconds"
        raise ToolError(failure, expired.output or b"", f"Unplug the board and plug it in. {advice}") from None
    if done.returncode:
        raise ToolError(f"{tool} failed with status {done.returncode}", done.stdout, advice)
    return done.stdout.decode(errors="replace")
