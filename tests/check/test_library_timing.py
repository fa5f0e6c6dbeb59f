"""The library's own entry points are constant-time and leave no secret behind, as linked."""

import re

import pytest

from allaes.check.calls import Scenario, parse_call
from allaes.check.constant_time import Kind, check
from check.builds import CLANG_BUILDS, DISTINCT_BUILDS, EVERY_BUILD, OPTED_IN, over_builds
from support.build import INCLUDE, Build
from support.library import ERR_AUTH, ERR_PADDING, KEY_SPACE, OK, is_masked, key_length, whole_library

DEFAULT_ENGINES = "allaes128", "allaes192", "allaes256"
THUMB2_CORES = "cortex-m3", "cortex-m4", "cortex-m7", "cortex-m33"
MASKED_BUILDS = [build for build in EVERY_BUILD + CLANG_BUILDS if build.core in THUMB2_CORES]
M3_AND_M4 = [Build("cortex-m3"), Build("cortex-m4")]
HARD_FLOAT = Build("cortex-m4", cflags="-mfloat-abi=hard -mfpu=fpv4-sp-d16")


def faults(build, calls):
    """What the calls do wrong. A call may be paired with the status that it must return, to prove its path."""
    calls = [(call, None) if isinstance(call, str) else call for call in calls]
    verdicts = check(Scenario(whole_library(build), build.core, tuple(parse_call(text) for text, _ in calls)))
    found = []
    for (text, status), verdict in zip(calls, verdicts, strict=True):
        assert status in (None, verdict.value), text
        found += [f"{text}: {finding.location}: {finding.kind.value}" for finding in verdict.findings]
        found += [f"{text}: {residue.location} leaves a secret in {residue.place}" for residue in verdict.residue]
    return found


def engine_calls(engine, lengths):
    key = f"secret:{key_length(engine)}"
    yield f"{engine}_setkey key=buf:{KEY_SPACE} {key}" + " rng 0" * is_masked(engine)
    yield f"allaes_ctr_init ctr=buf:128 @{engine}_ctr32 key public:12,hex:fffffff9"  # its low 32 bits soon wrap
    for length in lengths:
        yield f"allaes_ctr_xor ctr text=secret:{length + 1} text {length}", OK
        yield f"allaes_ctr_xor ctr text+1 text+1 {length}", OK
    if not is_masked(engine):
        yield f"allaes_encrypt_block @{engine}_encrypt_blocks key buf:16 secret:16"
        yield f"{engine}_encrypt_blocks 3 key buf:48 secret:48"
        yield f"{engine}_dec_setkey key {key}"
        yield f"allaes_decrypt_block @{engine}_decrypt_blocks key buf:16 secret:16"
        yield f"{engine}_decrypt_blocks 3 key buf:48 secret:48"


