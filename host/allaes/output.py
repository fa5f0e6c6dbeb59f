"""Writes the files that long runs end in."""

import os
import shutil
from pathlib import Path

from allaes.errors import AllaesError


def require_writable(target: Path) -> None:
    """For use before the run, so that its time is not lost."""
    is_device = target.exists() and not target.is_file()
    if not is_device and not (os.access(target.parent, os.W_OK) and target.parent.is_dir()):
        raise AllaesError(f"cannot write {target}: {target.parent} is missing or not writable")
    if target.exists() and not os.access(target, os.W_OK):
        raise AllaesError(f"cannot write {target}: it is read-only")


def write(path: Path, text: str) -> None:
    """Writes beside a file and renames, so that a failure leaves the old one whole."""
    target = path.resolve()
    aside = target.with_name(f".allaes-{os.getpid()}.part")
    try:
        if path.exists() and not path.is_file():  # a device or a pipe
            path.write_text(text, encoding="utf-8", newline="\n")
            return
        try:
            aside.write_text(text, encoding="utf-8", newline="\n")
            if target.exists():
                shutil.copymode(target, aside)
            aside.replace(target)
        finally:
            aside.unlink(missing_ok=True)
    except OSError as error:
        raise AllaesError(f"cannot write {path}: {error.strerror}") from None
