"""The annealers: of programs, and of register allocations. Their inner loops are in C."""
