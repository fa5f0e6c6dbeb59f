"""The cycle model, rule by rule. The expected figures are worked out by hand from docs/simulator.md."""

import random

import pytest

from allaes.sim.machine import Machine
from allaes.target.image import Image
from support.assemble import assemble, function

WIDE = "eor.w r3, r3, r3;"
NARROW = "movs r3, r3;"

# r0 points at a word that holds its own address; r1 is 0. Each case starts on a word boundary.
M3_AND_M4 = {
    "shifted operand": ("eor.w r2, r2, r0, ror #8", 1),
    "load": ("ldr r2, [r0]", 2),
    "chain of loads": ("ldr r2, [r0]; ldrb r3, [r0, r1]; ldr r2, [sp, #-4]", 4),
    "load feeds a base": ("ldr r2, [r0]; ldr r3, [r2]", 4),
    "load feeds an index": ("ldr r2, [r0, #4]; ldr r3, [r0, r2]", 4),
    "load writes back": ("ldr r2, [r0], #4; ldr r3, [sp, #-4]", 4),
    "load after a store": ("str r1, [r0]; ldr r2, [r0]", 3),
    "store": ("str r1, [r0]", 1),
    "store after a load": ("ldr r2, [r0]; str r2, [r0, #4]", 2),
    "load feeds a store": ("ldr r2, [r0]; str r1, [r2]", 3),
    "indexed store": ("str r1, [r0, r1]", 2),
    "indexed store after a load": ("ldr r2, [r0]; str r2, [r0, r1]", 3),
    "fresh base": ("mov r2, r0; ldr r3, [r2]", 4),
    "fresh index": ("movs r2, #4; ldr r3, [r0, r2]", 4),
    "fresh base of a multiple": ("mov r2, r0; ldm r2, {r2, r3}", 5),
    "base from two back": ("mov r2, r0; movs r3, #0; ldr r3, [r2]", 4),
    "compare writes no base": ("cmp r0, #0; ldr r3, [r0]", 3),
    "multiples": ("push {r4-r7}; pop {r4-r7}", 10),
    "doubles do not pipeline": ("ldr r2, [r0]; ldr r2, [r0]; ldrd r2, r3, [r0]; strd r2, r3, [r0]; ldr r2, [r0]", 11),
    "branch": ("b 1f; nop; 1:", 2),
    "branch to the next": ("b 1f; 1:", 2),
    "condition holds": ("cmp r1, #0; beq 1f; nop; 1:", 3),
    "condition fails": ("cmp r1, #0; bne 1f; nop; 1:", 3),
    "cbz": ("cbz r1, 1f; nop; 1:", 3),
    "cbnz not taken": ("cbnz r1, 1f; nop; 1:", 2),
    "indirect": ("adr.w r2, 1f + 1; bx r2; 1:", 4),
    "call and pop": ("mov r2, lr; bl 1f; b 2f; 1: push {lr}; pop {pc}; 2: mov lr, r2", 13),
    "table branch": ("tbb [pc, r1]; .byte 2, 0; nop; 1:", 5),
    "straddling target": (f"b 1f; 1: {WIDE}", 4),
    "two straddle after a load": (f"ldr r2, [r0]; {WIDE * 2}", 4),
    "three straddle after a load": (f"ldr r2, [r0]; {WIDE * 3}", 6),
    "only the third stalls": (f"ldr r2, [r0]; {WIDE * 7}", 10),
    "straddling without a load": (NARROW + WIDE * 7, 8),
    "straddling chain of loads": (NARROW + "ldr.w r2, [r0];" * 7, 11),
    "word at offset 2": ("ldr r2, [r0, #2]", 3),
    "word at an odd address": ("ldr r2, [r0, #1]", 4),
    "odd halfword": ("strh r2, [r0, #1]", 2),
    "it folds": ("cmp r1, #0; it eq; moveq r2, r0", 2),
    "it after a wide opcode": ("cmp.w r1, #0; it eq; moveq r2, r0", 3),
    "skipped instructions": ("cmp.w r1, #0; itet ne; ldrne r2, [r0]; moveq r2, r0; ldmne r0, {r1-r3}", 5),
    "skipped branch": ("cmp.w r1, #0; it ne; bxne lr", 3),
    "longest division": ("mvn r2, #0; mov r3, #1; udiv r2, r2, r3", 14),
    "division of zero": ("udiv r2, r1, r0", 2),
}
BY_CORE = {  # on the M3, on the M4
    "mla": ("mla r2, r0, r0, r0", 2, 1),
    "umull of zero": ("umull r2, r3, r0, r1", 3, 1),
    "umull of a halfword": ("mvn r2, #0; mov r3, #9; umull r2, r3, r2, r3", 6, 3),
    "umull of words": ("mvn r2, #0; umull r2, r3, r2, r2", 6, 2),
    "umlal of words": ("mvn r2, #0; umlal r1, r3, r2, r2", 8, 2),
}
SMALL_CORES = {  # on the M0, on the M0+
    "transfers": ("ldr r2, [r0]; ldr r3, [r0]; str r2, [r0]", 6, 6),
    "fresh base": ("mov r2, r0; ldr r3, [r2]", 3, 3),
    "multiples": ("push {r4-r7}; pop {r4-r7}", 10, 10),
    "branch": ("b 1f; nop; 1:", 3, 2),
    "condition fails": ("cmp r1, #0; bne 1f; nop; 1:", 3, 3),
    "call and pop": ("mov r2, lr; bl 1f; b 2f; 1: push {lr}; pop {pc}; 2: mov lr, r2", 16, 13),
    "multiply": ("muls r2, r0", 1, 1),
}
CALL_AND_RETURN = {"cortex-m0": 7, "cortex-m0plus": 5, "cortex-m3": 4, "cortex-m4": 4}


