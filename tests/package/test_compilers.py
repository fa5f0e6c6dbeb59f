"""A user's program under each compiler and flag, and what the linker keeps for it."""

import re

import pytest

from allaes.sim.machine import Machine
from allaes.target.image import Image
from package.consumer import CONSUMER, HERE, expected_lines, symbols
from support.build import INCLUDE, TARGET_SOURCES, Build, archive, link, run
from support.qemu import run_elf, run_program
from support.reference import KEY
from support.residue import left_behind

HARD_FLOAT = "-mfloat-abi=hard -mfpu=fpv4-sp-d16"
ENGINES = pytest.mark.parametrize("engine", [(), ("-DUSE_TABLE_ENGINE",)], ids=["constant-time", "table"])
PURE_CODE = [Build("cortex-m3", cflags="-mpure-code"), Build("cortex-m4", toolchain="clang", cflags="-mpure-code")]


@ENGINES
@pytest.mark.parametrize(
    "build",
    [
        Build("cortex-m4"),
        Build("cortex-m3", "small"),
        Build("cortex-m4", cflags=f"-O3 {HARD_FLOAT}"),
        Build("cortex-m4", cflags="-flto"),
        Build("cortex-m4", toolchain="clang"),
        Build("cortex-m4", "small", "clang", HARD_FLOAT),
        *PURE_CODE,
    ],
    ids=str,
)
def test_consumer_runs(build, engine):
    lto = ("-flto", "-Wl,--entry=start") * ("-flto" in build.cflags)
    assert run_program(build, CONSUMER, flags=(*engine, *lto)) == expected_lines()


@ENGINES
def test_consumer_runs_after_clangs_lto(tmp_path, engine):
    build = Build("cortex-m4", toolchain="clang", cflags="-flto")
    compiler = ["clang", "--target=arm-none-eabi", *build.core_flags, "-O2", "-flto", "-ffreestanding", *engine]
    run(*compiler, f"-I{INCLUDE}", f"-I{TARGET_SOURCES}", "-c", CONSUMER, TARGET_SOURCES / "runtime.c", cwd=tmp_path)
    layout = ["-T", TARGET_SOURCES / "program.ld", "--defsym=FLASH_START=0", "--defsym=RAM_START=0x20000000"]
    objects = ["consumer.o", "runtime.o", archive(build)]
    run("ld.lld", *layout, "--gc-sections", "--entry=start", *objects, "-o", "consumer", cwd=tmp_path)
    assert run_elf("cortex-m4", tmp_path / "consumer") == (0, expected_lines())


def test_a_compiler_without_gnu_extensions_gets_portable_c():
    build = Build("cortex-m4", cflags="-U__GNUC__ -Wno-unused-function")
    assert run_program(build, CONSUMER) == expected_lines()
    assert "allaes_fixsliced_ctr32" in symbols(archive(build))


def test_portable_c_runs_where_unaligned_access_traps():
    def run_trapping(build):
        flags = ("-mno-unaligned-access", "-Wl,--wrap=main")
        return run_elf(
            build.core,
            link(build, TARGET_SOURCES / "runtime.c", CONSUMER, HERE / "trap_unaligned.c", flags=flags, flash=0),
        )

    assert run_trapping(Build("cortex-m4", cflags="-DALLAES_PORTABLE -mno-unaligned-access")) == (0, expected_lines())
    assert run_trapping(Build("cortex-m4"))[1][-1] == "fault"


def test_a_16_bit_core_is_refused():
    with pytest.raises(AssertionError, match="needs a 32- or 64-bit core"):
        run("clang", "--target=msp430", "-ffreestanding", "-fsyntax-only", INCLUDE.parent / "lib" / "allaes_block.c")


@pytest.mark.parametrize("core", ["cortex-m4", "cortex-m55+nofp"])
def test_vector_registers_are_cleared_wherever_the_compiler_may_use_them(core):
    flags = [f"-mcpu={core}", "-mfloat-abi=hard", "-O2", "-ffreestanding", "-S", "-o", "-"]
    assert "d6, d7" in run("arm-none-eabi-gcc", *flags, INCLUDE.parent / "lib" / "allaes_ctr.c")


