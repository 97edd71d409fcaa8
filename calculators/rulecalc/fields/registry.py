"""The types of a game's fields and columns. A new one is a class, listed here and in field.json."""

from collections.abc import Iterator, Mapping
from weakref import WeakKeyDictionary

from rulecalc.fields.base import FieldValue
from rulecalc.fields.dice import DiceField
from rulecalc.fields.effects import EffectsField
from rulecalc.fields.numbers import FormulaField, IntegerField, NumberField
from rulecalc.fields.plain import ProseField, TextField, ToggleField
from rulecalc.fields.references import EntryField, ListField, PointsField, RecordsField, TableField
from rulecalc.model.records import Field, Record
from rulecalc.model.source import CellFormula

FIELD_TYPES: Mapping[str, type[FieldValue[object]]] = {
    "integer": IntegerField,
    "number": NumberField,
    "dice": DiceField,
    "toggle": ToggleField,
    "text": TextField,
    "prose": ProseField,
    "entry": EntryField,
    "list": ListField,
    "points": PointsField,
    "table": TableField,
    "records": RecordsField,
    "formula": FormulaField,
    "effects": EffectsField,
}

_READ: WeakKeyDictionary[Record, Mapping[str, FieldValue[object]]] = WeakKeyDictionary()


def field_values(record: Record) -> Mapping[str, FieldValue[object]]:
    """One for each declared field, given or not. Read once, since prose is known by identity."""
    if record not in _READ:
        _READ[record] = {name: _field_value(field, record) for name, field in record.fields.items()}
    return _READ[record]


def _field_value(field: Field, record: Record) -> FieldValue[object]:
    value = FIELD_TYPES[field.type](field, record.written.get(field.id))
    formula = value.content if isinstance(value, FormulaField) else None
    formula = formula if field.id in record.written else field.worked_out
    match record.path:
        case ("tables", table, "rows", row) if formula:
            value = FormulaField(field, None)
            value.content = CellFormula(formula.text, formula.path, str(table), str(row), field.id)
    return value


def nested_values(record: Record) -> Iterator[FieldValue[object]]:
    """Every value that is given, those inside `records` included."""
    for value in field_values(record).values():
        if value.content is not None:
            yield value
            for member in value.records():
                yield from nested_values(member)
