"""A form's inputs in order: under their headings, with the less common ones folded away."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import assert_never

from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.inputs import Answer, toggle_state
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.problems import Problem
from rulecalc.model.form import (
    ChoiceInput,
    DiceInput,
    DrawInput,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
    can_be_rolled,
)
from rulecalc.view.action_buttons import buttons_beside
from rulecalc.view.chance import chance_mark, is_chances
from rulecalc.view.changes import is_changed
from rulecalc.view.choices import choice_control
from rulecalc.view.context import ViewContext, button
from rulecalc.view.draws import draw_field, is_sparse
from rulecalc.view.markup import Content, Html, box_names, el
from rulecalc.view.messages import messages, tone
from rulecalc.view.numbers import number_control, points_control
from rulecalc.view.option_results import is_compared
from rulecalc.view.rows import rows_control


def inputs(context: ViewContext, filled: FilledForm, fields: Sequence[Input], name: str = "") -> Content:
    shown = [
        field
        for field in fields
        if filled.answer(field).asked or context.problems_at(filled.prefix + field.id)
    ]
    common = list(_grouped(context, filled, (field for field in shown if not field.more)))
    if not (rare := [field for field in shown if field.more]):
        return common
    problems = [problem for field in rare for problem in context.problems_within(filled.prefix + field.id)]
    fold = context.fold(
        "drawer",
        filled.prefix + name,
        [el("b", "More"), " ", el("small", _contents(filled, rare))],
        lambda: _grouped(context, filled, rare),
        open_at_first=any(tone(problem) in ("illegal", "incomplete") for problem in problems),
    )
    return [common, fold]


def _contents(filled: FilledForm, fields: Sequence[Input]) -> str:
    """What is under More, and above all what has been changed there, since that moves the result unseen."""
    changed = [field.label for field in fields if is_changed(filled, field)]
    if changed:
        return f"Set: {', '.join(changed)}"
    return ", ".join(dict.fromkeys(field.group or field.label for field in fields))


def _grouped(context: ViewContext, filled: FilledForm, fields: Iterable[Input]) -> Iterator[Html]:
    for heading, members in groupby(fields, lambda field: field.group):
        drawn = el("div.fields", [one_input(context, filled, field) for field in members])
        yield el("fieldset.group", el("legend", heading), drawn) if heading else drawn


def _problems(context: ViewContext, filled: FilledForm, field: Input) -> list[Problem]:
    """An empty input is not faulted on the first visit to its step, or if one button will roll it."""
    problems, step = context.problems_at(filled.prefix + field.id), context.step
    is_first_visit = step and step.id not in context.state.prompted
    is_generated = context.calculator.generate and can_be_rolled(field)
    if not (is_first_visit or is_generated) or filled.answer(field).given not in (None, []):
        return problems
    return [it for it in problems if not (it.kind == "incomplete" and it.id == field.id)]


def one_input(context: ViewContext, filled: FilledForm, field: Input) -> Html:
    name, state = filled.prefix + field.id, context.state
    draw = partial(_input_html, context, filled, field)
    if isinstance(field, (RowsInput, DrawInput)) or context.problems_within(name):
        return draw()
    is_marked = is_chances(context, filled, field)
    if not isinstance(field, ChoiceInput):
        return context.drawn_once(filled, f"input {field.id}", draw, context.step, state.mode, is_marked)
    if is_compared(context, name, field):
        return draw()
    terms = (
        context.step,
        state.mode,
        state.searches.get(name),
        bool(state.baseline),
        bool(context.headlines),
        is_marked,
    )
    return context.drawn_once(filled, f"input {field.id}", draw, *terms)


def _input_html(context: ViewContext, filled: FilledForm, field: Input) -> Html:
    name, answer = filled.prefix + field.id, filled.answer(field)
    problems, advice = _problems(context, filled, field), filled.say(field.help) if answer.asked else ""
    help_id, messages_id = context.id("help", name), context.id("messages", name)
    notes = " ".join([help_id] * bool(advice) + [messages_id] * bool(problems))
    help_line = el("p.help", advice, id=help_id) if advice else None
    said, mark = messages(context, problems, messages_id), chance_mark(context, filled, field)
    rule = [context.rule_link(field.rule), mark]
    own_id, input_id = context.id("field", name), context.id("input", name)
    about = {"id": input_id, **box_names(filled.by_number(name), name), "aria_describedby": notes or None}
    if not answer.asked:
        return el("div.field.wide", said, button("Discard it", "clear", name, look="slight"), id=own_id)
    if isinstance(field, ToggleInput):
        on = field.default if answer.given is None else toggle_state(answer.given)
        box = el("input", type="checkbox", checked=on, **about)
        return el("div.field.toggle", el("label.name", box, field.label), rule, help_line, said, id=own_id)
    if isinstance(field, (IntegerInput, NumberInput)):
        measure = " ".join(filter(None, (field.format.prefix.strip(), field.format.unit)))
        label = el("label.name", field.label, measure and f" ({measure})", for_=input_id)
        control = number_control(context, filled, field, answer, notes)
        return el(
            "div.field.beside", el("div.caption", label, " ", rule), control, help_line, said, id=own_id
        )
    if isinstance(field, DrawInput):
        drawn = draw_field(context, filled, field, answer, notes)
        return el(
            f"div.field.beside.draw.{'sparse' * is_sparse(answer)}", drawn, mark, help_line, said, id=own_id
        )
    if isinstance(field, TextInput):
        caption = el("div.caption", el("label.name", field.label, for_=input_id), " ", rule)
        control = _text_box(field, answer, **about)
        return el(
            "div.field.wide" if field.long else "div.field", caption, help_line, control, said, id=own_id
        )
    if isinstance(field, DiceInput):
        caption = el("div.caption", el("label.name", field.label, for_=input_id), " ", rule)
        control = _dice_box(field, answer, **about)
        return el("div.field", caption, help_line, control, said, id=own_id)
    count = f" {len(answer.chosen)} of {answer.count}" if answer.count else ""
    is_heading = context.step and context.step.name == field.label and filled is context.filled
    title = el("span.unseen" if is_heading else "span.name", field.label)
    legend = el("legend.caption", title, count and el("small", count), " ", rule)
    body = _many_controls(context, filled, field, answer)
    buttons = list(buttons_beside(context, filled, field, None))
    inside = [legend, help_line, body, el("div.buttons", buttons) if buttons else None, said]
    return el("fieldset.field.wide", inside, id=own_id, aria_describedby=notes or None)


def _many_controls(
    context: ViewContext, filled: FilledForm, field: ChoiceInput | PointsInput | RowsInput, answer: Answer
) -> Content:
    if isinstance(field, ChoiceInput):
        return choice_control(context, filled, field, answer)
    value = filled.result(field.id)
    if isinstance(value, Pending) and not answer.boxes:
        if answer.flags:
            return button("Discard it", "clear", filled.prefix + field.id, look="slight")
        return el("p.help", value.words)
    if isinstance(field, PointsInput):
        return points_control(context, filled, field, answer)
    if isinstance(field, RowsInput):
        return rows_control(context, filled, field, inputs)
    assert_never(field)


def _dice_box(field: DiceInput, answer: Answer, **attributes: str | None) -> Html:
    return el(
        "input",
        type="text",
        value=field.default if answer.given is None else str(answer.given),
        placeholder="e.g. 2d6+1",
        autocapitalize="none",
        spellcheck="false",
        aria_invalid="true" if any(flag.kind == "unusable" for flag in answer.flags) else None,
        **attributes,
    )


def _text_box(field: TextInput, answer: Answer, **attributes: str | None) -> Html:
    text = field.default if answer.given is None else str(answer.given)
    if field.long:  # HTML drops a line break that comes first.
        return el("textarea", "\n", text, rows=3, **attributes)
    return el("input", type="text", value=text, **attributes)
