"""Builds mbedtls_consumer, and times its jobs with and without allaes."""

import functools

import pytest

from allaes.paths import BUILD_ROOT, SOURCE_ROOT
from allaes.sim.machine import Machine
from allaes.target.image import Image
from package.consumer import HERE, cmake_build, cross_settings
from support.build import locked
from support.mbedtls_source import SourceUnavailableError, mbedtls_source
from support.reference import sequence

ENGINES = {"OWN": "Mbed TLS's own", "": "Constant-time engine", "TABLE": "Table engine"}
ADAPTER_JOBS = {
    "AES init, key and free": ("aes_key", 0),
    "GCM init, key and free": ("gcm_key_only", 0),
    "Encrypt a block": ("ecb_encrypt", 16),
    "Decrypt a block": ("ecb_decrypt", 16),
    "CTR, 16 bytes": ("ctr", 16),
    "CTR, 51 bytes": ("ctr", 51),
    "CTR, 1024 bytes": ("ctr", 1024),
    "CBC encryption, 1024 bytes": ("cbc_encrypt", 1024),
    "CBC decryption, 1024 bytes": ("cbc_decrypt", 1024),
    "XTS, 512 bytes": ("xts_encrypt", 512),
    "CMAC, 64 bytes": ("cmac_tag", 64),
    "CMAC, 1024 bytes": ("cmac_tag", 1024),
    "CCM, 27 bytes": ("ccm_seal", 27),
    "CCM, 1024 bytes": ("ccm_seal", 1024),
    "GCM, 64 bytes": ("gcm_seal", 64),
    "GCM, 1024 bytes": ("gcm_seal", 1024),
    "CTR-DRBG, 32 bytes": ("drbg_bytes", 32),
}
PSA_JOBS = {
    "ECB, 16 bytes": ("psa_ecb", 16),
    "CTR, 64 bytes": ("psa_ctr", 64),
    "CTR, 1024 bytes": ("psa_ctr", 1024),
    "CMAC, 64 bytes": ("psa_cmac", 64),
    "CCM, 27 bytes": ("psa_ccm", 27),
    "CCM, 1024 bytes": ("psa_ccm", 1024),
    "GCM, 64 bytes": ("psa_gcm", 64),
    "GCM, 1024 bytes": ("psa_gcm", 1024),
}


def sources(version):
    try:
        return {"ALLAES_SOURCE": SOURCE_ROOT, "MBEDTLS_SOURCE": mbedtls_source(version)}
    except SourceUnavailableError as error:
        pytest.skip(f"no Mbed TLS {version}: {error}, so unpack it into build/mbedtls/{version}")


def consumer(version, engine, program, optimisation=""):
    """Returns the ELF. The programs of one version, engine and level share their libraries."""
    folder = BUILD_ROOT / "tests" / f"mbedtls-{version}-{engine}{optimisation}"
    settings = cross_settings(f"-mcpu=cortex-m4 -mthumb {optimisation}") | sources(version)
    with locked(folder):
        settings |= {"ENGINE": engine, "WITH_PSA": version == "3.6"}
        cmake_build(HERE / "mbedtls_consumer", folder, settings, program)
    return folder / program


@functools.cache
def _jobs(engine):
    return Image.load(consumer("3.6", engine, "jobs", "-O3"))


def do_job(engine, function, length):
    """The cycles, and what is then in the buffer."""
    machine = Machine(_jobs(engine), "cortex-m4")
    text = machine.image.address("text")
    assert machine.call("prepare").value == 0
    machine.write(text, sequence(length + 32))
    result = machine.call(function, length)
    assert result.value == 0, function
    return result.cycles, machine.read(text, length + 32)


def cycles(jobs):
    return {title: [do_job(engine, *job)[0] for engine in ENGINES] for title, job in jobs.items()}
