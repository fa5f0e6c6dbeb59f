"""The models of the Cortex-M7 and M33, rule by rule. The figures are worked out by hand from docs/simulator.md."""

import pytest

from allaes.check.calls import Scenario, parse_call
from allaes.check.constant_time import Kind, check
from allaes.sim.machine import Machine
from allaes.target.image import Image
from support.assemble import assemble, function

# r0 points at an even word that holds its own address, and r1 is 0.
LOOP = "movs r2, #3; nop; 1: subs r2, #1; {} bne 1b"
M7 = {
    "a pair": ("eor r2, r0, r1; eor r3, r0, r1", 1),
    "three": ("eor r2, r0, r1; eor r3, r0, r1; eor r12, r0, r1", 2),
    "logic does not feed its partner": ("eor r2, r0, r1; eor r3, r2, r1", 2),
    "two-address logic": ("eors r2, r0; eors r2, r1", 2),
    "an addition does": ("add r2, r0, r1; eor r3, r2, r1", 1),
    "unless its operand is late": ("eor r2, r0, r1; nop; add r2, r2, r1; eor r3, r2, r1", 3),
    "a shift does": ("lsr r2, r0, #8; eor r3, r2, r1", 1),
    "an older addition feeds an address": ("add r2, r0, r1; nop; ldr r3, [r2]", 2),
    "a younger one is late": ("nop; add r2, r0, r1; ldr r3, [r2]", 3),
    "a younger shift is not": ("nop; lsr r2, r1, #8; ldr r3, [r0, r2]", 2),
    "shifted operand after logic": ("eor r2, r0, r1; eor r3, r1, r2, ror #8", 3),
    "its other operand": ("eor r2, r0, r1; eor r3, r2, r1, ror #8", 2),
    "two shifted operands": ("eor r2, r0, r1, ror #8; eor r3, r0, r1, ror #8", 2),
    "shifted constant": ("eor r2, r0, r1, ror #8; eor r3, r0, #0x1fc0", 2),
    "repeated constant": ("eor r2, r0, r1, ror #8; eor r3, r0, #0x0f0f0f0f", 1),
    "shifted operand, then a shift": ("eor r2, r0, r1, ror #8; lsr r3, r0, #8", 1),
    "the other way round": ("lsr r3, r0, #8; eor r2, r0, r1, ror #8", 2),
    "two shifts": ("lsr r2, r0, #8; lsr r3, r0, #8", 1),
    "two late shifts": ("eor r2, r0, r1; eor r3, r0, r1; lsr r2, r2, #8; lsr r3, r3, #8", 3),
    "uxtb as the older": ("uxtb r2, r0, ror #8; eor r3, r0, r1, ror #8", 1),
    "uxtb as the younger": ("nop; uxtb r2, r0", 2),
    "uxtb to an address": ("uxtb r2, r1; ldr r3, [r0, r2]", 3),
    "ubfx takes the shifter": ("ubfx r2, r0, #8, #8; eor r3, r0, r1, ror #8", 2),
    "ubfx reads early": ("eor r2, r0, r1; ubfx r2, r2, #8, #8", 3),
    "word to logic": ("ldr r2, [r0]; eor r3, r2, r1", 2),
    "word to a shifting instruction": ("ldr r2, [r0]; eor r3, r2, r1, ror #8", 3),
    "word to an address": ("ldr r2, [r0]; ldr r3, [r2]", 3),
    "byte to logic": ("ldrb r2, [r0]; eor r3, r2, r1", 3),
    "byte to a store": ("ldrb r2, [r0]; str r2, [r0, #4]", 1),
    "loads from two banks": ("ldr r2, [r0]; ldr r3, [r0, #4]", 1),
    "loads from one bank": ("ldr r2, [r0]; ldr r3, [r0, #8]", 2),
    "write-back": ("ldr r2, [r0], #4; ldr r3, [r0]", 2),
    "unaligned": ("ldr r2, [r0, #1]", 4),
    "two stores": ("str r1, [r0]; str r1, [r0, #4]", 2),
    "multiples": ("nop; ldm r0, {r1, r2, r3}; ldrd r2, r3, [r0]; nop", 5),
    "an even stm at an odd word": ("strd r2, r3, [r0, #4]", 2),
    "product to logic": ("mul r2, r0, r1; eor r3, r2, r1", 3),
    "chain of sums": ("umlal r2, r3, r0, r1; umlal r2, r3, r0, r1", 2),
    "product and store": ("mul r2, r0, r1; str r1, [r0]", 2),
    "carry": ("adds r2, r0, r1; adc r3, r0, r1", 2),
    "a branch pairs with its destination": ("b 1f; nop; 1: nop", 1),
    "the end of a loop": (LOOP.format(""), 1 + 3 + 5),
    "with its flags set early": (LOOP.format("nop;" * 6), 1 + 3 * 4 + 3),
    "a skipped ldm takes its time": ("cmp r1, #0; it ne; ldmne r0, {r1, r2, r3}", 3),
}
M33 = {
    "logic": ("eor r2, r0, r1; eor r3, r2, r1, ror #8", 2),
    "shifted operand": ("eor r2, r0, r1, ror #8; eor r3, r2, r1", 3),
    "with one between": ("eor r2, r0, r1, ror #8; eor r12, r0, r1; eor r3, r2, r1", 3),
    "shifted constant": ("and r2, r0, #0x1fc0; eor r3, r2, r1", 3),
    "that sets flags": ("ands r2, r0, #0x1fc0", 2),
    "repeated constant": ("and r2, r0, #0x0f0f0f0f; eor r3, r2, r1", 2),
    "shift and bfi": ("lsr r2, r0, #8; bfi r3, r2, #8, #8; eor r3, r3, r1", 3),
    "uadd8": ("uadd8 r2, r0, r1; sel r3, r0, r1", 3),
    "load to use": ("ldr r2, [r0]; eor r3, r2, r1", 3),
    "load to store": ("ldr r2, [r0]; str r2, [r0, #4]", 2),
    "fresh base": ("mov r2, r0; ldr r3, [r2]", 2),
    "multiples": ("ldm r0, {r1, r2, r3}; eor r12, r1, r2; ldrd r2, r3, [r0]; eor r12, r3, r3", 8),
    "chain of sums": ("umlal r2, r3, r0, r1; umlal r2, r3, r0, r1", 2),
    "muls": ("muls r2, r0", 2),
    "branch": ("b.w 1f; nop; 1:", 2),
    "paired branch": ("mov r2, r0; b 1f; nop; 1:", 2),
    "paired with its flags": ("cmp r1, #0; beq 1f; nop; 1:", 3),
    "paired and not taken": ("cmp r1, #0; bne 1f; eor r2, r0, r1; 1:", 2),
    "it pairs": ("cmp r1, #0; it eq; moveq r2, r0", 2),
    "a stall": ("cmp r1, #0; it eq; addeq r2, r0, r1, ror #8; add r2, r0", 4),
    "that a failed condition skips": ("cmp r1, #0; it ne; addne r2, r0, r1, ror #8; add r2, r0", 3),
}
CASES = {"cortex-m7": M7, "cortex-m33": M33}
CALL_AND_RETURN = {"cortex-m7": 5, "cortex-m33": 7}  # with a barrier, which pairs with nothing


