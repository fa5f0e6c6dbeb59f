"""Mbed TLS's source, unpacked from Debian's source packages into build/mbedtls/<version>.

apt runs on a private sources list and state directory, so it needs no root and leaves the machine's own alone.
"""

import fcntl
import shutil
import subprocess
import tempfile
from pathlib import Path

from allaes.paths import BUILD_ROOT

SUITES = {"2.28": "bookworm", "3.6": "trixie"}
DEBIAN_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


class SourceUnavailableError(Exception):
    """This machine does not use Debian's archive."""


def _run(*command: str, cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def _debian_archive() -> str:
    """The address from which this machine installs Debian's main archive."""
    if shutil.which("apt-get") and DEBIAN_KEYRING.exists():
        addresses = _run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
        if addresses:
            return addresses[0]
    raise SourceUnavailableError("apt lists no Debian archive (on Debian, run `apt-get update`)")


def _download(suite: str, work: Path) -> Path:
    """Downloads the upstream tarball, which apt checks against the archive's signed index."""
    (work / "lists" / "partial").mkdir(parents=True)
    (work / "parts").mkdir()
    (work / "sources.list").write_text(f"deb-src [signed-by={DEBIAN_KEYRING}] {_debian_archive()} {suite} main\n")
    private = {
        "Dir::Etc::SourceList": work / "sources.list",
        "Dir::Etc::SourceParts": work / "parts",
        "Dir::State::Lists": work / "lists",
        "Dir::Cache": work,
        "Acquire::Retries": 3,
    }
    apt = ["apt-get", "-q", *(f"-o{name}={value}" for name, value in private.items())]
    _run(*apt, "update", "--error-on=any")
    _run(*apt, "source", "--download-only", "mbedtls", cwd=work)
    return next(path for path in work.glob("mbedtls_*.orig.tar.*") if path.suffix != ".asc")


def mbedtls_source(version: str) -> Path:
    """The root of a source tree, downloaded on first use. A tree put there by hand is used as it is."""
    root = BUILD_ROOT / "mbedtls" / version
    root.parent.mkdir(parents=True, exist_ok=True)
    with (root.parent / f"{version}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # test processes run side by side
        if not root.is_dir():
            with tempfile.TemporaryDirectory(dir=root.parent) as name:
                tree = Path(name) / "tree"
                tree.mkdir()
                tarball = _download(SUITES[version], Path(name))
                _run("tar", "-xf", str(tarball), "-C", str(tree), "--strip-components=1", "--no-same-owner")
                tree.rename(root)
    return root
