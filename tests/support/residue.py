"""What a call leaves on the dead stack and in the scratch registers."""

from support.cortex_a import Process

DEPTH = 4096


def registers(machine):
    """The scratch registers and the saved ones."""
    if isinstance(machine, Process):
        scratch = ["r0", "r1", "r2", "r3", "r12", "lr", "cpsr", *(f"d{n}" for n in (*range(8), *range(16, 32)))]
        return scratch, [*(f"r{n}" for n in range(4, 12)), *(f"d{n}" for n in range(8, 16))]
    if machine.image.isa == "thumb":
        return ["r0", "r1", "r2", "r3", "r12", "lr", "xpsr"], [f"r{n}" for n in range(4, 12)]
    present = range(5, 16 if machine.core.name == "rv32ec" else 32)
    saved = [n for n in present if n in (8, 9) or 18 <= n <= 27]
    return [f"x{n}" for n in present if n not in saved], [f"x{n}" for n in saved]


def left_behind(machine, call):
    scratch, saved = registers(machine)
    machine.write(machine.stack_top - DEPTH, bytes(DEPTH))
    marks = {name: 0x5A5A_0000 + index for index, name in enumerate(saved)}
    for name, value in (dict.fromkeys(set(scratch) - {"xpsr"}, 0) | marks).items():
        machine.set_register(name, value)
    assert call().stack < DEPTH
    assert {name: machine.register(name) for name in saved} == marks
    return {name: machine.register(name) for name in scratch}, machine.read(machine.stack_top - DEPTH, DEPTH)
