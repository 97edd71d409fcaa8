"""`rulewright check`."""

from pathlib import Path

import click

from rulecalc.errors import InputError
from rulewright.loading import Project, load_project
from rulewright.loading.editor import write_editor_schemas


@click.command("check")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "github"]),
    default="text",
    show_default=True,
    help="With github, each error is an annotation on its line of a pull request.",
)
def command(games: tuple[str, ...], style: str) -> None:
    """Check the rules and run their examples.

    Checks every game in rules-data/, or those named. Reports all errors, each as path:line:column: message,
    and exits with 1 if there are any.
    """
    try:
        project = load_project(Path.cwd(), [Path(game).name for game in games])
    except InputError as error:
        raise click.UsageError(str(error)) from error
    if not games:
        write_editor_schemas(project)
    for message in project.messages:
        click.echo(message.as_annotation() if style == "github" else f"{message}\n")
    click.echo(_summary(project))
    if project.messages:
        raise SystemExit(1)


def _summary(project: Project) -> str:
    if project.messages:
        files = {message.place.file for message in project.messages}
        return f"{_counted(len(project.messages), 'error')} in {_counted(len(files), 'file')}."
    calculators = [each for loaded in project.games.values() for each in loaded.game.calculators.values()]
    examples = sum(len(calculator.examples) for calculator in calculators)
    counts = ((len(project.games), "game"), (len(calculators), "calculator"), (examples, "example"))
    return f"All is well: {', '.join(_counted(*count) for count in counts)}."


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
