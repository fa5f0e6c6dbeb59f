"""The modes over a masked engine's encryption view: their answers, and what a failed generator leaves."""

import re

import pytest

from allaes.target.image import Image
from masked.generators import BLOCK_ENGINES, BUILD, FRESH, ORDER2, Fault, Rig, over_engines
from support import mode_reference as reference
from support.build import INCLUDE, link
from support.library import ERR_AUTH, ERR_LENGTH, ERR_RNG, ERR_STATE, OK, is_masked, whole_library
from support.matrix import ENGINES
from support.modes import Message, Modes
from support.reference import IV, ecb, sequence

block_engines = over_engines(FRESH, ORDER2, among=BLOCK_ENGINES)
THUMB2 = "cortex-m3", "cortex-m4", "cortex-m7", "cortex-m33"


@pytest.mark.parametrize("engine", BLOCK_ENGINES)
def test_blocks_and_cbc(engine):
    modes = Modes(BUILD, engine)
    assert modes.library.block("enc", modes.view("enc"), IV) == ecb(modes.key, IV)
    for length in 0, 32, 48:
        data, in_place = modes.choice.randbytes(length), length == 48
        assert modes.ecb("enc", data, in_place) == (OK, ecb(modes.key, data))
        text = reference.cbc(modes.key, IV, data)
        assert modes.cbc("enc", IV, data, in_place) == (OK, text, (IV + text)[-16:])
    for length in 0, 21:
        text = reference.cbc(modes.key, IV, reference.padded(sequence(length)))
        assert modes.pad_and_encrypt(IV, sequence(length), len(text), in_place=True) == (OK, text)


@block_engines
def test_cmac_whole_and_in_pieces(engine):
    modes = Modes(BUILD, engine)
    stream, tag = modes.context(), modes.buffer(16)
    modes.call("allaes_cmac_start", stream, modes.view("enc"))
    for length in 0, 15, 16, 17, 32, 50:
        data = modes.choice.randbytes(length)
        assert modes.cmac(data) == reference.cmac(modes.key, data)
        assert {modes.call("allaes_cmac_update", stream, modes.sized(piece)).value for piece in modes.pieces(data)} == {
            OK
        }
        assert (modes.call("allaes_cmac_finish", stream, tag).value, tag.read()) == (
            OK,
            reference.cmac(modes.key, data),
        )
        assert stream.read()[12:108] == bytes(96)


@block_engines
@pytest.mark.parametrize(("nonce", "aad", "text", "tag_len"), [(13, 0, 0, 4), (7, 14, 16, 16), (12, 15, 37, 10)])
def test_ccm_whole_and_in_pieces(engine, nonce, aad, text, tag_len):
    modes = Modes(BUILD, engine)
    plain = Message(*map(modes.choice.randbytes, (nonce, aad, text)))
    cipher, tag = reference.sealed("ccm", modes.key, plain, tag_len)
    sealed = Message(plain.nonce, plain.aad, cipher)
    assert modes.seal("ccm", plain, tag_len, in_place=True) == (OK, cipher, tag)
    assert modes.open("ccm", sealed, tag, in_place=True) == (OK, plain.text)
    assert modes.open("ccm", sealed, tag[:-1] + bytes([tag[-1] ^ 1])) == (ERR_AUTH, bytes(text))
    for direction, end, given, wanted in (
        ("encrypt", "finish", plain, cipher),
        ("decrypt", "verify", sealed, plain.text),
    ):
        stream, last = modes.ccm_start(plain, tag_len), modes.buffer(tag if end == "verify" else tag_len)
        assert {
            modes.call("allaes_ccm_aad", stream, modes.sized(piece)).value for piece in modes.pieces(plain.aad)
        } == {OK}
        assert b"".join(modes.ccm_text(direction, stream, piece)[1] for piece in modes.pieces(given.text)) == wanted
        assert (modes.call(f"allaes_ccm_{end}", stream, last, tag_len).value, last.read()) == (OK, tag)


