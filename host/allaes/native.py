"""Compiles the package's C inner loops on first use, and loads them with the types that their header declares."""

import contextlib
import functools
import hashlib
import io
import os
import platform
import re
import runpy
import shlex
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from allaes.errors import AllaesError
from allaes.paths import BUILD_ROOT

# No fused arithmetic, so that seeded runs repeat.
_FLAGS = ("-std=c11", "-O3", "-shared", "-fPIC", "-ffp-contract=off")


@functools.cache
def bind(header: Path) -> tuple[Any, Any]:
    """cffi's `ffi` and `lib` for the C files beside `header`, which are compiled again whenever one changes.

    `header` may hold only types, enums and prototypes. Its preprocessor lines are not read.
    """
    compiler = shlex.split(os.environ.get("HOST_CC") or "cc")
    digest = hashlib.sha256(repr((compiler, _FLAGS, platform.system(), platform.machine())).encode())
    for path in sorted(header.parent.glob("*.[ch]")):
        digest.update(path.read_bytes())
    library = BUILD_ROOT / "native" / f"{header.parent.name}-{digest.hexdigest()[:16]}.so"
    types = library.with_suffix(".py")
    if not (library.exists() and types.exists()):
        library.parent.mkdir(parents=True, exist_ok=True)
        # Built aside and renamed, so that a parallel process never loads half a file.
        with tempfile.TemporaryDirectory(dir=library.parent) as folder:
            _compile(compiler, header.parent, Path(folder, library.name))
            _translate(header, Path(folder, types.name))
            for product in (library, types):
                Path(folder, product.name).replace(product)
    ffi = runpy.run_path(str(types))["ffi"]
    return ffi, ffi.dlopen(str(library))


def _translate(header: Path, module: Path) -> None:
    """Writes the declarations as Python, which loads far faster than C is parsed."""
    import cffi

    ffi = cffi.FFI()
    ffi.cdef(re.sub(r"(?m)^#.*", "", header.read_text(encoding="utf-8")))
    ffi.set_source(header.stem, None)
    with contextlib.redirect_stdout(io.StringIO()):  # it names the file that it writes
        ffi.emit_python_code(str(module))


def _compile(compiler: list[str], folder: Path, library: Path) -> None:
    command = [*compiler, *_FLAGS, *map(str, sorted(folder.glob("*.c"))), "-o", str(library), "-lm"]
    try:
        done = subprocess.run(command, capture_output=True, text=True)
    except FileNotFoundError:
        raise AllaesError(
            f"this command needs a C compiler for the host, and `{compiler[0]}` was not found: "
            "install gcc or clang, or name one in HOST_CC"
        ) from None
    if done.returncode:
        raise AllaesError(f"`{compiler[0]}` could not compile {folder}:\n{done.stderr.strip()}")
