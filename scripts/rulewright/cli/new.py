"""`rulewright new game`: a small working game to grow from."""

from pathlib import Path

import click

from rulecalc.model.source import label_from
from rulewright.loading.folder import NO_PROJECT, RULES_FOLDER, bad_game_id
from rulewright.printable import printable

TEMPLATE = Path(__file__).parents[1] / "new_game"


@click.group("new", short_help="Start a new game in this project.")
def command() -> None:
    """Start something new in this project."""


@command.command("game")
@click.argument("game_id", metavar="ID")
def game(game_id: str) -> None:
    """Write a small working game to grow from.

    It goes in rules-data/ID, and has a chapter, a collection and a calculator. ID is also the game's address
    on the site: lower-case letters, digits and hyphens, such as my-game.
    """
    if not Path(RULES_FOLDER).is_dir():
        raise click.UsageError(f"{RULES_FOLDER}: {NO_PROJECT}")
    if cause := bad_game_id(game_id):
        raise click.UsageError(printable(cause))
    folder = Path(RULES_FOLDER, game_id)
    if folder.exists() or folder.is_symlink():
        raise click.UsageError(f"{folder} already exists, and was left as it is. Choose another id.")
    if Path("docs", f"{game_id}.md").exists():
        raise click.UsageError(f"The page docs/{game_id}.md has that address already. Choose another id.")
    for source, name in ((path, path.relative_to(TEMPLATE)) for path in sorted(TEMPLATE.rglob("*.yaml"))):
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            text = source.read_text("utf-8").replace("$name", label_from(game_id).title())
            (folder / name).write_text(text, "utf-8")
        except OSError as error:
            raise click.ClickException(f"Could not write the game: {error}") from error
        click.echo(f"Wrote {(folder / name).as_posix()}")
    click.echo("Edit these files, and run `rulewright serve` to see them.")
