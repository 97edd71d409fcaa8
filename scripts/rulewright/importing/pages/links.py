"""One page's links and pictures, as the game's prose has them. What leads nowhere keeps its words."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from rulewright.importing.pages.pictures import Pictures
from rulewright.importing.pages.targets import Target, Targets
from rulewright.importing.report import Report, Spot
from rulewright.importing.sources import Source
from rulewright.loading.messages import quoted
from rulewright.pictures import PictureError, is_picture
from rulewright.prose.addresses import is_on_the_web

_LONGEST_WORDS = 300


def escaped(text: str) -> str:
    """Words that were no markup in their own dialect, kept from being any in ours."""
    return re.sub(r"[][{}`]", r"\\\g<0>", text)


def literal(text: str) -> str:
    return re.sub(r"[][{}`*\\]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)", r"\\\g<0>", text)


@dataclass(frozen=True)
class Links:
    source: Source
    targets: Targets
    pictures: Pictures
    report: Report

    def link(self, address: str, title: str, marked_up: str, words: str, spot: Spot) -> str:
        address = f"https:{address}" if address.startswith("//") else address.strip()
        if is_on_the_web(address):
            shown = marked_up or literal(address)
            return f"[{shown}]({_on_the_web(address)}{_title(title)})"
        path, _, anchor = address.partition("#")
        if is_picture(path):
            name = self._picture(path, spot)
            return f"[{marked_up or literal(path)}]({name})" if name and "![" not in marked_up else marked_up
        if not address:
            return marked_up
        is_local = not re.match(r"[A-Za-z][\w+.-]*:", path)
        page = self.targets.find(path.partition("?")[0], self.source) if is_local else None
        if not (target := self._within(page, anchor, address, spot)):
            return marked_up
        said = f" ({literal(title)})" if title and title not in (words, target.name) else ""
        return (
            f"{marked_up} {_to(target, '')}" if "![" in marked_up else _to(target, words) or marked_up
        ) + said

    def wiki_link(self, address: str, words: str, spot: Spot, *, embed: bool) -> str:
        path, _, anchor = address.partition("#")
        if is_picture(path):
            words = "" if re.fullmatch(r"[\dx]+", words) else words  # A size.
            if embed:
                return self.picture(path, "", words, spot)
            return self.link(path, "", literal(words), words, spot)
        pages = self.targets.find_all(path.strip(), self.source, wiki=True)
        page = pages[0] if pages else None
        if embed and page and not page.link:
            self.report.private(spot, "a private page that was shown in place here")
            return ""
        if len(pages) > 1 and page and page.link:
            cause = f"{quoted(path)} names {len(pages)} pages, and is taken for the nearest, '{page.link}'"
            self.report.note(spot, f"{cause}; to be sure, put its folder in the link")
        words = words or " › ".join(
            filter(None, (PurePosixPath(path).name, *anchor.partition("^")[0].split("#")))
        )
        if not (target := self._within(page, anchor, address, spot, wiki=True)):
            return literal(words)
        if embed:
            self.report.note(spot, f"{quoted(address)} was shown in place, and is now a link")
        return _to(target, words) or literal(words)

    def _within(
        self, page: Target | None, anchor: str, address: str, spot: Spot, *, wiki: bool = False
    ) -> Target | None:
        if page and not page.link:
            self.report.note(
                spot, "a link to a private page is kept as plain words; see that they tell no secret"
            )
            return None
        if not page:
            cause = f"{quoted(address)} was not imported, so the link to it is kept as plain words"
            self.report.note(spot, cause)
            return None
        if not (target := page.at(anchor, wiki=wiki)):
            cause = f"{quoted(page.name)} has no heading {quoted(anchor)}, so the link leads to its top"
            self.report.note(spot, cause)
        return target or page

    def picture(self, address: str, title: str, words: str, spot: Spot) -> str:
        address = f"https:{address}" if address.startswith("//") else address.strip()
        stem = "" if address.startswith("data:") else PurePosixPath(unquote(address)).stem
        shown = literal(words or title or " ".join(re.findall(r"[^\W_]+", stem)) or "Picture")
        if is_on_the_web(address):
            self.report.note(
                spot, f"the picture {quoted(address)} is on another site, and is shown as a link"
            )
            return f"![{shown}]({_on_the_web(address)}{_title(title)})"
        if not (name := self._picture(address, spot)):
            return f"{shown} ({literal(title)})" if words and title else shown
        if not words and not title and stem:
            self.report.note(
                spot, f"the picture {quoted(address)} has no words, so its name stands in for them"
            )
        return f"![{shown}]({name}{_title(title)})"

    def _picture(self, address: str, spot: Spot) -> str:
        try:
            return self.pictures.find(address, self.source)
        except PictureError as error:
            self.report.note(
                spot,
                f"the picture {quoted(address.partition(',')[0])} is left out, and its words kept: {error}",
            )
            return ""


def _to(target: Target, words: str) -> str:
    """Empty if the words are more than a link can hold."""
    words = " ".join(words.translate(str.maketrans("[]{}|\\`", "()()//'")).split())
    if len(words) > _LONGEST_WORDS:
        return ""
    return f"[[{target.link}]]" if words in ("", target.name) else f"[[{target.link}|{words}]]"


def _on_the_web(address: str) -> str:
    return quote(address, safe="%/:?#@!$&'*+,;=~")


def _title(title: str) -> str:
    words = literal(" ".join(title.split())).replace('"', '\\"')
    return f' "{words}"' if words else ""
