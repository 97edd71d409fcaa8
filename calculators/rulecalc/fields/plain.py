"""Fields that hold words, or yes or no."""

from collections.abc import Sequence
from typing import ClassVar

from rulecalc.errors import InputError
from rulecalc.fields.base import Checker, Control, Evaluate, FieldValue, Lookup, Option, Piece, Reader
from rulecalc.fields.typed import typed_line, typed_text
from rulecalc.language.kinds import TEXT, WHOLE, Kind
from rulecalc.model.records import Field
from rulecalc.model.source import JsonNode, Prose


class ToggleField(FieldValue[bool]):
    format = "toggle"
    blank: ClassVar[object] = False

    @classmethod
    def control(cls, field: Field) -> Control:
        return "toggle"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        if not isinstance(typed, bool):
            raise InputError("this should be true or false")
        return typed

    def read(self, node: JsonNode) -> bool:
        return bool(node.data)

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return WHOLE

    def value(self, lookup: Lookup) -> bool:
        return bool(self.content)

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return ["Yes" if self.content else "No"]

    def options(self, evaluate: Evaluate) -> Sequence[Option]:
        return [Option("yes", "Yes") if self.content else Option("no", "No")]


class TextField(FieldValue[str]):
    keys = frozenset({"default", "is"})
    format = "text"
    blank: ClassVar[object] = ""

    @classmethod
    def control(cls, field: Field) -> Control:
        return "line"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        return typed_line(typed)

    def read(self, node: JsonNode) -> str:
        return str(node.data)

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return TEXT

    def value(self, lookup: Lookup) -> str:
        return self.content or ""

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return [self.content or ""]

    def options(self, evaluate: Evaluate) -> Sequence[Option]:
        return [Option(self.content, self.content)] if self.content else []


class ProseField(FieldValue[Prose]):
    format = "prose"
    filterable = False
    blank: ClassVar[object] = ""

    @classmethod
    def control(cls, field: Field) -> Control:
        return "box"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        return typed_text(typed)

    def read(self, node: JsonNode) -> Prose:
        return node.source(Prose)

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return TEXT

    def value(self, lookup: Lookup) -> str:
        return self.content.text if self.content else ""

    def check(self, checker: Checker) -> None:
        if self.content:
            checker.prose(self.content)

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return [self.content] if self.content else []
