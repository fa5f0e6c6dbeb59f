"""A checker never gives a bare pass to code that it did not really judge."""

import json

import pytest
from click.testing import CliRunner

from allaes.cli import main
from support.assemble import assemble, function
from support.build import Build, link, run


def allaes(command, elf, *words):
    return CliRunner().invoke(main, [command, str(elf), *words], catch_exceptions=False)


def on(core, body, words, command="check-ct"):
    fpu = "" if core.startswith("rv") else ".fpu fpv4-sp-d16;"
    return allaes(command, assemble(core, fpu + function("f", body)), "f", *words.split())


NAMESAKES = {
    "a": "static int use(void) { return key[0]; }",
    "b": "static int use(void) { return table[key[0]]; }",
}


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_statics_of_one_name_must_be_told_apart(tmp_path, order):
    for name, use in NAMESAKES.items():
        source = f"static unsigned char key[16], table[256]; {use} int {name}(void) {{ return use(); }}"
        (tmp_path / f"{name}.c").write_text(source)
    elf, sources = tmp_path / "both.elf", [tmp_path / f"{name}.c" for name in order]
    run("arm-none-eabi-gcc", *Build("cortex-m4").core_flags, "-nostdlib", "-Wl,-ea", *sources, "-o", elf)
    for words, name in (
        ("b --set key=secret:16", "key"),
        ("use --set b.c:key=secret:16", "use"),
        ("b @key secret", "key"),
        ("b secret --public use", "use"),
    ):
        refused = allaes("check-ct", elf, *words.split())
        assert (refused.exit_code, refused.stdout) == (1, "")
        assert f"a.c:{name} (" in refused.stderr
        assert f"b.c:{name} (" in refused.stderr
    assert "in b.c:use: load address" in allaes("check-ct", elf, "b.c:use", "--set", "b.c:key=secret:16").stdout
    assert "`a.c:key` was never read" in allaes("check-ct", elf, "b", "--set", "a.c:key=secret:16").stdout


@pytest.mark.parametrize(
    ("core", "body", "finding"),
    [
        *(
            ("cortex-m4", f"cmp r0, #0; it eq; {text}; bx lr", "skipping it shows")
            for text in ("vmoveq r0, r1, s0, s1", "dmbeq", "dsbeq", "isbeq", "mrseq r0, primask")
        ),
        ("cortex-m4", "cmp r0, #0; it eq; moveq r1, r1; ldr r0, [r1]; bx lr", "skipping it shows"),
        ("cortex-m3", "cmp r0, #0; it eq; mlaeq r2, r2, r2, r2; bx lr", "skipping it shows"),
        ("cortex-m4", "pld [r1, r0]; bx lr", "load address"),
        ("cortex-m33", "pli [r0]; bx lr", "load address"),
        *(("cortex-m23", f"{name} r0, r1, r0; bx lr", "duration") for name in ("udiv", "sdiv")),
        *(("rv32imc", f"{name} a0, a0, a1; ret", "duration") for name in ("div", "divu", "rem", "remu")),
    ],
)
def test_whatever_changes_the_time_is_a_finding(core, body, finding):
    done = on(core, body, "secret buf:4")
    assert (done.exit_code, finding in done.stdout, f"on {core} " in done.stdout) == (1, True, True)


def test_a_call_that_refuses_its_arguments_is_not_called_constant_time():
    elf = link(Build("cortex-m4"), whole_library=True)
    call = "allaes_ccm_seal @allaes128_encrypt_blocks key buf:32 buf:16 16 public:16 16 0 0 secret:32 32"
    words = [*call.split(), "--setup", "allaes128_setkey key=buf:1024 secret:16"]
    verdict, *notes = allaes("check-ct", elf, *words).stdout.splitlines()[1:]
    assert verdict.startswith("allaes_ccm_seal: read no secret")
    assert "warning: the secret in argument 10 of allaes_ccm_seal was never read" in notes[0]
    document = json.loads(allaes("check-ct", elf, *words, "--format=json").stdout)
    assert document["constant_time"] is None
    assert verdict.endswith(f"returned {document['calls'][-1]['value']:#010x})")
    assert document["calls"][-1]["value"] != 0


