"""Rows in play: one line for each, in the order of their turns."""

import json
from fractions import Fraction
from functools import partial

from rulecalc.commands.turns import Standing, in_order, standing_of
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.language.display import show
from rulecalc.model.form import RowsInput
from rulecalc.model.play import Tracker
from rulecalc.results.shapes import Answered, Single, is_empty, shape_of
from rulecalc.view.bars import bar
from rulecalc.view.context import ViewContext
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.messages import status_mark


def tracker_html(context: ViewContext, filled: FilledForm, field: RowsInput, tracker: Tracker) -> Html:
    lines = [el("li", _line(context, row, tracker)) for row in in_order(filled, field)]
    return el("ul.lineup", lines, aria_label=field.label) if lines else el("p.help", "Nothing here yet.")


def _line(context: ViewContext, row: Row, tracker: Tracker) -> Html:
    name, state = row.dotted, context.state
    is_open = state.panel == "row" and state.subject == name
    terms = (standing_of(row), is_open, status_mark(context.problems_within(name)))
    return context.drawn_once(row, "line", partial(_line_html, context, row, tracker, *terms), *terms)


def _line_html(
    context: ViewContext,
    row: Row,
    tracker: Tracker,
    standing: Standing,
    is_open: bool,
    status: Content,
) -> Html:
    name, (is_up, is_done, is_out) = row.dotted, standing
    figures: list[Content] = []
    words = [] if tracker.line else [row.say(row.group.field.summary)]
    for link in tracker.line:
        shape = shape_of(row, row.cells[link.text])
        if not isinstance(shape, (Single, Answered)) or is_empty(shape) or shape.value is False:
            continue
        if shape.value is True or not isinstance(shape.value, (int, Fraction)):
            words.append(shape.label if shape.value is True else shape.text())
        else:
            figures.append(_figure(row.numbered + link.text, shape))
    mark, spoken = ("▸", "Their turn: ") if is_up else ("✓", "Has acted: ") if is_done else ("", "")
    looks = {"up": is_up, "done": is_done and not is_up, "out": is_out}
    return el(
        ".".join(["button.place", *(look for look, holds in looks.items() if holds)]),
        el("span.pointer", mark, aria_hidden="true") if tracker.turn or tracker.done else None,
        el(
            "span.who",
            spoken and el("span.unseen", spoken),
            el("b", row.name, dir="auto"),
            " ",
            el("small", " · ".join(filter(None, words)), dir="auto"),
        ),
        status,
        figures,
        type="button",
        id=context.id("place", name),
        data_do=json.dumps(["show_row", name]),
        aria_current="true" if is_up else None,
        aria_expanded=str(is_open).lower(),
    )


def _figure(name: str, shape: Single | Answered) -> Html:
    whole = shape.whole() if isinstance(shape, Single) else None
    short = shape.cell.abbreviation if isinstance(shape, Single) else ""
    return el(
        "span.gauge",
        " ",
        el("small", short or shape.label),
        " ",
        el("b", shape.text(), data_value=name),
        el("span.unseen", f" of {show(whole)}") if whole else None,
        bar(shape.value, whole),
    )
