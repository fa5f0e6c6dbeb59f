"""A simulated board behind a JTAG port, which the real OpenOCD drives through its remote_bitbang adapter.

OpenOCD's own board and target files run, and so does all of its RTT. Only the ST-LINK and `program` are replaced.
The debug port follows Arm's ADIv5, as far as OpenOCD uses it on a running core.
"""

import contextlib
import select
import socket
import threading

from allaes.sim.port import SimulatedPort
from allaes.target.facts import BOARDS, FAMILIES

INTERFACE = """
adapter driver remote_bitbang
remote_bitbang host 127.0.0.1
remote_bitbang port {port}
proc {{transport select}} args {{return jtag}}
proc program {{file args}} {{
    init
    set note [open {{{note}}} w]; puts -nonewline $note [pwd]/$file; close $note
    reset run
    shutdown
}}
set note [open {{{pids}}} a]; puts $note [pid]; close $note
"""

# The TAP's states, each with the next for TMS low and high.
NEXT = {"reset": ("idle", "reset"), "idle": ("idle", "select dr")}
for register, after in (("dr", "select ir"), ("ir", "reset")):
    steps = {
        "capture": ("shift", "exit1"),
        "shift": ("shift", "exit1"),
        "exit1": ("pause", "update"),
        "pause": ("pause", "exit2"),
        "exit2": ("shift", "update"),
    }
    NEXT |= {f"{state} {register}": tuple(f"{to} {register}" for to in pair) for state, pair in steps.items()}
    NEXT |= {f"select {register}": (f"capture {register}", after), f"update {register}": ("idle", "select dr")}

DPACC, APACC, IDCODE, ABORT = 0xA, 0xB, 0xE, 0x8
CPUID, AIRCR, DHCSR, DBGMCU_IDCODE = 0xE000_ED00, 0xE000_ED0C, 0xE000_EDF0, 0xE004_2000
UP_READ_AT, DOWN_WRITE_AT = 40, 60  # in the control block


class Chip:
    """The firmware runs whenever the probe moves a position, unless a test overrides `on_request`."""

    def __init__(self, board, elf=None):
        self.board, self.elf = BOARDS[board], elf
        self.accesses, self.flashed = 0, []
        self.on_request = self.run
        self.on_access = lambda: None
        self.system = {CPUID: FAMILIES[self.board.family].cpuid, DBGMCU_IDCODE: 0x1000_6000 | self.board.chip_ids[0]}
        self.simulated, self._running = None, threading.Lock()
        self.reset()

    def reset(self):
        """RAM keeps what it held."""
        self.system[DHCSR] = 1 << 25 | 1 << 24 | 1
        if self.elf:
            old, self.simulated = self.simulated, SimulatedPort(self.elf, self.board.name)
            for ram in self.simulated.processor.chip.ram if old else ():
                self.simulated.processor.write(ram.start, old.processor.read(ram.start, ram.size))
            self.start()

    def start(self):
        self.run()

    def run(self):
        with self._running:  # a test may call this too
            self.simulated.read_all()

    def read(self, address):
        self._note_access()
        if self._is_ram(address):
            return int.from_bytes(self.simulated.processor.read(address & ~3, 4), "little")
        value = self.system.get(address, 0)
        self.system[DHCSR] &= ~((address == DHCSR) << 25)
        return value

    def write(self, address, size, word):
        self._note_access()
        if self._is_ram(address):
            self.simulated.processor.uc.mem_write(address, word.to_bytes(4, "little")[address & 3 :][:size])
            {DOWN_WRITE_AT: self.on_request, UP_READ_AT: self.run}.get(address - self.board.probe_block, int)()
        elif address == AIRCR:
            self.reset()

    def _note_access(self):
        self.accesses += 1
        self.on_access()

    def _is_ram(self, address):
        return self.simulated and any(ram.holds(address) for ram in self.simulated.processor.chip.ram)


