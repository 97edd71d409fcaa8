"""A result as one line for a chat, and its rolls as commands for virtual tabletops."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from rulecalc.actions.log import LogLine
from rulecalc.dice.chat_commands import tabletop_lines
from rulecalc.dice.throw import Throw
from rulecalc.escaping import markdown_text
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Input, RowsInput
from rulecalc.results.readout import Headline, headline_id, results_in
from rulecalc.results.shapes import Answered, is_empty, shape_of
from rulecalc.view.context import ViewContext
from rulecalc.view.markup import Html, el
from rulecalc.view.throws import CHANGED, is_outdated

_MOST_FIGURES = 4
_MOST_ANSWERS = 8
_MOST_CHARACTERS = 380
"""Escaping may make five of one, and a message in Discord holds 2,000."""


def for_chat(words: str) -> str:
    """One line that mentions nobody and marks nothing up."""
    line = " ".join(words.split())
    return markdown_text(line if len(line) <= _MOST_CHARACTERS else f"{line[:_MOST_CHARACTERS]}…")


def chat_drawer(context: ViewContext, name: str) -> Html:
    def copies() -> Iterator[Html]:
        yield _copy("Copy", chat_line(context, name))
        filled = context.filled
        for roll in filled.form.rolls:
            yield from _for_tabletops(
                tabletop_lines(roll, filled) if filled.result(roll.id) is not None else {}
            )

    return context.fold("drawer", "chat.", el("b", "Copy for chat"), copies)


def line_copies(line: LogLine, name: str) -> Iterator[Html]:
    """A line of the log for a chat, and its roll for a tabletop."""
    yield _copy("Copy for chat", f"**{for_chat(name[:60])}:** " * bool(name) + for_chat(line.text))
    for throw in line.throws if len(line.throws) == 1 else ():
        yield from _for_tabletops(lines if isinstance(lines := throw.get("tabletops"), dict) else {})


def _for_tabletops(lines: Mapping[str, str]) -> Iterator[Html]:
    return (_copy(f"Copy for {tabletop}", str(line)) for tabletop, line in lines.items())


def _copy(words: str, text: str) -> Html:
    copier = el("button.button.slight", words, type="button", data_copy=text)
    return el("div.to-copy", el("span", text, dir="auto"), copier)


def chat_line(context: ViewContext, name: str) -> str:
    """A throw goes with the figures that it was made under, and says if those have changed."""
    calculator, filled, words, caution = context.calculator, context.filled, [], ""
    figures = figures_line(calculator, filled, context.headlines)
    for roll, held in list(context.state.thrown.items())[-1:]:
        throw = Throw(**held["throw"])
        faces = "; ".join(throw.faces.values())
        words.append(f"{throw.summary} ({faces}){': ' * bool(throw.verdict)}{throw.verdict}")
        if is_outdated(filled, roll, held):
            figures, caution = held.get("figures", ""), f". {CHANGED}"
    rest = for_chat(". ".join(filter(None, [*words, figures])))
    return f"**{for_chat((name.strip() or calculator.name)[:60])}:** {rest}{caution}"


def figures_line(calculator: Calculator, filled: FilledForm, headlines: Sequence[Headline]) -> str:
    wanted = list(map(headline_id, headlines))
    results = sorted(results_in(calculator, filled), key=lambda readout: readout.id not in wanted)
    figures = [f"{it.label} {it.text}" for it in results[: max(_MOST_FIGURES, len(wanted))]]
    asked = "" if calculator.saves else ", ".join(islice(_answers(filled), _MOST_ANSWERS))
    return ", ".join(figures) + f" ({asked})" * bool(asked)


def _answers(filled: FilledForm) -> Iterator[str]:
    """Those that are not blank, 0 or off."""
    fields: list[Input] = [
        field for field in filled.form.inputs if not (isinstance(field, RowsInput) or field.private)
    ]
    for shape in (shape_of(filled, field) for field in fields if filled.answer(field).asked):
        if isinstance(shape, Answered) and not is_empty(shape) and shape.value:
            yield shape.label if shape.value is True else f"{shape.label} {shape.text()}"
