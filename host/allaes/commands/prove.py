"""`allaes prove`."""

import dataclasses
import json
import re
import textwrap
from pathlib import Path
from typing import Any

import click

from allaes.errors import AllaesError
from allaes.prove import library, modes, runner
from allaes.prove.claims import Claim
from allaes.prove.proof import Verdict
from allaes.prove.runner import Subject, Task
from allaes.target.facts import CORES
from allaes.target.image import Image

FORMAT_VERSION = 1
_OWN_KEY_SIZE = 8192
_SHOWN_DIGITS = 128
_EVERY_PROOF = (
    "Each proof also shows that the calls write only their outputs and live stack, read nothing unwritten, keep the "
    "callee-saved registers and return. All rest on the prover's decoder, instruction meanings, algebra and "
    "specification. The modes in C, the mask generator, timing, leakage and erasure are not covered."
)
_EPILOG = """\b
For a block function of your own, give both calls as 'SYMBOL ARG...'. Each ARG is a number or one of these:
  key      the expanded key, which the first call writes
  bytes    the key's bytes
  in, out  a block to read, and one to write
  block    a block to replace
For example: --key-schedule 'AES_init_ctx key bytes' --function 'AES_ECB_encrypt key block'
"""


def _pattern(context: click.Context, parameter: click.Parameter, text: str | None) -> re.Pattern[str] | None:
    try:
        return None if text is None else re.compile(text)
    except re.error as error:
        raise click.BadParameter(f"not a regular expression: {error}") from None


def _parse_call(text: str, option: str, usual: str, choices: list[str]) -> tuple[str, tuple[str | int, ...]]:
    symbol, *words = text.split() or [""]
    words = words or usual.split()
    numbers = {word: int(word, 0) % 2**32 for word in words if re.fullmatch(r"-?(0|[1-9]\d{0,9}|0x[0-9a-fA-F]+)", word)}
    if not symbol or sorted(word for word in words if word not in numbers) not in [sorted(c.split()) for c in choices]:
        wanted = " or ".join(f"`{choice}`" for choice in choices)
        raise click.BadParameter(f"write a symbol, then {wanted} in any order, and any numbers", param_hint=option)
    return symbol, tuple(numbers.get(word, word) for word in words)


def _own_claim(image: Image, function: str, key_schedule: str, key_bits: int, decrypt: bool) -> Claim:
    setup, setup_arguments = _parse_call(key_schedule, "--key-schedule", "key bytes", ["key bytes"])
    name, arguments = _parse_call(function, "--function", "key in out", ["key in out", "key block"])
    for symbol in map(image.symbol, (setup, name)):
        if symbol.is_data or symbol.is_arm:
            raise AllaesError(f"`{symbol.name}` is {'data' if symbol.is_data else 'Arm code, which no Cortex-M runs'}")
    mode = modes.DECRYPT if decrypt else modes.ENCRYPT
    return Claim(name, mode, setup, setup_arguments, key_bits, _OWN_KEY_SIZE, own_arguments=arguments)


