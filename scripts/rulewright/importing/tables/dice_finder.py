"""Which dice a column of ranges is rolled with: from its heading, the words nearby, or the ranges alone."""

import re
from collections.abc import Iterator

from rulewright.importing.ranges import (
    Fit,
    dice_named,
    die_in,
    fit,
    implied_fit,
    is_only_a_roll,
    is_range,
    usual_die,
)
from rulewright.importing.tables.grid import Beside, Grid

NEAR = 300
"""In letters: how far from a table its dice may be named, unless they fit it exactly."""


class DiceFinder:
    def __init__(self, beside: Beside) -> None:
        self._beside, self._letter = beside, beside.letter
        self.guesses: list[str] = []
        """Notes to make if the table is rolled."""
        self.doubt = ""
        """The note to make if it is not."""

    def _named(self, grid: Grid) -> Iterator[tuple[str, bool]]:
        """The dice that the words round the table name, nearest first, and whether they are close by."""
        beside = self._beside
        *outer, heading = beside.headings or [""]
        for words, is_close in (
            (f"{beside.caption} {grid.name}", True),
            (beside.before[-NEAR:], True),
            (heading, True),
            (beside.before, False),
            (beside.after[:NEAR], False),
            (" ".join(outer), False),
        ):
            yield from ((dice, is_close) for dice in reversed(dice_named(words, self._letter)))

    def find(self, grid: Grid, heading: str, keys: list[str], *, is_roll: bool = False) -> Fit | None:
        """`is_roll` says that the keys are rolled, whatever their heading calls them."""
        implied = implied_fit(keys)
        if dice := die_in(heading, self._letter):
            if fault := (found := fit(keys, dice)).fault:
                self.doubt = f"this table cannot be rolled: {fault}; mend its rows, or the dice that head it"
            elif 2 * found.unreached > len(keys):
                self.guesses.append(f"most rows lie beyond what '{dice}' can roll, and need a modifier")
            return None if fault else found
        if implied and re.fullmatch(implied.dice.replace("d", r"1?[^\W\d]"), heading):
            return implied  # A letter for a die that we do not know.
        is_roll = is_roll or is_only_a_roll(heading)
        fits = [(fit(keys, dice), is_close) for dice, is_close in dict.fromkeys(self._named(grid))]
        if is_roll and (exact := next((it for it, _ in fits if it.is_exact), None)):
            return exact
        close = [it for it, is_close in fits if is_close]
        if is_roll and implied and (implied.dice[0] == "d" or heading or any(map(is_range, keys))):
            self.guesses.append(f"no die is named, so '{implied.dice}' is taken from the rows")
            return implied
        loose = {it.dice: it for it in close if not it.fault and 2 * it.unreached < len(keys)}
        # Under a heading such as "Level", dice nearby may be for something else.
        if (
            len(loose) == 1
            and (found := loose.popitem()[1])
            and (is_roll or (implied and found.is_exact and len(close) == 1))
        ):
            self.guesses.append(
                f"'{found.dice}' is taken from the words above; if wrong, head the table with dice"
            )
            return found
        if is_roll and not close and (usual := usual_die(keys)):
            close = [fit(keys, usual)]
        if is_roll and close and close[0].fault:
            self.doubt = f"this table cannot be rolled: {close[0].fault}; mend its rows, or head it with dice"
        elif implied or (is_roll and len(keys) > 2):
            self.doubt = "this table names no dice, so it is not rolled; if it should be, head it with them"
        return None
