"""A step of a random walk through a form's answers, legal or not, for trying rules out."""

from collections import defaultdict
from collections.abc import Set as AbstractSet
from random import Random
from typing import Any, TypeVar

from rulecalc.chance.questions import numbers_in, questions, questions_at
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.language.values import TYPED_IN
from rulecalc.model.form import ChoiceInput, DiceInput, IntegerInput, NumberInput, RowsInput, TextInput

T = TypeVar("T")
_EDITS_AT_ONCE = 6
_SMALL = range(1, 13)


def wander(filled: FilledForm, random: Random, favoured: AbstractSet[str] = frozenset()) -> dict[str, Any]:
    """A few new answers, by dotted name. Chance alone would seldom land on the `favoured` ids and numbers."""
    asked = list(questions(filled))
    blank = [question for question in asked if question.current in (None, ())]
    # Blanks first, or little of a long form would ever be worked out.
    chosen = _some(blank, 2, random) + _some(asked, random.randint(1, _EDITS_AT_ONCE), random)
    replaced = {question.name: question.random_answer(random) for question in chosen}
    offering = defaultdict(list)
    for question in asked:
        for choice in question.offered(favoured):
            offering[choice].append(question)
    for choice in _some(list(offering), random.randint(0, 3), random):
        question = random.choice(offering[choice])
        replaced[question.name] = question.answer_with(choice, random)
    return replaced


def stand_ins(root: FilledForm, random: Random) -> dict[str, Any]:
    """Any plain answer, by dotted name, for each input that waits for one."""
    found: dict[str, Any] = {}
    for filled in root.with_rows():
        for field in filled.form.inputs:
            answer, name = filled.answer(field), filled.prefix + field.id
            if all(flag.kind != "incomplete" for flag in answer.flags):
                continue
            if isinstance(field, (TextInput, DiceInput)):
                found[name] = "1d6" if isinstance(field, DiceInput) else "A"
            elif isinstance(field, (IntegerInput, NumberInput)) and (allowed := numbers_in(answer.boxes[""])):
                found[name] = random.choice([it for it in _SMALL if it in allowed] or allowed)
            elif isinstance(field, ChoiceInput) and field.other and not answer.options:
                found[name] = f"{TYPED_IN}A"
            elif not isinstance(field, RowsInput):
                found |= {
                    it.name: it.random_answer(random) for it in questions_at(field, filled) if it.choices
                }
    return found


def _some(among: list[T], count: int, random: Random) -> list[T]:
    return random.sample(among, min(len(among), count))
