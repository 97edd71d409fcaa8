"""A fight as players may see it. Each part is small and has a lasting name, so that only changes are sent."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from rulecalc.actions.log import Log, LogLine
from rulecalc.actions.sharing import has_ended
from rulecalc.commands.audience import (
    appearance_of,
    fighters,
    is_hidden,
    is_open,
    public_name,
    seat_of,
)
from rulecalc.commands.turns import in_order, standing_of
from rulecalc.commands.veil import with_names
from rulecalc.evaluation.answers import ORIGIN
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import show
from rulecalc.model.calculator import Calculator

LINES_SHOWN = "#lines"
"""The fight's note of the log's lines that the GM has shown whole, or withheld, by their ids."""
_LINES = 30
_LINES_SEARCHED = 80
_LINES_FOR_THE_GM = 6
_LONGEST_TEXT = 600
_LONGEST_WORKING = 1200


def projection(calculator: Calculator, root: FilledForm, log: Log) -> dict[str, Any]:
    rows = list(_listed(root))
    lines = dict(islice(_public_lines(root, log), _LINES))
    return {
        "fight": {"round": round_of(calculator, root), "has_ended": has_ended(calculator, root)},
        "order": [row.dotted for row in rows],
        "turns": "".join(_mark(row) for row in rows),
        "log": list(lines),
        **{f"row:{row.dotted}": _row(row) for row in rows},
        **{f"line:{name}": line for name, line in lines.items()},
    }


def round_of(calculator: Calculator, root: FilledForm) -> str:
    counter = calculator.play.round if calculator.play else None
    return attempt(root.run, counter.path, lambda: show(root.env().evaluate(counter)), "") if counter else ""


def choices_for_gm(root: FilledForm, log: Log) -> dict[str, Any]:
    """What the GM can reveal or withhold. It never leaves the GM's device."""
    told, names = _told(root), _names(root)
    latest = islice((line for line in log.newest_first() if line.id and line.throws), _LINES_FOR_THE_GM)
    rows = [
        {
            "row": it.dotted,
            "name": it.name,
            "seat": seat_of(it),
            "is_open": is_open(it),
            "is_hidden": is_hidden(it),
        }
        for it in fighters(root)
    ]
    lines = [
        {"id": it.id, "text": it.text, "seen": (_public_line(it, told, names) or {}).get("text", "")}
        for it in latest
    ]
    return {"rows": rows, "lines": lines, "told": told}


def openings(root: FilledForm) -> list[dict[str, Any]]:
    """The lists that characters can join: which calculators each takes, and who has joined already."""
    return [
        {
            "list": field.id,
            "takes": [root.run.game.calculator(it.calculator.text).id for it in field.form.takes],
            "joined": [row.given.get(ORIGIN) for row in root.rows(field)],
        }
        for field in root.form.rosters
        if not field.loop and (field.max is None or field.min < field.max)
    ]


def _listed(filled: FilledForm) -> Iterator[Row]:
    """Those within an opponent, such as its crew, are not seen."""
    for field in filled.form.rosters:
        for row in in_order(filled, field):
            if not is_hidden(row) and (is_open(row) or not isinstance(filled, Row)):
                yield row
                yield from _listed(row)


def _mark(row: Row) -> str:
    standing = standing_of(row)
    return "u" if standing.is_up else "d" if standing.is_done else "-"


def _row(row: Row) -> dict[str, Any]:
    health, words, gauges = appearance_of(row)
    parts = {
        "name": public_name(row)[:_LONGEST_TEXT],
        "seat": seat_of(row),
        "health": health,
        "words": ", ".join(words)[:_LONGEST_TEXT],
        "gauges": [[gauge.short, gauge.left, gauge.whole] for gauge in gauges],
    }
    return {key: part for key, part in parts.items() if part}


def _told(root: FilledForm) -> dict[str, Any]:
    return told if isinstance(told := root.given.get(LINES_SHOWN), dict) else {}


def _names(root: FilledForm) -> dict[str, str | None]:
    return {row.dotted: None if is_hidden(row) else public_name(row) for row in fighters(root)}


def _public_lines(root: FilledForm, log: Log) -> Iterator[tuple[str, dict[str, Any]]]:
    told, names = _told(root), _names(root)
    for line in islice(log.newest_first(), _LINES_SEARCHED):
        if public := _public_line(line, told, names):
            yield line.id, public


def _public_line(
    line: LogLine, told: Mapping[str, Any], present: Mapping[str, str | None]
) -> dict[str, Any] | None:
    """A line that has no version for players is secret."""
    if line.id in told:
        return {"text": line.text[:_LONGEST_TEXT]} if told[line.id] else None
    match line.public:
        case {"text": str(text), "working": list(working), "names": dict(then)}:
            names = {row: present.get(row, str(name)) for row, name in then.items()}
        case _:
            return None
    visible = {row: name for row, name in names.items() if name is not None}
    if len(visible) < len(names):
        return None
    steps = with_names("\n".join(map(str, working)), visible)
    if len(steps) > _LONGEST_WORKING:
        steps = steps[:_LONGEST_WORKING].rpartition("\n")[0] + "\n…"
    return {"text": with_names(text, visible)[:_LONGEST_TEXT]} | ({"working": steps} if steps else {})
