"""The adapter inside Mbed TLS 2.28 and 3.6."""

import re

import pytest

from allaes.paths import SOURCE_ROOT
from package.consumer import cmake_build, copy_project, symbols
from package.mbedtls import ADAPTER_JOBS, ENGINES, PSA_JOBS, consumer, do_job, sources
from support.build import run
from support.mbedtls_source import SUITES
from support.qemu import run_elf

SELF_TESTS = [f"AES-{mode}" for mode in ("ECB", "CBC", "CFB128", "OFB", "CTR", "XTS", "GCM")]
SELF_TESTS += ["CCM-AES", "AES 256 CMAC", "CTR_DRBG", "KW-AES"]
UPSTREAM_SUITES = [
    "ccm",
    "cmac",
    "ctr_drbg",
    "nist_kw",
    "psa_crypto",
    "aes.*",
    "gcm.*",
    "cipher.aes",
    "cipher.ccm",
    "cipher.gcm",
]


@pytest.mark.parametrize(
    ("version", "engine"),
    [
        ("3.6", ""),
        pytest.param("2.28", "TABLE", marks=pytest.mark.exhaustive),
        pytest.param("3.6", "TABLE", marks=pytest.mark.exhaustive),
        pytest.param("2.28", "", marks=pytest.mark.exhaustive),
    ],
)
def test_self_tests_and_tls_records_on_a_cortex_m4(version, engine):
    elf = consumer(version, engine, "tls")
    status, lines = run_elf("cortex-m4", elf)

    assert status == 0, lines
    assert not [line for line in lines if "failed" in line or "skipped" in line]
    assert [name for name in SELF_TESTS if not any(name in line and "passed" in line for line in lines)] == []
    through = "ok through our AEAD"
    assert lines[-4:] == [f"TLS GCM: {through}", f"TLS CCM: {through}", "TLS CBC: ok", f"TLS Camellia: {through}"]
    linked = symbols(elf)
    assert ("allaes128_table_ctr32" in linked) == (engine == "TABLE")
    assert "FT0" not in linked  # Mbed TLS's own table


def test_the_options_that_save_flash_leave_out_their_kernels(tmp_path):
    adapter = SOURCE_ROOT / "common" / "package" / "mbedtls"
    options = ["AES_C", "AES_ALT", "AES_ONLY_128_BIT_KEY_LENGTH", "BLOCK_CIPHER_NO_DECRYPT", "CIPHER_MODE_CTR"]
    (tmp_path / "least.h").write_text("".join(f"#define MBEDTLS_{option}\n" for option in options))
    folders = [tmp_path, adapter, sources("3.6")["MBEDTLS_SOURCE"] / "include"]
    compiler = ["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-Os", "-Wall", "-Wextra", "-Werror"]
    settings = ["-DMBEDTLS_CONFIG_FILE=<least.h>", *(f"-I{folder}" for folder in folders)]
    run(*compiler, *settings, "-c", *adapter.glob("*.c"), cwd=tmp_path)
    named = set(re.findall(r"U (allaes\d\w+)", run("arm-none-eabi-nm", tmp_path / "aes_alt.o")))
    assert named == {"allaes128_setkey", "allaes128_ctr32", "allaes128_encrypt_blocks"}


@pytest.mark.exhaustive
def test_the_timed_jobs_give_mbed_tlss_own_results_and_tables_never_lose():
    for job in (*ADAPTER_JOBS.values(), *PSA_JOBS.values()):
        (own_cycles, own), (_, constant_time), (table_cycles, table) = (do_job(engine, *job) for engine in ENGINES)
        assert own == constant_time == table, job
        assert table_cycles < own_cycles, job


@pytest.mark.exhaustive
@pytest.mark.parametrize("version", SUITES)
def test_mbed_tlss_own_suites_on_the_host(tmp_path, version):
    settings = sources(version)
    data = settings["MBEDTLS_SOURCE"] / "tests" / "suites"
    programs = [path.stem for name in UPSTREAM_SUITES for path in data.glob(f"test_suite_{name}.data")]
    assert len(programs) > len(UPSTREAM_SUITES)
    cmake_build(copy_project("mbedtls_suites", tmp_path), tmp_path / "out", settings, *programs)
    for program in programs:
        assert run(f"./{program}", cwd=tmp_path / "out" / "mbedtls" / "tests").splitlines()[-1].startswith("PASSED")
