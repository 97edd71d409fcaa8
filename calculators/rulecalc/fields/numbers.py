"""Fields that hold a number, or a formula for one."""

from collections.abc import Sequence
from fractions import Fraction

from rulecalc import limits
from rulecalc.fields.base import Checker, Control, Evaluate, FieldValue, Lookup, Option, Piece, Reader
from rulecalc.fields.typed import typed_line, typed_number
from rulecalc.language.display import show
from rulecalc.language.kinds import FRACTION, UNKNOWN, WHOLE, Kind
from rulecalc.language.values import Number, Value
from rulecalc.model.named import exact
from rulecalc.model.records import Field
from rulecalc.model.source import Formula, JsonNode


def figure(field: Field, value: Value) -> str:
    return show(value, field.format)


class NumberField(FieldValue[Number]):
    keys = frozenset({"default", "is"})
    format = "number"
    numeric = True

    @classmethod
    def control(cls, field: Field) -> Control:
        return "number"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        return typed_number(typed, whole=cls.format == "integer")

    def read(self, node: JsonNode) -> Number:
        return exact(node.data)

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return FRACTION

    def value(self, lookup: Lookup) -> Value:
        return self.content

    @property
    def is_empty(self) -> bool:
        return self.content is None

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return [figure(self.field, self.content)]

    def order(self, evaluate: Evaluate) -> Number | None:
        return self.content

    def options(self, evaluate: Evaluate) -> Sequence[Option]:
        number = self.content
        return [] if number is None else [Option(str(number), figure(self.field, number), number)]


class IntegerField(NumberField):
    format = "integer"

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return WHOLE


class FormulaField(FieldValue[Formula]):
    format = "formula"
    numeric = True

    @classmethod
    def control(cls, field: Field) -> Control:
        return "line"

    @classmethod
    def written(cls, field: Field, typed: object, reader: Reader) -> object:
        return typed_line(typed, limits.FORMULA_LENGTH)

    def read(self, node: JsonNode) -> Formula:
        return node.source(Formula)

    @classmethod
    def kind(cls, field: Field, member: Kind) -> Kind:
        return UNKNOWN

    def value(self, lookup: Lookup) -> Formula | None:
        return self.content

    def check(self, checker: Checker) -> None:
        if self.content:
            checker.formula(self.content)

    def shown(self, evaluate: Evaluate) -> Sequence[Piece]:
        return [figure(self.field, evaluate(self.content))] if self.content else []

    def order(self, evaluate: Evaluate) -> Number | None:
        result = evaluate(self.content) if self.content else None
        return result if isinstance(result, (int, Fraction)) and not isinstance(result, bool) else None
