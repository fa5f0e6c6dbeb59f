"""The exact check of masked code at any order."""
