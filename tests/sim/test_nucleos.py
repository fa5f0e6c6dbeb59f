"""What the Nucleos' chips have that the discovery boards' lack. Addresses and bits are from ST's device headers."""

import pytest

from allaes.sim.processor import SimulationError
from support.scripted_board import put, scripted, send, turn_on, until, words

F411, F446, L476, L4R5 = "nucleo-f411re", "nucleo-f446re", "nucleo-l476rg", "nucleo-l4r5zi"
PWR, F4_RCC, F4_ACR, L4_RCC, L4_ACR = 0x4000_7000, 0x4002_3800, 0x4002_3C00, 0x4002_1000, 0x4002_2000
USART2, LPUART1, F4_GPIOA, L4_GPIOA, L4_GPIOG = 0x4000_4400, 0x4000_8000, 0x4002_0000, 0x4800_0000, 0x4800_1800
F767, USART3, F7_GPIOD, RNG = "nucleo-f767zi", 0x4000_4800, 0x4002_0C00, 0x5006_0800
DEMCR, DWT, CCR = 0xE000_EDFC, 0xE000_1000, 0xE000_ED14
NEWER_USARTS = {L476: USART2, L4R5: LPUART1, F767: USART3}


def f4(n, p, q, wait_states, prescalers, divisor, overdrive):
    return {
        "bypass": turn_on(F4_RCC, 18),
        "hse on": turn_on(F4_RCC, 16),
        "hse ready": until(F4_RCC, 17),
        "pwr clock": turn_on(F4_RCC + 0x40, 28),
        "voltage": put(PWR, 3 << 14, 3 << 14),
        "prescalers": put(F4_RCC + 8, prescalers),
        "pll": put(F4_RCC + 4, 8 | n << 6 | (p // 2 - 1) << 16 | 1 << 22 | q << 24),
        "pll on": turn_on(F4_RCC, 24),
        "pll ready": until(F4_RCC, 25),
        "overdrive": overdrive and turn_on(PWR, 16),
        "overdrive ready": overdrive and until(PWR + 4, 16),
        "overdrive switch": overdrive and turn_on(PWR, 17),
        "overdrive switched": overdrive and until(PWR + 4, 17),
        "flash": put(F4_ACR, 0x700 | wait_states),
        "switch": put(F4_RCC + 8, 2, 3),
        "gpio clock": turn_on(F4_RCC + 0x30, 0),
        "usart clock": turn_on(F4_RCC + 0x40, 17),
        "pin modes": put(F4_GPIOA, 0xA0, 0xF0),
        "pin functions": put(F4_GPIOA + 0x20, 0x7700),
        "baud": put(USART2 + 8, divisor),
        "usart on": put(USART2 + 12, 0x200C),
    }


def l4_pll(m=2, n=20, q=4, outputs=1 << 24 | 1 << 20):
    return put(L4_RCC + 0x0C, 2 | (m - 1) << 4 | n << 8 | (q // 2 - 1) << 21 | outputs)


def l4(pll, wait_states, boost):
    return {
        "pwr clock": turn_on(L4_RCC + 0x58, 28),
        "hsi on": turn_on(L4_RCC, 8),
        "hsi ready": until(L4_RCC, 10),
        "to hsi": put(L4_RCC + 8, 1, 3),
        "voltage": None,
        "boost": boost and put(PWR + 0x80, 0),
        "pll": pll,
        "rng source": put(L4_RCC + 0x88, 2 << 26),
        "pll on": turn_on(L4_RCC, 24),
        "pll ready": until(L4_RCC, 25),
        "flash": put(L4_ACR, 0x700 | wait_states),
        "halve": boost and put(L4_RCC + 8, 0x80, 0xF0),
        "switch": put(L4_RCC + 8, 3, 3),
        "double": put(L4_RCC + 8, 0, 0xF0),
    }


START_UP = {
    F411: f4(400, 4, 9, 3, 4 << 10, 434, overdrive=None),
    F446: f4(360, 2, 8, 5, 5 << 10 | 4 << 13, 391, overdrive=True),
    F767: f4(432, 2, 9, 7, 5 << 10 | 4 << 13, None, overdrive=True)
    | {
        "flash": put(F4_ACR, 7),
        "gpio clock": turn_on(F4_RCC + 0x30, 3),
        "usart clock": turn_on(F4_RCC + 0x40, 18),
        "pin modes": put(F7_GPIOD, 0xA << 16),
        "pin functions": put(F7_GPIOD + 0x24, 0x77),
        "baud": put(USART3 + 12, 469),
        "usart on": put(USART3, 0xD),
    },
    L476: l4(l4_pll(), 4, boost=None)
    | {
        "gpio clock": turn_on(L4_RCC + 0x4C, 0),
        "usart clock": turn_on(L4_RCC + 0x58, 17),
        "pin modes": put(L4_GPIOA, 0xA0, 0xF0),
        "pin functions": put(L4_GPIOA + 0x20, 0x7700),
        "baud": put(USART2 + 12, 694),
        "overrun": None,
        "usart on": put(USART2, 0xD),
    },
    L4R5: l4(l4_pll(n=30, q=6), 5, boost=True)
    | {
        "supply": turn_on(PWR + 4, 9),
        "gpio clock": turn_on(L4_RCC + 0x4C, 6),
        "usart clock": turn_on(L4_RCC + 0x5C, 0),
        "pin modes": put(L4_GPIOG, 0xA << 14, 0xF << 14),
        "tx function": put(L4_GPIOG + 0x20, 8 << 28),
        "rx function": put(L4_GPIOG + 0x24, 8),
        "baud": put(LPUART1 + 12, 266_667),
        "usart on": put(LPUART1, 0xD),
    },
}


def boot(board, changes=None, then=(), **options):
    usart = [NEWER_USARTS[board] + offset for offset in (0x1C, 0x24, 0x28)] if board in NEWER_USARTS else ()
    return scripted(board, [*(START_UP[board] | (changes or {})).values(), *then], usart=usart, **options)


def echo(port, text=b"0123456789"):
    port.write(text)
    return port.read_all()


@pytest.mark.parametrize(("board", "mhz"), [(F411, 100), (F446, 180), (L476, 80), (L4R5, 120), (F767, 216)])
def test_correct_start_up(board, mhz):
    port = boot(board)
    assert (echo(port), port.clocks.hclk) == (b"0123456789", mhz * 1e6)


@pytest.mark.parametrize(
    ("board", "changes", "message"),
    [
        (F411, {"bypass": None}, "hangs"),  # no crystal is fitted
        (F411, {"voltage": None}, "at most 84 MHz in voltage scale 2"),
        (F411, {"voltage": None, "overdrive": put(PWR, 3 << 14)}, "scale is changed while the PLL is on"),
        (F411, {"flash": put(F4_ACR, 0x702)}, "100 MHz needs 3, not 2"),
        (F411, {"prescalers": None}, "APB1 runs at 100 MHz"),
        (F411, {"overdrive": turn_on(PWR, 16)}, "has no over-drive"),
        (F411, {"overdrive": send(RNG)}, "has no register at 0x50060800"),
        (F446, {"overdrive switch": None, "overdrive switched": None}, "at most 168 MHz without over-drive"),
        (F446, {"overdrive switched": None}, "at most 168 MHz without over-drive"),
        (F446, {"overdrive ready": None}, "before ODRDY"),
        (F446, {"pwr clock": put(F4_RCC + 0x40, 1 << 28 | 1 << 17)}, "while USART2 has its clock"),
        (F446, {"usart on": put(PWR, 0, 3 << 16)}, "while the core runs from the PLL"),
        (F767, {"flash": put(F4_ACR, 6)}, "216 MHz needs 7"),
        (F767, {"overdrive switch": None, "overdrive switched": None}, "at most 180 MHz without over-drive"),
        (F767, {"voltage": turn_on(CCR, 17)}, "before all of it has been invalidated"),
        (F767, {"voltage": turn_on(CCR, 16)}, "before all of it has been invalidated"),
        (L476, {"hsi on": None, "hsi ready": None}, "switched to HSI before it is ready"),
        (L476, {"voltage": put(PWR, 2 << 9)}, "16 MHz needs 2 in voltage range 2"),
        (L476, {"flash": put(L4_ACR, 0x703)}, "80 MHz needs 4"),
        (L476, {"flash": put(L4_ACR, 0xF04)}, "reset while it is enabled"),
        (L476, {"pll": l4_pll(m=8, n=80)}, "input runs at 2 MHz"),
        (L476, {"pll": l4_pll(n=30, q=6)}, "output runs at 120 MHz"),
        (L476, {"pll": l4_pll(q=2)}, "Q output runs at 80 MHz"),
        (L476, {"pll": l4_pll(outputs=0)}, "output R is off"),
        (L476, {"boost": put(PWR + 0x80, 0)}, "has no register at 0x40007080"),
        (L476, {"pin modes": put(L4_GPIOA, 0xA0, 0xA0)}, "PA3 is not set"),  # it starts as analog
        (L476, {"baud": put(USART2 + 8, 0)}, "wrong baud divisor"),  # where the older design has BRR
        (L476, {"usart on": put(USART2, 0x200C)}, "receiver is not enabled"),
        (L476, {"usart on": put(USART2, 1 << 28 | 0xD)}, "not set to 8N1"),
        (L476, {"pin functions": put(USART2, 1)}, "BRR is changed while UE is set"),
        (L476, {"rng source": put(L4_RCC + 0x88, 2 << 2)}, "a clock of its own"),
        (L4R5, {"boost": None}, "at most 80 MHz without over-drive or boost"),
        (L4R5, {"halve": None}, "must lead through half of it"),
        (L4R5, {"usart on": put(L4_RCC + 8, 1, 3)}, "must lead through half of it"),
        (L4R5, {"supply": None}, "IOSV"),
        (L4R5, {"usart clock": turn_on(L4_RCC + 0x58, 17)}, "LPUART1 is used while"),
        (L4R5, {"rx function": put(L4_GPIOG + 0x24, 7)}, "PG8 is not set to alternate function 8"),
        (L4R5, {"baud": put(LPUART1 + 12, 1042)}, "wrong baud divisor"),
    ],
)
def test_wrong_start_up(board, changes, message):
    with pytest.raises(SimulationError, match=message):
        echo(boot(board, changes))


def test_an_overrun_stops_the_newer_usart_unless_it_is_disabled():
    stopped, carries_on = (
        echo(boot(L476, {"overrun": put(USART2 + 8, overrun_disabled << 12)}, echo_pause=6000))
        for overrun_disabled in (0, 1)
    )
    assert stopped == b"01"
    assert carries_on.endswith(b"9")


@pytest.mark.parametrize(("changes", "status"), [({}, 0), ({"rng source": None}, 0x22)])
def test_the_l4s_generator_needs_its_clock_chosen(changes, status):
    assert words(boot(L476, changes, [turn_on(L4_RCC + 0x4C, 18), turn_on(RNG, 2), send(RNG + 4)])) == [status]


@pytest.mark.parametrize("key", [0, 0xC5AC_CE55])
def test_the_m7s_cycle_counter_is_locked_until_it_gets_its_key(key):
    (cycles,) = words(boot(F767, then=[turn_on(DEMCR, 24), put(DWT + 0xFB0, key), turn_on(DWT, 0), send(DWT + 4)]))
    assert bool(cycles) == bool(key)
