"""No secret is left on the dead stack or in a scratch register, and the saved registers are kept.

Each call runs twice, on different keys and data. Whatever it leaves behind must be the same both times.
"""

import random
from pathlib import Path

import pytest

from allaes.sim.machine import Machine
from allaes.target.image import Image
from support.build import Build, link
from support.library import KEY_SPACE, Library, is_masked, key_length
from support.matrix import ENGINES, over
from support.reference import IV
from support.residue import left_behind


def calls(library, engine, secrets):
    """Yields the name and arguments of each public call."""
    key = secrets.randbytes(key_length(engine))
    generator = [library.rng()] if is_masked(engine) else []
    yield f"{engine}_setkey", library.buffer(KEY_SPACE), library.buffer(key), *generator
    stream = library.stream(library.view(engine, "ctr", key), IV)
    for length, offset in ((16, 0), (32, 1), (5, 0), (3, 0), (300, 0), (200, 3)):
        data = library.buffer(secrets.randbytes(length), offset)
        yield "allaes_ctr_xor", stream, data, data, length
    if not is_masked(engine):
        yield f"{engine}_dec_setkey", library.buffer(KEY_SPACE), library.buffer(key, 1)
        for kind in ("enc", "dec"):
            for offset in (0, 1):
                data = library.buffer(secrets.randbytes(16), offset)
                yield f"allaes_{kind}rypt_block", library.view(engine, kind, key), data, data


@over(ENGINES)
def test_nothing_left_depends_on_a_secret(build, engine):
    library = Library(build)

    def run(seed):
        library.machine.free_all()
        return [
            (call[0], left_behind(library.machine, lambda call=call: library.call(*call)))
            for call in calls(library, engine, random.Random(seed))
        ]

    for first, second in zip(run(1), run(2), strict=True):
        assert first == second


@pytest.mark.parametrize("function", ["leaves_a_register", "leaves_a_spill"])
def test_planted_residue_is_seen(function):
    elf = link(Build("cortex-m4"), Path(__file__).with_name("planted_faults.S"), with_library=False)
    machine = Machine(Image.load(elf), "cortex-m4")
    first, second = (left_behind(machine, lambda secret=secret: machine.call(function, secret)) for secret in (1, 2))
    assert first != second
