"""Finds the pages and headings that share labelled figures, and so are the entries of a collection."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from markdown_it.tree import SyntaxTreeNode

from rulewright.importing.pages.blocks import rows_of
from rulewright.importing.pages.contents import MOST_WORDS, Part
from rulewright.importing.pages.figures import figures_in
from rulewright.importing.pages.page import Page, Section
from rulewright.importing.pages.targets import Target

_SHARED = 0.6
"""Of the entries, how many must have a label for it to be one of those that make the collection."""
_LONGEST_FIGURE = 60
_MOST_BLOCKS = 30
_PRIVATE_KEY = re.compile(
    r"(?:^|[\W_])(?:gm|dm|secrets?|private|spoilers?|hidden|notes?|todo|comments?|password)(?:$|[\W_])"
)


@dataclass(eq=False)
class Member:
    page: Page
    section: Section
    figures: dict[str, str]
    """By their labels in lower case."""

    def shown_front(self, shared: list[str]) -> dict[str, str]:
        """The front matter that is part of its stat block."""
        front = front_figures(self.page) if self.section is self.page.opening else {}
        return {key: it for key, it in front.items() if key in shared or it.lstrip("+-").isdigit()}


@dataclass(eq=False)
class StatBlocks:
    name: str
    members: list[Member]
    shared: list[str]
    """The labels that most have."""
    parent: Part
    """Where it stands in the contents."""
    intro: Part | None = None
    """The page or folder whose place it takes."""
    target: Target = field(default_factory=lambda: Target("", ""))


def front_figures(page: Page) -> dict[str, str]:
    """Front matter that is short enough to be a figure, and not named as a private note."""
    return {
        key: it
        for key, it in page.facts.items()
        if len(it) <= _LONGEST_FIGURE and not _PRIVATE_KEY.search(key)
    }


def find_stat_blocks(top: Part, is_as_written: Callable[[Path], bool]) -> list[StatBlocks]:
    """What they are made of is taken out of the contents."""
    found: list[StatBlocks] = []
    for part, parent in [*top.walk()]:
        pages = [(it, it.page) for it in part.children if it.page and not is_as_written(it.page.source.path)]
        found += _of_pages(part, parent, [(it, page) for it, page in pages if not it.children])
        found += _of_headings(part, [(it, page) for it, page in pages if it in part.children])
    return found


def _of_pages(folder: Part, parent: Part | None, pages: list[tuple[Part, Page]]) -> Iterator[StatBlocks]:
    parts = {_member(page, page.opening): part for part, page in pages}
    shared, members = _alike([*parts])
    if not members:
        return
    # A stray page among many is an entry that lacks its figures. It is reported.
    members = [*parts] if len(parts) - len(members) <= len(parts) // 10 else members
    taken = {parts[it] for it in members}
    folder.children = [it for it in folder.children if it not in taken]
    name = folder.section.name or members[0].page.source.path.parent.name
    if parent and not folder.children and not folder.section.children:
        yield StatBlocks(name, members, shared, parent, folder, folder.section.target)
    else:
        yield StatBlocks(name, members, shared, folder)


def _of_headings(folder: Part, pages: list[tuple[Part, Page]]) -> Iterator[StatBlocks]:
    parts = {page: part for part, page in pages}
    candidates = [_member(page, it) for page in parts for it in page.opening.walk() if it.parent]
    while (found := _alike(candidates))[1]:
        shared, members = found
        sections = {it.section for it in members}
        candidates = [
            it for it in candidates if it.section not in sections and not _is_inside(it.section, sections)
        ]
        members = _in_runs([it for it in members if not _is_inside(it.section, sections)])
        if not members:
            continue
        page, part = members[0].page, parts[members[0].page]
        is_one_page = all(it.page is page for it in members)
        run = [it.section for it in members]
        if (
            is_one_page
            and not part.children
            and page.opening.children[-len(run) :] == run
            and _is_most(run, page)
        ):
            del page.opening.children[-len(run) :]
            yield StatBlocks(page.name, members, shared, folder, part, page.opening.target)
            continue
        above = {it.section.parent for it in members}
        name = (
            (above.pop() or page.opening).name
            if len(above) == 1
            else page.name
            if is_one_page
            else folder.section.name
        )
        is_long = sum(it.words for it in run) > MOST_WORDS / 2
        for member in members:
            _leave_mention(member.section, is_long=is_long)
        yield StatBlocks(name or page.name, members, shared, part if is_one_page else folder)


def _in_runs(members: list[Member]) -> list[Member]:
    """A lone example, or a few beside a page that has nearly all, are part of their chapters."""
    siblings = Counter(it.section.parent for it in members)
    members = [
        it for it in members if siblings[it.section.parent] > 1 or len(members) > 5 * len(siblings) / 2
    ]
    for page, count in Counter(it.page for it in members).most_common(1):
        members = [it for it in members if it.page is page] if count > 0.8 * len(members) else members
    return members if len(members) > 1 else []


def _is_inside(section: Section, others: set[Section]) -> bool:
    return section.parent is not None and (section.parent in others or _is_inside(section.parent, others))


def _is_most(run: list[Section], page: Page) -> bool:
    return 3 * sum(it.words for it in run) >= 2 * page.opening.words


def _leave_mention(section: Section, *, is_long: bool) -> None:
    """A short run is still shown in its chapter. A long one leaves a list of links."""
    assert section.parent
    at = section.parent.children.index(section)
    del section.parent.children[at]
    if is_long:
        section.parent.lists.append(section.target)
    else:
        section.parent.children.insert(at, Section(section.name, None, section.parent, shows=section.target))


def _member(page: Page, section: Section) -> Member:
    figures = dict(front_figures(page)) if section is page.opening else {}
    for block in section.blocks[:_MOST_BLOCKS]:
        for figure in figures_in(_as_written(block)):
            figures.setdefault(figure.label.casefold(), figure.value)
    return Member(page, section, figures)


def _as_written(block: SyntaxTreeNode) -> str:
    if block.type == "table":
        rows = [[cell.children[0].content for cell in row.children] for row in rows_of(block)[:40]]
        text = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    else:
        text = "\n".join(token.content for token in block.to_tokens() if token.type == "inline")
    text = re.sub(
        r"</?(?:b|strong)>", "**", re.sub(r"<br ?/?>", " " if block.type == "table" else "\n", text)
    )
    return re.sub(r"<[^<>]*>|\\(?=\W)", "", text)


def _alike(candidates: list[Member]) -> tuple[list[str], list[Member]]:
    """The labels of the largest group that shares some, and its members."""
    seeds = [it for it in candidates if len(it.figures) > 1]
    for label, _ in Counter(label for it in seeds for label in it.figures).most_common(5):
        group = [it for it in seeds if label in it.figures]
        values = values_by_label(group)
        shared = [
            key
            for key, each in values.items()
            if len(each) >= max(2, _SHARED * len(group)) and is_figure(each)
        ]
        numeric = sum(
            2 * sum(bool(re.match(r"\W*\w?\d", it)) for it in values[key]) > len(values[key])
            for key in shared
        )
        members = [it for it in seeds if sum(key in it.figures for key in shared) >= max(2, len(shared) / 2)]
        is_enough = len(members) > 2 and (numeric > 1 or len(shared) > 2 or (numeric and len(members) > 4))
        if len(shared) > 1 and (is_enough or (len(members) == 2 and numeric > 2)):
            return shared, members
    return [], []


def values_by_label(members: list[Member]) -> dict[str, list[str]]:
    values = defaultdict(list)
    for member in members:
        for label, value in member.figures.items():
            values[label].append(value)
    return values


def is_figure(values: list[str]) -> bool:
    """Sentences under a label are text."""
    sentences = sum(it.endswith(".") and len(it.split()) > 5 for it in values)
    return median(map(len, values)) <= _LONGEST_FIGURE and 2 * sentences < len(values)
