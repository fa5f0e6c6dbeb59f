"""Links a few lines of assembly, given as text, into an ELF."""

import functools
import hashlib

from support.build import Build, link, locked


def function(name, body):
    return f".balign 4; .global {name}; .type {name}, %function; {name}: {body}\n.size {name}, . - {name}\n"


@functools.cache
def assemble(core, source, **options):
    build = Build(core)
    text = ("" if core.startswith("rv") else ".syntax unified; .thumb; ") + f".text; {source}\n"
    path = build.folder / f"snippet-{hashlib.sha256(text.encode()).hexdigest()[:10]}.s"
    with locked(build.folder):
        if not path.exists():
            path.write_text(text)
    return link(build, path, with_library=False, **options)
