"""Checks the firmware's output against `cryptography`, on inputs that both sides derive from the host's seed."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

from cryptography.hazmat.primitives import keywrap
from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes
from cryptography.hazmat.primitives.cmac import CMAC

from allaes.bench.case import BLOCK, Case
from allaes.errors import AllaesError

_WORD_MASK = 0xFFFFFFFF
_GOLDEN_RATIO = 0x9E3779B9
GCM_NONCE, CCM_NONCE = 12, 13

_Mode = modes.ECB | modes.CBC | modes.CTR


class WrongResultError(AllaesError):
    """The firmware computed something other than AES, so none of its timings count."""


def _mix(word: int) -> int:
    word = (word ^ word >> 16) * 0x85EBCA6B & _WORD_MASK
    word = (word ^ word >> 13) * 0xC2B2AE35 & _WORD_MASK
    return word ^ word >> 16


class _Stream:
    """The generator of common/harness/random.c."""

    def __init__(self, seed: int) -> None:
        self._position = _mix(seed & _WORD_MASK)

    def take(self, length: int) -> bytes:
        taken = bytearray()
        while len(taken) < length:
            self._position = self._position + _GOLDEN_RATIO & _WORD_MASK
            taken += _mix(self._position).to_bytes(4, "little")
        return bytes(taken[:length])


@dataclass(frozen=True)
class Inputs:
    key: bytes
    second_key: bytes
    iv: bytes
    aad: bytes
    message: bytes
    tag_length: int

    def encrypt(self, mode: _Mode) -> bytes:
        return Cipher(algorithms.AES(self.key), mode).encryptor().update(self.message)

    def decrypt(self, mode: _Mode) -> bytes:
        return Cipher(algorithms.AES(self.key), mode).decryptor().update(self.message)

    def cmac(self, text: bytes) -> bytes:
        mac = CMAC(algorithms.AES(self.key))
        mac.update(text)
        return mac.finalize()

    def gcm(self) -> bytes:
        sealed = aead.AESGCM(self.key).encrypt(self.iv[:GCM_NONCE], self.message, self.aad)
        return sealed[: len(self.message) + self.tag_length]

    def ccm(self) -> bytes:
        return aead.AESCCM(self.key, self.tag_length).encrypt(self.iv[:CCM_NONCE], self.message, self.aad)

    def opened(self, sealed: bytes) -> bytes:
        return self.message + sealed[len(self.message) :]

    def xts(self) -> Cipher[modes.XTS]:
        return Cipher(algorithms.AES(self.key + self.second_key), modes.XTS(self.iv))

    def ctr_cmac(self) -> bytes:
        ciphertext = self.encrypt(modes.CTR(self.iv))
        return ciphertext + self.cmac(self.aad + ciphertext)


_REFERENCES: dict[str, Callable[[Inputs], bytes]] = {
    **dict.fromkeys(("setkey", "ctr", "felics-2"), lambda i: i.encrypt(modes.CTR(i.iv))),
    **dict.fromkeys(("encrypt", "encrypt-kernel", "ecb-encrypt"), lambda i: i.encrypt(modes.ECB())),
    **dict.fromkeys(("dec-setkey", "decrypt", "decrypt-kernel", "ecb-decrypt"), lambda i: i.decrypt(modes.ECB())),
    "cbc-encrypt": lambda i: i.encrypt(modes.CBC(i.iv)),
    "cbc-decrypt": lambda i: i.decrypt(modes.CBC(i.iv)),
    "cmac": lambda i: i.cmac(i.message),
    "ctr-cmac": Inputs.ctr_cmac,
    **dict.fromkeys(("gcm", "gcm-table"), Inputs.gcm),
    "gcm-open": lambda i: i.opened(i.gcm()),
    "ccm": Inputs.ccm,
    "ccm-open": lambda i: i.opened(i.ccm()),
    "xts-encrypt": lambda i: i.xts().encryptor().update(i.message),
    "xts-decrypt": lambda i: i.xts().decryptor().update(i.message),
    "siv": lambda i: aead.AESSIV(i.key + i.second_key).encrypt(i.message, [i.aad]),
    "kw-wrap": lambda i: keywrap.aes_key_wrap(i.key, i.message),
    "kw-unwrap": lambda i: keywrap.aes_key_wrap(i.key, i.message) + i.message,
    "kwp-wrap": lambda i: keywrap.aes_key_wrap_with_padding(i.key, i.message),
    "kwp-unwrap": lambda i: keywrap.aes_key_wrap_with_padding(i.key, i.message) + i.message,
    "felics-0": lambda i: i.encrypt(modes.ECB()) + i.message,
    "felics-1": lambda i: i.encrypt(modes.CBC(i.iv)) + i.message,
}


def inputs_of(case: Case, seed: int) -> Inputs:
    """Those of the run with this seed. Run n of a request has the request's seed plus n."""
    if case.key_bits is None or case.operation not in _REFERENCES:
        raise AllaesError(f"cannot check {str(case)!r}: it is from a newer allaes")
    stream, size = _Stream(seed), case.key_bits // 8
    keys = stream.take(32)
    if case.fixed_input:
        stream = _Stream(0)
    iv = stream.take(BLOCK) if case.any_counter else stream.take(BLOCK)[:-4] + bytes(4)
    aad = stream.take(2 * BLOCK if case.aad > BLOCK else BLOCK)[: case.aad]
    return Inputs(keys[:size], keys[size:], iv, aad, stream.take(case.length), case.tag or BLOCK)


def expected_output(case: Case, seed: int) -> bytes:
    inputs = inputs_of(case, seed)
    return _REFERENCES[case.operation](inputs)


def check_output(case: Case, seed: int, first_block: str, crc: str) -> None:
    """The firmware sends its first block in hexadecimal, and a CRC-32 of the whole output."""
    expected = expected_output(case, seed)
    if first_block != expected[:BLOCK].hex():
        detail = f"it starts {first_block!r} and should start {expected[:BLOCK].hex()!r}"
    elif crc != f"{zlib.crc32(expected):08x}":
        detail = "it goes wrong after its first block"
    else:
        return
    raise WrongResultError(f"wrong result for {str(case)!r} with seed {seed}: {detail}")
