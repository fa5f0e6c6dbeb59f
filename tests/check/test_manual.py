"""The commands that the manual shows for the simulator and the checkers work as they stand."""

import re
import shlex

import pytest
from click.testing import CliRunner

from allaes.cli import main
from allaes.paths import SOURCE_ROOT
from support.build import Build, link


def example(page, language):
    return re.search(rf"(?s)```{language}\n(.*?)```", (SOURCE_ROOT / "docs" / page).read_text())[1]


@pytest.mark.parametrize(
    ("page", "engine", "options", "expected"),
    [
        ("measure.md", "allaes128", "", "returned      0x00000000"),
        ("constant-time.md", "allaes128", "", "encrypt: constant-time"),
        pytest.param(
            "leakage.md", "allaes128_masked", "--traces 400 --fixed 1", "No first-order", marks=pytest.mark.exhaustive
        ),
    ],
)
def test_example(tmp_path, monkeypatch, page, engine, options, expected):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "app.c").write_text("#include <allaes.h>\n" + example("measure.md", "c").replace("allaes128", engine))
    (tmp_path / "app.elf").symlink_to(link(Build("cortex-m4"), tmp_path / "app.c", whole_library=True))
    done = CliRunner().invoke(main, shlex.split(example(page, "sh").replace("\\\n", "") + options)[1:])
    assert (done.exit_code, expected in done.stdout, "warning" in done.stdout) == (0, True, False), done.output
