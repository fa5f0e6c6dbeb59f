"""`allaes measure`, as a user runs it."""

import json

import pytest
from click.testing import CliRunner

from allaes.cli import main
from support.assemble import assemble, function
from support.build import Build, link, run

SOURCE = (
    function("add", "push {r4, lr}\nldr r4, [r0]\nadds r4, r1\nmov r2, r0\nstr r4, [r2]\nmov r0, r4\npop {r4, pc}")
    + function("spin", "b .")
    + ".data; .type table, %object; table: .word 0"
)
KEY, IV = "hex:2b7e151628aed2a6abf7158809cf4f3c", "hex:f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff"


def invoke(elf, *arguments):
    return CliRunner().invoke(main, ["measure", str(elf), *arguments], catch_exceptions=False)


def measure(elf, *arguments):
    done = invoke(elf, *arguments, "--format", "json")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def elf():
    return assemble("cortex-m3", SOURCE)


def test_json(elf):
    found = measure(elf, "add", "cell=hex:05000000", "-2", "--board", "stm32f407vg", "--show", "cell")
    expected = {"cycles": 18, "instructions": 7, "stack": 8, "value": 3, "buffers": {"cell": "03000000"}}
    assert found.items() >= (expected | {"source": "simulated"}).items()


def test_text_states_its_conditions(elf):
    lines = invoke(
        elf, "add", "buf:4", "0x10", "--board", "stm32f407vg", "--clock", "max", "--warm"
    ).stdout.splitlines()
    assert lines[0] == "add, simulated on stm32f407vg at 168 MHz, 5 wait states, warm flash caches"
    assert [line.split()[:2] for line in lines[1:]] == [
        ["cycles", "18"],
        ["instructions", "7"],
        ["stack", "8"],
        ["returned", "0x00000010"],  # the warm-up left no trace in the buffer
    ]


def test_profile_names_the_line_and_cause_of_each_stall(elf):
    found = measure(elf, "add", "buf:4", "1", "--board", "stm32f407vg", "--clock", "max", "--profile")
    stalls = {row["place"].split(":")[1]: row["stalls"] for row in found["profile"] if row["stalls"]}
    assert stalls == {"1": {"flash_fetch": 5}, "2": {"unpipelined": 1}, "5": {"address": 1}, "7": {"branch": 3}}
    assert sum(row["cycles"] for row in found["profile"]) + 2 == found["cycles"] == 23


def test_profile_as_text(elf):
    output = invoke(elf, "add", "buf:4", "1", "--core", "cortex-m4", "--by", "function").stdout
    assert output.splitlines()[-1].split(maxsplit=3) == ["total", "7", "18", "branch 3, unpipelined 1, address 1"]


def test_profile_without_debug_information_lists_instructions(elf, tmp_path):
    run("arm-none-eabi-strip", "--strip-debug", elf, "-o", tmp_path / "bare.elf")
    assert "0x08000002 in add: ldr r4, [r0]" in invoke(tmp_path / "bare.elf", "add", "buf:4", "1", "--profile").stdout


def test_code_built_without_mthumb_is_refused(tmp_path):
    (tmp_path / "arm.c").write_text("int twice(int a) { return 2 * a; }")
    run("arm-none-eabi-gcc", "-marm", "-nostdlib", "-Wl,-etwice", tmp_path / "arm.c", "-o", tmp_path / "arm.elf")
    done = invoke(tmp_path / "arm.elf", "twice", "1", "--board", "stm32f407vg")
    assert done.exit_code == 1
    assert "build it with -mthumb" in done.stderr


def compiled(folder, core, source, *flags):
    """Linked with the toolchain's own script."""
    build = Build(core)
    (folder / "program.c").write_text(source)
    run(build.tool("gcc"), *build.core_flags, "-O2", *flags, folder / "program.c", "-o", folder / "program.elf")
    return folder / "program.elf"


@pytest.mark.parametrize(
    ("built_for", "flags", "core"),
    [
        ("rv32imc", (), "rv32imc"),
        ("rv32imc", ("-march=rv32imac",), "rv32imc"),
        ("rv32imc", ("-march=rv32im",), "rv32imc"),
        ("rv32imc", ("-march=rv32ic",), "rv32imc"),
        ("rv32i", (), "rv32i"),
        ("rv32ec", (), "rv32ec"),
        ("cortex-m23", (), "cortex-m23"),
        ("cortex-m33", (), "cortex-m33"),
        ("cortex-m33", ("-mfloat-abi=hard",), "cortex-m33"),
        ("cortex-m7", ("-mfloat-abi=hard",), "cortex-m7"),
        ("cortex-m4", ("-mfloat-abi=hard",), "cortex-m4"),
    ],
)
def test_the_core_is_read_from_the_elf(tmp_path, built_for, flags, core):
    product = "*a * b / (b - 4)" if "m" in " ".join(flags or [core]).removeprefix("-march") else "*a + b + 1"
    source = f"int f(const int *a, int b) {{ return {product}; }}"
    elf = compiled(tmp_path, built_for, source, *flags, "-nostdlib", "-Wl,-ef")
    found = measure(elf, "f", "hex:06000000", "7")
    assert (found["target"], found["value"]) == (core, 14)


