"""A whole game, and finding things in it by id."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar

from rulecalc.errors import InputError, RulesError, suggestion
from rulecalc.model.calculator import Calculator
from rulecalc.model.named import Named, StatedNumber, named_keys
from rulecalc.model.records import Collection, Entry, Table
from rulecalc.model.rulebook import Chapter, Gap, NamedFormula, Rule, Ruling
from rulecalc.model.source import JsonNode, Link, Prose

FORMAT = 1
T = TypeVar("T")


@dataclass(frozen=True, eq=False, repr=False)
class Game(Named):
    book: str
    """The id of the game that this is house rules for, or else its own."""
    data: dict[str, Any]
    """What it was read from."""
    house_rules: Mapping[str, Any] | None
    """The set that was applied in a browser to make it, as JSON."""
    book_readings: Mapping[str, str]
    """For each ruling whose default an overlay has replaced, the one that its texts are written for."""
    credits: Prose | None
    language: str
    """Empty if it has not said, as are the next two."""
    die_letter: str
    joined_dice: Literal["sum", "highest", ""]
    """What `d8+d8` means in its prose."""
    screen: tuple[Link, ...]
    order: Mapping[str, tuple[Link, ...]]
    chapters: Mapping[str, Chapter]
    collections: Mapping[str, Collection]
    tables: Mapping[str, Table]
    formulas: Mapping[str, NamedFormula]
    calculators: Mapping[str, Calculator]
    rulings: Mapping[str, Ruling]
    gaps: Mapping[str, Gap]
    without_set: "Game | None" = None
    """The game that `house_rules` were applied to."""

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        return {rule.id: rule for chapter in self.chapters.values() for rule in chapter.rules}

    @cached_property
    def contents(self) -> Mapping[Chapter | None, list[Chapter | Collection]]:
        """What is directly in each chapter that has parts, in order. Under None are the top chapters."""
        parts: dict[str, Chapter | Collection] = {
            **self.chapters,
            **{f"collections/{it.id}": it for it in self.collections.values() if it.parent},
        }
        found: dict[Chapter | None, list[Chapter | Collection]] = {None: []}
        for part in _ordered(parts, self.order["chapters"]).values():
            found.setdefault(self.parent_of(part), []).append(part)
        return found

    def parent_of(self, part: Chapter | Collection) -> Chapter | None:
        return follow(part.parent.text.removeprefix("chapters/"), self.chapters) if part.parent else None

    @cached_property
    def kinds(self) -> Mapping[str, Mapping[str, Named]]:
        """What may stand before the slash of a link, in the order that a bare id is looked for."""
        return {
            "rules": self.rules,
            **{collection.id: collection.entries for collection in self.collections.values()},
            "collections": self.collections,
            "chapters": self.chapters,
            "tables": self.tables,
            "formulas": self.formulas,
            "calculators": self.calculators,
            "rulings": self.rulings,
            "gaps": self.gaps,
        }

    def everything(self) -> Iterator[Named]:
        for things in self.kinds.values():
            yield from things.values()

    def stated_numbers(self) -> Iterator[tuple[StatedNumber, Rule | Entry | Ruling]]:
        """Each number, with whatever states it."""
        owners: list[Rule | Entry | Ruling] = [
            *(rule for chapter in self.chapters.values() for rule in chapter.rules),
            *(entry for collection in self.collections.values() for entry in collection.entries.values()),
            *self.rulings.values(),
        ]
        return ((number, owner) for owner in owners for number in owner.numbers)

    @cached_property
    def numbers(self) -> Mapping[str, tuple[StatedNumber, Rule | Entry | Ruling]]:
        return {number.id: (number, owner) for number, owner in self.stated_numbers()}

    @property
    def full_name(self) -> str:
        """Its name, with that of a browser's house rules if it is under some."""
        return (
            f"{self.name}, under the house rules “{self.house_rules['name']}”"
            if self.house_rules
            else self.name
        )

    def book_reading(self, ruling: Ruling) -> str | None:
        return self.book_readings.get(ruling.id, ruling.default)

    def find(self, link: Link) -> Named:
        kind, _, wanted = link.text.strip().rpartition("/")
        if kind not in self.kinds and (renamed := follow(kind, self.collections)):
            kind = renamed.id
        if kind and kind not in self.kinds:
            raise RulesError(
                f"unknown kind '{kind}' in a link{suggestion(kind, self.kinds)}", link.path, kind
            )
        groups = [self.kinds[kind]] if kind else list(self.kinds.values())
        found = [things[wanted] for things in groups if wanted in things]
        found = found or [thing for things in groups for thing in things.values() if wanted in thing.was]
        if not found:
            hint = suggestion(wanted, {known for things in groups for known in things})
            raise RulesError(f"nothing has the id '{link.text}' to link to{hint}", link.path, link.text)
        entries = [f"'{thing.collection}/{thing.id}'" for thing in found if isinstance(thing, Entry)]
        if len(entries) > 1 and isinstance(found[0], Entry):
            raise RulesError(f"'{wanted}' could be {' or '.join(entries)}; write one", link.path, wanted)
        return found[0]

    def calculator(self, wanted: str) -> Calculator:
        if found := follow(wanted, self.calculators):
            return found
        raise InputError(f"{self.name} has no calculator '{wanted}'{suggestion(wanted, self.calculators)}")

    def address(self, thing: Named) -> str:
        """Where a thing is on the site, from the site's root. These addresses are public."""
        match thing:
            case Chapter():
                place = f"rules/{thing.id}/"
            case Rule():
                place = f"rules/{thing.chapter}/#{thing.id}"
            case Collection():
                place = f"{thing.id}/"
            case Entry() if thing.has_page and thing.is_added:
                place = f"{thing.collection}/?house-entry={thing.id}"
            case Entry() if thing.has_page:
                place = f"{thing.collection}/{thing.id}/"
            case Entry():
                place = f"{thing.collection}/#{thing.id}"
            case Calculator():
                place = f"calculators/{thing.id}/"
            case Table() | NamedFormula() | Ruling() | Gap():
                place = f"{thing.path[0]}/#{thing.id}"
            case _:
                place = ""
        return f"{self.id}/{place}"


