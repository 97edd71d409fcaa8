"""All the pages of one import, which are named together so that they can link to each other."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from rulewright.importing.destination import Destination
from rulewright.importing.ids import short, title_from
from rulewright.importing.own_dice import OwnDice
from rulewright.importing.pages import naming
from rulewright.importing.pages.blocks import cell_prose
from rulewright.importing.pages.chapter import chapter_files
from rulewright.importing.pages.contents import Contents, Part, split
from rulewright.importing.pages.draft import Draft, Room, read_draft
from rulewright.importing.pages.entries import EntryWriter
from rulewright.importing.pages.links import Links, literal
from rulewright.importing.pages.page import Page, Section
from rulewright.importing.pages.pictures import Pictures
from rulewright.importing.pages.sections import RolledTables, SectionWriter
from rulewright.importing.pages.stat_blocks import StatBlocks, find_stat_blocks, front_figures
from rulewright.importing.pages.targets import Target, Targets
from rulewright.importing.pages.web_page import take_out_furniture
from rulewright.importing.report import Report, Spot, counted
from rulewright.importing.sheets.collection import singular_of
from rulewright.importing.sheets.columns import Json, Typing, described
from rulewright.importing.sheets.numbers import DecimalMark
from rulewright.importing.sources import HTML, Source, is_front_page
from rulewright.importing.yaml_text import dump

Job = Callable[[], None]
_FIGURE = re.compile(r"[^\w]{0,2}\w{0,2}\d[\d\s.,/+−–-]*\w{0,4}\d*\W?")


@dataclass
class Book:
    destination: Destination
    targets: Targets
    pictures: Pictures
    report: Report
    decimal: DecimalMark | None
    dice: OwnDice
    is_as_written: Callable[[Path], bool] = lambda _: False
    letter: str = ""
    about: dict[str, str] = field(default_factory=dict)
    """What the pages say of the whole, under the keys that a site's settings use."""
    order: dict[str, list[str]] = field(default_factory=lambda: {"chapters": [], "collections": []})

    def __post_init__(self) -> None:
        self._drafts: list[Draft] = []
        self._room = Room()
        self._pages: list[Page] = []
        self._sections: list[Section] = []
        self._tables = RolledTables()
        self._typing = Typing(
            self.report, lambda prose, _: prose, self.decimal, is_prose_already=True, dice=self.dice
        )
        self._files: list[tuple[str, str, str]] = []
        """Each one's source, name and text, until its tables have their ids."""
        self._made: dict[str, list[str]] = {}
        """Lines for the report, by source."""
        self._lists: list[str] = []
        self._stand_in: tuple[Target, Target] | None = None
        """A page that gives no chapter of its own, and where links to it lead."""

    def read(self, source: Source) -> None:
        draft = read_draft(source, self._room, self.report)
        if draft.web_page and not draft.web_page.blocks:
            self.report.unread(
                source.name, "it has no text of its own; if a script writes it, save the page as it is shown"
            )
        else:
            self._drafts.append(draft)

    def name_things(self, progress: Callable[[str, Sequence[Draft]], Iterable[Draft]]) -> list[Job]:
        """Gives the book its shape and everything its id. Returns what writes it."""
        self._parse(progress)
        top = Contents(self._pages, self.targets).top
        collections = find_stat_blocks(top, self.is_as_written)
        intros = {it.intro: it for it in collections if it.intro}
        for part, _ in [*top.walk()]:
            if part.page and part not in intros and not self.is_as_written(part.page.source.path):
                split(part)
        self._lift_only_page(top, collections)
        parts = [(part, parent) for part, parent in top.walk() if parent]
        chapters = [(part, parent) for part, parent in parts if part not in intros]
        naming.name_chapters([*chapters], self.destination)
        naming.name_rules([part for part, _ in chapters], self.destination)
        for blocks in collections:
            naming.name_entries(blocks, self.destination, self.targets)
        if self._stand_in:
            self._stand_in[0].link = self._stand_in[1].link
        self._sections = [it for part, _ in chapters for it in part.section.walk()]
        jobs: list[Job] = []
        for part, parent in top.walk():
            if part in intros:
                jobs.append(partial(self._write_collection, intros[part]))
            elif parent:
                jobs.append(partial(self._write_chapter, part, parent))
            jobs += [
                partial(self._write_collection, it)
                for it in collections
                if it.parent is part and not it.intro
            ]
        return [*jobs, self._finish]

    def _parse(self, progress: Callable[[str, Sequence[Draft]], Iterable[Draft]]) -> None:
        take_out_furniture([it.web_page for it in self._drafts if it.web_page and it.source.suffix in HTML])
        for draft in progress("Parsing", self._drafts):
            for text, spot in draft.web_page.blocks if draft.web_page else draft.markdown:
                self.dice.read(text, spot)
            self._pages.append(page := Page(draft, self.report))
            self.targets.add_file(
                page.source, page.opening.target, page.listed("permalink", "redirect_from", "slug", "url")
            )
        self.letter = self.dice.letter
        web_pages = [it.web_page for it in self._pages if it.web_page]
        languages = [it.web_page.language if it.web_page else it.said("lang") for it in self._pages]
        home = [it.web_page.title for it in self._pages[:1] if it.web_page and is_front_page(it.source.path)]
        self.about = {
            "title": "".join(home),
            "lang": Counter(languages).most_common(1)[0][0],
            "copyright": literal(
                re.sub("<[^<>]*>", "", next((it.footer for it in web_pages if it.footer), ""))
            ),
        }

    def _lift_only_page(self, top: Part, collections: list[StatBlocks]) -> None:
        """A book in one file is the game, so its chapters stand at the top."""
        game = self.destination.game
        if len(self._pages) > 1 or not top.children or not top.children[0].children:
            return
        if not (game and any(self.destination.stays("chapters", it) for it in game.chapters)):
            [only] = top.children
            self.about["title"] = self._pages[0].name * self._pages[0].has_own_name
            is_needed = only.section.blocks or any(it.parent is only for it in collections)
            top.children, only.children = [*[only] * bool(is_needed), *only.children], []
            self._stand_in = None if is_needed else (only.section.target, top.children[0].section.target)

    def name_the_rest(self) -> None:
        naming.name_the_rest(self._pages, self._sections, self.destination, self.targets)

    def convert(self, source: Source, text: str, spot: Spot) -> str:
        """A sheet's cell."""
        return cell_prose(text, spot, self._links(source))

    def _links(self, source: Source) -> Links:
        return Links(source, self.targets, self.pictures, self.report)

    def _writer(self, page: Page) -> SectionWriter:
        self.destination.plan.source = page.source.name  # Of any picture that it shows.
        return SectionWriter(page, self._links(page.source), self._typing, self._tables, self.letter)

    def _head(self, page: Page) -> Json:
        """What its front matter gives."""
        summary = " ".join(page.listed("summary", "description"))
        return {
            "aliases": [short(alias) for alias in page.listed("aliases", "alias")],
            "summary": self.convert(page.source, summary, Spot(page.source.name, 1)),
        }

    def _shown_facts(self, page: Page, used: Iterable[str] = ()) -> list[str]:
        """A site does not show front matter, so only its figures are kept."""
        figures = front_figures(page)
        facts = {key: it for key, it in page.facts.items() if key not in used or key not in figures}
        hidden = [key for key, it in facts.items() if key not in figures or not _FIGURE.fullmatch(it)]
        if hidden and self.report.hides(Spot(page.source.name, 1), f"the front matter's {', '.join(hidden)}"):
            facts = {key: it for key, it in facts.items() if key not in hidden}
        lines = [f"- **{literal(title_from(key))}:** {literal(it)}" for key, it in facts.items()]
        return ["\n".join(lines)] * bool(lines)

    def _write_chapter(self, part: Part, parent: Part) -> None:
        page, head = part.page, {"parent": naming.id_of(parent.section.target)}
        writer = self._writer(page) if page else None

        def blocks_of(section: Section) -> list[str]:
            facts = self._shown_facts(page) if page and section is page.opening else []
            return [*facts, *writer.blocks(section)] if writer else []

        about = self._head(page) if page and part.is_whole_page else {}
        files = chapter_files(part.section, head | about, blocks_of, self.destination)
        source = page.source.name if page else ""
        self._files += [(source, self.destination.file_for("chapters", key), it) for key, it in files.items()]
        self.order["chapters"] += files
        if page:
            rules = counted(len([*part.section.walk()]) - 1, "rule")
            self._made.setdefault(source, []).append(f"chapter '{next(iter(files))}', {rules}")

    def _write_collection(self, blocks: StatBlocks) -> None:
        list_id, page = naming.id_of(blocks.target), blocks.intro.page if blocks.intro else None
        writer = EntryWriter(self._writer, self._typing, self.targets, self.letter)
        shape, entries = writer.collection(blocks)
        head = {
            "name": blocks.name,
            "singular": singular_of(blocks.name),
            "parent": naming.id_of(blocks.parent.section.target),
            **(self._head(page) if page else {}),
            "text": "\n\n".join([*self._shown_facts(page), *self._writer(page).whole(page.opening)])
            if page
            else "",
            **shape,
            "order": [*entries] * ([*entries] != sorted(entries) and bool(blocks.members[0].section.parent)),
        }
        first = blocks.members[0]
        source = (
            first.page.source.name
            if first.section.parent
            else first.page.source.name.rpartition("/")[0] or "."
        )
        self._files.append((source, self.destination.file_for("collections", list_id), dump(_filled(head))))
        for member, (entry_id, content) in zip(blocks.members, entries.items(), strict=True):
            about = {}
            if member.section is member.page.opening:
                about = self._head(member.page)
                facts = self._shown_facts(member.page, member.shown_front(blocks.shared))
                content["text"] = "\n\n".join(filter(None, [*facts, content["text"]]))
            text = dump(_filled({"name": member.section.name, **about, **content}))
            self._files.append((member.page.source.name, f"collections/{list_id}/{entry_id}.yaml", text))
        self.order["chapters"] += [blocks.target.link] * bool(head["parent"])
        self.order["collections"].append(list_id)
        fields = {
            name: it
            for name, it in shape["fields"].items()
            if name in shape["columns"] or it["type"] != "prose"
        }
        self._lists += [
            f"{source}: collection '{list_id}', {counted(len(entries), 'entry', 'entries')}",
            *described(fields),
        ]

    def _finish(self) -> None:
        plan = self.destination.plan
        tables = self._tables.write(self.destination)
        for plan.source, name, text in self._files:
            plan.add(name, self._tables.with_ids(text))
        plan.source = ""
        self.report.made += [*self._made_lines(tables), *self._lists]

    def _made_lines(self, tables: dict[str, list[str]]) -> list[str]:
        lines = []
        for source in dict.fromkeys([*self._made, *tables]):
            chapters = self._made.get(source, ["its tables"])
            one = chapters[0] if len(chapters) == 1 else f"split into {len(chapters)} chapters"
            lines += [
                f"{source}: {one}",
                *(f"  {it}" for it in chapters if len(chapters) > 1),
                *tables.get(source, []),
            ]
        if len(lines) <= 12:
            return lines
        chapters = [it for it in self.order["chapters"] if "/" not in it]
        rolled = counted(len(self._tables.tables), "table")
        pages = counted(len(self._pages), "page")
        whole = f"{pages}: {counted(len(chapters), 'chapter')}, and {rolled} to roll on"
        return [whole, *(f"\t{line}" for line in lines)]


def _filled(keys: Json) -> Json:
    """A field may hold 0 or false."""
    return {key: value for key, value in keys.items() if value not in ("", [], None)}
