"""No call takes more stack than docs/integration.md says. `python -m builds.stack` measures it afresh."""

import json

import pytest

from builds.stack import BOUNDS, FAST, PAGE, ROWS, deepest, table

STATED = json.loads(BOUNDS.read_text())
MOST_SLACK = 96


def test_the_page_has_the_bounds():
    assert table(STATED) in PAGE.read_text()


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(row, marks=[] if row.profiles == FAST and not row.cflags else pytest.mark.exhaustive)
        for row in ROWS
    ],
    ids=str,
)
def test_each_bound_holds_and_is_close(row):
    used, stated = deepest(row), STATED[str(row)]
    assert used.keys() == stated.keys()
    assert {mode: used[mode] for mode, bound in stated.items() if not bound - MOST_SLACK < used[mode] <= bound} == {}
