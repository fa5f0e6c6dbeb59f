"""`make results` and `make ports`: one run writes the figures to a data file, and the pages are drawn from it."""
