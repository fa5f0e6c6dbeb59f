"""The whole benchmark, simulated, against the figures that docs/results.md states."""

import itertools
import re

import pytest

from allaes.bench import catalog
from allaes.paths import SOURCE_ROOT
from support.board import F407, L100, allaes
from support.mbedtls_source import SourceUnavailableError, mbedtls_source

PAGE = (SOURCE_ROOT / "docs" / "results.md").read_text()
NOT_OURS = ("Mbed TLS", "Conditions", "paper", "ratio", "At most")


def figures(markdown):
    """Our own figures in every table, by (table, row, column). Left-aligned columns name the row."""
    found = {}
    for title, table in re.findall(r"^## (.*)\n\n((?:\|.*\n)+)", markdown, re.MULTILINE):
        header, rule, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
        naming = sum(cell.startswith(":") for cell in rule)
        label = whole = ""
        for row in rows:
            label = row[0] or label
            whole = whole if label.startswith("of which") else label
            names = [label, *(name for name in row[1:naming] if name not in ("met", "missed"))]
            if label != whole:
                names.append(whole)
            for column, cell in zip(header[naming:], row[naming:], strict=True):
                place = (title, *names, column)
                is_ours = not any(name in NOT_OURS or "Mbed TLS" in name for name in place)
                if is_ours and (numbers := re.findall(r"(?<![+\d])[\d.]+", cell)):
                    assert place not in found
                    found[place] = [float(text) for text in numbers]
    return found


def regressions(stated, measured):
    """A cell with one figure speaks for both boards."""

    def both(values):
        return itertools.islice(itertools.cycle(values), 2)

    return [
        f"{' | '.join(place)}: the page says {stated.get(place)}, and the benchmark {measured.get(place)}"
        for place in stated | measured
        if place not in stated
        or place not in measured
        or any(now > limit for now, limit in zip(both(measured[place]), both(stated[place]), strict=True))
    ]


def test_no_figure_is_worse_than_the_page_says():
    result = allaes("bench", "--all-builds", "--targets", "--format", "markdown")
    assert result.exit_code == 0, result.stderr
    worse = regressions(figures(PAGE), figures(result.stdout))
    assert not worse, "If this is meant, or the compiler is not the page's, run `make results`.\n" + "\n".join(worse)
    assert "not run" not in result.stdout
    assert result.stdout.count("| missed") <= PAGE.count("| missed")
    assert re.search(r"M4 168 MHz +\| flash +\| yes", result.stdout)
    assert not re.search(r"\| ram +\| yes", result.stdout)


@pytest.mark.parametrize("column", ["M3 cycles", "M4 cycles", "Code", "Data", "I/O RAM", "Stack"])
def test_a_planted_regression_is_caught(column):
    stated = figures(PAGE)
    place = ("Table 1: table-based AES (simulated)", "AES-128-CTR", "ours", column)
    assert len(regressions(stated, stated | {place: [stated[place][-1] + 0.1]})) == 1
    assert not regressions(stated, stated | {place: [min(stated[place]) - 0.1]})


def test_the_page_has_every_target_and_a_steady_table_2():
    stated = figures(PAGE)
    assert len({place[:-1] for place in stated if place[0].startswith("Targets")}) == len(catalog.TARGETS)
    lows = {place: value for place, value in stated.items() if place[0].startswith("Table 2") and "min" in place}
    assert lows
    assert all(stated[title, row, "max", column] == value for (title, row, _, column), value in lows.items())


def test_the_same_image_gives_the_same_figures_even_where_they_depend_on_the_key():
    options = ["--board", F407, "--variant", "aes192ctr", "--tables", "flash", "--clock", "max", "--runs", 2]
    first, second = (allaes("bench", *options).stdout for _ in range(2))
    assert " min " in first
    assert first == second


@pytest.mark.parametrize(
    ("version", "board"), [("3.6", L100), pytest.param("2.28", F407, marks=pytest.mark.exhaustive)]
)
def test_mbed_tls_runs_under_the_same_harness(version, board):
    try:
        source = mbedtls_source(version)
    except SourceUnavailableError as reason:
        pytest.skip(f"Mbed TLS was not benchmarked: {reason}")
    result = allaes("bench", "--board", board, "--variant", "mbedtls", "--runs", 1, MBEDTLS_DIR=str(source))
    assert result.exit_code == 0, result.stderr
    assert f"TLS {version}." in result.stdout
    for row in catalog.GRIDS[-1].rows:
        assert re.search(rf"{row.label} +\d+\.\d", result.stdout)
