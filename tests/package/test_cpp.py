"""allaes.hpp, with no C++ library."""

import shutil
import subprocess

import pytest

from package.consumer import HERE
from support.build import INCLUDE, TARGET_SOURCES, Build, run
from support.mode_reference import cmac, siv
from support.qemu import run_program
from support.reference import KEY

BUILD = Build("cortex-m4")
OPTIONS = [*BUILD.core_flags, "-ffreestanding", "-fno-exceptions", "-fno-rtti", f"-I{INCLUDE}"]


@pytest.mark.parametrize("compiler", ["arm-none-eabi-g++ -std=c++11", "clang++ --target=arm-none-eabi -std=c++20"])
def test_keys_wipe_themselves(tmp_path, compiler):
    source, compiled = shutil.copy(HERE / "wiped_keys.cpp", tmp_path), tmp_path / "wiped_keys.o"
    warnings = ["-Wall", "-Wextra", "-Wshadow", "-Werror"]
    run(*compiler.split(), *OPTIONS, *warnings, "-O2", f"-I{TARGET_SOURCES}", "-c", source, "-o", compiled)
    tags = cmac(KEY, b"").hex(), siv(KEY, KEY, [KEY], b"")[1].hex()
    assert run_program(BUILD, compiled) == [tags[0], *["wiped"] * 5, tags[1], "left behind"]


@pytest.mark.parametrize(
    ("statement", "compiles"),
    [
        ("allaes::aes128 other(bytes); allaes_encrypt_block(other.as_enc(), bytes, bytes)", True),
        ("allaes::aes256 too_short(bytes)", False),
        ("allaes::aes128 copy(key)", False),
        ("allaes_enc_view dangling = allaes::aes128(bytes).as_enc()", False),
        ("allaes_decrypt_block(key.as_enc(), bytes, bytes)", False),
        ("allaes::wiped<allaes_ctr> first, second(first)", False),
    ],
)
def test_misuse_does_not_compile(statement, compiles):
    program = f"#include <allaes.hpp>\nvoid use(allaes::aes128 &key, uint8_t (&bytes)[16]) {{ {statement}; }}"
    command = ["arm-none-eabi-g++", *OPTIONS, "-fsyntax-only", "-xc++", "-"]
    done = subprocess.run(command, input=program, capture_output=True, text=True)
    assert (done.returncode == 0) == compiles, done.stderr
