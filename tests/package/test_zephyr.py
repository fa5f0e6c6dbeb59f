"""The Zephyr module: its Kconfig under Zephyr's own reader, and its sample on a stand-in for Zephyr's CMake."""

import kconfiglib
import pytest
import yaml

from allaes.paths import SOURCE_ROOT
from package.consumer import HERE, cmake_build, cross_settings, symbols
from support.qemu import run_elf

MODULE = yaml.safe_load((SOURCE_ROOT / "zephyr" / "module.yml").read_text())
SAMPLE = SOURCE_ROOT / MODULE["samples"][0]
M4 = "CPU_CORTEX_M"
M7 = "CPU_CORTEX_M CPU_CORTEX_M7"


def configure(folder, board, wanted=""):
    """Kconfig after the sample's prj.conf and `wanted`, on a board that has the symbols in `board`."""
    facts = "".join(f"config {name}\n\tdef_bool y\n" for name in board.split())
    parent = f'{facts}config FPU_SHARING\n\tbool\nsource "{SOURCE_ROOT / MODULE["build"]["kconfig"]}"\n'
    (folder / "Kconfig").write_text(parent)
    config = kconfiglib.Kconfig(str(folder / "Kconfig"), warn_to_stderr=False)
    config.load_config(str(SAMPLE / "prj.conf"))
    for name in wanted.split():
        config.syms[f"ALLAES_{name}"].set_value("y")
    assert config.warnings == []
    return config


def enabled(config):
    return {symbol.name for symbol in config.unique_defined_syms if symbol.str_value == "y"}


@pytest.mark.parametrize(
    ("board", "also", "allowed"),
    [
        (M4, "", True),
        ("RISCV_ISA_RV32E", "", True),
        ("RISCV_ISA_RV32I", "", False),
        (M4, "PORTABLE", False),
        (M7, "", False),
        (M7, "TABLE_OPT_IN", True),
        (f"{M4} ARMV8_M_MAINLINE", "", False),
        (f"{M4} CPU_HAS_DCACHE", "", False),
        (f"{M4} USERSPACE", "", False),
        (f"{M4} USERSPACE", "TABLES_IN_FLASH", True),
    ],
)
def test_the_table_engine_can_be_chosen_only_where_it_works_and_is_safe(tmp_path, board, also, allowed):
    chosen = enabled(configure(tmp_path, board, f"ENGINE_TABLE {also}"))
    assert ("ALLAES_ENGINE_TABLE" in chosen, "ALLAES_ENGINE_CONSTANT_TIME" in chosen) == (allowed, not allowed)


def test_threads_keep_their_fpu_registers(tmp_path):
    assert "FPU_SHARING" in enabled(configure(tmp_path, f"{M4} FPU"))
    assert "FPU_SHARING" not in enabled(configure(tmp_path, M4))


@pytest.mark.parametrize(
    ("core", "board", "wanted", "kernel"),
    [
        ("cortex-m4", M4, "ENGINE_TABLE PROFILE_SMALL", "allaes128_table_ctr32"),
        pytest.param("cortex-m7", M7, "", "allaes128_ctr32", marks=pytest.mark.exhaustive),
    ],
)
def test_the_sample_prints_what_twister_expects(tmp_path, core, board, wanted, kernel):
    config = configure(tmp_path, board, wanted)
    config.write_autoconf(str(tmp_path / "autoconf.h"))
    settings = cross_settings("") | {f"CONFIG_{name}": "y" for name in enabled(config)}
    settings |= {"Zephyr_DIR": HERE / "stub_zephyr", "CORE_FLAGS": f"-mcpu={core};-mthumb"}
    settings |= {"MODULE_CMAKE": MODULE["build"]["cmake"], "AUTOCONF": tmp_path / "autoconf.h"}
    cmake_build(SAMPLE, tmp_path / "out", settings)

    expected = yaml.safe_load((SAMPLE / "sample.yaml").read_text())["common"]["harness_config"]["regex"]
    assert run_elf(core, tmp_path / "out" / "app") == (0, expected)
    assert symbols(tmp_path / "out" / "app") & {"allaes128_ctr32", "allaes128_table_ctr32"} == {kernel}
    assert ("allaes128_table_ctr32" in symbols(tmp_path / "out" / "module" / "liballaes.a")) == (board == M4)
