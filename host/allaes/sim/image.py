"""Temporary: import allaes.target.image."""

from allaes.target.image import Image as Image
