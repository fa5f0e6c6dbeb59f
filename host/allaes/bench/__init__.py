"""From board firmware to printed table."""
