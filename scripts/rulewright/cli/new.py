"""`rulewright new`: a small working game to grow from, or a calculator made of kits."""

from os.path import lexists
from pathlib import Path

import click

from rulecalc.errors import InputError, suggestion
from rulecalc.model import FORMAT, label_from
from rulewright.loading import load_project
from rulewright.loading.file_kinds import FileKind
from rulewright.loading.folder import NO_PROJECT, RULES_FOLDER, bad_game_id, bad_id
from rulewright.loading.kits.definitions import Kit
from rulewright.printable import printable

TEMPLATE = Path(__file__).parents[1] / "new_game"
STARTS = Path(__file__).parents[1] / "new_calculator"
_SAMPLE_NUMBERS = 3


def refuse_unfit_game_id(game_id: str) -> None:
    if not Path(RULES_FOLDER).is_dir():
        raise click.UsageError(f"{RULES_FOLDER}: {NO_PROJECT}")
    if cause := bad_game_id(game_id):
        raise click.UsageError(printable(cause))
    if Path("docs", f"{game_id}.md").exists():
        raise click.UsageError(f"The page docs/{game_id}.md has that address already. Choose another id.")


@click.group("new", short_help="Start a new game, or a calculator in one.")
def command() -> None:
    """Start something new in this project."""


@command.command("game")
@click.argument("game_id", metavar="ID")
@click.option("--extends", metavar="GAME", help="Start house rules for this game instead.")
def game(game_id: str, extends: str | None) -> None:
    """Write a small working game to grow from.

    It goes in rules-data/ID, and has rules, gear, beasts, a table, a character and a fight. ID is also the
    game's address on the site: lower-case letters, digits and hyphens, such as my-game.
    """
    refuse_unfit_game_id(game_id)
    folder = Path(RULES_FOLDER, game_id)
    if folder.exists() or folder.is_symlink():
        raise click.UsageError(f"{folder} already exists, and was left as it is. Choose another id.")
    name = label_from(game_id).title()
    for path, text in (_house_rules(name, extends) if extends else _whole_game(name)).items():
        _write(folder / path, text, "game")
    click.echo("Edit these files, and run `rulewright serve` to see them.")


@command.command("calculator")
@click.argument("game_id", metavar="GAME")
@click.argument("calculator_id", metavar="ID")
@click.option(
    "--kit",
    "kit_ids",
    metavar="KIT",
    multiple=True,
    required=True,
    help="A kit to fill in. Give it again for more.",
)
def calculator(game_id: str, calculator_id: str, kit_ids: tuple[str, ...]) -> None:
    """Start a character or a fight in a game, from kits.

    It goes in rules-data/GAME/calculators/ID.yaml. The kits are budget, pool, inventory, conditions,
    turns and any of the game's own.
    """
    if cause := bad_id(calculator_id, FileKind.CALCULATOR):
        raise click.UsageError(printable(cause))
    try:
        project = load_project(Path(), [game_id], check=False)
    except InputError as error:
        raise click.UsageError(printable(str(error))) from error
    if game_id not in project.kits:
        raise click.ClickException("\n".join(["Mend these first:", *map(str, project.messages)]))
    kits = {name: kit for name, kit in project.kits[game_id].items() if kit}
    for name in kit_ids:
        if name not in kits:
            raise click.UsageError(f"There is no kit '{name}'{suggestion(name, kits)}")
    path = Path(RULES_FOLDER, game_id, "calculators", f"{calculator_id}.yaml")
    is_there = any(lexists(path.with_suffix(suffix)) for suffix in (".yaml", ".yml"))
    if is_there or calculator_id in project.drafts[game_id]["calculators"]:
        raise click.UsageError(f"{game_id} has a calculator '{calculator_id}' already. Choose another id.")
    heading = [
        f'# "rulewright kit expand {game_id} {calculator_id}" shows all that the kits come to.',
        f"name: {label_from(calculator_id)}",
        f"saves: {'fight' if 'turns' in kit_ids else 'character'}",
        "inputs:\n",
    ]
    _write(
        path,
        "\n".join(heading) + "".join(_use_of(kits[name]) for name in dict.fromkeys(kit_ids)),
        "calculator",
    )
    click.echo("Put in your game's names and figures, and run `rulewright serve` to try it.")


def _use_of(kit: Kit) -> str:
    if kit.is_built_in:
        return (STARTS / f"{kit.id}.yaml").read_text("utf-8")
    lines = [f"  {kit.id}:", f"    kit: {kit.id}"]
    lines += [
        f"    {'' if key.required else '# '}{name}:  # {' '.join(key.help.split())}"
        for name, key in kit.keys.items()
    ]
    return "\n".join(lines) + "\n"


def _write(path: Path, text: str, what: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    except OSError as error:
        raise click.ClickException(f"Could not write the {what}: {error}") from error
    click.echo(f"Wrote {path.as_posix()}")


def _whole_game(name: str) -> dict[Path, str]:
    sources = sorted(TEMPLATE.rglob("*.yaml"))
    return {path.relative_to(TEMPLATE): path.read_text("utf-8").replace("$name", name) for path in sources}


def _house_rules(name: str, extends: str) -> dict[Path, str]:
    try:
        base = load_project(Path(), [extends], check=False).games.get(extends)
    except InputError as error:
        raise click.UsageError(printable(str(error))) from error
    numbers = list(base.game.numbers.items())[:_SAMPLE_NUMBERS] if base else []
    lines = [f"format: {FORMAT}", f"name: {name}", f"extends: {extends}"]
    if numbers:
        lines += ["", "# To change a number, take the # off these lines. The book's are shown.", "# numbers:"]
        lines += [f"#   {known}: {number.value}" for known, (number, _) in numbers]
    lines += ["", "# To leave something out, list it as in a link:", "# without: [collection/entry]"]
    return {Path("game.yaml"): "\n".join(lines) + "\n"}
