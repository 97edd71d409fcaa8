"""`rulewright calc`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

import click

from rulecalc import InputError, Result, calculate, limits
from rulecalc.answers import WAIVED, path_segment, with_answer
from rulecalc.checking import check_game
from rulecalc.documents import read_document, read_json, usable_readings
from rulecalc.errors import RulesError
from rulecalc.evaluation.problems import Problem
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import ChoiceInput, Form, PointsInput, RowsInput
from rulecalc.model.game import Game
from rulecalc.report import as_text
from rulewright.loading import LoadedGame, Message, load_project
from rulewright.printable import printable


class Unusable(click.ClickException):
    exit_code = 2

    def format_message(self) -> str:
        return _safe(self.message)


@click.command("calc")
@click.argument("target", metavar="GAME/CALCULATOR", required=False)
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
@click.option("--json", "as_json", is_flag=True, help="Print JSON for a program, not the working.")
def command(
    target: str | None,
    pairs: tuple[str, ...],
    file: BinaryIO | None,
    readings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Work out a calculator, and show the working.

    Inputs that you leave out keep their defaults. To list the calculators, give only GAME, or nothing.

    \b
    How to answer:
      level=3  ready=true  race=elf      a number, a toggle, a choice
      skills=climb,swim                  several choices
      "skills=other:Basket weaving"      a choice in your own words
      scores.speed=2                     one key of some points
      jobs.2.trade=smith                 an input in a row, counting from 1

    Exits with 0 if it could work the calculator out, legal or not; 2 if the input is unusable; 1 if the rules
    are broken.
    """
    try:
        loaded, calculator = _find(target or "")
        if faults := check_game(_without_examples(loaded.game)):
            _stop([loaded.explain(fault) for fault in faults])
        try:
            result = _work_out(loaded.game, calculator, _split(pairs), file, _split(readings))
            output = json.dumps(result.to_json(), indent=2) if as_json else _safe(as_text(result))
        except RulesError as error:
            _stop([loaded.explain(error)])
    except InputError as error:
        raise Unusable(str(error)) from error
    if errors := result.page.run.errors.values():
        _stop([loaded.explain(error) for error in errors])
    click.echo(output)


def _find(target: str) -> tuple[LoadedGame, Calculator]:
    game_id, _, calculator_id = target.partition("/")
    project = load_project(Path.cwd(), [game_id] if game_id else [], check=False)
    if project.messages:
        _stop(project.messages)
    problem = "Say which calculator, as GAME/CALCULATOR."
    if game_id and calculator_id:
        loaded = project.games[game_id]
        try:
            return loaded, loaded.game.calculator(calculator_id.rstrip("/"))
        except InputError as error:
            problem = _without_list(error)
    known = {
        f"{loaded.game.id}/{calculator.id}": calculator.name
        for loaded in project.games.values()
        for calculator in loaded.game.calculators.values()
    }
    width = max(map(len, known), default=0)
    raise InputError("\n".join([problem, *(f"  {key:{width}}  {name}" for key, name in known.items())]))


def _without_examples(game: Game) -> Game:
    """A failing example must not stop this command, which is how a contributor finds out why it fails."""
    bare = {key: replace(calculator, examples=()) for key, calculator in game.calculators.items()}
    return replace(game, calculators=bare)


def _split(pairs: Sequence[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not (name and equals):
            raise InputError(f"'{pair}' should be a name, = and a value, with no spaces between them.")
        if name in found:
            raise InputError(f"'{name}' is given twice. For several choices, put commas between them.")
        found[name] = value
    return found


def _work_out(
    game: Game,
    calculator: Calculator,
    typed: Mapping[str, str],
    file: BinaryIO | None,
    readings: dict[str, str],
) -> Result:
    answers = _read(file) if file else {}
    saved = any(key in answers and key not in calculator.form.cells for key in ("format", "answers"))
    if saved:
        document = read_document(answers)
        document.check_belongs(game, calculator)
        usable, lost = usable_readings(game, document.readings)
        answers, readings = dict(document.answers), usable | readings
        for message in lost:
            click.echo(_safe(message), err=True)
    for name, value in typed.items():
        answer = value.split(",") if name.rpartition(".")[2] == WAIVED else value
        try:
            answers = with_answer(calculator.form, answers, name, answer)
        except InputError as error:
            known = ", ".join(_input_names(calculator.form))
            raise InputError(f"{_without_list(error)}\nThe inputs are: {known}") from error
    result = calculate(game, calculator.id, answers, readings)
    # An id that a saved character has outlived is flagged in the result. One that was just typed is a slip.
    slips = [
        _explained(problem)
        for problem in result.problems
        if problem.kind == "unusable" or (problem.kind == "unknown" and (not saved or problem.at in typed))
    ]
    if slips := slips + list(_missing_rows(result, typed)):
        raise InputError("\n".join(slips))
    return result


def _read(file: BinaryIO) -> dict[str, Any]:
    try:
        data = read_json(file.read(limits.DOCUMENT_BYTES + 1))
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from error
    if not isinstance(data, dict):
        raise InputError(f"{file.name} should hold a saved character, or a map from inputs to their answers.")
    return data


def _explained(problem: Problem) -> str:
    page = problem.page
    field = page.form.cells.get(problem.id)
    if problem.kind == "unusable":
        return f"{problem.at}: {problem.message}"
    if not isinstance(field, ChoiceInput | PointsInput):
        known = _choose_from([part.id for part in page.form.inputs])
        return f"unknown input '{page.place}{problem.id}'. {known}"
    answer = page.answer(field)
    known = _choose_from([str(option) for option in answer.options or answer.spinners])
    return f"{page.place}{field.id}: {' and '.join(map(repr, answer.unused))} is not on offer. {known}"


def _missing_rows(result: Result, typed: Mapping[str, str]) -> Iterator[str]:
    for page in result.page.pages():
        for field in page.form.inputs:
            for key in page.answer(field).unused if isinstance(field, RowsInput) else ():
                if any(name.startswith(f"{page.place}{field.id}.{path_segment(key)}.") for name in typed):
                    known = _choose_from([row.key for row in page.rows(field)])
                    yield f"{page.place}{field.id} has no row '{key}'. {known}"


def _input_names(form: Form, place: str = "") -> Iterator[str]:
    for field in form.inputs:
        if isinstance(field, RowsInput):
            yield from _input_names(field.form, f"{place}{field.id}.ROW.")
        else:
            yield place + field.id + ".KEY" * isinstance(field, PointsInput)


def _without_list(error: InputError) -> str:
    """The engine lists what exists only if it is little; here the whole list follows."""
    return str(error).partition("; expected one of")[0]


def _choose_from(ids: list[str]) -> str:
    return f"Choose from: {', '.join(ids)}" if ids else "With these answers there is nothing to choose from."


def _stop(messages: Sequence[Message]) -> NoReturn:
    for message in messages:
        click.echo(f"{message}\n", err=True)
    raise SystemExit(1)


def _safe(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
