"""Calls on every core, and a planted fault for each thing that the simulator must refuse."""

import os
import random
import signal

import pytest
from unicorn import unicorn_const

from allaes.errors import AllaesError
from allaes.sim.machine import Machine
from allaes.target.facts import CORES
from allaes.target.image import Image
from support.assemble import assemble, function

# Each adds its first argument, a word of .data and its ninth argument, in a frame of 16 bytes.
DATA = ".data; .type seven, %object; seven: .word 7; .size seven, 4; .text;"
THUMB_SUM = "sub sp, #16; ldr r1, =seven; ldr r1, [r1]; ldr r2, [sp, #32]; add r0, r1; add r0, r2; add sp, #16; bx lr"
RV32_SUM = "addi sp, sp, -16; lui a1, %hi(seven); lw a1, %lo(seven)(a1); lw a2, {}(sp); add a0, a0, a1; add a0, a0, a2;"
SUMS = {"rv32i": RV32_SUM.format(16) + "addi sp, sp, 16; ret", "rv32ec": RV32_SUM.format(24) + "addi sp, sp, 16; ret"}
SUMS["rv32imc"] = SUMS["rv32i"]


def machine_for(body, target="cortex-m4", built_for=None, **options):
    return Machine(Image.load(assemble(built_for or "cortex-m4", DATA + function("f", body))), target, **options)


@pytest.mark.parametrize("core", CORES)
def test_call(core):
    result = machine_for(SUMS.get(core, THUMB_SUM), core, core).call("f", -1, *[0] * 7, 100)
    assert (result.value, result.instructions, result.stack) == (106, 8, 16)
    assert (result.cycles is None) == (core in ("cortex-m23", "rv32i", "rv32ec", "rv32imc"))


# r0 and a0 hold an address in RAM that is 2 past a word boundary.
FAULTS = [
    ("cortex-m4", "ldm r0, {r1, r2}", "unaligned access to 0x20000102 by `ldm"),
    ("cortex-m3", "stmdb r0!, {r1, r2}", "unaligned access"),
    ("cortex-m7", "ldrd r2, r3, [r0, #4]", "unaligned access to 0x20000106"),
    ("cortex-m33", "strd r2, r3, [r0], #8", "unaligned access"),
    ("cortex-m4", ".fpu fpv4-sp-d16; vldr s0, [r0]", "unaligned access"),
    ("cortex-m4", "cmp r0, r0; itt eq; ldmeq r0, {r1, r2}; moveq r1, r2", "unaligned access"),
    ("cortex-m0", "ldr r1, [r0]", "unaligned access"),
    ("cortex-m0plus", "strh r1, [r0, r1]", "unaligned access"),
    *(
        ("cortex-m3", text, "DSP instruction")
        for text in ("smlad r0, r1, r2, r3", "uxtab r0, r1, r2", "sel r0, r1, r2")
    ),
    *(("cortex-m3", text, "DSP instruction") for text in ("uadd8 r0, r1, r2", "umaal r0, r1, r2, r3", "uxtb16 r0, r1")),
    ("cortex-m3", ".fpu fpv4-sp-d16; vmov s0, r0", "floating-point instruction"),
    *(("cortex-m0", text, "Thumb-2") for text in ("it eq; moveq r0, r1", "cbz r0, 1f; nop; 1:", "movw r0, #1")),
    ("stm32l100c", "ldr r0, =0x20004000; str r0, [r0]", "write to 0x20004000 .* 16 KiB of SRAM"),
    ("stm32l100c", "mov r0, #0x10000000; ldr r0, [r0]", "read from 0x10000000"),
    ("stm32f407vg", "ldr r0, =0x20020000; ldr r0, [r0]", "read from 0x20020000"),
    ("stm32f407vg", "ldr r0, =0x10000001; bx r0", "jump to 0x10000000 .* CCM does not allow"),
    ("stm32f407vg", "mov r0, #0x08000000; str r0, [r0]", "flash does not allow"),
    ("stm32f407vg", "mov r0, #0x40000000; ldr r0, [r0]", "only when a board boots"),
    ("stm32l100c", "1: push {r0}; b 1b", "stack overflow"),
    ("cortex-m4", "movs r0, #0; ldr r0, [r0]", r"read from 0x00000000 at 0x08000002 in f \(snippet"),
    ("cortex-m4", "mov r0, #0x08000000; bx r0", "without the Thumb bit"),
    *(("cortex-m4", text, "stops the program") for text in ("bkpt", "udf #0", "svc #0", "wfi")),
    ("cortex-m4", ".inst.w 0xffffffff", "not an instruction"),
    ("cortex-m4", "1: b 1b", "no return after 100,000 instructions"),
    ("rv32i", "lw a1, (a0)", "unaligned access"),
    ("rv32i", ".word 0x02b50533", "`mul a0, a0, a1` belongs to an extension"),
    ("rv32i", ".half 0x0505, 0x0001", "extension"),
    ("rv32ec", ".word 0x00100913", "register that rv32ec lacks"),
    ("rv32ec", "ebreak", "stops the program"),
]


