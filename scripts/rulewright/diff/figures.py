"""Everything that a result tells its reader, in a form that two revisions can be compared in."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rulecalc import Game, Result
from rulecalc.dice.odds import Odds
from rulecalc.evaluation.page import Page, Row
from rulecalc.evaluation.pending import Pending
from rulecalc.language.data import Item, Points, Thing
from rulecalc.language.display import percent, show
from rulecalc.model.game import follow
from rulecalc.model.parts import Value

WAITING = "no result"


class Key(NamedTuple):
    place: str
    """The dotted path of its row, as in `Page.place`."""
    cell: str
    """The value or roll. Empty for a problem."""
    part: str = ""


class Figure(NamedTuple):
    label: str
    shown: str
    exact: Any
    topic: tuple[str, ...]
    """The same for each row's copy of a value, and for each key of some points."""
    hidden: bool = False
    otherwise: str = ""
    """What it means for the other revision to lack this figure. Empty if it then cannot be compared."""


class Move(NamedTuple):
    key: Key
    figure: Figure
    before: str
    after: str


Figures = Mapping[Key, Figure]


def moves(old: Figures, new: Figures) -> list[Move]:
    found = []
    for key, figure in {**old, **new}.items():
        before, after = old.get(key), new.get(key)
        if before and after:
            if before.exact != after.exact:
                found.append(Move(key, figure, before.shown, after.shown))
        elif figure.otherwise and not _incomparable(key, figure, new if before else old):
            shown = (figure.shown, figure.otherwise) if before else (figure.otherwise, figure.shown)
            found.append(Move(key, figure, *shown))
    if any(not move.key.cell for move in found):
        # The problem says it all; that everything after it has no result is no news.
        return [move for move in found if WAITING not in (move.before, move.after)]
    return found


def _incomparable(key: Key, figure: Figure, others: Figures) -> bool:
    """Whether it lacks a counterpart only because its value is new or gone, or its check has a new id."""
    if key.cell:
        whole = others.get(key._replace(part=""))
        return whole is None or whole.exact is not dict
    return any(
        (other.shown, other.exact, at.place) == (figure.shown, figure.exact, key.place)
        for at, other in others.items()
    )


def figures(result: Result, newest: Game) -> Figures:
    """Entries are known by their ids in `newest`, so that renaming one moves nothing."""
    found: dict[Key, Figure] = {}
    on_sheet = {link.text for block in result.calculator.sheet for link in block.show}
    for page in result.page.pages():
        for value in page.form.values:
            hidden = value.show == "hidden" and (bool(page.place) or value.id not in on_sheet)
            found.update(_of_value(page, value, hidden, newest))
        for roll in page.form.rolls:
            if isinstance(odds := page.result(roll.id), Odds):
                found.update(_of_roll(page, odds))
    for problem in result.problems:
        page, subject = problem.page, problem.waiver or problem.id + problem.at
        label = within(page, "Problem" if problem.kind != "note" else "Note")
        topic = (*_rows_of(page), "", problem.id)
        found[Key(page.place, "", subject)] = Figure(
            label, problem.message, problem.kind, topic, otherwise="none"
        )
    return found


def within(page: Page, label: str) -> str:
    return within(page.group.page, f"{label} ({page.name})") if isinstance(page, Row) else label


def _rows_of(page: Page) -> tuple[str, ...]:
    return (*_rows_of(page.group.page), page.group.field.id) if isinstance(page, Row) else ()


def _of_value(page: Page, value: Value, hidden: bool, newest: Game) -> Iterator[tuple[Key, Figure]]:
    def figure(label: str, amount: Any, otherwise: str = "") -> Figure:
        shown = WAITING if isinstance(amount, Pending) else show(amount, value.signed, value.unit)
        topic = (*_rows_of(page), value.id)
        return Figure(within(page, label), shown, _exact(amount, newest), topic, hidden, otherwise)

    result, key = page.result(value.id), Key(page.place, value.id)
    if not isinstance(result, dict):
        yield key, figure(value.label, result)
        return
    yield key, figure(value.label, result)._replace(exact=dict)
    for part, amount in result.items():
        otherwise = "0" if isinstance(result, Points) else "None"
        if amount or not isinstance(result, Points):
            label = f"{value.label}, {show(part)}"
            yield key._replace(part=f"[{_exact(part, newest)}]"), figure(label, amount, otherwise)


def _of_roll(page: Page, odds: Odds) -> Iterator[tuple[Key, Figure]]:
    roll = odds.roll
    for name, outcome in odds.outcomes.items():
        chance, topic = odds.chance(name), (*_rows_of(page), roll.id, name)
        label, shown = within(page, f"Odds of {outcome.label}"), f"{percent(chance)} ({chance})"
        yield Key(page.place, roll.id, name), Figure(label, shown, chance, topic, outcome.show == "hidden")
    label, topic = within(page, f"{roll.label}, average"), (*_rows_of(page), roll.id)
    yield Key(page.place, roll.id), Figure(label, show(odds.average), odds.average, topic)


def _exact(value: Any, newest: Game) -> Any:
    match value:
        case Pending():
            return Pending
        case Item() if value.entry:
            collection = follow(value.entry.collection, newest.collections)
            entry = follow(value, collection.entries) if collection else None
            return entry.id if entry else str(value)
        case str():
            return str(value)
        case Row():
            return value.key
        case Thing():
            return value.name
        case dict():
            return {_exact(key, newest): _exact(member, newest) for key, member in value.items()}
        case tuple() if all(isinstance(member, Item) and member.entry for member in value):
            # Their order usually comes from their files' names, and no player would call it a result.
            return tuple(sorted(_exact(member, newest) for member in value))
        case tuple():
            return tuple(_exact(member, newest) for member in value)
    return value
