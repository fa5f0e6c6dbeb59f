"""Proves linked kernels equal to their standards. docs/proofs.md has the claims and the method."""
