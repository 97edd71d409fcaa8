"""Which HTML elements a browser would not show, by their own attributes or by a style sheet."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import soupsieve
import tinycss2
from bs4 import Tag

from rulewright.importing.text import read_text
from rulewright.loading.limits import IMPORT_BYTES

HIDING_STYLE = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|(?:content-)?visibility\s*:\s*(?:hidden|collapse)|mso-hide\s*:\s*all"
    r"|(?:opacity|font-size)\s*:\s*0(?:\.0+)?(?:px|pt|r?em|%)?\s*(?:[;!}\"']|$)|color\s*:\s*transparent)",
    re.I,
)
# What the common themes hide. Foundry hides a `secret` from the players.
_HIDING_CLASSES = {
    "hidden",
    "hide",
    "d-none",
    "is-hidden",
    "invisible",
    "content-hidden",
    "secret",
    "gm-only",
}
_SHOWN_WHEN_WIDE = re.compile(
    r"d-(?:sm|md|lg|xl|xxl)-(?!none)|(?:sm|md|lg|xl):(?:block|flex|inline|table|grid)"
)
_NAMED = re.compile(r"[.#]([\w-]+)(?![^(]*\))")


class Styles:
    def __init__(self, files: Iterable[Path] = (), sheets: Iterable[str] = ()) -> None:
        texts = [read_text(it, str(it)) for it in files if it.is_file() and it.stat().st_size < IMPORT_BYTES]
        self._selectors: dict[str, list[soupsieve.SoupSieve]] = {}
        """By a class or id that the element must have, or else by the empty name."""
        for name, selector in (it for text in (*texts, *sheets) for it in _hiding_selectors(text)):
            self._selectors.setdefault(name, []).append(selector)

    def hide(self, tag: Tag) -> bool:
        is_shut = tag.name == "template" or (tag.name == "dialog" and not tag.has_attr("open"))
        if is_shut or HIDING_STYLE.search(str(tag.get("style", ""))):
            return True
        if tag.get("role") == "tabpanel":  # A tap shows it.
            return False
        classes = " ".join(tag.get_attribute_list("class")).split()
        if tag.has_attr("hidden"):
            return tag["hidden"] != "until-found"
        if _HIDING_CLASSES.intersection(classes):
            return not any(map(_SHOWN_WHEN_WIDE.match, classes))
        names = ["", str(tag.get("id", "")), *classes]
        return any(it.match(tag) for name in names for it in self._selectors.get(name, ()))


@lru_cache(maxsize=16)
def _hiding_selectors(text: str) -> list[tuple[str, soupsieve.SoupSieve]]:
    found = []
    for selector in _selectors_in(tinycss2.parse_stylesheet(text, skip_comments=True)):
        with suppress(soupsieve.SelectorSyntaxError, NotImplementedError):
            names = _NAMED.findall(re.split(r"[\s>+~]+", selector)[-1])
            found.append((names[0] if names else "", soupsieve.compile(selector)))
    return found


def _selectors_in(rules: list["tinycss2.ast.Node"], depth: int = 0) -> Iterator[str]:
    for rule in (it for it in rules if it.type in ("qualified-rule", "at-rule") and it.content):
        prelude = tinycss2.serialize(rule.prelude).strip()
        if rule.type == "qualified-rule" and HIDING_STYLE.search(tinycss2.serialize(rule.content).strip()):
            yield from map(str.strip, re.split(r",(?![^(]*\))", prelude))
        elif (
            rule.type == "at-rule"
            and depth < 3
            and (rule.lower_at_keyword == "layer" or prelude in ("screen", "all"))
        ):
            yield from _selectors_in(tinycss2.parse_rule_list(rule.content, skip_comments=True), depth + 1)
