"""common/targets.toml: its reader, and the files that derive from it."""

import pytest

from allaes.errors import AllaesError
from allaes.paths import SOURCE_ROOT
from allaes.target.derived import derived_files
from allaes.target.facts import TARGETS, TARGETS_FILE, Targets
from allaes.target.schema import read_toml


def read_changed(folder, old, new):
    text = TARGETS_FILE.read_text()
    assert old in text
    (folder / "targets.toml").write_bytes(text.replace(old, new, 1).encode())
    return read_toml(folder / "targets.toml", Targets)


def test_derived_files_are_current():
    files = derived_files(TARGETS)
    assert [str(path) for path, text in files.items() if (SOURCE_ROOT / path).read_text() != text] == [], "make targets"
    marked = {path for folder in ("ld", "common") for path in (SOURCE_ROOT / folder).rglob("*.*") if path.is_file()}
    marked = {path.relative_to(SOURCE_ROOT) for path in marked if b"from common/targets.toml by" in path.read_bytes()}
    assert marked == set(files)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"-mcpu=cortex-m4 -mthumb"', "'-mcpu=cortex-m4 -mthumb'"),
        ("[cores.cortex-m4]", '  [ cores."cortex-m4" ] # a comment\r'),
        ("# The cores", "\ufeff# The cores"),
    ],
)
def test_any_spelling_of_toml_reads_alike(tmp_path, old, new):
    assert derived_files(read_changed(tmp_path, old, new)) == derived_files(TARGETS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('flags = "-mcpu=cortex-m3', 'flag = "-mcpu=cortex-m3', "`cores.cortex-m3.flag` is not a key"),
        ('flags = "-mcpu=cortex-m3 -mthumb"', "", "`cores.cortex-m3.flags` is missing"),
        ('"-mcpu=cortex-m3 -mthumb"', "-mcpu=cortex-m3", "at line"),
        ('"dsp"', '"dps"', r"`cores.cortex-m4.extensions\[2\]` is 'dps', which is not one of"),
        ("flash_kib = 256", 'flash_kib = "256"', "`boards.stm32l100c.flash_kib` must be a whole number"),
        ("flash_kib = 256", "flash_kib = true", "must be a whole number"),
        ("chip_ids = [0x427]", "chip_ids = 0x427", "must be a list"),
        ('core = "cortex-m3"', 'core = "cortex-m5"', "`boards.stm32l100c.core` is 'cortex-m5'"),
        ('\nmemory = "sram"', '\nmemory = "ccm"', "`boards.stm32l100c`: just one block"),
        ("clocks.max", "clocks.top", "'top', which is not one of"),
        ("elf_arch = [10]", 'varies = ["shift"]', "not both"),
    ],
)
def test_a_slip_is_refused_with_its_place(tmp_path, old, new, message):
    with pytest.raises(AllaesError, match=message):
        read_changed(tmp_path, old, new)
