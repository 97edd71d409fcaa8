"""One throw of a roll's dice, ours or the player's own."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from rulecalc.dice.faces import read_faces, read_total, result_of, throw, write_faces
from rulecalc.dice.mentions import mentions
from rulecalc.dice.pool import Handful, formulas_of, gather, no_dice
from rulecalc.dice.sure_names import sure_names
from rulecalc.errors import InputError
from rulecalc.evaluation.plain import as_json, plain
from rulecalc.evaluation.run import Env
from rulecalc.evaluation.scope import Scope
from rulecalc.language.display import show
from rulecalc.language.functions import add_up
from rulecalc.language.values import Number, Value, as_number
from rulecalc.model.dice import NamedDice
from rulecalc.model.number_format import NumberFormat
from rulecalc.model.parts import Roll, ValueCell


class Throw(NamedTuple):
    """All that there is to say of a throw, as JSON would hold it. Nothing need judge it again."""

    faces: dict[str, str]
    """Of the dice that were needed, by id, as a player would type them."""
    dice: dict[str, str]
    """Their notation."""
    figures: dict[str, Any]
    """The dice and values, by id."""
    total: int | str
    """What is charted."""
    outcomes: list[str]
    verdict: str
    """The outcomes in words; empty for a roll that has none that apply."""
    summary: str
    """The total in words, such as “Damage 8”."""
    met: bool
    """Whether the roll's first outcome came about."""


class FacesNeeded(InputError):
    """The throw cannot be judged until these dice are typed in."""

    def __init__(self, named: NamedDice, handful: Handful) -> None:
        super().__init__(f"Now type the faces of {named.label} ({handful.notation}).")
        self.die = named.id


class _OutsideFirst(NamedTuple):
    """In the keys that describe dice, a name outside the roll wins over one inside it."""

    fall: "Fall"

    def knows(self, name: str) -> bool:
        return self.fall.knows(name)

    def member_format(self, name: str) -> NumberFormat:
        return self.fall.member_format(name)

    def find(self, name: str, defining: str = "") -> Value:
        outer = self.fall.outer
        return outer.find(name) if outer.knows(name) else self.fall.find(name)


class Fall(Scope[Any]):
    """A roll's dice, values and outcomes. A die is read from `typed`, or else thrown, when first needed."""

    def __init__(
        self, roll: Roll, outer: Scope[Any], typed: Mapping[str, str], random: Random | None
    ) -> None:
        super().__init__(outer.run, outer, {**roll.dice, **roll.values, **roll.outcomes}, {})
        self.roll, self.typed, self.random = roll, typed, random
        self._picked_up: dict[str, Handful] = {}
        self._faces: dict[str, str] = {}

    def work_out(self, name: str, cell: Any) -> Value:
        if not isinstance(cell, NamedDice):
            return super().work_out(name, cell)
        if cell.when and not self.env_of(name).evaluate(cell.when):
            return result_of(no_dice(cell), [])
        handful = gather(cell, Env(self.run, _OutsideFirst(self), {}))
        if not handful.dice:
            return result_of(handful, [])
        self._picked_up[name] = handful
        if (typed := self.typed.get(name, "")).strip():
            try:
                faces = read_faces(handful, typed)
            except InputError:
                if (total := read_total(handful, typed)) is None:
                    raise
                self._faces[name] = typed.strip()
                return total + handful.plus
        elif self.random:
            faces = throw(handful, self.random)
        else:
            raise FacesNeeded(cell, handful)
        self._faces[name] = write_faces(handful, faces)
        return result_of(handful, faces)

    def throw(self) -> Throw:
        roll = self.roll
        for name in _results(roll):
            self.result(name)
        found = {name: self.find(name) for name in (roll.chart.text, *roll.outcomes)}
        self._work_out_the_rest()
        faces = self._faces
        happened = [outcome for name, outcome in roll.outcomes.items() if found[name]]
        named = [outcome for outcome in happened if outcome.show != "hidden"]
        first = next((outcome for name, outcome in roll.outcomes.items() if found[name] is not None), None)
        total, charted = bar_of(found[roll.chart.text]), roll.values.get(roll.chart.text)
        known = [name for name in (*roll.dice, *roll.values) if name in self.results]
        return Throw(
            faces={name: faces[name] for name in roll.dice if name in faces},
            dice={name: self._picked_up[name].notation for name in roll.dice if name in faces},
            figures={name: as_json(plain(self.results[name][0])) for name in known},
            total=as_json(total),
            outcomes=[outcome.id for outcome in happened],
            verdict=", ".join(outcome.label for outcome in named) or roll.otherwise * bool(first),
            summary=f"{charted.label if charted else 'Rolled'} {show(total)}",
            met=first in named,
        )

    def _work_out_the_rest(self) -> None:
        """The figures that take no further dice."""
        before = self.typed, self.random, dict(self._picked_up)
        self.typed, self.random = {}, None
        for name in self.cells:
            with suppress(InputError):
                self.result(name)
        self.typed, self.random, self._picked_up = before

    def asked(self) -> dict[str, Handful]:
        """The dice that are sure to be needed, given those that have been typed so far."""
        seen: set[str] = set()
        for name in _results(self.roll):
            self._reach(name, seen)
        return {name: self._picked_up[name] for name in self.roll.dice if name in self._picked_up}

    def _reach(self, name: str, seen: set[str]) -> None:
        if name in seen:
            return
        seen.add(name)
        try:
            self.result(name)
        except InputError:
            # It stopped at the first missing die, and may be sure to need others too.
            cell, env = self.cells[name], self.env_of(name)
            bodies = formulas_of(cell) if isinstance(cell, NamedDice) else [cell.body]
            for other in sure_names(cell.when, bodies, env):
                hidden = self.outer.knows(other) and (other == name or isinstance(cell, NamedDice))
                if other in self.cells and not hidden:
                    self._reach(other, seen)


def make_throw(
    roll: Roll, scope: Scope[Any], typed: Mapping[str, str] | None = None, random: Random | None = None
) -> Throw | None:
    """Judge the `typed` faces, throwing any others that are needed if there is a `random`.

    `None` if the roll does not apply. Bad or missing faces raise `InputError`, and missing answers `Pending`.
    """
    return Fall(roll, scope, typed or {}, random).throw() if scope.env_of(roll.id).applies(roll) else None


def bar_of(value: Value) -> Number:
    """Where a die or value stands on the chart."""
    if type(value) is int:
        return value
    if isinstance(value, dict):
        return add_up(tuple(value.values()))
    return add_up(value) if type(value) is tuple else as_number(value)


@lru_cache(maxsize=256)
def _results(roll: Roll) -> tuple[str, ...]:
    """What a throw is made for. The other dice and values only serve these."""
    parts: dict[str, NamedDice | ValueCell] = {**roll.dice, **roll.values, **roll.outcomes}
    used = {name for part in parts.values() for name in mentions(part) if name != part.id}
    return tuple(
        name for name in parts if name in roll.outcomes or name == roll.chart.text or name not in used
    )
