"""What both back ends leave in the chip's registers, against the reference manuals."""

import json
import os
from pathlib import Path

import pytest

from allaes.bench import catalog
from allaes.sim.chips import caveat
from allaes.target.facts import BOARDS
from allaes.target.image import Image
from support.board import F407, L100, Terminal, allaes, image

F411, F446, L152, L476, L4R5 = (f"nucleo-{chip}" for chip in ("f411re", "f446re", "l152re", "l476rg", "l4r5zi"))
F767 = "nucleo-f767zi"
RNG_CR, F4_PLLCFGR = 0x50060800, 0x40023804

# For each clock: megahertz, FLASH_ACR and the USART's BRR.
CLOCKS = {
    L100: {"zero-wait": (16, 0x6, 139), "max": (32, 0x7, 278)},
    F407: {"zero-wait": (24, 0x700, 104), "max": (168, 0x705, 365)},
    F411: {"zero-wait": (24, 0x700, 208), "max": (100, 0x703, 434)},
    F446: {"zero-wait": (24, 0x700, 208), "max": (180, 0x705, 391)},
    L152: {"zero-wait": (16, 0x6, 139), "max": (32, 0x7, 278)},
    L476: {"zero-wait": (16, 0x700, 139), "max": (80, 0x704, 694)},
    L4R5: {"zero-wait": (20, 0x700, 44444), "max": (120, 0x705, 266667)},
    F767: {"zero-wait": (24, 0x100, 208), "max": (216, 0x107, 469)},
}

# The rest run no code that these do not.
QUICK = (L100, F407, L4R5, F767)


@pytest.fixture
def opencm3():
    if not os.environ.get("OPENCM3_DIR"):
        pytest.skip("OPENCM3_DIR is not set, so the libopencm3 back end was not built or run")
    return Path(os.environ["OPENCM3_DIR"])


@pytest.mark.parametrize("board", [pytest.param(b, marks=() if b in QUICK else pytest.mark.exhaustive) for b in CLOCKS])
def test_the_clock_goes_up_and_down_again(board):
    terminal = Terminal(image(board, "aes192ctr"), board)
    for command, clock in [("info", "zero-wait"), *((f"clock {name}", name) for name in ("max", "max", "zero-wait"))]:
        info, chip = terminal.ask(command)["info"], terminal.chip
        settings = chip.settings()
        found = chip.clocks.hclk / 1e6, settings["FLASH_ACR"], settings[f"{BOARDS[board].serial.usart}_BRR"]
        assert found == CLOCKS[board][clock]
        assert (int(info["hz"]) / 1e6, int(info["flash_acr"], 16), info["clock"]) == (*found[:2], clock)
        assert info["oscillator"] == ("hse" if BOARDS[board].hse else "hsi")
        assert "ok" in terminal.ask("test")


@pytest.mark.parametrize("board", [F407, F767])
def test_without_the_external_clock_it_falls_back_to_hsi_and_says_so(board):
    terminal = Terminal(image(board, "aes192ctr"), board, faults=["dead-hse"])
    assert terminal.ask("info")["info"]["oscillator"] == "hsi"
    assert terminal.chip.clocks.hclk == 24_000_000


@pytest.mark.parametrize(
    ("board", "fault", "command", "hertz", "message"),
    [
        (L100, "stuck-regulator", "info", 2_097_152, "the voltage regulator did not settle"),
        (L100, "dead-hsi", "info", 4_194_304, "the HSI oscillator did not start"),
        (L100, "dead-pll", "clock max", 16_000_000, "the PLL did not lock"),
        (F407, "dead-pll", "info", 16_000_000, "the PLL did not lock"),
        (F407, "dead-pll", "clock max", 16_000_000, "the PLL did not lock"),
        (F767, "stuck-regulator", "clock max", 16_000_000, "the voltage regulator did not settle"),
        (L4R5, "stuck-regulator", "info", 4_000_000, "the voltage regulator did not settle"),
        (L4R5, "dead-hsi", "info", 4_000_000, "the HSI oscillator did not start"),
        (L4R5, "dead-pll", "clock max", 16_000_000, "the PLL did not lock"),
    ],
)
def test_a_clock_that_fails_is_named_at_the_right_baud_rate(board, fault, command, hertz, message):
    terminal = Terminal(image(board, "aes192ctr"), board, faults=[fault])
    # ST allows a crystal 100 ms, and the host sends its last greeting after 1.5 s.
    if command == "info":
        assert 0.1 < terminal.chip.processor.monitor.progress.cycles / hertz < 0.5
    replies = terminal.ask(command)
    assert replies["error"]["message"] == message
    assert int(replies["info"]["hz"]) == terminal.chip.clocks.hclk == hertz
    assert terminal.ask("time").keys() == {"info", "error"}


@pytest.mark.parametrize(("options", "name", "start"), [({}, "ccm", 0x10), ({"memory": "sram"}, "sram", 0x20)])
def test_the_f407s_data_is_in_the_memory_that_it_reports(options, name, start):
    elf = image(F407, "aes192ctr", **options)
    assert {segment.address >> 24 for segment in Image.load(elf).segments if segment.writable} == {start}
    assert Terminal(elf, F407).ask("info")["info"]["memory"] == name


