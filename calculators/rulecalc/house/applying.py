"""Reads a set of house rules into an overlay and applies it. A change that does not fit is passed over."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from rulecalc.errors import DataPath, InputError
from rulecalc.fields.typed import NAME_LENGTH, typed_line, typed_mapping, typed_number
from rulecalc.house.records import RecordReader, entry_fields
from rulecalc.house.sets import HouseSet, read_set
from rulecalc.model.game import Game, follow, load_game
from rulecalc.model.named import Named
from rulecalc.model.ranges import read_span
from rulecalc.model.records import ADDED, Table
from rulecalc.model.stored_json import read_json
from rulecalc.overlays.applying import apply_overlay
from rulecalc.overlays.structure import Json, present_id, stated_numbers

_ID = re.compile("[a-z][a-z0-9_]{0,63}")
N = TypeVar("N", bound=Named)


@dataclass(frozen=True, eq=False, repr=False)
class AppliedSet:
    game: Game
    data: Json
    overlay: Json
    unfit: Mapping[str, str]
    """Why each change that does not apply cannot."""
    current_keys: Mapping[str, str]
    """Each other change's key, after any renaming in the game."""


def apply_set(base: Game, house: HouseSet) -> AppliedSet:
    return _applied(base, house.to_text())


@lru_cache(maxsize=4)
def with_readings(game: Game, readings: tuple[tuple[str, str], ...]) -> Game:
    """The game with a reader's own readings as its defaults. Those that it does not have are passed over."""
    return load_game(apply_overlay(game.data, {"readings": dict(readings)}).data) if readings else game


@lru_cache(maxsize=6)
def _applied(base: Game, text: str) -> AppliedSet:
    house, unfit = read_set(read_json(text)), dict[str, str]()
    while True:  # One change may need another that does not fit, as an entry needs one that it names.
        reader = _ChangeReader(base, {key: it for key, it in house.changes.items() if key not in unfit})
        if not reader.unfit:
            data, missing, _ = apply_overlay(base.data, reader.overlay)
            if not missing:
                break
            reader.unfit = {reader.keys[path]: reason for path, reason in missing.items()}
        unfit |= reader.unfit
    for collection in (it for it in base.collections.values() if it.pages):
        entries = data["collections"][collection.id]["entries"]
        for name in entries:
            if name not in collection.entries or not collection.entries[name].has_page:
                entries[name] = entries[name] | {ADDED: True}
    data["house-rules"] = house.to_json()
    return AppliedSet(
        replace(load_game(data), without_set=base), data, reader.overlay, unfit, reader.current_keys
    )


class _ChangeReader:
    """Reads changes into an overlay whose every value is of the right kind."""

    def __init__(self, base: Game, changes: Mapping[str, object]) -> None:
        self._base, self._records = base, RecordReader(base, changes)
        self.overlay: Json = {}
        self.keys: dict[DataPath, str] = {}
        self.unfit: dict[str, str] = {}
        self.current_keys: dict[str, str] = {}
        readers = {
            "numbers": self._number,
            "readings": self._ruling,
            "entries": self._entry,
            "rows": self._row,
        }
        for self._key, change in changes.items():
            kind, *ids = self._key.split("/", 2)
            try:
                self.current_keys[self._key] = f"{kind}/{readers[kind](ids, change)}"
            except InputError as error:
                self.unfit[self._key] = str(error)

    def _number(self, ids: list[str], change: object) -> str:
        found = (present_id(ids[0], numbers) for numbers in stated_numbers(self._base.data))
        if not (name := next(filter(None, found), None)):
            raise InputError("the rules have no such number")
        self._put(("numbers", name), typed_number(change))
        return name

    def _ruling(self, ids: list[str], change: object) -> str:
        ruling, reading = _found(ids[0], self._base.rulings, "ruling"), typed_line(change)
        if reading not in ruling.readings:
            raise InputError(f"“{ruling.name}” has no reading “{reading[:60]}”")
        self._put(("readings", ruling.id), reading)
        return ruling.id

    def _entry(self, ids: list[str], change: object) -> str:
        collection, name = _found(ids[0], self._base.collections, "list"), ids[1]
        fields, (action, typed) = entry_fields(collection), _action(change)
        if action == "add":
            if not _ID.fullmatch(name):
                raise InputError("its id may hold only a-z, 0-9 and _")
            if taken := follow(name, collection.entries):
                raise InputError(f"the rules now have “{taken.name}” in its place")
            record = self._records.whole_record(fields, typed)
        else:
            name = _found(name, collection.entries, collection.singular.lower()).id
            record = self._records.record(
                fields, typed, self._base.data["collections"][collection.id]["entries"][name]
            )
        if not 0 < len(record.get("name", name)) <= NAME_LENGTH:
            raise InputError(f"Name: this needs from 1 to {NAME_LENGTH} characters")
        if action == "remove":
            self._remove(f"{collection.id}/{name}")
        elif record:
            self._put(("collections", collection.id, "entries", name), record)
        return f"{collection.id}/{name}"

    def _row(self, ids: list[str], change: object) -> str:
        table, (action, typed) = _found(ids[0], self._base.tables, "table"), _action(change)
        key = row_in(self._base, table, ids[1])
        if action == "add":
            if key is not None:
                raise InputError(f"the table already has a row “{key}”")
            key = self._records.row_key(table, ids[1])
            record = self._records.whole_record(table.columns, typed)
            if not (record or any(column.worked_out for column in table.columns.values())):
                raise InputError("the row is empty")
        elif key is None:
            raise InputError("the table has no such row")
        else:
            record = self._records.record(
                table.columns, typed, self._base.data["tables"][table.id]["rows"][key]
            )
        if action == "remove":
            gone = sum(link.startswith(f"tables/{table.id}/") for link in self.overlay.get("without", ()))
            if gone + 1 == len(table.rows):
                raise InputError("a table must keep at least one of its rows")
            self._remove(f"tables/{table.id}/{key}")
        elif record:
            self._put(("tables", table.id, "rows", key), record)
        return f"{table.id}/{key}"

    def _put(self, path: tuple[str, ...], value: object) -> None:
        holder = self.overlay
        for step in path[:-1]:
            holder = holder.setdefault(step, {})
        holder[path[-1]] = value
        self.keys[path] = self._key

    def _remove(self, link: str) -> None:
        without = self.overlay.setdefault("without", [])
        self.keys["without", len(without)] = self._key
        without.append(link)


def row_in(game: Game, table: Table, wanted: str) -> str | None:
    """The key of the row, however a range is spelt or an entry has been renamed."""
    entry = follow(wanted, game.collections[table.key_of].entries) if table.key_of else None
    wanted, span = entry.id if entry else wanted, read_span(wanted, table.from_zero)
    return next((row.key for row in table.rows if row.key == wanted or (span and row.span == span)), None)


def _found(wanted: str, things: Mapping[str, N], kind: str) -> N:
    if not (found := follow(wanted, things)):
        raise InputError(f"the rules have no such {kind}")
    return found


def _action(change: object) -> tuple[object, object]:
    given = typed_mapping(change)
    if given.get("action") not in ("add", "change", "remove"):
        raise InputError("its “action” should be add, change or remove")
    return given["action"], given.get("fields", {})
