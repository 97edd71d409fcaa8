"""A calculator's answers and results as one flat list, to compare or to tell in a line."""

from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from rulecalc.dice.odds import Odds
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.pending import Pending
from rulecalc.language.display import percent, show
from rulecalc.language.values import Value
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Form, RowsInput
from rulecalc.model.parts import Roll, ValueCell
from rulecalc.results.shapes import Answered, ByKey, Chances, Single, Waiting, shape_of

Headline = tuple[Roll | None, ValueCell]


class Readout(NamedTuple):
    """Plain enough to be kept as JSON."""

    id: str
    """It stays the same when a row is moved or renamed."""
    label: str
    text: str
    exact: str = ""
    """The figure, if it is one."""
    is_chance: bool = False


def headlines(calculator: Calculator, filled: FilledForm, forms: Sequence[Form]) -> list[Headline]:
    """The results that matter most: those that are marked so, or else the first."""
    shown = list(_candidates(filled, forms))
    marked = [(roll, value) for roll, value in shown if value.show == "headline"]
    if marked or calculator.sheet:
        return marked
    return sorted(shown, key=lambda headline: not headline[0])[:1]


def _candidates(filled: FilledForm, forms: Sequence[Form]) -> Iterator[Headline]:
    for form in forms:
        for value in form.values:
            if value.show != "hidden" and isinstance(shape_of(filled, value), (Single, Waiting)):
                yield None, value
        for roll in form.rolls:
            odds = filled.result(roll.id)
            for outcome in roll.outcomes.values():
                applies = isinstance(odds, Pending) or (
                    isinstance(odds, Odds) and outcome.id in odds.outcomes
                )
                if applies and outcome.show != "hidden":
                    yield roll, outcome


def headline_id(headline: Headline) -> str:
    roll, value = headline
    return f"{roll.id}.{value.id}" if roll else value.id


def headline_text(filled: FilledForm, headline: Headline) -> str:
    roll, value = headline
    result = filled.result((roll or value).id)
    if isinstance(result, Pending):
        return result.words
    if isinstance(result, Odds):
        return percent(result.chance(value.id)) if value.id in result.outcomes else show(None)
    return show(result, value.format)


def answers_in(root: FilledForm) -> Iterator[Readout]:
    for filled in root.with_rows():
        for field in filled.form.inputs:
            if not isinstance(field, RowsInput) and filled.answer(field).asked:
                shape = shape_of(filled, field)
                text = shape.text() if isinstance(shape, Answered) else show(None)
                yield _placed(filled, Readout(field.id, field.label, text))


def results_in(calculator: Calculator, root: FilledForm) -> Iterator[Readout]:
    on_sheet = {link.text for block in calculator.sheet for link in block.show}
    for filled in root.with_rows():
        tracker = filled.group.field.tracker if isinstance(filled, Row) else None
        listed = {link.text for link in tracker.line} if tracker else on_sheet if filled is root else ()
        yield from (_placed(filled, readout) for readout in _results(filled, listed))


def _results(filled: FilledForm, listed: Container[str]) -> Iterator[Readout]:
    for value in filled.form.values:
        shape = shape_of(filled, value) if value.show != "hidden" or value.id in listed else None
        if isinstance(shape, Single):
            yield Readout(value.id, value.label, shape.text(), _exact(shape.value))
        elif isinstance(shape, ByKey):
            for key, amount in shape.value.items():
                yield Readout(f"{value.id}.{key}", show(key), show(amount, value.format), _exact(amount))
    for roll in filled.form.rolls:
        if isinstance(chances := shape_of(filled, roll), Chances):
            for outcome, chance in chances.outcomes():
                yield Readout(f"{roll.id}.{outcome.id}", outcome.label, percent(chance), str(chance), True)
            if isinstance(odds := chances.value, Odds) and not roll.outcomes:
                average = show(Fraction(round(odds.average * 100), 100))
                yield Readout(roll.id, f"{roll.label}, on average", average, str(odds.average))


def _exact(value: Value) -> str:
    return str(value) if type(value) in (int, Fraction) else ""


def _placed(filled: FilledForm, readout: Readout) -> Readout:
    while isinstance(filled, Row):
        identifier = f"{filled.group.field.id}.{filled.id}.{readout.id}"
        readout = readout._replace(id=identifier, label=f"{filled.name}: {readout.label}")
        filled = filled.group.filled
    return readout
