"""Compiles the package's C inner loops on first use, and loads them."""

import ctypes
import functools
import hashlib
import os
import platform
import shlex
import subprocess
import tempfile
from pathlib import Path

from allaes.errors import AllaesError
from allaes.paths import BUILD_ROOT

_FLAGS = ("-std=c11", "-O3", "-shared", "-fPIC", "-ffp-contract=off")  # no fused arithmetic: seeded runs repeat


@functools.cache
def load(*sources: Path) -> ctypes.CDLL:
    """Returns the shared library made of `sources`, rebuilt whenever they or the headers beside them change."""
    compiler = shlex.split(os.environ.get("HOST_CC") or "cc")
    digest = hashlib.sha256(repr((compiler, _FLAGS, platform.system(), platform.machine())).encode())
    for path in sorted({*sources, *(header for source in sources for header in source.parent.glob("*.h"))}):
        digest.update(path.read_bytes())
    library = BUILD_ROOT / "native" / f"{sources[0].stem}-{digest.hexdigest()[:16]}.so"
    if not library.exists():
        _compile(compiler, sources, library)
    return ctypes.CDLL(str(library))


def _compile(compiler: list[str], sources: tuple[Path, ...], library: Path) -> None:
    library.parent.mkdir(parents=True, exist_ok=True)
    # Built aside and renamed, so that a parallel process never loads half a file.
    with tempfile.TemporaryDirectory(dir=library.parent) as folder:
        output = Path(folder) / library.name
        try:
            done = subprocess.run([*compiler, *_FLAGS, *sources, "-o", output, "-lm"], capture_output=True, text=True)
        except FileNotFoundError:
            raise AllaesError(
                f"this command needs a C compiler for the host, and `{compiler[0]}` was not found: "
                "install gcc or clang, or name one in HOST_CC"
            ) from None
        if done.returncode:
            raise AllaesError(f"`{compiler[0]}` could not compile {sources[0].name}:\n{done.stderr.strip()}")
        output.replace(library)
