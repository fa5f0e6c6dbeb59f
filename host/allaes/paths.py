"""Where the firmware sources and the build products are, in a checkout and in an installed package."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent

IS_CHECKOUT = not (_PACKAGE / "firmware").is_dir()
SOURCE_ROOT = _PACKAGE.parents[1] if IS_CHECKOUT else _PACKAGE / "firmware"
BUILD_ROOT = SOURCE_ROOT / "build" if IS_CHECKOUT else platformdirs.user_cache_path("allaes")
