"""The PSA driver inside Mbed TLS 3.6."""

import json
import re
import shutil
import sys

import pytest
from click.testing import CliRunner
from cryptography.hazmat.decrepit.ciphers.modes import CFB, OFB
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms

from allaes.cli import main
from allaes.paths import SOURCE_ROOT
from package.consumer import cmake_build, copy_project, symbols
from package.mbedtls import consumer, sources
from support.build import run
from support.mode_reference import cbc, cmac, padded, sealed
from support.modes import Message
from support.qemu import run_elf
from support.reference import ctr, ecb, sequence

DRIVER = SOURCE_ROOT / "common" / "package" / "psa"
DESCRIPTION = DRIVER / "allaes_transparent_driver.json"
UPSTREAM_SUITES = ["", ".pbkdf2", ".persistent", "_constant_time", "_op_fail.misc", "_storage_format.v0"]


def expected_results():
    key16, key24, key32, text, iv = map(sequence, (16, 24, 32, 53, 16))
    message = Message(sequence(12), sequence(21), text)
    return {
        "ecb": ecb(key16, sequence(64)),
        "cbc": cbc(key24, iv, sequence(64)),
        "cbc-pkcs7": cbc(key32, iv, padded(text)),
        "cbc-pkcs7-whole": cbc(key16, iv, padded(sequence(48))),
        "ctr": ctr(key24, iv, text),
        "ccm-star": sealed("ccm", key16, Message(sequence(13), b"", text), 4)[0],
        "cfb": Cipher(algorithms.AES(key32), CFB(iv)).encryptor().update(text),
        "ofb": Cipher(algorithms.AES(key16), OFB(iv)).encryptor().update(text),
        "ccm": b"".join(sealed("ccm", key16, message, 6)),
        "gcm": b"".join(sealed("gcm", key32, message, 16)),
        "cmac": cmac(key24, text)[:5],
    }


@pytest.mark.parametrize("engine", ["", pytest.param("TABLE", marks=pytest.mark.exhaustive)])
def test_every_algorithm_in_any_pieces_and_overlap_on_a_cortex_m4(engine):
    elf = consumer("3.6", engine, "psa")
    assert run_elf("cortex-m4", elf) == (0, [f"{name} {result.hex()}" for name, result in expected_results().items()])
    assert ("allaes128_table_ctr32" in symbols(elf)) == (engine == "TABLE")


def test_mbed_tlss_generator_takes_the_description_and_the_driver_has_its_entry_points(tmp_path):
    mbedtls = sources("3.6")["MBEDTLS_SOURCE"]
    shutil.copy(DESCRIPTION, tmp_path)
    (tmp_path / "driverlist.json").write_text(json.dumps([DESCRIPTION.name]))
    run(sys.executable, "-B", "scripts/generate_driver_wrappers.py", "--json-dir", tmp_path, tmp_path, cwd=mbedtls)
    wrappers = (tmp_path / "psa_crypto_driver_wrappers.h").read_text()
    assert "#define ALLAES_TRANSPARENT_DRIVER_ID" in wrappers

    names = {}
    for capability in json.loads(DESCRIPTION.read_text())["capabilities"]:
        assert list(capability["names"]) == capability["entry_points"]
        names |= capability["names"]
    assert set(names) == set(re.findall(r"psa_driver_wrapper_((?:cipher|mac|aead)_\w+)\(", wrappers))
    assert set(names) == set(
        re.findall(r"define psa_driver_wrapper_(\w+)", (DRIVER / "allaes_psa_dispatch.h").read_text())
    )
    assert set(names.values()) <= symbols(consumer("3.6", "", "psa"))


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.exhaustive)


@pytest.mark.parametrize(
    ("algorithm", "calls"),
    [
        ("GCM", "gcm ctr32"),
        slow("CCM", "ccm"),
        slow("CTR", "ctr ctr32"),
        slow("CMAC", ""),
        slow("CBC_PKCS7", "cbc decrypt_blocks"),
        slow("ECB_NO_PADDING", "ecb decrypt_blocks"),
        slow("SHA_256", ""),
    ],
)
def test_only_the_wanted_algorithms_are_named(tmp_path, algorithm, calls):
    options = [
        "PSA_CRYPTO_C",
        "PSA_CRYPTO_CONFIG",
        "PSA_CRYPTO_EXTERNAL_RNG",
        "AES_ONLY_128_BIT_KEY_LENGTH",
        "CIPHER_C",
    ]
    (tmp_path / "least.h").write_text("".join(f"#define MBEDTLS_{option}\n" for option in options))
    (tmp_path / "wanted.h").write_text(f"#define PSA_WANT_KEY_TYPE_AES 1\n#define PSA_WANT_ALG_{algorithm} 1\n")
    settings = ["-DMBEDTLS_CONFIG_FILE=<least.h>", "-DMBEDTLS_PSA_CRYPTO_CONFIG_FILE=<wanted.h>"]
    settings += [f"-I{tmp_path}", f"-I{sources('3.6')['MBEDTLS_SOURCE'] / 'include'}"]
    compiler = ["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-Os", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    run(*compiler, *settings, "-c", *DRIVER.glob("*.c"), cwd=tmp_path)
    named = run("arm-none-eabi-nm", "-u", *tmp_path.glob("*.o"))
    assert set(re.findall(r"allaes(?:128)?_(gcm|ccm|cbc|ecb|ctr32|ctr|decrypt_blocks)", named)) == set(calls.split())
    assert not re.search("allaes(192|256)", named)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("engine", "is_constant"), [("", True), ("OWN", False)])
def test_not_even_the_verdict_on_padding_shows_in_the_time(engine, is_constant):
    elf = consumer("3.6", engine, "jobs", "-O3")
    call = ["check-ct", str(elf), "--format", "json", "--setup", "prepare", "psa_unpad", "secret:16", "buf:4"]
    report = json.loads(CliRunner().invoke(main, call).stdout)
    assert report["constant_time"] is is_constant
    assert report["calls"][-1]["public"] == []


@pytest.mark.exhaustive
def test_mbed_tlss_own_suites_with_no_other_aes(tmp_path):
    programs = [f"test_suite_psa_crypto{name}" for name in UPSTREAM_SUITES]
    cmake_build(copy_project("psa_suites", tmp_path), tmp_path / "out", sources("3.6"), *programs)
    folder = tmp_path / "out" / "mbedtls" / "tests"
    assert not [name for name in symbols(folder / programs[0], "nm") if name.startswith("mbedtls_aes_")]
    lines = [line for program in programs for line in run(f"./{program}", cwd=folder).splitlines()]
    assert sum(line.startswith("PASSED") for line in lines) == len(programs)
    assert sum("AES" in line and line.endswith("PASS") for line in lines) > 500
