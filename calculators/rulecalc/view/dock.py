"""What stays in reach during play: the open panel, the latest lines of the log, and the main buttons."""

from rulecalc.actions.action import ActionRun
from rulecalc.errors import InputError
from rulecalc.evaluation.locating import locate_row, locate_rows
from rulecalc.view.action_buttons import action_button, named_actions
from rulecalc.view.action_panel import action_panel, open_action
from rulecalc.view.context import ViewContext, button
from rulecalc.view.log import latest, log_panel
from rulecalc.view.markup import Content, el
from rulecalc.view.picker import picker
from rulecalc.view.row_panels import add_panel, can_add, row_panel


def dock(context: ViewContext, is_playing: bool) -> Content:
    context.region = "dock."
    panel = _panel(context)
    parts = [panel] if panel else [latest(context), _buttons(context) if is_playing else _log_button(context)]
    context.region = ""
    if not any(parts):
        return None
    return el(
        "form.dock", parts, id=context.id("dock"), method="dialog", autocomplete="off", aria_label="Play"
    )


def _log_button(context: ViewContext) -> Content:
    return button("Log", "show", "log", "", identity=context.id("log")) if context.log else None


def _buttons(context: ViewContext) -> Content:
    filled, play = context.filled, context.calculator.play
    assert play
    lists = [field for field in context.calculator.rosters if can_add(filled, field)]
    runs = named_actions(filled, play.buttons)
    adders = [
        button(
            "Add" if len(lists) == 1 and play.buttons else field.add,
            "show",
            "add",
            field.id,
            look="" if runs or filled.rows(field) else "primary",
            identity=context.id("add", field.id),
        )
        for field in lists
    ]
    main = [action_button(context, run, "primary" if run is runs[-1] else "") for run in runs]
    return el("div.buttons.main", adders, button("Log", "show", "log", "", identity=context.id("log")), main)


def _panel(context: ViewContext) -> Content:
    try:
        found = _contents(context, open_action(context.filled, context.state))
    except InputError:  # Undo, or another tab, has taken away what it was about.
        return None
    if not found:
        return None
    title, body = found
    heading = el("b", title, role="heading", aria_level=2, id=context.id("panel"), tabindex=-1, dir="auto")
    close = button("✕", "dismiss", look="quiet", spoken="Close", identity=context.id("dismiss"))
    return el("div.dock-panel", el("div.panel-head", heading, close), el("div.inside", body))


def _contents(context: ViewContext, run: ActionRun | None) -> tuple[str, Content] | None:
    root, subject = context.filled, context.state.subject
    match context.state.panel:
        case "log":
            return "Log", log_panel(context)
        case "row":
            row = locate_row(root, subject)
            return (run and run.title) or row.name, row_panel(context, row, run)
        case "add":
            rows = locate_rows(root, subject)
            return rows.field.add, add_panel(context, rows)
        case "take":
            return "From Saved", picker(
                context, subject, (locate_row(root, subject) if subject else root).form
            )
    return (run.title or run.label, action_panel(context, run)) if run else None