@pytest.mark.parametrize(("target", "body", "message"), FAULTS)
def test_fault(target, body, message):
    is_riscv = target.startswith("rv")
    source = body + ("; ret" if is_riscv else "; bx lr")
    machine = machine_for(source, target, target if is_riscv else None, instruction_limit=100_000)
    with pytest.raises(AllaesError, match=message):
        machine.call("f", 0x2000_0102, 1)


@pytest.mark.parametrize(
    ("option", "body", "message"),
    [
        ("guard_stack", "push {r0}; pop {r0}; str r0, [sp, #-4]", "below sp, by `str"),
        ("guard_stack", "sub r1, sp, #8; ldr r0, [r1]", "below sp"),
        ("guard_code", "ldr r0, =0x12345678", "data read from code"),
    ],
)
def test_guards_are_optional(option, body, message):
    machine_for(body + "; bx lr").call("f")
    with pytest.raises(AllaesError, match=message):
        machine_for(body + "; bx lr", **{option: True}).call("f")


def test_machine_works_after_a_fault_in_an_it_block():
    machine = machine_for("cmp r0, r0; itt eq; ldreq r0, [r0]; addeq r0, #1; bx lr")
    with pytest.raises(AllaesError):
        machine.call("f", 0)
    assert machine.call("f", machine.alloc(b"\5\0\0\0")).value == 6


def test_patched_code_is_decoded_again():
    machine = machine_for("movs r0, r0; bx lr")
    cell = machine.alloc(b"\5\0\0\0")
    before = machine.call("f", cell)
    machine.write(machine.image.address("f"), bytes.fromhex("0068"))  # ldr r0, [r0]
    after = machine.call("f", cell)
    assert (before.value, after.value, after.cycles - before.cycles) == (cell, 5, 1)


def test_buffers():
    machine = machine_for("bx lr", "stm32l100c")
    first = machine.alloc(b"abc", offset=3)
    assert (first % 8, machine.read(first, 3)) == (3, b"abc")
    with pytest.raises(AllaesError, match="does not fit"):
        machine.alloc(16 * 1024)
    machine.free_all()
    assert machine.read(machine.alloc(8), 8) == bytes(8)


@pytest.mark.parametrize(("flash", "ram"), [(0, 0x2000_0000), (0x8000_0000, 0x8000_0800), (0x1000_0000, 0x3800_0000)])
def test_bare_core_runs_an_image_linked_anywhere(flash, ram):
    image = Image.load(assemble("cortex-m4", DATA + function("f", THUMB_SUM), flash=flash, ram=ram))
    assert Machine(image, "cortex-m4").call("f", 1, *[0] * 7, 2).value == 10


def test_room_that_the_linker_reserves_for_a_stack_is_free():
    reserved = '.data; .word 1; .section .stack, "aw", %nobits; .space 16000; .text;'
    machine = Machine(Image.load(assemble("cortex-m3", reserved + function("f", "bx lr"))), "stm32l100c")
    assert machine.alloc(4096) == 0x2000_0008


def test_buffers_keep_clear_of_the_c_librarys_heap():
    machine = Machine(Image.load(assemble("cortex-m3", function("_sbrk", "bx lr"))), "stm32l100c")
    assert machine.alloc(16) == 0x2000_1000


def test_board_refuses_an_image_for_a_larger_chip():
    image = Image.load(assemble("cortex-m3", ".bss; .space 16385; .text;" + function("f", "bx lr")))
    with pytest.raises(AllaesError, match="needs memory at 0x20004000"):
        Machine(image, "stm32l100c")


def test_ctrl_c_inside_a_callback_is_not_lost():
    machine = machine_for("nop; 1: b 1b")
    start = machine.image.address("f")
    machine.uc.hook_add(unicorn_const.UC_HOOK_CODE, lambda *_: os.kill(os.getpid(), signal.SIGINT), None, start, start)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            machine.call("f")
    finally:
        signal.signal(signal.SIGINT, previous)


def test_damaged_files_give_plain_errors(tmp_path):
    whole = assemble("cortex-m4", DATA + function("f", THUMB_SUM)).read_bytes()
    generator, refused = random.Random(0), 0
    for trial in range(300):
        content = bytearray(whole[: generator.randrange(len(whole))] if trial % 10 == 0 else whole)
        for _ in range(4 * bool(trial % 10)):  # the headers and tables are at the two ends
            content[generator.randrange(-1200, 150)] = generator.randrange(256)
        (tmp_path / "damaged.elf").write_bytes(content)
        try:
            Machine(Image.load(tmp_path / "damaged.elf"), "cortex-m4", instruction_limit=1000).call("f", *[0] * 9)
        except AllaesError:
            refused += 1
    assert 30 <= refused < 300
