"""`allaes prove`, as a user runs it."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from allaes.cli import main
from allaes.prove import library
from allaes.prove.standard import SBOX
from prove.images import M4, linked
from support.assemble import assemble, function
from support.build import Build, link, run

TABLE = ("allaes128_table_setkey", "allaes128_table_encrypt_blocks")
OWN = ("--key-schedule", "expand", "--function", "encrypt key in out")


def prove(*arguments):
    return CliRunner().invoke(main, ["prove", *map(str, arguments)], catch_exceptions=False)


def own(fault=0, build=M4):
    flags = (f"-DSBOX={','.join(map(str, SBOX))}", f"-DFAULT={fault}")
    return link(build, Path(__file__).with_name("own_aes.c"), flags=flags, with_library=False)


def test_an_image_is_proved_in_plain_words():
    result = prove(linked(*TABLE))
    assert result.exit_code == 0
    assert "allaes128_table_encrypt_blocks: proved for every length" in result.stdout
    assert "rests on:  RAM holding allaes_encrypt_table as linked" in result.stdout
    assert "1 of 1 claims proved" in result.stdout


def test_a_changed_table_entry_gets_a_failing_input(tmp_path):
    content = linked(*TABLE).read_bytes()
    entries = bytes([0x7C, 0x84, 0xF8, 0x7C, 0x77])
    assert content.count(entries) == 1
    (elf := tmp_path / "changed.elf").write_bytes(content.replace(entries, b"\x7c\x85" + entries[2:]))
    result = prove(elf, "--format", "json")
    document = json.loads(result.stdout)
    (claim,) = document["images"][0]["claims"]
    assert (result.exit_code, document["proved"], claim["outcome"]) == (1, False, "wrong")
    assert claim["failure"]["instruction"].startswith("ldr")
    assert claim["failure"]["example"]["inputs"].keys() >= {"key", "in"}
    assert "allaes128_table_encrypt_blocks: WRONG" in prove(elf).stdout


def test_no_kernel_passes_in_silence():
    result = prove(assemble("cortex-m4", function("allaes512_encrypt_blocks", "bx lr")))
    assert result.exit_code == 1
    assert "allaes512_encrypt_blocks: NOT PROVED" in result.stdout
    result = prove(linked(TABLE[1]))
    assert result.exit_code == 1
    assert "no symbol allaes128_table_setkey" in result.stdout


def test_images_without_kernels_or_symbols_are_errors(tmp_path):
    run(M4.tool("strip"), linked(*TABLE), "-o", tmp_path / "stripped.elf")
    for elf, words in (
        (tmp_path / "stripped.elf", "stripped"),
        (own(), "no kernel of allaes"),
        (__file__, "not an ELF"),
    ):
        result = prove(elf)
        assert result.exit_code == 1
        assert words in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [OWN[:2], ("--profile", "small"), ("--only", "("), (*OWN[:3], "encrypt key out"), ("--time-limit", "0")],
)
def test_wrong_usage(arguments):
    assert prove(own(), *arguments).exit_code == 2


def test_a_kernel_that_never_returns_meets_the_time_limit():
    elf = assemble("cortex-m4", function("expand", "bx lr") + function("encrypt", "b ."))
    result = prove(elf, *OWN, "--time-limit", 1)
    assert result.exit_code == 1
    assert "the time limit was reached" in result.stdout


@pytest.mark.parametrize("core", ["cortex-m4", pytest.param("rv32imc", marks=pytest.mark.exhaustive)])
def test_a_function_of_ones_own(core):
    result = prove(own(build=Build(core)), *OWN)
    assert result.exit_code == 0
    assert "encrypt: proved at fixed lengths" in result.stdout
    assert prove(own(build=Build(core)), *OWN, "--decrypt").exit_code == 1


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (1, "`out` is not shown to be right"),
        (2, "writes past the end of `out`"),
        (3, "writes outside its outputs and its stack"),
        (4, "reads byte 176 of `key`, which has not been written"),
        (5, "writes outside the live stack"),
        (6, "reads a word of the stack, which has not been written"),
    ],
)
def test_planted_faults(fault, words):
    result = prove(own(fault), *OWN)
    assert result.exit_code == 1
    assert words in result.stdout


def test_a_callee_saved_register_must_be_kept():
    result = prove(assemble("cortex-m4", function("expand", "mov r9, r0; bx lr") + function("encrypt", "bx lr")), *OWN)
    assert result.exit_code == 1
    assert "does not restore r9" in result.stdout


def proved_library(*options):
    result = prove(*options, "--format", "json")
    (image,) = json.loads(result.stdout)["images"]
    assert [claim for claim in image["claims"] if claim["failure"]] == image["unaccounted"] == []
    assert result.exit_code == 0
    return image["claims"]


def test_the_default_build():
    """The masked engines would about double its time, and are left to the next test."""
    claims = {claim["kernel"]: claim for claim in proved_library("--quick", "--only", "^(?!.*masked)")}
    assert sum(claim["every_length"] for claim in claims.values()) == 32
    assert not claims["allaes128_ctr32"]["every_length"]
    assert "43 blocks from a counter that ends in d7" in claims["allaes128_ctr32"]["fixed"]


@pytest.mark.exhaustive
def test_all_of_the_default_build():
    fixed = {claim["kernel"] for claim in proved_library() if not claim["every_length"]}
    assert {name for name in fixed if "masked" not in name} == {"allaes_ghash after allaes_ghash_setkey_singly"}


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("core", "profile", "toolchain"),
    [
        ("cortex-m3", "small", "clang"),
        ("cortex-m4", "tiny", "gcc"),
        ("cortex-m7", "fast", "gcc"),
        ("cortex-m0", "fast", "gcc"),
        ("cortex-m0", "tiny", "gcc"),
        ("rv32i", "fast", "gcc"),
        ("rv32imc", "fast", "clang"),
    ],
)
def test_other_builds(core, profile, toolchain):
    options = "--core", core, "--profile", profile, "--toolchain", toolchain
    assert proved_library(*options, "--quick", "--only", "allaes128_(table_)?(encrypt|decrypt|ctr)|ghash")


def test_make_prove_covers_each_core_profile_and_compiler():
    titles = {str(build) for build in library.builds(None, None, None)}
    assert titles >= {"cortex-m0 tiny by clang", "cortex-m33 small by gcc", "rv32ec fast by gcc"}
    dry = run("make", "-n", "-C", Path(__file__).parents[2], "prove", "NO_SETUP=1", "PROFILE=small")
    assert "allaes prove --all --profile 'small'" in " ".join(dry.replace("\\\n", "").split())
