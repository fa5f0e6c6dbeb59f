"""The error that reaches the user as a plain message."""


class AllaesError(Exception):
    """A failed check or run. The command line prints the message and exits with status 1."""
