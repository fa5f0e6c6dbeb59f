"""Runs every engine and mode of a build on the simulator, under the eye of a hook."""

import contextlib
import itertools
import random
import re

from support.build import archive, run
from support.library import KEY_SPACE, is_masked, key_length, whole_library
from support.mode_calls import every_call
from support.modes import Modes


def assembly_functions(build):
    """The symbol of each global function that comes from a .S file."""
    names = re.findall(r"\.S\.o:\w+ T (\w+)", run(build.tool("nm"), "-A", "-g", archive(build)))
    return [whole_library(build).symbols[name] for name in names]


def engines_of(build):
    return sorted(name[:-6] for name in whole_library(build).symbols if re.fullmatch(r"allaes\d+\w*_ctr32", name))


@contextlib.contextmanager
def hooked(machine, kind, callback):
    hook = machine.uc.hook_add(kind, callback)
    machine.uc.ctl_flush_tb()  # code that has been translated would not call it
    try:
        yield
    finally:
        machine.uc.hook_del(hook)
        machine.uc.ctl_flush_tb()


def engine_calls(modes):
    """The counter carries out of its last byte in the longest message."""
    engine, library = modes.engine, modes.library
    key, rng = modes.buffer(bytes(key_length(engine))), [library.rng()] * is_masked(engine)
    yield f"{engine}_setkey", library.buffer(KEY_SPACE), key, *rng
    for offset, length in (1, 16), (0, 21), (3, 48), (1, 309):
        stream, text = modes.context(), library.buffer(length, offset)
        yield "allaes_ctr_init", stream, modes.view("ctr"), modes.buffer(bytes(15) + b"\xf7")
        yield "allaes_ctr_xor", stream, text, text, length
    if not is_masked(engine):
        yield f"{engine}_dec_setkey", library.buffer(KEY_SPACE), key
        for kind, offset in itertools.product(("enc", "dec"), (0, 1)):
            view, text = modes.view(kind), library.buffer(48, offset)
            yield f"allaes_{kind}rypt_block", view, text, text
            yield f"{engine}_{kind}rypt_blocks", 3, view[1], text, text


def gcm_table_calls(modes):
    gcm, text = modes.context(), modes.library.buffer(133, 1)
    yield "allaes_gcm_init_with_table", gcm, modes.view("ctr"), modes.library.buffer(4100)
    yield "allaes_gcm_seal", gcm, text, modes.buffer(16), 16, text, 12, text, 13, text, 133


def exercise(build, watch, engines=None):
    """Makes each call inside the context `watch(machine)`. The modes, being the same for every engine, run on two."""
    for engine in engines or engines_of(build):
        modes = Modes(build, engine)
        calls = [engine_calls(modes)]
        if engine in ("allaes128", "allaes128_table"):
            calls += [every_call(modes, random.Random(1))]
        if engine == "allaes128_table":
            calls += [gcm_table_calls(modes)]
        calls = list(itertools.chain(*calls))
        with watch(modes.library.machine):
            for call in calls:
                modes.call(*call)
