"""An action that is open: its questions, its chances, its dice, and what it will come to."""

from collections.abc import Iterator
from random import Random

from rulecalc.actions.action import DRAFT, ActionRun, Consequence, find_action
from rulecalc.actions.throws import FacesBox, Thrower
from rulecalc.errors import InputError
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import show
from rulecalc.language.values import answer_for
from rulecalc.model.form import Cell, ChoiceInput
from rulecalc.view.context import ViewContext, button
from rulecalc.view.figures import value_html
from rulecalc.view.forms import inputs
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.messages import messages
from rulecalc.view.rolls import faces_box, named_outcomes, outcome_html
from rulecalc.view.state import ViewState


def open_action(root: FilledForm, state: ViewState) -> ActionRun | None:
    """`None` if there is none, or if an edit has taken it away."""
    try:
        run = find_action(root, state.action, state.key, state.draft) if state.action else None
    except InputError:
        return None
    return run if run and run.is_offered() else None


def thrower_for(state: ViewState, random: Random | None = None) -> Thrower:
    typed = {name.removeprefix(DRAFT): text for name, text in state.faces.items() if name.startswith(DRAFT)}
    return Thrower(typed, random)


def action_panel(context: ViewContext, run: ActionRun) -> Content:
    filled, action = run.filled, run.action
    context.add_problems([it for it in run.problems if it.kind != "incomplete" or it.id not in filled.cells])
    advice = filled.say(action.help)
    figures = list(filter(None, _figures(context, run)))
    thrower, refusal = thrower_for(context.state), ""
    try:
        consequence = attempt(filled.run, action.path, lambda: run.consequence(thrower), None)
    except InputError as error:
        consequence, refusal = None, str(error)
    last = filled.cells[action.applied_by.text] if action.applied_by else None
    said_already = any(problem is run.obstacle for problem in context.problems_within(DRAFT[:-1]))
    return [
        el("p.help", advice, " ", context.rule_link(action.rule)) if advice else None,
        inputs(
            context, filled, [it for it in action.form.inputs if it is not last and not (last and it.more)]
        ),
        None
        if last is None
        else [
            _applying(context, filled, last),
            inputs(context, filled, [it for it in action.form.inputs if it.more]),
        ],
        messages(context, context.problems_at(DRAFT)),
        el("div.values.chances", figures) if figures else None,
        _dice(context, thrower.boxes, consequence),
        _ending(context, consequence, thrower.slip or ("" if said_already else refusal)),
    ]


def _applying(context: ViewContext, filled: FilledForm, field: Cell) -> Content:
    """A button for each option of the choice that applies the action."""
    assert isinstance(field, ChoiceInput)
    buttons = [
        button(show(option), "apply_with", answer_for(option), spoken=f"{field.label}: {show(option)}")
        for option in filled.answer(field).options or ()
    ]
    return el(
        "fieldset.field.wide",
        el("legend.caption", el("span.name", field.label)),
        el("div.buttons.actions", buttons),
    )


def _figures(context: ViewContext, run: ActionRun) -> Iterator[Html | None]:
    filled, form = run.filled, run.action.form
    yield from (value_html(context, filled, value) for value in form.values if value.show != "hidden")
    for roll in form.rolls:
        yield from (outcome_html(context, filled, roll, outcome) for outcome in named_outcomes(roll))


def _dice(context: ViewContext, boxes: list[FacesBox], consequence: Consequence | None) -> Content:
    if not boxes:
        return None
    roller = button(
        "Roll again" if consequence else "Roll",
        "roll_action",
        look="" if consequence else "primary",
        identity=context.id("roll", DRAFT),
    )
    alone = len(boxes) == 1
    typed = [
        faces_box(context, DRAFT + box.name, "Your dice" if alone else box.label, box.dice) for box in boxes
    ]
    return el("div.throw", roller, typed)


def _ending(context: ViewContext, consequence: Consequence | None, advice: str) -> Content:
    if not consequence:
        context.spoken.append(advice)
        return el("p.help", advice)
    context.spoken.append(consequence.line.text)
    words = el(
        "p.thrown",
        el("small.unapplied", "Not yet applied: " if consequence.writes else "Not yet logged: "),
        el("b", consequence.line.text),
        id=context.id("thrown", f"{DRAFT}{context.state.throws}"),
    )
    apply = button(
        "Apply" if consequence.writes else "Log it", "apply", look="primary", identity=context.id("apply")
    )
    return el("div.ending", words, apply)