def cycles(core, cases, name, **options):
    source = "".join(function(f"case{n}", f"{case[0]}; bx lr") for n, case in enumerate(cases.values()))
    machine = Machine(Image.load(assemble(core, source)), core, **options)
    cell = machine.alloc(16)
    machine.write(cell, cell.to_bytes(4, "little"))
    return machine.call(f"case{list(cases).index(name)}", cell, 0).cycles - CALL_AND_RETURN[core]


@pytest.mark.parametrize("name", M3_AND_M4)
def test_m3_and_m4_rules(name):
    assert [cycles(core, M3_AND_M4, name) for core in ("cortex-m3", "cortex-m4")] == [M3_AND_M4[name][1]] * 2


@pytest.mark.parametrize("name", BY_CORE)
def test_only_the_m3_multiplies_slowly(name):
    assert tuple(cycles(core, BY_CORE, name) for core in ("cortex-m3", "cortex-m4")) == BY_CORE[name][1:]


@pytest.mark.parametrize("name", SMALL_CORES)
def test_m0_rules(name):
    assert tuple(cycles(core, SMALL_CORES, name) for core in ("cortex-m0", "cortex-m0plus")) == SMALL_CORES[name][1:]


def test_slow_multiplier():
    assert cycles("cortex-m0", SMALL_CORES, "multiply", slow_multiplier=True) == 32


def loop(body):
    return f"movs r2, #0; .balign 16; 1: {body} subs.w r1, #1; bne.w 1b; bx lr"


def round_cycles(board, clock, body, pointer=lambda machine: machine.alloc(64)):
    """Cycles of one pass through a loop of `body` and two more wide opcodes, once the caches are warm."""
    machine = Machine(Image.load(assemble("cortex-m3", function("f", loop(body)))), board, clock=clock)
    address = pointer(machine)
    _, short, long = (machine.call("f", address, passes).cycles for passes in (2, 10, 20))
    return (long - short) / 10


def test_f407_loop_that_fits_the_cache_never_waits():
    assert round_cycles("stm32f407vg", "max", WIDE * 250) == 253


def test_f407_loop_past_the_cache_takes_six_cycles_a_line():
    lines = 128
    assert 6 * lines <= round_cycles("stm32f407vg", "max", WIDE * (4 * lines - 2)) <= 6 * lines + 12


def test_f407_prefetch_keeps_up_with_narrow_opcodes():
    assert round_cycles("stm32f407vg", "max", NARROW * 1020) <= 1023 + 12


def test_l100_prefetch_hides_its_wait_state_except_after_a_branch():
    assert 103 < round_cycles("stm32l100c", "max", WIDE * 100) <= 103 + 2


def test_f407_data_cache_holds_eight_lines():
    def in_flash(lines):
        body = "".join(f"ldr.w r3, [r0, #{16 * line}]; {WIDE}" for line in range(lines))
        return round_cycles("stm32f407vg", "max", body, lambda _: 0x0808_0000)

    assert in_flash(8) == 8 * 3 + 3
    assert in_flash(9) >= 9 * (3 + 5) + 3


def test_data_in_flash_compete_with_code_at_zero_wait_states():
    body = "ldr.w r3, [r0];" * 16
    assert round_cycles("stm32l100c", "zero-wait", body) == 17 + 3
    assert round_cycles("stm32l100c", "zero-wait", body, lambda _: 0x0802_0000) > 17 + 3


@pytest.mark.parametrize(("other", "extra"), [(0x2000_1000, 0), (0x2001_C000, 1), (0x1000_0000, 1)])
def test_load_chain_breaks_between_memory_blocks(other, extra):
    elf = assemble("cortex-m4", function("f", "ldr r2, [r0]; ldr r3, [r1]; bx lr"))
    result = Machine(Image.load(elf), "stm32f407vg").call("f", 0x2000_0000, other, profile=True)
    assert result.cycles == 4 + 3 + extra
    assert result.profile[1].cycles.get("memory_block", 0) == extra


@pytest.mark.parametrize("board", ["stm32l100c", "stm32f407vg"])
def test_zero_wait_flash_adds_nothing_to_code_whose_data_are_in_ram(board):
    choices = [WIDE, NARROW, "ldr r2, [r0];", "ldr.w r2, [r0];", "str r2, [r0];", "str.w r2, [r0];", "b 1f; nop; 1:"]
    choices += ["b.w 1f; 1:", "ldrd r2, r3, [r0];", "cmp.w r2, r3; ite eq; moveq r2, r3; eorne.w r2, r2, r3;"]
    body = "".join(random.Random(1).choices(choices, k=3000))
    image = Image.load(assemble("cortex-m3", function("f", body + "bx lr")))
    on_board, bare = (Machine(image, target).call("f", 0x2000_0000).cycles for target in (board, "cortex-m3"))
    assert on_board == bare


def test_long_calls_are_timed_as_exactly_as_short_ones():
    """The simulator pauses every two million instructions, here in the middle of a chain of loads."""
    body = "ldr r3, [r0];" * 19 + NARROW
    machine = Machine(Image.load(assemble("cortex-m4", function("f", loop(body)))), "stm32f407vg", clock="max")
    _, one, many = (machine.call("f", 0x2000_0000, passes).cycles for passes in (1, 1, 200_001))
    assert many - one == 200_000 * (20 + 1 + 3)
