"""Which fields of a list say most about its entries, to filter it by and to show in its columns."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

MOST_KINDS = 24
"""A menu with more options than this is too long to pick from, unless they are ranks."""
MOST_RANKS = 36
_USUAL = re.compile(
    r"(?:^|_)(?:level|challenge|cr|rank|tier|circle|rarity|stufe|grad|niveau|nivel|livello|uroven)(?:_rating)?$"
    r"|^(?:type|typ|tipo|tip|kind|category|kategorie|categorie|categoria|group|school|schule|ecole|escuela"
    r"|class|classes|klassen?|clases?|family|nature)$"
)
"""Ids that mean a rank or a kind in most games."""


class Facet(NamedTuple):
    id: str
    held: Sequence[frozenset[Hashable]]
    """Each entry's values."""
    is_figure: bool = False
    names_entries: bool = False

    @property
    def values(self) -> set[Hashable]:
        return set().union(*self.held)


def by_use(facets: Sequence[Facet]) -> dict[str, float]:
    """Each that splits the list, best first. From 1 up, it is what a reader would look for first."""
    rank = _rank(facets)
    scores = {it.id: score for it in facets if (score := _score(it, it is rank))}
    return dict(sorted(scores.items(), key=lambda it: -it[1]))


def _score(facet: Facet, is_rank: bool) -> float:
    count, options = len(facet.held), len(facet.values)
    if not options or all(len(held) == options for held in facet.held):
        return 0
    given = sum(map(bool, facet.held)) / count
    spread = 1 - max(Counter(facet.held).values()) / count
    if (is_rank or _USUAL.search(facet.id)) and options < count and options <= MOST_RANKS and given > 0.5:
        return 1 + spread
    if facet.is_figure:
        return 0.3 * given * (spread > 0)
    if not facet.names_entries and not options <= min(MOST_KINDS, count - 1):
        return 0
    return 0.5 * min(spread, 0.7) + 0.25 * given


def _rank(facets: Sequence[Facet]) -> Facet | None:
    """The first figure that fixes another, as a level fixes a bonus."""
    figures = [it for it in facets if it.is_figure and all(it.held)]
    for one in figures:
        if 2 < (ranks := len(one.values)) <= min(MOST_RANKS, len(one.held) / 4):
            for other in (it for it in figures if it is not one and len(it.values) > 2):
                if len(set(zip(one.held, other.held, strict=True))) == ranks:
                    return one
    return None
