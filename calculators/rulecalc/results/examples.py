"""Running a calculator's examples, for the checker and for the page."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from rulecalc import limits
from rulecalc.actions.action import find_action, keys_beside, perform
from rulecalc.actions.changes import edited
from rulecalc.actions.entry_intake import entry_answers
from rulecalc.actions.intake import copies, intake_for, taken_answers
from rulecalc.actions.log import LogLine
from rulecalc.actions.migrating import migrated
from rulecalc.actions.rows import with_row
from rulecalc.actions.sharing import shared_answers
from rulecalc.dice.odds import Odds
from rulecalc.errors import InputError, RulesError, suggestion
from rulecalc.evaluation.answers import split_path, with_answer
from rulecalc.evaluation.filled_form import FilledForm, Rows
from rulecalc.evaluation.inputs import toggle_state
from rulecalc.evaluation.locating import lasting_name, locate, locate_rows
from rulecalc.evaluation.new_answers import new_answers, next_row
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.problems import find_problems
from rulecalc.evaluation.run import Run
from rulecalc.language.dice import Dice
from rulecalc.language.display import MINUS, percent, show
from rulecalc.language.notation import read_dice
from rulecalc.language.values import Composite, Item, Points, Value
from rulecalc.model.calculator import Calculator, Example, ExampleAction
from rulecalc.model.form import Cell, RowsInput
from rulecalc.model.game import Game
from rulecalc.model.number_format import format_of
from rulecalc.results.documents import Document
from rulecalc.results.result import Result, fill_form


@dataclass(frozen=True)
class NamedResult:
    """One result that an example names."""

    name: str
    label: str
    value: Value | Pending
    shown: str
    filled: FilledForm
    cell: Cell
    printed: str = ""
    """The book's figure, where that is wrong."""


@dataclass(frozen=True)
class ExampleRun:
    example: Example
    answers: Mapping[str, Any]
    readings: Mapping[str, str]
    calculator: Calculator
    filled: FilledForm
    start: FilledForm
    """The form before its actions."""
    said: tuple[tuple[ExampleAction, LogLine], ...]

    @cached_property
    def result(self) -> Result:
        return Result(self.calculator, self.filled)

    @cached_property
    def figures(self) -> list[NamedResult]:
        return [
            find_result(self.result.filled, name, self.example.printed.get(name))
            for name in self.example.expect
        ]

    @cached_property
    def given(self) -> list[tuple[str, str]]:
        """Each answer's label, and the answer in words."""
        return list(_given(self.start, self.start.given, ""))

    @cached_property
    def document(self) -> Document:
        filled, calculator = self.result.filled, self.result.calculator
        name = self.example.name if calculator.saves else ""
        game, answers = filled.run.game, normalised_answers(filled)
        return Document(game.id, calculator.id, answers, filled.run.readings, name).made_in(game)

    @property
    def fragment(self) -> str:
        return self.document.fragment()


@lru_cache(maxsize=64)
def shown_example(game: Game, calculator: Calculator, example: Example) -> ExampleRun:
    """One that a page shows. The checker has just run it."""
    return run_example(game, calculator, example)


def run_example(
    game: Game, calculator: Calculator, example: Example, within: tuple[Example, ...] = ()
) -> ExampleRun:
    """`within` are the examples that are waiting for this one's character to join them."""
    answers: dict[str, Any] = {}
    readings: dict[str, str] = {}
    for ancestor in lineage(calculator, example):
        readings |= ancestor.readings
        for name, answer in ancestor.given.items():
            try:
                answers = with_answer(calculator.form, answers, name, answer)
            except InputError as error:
                raise RulesError(str(error), (*ancestor.path, "given", name), name) from None
    try:
        run = Run(game, readings)
    except InputError as error:
        raise RulesError(str(error), (*example.path, "readings")) from None
    answers = dict(migrated(game, calculator.form, answers, readings))
    start = filled = fill_form(run, calculator.form, answers)
    said = []
    for taken in (taken for ancestor in lineage(calculator, example) for taken in ancestor.actions):
        # As on the page, rows that a default gives are written down before one is changed.
        if (written := _with_default_rows(filled)) != answers:
            filled = fill_form(Run(game, readings), calculator.form, written)
        answers, line = _take(filled, taken, (*within, example))
        said.append((taken, line))
        filled = fill_form(Run(game, readings), calculator.form, answers)
    return ExampleRun(example, answers, readings, calculator, filled, start, tuple(said))


