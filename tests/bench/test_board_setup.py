"""What both back ends leave in the chip's registers, against the reference manuals."""

import os
from pathlib import Path

import pytest

from allaes.target.image import Image
from support.board import F407, L100, Terminal, image

RCC, FLASH_ACR, PWR_CR, GPIOA, USART2, RNG_CR = 0x40023800, 0x40023C00, 0x40007000, 0x40020000, 0x40004400, 0x50060800
RCC_CFGR, F4_PLLCFGR, USART2_BRR = RCC + 0x08, RCC + 0x04, USART2 + 0x08

SHARED = [RCC, RCC + 0x04, RCC_CFGR, FLASH_ACR, GPIOA, GPIOA + 0x0C, GPIOA + 0x20, *range(USART2_BRR, USART2 + 0x18, 4)]
SETTINGS = {
    L100: [*SHARED, PWR_CR, RCC + 0x1C, RCC + 0x24],
    F407: [*SHARED, RCC + 0x30, RCC + 0x34, RCC + 0x40, RNG_CR],
}

# Hertz, FLASH_ACR and USART2_BRR.
CLOCKS = {
    (L100, "zero-wait"): (16_000_000, 0x6, 139),
    (L100, "max"): (32_000_000, 0x7, 278),
    (F407, "zero-wait"): (24_000_000, 0x700, 104),
    (F407, "max"): (168_000_000, 0x705, 365),
}


@pytest.fixture
def opencm3():
    if not os.environ.get("OPENCM3_DIR"):
        pytest.skip("OPENCM3_DIR is not set, so the libopencm3 back end was not built or run")
    return Path(os.environ["OPENCM3_DIR"])


@pytest.mark.parametrize("board", [L100, F407])
def test_the_clock_goes_up_and_down_again(board):
    terminal = Terminal(image(board, "aes192ctr"), board)
    for command, clock in [("info", "zero-wait"), ("clock max", "max"), ("clock zero-wait", "zero-wait")]:
        info, chip = terminal.ask(command)["info"], terminal.chip
        assert (chip.clocks.hclk, chip.peek(FLASH_ACR), chip.peek(USART2_BRR)) == CLOCKS[board, clock]
        assert (int(info["hz"]), int(info["flash_acr"], 16)) == CLOCKS[board, clock][:2]
        assert info["clock"] == clock


def test_a_dead_crystal_falls_back_to_hsi_and_says_so():
    terminal = Terminal(image(F407, "aes192ctr"), F407, faults=["dead-hse"])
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


@pytest.mark.parametrize("board", [L100, F407])
def test_libopencm3_gives_the_same_settings_and_cycles(board, opencm3):
    def observe(backend, **options):
        terminal, seen = Terminal(image(board, "aes192ctr", **options), board), []
        for clock in ("max", "zero-wait"):
            assert terminal.ask(f"clock {clock}")["info"]["backend"] == backend
            seen.append(terminal.ask("time allaes192_table setkey")["time"]["max"])
            seen.append({hex(address): hex(terminal.chip.peek(address)) for address in SETTINGS[board]})
        return seen

    assert observe("libopencm3", opencm3=opencm3) == observe("builtin")


# ---- The F407's random generator ----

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
