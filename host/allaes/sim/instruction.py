"""Temporary: import allaes.target.instruction."""

from allaes.target.instruction import Kind as Kind
