"""NIST's and Wycheproof's vectors: a seeded sample on every build, and all of them under `-m exhaustive`."""

import functools

import pytest

from support.build import Build
from support.library import ERR_AUTH, ERR_LENGTH, OK, is_masked, key_length
from support.matrix import ENGINES, over
from support.modes import Message, Modes
from support.vectors import NIST, PYCRYPTODOME, nist, wycheproof

AES = NIST / "ciphers" / "AES"
BAD_LENGTHS = {"ZeroLengthIv", "InvalidNonceSize", "InvalidTagSize", "InsecureTagSize"}


def on_cores(*cores):
    return [(build, engine) for build, engine in ENGINES if build in map(Build, cores) and not is_masked(engine)]


def unhex(record, *names):
    return [bytes.fromhex(record[name]) for name in names]


def check_aead(modes, mode, nonce, aad, plain, cipher, tag):
    """A `plain` of None means that the message is forged."""
    opened = modes.open(mode, Message(nonce, aad, cipher), tag)
    if plain is None:
        assert opened == (ERR_AUTH, bytes(len(cipher)))
    else:
        assert opened == (OK, plain)
        assert modes.seal(mode, Message(nonce, aad, plain), len(tag)) == (OK, cipher, tag)


def check_nist_cbc(modes, record):
    iv, plain, cipher = unhex(record, "iv", "plaintext", "ciphertext")
    assert modes.cbc("enc", iv, plain) == (OK, cipher, cipher[-16:])
    assert modes.cbc("dec", iv, cipher) == (OK, plain, cipher[-16:])


def check_nist_cmac(modes, record):
    message, tag = unhex(record, "message", "output")
    assert modes.cmac(message) == tag


def check_nist_gcm(modes, record):
    nonce, aad, cipher, tag = unhex(record, "iv", "aad", "ct", "tag")
    check_aead(modes, "gcm", nonce, aad, None if "fail" in record else bytes.fromhex(record["pt"]), cipher, tag)


def check_nist_ccm(modes, record):
    """These files write an empty field as 00."""
    nonce, aad, sealed = unhex(record, "nonce", "adata", "ct")
    length = int(record["plen"])
    plain = None if record.get("result") == "Fail" else bytes.fromhex(record["payload"])[:length]
    check_aead(modes, "ccm", nonce, aad[: int(record["alen"])], plain, sealed[:length], sealed[length:])


def check_wycheproof_aead(mode, modes, test):
    nonce, aad, plain, cipher, tag = unhex(test, "iv", "aad", "msg", "ct", "tag")
    if BAD_LENGTHS.isdisjoint(test["flags"]):
        check_aead(modes, mode, nonce, aad, plain if test["result"] == "valid" else None, cipher, tag)
    else:
        assert modes.open(mode, Message(nonce, aad, cipher), tag)[0] == ERR_LENGTH
        assert modes.seal(mode, Message(nonce, aad, plain), test["tagSize"] // 8)[0] == ERR_LENGTH


def check_wycheproof_cmac(modes, test):
    message, tag = unhex(test, "msg", "tag")
    assert modes.verify_tag(tag, modes.cmac(message)) == (OK if test["result"] == "valid" else ERR_AUTH)


@functools.cache
def suites(bits):
    """Pairs a check with its records for one key size. The first two suites are GCM's."""

    def files(folder, *families):
        return [record for family in families for record in nist(AES / folder / f"{family}{bits}.rsp")]

    def tests(path):
        return [test for test in wycheproof(PYCRYPTODOME / path) if test["keySize"] == bits]

    return [
        (check_nist_gcm, files("GCM", "gcmDecrypt", "gcmEncryptExtIV")),
        (functools.partial(check_wycheproof_aead, "gcm"), tests("Cipher/wycheproof/aes_gcm_test.json")),
        (check_nist_ccm, files("CCM", "DVPT", "VADT", "VNT", "VPT", "VTT")),
        (functools.partial(check_wycheproof_aead, "ccm"), tests("Cipher/wycheproof/aes_ccm_test.json")),
        (check_nist_cmac, nist(NIST / "CMAC" / f"nist-800-38b-aes{bits}.txt")),
        (check_wycheproof_cmac, tests("Hash/wycheproof/aes_cmac_test.json")),
        (check_nist_cbc, files("CBC", "CBCGFSbox", "CBCKeySbox", "CBCVarKey", "CBCVarTxt", "CBCMMT")),
    ]


def run_suites(modes, choose):
    for check, records in suites(8 * key_length(modes.engine))[: 2 if is_masked(modes.engine) else None]:
        assert records
        for record in choose(records):
            modes.use_key(bytes.fromhex(record["key"]))
            check(modes, record)


@over(ENGINES)
def test_sample_of_vectors(build, engine):
    modes = Modes(build, engine)
    run_suites(modes, lambda records: modes.choice.sample(records, 3))


@pytest.mark.exhaustive
@over(on_cores("cortex-m4", "cortex-m3", "cortex-m0"))  # one core for each form of GHASH
def test_all_vectors(build, engine):
    run_suites(Modes(build, engine), list)


def check_monte_carlo(modes, choose):
    """AESAVS 6.4.2: a thousand chained blocks, each input being the output before last."""
    records = nist(PYCRYPTODOME / "Cipher" / "AES" / f"CBCMCT{8 * key_length(modes.engine)}.rsp")
    assert len(records) == 200
    for index in choose(range(200)):
        key, iv, plain, cipher = unhex(records[index], "key", "iv", "plaintext", "ciphertext")
        kind, first, last = ("enc", plain, cipher) if index < 100 else ("dec", cipher, plain)
        modes.use_key(key)
        view, chain, blocks = modes.view(kind), modes.buffer(iv), modes.buffer(first + iv + bytes(16_000))
        for source in range(blocks.address, blocks.address + 16_000, 16):
            assert modes.call(f"allaes_cbc_{kind}rypt", view, chain, source + 32, source, 16).value == OK
        assert blocks.read()[-16:] == last


@over(on_cores("cortex-m4"))
def test_sample_of_monte_carlo(build, engine):
    modes = Modes(build, engine)
    check_monte_carlo(modes, lambda indices: [modes.choice.choice(indices[:100]), modes.choice.choice(indices[100:])])


@pytest.mark.exhaustive
@over(on_cores("cortex-m4"))
def test_all_of_monte_carlo(build, engine):
    check_monte_carlo(Modes(build, engine), list)
