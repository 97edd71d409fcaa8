"""A game's fields and columns, by type."""

from rulecalc.fields.base import Control, Declaration, Evaluate, FieldValue, Piece, Schema, scalar
from rulecalc.fields.dice import DiceField
from rulecalc.fields.layout import field_quoted, fields_placed, layout_for, own_layout
from rulecalc.fields.numbers import FormulaField, figure
from rulecalc.fields.registry import FIELD_TYPES, field_values, nested_values
from rulecalc.fields.typed import read_scalar, typed_line, typed_number

__all__ = [
    "FIELD_TYPES",
    "Control",
    "Declaration",
    "DiceField",
    "Evaluate",
    "FieldValue",
    "FormulaField",
    "Piece",
    "Schema",
    "field_quoted",
    "field_values",
    "fields_placed",
    "figure",
    "layout_for",
    "nested_values",
    "own_layout",
    "read_scalar",
    "scalar",
    "typed_line",
    "typed_number",
]
