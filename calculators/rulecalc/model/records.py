"""Collections of entries and lookup tables: the data whose fields a game declares for itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from rulecalc.errors import DataPath
from rulecalc.model.dice import NamedDice
from rulecalc.model.named import Named, StatedNumber, named_keys
from rulecalc.model.number_format import NumberFormat
from rulecalc.model.ranges import Span, read_span
from rulecalc.model.same_names import told_apart
from rulecalc.model.source import Formula, JsonNode, Link, Prose, label_from

ADDED = "is-added"
"""Marks an entry to which a browser's house rules give a page that the site has no file for."""


@dataclass(frozen=True, eq=False, repr=False)
class Field:
    path: DataPath
    id: str
    type: str
    """A key of `rulecalc.fields.FIELD_TYPES`, whose class reads the values."""
    label: str
    unlabelled: bool
    """Written with an empty label, so that as a column it has no heading."""
    of: str | None
    fields: Mapping[str, "Field"]
    default: object
    required: bool
    format: NumberFormat
    backlink: str
    minimums: bool
    hidden: bool
    worked_out: Formula | None
    """For a column: what gives the cells that its rows leave out."""

    @classmethod
    def read(cls, node: JsonNode) -> "Field":
        return cls(
            path=node.path,
            id=node.id,
            type=node.get("type"),
            label=node.label,
            unlabelled=node.get("label") == "",
            of=node.get("of"),
            fields=node.by_id("fields", cls.read),
            default=node.get("default"),
            required=node.get("required", False),
            format=NumberFormat.read(node),
            backlink=node.get("backlink", ""),
            minimums=node.get("minimums", False),
            hidden=node.get("hidden", False),
            worked_out=node.optional("is", Formula),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Record:
    """What is written for declared fields, which `rulecalc.fields.field_values` reads."""

    path: DataPath
    fields: Mapping[str, Field]
    written: Mapping[str, JsonNode]
    """Those left out, and without a default, are absent."""

    @classmethod
    def read(cls, node: JsonNode, fields: Mapping[str, Field]) -> Self:
        written = {}
        for field in fields.values():
            if node.get(field.id) is not None:
                written[field.id] = node.child(field.id)
            elif field.default is not None:
                written[field.id] = JsonNode(field.default, (*field.path, "default"))
        return cls(node.path, fields, written)


@dataclass(frozen=True, eq=False, repr=False)
class Entry(Named):
    written_name: str
    """Its `name` says more than this if another entry of the collection is called the same."""
    collection: str
    record: Record
    named_only: bool
    has_page: bool
    is_added: bool
    numbers: tuple[StatedNumber, ...]
    rests_on: tuple[Link, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Collection(Named):
    parent: Link | None
    singular: str
    fields: Mapping[str, Field]
    pages: bool
    columns: tuple[Link, ...]
    """Empty if the game does not choose them."""
    filters: tuple[Link, ...] | None
    layout: Prose | None
    entries: Mapping[str, Entry]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        fields = node.by_id("fields", Field.read)

        names = told_apart(node.by_id("entries", lambda entry: str(entry.get("name"))))

        def read_entry(entry: JsonNode) -> Entry:
            keys: dict[str, Any] = named_keys(entry) | {"name": names[entry.id]}
            return Entry(
                **keys,
                written_name=entry.get("name"),
                collection=node.id,
                record=Record.read(entry, fields),
                named_only=entry.get("named_only", False),
                has_page=node.get("pages", False) and not entry.get("named_only"),
                is_added=entry.get(ADDED, False),
                numbers=entry.each("numbers", StatedNumber.read),
                rests_on=entry.links("rests_on"),
            )

        return cls(
            **named_keys(node),
            parent=node.optional("parent", Link),
            singular=node.get("singular") or label_from(node.id),
            fields=fields,
            pages=node.get("pages", False),
            columns=node.links("columns"),
            filters=None if node.get("filters") is None else node.links("filters"),
            layout=node.optional("layout", Prose),
            entries=node.by_id("entries", read_entry),
        )


@dataclass(frozen=True, eq=False, repr=False)
class TableRow:
    key: str
    """As it was written."""
    span: Span | None
    record: Record


@dataclass(frozen=True, eq=False, repr=False)
class Table(Named):
    key_label: str
    key_type: Literal["range", "integer", "text", "entry"]
    key_of: str | None
    roll: NamedDice | None
    """Always plain notation. If the table counts `from_zero`, 1 has been taken off."""
    key_hidden: bool
    roll_by: Literal["column"] | None
    from_zero: bool
    across: NamedDice | None
    """The dice that choose a column, by the range that is its label."""
    pick: Mapping[str, NamedDice]
    """Columns of ranges, of which the reader rolls on one."""
    grid: Mapping[str, NamedDice]
    """Columns of ranges that are all rolled, and together name a row."""
    again: Mapping[str, int | Mapping[str, int]]
    """By a row's key, and perhaps by column: how many more rolls it asks for."""
    columns: Mapping[str, Field]
    rows: tuple[TableRow, ...]
    rule: Link | None
    rests_on: tuple[Link, ...]

    @property
    def is_rolled(self) -> bool:
        return bool(self.roll or self.pick or self.grid)

    def range_in(self, row: TableRow, column: str) -> str:
        """What a row has in a column of its `pick` or `grid`."""
        return str(row.record.written[column].data) if column in row.record.written else ""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        columns, key = node.by_id("columns", Field.read), node.child("key")
        key_type, from_zero = key.get("type", "range"), node.get("from_zero", False)

        def read_dice(dice: JsonNode) -> NamedDice:
            return NamedDice.read(JsonNode(f"{dice.data}-1", dice.path) if from_zero else dice)

        def read_row(row: JsonNode) -> TableRow:
            span = read_span(row.id, from_zero) if key_type in ("range", "integer") else None
            return TableRow(row.id, span, Record.read(row, columns))

        return cls(
            **named_keys(node),
            key_label=key.label if key.get("label") or node.get("roll") is None else "Roll",
            key_type=key_type,
            key_of=key.get("of"),
            roll=None if node.get("roll") is None else read_dice(node.child("roll")),
            key_hidden=key.get("hidden", False),
            roll_by="column" if node.get("roll_by") == "column" else None,
            from_zero=from_zero,
            across=None if node.get("across") is None else read_dice(node.child("across")),
            pick=node.by_id("pick", read_dice),
            grid=node.by_id("grid", read_dice),
            again=node.get("again", {}),
            columns=columns,
            rows=node.each("rows", read_row),
            rule=node.optional("rule", Link),
            rests_on=node.links("rests_on"),
        )
