"""What one measurement runs."""

import re
from dataclasses import asdict, dataclass, replace

BLOCK = 16
LONG_MESSAGE = 4096
CALIBRATION = "calibration"  # an image and its engine
CALIBRATION_ON_SRAM = "calibration_sram"


@dataclass(frozen=True)
class Case:
    """An operation of an engine, with the options of the firmware's `time` command."""

    engine: str
    operation: str
    length: int = BLOCK
    piece: int = 0
    offset: int = 0
    aad: int = 0
    any_counter: int = 0
    fixed_input: int = 0
    tag: int = 0  # bytes, if not a whole block

    @classmethod
    def parse(cls, text: str) -> "Case":
        """Raises ValueError or TypeError if the text is no case."""
        engine, operation, *options = text.split()
        return cls(engine, operation, **{name: int(value) for name, value in (o.split("=") for o in options)})

    @classmethod
    def long_ctr(cls, engine: str) -> "Case":
        return cls(engine, "ctr", LONG_MESSAGE)

    def __str__(self) -> str:
        options = [f"{name}={value}" for name, value in asdict(self).items() if isinstance(value, int) and value]
        return " ".join([self.engine, self.operation, *options])

    @property
    def is_calibration(self) -> bool:
        """A sequence of instructions that has a time, but no output and no size."""
        return self.engine in (CALIBRATION, CALIBRATION_ON_SRAM)

    @property
    def key_bits(self) -> int | None:
        """The last key size in the engine's name."""
        sizes = re.findall("128|192|256", self.engine)
        return int(sizes[-1]) if sizes else None

    @property
    def in_whole_blocks(self) -> "Case":
        return replace(self, length=self.length + -self.length % BLOCK)

    @property
    def divisor(self) -> int:
        """Tables give the long message per block, as the paper does, and anything else per call."""
        return LONG_MESSAGE // BLOCK if self.length == LONG_MESSAGE else 1
