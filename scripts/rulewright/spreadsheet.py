"""A collection as CSV: what the site offers for download, and what `import` knows again."""

import json
import re
from collections.abc import Mapping
from typing import Any

Json = Mapping[str, Any]

LIST_SEPARATOR = ";"
OWN_COLUMNS: Json = {
    "name": {"type": "text"},
    "abbreviation": {"type": "text"},
    "aliases": {"type": "list"},
    "summary": {"type": "prose"},
    "text": {"type": "prose"},
}
"""What every entry may have, declared as fields are."""

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would run as a formula, or turn into a number, date, time or truth value.
_REINTERPRETED = re.compile(
    rf"'*(?:[=+\-@＝＋－＠\s].*|true|false|[$€£(]?[\d.][\d\s.,/:%)e+-]*(?:[ap]m)?"
    rf"|{_MONTH}[ -]\d+|\d+[ -]{_MONTH})",
    re.I | re.S,
)
# A spreadsheet that cuts at semicolons or tabs sees a new cell after each, and after a line, quotes or no.
_INNER_FORMULA = r"""(?='*"*(?:[=@＝＠＋－]|[+-](?! [^|(!\n]*$)))"""
_PLAIN_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def as_csv(collection: Json) -> str:
    """From the game's JSON. Without the byte-order mark, Excel would not read it as UTF-8."""
    entries = collection.get("entries", {})
    columns = {
        key: field
        for key, field in columns_of(collection).items()
        if not field.get("hidden")
        if key == "name" or key not in OWN_COLUMNS or any(key in entry for entry in entries.values())
    }
    lines = [",".join(["id", *columns])]
    for entry_id, entry in entries.items():
        cells = (_written(cell_of(shown_part(entry.get(key), it), it), it) for key, it in columns.items())
        lines.append(",".join([_written(entry_id, OWN_COLUMNS["name"]), *cells]))
    return "\ufeff" + "".join(f"{line}\n" for line in lines)


def shown_part(value: Any, field: Json) -> Any:
    """Records without their hidden fields."""
    if field["type"] != "records" or not value:
        return value
    shown = {key: it for key, it in field["fields"].items() if not it.get("hidden")}
    return [
        {key: shown_part(it, shown[key]) for key, it in record.items() if key in shown} for record in value
    ]


def columns_of(collection: Json) -> Json:
    return {"name": OWN_COLUMNS["name"], **collection.get("fields", {}), **OWN_COLUMNS}


def cell_of(value: object, field: Json) -> str:
    """A list is `a; b` where that can be read back. Whatever else has parts is JSON."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list) and field["type"] == "list" and value:
        joined = f"{LIST_SEPARATOR} ".join(value)
        if joined.count(LIST_SEPARATOR) < len(value) and not joined.startswith("["):
            return joined
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else str(value)


def _written(cell: str, field: Json) -> str:
    """As it stands in the file. The `csv` module would leave a cell with a semicolon unquoted."""
    is_number = field["type"] in ("integer", "number") and _PLAIN_NUMBER.fullmatch(cell)
    cell = f"'{cell}" if _REINTERPRETED.fullmatch(cell) and not is_number else cell
    cell = re.sub(rf"(?<=[;\t\n]){_INNER_FORMULA}", "'", cell, flags=re.M)
    return '"{}"'.format(cell.replace('"', '""')) if re.search('[,;"\t\r\n]', cell) else cell


def without_text_mark(cell: str) -> str:
    """Takes off the apostrophes that keep a cell text, and no others."""
    if "'" not in cell:
        return cell
    cell = re.sub(rf"(?<=[;\t\n])'{_INNER_FORMULA}", "", cell, flags=re.M)
    return cell[1:] if cell.startswith("'") and _REINTERPRETED.fullmatch(cell) else cell
