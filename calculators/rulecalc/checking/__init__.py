"""Everything about a game that its schemas cannot say."""

from collections.abc import Container, Iterator, Mapping

from rulecalc.checking.claims import check_rulings
from rulecalc.checking.content import ContentChecker, ProseReader
from rulecalc.checking.effects import check_aims
from rulecalc.checking.examples import try_calculator
from rulecalc.checking.forms import check_calculator
from rulecalc.checking.ids import check_game_ids
from rulecalc.checking.namesakes import check_namesakes
from rulecalc.checking.type_checker import TypeChecker
from rulecalc.checking.typed_columns import warn_of_typed_columns
from rulecalc.checking.typed_copies import warn_of_typed_copies
from rulecalc.errors import DataPath, Fault
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Form, RowsInput
from rulecalc.model.game import Game

# Faults under these keys spoil a page but no result.
_PRESENTATION = {"text", "summary", "rule", "rests_on", "was", "examples", "sheet"}
_last_checked: dict[Game, TypeChecker] = {}
"""At most one. A game's pages are made just after it is checked, and need what the checker found."""


def check_game(
    game: Game, unreadable: Container[str] = (), read_prose: ProseReader = lambda _: ()
) -> list[Fault]:
    """All errors and warnings, one for each slip.

    `unreadable` holds ids that files left out of `game` may define. Prose needs `read_prose`.
    """
    checker, found = _check_types(game, read_prose)
    _last_checked.clear()
    _last_checked[game] = checker
    # House rules change numbers, and a new one may well match some figure by chance.
    if not checker.faults and game.book == game.id and game.house_rules is None:
        warn_of_typed_copies(checker)
        warn_of_typed_columns(checker)
    found += checker.warnings
    faults = [fault for fault in found if not fault.warning]
    spoiled = {
        fault.path[:end]
        for fault in faults
        if _PRESENTATION.isdisjoint(fault.path)
        for end in range(len(fault.path) + 1)
    }
    places = {fault.path for fault in faults}
    for calculator in game.calculators.values():
        if spoiled and not spoiled.isdisjoint(checker.reached_from(_parts(checker, calculator))):
            continue
        for fault in try_calculator(game, calculator):
            # With a file missing, an example may fail for that reason alone.
            if fault.path not in places and not (
                unreadable and _may_be_missing(checker, calculator, unreadable)
            ):
                places.add(fault.path)
                faults.append(fault)
    # A file that is left out may be the very one that would clear a suspicion.
    faults += [fault for fault in found if fault.warning and fault.path not in places and not unreadable]
    return [fault for fault in faults if fault.near.rpartition("/")[2] not in unreadable]


def _check_types(game: Game, read_prose: ProseReader = lambda _: ()) -> tuple[TypeChecker, list[Fault]]:
    checker = TypeChecker(game)
    check_game_ids(checker)
    content = ContentChecker(checker, read_prose)
    content.check()
    for calculator in game.calculators.values():
        with checker.reporting(calculator.path):
            check_calculator(checker, calculator)
    check_aims(checker)
    check_namesakes(checker)
    if not checker.faults:
        check_rulings(checker)
    return checker, [*checker.faults.values(), *dict.fromkeys(content.more)]


def _parts(checker: TypeChecker, calculator: Calculator) -> list[DataPath]:
    return [calculator.path, *(path for path in checker.used if path[:2] == calculator.path)]


def _may_be_missing(checker: TypeChecker, calculator: Calculator, unreadable: Container[str]) -> bool:
    """Whether the calculator reads a collection that may have lost an entry."""
    reached = checker.reached_from(_parts(checker, calculator))
    return any(path[0] == "collections" and f"collections/{path[1]}" in unreadable for path in reached)


def dependants(game: Game) -> Mapping[str, list[tuple[Calculator, list[str]]]]:
    """For each ruling, the calculators whose results can rest on it, with those results' labels."""
    checker = _last_checked.get(game) or _check_types(game)[0]
    found: dict[str, list[tuple[Calculator, list[str]]]] = {ruling: [] for ruling in game.rulings}
    for calculator in game.calculators.values():
        on_sheet = {link.text for block in calculator.sheet for link in block.show}
        results = [
            (label, checker.reached_from([path])) for label, path in _results(game, calculator.form, on_sheet)
        ]
        # A result rests on whatever any of its parts uses, even one that is not shown.
        used = checker.reached_from(_parts(checker, calculator))
        for ruling in game.rulings.values():
            labels = list(dict.fromkeys(label for label, reached in results if ruling.path in reached))
            if labels or ruling.path in used:
                found[ruling.id].append((calculator, labels))
    return found


def _results(game: Game, form: Form, on_sheet: Container[str]) -> Iterator[tuple[str, DataPath]]:
    for value in form.values:
        if value.show != "hidden" or value.id in on_sheet:
            yield value.label, value.path
    for roll in form.rolls:
        yield from (
            (outcome.label, roll.path) for outcome in roll.outcomes.values() if outcome.show != "hidden"
        )
    for field in form.inputs:
        if isinstance(field, RowsInput):
            yield from _results(game, field.form, ())
        yield from (("What is legal", check.path) for check in getattr(field, "option_checks", ()))
    yield from (("What is legal", check.path) for check in form.checks)
    yield from ((action.label.text, action.path) for action in form.actions if "{{" not in action.label.text)
    for use in form.uses:
        yield from (
            ("What is legal", check.path) for check in game.calculator(use.calculator.text).form.checks
        )