@pytest.mark.parametrize(("nonce", "tag_len"), [(6, 8), (13, 0), (13, 5)])
def test_ccm_refuses_a_wrong_length_and_writes_nothing(nonce, tag_len):
    result = Modes(BUILD, FRESH).seal("ccm", Message(bytes(nonce), b"", b"text"), tag_len)
    assert result == (ERR_LENGTH, b"\xcc" * 4, b"\xcc" * tag_len)


def test_the_modes_that_only_borrow_its_blocks():
    modes, second, data = Modes(BUILD, FRESH), sequence(16), sequence(37)
    assert modes.wrap("kw", data[:16]) == (OK, reference.wrapped("kw", modes.key, data[:16]))
    assert modes.wrap("kwp", data[:5]) == (OK, reference.wrapped("kwp", modes.key, data[:5]))
    assert modes.xts("enc", second, IV, data) == (OK, reference.xts(modes.key, second, IV, data))
    assert modes.siv_seal(second, [IV], data) == (OK, *reference.siv(modes.key, second, [IV], data))
    assert modes.ccm_star(IV[:13], data) == (OK, reference.sealed("ccm", modes.key, Message(IV[:13], b"", data), 4)[0])


# Each has the sizes of `out` and `tag` that it writes, and its arguments.
CALLS = {
    "encrypt_block": (16, 0, "enc out in"),
    "ecb_encrypt": (48, 0, "enc out in 48"),
    "cbc_encrypt": (32, 0, "enc iv out in 32"),
    "cbc_pkcs7_encrypt": (32, 0, "enc iv out 32 in 21"),
    "cmac": (0, 16, "enc tag in 5"),
    "cmac ": (0, 16, "enc tag in 37"),
    "ccm_seal": (21, 8, "enc out tag 8 iv 13 in 20 in 21"),
    "ccm_open": (21, 0, "enc out in 8 iv 13 in 5 in 21"),
    "ccm_star_xor": (37, 0, "enc out iv 13 in 37"),
    "kw_wrap": (24, 0, "enc out in 16"),
    "kwp_wrap": (16, 0, "enc out in 5"),
    "xts_encrypt": (37, 0, "enc plain iv out in 37"),
    "xts_encrypt ": (16, 0, "plain enc iv out in 16"),
    "xts_decrypt": (16, 0, "dec enc iv out in 16"),
    "siv_seal": (21, 16, "enc ctr out tag 0 0 in 21"),
    "siv_open": (21, 0, "enc ctr out iv 0 0 in 21"),
}


def test_no_call_that_takes_the_view_is_left_out():
    header = (INCLUDE / "allaes.h").read_text()
    takers = set(re.findall(r"allaes_(\w+)\([^()]*allaes_enc_view ", header))
    assert takers == {name.strip() for name in CALLS} | {"cmac_start", "ccm_start"}


