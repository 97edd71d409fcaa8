"""One page: its front matter, and its blocks under their headings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it.tree import SyntaxTreeNode

from rulewright.importing.front_matter import flat, listed
from rulewright.importing.ids import short, slug, title_from
from rulewright.importing.ledger import Origin, fingerprint
from rulewright.importing.pages.draft import Draft
from rulewright.importing.pages.parsing import anchors_in, inline_tokens, parse, parse_converted, plain_words
from rulewright.importing.pages.targets import Target
from rulewright.importing.report import Report
from rulewright.importing.sources import is_front_page

_ANCHORS = re.compile(r"(?:</?a\b[^<>]*>\s*)+")
_NO_FACT = re.compile(
    r"title|name|alias(?:es)?|description|summary|layout|template|permalink|slug|id|redirect_\w+|(?:grand_?)?parent"
    r"|has_\w+|nav\w*|sidebar\w*|search\w*|toc\w*|hide\w*|icon|css\w*|publish\w*|draft|order|weight|date|last_?mod\w*"
    r"|created|updated|modified|lang|dg-.*|tags?|keywords|systems|renderer|theme|share|menu|linktitle|cascade|ancestor"
)


@dataclass(eq=False)
class Section:
    name: str
    heading: SyntaxTreeNode | None
    parent: "Section | None" = None
    blocks: list[SyntaxTreeNode] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)
    target: Target = field(default_factory=lambda: Target("", ""))
    """What it becomes. Its link is set once everything has an id."""
    shows: Target | None = None
    """The entry that its words went into."""
    lists: list[Target] = field(default_factory=list)
    """The entries that its parts became."""

    def __post_init__(self) -> None:
        self.target.name = self.name

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def above(self) -> list[str]:
        """The names of the sections that it is in, from the page's own down."""
        return [*self.parent.above, self.parent.name] if self.parent else []

    @property
    def written(self) -> str:
        """Its own words, much as the source has them."""
        return "\n".join(
            token.content for block in self.blocks for token in block.to_tokens() if token.content
        )

    @property
    def words(self) -> int:
        """With those of its parts. A language without spaces has about two letters to a word."""
        text = re.sub("<[^<>]*>", "", self.written)
        own = len(text.split()) + len(re.findall("[\u3040-\u9fff]", text)) // 2
        return own + sum(child.words for child in self.children)


class Page:
    def __init__(self, draft: Draft, report: Report) -> None:
        self.source, self.front, self.web_page = draft.source, draft.front, draft.web_page
        if draft.web_page:
            blocks = parse_converted(draft.web_page.lines, report)
        else:
            keeps = any(site.keeps_line_breaks for site in self.source.sites)
            blocks = parse(draft.markdown, report, keeps_line_breaks=keeps)
        self.opening = Section(short(self.said("title", "name")), None)
        self._outline(blocks)
        self.has_own_name = bool(self.opening.name)
        tab = draft.web_page.title if draft.web_page else ""
        self.rename(self.opening.name or short(tab) or title_from(self.stem))
        self._add_anchors()

    @property
    def name(self) -> str:
        return self.opening.name

    def rename(self, name: str) -> None:
        self.opening.name = self.opening.target.name = name

    @property
    def stem(self) -> str:
        """A folder's front page goes by the folder's name."""
        path = self.source.path
        tops = (self.source.root, self.source.site.content, self.source.given)
        is_inner = is_front_page(path) and path.parent not in tops and not self.source.asked_for
        return path.parent.name if is_inner else path.stem

    @property
    def facts(self) -> dict[str, str]:
        """Front matter that is about its subject, and not for a generator."""
        return {key: flat(it) for key, it in self.front.items() if not _NO_FACT.fullmatch(key) and flat(it)}

    def said(self, *keys: str) -> str:
        return next((flat(self.front[key]) for key in keys if self.front.get(key)), "")

    def listed(self, *keys: str) -> list[str]:
        return [words for key in keys for each in listed(self.front.get(key)) if (words := flat(each))]

    def origin(self, section: Section) -> Origin:
        words = section.written or "\n".join(it.written for it in section.walk()).strip()
        return Origin(
            self.source.name,
            " / ".join(section.above[1:]),
            section.name if section.parent else "",
            words and fingerprint(words),
        )

    def _outline(self, blocks: list[SyntaxTreeNode]) -> None:
        headings = [block for block in blocks if block.type == "heading" and _words(block)]
        title = headings[0] if headings and self._is_title(headings, blocks) else None
        trail = [("", self.opening)]
        current = self.opening
        for block in blocks:
            if block is title:
                self.opening.heading = block
                self.opening.name = self.opening.name or short(_words(block))
            elif block.type == "heading" and _words(block):
                while trail[-1][0] >= block.tag:
                    trail.pop()
                section = Section(short(_words(block)), block, trail[-1][1])
                trail[-1][1].children.append(section)
                trail.append((block.tag, section))
                # An `<a name>` alone above a heading belongs to that heading.
                if current.blocks and _is_only_anchors(current.blocks[-1]):
                    section.blocks.append(current.blocks.pop())
                current = section
            else:
                current.blocks.append(block)

    def _is_title(self, headings: list[SyntaxTreeNode], blocks: list[SyntaxTreeNode]) -> bool:
        first, *others = headings
        name, words = self.opening.name or self.stem, slug(_words(first))
        if all(other.tag > first.tag for other in others):
            is_at_top = first is blocks[0] and not self.opening.name and bool(others)
            return (
                (first.tag == "h1" and (self.source.suffix != ".docx" or not self.opening.name))
                or words == slug(name)
                or (is_at_top and is_front_page(self.source.path))
            )
        is_bare = (
            blocks[blocks.index(first) + 1] is others[0]
            and others[0].tag == first.tag
            and not self.opening.name
        )
        is_named = words == slug(name) or (
            not self.opening.name and "-" in words and slug(name).startswith(words)
        )
        return all(other.tag >= first.tag for other in others) and (is_named or is_bare)

    def _add_anchors(self) -> None:
        page = self.opening.target
        for section in self.opening.walk():
            if section.heading:
                page.add_heading(_words(section.heading), section.target, section.above)
            nodes = filter(None, (section.heading, *section.blocks))
            page.add_anchors([it for node in nodes for it in anchors_in(node)], section.target)


def _is_only_anchors(block: SyntaxTreeNode) -> bool:
    written = block.children[0].content if block.type == "paragraph" else ""
    return bool(_ANCHORS.fullmatch(written)) and 'id="^' not in written


def _words(block: SyntaxTreeNode) -> str:
    return plain_words(inline_tokens(block))
