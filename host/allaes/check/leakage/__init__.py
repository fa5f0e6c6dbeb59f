"""Fixed-against-random t-tests on simulated power traces."""
