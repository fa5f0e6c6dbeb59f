"""`allaes report`.

The files in saved/ are from the first release's firmware, run in the simulator. Users have files like them, so they
must open for ever: never regenerate them, and add a pair for each new format.
"""

import csv
import dataclasses
import io
import itertools
import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from allaes.bench import files, recorded, results
from allaes.bench.case import Case
from allaes.bench.figures import Figures
from allaes.bench.report import sections
from allaes.paths import SOURCE_ROOT
from allaes.record.run import our_jobs
from support.board import allaes, resigned

SAVED = Path(__file__).parent / "saved"
RESULTS, CAPTURE = SAVED / "results-format-1.json", SAVED / "capture-protocol-1.log"
CAPTURED = CAPTURE.read_bytes()


@pytest.fixture
def save(tmp_path):
    def write(content, name="file"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return tmp_path / name

    return write


def edited(conditions=(), **measurement):
    """The saved results, with changes to the first run and to its first measurement."""
    saved = json.loads(RESULTS.read_text())
    saved["runs"][0]["conditions"].update(conditions)
    saved["runs"][0]["measurements"][0].update(measurement)
    return saved


def report(*arguments):
    result = allaes("report", *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def words(text):
    return " ".join(text.split())


def test_saved_results_give_the_papers_table_with_its_ratios():
    assert (
        "AES-128-CTR ours 474.7 3316 1024 236+2m 284 paper 554.4 2192 1024 192+2m 72 ratio 0.86 1.51 1.00 1.23 3.94"
    ) in words(report(RESULTS))


def test_another_board_stands_beside_the_papers_figure_for_its_core(save):
    saved = edited({"board": "nucleo-f411re"})
    text = words(report(save(saved | {"runs": saved["runs"][:1]})))
    assert "AES-128-CTR ours 474.7 3316 1024 236+2m 284 paper 554.4" in text
    assert "Beside the F411 stand the paper's figures for its own M4" in text


def test_a_saved_capture_gives_the_table_and_the_cases_that_were_typed():
    text = words(report(CAPTURE))
    assert "AES-192-CTR ours 582.8 - - 268+2m 316 paper 673.0" in text
    assert "allaes192_table ctr length=100 offset=2 M4 4905.0" in text


@pytest.mark.parametrize("output_format", ["text", "markdown", "csv", "latex", "json"])
def test_every_format_states_the_conditions(output_format):
    text = report(RESULTS, "--format", output_format).lower()
    for fact in ("stm32f407vg", "simulated", "168", "wait", "cache", "ccm", "gcc 12.2.1", "-mcpu", "builtin", "commit"):
        assert fact in text


def test_json_survives_a_round_trip(save):
    once = report(CAPTURE, "--format", "json")
    assert report(save(once.encode())) == report(CAPTURE)


def test_csv_has_a_record_for_each_measurement():
    records = list(csv.DictReader(io.StringIO(report(RESULTS, "--format", "csv"))))
    assert len(records) == sum(len(run["measurements"]) for run in json.loads(RESULTS.read_text())["runs"])
    first = [records[0][name] for name in ("label", "cycles_per_block", "paper_cycles", "ratio")]
    assert first == ["AES-128-CTR", "474.66", "554.4", "0.856"]


TERMINALS = {
    "minicom with timestamps": re.sub(rb"(?m)^", b"[2026-01-02 10:11:12.345] ", CAPTURED),
    "PuTTY": b"=~=~=~=~=~= PuTTY log 2026.01.02 10:11:12 =~=~=~=~=~=\r\n" + CAPTURED,
    "screen": CAPTURED.replace(b"\r\n", b"\x1b[K\r\r\n").replace(b" mean", b"\x1b[0m mean"),
    "LF": CAPTURED.replace(b"\r\n", b"\n"),
    "CR": CAPTURED.replace(b"\r\n", b"\r"),
    "lost line ends": CAPTURED.replace(b"\r\n@", b"@"),
    "UTF-16": CAPTURED.decode().encode("utf-16"),
    "noise at power-up": b"\xff\xfe"
    + random.Random(1).randbytes(500)
    + CAPTURED.replace(b"@time", b"@x \x00\xf0@time"),
    "a cut last line": CAPTURED + b"@time engine=allaes192_table operation=ctr length=16 runs=10 seed=1 mean=8",
    "a damaged info line": CAPTURED.replace(b"hz=24000000", b"hz=94000000", 1),
}


@pytest.mark.parametrize("terminal", TERMINALS)
def test_a_capture_reads_the_same_from_any_terminal(save, terminal):
    assert report(save(TERMINALS[terminal])) == report(CAPTURE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_reads_the_same_after_a_shell_has_saved_it(save, encoding):
    text = "building the firmware\r\n" + RESULTS.read_text().replace("\n", "\r\n") + "make: Leaving directory\r\n"
    assert report(save(text.encode(encoding))) == report(RESULTS)


def test_a_damaged_figure_is_left_out_with_a_warning(save):
    result = allaes("report", save(CAPTURED.replace(b"mean=149188", b"mean=109188")))
    assert "line 17: a result is damaged" in result.stderr
    assert "AES-192-CTR" not in result.stdout
    assert "AES-192 key expansion" in result.stdout


def test_a_copy_of_the_window_reads_the_same_at_any_width(save):
    """As screen's hardcopy saves it: lines broken at the window's edge, with no spaces at their ends."""
    expected = files.load(CAPTURE, lambda _: None)
    for width in range(40, 260):
        rows = [line[at : at + width].rstrip() for line in CAPTURED.splitlines() for at in range(0, len(line), width)]
        warnings = []
        assert files.load(save(b"\n".join(rows)), warnings.append) == expected, width
        assert not any("left out" in warning for warning in warnings)


def test_a_repeated_command_adds_its_runs(save):
    rows = json.loads(report(save(CAPTURED * 2), "--format", "json"))["runs"][0]["measurements"]
    assert [row["runs"] for row in rows] == [20, 20, 20]


def resigned_capture(old, new):
    lines = CAPTURED.decode().splitlines(keepends=True)
    return "".join(resigned(line, old, new) if line[0] == "@" and old in line else line for line in lines).encode()


BAD_FILES = {
    "it is empty": b"\n",
    "baud rate": random.Random(2).randbytes(3000),
    "saved with --format json": b"label,engine\nAES-128-CTR,allaes128_table\n",
    "no measurement": re.sub(rb"@info.*\n", b"", CAPTURED),
    "line 17: wrong result": resigned_capture("crc=47ab942a", "crc=47ab942b"),
    "line 24: wrong result for FIPS": resigned_capture("unknown command; try help", "wrong result for FIPS 197"),
    "speaks protocol '2'": resigned_capture("protocol=1", "protocol=2"),
    "from a newer allaes": resigned_capture("operation=setkey", "operation=xts"),
    "cut short": RESULTS.read_bytes()[:900],
    "in set 2 of its results, its JSON is damaged": RESULTS.read_bytes() + RESULTS.read_bytes()[:900],
    "not from `allaes bench": {"cycles": 3},
    "format version is 2": edited() | {"format_version": 2},
    "`mean` has the impossible value nan": edited(mean=float("nan")),
    "`stack` has the impossible value -4": edited(stack=-4),
    "`runs` has the impossible value 1.5": edited(runs=1.5),
    "impossible length": edited(length=0),
    "did not advance": edited(mean=0, min=0, max=0),
    "`board` is not text": edited({"board": 7}),
    "neither simulated nor measured": edited({"source": "guessed"}),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(save, cause):
    path = save(BAD_FILES[cause])
    result = allaes("report", path)
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"Error: {path}: " in result.stderr
    assert cause in result.stderr


def test_a_file_over_the_limit_is_refused(save):
    assert "limit of 16 MiB" in allaes("report", save(bytes((files.MAX_FILE_MIB << 20) + 1))).stderr


def test_no_damage_to_a_file_gives_a_traceback(save):
    chance = random.Random(3)
    for _ in range(40):
        saved = edited()
        run = saved["runs"][0]
        record = chance.choice([saved, run, run["conditions"], run["measurements"][0]])
        record[chance.choice(list(record))] = chance.choice([None, 0, 1e300, "", "\ud800", [], [1], {}, True])
        assert allaes("report", save(saved), "--targets").exit_code in (0, 1)


HOSTILE = "=1+1|<b>*x*[a](b)\\input{f}%_$\x1b[2J\nend"


@pytest.mark.parametrize(
    ("output_format", "expected"),
    [
        ("text", r"=1+1|<b>*x*[a](b)\input{f}%_$\x1b[2J\nend"),
        ("markdown", r"=1+1\|\<b\>\*x\*\[a\](b)\\input{f}%\_\$\\x1b\[2J\\nend"),
        ("csv", r"'=1+1|<b>*x*[a](b)\input{f}%_$\x1b[2J\nend"),
        ("latex", r"=1+1\textbar{}\textless{}b\textgreater{}{*}x{*}{[}a{]}(b)\textbackslash{}input\{f\}\%\_\$"),
        ("json", json.dumps(HOSTILE)),
    ],
)
def test_text_from_a_file_stays_text(save, output_format, expected):
    hostile = save(edited(dict.fromkeys(["board", "compiler", "profile"], HOSTILE), engine=HOSTILE))
    for text in (report(*paths, "--format", output_format) for paths in ([hostile], [hostile, RESULTS])):
        assert expected in text
        assert "\x1b" not in text
        assert "\nend" not in text


def test_latex_leaves_the_numbering_to_latex_and_makes_no_dashes(save):
    text = report(save(edited({"flags": "--specs"})), "--format", "latex")
    assert r"\caption{Table-based AES (simulated), beside the paper's Table 1.}" in text
    assert "-{}-specs" in text


def test_a_latex_table_longer_than_a_page_is_continued(save):
    saved = edited()
    first = saved["runs"][0]["measurements"][0]
    saved["runs"][0]["measurements"] = [first | {"length": length} for length in range(2000, 2100)]
    floats = report(save(saved), "--format", "latex").split(r"\begin{table}")
    parts = [text for text in floats if "Other cases" in text]
    assert [text.count("ctr length=20") for text in parts] == [40, 40, 20]
    assert ["continued" in text for text in parts] == [False, True, True]


def test_two_files_with_the_same_cases_are_compared(save):
    slower = save(edited(mean=133664.3, code=3400))
    assert "allaes128_table ctr length=4096 M4 474.7 522.1 +10.00% 3316 -> 3400 1024 284" in words(
        report(RESULTS, slower)
    )
    first = json.loads(report(RESULTS, slower, "--format", "json"))["comparison"][0]
    assert (first["before_cycles"], first["after_cycles"], first["after_source"]) == (474.66, 522.13, "simulated")


def test_two_builds_are_compared_with_each_other(save):
    runs = json.loads(RESULTS.read_text())["runs"]
    paths = [save(edited() | {"runs": [runs[index]]}, f"{index}.json") for index in (0, 2)]
    assert runs[2]["conditions"]["profile"] == "small"
    assert "ctr length=4096 M4 474.7 498.6 +5.05%" in words(report(*paths))


def test_files_with_different_cases_make_one_report(save):
    text = words(report(save(edited({"source": "measured"})), CAPTURE))
    assert all(row in text for row in ("AES-128-CTR ours 474.7", "AES-192-CTR ours 582.8"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("between", ["", "\r\nbuilding the firmware\r\n\ufeff"])
def test_results_appended_to_one_file_are_read_as_if_saved_apart(save, encoding, between):
    both = save((json.dumps(edited()) + between + json.dumps(edited(mean=133664.3), indent=1)).encode(encoding))
    text = words(report(both))
    assert f"Before: {both}, set 1 (simulated). After: {both}, set 2" in text
    assert "ctr length=4096 M4 474.7 522.1 +10.00%" in text


def test_appended_results_of_two_boards_make_one_report(save):
    other = edited()
    for run in other["runs"]:
        run["conditions"]["board"] = "stm32l100c"
    assert "AES-128-CTR ours 474.7 474.7" in words(report(save(RESULTS.read_bytes() + json.dumps(other).encode())))


def test_two_profiles_are_compared_though_each_ran_its_packets_at_the_top_clock(save):
    def saved(profile, slower):
        run = edited()["runs"][0]
        row = run["measurements"][0]
        runs = [
            {
                "conditions": run["conditions"] | {"profile": profile, "clock": clock},
                "measurements": [row | {"mean": mean}],
            }
            for clock, mean in (("zero-wait", 256 * (100 + slower)), ("max", 256 * (200 + slower)))
        ]
        return save(edited() | {"runs": runs}, profile)

    text = words(report(saved("fast", 0), saved("small", 10)))
    assert "M4 100.0 110.0 +10.00%" in text
    assert "M4, clock max 200.0 210.0 +5.00%" in text


def test_every_case_that_ran_is_printed_whatever_its_table(save):
    """Each alone, as `--case` runs it, with a figure that appears nowhere else."""
    saved = edited()
    row = saved["runs"][0]["measurements"][0] | {"mean": 256 * 7777, "min": 256 * 7777, "max": 256 * 7777}
    cases = {case for job in our_jobs() for cases in job.cases.values() for case in cases}
    for case, build in itertools.product(cases, [{}, {"profile": "small", "clock": "max"}]):
        alone = {"conditions": saved["runs"][0]["conditions"] | build, "measurements": [row | dataclasses.asdict(case)]}
        shown = sections(Figures(results.from_json(saved | {"runs": [alone]})), targets=False)
        cells = {cell for section in shown for line in section.rows for cell in line}
        assert cells & {"7777.0", f"{256 * 7777}.0", f"{256 * 7777}"}, case


def test_a_packet_stands_beside_the_recorded_figure_of_mbed_tls(save):
    case = Case.parse("mbedtls128 ccm length=27 aad=1 tag=4")
    theirs = recorded.load().figures.value("stm32f407vg", results.Build(), case)
    text = words(report(save(edited(**dataclasses.asdict(case) | {"engine": "allaes128", "mean": theirs / 2}))))
    assert f"BLE M4 24 MHz - {theirs / 2:.1f} {theirs:.1f} - 0.50" in text
    assert re.search(r"Recorded: Mbed TLS 3\.6.* was simulated beforehand", text)


def test_reports_and_help_need_no_fcntl_and_a_build_says_what_it_needs():
    def without_fcntl(*arguments):
        program = "import sys; sys.modules['fcntl'] = None; import allaes.__main__"
        environment = {**os.environ, "PYTHONPATH": str(SOURCE_ROOT / "host")}
        return subprocess.run(
            [sys.executable, "-c", program, *arguments], env=environment, capture_output=True, text=True
        )

    assert "schedule" in without_fcntl("--help").stdout
    assert without_fcntl("report", RESULTS).stdout == report(RESULTS)
    refused = without_fcntl("bench")
    assert refused.returncode == 1
    assert refused.stderr.endswith("Error: building the firmware needs a POSIX system, such as Linux, macOS or WSL\n")


def test_simulated_and_measured_figures_of_one_board_are_not_mixed():
    text = words(report(RESULTS, CAPTURE))
    assert "(simulated) M4 cycles" in text
    assert text.index("AES-192-CTR ours") > text.index("(measured on a board) M4 cycles")
    assert "AES-128-CTR ours 474.7" in text


def test_a_missed_target_is_called_missed(save):
    assert "CTR, per block met 474.7 474.7" in words(report(RESULTS, "--targets"))
    assert "CTR, per block missed 474.7 484.1" in words(report(save(edited(mean=484.1 * 256)), "--targets"))


def test_the_charts_tell_published_from_simulated(tmp_path):
    report(RESULTS, "--plot", tmp_path / "chart.svg")
    texts = {element.text for element in ElementTree.parse(tmp_path / "chart.svg").iterfind(".//{*}text")}
    assert {"simulated", "published, from silicon", "29.7", "34.6", "small", "tiny", "bytes in one call"} <= texts


def test_results_with_no_size_at_all_can_be_drawn(save, tmp_path):
    saved = edited(engine="allaes128_masked_lean", flash=None)
    del saved["runs"][1:], saved["runs"][0]["measurements"][1:]
    report(save(saved), "--plot", tmp_path / "chart.svg")
    assert "Speed against size" not in (tmp_path / "chart.svg").read_text()


def test_a_capture_can_be_drawn(tmp_path):
    report(CAPTURE, "--plot", tmp_path / "chart.svg")
    assert "AES-192-CTR on the stm32f407vg at 24 MHz, 0 wait states, measured" in (tmp_path / "chart.svg").read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        ["report"],
        ["report", "no-such-file"],
        ["report", RESULTS, "--plot", "chart.doc"],
        ["bench", "--plot", "no-such-folder/chart.svg"],
        ["bench", "--runs", 0],
        *(["bench", "--case", case] for case in ("ctr", "aes ctr", "allaes128 ctr length=0", "allaes128 ctr size=1")),
        ["bench", "--variant", "mbedtls"],
        ["bench", "--board", "stm32l100c", "--memory", "ccm"],
    ],
)
def test_wrong_usage_exits_with_2(arguments):
    assert allaes(*arguments).exit_code == 2