def mode_calls(engine):
    key = f"secret:{key_length(engine)}"
    enc, dec, ctr = f"@{engine}_encrypt_blocks key", f"@{engine}_decrypt_blocks dec_key", f"@{engine}_ctr32 key"
    yield f"{engine}_setkey key=buf:{KEY_SPACE} bytes={key}"
    yield f"{engine}_dec_setkey dec_key=buf:{KEY_SPACE} bytes"

    yield f"allaes_ctr_init ctr=buf:128 {ctr} iv=public:16"
    yield "allaes_ctr_seek ctr 21 21 0"  # an offset in a1 and a2 on RISC-V, and in r2 and r3 on Arm
    yield "allaes_ctr_xor ctr out=buf:128 text=secret:128 13", OK

    yield f"allaes_cbc_encrypt {enc} secret:16 out text 32", OK
    yield f"allaes_cbc_decrypt {dec} secret:16 out text 48", OK
    yield f"allaes_cbc_pkcs7_encrypt {enc} iv out 32 text 21", OK
    yield f"allaes_cbc_pkcs7_decrypt {dec} iv buf:32 buf:4 out 32", OK
    yield f"allaes_cbc_pkcs7_decrypt {dec} iv buf:16 buf:4 out+1 16", ERR_PADDING

    yield from ((f"allaes_cmac {enc} tag=buf:16 text {length}", OK) for length in (0, 16, 69))
    yield f"allaes_cmac_start stream=buf:256 {enc}"
    yield from (f"allaes_cmac_update stream text+1 {length}" for length in (5, 40))
    yield "allaes_cmac_finish stream tag"
    yield "allaes_verify_tag tag tag 15", OK
    yield "allaes_verify_tag tag text 16", ERR_AUTH

    yield f"allaes_ccm_star_xor {enc} out iv 13 text 37", OK
    yield f"allaes_gcm_init gcm=buf:256 {ctr}"
    # A GCM nonce of another length than 12 is hashed, which makes the counter secret.
    for mode, context, nonce, length in ("ccm", enc, 13, 37), ("gcm", "gcm", 12, 37), ("gcm", "gcm", 16, 100):
        inputs = f"16 iv {nonce} text 21"
        yield f"allaes_{mode}_seal {context} out tag {inputs} text {length}", OK
        yield f"allaes_{mode}_open {context} buf:{length} tag {inputs} out {length}", OK
        yield f"allaes_{mode}_open {context} buf:5 tag {inputs} out 5", ERR_AUTH

    for nonce in 12, 7:
        for direction, ending in (
            ("encrypt stream out+{0} text+{0}", "finish"),
            ("decrypt stream out+{0} out+{0}", "verify"),
        ):
            yield f"allaes_gcm_start stream gcm iv {nonce}", OK
            yield from ((f"allaes_gcm_aad stream text {length}", OK) for length in (5, 30))
            yield from ((f"allaes_gcm_{direction.format(at)} {length}", OK) for at, length in ((0, 5), (5, 50)))
            yield f"allaes_gcm_{ending} stream tag 16", OK
    yield "allaes_gcm_start stream gcm iv 12", OK
    yield "allaes_gcm_verify stream tag 16", ERR_AUTH

    for direction, ending in (
        ("encrypt stream out+{0} text+{0}", "finish"),
        ("decrypt stream out+{0} out+{0}", "verify"),
    ):
        yield f"allaes_ccm_start stream {enc} 16 iv 13 35 55", OK
        yield from ((f"allaes_ccm_aad stream text {length}", OK) for length in (5, 30))
        yield from ((f"allaes_ccm_{direction.format(at)} {length}", OK) for at, length in ((0, 5), (5, 50)))
        yield f"allaes_ccm_{ending} stream tag 16", OK

    yield f"allaes_ecb_encrypt {enc} out text 48", OK
    yield f"allaes_ecb_decrypt {dec} out text 48", OK
    yield f"allaes_xts_encrypt {enc} {enc} text out text 53", OK
    yield f"allaes_xts_decrypt {dec} {enc} text out text 37", OK
    for mode, length, wrapped, out_len in ("kw", 16, 24, ""), ("kwp", 5, 16, "buf:4"), ("kwp", 13, 24, "buf:4"):
        yield f"allaes_{mode}_wrap {enc} out text {length}", OK
        yield f"allaes_{mode}_unwrap {dec} buf:16 {out_len} out {wrapped}", OK
        yield f"allaes_{mode}_unwrap {dec} buf:16 {out_len} out+1 {wrapped}", ERR_AUTH
    for length in 5, 37:
        yield f"allaes_siv_seal {enc} {ctr} out tag 0 0 text {length}", OK
        yield f"allaes_siv_open {enc} {ctr} buf:{length} tag 0 0 out {length}", OK
    yield f"allaes_siv_open {enc} {ctr} buf:5 tag 0 0 out 5", ERR_AUTH
    yield f"allaes_wipe key {KEY_SPACE}"


def prg_calls():
    yield "allaes_prg_start buf:8 prg=buf:116 rng 0"
    yield f"allaes128_masked_lean_setkey key=buf:{KEY_SPACE} secret:16 @allaes_prg_fill prg", OK


def masked_mode_calls(engine):
    enc = f"@{engine}_encrypt_blocks key"
    yield f"{engine}_setkey key=buf:{KEY_SPACE} secret:{key_length(engine)} rng 0", OK
    yield f"allaes_cbc_pkcs7_encrypt {enc} iv=public:16 out=buf:32 32 text=secret:32 21", OK
    yield from ((f"allaes_cmac {enc} tag=buf:16 text {length}", OK) for length in (16, 21))
    yield f"allaes_ccm_seal {enc} out tag 16 iv 13 text 5 text 21", OK
    yield f"allaes_ccm_open {enc} buf:21 tag 16 iv 13 text 5 out 21", OK
    yield f"allaes_ccm_open {enc} buf:5 tag 16 iv 13 0 0 out 5", ERR_AUTH


def any_size_calls(engine):
    """`engine` is "allaes" or "allaes_table". Each view is returned through the pointer that comes first."""
    for length in 16, 24, 32:
        yield f"{engine}_setkey key=buf:{KEY_SPACE} secret:{length} {length}", OK
        yield from (f"{engine}_as_{kind} buf:8 key" for kind in ("ctr", "enc"))
        yield f"{engine}_dec_setkey key secret:{length} {length}", OK
        yield f"{engine}_as_dec buf:8 key"


