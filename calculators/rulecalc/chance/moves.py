"""One small change to the answers that chance has given."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rulecalc.actions.generating import rolled_answer
from rulecalc.chance.draft import Spot
from rulecalc.chance.filling import Filler, unit_of
from rulecalc.chance.hints import between, weight_of
from rulecalc.chance.leeway import needs_a_person
from rulecalc.chance.questions import numbers_in
from rulecalc.evaluation.answers import given_for, path_segment
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.inputs import whole_number
from rulecalc.language.values import Value, answer_for
from rulecalc.model.form import (
    ChoiceInput,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    ToggleInput,
    can_be_rolled,
)

_MOST_ROWS = 40
_MOST_STEPS = 200
_NEAR = 4


class Dial(NamedTuple):
    """One number that chance may set."""

    spot: Spot
    name: str
    now: int
    allowed: range
    weight: float

    @property
    def unit(self) -> int:
        return unit_of(self.spot.field)


class Mover:
    def __init__(self, filler: Filler) -> None:
        self.filler, self.draft, self.leeway, self.random = filler, filler.draft, filler.leeway, filler.random
        self.is_desperate = False
        """Whether to go past a hint, and to change a number such as a level."""

    def dials(self, spot: Spot) -> list[Dial]:
        filled, field = self.draft.form_at(spot.prefix), spot.field
        if (
            not filled
            or not isinstance(field, (IntegerInput, NumberInput, PointsInput))
            or can_be_rolled(field)
        ):
            return []
        is_points, hinted = (
            isinstance(field, PointsInput),
            None if self.is_desperate else between(filled, field),
        )
        return [
            Dial(
                spot,
                f"{spot.name}.{path_segment(str(key))}" if is_points else spot.name,
                whole_number(box.shown) or 0,
                _up_to(numbers_in(box), hinted),
                weight_of(filled, field, key) if is_points else 1,
            )
            for key, box in filled.answer(field).boxes.items()
            if self.leeway.is_open_key(filled, field, key)
        ]

    def change(self, spot: Spot, beside: Sequence[Spot], lean: int, gap: float, is_wild: bool) -> None:
        """`lean` is 1 where more is likely to help, and -1 where less is. `gap` is how much is amiss."""
        filled, field = self.draft.form_at(spot.prefix), spot.field
        if not filled:
            return
        if can_be_rolled(field):
            if (rolled := rolled_answer(filled, field, self.random)) is not None:
                self.draft.set(spot.name, rolled)
        elif isinstance(field, ChoiceInput):
            self._choose_again(filled, field, self._way(lean))
        elif isinstance(field, ToggleInput):
            self.draft.set(spot.name, not filled.result(field.id))
        elif isinstance(field, RowsInput):
            self._change_rows(filled, field, self._way(lean))
        elif dials := self.dials(spot):
            others = [dial for other in beside if other != spot for dial in self.dials(other)]
            self._turn(dials, [*dials, *others], lean, gap, is_wild)

    def _way(self, lean: int) -> int:
        return 1 if self.random.random() < 0.5 + 0.35 * lean else -1

    def _turn(self, own: Sequence[Dial], every: Sequence[Dial], lean: int, gap: float, is_wild: bool) -> None:
        random, way = self.random, self._way(lean)
        luck = random.random() * (1 if is_wild else 0.85)
        dial = random.choice(own)
        other = random.choice([it for it in every if it.name != dial.name] or [dial])
        if lean and luck < 0.7:
            most = min(int(gap), _MOST_STEPS)
            self.set_dials(self._scattered(every, lean, random.choice([most, most // 2, most // 4]) or 1))
        elif luck < 0.35 or (other is dial and luck < 0.7):
            steps = random.choice([1, 1, max(1, int(gap) // dial.unit) if is_wild or other is dial else 1])
            self.set_dials({dial: dial.now + way * steps * dial.unit})
        elif luck < 0.45 and not lean:
            self.set_dials({dial: other.now, other: dial.now})
        elif luck < 0.85:
            self.set_dials({dial: dial.now + way * dial.unit, other: other.now - way * other.unit})
        elif random.random() < 0.5 and dial.allowed:
            self.set_dials({dial: random.choice(dial.allowed)})
        else:
            self.set_dials({dial: dial.now + way * random.randint(1, _NEAR) * dial.unit})

    def _scattered(self, dials: Sequence[Dial], way: int, steps: int) -> dict[Dial, int]:
        """A step at a time, each on any of them, which spreads points and does not pile them up."""
        amounts = {dial: dial.now for dial in dials}
        for _ in range(steps):
            free = [
                it for it in dials if amounts[it] + way * it.unit in it.allowed and (it.weight or way < 0)
            ]
            if not free:
                break
            [dial] = self.random.choices(free, [it.weight if way > 0 else 1 for it in free])
            amounts[dial] += way * dial.unit
        return amounts

    def set_dials(self, amounts: Mapping[Dial, int]) -> None:
        """All of them, or none if one would leave its bounds."""
        if all(amount in dial.allowed for dial, amount in amounts.items()):
            for dial, amount in amounts.items():
                if amount != dial.now:
                    self.draft.set(dial.name, amount)

    def _choose_again(self, filled: FilledForm, field: ChoiceInput, way: int) -> None:
        answer, own = filled.answer(field), self.filler.own_options(filled, field)
        is_full = len(answer.chosen) >= (answer.count or 0) if field.count else bool(own and not field.many)
        may_be_fewer = field.optional or (field.many and not field.count)
        drops = is_full or way < 0 or self.random.random() < 0.3
        adds = not (may_be_fewer and way < 0 and own and self.random.random() < (0.7 if field.many else 0.3))
        new = next(self.filler.options(filled, field, answer.chosen), None) if adds else None
        if new is None and adds and not may_be_fewer:
            # Its own checks may be met by changing something else next.
            new = self.random.choice([it for it in answer.options or () if it not in answer.chosen] or [None])
        if drops and own and (new is not None or may_be_fewer):
            own.remove(self.random.choice(own))
        self.choose(filled, field, own if new is None else [*own, new])

    def choose(self, filled: FilledForm, field: ChoiceInput, own: Sequence[Value]) -> None:
        chosen = [*self.leeway.given_options(filled, field), *map(answer_for, own)]
        self.draft.set(filled.prefix + field.id, chosen if field.many else chosen[-1] if chosen else "")

    def _change_rows(self, filled: FilledForm, field: RowsInput, way: int) -> None:
        rows = filled.rows(field)
        own = [row for row in rows if self.leeway.given_in(row) is None]
        if way < 0 and own and len(rows) > field.min:
            gone = self.random.choice(own)
            self.draft.set(filled.prefix + field.id, [row.given for row in rows if row is not gone])
        elif has_room_for_row(filled, field):
            self.add_row(filled, field, {})

    def add_row(self, filled: FilledForm, field: RowsInput, answers: dict[str, Any]) -> None:
        spot, rows = Spot(filled.prefix, field), given_for(field, filled.given)
        self.draft.set(
            spot.name, [*(field.default if rows is None else rows), self.filler.new_row() | answers]
        )
        for prefix in self.filler.rows_of(spot)[-1:]:
            self.filler.fill_form(prefix)


def _up_to(allowed: range, hinted: range | None) -> range:
    return range(allowed.start, min(allowed.stop, hinted.stop)) if hinted else allowed


def has_room_for_row(filled: FilledForm, field: RowsInput) -> bool:
    most = _MOST_ROWS if field.max is None else field.max
    return len(filled.rows(field)) < most and not needs_a_person(field.form)
