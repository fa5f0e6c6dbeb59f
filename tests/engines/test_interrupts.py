"""Every engine on QEMU, which traps unaligned accesses as the cores do, with a timer interrupt firing throughout."""

import hashlib
from pathlib import Path

from support.build import TARGET_SOURCES, Build
from support.library import is_masked, key_length
from support.matrix import SIMULATED_ENGINES, over
from support.qemu import run_program
from support.reference import IV, KEY, ctr, ecb, sequence

HERE = Path(__file__).parent


@over(SIMULATED_ENGINES)
def test_engine_under_interrupts(build, engine):
    key = (KEY + sequence(16))[: key_length(engine)]
    flags = (
        f"-DKEY_BYTES={','.join(map(str, key))}",
        f"-DRUN_ENGINE={'MASKED' if is_masked(engine) else 'PLAIN'}({engine})",
    )
    lines = run_program(build, HERE / "interrupted.c", TARGET_SOURCES / "seeded_rng.c", flags=flags)
    whole, pieces, *blocks = map(bytes.fromhex, lines)

    assert whole == ctr(key, IV, bytes(4096))
    if key == KEY:
        assert hashlib.sha256(whole).hexdigest() == "5108b1b50b84d79a7d3c3667e4930388b60338d1d5daf5c1e20fbd87ddd745cf"
    assert pieces == ctr(key, IV, sequence(256))
    assert blocks == ([] if is_masked(engine) else [ecb(key, sequence(16)), sequence(16)] * 4)


def test_interrupts_destroy_a_temporary_below_sp():
    assert run_program(Build("cortex-m4"), HERE / "below_sp.c", HERE / "planted_faults.S") == ["kept", "lost"]
