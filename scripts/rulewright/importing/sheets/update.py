"""A sheet with the ids of a collection that the game has, such as its own download, as edits to that."""

import json
import re
from collections import defaultdict

import yaml

from rulecalc.model import Collection
from rulewright.importing.destination import Destination
from rulewright.importing.ids import Ids, slug
from rulewright.importing.report import Refusal, counted
from rulewright.importing.sheets.collection import NOT_FIELDS
from rulewright.importing.sheets.columns import BLANKS, TOGGLES, Json, Typing
from rulewright.importing.sheets.numbers import read_shown
from rulewright.importing.sheets.sheet import Sheet, SheetRow
from rulewright.importing.text import clean, read_text
from rulewright.importing.wording import DESCRIPTIONS
from rulewright.importing.yaml_text import Numeral, dump, edited
from rulewright.loading.messages import quoted
from rulewright.spreadsheet import LIST_SEPARATOR, cell_of, columns_of, shown_part


def downloaded_from(sheet: Sheet, destination: Destination) -> Collection | None:
    """The collection whose ids the sheet holds. Browsers and spreadsheets add to a file's name."""
    if not (destination.game and sheet.rows[0].letters and (heading := _id_heading(sheet))):
        return None
    ids, name = {row.text(heading) for row in sheet.rows}, slug(sheet.name)
    found = [
        (name == slug(it.id), len(shared), it)
        for it in destination.game.collections.values()
        if destination.stays("collections", it.id) and (shared := ids & it.entries.keys())
        if re.fullmatch(rf"(copy-of-)?{slug(it.id)}(-(\d+|copy|{slug(it.id)}))*", name)
    ]
    return max(found, key=lambda it: it[:2])[2] if found else None


def _id_heading(sheet: Sheet) -> str:
    return next((heading for heading in sheet.headings if heading.lower() == "id"), "")


