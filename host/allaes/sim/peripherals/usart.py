"""The board's USART, with a host at 115200 8N1 on the other end."""

import re
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace

from allaes.sim.peripherals.bus import NEVER, Bus, Peripheral
from allaes.sim.peripherals.gpio import Gpio
from allaes.sim.peripherals.rcc import Rcc
from allaes.sim.processor import SimulationError
from allaes.target.facts import Board

BAUD = 115200
_BAUD_TOLERANCE = 0.02  # half of what a receiver accepts; the rest is for the oscillators
_FRAME_BITS = 10
_ORE, _RXNE, _TC, _TXE = 1 << 3, 1 << 5, 1 << 6, 1 << 7
_RE, _TE, _INTERRUPTS, _PCE, _M, _OVER8, _M1 = 1 << 2, 1 << 3, 0x1F0, 1 << 10, 1 << 12, 1 << 15, 1 << 28
_STOP, _FLOW_CONTROL, _OVRDIS = 3 << 12, 3 << 8, 1 << 12

_POLL_CYCLES = 200  # reads of the status from one place and this close together are a waiting loop
_IDLE_POLLS = 4


@dataclass(frozen=True)
class _Design:
    offsets: Mapping[str, int]
    status: str
    received: str
    to_send: str
    enable: int  # UE
    scale: int = 1  # the baud rate is scale * clock / BRR
    least_divisor: int = 16


_OLDER = _Design({"SR": 0, "DR": 4, "BRR": 8, "CR1": 12, "CR2": 16, "CR3": 20}, "SR", "DR", "DR", 1 << 13)
_NEWER = _Design(
    {"CR1": 0, "CR2": 4, "CR3": 8, "BRR": 12, "ISR": 28, "ICR": 32, "RDR": 36, "TDR": 40}, "ISR", "RDR", "TDR", 1
)
_DESIGNS = {"older": _OLDER, "newer": _NEWER, "low-power": replace(_NEWER, scale=256, least_divisor=0x300)}


