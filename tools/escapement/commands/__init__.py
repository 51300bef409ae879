"""The command line: finds the subcommand, and turns faults into messages and exit statuses."""

import importlib
import io
import pkgutil
import sys
from typing import Any

import click

from escapement.files import noting_inputs
from escapement.findings import AdventureFault, Fault


def _modules() -> dict[str, str]:
    """Each module here is a command. What they share is in the package `terminal`."""
    names = sorted(found.name for found in pkgutil.iter_modules(__path__) if not found.ispkg)
    return {name.rstrip("_"): name for name in names}


class Commands(click.Group):
    """Imports only the subcommand that is run: some of them load large libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if module := _modules().get(cmd_name):
            command: click.Command = importlib.import_module(f"{__name__}.{module}").command
            return command
        return None

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # Windows gives redirected output a code page, in which an author's text may not fit.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            with noting_inputs({}):
                return super().invoke(ctx)
        except AdventureFault as fault:
            click.echo(fault, err=True)
            ctx.exit(1)
        except Fault as fault:
            raise click.ClickException(str(fault)) from fault
        except BrokenPipeError:
            raise  # click ends quietly on this one
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{where}{error.strerror or error}") from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="escapement")
def main() -> None:
    """Play, write, check, print and flash card escape games.

    ADVENTURE is a YAML file, a folder with adventure.yaml, a zip of either, or the name of one
    that ships.
    """
