"""A result and its working as plain text."""

from collections.abc import Container, Iterator, Sequence
from typing import assert_never

from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.problems import Problem
from rulecalc.language.display import percent
from rulecalc.model.form import Cell, RowsInput
from rulecalc.results.result import Result
from rulecalc.results.shapes import Answered, ByKey, Chances, Grid, RowList, Single, Waiting, shape_of
from rulecalc.working.text import INDENT, aside, working_lines

VERDICTS = {
    "legal": "Legal",
    "incomplete": "Incomplete",
    "illegal": "Illegal",
    "gm": "Rests on the GM’s word",
}
_HEADINGS = {
    "Illegal": ("illegal", "unusable", "unknown"),
    "Incomplete": ("incomplete", "error"),
    "Rests on the GM’s word": ("gm",),
    "Notes": ("note",),
}


def as_text(result: Result) -> str:
    calculator = result.calculator
    result.filled.run.renew_steps()
    on_sheet = {link.text for block in calculator.sheet for link in block.show}
    lines = [calculator.name, "", *_form_lines(result.filled, on_sheet)]
    if calculator.steps and result.verdict == "legal":
        lines += ["", VERDICTS["legal"]]
    for heading, kinds in _HEADINGS.items():
        problems = [problem for problem in result.problems if problem.counts_as in kinds]
        if problems:
            lines += ["", heading, *(f"  - {problem_text(problem)}" for problem in problems)]
    if result.rests_on:
        lines += ["", "Rests on", *(f"  - {ruling.name} ({ruling.kind})" for ruling in result.rests_on)]
    return "\n".join(lines)


def problem_text(problem: Problem) -> str:
    named_already = problem.message.startswith(f"{problem.where} ")
    where = f"{problem.where}: " if problem.where and not named_already else ""
    return f"{where}{problem.message}{' (waived by the GM)' * problem.waived}"


def cell_lines(cell: Cell, filled: FilledForm) -> Iterator[str]:
    match shape := shape_of(filled, cell):
        case None:
            return
        case Waiting():
            yield f"{shape.label}: {shape.words}"
        case Single():
            working = shape.working()
            working.label = shape.label
            yield from working_lines(working, shape.note())
        case Answered():
            yield f"{shape.label}: {shape.text()}"
        case ByKey():
            yield f"{shape.label}:"
            for line in shape.amounts():
                origins = f" = {line.origins_in_brief}" if line.origins else ""
                yield f"{INDENT}{line.name}: {line.text}{aside(line.note)}{origins}"
        case Grid():
            yield f"{shape.label}:"
            yield from (INDENT + line for line in _in_columns(shape.texts()))
        case RowList():
            for row in shape.value.rows:
                if lines := [INDENT + line for line in _form_lines(row, ())]:
                    yield from (row.name, *lines)
        case Chances():
            yield from _chance_lines(shape)
        case _:
            assert_never(shape)


def _in_columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _chance_lines(shape: Chances) -> Iterator[str]:
    is_named = any(outcome.show != "hidden" for outcome in shape.cell.outcomes.values())
    if isinstance(shape.value, Pending) and is_named:
        yield f"{shape.label}: {shape.value.words}"
    for outcome, chance in shape.outcomes():
        yield f"{outcome.label}: {percent(chance)}{f' ({chance})' if 0 < chance < 1 else ''}"


def _form_lines(filled: FilledForm, on_sheet: Container[str]) -> Iterator[str]:
    for field in filled.form.inputs:
        if field.id in on_sheet or isinstance(field, RowsInput):
            answer = filled.result(field.id)
            if answer and filled.answer(field).asked and not isinstance(answer, Pending):
                yield from cell_lines(field, filled)
    for value in filled.form.values:
        if value.show != "hidden" or value.id in on_sheet:
            yield from cell_lines(value, filled)
    for roll in filled.form.rolls:
        yield from cell_lines(roll, filled)