@click.command(epilog=_EPILOG)
@click.argument("elf", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--core", type=click.Choice(list(CORES)), help="Default: the ELF's, or cortex-m4 for the library.")
@click.option("--profile", type=click.Choice(library.PROFILES), help="Of the library. Default: fast.")
@click.option("--toolchain", type=click.Choice(library.TOOLCHAINS), help="That builds the library. Default: gcc.")
@click.option("--all", "every", is_flag=True, help="Every build of the library, or all that the options above allow.")
@click.option("--only", metavar="REGEX", callback=_pattern, help="Only the kernels whose names match.")
@click.option("--quick", is_flag=True, help="Prove CTR at fixed lengths only, which is much faster.")
@click.option("--function", metavar="CALL", help="A block function of your own, in place of the library's kernels.")
@click.option("--key-schedule", metavar="CALL", help="The function that expands its key.")
@click.option("--key-bits", type=click.Choice([128, 192, 256]), help="Of its key. Default: 128.")
@click.option("--decrypt", is_flag=True, help="It decrypts.")
@click.option(
    "--time-limit",
    type=click.IntRange(1, 10**6),
    metavar="SECONDS",
    default=600,
    show_default=True,
    help="Of processor time, for each claim.",
)
@click.option("--format", "output", type=click.Choice(["text", "json"]), default="text", show_default=True)
def command(elf: Path | None, only: re.Pattern[str] | None, time_limit: int, output: str, **options: Any) -> None:
    """Prove that linked kernels compute AES and GHASH, for every key and every input.

    Finds the library's kernels in ELF, or builds the library if there is none. The exit status is 0 only if every
    kernel was proved.
    """
    core, profile, toolchain, every = (options[name] for name in ("core", "profile", "toolchain", "every"))
    own = [options[name] for name in ("function", "key_schedule", "key_bits", "decrypt")]
    if elf and (profile or toolchain or every):
        raise click.UsageError("--profile, --toolchain and --all are for the library, so they take no ELF")
    if any(own) and not (elf and own[0] and own[1] and not only):
        raise click.UsageError("a function of your own needs an ELF, --function and --key-schedule, and no --only")
    if elf:
        image = Image.load(elf)
        target = CORES[core] if core else image.core
        if target.isa != image.isa:
            raise AllaesError(f"{elf} holds {image.isa} code, which {core} does not run")
        if any(own):
            claim = _own_claim(image, own[0], own[1], own[2] or 128, own[3])
            subjects = [Subject(str(elf), target, [Task(elf, target, claim)])]
        else:
            subjects = [runner.image_subject(image, target, only)]
    else:
        usual = (None,) * 3 if every else ("cortex-m4", "fast", "gcc")
        wanted = [given or default for given, default in zip((core, profile, toolchain), usual, strict=True)]
        subjects = runner.library_subjects(library.builds(*wanted), only)
    runner.prove_all(subjects, time_limit, quick=options["quick"])
    _report(subjects, output)


def _report(subjects: list[Subject], output: str) -> None:
    verdicts = [verdict for subject in subjects for verdict in subject.verdicts]
    failures = sum(bool(verdict.failure) for verdict in verdicts) + sum(len(each.unaccounted) for each in subjects)
    if output == "json":
        document = {"format": FORMAT_VERSION, "proved": not failures, "images": [*map(_as_json, subjects)]}
        click.echo(json.dumps(document, indent=2))
    else:
        for subject in subjects:
            _print(subject, in_full=len(subjects) == 1)
        click.echo("\n" + textwrap.fill(_EVERY_PROOF, 120))
    if failures:
        raise AllaesError(f"{failures} {'kernel is' if failures == 1 else 'kernels are'} wrong or not proved")


def _line(label: str, text: str) -> None:
    indents = {"initial_indent": f"  {label + ':':11}", "subsequent_indent": " " * 13}
    click.echo(textwrap.fill(text, 120, break_long_words=False, **indents))  # type: ignore[arg-type]


def _print(subject: Subject, *, in_full: bool) -> None:
    for verdict in subject.verdicts:
        if in_full or verdict.failure:
            _print_verdict(verdict)
    for name in subject.unaccounted:
        click.echo(f"{name}: NOT PROVED")
        _line("reason", "no proof ran it: the prover does not know it, or the image has no kernel that goes with it")
    proved = [verdict for verdict in subject.verdicts if not verdict.failure]
    looped = sum(verdict.every_length for verdict in proved)
    total = len(subject.verdicts) + len(subject.unaccounted)
    lengths = f": {looped} for every length, {len(proved) - looped} at fixed lengths" * (looped < len(proved))
    click.echo(f"{subject.title}, on {subject.core.name}: " if in_full else f"{subject.title}: ", nl=False)
    click.echo(f"{len(proved)} of {total} claims proved{lengths}")


def _print_verdict(verdict: Verdict) -> None:
    scope = " for every length" if verdict.every_length else " at fixed lengths"
    click.echo(f"{verdict.kernel}: {verdict.outcome.upper() if verdict.failure else verdict.outcome + scope}")
    _line("claim", f"after {verdict.setup}, {verdict.claim}")
    if not (failure := verdict.failure):
        _line("symbolic", verdict.symbolic)
        _line("fixed", verdict.fixed)
        if verdict.rests_on:
            _line("rests on", "; ".join(verdict.rests_on))
        return
    _line("reason", failure.reason)
    if failure.place:
        _line("at", f"`{failure.instruction}`, {failure.place}" if failure.instruction else failure.place)
    if failure.example:
        for name, value in failure.example.inputs.items():
            is_long = len(value) > _SHOWN_DIGITS
            _line(name, f"{value[:32]}... ({len(value) // 32} blocks, which --format json gives)" if is_long else value)
        _line("result", failure.example.wrong)


def _as_json(subject: Subject) -> dict[str, object]:
    return {
        "image": subject.title,
        "core": subject.core.name,
        "claims": [{"outcome": verdict.outcome, **dataclasses.asdict(verdict)} for verdict in subject.verdicts],
        "unaccounted": subject.unaccounted,
    }
