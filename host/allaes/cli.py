"""The `allaes` command."""

import importlib
import pkgutil
from typing import Any

import click

from allaes import commands
from allaes.errors import AllaesError


class _Subcommands(click.Group):
    """Imports only the subcommand that runs, and turns expected failures into plain messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` goes away
        except (AllaesError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Subcommands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120})
@click.version_option(package_name="allaes")
def main() -> None:
    """Benchmark, schedule and check AES for microcontrollers."""
