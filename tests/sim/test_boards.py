"""The peripherals. A correct start-up must pass, and each fault planted in it must be named."""

import struct

import pytest

from allaes.sim.port import SimulatedPort
from allaes.sim.processor import SimulationError
from support.assemble import assemble
from support.scripted_board import ALL, put, scripted, send, turn_on, until, words

F4, L1 = "stm32f407vg", "stm32l100c"
RCC_CR, CFGR, ACR, PWR_CR, PWR_CSR = 0x4002_3800, 0x4002_3808, 0x4002_3C00, 0x4000_7000, 0x4000_7004
PLLCFGR, AHB1ENR, AHB2ENR, F4_APB1RSTR, F4_APB1ENR = (RCC_CR + offset for offset in (0x04, 0x30, 0x34, 0x20, 0x40))
L1_AHBENR, L1_APB1ENR = RCC_CR + 0x1C, RCC_CR + 0x24
MODER, AFRL = 0x4002_0000, 0x4002_0020
USART_SR, USART_DR, BRR, USART_CR1 = (0x4000_4400 + 4 * n for n in range(4))
RNG_CR, RNG_SR, RNG_DR = (0x5006_0800 + 4 * n for n in range(3))
DEMCR, DWT_CTRL, CYCCNT, CPACR = 0xE000_EDFC, 0xE000_1000, 0xE000_1004, 0xE000_ED88


