"""HTML as Markdown, for the one page reader."""

import html
import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from markdownify import MarkdownConverter

from rulewright.importing.pages.spans import SpanCell, filled, joined_headers

KNOWN_TAGS = frozenset(
    """a abbr article aside b big blockquote body br caption center cite code col colgroup dd details div
    dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr html i img ins kbd li main mark nav
    ol p picture pre section small source span strong summary table tbody td tfoot th thead tr tt u ul
    wbr""".split()  # noqa: SIM905
)
"""Those that Markdown can stand in for, or that mean nothing without a style sheet."""
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
EMBEDS = ("iframe", "video", "audio", "embed", "object")
_FOR_THE_INLINE_WRITER = ("b", "strong", "i", "em", "cite", "mark", "sup", "sub", "s", "del", "strike", "a")
_LINE_START = re.compile(r"^(\s*\d{1,9}(?=[.)])|\s*(?=[-+#>=~]))")


def soup_of(markup: str) -> BeautifulSoup:
    return BeautifulSoup(markup, "lxml")


class _Converter(MarkdownConverter):
    """Blocks become Markdown. Inline tags stay tags, since Markdown's own marks fail beside punctuation."""

    def __init__(self, *, holds_markdown: bool) -> None:
        super().__init__(heading_style="atx", bullets="-", wrap=not holds_markdown, wrap_width=None)
        self._holds_markdown = holds_markdown

    def escape(self, text: str, parent_tags: set[str]) -> str:
        if self._holds_markdown:
            return text
        return _LINE_START.sub(
            r"\1\\", re.sub(r"[][\\`*_<&]", r"\\\g<0>", " ".join(text.split("\n"))), count=1
        )

    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        within = parent_tags or set()
        if node.name == "table" and not _is_for_layout(node):
            return self._table(node)
        if node.name in (
            "table",
            "thead",
            "tbody",
            "tfoot",
            "tr",
            "td",
            "th",
            "center",
            "details",
            "figure",
            "aside",
        ):
            node.name = "div"
        if "_noformat" in within:
            return str(super().process_tag(node, within))  # type: ignore[misc]
        if anchor := node.get("id") or (node.name == "a" and node.get("name")):
            mark = Tag(name="x-anchor", attrs={"id": str(anchor)})
            first = (
                node.find(["li", "p", "dt", *HEADINGS])
                if node.name in ("div", "section", "ul", "ol", "dl")
                else None
            )
            (first if isinstance(first, Tag) else node).append(mark) if node.name not in (
                "x-anchor",
                "pre",
            ) else None
        if node.name == "x-anchor":
            return f"{_opening(node, 'id', name='a')}</a>"
        if node.name in ("br", "img"):
            return _opening(node, "src", "alt", "title")
        if node.name in EMBEDS:
            inner = node.find("source")
            address = (
                node.get("src") or node.get("data") or (inner.get("src") if isinstance(inner, Tag) else "")
            )
            node.name, node.attrs, node.string = (
                "a",
                {"href": str(address or "")},
                str(node.get("title") or address or ""),
            )
        if node.name in _FOR_THE_INLINE_WRITER and not node.find(
            ["p", "div", "table", "ul", "ol", *HEADINGS]
        ):
            opening, closing = _opening(node, "href", "title"), f"</{node.name}>"
            node.name = "span"
            return f"{opening}{super().process_tag(node, within)}{closing}"  # type: ignore[misc]
        node.name = "span" if node.name in _FOR_THE_INLINE_WRITER else node.name
        return str(super().process_tag(node, within))  # type: ignore[misc]

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n<b>{' '.join(text.split())}</b>" if text.strip() else ""

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """It follows its term on the next line, unless it has blocks of its own."""
        before = el.find_previous_sibling()
        follows = (
            isinstance(before, Tag) and before.name == "dt" and not re.match(r"\s*(?:[-|>#`]|\d+\.)", text)
        )
        return f"<br>{text.strip()}\n\n" if follows else f"\n\n{text.strip()}\n\n"

    def convert_summary(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"{self.convert_dt(el, text, parent_tags)}\n\n"

    def _table(self, table: Tag) -> str:
        rows = [it for it in table.find_all("tr") if it.find(["td", "th"])]
        cells = [row.find_all(["td", "th"], recursive=False) for row in rows]
        is_head = [
            bool(row.find_parent("thead")) or all(it.name == "th" or not it.get_text().strip() for it in each)
            for row, each in zip(rows, cells, strict=True)
        ]
        heads = [*is_head, False].index(False) if not all(is_head) else min(1, len(rows))
        if (
            not heads
            and len(rows) > 1
            and not table.find("th")
            and not re.match(r"\s*\d[\d\s–-]*$", cells[0][0].get_text())
        ):
            heads = (
                2
                if len(rows) > 2
                and any(_span(it, "rowspan") == 2 for it in cells[0])
                and any(_span(it, "colspan") > 1 for it in cells[0])
                else 1
            )
        spans = [
            [
                SpanCell(
                    self._cell(it, bold=it.name == "th" and at >= heads),
                    _span(it, "colspan"),
                    _span(it, "rowspan"),
                )
                for it in each
            ]
            for at, each in enumerate(cells)
        ]
        grid = filled(spans)
        captions = [self._cell(it) for it in table.find_all("caption")]
        if heads and len(spans[0]) == 1 < len(grid[0]) and len(grid) > 1:  # A title across the top.
            captions.append(grid.pop(0)[0])
            heads -= 1
        header = joined_headers(grid[:heads]) if heads else [""] * len(grid[0])
        anchor = f"{_opening(table, 'id', name='a')}</a>" * table.has_attr("id")
        above = [f"<b><caption>{it}</caption></b>" for it in captions if it]
        lines = [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *grid[heads:])]
        return "\n\n".join(["", anchor, *above, "\n".join(lines), ""])

    def _cell(self, cell: Tag, *, bold: bool = False) -> str:
        for block in cell.find_all(["p", "div", "li"])[1:]:
            block.insert_before(Tag(name="br"))
        for block in cell.find_all(["p", "div", "li", "ul", "ol"]):
            block.name = "span"
        cell.name = "div"
        text = " ".join(self.process_tag(cell, {"td"}).split()).replace("|", "\\|")
        return f"<b>{text}</b>" if bold and text and not re.search("<(?:b|strong)>", text) else text


