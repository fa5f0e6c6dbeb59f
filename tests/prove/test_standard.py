"""The specification, on the standards' own vectors and against OpenSSL."""

import random

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms
from cryptography.hazmat.primitives.ciphers import modes as openssl
from cryptography.hazmat.primitives.ciphers.aead import AESCCM

from allaes.prove import modes, standard
from allaes.prove.algebra import Bits


def bits(text):
    return Bits.constant(bytes.fromhex(text))


def blocks(data):
    return [Bits.constant(data[at : at + 16]) for at in range(0, len(data), 16)]


@pytest.mark.parametrize(
    ("size", "ciphertext"),
    [
        (16, "69c4e0d86a7b0430d8cdb78070b4c55a"),
        (24, "dda97ca4864cdfe06eaf70a0ec0d7191"),
        (32, "8ea2b7ca516745bfeafc49904b496089"),
    ],
)
def test_fips_197_appendix_c(size, ciphertext):
    round_keys = standard.expand_key(Bits.constant(bytes(range(size))))
    plaintext = bits("00112233445566778899aabbccddeeff")
    assert standard.encrypt(round_keys, plaintext) == bits(ciphertext)
    assert standard.decrypt(round_keys, bits(ciphertext)) == plaintext


def results(mode, key, text, state=bytes(16), counter=0, decrypting=False):
    def counter_block(more):
        return Bits.constant((counter + more).to_bytes(16))

    key = modes.Key(Bits.constant(key))
    return list(mode.results(modes.Inputs(key, blocks(text), Bits.constant(state), counter_block, None, decrypting)))


def test_ghash_of_gcm_test_case_2():
    text = bytes.fromhex("0388dace60b6a392f328c2b971b2fe78") + (128).to_bytes(16)
    (found,) = results(modes.GHASH, bytes.fromhex("66e94bd4ef8a2c3b884cfa59ca342b2e"), text)
    assert found["state"] == [bits("f38cbb1ad69223dcc3457ae5b6b0f885")]


def test_ghash_by_powers_is_the_same():
    rng = random.Random(0)
    by_powers, singly = results(modes.GHASH, rng.randbytes(16), rng.randbytes(144), rng.randbytes(16))
    assert by_powers == singly


def test_modes_agree_with_openssl():
    key, iv, text = map(random.Random(0).randbytes, (16, 16, 48))

    def encrypted(mode, data=text):
        return blocks(Cipher(algorithms.AES(key), mode).encryptor().update(data))

    assert results(modes.CTR, key, text, counter=int.from_bytes(iv))[0]["out"] == encrypted(openssl.CTR(iv))
    assert results(modes.CBC, key, text, iv)[0]["out"] == encrypted(openssl.CBC(iv))

    sealed = AESCCM(key).encrypt(iv[:13], text, None)
    first, counter = b"\x39" + iv[:13] + len(text).to_bytes(2), b"\x01" + iv[:13] + bytes(2)
    for decrypting, source, out in ((False, text, sealed[:48]), (True, sealed[:48], text)):
        (found,) = results(modes.CCM, key, source, first, int.from_bytes(counter), decrypting)
        assert found["out"] == blocks(out)
        mac = found["state"][0].value().to_bytes(16, "little")
        assert encrypted(openssl.ECB(), mac)[0] ^ encrypted(openssl.ECB(), counter)[0] == blocks(sealed[48:])[0]
