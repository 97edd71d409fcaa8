"""A game as frozen, typed objects, read from its JSON."""

from rulecalc.model.calculator import Calculator, Example, Step
from rulecalc.model.dice import NamedDice
from rulecalc.model.effects import Effect
from rulecalc.model.form import (
    BaseInput,
    ChoiceInput,
    DiceInput,
    DrawInput,
    Form,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
)
from rulecalc.model.game import FORMAT, Game, follow, load_game
from rulecalc.model.named import Named, StatedNumber, exact
from rulecalc.model.number_format import NumberFormat
from rulecalc.model.parts import Body, Check, Line, Lines, ValueCell
from rulecalc.model.ranges import is_never_rolled, read_span
from rulecalc.model.records import Collection, Entry, Field, Record, Table, TableRow
from rulecalc.model.reserved import ADDRESSES, RESERVED
from rulecalc.model.rulebook import Chapter, Gap, NamedFormula, Rule, Ruling
from rulecalc.model.same_names import namesakes
from rulecalc.model.source import LINK, QUOTE, Formula, Link, Prose, Source, Wording, label_from
from rulecalc.model.stored_json import check_format, read_json, unpacked

__all__ = [
    "ADDRESSES",
    "FORMAT",
    "LINK",
    "QUOTE",
    "RESERVED",
    "BaseInput",
    "Body",
    "Calculator",
    "Chapter",
    "Check",
    "ChoiceInput",
    "Collection",
    "DiceInput",
    "DrawInput",
    "Effect",
    "Entry",
    "Example",
    "Field",
    "Form",
    "Formula",
    "Game",
    "Gap",
    "Input",
    "IntegerInput",
    "Line",
    "Lines",
    "Link",
    "Named",
    "NamedDice",
    "NamedFormula",
    "NumberFormat",
    "NumberInput",
    "PointsInput",
    "Prose",
    "Record",
    "RowsInput",
    "Rule",
    "Ruling",
    "Source",
    "StatedNumber",
    "Step",
    "Table",
    "TableRow",
    "TextInput",
    "ToggleInput",
    "ValueCell",
    "Wording",
    "check_format",
    "exact",
    "follow",
    "is_never_rolled",
    "label_from",
    "load_game",
    "namesakes",
    "read_json",
    "read_span",
    "unpacked",
]
