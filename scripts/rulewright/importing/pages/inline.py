"""The words of a paragraph, heading or cell, written as the game's prose."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from markdown_it.token import Token

from rulewright.importing.pages.html_markdown import EMBEDS, KNOWN_TAGS
from rulewright.importing.pages.links import Links, escaped, literal
from rulewright.importing.pages.parsing import STANDS_FOR, TAG, attribute, plain_words
from rulewright.importing.report import Spot
from rulewright.importing.text import clean
from rulewright.loading.messages import quoted

_MARKS = {"b": "**", "strong": "**", "summary": "**", "mark": "**", "i": "*", "em": "*", "cite": "*"}
_PARTS_WORDS = ("p", "div", "li", "td", "th", "tr", "dt", "dd", "hr", "figcaption")
_BREAK = "\0"
_ADDRESS = re.compile(r"(?<![\w/])(https?://[^\s<>()\\]*[^\s<>()\\.,;:!?'\"*_])")
# Other dialects take these for bold and italics, where CommonMark shows the marks.
_UNREAD_MARKS = re.compile(
    r"(?<![*\w])\*\*(?P<bold>[^\W_](?:[^*]{0,200}?[^\W_])?)(?P<rest>[^\w*]{1,3})\*\*(?=\w|$| )"
    r"|(?<!\S)_(?P<italic>[^\W_](?:[^_*]{0,100}[^\W_])?)_(?=[^\W_]+(?:\s|$))"
)
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LIKE_A_BLOCK = re.compile(r"^(?:(?=>|~~~|[-+*] |#{1,6}(?: |$)|[-=*_|: ]+$)|\d{1,9}(?=[.)](?: |$)))", re.M)


def _mended(found: re.Match[str]) -> str:
    return f"**{found['bold']}**{found['rest']}" if found["bold"] else f"*{found['italic']}*"


class _Open(NamedTuple):
    name: str
    piece: int
    token: int
    address: str = ""
    title: str = ""


class InlineWriter:
    def __init__(self, tokens: list[Token], spots: Sequence[Spot], links: Links) -> None:
        self._tokens, self._spots, self._links = tokens, spots, links
        self._pieces: list[str] = []
        self._open: list[_Open] = []
        self._line = 0
        self._ended = ("", 0)
        """The last mark that a tag closed, and where."""
        for at, token in enumerate(tokens):
            self._write(at, token)

    def as_paragraph(self) -> str:
        text = "".join(self._pieces).strip(f"{_BREAK} \t\n\xa0")
        text = re.sub(rf"[ \t]*{_BREAK}[\s{_BREAK}]*", "\\\\\n", re.sub(r"[ \t]*\n\s*", "\n", text))
        return _LIKE_A_BLOCK.sub(r"\g<0>\\", text).replace("\n\\\n", "\\\n")

    def as_line(self) -> str:
        text = "".join(self._pieces).strip(f"{_BREAK} \t\n\xa0")
        text = re.sub(rf"(?<=[.,;:!?])\s*{_BREAK}[\s{_BREAK}]*", " ", text)
        return re.sub(rf"\s*{_BREAK}[\s{_BREAK}]*", "; ", text).replace("\n", " ")

    @property
    def _spot(self) -> Spot:
        return self._spots[min(self._line, len(self._spots) - 1)]

    def _write(self, at: int, token: Token) -> None:
        add, links = self._pieces.append, self._links
        match token.type:
            case "text":
                if re.search("~~.+~~", token.content):
                    links.report.note(self._spot, "struck-out words are kept between their ~~ marks")
                words = escaped(_UNREAD_MARKS.sub(_mended, re.sub(r"\s{2,}", " ", token.content)))
                add(words if any(it.name == "a" for it in self._open) else _ADDRESS.sub(r"<\1>", words))
            case "text_special":
                words = clean(token.content)
                is_entity = token.info == "entity"
                keeps = words == "&" and re.match(
                    r"#?\w+;", "".join(it.content for it in self._tokens[at + 1 : at + 2])
                )
                is_needless = not is_entity and words in "+-.=(),:;!?%#>/\"'$@^~"
                add(
                    literal(words.replace("\n", " "))
                    if (is_entity and not keeps) or is_needless
                    else token.markup
                )
            case "softbreak" | "hardbreak":
                self._line += 1
                add("\n" if token.type == "softbreak" else _BREAK)
            case "code_inline":
                pad = " " * ("`" in token.content)
                add(f"{token.markup}{pad}{token.content}{pad}{token.markup}")
            case "link_open":
                address, title = str(token.attrs["href"]), str(token.attrs.get("title", ""))
                self._open.append(_Open("a", len(self._pieces), at, address, title))
            case "link_close":
                self._close("a", at)
            case "image":
                words, title = plain_words(token.children or []), str(token.attrs.get("title", ""))
                add(links.picture(str(token.attrs["src"]), title, words, self._spot))
            case "wiki_link":
                self._add_link(
                    links.wiki_link(token.info, token.content, self._spot, embed=bool(token.markup))
                )
            case "html_inline":
                self._tag(at, token.content)
            case _:
                add(token.markup)

    def _add_link(self, link: str) -> None:
        """After "!" it would be a picture, and after a backslash no link."""
        if self._pieces and re.search(r"(?<!\\)[!\\]$", self._pieces[-1]) and link.startswith("["):
            self._pieces[-1] = f"{self._pieces[-1][:-1]}\\{self._pieces[-1][-1]}"
        self._pieces.append(link)

    def _tag(self, at: int, text: str) -> None:
        def given(name: str) -> str:
            return " ".join(clean(html.unescape(attribute(text, name))).split())

        tag = TAG.fullmatch(text)
        name, closing = (tag["name"].lower(), bool(tag["closing"])) if tag else ("", False)
        if name == "br":
            self._pieces.append(_BREAK)
        elif name == "img":
            self._pieces.append(self._links.picture(given("src"), given("title"), given("alt"), self._spot))
        elif name in EMBEDS:
            address = given("src") or given("data")
            self._pieces.append(
                address and self._links.link(address, "", literal(given("title")), "", self._spot)
            )
        elif name in (*_MARKS, "a", "sup") and closing:
            self._close(name, at)
        elif name in (*_MARKS, "sup") or (name == "a" and given("href")):
            self._open.append(_Open(name, len(self._pieces), at, given("href"), given("title")))
        elif name in STANDS_FOR:
            self._pieces.append(STANDS_FOR[name][closing])
            if not closing and name != "sub":
                self._links.report.note(self._spot, f"<{name}> is written as {STANDS_FOR[name][0]}")
        elif name in KNOWN_TAGS:
            self._pieces.append(_BREAK * (name in _PARTS_WORDS))
        else:
            if not closing:
                self._links.report.note(self._spot, f"the HTML {quoted(text)} is kept as text")
            self._pieces.append(literal(" ".join(text.split())))

    def _close(self, name: str, at: int) -> None:
        if all(it.name != name for it in self._open[-10:]):
            return
        while (opened := self._open.pop()).name != name:
            pass
        whole = "".join(self._pieces[opened.piece :])
        inner = whole.strip(f"{_BREAK} \n")
        before, _, after = whole.partition(inner) if inner else (whole, "", "")
        self._pieces[opened.piece :] = [before] if before else []
        if name == "a":
            words = plain_words(self._tokens[opened.token + 1 : at])
            self._add_link(self._links.link(opened.address, opened.title, inner, words, self._spot))
        elif name == "sup":
            is_number = re.fullmatch(r"[-+]?\d+", inner)
            self._pieces.append(inner.translate(_RAISED) if is_number else inner)
        elif inner and not any(_MARKS.get(it.name) == _MARKS[name] for it in self._open):
            # A mark between punctuation and a letter would be shown as typed.
            following = "".join(it.content for it in self._tokens[at + 1 : at + 2] if it.type == "text")
            if not after and following[:1].isalnum() and (tail := re.search(r"(?<=\w)[.,:;!?)]+$", inner)):
                inner, after = inner[: tail.start()], tail[0]
            if (
                self._pieces
                and self._pieces[-1].endswith(_MARKS[name])
                and self._ended == (_MARKS[name], opened.token - 1)
            ):
                self._pieces[-1] = self._pieces[-1].removesuffix(_MARKS[name]) + inner + _MARKS[name]
            else:
                self._pieces.append(f"{_MARKS[name]}{inner}{_MARKS[name]}")
            self._ended = (_MARKS[name], at)
        else:
            self._pieces.append(inner)
        self._pieces += [after] if after else []
