"""A log, short enough for one message in a chat: who stands where, and then what happened."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rulecalc.actions.log import Log, LogLine
from rulecalc.commands.turns import holds, in_order, standing_of
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Input
from rulecalc.results.shapes import Answered, Single, is_empty, shape_of
from rulecalc.view.chat import for_chat

MESSAGE_LENGTH = 2000
"""What Discord takes in one message. It counts in UTF-16, as browsers do."""
_FOR_ROWS = 900
_FOR_COUNTS = 90
"""Room for the two lines that say what was left out."""
_MOST_LINES = 200


def log_for_chat(calculator: Calculator, root: FilledForm, name: str, log: Log) -> str:
    """Rows that are hidden from the players are left out, with the lines about them."""
    rows = [row for field in calculator.rosters for row in in_order(root, field)]
    hidden = {row.dotted for row in rows if (it := row.group.field.tracker) and holds(row, it.hidden)}
    now = root.say(calculator.play.title) if calculator.play else ""
    title = ": ".join(dict.fromkeys(filter(None, [name.strip()[:60] or calculator.name, now * (not hidden)])))
    parts = [f"**{for_chat(title[:120])}**"]

    standings = [_standing(row) for row in rows if row.dotted not in hidden]
    parts += (shown := _fitting(standings, _FOR_ROWS))
    parts += [f"And {len(standings) - len(shown)} more."] * (len(shown) < len(standings))

    lines = list(_worth_telling(calculator, log, hidden))
    told = _fitting(map(_line, lines), MESSAGE_LENGTH - _FOR_COUNTS - sum(map(_length, parts)))
    is_cut = len(told) < len(lines) or len(log) > _MOST_LINES
    return "\n".join([*parts, *[""] * bool(told), *["Earlier lines are left out."] * is_cut, *told[::-1]])


def _worth_telling(calculator: Calculator, log: Log, hidden: set[str]) -> Iterator[LogLine]:
    """The newest first. A turn that only passes on, and a correction, are not news."""
    trackers = [field.tracker for field in calculator.rosters if field.tracker]
    passing = {link.text for tracker in trackers for link in tracker.ends_turn}
    for line in islice(log.newest_first(), _MOST_LINES):
        is_secret = any(f"{row}.".startswith(f"{secret}.") for row in line.rows for secret in hidden)
        if not is_secret and line.kind != "change" and not (line.action in passing and not line.working):
            yield line


def _line(line: LogLine) -> str:
    return f"> {for_chat(line.text)}"


def _standing(row: Row) -> str:
    tracker, words = row.group.field.tracker, []
    assert tracker
    for name in dict.fromkeys(link.text for link in (*tracker.line, *tracker.public)):
        cell = row.cells[name]
        shape = None if isinstance(cell, Input) and cell.private else shape_of(row, cell)
        if not isinstance(shape, (Single, Answered)) or is_empty(shape) or shape.value is False:
            continue
        label = (shape.cell.abbreviation if isinstance(shape, Single) else "") or shape.label
        is_figure = type(shape.value) is int
        if is_figure and not shape.value and all(link.text != name for link in tracker.line):
            continue
        words.append(
            label if shape.value is True else f"{label} {shape.text()}" if is_figure else shape.text()
        )
    mark = "▸" if standing_of(row).is_up else "•"
    return f"{mark} {for_chat(': '.join(filter(None, [row.name, ', '.join(words)])))}"


def _fitting(lines: Iterable[str], room: int) -> list[str]:
    fitting = []
    for line in lines:
        if (room := room - _length(line)) < 0:
            break
        fitting.append(line)
    return fitting


def _length(line: str) -> int:
    return 1 + sum(1 + (character > "\uffff") for character in line)
