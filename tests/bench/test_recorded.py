"""The benchmark and the pages, against the recorded figures."""

import dataclasses
import shutil

import pytest
from click.testing import CliRunner

from allaes.bench import catalog, recorded, runner
from allaes.bench.case import Case
from allaes.bench.figures import Figures
from allaes.bench.recorded import Record
from allaes.bench.results import Build, Run
from allaes.errors import AllaesError
from allaes.record import changes, pages, run
from allaes.record.__main__ import main
from support.board import F407, L100, allaes
from support.mbedtls_source import SourceUnavailableError, mbedtls_source

RECORD = recorded.load()
ADVICE = "If this is meant, or the compiler is another, run `make results ACCEPT=1`."
CTR = Case.long_ctr("allaes128_table")


def changed(case=CTR, **rises):
    """The record, with these added to the figures of one case on the M4."""
    key = F407, Build(), case
    row = RECORD.figures.rows[key]
    row = dataclasses.replace(row, **{name: getattr(row, name) + rise for name, rise in rises.items()})
    return Record([*RECORD.runs, Run(RECORD.figures.conditions[key], [row])], RECORD.ports)


@pytest.mark.parametrize(
    "job", run.our_jobs(), ids=lambda job: f"{job.board} {job.variant} {job.firmware.profile} {job.firmware.tables}"
)
def test_no_figure_is_worse_than_recorded(job):
    runner.build_images([job])
    fresh = run.simulate(job)
    now = Record([*RECORD.runs, *fresh], RECORD.ports)
    assert changes.worse(RECORD, now) == [], ADVICE
    assert changes.unrecorded(RECORD, now) == [], "Run `make results`."
    for (_, build, case), row in Figures(fresh).rows.items():
        if "masked" not in case.engine and build == Build() and not case.any_counter:
            assert row.min == row.max, f"the time of {case} varies"
        if case == catalog.KEY_TIMING_CASE and build.tables == "ram":
            assert row.min == row.max


@pytest.mark.parametrize("figure", ["mean", "max", "stack", "state", "code", "data", "flash"])
def test_a_planted_regression_is_caught(figure):
    assert changes.worse(RECORD, changed(**{figure: 1}))[0].startswith(f"{CTR} on the M4: {figure} ")
    assert changes.worse(RECORD, changed(**{figure: -1})) == []


def test_a_target_can_be_lost_though_no_figure_rose():
    faster_whole_blocks = changed(Case("allaes128_table", "ctr", 32), mean=-200)
    assert changes.worse(RECORD, faster_whole_blocks) == [
        "TARGET LOST: allaes128_table ctr, CTR, a part block's excess, at most 200"
    ]


def test_every_target_is_met_or_marked():
    assert changes.misjudged(RECORD) == []
    assert "missed: allaes128_table ctr length=4096, CTR, per block" in " ".join(changes.misjudged(changed(mean=9999)))


def test_a_flash_cache_shows_the_key():
    row = RECORD.figures.rows[F407, Build(tables="flash", clock="max"), catalog.KEY_TIMING_CASE]
    assert row.min < row.max


@pytest.mark.parametrize("page", pages.PAGES, ids=lambda page: page.name)
def test_a_page_is_drawn_from_the_record(page):
    assert page.read_text(encoding="utf-8") == pages.redrawn(page, RECORD), "Run `make pages`."


def test_every_table_is_on_a_page_and_follows_the_record():
    text = "".join(page.read_text(encoding="utf-8") for page in pages.PAGES)
    assert [name for name in pages.BLOCKS if f"<!-- figures: {name} -->" not in text] == []
    assert pages.redrawn(pages.PAGES[0], changed(mean=256)) != pages.redrawn(pages.PAGES[0], RECORD)


@pytest.mark.parametrize("text", ["<!-- figures: packet -->\n<!-- end of figures -->", "<!-- figures: packets -->\n"])
def test_a_wrong_marker_is_refused(tmp_path, text):
    (tmp_path / "page.md").write_text(text)
    with pytest.raises(AllaesError, match=r"page\.md"):
        pages.redrawn(tmp_path / "page.md", RECORD)


def test_a_worse_figure_is_written_only_when_accepted(tmp_path, monkeypatch):
    data, readme = (tmp_path / shutil.copy(path, tmp_path) for path in (recorded.PATH, pages.PAGES[0]))
    slower = [each for each in changed(mean=256 * 1000).runs if each.conditions.variant not in catalog.PEERS]
    monkeypatch.setattr(recorded, "PATH", data)
    monkeypatch.setattr(pages, "PAGES", [readme])
    monkeypatch.setattr(pages, "CHART", tmp_path / "chart.svg")
    monkeypatch.setattr(run, "on_boards", lambda jobs: slower)
    monkeypatch.setattr(run, "on_ports", lambda: RECORD.ports)
    before = data.read_text(), readme.read_text()

    refused = CliRunner().invoke(main, ["results", "--write"], env={"MBEDTLS_DIR": None})
    assert refused.exit_code == 1
    assert all(words in refused.stderr for words in (f"{CTR} on the M4: mean", "TARGET LOST", "ACCEPT=1"))
    assert (data.read_text(), readme.read_text()) == before

    assert CliRunner().invoke(main, ["results", "--write", "--accept"], env={"MBEDTLS_DIR": None}).exit_code == 0
    written = recorded.parse(data.read_text())
    assert (written.figures.rows, written.ports) == (changed(mean=256 * 1000).figures.rows, RECORD.ports)
    assert f"**{written.figures.value(F407, Build(), CTR):.1f}**" in readme.read_text()
    assert (tmp_path / "chart.svg").exists()


def test_the_same_image_gives_the_same_figures_even_where_they_depend_on_the_key():
    options = ["--board", F407, "--variant", "aes192ctr", "--tables", "flash", "--clock", "max", "--runs", 2]
    first, second = (allaes("bench", *options).stdout for _ in range(2))
    assert " min " in first
    assert first == second


def source_of(version):
    try:
        return mbedtls_source(version)
    except SourceUnavailableError as reason:
        pytest.skip(f"Mbed TLS was not benchmarked: {reason}")


@pytest.mark.parametrize("board", [L100, pytest.param(F407, marks=pytest.mark.exhaustive)])
def test_mbed_tls_takes_what_is_recorded(board):
    """A change to the harness moves its code across flash lines, and Debian updates it, so it may drift a little."""
    (job,) = run.peer_jobs(source_of("3.6"), [board])
    runner.build_images([job])
    for key, row in Figures(run.simulate(job)).rows.items():
        assert row.mean == pytest.approx(RECORD.figures.rows[key].mean, rel=0.03), key


@pytest.mark.exhaustive
def test_mbed_tls_2_runs_under_the_same_harness():
    result = allaes("bench", "--board", F407, "--variant", "mbedtls", "--runs", 1, MBEDTLS_DIR=str(source_of("2.28")))
    assert result.exit_code == 0, result.stderr
    assert "TLS 2.28." in result.stdout
    assert "recorded" not in result.stdout
    assert all(
        row.label in result.stdout for grid in catalog.GRIDS if not grid.columns for row in grid.rows if row.peers
    )
