"""Marks, in a game's pages, what a table's house rules and readings make different from the book."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from markdown_it.token import Token
from markupsafe import Markup

from rulecalc.model import Game, Ruling
from rulecalc.names import words_of

_OTHER_READING = "as your table reads it"
_BOOK_VALUE = Markup(' <small class="rw-book-value">(house rule; book: {})</small>')
# A figure with all that is written on to it, such as `4dF`, `10%` or `2d6 + 1`.
_WHOLE_FIGURE = re.compile(r"[\w+−-]\S*(?: [+−×-] \d\S*)*(?<![.,;:!?)\]”’\"])")


def other_reading(game: Game, ruling: Ruling) -> str:
    """The reading in force, or nothing if it is the one that the book's texts are written for."""
    return (
        ""
        if ruling.default == game.book_reading(ruling)
        else ruling.readings[ruling.default or ""].rstrip(".")
    )


def reading_sentence(game: Game, ruling: Ruling) -> str:
    reading = other_reading(game, ruling)
    return reading and f"Your table’s reading: {reading}."


def overruled(game: Game, rulings: Sequence[Ruling]) -> Iterator[str]:
    """Sentences to stand before a text that gives the book's readings in words of its own."""
    for ruling in rulings:
        if reading := other_reading(game, ruling):
            yield f"{ruling.name}: {reading}. Your table’s reading overrides the text."


def mark_reading(link: Token, game: Game, ruling: Ruling, text: str) -> None:
    """Deals with an author's own words for a ruling that the table reads otherwise, in a link in this text.

    The reading is told after the paragraph. If the words give the book's reading, they make way as well.
    """
    if not (reading := other_reading(game, ruling)) or f"rulings.{ruling.id}" in text:
        return  # A text that consults the ruling is worded for every reading.
    link.meta["reading"] = reading_sentence(game, ruling)
    books = f"{ruling.readings[game.book_reading(ruling) or '']} {ruling.ruling.text}"
    telling = {word for word in words_of(books) if len(word) > 3} - {*words_of(f"{reading} {ruling.name}")}
    if telling.intersection(words_of(link.content)):
        link.content = _OTHER_READING


def book_value(book: str | None) -> Markup:
    return _BOOK_VALUE.format(book or "none")


def with_marks(line: list[Token]) -> list[Token]:
    """Adds to a paragraph the book's value after each changed figure, and the readings that it names.

    A quote's `meta` has `in_book` if the book differs, and a link's has `reading` if it is read otherwise.
    """
    marked: list[Token] = []
    for _, group in groupby(line, lambda token: token.type in ("text", "quote")):
        tokens = list(group)
        marked += _with_book_values(tokens) if any("in_book" in it.meta for it in tokens) else tokens
    readings = dict.fromkeys(token.meta["reading"] for token in line if "reading" in token.meta)
    return marked + [Token("text", "", 0, content=f" {sentence}") for sentence in readings]


def _with_book_values(tokens: list[Token]) -> Iterator[Token]:
    # Each character of text, and each quote as a whole, takes one place.
    places: list[str | Token] = [
        place for token in tokens for place in (token.content if token.type == "text" else [token])
    ]
    done = 0
    for found in _WHOLE_FIGURE.finditer("".join(it if isinstance(it, str) else "0" for it in places)):
        figure = places[found.start() : found.end()]
        if changed := [it for it in figure if isinstance(it, Token) and "in_book" in it.meta]:
            book = "".join(it if isinstance(it, str) else it.meta.get("in_book", it.content) for it in figure)
            yield from _joined(places[done : found.end()])
            yield Token("book_value", "", 0, meta={"book": book, "formula": changed[0].meta["formula"]})
            done = found.end()
    yield from _joined(places[done:])


def _joined(places: Sequence[str | Token]) -> Iterator[Token]:
    for is_text, group in groupby(places, lambda place: isinstance(place, str)):
        if is_text:
            yield Token("text", "", 0, content="".join(map(str, group)))
        else:
            yield from (place for place in group if isinstance(place, Token))
