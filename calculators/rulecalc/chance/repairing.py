"""Putting right what is amiss, by changing only what each broken check reads.

It is a local search with weights (Morris's breakout method): a check that stays broken weighs more each
time, until mending it is worth breaking others, which are then mended in their turn.
"""

from collections import Counter
from collections.abc import Generator, Hashable, Iterator, Sequence
from functools import partial
from math import sqrt

from rulecalc.chance.draft import Spot
from rulecalc.chance.gauges import Gauge
from rulecalc.chance.leeway import Say, outermost
from rulecalc.chance.search import Search, gauge_for
from rulecalc.evaluation.answers import given_for
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.language.values import Number
from rulecalc.model.form import (
    ChoiceInput,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    can_be_rolled,
)

_TRIES_BEFORE_ASKING = 25
_TRIES_TO_SPARE_THE_GM = 4
_TRIES_FOR_AN_AIM = 30
_TRIES_BEFORE_WANDERING = 15
_HAIR = 1e-9
_WEIGHT_GAINED = 0.2
_FURTHER_OFF = 0.3


class Impossible(Exception):
    """A rule is broken by what was given alone."""

    def __init__(self, gauge: Gauge) -> None:
        self.gauge = gauge


class Repairer:
    def __init__(self, search: Search) -> None:
        self.search, self.draft, self.leeway = search, search.draft, search.leeway
        self.stuck: Counter[str] = Counter()
        """How often each rule has withstood a try."""
        self.tolerated: set[Hashable] = set()
        self._number_says: dict[Input, Say] = {}

    def repair(self, patience: int) -> Generator[None, None, bool]:
        """Whether all is right. It gives up after `patience` tries that bring it no nearer."""
        search, random = self.search, self.draft.random
        weights: Counter[Hashable] = Counter()
        nearest, waited, fruitless = None, 0, Counter[Hashable]()
        least: dict[Hashable, Number] = {}
        search.refilled()
        while obstacles := [it for it in search.gauges() if it.is_obstacle]:
            if self.draft.note_failures():
                return False
            if nearest is None or _cost(obstacles, Counter()) < nearest:
                nearest, waited = _cost(obstacles, Counter()), 0
            if waited >= patience:
                return False
            target = random.choice(obstacles) if weights else obstacles[0]
            spots = self._spots_for(target, fruitless[target.key])
            if not spots:
                search.set_aside.add(target.key)
                continue
            # Changes that lead nowhere would pile points up, so they are kept only once no other helps.
            is_stuck = weights[target.key] >= _TRIES_BEFORE_WANDERING
            spot = self._pick(target, spots)
            may_be_level = is_stuck and not isinstance(spot.field, RowsInput)
            most = _cost(obstacles, weights) + (_HAIR if may_be_level else -_HAIR)
            change = partial(self._change, target, spots, spot, is_stuck)
            search.attempt(change, partial(_costs_less, most, weights))
            after = gauge_for(target.key, search.gauges())
            if after and after.miss >= target.miss:
                weights[target.key] += 1
                self.stuck[target.id] += 1
            if after and after.miss < least.setdefault(target.key, target.miss):
                least[target.key], fruitless[target.key] = after.miss, 0
            fruitless[target.key] += 1
            waited += 1
            yield
        return not self.draft.note_failures()

    def _pick(self, target: Gauge, spots: dict[Spot, int]) -> Spot:
        at = [it for it in spots if it.name == target.prefix + target.at]
        nearest, random = min(spots.values()), self.draft.random
        weights = [_FURTHER_OFF ** (depth - nearest) for depth in spots.values()]
        [spot] = at if at and random.random() < 0.5 else random.choices(list(spots), weights)
        return spot

    def _change(self, target: Gauge, spots: dict[Spot, int], spot: Spot, is_stuck: bool = False) -> None:
        lean = 1 if target.kind == "incomplete" else -1 if target.room is not None else 0
        beside = [it for it in spots if spots[it] == spots[spot]]
        if not lean and (
            filled := self.draft.form_at(spot.prefix)
        ):  # What one score gains, another may give up.
            twins = [
                Spot(spot.prefix, it)
                for it in _twins(filled, spot.field)
                if self.leeway.say(filled, it) == Say.FREE
            ]
            beside = list(dict.fromkeys([*beside, *twins]))
        self.search.mover.change(spot, beside, lean, float(target.miss), is_stuck)

    def _spots_for(self, target: Gauge, tried: int) -> dict[Spot, int]:
        """What may be changed to mend it, and how far off each is. Nothing, if it is not chance's to mend."""
        leeway, read = self.leeway, self.search.sources(target)
        is_unfinished = target.kind == "incomplete"
        if not leeway.is_whole and self._is_another_steps(target, read):
            return {}
        awaited = [
            spot for spot, filled, _ in read if is_unfinished and self._awaits_a_person(filled, spot.field)
        ]
        if target.spot in awaited or (awaited and tried >= _TRIES_BEFORE_ASKING):
            return {}
        says = {spot: leeway.say(filled, spot.field) for spot, filled, _ in read}
        for spot in [it for it in says if says[it] and _has_usual_number(it.field)]:
            says[spot] = min(says[spot], self._say_on_number(spot))
        usual = {
            spot: depth
            for spot, filled, depth in read
            if says[spot] >= Say.ON_NEED and filled.answer(spot.field).options != ()
        }
        if aims := self.search.filler.aims & usual.keys():
            if tried < _TRIES_FOR_AN_AIM and any(map(self.search.mover.dials, usual)):
                return {spot: depth for spot, depth in usual.items() if spot not in aims}
            self.search.filler.aims -= aims
        last = {
            spot: depth + 1
            for spot, _, depth in read
            if says[spot] == Say.LAST_RESORT
            and (is_unfinished or _has_usual_number(spot.field))
            and not awaited
        }
        if not (usual or last or awaited):
            raise Impossible(target)
        return usual | last if self.search.mover.is_desperate or not usual else usual

    def _is_another_steps(self, target: Gauge, read: Sequence[tuple[Spot, FilledForm, int]]) -> bool:
        leeway = self.leeway
        own = [
            outermost(filled, spot.field) for spot, filled, _ in read if leeway.is_within(filled, spot.field)
        ]
        if not own:
            return True
        others = {field for field in self.search.inputs if not leeway.is_within(self.draft.root, field)}
        is_open_elsewhere = self.search.waits_on(target, others)
        filled = self.draft.form_at(target.prefix)
        is_about_another = bool(target.spot and filled and not leeway.is_within(filled, target.spot.field))
        return target.kind == "incomplete" and (is_open_elsewhere or is_about_another)

    def _awaits_a_person(self, filled: FilledForm, field: Input) -> bool:
        answer = filled.answer(field)
        if isinstance(field, ChoiceInput) and field.other and answer.options is not None and answer.flags:
            return not next(self.search.filler.options(filled, field, answer.chosen), None)
        if given_for(field, filled.given) not in (None, "", [], {}) or getattr(field, "default", None):
            return False
        is_unbounded = isinstance(field, (IntegerInput, NumberInput)) and bool(answer.flags)
        return is_unbounded or (not self.leeway.say(filled, field) and not getattr(field, "loop", None))

    def _say_on_number(self, spot: Spot) -> Say:
        """A number with a default may be a score to buy, or what it is bought with. Raising it tells."""
        if spot.field not in self._number_says:
            search, says = self.search, list[Say]()
            before = {gauge.key: gauge for gauge in search.gauges()}

            def compare(gauges: list[Gauge]) -> bool:
                after = {gauge.key: gauge for gauge in gauges}
                says.extend(say for key in before for say in _effect(before[key], after.get(key), way))
                return False

            for dial in search.mover.dials(spot):
                way = 1 if dial.now + dial.unit in dial.allowed else -1
                search.attempt(partial(search.mover.set_dials, {dial: dial.now + way * dial.unit}), compare)
            filled = self.draft.form_at(spot.prefix)
            is_one_of_a_set = bool(filled and _twins(filled, spot.field))
            self._number_says[spot.field] = (
                Say.FREE if is_one_of_a_set else max(says, default=Say.LAST_RESORT)
            )
        return self._number_says[spot.field]

    def spare_the_gm(self) -> Iterator[None]:
        """Try a few times to do without whatever rests on the GM's word."""
        search = self.search
        while target := next((it for it in self.on_the_gms_word(search.gauges())), None):
            self.tolerated.add(target.key)
            read = [it for it in search.sources(target) if self.leeway.say(it[1], it[0].field) == Say.FREE]
            spots = {spot: depth for spot, _, depth in read if depth == read[0][2]}
            hinted = [it for it in spots if it.field.chance and it.field.chance.gm]
            if hinted and (not target.at or any(it.field.id == target.at for it in hinted)):
                continue
            for _ in range(_TRIES_TO_SPARE_THE_GM if spots else 0):
                is_spared = search.attempt(
                    partial(self._change, target, spots, self._pick(target, spots)),
                    partial(self._is_rid_of, target),
                )
                yield
                if is_spared:
                    self.tolerated.discard(target.key)
                    break

    def _is_rid_of(self, target: Gauge, gauges: list[Gauge]) -> bool:
        after = gauge_for(target.key, gauges)
        return not (after and after.miss) and self.is_clear(gauges)

    def on_the_gms_word(self, gauges: list[Gauge]) -> list[Gauge]:
        return [it for it in gauges if it.miss and it.kind == "gm" and it.key not in self.tolerated]

    def is_clear(self, gauges: list[Gauge]) -> bool:
        """Whether nothing is amiss, and nothing more rests on the GM's word than the game's hints allow."""
        if any(it.is_obstacle for it in gauges):
            return False
        for gauge in self.on_the_gms_word(gauges):
            filled = self.draft.form_at(gauge.prefix)
            hint = getattr(filled and filled.form.cells.get(gauge.at), "chance", None)
            if not (hint and hint.gm):
                return False
        return True


