"""Fields that name entries or a table, or hold records of their own."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from rulecalc.fields.base import (
    Control,
    Declaration,
    Evaluate,
    FieldValue,
    Lookup,
    Option,
    Piece,
    Reader,
    Schema,
    scalar,
    separated,
)
from rulecalc.fields.numbers import figure
from rulecalc.fields.typed import NAME_LENGTH, typed_line, typed_list, typed_mapping, typed_number
from rulecalc.language.kinds import UNKNOWN, Kind, list_of
from rulecalc.language.values import Points, Value
from rulecalc.model.records import Field, Record
from rulecalc.model.source import JsonNode, Link


def _link(field: Field, entry: str) -> Link:
    return Link(f"{field.of}/{entry}", field.path)


class EntryField(FieldValue[Link]):
    keys = frozenset({"default", "of"})
    needs = ("of",)

    @classmethod
    def schema(cls, declared: Declaration) -> Schema:
        return scalar("link", declared.ids)

    @classmethod
    def control(cls, field: Field) -> Control:
        return "one"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        return reader.entry(field.of or "", typed)

    def read(self, node: JsonNode) -> Link:
        return node.source(Link)

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return member

    def value(self, lookup: Lookup) -> Value:
        return lookup.item(self.field.of, self.content) if self.content else None

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return [_link(self.field, link.text) for link, _ in self.entries()]

    def entries(self) -> Sequence[tuple[Link, None]]:
        return [(self.content, None)] if self.content else []


class ListField(FieldValue[tuple[Link | str, ...]]):
    """Entries, or texts if it has no `of`."""

    keys = frozenset({"default", "of"})
    blank: ClassVar[object] = []

    @classmethod
    def schema(cls, declared: Declaration) -> Schema:
        return {"type": "array", "items": scalar("link" if declared.of else "name", declared.ids)}

    @classmethod
    def control(cls, field: Field) -> Control:
        return "many" if field.of else "lines"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        if field.of:
            return [reader.entry(field.of, member) for member in typed_list(typed)]
        return [text for member in typed_list(typed) if (text := typed_line(member, NAME_LENGTH))]

    def read(self, node: JsonNode) -> tuple[Link | str, ...]:
        return tuple(member.source(Link) if self.field.of else str(member.data) for member in node.children())

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return list_of(member)

    def value(self, lookup: Lookup) -> Value:
        return (*(lookup.item(self.field.of, link) for link, _ in self.entries()), *self._texts())

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        counts = Counter(link.text for link, _ in self.entries())
        entries: list[list[Piece]] = [
            [_link(self.field, entry), f"\xa0×{count}" if count > 1 else ""]
            for entry, count in counts.items()
        ]
        between = "; " if any("," in text for text in self._texts()) else ", "
        return separated([*entries, *([text] for text in self._texts())], between)

    def options(self, evaluate: Evaluate) -> Sequence[Option]:
        return [Option(text, text) for text in dict.fromkeys(self._texts())]

    def entries(self) -> Sequence[tuple[Link, None]]:
        return [(member, None) for member in self.content or () if isinstance(member, Link)]

    def _texts(self) -> list[str]:
        return [member for member in self.content or () if isinstance(member, str)]


class PointsField(FieldValue[tuple[tuple[Link, int], ...]]):
    keys = frozenset({"default", "of", "minimums"})
    needs = ("of",)
    blank: ClassVar[object] = {}

    @classmethod
    def schema(cls, declared: Declaration) -> Schema:
        amount = scalar("integer")
        offered = dict.fromkeys(declared.ids, amount)
        return {"type": "object", "properties": offered, "additionalProperties": amount}

    @classmethod
    def control(cls, field: Field) -> Control:
        return "amounts"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        amounts = typed_mapping(typed).items()
        return {reader.entry(field.of or "", key): typed_number(it, whole=True) for key, it in amounts}

    def read(self, node: JsonNode) -> tuple[tuple[Link, int], ...]:
        return tuple((Link(amount.id, amount.path), amount.data) for amount in node.children())

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return Kind("points", member)

    def value(self, lookup: Lookup) -> Value:
        return Points({lookup.item(self.field.of, key): amount for key, amount in self.entries() if amount})

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return separated(
            [_link(self.field, key.text), f"\xa0{figure(self.field, amount)}"]
            for key, amount in self.entries()
        )

    def entries(self) -> Sequence[tuple[Link, int]]:
        return self.content or ()

    def compared(self) -> object:
        return {key.text: amount for key, amount in self.entries()}


class TableField(FieldValue[Link]):
    format = "link"
    filterable = False

    @classmethod
    def control(cls, field: Field) -> Control:
        return "one"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        return reader.table(typed)

    def read(self, node: JsonNode) -> Link:
        return node.source(Link)

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return UNKNOWN

    def value(self, lookup: Lookup) -> Value:
        return lookup.table(self.content) if self.content else None

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return [Link(f"tables/{link.text}", link.path) for link in self.tables()]

    def tables(self) -> Sequence[Link]:
        return [self.content] if self.content else []


class RecordsField(FieldValue[tuple[Record, ...]]):
    keys = frozenset({"fields"})
    needs = ("fields",)
    filterable = False
    blank: ClassVar[object] = []

    @classmethod
    def schema(cls, declared: Declaration) -> Schema:
        return {"type": "array", "items": declared.record}

    @classmethod
    def control(cls, field: Field) -> Control:
        return "records"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        return [reader.whole_record(field.fields, member) for member in typed_list(typed)]

    def read(self, node: JsonNode) -> tuple[Record, ...]:
        return tuple(Record.read(member, self.field.fields) for member in node.children())

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return list_of(Kind("record", field))

    def value(self, lookup: Lookup) -> Value:
        return tuple(lookup.nested(self.field.label, record) for record in self.records())

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return self.records()

    def records(self) -> Sequence[Record]:
        return self.content or ()
