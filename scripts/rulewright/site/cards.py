"""What search and link previews know about each thing in a game, all as plain text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from rulecalc.fields import nested_values
from rulecalc.model import (
    Calculator,
    Chapter,
    ChoiceInput,
    Collection,
    Entry,
    Form,
    Game,
    Gap,
    Named,
    NamedFormula,
    Record,
    RowsInput,
    Rule,
    Ruling,
    Table,
)
from rulecalc.names import name_order
from rulewright.comparing.house_rules import HouseRule
from rulewright.site.changed_rules import overruled, reading_sentence
from rulewright.site.compendium import Compendium
from rulewright.site.fields import field_text, key_text, shown_values
from rulewright.site.named_rows import NamedRow
from rulewright.site.navigation import game_pages, reading_order
from rulewright.site.prose import ProseRenderer

Fact = tuple[str, str]

_KINDS: dict[type[Named], str] = {
    Game: "Game",
    Chapter: "Chapter",
    Rule: "Rule",
    Collection: "List",
    Table: "Table",
    NamedFormula: "Formula",
    Calculator: "Calculator",
    Gap: "Gap",
}
_OPENING_PARAGRAPH = re.compile("<p>.*?</p>", re.DOTALL)
_SHORT_VALUE = 60
_NAMED_ONLY = "The book names this and says nothing more."


@dataclass(frozen=True)
class Card:
    address: str
    name: str
    kind: str
    within: str = ""
    """A rule's chapter, if the game has another rule of its name."""
    abbreviation: str = ""
    aliases: tuple[str, ...] = ()
    summary: str = ""
    facts: tuple[Fact, ...] = ()
    """Labels and their values."""
    opening: str = ""
    """The paragraph that the text starts with. A list or table would mislead as one line of a preview."""
    text: str = ""
    """The rest of the text."""
    keywords: str = ""
    """Searched but never shown."""
    ruleless: bool = False
    """It is only named, or is a page about the game, so a rule of the same name is the better hit."""
    row: str = ""
    """For a table's row: "described" if it says something about what it names, or else "bare"."""
    overruled: str = ""
    """Its house rules, and the rulings on it that the table reads otherwise."""
    inherited: bool = False
    """It is the base game's, unchanged by house rules, so a search from elsewhere finds it there."""


def game_cards(book: Compendium) -> Iterator[Card]:
    """In the order that equally good hits are listed: what a player has, what a GM works out, the rest."""
    game, prose = book.game, book.prose
    entries = [entry for collection in game.collections.values() for entry in collection.entries.values()]
    cards: dict[Named, Card] = {}
    rules = [rule for chapter in reading_order(game) for rule in chapter.rules]
    rule_names = Counter(rule.name for rule in rules)
    for thing in dict.fromkeys([game, *entries, *game.calculators.values(), *rules, *game.everything()]):
        card = cards[thing] = _card(book, thing)
        if isinstance(thing, Rule) and rule_names[thing.name] > 1:
            card = replace(card, within=game.chapters[thing.chapter].name)
        yield card
    for thing, card in cards.items():
        yield from _row_cards(book, thing, card)
    for address, title in game_pages(game).items():
        is_credits = address == f"{game.id}/credits/"
        text = prose.plain(game.credits) if is_credits and game.credits else ""
        yield Card(
            address,
            title,
            "Page",
            text=text,
            ruleless=is_credits,
            inherited=book.is_overlay_folder and not address.endswith("/house-rules/"),
        )


def _card(book: Compendium, thing: Named) -> Card:
    prose, this = book.prose, thing if isinstance(thing, Entry) else None
    summary = prose.plain(thing.summary, this) if thing.summary else ""
    house_rules = book.house.rules_on.get(thing, []) if book.house else []
    opening = text = ""
    if thing.text:
        paragraph = _OPENING_PARAGRAPH.match(prose.html(thing.text, "", this, embed=lambda _: "<hr>"))
        opening = Markup(paragraph[0]).striptags() if paragraph else ""
        text = prose.plain(thing.text, this).removeprefix(opening).strip()
    return Card(
        address=prose.game.address(thing),
        name=thing.name,
        kind=_kind(prose.game, thing),
        abbreviation=thing.abbreviation,
        aliases=thing.aliases,
        summary=summary or (_NAMED_ONLY if this and this.named_only else ""),
        facts=(*_facts(prose, thing), *(_backlinks(book, this) if this else ())),
        opening=opening,
        text=text,
        keywords=" ".join(dict.fromkeys(_keywords(book, thing))),
        ruleless=bool(this and this.named_only),
        inherited=book.is_overlay_folder and thing is not book.game and not house_rules,
        overruled=" ".join(
            [*map(_house_rule, house_rules), *overruled(book.game, book.surroundings.switchable(thing))]
        ),
    )


