"""Turns dice in finished prose into buttons. It reads only HTML that we wrote, where all text is escaped."""

import re
from html import unescape

from markupsafe import Markup

from rulecalc.language import dice_in
from rulewright.site.page_dice import PageDice

_MAY_HOLD_DICE = re.compile(r"[dD](?:[0-9%<]|[fF](?![a-jl-z]))")
_TAG = re.compile(r"<(?P<closes>/?)(?P<name>\w+)[^>]*>")
_WITHIN_A_LINE = {"span", "strong", "em"}
# A figure is an embed, which has its buttons already; a section a calculator; small print the book's value.
_LEFT_ALONE = {"a", "u", "small", "code", "thead", "figure", "section", "h4", "h5", "h6"}
# A <button> is never truly inline, and would part the lines of a paragraph or crowd the links round it.
_BUTTON = '<u class="rw-dice" role="button" tabindex="0" title="Roll">{}</u>'
_A_BUTTON = re.compile(_BUTTON.format("(.*?)</u>")[: -len("</u>")], re.DOTALL)
_HARM = re.compile(r"\b(?:damage|dmg|harm|schaden|dégâts|daño|dano|danni|урон|obraże)", re.IGNORECASE)
_OPENING_WORDS = re.compile(r"[^.!?;()]{0,80}(?<![:,–—-] )")


def with_dice_buttons(html: str, dice: PageDice) -> Markup:
    if not (dice.letter or _MAY_HOLD_DICE.search(html)):
        return Markup(html)
    html = str(html)  # Markup would escape what is added to it.
    text, places = _readable(html)
    pieces, done = [], 0
    for start, end in dice_in(text, dice.letter):
        span = _whole_elements(html, places[start], places[end - 1] + 1)
        # The book's value can part a house rule's count from its dice, which are wrong without it.
        if span and not html.endswith("</small>", 0, span[0]) and dice.add(text[start:end]):
            pieces += [html[done : span[0]], _BUTTON.format(html[span[0] : span[1]])]
            done = span[1]
    return Markup("".join([*pieces, html[done:]]))


def dice_button(notation: str, dice: PageDice) -> Markup:
    """For what is known to be dice and nothing else."""
    return Markup(_BUTTON if dice.add(notation) else "{}").format(notation)


def with_counts_marked(html: str, label: str) -> str:
    """A result, with dice that count something, as in "2d6 wolves", marked to be rolled at once.

    Dice that describe something, as a weapon's damage does, wait for a tap. So do those that may be either.
    """
    html = str(html)
    opens_with_dice = bool(_A_BUTTON.match(html))

    def marked(button: re.Match[str]) -> str:
        before, after = (unescape(_TAG.sub("", it)) for it in (html[: button.start()], html[button.end() :]))
        near = [label, *before.split()[-2:], *after.split()[:2]]
        counts = (
            not _HARM.search(" ".join(near))
            and before.count("(") + before.count("[") == before.count(")") + before.count("]")
            and (opens_with_dice or (_OPENING_WORDS.fullmatch(before) and re.match(r"\s[^\W\d]", after)))
        )
        return button[0].replace("<u ", "<u data-counts ", 1) if counts else button[0]

    return _A_BUTTON.sub(marked, html)


def _readable(html: str) -> tuple[str, list[int]]:
    """The text that may hold dice, and where each of its characters is. A line break parts its stretches."""
    text, places, at, depth = [], list[int](), 0, 0
    for tag in _TAG.finditer(html + "<end>"):
        if not depth:
            text.append(html[at : tag.start()].replace("\n", " ").replace("\xa0", " "))
            places += range(at, tag.start())
        if tag["name"] not in _WITHIN_A_LINE:
            text.append("\n")
            places.append(tag.start())
        if tag["name"] in _LEFT_ALONE:
            depth += -1 if tag["closes"] else 1
        at = tag.end()
    return "".join(text), places


def _whole_elements(html: str, start: int, end: int) -> tuple[int, int] | None:
    """The stretch with the tags at its edges that balance it, as when `{{ count }}d6` starts in a span."""
    unclosed = 0
    for tag in _TAG.finditer(html, start, end):
        if not tag["closes"] or unclosed:
            unclosed += -1 if tag["closes"] else 1
        elif (before := _TAG.fullmatch(html, html.rfind("<", 0, start), start)) and not before["closes"]:
            start = before.start()
        else:
            return None
    for _ in range(unclosed):
        if not (after := _TAG.match(html, end)) or not after["closes"]:
            return None
        end = after.end()
    return start, end