@over_engines(FRESH, among=BLOCK_ENGINES)
@pytest.mark.parametrize("name", CALLS)
def test_a_generator_that_fails_at_any_draw_is_reported_at_once_and_leaves_zeros(engine, name):
    rig, (out_size, tag_size, arguments) = Rig(engine), CALLS[name]
    rig.setkey()
    given = {kind: rig.view("allaes128", kind.replace("plain", "enc"), IV) for kind in ("plain", "dec", "ctr")}
    given |= {"enc": rig.enc, "in": rig.buffer(sequence(48))}

    def call():
        given.update(out=rig.buffer(out_size), tag=rig.buffer(tag_size), iv=rig.buffer(IV))
        return rig.call(f"allaes_{name.strip()}", *(given.get(word) or int(word) for word in arguments.split())).value

    start = rig.arm(Fault.NONE)
    assert call() == (ERR_AUTH if "open" in name else OK)
    draws = rig.draws
    for number in {*range(0, len(draws), 1 + len(draws) // 8), len(draws) - 1}:
        rig.arm(Fault.ERROR, draws[number][0] - start)
        assert (call(), len(rig.draws)) == (ERR_RNG, number + 1)
        assert (given["out"].read(), given["tag"].read(), given["iv"].read()) == (bytes(out_size), bytes(tag_size), IV)


def test_a_failure_stays_with_a_cmac_stream_until_it_is_finished():
    rig = Rig(FRESH)
    rig.setkey()
    stream, data, tag = rig.buffer(108), rig.buffer(sequence(40)), rig.buffer(16)
    rig.call("allaes_cmac_start", stream, rig.enc)
    rig.arm(Fault.ERROR, 500)
    assert rig.call("allaes_cmac_update", stream, data, 40).value == ERR_RNG
    rig.arm(Fault.NONE)
    assert rig.call("allaes_cmac_update", stream, data, 40).value == ERR_RNG
    assert (rig.call("allaes_cmac_finish", stream, tag).value, tag.read(), rig.draws) == (ERR_RNG, bytes(16), [])
    assert (rig.call("allaes_cmac_finish", stream, tag).value, tag.read()) == (OK, reference.cmac(rig.key_bytes, b""))


@pytest.mark.parametrize("end", ["finish", "verify"])
@pytest.mark.parametrize("failing", range(4))
def test_a_failure_stays_with_a_ccm_stream(failing, end):
    rig = Rig(FRESH)
    rig.setkey()
    stream, data, out, tag = rig.buffer(256), rig.buffer(sequence(20)), rig.buffer(20), rig.buffer(b"\1" * 8)
    calls = ("start", rig.enc, 8, data, 13, 20, 20), ("aad", data, 20), ("encrypt", out, data, 20), (end, tag, 8)
    for number, (name, *arguments) in enumerate(calls):
        rig.arm(Fault.ERROR if number == failing else Fault.NONE)
        assert rig.call(f"allaes_ccm_{name}", stream, *arguments).value == (ERR_RNG if number >= failing else OK)
    assert (out.read() == bytes(20), tag.read() == bytes(8)) == (failing < 3, end == "finish")
    assert rig.call(f"allaes_ccm_{end}", stream, tag, 8).value == ERR_STATE


@over_engines(FRESH, among=BLOCK_ENGINES)
@pytest.mark.parametrize(("function", "blocks"), [("cmac", 257), ("ecb_encrypt", 258)])
def test_the_key_is_renewed_for_each_call_and_each_256_blocks(engine, function, blocks):
    rig, last_rows = Rig(engine), set()
    rig.setkey()
    end, data = len(rig.key.read().rstrip(b"\xcc")), rig.buffer(bytes(16 * blocks))
    rig.on(f"{engine}_pass", lambda: last_rows.add(rig.key.read()[end - 32 : end]))
    assert rig.call(f"allaes_{function}", rig.enc, data, data, 16 * blocks).value == OK
    assert len(last_rows | {rig.key.read()[end - 32 : end]}) == 3


@pytest.mark.parametrize(
    "build", {build: 0 for build, _ in ENGINES if build.core in THUMB2 and "PORTABLE" not in build.cflags}, ids=str
)
def test_only_masked_kernels_start_halfway_through_a_word(build):
    kernels = {
        name: symbol
        for name, symbol in whole_library(build).symbols.items()
        if re.fullmatch(r"allaes\d+\w*_..crypt_blocks", name)
    }
    assert len(kernels) >= 6
    assert {name: symbol.address & 2 for name, symbol in kernels.items()} == {
        name: 2 * is_masked(name) for name in kernels
    }


def test_a_program_without_a_masked_view_links_none_of_their_modes():
    names = "allaes128_encrypt_blocks", "allaes_cmac", "allaes_ccm_seal", "allaes_ccm_start", "allaes_cbc_encrypt"
    image = Image.load(link(BUILD, flags=tuple(f"-Wl,--require-defined={name}" for name in names)))
    assert [name for name in image.symbols if "allaes_masked" in name] == []
