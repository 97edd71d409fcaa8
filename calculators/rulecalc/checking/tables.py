"""Checking tables that lead to each other, and draws from them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from rulecalc.checking.type_checker import TypeChecker, TypeScope
from rulecalc.errors import RulesError
from rulecalc.fields import nested_values
from rulecalc.language.kinds import NOT_NUMBERS, UNKNOWN, Kind, whole
from rulecalc.language.totals import table_dice
from rulecalc.model.form import DrawInput
from rulecalc.model.named import Named
from rulecalc.model.records import Table, TableRow
from rulecalc.model.source import Link, Prose


def check_loops(checker: TypeChecker) -> None:
    """Only tables with a `roll` are rolled in turn, so the others may name each other freely."""
    rolled = {table.id: table for table in checker.game.tables.values() if table.is_rolled}
    done: set[str] = set()
    for start in rolled.values():
        trail = {} if start.id in done else {start.id: _tables_in(start)}
        while trail:
            link = next(trail[next(reversed(trail))], None)
            if not link:
                done.add(trail.popitem()[0])
            elif link.text in trail:
                loop = " -> ".join([*list(trail)[list(trail).index(link.text) :], link.text])
                advice = f"for a result that says to roll again, link to [[{link.text}]] in a prose column"
                checker.fault(link.path, f"rolling goes round in a loop: {loop}; {advice}", link.text)
            elif link.text in rolled and link.text not in done:
                trail[link.text] = _tables_in(rolled[link.text])


def warn_of_endless_rolls(checker: TypeChecker, links_in: Callable[[Prose], Iterable[Link]]) -> None:
    """A link in a row is rolled in turn too. It may lead back, as "roll again" does, if some row ends it."""
    game = checker.game

    def led_to(row: TableRow) -> Iterator[Named]:
        for value in nested_values(row.record):
            links = [Link(f"tables/{link.text}", link.path) for link in value.tables()]
            for link in links_in(value.content) if isinstance(value.content, Prose) else links:
                with suppress(RulesError):  # Reported where it stands.
                    yield game.find(link)

    endless = {
        table: [set(led_to(row)) for row in table.rows] for table in game.tables.values() if table.is_rolled
    }
    while ending := [it for it, rows in endless.items() if any(endless.keys().isdisjoint(to) for to in rows)]:
        for table in ending:
            del endless[table]
    for table in endless:
        message = "rolling on this table never ends: every row leads into a loop of tables"
        checker.warn((*table.path, "roll") if table.roll else table.path, message)


def _tables_in(table: Table) -> Iterator[Link]:
    return (link for row in table.rows for value in nested_values(row.record) for link in value.tables())


def check_draw(scope: TypeScope, field: DrawInput) -> Kind:
    checker, name = scope.checker, field.table.text.strip().removeprefix("tables/")
    scope.formula(field.default, {}, whole)
    scope.formula(field.plus, {}, whole)
    named = checker.game.tables.get(name)
    kind = checker.table(named) if named else scope.formula(field.table, {}, _as_table)
    if kind.tag != "table":
        return UNKNOWN
    with checker.reporting(field.table.path):
        if not kind.of.roll:
            table_dice(kind.of)
    return Kind("record", kind.of, DrawInput.MEMBERS)


def _as_table(kind: Kind) -> Kind:
    if kind.tag not in ("table", "unknown", "none"):
        raise RulesError(f"a table is needed here, not {NOT_NUMBERS.get(kind.tag, 'a number')}")
    return kind
