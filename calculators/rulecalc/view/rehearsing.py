"""Edits that nobody sees. They run the code that the reader's first edit will need."""

from rulecalc.evaluation.answers import path_segment
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.inputs import whole_number


def likely_edits(root: FilledForm) -> list[list[str]]:
    """A step up for each whole number in the form, and a new name."""
    edits = []
    for field in root.form.inputs:
        for key, box in root.answer(field).boxes.items():
            if (number := whole_number(box.shown)) is not None:
                name = field.id if key == "" else f"{field.id}.{path_segment(str(key))}"
                edits.append(["set", name, str(number + 1)])
    return [*edits, ["rename", "…"]]
