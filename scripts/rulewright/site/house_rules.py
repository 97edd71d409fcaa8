"""Gathers what house rules change, for a game's pages to mark."""

from collections import defaultdict
from functools import cached_property

from rulecalc.model import Calculator, Game, Named
from rulewright.comparing.house_rules import HouseRule, house_rules
from rulewright.comparing.moves import MovedResult, moved_results


class HouseRules:
    def __init__(self, book: Game, game: Game) -> None:
        self.book, self._game = book, game
        self.rules = list(house_rules(book, game))
        self.rules_on: dict[Named, list[HouseRule]] = defaultdict(list)
        for rule in self.rules:
            self.rules_on[rule.thing].append(rule)

    @cached_property
    def moves(self) -> list[MovedResult]:
        return list(moved_results(self.book, self.book, self._game))

    def moves_results_of(self, thing: Named) -> bool:
        """Whether it is a calculator that gives some result otherwise than the book's."""
        return isinstance(thing, Calculator) and any(
            moved_results(self.book, self.book, self._game, [thing.id])
        )
