"""Reads what a browser stores of a table's rules, a set of changes or some readings, into an overlay."""

from rulecalc.house.applying import AppliedSet, apply_set, row_in, with_readings
from rulecalc.house.records import RecordReader, entry_fields
from rulecalc.house.sets import FORMAT, HouseSet, read_set

__all__ = [
    "FORMAT",
    "AppliedSet",
    "HouseSet",
    "RecordReader",
    "apply_set",
    "entry_fields",
    "read_set",
    "row_in",
    "with_readings",
]
