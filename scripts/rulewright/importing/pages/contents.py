"""The book's contents: which chapter is inside which, and in what order."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

from rulewright.importing.front_matter import Settings, flat, read_settings, within
from rulewright.importing.ids import short, title_from
from rulewright.importing.menus import MenuItem, addresses_in
from rulewright.importing.pages.page import Page, Section
from rulewright.importing.pages.targets import Targets, exact
from rulewright.importing.sources import Source, in_reading_order, is_front_page
from rulewright.importing.text import read_text

MOST_WORDS = 6000
"""A page with more is split."""
_RANKS = ("nav_order", "order", "weight", "sidebar_position", "position")
_NUMBERED = re.compile(r"\d+[-_. ]+(?=[^\W\d])")


@dataclass(eq=False)
class Part:
    """A chapter to be. A folder or a heading of the menu may have no page."""

    section: Section
    page: Page | None = None
    children: list["Part"] = field(default_factory=list)
    folder: Path | None = None
    rank: float = inf

    def walk(self, parent: "Part | None" = None) -> Iterator[tuple["Part", "Part | None"]]:
        """Itself and all within it, each with the part that it is in."""
        yield self, parent
        for child in self.children:
            yield from child.walk(self)

    @property
    def is_whole_page(self) -> bool:
        return self.page is not None and self.section is self.page.opening


class Contents:
    """The site's menu comes first, then each page's `parent`, and then the folders."""

    def __init__(self, pages: list[Page], targets: Targets) -> None:
        self.top = Part(Section("", None))
        self._targets = targets
        self._parts = {
            page.opening.target: Part(page.opening, page, rank=_rank(page.front)) for page in pages
        }
        self._by_path = {page.source.path.with_suffix(""): self._parts[page.opening.target] for page in pages}
        self._by_title: dict[str, list[Part]] = {}
        for page in pages:
            self._by_title.setdefault(exact(page.name), []).append(self._parts[page.opening.target])
        self._base = Path(os.path.commonpath([page.source.path.parent for page in pages]))
        self._parents: dict[Part, Part] = {}
        self._folders = {self._base: self.top}
        given = [*dict.fromkeys(page.source.given for page in pages)]
        self._given = {path: at for at, path in enumerate(given)}
        if len(folders := [it for it in given if it.is_dir()]) == 1:  # It is the book, and no section of it.
            self._folders[folders[0]] = self.top
        self._has_parents = any(page.said("parent") for page in pages)
        for menu, source in _menus(pages):
            self._follow(menu, source, self.top)
        listed = set(self._parents)
        for part in [*self._parts.values()]:
            if part.page and part not in self._parents:
                self._place(part, self._named_parent(part.page) or self._by_folder(part, part.page))
        for part, _ in self.top.walk():
            self._sort(part, listed)

    def _follow(self, menu: list[MenuItem], source: Source, parent: Part) -> None:
        for item in menu:
            target = self._targets.find(item.address, source) if item.address else None
            part = self._parts.get(target) if target else None
            if part and part.page and part not in self._parents:
                if item.title and not part.page.has_own_name:
                    part.page.rename(short(item.title))
                    part.page.has_own_name = True
                self._place(part, parent)
                self._follow(item.children, source, part)
                if part.children and is_front_page(part.page.source.path):
                    self._folders.setdefault(part.page.source.path.parent, part)
            elif item.title and not part:
                self._follow_group(item, source, parent)
            else:
                self._follow(item.children, source, parent)

    def _follow_group(self, item: MenuItem, source: Source, parent: Part) -> None:
        group = Part(Section(short(item.title), None))
        self._follow(item.children, source, group)
        if not group.children:
            return
        first = group.children[0]
        # A section that opens with its folder's front page is that page.
        if (
            first.page
            and is_front_page(first.page.source.path)
            and not item.children[0].title
            and first.page.stem != first.page.source.path.stem
        ):
            first.page.rename(group.section.name)
            first.children += group.children[1:]
            self._parents |= dict.fromkeys(first.children, first)
            group = first
        self._place(group, parent)
        if len(folders := {it.page.source.path.parent for it in group.children if it.page}) == 1:
            self._folders.setdefault(folders.pop(), group)

    def _place(self, part: Part, parent: Part) -> None:
        above = parent
        while above in self._parents and above is not part:
            above = self._parents[above]
        self._parents[part] = self.top if above is part else parent  # Two pages may name each other.
        self._parents[part].children.append(part)

    def _named_parent(self, page: Page) -> Part | None:
        if not (name := exact(page.said("parent").strip("[]"))):
            is_top = self._has_parents and page.said("nav_order", "has_children")
            return self.top if is_top else None
        above = exact(page.said("grand_parent"))
        alike = [(it, it.page) for it in self._by_title.get(name, []) if it.page and it.page is not page]

        def fit(other: Page) -> tuple[bool, int]:
            shared = os.path.commonpath([other.source.path.with_suffix(""), page.source.path])
            return exact(other.said("parent")) == above, len(shared)

        return max(alike, key=lambda it: fit(it[1]))[0] if alike else None

    def _by_folder(self, part: Part, page: Page) -> Part:
        folder = page.source.path.parent
        return self._folder(
            folder.parent
            if self._folders.get(folder) is not self.top and self._front_of(folder) is part
            else folder
        )

    def _front_of(self, folder: Path) -> Part | None:
        names = [
            folder / it for it in ("index", "_index", "README", "readme", "Readme", "Index", folder.name)
        ]
        return next(filter(None, map(self._by_path.get, [*names, folder])), None)

    def _folder(self, folder: Path) -> Part:
        if folder not in self._folders:
            if not (part := self._front_of(folder)):
                about = _category(folder)
                name = short(flat(about.get("label", ""))) or title_from(folder.name.lstrip("_"))
                part = Part(Section(name, None), folder=folder, rank=_rank(about))
                self._place(part, self._folder(folder.parent))
            self._folders[folder] = part
        return self._folders[folder]

    def _sort(self, parent: Part, listed: set[Part]) -> None:
        def key(part: Part) -> tuple[object, ...]:
            path = part.page.source.path if part.page else part.folder or self._base
            named = next((self._given[it] for it in (path, *path.parents) if it in self._given), 0)
            is_home = is_front_page(path) and self._folders.get(path.parent) is self.top and part.rank == inf
            name = part.section.name if self._has_parents else part.page.stem if part.page else path.name
            return (
                (not is_home, True, part.rank, named, in_reading_order(name)[1])
                if part not in listed
                else (True, False)
            )

        parent.children.sort(key=key)
        # Numbers that only put the files in order are no part of their names.
        unnamed = [it for it in parent.children if it.folder or (it.page and not it.page.has_own_name)]
        stems = [it.page.stem if it.page else it.section.name for it in parent.children]
        if len(stems) > 1 and sum(not _NUMBERED.match(it) for it in stems) <= len(stems) // 3:
            for section in (it.section for it in unnamed if _NUMBERED.match(it.section.name)):
                section.name = section.target.name = title_from(_NUMBERED.sub("", section.name, count=1))


def _menus(pages: list[Page]) -> Iterator[tuple[list[MenuItem], Source]]:
    """Each with a page from which its addresses lead."""
    for site, source in {page.source.site: page.source for page in pages}.items():
        if site.menu and site.content.is_relative_to(source.root):
            yield (
                site.menu,
                Source(site.content / "index.md", source.name, source.root, source.given, source.sites),
            )
    menus = [(page.web_page.menu, page.source) for page in pages if page.web_page]
    if menus:
        yield max(menus, key=lambda it: len(set(addresses_in(it[0]))))


def _rank(front: Settings) -> float:
    stated = next(
        (flat(front[key]) for key in _RANKS if front.get(key)), flat(within(front, "sidebar", "order"))
    )
    return float(stated) if re.fullmatch(r"-?\d{1,9}(\.\d{1,9})?", stated) else inf


def _category(folder: Path) -> Settings:
    """What Docusaurus is told of a folder."""
    files = [it for it in folder.glob("_category_.*") if it.is_file()]
    return (read_settings(read_text(files[0], str(files[0])), files[0].suffix) or {}) if files else {}


def split(part: Part) -> None:
    """Makes chapters of the highest headings of a page that has several top headings, or is very long."""
    sections = part.section.children
    is_several = sum(it.heading is not None and it.heading.tag == "h1" for it in part.section.walk()) > 1
    if part.page and sections and (is_several or (len(sections) > 1 and part.section.words > MOST_WORDS)):
        parts = [Part(section, part.page) for section in sections]
        part.children[:0], part.section.children = parts, []
        for inner in parts:
            split(inner)