def _row_cards(book: Compendium, thing: Named, card: Card) -> Iterator[Card]:
    """The named rows of a table, which open where the book shows it, or of the tables in some text."""
    rows: list[NamedRow] = []
    if isinstance(thing, Table):
        rows = list(book.named_rows(thing).values())
    elif thing.text and isinstance(thing, Rule | Chapter | Entry | Collection):
        rows = book.prose.named_rows(thing.text, thing if isinstance(thing, Entry) else None)
    home = book.homes.get(thing, thing) if isinstance(thing, Table) else thing
    page = book.game.address(home).partition("#")[0]
    for row in rows:
        yield Card(
            f"{page}#{row.anchor}",
            row.name,
            thing.name,
            text=" · ".join(f"{it.label}: {it.text}" if it.label else it.text for it in row.cells),
            row="bare" if not row.cells or (isinstance(thing, Table) and thing.roll_by) else "described",
            overruled=card.overruled,
            inherited=card.inherited,
        )


def _house_rule(rule: HouseRule) -> str:
    if not rule.label:
        return "House rule: not in the book."
    is_short = max(len(rule.after), len(rule.before)) <= _SHORT_VALUE
    return f"House rule: {rule.label}{f' {rule.after} (book: {rule.before})' * is_short}."


def _kind(game: Game, thing: Named) -> str:
    match thing:
        case Entry():
            return game.collections[thing.collection].singular
        case Ruling():
            return thing.kind.capitalize()
    return _KINDS[type(thing)]


def _facts(prose: ProseRenderer, thing: Named) -> Iterator[Fact]:
    match thing:
        case Entry():
            yield from _fields(prose, thing.record, thing)
        case Table():
            for row in thing.rows:
                cells = ", ".join(" ".join(cell).strip() for cell in _fields(prose, row.record))
                key = key_text(prose.game, thing, row)
                yield f"{thing.key_label} {key}" if row.span else key, cells
        case NamedFormula():
            yield "Formula", "\n".join(prose.quoter.describe(thing))
        case Ruling():
            yield "The book", prose.plain(thing.book)
            yield "What we do", reading_sentence(prose.game, thing) or prose.plain(thing.ruling)
            yield "Why", prose.plain(thing.why)


def _fields(prose: ProseRenderer, record: Record, this: Entry | None = None) -> Iterator[Fact]:
    for value in shown_values(record):
        if text := field_text(prose, value, this):  # A cell that is worked out may come to nothing.
            yield "" if value.field.unlabelled and not this else value.field.label, text


def _backlinks(book: Compendium, entry: Entry) -> Iterator[Fact]:
    for heading, referrers in book.backlinks.to(entry).items():
        yield heading.label, ", ".join(sorted((thing.name for thing in referrers), key=name_order))


def _keywords(book: Compendium, thing: Named) -> Iterator[str]:
    match thing:
        case Entry():
            # The kinds of thing that it is linked with, since "gun combat careers" asks for them.
            collections = book.game.collections
            yield from (collections[it.field.of].name for it in nested_values(thing.record) if it.field.of)
            for referrers in book.backlinks.to(thing).values():
                yield from (collections[it.collection].name for it in referrers if isinstance(it, Entry))
        case Calculator():
            yield from (step.name for step in thing.steps)
            yield from _labels(thing.form)
            yield from (example.name for example in thing.examples if not example.hidden)
        case Ruling():
            yield from thing.readings.values()


def _labels(form: Form) -> Iterator[str]:
    yield from (value.label for value in form.values if value.show != "hidden")
    yield from (roll.label for roll in form.rolls)
    for field in form.inputs:
        yield field.label
        if isinstance(field, ChoiceInput):
            yield from field.options.values()
        elif isinstance(field, RowsInput):
            yield from _labels(field.form)