@pytest.mark.parametrize("compiler", ["arm-none-eabi-gcc", "clang"])
def test_a_view_takes_every_pointer_that_its_function_would(compiler):
    program = """
        #include <allaes.h>
        void use(void *context, const void *constant, const allaes128_key *keys, allaes_ctr_view *views)
        {
            static allaes128_key array[1];
            views[0] = allaes128_as_ctr(context);
            views[1] = allaes128_as_ctr(constant);
            views[2] = allaes128_as_ctr(keys++);
            views[3] = allaes128_as_ctr(array);
            views[4] = allaes128_masked_as_ctr(context);
        }\n"""
    warnings = ["-Wall", "-Wextra", "-Wpedantic", "-Wcast-qual", "-Wconversion", "-Werror"]
    run(compiler, "-std=c99", *warnings, "-ffreestanding", "-fsyntax-only", f"-I{INCLUDE}", "-xc", "-", input=program)


def on_simulator(build, flags, **options):
    return Machine(Image.load(link(build, CONSUMER, HERE / "quiet_runtime.c", flags=flags)), build.core, **options)


@ENGINES
@pytest.mark.parametrize("build", PURE_CODE, ids=str)
def test_pure_code_reads_no_data_from_code(build, engine):
    machine = on_simulator(build, engine, guard_code=True)
    machine.call("main")
    assert machine.read(machine.image.address("interrupt_count"), 1)[0] == len(expected_lines())


@ENGINES
def test_no_secret_is_left_when_lto_inlines_the_library(engine):
    def residue(key):
        machine = on_simulator(Build("cortex-m4", cflags="-flto"), (*engine, "-flto", "-Wl,--entry=main"))
        [address] = [
            segment.address + segment.data.index(KEY) for segment in machine.image.segments if KEY in segment.data
        ]
        machine.uc.mem_write(address, key)
        return left_behind(machine, lambda: machine.call("main"))

    assert residue(KEY) == residue(bytes(16))


USES = {
    "ctr32": "allaes_gcm_init(context, {engine}_as_ctr(key))",
    "encrypt_blocks": "allaes_cmac({engine}_as_enc(key), context, context, 16)",
    "decrypt_blocks": "allaes_decrypt_block({engine}_as_dec(key), context, context)",
}


@pytest.mark.parametrize(
    ("engine", "kernel"),
    [
        *((engine, kernel) for engine in ("allaes128", "allaes256", "allaes192_table") for kernel in USES),
        ("allaes128_masked", "ctr32"),
        ("allaes128_masked_lean", "ctr32"),
    ],
)
@pytest.mark.parametrize("profile", ["fast", "small"])
def test_a_program_holds_no_kernel_or_table_that_it_does_not_name(tmp_path, profile, engine, kernel):
    decrypts, source = kernel == "decrypt_blocks", tmp_path / "one_view.c"
    key_type, use = f"{engine}{'_dec' * decrypts}_key", USES[kernel].format(engine=engine)
    source.write_text(f"#include <allaes.h>\nvoid use({key_type} *key, void *context) {{ {use}; }}")
    kept = {name for name in symbols(link(Build("cortex-m4", profile), source)) if name.startswith("allaes")}

    assert {name for name in kept if re.fullmatch(r"allaes\d.*(ctr32|_blocks|setkey)", name)} == {f"{engine}_{kernel}"}
    tables = {name for name in kept if name.endswith("crypt_table")}
    assert tables == ({f"allaes_{'de' if decrypts else 'en'}crypt_table"} if "table" in engine else set())
    assert not any("bitsliced" in name for name in kept) or "table" not in engine
    assert not any("masked" in name for name in kept) or "masked" in engine
    assert not any("ghash" in name or "gcm" in name for name in kept) or kernel == "ctr32"
    assert not any("cbc_en" in name or "cbc_de" in name or "ccm" in name for name in kept)
