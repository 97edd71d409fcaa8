"""The ways to narrow a collection's table. A filter's id is its name in the page's address."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from rulecalc.fields import FIELD_TYPES, field_values
from rulecalc.model import Collection, Entry, Field, Named
from rulecalc.names import name_order
from rulewright.facets import Facet, by_use
from rulewright.site.backlinks import Backlinks, Heading
from rulewright.site.fields import entries_in, evaluator
from rulewright.site.prose import ProseRenderer

# More separate figures than this are better sorted than picked from.
MOST_OPTIONS = 12
# A list that could be filtered in more ways than the first is given only the best few.
MOST_SUGGESTED = 10
SUGGESTED_OF_MANY = 6
# So that a phone shows the list's first rows, the other filters are folded away.
CHOICES_IN_VIEW = 2
CHOSEN_IN_VIEW = 3
SHORTEST_LIST_WITH_CHOICES_IN_VIEW = 10


@dataclass(frozen=True)
class Choice:
    """Keeps the entries that have the chosen option."""

    id: str
    label: str
    options: dict[str, str]
    held: dict[Entry, list[str]]


@dataclass(frozen=True)
class Minimum:
    """Keeps the entries that ask for no more than the reader's score."""

    id: str
    label: str
    needed: dict[Entry, int]


@dataclass(frozen=True)
class Range:
    """Keeps the entries whose figure lies between two that the reader gives."""

    id: str
    label: str
    figures: dict[Entry, float]


