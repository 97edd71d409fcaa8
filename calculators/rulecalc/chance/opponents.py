"""Random opponents for a fight, each made with the game's own builder."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from rulecalc.actions.intake import builder_for, intake_for, naming_input, taken_answers
from rulecalc.actions.sharing import shared_answers
from rulecalc.chance.distance import budget_in
from rulecalc.chance.finishing import Finisher
from rulecalc.chance.hints import between
from rulecalc.chance.questions import numbers_in
from rulecalc.chance.stopping import why_it_stopped
from rulecalc.errors import InputError
from rulecalc.evaluation.filled_form import FilledForm, Rows
from rulecalc.evaluation.inputs import whole_number
from rulecalc.evaluation.new_answers import new_answers, next_row
from rulecalc.evaluation.run import Run
from rulecalc.language.syntax import names_under, parse, split_loop
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Input, IntegerInput, RowsInput
from rulecalc.model.game import Game
from rulecalc.results.result import fill_form
from rulecalc.results.worksheet import Worksheet

_USUAL_MEASURES = ("level", "rank", "tier", "xp", "experience")


class Strength(NamedTuple):
    """What an opponent's strength is measured by."""

    label: str
    allowed: range
    usual: int
    field: Input | None
    """`None` for the share of a budget that is spent, in percent."""


def strength_in(game: Game, builder: Calculator, readings: Mapping[str, str]) -> Strength | None:
    form, wanted = builder.form, builder.chance.strength
    if wanted and any(it.id == wanted.text and budget_in(it, form) for it in form.checks):
        return Strength("% of points spent", range(10, 101, 10), 100, None)
    blank = fill_form(Run(game, readings), form, {})
    field = form.cells.get(wanted.text) if wanted else _likely_measure(blank)
    if isinstance(field, RowsInput):
        allowed = between(blank, field) or range(field.min, (field.max or field.min + 10) + 1)
        return Strength(field.label, allowed, allowed[0], field)
    if not isinstance(field, IntegerInput) or not (box := blank.answer(field).boxes.get("")):
        return None
    allowed, usual = numbers_in(box), whole_number(box.shown)
    if box.high is None:
        allowed = range(allowed[0], allowed[-1] + 100 * abs(usual or 0))
    return Strength(field.label, allowed, allowed[0] if usual is None else usual, field) if allowed else None


def _likely_measure(blank: FilledForm) -> Input | None:
    """A number that goes by one of the usual names, or that decides how many rows there are."""
    loops = [it.loop for it in blank.form.inputs if isinstance(it, RowsInput) and it.loop]
    counted = {name for loop in loops for name in names_under(parse(split_loop(loop.text)[1]).tree)}
    numbers = [it for it in blank.form.inputs if isinstance(it, IntegerInput) and not it.roll]
    return next((it for it in numbers if it.id in _USUAL_MEASURES or it.id in counted), None)


def opponents(rows: Rows, count: int, level: int | None, seed: int) -> Iterator[list[dict[str, Any]]]:
    """The answers of the new rows so far: after each try, and at last of them all."""
    run, field, random = rows.filled.run, rows.field, Random(seed)
    if not (builder := builder_for(run.game, field)):
        raise InputError("This game has no builder to make opponents with.")
    strength = strength_in(run.game, builder, run.readings)
    level = strength.usual if strength and level is None else level
    if strength and not strength.allowed[0] <= (level or 0) <= strength.allowed[-1]:
        raise InputError(f"{strength.label} must be from {strength.allowed[0]} to {strength.allowed[-1]}.")
    given: dict[str, Any] = {}
    if strength and strength.field:
        given[strength.field.id] = [{}] * (level or 0) if isinstance(strength.field, RowsInput) else level
    start, taken = new_answers(next_row(rows, {})), {row.name for row in rows.rows}
    sheet, made = Worksheet(run.game, builder, run.readings), list[dict[str, Any]]()
    while len(made) < count:
        finisher = Finisher(sheet, given, random.getrandbits(48))
        if strength and not strength.field:
            finisher.spender.share = Fraction(level or 0, 100)
        work = finisher.work()
        while (finished := next(work)) is None:
            yield made
        if finished.ending != "finished":
            raise InputError(why_it_stopped(finished))
        name = _unlike(finished.name or "Opponent", taken, is_numbered=not finished.name)
        taken.add(name)
        intake, filled = intake_for(field.form, builder, run.game), finished.result.filled
        answers = taken_answers(intake, filled, name) | shared_answers(filled, field.form, intake)
        made.append(start | _on_the_usual_side(field, answers) | _named(field, name))
    yield made


def _unlike(name: str, taken: set[str], is_numbered: bool) -> str:
    numbered = [f"{name} {number}" for number in range(2 - is_numbered, len(taken) + 3)]
    return next(it for it in [*[name] * (not is_numbered), *numbered] if it not in taken)


def _named(field: RowsInput, name: str) -> dict[str, str]:
    return {naming_input(field): name} if naming_input(field) else {}


def _on_the_usual_side(field: RowsInput, answers: dict[str, Any]) -> dict[str, Any]:
    """A saved character joins the players. An opponent goes where a row that is typed in would."""
    side = field.tracker.side if field.tracker else None
    sides = names_under(parse(side.text).tree) if side else ()
    return {name: answer for name, answer in answers.items() if name not in sides}
