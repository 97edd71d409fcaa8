"""The page that a drawn row links to, as formulas see it, so that its lists need not be typed again."""

import re
from collections.abc import Callable

from rulecalc.errors import RulesError, suggestion
from rulecalc.evaluation.game_values import GameValues
from rulecalc.evaluation.plain_prose import plain_prose
from rulecalc.fields import field_values
from rulecalc.language.values import Composite, Context, Value
from rulecalc.model.named import Named
from rulecalc.model.records import Record, Table
from rulecalc.model.rulebook import Chapter, Rule
from rulecalc.model.source import LINK, Formula, Link, Prose

_ITEM = re.compile(r"^ *(?:[-*+]|[0-9]+[.)]) +(.+)$", re.M)
_BETWEEN = re.compile(r"[,;](?![^(]*\))")


class LinkedPage(Composite):
    def __init__(self, game_values: GameValues, chapter: Chapter, quote: Callable[[Formula], str]) -> None:
        self.game_values, self.chapter, self.quote, self.name = game_values, chapter, quote, chapter.name

    def member(self, name: str, run: Context) -> Value:
        """`tables`, or else what is listed under the rule whose id is, or ends in, `name`."""
        game, rules = self.game_values.game, self.chapter.rules
        run.spend(10 * len(rules))
        if name == "tables":
            shown = [it for part in (self.chapter, *rules) for it in _linked(self.game_values, part.text)]
            return tuple(self.game_values.value(it.id)[0] for it in shown if isinstance(it, Table))
        if rule := next((rule for rule in rules if _is_called(rule, name)), None):
            return self._listed(rule.text) if rule.text else ()
        if any(_is_called(rule, name) for chapter in game.chapters.values() for rule in chapter.rules):
            return ()
        known = [rule.id.removeprefix(f"{self.chapter.id}-").replace("-", "_") for rule in rules]
        raise RulesError(f"the page '{self.name}' has no rule '{name}'{suggestion(name, known)}", near=name)

    def _listed(self, prose: Prose) -> tuple[str, ...]:
        """The items of its list; or if it has none, its first paragraph, cut at each comma."""
        items = _ITEM.findall(prose.text) or _BETWEEN.split(prose.text.partition("\n\n")[0].rstrip(".\n"))
        game = self.game_values.game
        said = (plain_prose(game, Prose(item, prose.path), self.quote) for item in items)
        return tuple(" ".join(words.split()) for words in said if words)


def page_linked_from(record: Record, game_values: GameValues, quote: Callable[[Formula], str]) -> Value:
    texts = (value.content for value in field_values(record).values())
    linked = [it for text in texts if isinstance(text, Prose) for it in _linked(game_values, text)]
    if not (chapter := next((it for it in linked if isinstance(it, Chapter)), None)):
        raise RulesError("this row links to no chapter, so it has no 'page'", near="page")
    return LinkedPage(game_values, chapter, quote)


def _linked(game_values: GameValues, prose: Prose | None) -> list[Named]:
    found = LINK.finditer(prose.text) if prose else ()
    return [game_values.game.find(Link(link["target"], prose.path)) for link in found if prose]


def _is_called(rule: Rule, name: str) -> bool:
    return f"_{rule.id.replace('-', '_')}".endswith(f"_{name}")
