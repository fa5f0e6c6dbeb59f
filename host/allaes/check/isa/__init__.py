"""Translates machine instructions into the few operations that the checkers interpret."""
