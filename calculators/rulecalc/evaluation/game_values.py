"""A game's collections, tables, numbers and rulings as formulas see them. Made once a game."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import cast

from rulecalc.errors import RulesError, suggestion
from rulecalc.fields import field_values
from rulecalc.language.display import show
from rulecalc.language.provenance import SO_FAR, Basis
from rulecalc.language.values import (
    Composite,
    Context,
    Item,
    Value,
    as_key,
    as_number,
    as_whole,
    kind_of,
)
from rulecalc.model.game import Game, follow
from rulecalc.model.named import Named
from rulecalc.model.number_format import NumberFormat, format_of
from rulecalc.model.parts import Part
from rulecalc.model.records import Collection, Entry, Record, Table
from rulecalc.model.rulebook import NamedFormula, Ruling
from rulecalc.model.source import CellFormula, Formula, Link

Calls = dict[tuple[object, ...], tuple[Value, Basis, int]]
"""From a named formula and its values to its result, basis and steps."""


class Fields(Composite):
    """The declared fields of an entry, of a table's row or of one record in a list."""

    def __init__(
        self, game_values: "GameValues", name: str, record: Record, this: Item | None = None
    ) -> None:
        self.game_values, self.name, self.record, self.this = game_values, name, record, this
        self._read: dict[str, Value | Formula] = {}
        self.key: Value = None
        """For a table's row: what it was looked up by."""

    def member(self, name: str, run: Context) -> Value:
        if name not in self._read:
            if name not in self.record.fields:
                raise RulesError(
                    f"{self.name} has no '{name}'{suggestion(name, self.record.fields)}", near=name
                )
            self._read[name] = field_values(self.record)[name].value(self)
        value = self._read[name]
        if isinstance(value, CellFormula):
            return _fit_for_column(run.field_formula(value, {"this": self, "key": self.key}), self, value)
        return run.field_formula(value, {"this": self.this}) if isinstance(value, Formula) else value

    def member_format(self, name: str) -> NumberFormat:
        return format_of(self.record.fields.get(name))

    def item(self, collection: str | None, link: Link) -> Item:
        return self.game_values.item(collection, link)

    def table(self, link: Link) -> Value:
        return self.game_values.value(link.text)[0]

    def nested(self, name: str, record: Record) -> "Fields":
        return Fields(self.game_values, name, record, self.this)


def _fit_for_column(value: Value, row: Fields, cell: CellFormula) -> Value:
    """Formulas are checked by a column's type, so what is worked out must keep to it."""
    wanted = row.record.fields[cell.column].type
    if value is None or wanted == "formula":
        return value
    try:
        return (
            show(value) if wanted == "text" else as_whole(value) if wanted == "integer" else as_number(value)
        )
    except RulesError as error:
        raise RulesError(f"in the row '{cell.row}', {error.message}", cell.path) from None


class CollectionValue(Composite):
    """A collection."""

    def __init__(self, game_values: "GameValues", collection: Collection) -> None:
        self.game_values, self.collection, self.name = game_values, collection, collection.name
        self.items: dict[str, Item] = {}
        for entry in collection.entries.values():
            item = self.items[entry.id] = Item.named(entry.id, entry.name, entry.was)
            item.entry, item.basis = entry, game_values.basis(entry.rests_on)
            item.fields = Fields(game_values, entry.name, entry.record, item)
        self._contents = tuple(self.items.values())

    def member(self, name: str, run: Context) -> Item:
        return self.item(name)

    def item(self, name: str) -> Item:
        if name not in self.items:
            what = self.collection.singular.lower()
            raise RulesError(f"unknown {what} '{name}'{suggestion(name, self.items)}", near=name)
        return self.items[name]

    def at(self, key: Value, run: Context) -> Item:
        return key if isinstance(key, Item) and key.custom else self.item(str(as_key(key)))

    def contents(self) -> tuple[Item, ...]:
        return self._contents


class AllCollections(Composite):
    """What a formula calls `collections`, to reach one whose id an input has too."""

    name = "the collections"

    def __init__(self, game_values: "GameValues") -> None:
        self.game_values = game_values

    def member(self, name: str, run: Context) -> CollectionValue:
        return self.game_values.collection(name)


class RowAt(Fields):
    """A row that covers a range, at one of its numbers."""

    def __init__(self, row: Fields, key: Value) -> None:
        super().__init__(row.game_values, row.name, row.record)
        self.key = key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fields) and other.record is self.record

    def __hash__(self) -> int:
        return hash(self.record)


