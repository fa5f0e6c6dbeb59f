"""Links the assembly files of planted faults, and finds the lines that they mark."""

import functools
import re
from pathlib import Path

from allaes.check.calls import Scenario, parse_call
from allaes.target.image import Image
from support.build import Build, link

FOLDER = Path(__file__).parent


@functools.cache
def image(source, core):
    return Image.load(link(Build(core), FOLDER / source, with_library=False))


def scenario(source, core, *calls, **options):
    return Scenario(image(source, core), core, tuple(map(parse_call, calls)), **options)


def marked_line(source, function, mark, after=""):
    """`file:line` of the first comment `// mark` in `function`, which is sought from the text `after` on."""
    text = (FOLDER / source).read_text()
    end = re.compile(rf"(?ms)^[A-Z_]+ {function}$.*?// {mark}$").search(text, text.index(after)).end()
    return f"{source}:{text.count(chr(10), 0, end) + 1}"
