"""What release 1.0 made public is still there. tests/bench/test_report.py opens the files that it saved."""

from pathlib import Path

import click
import pytest

from allaes.cli import main
from allaes.paths import SOURCE_ROOT
from masked.generators import BLOCK_ENGINES, Rig
from masked.generators import ENGINES as MASKED_ENGINES
from support.board import allaes
from support.build import INCLUDE, run
from support.library import OK

OPTIONS = {
    "bench": "--all-builds --board --clock --flash --format --mbedtls-dir --memory --opencm3-dir --plot "
    "--port --profile --runs --tables --targets --variant",
    "check-ct": "--core --board --device --erasure --format --public --seed --set --setup",
    "leakage": "--core --board --device --export --export-traces --fixed --format --masks --model --plot "
    "--public --resume --seed --set --setup --start --stop --traces",
    "measure": "--by --clock --core --board --device --format --limit --profile --seed --set --setup --show "
    "--slow-multiplier --warm",
    "report": "--format --plot --targets",
    "schedule": "--input-xor --isa --memory --name --output-xor --rewrite --no-rewrite --save --seed -o --output "
    "-r --registers -t --seconds",
}
CSV_COLUMNS = (
    "label engine operation length piece offset aad any_counter fixed_input runs mean min max randomness stack "
    "state code data flash cycles_per_block paper_cycles ratio paper_code paper_data paper_io_ram paper_stack "
    "source board variant image clock hz oscillator chip_id flash_acr wait_states prefetch instruction_cache "
    "data_cache rng memory tables profile backend compiler flags commit peer"
)
MAKE_TARGETS = "all lib flash bench results ports dist test test-all lint format clean setup-bench setup-test"


@pytest.mark.parametrize("compiler", ["gcc -std=c99 -xc", "g++ -std=c++11 -xc++"])
def test_the_header(compiler):
    program = Path(__file__).with_name("released_program.c")
    strict = "-Wall -Wextra -Werror -pedantic -O2 -c -o /dev/null"
    run(*f"arm-none-eabi-{compiler} {strict}".split(), f"-I{INCLUDE}", program)


@pytest.mark.parametrize("name", OPTIONS)
def test_the_command_line(name):
    parameters = main.get_command(click.Context(main), name).params
    assert set(OPTIONS[name].split()) <= {word for one in parameters for word in (*one.opts, *one.secondary_opts)}


def test_the_columns_of_csv_keep_their_places():
    saved = SOURCE_ROOT / "tests" / "bench" / "saved" / "results-format-1.json"
    assert allaes("report", saved, "--format", "csv").stdout.replace(",", " ").startswith(CSV_COLUMNS)


def test_the_make_targets():
    rules = run("make", "-C", SOURCE_ROOT, "--dry-run", "--print-data-base", "clean").splitlines()
    assert [target for target in MAKE_TARGETS.split() if not any(rule.startswith(f"{target}:") for rule in rules)] == []


@pytest.mark.parametrize("engine", MASKED_ENGINES)
def test_no_generator_is_asked_for_more_words_than_release_1_0_said(engine):
    rig = Rig(engine)
    text = rig.buffer(80)
    assert rig.setkey().value == OK
    assert rig.call("allaes_ctr_xor", rig.open(bytes(15) + b"\xfe"), text, text, 79).value == OK
    if engine in BLOCK_ENGINES:
        assert rig.call("allaes_ecb_encrypt", rig.enc, text, text, 48).value == OK
        assert rig.call("allaes_cmac", rig.enc, text, text, 17).value == OK
    assert max(count for _, count in rig.draws) <= 130