def _take(
    filled: FilledForm, taken: ExampleAction, within: tuple[Example, ...]
) -> tuple[dict[str, Any], LogLine]:
    if bool(taken.name) == bool(taken.joins):
        raise RulesError("each of an example's actions takes either 'do' or 'join'", taken.path)
    try:
        if taken.joins:
            return _join(filled, taken, within)
        _check_key(filled, taken)
        faces = {lasting_name(filled, name): shown for name, shown in taken.faces.items()}
        outcome = perform(find_action(filled, taken.name, taken.key, taken.given), faces, None)
        return edited(filled, outcome.writes, None), outcome.line
    except InputError as error:
        # A slip in the answers is the likely reason why an action cannot be taken.
        slips = [it.message for it in find_problems(filled) if it.kind in ("unusable", "unknown")]
        refusal = RulesError("\n  ".join([str(error), *slips[:1]]), taken.path)
        raise next(iter(filled.run.errors.values()), refusal) from None


def _check_key(filled: FilledForm, taken: ExampleAction) -> None:
    owner, name = locate(filled, taken.name)
    for action in (it for it in owner.form.actions if it.id == name):
        keys = [str(key) for key in keys_beside(owner, action) if key is not None]
        if taken.key not in keys and (keys or taken.key):
            slip = f"has no key '{taken.key}'" if taken.key else "needs a 'key'"
            raise InputError(f"the action '{name}' {slip}{suggestion(taken.key, keys)}")


def _join(
    filled: FilledForm, taken: ExampleAction, within: tuple[Example, ...]
) -> tuple[dict[str, Any], LogLine]:
    """Add a row from an entry, or from the character of another calculator's example, through `takes`."""
    game, (source, _, name) = filled.run.game, taken.joins.partition("/")
    lists = [field for field in filled.form.inputs if isinstance(field, RowsInput)]
    characters = {it.calculator.text: field for field in lists for it in field.form.takes}
    entries = {it.collection.text: field for field in lists for it in field.form.takes_entries}
    if not (field := entries.get(source) or characters.get(source)):
        raise InputError(f"no rows take from '{source}'{suggestion(source, [*entries, *characters])}")
    rows = locate_rows(filled, field.id)
    if source in entries:
        if name not in (known := game.collections[source].entries):
            raise InputError(f"'{source}' has no entry '{name}'{suggestion(name, known)}")
        given, shared = entry_answers(rows, taken.joins), {}
    else:
        builder = game.calculator(source)
        examples = {it.name: it for it in builder.examples}
        if name not in examples:
            raise InputError(f"'{source}' has no example named '{name}'{suggestion(name, examples)}")
        if examples[name] in within or len(within) > 1:
            raise InputError("an example that joins another cannot be joined itself")
        intake, saved = (
            intake_for(field.form, builder, game),
            run_example(game, builder, examples[name], within),
        )
        given = taken_answers(intake, saved.filled, name)
        shared = shared_answers(saved.filled, field.form, intake)
    row = new_answers(next_row(rows, {})) | next(copies(rows, given, 1)) | shared
    for input_id, answer in taken.given.items():
        row = with_answer(field.form, row, input_id, answer)
    return with_row(filled, filled.given, rows, row)[0], LogLine("")


def _with_default_rows(filled: FilledForm) -> dict[str, Any]:
    """Its answers, with the rows that a formula gives among them, at any depth."""
    answers = dict(filled.given)
    for field in filled.form.inputs:
        if rows := filled.rows(field):
            assert isinstance(field, RowsInput)
            if filled.answer(field).follows_default:
                answers[field.id] = normalised_answers(filled)[field.id]
            elif field.id in answers and not field.loop:
                answers[field.id] = list(map(_with_default_rows, rows))
    return answers


def lineage(calculator: Calculator, example: Example) -> list[Example]:
    """The examples that this one is based on, and then itself."""
    by_name = {other.name: other for other in calculator.examples}
    line = [example]
    while base := line[0].based_on:
        path = (*line[0].path, "based_on")
        if base not in by_name:
            raise RulesError(f"no example is named '{base}'{suggestion(base, by_name)}", path, base)
        if by_name[base] in line or len(line) > limits.EXAMPLE_DEPTH:
            raise RulesError(f"examples based on '{base}' go round in a circle, or too deep", path, base)
        line.insert(0, by_name[base])
    return line


