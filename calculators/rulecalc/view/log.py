"""The log as a reader sees it, newest line first."""

from itertools import islice

from rulecalc import limits
from rulecalc.actions.log import Log, LogLine
from rulecalc.view.chat import line_copies
from rulecalc.view.context import ViewContext, button, tool
from rulecalc.view.markup import Content, Html, el

LATEST = 5


def log_panel(context: ViewContext) -> Content:
    log, shown = context.log, context.state.log_lines
    if not log:
        return el("p.help", "Nothing has happened yet.")
    return [
        el("div.buttons", tool("Copy for chat", "chat"), tool("Copy as text", "log")),
        warning(log),
        _lines(context, shown),
        el("div.buttons", button("Show older lines", "older")) if len(log) > shown else None,
    ]


def latest(context: ViewContext) -> Content:
    return el("div.latest", _lines(context, LATEST), warning(context.log)) if context.log else None


def last_roll(context: ViewContext, name: str) -> Content:
    """A character's latest roll, to copy. A fight's log has a copy of its own."""
    line = next((line for line in reversed(context.log.lines) if line.throws), None)
    if context.calculator.rosters or not line:
        return None
    return context.fold("drawer", "chat.", el("b", "Copy for chat"), lambda: line_copies(line, name.strip()))


def warning(log: Log) -> Content:
    limit = f"A log keeps up to {limits.LOG_LINES:,} lines"
    if log.dropped:
        return el("p.message.is-incomplete", f"{limit}, so the oldest {log.dropped:,} have been dropped.")
    if log.is_nearly_full:
        return el("p.message.is-incomplete", f"{limit}, and this is nearly full. Copy it to keep the oldest.")
    return None


def _lines(context: ViewContext, count: int) -> Html:
    numbers = range(context.log.dropped + len(context.log), 0, -1)
    lines = zip(numbers, islice(context.log.newest_first(), count), strict=False)
    # Its number gives a new line a new id, and so a flash of its own.
    return el(
        "ul.log", [el("li", _line(context, *pair), id=context.id("line", str(pair[0]))) for pair in lines]
    )


def _line(context: ViewContext, number: int, line: LogLine) -> Html:
    text = el("span.logged", line.text, dir="auto")
    return context.fold(
        "working",
        f"log.{number}",
        text,
        lambda: [
            [el("p.equation", it) for it in line.working],
            line_copies(line, ""),
        ],
    )