def _cost(gauges: Sequence[Gauge], weights: Counter[Hashable]) -> float:
    return sum(
        (1 + _WEIGHT_GAINED * weights[it.key]) * (1 + sqrt(it.miss)) for it in gauges if it.is_obstacle
    )


def _costs_less(most: float, weights: Counter[Hashable], gauges: Sequence[Gauge]) -> bool:
    return _cost(gauges, weights) < most


def _has_usual_number(field: Input) -> bool:
    is_plain = (
        isinstance(field, (IntegerInput, NumberInput)) and not can_be_rolled(field) and not field.chance
    )
    return (
        is_plain
        and not isinstance(field, PointsInput)
        and bool(field.optional or getattr(field, "default", 0))
    )


def _effect(before: Gauge, after: Gauge | None, way: int) -> Iterator[Say]:
    """What raising a number did to one gauge says of that number: that it spends, or that it is spent."""
    if before.room is not None and after and after.room is not None:
        gain = after.room - before.room
    elif before.kind == "incomplete" and not before.spot:
        gain = (after.miss if after else 0) - before.miss
    else:
        return
    if gain:
        yield Say.NONE if gain * way > 0 else Say.FREE


def _twins(filled: FilledForm, field: Input) -> list[Input]:
    """Three or more numbers with the same bounds are taken for a set of scores."""

    def terms(it: Input) -> list[object]:
        return [getattr(getattr(it, key, None), "text", None) for key in ("min", "max")]

    alike = [it for it in filled.form.inputs if type(it) is type(field) and terms(it) == terms(field)]
    return alike if isinstance(field, IntegerInput) and None not in terms(field) and len(alike) > 2 else []
