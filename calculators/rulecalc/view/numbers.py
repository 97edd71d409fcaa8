"""Inputs that take whole numbers: one alone, or one for each key."""

from functools import lru_cache

from rulecalc.answers import path_segment
from rulecalc.evaluation.inputs import Answer, Spinner, whole_number
from rulecalc.evaluation.page import Page
from rulecalc.language.display import show
from rulecalc.model.form import IntegerInput, PointsInput
from rulecalc.view.canvas import Canvas, button
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.messages import messages


def integer_control(canvas: Canvas, page: Page, field: IntegerInput, answer: Answer, notes: str) -> Content:
    name = page.place + field.id
    spinner = answer.spinners.get("", Spinner(answer.given, None, None))
    stepper = _stepper(canvas, name, field.label, spinner, field.step, notes)
    roller = button("Roll", "roll", name, spoken=f"Roll {field.label}") if field.roll else None
    return el("div.control", roller, stepper)


def points_control(canvas: Canvas, page: Page, field: PointsInput, answer: Answer) -> Content:
    whole, lines = page.place + field.id, []
    for key, spinner in answer.spinners.items():
        name, note = f"{whole}.{path_segment(str(key))}", page.say(field.note, key=key)
        problems, notes = canvas.problems_at(name), canvas.id("messages", name)
        label = el("label.name", show(key), for_=canvas.id("input", name))
        lines.append(
            el(
                "div.field.beside",
                el("div.caption", label, note and el("small", note)),
                el("div.control", _stepper(canvas, name, show(key), spinner, 1, notes if problems else "")),
                messages(canvas, problems, notes),
            )
        )
    for key in answer.unused:
        discard = button(f"Discard {canvas.world.name_for(key)}", "forget", whole, key, look="slight")
        lines.append(
            el("div.field", messages(canvas, canvas.problems_at(f"{whole}.{path_segment(key)}")), discard)
        )
    return el("div.fields", lines)


def _stepper(canvas: Canvas, name: str, label: str, spinner: Spinner, step: int, notes: str) -> Html:
    shown = "" if spinner.shown is None else str(spinner.shown)
    unusable = any(problem.kind == "unusable" for problem in canvas.problems_at(name))
    return _stepper_html(
        canvas.id("input", name), name, label, spinner._replace(shown=shown), step, notes, unusable
    )


@lru_cache(maxsize=1024)
def _stepper_html(
    identity: str, name: str, label: str, spinner: Spinner, step: int, notes: str, unusable: bool
) -> Html:
    shown, low, high = spinner
    # A text box, since a number box hides what it cannot read. Phones' number pads have no minus sign.
    box = el(
        "input",
        type="text",
        role="spinbutton",
        inputmode="numeric" if low is not None and low >= 0 else None,
        id=identity,
        name=name,
        value=shown,
        aria_valuenow=whole_number(shown),
        aria_valuemin=low,
        aria_valuemax=high,
        aria_invalid="true" if unusable else None,
        aria_describedby=notes or None,
        data_step=step,
    )
    less = el("button", "−", type="button", tabindex=-1, data_nudge=-1, aria_label=f"Lower {label}")
    more = el("button", "+", type="button", tabindex=-1, data_nudge=1, aria_label=f"Raise {label}")
    return el(f"div.stepper.{'is-illegal' * unusable}.{'long' * (len(shown) > 4)}", less, box, more)
