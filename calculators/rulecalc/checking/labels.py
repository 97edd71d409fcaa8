"""Labels that are shown just as they are written, and that look as if they were meant to be worked out."""

from collections.abc import Iterator

from rulecalc.checking.type_checker import TypeChecker
from rulecalc.errors import DataPath
from rulecalc.model.form import ChoiceInput, Form, RowsInput
from rulecalc.model.source import QUOTE


def check_plain_labels(checker: TypeChecker, form: Form) -> None:
    for path, words in _labels(form):
        if quoted := QUOTE.search(words):
            cause = "a label is shown just as it is written, braces and all"
            checker.warn(path, f"{cause}; put the formula in a 'help' or a 'note'", quoted[0])


def _labels(form: Form) -> Iterator[tuple[DataPath, str]]:
    yield from (((*cell.path, "label"), cell.label) for cell in form.cells.values())
    for field in form.inputs:
        yield (*field.path, "group"), field.group
        if isinstance(field, RowsInput):
            yield from (((*field.path, "add"), field.add), ((*field.path, "roll_all"), field.roll_all))
        elif isinstance(field, ChoiceInput):
            yield (*field.path, "blank"), field.blank
            yield from (((*field.path, "options", name), words) for name, words in field.options.items())
    for roll in form.rolls:
        yield (*roll.path, "otherwise"), roll.otherwise
        for parts in (roll.dice, roll.values, roll.outcomes):
            yield from (((*part.path, "label"), part.label) for part in parts.values())
