"""What a cell shows, as data. The page, print, Markdown and plain text are all drawn from it.

A shape is made at every keystroke, so what costs anything is a method, and is worked out only if it is drawn.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rulecalc.dice.odds import Odds
from rulecalc.evaluation.draws import DrawnRow
from rulecalc.evaluation.filled_form import FilledForm, Row, Rows
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import show
from rulecalc.language.values import Item, Key, Number, Points, Value, as_number, is_table
from rulecalc.model.form import Cell, Input, Use
from rulecalc.model.number_format import format_of
from rulecalc.model.parts import Roll, ValueCell
from rulecalc.working.trace import Working, explain, explain_key


class Waiting(NamedTuple):
    """A value or an input that is pending."""

    label: str
    words: str


class Single(NamedTuple):
    """A value that goes on one line."""

    label: str
    filled: FilledForm
    cell: ValueCell
    value: Value

    def text(self) -> str:
        return show(self.value, self.cell.format)

    @property
    def is_keyed(self) -> bool:
        """Whether it is a list by key with no keys yet. Its note and its links are for each key."""
        return isinstance(self.value, dict)

    def note(self) -> str:
        return "" if self.is_keyed else _note(self.filled, self.cell)

    def names(self) -> tuple[Value, ...]:
        """Its members, if it is a list of entries or options."""
        listed = self.value if isinstance(self.value, tuple) else ()
        return listed if all(isinstance(member, Item) for member in listed) else ()

    def whole(self) -> Number | None:
        """What it is out of."""
        return None if self.is_keyed else _whole(self.filled, self.cell)

    def working(self) -> Working:
        return explain(self.cell, self.filled)


class KeyAmount(NamedTuple):
    """One line of a `ByKey`."""

    key: Key
    name: str
    text: str
    note: str
    origins: Sequence[Working]
    amount: Value
    whole: Number | None

    @property
    def origins_in_brief(self) -> str:
        return ", ".join(f"{origin.label} {origin.shown}" for origin in self.origins)


class ByKey(NamedTuple):
    """A value with an amount for each key, such as a tally of skills."""

    label: str
    filled: FilledForm
    cell: ValueCell
    value: Mapping[Key, Value]

    def amounts(self) -> list[KeyAmount]:
        filled, cell = self.filled, self.cell
        return [
            KeyAmount(
                key,
                show(key),
                show(amount, cell.format),
                _note(filled, cell, key=key),
                self._origins(key),
                amount,
                _whole(filled, cell, key=key),
            )
            for key, amount in self.value.items()
        ]

    def _origins(self, key: Key) -> list[Working]:
        filled, cell = self.filled, self.cell

        def explained() -> list[Working]:
            points = filled.result(cell.id)
            if not isinstance(points, Points):
                return []
            return attempt(filled.run, cell.path, lambda: explain_key(points, key), [])

        return filled.remember(("origins", cell.id, key), explained)


def _whole(filled: FilledForm, cell: ValueCell, **names: Value) -> Number | None:
    if not (out_of := cell.out_of):
        return None
    env = filled.env_of(cell.id).with_names(names)
    return attempt(env.run, out_of.path, lambda: as_number(env.evaluate(out_of)), None)


def _note(filled: FilledForm, cell: ValueCell, **names: Value) -> str:
    if not cell.note and (whole := _whole(filled, cell, **names)) is not None:
        return f"of {show(whole)}"
    return filled.say(cell.note, **names)


class Grid(NamedTuple):
    """A value that is a list of maps."""

    label: str
    cell: ValueCell
    value: Sequence[Mapping[Key, Value]]

    def texts(self) -> list[list[str]]:
        """The headings, and then each row."""
        headings = dict.fromkeys(heading for row in self.value for heading in row)
        rows = ([show(row.get(heading, "")) for heading in headings] for row in self.value)
        return [list(map(show, headings)), *rows]


class Answered(NamedTuple):
    """An input, as it was answered."""

    label: str
    cell: Input
    value: Value

    def text(self) -> str:
        if isinstance(row := self.value, DrawnRow):
            return "; ".join(
                [row.name, *(f"{label}: {words}" if label else words for label, words in row.columns[1:])]
            )
        return show(self.value, format_of(self.cell))

    def names(self) -> tuple[Value, ...]:
        """What was chosen, drawn or typed, unless the answer is in figures."""
        if isinstance(self.value, DrawnRow):
            return (self.text(),)
        if isinstance(self.value, (int, dict)):
            return ()
        return self.value if isinstance(self.value, tuple) else (self.value,)


class RowList(NamedTuple):
    label: str
    value: Rows

    def summaries(self) -> list[tuple[Row, str]]:
        return [(row, row.say(self.value.field.summary)) for row in self.value.rows]


class Chances(NamedTuple):
    label: str
    cell: Roll
    value: Odds | Pending

    def outcomes(self) -> list[tuple[ValueCell, Fraction]]:
        """Those that apply and are not hidden, each with its chance."""
        if isinstance(odds := self.value, Pending):
            return []
        return [(cell, odds.chance(name)) for name, cell in odds.outcomes.items() if cell.show != "hidden"]


Figure = Waiting | Single | ByKey | Grid | Answered | RowList
Shape = Figure | Chances


def shape_of(filled: FilledForm, cell: Cell) -> Shape | None:
    """`None` for a cell that does not apply, or an optional input that was left blank."""
    result = filled.result(cell.id)
    if result is None or isinstance(cell, Use):
        return None
    if isinstance(cell, Roll):
        assert isinstance(result, (Odds, Pending))
        return Chances(cell.label, cell, result)
    if isinstance(result, Pending):
        return Waiting(cell.label, result.words)
    if not isinstance(cell, ValueCell):
        return RowList(cell.label, result) if isinstance(result, Rows) else Answered(cell.label, cell, result)
    label = f"{cell.label} so far" if filled.is_partial(cell.id) else cell.label
    if is_table(result):
        return Grid(label, cell, result)
    if isinstance(result, dict) and result:
        return ByKey(label, filled, cell, result)
    return Single(label, filled, cell, result)


def is_empty(shape: Shape) -> bool:
    """Whether it lists nothing. 0 and No are something."""
    return not (isinstance(shape, Waiting) or shape.value or isinstance(shape.value, int))
