"""docs/ports.md lists every core, and no figure is worse than it says. `make ports` measures them afresh."""


import pytest

from allaes.target.facts import CORES
from ports.figures import FIGURES, PAGE, PORTS, measure, stated
from support.build import Build

MEASURED = [port for port in PORTS if port.build]
CTR_TARGETS = {
    (Build("cortex-m4", cflags="-DALLAES_PORTABLE"), "constant-time"): 2200,
    (Build("cortex-m0"), "constant-time"): 2400,
    (Build("cortex-m0"), "table"): 1020,
    (Build("rv32i"), "constant-time"): 1000,
}


def exceeded(port, page):
    figures = stated(page)[port.labels]
    return {name: (measure(port)[name], figures[name]) for name in FIGURES if measure(port)[name] > figures[name]}


def test_the_table_has_every_core_and_no_other_row():
    rows = list(stated(PAGE.read_text()))
    assert rows == [port.labels for port in PORTS]
    for core in CORES:
        assert any(f"`{core}`" in cores for cores, _, _ in rows)


@pytest.mark.parametrize("port", MEASURED, ids=lambda port: f"{port.build} {port.engine}")
def test_no_figure_is_exceeded(port):
    assert exceeded(port, PAGE.read_text()) == {}


def test_a_flattering_figure_is_caught():
    port, page = MEASURED[0], PAGE.read_text()
    flattering = page.replace(f" {stated(page)[port.labels]['Flash']} |", f" {measure(port)['Flash'] - 1} |")
    assert "Flash" in exceeded(port, flattering)


@pytest.mark.parametrize(("build", "engine"), CTR_TARGETS, ids=str)
def test_ctr_meets_its_target(build, engine):
    (port,) = (port for port in MEASURED if (port.build, port.engine) == (build, engine))
    assert measure(port)["CTR 128"] <= CTR_TARGETS[build, engine]


@pytest.mark.parametrize(
    "port", [port for port in MEASURED if port.build.core == "rv32ec"], ids=lambda port: port.engine
)
def test_rv32ec_leaves_most_of_2_kb_to_the_program(port):
    assert measure(port)["Tables"] + measure(port)["Stack"] <= 512
