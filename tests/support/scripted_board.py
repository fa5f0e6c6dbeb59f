"""A board whose firmware runs a script of register accesses, and then echoes its serial input."""

import struct

from allaes.paths import SOURCE_ROOT
from allaes.sim.port import SimulatedPort
from support.build import Build, link

ALL = 0xFFFF_FFFF


def put(address, value, mask=ALL):
    return ("set", address, mask, value)


def turn_on(address, bit):
    return put(address, 1 << bit, 1 << bit)


def until(address, bit, value=1):
    return ("wait", address, 1 << bit, value << bit)


def send(address):
    return ("send", address, 0, 0)


def scripted(board, steps, faults=(), echo_pause=0, usart=()):
    """Steps that are None are left out. `usart` has the addresses for status, receiving and sending."""
    elf = link(Build("cortex-m3"), SOURCE_ROOT / "tests/sim/echo_firmware.S", with_library=False)
    port = SimulatedPort(elf, board, faults, silence_limit=1_000_000)
    image, steps = port.processor.image, [*filter(None, steps), ("echo", 0, 0, echo_pause)]
    script = b"".join(struct.pack("<4I", image.address(name), *words) for name, *words in steps)
    port.processor.write(image.address("script"), script)
    if usart:
        port.processor.write(image.address("usart"), struct.pack("<3I", *usart))
    return port


def words(port):
    return [word for (word,) in struct.iter_unpack("<I", port.read_all())]