class Usart(Peripheral):
    """The host sends a line at full speed whenever the firmware waits, so a slow reader loses bytes.

    A waiting loop is not run: time jumps to the next event.
    """

    def __init__(self, bus: Bus, clocks: Rcc, board: Board) -> None:
        self._design = _DESIGNS[board.usart.kind]
        layout = {name: (offset, 0) for name, offset in self._design.offsets.items()}
        super().__init__(bus, board.usart.name, board.usart.address, layout)
        self._status = self._design.status
        self._tx_pin, self._rx_pin = board.serial.pins
        self.sent = bytearray()
        self.is_idle = False  # the firmware waits for input, and there is none
        self.last_active = 0  # the instruction count when a byte last moved
        self._clocks, self._pins = clocks, Gpio(clocks)
        self._lines: deque[bytes] = deque()
        self._arrivals: deque[tuple[int, int]] = deque()  # cycle, byte
        self._empty_at = self._complete_at = 0
        self._sending_with: tuple[float, ...] = ()
        self._last_poll, self._last_poll_cycle, self._polls = (0, 0, 0), 0, 0

    def receive(self, data: bytes) -> None:
        self._lines += filter(None, re.findall(rb"[^\r\n]*(?:\r\n?|\n|\Z)", data))

    def peek(self, register: str) -> int:
        if register != self._status:
            return self.registers[register]
        now = self.bus.now
        return self.registers[register] | (now >= self._empty_at) * _TXE | (now >= self._complete_at) * _TC

    def read(self, register: str) -> int:
        self._deliver()
        value = self.peek(register)
        if register == self._design.received:  # only ICR clears an overrun in the newer design
            self.registers[self._status] &= 0 if self._design is _OLDER else ~_RXNE
        elif register == self._status:
            self._note_poll(value)
        return value

    def write(self, register: str, value: int) -> None:
        if register == self._design.to_send:
            self._send(value & 0xFF)
        elif register == "ICR":
            self.registers[self._status] &= ~(value & _ORE)
        elif register not in (self._status, self._design.received):
            is_locked = self._design is not _OLDER and self.registers["CR1"] & self._design.enable
            if is_locked and register != "CR1" and value != self.registers[register]:
                raise SimulationError(f"{self.name}_{register} is changed while UE is set")
            self.registers[register] = value
            self.clocks_changed()

    def clocks_changed(self) -> None:
        if self.bus.now < self._complete_at and self._line_settings() != self._sending_with:
            raise SimulationError(f"{self.name}'s clock or settings change while it sends a byte: wait for TC first")

    def _line_settings(self) -> tuple[float, ...]:
        clock = self._clocks.hclk / self._clocks.apb_divisor(1) if self.clocked_from != NEVER else 0
        return clock, self.registers["BRR"], self.registers["CR1"] & ~_RE

    def _check_line(self, direction: int, pin: int) -> float:
        """Returns the baud rate."""
        control, divisor, design = self.registers["CR1"], self.registers["BRR"], self._design
        if not (control & design.enable and control & direction):
            part = "transmitter" if direction == _TE else "receiver"
            raise SimulationError(f"{self.name} or its {part} is not enabled")
        if control & (_M | _M1 | _PCE) or self.registers["CR2"] & _STOP or self.registers["CR3"] & _FLOW_CONTROL:
            raise SimulationError(f"{self.name} is not set to 8N1 without flow control")
        if control & _INTERRUPTS:
            raise SimulationError(f"an interrupt of {self.name} is enabled, and interrupts are not simulated")
        self._pins.require_usart_pin(pin)
        is_allowed = divisor >= design.least_divisor
        if control & _OVER8:
            divisor = divisor >> 4 << 3 | divisor & 7
        baud = design.scale * self._line_settings()[0] / divisor if is_allowed else 0
        if abs(baud / BAUD - 1) > _BAUD_TOLERANCE:
            raise SimulationError(f"wrong baud divisor: BRR = {self.registers['BRR']} gives {baud:.0f}, not {BAUD}")
        return baud

    def _frame_cycles(self, baud: float) -> int:
        return round(_FRAME_BITS * self._clocks.hclk / baud)

    def _send(self, byte: int) -> None:
        baud = self._check_line(_TE, self._tx_pin)
        if self.bus.now < self._empty_at:
            raise SimulationError(
                f"{self.name}_{self._design.to_send} is written while TXE is clear, which loses a byte"
            )
        self._empty_at = max(self.bus.now, self._complete_at)
        self._complete_at = self._empty_at + self._frame_cycles(baud)
        self._sending_with = self._line_settings()
        self.sent.append(byte)
        self.last_active = self.bus.progress.instructions

    def _deliver(self) -> None:
        while self._arrivals and self._arrivals[0][0] <= self.bus.now:
            _, byte = self._arrivals.popleft()
            keeps_latest = self._design is not _OLDER and self.registers["CR3"] & _OVRDIS
            if self.registers[self._status] & (_RXNE | _ORE) and not keeps_latest:
                self.registers[self._status] |= _ORE
            else:
                self.registers[self._status], self.registers[self._design.received] = _RXNE, byte
            self.last_active = self.bus.progress.instructions

    def _note_poll(self, status: int) -> None:
        bus = self.bus
        is_close = bus.now - self._last_poll_cycle < _POLL_CYCLES
        repeats = is_close and self._last_poll == (bus.progress.pc, status, bus.accesses - 1)
        self._polls = self._polls + 1 if repeats else 0
        if repeats:
            self._wait()
        self._last_poll, self._last_poll_cycle = (bus.progress.pc, status, bus.accesses), bus.now

    def _wait(self) -> None:
        events = (self._empty_at, self._complete_at, self._arrivals[0][0] if self._arrivals else 0)
        if coming := [cycle for cycle in events if cycle > self.bus.now]:
            self.bus.progress.cycles = min(coming)
        elif self._polls >= _IDLE_POLLS and self._lines:
            self._check_line(_RE, self._rx_pin)
            frame = self._frame_cycles(BAUD)
            self._arrivals += ((self.bus.now + n * frame, byte) for n, byte in enumerate(self._lines.popleft(), 1))
        elif self._polls >= _IDLE_POLLS:
            self.is_idle = True
            self.bus.pause()
