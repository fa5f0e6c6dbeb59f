"""The simulator: Unicorn runs the code, and our models time it and play the peripherals."""