class TableValue(Composite):
    """A table."""

    def __init__(self, game_values: "GameValues", table: Table) -> None:
        self.table, self.name, self.basis = table, table.name, game_values.basis_of(table)
        self._rows = {row.key: Fields(game_values, table.name, row.record) for row in table.rows}
        self._spans = [(row.span, self._rows[row.key]) for row in table.rows if row.span]
        self._singles = {span.low: row for span, row in self._spans if span.low == span.high}
        keyed = [row for row in table.rows if row.span or table.key_type != "range"]
        for row in keyed:
            self._rows[row.key].key = (
                (row.span.high if row.span.low is None else row.span.low)
                if row.span
                else game_values.item(table.key_of, Link(row.key, row.record.path))
                if table.key_of
                else row.key
            )
        self._keys = tuple(self._rows[row.key].key for row in keyed)
        self._is_worked_out = any(it.worked_out or it.type == "formula" for it in table.columns.values())

    def _row(self, key: Value) -> Fields | None:
        if self.table.key_type in ("text", "entry"):
            return self._rows.get(str(as_key(key)))
        number = as_whole(key)
        return self._singles.get(number) or next(
            (row for span, row in self._spans if span.holds(number)), None
        )

    def at(self, key: Value, run: Context) -> Fields:
        run.spend(len(self._rows))
        run.provenance.add(self.basis)  # It may have been reached through an entry's field, not by name.
        if row := self._row(key):
            if self._is_worked_out and self._spans and row.key != key:
                row = RowAt(row, as_whole(key))
            return row
        shown = show(key) if isinstance(key, int) else kind_of(key)
        raise RulesError(f"the table '{self.name}' has no row for {shown}")

    def member(self, name: str, run: Context) -> Fields:
        return self.at(name, run)

    def contents(self) -> tuple[Value, ...]:
        return self._keys

    def written_row(self, key: str) -> Fields:
        return self._rows[key]

    def has(self, key: Value) -> bool:
        return self._row(key) is not None


class Readings(Composite):
    """What a formula calls `rulings`."""

    name = "the rulings"

    def __init__(self, game_values: "GameValues") -> None:
        self.game_values = game_values

    def member(self, name: str, run: Context) -> Item:
        ruling = self.game_values.game.rulings.get(name)
        if not ruling or not ruling.readings:
            raise RulesError(f"no ruling '{name}' has readings", near=name)
        run.provenance.add(self.game_values.bits[name])
        return Item.named(run.readings[name], ruling.readings[run.readings[name]])


class GameValues:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.bits = {ruling: SO_FAR << place for place, ruling in enumerate(game.rulings, 1)}
        self._values: dict[str, tuple[Value, Basis]] = {"rulings": (Readings(self), 0)}
        self._bases: dict[object, Basis] = {}
        self._readings: Mapping[str, str] = {}
        self._calls: Calls = {}

    def calls_under(self, readings: Mapping[str, str]) -> Calls:
        """Results of named formulas, kept from run to run until a reading changes."""
        if readings != self._readings:
            self._readings, self._calls = dict(readings), {}
        return self._calls

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(["rulings", *self.game.collections, *self.game.tables, *self.game.numbers])

    def value(self, name: str) -> tuple[Value, Basis]:
        """What a game-wide name stands for, and its basis."""
        if name not in self._values:
            self._values[name] = self._make(name)
        return self._values[name]

    def _make(self, name: str) -> tuple[Value, Basis]:
        if collection := self.game.collections.get(name):
            return CollectionValue(self, collection), 0
        if table := self.game.tables.get(name):
            return TableValue(self, table), self.basis_of(table)
        if name == "collections" and name not in self.game.numbers:
            return AllCollections(self), 0
        if name not in self.game.numbers:
            raise RulesError(f"unknown name '{name}'", near=name)
        number, owner = self.game.numbers[name]
        return number.value, self.bits[owner.id] if isinstance(owner, Ruling) else 0

    def collection(self, collection: str | None) -> CollectionValue:
        if collection is None or collection not in self.game.collections:
            raise RulesError(f"unknown collection '{collection}'", near=collection or "")
        return cast(CollectionValue, self.value(collection)[0])

    def item(self, collection: str | None, link: Link) -> Item:
        try:
            return self.collection(collection).item(link.text)
        except RulesError as error:
            error.path = link.path
            raise

    def entry(self, identifier: str) -> Entry | None:
        """The entry for a stored id whose list is not at hand."""
        entries = (follow(identifier, collection.entries) for collection in self.game.collections.values())
        return next((entry for entry in entries if entry), None)

    def present_id(self, identifier: str) -> str:
        """A stored id, after any renaming of the entry that had it."""
        if any(identifier in collection.entries for collection in self.game.collections.values()):
            return identifier
        entry = self.entry(identifier)
        return entry.id if entry else identifier

    def name_for(self, identifier: str) -> str:
        entry = self.entry(identifier)
        return entry.name if entry else identifier.replace("_", " ")

    def basis(self, rulings: Iterable[Link]) -> Basis:
        return sum({self.bits.get(link.text.removeprefix("rulings/"), 0) for link in rulings})

    def basis_of(self, part: Part | Table | NamedFormula) -> Basis:
        if part not in self._bases:
            rule = self.rule(part.rule)
            self._bases[part] = self.basis(part.rests_on) | (
                self.bits[rule.id] if isinstance(rule, Ruling) else 0
            )
        return self._bases[part]

    def rulings(self, basis: Basis) -> tuple[Ruling, ...]:
        return tuple(self.game.rulings[ruling] for ruling, bit in self.bits.items() if basis & bit)

    def rule(self, link: Link | None) -> Named | None:
        """What a `rule` key points to. The checker reports one that points nowhere."""
        try:
            return self.game.find(link) if link else None
        except RulesError:
            return None

    @cached_property
    def default_readings(self) -> Mapping[str, str]:
        return {
            ruling.id: min(ruling.readings, key=lambda reading: reading != ruling.default)
            for ruling in self.game.rulings.values()
            if ruling.readings
        }


@lru_cache(maxsize=8)
def values_of(game: Game) -> GameValues:
    return GameValues(game)
