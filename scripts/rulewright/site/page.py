"""A page as MkDocs or Zensical reads it: finished HTML, under Markdown headings that make its contents."""

import html
import json
import re
from dataclasses import dataclass, field
from typing import Any

_HEADING = re.compile(r'<h([1-6]) data-section id="([\w-]+)">(.*?)</h\1>', re.DOTALL)
_MEANINGFUL = re.compile(r"[^\w ,.'/():-]|_")
# Python-Markdown finds code fences before it sets HTML aside, and a fence can carry attributes.
_FENCE = re.compile(r"^([\s>]*)([`~])", re.MULTILINE)


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    html: str
    meta: dict[str, Any] = field(default_factory=dict)

    def front_matter(self) -> dict[str, Any]:
        return {"title": inert(self.title), **self.meta}

    def markdown(self) -> str:
        return front_matter(self.front_matter()) + as_markdown(self.html)

    def article(self) -> str:
        """As the theme shows it, which spares MkDocs parsing the Markdown."""
        blocks = _blocks(self.html, '<h{0} id="{1}">{2}</h{0}>')
        return "".join(block + ("\n\n" if block.endswith("</div>") else "\n") for block in blocks).rstrip()

    def contents(self, levels: range) -> list[Any]:
        """Its headings, as Python-Markdown would list them for the theme."""
        headings = ((int(level), anchor, title) for level, anchor, title in _HEADING.findall(self.html))
        top: list[Any] = []
        for level, anchor, title in (heading for heading in headings if heading[0] in levels):
            siblings = top
            while siblings and siblings[-1]["level"] < level:
                siblings = siblings[-1]["children"]
            siblings.append({"level": level, "id": anchor, "name": _title(title), "children": []})
        return top


def inert(text: str) -> str:
    """Text that stays text in Markdown and in a theme, which puts titles in its pages unescaped."""
    return _MEANINGFUL.sub(lambda found: f"&#{ord(found[0])};", " ".join(text.split()))


def front_matter(meta: dict[str, Any]) -> str:
    lines = (f"{key}: {json.dumps(value, ensure_ascii=False, default=str)}\n" for key, value in meta.items())
    return f"---\n{''.join(lines)}---\n\n"


def as_markdown(page_html: str) -> str:
    """Headings marked `data-section`, which must not be inside another element, become Markdown."""
    return "\n\n".join(_blocks(page_html, "{3} {2} {{ #{1} }}")) + "\n"


def _blocks(page_html: str, heading: str) -> list[str]:
    """`heading` is given the level, the anchor, the title and Markdown's marks for that level."""
    before, *sections = _HEADING.split(page_html)
    blocks = [before.strip() and _section(before)]
    for level, anchor, title, body in zip(*[iter(sections)] * 4, strict=True):
        blocks += [
            heading.format(level, anchor, _title(title), "#" * int(level)),
            body.strip() and _section(body),
        ]
    return list(filter(None, blocks))


def _title(heading_html: str) -> str:
    return inert(html.unescape(heading_html))


def _section(body: str) -> str:
    unfenced = _FENCE.sub(lambda found: f"{found[1]}&#{ord(found[2])};", body.strip())
    return f'<div class="rw-section">\n{unfenced}\n</div>'
