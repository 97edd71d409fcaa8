"""`rulewright kit`: a kit's own file, and a calculator with its kits written out."""

from pathlib import Path

import click

from rulecalc.errors import InputError, suggestion
from rulewright.importing.yaml_text import dump
from rulewright.loading import load_project
from rulewright.loading.kits.definitions import built_in_kits
from rulewright.printable import printable_lines


@click.group("kit", short_help="Show a kit, or a calculator with its kits written out.")
def command() -> None:
    """Look inside kits: common machinery that a calculator fills in."""


@command.command("show")
@click.argument("kit_id", metavar="[KIT]", required=False)
def show(kit_id: str | None) -> None:
    """List the kits that come with Rulewright, or print one's file.

    To write a kit of your own, save such a file as rules-data/GAME/kits/ID.yaml and change it.
    """
    kits = {name: kit for name, kit in built_in_kits().items() if kit}
    if kit_id is None:
        click.echo("\n".join(f"{name:12}{kit.summary}" for name, kit in kits.items()))
    elif kit_id in kits:
        click.echo("\n".join(kits[kit_id].file.source.lines), nl=False)
    else:
        raise click.UsageError(f"There is no kit '{kit_id}'{suggestion(kit_id, kits)}")


@command.command("expand")
@click.argument("game_id", metavar="GAME")
@click.argument("calculator_id", metavar="CALCULATOR")
def expand(game_id: str, calculator_id: str) -> None:
    """Print a calculator with its kits written out in full.

    This shows the id of every part, so that you can use it in a formula, change it, or leave it out.
    """
    try:
        project = load_project(Path(), [game_id], check=False)
    except InputError as error:
        raise click.UsageError(str(error)) from error
    calculators = project.drafts.get(game_id, {}).get("calculators", {})
    if calculator_id in calculators:
        parts = {key: part for key, part in calculators[calculator_id].items() if key != "examples"}
        click.echo(printable_lines(dump(parts)).rstrip())
    elif project.messages:
        raise click.ClickException("\n".join(["Mend these first:", *map(str, project.messages)]))
    else:
        raise click.UsageError(
            f"There is no calculator '{calculator_id}'{suggestion(calculator_id, calculators)}"
        )
