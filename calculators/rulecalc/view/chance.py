"""Finish for me, the marks on what chance chose, and random opponents.

`rulecalc.chance` is imported only where it is needed, so that a first answer does not wait for it.
"""

import json
import zlib
from collections.abc import Mapping
from typing import Any

from rulecalc import limits
from rulecalc.actions.intake import builder_for
from rulecalc.commands.marks import NAME, has_marks, marks_in
from rulecalc.evaluation.filled_form import FilledForm, Rows
from rulecalc.evaluation.inputs import NumberBox
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.model.calculator import Calculator, Step
from rulecalc.model.form import Input, RowsInput
from rulecalc.results.report import problem_text
from rulecalc.view.context import ViewContext, button, may_roll_again
from rulecalc.view.markup import Content, el
from rulecalc.view.numbers import count_box, view_box
from rulecalc.view.state import OPPONENTS_FOLD, STRENGTH, ViewState


def fingerprint(answers: Mapping[str, Any]) -> int:
    return zlib.crc32(json.dumps(answers, sort_keys=True).encode())


def finish_panel(context: ViewContext, name: str, step: Step | None) -> Content:
    if not context.calculator.is_builder:
        return None
    buttons = [button("Finish for me", "finish", identity=context.id("finish"))]
    if step:
        buttons.append(button("Finish this step", "finish", step.id, identity=context.id("finish", "step")))
    if has_marks(context.filled.given):
        buttons.append(button("Roll all again", "again", identity=context.id("finish", "again")))
    parts = [
        el("div.buttons", buttons),
        _progress(context),
        _stopped(context),
        _left(context),
        _name(context, name),
    ]
    return el("div.chance", parts, id=context.id("chance"), tabindex=-1)


def _progress(context: ViewContext) -> Content:
    if not (task := context.state.chance):
        return None
    done, most = task.get("progress", (0, 1))
    words = (
        f"Making opponent {done + 1} of {most}…"
        if task["kind"] == "opponents"
        else f"Looking for a legal result: try {done:,} of at most {most:,}…"
    )
    return el(
        "div.chance-progress",
        el("label", el("span", words), el("progress", value=done, max=most)),
        button("Cancel", "stop_chance", identity=context.id("finish", "stop")),
        data_goes_on=True,
    )


def _stopped(context: ViewContext) -> Content:
    stopped = context.state.stopped
    if not stopped or stopped["of"] != fingerprint(normalised_answers(context.filled)):
        return None
    if stopped["rules"] is None:
        return el("p.help", stopped["heading"])
    rules = [
        el("li", words, " ", rule and el("a.link", rule, href=context.root + address))
        for words, rule, address in stopped["rules"]
    ]
    said = [el("b", stopped["heading"]), " Nothing was changed.", " This stands in the way:" * bool(rules)]
    return el("div.message.is-illegal", el("div.said", said, el("ul", rules)))


def _left(context: ViewContext) -> Content:
    """Each goes from the list as it is answered."""
    if not context.state.left or not has_marks(context.filled.given):
        return None
    from rulecalc.chance.finishing import blank_lists

    problems = [it for it in context.result.problems if it.counts_as == "incomplete"]
    left = [it for it in (*problems, *blank_lists(context.filled)) if it.id in context.state.left]
    lines = [
        el(
            "div.message.is-incomplete",
            el("span.said", problem_text(it), " ", context.rule_link(it.rule)),
            it.at and button("Show", "reveal", it.at, look="slight", spoken=f"Show: {it.message}"),
        )
        for it in left
    ]
    return el("div.messages", el("b", "Left for you or the GM"), lines) if lines else None


def _name(context: ViewContext, name: str) -> Content:
    if not name or marks_in(context.filled.given).get(NAME) != name:
        return None
    return el("p.help", _source_of_names(context, context.calculator), _again(NAME, "Name"))


def _source_of_names(context: ViewContext, builder: Calculator) -> Content:
    if not (link := builder.chance.names):
        return None
    return ["Named from ", context.link(context.game.tables.get(link.text.removeprefix("tables/"))), ". "]


def is_chances(context: ViewContext, filled: FilledForm, field: Input) -> bool:
    if not may_roll_again(context, filled.prefix + field.id):
        return False
    is_rows = isinstance(field, RowsInput)
    return has_marks(filled.given.get(field.id)) if is_rows else field.id in marks_in(filled.given)


def chance_mark(context: ViewContext, filled: FilledForm, field: Input) -> Content:
    return _again(filled.prefix + field.id, field.label) if is_chances(context, filled, field) else None


def _again(name: str, label: str) -> Content:
    return button("By chance ↻", "again", name, look="by-chance", spoken=f"By chance. Roll again: {label}")


def is_making_opponents(state: ViewState, rows: Rows) -> bool:
    is_open = state.folds.get(OPPONENTS_FOLD, False)
    return is_open and builder_for(rows.filled.run.game, rows.field) is not None


def opponents_drawer(context: ViewContext, name: str, rows: Rows, room: int) -> Content:
    if not (builder := builder_for(context.game, rows.field)):
        return None

    def inside() -> Content:
        from rulecalc.chance.opponents import strength_in

        boxes = [count_box(context, context.state.copies, min(room, limits.OPPONENTS))]
        if strength := strength_in(context.game, builder, rows.filled.run.readings):
            allowed = strength.allowed
            box = NumberBox(
                context.state.strength.strip() if context.state.strength else strength.usual,
                allowed[0],
                allowed[-1],
            )
            boxes.append(view_box(context, STRENGTH, f"How strong: {strength.label}", box, allowed.step))
        return [
            el(
                "p.help",
                "Each is made by the rules of ",
                context.link(builder),
                ". ",
                _source_of_names(context, builder),
            ),
            el("div.fields", boxes),
            el("div.buttons", button("Add opponents", "opponents", name, look="primary")),
            _progress(context),
        ]

    return context.fold("drawer", OPPONENTS_FOLD.partition(":")[2], el("b", "Random opponents"), inside)
