"""The rows of a table in nested data, laid out for the judge."""

import re

from rulewright.importing.nested.outline import Part
from rulewright.importing.sheets.columns import Typing, label_of
from rulewright.importing.sheets.objects import IDS, as_text, ids_of, objects_in
from rulewright.importing.sheets.parsing import Object
from rulewright.importing.sheets.sheet import Reference
from rulewright.importing.tables.grid import Cell, GridLine
from rulewright.importing.tables.judge import Rolled, judge_as_it_is
from rulewright.importing.wording import DESCRIPTIONS

_UNHEADED = (*DESCRIPTIONS, "value")
_PARAGRAPH = 150
"""In letters."""
_HOW_OFTEN = re.compile(r"(?:.*_)?(?:rolls|times)", re.I)


def take_labels(part: Part) -> dict[str, str]:
    """From an object of the table's that gives words for its rows' keys. '' is for the ranges."""
    assert part.rows
    keys = {key for _, row in part.rows.rows for key in row}
    for key, value in part.own.items():
        is_words = (
            isinstance(value, dict) and len(value) > 1 and all(isinstance(it, str) for it in value.values())
        )
        if is_words and len(value.keys() - keys) <= 1:
            return {inner * (inner in keys): it for inner, it in part.own.pop(key).items()}
    return {}


def judged(part: Part, labels: dict[str, str], typing: Typing) -> Rolled:
    """A row's ids become links in its first result, and so are rolled in turn."""
    assert part.rows
    heading, rows, _ = part.rows
    orders = [{key: it for key, it in row.items() if _references(it) or _times(it)} for _, row in rows]
    keys = list(
        dict.fromkeys(
            key
            for (_, row), order in zip(rows, orders, strict=True)
            for key, it in row.items()
            if key not in (*order, *IDS) and as_text(it)
        )
    ) or ["text"]
    if all(ids_of(row) for _, row in rows):  # A program's export, which gives each row all its settings.
        keys = [key for key in keys if len({as_text(row.get(key)) for _, row in rows}) > 1] or keys
    # Side by side, two columns of paragraphs would not fit a phone.
    wordy = [
        key for key in keys if sum(len(as_text(row.get(key))) for _, row in rows) > _PARAGRAPH * len(rows)
    ]
    under = wordy[1:] if wordy[:1] == keys[:1] else []
    keys = [key for key in keys if key not in under]
    titles = [heading, *(labels.get(key, "" if key.lower() in _UNHEADED else label_of(key)) for key in keys)]
    lines = [GridLine(part.own.spot, [Cell(title, title) for title in titles])]
    for (span, row), order in zip(rows, orders, strict=True):
        first, *others = (as_text(row.get(key)) if key not in order else "" for key in keys)
        linked = typing.convert(first, row.spot) if order else ""
        led_to = dict.fromkeys(
            it.as_markdown()
            for it in _references(list(order.values()))
            if f"[[{it.target.link}" not in linked
        )
        prose = " ".join([first, ", ".join(led_to)]).strip()
        for key in (key for key in under if as_text(row.get(key))):
            prose += f"\n\n**{labels.get(key, label_of(key))}:** {as_text(row[key])}"
        lines.append(
            GridLine(row.spot, [Cell(span, span), Cell(first, prose), *(Cell(it, it) for it in others)])
        )
    table = judge_as_it_is(lines, typing)
    content = table.content
    if "roll" in content:
        counts = (_times(list(order.values())) for order in orders)
        if again := {key: times for key, times in zip(content["rows"], counts, strict=True) if times}:
            content["again"] = content.get("again", {}) | again
        if "" in labels:
            content["key"] = {"label": labels[""]}
    return table


def _references(value: object) -> list[Reference]:
    if isinstance(value, dict | list):
        return [
            it
            for inner in (value.values() if isinstance(value, dict) else value)
            for it in _references(inner)
        ]
    return [value] if isinstance(value, Reference) else []


def _times(value: object) -> int:
    """How often an object that names no other table says to roll."""
    things: list[Object] = [it for it in objects_in(value) if not _references(it)]
    counts = (it for thing in things for key, it in thing.items() if _HOW_OFTEN.fullmatch(key))
    return next((int(it) for it in counts if isinstance(it, str) and re.fullmatch("[1-9]", it)), 0)
