"""Each shape of result as HTML. A value opens into its working."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from rulecalc.evaluation.answers import path_segment
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.language.display import show
from rulecalc.language.values import Item, Value
from rulecalc.model.form import Cell, Form, Input
from rulecalc.results.shapes import (
    Answered,
    ByKey,
    Chances,
    Figure,
    Grid,
    KeyAmount,
    RowList,
    Shape,
    Single,
    Waiting,
    shape_of,
)
from rulecalc.view.action_buttons import action_buttons, loose_actions
from rulecalc.view.bars import bar
from rulecalc.view.context import ViewContext
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.openers import openers
from rulecalc.view.rolls import roll_panel
from rulecalc.view.workings import lines_html, working_html

_SHORT_NOTE = 10
_LONG_FIGURE = 12


def results(context: ViewContext, filled: FilledForm, form: Form) -> Content:
    elsewhere = context.elsewhere if filled is context.filled else set()
    values = [value for value in form.values if value.show != "hidden" and value.id not in elsewhere]
    figures = [figure for value in values if (figure := value_html(context, filled, value))]
    panels = [panel for roll in form.rolls if (panel := roll_panel(context, filled, roll, elsewhere))]
    buttons = action_buttons(context, loose_actions(filled)) if isinstance(filled, Row) else None
    if not figures and not panels and not buttons:
        return None
    return el("div.results", el("div.values", figures) if figures else None, panels, buttons)


def value_html(context: ViewContext, filled: FilledForm, cell: Cell) -> Html | None:
    shape = shape_of(filled, cell)
    return shape_html(context, filled, cell, shape) if shape else None


def shape_html(context: ViewContext, filled: FilledForm, cell: Cell, shape: Shape) -> Html | None:
    if isinstance(shape, Chances):
        return roll_panel(context, filled, shape.cell, ())

    def draw() -> Html:
        filled.result(cell.id)  # The shape was made outside, so this notes what it rests on.
        return _shape_html(context, filled, cell, shape)

    return context.drawn_once(filled, f"shape {cell.id}", draw)


def _shape_html(context: ViewContext, filled: FilledForm, cell: Cell, shape: Figure) -> Html:
    name, label = filled.prefix + cell.id, el("span.label", shape.label)
    shown = filled.by_number(name)
    match shape:
        case Single():
            return _single(context, name, label, shape)
        case Waiting() if isinstance(cell, Input):  # It waits for itself, which goes without saying.
            return el("div.value.pending", label, " ", el("b", "–"))
        case Waiting():
            return el(
                "div.value.pending", label, " ", el("b", "–", data_value=shown), " ", el("small", shape.words)
            )
        case ByKey():
            keys = el(
                "div.keys", [_key(context, name, shape, line) for line in shape.amounts()], data_value=shown
            )
            return el("div.listing", label, " ", context.rule_link(cell.rule), keys)
        case Grid():
            return el("div.listing", label, " ", context.rule_link(cell.rule), _table(shown, shape))
        case Answered() if names := shape.names():
            return el("div.value.sentence", label, " ", el("span", _linked(context, names), dir="auto"))
        case Answered():
            return el("div.value", label, " ", el("b", shape.text()))
        case RowList():
            lines = [el("li", el("b", row.name), " ", el("small", words)) for row, words in shape.summaries()]
            return el("div.listing", label, el("ul.row-list", lines))
        case _:
            assert_never(shape)


def _single(context: ViewContext, name: str, label: Html, shape: Single) -> Html:
    note, shown = shape.note(), shape.filled.by_number(name)
    if names := shape.names():
        listed = el("span", _linked(context, names), data_value=shown)
        return el("div.value.sentence", label, " ", listed, note and el("small", note))
    text = shape.text()
    figure = el("b.long" if len(text) > _LONG_FIGURE else "b", text, data_value=shown)
    summary = el("span.value", label, " ", _with_note(figure, note), bar(shape.value, shape.whole()))
    fold = context.fold("working", name, summary, lambda: working_html(context, shape.working()))
    links = None if shape.is_keyed else openers(context, shape.filled, shape.cell)
    return el("div.key", fold, links) if links else fold


def _with_note(figure: Html, note: str) -> Content:
    if 0 < len(note) <= _SHORT_NOTE:
        return el("span.odds", figure, " ", el("small", note))
    return [figure, note and [" ", el("small", note)]]


def _linked(context: ViewContext, members: Sequence[Value]) -> Content:
    """Entries and options in a line, each entry a link."""
    return [
        [", " * bool(at), context.link(member.entry if isinstance(member, Item) else None, show(member))]
        for at, member in enumerate(members)
    ]


def _key(context: ViewContext, owner: str, shape: ByKey, line: KeyAmount) -> Html:
    name = f"{owner}.{path_segment(str(line.key))}"
    entry = line.key.entry if isinstance(line.key, Item) else None
    words = (line.name, line.text, line.note, line.origins_in_brief, line.whole is not None)
    summary = _key_summary(shape.filled.by_number(name), *words, bar(line.amount, line.whole))

    def body() -> Content:
        source = el("p.source", "See ", context.link(entry)) if entry else None
        return [lines_html(context, line.origins), source]

    shown = context.fold("working", name, summary, body) if line.origins or entry else summary
    return el("div.key", shown, openers(context, shape.filled, shape.cell, key=line.key))


@lru_cache(maxsize=512)
def _key_summary(
    numbered: str, name: str, text: str, note: str, origins: str, has_whole: bool, gauge: Html | None
) -> Html:
    """One edit changes few of a long list's lines."""
    return el(
        "span.value",
        el("span.name", name, [" ", el("i", note)] if note and not has_whole else None),
        " ",
        _with_note(el("b", text, data_value=numbered), note if has_whole else ""),
        gauge,
        origins and [" ", el("small", origins)],
    )


def _table(name: str, shape: Grid) -> Html:
    headings, *rows = shape.texts()
    head = el("tr", [el("th", heading, scope="col") for heading in headings])
    body = [el("tr", [el("td", text) for text in row]) for row in rows]
    table = el("table.grid", el("thead", head), el("tbody", body), data_value=name)
    return el("div.scroller", table, role="group", aria_label=shape.label, tabindex=0)