@pytest.mark.parametrize("board", BOARDS)
def test_libopencm3_gives_the_same_settings_and_cycles(board, opencm3):
    def observe(backend, **options):
        terminal, seen = Terminal(image(board, "aes192ctr", **options), board), []
        for clock in ("max", "zero-wait"):
            assert terminal.ask(f"clock {clock}")["info"]["backend"] == backend
            cycles = terminal.ask("time allaes192_table setkey")["time"]["max"]
            seen.append(cycles if board != F767 else None)  # the back end moves the harness in the M7's predictor
            settings = terminal.chip.settings()
            if board == F407:  # libopencm3 also sets a second bit of VOS, which this chip lacks
                settings["PWR_CR"] &= ~(1 << 15)
            seen.append({name: hex(value) for name, value in settings.items()})
        return seen

    assert observe("libopencm3", opencm3=opencm3) == observe("builtin")


@pytest.mark.exhaustive
@pytest.mark.parametrize("board", [board for board in BOARDS if not BOARDS[board].default])
def test_every_variant_runs(board):
    result = allaes("bench", "--board", board, "--runs", 1, "--format", "json")
    assert result.exit_code == 0, result.stderr
    found = [run["conditions"] for run in json.loads(result.stdout)["runs"]]
    assert {conditions["variant"] for conditions in found} == set(catalog.VARIANTS)
    assert {conditions["rng"] for conditions in found} == {"hardware" if BOARDS[board].rng else "seeded"}


@pytest.mark.parametrize(("board", "is_doubted"), [(F407, False), (L4R5, True)])
def test_a_figure_that_rests_on_nothing_published_says_so(board, is_doubted):
    doubt = f"No published figure checks the simulator's flash model for the {board}"
    bench = "bench", "--board", board, "--clock", "max", "--runs", 1, "--case", "allaes192_table setkey"
    elf = image(board, "aes192ctr")
    measured = allaes("measure", elf, "allaes192_table_setkey", "buf:256", "buf:24", "--board", board, "--clock", "max")
    assert measured.exit_code == 0
    said = [" ".join(allaes(*bench).stdout.split()), allaes(*bench, "--format", "json").stderr, measured.stderr]
    assert [doubt in text for text in said] == [is_doubted] * 3


def test_the_m7_runs_from_its_caches_with_its_counter_unlocked():
    terminal = Terminal(image(F767, "aes192ctr"), F767)
    replies = terminal.ask("time allaes192_table setkey runs=1")
    assert (replies["info"]["instruction_cache"], replies["info"]["data_cache"]) == ("1", "1")
    assert int(replies["time"]["min"]) > 0
    assert "no model of the flash and caches" in caveat(F767, "max")


# ---- The random generator ----

MASKED_CTR = "time allaes128_masked ctr length=32 runs=1"


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("dead-rng", "is never ready"),
        ("stuck-rng", "is stuck"),
        ("rng-seed-error", "seed error"),
        ("rng-clock-error", "clock error"),
    ],
)
def test_a_broken_generator_is_named_and_nothing_is_timed(fault, message):
    replies = Terminal(image(F407, "aes128ctrbs_masked"), F407, faults=[fault]).ask(MASKED_CTR)
    assert message in replies["error"]["message"]
    assert "time" not in replies


def test_one_seed_error_is_cured_by_a_restart():
    assert "ok" in Terminal(image(F407, "aes128ctrbs_masked"), F407, faults=["rng-seed-glitch"]).ask(MASKED_CTR)


def test_waiting_for_the_generator_counts_as_randomness():
    """Its clock is 48 MHz at either core clock, so at 168 MHz a word takes seven times the cycles."""
    terminal = Terminal(image(F407, "aes128ctrbs_masked"), F407)
    slow = terminal.ask(MASKED_CTR)["time"]
    terminal.ask("clock max")
    fast = terminal.ask(MASKED_CTR)["time"]
    assert 0 < float(slow["randomness"]) < float(slow["mean"])
    assert 6 < float(fast["randomness"]) / float(slow["randomness"]) <= 7.1


def test_libopencm3_sets_the_generator_up_alike(opencm3):
    terminals = [Terminal(image(F407, "aes128ctrbs_masked", **options), F407) for options in ({}, {"opencm3": opencm3})]
    for terminal in terminals:
        assert "ok" in terminal.ask(MASKED_CTR)
        assert (terminal.chip.peek(RNG_CR), terminal.chip.peek(F4_PLLCFGR) >> 24 & 15) == (0x4, 4)


@pytest.mark.parametrize("clock", ["zero-wait", "max"])
def test_the_l4s_generator_runs_at_either_clock(clock):
    terminal = Terminal(image(L4R5, "aes128ctrbs_masked"), L4R5)
    assert terminal.ask(f"clock {clock}")["info"]["rng"] == "hardware"
    assert float(terminal.ask(MASKED_CTR)["time"]["randomness"]) > 0