def _is_for_layout(table: Tag) -> bool:
    return (
        bool(table.find(["table", *HEADINGS[:3]]))
        or len(table.find_all(["td", "th"], limit=2)) < 2
        or not table.find("tr")
    )


def _span(cell: Tag, key: str) -> int:
    given = str(cell.get(key, "")).strip()
    return (int(given) or (1 if key == "colspan" else 10_000)) if re.fullmatch("[0-9]{1,5}", given) else 1


def _opening(tag: Tag, *keys: str, name: str = "") -> str:
    given = [f' {key}="{html.escape(" ".join(str(tag[key]).split()))}"' for key in keys if tag.has_attr(key)]
    return f"<{name or tag.name}{''.join(given)}>"


def as_markdown(node: Tag, *, holds_markdown: bool = False) -> str:
    """`holds_markdown` is for HTML within a Markdown page, whose text may have marks of its own."""
    return _Converter(holds_markdown=holds_markdown).process_tag(node, set()).strip("\n")


def blocks_in(node: Tag) -> Iterator[Tag]:
    """The paragraphs, lists and tables, out of the wrappers round them."""
    wrappers = ("div", "section", "article", "main", "header", "center", "body", "form")
    blocks = (
        *wrappers,
        *HEADINGS,
        "p",
        "table",
        "ul",
        "ol",
        "dl",
        "pre",
        "blockquote",
        "hr",
        "figure",
        "aside",
        "details",
        "summary",
    )
    loose = Tag(name="div", attrs={})
    for child in [*node.children, None]:
        if child is not None and not (isinstance(child, Tag) and child.name in blocks):
            loose.append(child) if isinstance(child, Tag) or type(child) is NavigableString else None
            continue
        if loose.contents:
            yield loose
            loose = Tag(name="div", attrs={})
        if isinstance(child, Tag) and child.name in wrappers:
            if child.has_attr("id"):
                (child.find(HEADINGS) or child).append(Tag(name="x-anchor", attrs={"id": str(child["id"])}))
            yield from blocks_in(child)
        elif isinstance(child, Tag):
            yield child
