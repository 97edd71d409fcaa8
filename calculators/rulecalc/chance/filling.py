"""First answers for what is open, and new ones for those of chance's that no longer fit."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, assert_never

from rulecalc.actions.generating import rolled_answer
from rulecalc.chance.draft import Draft, Spot
from rulecalc.chance.gauges import input_gauges, is_checked, option_misses
from rulecalc.chance.hints import between, in_random_order, weight_of, words_for
from rulecalc.chance.leeway import Leeway, Say, needs_a_person, needs_answer
from rulecalc.chance.questions import numbers_in
from rulecalc.evaluation.answers import ROW_ID, given_for, new_row_id
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.inputs import Answer, whole_number
from rulecalc.language.values import TYPED_IN, Item, Value, answer_for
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
    can_be_rolled,
)

_TOGGLE_CHANGES = 0.3
_AIMS = 0.4
_FEW = 2
_SHORT_LIST = 6
_AS_IT_IS: Any = object()


class Filler:
    def __init__(self, draft: Draft, leeway: Leeway) -> None:
        self.draft, self.leeway, self.random = draft, leeway, draft.random
        self.shunned: Mapping[str, Sequence[str]] = {}
        """By an input's name: the options that it had before it was to be rolled again."""
        self.aims: set[Spot] = set()
        """Choices that scores are to be fitted to, or an option that needs much would never come up."""
        self.is_frugal = False
        """Whether a number that has a default keeps it, whatever its hint."""

    def fill_form(self, prefix: str) -> None:
        if filled := self.draft.form_at(prefix):
            for field in filled.form.inputs:
                self.fill(Spot(prefix, field))
                if isinstance(field, RowsInput):
                    for row in self.rows_of(Spot(prefix, field)):
                        self.fill_form(row)

    def aim(self, field: Input) -> None:
        """Now and then, choose without regard to what the option needs."""
        root, spot = self.draft.root, Spot("", field)
        if (
            not isinstance(field, ChoiceInput)
            or field.many
            or field.optional
            or not self._is_open(root, spot)
        ):
            return
        options = [
            it
            for it in root.answer(field).options or ()
            if answer_for(it) not in self.shunned.get(field.id, ())
        ]
        if self.random.random() < _AIMS:
            for option in islice(
                in_random_order(options, [weight_of(root, field, it) for it in options], self.random), 1
            ):
                self.draft.set(spot.name, answer_for(option))
                self.aims.add(spot)

    def rows_of(self, spot: Spot) -> list[str]:
        filled = self.draft.form_at(spot.prefix)
        return [row.prefix for row in filled.rows(spot.field)] if filled else []

    def fill(self, spot: Spot) -> bool:
        """Whether it changed the answer."""
        filled, field = self.draft.form_at(spot.prefix), spot.field
        if not filled or not (answer := filled.answer(field)).asked or not self.leeway.say(filled, field):
            return False
        if spot in self.aims and not answer.flags:
            return False
        is_open = self._is_open(filled, spot)
        match field:
            case ChoiceInput():
                new = self._choice(filled, field, answer, is_open)
            case IntegerInput() | NumberInput() | DrawInput():
                new = self._number(filled, field, answer, is_open)
            case PointsInput():
                new = self._points(filled, field, answer, is_open)
            case ToggleInput():
                new = field.default != (self.random.random() < _TOGGLE_CHANGES) if is_open else _AS_IT_IS
            case TextInput() | DiceInput():
                new = next(iter(words_for(filled, field, self.random) if is_open else ()), _AS_IT_IS)
            case RowsInput():
                new = self._rows(filled, field, is_open)
            case _:
                assert_never(field)
        if new is _AS_IT_IS or new == given_for(field, filled.given):
            return False
        self.draft.set(spot.name, new)
        return True

    def _is_open(self, filled: FilledForm, spot: Spot) -> bool:
        """A blank that chance chose is stored too, so an input with nothing stored has not had its turn."""
        is_unstored = given_for(spot.field, filled.given) is None
        return is_unstored and self.leeway.say(filled, spot.field) == Say.FREE

    def _number(
        self, filled: FilledForm, field: IntegerInput | NumberInput | DrawInput, answer: Answer, is_open: bool
    ) -> Any:
        if not (is_open or answer.flags) or not (box := answer.boxes.get("")):
            return _AS_IT_IS
        if can_be_rolled(field):
            rolled = rolled_answer(filled, field, self.random)
            return _AS_IT_IS if rolled is None else rolled
        allowed, now = numbers_in(box), whole_number(box.shown)
        if not allowed:
            return _AS_IT_IS
        if (hinted := between(filled, field)) and not (self.is_frugal and now is not None):
            return _within(self.random.choice(hinted[:: unit_of(field)]), allowed)
        if now is not None:
            return _within(now, allowed) if answer.flags else _AS_IT_IS
        if needs_answer(field) and box.low is not None and box.high is not None:
            return allowed[0] if self.is_frugal else self.random.choice(allowed[:: unit_of(field)])
        # With no bounds, only a check can say what kind of number is wanted.
        return _within(0, allowed) if needs_answer(field) and is_checked(filled, field) else _AS_IT_IS

    def _points(self, filled: FilledForm, field: PointsInput, answer: Answer, is_open: bool) -> Any:
        stored = given_for(field, filled.given) or {}
        hinted = between(filled, field)
        if not (answer.flags or hinted):
            return _AS_IT_IS
        given = self.leeway.given_to(filled, field) or {}
        amounts = {key: amount for key, amount in stored.items() if key in given or key not in answer.unused}
        for key, box in answer.boxes.items():
            allowed, now = numbers_in(box), whole_number(box.shown) or 0
            if allowed and self.leeway.is_open_key(filled, field, key):
                if hinted and str(key) not in stored and weight_of(filled, field, key):
                    amounts[str(key)] = _within(self.random.choice(hinted), allowed)
                elif now not in allowed:
                    amounts[str(key)] = _within(now, allowed)
        return amounts

    def _choice(self, filled: FilledForm, field: ChoiceInput, answer: Answer, is_open: bool) -> Any:
        if answer.options is None or not (
            is_open or any(it.is_obstacle for it in input_gauges(filled, field))
        ):
            return _AS_IT_IS
        given = self.leeway.given_options(filled, field)
        kept = [] if is_open and not given else self.own_options(filled, field)
        fitting = [it for it in kept if it in answer.options or _is_typed(it) if self.fits(filled, field, it)]
        wanted = max(0, self._how_many(filled, field, answer, len(fitting), is_open) - len(given))
        chosen = [*map(answer_for, fitting[:wanted])]
        taken = [*fitting, *(it for it in answer.chosen if it not in kept and given)]
        chosen += map(answer_for, islice(self.options(filled, field, taken), wanted - len(chosen)))
        if field.other and len(chosen) < wanted:
            typed = [TYPED_IN + it for it in words_for(filled, field, self.random, wanted + len(given))]
            chosen = [it for it in dict.fromkeys([*chosen, *typed]) if it not in given][:wanted]
        if len(chosen) < wanted and not field.optional and not field.other:
            # One that fails its checks shows what would have to change.
            others = [it for it in answer.options if it not in taken and answer_for(it) not in chosen]
            others.sort(key=lambda it: (it not in kept, self.random.random()))
            chosen += map(answer_for, others[: wanted - len(chosen)])
        return [*given, *chosen] if field.many else chosen[0] if chosen else ""

    def _how_many(
        self, filled: FilledForm, field: ChoiceInput, answer: Answer, held: int, is_open: bool
    ) -> int:
        given = len(self.leeway.given_options(filled, field))
        hinted = between(filled, field) if is_open else None
        if hinted:
            most = 1 if not field.many else hinted[-1] if answer.count is None else answer.count
            return min(self.random.choice(hinted), most)
        if not field.many:
            return 1
        if answer.count is not None:
            return answer.count
        if not is_open:
            return held + given
        # Whatever a check reads is left for the check to ask for.
        return 0 if is_checked(filled, field) else self.random.randint(not field.optional, _FEW)

    def own_options(self, filled: FilledForm, field: ChoiceInput) -> list[Value]:
        """Those that are chosen, but not by the reader, whose own come first."""
        answer, given = filled.answer(field), self.leeway.given_options(filled, field)
        return answer.chosen[len([it for it in dict.fromkeys(given) if it not in answer.unused]) :]

    def fits(self, filled: FilledForm, field: ChoiceInput, option: Value) -> bool:
        return all(check.kind == "gm" for check, _ in option_misses(filled, field, option))

    def options(self, filled: FilledForm, field: ChoiceInput, taken: Sequence[Value]) -> Iterator[Value]:
        """Those that pass their checks, in a random order. Any that chance would rather avoid come last."""
        offered = [it for it in filled.answer(field).options or () if it not in taken]
        weights = [weight_of(filled, field, it) for it in offered]
        shunned, later = self.shunned.get(filled.prefix + field.id, ()), []
        for option in in_random_order(offered, weights, self.random):
            kinds = {check.kind for check, _ in option_misses(filled, field, option)}
            if kinds <= {"gm"}:
                if answer_for(option) in shunned or (kinds and not (field.chance and field.chance.gm)):
                    later.append(option)
                else:
                    yield option
        if needs_answer(field) or shunned:
            yield from later
        if needs_answer(field):
            weightless = [it for it, weight in zip(offered, weights, strict=True) if not weight]
            self.random.shuffle(weightless)
            yield from (it for it in weightless if self.fits(filled, field, it))

    def _rows(self, filled: FilledForm, field: RowsInput, is_open: bool) -> Any:
        rows = [dict(row.given) for row in filled.rows(field)]
        wanted = field.min
        if is_open and (hinted := between(filled, field)):
            wanted = max(wanted, self.random.choice(hinted))
        elif is_open and field.max and field.max <= _SHORT_LIST and not needs_a_person(field.form):
            wanted = self.random.randint(wanted, field.max)
        wanted = wanted if field.max is None else min(wanted, field.max)
        if not is_open and len(rows) >= wanted:
            return _AS_IT_IS
        return rows + [self.new_row() for _ in range(wanted - len(rows))]

    def new_row(self) -> dict[str, Any]:
        return {ROW_ID: new_row_id(self.random)}


def unit_of(field: object) -> int:
    return max(1, int(getattr(field, "step", 1)))


def _within(number: int, allowed: range) -> int:
    return max(allowed[0], min(number, allowed[-1]))


def _is_typed(option: Value) -> bool:
    return isinstance(option, Item) and option.custom