N = TypeVar("N", bound=Named)


def follow(wanted: str, things: Mapping[str, N]) -> N | None:
    """The thing that has, or once had, this id."""
    return things.get(wanted) or next((thing for thing in things.values() if wanted in thing.was), None)


def load_game(data: Mapping[str, Any]) -> Game:
    """Read a game from the JSON that the site publishes as `api/<game>.json`."""
    if data.get("format") != FORMAT:
        raise InputError(f"This game is in format {data.get('format')}; this engine reads format {FORMAT}.")
    node = JsonNode(dict(data), ())
    order = {kind: node.child("order").links(kind) for kind in ("chapters", "collections", "calculators")}
    return Game(
        **named_keys(node),
        book=node.get("book") or node.get("id"),
        data=node.data,
        house_rules=node.get("house-rules"),
        book_readings=node.get("book_readings", {}),
        credits=node.optional("credits", Prose),
        language=node.get("language", ""),
        die_letter=node.child("dice").get("letter", ""),
        joined_dice=node.child("dice").get("joined", ""),
        screen=node.links("screen"),
        order=order,
        chapters=_ordered(node.by_id("chapters", Chapter.read), order["chapters"]),
        collections=_ordered(node.by_id("collections", Collection.read), order["collections"]),
        tables=node.by_id("tables", Table.read),
        formulas=node.by_id("formulas", NamedFormula.read),
        calculators=_ordered(node.by_id("calculators", Calculator.read), order["calculators"]),
        rulings=node.by_id("rulings", Ruling.read),
        gaps=node.by_id("gaps", Gap.read),
    )


def _ordered(things: Mapping[str, T], first: tuple[Link, ...]) -> Mapping[str, T]:
    return {link.text: things[link.text] for link in first if link.text in things} | dict(things)
