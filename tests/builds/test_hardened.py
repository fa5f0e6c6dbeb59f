"""The library under other people's flags: position-independent, with no unaligned access, and with branch targets."""

import contextlib
import re
import tomllib
from pathlib import Path

import pytest
from unicorn import UC_HOOK_CODE, UC_HOOK_MEM_READ, UC_HOOK_MEM_WRITE

from allaes.sim.machine import Machine
from allaes.target.image import Image
from builds.watching import assembly_functions, engines_of, exercise, hooked
from modes.test_mode_properties import check_gcm
from package.consumer import CONSUMER, expected_lines
from package.consumer import HERE as PACKAGE
from support.build import TARGET_SOURCES, Build, archive, link, run
from support.library import whole_library
from support.modes import Modes
from support.qemu import run_elf
from support.reference import IV, ctr

HERE = Path(__file__).parent
PLANTED = HERE / "planted_faults.S"
ROWS = tomllib.loads((HERE / "flags.toml").read_text())["row"]
BTI, PACBTI = bytes.fromhex("aff30f80"), bytes.fromhex("aff30d80")
INDIRECT_BRANCH = re.compile(r"(?m)^ *(\w+):\t(?:blx\tr|blx\t(?:ip|lr|s[bl]|fp)|bx\t(?!lr)|ldr(?:\.w)?\tpc, \[(?!sp))")


def over_rows(*flags):
    """Runs a test with each build of the matrix that has one of the flags."""
    cases = [
        pytest.param(build, id=str(build), marks=[] if row.get("quick") else pytest.mark.exhaustive)
        for row in ROWS
        for profile in row.get("profiles", ["fast"])
        for build in [Build(row["core"], profile, row.get("toolchain", "gcc"), row["cflags"])]
        if any(flag in row["cflags"] for flag in flags)
    ]
    assert cases
    return pytest.mark.parametrize("build", cases)


@over_rows("")
def test_every_engine_is_right(build):
    for engine in engines_of(build):
        modes = Modes(build, engine)
        text = modes.choice.randbytes(309)
        assert modes.library.xor(modes.library.stream(modes.view("ctr"), IV), text, 1, 3) == ctr(modes.key, IV, text)
        check_gcm(modes)


# ---- Position-independent code ----


def absolute_relocations(build, objects):
    """Those that would put an address in code or in constants."""
    listing = run(build.tool("readelf"), "--relocs", "--wide", objects)
    sections = re.findall(r"(?s)Relocation section '\.rela?(\.(?:text|rodata)[^']*)'(.*?)(?:\n\n|\Z)", listing)
    assert sections
    return [name for name, entries in sections if re.search(r"R_ARM_\w*ABS|R_RISCV_(HI20|LO12|32 )", entries)]


@over_rows("-fPIC")
def test_code_holds_no_address(build):
    assert absolute_relocations(build, archive(build)) == []


@over_rows("-fPIC")
@pytest.mark.parametrize("kind", ["-pie", "-shared"])
def test_it_links_with_no_relocation_in_the_text(tmp_path, build, kind):
    objects = "--whole-archive", archive(build), "--no-whole-archive"
    options = kind, "-z", "text", "--no-undefined", "--entry=0", *objects, "-o", tmp_path / "linked"
    run("ld.lld", *options)
    if build.core.startswith("cortex"):  # GNU ld makes neither kind for bare RISC-V, and no PLT for Thumb-1
        run(build.tool("ld"), *options, *["-Bsymbolic"] * (build.core == "cortex-m0"))


def test_a_planted_address_is_found(tmp_path):
    build, planted = Build("cortex-m4"), tmp_path / "planted.o"
    run(build.tool("gcc"), *build.core_flags, "-fPIC", "-DABSOLUTE_ADDRESS", "-c", PLANTED, "-o", planted)
    assert absolute_relocations(build, planted) == [".text.names_an_address"]


@pytest.mark.parametrize("flag", ["-fropi", "-frwpi"])
def test_tables_in_ram_are_left_out_where_data_and_code_move_apart(flag):
    def has_table(*options):
        source = HERE.parents[1] / "common" / "arch" / "select.h"
        return "_TABLE 1" in run("clang", "--target=thumbv7em-none-eabi", flag, *options, "-dM", "-E", source)

    assert not has_table()
    assert has_table("-DALLAES_TABLES_IN_FLASH")


