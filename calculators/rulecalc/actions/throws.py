"""The throws that one action makes, with our dice or the player's own."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from rulecalc.dice.chat_commands import tabletop_lines
from rulecalc.dice.pool import Handful
from rulecalc.dice.throw import FacesNeeded, Fall, Throw
from rulecalc.errors import InputError
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.scope import Scope
from rulecalc.language.values import Composite, Context, Value
from rulecalc.model.parts import Roll, ValueCell
from rulecalc.working.text import INDENT, working_lines
from rulecalc.working.trace import explain

_WORKING_DEPTH = 2


class FacesBox(NamedTuple):
    """Where a player types what some dice show."""

    name: str
    label: str
    dice: Handful
    numbered: str
    """Its name as an example writes it."""


class Thrown(Composite):
    """A roll that has been thrown, as an action's formulas see it. It is shown as its verdict."""

    def __init__(self, label: str, fall: Fall, throw: Throw) -> None:
        self.label, self.fall, self.throw = label, fall, throw
        self.name = throw.verdict or throw.summary

    def member(self, name: str, run: Context) -> Value:
        return self.fall.find(name)

    def record(self, is_alone: bool = True) -> dict[str, Any]:
        """What the log keeps. A throw that has a line to itself can be copied for a tabletop."""
        fall = self.fall
        record = {key: getattr(self.throw, key) for key in ("faces", "dice", "figures", "outcomes")}
        lines = tabletop_lines(fall.roll, fall.outer) if is_alone and isinstance(fall.outer, Scope) else {}
        return {"roll": fall.roll.id, **record, **({"tabletops": lines} if lines else {})}

    def words(self) -> str:
        return f"{self.label}: {', '.join(filter(None, [self.throw.summary, self.throw.verdict]))}"

    def working(self) -> Iterator[str]:
        fall, throw = self.fall, self.throw
        yield self.words()
        for die, faces in throw.faces.items():
            yield f"{INDENT}{fall.roll.dice[die].label} ({throw.dice[die]}): {faces}"
        cells: list[ValueCell] = [*fall.roll.values.values(), *fall.roll.outcomes.values()]
        for cell in cells:
            # Only the first outcome is explained when it did not come about, which is enough to tell a miss.
            is_idle = cell.id in list(fall.roll.outcomes)[1:] and cell.id not in throw.outcomes
            if cell.show != "hidden" and not is_idle and fall.results.get(cell.id, [None])[0] is not None:
                yield from (INDENT + words for words in working_lines(explain(cell, fall, _WORKING_DEPTH)))


class Thrower:
    def __init__(self, typed: Mapping[str, str], random: Random | None) -> None:
        self.faces, self.random = dict(typed), random
        self.boxes: list[FacesBox] = []
        self.thrown: list[Thrown] = []
        self.is_short = False
        """Whether some dice have yet to be rolled or typed."""
        self.slip = ""
        """What is wrong with the faces that were typed."""

    def throw(self, name: str, label: str, roll: Roll, scope: Scope[Any]) -> Thrown | None:
        """`None` while faces are wanting. `name` tells this throw's dice from those of the others."""
        typed = {die: faces for die in roll.dice if (faces := self.faces.get(f"{name}.{die}", "").strip())}
        fall, thrown = Fall(roll, scope, typed, self.random), None
        try:
            thrown = Thrown(label, fall, fall.throw())
            self.faces |= {f"{name}.{die}": faces for die, faces in thrown.throw.faces.items()}
            self.thrown.append(thrown)
        except InputError as error:
            self.is_short = True
            self.slip = self.slip or ("" if isinstance(error, FacesNeeded) else str(error))
        numbered = scope.by_number(name) if isinstance(scope, Row) and name.startswith(scope.prefix) else name
        for die, dice in fall.asked().items():
            words = roll.dice[die].label if len(roll.dice) > 1 else label
            self.boxes.append(FacesBox(f"{name}.{die}", words, dice, f"{numbered}.{die}"))
        return thrown


def label_of(roll: Roll, filled: FilledForm) -> str:
    return f"{filled.name}, {roll.label}" if isinstance(filled, Row) else roll.label
