"""Puts what a set changes, and what it cannot, into lines for a reader."""

from typing import NamedTuple

from rulecalc.model import Entry, Game, label_from
from rulewright.comparing.house_rules import HouseRule, house_rules
from rulewright.house_editor.vetting import Vetted
from rulewright.site.fields import field_text, shown_values
from rulewright.site.prose import ProseRenderer


class ChangeLine(NamedTuple):
    key: str
    """Of the change, and of the form that makes it."""
    name: str
    before: str
    after: str


class NotApplied(NamedTuple):
    key: str
    name: str
    content: str
    reason: str


def lines(before: Game, after: Game) -> list[ChangeLine]:
    return [_line(after, rule) for rule in house_rules(before, after)]


def _line(game: Game, rule: HouseRule) -> ChangeLine:
    name = ": ".join(filter(None, [rule.thing.name, rule.label]))
    if isinstance(rule.thing, Entry) and not rule.label and not rule.is_removed:
        return ChangeLine(rule.key, name, rule.before, _new_entry(game, rule.thing))
    return ChangeLine(rule.key, name, rule.before, rule.after)


def _new_entry(game: Game, entry: Entry) -> str:
    prose = ProseRenderer(game)
    facts = (f"{it.field.label}: {field_text(prose, it, entry)}" for it in shown_values(entry.record))
    words = (prose.plain(it, entry) for it in (entry.summary, entry.text) if it)
    return "\n".join([f"New {game.collections[entry.collection].singular.lower()}", *facts, *words])


def not_applied(vetted: Vetted) -> list[NotApplied]:
    return [
        NotApplied(key, key_in_words(key), _stored(vetted.house.changes[key]), sentence(reason))
        for key, reason in vetted.not_applied.items()
    ]


def _stored(change: object) -> str:
    """As it was kept, since the game may no longer have names for its parts."""
    match change:
        case {"action": "remove"}:
            return "Removed"
        case {"action": _, "fields": fields}:
            return _stored(fields)
        case dict():
            return "; ".join(f"{label_from(key)} {_stored(part)}" for key, part in change.items())
        case list():
            return ", ".join(map(_stored, change))
    return str(change)


def key_in_words(key: str) -> str:
    return ": ".join(map(label_from, key.split("/", 2)[1:]))


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:].rstrip('.')}."
