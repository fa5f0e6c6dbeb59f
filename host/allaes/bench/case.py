"""What one measurement runs."""

from dataclasses import asdict, dataclass

from allaes.bench import catalog

BLOCK = 16
LONG_MESSAGE = 4096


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
    def label(self) -> str:
        """The name of its row in the tables, if it has one."""
        for row in (row for table in catalog.PAPER_TABLES for row in table.rows):
            if Case.parse(row.case) == self:
                return row.label
        for row in (row for grid in (catalog.PACKETS, *catalog.GRIDS) for row in grid.rows):
            if self.engine in catalog.GRID_COLUMNS and Case.parse(f"{self.engine} {row.case}") == self:
                return f"{catalog.ENGINES[self.engine]}: {row.label}"
        return str(self)

    @property
    def divisor(self) -> int:
        """Tables give the long message per block, as the paper does, and anything else per call."""
        return LONG_MESSAGE // BLOCK if self.length == LONG_MESSAGE else 1