@pytest.mark.parametrize(
    ("body", "words", "warning"),
    [
        ("ldr r0, [r0]", "secret:4", None),
        ("ldr r0, [r0]", "secret:6", "2 of the 6 secret bytes in argument 1 of f were never read"),
        ("ldr r0, [r0]", "secret:4 secret:4", "the secret in argument 2 of f was never read"),
        (
            "str r2, [r0]; ldr r0, [r0]; ldr r0, [r1]",
            "secret:4 secret:4",
            "the secret in argument 1 of f was never read",
        ),
        ("ldr r0, [r0, #4]", "buf:4,secret:4", None),
        ("adds r0, #1", "secret", None),
        ("adds r0, #1", "random", None),
        ("str r0, [r1]", "secret buf:4", None),
        ("movs r1, #0; adds r0, r1", "secret secret", "the secret in argument 2 of f was never read"),
        ("ldr r0, [sp]", "0 0 0 0 secret secret", "the secret in argument 6 of f was never read"),
        ("adds r0, r2, r3", "0 u64:secret", None),
    ],
)
def test_a_secret_that_is_not_read_is_a_warning(body, words, warning):
    done = on("cortex-m4", body + "; bx lr", words + " --format=json")
    assert json.loads(done.stdout)["calls"][0]["warnings"] == [warning] * bool(warning)


@pytest.mark.parametrize(("cpu", "doubts"), [("cortex-m55", 1), ("cortex-a7", 1), ("cortex-m0", 0), ("cortex-m23", 0)])
def test_a_core_that_only_stands_in_is_a_warning(tmp_path, cpu, doubts):
    source, elf = tmp_path / "f.c", tmp_path / "f.elf"
    source.write_text("int f(int a) { return a + 1; }")
    run("arm-none-eabi-gcc", f"-mcpu={cpu}", "-mthumb", "-O2", "-nostdlib", "-Wl,-ef", source, "-o", elf)
    for command in ("check-ct", "measure"):
        assert allaes(command, elf, "f", "secret").output.count("stands in") == doubts
    assert "stands in" not in allaes("check-ct", elf, "f", "secret", "--core", "cortex-m33").output


def test_a_decision_that_is_public_by_its_name_alone_is_a_warning():
    body = "cmp r0, #0; try_declassify: beq 1f; 1: bx lr"
    unasked, asked = (on("cortex-m4", body, "secret" + option).stdout for option in ("", " --public try_declassify"))
    assert "warning: `try_declassify` made a secret public" in unasked
    assert "warning" not in asked
    assert "taken as public: try_declassify" in asked


JOINS_LATE = "push {lr}; ldr r1, [r0, #4]; bl nonce_recombine; ldr r2, [r0]; eors r1, r2; pop {pc};" + function(
    "nonce_recombine", "bx lr"
)


def test_leakage_names_the_label_that_ended_the_judging():
    def report(options):
        return on("cortex-m4", JOINS_LATE, f"shares:4 --traces 400 --fixed 1 {options}", "leakage")

    text = report("").stdout
    assert "warning: judging stopped at `nonce_recombine` because of its name" in text
    assert text.endswith("in the part that was judged.\nJudging stopped at `nonce_recombine`.\n")
    asked = json.loads(report("--stop nonce_recombine --format=json").stdout)
    assert (asked["window"], asked["warnings"]) == ({"nonce_recombine": "stopped"}, [])
    assert report("--resume nonce_recombine").exit_code == 1


def test_leakage_warns_of_a_call_that_handles_masks_alone():
    done = on("cortex-m4", "ldr r0, [r1]; movs r0, #7; bx lr", "secret:4 random:4", "leakage")
    assert "warning: the secret in argument 1 of f was never read" in done.stdout
    assert "warning: the part that was judged handles masks alone" in done.stdout
    assert "returned 0x00000007" in done.stdout
