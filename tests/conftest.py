"""Keeps `make test` short: clang takes twice as long as gcc to build the library, so most of its builds wait."""

import pytest

from support.build import Build

QUICK_CLANG_BUILDS = {Build(core, toolchain="clang") for core in ("cortex-m0plus", "cortex-m4", "cortex-m33", "rv32i")}


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        build = item.callspec.params.get("build") if hasattr(item, "callspec") else None
        if isinstance(build, Build) and build.toolchain == "clang" and build not in QUICK_CLANG_BUILDS:
            item.add_marker(pytest.mark.exhaustive)
