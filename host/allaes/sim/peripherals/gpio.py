"""The port that has the pins of the board's USART."""

from allaes.sim.peripherals.bus import Peripheral, field
from allaes.sim.peripherals.rcc import Rcc
from allaes.sim.processor import SimulationError

_REGISTERS = ("MODER", "OTYPER", "OSPEEDR", "PUPDR", "IDR", "ODR", "BSRR", "LCKR", "AFRL", "AFRH")
_ALTERNATE = 2
_DEBUG_PINS, _DEBUG_MODES, _DEBUG_PULLS = 0xFC00_0000, 0xA800_0000, 0x6400_0000  # PA13 to PA15


class Gpio(Peripheral):
    def __init__(self, clocks: Rcc) -> None:
        self._clocks, self._serial, gpio = clocks, clocks.board.serial, clocks.family.gpio
        resets = {"MODER": 0xFFFF_FFFF * gpio.starts_analog}
        if self._serial.port == "A":
            resets = {"MODER": resets["MODER"] & ~_DEBUG_PINS | _DEBUG_MODES, "PUPDR": _DEBUG_PULLS}
        layout = {name: (4 * n, resets.get(name, 0)) for n, name in enumerate(_REGISTERS)}
        super().__init__(clocks.bus, f"GPIO{self._serial.port}", gpio.address_of(self._serial), layout)

    def write(self, register: str, value: int) -> None:
        if (self.name, register) == ("GPIOA", "MODER") and field(value ^ _DEBUG_MODES, 26, 4):
            raise SimulationError("GPIOA_MODER takes PA13 or PA14 from the debug probe")
        self.registers[register] = value

    def require_usart_pin(self, pin: int) -> None:
        serial, functions = self._serial, self.registers["AFRH"] << 32 | self.registers["AFRL"]
        if (field(self.registers["MODER"], 2 * pin, 2), field(functions, 4 * pin, 4)) != (_ALTERNATE, serial.function):
            raise SimulationError(
                f"P{serial.port}{pin} is not set to alternate function {serial.function}, "
                f"so {serial.usart} does not reach it"
            )
        if not self._clocks.powers_port(serial.port):
            raise SimulationError(f"port {serial.port} is cut off until IOSV is set in PWR_CR2")
