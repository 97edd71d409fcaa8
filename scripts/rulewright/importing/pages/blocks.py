"""Paragraphs, lists, quotations, code and tables, written as the game's prose."""

import re
from collections.abc import Iterable

from markdown_it.tree import SyntaxTreeNode

from rulewright.importing.pages.hidden import without_hidden
from rulewright.importing.pages.inline import InlineWriter
from rulewright.importing.pages.links import Links
from rulewright.importing.pages.parsing import inline_tokens, parse
from rulewright.importing.pages.styles import Styles
from rulewright.importing.report import Spot

_RULERS = {"text-align:left": ":--", "text-align:center": ":-:", "text-align:right": "--:"}


def prose_of(blocks: Iterable[SyntaxTreeNode], links: Links, between: str = "\n\n") -> str:
    return between.join(filter(None, (block_prose(block, links) for block in blocks)))


def cell_prose(text: str, spot: Spot, links: Links) -> str:
    """In a sheet each line is a paragraph, unless it is part of a list or table, and 2*3 is a product."""
    if not text:
        return ""
    text = re.sub(r"(?<=[\w)])\*(?=[\d(])", r"\\*", text)
    text = re.sub(r"(?<=\S) *\n(?=[^\s|*+>\d-]|\*\S|\d+[^\d.)])", "\n\n", text)
    lines = without_hidden([(line, spot) for line in text.split("\n")], Styles(), links.report)
    return prose_of(parse(lines, links.report), links)


def inline_of(node: SyntaxTreeNode, links: Links) -> InlineWriter:
    return InlineWriter(inline_tokens(node), node.children[0].meta["spots"], links)


def block_prose(node: SyntaxTreeNode, links: Links) -> str:
    match node.type:
        case "paragraph":
            return inline_of(node, links).as_paragraph()
        case "heading":
            words = inline_of(node, links).as_line()
            return words and f"{'#' * int(node.tag[1])} {words}"
        case "blockquote":
            inner = prose_of(node.children, links)
            return inner and "\n".join(f"> {line}".rstrip() for line in inner.split("\n"))
        case "bullet_list" | "ordered_list":
            return _list(node, links)
        case "fence" | "code_block":
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", node.content))])
            return f"{fence}{node.info.replace('`', '').strip()}\n{node.content.rstrip()}\n{fence}"
        case "table":
            return _table(node, links)
        case _:
            return "***"


def _list(node: SyntaxTreeNode, links: Links) -> str:
    blocks = [block for item in node.children for block in item.children]
    is_tight = all(block.hidden if block.type == "paragraph" else "list" in block.type for block in blocks)
    between = "\n" if is_tight else "\n\n"
    items = []
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        mark = f"{number}{node.markup}" if node.type == "ordered_list" else node.markup
        text = prose_of(item.children, links, between).replace("\n", "\n" + " " * (len(mark) + 1))
        items.append(f"{mark} {text}")
    return between.join(it for it in items if node.type == "ordered_list" or " " in it.strip())


def rows_of(table: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    return [row for part in table.children for row in part.children]


def _table(node: SyntaxTreeNode, links: Links) -> str:
    cells = [[inline_of(cell, links).as_line() for cell in row.children] for row in rows_of(node)]
    return table_prose(cells, node)


def table_prose(cells: list[list[str]], node: SyntaxTreeNode) -> str:
    """`node` is the table as it was written, whose columns keep their alignment."""
    rulers = [_RULERS.get(str(cell.attrs.get("style")), "---") for cell in rows_of(node)[0].children]
    rows = [[cell.replace("|", "\\|") for cell in row] for row in cells]
    rows.insert(1, rulers if len(rulers) == len(rows[0]) else ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
