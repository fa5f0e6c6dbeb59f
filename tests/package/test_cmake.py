"""A project outside the checkout takes the library in each of CMake's three ways, and runs on QEMU."""

import shutil

import pytest

from allaes.paths import SOURCE_ROOT
from package.consumer import cmake_build, copy_checkout, copy_project, cross_settings, expected_lines, symbols
from support.build import TARGET_SOURCES, Build, archive, run
from support.qemu import MACHINES, run_elf


def cross(core):
    build = Build(core)
    return cross_settings(" ".join(flag for flag in build.core_flags if flag.startswith("-m")), build.tool("gcc"))


def build_and_run(folder, core, settings):
    project = copy_project("cmake_consumer", folder)
    for name in ("runtime.c", "runtime.h", "program.ld"):
        shutil.copy(TARGET_SOURCES / name, project)
    memory = {"FLASH_START": MACHINES[core].flash, "RAM_START": MACHINES[core].ram}
    cmake_build(project, folder / "out", cross(core) | memory | settings)
    assert run_elf(core, folder / "out" / "consumer") == (0, expected_lines())


def assert_same_port_as_make(library, build):
    def kernels(path):
        return {name for name in symbols(path, build.tool("nm")) if name.startswith("allaes") and "." not in name}

    assert kernels(library) == kernels(archive(build))


@pytest.mark.parametrize(
    "core",
    [
        "cortex-m0",
        "rv32i",
        *(
            pytest.param(core, marks=pytest.mark.exhaustive)
            for core in ("cortex-m3", "cortex-m7", "cortex-m33", "rv32ec")
        ),
    ],
)
def test_add_subdirectory_picks_the_port(tmp_path, core):
    build_and_run(tmp_path, core, {"ALLAES_SOURCE": SOURCE_ROOT})
    assert_same_port_as_make(tmp_path / "out" / "allaes" / "liballaes.a", Build(core))


def test_fetch_content_with_the_core_in_compile_options(tmp_path):
    """An M7, which only its name tells from an M4: it must not get the table engine."""
    repository = copy_checkout(tmp_path)
    for command in ("init -b main", "add .", "-c user.name=test -c user.email= -c commit.gpgsign=false commit -m test"):
        run("git", "-C", repository, *command.split())
    settings = {"ALLAES_URL": repository.as_uri(), "CMAKE_C_FLAGS": "", "CORE_OPTIONS": "-mcpu=cortex-m7;-mthumb"}
    build_and_run(tmp_path, "cortex-m7", settings)
    library = tmp_path / "out" / "_deps" / "allaes-build" / "liballaes.a"
    assert_same_port_as_make(library, Build("cortex-m7"))
    assert "allaes128_table_ctr32" not in symbols(library)


def test_find_package_after_the_source_is_gone_and_the_install_has_moved(tmp_path):
    source = copy_checkout(tmp_path)
    cmake_build(source, source / "out", cross("cortex-m4") | {"ALLAES_PROFILE": "small"})
    run("cmake", "--install", source / "out", "--prefix", tmp_path / "installed")
    shutil.rmtree(source)
    prefix = (tmp_path / "installed").rename(tmp_path / "moved here")
    build_and_run(tmp_path, "cortex-m4", {"CMAKE_PREFIX_PATH": prefix})
    assert_same_port_as_make(prefix / "lib" / "liballaes.a", Build("cortex-m4", "small"))
    assert {path.name for path in (prefix / "include").iterdir()} == {"allaes.h", "allaes.hpp"}


@pytest.mark.exhaustive
def test_clang_assembles_the_kernels_under_c_flags(tmp_path):
    flags = "--target=arm-none-eabi -mcpu=cortex-m4 -std=c11 -Wall -Wextra -Wpedantic -Werror"
    cmake_build(SOURCE_ROOT, tmp_path, cross_settings(flags, "clang"))
    assert_same_port_as_make(tmp_path / "liballaes.a", Build("cortex-m4", toolchain="clang"))


def test_an_unknown_profile_is_named(tmp_path):
    with pytest.raises(AssertionError, match='"smal": it must be fast, small or tiny'):
        cmake_build(SOURCE_ROOT, tmp_path, {"ALLAES_PROFILE": "smal"})
