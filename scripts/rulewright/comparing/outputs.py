"""Lists everything that a result tells its reader, so that two versions of a game can be compared."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rulecalc import Game, Result
from rulecalc.language import Composite, Item, Points, is_table, percent, show
from rulecalc.model import ValueCell, follow
from rulecalc.tooling import FilledForm, Odds, Pending, Problem, Row
from rulewright.comparing.pairing import successor

WAITING = "no result"
NO_PROBLEM = "none"


class OutputKey(NamedTuple):
    place: str
    """The dotted path of its row, as in `FilledForm.numbered`."""
    cell: str
    """The value or roll. Empty for a problem."""
    part: str = ""


class Output(NamedTuple):
    label: str
    shown: str
    exact: Any
    topic: tuple[str, ...]
    """The same for each row's copy of a value, and for each key of some points."""
    hidden: bool = False
    otherwise: str = ""
    """What it means for the other revision to lack this output. Empty if it then cannot be compared."""
    brief: str = ""
    """`shown` without its exact fraction, for readers who are no reviewers."""


class Move(NamedTuple):
    key: OutputKey
    output: Output
    before: str
    after: str
    in_brief: tuple[str, str] | None = None
    """The two without their exact fractions, if they still differ then."""

    @property
    def is_problem(self) -> bool:
        return not self.key.cell


Outputs = Mapping[OutputKey, Output]


def moves(old: Outputs, new: Outputs) -> list[Move]:
    found = []
    for key, output in {**old, **new}.items():
        before, after = old.get(key), new.get(key)
        if before and after:
            if before.exact != after.exact:
                briefs = (before.brief, after.brief) if before.brief != after.brief else None
                found.append(Move(key, output, *_distinguished(before, after), briefs))
        elif output.otherwise and not _incomparable(key, output, new if before else old):
            shown = (output.shown, output.otherwise) if before else (output.otherwise, output.shown)
            found.append(Move(key, output, *shown))
    if any(move.is_problem for move in found):
        # The problem says it all; that everything after it has no result is no news.
        return [move for move in found if WAITING not in (move.before, move.after)]
    return found


def _distinguished(before: Output, after: Output) -> tuple[str, str]:
    if before.shown != after.shown:
        return before.shown, after.shown
    return f"{before.shown} ({before.exact})", f"{after.shown} ({after.exact})"


def _incomparable(key: OutputKey, output: Output, others: Outputs) -> bool:
    """Whether it lacks a counterpart only because its value is new or gone, or its check has a new id."""
    if key.cell:
        whole = others.get(key._replace(part=""))
        return whole is None or whole.exact is not dict
    return any(
        (other.shown, other.exact, at.place) == (output.shown, output.exact, key.place)
        for at, other in others.items()
    )


def outputs(result: Result, newest: Game) -> Outputs:
    """Entries are known by their ids in `newest`, so that renaming one moves nothing."""
    found: dict[OutputKey, Output] = {}
    on_sheet = {link.text for block in result.calculator.sheet for link in block.show}
    for filled in result.filled.with_rows():
        for value in filled.form.values:
            hidden = value.show == "hidden" and (bool(filled.numbered) or value.id not in on_sheet)
            found.update(_of_value(filled, value, hidden, newest))
        for roll in filled.form.rolls:
            if isinstance(odds := filled.result(roll.id), Odds):
                found.update(_of_roll(filled, odds))
    found.update(map(_of_problem, result.problems))
    return found


def within(filled: FilledForm, label: str) -> str:
    return f"{label} ({', '.join(_titles(filled))})" if isinstance(filled, Row) else label


def _titles(filled: FilledForm) -> tuple[str, ...]:
    return (*_titles(filled.group.filled), filled.name) if isinstance(filled, Row) else ()


def _of_problem(problem: Problem) -> tuple[OutputKey, Output]:
    filled = problem.filled
    key = OutputKey(filled.numbered, "", problem.waiver or problem.id + problem.at_by_number)
    label = within(filled, "note" if problem.kind == "note" else "problem")
    # "Choose 2" comes and goes with every question that an edit opens or closes.
    prompt = problem.kind in ("incomplete", "note") and any(
        field.path == problem.path for field in filled.form.inputs
    )
    topic = (*_rows_of(filled), "", problem.id, problem.kind)
    return key, Output(label, problem.message, problem.kind, topic, prompt, NO_PROBLEM)


def _rows_of(filled: FilledForm) -> tuple[str, ...]:
    return (*_rows_of(filled.group.filled), filled.group.field.id) if isinstance(filled, Row) else ()


def _of_value(
    filled: FilledForm, value: ValueCell, hidden: bool, newest: Game
) -> Iterator[tuple[OutputKey, Output]]:
    def output(label: str, amount: Any, otherwise: str = "") -> Output:
        shown = WAITING if isinstance(amount, Pending) else show(amount, value.format)
        topic = (*_rows_of(filled), value.id)
        return Output(within(filled, label), shown, _exact(amount, newest), topic, hidden, otherwise)

    result, key = filled.result(value.id), OutputKey(filled.numbered, value.id)
    if is_table(result) and all(result):
        result = dict(_table_cells(result))
    if not isinstance(result, dict):
        yield key, output(value.label, result)
        return
    yield key, output(value.label, result)._replace(exact=dict)
    for part, amount in result.items():
        otherwise = "0" if isinstance(result, Points) else "None"
        if amount or not isinstance(result, Points):
            label = f"{value.label}, {show(part)}"
            yield key._replace(part=f"[{_exact(part, newest)}]"), output(label, amount, otherwise)


def _table_cells(rows: tuple[dict[Any, Any], ...]) -> Iterator[tuple[str, Any]]:
    for number, row in enumerate(rows, 1):
        yield from ((f"line {number}, {show(heading)}", cell) for heading, cell in row.items())


def _of_roll(filled: FilledForm, odds: Odds) -> Iterator[tuple[OutputKey, Output]]:
    roll = odds.roll
    for name, outcome in odds.outcomes.items():
        chance, topic = odds.chance(name), (*_rows_of(filled), roll.id, name)
        label = within(filled, f"Odds of “{outcome.label}”")
        shown = percent(chance) + f" ({chance})" * (0 < chance < 1)
        yield (
            OutputKey(filled.numbered, roll.id, name),
            Output(label, shown, chance, topic, outcome.show == "hidden", brief=percent(chance)),
        )
    label, topic = within(filled, f"Average of “{roll.label}”"), (*_rows_of(filled), roll.id)
    yield OutputKey(filled.numbered, roll.id), Output(label, show(odds.average), odds.average, topic)


def _exact(value: Any, newest: Game) -> Any:
    match value:
        case Pending():
            return Pending
        case Item() if value.entry:
            collection = follow(value.entry.collection, newest.collections)
            entry = successor(value.entry, collection.entries) if collection else None
            return entry.id if entry else str(value)
        case str():
            return str(value)
        case Row():
            return value.key
        case Composite():
            return value.name
        case dict():
            return {_exact(key, newest): _exact(member, newest) for key, member in value.items()}
        case tuple() if all(isinstance(member, Item) and member.entry for member in value):
            # Their order usually comes from their files' names, and no player would call it a result.
            return tuple(sorted(_exact(member, newest) for member in value))
        case tuple():
            return tuple(_exact(member, newest) for member in value)
    return value
