"""The `rulewright` command. Each subcommand is the `command` of the module that has its name."""

import atexit
import gc
import io
import keyword
import sys
from importlib import import_module
from typing import Any

import click

from rulecalc.errors import suggestion
from rulewright.printable import printable_lines

COMMANDS = ("init", "import", "new", "kit", "check", "serve", "build", "calc", "diff", "export")


class _LazyGroup(click.Group):
    """Imports only the command that is run, so that `calc` does not wait for MkDocs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        # Nearly all that a command imports or makes lives until it ends, so collections find nothing.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        module = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = import_module(f"{__name__}.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            # Any command's refusal may quote a stranger's file, or its name.
            error.message = printable_lines(error.message)  # type: ignore[misc]
            raise

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"There is no command '{args[0]}'{suggestion(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulewright")
def main() -> None:
    """Tabletop game rules as YAML, published as a searchable site with live calculators.

    Commands work on the project in the current folder.
    """
    # Rules may be in any script, whatever the locale says.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
