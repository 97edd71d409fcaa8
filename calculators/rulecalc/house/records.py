"""Reads the values typed for an entry or a table's row, by the game's own fields."""

from collections.abc import Mapping
from contextlib import suppress

from rulecalc.errors import InputError
from rulecalc.fields import FIELD_TYPES
from rulecalc.fields.typed import NAME_LENGTH, typed_line, typed_mapping
from rulecalc.model.game import Game, follow
from rulecalc.model.ranges import read_span
from rulecalc.model.records import Collection, Field, Table
from rulecalc.model.source import JsonNode
from rulecalc.overlays.structure import Json

_EVERY_ENTRY_HAS = {
    "name": {"type": "text", "required": True},
    "summary": {"type": "prose"},
    "text": {"type": "prose"},
    "named_only": {"type": "toggle", "label": "Only named, with no rules of its own"},
}


def entry_fields(collection: Collection) -> dict[str, Field]:
    """In the order of a form."""
    name, summary, *last = (Field.read(JsonNode(it, (key,))) for key, it in _EVERY_ENTRY_HAS.items())
    fields = {field.id: field for field in (name, summary, *collection.fields.values())}
    return fields | {field.id: field for field in last if field.id not in fields}


class RecordReader:
    def __init__(self, game: Game, changes: Mapping[str, object]) -> None:
        """Values may name the entries that `changes` add, and not those that they remove."""
        self._game = game
        self._actions = {key: it.get("action") for key, it in changes.items() if isinstance(it, dict)}

    def entry(self, collection: str, typed: object) -> str:
        wanted, listed = typed_line(typed), self._game.collections[collection]
        entry = follow(wanted, listed.entries)
        ids = (entry.id, *entry.was) if entry else (wanted,)
        actions = {
            self._actions.get(f"entries/{owner}/{it}") for owner in (listed.id, *listed.was) for it in ids
        }
        if "remove" in actions or not (entry or "add" in actions):
            raise InputError(
                f"there is no {listed.singular.lower()} “{entry.name if entry else wanted[:60]}”"
            )
        return ids[0]

    def table(self, typed: object) -> str:
        if not (table := follow(wanted := typed_line(typed), self._game.tables)):
            raise InputError(f"there is no table “{wanted[:60]}”")
        return table.id

    def row_key(self, table: Table, typed: str) -> str:
        """For a row that is to be added."""
        if table.key_of:
            return self.entry(table.key_of, typed)
        if not (key := typed_line(typed, NAME_LENGTH)):
            raise InputError(f"{table.key_label} is needed")
        if table.key_type == "text":
            return key
        span = read_span(key, table.from_zero)
        if not span or (table.key_type == "integer" and span.low != span.high):
            wanted = "a whole number" if table.key_type == "integer" else "a range such as 3, 4-7 or 17+"
            raise InputError(f"{table.key_label}: “{key}” is not {wanted}")
        return str(span)

    def record(self, fields: Mapping[str, Field], typed: object, base: Json | None = None) -> Json:
        """Only what differs from `base`, or in a new record from the fields' defaults."""
        given, record = typed_mapping(typed), {}
        for name in given.keys() - fields.keys():
            raise InputError(f"there is no field “{name[:60]}”")
        for name, field in fields.items():
            before = (base or {}).get(name, field.default)
            try:
                if name in given and given[name] != before:
                    record[name] = self._value(field, given[name])
            except InputError as error:
                raise InputError(f"{field.label}: {error}") from None
            with suppress(InputError):
                if name in record and record[name] == self._value(field, before):
                    del record[name]
            if record.get(name, "") is None:
                raise InputError(f"{field.label}: this has a value in the book, so it cannot be left empty")
        return record

    def whole_record(self, fields: Mapping[str, Field], typed: object) -> Json:
        record = self.record(fields, typed)
        for name, field in fields.items():
            if field.required and name not in record:
                if field.type != "toggle" and field.default is None:
                    raise InputError(f"{field.label}: this is needed")
                record[name] = self._value(field, field.default)
        return record

    def _value(self, field: Field, typed: object) -> object:
        kind = FIELD_TYPES[field.type]
        is_blank = typed is None or (isinstance(typed, str) and not typed.strip())
        return kind.blank if is_blank else kind.written(field, typed, self)
