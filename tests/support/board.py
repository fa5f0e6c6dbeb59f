"""The benchmark firmware for tests: its images, a board on a pseudo-terminal, and the command line."""

import contextlib
import functools
import os
import select
import subprocess
import sys
import threading
import tty

from click.testing import CliRunner

from allaes.bench import protocol
from allaes.bench.firmware import Firmware
from allaes.cli import main
from allaes.paths import SOURCE_ROOT
from allaes.sim.port import SimulatedPort
from allaes.target.image import Image

L100, F407 = "stm32l100c", "stm32f407vg"


@functools.cache
def image(board, variant, **options):
    firmware = Firmware(**options)
    firmware.build([(board, variant)])
    return firmware.elf(board, variant)


def patched(elf, folder, symbol, change, offset=0):
    """A copy of the image, in which `change` rewrites four bytes of a symbol. The build ID stays as it was."""
    loaded = Image.load(elf)
    address = loaded.address(symbol) + offset
    segment = next(s for s in loaded.segments if s.address <= address < s.address + len(s.data))
    content = bytearray(elf.read_bytes())
    place = content.index(segment.data) + address - segment.address
    content[place : place + 4] = change(bytes(content[place : place + 4]))
    copy = folder / elf.name
    copy.write_bytes(content)
    return copy


def allaes(*arguments, **environment):
    """Runs the command line in this process. Anything that would have been a traceback is raised."""
    variables = {"OPENCM3_DIR": None, "MBEDTLS_DIR": None, **environment}
    return CliRunner().invoke(main, list(map(str, arguments)), env=variables, catch_exceptions=False)


@contextlib.contextmanager
def bench_process(*arguments, until, stderr=subprocess.PIPE):
    """`allaes bench` in a process of its own, once that event is set. It waits for the board as long as it takes."""
    script = (  # a background job, or nohup, would pass these signals on as ignored
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "signal.signal(signal.SIGHUP, signal.SIG_DFL); from allaes.bench import link, openocd, rtt; "
        "link.GREETING_WAITS = link.WORK_WAITS = (300,); openocd.ANSWER_SECONDS = rtt.START_SECONDS = 300; "
        "import allaes.__main__"
    )
    environment = {**os.environ, "PYTHONPATH": str(SOURCE_ROOT / "host"), "OPENCM3_DIR": "", "MBEDTLS_DIR": ""}
    command = [sys.executable, "-c", script, "bench", *map(str, arguments)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=stderr) as process:
        try:
            while not until.wait(0.1):
                assert process.poll() is None, process.communicate()
            yield process
        finally:
            process.kill()


class Terminal:
    """A person typing at a simulated board."""

    def __init__(self, elf, board, faults=()):
        self.chip = SimulatedPort(elf, board, faults=faults)
        self.screen = self.chip.read_all().decode()

    def type(self, text):
        """Returns the replies."""
        self.chip.write(text.encode("latin-1"))
        shown = self.chip.read_all().decode()
        self.screen += shown
        return [reply for line in shown.splitlines() for reply in protocol.find_replies(line)]

    def ask(self, command):
        """Returns the fields of the last reply of each kind."""
        return {reply.kind: reply.fields for reply in self.type(command + "\r")}


def simulated_board(elf, board, faults=()):
    """A device for `serial_port`."""
    chip = SimulatedPort(elf, board, faults=faults)

    def answer(request):
        chip.write(request)
        return chip.read_all()

    return answer


class UnpluggedError(Exception):
    """Raised by a device to make its port vanish."""


@contextlib.contextmanager
def serial_port(device):
    """Yields the name of a pseudo-terminal. `device` gets each line written to it, and returns the bytes to send."""
    near, far = os.openpty()
    tty.setraw(far)
    stopping = threading.Event()

    def serve():
        pending = b""
        with open(near, "r+b", buffering=0) as wire, contextlib.suppress(UnpluggedError):
            while not stopping.is_set():
                if select.select([wire], [], [], 0.02)[0]:
                    *lines, pending = (pending + wire.read(4096)).split(b"\n")
                    for line in lines:
                        wire.write(device(line + b"\n"))

    server = threading.Thread(target=serve)
    server.start()
    try:
        yield os.ttyname(far)
    finally:
        stopping.set()
        server.join()
        os.close(far)


def resigned(line, old, new):
    """A reply with some text replaced, and a right checksum."""
    body = line.strip().removeprefix("@").rpartition(" *")[0]
    assert old in body
    return "@" + protocol.encode_request(body.replace(old, new)).decode()[1:]
