"""OpenSSL's answers for the modes, through `cryptography`, and GCM's field as its standard defines it."""

from cryptography.hazmat.primitives import keywrap
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESCCM, AESGCM, AESSIV
from cryptography.hazmat.primitives.cmac import CMAC
from cryptography.hazmat.primitives.padding import PKCS7

TAG_LENGTHS = {"gcm": [4, 8, 12, 13, 14, 15, 16], "ccm": [4, 6, 8, 10, 12, 14, 16]}


def cbc(key, iv, data):
    return Cipher(algorithms.AES(key), modes.CBC(iv)).encryptor().update(data)


def padded(data):
    padder = PKCS7(128).padder()
    return padder.update(data) + padder.finalize()


def cmac(key, data):
    mac = CMAC(algorithms.AES(key))
    mac.update(data)
    return mac.finalize()


def sealed(mode, key, message, tag_len):
    """The ciphertext and the tag."""
    aead = AESGCM(key) if mode == "gcm" else AESCCM(key, tag_len)
    both = aead.encrypt(message.nonce, message.text, message.aad)
    return both[: len(message.text)], both[len(message.text) :][:tag_len]


def wrapped(mode, key, data):
    return (keywrap.aes_key_wrap if mode == "kw" else keywrap.aes_key_wrap_with_padding)(key, data)


def xts(key, tweak_key, tweak, data):
    """OpenSSL has no XTS with 192-bit keys."""
    return Cipher(algorithms.AES(key + tweak_key), modes.XTS(tweak)).encryptor().update(data)


def siv(mac_key, ctr_key, parts, data):
    """The ciphertext and the tag."""
    both = AESSIV(mac_key + ctr_key).encrypt(data, parts)
    return both[16:], both[:16]


def field_product(x, y):
    """SP 800-38D's algorithm 1, on blocks as big-endian integers."""
    product = 0
    for bit in reversed(range(128)):
        product ^= y * (x >> bit & 1)
        y = y >> 1 ^ (0xE1 << 120) * (y & 1)
    return product