# ---- No unaligned access ----


def watch_alignment(found):
    def watch(machine):
        def judge(_uc, _access, address, size, _value, _data):
            if address % min(size, 4):
                found.add(machine.image.symbol_at(machine.monitor.progress.pc).partition("+")[0])

        return hooked(machine, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE, judge)

    return watch


@over_rows("-mno-unaligned-access")
def test_no_access_is_unaligned(build):
    found = set()
    exercise(build, watch_alignment(found))
    assert found == set()


@over_rows("-mno-unaligned-access")
@pytest.mark.parametrize("engine", [(), ("-DUSE_TABLE_ENGINE",)], ids=["constant-time", "table"])
def test_a_program_runs_where_unaligned_access_traps(build, engine):
    sources = TARGET_SOURCES / "runtime.c", CONSUMER, PACKAGE / "trap_unaligned.c"
    elf = link(build, *sources, flags=(*engine, "-Wl,--wrap=main"), flash=0)
    assert run_elf("cortex-m4", elf) == (0, expected_lines())


@pytest.mark.parametrize(("function", "faults"), [("loads_by_the_macro", 0), ("loads_a_word", 1), ("stores_a_half", 1)])
def test_a_planted_unaligned_access_is_found(function, faults):
    image = Image.load(link(Build("cortex-m4", cflags="-mno-unaligned-access"), PLANTED, with_library=False))
    machine, found = Machine(image, "cortex-m4"), set()
    with watch_alignment(found)(machine):
        machine.call(function, machine.alloc(4, 1))
    assert found == ({function} if faults else set())


# ---- Branch target identification. No emulator here enforces it, so a hook does. ----


def watch_branches(found):
    @contextlib.contextmanager
    def watch(machine):
        listing = run("arm-none-eabi-objdump", "-d", "--no-show-raw-insn", machine.image.path)
        branches, last = {int(address, 16) for address in INDIRECT_BRANCH.findall(listing)}, [0]
        assert branches
        generator = getattr(machine.image.symbols.get("seeded_fill"), "address", None)  # the test's own, from gcc

        def judge(_uc, pc, _size, _data):
            if last[0] in branches and pc != generator and machine.read(pc, 4) not in (BTI, PACBTI):
                found.add(machine.image.symbol_at(last[0]).partition("+")[0])
            last[0] = pc

        with hooked(machine, UC_HOOK_CODE, judge):
            yield

    return watch


@over_rows("-mbranch-protection")
def test_every_kernel_opens_with_a_pad(build):
    machine = Machine(whole_library(build), build.core)
    assert [symbol.name for symbol in assembly_functions(build) if machine.read(symbol.address, 4) != BTI] == []


@pytest.mark.exhaustive
@over_rows("-mbranch-protection")
def test_every_indirect_branch_lands_on_a_pad(build):
    found = set()
    exercise(build, watch_branches(found))
    assert found == set()


@pytest.mark.parametrize(
    "build",
    [
        Build("cortex-m33", toolchain="clang", cflags="-mbranch-protection=bti"),
        Build("cortex-m33", toolchain="clang-19", cflags="-mcpu=cortex-m85 -mbranch-protection=standard"),
    ],
    ids=str,
)
@pytest.mark.exhaustive
def test_every_object_claims_branch_protection(build):
    members = run("llvm-readelf", "--arch-specific", archive(build)).split("File: ")[1:]
    assert members
    assert [member.split()[0] for member in members if not re.search(r"Value: 1\s+TagName: BTI_use", member)] == []


@pytest.mark.parametrize(("function", "faults"), [("jumps_to_a_pad", 0), ("jumps_past_a_pad", 1)])
def test_a_planted_branch_is_found(function, faults):
    image = Image.load(link(Build("cortex-m4", cflags="-D__ARM_FEATURE_BTI_DEFAULT"), PLANTED, with_library=False))
    machine, found = Machine(image, "cortex-m4"), set()
    with watch_branches(found)(machine):
        machine.call(function)
    assert found == ({function} if faults else set())
