"""The README's example works, and every link in the docs resolves."""

import re

import pytest

from allaes.paths import SOURCE_ROOT
from support.build import Build
from support.qemu import run_program
from support.reference import ctr, sequence

README = (SOURCE_ROOT / "README.md").read_text(encoding="utf-8")
PAGES = sorted((SOURCE_ROOT / "docs").glob("*.md"))


def test_the_example(tmp_path):
    (example,) = re.findall(r"```c\n(.*?)```", README, re.DOTALL)
    (tmp_path / "readme.c").write_text(f"""
        #include "runtime.h"
        #include <allaes.h>
        static uint8_t in[] = {{{", ".join(map(str, sequence(21)))}}}, out[sizeof in];
        int main(void)
        {{
            const uint8_t *key_bytes = in, *iv = in + 1;
            size_t len = sizeof in;
            {example}
            print_hex(out, len);
            return status;
        }}""")
    data = sequence(21)
    assert run_program(Build("cortex-m4"), tmp_path / "readme.c") == [ctr(data[:16], data[1:17], data).hex()]


def test_every_page_is_listed():
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in README] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [SOURCE_ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
