"""Published vectors, and the values that stand for faults which other libraries have had."""

import random
import subprocess

import pytest

from support.build import INCLUDE
from support.library import Library, key_length
from support.matrix import BLOCK_ENGINES, ENGINES, over
from support.reference import IV, KEY, sequence
from support.vectors import NIST, nist

AES128 = [(build, engine) for build, engine in ENGINES if key_length(engine) == 16]
STREAM_40 = bytes.fromhex("ec8ddd709c657ab7fadb1c7ee693afeb 263a6e2f7366477400b96dcce04d6db1 4a0de15b5cac1168")


def vectors(path):
    records = nist(NIST / "ciphers" / "AES" / path)
    return [
        {name.upper(): bytes.fromhex(record.get(name, "")) for name in ("key", "iv", "plaintext", "ciphertext")}
        for record in records
    ]


def check_ecb(build, engine, choose):
    library = Library(build)
    for family in ("GFSbox", "KeySbox", "VarKey", "VarTxt", "MMT"):
        for vector in choose(vectors(f"ECB/ECB{family}{8 * key_length(engine)}.rsp")):
            library.machine.free_all()
            for kind, given, wanted in (("enc", "PLAINTEXT", "CIPHERTEXT"), ("dec", "CIPHERTEXT", "PLAINTEXT")):
                view, data = library.view(engine, kind, vector["KEY"]), vector[given]
                blocks = [library.block(kind, view, data[i : i + 16]) for i in range(0, len(data), 16)]
                assert b"".join(blocks) == vector[wanted]


@over(BLOCK_ENGINES)
def test_sample_of_nist_ecb(build, engine):
    check_ecb(build, engine, lambda every: random.Random(f"{build} {engine}").sample(every, 4))


@pytest.mark.exhaustive
@over(BLOCK_ENGINES)
def test_all_of_nist_ecb(build, engine):
    check_ecb(build, engine, list)


@over(ENGINES)
def test_rfc_3686(build, engine):
    library = Library(build)
    for vector in vectors(f"CTR/aes-{8 * key_length(engine)}-ctr.txt"):
        stream = library.stream(library.view(engine, "ctr", vector["KEY"]), vector["IV"])
        assert library.xor(stream, vector["PLAINTEXT"]) == vector["CIPHERTEXT"]


@over(AES128)
def test_stream_faults(build, engine):
    library = Library(build)
    view = library.view(engine, "ctr", KEY)

    def in_pieces(iv, *pieces):
        stream = library.stream(view, iv)
        return b"".join(library.xor(stream, piece) for piece in pieces)

    keystream = bytes.fromhex("ec8cdf7398607cb0f2d21675ea9ea1e4 362b7c3c6773516318a077d7fc5073ae")
    assert in_pieces(IV, bytes(32)) == keystream
    assert in_pieces(IV, bytes(16), bytes(16)) == keystream

    message = sequence(40)
    assert in_pieces(IV, message[:5], b"", message[5:25], message[25:]) == STREAM_40

    carried = bytes.fromhex("bdb7c0ef49717942fc68eeb17692fcf4 eef89e9494c1082ab27d4d9095feff60")
    assert in_pieces(sequence(12) + b"\xff" * 4, bytes(32)) == carried

    stream = library.stream(view, IV)
    library.seek(stream, 21)
    assert library.xor(stream, message[21:26]).hex() == "66477400b9"


@over([pair for pair in AES128 if pair in BLOCK_ENGINES])
def test_two_keys_share_no_state(build, engine):
    library = Library(build)
    first, second = library.view(engine, "enc", KEY), library.view(engine, "enc", sequence(16))
    assert library.block("enc", second, sequence(16)).hex() == "0a940bb5416ef045f1c39458c653ea5a"
    assert library.block("enc", first, sequence(16)).hex() == "50fe67cc996d32b6da0937e99bafec60"


@pytest.mark.parametrize("engine", ["allaes128", "allaes128_table"])
@pytest.mark.parametrize(
    ("view", "compiles"),
    [("as_dec(dec)", True), ("as_enc(enc)", False), ("as_dec(enc)", False), ("as_ctr(enc)", False)],
)
def test_a_wrong_key_schedule_does_not_compile(engine, view, compiles):
    """Without -Werror: a warning is not enough."""
    program = f"""
        #include <allaes.h>
        void f({engine}_key *enc, {engine}_dec_key *dec, uint8_t *data)
        {{
            allaes_decrypt_block({engine}_{view}, data, data);
        }}"""
    command = ["arm-none-eabi-gcc", "-ffreestanding", "-fsyntax-only", f"-I{INCLUDE}", "-xc", "-"]
    done = subprocess.run(command, input=program, capture_output=True, text=True)
    assert (done.returncode == 0) == compiles, done.stderr
