"""The answer that stays in view while the inputs scroll."""

import json

from rulecalc.results.readout import headline_id, headline_text
from rulecalc.view.context import ViewContext, button, tool
from rulecalc.view.figures import value_html
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.messages import tone, verdict_words
from rulecalc.view.rolls import outcome_html
from rulecalc.view.steps import step_of

_STEPS = {"undo": "Undo", "redo": "Redo"}


def answer_bar(context: ViewContext, name: str) -> Content:
    filled, figures = context.filled, headline_figures(context)
    for roll, value in context.headlines:
        context.elsewhere.add(headline_id((roll, value)))
        context.spoken.append(f"{value.label}: {headline_text(filled, (roll, value))}")
    words = verdict_words(context)
    context.spoken.append(words)
    chip = _chip(context, words) if words else None
    undo = undo_and_redo() if context.calculator.saves else None
    jump = tool("Sheet", "jump", look="jump") if context.calculator.sheet else None
    if context.calculator.play:
        jump = button("Play", "mode", "play", look="quiet", identity=context.id("mode"))
    if not (any(figures) or chip or undo):
        return None
    title = None if any(figures) or chip else el("b.bar-name", name.strip() or context.calculator.name)
    context.verdict_chip = chip
    return el("div.answer", headlines_html(context, figures, chip, title), el("div.aside", undo, jump))


def headline_figures(context: ViewContext) -> list[Html | None]:
    filled = context.filled
    return [
        outcome_html(context, filled, roll, value) if roll else value_html(context, filled, value)
        for roll, value in context.headlines
    ]


def headlines_html(context: ViewContext, *content: Content) -> Html:
    return el("div.headlines", content, id=context.id("headlines"))


def undo_and_redo() -> Content:
    return [tool(words, name, look=name, disabled=True) for name, words in _STEPS.items()]


def _chip(context: ViewContext, words: str) -> Html:
    """The verdict, which leads to the first reason for it."""
    verdict = context.result.verdict
    chip = el(f"span.verdict.is-{verdict}", words, data_verdict=verdict)
    reason = next((problem for problem in context.result.problems if tone(problem) == verdict), None)
    if not reason:
        return chip
    step = step_of(context.calculator, reason)
    do = json.dumps(["reveal", context.place_of(reason), step.id if step else ""])
    return el("button.why-verdict", chip, el("span.unseen", ": show why"), type="button", data_do=do)