class DebugPort:
    """The core's TAP, with the boundary scan's in bypass before it."""

    def __init__(self, chip):
        self.chip, self.state, self.instruction = chip, "reset", IDCODE
        self.bits = self.length = self.last_read = self.control = self.select = self.csw = self.tar = 0

    def clock(self, tms, tdi):
        if self.state.startswith("shift"):
            self.bits = self.bits >> 1 | tdi << self.length - 1
        self.state = state = NEXT[self.state][tms]
        if state == "reset":
            self.instruction = IDCODE
        elif state == "capture ir":
            self.bits, self.length = 1 | 1 << 4, 4 + 5
        elif state == "update ir":
            self.instruction = self.bits & 15
        elif state == "capture dr" and self.instruction in (DPACC, APACC, ABORT):
            self.bits, self.length = 2 | self.last_read << 3, 35 + 1
        elif state == "capture dr":
            self.bits, self.length = (0x4BA0_0477, 32 + 1) if self.instruction == IDCODE else (0, 2)
        elif state == "update dr" and self.instruction in (DPACC, APACC):
            offset, value = self.bits << 1 & 12, None if self.bits & 1 else self.bits >> 3 & 0xFFFF_FFFF
            access = self._debug_port if self.instruction == DPACC else self._access_port
            self.last_read = access(offset, value) or 0

    def _debug_port(self, offset, value):
        if value is None:
            return {4: self.control | self.control << 1, 8: self.select}.get(offset)
        if offset == 4:
            self.control = value & 0x5000_0000  # requests for power, which are granted at once
        elif offset == 8:
            self.select = value
        return None

    def _access_port(self, offset, value):
        offset |= self.select & 0xF0
        if self.select >> 24:
            return None
        if offset == 0xC or offset & 0xF0 == 0x10:
            size = 1 << (self.csw & 3)
            address = self.tar if offset == 0xC else self.tar & ~15 | offset & 15
            self.tar += size * (offset == 0xC and self.csw >> 4 & 1)
            return self.chip.read(address) if value is None else self.chip.write(address, size, value)
        if value is None:
            return {0: self.csw, 4: self.tar, 0xFC: 0x2477_0011}.get(offset)
        if offset == 0:
            self.csw = value & ~0x20  # no packed transfers
        elif offset == 4:
            self.tar = value
        return None


@contextlib.contextmanager
def wired_to_openocd(chip, folder):
    """With OPENOCD_SCRIPTS naming `folder`, OpenOCD reaches the chip. Each run adds its process ID to `pids` there."""
    note, stopping = folder / "flashed", threading.Event()

    def serve(connection):
        port, tck = DebugPort(chip), 0
        while data := connection.recv(1 << 16):
            answer = bytearray()
            for code in data:
                if code >> 3 == 6:  # the digits 0 to 7 are TCK, TMS and TDI
                    if code & 4 > tck:
                        port.clock(code >> 1 & 1, code & 1)
                    tck = code & 4
                elif code == ord("R"):
                    answer.append(ord("0") + (port.bits & 1))
                elif code in b"su":  # the reset line
                    chip.reset()
            if note.exists() and (written := note.read_text()):
                note.unlink()
                chip.flashed.append(folder / written)
                chip.elf = chip.flashed[-1].with_suffix(".elf")
                chip.reset()
            connection.sendall(answer)

    def listen():
        while not stopping.is_set():
            if select.select([server], [], [], 0.02)[0]:
                with server.accept()[0] as connection, contextlib.suppress(ConnectionError):
                    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                    serve(connection)

    with socket.create_server(("127.0.0.1", 0)) as server:
        (folder / "interface").mkdir()
        script = INTERFACE.format(port=server.getsockname()[1], note=note, pids=folder / "pids")
        (folder / "interface/stlink.cfg").write_text(script)
        thread = threading.Thread(target=listen, daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopping.set()
            thread.join(30)
