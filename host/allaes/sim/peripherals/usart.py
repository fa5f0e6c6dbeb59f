"""USART2 on PA2 and PA3, with a host at 115200 8N1 on the other end."""

import re
from collections import deque

from allaes.sim.peripherals.bus import NEVER, Bus, Peripheral, field
from allaes.sim.peripherals.rcc import Rcc
from allaes.sim.processor import SimulationError

BAUD = 115200
_BAUD_TOLERANCE = 0.02  # half of what a receiver accepts; the rest is for the oscillators
_FRAME_BITS = 10
_TX_PIN, _RX_PIN, _ALTERNATE_FUNCTION = 2, 3, 7
_ORE, _RXNE, _TC, _TXE = 1 << 3, 1 << 5, 1 << 6, 1 << 7
_RE, _TE, _INTERRUPTS, _PCE, _M, _UE, _OVER8 = 1 << 2, 1 << 3, 0x1F0, 1 << 10, 1 << 12, 1 << 13, 1 << 15
_STOP, _FLOW_CONTROL = 3 << 12, 3 << 8
_DEBUG_PIN_MODES = 0b1010  # PA13 and PA14 in MODER

_POLL_CYCLES = 200  # reads of SR from one place and this close together are a waiting loop
_IDLE_POLLS = 4


class Gpio(Peripheral):
    def __init__(self, bus: Bus) -> None:
        names = ("MODER", "OTYPER", "OSPEEDR", "PUPDR", "IDR", "ODR", "BSRR", "LCKR", "AFRL", "AFRH")
        resets = {"MODER": 0xA800_0000, "PUPDR": 0x6400_0000}
        super().__init__(
            bus, "GPIOA", 0x4002_0000, {name: (4 * n, resets.get(name, 0)) for n, name in enumerate(names)}
        )

    def write(self, register: str, value: int) -> None:
        if register == "MODER" and field(value, 26, 4) != _DEBUG_PIN_MODES:
            raise SimulationError("GPIOA_MODER takes PA13 or PA14 from the debug probe")
        self.registers[register] = value

    def require_usart_pin(self, pin: int) -> None:
        mode, function = field(self.registers["MODER"], 2 * pin, 2), field(self.registers["AFRL"], 4 * pin, 4)
        if (mode, function) != (2, _ALTERNATE_FUNCTION):
            raise SimulationError(f"PA{pin} is not set to alternate function 7, so USART2 does not reach it")


class Usart(Peripheral):
    """The host sends a line at full speed whenever the firmware waits, so a slow reader loses bytes.

    A waiting loop is not run: time jumps to the next event.
    """

    def __init__(self, bus: Bus, clocks: Rcc) -> None:
        layout = {name: (4 * n, 0) for n, name in enumerate(("SR", "DR", "BRR", "CR1", "CR2", "CR3"))}
        super().__init__(bus, "USART2", 0x4000_4400, layout)
        self.sent = bytearray()
        self.is_idle = False  # the firmware waits for input, and there is none
        self.last_active = 0  # the instruction count when a byte last moved
        self._clocks, self._pins = clocks, Gpio(bus)
        self._lines: deque[bytes] = deque()
        self._arrivals: deque[tuple[int, int]] = deque()  # cycle, byte
        self._empty_at = self._complete_at = 0
        self._sending_with: tuple[float, ...] = ()
        self._last_poll, self._last_poll_cycle, self._polls = (0, 0, 0), 0, 0

    def receive(self, data: bytes) -> None:
        self._lines += filter(None, re.findall(rb"[^\r\n]*(?:\r\n?|\n|\Z)", data))

    def peek(self, register: str) -> int:
        if register != "SR":
            return self.registers[register]
        now = self.bus.now
        return self.registers["SR"] | (now >= self._empty_at) * _TXE | (now >= self._complete_at) * _TC

    def read(self, register: str) -> int:
        self._deliver()
        value = self.peek(register)
        if register == "DR":
            self.registers["SR"] = 0
        elif register == "SR":
            self._note_poll(value)
        return value

    def write(self, register: str, value: int) -> None:
        if register == "DR":
            self._send(value & 0xFF)
        elif register != "SR":
            self.registers[register] = value
            self.clocks_changed()

    def clocks_changed(self) -> None:
        if self.bus.now < self._complete_at and self._line_settings() != self._sending_with:
            raise SimulationError("USART2's clock or settings change while it sends a byte: wait for TC first")

    def _line_settings(self) -> tuple[float, ...]:
        clock = self._clocks.hclk / self._clocks.apb_divisor(1) if self.clocked_from != NEVER else 0
        return clock, self.registers["BRR"], self.registers["CR1"] & ~_RE

    def _check_line(self, direction: int, pin: int) -> float:
        """Returns the baud rate."""
        control, divisor = self.registers["CR1"], self.registers["BRR"]
        if not (control & _UE and control & direction):
            raise SimulationError(f"USART2 or its {'transmitter' if direction == _TE else 'receiver'} is not enabled")
        if control & (_M | _PCE) or self.registers["CR2"] & _STOP or self.registers["CR3"] & _FLOW_CONTROL:
            raise SimulationError("USART2 is not set to 8N1 without flow control")
        if control & _INTERRUPTS:
            raise SimulationError("an interrupt of USART2 is enabled, and interrupts are not simulated")
        self._pins.require_usart_pin(pin)
        if control & _OVER8:
            divisor = divisor >> 4 << 3 | divisor & 7
        baud = self._line_settings()[0] / divisor if divisor else 0
        if abs(baud / BAUD - 1) > _BAUD_TOLERANCE:
            raise SimulationError(f"wrong baud divisor: BRR = {self.registers['BRR']} gives {baud:.0f}, not {BAUD}")
        return baud

    def _frame_cycles(self, baud: float) -> int:
        return round(_FRAME_BITS * self._clocks.hclk / baud)

    def _send(self, byte: int) -> None:
        baud = self._check_line(_TE, _TX_PIN)
        if self.bus.now < self._empty_at:
            raise SimulationError("USART2_DR is written while TXE is clear, which loses a byte")
        self._empty_at = max(self.bus.now, self._complete_at)
        self._complete_at = self._empty_at + self._frame_cycles(baud)
        self._sending_with = self._line_settings()
        self.sent.append(byte)
        self.last_active = self.bus.progress.instructions

    def _deliver(self) -> None:
        while self._arrivals and self._arrivals[0][0] <= self.bus.now:
            _, byte = self._arrivals.popleft()
            if self.registers["SR"] & _RXNE:
                self.registers["SR"] |= _ORE
            else:
                self.registers["SR"], self.registers["DR"] = _RXNE, byte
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
            self._check_line(_RE, _RX_PIN)
            frame = self._frame_cycles(BAUD)
            self._arrivals += ((self.bus.now + n * frame, byte) for n, byte in enumerate(self._lines.popleft(), 1))
        elif self._polls >= _IDLE_POLLS:
            self.is_idle = True
            self.bus.pause()
