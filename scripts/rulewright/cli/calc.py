"""`rulewright calc`."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NoReturn

import click

from rulecalc import InputError, Result
from rulecalc.errors import RulesError
from rulecalc.model import Calculator
from rulecalc.tooling import as_text, normalised_answers
from rulewright.cli.answering import read_answers, split_pairs, without_list, work_out
from rulewright.cli.random_answers import MOST_AT_ONCE, at_random_from, described
from rulewright.loading import LoadedGame, Message, Project, load_project
from rulewright.loading.folder import NO_PROJECT, RULES_FOLDER
from rulewright.printable import printable_lines


class Unusable(click.ClickException):
    exit_code = 2


@click.command("calc")
@click.argument("target", metavar="GAME/CALCULATOR", default="")
@click.argument("pairs", metavar="[NAME=VALUE]...", nargs=-1)
@click.option(
    "--answers",
    "file",
    type=click.File("rb"),
    metavar="FILE",
    help="Start from a character exported from the site, or from a JSON map of answers.",
)
@click.option(
    "--reading",
    "readings",
    metavar="RULING=READING",
    multiple=True,
    help="Read a ruling otherwise than by default. May be repeated.",
)
@click.option(
    "--random", "at_random", is_flag=True, help="Answer whatever is left open, at random and legally."
)
@click.option("--seed", type=int, metavar="N", help="With --random: the same seed gives the same result.")
@click.option(
    "--count",
    type=click.IntRange(1, MOST_AT_ONCE),
    metavar="N",
    help="With --random: make this many, and print one a line.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON for a program, not the working.")
def command(
    target: str,
    pairs: tuple[str, ...],
    file: BinaryIO | None,
    readings: tuple[str, ...],
    at_random: bool,
    seed: int | None,
    count: int | None,
    as_json: bool,
) -> None:
    """Work out a calculator, and show the working.

    Inputs that you leave out keep their defaults. To list the calculators, give only GAME, or nothing.
    A saved character names its own calculator.

    \b
    How to answer:
      level=3  ready=true  race=elf      a number, a toggle, a choice
      skills=climb,swim                  several choices
      "skills=other:Basket weaving"      a choice in your own words
      scores.speed=2                     one key of some points
      jobs.2.trade=smith                 an input in a row, counting from 1

    Exits with 0 if it could work the calculator out, legal or not; 2 if the input is unusable; 1 if the rules
    are broken; 3 if --random found no legal result.
    """
    if not at_random and (seed is not None or count):
        raise click.UsageError("--seed and --count go with --random.")
    if "=" in target:
        target, pairs = "", (target, *pairs)
    try:
        answers = read_answers(file) if file else {}
        if not target and {"game", "calculator"} <= answers.keys():
            target = f"{answers['game']}/{answers['calculator']}"
        game_id, _, calculator_id = target.strip("/").partition("/")
        project = _load(game_id)
        if not (calculator_id or pairs or file or readings or as_json or at_random):
            click.echo(printable_lines(_listing(project)))
            return
        loaded, calculator = _find(project, game_id, calculator_id)
        if faults := loaded.faults_but_for_examples():
            _stop([loaded.explain(fault) for fault in faults])
        try:
            result = work_out(
                loaded.game, calculator, split_pairs(pairs), answers, split_pairs(readings), at_random
            )
            if at_random:
                for finished, used_seed in at_random_from(result, seed, count or 1):
                    _stop_at_errors(loaded, finished.result)
                    click.echo(described(finished, used_seed, as_json, count is not None, _working))
                return
            output = json.dumps(result.to_json(), indent=2) if as_json else printable_lines(_working(result))
        except RulesError as error:
            _stop([loaded.explain(error)])
    except InputError as error:
        raise Unusable(str(error)) from error
    _stop_at_errors(loaded, result)
    click.echo(output)


def _stop_at_errors(loaded: LoadedGame, result: Result) -> None:
    if errors := result.filled.run.errors.values():
        _stop([loaded.explain(error) for error in errors])


def _load(game_id: str) -> Project:
    if not Path(RULES_FOLDER).is_dir():
        raise InputError(f"{RULES_FOLDER}: {NO_PROJECT}")
    project = load_project(Path.cwd(), [game_id] if game_id else [], check=False)
    if project.messages:
        _stop(project.messages)
    return project


def _find(project: Project, game_id: str, calculator_id: str) -> tuple[LoadedGame, Calculator]:
    if not calculator_id:
        raise InputError(f"Say which calculator, as GAME/CALCULATOR.\n{_listing(project)}")
    loaded = project.games[game_id]
    try:
        return loaded, loaded.game.calculator(calculator_id)
    except InputError as error:
        raise InputError(f"{without_list(error)}\n{_listing(project)}") from error


def _listing(project: Project) -> str:
    known = {
        f"{loaded.game.id}/{calculator.id}": calculator.name
        for loaded in project.games.values()
        for calculator in loaded.game.calculators.values()
    }
    width = max(map(len, known), default=0)
    return "\n".join(f"{key:{width}}  {name}" for key, name in known.items()) or "There are no calculators."


def _working(result: Result) -> str:
    """Unless the form is long, the answers follow, since the defaults among them are otherwise unseen."""
    answers = {} if result.calculator.saves else normalised_answers(result.filled)
    used = [
        shlex.quote(f"{name}={answer if isinstance(answer, str) else json.dumps(answer)}")
        for name, answer in answers.items()
        if isinstance(answer, str | int)
    ]
    return as_text(result) + f"\n\nAnswers: {' '.join(used)}" * bool(used)


def _stop(messages: Sequence[Message]) -> NoReturn:
    for message in messages:
        click.echo(f"{message}\n", err=True)
    raise SystemExit(1)
