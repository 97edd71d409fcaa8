"""Spending what the rules would let a character leave unspent, until nothing more can be bought."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from rulecalc.chance.draft import Spot
from rulecalc.chance.gauges import Gauge, check_gauges
from rulecalc.chance.hints import between, weight_of
from rulecalc.chance.leeway import Say
from rulecalc.chance.moves import has_room_for_row
from rulecalc.chance.repairing import Repairer
from rulecalc.chance.search import gauge_for
from rulecalc.evaluation.filled_form import FilledForm, Rows
from rulecalc.evaluation.new_answers import next_row
from rulecalc.language.values import Number, Value, answer_for
from rulecalc.model.form import ChoiceInput, PointsInput, RowsInput, ToggleInput

_ROUNDS = 4
_STIRS = 3


@dataclass(eq=False)
class _Purchase:
    key: Hashable
    make: Callable[[int], None]
    """Takes how boldly to buy: that many steps of a number, or with 0 the plainest row."""
    weight: Callable[[], float] = lambda: 1
    is_row: bool = False
    is_last: bool = False
    """It is tried only when nothing else is left, or every character would end up with the dearest."""
    price: Number = 0
    """Of the last step that was bought."""
    boldness: int = 1
    steps_bought: int = 0


class Spender:
    def __init__(self, repairer: Repairer) -> None:
        self.repairer, self.search = repairer, repairer.search
        self.draft, self.leeway, self.mover = self.search.draft, self.search.leeway, self.search.mover
        self.share = Fraction(1)
        """How much of each budget to spend."""
        self.unspendable: dict[Hashable, Number] = {}
        """What was left of each budget when nothing more could be bought with it."""

    def spend(self) -> Iterator[None]:
        done = set()
        while budget := next((it for it in self._budgets() if it.key not in done), None):
            done.add(budget.key)
            yield from self._spend(budget)

    def _budgets(self) -> list[Gauge]:
        gauges = self.search.gauges()
        return [it for it in gauges if it.room is not None and it.room > self.unspendable.get(it.key, 0)]

    def _spend(self, budget: Gauge) -> Iterator[None]:
        search, random = self.search, self.draft.random
        inputs, root = search.inputs, self.draft.root
        last = max(at for at, field in enumerate(inputs) if self.leeway.is_within(root, field))
        if search.waits_on(budget, inputs[last + 1 :]):
            return
        kept_back = int((budget.room or 0) * (1 - self.share))
        room = (budget.room or 0) - kept_back
        too_dear: set[Hashable] = set()
        after: list[Gauge | None] = [None]

        def is_bought(gauges: list[Gauge]) -> bool:
            found = after[0] = gauge_for(budget.key, gauges)
            left = found.room - kept_back if found and found.applies and found.room is not None else room
            return 0 <= left < room and self.repairer.is_clear(gauges)

        for _ in range(_ROUNDS):  # One purchase may open the way to another.
            offers, before = {it.key: it for it in self._purchases(budget) if it.key not in too_dear}, room
            known = set(offers)
            while room > 0 and (weighed := _weighed(list(offers.values()))):
                [offer] = random.choices(list(weighed), list(weighed.values()))
                steps, after[0] = offer.boldness, None
                if offer.price <= room and search.attempt(partial(offer.make, steps), is_bought):
                    left = (after[0].room if after[0] and after[0].room else 0) - kept_back
                    paid, room = room - left, left
                    if offer.is_row:
                        offer.steps_bought += 1
                        new = [it for it in self._purchases(budget) if it.key not in known | too_dear]
                        offers |= {it.key: it for it in new}
                        known |= offers.keys()
                    else:
                        offer.price, offer.steps_bought = Fraction(paid, steps), offer.steps_bought + steps
                        offer.boldness = random.randint(1, max(1, room // (offer.price * len(offers))))
                elif steps > (not offer.is_row):
                    offer.boldness = int(not offer.is_row)
                else:
                    del offers[offer.key]
                    if offer.price > room or (after[0] and (after[0].room or 0) < kept_back):
                        too_dear.add(offer.key)
                yield
            if room in (0, before):
                break
        self.unspendable[budget.key] = room + kept_back

    def _purchases(self, budget: Gauge) -> Iterator[_Purchase]:
        now = gauge_for(budget.key, self.search.gauges())
        for spot, filled, _ in self.search.sources(now) if now else ():
            if spot.prefix.startswith(budget.prefix) and self.leeway.say(filled, spot.field) == Say.FREE:
                yield from self._purchases_at(spot, filled)

    def _purchases_at(self, spot: Spot, filled: FilledForm) -> Iterator[_Purchase]:
        field, hinted = spot.field, between(filled, spot.field)
        if isinstance(field, ChoiceInput):
            answer = filled.answer(field)
            if not field.many:
                if all(type(it) is int for it in answer.options or ()):
                    yield _Purchase(spot, partial(self._choose_higher, spot), is_last=True)
            elif not (
                hinted or self.leeway.given_options(filled, field) or answer.count == len(answer.chosen)
            ):
                for option in (it for it in answer.options or () if it not in answer.chosen):
                    weight = weight_of(filled, field, option)
                    yield _Purchase(
                        (spot, str(option)), partial(self._pick, spot, option), partial(float, weight)
                    )
        elif isinstance(field, RowsInput):
            yield from () if hinted else self._new_rows(spot, filled, field)
        elif isinstance(field, ToggleInput):
            if not filled.result(field.id):
                yield _Purchase(spot, lambda _: self.draft.set(spot.name, True), is_last=True)
        else:
            for dial in self.mover.dials(spot):
                if dial.now + dial.unit in dial.allowed:
                    yield _Purchase(
                        dial.name, partial(self._raise, spot, dial.name), partial(float, dial.weight)
                    )

    def _new_rows(self, spot: Spot, filled: FilledForm, field: RowsInput) -> Iterator[_Purchase]:
        """One for each option of the row's first choice, so that none that can be bought is missed."""
        first, row = next(iter(field.form.inputs), None), self._next_row(spot)
        if not row:
            return
        if not isinstance(first, ChoiceInput) or first.many or not row.answer(first).options:
            yield _Purchase(spot, partial(self._add_row, spot, None, None), is_row=True)
            return
        for option in row.answer(first).options or ():
            weight = partial(self._weight_in_new_row, spot, first, option)
            yield _Purchase(
                (spot, str(option)), partial(self._add_row, spot, first, option), weight, is_row=True
            )

    def _next_row(self, spot: Spot) -> FilledForm | None:
        filled = self.draft.form_at(spot.prefix)
        rows = filled.result(spot.field.id) if filled else None
        if not isinstance(rows, Rows) or not has_room_for_row(rows.filled, rows.field):
            return None
        return rows.filled.remember(("next row", rows.field), lambda: _blank_row(rows.filled, rows.field))

    def _weight_in_new_row(self, spot: Spot, first: ChoiceInput, option: Value) -> float:
        row = self._next_row(spot)
        weight = weight_of(row, first, option) if row else 0
        return weight if row and weight and self.search.filler.fits(row, first, option) else 0

    def _add_row(self, spot: Spot, first: ChoiceInput | None, option: Value, boldness: int) -> None:
        if (filled := self.draft.form_at(spot.prefix)) and isinstance(spot.field, RowsInput):
            self.search.filler.is_frugal = not boldness
            self.mover.add_row(filled, spot.field, {first.id: answer_for(option)} if first else {})
            self.search.filler.is_frugal = False

    def _raise(self, spot: Spot, name: str, steps: int) -> None:
        for dial in (it for it in self.mover.dials(spot) if it.name == name):
            self.mover.set_dials({dial: dial.now + steps * dial.unit})

    def _pick(self, spot: Spot, option: Value, steps: int) -> None:
        filled, field = self.draft.form_at(spot.prefix), spot.field
        if not filled or not isinstance(field, ChoiceInput) or option in filled.answer(field).chosen:
            return
        if self.search.filler.fits(filled, field, option):
            self.mover.choose(filled, field, [*self.search.filler.own_options(filled, field), option])

    def _choose_higher(self, spot: Spot, steps: int) -> None:
        filled, field = self.draft.form_at(spot.prefix), spot.field
        if filled and isinstance(field, ChoiceInput):
            answer = filled.answer(field)
            now = max((it for it in answer.chosen if isinstance(it, int)), default=None)
            higher = sorted(
                it for it in answer.options or () if isinstance(it, int) and (now is None or it > now)
            )
            if steps <= len(higher):
                self.mover.choose(filled, field, [higher[steps - 1]])

    def stir(self) -> Iterator[None]:
        """Where the defaults already spend every point, move some about, or all characters would be alike."""
        search, root, random = self.search, self.draft.root, self.draft.random
        for gauge in [it for it in check_gauges(root) if not it.miss and not getattr(it.part, "loop", None)]:
            if gauge.kind == "gm" or (
                search.reach.checks is not None and gauge.key not in search.reach.checks
            ):
                continue
            spots = [
                spot
                for spot, filled, depth in search.sources(gauge)
                if not depth and not spot.prefix and self.leeway.say(filled, spot.field) == Say.FREE
                if self.mover.dials(spot)
            ]
            dials = [dial for spot in spots for dial in self.mover.dials(spot)]
            is_a_set = len(spots) > 2 or any(isinstance(spot.field, PointsInput) for spot in spots)
            if (
                is_a_set
                and all(dial.now for dial in dials)
                and not any(self.draft.answers.get(it.name) for it in spots)
            ):
                for _ in range(_STIRS * len(dials) // 2 if len(dials) > 1 else 0):
                    up, down = random.sample([dial for spot in spots for dial in self.mover.dials(spot)], 2)
                    if (up.allowed, up.unit) == (down.allowed, down.unit):
                        amounts = {up: up.now + up.unit, down: down.now - down.unit}
                        search.attempt(partial(self.mover.set_dials, amounts), self.repairer.is_clear)
                        yield


def _blank_row(filled: FilledForm, field: RowsInput) -> FilledForm | None:
    """It is made anew whenever the answers change, since it keeps no track of them."""
    filled.rely_on_given()
    rows = filled.result(field.id)
    return next_row(rows, {}) if isinstance(rows, Rows) else None


def _weighed(offers: list[_Purchase]) -> dict[_Purchase, float]:
    """What has had much already weighs less, so that points are spread."""
    for is_last in (False, True):
        weights = {
            it: weight / (1 + it.steps_bought) ** 2
            for it in offers
            if it.is_last == is_last and (weight := it.weight())
        }
        if weights:
            return weights
    return {}
