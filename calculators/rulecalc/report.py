"""A result and its working as plain text."""

from collections.abc import Iterator

from rulecalc.dice.odds import Odds
from rulecalc.evaluation.page import Page
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.problems import Problem
from rulecalc.language.data import Points
from rulecalc.language.display import percent, show
from rulecalc.model.parts import Value
from rulecalc.result import Result
from rulecalc.working.phrases import plain_text
from rulecalc.working.trace import Working, explain, explain_key

VERDICTS = {
    "legal": "Legal",
    "incomplete": "Incomplete",
    "illegal": "Illegal",
    "gm": "Rests on the GM’s word",
}


def as_text(result: Result) -> str:
    on_sheet = {link.text for block in result.calculator.sheet for link in block.show}
    lines = [result.calculator.name, "", *_page_lines(result.page, on_sheet)]
    if result.problems or result.calculator.saves:
        lines += [
            "",
            VERDICTS[result.verdict],
            *(f"  - {problem_text(problem)}" for problem in result.problems),
        ]
    if result.rests_on:
        lines += ["", "Rests on", *(f"  - {ruling.name} ({ruling.kind})" for ruling in result.rests_on)]
    return "\n".join(lines)


def problem_text(problem: Problem) -> str:
    where = f"{problem.where}: " if problem.where else ""
    return f"{where}{problem.message}{' (waived by the GM)' * problem.waived}"


def working_lines(working: Working, indent: str = "") -> Iterator[str]:
    formula = f" = {plain_text(working.formula).strip()}" if working.formula else ""
    yield f"{indent}{working.label}: {working.shown}{formula}"
    for line in working.lines:
        yield from working_lines(line, indent + "    ")


def value_lines(value: Value, page: Page) -> Iterator[str]:
    result = page.result(value.id)
    if isinstance(result, Pending):
        yield f"{value.label}: {result.words}"
    elif isinstance(result, Points) and result:
        yield f"{value.label}:"
        for key, amount in result.items():
            origins = ", ".join(f"{line.label} {line.shown}" for line in explain_key(result, key))
            figure = f"    {show(key)}: {show(amount, value.signed, value.unit)}"
            yield f"{figure} = {origins}" if origins else figure
    elif isinstance(result, tuple) and result and isinstance(result[0], dict):
        yield f"{value.label}:"
        yield from (f"    {show(row)}" for row in result)
    elif result is not None:
        yield from working_lines(explain(value, page))


def _page_lines(page: Page, on_sheet: set[str]) -> Iterator[str]:
    for field in page.form.inputs:
        for row in page.rows(field):
            if lines := [f"    {line}" for line in _page_lines(row, set())]:
                yield from (row.name, *lines)
    for value in page.form.values:
        if value.show != "hidden" or value.id in on_sheet:
            yield from value_lines(value, page)
    for roll in page.form.rolls:
        if isinstance(odds := page.result(roll.id), Odds):
            for name, outcome in odds.outcomes.items():
                if outcome.show != "hidden":
                    yield f"{outcome.label}: {percent(odds.chance(name))} ({odds.chance(name)})"
