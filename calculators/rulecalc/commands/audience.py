"""What the players at a table may know of each fighter: nothing, a name and a word, or its figures."""

import ast
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple

from rulecalc.commands.turns import standing_of
from rulecalc.dice.mentions import mentions, names_in
from rulecalc.evaluation.answers import ORIGIN
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import show
from rulecalc.language.syntax import parse
from rulecalc.model.form import ChoiceInput, Input, RowsInput, TextInput
from rulecalc.model.number_format import format_of
from rulecalc.model.parts import ValueCell
from rulecalc.model.play import Tracker

FIGURES_SHOWN = "#shown"
"""A row's note of whether the GM lets players know its figures."""
SEAT = "#seat"
"""A row's note of the seat that the GM has given it to."""
SEAT_PREFIX = "seat-"
"""Begins the id of a seat. Its copy of a character is saved under that id, a tilde and more."""


class Gauge(NamedTuple):
    """A figure that is out of a whole, such as hit points."""

    label: str
    short: str
    left: int
    whole: int


class Appearance(NamedTuple):
    """All that players are told of a fighter, besides its name and its turn."""

    health: str
    words: list[str]
    gauges: list[Gauge]


def tracker_of(row: Row) -> Tracker:
    assert row.group.field.tracker
    return row.group.field.tracker


def fighters(filled: FilledForm) -> Iterator[Row]:
    for field in filled.form.rosters:
        for row in filled.rows(field):
            yield row
            yield from fighters(row)


def fighter_round(filled: FilledForm) -> Row | None:
    """The fighter that this form is, or is within."""
    while isinstance(filled, Row):
        if filled.group.field in filled.group.filled.form.rosters:
            return filled
        filled = filled.group.filled
    return None


def seat_of(row: Row) -> str:
    """Whose it is: the seat that the GM gave it to, or else the one whose character it came from."""
    noted = row.given.get(SEAT)
    seat = str(row.given.get(ORIGIN) if noted is None else noted).partition("~")[0]
    return seat if seat.startswith(SEAT_PREFIX) else ""


def is_hidden(row: Row) -> bool:
    """One of which the rules cannot tell is hidden."""
    test, holder = tracker_of(row).hidden, fighter_round(row.group.filled)
    if holder and is_hidden(holder):
        return True
    return test is not None and attempt(row.run, test.path, lambda: bool(row.env().evaluate(test)), True)


def is_open(row: Row) -> bool:
    """Whether its figures may be known: as the GM has said, or else if it is a player's or on their side."""
    return row.remember(("open",), partial(_is_open, row))


def _is_open(row: Row) -> bool:
    row.rely_on_given()
    if isinstance(said := row.given.get(FIGURES_SHOWN), bool):
        return said and not is_hidden(row)
    holder = fighter_round(row.group.filled)
    is_theirs = seat_of(row) or (is_open(holder) if holder else _is_on_players_side(row))
    return bool(is_theirs) and not is_hidden(row)


def _is_on_players_side(row: Row) -> bool:
    """That is the side which characters are put on when they join."""
    side = tracker_of(row).side
    joined = next((it.given[side.text] for it in row.form.takes if side and side.text in it.given), None)
    if not side or not joined:
        return False
    env = row.env()
    # A side that rests on the character's own answers is nobody's in particular.
    if any(isinstance(it, ast.Name) and not row.run.knows(it.id) for it in ast.walk(parse(joined.text).tree)):
        return False
    return attempt(row.run, side.path, lambda: show(env.evaluate(side)) == show(env.evaluate(joined)), False)


def public_name(row: Row) -> str:
    """Its title, unless that quotes a figure or a private note."""
    if not _title_has_secrets(row.group.field):
        return row.name
    named = tracker_of(row).name
    typed = row.result(named.text) if named else None
    return typed if typed and isinstance(typed, str) else f"{row.group.field.label} {row.given_number}"


@lru_cache(maxsize=64)
def _title_has_secrets(field: RowsInput) -> bool:
    seen, unseen = set[str](), names_in(field.title)
    while unseen:
        seen.add(name := unseen.pop())
        cell = field.form.cells.get(name)
        if isinstance(cell, ValueCell):
            unseen |= set(mentions(cell)) - seen
        elif name == "this" or (cell and (not isinstance(cell, (TextInput, ChoiceInput)) or cell.private)):
            return True
    return False


def appearance_of(row: Row) -> Appearance:
    gauges, words = row.remember(("appearance",), lambda: (gauges_of(row), _public_words(row)))
    left, whole = sum(it.left for it in gauges), sum(it.whole for it in gauges)
    health = "" if left >= whole else "hurt" if 2 * left > whole else "badly hurt"
    return Appearance("out" if standing_of(row).is_out else health, words, gauges if is_open(row) else [])


def gauges_of(filled: FilledForm) -> list[Gauge]:
    """Those on a row's line, or all of a character's own."""
    names = [link.text for link in tracker_of(filled).line] if isinstance(filled, Row) else filled.cells
    cells = (filled.cells[name] for name in names)
    found = (_gauge(filled, cell) for cell in cells if isinstance(cell, ValueCell))
    return [gauge for gauge in found if gauge]


def _gauge(filled: FilledForm, cell: ValueCell) -> Gauge | None:
    if not (out_of := cell.out_of) or not isinstance(left := filled.result(cell.id), (int, Fraction)):
        return None
    whole: Any = attempt(filled.run, out_of.path, lambda: filled.env_of(cell.id).evaluate(out_of), None)
    if not isinstance(whole, (int, Fraction)):
        return None
    return Gauge(cell.label, cell.abbreviation or cell.label, int(left), int(whole))


def _public_words(row: Row) -> list[str]:
    words = []
    for cell in (row.cells[link.text] for link in tracker_of(row).public):
        value = None if isinstance(cell, Input) and cell.private else row.result(cell.id)
        if isinstance(value, Pending) or not value or not isinstance(cell, (Input, ValueCell)):
            continue
        shown = show(value, format_of(cell))
        is_figure = isinstance(value, (int, Fraction))
        words.append(cell.label if value is True else f"{cell.label} {shown}" if is_figure else shown)
    return words