def find_result(filled: FilledForm, dotted: str, printed: Any = None) -> NamedResult:
    """Follow a name such as `ships.1.net`. Raises `InputError` if it leads nowhere."""
    (name, *rest), titles = split_path(dotted), []
    while len(rest) > 1 and name in filled.cells and isinstance(rows := filled.result(name), Rows):
        by_key = {row.key: row for row in rows.rows}
        if rest[0] not in by_key:
            raise InputError(f"'{name}' has no row '{rest[0]}'{suggestion(rest[0], by_key)}")
        filled, (name, *rest) = by_key[rest[0]], rest[1:]
        titles.append(show(filled))
    rolls = {outcome: roll for roll in filled.form.rolls for outcome in roll.outcomes}
    if name not in filled.cells and name in rolls:
        name, rest = rolls[name].id, [name, *rest]
    if name not in filled.cells:
        raise InputError(f"there is no result '{name}'{suggestion(name, [*filled.cells, *rolls])}")
    cell, value = filled.cells[name], filled.result(name)
    label, is_chance = cell.label, False
    for key in rest:
        if isinstance(value, Pending):
            break
        outcome = value.roll.outcomes.get(key) if isinstance(value, Odds) else None
        is_chance = bool(outcome)
        label = outcome.label if outcome else f"{label}, {filled.run.game_values.name_for(key)}"
        value = _inside(value, key, filled.run)

    def shown(figure: Any) -> str:
        if is_chance and not isinstance(figure, str):
            return f"{percent(figure)} ({figure})"
        return show(figure, format_of(cell))

    book = (
        "" if printed is None else shown(_number(printed) if _number(printed) is not None else str(printed))
    )
    text = "pending" if isinstance(value, Pending) else shown(value)
    return NamedResult(dotted, ", ".join([*titles, label]), value, text, filled, cell, book)


def _inside(value: Value, key: str, run: Run) -> Value:
    if isinstance(value, tuple) and key in map(str, range(1, len(value) + 1)):
        return value[int(key) - 1]
    if isinstance(value, dict):
        by_text = {str(held): amount for held, amount in value.items()}
        if key in by_text or (isinstance(value, Points) and run.game_values.entry(key)):
            return by_text.get(key, 0)
    if isinstance(value, Composite):
        with suppress(RulesError):
            return value.member(key, run)
    raise InputError(f"that result has no part '{key}'")


def _number(written: Any) -> Fraction | None:
    text = str(written).strip().replace(MINUS, "-")
    with suppress(ValueError, ZeroDivisionError):
        if len(text) <= 2 * limits.NUMBER_DIGITS and "e" not in text.lower():
            return Fraction(text)
    return None


def matches(expected: Any, value: Value | Pending) -> bool:
    """Whether a result is what an example wrote, which is always text, a list or a map."""
    match value:
        case Pending():
            return bool(expected == "pending")
        case None:
            return str(expected).lower() in ("none", "null", "")
        case bool():
            return toggle_state(expected) is value
        case int() | Fraction():
            return _number(expected) == value
        case Dice():
            try:
                return read_dice(str(expected)) == value
            except RulesError:
                return False
        case Item():
            return expected in (value, value.name, value.entry and value.entry.written_name)
        case tuple():
            return (
                isinstance(expected, list)
                and len(expected) == len(value)
                and all(map(matches, expected, value))
            )
        case dict() if isinstance(expected, dict):
            held = {str(key): amount for key, amount in value.items()}
            absent = 0 if isinstance(value, Points) else Pending()
            return all(matches(expected.get(key, "0"), held.get(key, absent)) for key in {*held, *expected})
    return bool(expected == show(value))


def _given(filled: FilledForm, given: Any, prefix: str) -> Iterator[tuple[str, str]]:
    for field in filled.form.inputs:
        value = filled.result(field.id)
        if field.id not in given or isinstance(value, Pending):
            continue
        if isinstance(value, Rows):
            for row in value.rows:
                if pairs := list(_given(row, row.given, "")):
                    yield prefix + row.name, "; ".join(f"{label}: {answer}" for label, answer in pairs)
        else:
            yield prefix + field.label, show(value, format_of(field))
