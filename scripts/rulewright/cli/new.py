"""`rulewright new game`: a small working game to grow from."""

import re
from pathlib import Path

import click

from rulecalc.model.source import label_from

TEMPLATE = Path(__file__).parents[1] / "new_game"


@click.group("new")
def command() -> None:
    """Start something new in this project."""


@command.command("game")
@click.argument("game_id", metavar="ID")
def game(game_id: str) -> None:
    """Write a small working game to grow from.

    It goes in rules-data/ID, and has a chapter, a collection and a calculator. ID is also the game's address on
    the site: lower-case letters, digits and hyphens, such as my-game.
    """
    rules = Path("rules-data")
    if not rules.is_dir():
        raise click.UsageError(
            "there is no rules-data folder here. Go to your project's folder, or make one with `rulewright init`."
        )
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,59}", game_id):
        raise click.UsageError(f"{game_id!r} cannot be an id.")
    folder = rules / game_id
    if folder.exists():
        raise click.UsageError(f"{folder} already exists, and was left as it is. Choose another id.")
    for source in sorted(TEMPLATE.rglob("*.yaml")):
        target = folder / source.relative_to(TEMPLATE)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(source.read_text("utf-8").replace("$name", label_from(game_id)), "utf-8")
        click.echo(f"Wrote {target.as_posix()}")
    click.echo("Edit these files, and run `rulewright serve` to see them.")
