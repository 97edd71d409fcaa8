"""A site's own menu, as mkdocs.yml, SUMMARY.md or _sidebar.md gives it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rulewright.importing.front_matter import flat, listed

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


@dataclass
class MenuItem:
    title: str
    address: str = ""
    children: list["MenuItem"] = field(default_factory=list)


def addresses_in(menu: list[MenuItem]) -> Iterator[str]:
    for item in menu:
        yield from [item.address] * bool(item.address)
        yield from addresses_in(item.children)


def mkdocs_menu(nav: object) -> list[MenuItem]:
    pairs = [pair for it in listed(nav) for pair in (it.items() if isinstance(it, dict) else [("", it)])]
    return [
        MenuItem(flat(title), it) if isinstance(it, str) else MenuItem(flat(title), "", mkdocs_menu(it))
        for title, it in pairs
    ]


def markdown_menu(text: str) -> list[MenuItem]:
    """Nested lists of links. A heading gathers those below it. Empty if the page is mostly other words."""
    if "](" not in text:
        return []
    from markdown_it import MarkdownIt  # Slow to import, and a plain sheet has no Markdown.
    from markdown_it.tree import SyntaxTreeNode

    text = re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", text)
    text = re.sub(r"\]\(([^()<>\"'\n]+ [^()<>\"'\n]+)\)", r"](<\1>)", text)
    menu: list[MenuItem] = []
    group, other_words = menu, 0
    for at, block in enumerate(SyntaxTreeNode(MarkdownIt().parse(text)).children):
        if block.type == "heading" and (at or block.tag != "h1"):
            menu.append((_links(block) or [MenuItem(_words(block))])[0])
            group = menu[-1].children
        elif block.type == "hr":
            group = menu
        elif block.type != "heading":
            items = _items(block)
            other_words += 0 if any(addresses_in(items)) else len(_words(block).split())
            group += items
    return menu if other_words <= 10 * len([*addresses_in(menu)]) else []


def _items(block: "SyntaxTreeNode") -> list[MenuItem]:
    if not block.type.endswith("_list"):
        return _links(block)
    items = []
    for first, *rest in (it.children for it in block.children if it.children):
        items += _items(first) or [MenuItem(_words(first))]
        items[-1].children += [item for inner in rest for item in _items(inner)]
    return items


def _links(block: "SyntaxTreeNode") -> list[MenuItem]:
    return [MenuItem(_words(it), str(it.attrs["href"])) for it in block.walk() if it.type == "link"]


def _words(node: "SyntaxTreeNode") -> str:
    return flat("".join(it.content for it in node.walk() if it.type in ("text", "code_inline")))
