"""A section's blocks as prose, and the tables among them that dice are rolled on."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace

from markdown_it.tree import SyntaxTreeNode

from rulewright.importing.destination import Destination
from rulewright.importing.ids import RESERVED_IN_GAME, short, slug
from rulewright.importing.ledger import Origin, fingerprint
from rulewright.importing.pages.blocks import block_prose, inline_of, rows_of, table_prose
from rulewright.importing.pages.links import Links
from rulewright.importing.pages.page import Page, Section
from rulewright.importing.pages.parsing import inline_tokens, plain_words, spot_of
from rulewright.importing.pages.targets import Target
from rulewright.importing.sheets.collection import ROOMY_FILE
from rulewright.importing.sheets.columns import Json, Typing
from rulewright.importing.tables.grid import Beside, Cell, GridLine
from rulewright.importing.tables.judge import Plain, Rolled, judge
from rulewright.importing.yaml_text import dump

_UNNAMED = re.compile(r"\[\[tables/@(\d+)@\]\]")
_CAPTION = re.compile(r"(?:Tab(?:le|leau|elle|la|ela|ella)|Таблица)[ \d.-]*[:.] ?(.{1,80})", re.I)
_LINK = re.compile(r"(?<![!\\])\[\[([^][|]+)(\|[^][]*)?\]\]")


@dataclass
class _Table:
    origin: Origin
    names: list[str]
    home: Target
    content: Json
    summary: str


@dataclass
class RolledTables:
    """Those of all the pages. They get their ids last, together, so that each keeps the one that it had."""

    tables: list[_Table] = field(default_factory=list)
    _ids: list[str] = field(default_factory=list)

    def add(self, table: _Table) -> str:
        """What shows it, once it has been through `with_ids`."""
        self.tables.append(table)
        return f"![[tables/@{len(self.tables) - 1}@]]"

    def write(self, destination: Destination) -> dict[str, list[str]]:
        """Gives lines for the report, by source."""
        self._ids = destination.lists.take_all([(it.origin, it.names) for it in self.tables])
        held: dict[str, list[str]] = {}
        for table, table_id in zip(self.tables, self._ids, strict=True):
            held.setdefault(table.home.link, []).append(table_id)
        names = {table.home.link: table.home.name for table in self.tables}

        def chained(link: re.Match[str]) -> str:
            """A link to a heading with one table leads to that table, which is then rolled in turn."""
            ids = held.get(link[1], [])
            words = link[2] or "|" + re.sub(r"[][{}|\\`]", "", names.get(link[1], ""))
            return f"[[tables/{ids[0]}{words}]]" if len(ids) == 1 else link[0]

        def linked(value: object) -> object:
            if isinstance(value, dict):
                return {key: linked(it) for key, it in value.items()}
            return _LINK.sub(chained, value) if isinstance(value, str) and "[[" in value else value

        told: dict[str, list[str]] = {}
        for table, table_id in zip(self.tables, self._ids, strict=True):
            destination.plan.source = table.origin.source
            text = dump(table.content | {"rows": linked(table.content["rows"])})
            destination.plan.add(destination.file_for("tables", table_id), text)
            told.setdefault(table.origin.source, []).append(f"  table '{table_id}', {table.summary}")
        return told

    def with_ids(self, text: str) -> str:
        return _UNNAMED.sub(
            lambda it: f"[[tables/{self._ids[int(it[1])]}]]" if int(it[1]) < len(self._ids) else it[0], text
        )


@dataclass
class SectionWriter:
    page: Page
    links: Links
    typing: Typing
    tables: RolledTables
    letter: str

    def blocks(self, section: Section) -> list[str]:
        """Its own, without those of its parts."""
        if section.shows:
            return [f"![[{section.shows.link}]]"]
        written = [self._heading(section)]
        before: list[str] = []
        for at, block in enumerate(section.blocks):
            if block.type != "table":
                written.append(block_prose(block, self.links))
                before.append(_words(block))
                continue
            after = "".join(_words(it) for it in section.blocks[at + 1 : at + 2] if it.type != "table")
            caption = _caption(before[-1], written[-1]) if before else ""
            beside = Beside([*section.above, section.name], caption, " ".join(before), after, self.letter)
            pieces = self._judged(block, beside)
            if caption and len(pieces) == 1 and isinstance(pieces[0], Rolled) and not pieces[0].name:
                written.pop()  # The table shows it as its name.
            written += [
                self._table(it, block, section, caption * (len(pieces) == 1), len(pieces)) for it in pieces
            ]
            before = []
        return [*filter(None, [*written, "\n".join(f"- [[{it.link}]]" for it in section.lists)])]

    def whole(self, section: Section, level: int = 2) -> Iterator[str]:
        """With its parts, under headings within the prose."""
        yield from self.blocks(section)
        for child in section.children:
            if child.heading:
                yield f"{'#' * min(level + 1, 6)} {inline_of(child.heading, self.links).as_line()}"
            yield from self.whole(replace(child, heading=None, target=copy(child.target)), level + 1)

    def _heading(self, section: Section) -> str:
        """What a name cannot hold of it: a name is only words, and only so many."""
        if not (heading := section.heading):
            return ""
        tokens = inline_tokens(heading)
        has_more = any(
            it.type in ("image", "wiki_link")
            or "<img" in it.content
            or str(it.attrs.get("href", "#"))[:1] != "#"
            for it in tokens
        )
        if not has_more and plain_words(tokens).casefold().strip() == section.name.casefold():
            return ""
        words = inline_of(heading, self.links).as_line()
        return words and (f"**{words}**" if section.parent else f"#### {words}")

    def _judged(self, table: SyntaxTreeNode, beside: Beside) -> list[Rolled | Plain]:
        lines = [
            GridLine(
                spot_of(row),
                [
                    Cell(plain_words(inline_tokens(it)), inline_of(it, self.links).as_line())
                    for it in row.children
                ],
            )
            for row in rows_of(table)
        ]
        pieces = judge(lines, beside, self.typing)
        if any(isinstance(it, Rolled) and len(dump(it.content).encode()) > ROOMY_FILE for it in pieces):
            self.links.report.note(
                spot_of(table), "this table is too large to be rolled, and is kept as prose"
            )
            return [Plain(lines)]
        return pieces

    def _table(
        self, table: Rolled | Plain, block: SyntaxTreeNode, section: Section, caption: str, pieces: int
    ) -> str:
        if isinstance(table, Plain):
            return table_prose([[cell.prose for cell in line.cells] for line in table.lines], block)
        is_alone = pieces == 1 and sum(it.type == "table" for it in section.blocks) == 1
        subject = "" if is_alone else table.subject
        name = short(table.name or caption or ": ".join(filter(None, (section.name, subject))))
        words = re.sub(r"\(?\b\d*d(?:\d+\b|%)\)?", "", name, flags=re.I).strip() or name
        content = {"name": name, "rule": section.target.link, **table.content}
        origin = Origin(
            self.page.source.name,
            " / ".join([*section.above[1:], section.name]),
            name,
            fingerprint(str(table.content["rows"])),
        )
        words += " table" * (slug(words) in RESERVED_IN_GAME)
        names = [words, *[f"{self.page.stem} {words}"] * (slug(self.page.stem) not in slug(words))]
        return self.tables.add(_Table(origin, names, section.target, content, table.summary))


def _words(block: SyntaxTreeNode) -> str:
    return " ".join(
        plain_words(token.children or []) for token in block.to_tokens() if token.type == "inline"
    )


def _caption(words: str, prose: str) -> str:
    """The name that a paragraph gives to the table below it, if that is all it does."""
    if "[[" in prose or "](" in prose:
        return ""
    if found := _CAPTION.fullmatch(words):
        return found[1]
    return words.rstrip(":") if len(words) <= 80 and re.fullmatch(r"\*\*[^*]*[^*.!]\*\*:?", prose) else ""
