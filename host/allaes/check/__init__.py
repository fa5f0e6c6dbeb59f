"""Checkers of linked code: constant time, leakage and kernel contracts."""
