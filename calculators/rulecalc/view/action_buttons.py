"""The buttons that start actions."""

from collections.abc import Container, Iterable, Iterator

from rulecalc.actions.action import ActionRun
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.language.display import show
from rulecalc.language.values import Key
from rulecalc.model.form import Action, Input
from rulecalc.model.parts import ValueCell
from rulecalc.model.source import Link
from rulecalc.view.context import ViewContext, button
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.state import ViewState


def offered(filled: FilledForm, actions: Iterable[Action], key: Key | None = None) -> list[ActionRun]:
    runs = (ActionRun(filled, action, key, {}) for action in actions)
    return [run for run in runs if run.is_offered()]


def named_actions(filled: FilledForm, links: Iterable[Link]) -> list[ActionRun]:
    by_id = {action.id: action for action in filled.form.actions}
    return offered(filled, (by_id[link.text] for link in links))


def loose_actions(filled: FilledForm, placed: Container[str] = ()) -> list[ActionRun]:
    """Those that the rules give no place of their own."""
    return offered(filled, (it for it in filled.form.actions if not it.beside and it.id not in placed))


def needs_panel(action: Action, state: ViewState) -> bool:
    """If not, one tap does it."""
    has_figures = any(value.show != "hidden" for value in action.form.values)
    return bool(action.form.inputs) or has_figures or (state.own_dice and action.has_dice)


def action_button(context: ViewContext, run: ActionRun, look: str = "", subject: str = "") -> Html:
    return _button(context, run.label, run.name, run.key, look, subject)


def _button(context: ViewContext, label: str, name: str, key: Key | None, look: str, subject: str) -> Html:
    keyed = "" if key is None else str(key)
    spoken, identity = f"{label}: {subject}" if subject else None, context.id("action", f"{name}.{keyed}")
    return button(label, "act", name, keyed, look=look, spoken=spoken, identity=identity)


def action_buttons(context: ViewContext, runs: list[ActionRun]) -> Content:
    return el("div.buttons.actions", [action_button(context, run) for run in runs]) if runs else None


def buttons_beside(
    context: ViewContext, filled: FilledForm, cell: ValueCell | Input, key: Key | None
) -> Iterator[Html]:
    if not (actions := [it for it in filled.form.actions if it.beside and it.beside.text == cell.id]):
        return
    subject = cell.label if key is None else show(key)

    def labels() -> list[tuple[str, str]]:
        return [(run.label, run.name) for run in offered(filled, actions, key)]

    for label, name in filled.remember(("beside", cell.id, key), labels, subject):
        yield _button(context, label, name, key, "opener", subject)
