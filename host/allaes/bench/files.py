"""Reads saved JSON results and serial terminals' captures."""

import codecs
import json
import re
from collections.abc import Callable
from pathlib import Path

from allaes.bench import protocol, results
from allaes.bench.challenge import WrongResultError
from allaes.bench.results import Run
from allaes.errors import AllaesError

MAX_FILE_MIB = 16

Warn = Callable[[str], None]

_TERMINAL_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|\x1b[()][0-9A-B]|\x00")
_JSON_START = re.compile(r'^[ \t]*\{\s*"', re.MULTILINE)
_NEXT_JSON = re.compile(r'\{\s*"')
_WRAPPED_REPLY = re.compile(r"^@[a-z]+ [^@\n]{20,400}(?:\n[^@\n]+$){1,20}", re.MULTILINE)


def load(path: Path, warn: Warn) -> list[list[Run]]:
    """Each set of results in the file, as `>>` leaves several. `warn` hears of anything that was left out."""
    with path.open("rb") as file:
        content = file.read((MAX_FILE_MIB << 20) + 1)
    try:
        if len(content) > MAX_FILE_MIB << 20:
            raise AllaesError(f"it is larger than the limit of {MAX_FILE_MIB} MiB")
        text = _decode(content)
        if not text.strip():
            raise AllaesError("it is empty")
        # JSON saved from `make bench` or with 2>&1 has other lines around it.
        json_start = _JSON_START.search(text) if "@info " not in text or '"format_version"' in text else None
        parts = _read_json(text, json_start) if json_start else [_read_capture(text, lambda m: warn(f"{path}: {m}"))]
        parts = [kept for runs in parts if (kept := [run for run in runs if run.measurements])]
        if not parts:
            raise AllaesError("it holds no measurement")
    except AllaesError as error:
        raise AllaesError(f"{path}: {error}") from None
    return parts


def _decode(content: bytes) -> str:
    """PowerShell redirects to UTF-16. Line noise is in no encoding at all, and may even look like a mark."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and b"@info " not in content:
        return content.decode("utf-16", errors="replace")
    return content.decode("utf-8-sig", errors="replace")


def _read_json(text: str, start: re.Match[str] | None) -> list[list[Run]]:
    parts: list[list[Run]] = []
    while start:
        place = f"in set {len(parts) + 1} of its results, " * bool(parts)
        try:
            saved, end = json.JSONDecoder().raw_decode(text, text.rindex("{", 0, start.end()))
            parts.append(results.from_json(saved))
        except (ValueError, RecursionError) as error:
            raise AllaesError(f"{place}its JSON is damaged or cut short: {error}") from None
        except AllaesError as error:
            raise AllaesError(f"{place}{error}") from None
        start = _NEXT_JSON.search(text, end)
    return parts


def _unwrap(wrapped: re.Match[str]) -> str:
    """A copy of the window, such as screen's hardcopy, breaks a reply at its edge and drops a space there."""
    lines = wrapped[0].split("\n")
    for width in (len(lines[0]), len(lines[0]) + 1):
        joined = "".join(line.ljust(width) for line in lines)
        if any(protocol.find_replies(joined)) and not any(protocol.find_replies(lines[0])):
            return joined + "\n" * (len(lines) - 1)  # so that warnings give the file's line numbers
    return wrapped[0]


def _read_capture(text: str, warn: Warn) -> list[Run]:
    plain = re.sub(r"\r{0,3}\n|\r", "\n", _TERMINAL_ESCAPE.sub("", text))
    lines = _WRAPPED_REPLY.sub(_unwrap, plain).split("\n")
    replies = []
    for number, line in enumerate(lines, 1):
        found = list(protocol.find_replies(line)) if "@" in line else []
        replies += [(number, reply) for reply in found]
        if not found and ("@time " in line or " mean=" in line):
            warn(f"line {number}: a result is damaged or cut short, and is left out")
    if not replies:
        raise AllaesError(
            "it is neither results saved with --format json nor a capture with a whole reply from the firmware. "
            f"If the terminal showed rubbish, check the board's clock and the baud rate ({protocol.BAUD} 8N1)"
        )

    runs: dict[tuple[str | None, str | None], Run] = {}
    for number, reply in sorted(replies, key=lambda numbered: numbered[1].kind != "info"):
        image_and_clock = reply.fields.get("image"), reply.fields.get("clock")
        message = protocol.printable(reply.fields.get("message", ""))
        try:
            if reply.kind == "info":
                runs[image_and_clock] = Run(results.conditions_from_reply(reply, results.MEASURED))
            elif reply.kind == "time" and image_and_clock in runs:
                runs[image_and_clock].measurements.append(results.measurement_from_reply(reply))
            elif reply.kind == "time":
                warn(f"line {number}: no `info` line states this result's conditions, so it is left out")
            elif reply.kind == "error" and message.startswith(protocol.WRONG_RESULT):
                raise WrongResultError(message)
            elif reply.kind == "error":
                warn(f"line {number}: the firmware answered: {message}")
            elif reply.kind == "fault":
                warn(f"line {number}: {protocol.describe_fault(reply)}")
        except AllaesError as error:
            raise AllaesError(f"line {number}: {error}") from None
    for run in runs.values():
        run.measurements = _combine_repeats(run.measurements)
    return list(runs.values())


def _combine_repeats(measurements: list[results.Measurement]) -> list[results.Measurement]:
    combined: dict[object, results.Measurement] = {}
    for new in measurements:
        combined[new.case] = combined[new.case].merged_with(new) if new.case in combined else new
    return list(combined.values())
