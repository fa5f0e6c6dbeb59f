"""The second-order test."""
