"""Strict models of the peripherals that the benchmark uses: what silicon would get silently wrong is an error."""
