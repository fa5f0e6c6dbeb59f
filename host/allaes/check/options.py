"""The part of the command line that describes the calls to follow."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from allaes.check import calls
from allaes.check.calls import Argument, Buffer, Call, Scenario
from allaes.target.facts import BOARDS, CORES
from allaes.target.image import Image

ARGUMENT_HELP = """\b
Each ARG is one argument of the function:
  42, 0x2a           an integer
  u64:42, u64:secret a 64-bit one, placed as the calling convention demands
  buf:N, hex:00ff..  the address of N zeros, or of those bytes
  secret:N           the address of N secret bytes; secret:hex:00ff.. gives their value
  public:N           the address of N public bytes that the checker chooses
  random:N           the address of N bytes of masks
  shares:N           the address of N bytes of masks, then a secret XOR those; shares:N/3 has three shares
  secret, random     one such word, by value
  A,B,...            the address of several of these, one after another
  NAME=...           names a buffer; later, NAME or NAME+OFFSET is its address
  @SYMBOL            the address of a function or variable; FILE:SYMBOL picks one of several statics
  rng                the address of a built-in fill function for allaes_rng
"""

NEGATIVE_ARGUMENTS = {"ignore_unknown_options": True}  # context settings that let -1 through as an ARG

public_option = click.option(
    "--public",
    metavar="SYMBOL",
    multiple=True,
    help="A function whose result may be known, or a label on a branch whose outcome may be.",
)

_T = TypeVar("_T")


def _each(parse: Callable[[str], _T]) -> Callable[[click.Context, click.Parameter, tuple[str, ...]], tuple[_T, ...]]:
    def callback(context: click.Context, parameter: click.Parameter, texts: tuple[str, ...]) -> tuple[_T, ...]:
        for text in texts:
            if text.startswith("--"):
                raise click.NoSuchOption(text, ctx=context)
        try:
            return tuple(map(parse, texts))
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def _variable(text: str) -> Buffer:
    if "=" not in text:
        raise ValueError(f"`{text}`: write SYMBOL=CONTENT, such as key=secret:16")
    buffer = calls.parse("@" + text.removeprefix("@"))
    assert isinstance(buffer, Buffer)
    return buffer


def _device(text: str) -> tuple[int, int | None]:
    place, _, content = text.partition("=")
    address, value = calls.parse(place), calls.parse(content) if content else None
    if not isinstance(address, int) or address % 4 or not (isinstance(value, int) or value is calls.Source.RANDOM):
        raise ValueError(f"`{text}`: write ADDRESS=VALUE or ADDRESS=random, with a word-aligned address")
    return address & 0xFFFF_FFFF, value & 0xFFFF_FFFF if isinstance(value, int) else None


def takes_scenario(function: Callable[..., None]) -> Callable[..., None]:
    """Adds the arguments and options that describe the calls, and passes them on as one `scenario`."""

    @click.argument("elf", type=click.Path(exists=True, dir_okay=False, path_type=Path))
    @click.argument("symbol")
    @click.argument("arguments", metavar="[ARG]...", nargs=-1, callback=_each(calls.parse))
    @click.option(
        "--core",
        "--board",
        "target",
        type=click.Choice([*CORES, *BOARDS]),
        metavar="NAME",
        help=f"{', '.join([*CORES, *BOARDS])}. Default: the core that the ELF was built for.",
    )
    @click.option(
        "--setup",
        metavar="'SYMBOL ARG...'",
        multiple=True,
        callback=_each(calls.parse_call),
        help="A call to make first, such as the key set-up. May be repeated.",
    )
    @click.option(
        "--set",
        "variables",
        metavar="SYMBOL=CONTENT",
        multiple=True,
        callback=_each(_variable),
        help="Fill a global variable, as in key=secret:16.",
    )
    @click.option(
        "--device",
        "devices",
        metavar="ADDRESS=VALUE",
        multiple=True,
        callback=_each(_device),
        help="A peripheral register that reads as VALUE, or, for `random`, as a fresh word each time.",
    )
    @functools.wraps(function)
    def with_scenario(
        elf: Path,
        symbol: str,
        arguments: tuple[Argument, ...],
        target: str | None,
        setup: tuple[Call, ...],
        variables: tuple[Buffer, ...],
        devices: tuple[tuple[int, int | None], ...],
        **options: Any,
    ) -> None:
        image = Image.load(elf)
        doubts: tuple[str, ...] = ()
        if not target:
            target = image.core.name
            if image.core_is_stand_in:
                doubts = (f"{elf} names no core that allaes has a model of; {target} stands in, and may differ",)
        scenario = Scenario(image, target, (*setup, Call(symbol, arguments)), variables, dict(devices), doubts=doubts)
        function(scenario, **options)

    return with_scenario