@pytest.mark.parametrize(("core", "name"), [(core, name) for core, cases in CASES.items() for name in cases])
def test_rule(core, name):
    cases = CASES[core]
    source = "".join(function(f"case{n}", f"{body}; isb; bx lr") for n, (body, _) in enumerate(cases.values()))
    machine = Machine(Image.load(assemble(core, source)), core)
    cell = machine.alloc(16)
    machine.write(cell, cell.to_bytes(4, "little"))
    assert machine.call(f"case{list(cases).index(name)}", cell, 0).cycles - CALL_AND_RETURN[core] == cases[name][1]


def findings(core, body):
    image = Image.load(assemble(core, function("f", f"{body}; isb; bx lr")))
    [verdict] = check(Scenario(image, core, (parse_call("f secret buf:2048"),)))
    machine = Machine(image, core)
    table = machine.alloc(2048)
    times = {machine.call("f", secret, table).cycles for secret in (0, 1, 0x100, 0x101)}
    return [(found.kind, found.times) for found in verdict.findings if found.kind is not Kind.LOAD_ADDRESS], len(times)


INDICES = "uxtb r2, r0; nop; uxtb r3, r0, ror #8; nop; nop; nop;"


@pytest.mark.parametrize(
    ("loads", "leaks"),
    [
        ("ldr r2, [r1, r2, lsl #2]; ldr r3, [r1, r3, lsl #2]", True),
        ("ldr r2, [r1, r2, lsl #2]; ldr r3, [r1]", True),
        ("ldr r2, [r1]; ldr r3, [r1, r3, lsl #2]", True),
        ("nop; ldr r2, [r1, r2, lsl #2]; ldr r3, [r1, r3, lsl #2]", False),  # in two pairs
        ("ldr r2, [r1, r2, lsl #3]; ldr r3, [r1, r3, lsl #3]", False),  # always in one bank
    ],
)
def test_look_ups_that_may_meet_in_one_bank_are_a_finding_on_the_m7(loads, leaks):
    assert findings("cortex-m7", INDICES + loads) == ([(Kind.BANK, 1)] * leaks, 1 + leaks)
    assert findings("cortex-m4", INDICES + loads) == ([], 1)


@pytest.mark.parametrize(
    ("body", "leaks"),
    [
        ("it eq; addeq r2, r1, r1, ror #23; add r2, r1", True),
        ("it eq; addseq.w r2, r1, #0x1fc0", True),
        ("ldr r2, [r1]; it eq; addeq r3, r2", True),  # `it` shares a cycle with the load
        ("itt eq; addeq r2, r1, r1, ror #23; addeq r3, r2", True),  # though this run skips both
        ("it eq; addeq r2, r1, r1, ror #23; add r3, r1; add r3, r2", False),
    ],
)
def test_a_failed_condition_that_skips_a_stall_is_a_finding_on_the_m33(body, leaks):
    found, times = findings("cortex-m33", "cmp r0, #0;" + body)
    assert ({kind for kind, _ in found}, times) == ({Kind.CONDITION} if leaks else set(), 1 + leaks)
    assert findings("cortex-m7", "cmp r0, #0;" + body) == ([], 1)