class Update:
    """Only what differs is rewritten, so comments, formats and layout stay."""

    def __init__(
        self, sheet: Sheet, collection: Collection, destination: Destination, typing: Typing
    ) -> None:
        assert destination.loaded
        self._sheet, self._collection, self._destination, self._typing = (
            sheet,
            collection,
            destination,
            typing,
        )
        self._data = destination.loaded.data["collections"][collection.id]
        self._columns = columns_of(self._data)

    def plan(self) -> str:
        """Gives the line for the report."""
        sheet, old = self._sheet, self._data["entries"]
        own = _id_heading(sheet)
        keys = {heading: self._key(heading) for heading in sheet.headings if heading != own}
        name = next((heading for heading, key in keys.items() if key == "name"), "")
        unknown = [heading for heading, key in keys.items() if not key]
        fields, additions = self._typing.read(
            sheet.rows, unknown, Ids("field", "_", [*NOT_FIELDS, *self._columns])
        )
        ids, seen = Ids("entry", "_", [*old, *(row.text(own) for row in sheet.rows)]), set()
        changes: dict[str, Json] = {}
        for row, added in zip(sheet.rows, additions, strict=True):
            entry_id = row.text(own) or ids.take(row.text(name))
            if entry_id in seen or (entry_id not in old and entry_id != ids.spell(entry_id)):
                cause = "is repeated" if entry_id in seen else "cannot be an id"
                raise Refusal(
                    row.at(own), f"{quoted(entry_id)} {cause}; empty the cell, and one will be made"
                )
            seen.add(entry_id)
            if changed := self._changes(row, keys, old.get(entry_id, {})) | added:
                changes[entry_id] = changed
        if absent := [entry_id for entry_id in old if entry_id not in seen]:
            cause = (
                f"{counted(len(absent), 'entry', 'entries')} of the game, such as '{absent[0]}', had no row"
            )
            self._typing.report.note(sheet.spot, f"{cause}; importing a download never deletes one")
        self._write(changes, fields)
        new = len(changes.keys() - old.keys())
        return f"{len(changes) - new:,} changed, {new:,} added, {len(seen) - len(changes):,} as they were"

    def _key(self, heading: str) -> str:
        key = heading if heading in self._columns else slug(heading).replace("-", "_")
        labelled = (
            name for name, it in self._columns.items() if slug(it.get("label", name)) == slug(heading)
        )
        return key if key in self._columns else next(labelled, "text" * (heading.lower() in DESCRIPTIONS))

    def _changes(self, row: SheetRow, keys: dict[str, str], entry: Json) -> Json:
        changes: Json = {}
        for heading, key in keys.items():
            if key:
                field = self._columns[key]
                before = clean(cell_of(shown_part(entry.get(key), field), field)).strip()
                if row.text(heading) != before:
                    value = self._value(row, heading, field)
                    if cell_of(value, field) != before:
                        value = _with_hidden(value, entry.get(key), field)
                        changes |= {key: value} if value != entry.get(key) else {}
        return changes

    def _value(self, row: SheetRow, heading: str, field: Json) -> object:
        text, kind = row.text(heading), field["type"]
        if not text or (text in BLANKS and kind in ("integer", "number", "dice", "toggle")):
            return None
        if kind in ("integer", "number"):
            return self._number(row, heading, field)
        if kind == "toggle":
            return TOGGLES.get(text.lower(), text)
        if kind == "list" and not text.startswith("["):
            return [member.strip() for member in text.split(LIST_SEPARATOR) if member.strip()]
        if kind in ("list", "points", "records", "effects"):
            try:
                return json.loads(text, parse_float=Numeral)
            except (ValueError, RecursionError):
                raise Refusal(row.at(heading), f"a cell of {kind} holds JSON, and this is not JSON") from None
        return str(text)

    def _number(self, row: SheetRow, heading: str, field: Json) -> object:
        text = row.text(heading)
        shown = read_shown(Numeral(text) if "/" in text else text)
        if (
            not shown
            or shown.prefix not in ("", field.get("prefix"))
            or shown.unit not in ("", field.get("unit"))
        ):
            raise Refusal(row.at(heading), f"{quoted(text)} is not a number, which '{heading}' must be")
        if shown.is_ambiguous and not self._typing.decimal:
            either = f"{shown.value('.')} (--decimal point) or {shown.value(',')} (--decimal comma)"
            raise Refusal(row.at(heading), f"{quoted(text)} is ambiguous: it may be {either}; say which")
        return shown.value(self._typing.decimal or ".")

    def _write(self, changes: dict[str, Json], fields: Json) -> None:
        """House rules say only what differs, in files of their own."""
        destination, entries, folder = (
            self._destination,
            self._collection.entries,
            f"collections/{self._collection.id}",
        )
        is_overlay = bool(destination.loaded and destination.loaded.base)
        home = (
            destination.file_of(self._collection) if destination.owns(self._collection) else f"{folder}.yaml"
        )
        files = {key: destination.file_of(it) for key, it in entries.items() if destination.owns(it)}
        edits: dict[str, dict[str, Json]] = defaultdict(lambda: defaultdict(dict))
        """By file, then by the key that they go under."""
        if fields:
            edits[home]["fields"] = fields
        in_files = any(file != home for file in files.values())
        written = yaml.load(self._text_of(home), yaml.CBaseLoader) if is_overlay else self._data
        for entry_id, changed in changes.items():
            if is_overlay:
                changed = {
                    key: self._emptied(entry_id, key) if it is None else it for key, it in changed.items()
                }
            keys = (written or {}).get("entries", {}).get(entry_id, {})
            merged = {key: self._data["entries"][entry_id].get(key) for key in keys} | changed
            whole = {key: value for key, value in merged.items() if value is not None}
            if files.get(entry_id, home) != home:
                edits[files[entry_id]][""] = changed
            elif entry_id not in entries and in_files:
                destination.plan.add(f"{folder}/{entry_id}.yaml", dump(whole))
            else:
                edits[home]["entries"][entry_id] = whole
        for file, groups in edits.items():
            text = self._text_of(file)
            for under, members in groups.items():
                text = edited(text, members, under) if text.strip() else dump({under: members})
            destination.plan.add(file, text)

    def _text_of(self, file: str) -> str:
        path = self._destination.plan.folder / file
        return read_text(path, file) if path.exists() else ""

    def _emptied(self, entry_id: str, key: str) -> object:
        """What house rules write for an empty cell. Leaving the key out would bring back the base's value."""
        base = self._destination.loaded and self._destination.loaded.base
        inherited = base.data["collections"].get(self._collection.id, {}).get("entries", {}) if base else {}
        if key not in inherited.get(entry_id, {}):
            return None
        empty: Json = {"list": [], "records": [], "effects": [], "points": {}, "toggle": False}
        if (kind := self._columns[key]["type"]) not in empty:
            cause = f"house rules cannot empty the '{key}' of '{entry_id}'; give it another value"
            raise Refusal(self._sheet.spot.file, cause)
        return empty[kind]


def _with_hidden(value: object, old: list[Json] | None, field: Json) -> object:
    """A download lacks records' hidden fields, so each edited record gets back those that it had."""
    if field["type"] != "records" or not old or not isinstance(value, list):
        return value
    lead, rest, whole = next(iter(field["fields"])), list(old), []
    for at, record in enumerate(value):
        if isinstance(record, dict):
            was = next(
                (it for it in rest if it.get(lead) == record.get(lead)),
                old[at] if len(old) == len(value) else {},
            )
            rest = [it for it in rest if it is not was]
            inner = field["fields"]
            record = {
                key: _with_hidden(it, was.get(key), inner[key]) if key in inner else it
                for key, it in record.items()
            }
            record |= {key: it for key, it in was.items() if inner[key].get("hidden") and key not in record}
        whole.append(record)
    return whole
