"""The generator: circuit -> program (order and spills) -> instructions (registers) -> proof -> macro."""
