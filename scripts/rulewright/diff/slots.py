"""The places on a form where an answer can go, and drawing answers for them."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from rulecalc.answers import path_segment
from rulecalc.evaluation.inputs import Spinner, whole_number
from rulecalc.evaluation.page import Page, Row
from rulecalc.evaluation.pending import Pending
from rulecalc.language.data import Item, answer_for
from rulecalc.language.display import show
from rulecalc.model.form import ChoiceInput, Input, IntegerInput, PointsInput, RowsInput, ToggleInput
from rulewright.diff.figures import within

NEARBY = 6
UNBOUNDED = 100


@dataclass(frozen=True)
class Slot:
    page: Page
    name: str
    """Dotted, as `with_answer` takes it."""
    label: str
    among: str
    """What tells it from others with the same label."""
    current: Any
    choices: Sequence[Any]
    count: int | None = None
    """How many of the choices make one answer, if it is a list."""

    def words(self) -> str:
        page = self.page
        if isinstance(page, Row) and isinstance(self.current, Item) and self.current.name in page.name:
            return within(page.group.page, page.name)
        words = self.label if self.current is True else f"{self.label} {show(self.current)}"
        words += f" ({self.among})" if self.among else ""
        return within(page, words)

    def offered(self, words: AbstractSet[str]) -> list[Any]:
        """Those of its choices that are among these ids and numbers."""
        if not isinstance(self.choices, range):
            return [choice for choice in self.choices if str(choice) in words]
        numbers = {number for word in words if (number := whole_number(word)) is not None}
        return sorted(number for number in numbers if number in self.choices)

    def draw(self, random: Random) -> Any:
        choices = self.choices
        if isinstance(choices, range) and self.current is not None and random.random() < 0.5:
            nearby = range(self.current - NEARBY, self.current + NEARBY + 1)
            choices = [number for number in nearby if number in choices] or choices
        return self.answer_with(random.choice(choices), random)

    def answer_with(self, choice: Any, random: Random) -> Any:
        if self.count is None:
            return answer_for(choice) if isinstance(choice, str) else choice
        others = random.sample(self.choices, min(self.count, len(self.choices)))
        return [answer_for(member) for member in dict.fromkeys([choice, *others])][: self.count]


def slots(page: Page, *, only_read: bool = False) -> Iterator[Slot]:
    """With `only_read`, just those that have been needed so far: a page works out nothing until asked."""
    for field in page.form.inputs:
        if (field.id in page.answers or not only_read) and page.answer(field).asked:
            yield from (slot for slot in _of_field(field, page) if slot.choices)
            for row in page.rows(field):
                yield from slots(row, only_read=only_read)


def _of_field(field: Input, page: Page) -> Iterator[Slot]:
    answer, name = page.answer(field), page.place + field.id
    current = page.result(field.id)
    current = None if isinstance(current, Pending) else current
    alone = sum(other.label == field.label for other in page.form.inputs) == 1
    slot = Slot(page, name, field.label, "" if alone else field.group or field.id, current, (False, True))
    match field:
        case ToggleInput():
            yield slot
        case ChoiceInput():
            count = (2 if answer.count is None else answer.count) if field.many else None
            yield replace(slot, choices=answer.options or (), count=count)
        case RowsInput() if not field.loop:
            rows = len(page.rows(field))
            if field.max is None or rows < field.max:
                yield replace(slot, name=f"{name}.{rows + 1}", current=rows, choices=[{}])
        case PointsInput():
            among = field.label if len(page.form.inputs) > 1 else ""
            for key, spinner in answer.spinners.items():
                dotted, amount = f"{name}.{path_segment(str(key))}", whole_number(spinner.shown)
                yield Slot(page, dotted, show(key), among, amount, _numbers(spinner))
        case IntegerInput() if answer.spinners:
            yield replace(slot, choices=_numbers(answer.spinners[""]))


def _numbers(spinner: Spinner) -> range:
    middle = whole_number(spinner.shown) or 0
    low = middle - UNBOUNDED if spinner.low is None else max(spinner.low, middle - UNBOUNDED**3)
    high = middle + UNBOUNDED if spinner.high is None else min(spinner.high, middle + UNBOUNDED**3)
    return range(low, high + 1)
