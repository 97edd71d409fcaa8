"""The play view: a finished character or a running fight, without the form that made it."""

from rulecalc.actions.sharing import has_ended, is_copy
from rulecalc.evaluation.scope import attempt
from rulecalc.model.calculator import Play
from rulecalc.view.context import ViewContext, button
from rulecalc.view.dock import dock
from rulecalc.view.headlines import undo_and_redo
from rulecalc.view.log import last_roll
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.messages import messages
from rulecalc.view.readings import rests_on
from rulecalc.view.sheet import sheet


def is_playing(context: ViewContext) -> bool:
    """Decided when something is opened, so that finishing a form does not whisk it away."""
    play, state = context.calculator.play, context.state
    if play and not state.mode:
        state.mode = "play" if _is_ready(context, play) else "edit"
    return bool(play) and state.mode == "play"


def _is_ready(context: ViewContext, play: Play) -> bool:
    filled, when = context.filled, play.when
    if not when:
        return context.result.status == "ok"
    return attempt(filled.run, when.path, lambda: bool(filled.env().evaluate(when)), False)


def play_view(context: ViewContext, name: str) -> Content:
    calculator = context.calculator
    assert calculator.play
    title = context.filled.say(calculator.play.title) or name.strip() or calculator.name
    context.spoken.append(title)
    bar = el(
        "div.answer.playing",
        el(
            "div.bar-names",
            el("small.bar-saved", name.strip(), dir="auto") if name.strip() not in ("", title) else None,
            el("b.bar-name", title, dir="auto", id=context.id("now"), tabindex=-1),
        ),
        el(
            "div.aside",
            undo_and_redo(),
            button("Edit", "mode", "edit", look="quiet", identity=context.id("mode")),
        ),
    )
    notes = [problem for problem in context.problems_at("") if problem.kind == "note"]
    table = el(
        "div.side",
        name_box(context, name) if _awaits_someone(context) else None,
        sheet(context, name, "play"),
        messages(context, notes),
        _copies_note(context),
        last_roll(context, name),
        None if _awaits_someone(context) else _dice_habits(context),
        rests_on(context),
    )
    return [bar, el("div.play", table, dock(context, is_playing=True))]


def name_box(context: ViewContext, name: str) -> Content:
    if not (saves := context.calculator.saves):
        return None
    box = el("input", type="text", id=context.id("title"), value=name, dir="auto", data_types="rename")
    return el("label.field.title", el("span.name", f"{saves.capitalize()} name"), box)


def _awaits_someone(context: ViewContext) -> bool:
    """Whether it is a fight that nobody has joined, where adding someone is the only thing to do."""
    lists = context.calculator.rosters
    return bool(lists) and not any(map(context.filled.rows, lists))


def _dice_habits(context: ViewContext) -> Content:
    state = context.state
    return [
        _habit(context, "applies_at_once", "Apply each roll at once", state.applies_at_once),
        _habit(context, "own_dice", "I roll real dice: ask me for them", state.own_dice),
    ]


def _habit(context: ViewContext, edit: str, words: str, is_on: bool) -> Html:
    box = el("input", type="checkbox", id=context.id(edit), checked=is_on, data_types=edit)
    return el("div.field.toggle", el("label.name", box, words))


def _copies_note(context: ViewContext) -> Content:
    """A fight that was saved before characters could be shared has only copies, as does one of guests."""
    filled = context.filled
    names = [row.name for field in filled.form.tracked for row in filled.rows(field) if is_copy(row)]
    if not names or has_ended(context.calculator, filled):
        return None
    return el(
        "p.help", f"This holds copies, so what happens here does not reach the sheets of: {', '.join(names)}."
    )
