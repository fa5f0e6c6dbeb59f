"""`allaes schedule`."""

from pathlib import Path

import click

from allaes.gen import recipe, slp
from allaes.gen.generate import regenerate
from allaes.gen.lower import first_program


@click.command()
@click.argument("path", metavar="RECIPE", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def command(path: Path) -> None:
    """Write the assembler macro that a recipe describes."""
    plan = recipe.load(path)
    program = slp.read(plan.saved) if plan.saved.exists() else first_program(plan.job)
    macro = regenerate(plan, program)
    if not plan.saved.exists():
        plan.saved.write_text(slp.write(program, []))
    plan.output.write_text(macro.text)
    click.echo(f"{macro.totals.describe(plan.job.seam)}; proved {macro.proof}", err=True)
