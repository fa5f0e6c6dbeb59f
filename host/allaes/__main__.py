"""`python -m allaes`."""

from allaes.cli import main

main(prog_name="allaes")