@pytest.mark.parametrize("core", ["cortex-m0", "rv32i", "rv32ec"])
def test_a_64_bit_argument_goes_where_the_compiler_expects_it(tmp_path, core):
    body = "long long x, int last) { return (x >> 32) * 256 + x * 16 + last; }\n"
    source = "".join(f"int f{n}({''.join(f'int a{i}, ' for i in range(n))}{body}" for n in range(11))
    elf = compiled(tmp_path, core, source, "-nostdlib", "-Wl,-ef0")
    assert {measure(elf, f"f{n}", *["9"] * n, "u64:0x100000002", "3")["value"] for n in range(11)} == {0x123}
    assert measure(elf, "f1", "9", "u64:-1", "300")["value"] == 28


@pytest.mark.parametrize("flags", [(), ("--specs=nano.specs",), ("-Wl,-Tdata=0x24000000",), ("-Wl,-Tdata=0x20000000",)])
def test_the_c_library_has_a_heap_wherever_the_data_are(tmp_path, flags):
    source = """#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int f(int size) { char *p = memset(malloc(size), 1, size); printf("%d", size); return sprintf(p, "%d", size); }
        int main(void) { return f(8); }"""
    elf = compiled(tmp_path, "cortex-m4", source, "--specs=nosys.specs", *flags)
    assert measure(elf, "f", "100000", "buf:64")["value"] == 6


def test_core_without_a_model_gives_no_cycles(elf):
    found = measure(elf, "add", "buf:4", "1", "--core", "cortex-m23", "--profile")
    assert {found["cycles"], *(row["cycles"] for row in found["profile"])} == {None}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("ad", 1, "no symbol `ad`; did you mean add?"),
        ("table", 1, "is data, not a function"),
        ("add 0 0", 1, "read from 0x00000000"),
        ("spin --limit 1000", 1, "no return after 1,000"),
        ("add buf:20000 --board stm32l100c", 1, "does not fit"),
        ("add --core rv32i", 1, "which rv32i does not run"),
        ("add hex:abc", 2, "pairs of hexadecimal digits"),
        ("add buf:-1", 2, "a number of bytes"),
        ("add buf:99999999999", 2, "at most"),
        ("add 0x100000000", 2, "does not fit 32 bits"),
        ("add u64:0x10000000000000000", 2, "not an integer"),
        ("add u64:18446744073709551616", 2, "does not fit 64 bits"),
        ("add u64:buf:4", 2, "takes an integer"),
        ("add buf:4,u64:1", 2, "two words"),
        ("add 1.5", 2, "not an integer"),
        ("add --clock max --core cortex-m4", 2, "needs a board"),
        ("add --slow-multiplier", 2, "is for cortex-m0"),
        ("add buf:4 --show out", 2, "no argument has that name"),
    ],
)
def test_refusal(elf, arguments, status, message):
    done = invoke(elf, *arguments.split())
    assert (done.exit_code, done.stdout) == (status, "")
    assert message in done.stderr


def test_files_that_are_not_linked_programs(elf, tmp_path):
    (tmp_path / "text").write_text("hello")
    run("arm-none-eabi-strip", elf, "-o", tmp_path / "stripped")
    run("arm-none-eabi-as", "-o", tmp_path / "object", "/dev/null")
    for name, message in (("text", "not an ELF file"), ("stripped", "was stripped"), ("object", "link it first")):
        assert message in invoke(tmp_path / name, "add").stderr


def table_ctr(cflags, key, *options):
    elf = link(Build("cortex-m4", "small", cflags=cflags), whole_library=True)
    setup = (
        f"allaes128_table_setkey key=buf:512 {key}",
        f"allaes_ctr_init ctr=buf:128 @allaes128_table_ctr32 key {IV}",
    )
    call = ("allaes_ctr_xor", "ctr", "out=buf:32", "buf:32", "32", "--board", "stm32f407vg", "--clock", "max")
    return measure(elf, *call, *(word for text in setup for word in ("--setup", text)), *options)


def test_setup_calls_share_named_buffers():
    keystream = "ec8cdf7398607cb0f2d21675ea9ea1e4362b7c3c6773516318a077d7fc5073ae"
    assert table_ctr("", KEY, "--show", "out", "--warm")["buffers"] == {"out": keystream}


@pytest.mark.parametrize(("cflags", "varies"), [("", False), ("-DALLAES_TABLES_IN_FLASH", True)])
def test_time_depends_on_the_key_only_with_tables_in_cached_flash(cflags, varies):
    times = {table_ctr(cflags, "secret:16", "--seed", str(seed))["cycles"] for seed in range(5)}
    assert (len(times) > 1) == varies
