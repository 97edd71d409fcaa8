"""All the dice that a game's pages can roll, read here so that web/rolling/throws.js need only throw them."""

from typing import Any

from rulecalc.errors import RulesError
from rulecalc.language import Dice, are_joined, read_written


class PageDice:
    def __init__(self, letter: str = "", joined: str = "") -> None:
        """As a game's `dice` gives them."""
        self.letter, self._joined = letter, joined
        self._written: dict[str, dict[str, Any]] = {}

    def add(self, written: str) -> bool:
        """Whether a page can roll this."""
        try:
            dice = read_written(written, self.letter)
        except RulesError:
            return False
        if dice.terms:
            self._written["".join(written.split())] = {
                "terms": [
                    [
                        term.sides if term.shape == "numbered" else term.faces,
                        *(term.size, term.skipped, term.kept, term.factor),
                    ]
                    for term in dice.terms
                ],
                "plus": dice.plus,
                "total": self._joined if are_joined(written, self.letter) else "sum",
            }
        return bool(dice.terms)

    def name(self, dice: Dice) -> str:
        """With the game's own letter."""
        return dice.name.replace("d", self.letter or "d") if _is_plain(dice) else dice.name

    def to_json(self) -> dict[str, Any]:
        return dict(sorted(self._written.items()))


def _is_plain(dice: Dice) -> bool:
    return all(term.shape != "fudge" for term in dice.terms)