def pll(m=8, n=336, p=2, q=7):
    return put(PLLCFGR, m | n << 6 | (p // 2 - 1) << 16 | 1 << 22 | q << 24)


def serial(gpio_enable, usart_enable, divisor):
    return {
        "gpio clock": turn_on(gpio_enable, 0),
        "usart clock": turn_on(usart_enable, 17),
        "pin modes": put(MODER, 0xA0, 0xF0),
        "pin functions": put(AFRL, 0x7700),
        "baud": put(BRR, divisor),
        "usart on": put(USART_CR1, 0x200C),
    }


START_UP = {
    F4: {
        "hse on": turn_on(RCC_CR, 16),
        "hse ready": until(RCC_CR, 17),
        "pwr clock": turn_on(F4_APB1ENR, 28),
        "voltage": turn_on(PWR_CR, 14),
        "prescalers": put(CFGR, 5 << 10 | 4 << 13),
        "pll": pll(),
        "pll on": turn_on(RCC_CR, 24),
        "pll ready": until(RCC_CR, 25),
        "flash": put(ACR, 0x705),
        "switch": put(CFGR, 2, 3),
        "switched": until(CFGR, 3),
        **serial(AHB1ENR, F4_APB1ENR, 365),
    },
    L1: {
        "pwr clock": turn_on(L1_APB1ENR, 28),
        "voltage": put(PWR_CR, 1 << 11),
        "settled": until(PWR_CSR, 4, 0),
        "acc64": put(ACR, 4),
        "flash": put(ACR, 7),
        "hsi on": turn_on(RCC_CR, 0),
        "hsi ready": until(RCC_CR, 1),
        "pll": put(CFGR, 2 << 18 | 2 << 22),
        "pll on": turn_on(RCC_CR, 24),
        "pll ready": until(RCC_CR, 25),
        "switch": put(CFGR, 3, 3),
        **serial(L1_AHBENR, L1_APB1ENR, 278),
    },
}
START_RNG = [turn_on(AHB2ENR, 6), turn_on(RNG_CR, 2)]
START_COUNTER = [turn_on(DEMCR, 24), turn_on(DWT_CTRL, 0)]
RANDOM_WORD = [until(RNG_SR, 0), send(RNG_DR)]
DISCARD_WORD = [until(RNG_SR, 0), ("wait", RNG_DR, 0, 0)]


def boot(board, changes=None, then=(), faults=(), echo_pause=0):
    """A board whose start-up has steps replaced, or left out where the change is None, and goes on with `then`."""
    return scripted(board, [*(START_UP[board] | (changes or {})).values(), *then], faults, echo_pause)


@pytest.mark.parametrize(("board", "hertz", "flash"), [(F4, 168e6, 0x705), (L1, 32e6, 7)])
def test_correct_start_up(board, hertz, flash):
    port = boot(board)
    assert port.read_all() == b""
    for text in (b"two\r\nlines\n", bytes(range(256))):
        port.write(text)
        assert port.read_all() == text
    assert (port.clocks.hclk, port.peek(ACR)) == (hertz, flash)


WRONG_START_UPS = [
    *(
        (board, changes, message)
        for board in (F4, L1)
        for changes, message in [
            ({"pwr clock": None}, "PWR is used while RCC has its clock off"),
            ({"gpio clock": None}, "GPIOA is used while"),
            ({"usart clock": None}, "USART2 is used while"),
            ({"pll ready": None}, "switched to PLL before it is ready"),
            ({"pll on": None}, "hangs at 0x080000.. in wait"),
            ({"flash": None}, "too few flash wait states"),
            ({"baud": put(BRR, 139)}, "wrong baud divisor: BRR = 139"),
            ({"baud": None}, "wrong baud divisor"),
            ({"pin modes": put(MODER, 0x20, 0xF0)}, "PA3 is not set"),
            ({"pin functions": put(AFRL, 0x7000)}, "PA2 is not set"),
            ({"pin modes": put(MODER, 0xA0)}, "from the debug probe"),
            ({"usart on": put(USART_CR1, 0x2004)}, "transmitter is not enabled"),
            ({"usart on": put(USART_CR1, 0x2008)}, "receiver is not enabled"),
            ({"usart on": put(USART_CR1, 0x240C)}, "not set to 8N1"),
            ({"usart on": put(USART_CR1, 0x202C)}, "interrupts are not simulated"),
        ]
    ),
    (F4, {"flash": put(ACR, 0x704)}, "168 MHz needs 5, not 4"),
    (F4, {"hse on": put(RCC_CR, 5 << 16, 5 << 16)}, "hangs"),  # bypassed, though a crystal is fitted
    (F4, {"hse on": None, "hse ready": None}, "hangs"),
    (F4, {"voltage": put(PWR_CR, 0)}, "at most 144 MHz in voltage scale 2"),
    (F4, {"prescalers": put(CFGR, 4 << 10 | 4 << 13)}, "APB1 runs at 84 MHz"),
    (F4, {"prescalers": put(CFGR, 5 << 10)}, "APB2 runs at 168 MHz"),
    (F4, {"pll": pll(m=2, n=84)}, "input runs at 4 MHz"),
    (F4, {"pll": pll(n=96)}, "VCO runs at 96 MHz"),
    (F4, {"pll": pll(n=360, q=8)}, "output runs at 180 MHz"),
    (F4, {"pll": pll(n=160, p=8)}, "output runs at 20 MHz"),
    (F4, {"pll": pll(q=6)}, "Q output runs at 56 MHz"),
    (F4, {"pll": pll(m=0)}, "at least 2"),
    (F4, {"switch": put(CFGR, 3, 3)}, "selects no clock"),
    (F4, {"gpio clock": ("set_then_touch", AHB1ENR, AFRL, 1 | 1 << 20)}, "too soon after its clock"),
    (L1, {"acc64": None}, "need ACC64"),
    (L1, {"voltage": None}, "at most 48 MHz in voltage range 2"),
    (L1, {"voltage": None, "flash": None, "pll": put(CFGR, 1)}, "16 MHz needs 1 in voltage range 2"),
    (L1, {"settled": put(PWR_CR, 2 << 11)}, "while VOSF is set"),
    (L1, {"pll": put(CFGR, 3 << 18 | 3 << 22)}, "VCO runs at 128 MHz"),
    (L1, {"pll": put(CFGR, 2 << 18 | 1 << 22)}, "output runs at 48 MHz"),
    (L1, {"pll": None}, "PLLMUL or PLLDIV"),
    (L1, {"pll": put(RCC_CR + 4, 7 << 13)}, "MSIRANGE"),
    (L1, {"hsi on": turn_on(RCC_CR, 16), "hsi ready": until(RCC_CR, 17)}, "hangs"),
]


@pytest.mark.parametrize(("board", "changes", "message"), WRONG_START_UPS)
def test_wrong_start_up(board, changes, message):
    port = boot(board, changes)
    port.write(b"x")
    with pytest.raises(SimulationError, match=message):
        port.read_all()


@pytest.mark.parametrize(
    ("board", "then", "message"),
    [
        (F4, [put(ACR, 0x700)], "too few flash wait states"),
        (F4, [pll(n=192)], "configured while it is on"),
        (F4, [turn_on(ACR, 11)], "reset while it is enabled"),
        (F4, [turn_on(F4_APB1RSTR, 17)], "holds it in reset"),
        (F4, [turn_on(RNG_CR, 2)], "RNG is used while"),
        (F4, [turn_on(AHB2ENR, 6), send(RNG_DR)], "DRDY is clear"),
        (F4, [turn_on(AHB2ENR, 6), put(RNG_CR, 0xC)], "interrupts are not simulated"),
        (F4, [put(USART_DR, 1)] * 3, "TXE is clear"),
        (F4, [put(USART_DR, 1), put(CFGR, 0, 3)], "wait for TC"),
        (F4, [turn_on(DWT_CTRL, 0)], "before TRCENA"),
        (L1, [put(ACR, 6)], "too few flash wait states"),
        (L1, [put(ACR, 3)], "need ACC64"),
        (L1, [put(CFGR, 1 << 18, 15 << 18)], "configured while it is on"),
        (L1, [send(RNG_SR)], "has no register at 0x50060804"),
    ],
)
def test_wrong_use(board, then, message):
    with pytest.raises(SimulationError, match=message):
        boot(board, then=then).read_all()


def test_ccm_clock_must_stay_on_for_a_stack_there():
    port = boot(F4, {"gpio clock": put(AHB1ENR, 1)})
    port.processor.set_register("sp", 0x1001_0000)
    with pytest.raises(SimulationError, match="CCM's clock"):
        port.read_all()


def test_oscillators_in_use_stay_on():
    assert words(boot(F4, then=[put(RCC_CR, 0), send(RCC_CR)])) == [0x0303_0000]


def test_slow_reader_loses_bytes():
    port = boot(L1, echo_pause=3000)
    port.write(b"0123456789")
    assert 2 < len(port.read_all()) < 10


def test_dead_crystal():
    with pytest.raises(SimulationError, match="hangs"):
        boot(F4, faults=["dead-hse"]).read_all()


def counted(board, steps, **options):
    """The cycles that `steps` take, and a constant few more."""
    return words(boot(board, then=[*START_COUNTER, *steps, send(CYCCNT)], **options))[-1]


def test_cycle_counter_runs_only_when_enabled():
    assert counted(F4, []) > 0
    assert counted(F4, [], faults=["stopped-cyccnt"]) == 0
    assert words(boot(F4, then=[turn_on(DEMCR, 24), send(CYCCNT)])) == [0]
    assert counted(F4, [put(CYCCNT, ALL)]) < 50


def test_timing_follows_flash_acr():
    steps = [until(CFGR, 3)] * 30
    cached, prefetched, plain = (counted(F4, steps, changes={"flash": put(ACR, acr)}) for acr in (0x705, 0x105, 0x5))
    assert cached < min(prefetched, plain)
    assert prefetched != plain
    assert counted(L1, steps) != counted(L1, steps, changes={"flash": put(ACR, 5)})


@pytest.mark.parametrize(("q", "cycles_per_word"), [(7, 147), (14, 294)])
def test_rng_runs_on_its_own_clock(q, cycles_per_word):
    few, many = (counted(F4, START_RNG + DISCARD_WORD * n, changes={"pll": pll(q=q)}) for n in (5, 35))
    assert (many - few) / 30 == pytest.approx(cycles_per_word, abs=0.5)


def test_rng_words_differ_and_repeat_from_run_to_run():
    first, second = (words(boot(F4, then=START_RNG + RANDOM_WORD * 4)) for _ in range(2))
    assert first == second
    assert len(set(first)) == 4
    assert len(set(words(boot(F4, then=START_RNG + RANDOM_WORD * 4, faults=["stuck-rng"])))) == 1


@pytest.mark.parametrize(("fault", "status"), [("dead-rng", 0), ("rng-seed-error", 0x44), ("rng-clock-error", 0x22)])
def test_rng_defects(fault, status):
    assert words(boot(F4, then=[*START_RNG, send(RNG_CR), send(RNG_SR)], faults=[fault])) == [4, status]


def test_rng_recovers_from_a_glitch_when_restarted():
    restart = [put(RNG_SR, 0), put(RNG_CR, 0), turn_on(RNG_CR, 2), until(RNG_SR, 0)]
    assert words(boot(F4, then=[*START_RNG, send(RNG_SR), *restart, send(RNG_SR)], faults=["rng-seed-glitch"])) == [
        0x44,
        1,
    ]


def test_rng_without_the_pll_has_a_clock_error():
    without_pll = dict.fromkeys(("prescalers", "pll on", "pll ready", "switch", "switched")) | {"baud": put(BRR, 139)}
    assert words(boot(F4, without_pll, [*START_RNG, send(RNG_SR)])) == [0x22]


@pytest.mark.parametrize(
    ("board", "step", "status", "message"),
    [
        (F4, ("load_pair", 0x2000_0002, 0, 0), 0x0100_0000, "unaligned access"),
        (L1, ("load_pair", 0x2000_4000, 0, 0), 0x0000_8200, "read from 0x20004000"),
        (F4, ("use_fpu", 0, 0, 0), 0x0008_0000, "has not enabled the FPU"),
        (L1, ("use_fpu", 0, 0, 0), 0x0001_0000, "floating-point instruction"),
    ],
)
def test_hard_fault_reaches_the_handler(board, step, status, message):
    port = boot(board, then=[step])
    assert words(port) == [port.processor.image.address(step[0]), status]
    assert message in str(port.hard_fault)
    assert port.read_all() == b""


def test_fpu_works_once_enabled():
    port = boot(F4, then=[put(CPACR, 0xF << 20), ("use_fpu", 0, 0, 0)])
    assert (port.read_all(), port.hard_fault) == (b"", None)


def test_hard_fault_before_the_line_works_is_still_named():
    with pytest.raises(SimulationError, match="unaligned access"):
        boot(F4, {"hse on": ("load_pair", 0x2000_0002, 0, 0)}).read_all()


def test_silent_handler_does_not_hide_the_fault():
    port = boot(F4, then=[("load_pair", 0x2000_0002, 0, 0)])
    port.processor.write(0x0800_000C, struct.pack("<I", port.processor.image.address("hang") | 1))
    with pytest.raises(SimulationError, match="unaligned access"):
        port.read_all()


@pytest.mark.parametrize(("vectors", "message"), [((0x2000_8000, 0x0800_0011), "sp at"), ((0x2000_4000, 0), "Thumb")])
def test_bad_vector_table(vectors, message):
    with pytest.raises(SimulationError, match=message):
        SimulatedPort(assemble("cortex-m3", f".word {vectors[0]}, {vectors[1]}"), L1)


def test_stack_must_not_grow_into_data():
    source = ".word 0x20004000, 1f + 1, 0, 1f + 1; 1: push {r0}; b 1b; .bss; .space 100"
    with pytest.raises(SimulationError, match="sp falls to 0x20000060"):
        SimulatedPort(assemble("cortex-m3", source), L1).read_all()


def test_ram_starts_as_rubbish():
    assert 0 not in words(boot(L1, then=[send(0x2000_0000), send(0x2000_1000)]))
