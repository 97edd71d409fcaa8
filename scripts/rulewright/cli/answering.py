"""Answers typed on the command line or read from a file, and what to say when they are unusable."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, BinaryIO

import click

from rulecalc import InputError, Result, calculate, limits
from rulecalc.model import Calculator, ChoiceInput, Form, Game, PointsInput, RowsInput, read_json
from rulecalc.tooling import (
    WAIVED,
    Problem,
    path_segment,
    read_document,
    usable_readings,
    with_answer,
    without_chance,
)
from rulewright.printable import printable


def split_pairs(pairs: Sequence[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for given in pairs:
        # In an ASCII locale, other letters arrive as escaped bytes.
        pair = given.encode(errors="surrogateescape").decode(errors="replace")
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not (name and equals):
            raise InputError(f"'{pair}' should be a name, = and a value, with no spaces between them.")
        if name in found:
            raise InputError(f"'{name}' is given twice. For several choices, put commas between them.")
        found[name] = value
    return found


def work_out(
    game: Game,
    calculator: Calculator,
    typed: Mapping[str, str],
    answers: dict[str, Any],
    readings: dict[str, str],
    only_given: bool = False,
) -> Result:
    """With `only_given`, the defaults that a saved character has written out are not taken for answers."""
    saved = any(key in answers and key not in calculator.form.cells for key in ("format", "answers"))
    if saved:
        document = read_document(answers)
        document.check_belongs(game, calculator)
        usable, lost = usable_readings(game, document.readings)
        answers, readings = dict(document.answers), usable | readings
        if only_given:
            whole = calculate(game, calculator.id, answers, readings)
            answers = dict(without_chance(calculator, whole.filled, lambda _: False))
        for message in lost:
            click.echo(printable(message), err=True)
    for name, value in typed.items():
        answer = value.split(",") if name.rpartition(".")[2] == WAIVED else value
        try:
            answers = with_answer(calculator.form, answers, name, answer)
        except InputError as error:
            known = ", ".join(_input_names(calculator.form))
            raise InputError(f"{without_list(error)}\nThe inputs are: {known}") from error
    result = calculate(game, calculator.id, answers, readings)
    # An id that a saved character has outlived is flagged in the result. One that was just typed is a slip.
    slips = [
        _explained(problem)
        for problem in result.problems
        if problem.kind == "unusable"
        or (problem.kind == "unknown" and (not saved or problem.at_by_number in typed))
    ]
    if slips := slips + list(_missing_rows(result, typed)):
        raise InputError("\n".join(slips))
    return result


def read_answers(file: BinaryIO) -> dict[str, Any]:
    try:
        data = read_json(file.read(limits.DOCUMENT_BYTES + 1))
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from error
    if not isinstance(data, dict):
        raise InputError(f"{file.name} should hold a saved character, or a map from inputs to their answers.")
    return data


def _explained(problem: Problem) -> str:
    filled = problem.filled
    field = filled.form.cells.get(problem.id)
    if problem.kind == "unusable":
        return f"{problem.at_by_number}: {problem.message}"
    if not isinstance(field, ChoiceInput | PointsInput):
        known = _choose_from([part.id for part in filled.form.inputs])
        return f"unknown input '{filled.numbered}{problem.id}'. {known}"
    answer = filled.answer(field)
    known = _choose_from([str(option) for option in answer.options or answer.boxes])
    return f"{filled.numbered}{field.id}: {' and '.join(map(repr, answer.unused))} is not on offer. {known}"


def _missing_rows(result: Result, typed: Mapping[str, str]) -> Iterator[str]:
    for filled in result.filled.with_rows():
        for field in filled.form.inputs:
            for key in filled.answer(field).unused if isinstance(field, RowsInput) else ():
                if any(
                    name.startswith(f"{filled.numbered}{field.id}.{path_segment(key)}.") for name in typed
                ):
                    known = _choose_from([row.key for row in filled.rows(field)])
                    yield f"{filled.numbered}{field.id} has no row '{key}'. {known}"


def _input_names(form: Form, place: str = "") -> Iterator[str]:
    for field in form.inputs:
        if isinstance(field, RowsInput):
            yield from _input_names(field.form, f"{place}{field.id}.ROW.")
        else:
            yield place + field.id + ".KEY" * isinstance(field, PointsInput)


def without_list(error: InputError) -> str:
    """The engine lists what exists only if it is little; here the whole list follows."""
    return str(error).partition("; expected one of")[0]


def _choose_from(ids: list[str]) -> str:
    return f"Choose from: {', '.join(ids)}" if ids else "With these answers there is nothing to choose from."
