"""Trying a change to the answers, within the part of the form that has had its turn."""

from collections.abc import Callable, Container, Hashable, Iterable
from typing import NamedTuple

from rulecalc.chance.draft import Spot
from rulecalc.chance.filling import Filler
from rulecalc.chance.gauges import Gauge, check_gauges, gauges_of, input_gauges, sources
from rulecalc.chance.leeway import Say, outermost
from rulecalc.chance.moves import Mover
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.model.form import Input

_REFILLS = 8


class Reach(NamedTuple):
    """So that a choice is made in the light of those before it, a form is put right a part at a time."""

    inputs: int
    """How many of the calculator's own inputs it takes in."""
    checks: Container[object] | None = None
    """Those of the calculator's own checks that read no later input. `None` for all."""
    rows: int = 0
    """How many rows of the next input it takes in too."""


class Search:
    def __init__(self, filler: Filler) -> None:
        self.filler, self.draft, self.leeway = filler, filler.draft, filler.leeway
        self.mover = Mover(filler)
        self.inputs = self.leeway.calculator.form.inputs
        self.reach = Reach(len(self.inputs))
        self.set_aside: set[Hashable] = set()
        """The keys of what is amiss, but is not for chance to put right."""

    def reach_before(self, at: int) -> Reach:
        later = frozenset(self.inputs[at:])
        gauges = check_gauges(self.draft.root)
        return Reach(at, {it.key for it in gauges if not self.waits_on(it, later)})

    def waits_on(self, gauge: Gauge, later: Container[Input]) -> bool:
        return any(
            outermost(filled, spot.field) in later
            and (self.leeway.say_on_any_step(filled, spot.field) == Say.FREE or filled.rows(spot.field))
            for spot, filled, _ in self.sources(gauge)
        )

    def sources(self, gauge: Gauge) -> list[tuple[Spot, FilledForm, int]]:
        """The inputs that it reads and that are asked, nearest first."""
        root = self.draft.root
        forms = {filled.prefix: filled for filled in root.with_rows()}
        return [
            (spot, forms[spot.prefix], depth)
            for spot, depth in sources(root, gauge).items()
            if forms[spot.prefix].answer(spot.field).asked
        ]

    def gauges(self) -> list[Gauge]:
        root, reach = self.draft.root, self.reach
        if reach.checks is None:
            found = gauges_of(root)
        else:
            found = [it for field in self.inputs[: reach.inputs] for it in input_gauges(root, field, True)]
            found += (it for it in check_gauges(root) if it.key in reach.checks)
            for row in root.rows(self.inputs[reach.inputs])[: reach.rows] if reach.rows else ():
                found += gauges_of(row)
        return [it for it in found if it.key not in self.set_aside]

    def refilled(self) -> list[Gauge]:
        """The gauges, once whatever a change has opened or spoilt has a new answer."""
        for _ in range(_REFILLS):
            gauges = self.gauges()
            spots = dict.fromkeys(it.spot for it in gauges if it.spot and it.is_obstacle)
            if not [spot for spot in spots if self.filler.fill(spot)]:
                return gauges
        return self.gauges()

    def attempt(self, change: Callable[[], object], is_better: Callable[[list[Gauge]], bool]) -> bool:
        """Make a change, and take it back unless it is for the better."""
        draft, before = self.draft, self.draft.answers
        draft.count_try()
        change()
        if draft.answers is before:
            return False
        gauges = self.refilled()
        if not draft.note_failures() and is_better(gauges):
            return True
        draft.take(before)
        return False


def gauge_for(key: Hashable, gauges: Iterable[Gauge]) -> Gauge | None:
    return next((gauge for gauge in gauges if gauge.key == key), None)
