"""Tables of figures that bear on each other, with the number of ways to each row."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from rulecalc.dice.steps import Step
from rulecalc.language.sums import Spend, convolve, product_cost

Combination = tuple[Any, ...]
_ROW_COST = 4


class WaysTable:
    """Two tables share no dice, so their figures are independent."""

    def __init__(self, steps: Sequence[Step], rows: Mapping[Combination, int]) -> None:
        self.columns: dict[Step, Sequence[Any]] = dict(zip(steps, zip(*rows, strict=True), strict=True))
        self.ways = list(rows.values())

    def rows(self, steps: Sequence[Step]) -> Iterable[Combination]:
        return (
            zip(*map(self.columns.__getitem__, steps), strict=True) if steps else repeat((), len(self.ways))
        )

    def ways_to(self, figures: Sequence[Any]) -> dict[Any, int]:
        found = dict.fromkeys(figures, 0)
        for figure, ways in zip(figures, self.ways, strict=True):
            found[figure] += ways
        return found

    def grouped(self, read: Sequence[Step], needed: Sequence[Step], spend: Spend) -> "Groups":
        """Rows that differ only in figures that nothing needs any more become one."""
        spend(_ROW_COST * len(self.ways))
        groups: dict[Combination, dict[Combination, int]] = {}
        for key, rest, ways in zip(self.rows(read), self.rows(needed), self.ways, strict=True):
            if (group := groups.get(key)) is None:
                groups[key] = {rest: ways}
            else:
                group[rest] = group.get(rest, 0) + ways
        return Groups([*read], [*needed], groups)


class Groups(NamedTuple):
    """Rows by the figures that the next step reads; within those, by the figures that later steps need."""

    read: list[Step]
    needed: list[Step]
    rows: dict[Combination, dict[Combination, int]]

    @property
    def size(self) -> int:
        return sum(map(len, self.rows.values()))

    @property
    def most_ways(self) -> int:
        return max(max(group.values()) for group in self.rows.values())

    def crossed(self, other: "Groups", spend: Spend) -> "Groups":
        spend(self.size * other.size * (3 * _ROW_COST + product_cost(self.most_ways, other.most_ways)))
        rows = {
            key + other_key: {
                rest + other_rest: ways * other_ways
                for rest, ways in group.items()
                for other_rest, other_ways in other_group.items()
            }
            for key, group in self.rows.items()
            for other_key, other_group in other.rows.items()
        }
        return Groups(self.read + other.read, self.needed + other.needed, rows)

    def extended(
        self, steps: Sequence[Step], spread: Callable[[Combination], Mapping[Combination, int]], spend: Spend
    ) -> WaysTable:
        """With further figures, whose ways depend on what is read."""
        rows: dict[Combination, int] = {}
        held, most = rows.get, self.most_ways
        for key, group in self.rows.items():
            further = spread(key)
            spend(len(group) * len(further) * (1 + product_cost(most, max(further.values()))))
            for rest, ways in group.items():
                for more, more_ways in further.items():
                    row = rest + more
                    rows[row] = held(row, 0) + ways * more_ways
        spend(_ROW_COST * len(rows))
        return WaysTable([*self.needed, *steps], rows)

    def joined(
        self, other: "Groups", step: Step, work: Callable[[Combination], Any], cost: int, spend: Spend
    ) -> WaysTable:
        """With a figure that reads both."""
        spend(len(self.rows) * (len(other.rows) * cost + other.size * _ROW_COST))

        def spread(key: Combination) -> dict[Combination, int]:
            found: dict[Combination, int] = {}
            for other_key, group in other.rows.items():
                figure = (work(key + other_key),)
                for rest, ways in group.items():
                    found[rest + figure] = found.get(rest + figure, 0) + ways
            return found

        return self.extended([*other.needed, step], spread, spend)


ONE_WAY = Groups([], [], {(): {(): 1}})


def summed(one: Groups, other: Groups, step: Step, spend: Spend) -> WaysTable:
    """The sum of two whole numbers. Each table is grouped by what is still needed, with its term within."""
    pairs = len(one.rows) * len(other.rows)
    spend(one.size * other.size * product_cost(one.most_ways, other.most_ways) + 4 * _ROW_COST * pairs)
    left, right = (
        [(rest, {term: ways for (term,), ways in group.items()}) for rest, group in groups.rows.items()]
        for groups in (one, other)
    )
    rows = {}
    for rest, terms in left:
        for other_rest, other_terms in right:
            sums, needed = convolve(terms, other_terms, {}), rest + other_rest
            spend(_ROW_COST * len(sums))
            for total, ways in sums.items():
                rows[(*needed, total)] = ways
    return WaysTable([*one.read, *other.read, step], rows)
