"""`rulewright check`."""

from dataclasses import replace
from pathlib import Path

import click

from rulecalc.errors import InputError
from rulecalc.tooling import try_at_random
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
    help="With github, each error or warning is an annotation on its line of a pull request.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(games: tuple[str, ...], style: str, strict: bool) -> None:
    """Check the rules and run their examples.

    Checks every game in rules-data/, or those named, and tries its builders and fights at random. Reports all
    errors, each as path:line:column: message, and exits with 1 if there are any. A warning marks what is
    probably a slip, though the rules still work.
    """
    try:
        project = load_project(Path.cwd(), [Path(game).name for game in games])
    except InputError as error:
        raise click.UsageError(str(error)) from error
    project = _with_trials(project)
    if not games:
        write_editor_schemas(project)
    # Errors come last, where a terminal leaves them in view.
    for message in (*project.warnings, *project.messages):
        click.echo(message.as_annotation() if style == "github" else f"{message}\n")
    click.echo(_summary(project))
    if project.messages or (strict and project.warnings):
        raise SystemExit(1)


def _with_trials(project: Project) -> Project:
    """They would only repeat an error that has been found already, so they wait until there is none."""
    games = () if project.messages else project.games.values()
    found = {loaded.explain(fault) for loaded in games for fault in try_at_random(loaded.game)}
    known = {message.place for message in project.warnings}
    new = {message.place: message for message in sorted(found, reverse=True) if message.place not in known}
    return replace(project, warnings=sorted([*project.warnings, *new.values()]))


def _summary(project: Project) -> str:
    if files := {message.place.file for message in (*project.messages, *project.warnings)}:
        found = ((len(project.messages), "error"), (len(project.warnings), "warning"))
        listed = " and ".join(_counted(count, noun) for count, noun in found if count)
        return f"{'' if project.messages else 'No errors; '}{listed} in {_counted(len(files), 'file')}."
    calculators = [each for loaded in project.games.values() for each in loaded.game.calculators.values()]
    examples = sum(len(calculator.examples) for calculator in calculators)
    counts = ((len(project.games), "game"), (len(calculators), "calculator"), (examples, "example"))
    return f"All is well: {', '.join(_counted(*count) for count in counts)}."


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
