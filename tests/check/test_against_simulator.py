"""No program that check-ct passes takes two times, or touches two addresses, under two secrets."""

import random

import pytest
from unicorn import unicorn_const

from allaes.check import constant_time
from allaes.check.calls import Scenario, parse_call
from allaes.check.constant_time import Tracker
from allaes.sim.machine import Machine
from allaes.sim.monitor import Monitor
from allaes.target.facts import CORES
from allaes.target.image import Image
from allaes.target.instruction import NO_REGISTER
from support.assemble import assemble, function

# In a template, A, B and C are registers that may hold anything, and K is a small number.
# The fourth register points at a buffer, and the fifth is an index that is always within it.
THUMB1 = [
    *(f"{name}s A, B" for name in ("add", "sub", "eor", "and", "orr", "bic", "adc", "sbc", "mul", "ror", "lsl", "mvn")),
    *("movs A, #K", "lsrs A, B, #K", "lsls A, B, #K", "asrs A, B, #K", "uxtb A, B", "rev A, B", "cmp A, B", "mov A, A"),
    *("ldr A, [r3, #4]", "str A, [r3, #4]", "ldrb A, [r3, #K]", "strb A, [r3, #K]", "push {A}; pop {B}"),
    *("uxtb r4, A; ldrb B, [r3, r4]", "uxtb r4, A; strb B, [r3, r4]", "cmp A, #K; b? 1f; nop; nop; 1:"),
]
CONDITIONAL = [
    *("add? A, B", "mov? A, B", "mov? A, A", "mov? r3, r3", "eor? A, B, C, ror #K", "adds?.w A, B, #0x1fc0"),
    *("mul? A, B, C", "mla? A, B, C, A", "umull? A, r12, B, C", "udiv? A, B, C", "ubfx? A, B, #K, #1", "nop?"),
    *(
        "ldr? A, [r3]",
        "str? A, [r3]",
        "ldrd? A, r12, [r3]",
        "dmb?",
        "clrex?",
        "pld? [r3, A]",
        "cmp? A, B",
        "lsl? A, B, #K",
    ),
]
DSP = ["uadd8? A, B, C", "sel? A, B, C", "uxtab? A, B, C", "umaal? A, r12, B, C", "vmov? A, r12, s0, s1", "vmov? s0, A"]
RV32 = [
    *(f"{name} A, B, C" for name in ("add", "sub", "xor", "and", "or", "sltu", "sll", "sra")),
    *("li A, K", "srli A, B, K", "andi A, B, K", "lw A, 4(a3)", "sw A, 4(a3)", "sb A, K(a3)", "lbu A, K(a3)"),
    *("andi a4, A, 15; add a4, a4, a3; lbu B, 0(a4)", "andi a4, A, 15; add a4, a4, a3; sb B, 0(a4)"),
    "bltu A, B, 1f; nop; 1:",
]
CONTENT = bytes(range(256))
SECRETS = [0, 1, 5, 0xFFFF, 0x10000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0x12345678, 0x9ABCDEF0]


def program(rng, core):
    def fill(template, condition=""):
        for letter in "ABC":
            template = template.replace(letter, f"{'r' if core.isa == 'thumb' else 'a'}{rng.randrange(3)}")
        return template.replace("K", str(rng.randrange(1, 16))).replace("?", condition)

    def piece():
        if core.isa == "rv32":
            return fill(rng.choice(RV32 + ["mul A, B, C", "divu A, B, C", "rem A, B, C"] * ("m" in core.extensions)))
        conditions = rng.choice([("eq", "ne"), ("hs", "lo"), ("mi", "pl")])
        if "mainline" not in core.extensions or rng.random() < 0.4:
            return fill(rng.choice(THUMB1 + ["udiv A, B, C"] * ("baseline" in core.extensions)), conditions[0])
        wide = CONDITIONAL + DSP * ("dsp" in core.extensions)
        if rng.random() < 0.3:
            return fill(rng.choice(wide))
        block = "t" + rng.choice(["", "", "t", "e"])
        body = (fill(rng.choice(wide), conditions[letter == "e"]) for letter in block)
        return "; ".join(
            [fill("cmp A, #K"), *[fill(rng.choice(wide))] * rng.randrange(2), f"i{block} {conditions[0]}", *body]
        )

    body = "; ".join(piece() for _ in range(rng.randint(1, 4)))
    return f"{body}; ret" if core.isa == "rv32" else f"{body}; bx lr"


def behaviours(machine, trace, name, buffer):
    seen = set()
    for secret in SECRETS:
        machine.write(buffer, CONTENT)
        if "fpu" in machine.core.extensions:
            machine.set_register("s0", 0)
        trace.clear()
        result = machine.call(name, secret, 0x12345, 3, buffer)
        seen.add((result.cycles, result.instructions, *trace))
    return seen


def unsound(core, count, seed=1):
    """The programs that pass and yet tell secrets apart, and how many pass."""
    rng = random.Random(seed)
    programs = {f"f{number}": program(rng, CORES[core]) for number in range(count)}
    fpu = ".fpu fpv4-sp-d16;" + function("set_s0", "vmov s0, r0; bx lr") if "fpu" in CORES[core].extensions else ""
    image = Image.load(assemble(core, fpu + "".join(map(function, programs, programs.values()))))
    tracker, machine, trace = Tracker(Scenario(image, core, ())), Machine(image, core), []

    def note_address(uc, pc, size, _):
        it = machine.instruction_at(pc)
        registers = [number for number in (it.base, it.index) if number != NO_REGISTER]
        if not machine.core.timing and it.kind in machine.timing.varies:  # no model turns these into a time
            registers += it.timed
        trace.extend(machine.register(machine.architecture.registers[number]) for number in registers)

    machine.uc.hook_add(unicorn_const.UC_HOOK_CODE, note_address)
    buffer, passed = machine.alloc(256), []
    for name in programs:
        if fpu:  # as in `behaviours`, or an earlier program would choose this one's path
            tracker.check(parse_call("set_s0 0"))
        if not tracker.check(parse_call(f"{name} secret 0x12345 3 hex:{CONTENT.hex()}")).findings:
            passed.append(name)
    return [programs[name] for name in passed if len(behaviours(machine, trace, name, buffer)) > 1], len(passed)


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("count", [100, pytest.param(3000, marks=pytest.mark.exhaustive)])
def test_what_passes_behaves_alike_under_every_secret(core, count):
    wrong, passed = unsound(core, count)
    assert wrong == []
    assert count / 3 < passed < count


@pytest.mark.parametrize("blind_to", ["secret_condition", "secret_duration", "secret_preload", "secret_store"])
def test_a_blind_spot_is_caught(monkeypatch, blind_to):
    monkeypatch.setattr(constant_time.Tracker, blind_to, lambda *_: None)
    assert unsound("cortex-m3", 200)[0]


def test_a_stall_that_goes_unnoticed_is_caught(monkeypatch):
    monkeypatch.setattr(Monitor, "has_hazard", lambda *_: False)
    assert unsound("cortex-m33", 200)[0]
