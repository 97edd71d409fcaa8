"""The answer that stays in view while the inputs scroll."""

from collections.abc import Iterator, Sequence

from rulecalc.dice.odds import Odds
from rulecalc.evaluation.pending import Pending
from rulecalc.language.display import percent, show
from rulecalc.model.form import Form
from rulecalc.model.parts import Roll, Value
from rulecalc.view.canvas import Canvas, command
from rulecalc.view.figures import is_single, value_html
from rulecalc.view.markup import Content, el
from rulecalc.view.messages import verdict_words
from rulecalc.view.rolls import named_outcomes, outcome_html

Headline = tuple[Roll | None, Value]


def answer_bar(canvas: Canvas, forms: Sequence[Form], name: str) -> Content:
    page, figures = canvas.page, []
    for roll, value in _headlines(canvas, forms):
        canvas.elsewhere.add(f"{roll.id}.{value.id}" if roll else value.id)
        figures.append(outcome_html(canvas, page, roll, value) if roll else value_html(canvas, page, value))
        canvas.spoken.append(f"{value.label}: {_in_words(canvas, roll, value)}")
    verdict, words = canvas.result.verdict, verdict_words(canvas)
    canvas.spoken.append(words)
    chip = el(f"span.verdict.is-{verdict}", words, data_verdict=verdict) if words else None
    undo = command("Undo", "undo", disabled=True) if canvas.calculator.saves else None
    jump = command("Sheet", "jump", look="jump") if canvas.calculator.sheet else None
    if not (any(figures) or chip or undo):
        return None
    title = None if any(figures) or chip else el("b.bar-name", name.strip() or canvas.calculator.name)
    return el("div.answer", el("div.headlines", figures, chip, title), el("div.aside", undo, jump))


def _headlines(canvas: Canvas, forms: Sequence[Form]) -> list[Headline]:
    shown = list(_candidates(canvas, forms))
    marked = [(roll, value) for roll, value in shown if value.show == "headline"]
    if marked or canvas.calculator.sheet:
        return marked
    return sorted(shown, key=lambda headline: not headline[0])[:1]


def _candidates(canvas: Canvas, forms: Sequence[Form]) -> Iterator[Headline]:
    for form in forms:
        for value in form.values:
            result = canvas.page.result(value.id)
            if value.show != "hidden" and result is not None and is_single(result):
                yield None, value
        for roll in form.rolls:
            odds = canvas.page.result(roll.id)
            for outcome in named_outcomes(roll):
                if isinstance(odds, Pending) or (isinstance(odds, Odds) and outcome.id in odds.outcomes):
                    yield roll, outcome


def _in_words(canvas: Canvas, roll: Roll | None, value: Value) -> str:
    result = canvas.page.result((roll or value).id)
    if isinstance(result, Pending):
        return result.words
    return percent(result.chance(value.id)) if roll else show(result, value.signed, value.unit)
