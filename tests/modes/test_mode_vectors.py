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


def check_wrap(modes, mode, plain, cipher):
    """A `plain` of None means that the wrapping is forged."""
    status, out, *length = modes.unwrap(mode, cipher)
    if plain is None:
        assert (status, set(out)) in [(ERR_AUTH, {0}), (ERR_LENGTH, {0xCC}), (ERR_LENGTH, set())]
        assert (status == ERR_LENGTH) == bool(len(cipher) % 8 or len(cipher) < (24 if mode == "kw" else 16))
    else:
        assert (status, out[: (length or [None])[0]]) == (OK, plain)
        assert modes.wrap(mode, plain) == (OK, cipher)


def check_nist_wrap(mode, modes, record):
    check_wrap(modes, mode, None if "fail" in record else bytes.fromhex(record["p"]), bytes.fromhex(record["c"]))


def check_wycheproof_wrap(mode, modes, test):
    """What it calls acceptable, KW of 8 bytes, SP 800-38F does not allow."""
    plain, cipher = unhex(test, "msg", "ct")
    check_wrap(modes, mode, plain if test["result"] == "valid" else None, cipher)


def check_xts(modes, record):
    """NIST gives the tweak as bytes or as a number, and Wycheproof as its first bytes."""
    number = record.get("dataunitseqnumber")
    tweak = int(number).to_bytes(16, "little") if number else bytes.fromhex(record.get("i", record.get("iv")))
    plain, cipher = (bytes.fromhex(text) for text in (record.get("pt", record.get("msg")), record["ct"]))
    start = bytes.fromhex(record["second key"]), tweak.ljust(16, b"\0")
    assert modes.xts("enc", *start, plain) == (OK, cipher)
    assert modes.xts("dec", *start, cipher) == (OK, plain)


def check_wycheproof_siv(modes, test):
    ctr_key, plain, sealed = unhex(test, "second key", "msg", "ct")
    parts = unhex(test, *(name for name in ("aad", "iv") if name in test))
    sealed = bytes.fromhex(test.get("tag", "")) + sealed
    tag, cipher = sealed[:16], sealed[16:]
    if test["result"] == "valid":
        assert modes.siv_open(ctr_key, parts, cipher, tag) == (OK, plain)
        assert modes.siv_seal(ctr_key, parts, plain) == (OK, cipher, tag)
    else:
        assert modes.siv_open(ctr_key, parts, cipher, tag) == (ERR_AUTH, bytes(len(cipher)))


def with_two_keys(records, bits):
    digits = bits // 4
    doubled = [record for record in records if len(record["key"]) == 2 * digits]
    return [record | {"key": record["key"][:digits], "second key": record["key"][digits:]} for record in doubled]


@functools.cache
def suites(bits):
    """Pairs a check with its records for one key size. The first two suites are GCM's."""

    def files(folder, *families):
        return [record for family in families for record in nist(AES / folder / f"{family}{bits}.rsp")]

    def tests(path):
        return [test for test in wycheproof(PYCRYPTODOME / path) if test["keySize"] == bits]

    def doubled(*names):
        paths = (PYCRYPTODOME / "Cipher" / "wycheproof" / f"{name}_test.json" for name in names)
        return with_two_keys([test for path in paths for test in wycheproof(path)], bits)

    def wrappings(mode):
        paths = (NIST / "keywrap" / "kwtestvectors" / f"{mode.upper()}_{way}_{bits}.txt" for way in ("AE", "AD"))
        return [record | {"key": record["k"]} for path in paths for record in nist(path)]

    units = [record for path in sorted((AES / "XTS").glob("*/*.rsp")) for record in nist(path)]
    whole_bytes = [record for record in units if int(record["dataunitlen"]) % 8 == 0]

    return [
        (check_nist_gcm, files("GCM", "gcmDecrypt", "gcmEncryptExtIV")),
        (functools.partial(check_wycheproof_aead, "gcm"), tests("Cipher/wycheproof/aes_gcm_test.json")),
        (check_nist_ccm, files("CCM", "DVPT", "VADT", "VNT", "VPT", "VTT")),
        (functools.partial(check_wycheproof_aead, "ccm"), tests("Cipher/wycheproof/aes_ccm_test.json")),
        (check_nist_cmac, nist(NIST / "CMAC" / f"nist-800-38b-aes{bits}.txt")),
        (check_wycheproof_cmac, tests("Hash/wycheproof/aes_cmac_test.json")),
        (check_nist_cbc, files("CBC", "CBCGFSbox", "CBCKeySbox", "CBCVarKey", "CBCVarTxt", "CBCMMT")),
        (functools.partial(check_nist_wrap, "kw"), wrappings("kw")),
        (functools.partial(check_nist_wrap, "kwp"), wrappings("kwp")),
        (functools.partial(check_wycheproof_wrap, "kw"), tests("Cipher/wycheproof/aes_wrap_test.json")),
        (functools.partial(check_wycheproof_wrap, "kwp"), tests("Cipher/wycheproof/aes_kwp_test.json")),
        (check_xts, with_two_keys(whole_bytes, bits) + doubled("aes_xts")),
        (check_wycheproof_siv, doubled("aes_siv_cmac", "aead_aes_siv_cmac")),
    ]


def run_suites(modes, choose):
    for check, records in suites(8 * key_length(modes.engine))[: 2 if is_masked(modes.engine) else None]:
        assert records
        for record in choose(records):
            modes.use_key(bytes.fromhex(record["key"]))
            check(modes, record)


@over(ENGINES)
def test_sample_of_vectors(build, engine):
    """Wrapping a long key takes twelve block calls for each block, so those wait for the long run."""
    modes = Modes(build, engine)
    run_suites(
        modes, lambda records: modes.choice.sample([each for each in records if len(each.get("c", "")) < 100], 3)
    )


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
