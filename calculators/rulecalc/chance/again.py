"""Finishing a saved document, in which some answers may be chance's already, or rolling those again."""

from rulecalc.chance.finishing import Finisher
from rulecalc.chance.gauges import gauges_of
from rulecalc.chance.ownership import without_chance
from rulecalc.commands.marks import NAME, has_marks, marks_in
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import as_choices, given_for
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.locating import GONE, locate
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import ChoiceInput, Input
from rulecalc.results.worksheet import Worksheet


def finisher_for(sheet: Worksheet, root: FilledForm, is_again: bool, subject: str, seed: int) -> Finisher:
    """`subject` is a step to finish, or an input to roll again. Without one, it is the whole form."""
    calculator = sheet.calculator
    if subject == NAME:
        return Finisher(sheet, root.given, seed, within=())
    is_alone = is_again and bool(subject)
    given = without_chance(calculator, root, lambda _: True, is_alone)
    if not is_again:
        steps = [step.form.inputs for step in calculator.steps if step.id == subject]
        if subject and not steps:
            raise InputError(GONE)
        start = without_chance(calculator, root, lambda _: False)
        return Finisher(sheet, given, seed, start, steps[0] if steps else None)
    within, shunned = _left_to_chance(calculator, root), {}
    start = given
    if subject:
        start = without_chance(calculator, root, lambda name: f"{name}.".startswith(f"{subject}."), True)
        filled, name = locate(root, subject)
        if isinstance(field := filled.cells.get(name), ChoiceInput):
            shunned[subject] = as_choices(given_for(field, filled.given), field.many) or []
    finisher = Finisher(sheet, given, seed, start, within)
    finisher.filler.shunned = shunned
    return finisher


def _left_to_chance(calculator: Calculator, root: FilledForm) -> list[Input]:
    """All but the steps that are still to do and that chance has had no hand in."""
    open_inputs = {
        it.prefix.partition(".")[0] or it.at for it in gauges_of(root) if it.miss and it.kind == "incomplete"
    }
    untouched = [
        step.form.inputs
        for step in calculator.steps
        if any(field.id in open_inputs for field in step.form.inputs)
        if not any(
            it.id in marks_in(root.given) or has_marks(root.given.get(it.id)) for it in step.form.inputs
        )
    ]
    return [field for field in calculator.form.inputs if not any(field in inputs for inputs in untouched)]
