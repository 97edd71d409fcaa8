"""Inputs that take numbers: one alone, or one for each key."""

from functools import lru_cache

from rulecalc.evaluation.answers import path_segment
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.inputs import Answer, NumberBox, whole_number
from rulecalc.language.display import show
from rulecalc.language.numerals import read_numeral
from rulecalc.language.values import Number
from rulecalc.model.form import DrawInput, IntegerInput, NumberInput, PointsInput, can_be_rolled
from rulecalc.view.context import ViewContext, button, may_roll_again
from rulecalc.view.markup import Content, Html, box_names, el
from rulecalc.view.messages import messages
from rulecalc.view.state import COPIES


def number_control(
    context: ViewContext,
    filled: FilledForm,
    field: IntegerInput | NumberInput | DrawInput,
    answer: Answer,
    notes: str,
) -> Content:
    name = filled.prefix + field.id
    number = answer.boxes.get("", NumberBox(answer.given, None, None))
    step = 1 if isinstance(field, DrawInput) else field.step
    stepper = _stepper(context, filled, name, field.label, number, step, notes, type(field) is NumberInput)
    is_offered = can_be_rolled(field) and (answer.given in (None, "") or may_roll_again(context, name))
    roller = button("Roll", "roll", name, spoken=f"Roll {field.label}") if is_offered else None
    return el("div.control", roller, stepper)


def points_control(context: ViewContext, filled: FilledForm, field: PointsInput, answer: Answer) -> Content:
    whole, lines = filled.prefix + field.id, []
    for key, number in answer.boxes.items():
        name, note = f"{whole}.{path_segment(str(key))}", filled.say(field.note, key=key)
        problems, notes = context.problems_at(name), context.id("messages", name)
        label = el("label.name", show(key), for_=context.id("input", name))
        stepper = _stepper(context, filled, name, show(key), number, 1, notes if problems else "")
        lines.append(
            el(
                "div.field.beside",
                el("div.caption", label, note and el("small", note)),
                el("div.control", stepper),
                messages(context, problems, notes),
            )
        )
    for key in answer.unused:
        discard = button(f"Discard {context.game_values.name_for(key)}", "forget", whole, key, look="slight")
        lines.append(
            el("div.field", messages(context, context.problems_at(f"{whole}.{path_segment(key)}")), discard)
        )
    return el("div.fields", lines)


def count_box(context: ViewContext, typed: str, most: int) -> Html:
    """How many rows to add."""
    return view_box(context, COPIES, "How many", NumberBox(typed, 1, most), 1)


def view_box(context: ViewContext, name: str, words: str, number: NumberBox, step: int) -> Html:
    """A number that belongs to the view's state, and is no answer."""
    label = el("label.name", words, for_=context.id("input", name))
    stepper = _stepper(context, context.filled, name, words, number, step, "")
    return el("div.field.beside", el("div.caption", label), el("div.control", stepper))


def _stepper(
    context: ViewContext,
    filled: FilledForm,
    name: str,
    label: str,
    number: NumberBox,
    step: Number,
    notes: str,
    decimal: bool = False,
) -> Html:
    shown = "" if number.shown is None else str(number.shown)
    unusable = any(problem.kind == "unusable" for problem in context.problems_at(name))
    names = context.id("input", name), filled.by_number(name), name
    return _stepper_html(*names, label, number._replace(shown=shown), step, notes, unusable, decimal)


@lru_cache(maxsize=1024)
def _stepper_html(
    identity: str,
    numbered: str,
    name: str,
    label: str,
    number: NumberBox,
    step: Number,
    notes: str,
    unusable: bool,
    decimal: bool,
) -> Html:
    shown, low, high = number
    # A text box, since a number box hides what it cannot read. Phones' number pads have no minus sign.
    box = el(
        "input",
        type="text",
        role="spinbutton",
        inputmode=("decimal" if decimal else "numeric") if low is not None and low >= 0 else None,
        id=identity,
        **box_names(numbered, name),
        value=shown,
        aria_valuenow=_for_script(read_numeral(shown) if decimal else whole_number(shown)),
        aria_valuemin=_for_script(low),
        aria_valuemax=_for_script(high),
        aria_invalid="true" if unusable else None,
        aria_describedby=notes or None,
        data_step=_for_script(step),
    )
    less = el("button", "−", type="button", tabindex=-1, data_nudge=-1, aria_label=f"Lower {label}")
    more = el("button", "+", type="button", tabindex=-1, data_nudge=1, aria_label=f"Raise {label}")
    return el(f"div.stepper.{'is-illegal' * unusable}.{'long' * (len(shown) > 4)}", less, box, more)


def _for_script(number: Number | None) -> str | None:
    return None if number is None else str(number if isinstance(number, int) else float(number))