def gcm_table_calls():
    yield f"allaes128_setkey key=buf:{KEY_SPACE} secret:16"
    yield "allaes_gcm_init_with_table gcm=buf:256 @allaes128_ctr32 key buf:4100"
    yield "allaes_gcm_seal gcm buf:133 buf:16 16 public:12 12 text=secret:133 21 text 133", OK


@over_builds(EVERY_BUILD + CLANG_BUILDS, quick=DISTINCT_BUILDS)
def test_default_engine(build):
    for engine in DEFAULT_ENGINES:
        assert faults(build, engine_calls(engine, [21, 130] if engine == "allaes128" else [85])) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("build", DISTINCT_BUILDS, ids=str)
@pytest.mark.parametrize("engine", DEFAULT_ENGINES)
def test_default_engine_on_many_lengths(build, engine):
    assert faults(build, engine_calls(engine, [*range(16, 160, 16), 2100])) == []


@over_builds(MASKED_BUILDS, quick=M3_AND_M4)
@pytest.mark.parametrize("engine", ["allaes128_masked", "allaes128_masked_lean"])
def test_masked_engine(build, engine):
    assert faults(build, engine_calls(engine, [21, 90])) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("build", M3_AND_M4, ids=str)
@pytest.mark.parametrize("engine", ["allaes256_masked", "allaes128_masked_order2"])
def test_other_masked_engine(build, engine):
    assert faults(build, [*engine_calls(engine, [21, 90]), *masked_mode_calls(engine)]) == []


@over_builds(MASKED_BUILDS, quick=[Build("cortex-m4")])
def test_masked_modes_and_their_generator(build):
    assert faults(build, [*prg_calls(), *masked_mode_calls("allaes128_masked")]) == []


@over_builds([*EVERY_BUILD, *CLANG_BUILDS, HARD_FLOAT], quick=[*M3_AND_M4, Build("cortex-m4", "small")])
def test_modes(build):
    assert faults(build, mode_calls("allaes128")) == []


def test_keys_of_any_size():
    assert faults(Build("cortex-m4"), any_size_calls("allaes")) == []
    found = faults(Build("cortex-m4"), any_size_calls("allaes_table"))
    assert [fault for fault in found if not fault.endswith(Kind.LOAD_ADDRESS.value)] == []


def test_no_public_function_is_left_out():
    declared = set(re.findall(r"(?m)^(?:\w+ )+(allaes_\w+[^_\W])\(", (INCLUDE / "allaes.h").read_text()))
    calls = [*mode_calls("allaes128"), *engine_calls("allaes128", [16]), *gcm_table_calls()]
    calls += [*any_size_calls("allaes"), *any_size_calls("allaes_table"), *prg_calls()]
    assert "allaes_gcm_open" in declared
    assert declared <= {(call if isinstance(call, str) else call[0]).split()[0] for call in calls}


@pytest.mark.parametrize("core", ["cortex-m4", "cortex-m0", "rv32ec"])
def test_the_table_engine_fails_by_its_lookups_alone(core):
    found = faults(Build(core), engine_calls("allaes128_table", [21, 130]))
    assert found
    assert [fault for fault in found if not fault.endswith(Kind.LOAD_ADDRESS.value)] == []


@over_builds(OPTED_IN, quick=OPTED_IN[:1])
def test_no_look_up_shows_in_the_time_of_an_m7_or_m33(build):
    """Such as by meeting another load in a bank of the DTCM."""
    found = faults(build, gcm_table_calls())
    for engine in ("allaes128_table", "allaes256_table"):
        ccm = f"allaes_ccm_seal @{engine}_encrypt_blocks key buf:21 buf:16 16 public:13 13 secret:37 37 secret:21 21"
        calls = list(engine_calls(engine, [21]))
        found += faults(build, [calls[0], (ccm, OK), *calls[1:]])
    assert found
    assert [fault for fault in found if not fault.endswith(Kind.LOAD_ADDRESS.value)] == []


@pytest.mark.parametrize("core", ["cortex-m4", "cortex-m0"])
def test_gcm_with_a_table_fails_by_the_lookups_of_its_hash_alone(core):
    found = faults(Build(core), gcm_table_calls())
    assert found
    assert [fault for fault in found if not re.match(f"allaes_gcm_seal.*{Kind.LOAD_ADDRESS.value}$", fault)] == []
