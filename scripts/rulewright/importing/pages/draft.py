"""A page of any kind as lines of Markdown, with nothing in them that its readers never saw."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rulewright.importing.front_matter import Settings, flat, front_matter
from rulewright.importing.pages import homebrewery
from rulewright.importing.pages.lines import Lines, numbered
from rulewright.importing.pages.styles import Styles
from rulewright.importing.pages.templates import Expander
from rulewright.importing.pages.web_page import WebPage, read_web_page
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sites import Site
from rulewright.importing.sources import HTML, Source
from rulewright.importing.text import read_text
from rulewright.loading import limits

_NOT_WORDS = re.compile(r"base64,[\w+/=]+|<[^<>]{0,500}>|[ \t-]{2,}")
_STYLE_SHEET = re.compile(r"(?:<style[^<>]*>|^```css\n)([^<`]*)", re.I | re.M)
_MDX_CODE = re.compile(r"""import\s.*["'];?\s*|export\s+(?:const|default|function)\b.*""")


@dataclass
class Draft:
    source: Source
    front: Settings
    markdown: Lines
    web_page: WebPage | None = None
    """What an HTML page or a Word document has in place of `markdown`."""


@dataclass
class Room:
    """How much more text a game could hold. Too much is refused before any time is spent on it."""

    letters: int = limits.GAME_BYTES
    pieces: int = limits.IMPORT_CELLS

    def take(self, text: str, name: str) -> None:
        self.pieces -= text.count("\n") + text.count("|") + text.count("<") // 4
        self.letters -= len(_NOT_WORDS.sub(" ", text)) if self.pieces >= 0 else 0
        if self.letters < 0 or self.pieces < 0:
            limit = f"{limits.GAME_BYTES:,} bytes of text, or {limits.IMPORT_CELLS:,} lines and cells"
            raise Refusal(
                name, f"this takes the game over the limit of {limit}; import a part as another game"
            )


def read_draft(source: Source, room: Room, report: Report) -> Draft:
    if source.suffix == ".docx":
        from rulewright.importing.pages.word import read_word  # Slow to import.

        document = read_word(source, report)
        room.take("\n".join(block for block, _ in document.blocks), source.name)
        return Draft(source, {"title": document.title}, [], document)
    text = read_text(source.path, source.name, report)
    room.take(text, source.name)
    front = front_matter(text)
    if front.is_damaged:
        report.note(Spot(source.name, 1), "this front matter is not valid, so only its simple lines are read")
    lines = numbered(text[front.length :], source.name, text.count("\n", 0, front.length) + 1)
    variables = {f"site.{key}": value for key, value in source.site.values.items()}
    variables |= {f"page.{key}": flat(value) for key, value in front.values.items()}
    if source.suffix in HTML:
        expander = Expander(source, variables, report, None)
        lines = expander.expand(expander.visible(lines)) if front.length else lines
        return Draft(source, front.values, [], read_web_page(lines, source, report))
    is_brew = homebrewery.is_brew(text)
    sheets = [it[1] for it in _STYLE_SHEET.finditer(text) if is_brew or it[0].startswith("<")]
    styles = Styles(source.site.style_sheets, sheets) if sheets else _styles_of(source.site)
    expander = Expander(source, variables, report, styles)
    lines = expander.visible(lines)
    if source.suffix == ".mdx" or "docusaurus" in source.site.generators:
        lines = [(line, spot) for line, spot in lines if not _MDX_CODE.fullmatch(line)]
    lines = homebrewery.without_layout(lines, styles, report) if is_brew else lines
    return Draft(source, front.values, expander.expand(lines))


@lru_cache(maxsize=8)
def _styles_of(site: Site) -> Styles:
    return Styles(site.style_sheets)
