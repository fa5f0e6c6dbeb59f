"""Vectors, streams and modes on every port, on QEMU, with a timer interrupt firing throughout."""

import enum
import functools
import random
from dataclasses import dataclass
from pathlib import Path

import pytest

from support.build import Build, link, run
from support.mode_reference import TAG_LENGTHS, cbc, cmac, padded, sealed, siv, wrapped, xts
from support.modes import Message
from support.qemu import run_program
from support.reference import ctr
from support.vectors import NIST, nist

PROGRAM = Path(__file__).with_name("run_jobs.c")
Mode = enum.IntEnum("Mode", "ECB CTR CBC CBC_PKCS7 CMAC CCM CCM_STAR GCM KW KWP XTS SIV")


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
    text, aad, iv = (choice.randbytes(n) for n in (choice.randrange(200), choice.randrange(70), 16))
    yield Job(Mode.CBC_PKCS7, key, iv, b"", text, cbc(key, iv, padded(text)))
    yield Job(Mode.CMAC, key, b"", text, b"", b"", cmac(key, text))

    carrying, stream = choice.choice([0, 3, 4, 15]), choice.randbytes(700)
    counter = iv[: 15 - carrying] + b"\xff" * carrying + bytes([choice.randrange(220, 256)])
    yield Job(Mode.CTR, key, counter, b"", stream, ctr(key, counter, stream))

    for mode, name, nonce_len in (
        (Mode.GCM, "gcm", 12),
        (Mode.GCM, "gcm", 16),
        (Mode.CCM, "ccm", choice.randint(7, 13)),
    ):
        nonce = iv[:nonce_len]
        ciphertext, tag = sealed(name, key, Message(nonce, aad, text), choice.choice(TAG_LENGTHS[name]))
        yield Job(mode, key, nonce, aad, text, ciphertext, tag)
    yield Job(Mode.CCM_STAR, key, nonce, b"", text, ciphertext)


def storage_jobs(choice, key):
    second, iv, aad = (choice.randbytes(n) for n in (len(key), 16, choice.randrange(40)))
    for mode, name, length in (Mode.KW, "kw", 24), (Mode.KWP, "kwp", choice.randint(1, 8)), (Mode.KWP, "kwp", 13):
        text = choice.randbytes(length)
        both = wrapped(name, key, text)
        yield Job(mode, key, b"", b"", text, both[:length], both[length:])
    for text in choice.randbytes(choice.randint(1, 15)), choice.randbytes(choice.randint(16, 70)):
        yield Job(Mode.SIV, key + second, iv, aad, text, *siv(key, second, [aad, iv], text))
    if len(key) != 24:
        text = choice.randbytes(160 + choice.randint(1, 15))
        yield Job(Mode.XTS, key + second, iv, b"", text, xts(key, second, iv, text))


def published_jobs(choice, bits):
    def sample(path, *names):
        records = choice.sample(nist(NIST / path), 3)
        return [[bytes.fromhex(record[name]) if name else b"" for name in ("key", *names)] for record in records]

    for mode, path, names in (
        (Mode.ECB, f"ciphers/AES/ECB/ECBMMT{bits}.rsp", (None, None, "plaintext", "ciphertext")),
        (Mode.CBC, f"ciphers/AES/CBC/CBCMMT{bits}.rsp", ("iv", None, "plaintext", "ciphertext")),
        (Mode.CTR, f"ciphers/AES/CTR/aes-{bits}-ctr.txt", ("iv", None, "plaintext", "ciphertext")),
        (Mode.CMAC, f"CMAC/nist-800-38b-aes{bits}.txt", (None, "message", None, None, "output")),
        (Mode.GCM, f"ciphers/AES/GCM/gcmEncryptExtIV{bits}.rsp", ("iv", "aad", "pt", "ct", "tag")),
    ):
        yield from (Job(mode, *fields) for fields in sample(path, *names))
    for key, nonce, aad, text, both in sample(f"ciphers/AES/CCM/VTT{bits}.rsp", "nonce", "adata", "payload", "ct"):
        yield Job(Mode.CCM, key, nonce, aad, text, both[: len(text)], both[len(text) :])


@functools.cache
def jobs():
    choice = random.Random(1)
    return [
        *(job for bits in (128, 192, 256) for job in published_jobs(choice, bits)),
        *(job for length in (16, 24, 32) * 2 for job in random_jobs(choice, choice.randbytes(length))),
        *(job for length in (16, 24, 32) for job in storage_jobs(choice, choice.randbytes(length))),
    ]


@pytest.fixture(scope="module")
def job_list(tmp_path_factory):
    path = tmp_path_factory.mktemp("jobs") / "jobs.c"
    encoded = b"".join(job.encode() for job in jobs()) + b"\0"
    path.write_text(f"const unsigned char jobs[] = {{{','.join(map(str, encoded))}}};\n")
    return path


def check_output(lines):
    assert len(lines) == 2 * len(jobs()), lines[-1:]
    for job, encrypted, decrypted in zip(jobs(), lines[::2], lines[1::2], strict=True):
        assert (encrypted, decrypted) == ((job.ciphertext + job.tag).hex(), job.text.hex()), job


@pytest.mark.parametrize(
    "build",
    [
        *map(Build, ("cortex-m0", "cortex-m7", "cortex-m23", "cortex-m33", "rv32i", "rv32ec", "rv32imc")),
        Build("cortex-m0", "small"),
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
