"""Vectors, streams and modes on every port, on QEMU, with a timer interrupt firing throughout."""

import enum
import functools
import random
from dataclasses import dataclass
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import cmac
from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes

from support.build import Build, link, run
from support.qemu import run_program
from support.reference import ctr, ecb

PROGRAM = Path(__file__).with_name("run_jobs.c")
Mode = enum.IntEnum("Mode", "ECB CTR CBC CBC_PKCS7 CMAC CCM CCM_STAR GCM")


@dataclass(frozen=True)
class Job:
    mode: Mode
    key: bytes
    nonce: bytes
    aad: bytes
    text: bytes
    ciphertext: bytes
    tag: bytes = b""

    def encode(self):
        fields = (self.key, self.nonce, self.aad, self.text)
        return bytes([self.mode, len(self.tag)]) + b"".join(len(field).to_bytes(2, "big") + field for field in fields)


def random_jobs(choice, key):
    def cbc(iv, data):
        return Cipher(algorithms.AES(key), modes.CBC(iv)).encryptor().update(data)

    text, aad, iv = (choice.randbytes(n) for n in (choice.randrange(200), choice.randrange(70), 16))
    blocks, padding = text[: len(text) // 16 * 16], 16 - len(text) % 16
    yield Job(Mode.ECB, key, b"", b"", blocks, ecb(key, blocks))
    yield Job(Mode.CBC, key, iv, b"", blocks, cbc(iv, blocks))
    yield Job(Mode.CBC_PKCS7, key, iv, b"", text, cbc(iv, text + bytes([padding] * padding)))

    carrying = choice.choice([0, 3, 4, 15])
    counter, stream = (
        iv[: 15 - carrying] + b"\xff" * carrying + bytes([choice.randrange(220, 256)]),
        choice.randbytes(700),
    )
    yield Job(Mode.CTR, key, counter, b"", stream, ctr(key, counter, stream))

    mac = cmac.CMAC(algorithms.AES(key))
    mac.update(text)
    yield Job(Mode.CMAC, key, b"", text, b"", b"", mac.finalize())

    nonce = iv[: choice.randint(7, 13)]
    sealed = aead.AESCCM(key, choice.randrange(4, 17, 2)).encrypt(nonce, text, aad)
    yield Job(Mode.CCM, key, nonce, aad, text, sealed[: len(text)], sealed[len(text) :])
    yield Job(Mode.CCM_STAR, key, nonce, b"", text, sealed[: len(text)])

    for nonce in (iv[:12], choice.randbytes(choice.randint(13, 40))):
        sealed = aead.AESGCM(key).encrypt(nonce, text, aad)
        yield Job(Mode.GCM, key, nonce, aad, text, sealed[:-16], sealed[-16:][: choice.choice([4, 8, 12, 16])])


@functools.cache
def jobs():
    choice = random.Random(1)
    return [job for length in (16, 24, 32) * 3 for job in random_jobs(choice, choice.randbytes(length))]


@pytest.fixture(scope="module")
def job_list(tmp_path_factory):
    path = tmp_path_factory.mktemp("jobs") / "jobs.c"
    encoded = b"".join(job.encode() for job in jobs()) + b"\0"
    path.write_text(f"const unsigned char jobs[] = {{{','.join(map(str, encoded))}}};\n")
    return path


def check_output(lines):
    assert len(lines) == 2 * len(jobs()), lines[-1:]
    for job, sealed, opened in zip(jobs(), lines[::2], lines[1::2], strict=True):
        assert (sealed, opened) == ((job.ciphertext + job.tag).hex(), job.text.hex()), job


@pytest.mark.parametrize(
    "build",
    [
        *map(Build, ("cortex-m0", "cortex-m7", "cortex-m33", "rv32i", "rv32ec")),
        Build("cortex-m4", cflags="-DALLAES_PORTABLE"),
    ],
    ids=str,
)
def test_constant_time_engine(job_list, build):
    check_output(run_program(build, PROGRAM, job_list))


@pytest.mark.parametrize(
    "build",
    [
        *(Build("cortex-m0"), Build("cortex-m0", "tiny"), Build("rv32ec")),
        *(Build(core, cflags="-DALLAES_TABLE_OPT_IN") for core in ("cortex-m7", "cortex-m33")),
    ],
    ids=str,
)
def test_table_engine(job_list, build):
    check_output(run_program(build, PROGRAM, job_list, flags=("-DTABLE_ENGINE",)))


def test_big_endian(job_list):
    """None of QEMU's Cortex-M boards is big-endian, so the same Thumb code runs in its user mode."""
    runtime = PROGRAM.with_name("linux_runtime.c")
    elf = link(Build("cortex-m4", cflags="-mbig-endian"), runtime, PROGRAM, job_list, flags=("-Wl,--entry=_start",))
    check_output(run("qemu-armeb", "-cpu", "cortex-a15", elf).splitlines())
