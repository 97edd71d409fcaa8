"""The places on a form where an answer can go, and random answers for them."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from math import ceil, floor
from random import Random
from typing import Any, assert_never

from rulecalc.evaluation.answers import path_segment
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.inputs import NumberBox, whole_number
from rulecalc.evaluation.pending import Pending
from rulecalc.language.display import show
from rulecalc.language.values import answer_for
from rulecalc.model.form import (
    ChoiceInput,
    DiceInput,
    DrawInput,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
)

NEARBY = 6
UNBOUNDED = 100


@dataclass(frozen=True)
class Question:
    filled: FilledForm
    name: str
    """Dotted, as `with_answer` takes it."""
    label: str
    among: str
    """What tells it from others with the same label."""
    current: Any
    choices: Sequence[Any]
    count: int | None = None
    """How many of the choices make one answer, if it is a list."""

    def offered(self, words: AbstractSet[str]) -> list[Any]:
        """Those of its choices that are among these ids and numbers."""
        if not isinstance(self.choices, range):
            return [choice for choice in self.choices if str(choice) in words]
        numbers = {number for word in words if (number := whole_number(word)) is not None}
        return sorted(number for number in numbers if number in self.choices)

    def random_answer(self, random: Random) -> Any:
        choices = self.choices
        if isinstance(choices, range) and self.current is not None and random.random() < 0.5:
            nearby = range(self.current - NEARBY, self.current + NEARBY + 1)
            choices = [number for number in nearby if number in choices] or choices
        return self.answer_with(random.choice(choices), random)

    def answer_with(self, choice: Any, random: Random) -> Any:
        if self.count is None:
            return answer_for(choice) if isinstance(choice, (str, Row)) else choice
        others = random.sample(self.choices, min(self.count, len(self.choices)))
        return [answer_for(member) for member in dict.fromkeys([choice, *others])][: self.count]


def questions(filled: FilledForm, *, only_read: bool = False) -> Iterator[Question]:
    """With `only_read`, just those that have been needed so far: a form works out nothing until asked."""
    for field in filled.form.inputs:
        if (field.id in filled.answers or not only_read) and filled.answer(field).asked:
            yield from (question for question in questions_at(field, filled) if question.choices)
            for row in filled.rows(field):
                yield from questions(row, only_read=only_read)


def questions_at(field: Input, filled: FilledForm) -> Iterator[Question]:
    answer, name = filled.answer(field), filled.numbered + field.id
    current = filled.result(field.id)
    current = None if isinstance(current, Pending) else current
    alone = sum(other.label == field.label for other in filled.form.inputs) == 1
    question = Question(
        filled, name, field.label, "" if alone else field.group or field.id, current, (False, True)
    )
    match field:
        case ToggleInput():
            yield question
        case ChoiceInput():
            count = (2 if answer.count is None else answer.count) if field.many else None
            yield replace(question, choices=answer.options or (), count=count)
        case RowsInput():
            rows = len(filled.rows(field))
            if not field.loop and (field.max is None or rows < field.max):
                yield replace(question, name=f"{name}.{rows + 1}", current=rows, choices=[{}])
        case PointsInput():
            among = field.label if len(filled.form.inputs) > 1 else ""
            for key, box in answer.boxes.items():
                dotted, amount = f"{name}.{path_segment(str(key))}", whole_number(box.shown)
                yield Question(filled, dotted, show(key), among, amount, numbers_in(box))
        case IntegerInput() | NumberInput():
            yield from (replace(question, choices=numbers_in(box)) for box in answer.boxes.values())
        case DrawInput():
            rolled = whole_number(answer.boxes[""].shown) if answer.boxes else None
            yield replace(question, current=rolled, choices=answer.options or ())
        case TextInput() | DiceInput():
            pass
        case _:
            assert_never(field)


def numbers_in(box: NumberBox) -> range:
    middle = whole_number(box.shown) or 0
    low = middle - UNBOUNDED if box.low is None else max(ceil(box.low), middle - UNBOUNDED**3)
    high = middle + UNBOUNDED if box.high is None else min(floor(box.high), middle + UNBOUNDED**3)
    return range(low, high + 1)
