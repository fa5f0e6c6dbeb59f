"""What the tests of the ways in share: CMake for a bare Arm core, and the output that consumer.c must give."""

import shutil
from pathlib import Path

from allaes.paths import SOURCE_ROOT
from support.build import run
from support.mode_reference import cbc, cmac, padded, sealed
from support.modes import Message
from support.reference import IV, KEY, ctr, sequence

HERE = Path(__file__).parent
CONSUMER = HERE / "cmake_consumer" / "consumer.c"


def expected_lines():
    text = sequence(53)
    message = Message(IV[:12], text[:13], text)
    results = [ctr(KEY, IV, text), cbc(KEY, IV, padded(text)), text, cmac(KEY, text)]
    for mode in ("ccm", "gcm"):
        results += [b"".join(sealed(mode, KEY, message, 16)), text]
    return [result.hex() for result in results]


def cross_settings(flags, compiler="arm-none-eabi-gcc"):
    """As many toolchain files do, this names the core for C alone."""
    return {
        "CMAKE_SYSTEM_NAME": "Generic",
        "CMAKE_C_COMPILER": compiler,
        "CMAKE_C_FLAGS": flags,
        "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
    }


def cmake_build(source, binary, settings, *targets):
    run("cmake", "-S", source, "-B", binary, *(f"-D{name}={value}" for name, value in settings.items()))
    run("cmake", "--build", binary, *(["--target", *targets] if targets else []))


def copy_project(name, destination):
    """A consumer's sources, outside the checkout."""
    return shutil.copytree(HERE / name, destination / name)


def copy_checkout(destination):
    """What a clone would hold, uncommitted changes included."""
    ignored = shutil.ignore_patterns(".*", "build", "tests", "__pycache__")
    return shutil.copytree(SOURCE_ROOT, destination / "allaes", ignore=ignored)


def symbols(elf, nm="arm-none-eabi-nm"):
    return {line.split()[-1] for line in run(nm, "--defined-only", elf).splitlines() if " " in line}