class Filters:
    def __init__(self, prose: ProseRenderer, collection: Collection, backlinks: Backlinks) -> None:
        self._prose, self._game = prose, prose.game
        self._entries = list(collection.entries.values())
        self.ranges: list[Range] = []
        self.ranges_in_view = collection.filters is not None
        if collection.filters is None:
            self._suggest([it for it in collection.fields.values() if not it.hidden], collection, backlinks)
        else:
            self._follow([collection.fields[link.text] for link in collection.filters])

    def _follow(self, fields: list[Field]) -> None:
        """The filters that the game chose."""
        self.minimums = [found for field in fields if field.minimums for found in self._minimums(field)]
        self.choices: list[Choice] = []
        for field in (field for field in fields if not field.minimums):
            choice = self._by_field(field)
            if FIELD_TYPES[field.type].numeric and not 0 < len(choice.options) <= MOST_OPTIONS:
                self.ranges.append(self._range(field))
            elif choice.options:
                self.choices.append(choice)
        self.choices_in_view, self.minimums_in_view = self.choices[:CHOSEN_IN_VIEW], True
        self.choices += filter(self._narrows, [self._by_description()])

    def _range(self, field: Field) -> Range:
        orders = {
            entry: field_values(entry.record)[field.id].order(evaluator(self._prose, entry))
            for entry in self._entries
        }
        return Range(
            field.id, field.label, {entry: float(it) for entry, it in orders.items() if it is not None}
        )

    def _suggest(self, fields: list[Field], collection: Collection, backlinks: Backlinks) -> None:
        self.minimums = [found for field in fields if field.minimums for found in self._minimums(field)]
        plain = {field.id: field for field in fields if not field.minimums}
        by_field = {key: self._by_field(field) for key, field in plain.items()}
        by_backlink = {it.id: self._by_backlink(it, backlinks) for it in backlinks.headings(collection.id)}
        offered = by_field | by_backlink
        figures = {key for key, field in plain.items() if FIELD_TYPES[field.type].numeric}
        is_long = len(self._entries) >= SHORTEST_LIST_WITH_CHOICES_IN_VIEW
        scores = by_use(
            [
                Facet(
                    key,
                    [frozenset(it.held.get(entry, ())) for entry in self._entries],
                    key in figures,
                    key in by_backlink or bool(plain[key].of),
                )
                for key, it in offered.items()
                if is_long or key not in figures or len(it.options) < len(self._entries)
            ]
        )
        best = list(scores)[: SUGGESTED_OF_MANY if len(scores) > MOST_SUGGESTED else None]
        wide = {
            key
            for key in figures.intersection(best)
            if scores[key] < 1 and len(offered[key].options) > MOST_OPTIONS
        }
        self.ranges = [self._range(field) for key, field in plain.items() if key in wide]
        first = [key for key in offered if key in best and scores[key] >= 1]
        self.choices = [
            offered[key] for key in dict.fromkeys([*first, *offered]) if key in best and key not in wide
        ]
        self.choices += filter(self._narrows, [self._by_description()])

        in_view = min(max(CHOICES_IN_VIEW, len(first)), CHOSEN_IN_VIEW) if is_long else 0
        self.choices_in_view = list(filter(self._divides, self.choices))[:in_view]
        demanding = {entry for minimum in self.minimums for entry in minimum.needed}
        self.minimums_in_view = len(demanding) > len(self._entries) / 2

    def facets(self, entry: Entry) -> dict[str, list[str] | float]:
        """What the page's script tests an entry's row by."""
        return {
            **{choice.id: choice.held[entry] for choice in self.choices if choice.held.get(entry)},
            **{minimum.id: minimum.needed[entry] for minimum in self.minimums if entry in minimum.needed},
            **{span.id: span.figures[entry] for span in self.ranges if entry in span.figures},
        }

    def _divides(self, choice: Choice) -> bool:
        """Entries differ in it, rather than nearly all having the same options or none."""
        alike = Counter(frozenset(choice.held.get(entry, ())) for entry in self._entries)
        return max(alike.values()) <= len(self._entries) * 2 / 3

    def _narrows(self, choice: Choice) -> bool:
        return any(len(choice.held.get(entry, ())) < len(choice.options) for entry in self._entries)

    def _named_in(self, field: Field, entry: Entry) -> list[tuple[Entry, int | None]]:
        return entries_in(self._game, field_values(entry.record)[field.id])

    def _minimums(self, field: Field) -> Iterator[Minimum]:
        needed: dict[Entry, dict[Entry, int]] = defaultdict(dict)
        for entry in self._entries:
            for key, amount in self._named_in(field, entry):
                needed[key][entry] = amount or 0
        for key in self._game.collections[field.of or ""].entries.values():
            if key in needed:
                yield Minimum(f"{field.id}.{key.id}", key.name, needed[key])

    def _by_backlink(self, heading: Heading, backlinks: Backlinks) -> Choice:
        held = {entry: list(backlinks.to(entry).get(heading, ())) for entry in self._entries}
        return _among_things(heading.id, heading.label, held)

    def _by_field(self, field: Field) -> Choice:
        if field.of:
            named: dict[Entry, list[Named]] = {
                entry: [thing for thing, _ in self._named_in(field, entry)] for entry in self._entries
            }
            return _among_things(field.id, field.label, named)
        held = {
            entry: field_values(entry.record)[field.id].options(evaluator(self._prose, entry))
            for entry in self._entries
        }
        found = {option for options in held.values() for option in options}
        listed = sorted(found, key=lambda option: (option.order or 0, name_order(option.label), option.id))
        return Choice(
            field.id,
            field.label,
            {option.id: option.label for option in listed},
            {entry: [option.id for option in options] for entry, options in held.items()},
        )

    def _by_description(self) -> Choice:
        held = {entry: ["yes" if entry.named_only else "no"] for entry in self._entries}
        options = {"no": "Described", "yes": "Only named"}
        both = len({entry.named_only for entry in self._entries}) == 2
        return Choice("named_only", "In the book", options if both else {}, held)


def _among_things(choice_id: str, label: str, held: dict[Entry, list[Named]]) -> Choice:
    things = sorted(
        {thing for found in held.values() for thing in found}, key=lambda it: (name_order(it.name), it.id)
    )
    ids = {entry: list(dict.fromkeys(thing.id for thing in found)) for entry, found in held.items()}
    return Choice(choice_id, label, {thing.id: thing.name for thing in things}, ids)
