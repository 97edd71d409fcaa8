"""A roll's last throw, as the view holds it: with the figures that it was made under."""

from typing import Any

from rulecalc.dice.odds import Odds
from rulecalc.dice.throw import Throw, make_throw
from rulecalc.errors import InputError
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.locating import locate
from rulecalc.evaluation.scope import attempt
from rulecalc.model.parts import Roll

CHANGED = "The figures have changed since this roll."


def chances_of(root: FilledForm, name: str) -> list[str]:
    """Stands for all that a roll rests on."""
    filled, cell = locate(root, name)
    odds = filled.result(cell)
    return [str(odds.chance(it)) for it in odds.outcomes] if isinstance(odds, Odds) else []


def is_outdated(root: FilledForm, name: str, held: dict[str, Any]) -> bool:
    """Whether the roll's chances have moved, or the same dice would now come to something else."""
    then = Throw(**held["throw"])
    try:
        filled, cell = locate(root, name)
        if not isinstance(roll := filled.cells.get(cell), Roll):
            return True
        now = attempt(filled.run, roll.path, lambda: make_throw(roll, filled, then.faces), None)
    except InputError:
        return True
    is_same = now and (now.total, now.outcomes) == (then.total, then.outcomes)
    return not is_same or held.get("chances", chances_of(root, name)) != chances_of(root, name)
