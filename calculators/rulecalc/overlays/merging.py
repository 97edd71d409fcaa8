"""Lays an overlay's version of one part of a game over the base's: by id, and key by key."""

from math import inf
from typing import Any

from rulecalc.model.ranges import Span, read_span
from rulecalc.overlays.structure import LISTS_BY_ID, MAPS_BY_ID, RECORDS, Json, by_id, present_id

_BODIES = frozenset({"is", "say", "sum", "tally", "cases"})
_RIVALS = (_BODIES, frozenset({"options", "from"}))
"""A part has one key of each set, so the overlay's takes the place of the base's."""
_SHORT_FORMS = {"values": "is", "outcomes": "is", "numbers": "is", "dice": "roll", "options": "label"}
"""What a member that is a single value stands for."""


def merged(base: Any, overlay: Any, among: str) -> Any:
    """`among` is the key that the part stands under, such as `entries`. Neither is changed."""
    if (short := _SHORT_FORMS.get(among)) and isinstance(base, dict) != isinstance(overlay, dict):
        base, overlay = (part if isinstance(part, dict) else {short: part} for part in (base, overlay))
    if not (isinstance(base, dict) and isinstance(overlay, dict)):
        return overlay
    if among in RECORDS:
        is_numbered = among == "entries" and "numbers" in base and "numbers" in overlay
        numbers = {"numbers": _members(base["numbers"], overlay["numbers"], "numbers")} if is_numbered else {}
        return base | overlay | numbers
    if overlay.get("type", base.get("type")) != base.get("type"):
        return overlay
    part = {key: value for key, value in base.items() if not _is_displaced(key, overlay)}
    if among == "tables" and isinstance(overlay.get("rows"), dict):
        part |= _with_rows(base, overlay["rows"])
    for key, value in overlay.items():
        if among == "tables" and key == "rows" and isinstance(value, dict):
            continue
        if key != "id" or key not in part:  # The overlay may know it by a former id.
            part[key] = _members(part[key], value, key) if key in part else value
    return part


def _is_displaced(key: str, overlay: Json) -> bool:
    if key in ("keys", "so_far"):
        return (
            not _BODIES.isdisjoint(overlay)
            and "tally" not in overlay
            and (key == "keys" or "sum" not in overlay)
        )
    return key not in overlay and any(key in rivals and not rivals.isdisjoint(overlay) for rivals in _RIVALS)


def _members(base: Any, overlay: Any, among: str) -> Any:
    if among in LISTS_BY_ID and isinstance(base, list) and isinstance(overlay, list):
        theirs = {
            f"#{len(base)}{name}" if name.startswith("#") else name: member
            for name, member in by_id(overlay, LISTS_BY_ID[among]).items()
        }
        return list(_by_id(by_id(base, LISTS_BY_ID[among]), theirs, among).values())
    if not (isinstance(base, dict) and isinstance(overlay, dict)):
        return overlay
    return _by_id(base, overlay, among) if among in MAPS_BY_ID else base | overlay


def _by_id(base: Json, overlay: Json, among: str) -> Json:
    members = dict(base)
    for name, member in overlay.items():
        if (present := present_id(name, base)) is None:
            members[name] = member
        else:
            members[present] = member if among == "examples" else merged(base[present], member, among)
    return members


def _with_rows(table: Json, overlay: Json) -> Json:
    """Gives a table's new `rows` and `again`. A new range takes its numbers from the rows it overlaps."""
    column, *others = table["columns"]
    has_ranges = table.get("key", {}).get("type", "range") in ("range", "integer")

    def span_of(key: str) -> Span | None:
        return read_span(key, table.get("from_zero", False)) if has_ranges else None

    by_span = {span: key for key in table["rows"] if (span := span_of(key))}
    own, new_spans = {}, []
    for key, row in overlay.items():
        if not others and not (isinstance(row, dict) and column in row):
            row = {column: row}
        span = span_of(key)
        same = by_span.get(span) if span else key if key in table["rows"] else None
        own[same or key] = merged(table["rows"][same], row, "rows") if same else row
        new_spans += [span] if span and not same else []

    sources: dict[str, str] = {}  # For each row that stays, whole or in part, its key in the base.
    for key in table["rows"]:
        left = [span] if (span := span_of(key)) and key not in own else []
        for taken in new_spans:
            left = [piece for whole in left for piece in whole.without(taken)]
        is_whole = not span or key in own or left == [span]
        sources |= {key: key} if is_whole else dict.fromkeys(map(str, left), key)
    rows = {key: table["rows"][source] for key, source in sources.items()} | own
    if new_spans:
        rows = dict(sorted(rows.items(), key=lambda row: _start(span_of(row[0]))))
    again = {
        key: table["again"][source] for key, source in sources.items() if source in table.get("again", ())
    }
    return {"rows": rows} | ({"again": again} if "again" in table else {})


def _start(span: Span | None) -> float:
    """Rows that are never rolled come last."""
    return inf if span is None else -inf if span.low is None else span.low
