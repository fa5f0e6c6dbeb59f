"""Keys whose size is chosen at run time, the views as linkable symbols, and the version macros."""

import re
import struct
import tomllib

import pytest

from allaes.paths import SOURCE_ROOT
from support.build import INCLUDE, Build, run
from support.library import ERR_LENGTH, KEY_SPACE, OK, Library
from support.reference import IV, ecb, sequence


def view_of(library, function, key):
    """Arm returns a view through a pointer that comes first."""
    view = library.buffer(8)
    library.call(function, view, key)
    return struct.unpack("<2I", view.read())


@pytest.mark.parametrize("core", ["cortex-m4", "cortex-m0"])
@pytest.mark.parametrize("engine", ["allaes", "allaes_table"])
def test_each_size_in_turn(core, engine):
    library = Library(Build(core))
    key, dec_key = library.buffer(KEY_SPACE), library.buffer(KEY_SPACE)
    for length in (32, 16, 24):
        raw = sequence(length)
        assert library.call(f"{engine}_setkey", key, library.buffer(raw, 1), length).value == OK
        assert library.call(f"{engine}_dec_setkey", dec_key, library.buffer(raw, 1), length).value == OK
        cipher = ecb(raw, IV)
        assert library.block("enc", view_of(library, f"{engine}_as_enc", key), IV) == cipher
        assert library.block("dec", view_of(library, f"{engine}_as_dec", dec_key), cipher) == IV
        assert library.xor(library.stream(view_of(library, f"{engine}_as_ctr", key), IV), bytes(16)) == cipher


@pytest.mark.parametrize("function", ["allaes_setkey", "allaes_dec_setkey", "allaes_table_setkey"])
def test_a_short_key_leaves_nothing_of_a_long_one_and_a_bad_length_writes_nothing(function):
    library = Library(Build("cortex-m4"))
    results = []
    for earlier in (sequence(32), bytes(32)):
        key = library.buffer(KEY_SPACE)
        for raw in (earlier, IV):
            assert library.call(function, key, library.buffer(raw), len(raw)).value == OK
        results.append(key.read())
    assert results[0] == results[1]
    for length in (0, 15, 17, 20, 33, 128, 256 + 16):
        assert library.call(function, key, library.buffer(300), length).value == ERR_LENGTH
    assert key.read() == results[1]


def test_every_inline_function_is_a_symbol():
    names = re.findall(r"(?m)^ALLAES_INLINE_ \w+ (\w+)\(", (INCLUDE / "allaes.h").read_text())
    assert "allaes256_table_as_dec" in names
    library = Library(Build("cortex-m4"))
    for name in names:
        engine, kind = name.split("_as_")
        kernel = {"ctr": "ctr32", "enc": "encrypt_blocks", "dec": "decrypt_blocks"}[kind]
        assert view_of(library, name, 0x2000_0100) == (library.function_pointer(f"{engine}_{kernel}"), 0x2000_0100)


def test_the_version_macros_agree_with_the_package():
    version = tomllib.loads((SOURCE_ROOT / "pyproject.toml").read_text())["project"]["version"]
    major, minor, patch = map(int, version.split("."))
    program = f"""#include <allaes.h>
#if ALLAES_VERSION_NUMBER == 0x{major:02x}{minor:02x}{patch:02x}
ALLAES_VERSION_STRING ALLAES_VERSION_MAJOR ALLAES_VERSION_MINOR ALLAES_VERSION_PATCH
#endif"""
    last_line = run("cc", f"-I{INCLUDE}", "-E", "-P", "-", input=program).strip().splitlines()[-1]
    assert last_line == f'"{version}" {major} {minor} {patch}'
