"""Checking what a form takes from saved characters and from entries."""

from collections.abc import Callable

from rulecalc.checking.play import check_given
from rulecalc.checking.type_checker import TypeScope
from rulecalc.language.kinds import TEXT
from rulecalc.model.form import Form, RowsInput
from rulecalc.model.game import follow
from rulecalc.model.play import EntryIntake, Intake


def check_intakes(
    top: TypeScope, form: Form, rows: RowsInput | None, scope_of: Callable[[Form], TypeScope]
) -> None:
    """`rows` are those whose form it is, if any."""
    can_be_added = bool(rows and not rows.loop)
    for intake in form.takes:
        _check_character(top, intake, form, scope_of)
        if intake.shares and not can_be_added:
            top.checker.fault(intake.shares[0].path, "only rows that a character can join have 'shares'")
    for taken in form.takes_entries:
        _check_entry(top, taken, form)
        if not can_be_added:
            top.checker.fault(taken.collection.path, "only rows that can be added take from a collection")


def _check_character(
    top: TypeScope, intake: Intake, form: Form, scope_of: Callable[[Form], TypeScope]
) -> None:
    calculators = {name: it for name, it in top.checker.game.calculators.items() if it.saves}
    if not (source := follow(intake.calculator.text, calculators)):
        return top.expect(intake.calculator, calculators, "no calculator that saves has the id")
    check_given(scope_of(source.form), intake.given, {"this": TEXT}, form)
    ours, theirs = ({field.id: field for field in it.inputs} for it in (form, source.form))
    for link in intake.shares:
        top.expect(link, ours, "these rows have no input or pool")
        top.expect(link, theirs, f"'{source.id}' has no input or pool")
        if link.text in intake.given:
            top.checker.fault(link.path, f"'{link.text}' is shared, so take it out of 'given'", link.text)
        elif (
            link.text in ours and link.text in theirs and type(ours[link.text]) is not type(theirs[link.text])
        ):
            message = f"'{link.text}' must have the same type here as in '{source.id}' to be shared"
            top.checker.fault(link.path, message, link.text)


def _check_entry(top: TypeScope, intake: EntryIntake, form: Form) -> None:
    checker = top.checker
    if not (collection := checker.game.collections.get(intake.collection.text)):
        return top.expect(intake.collection, checker.game.collections, "unknown collection")
    fields = {name: checker.entry_field(collection, name, None) for name in collection.fields}
    check_given(top, intake.given, {**fields, "this": checker.entries_of(collection.id)}, form)
