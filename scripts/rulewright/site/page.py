"""A page as MkDocs or Zensical reads it: finished HTML, under Markdown headings that make its contents."""

import html
import json
import re
from dataclasses import dataclass, field
from typing import Any

_HEADING = re.compile(r'<h([123]) data-section id="([\w-]+)">(.*?)</h\1>', re.DOTALL)
_MEANINGFUL = re.compile(r"[^\w ,.'/():-]|_")
# Python-Markdown finds code fences before it sets HTML aside, and a fence can carry attributes.
_FENCE = re.compile(r"^([\s>]*)([`~])", re.MULTILINE)


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    html: str
    meta: dict[str, Any] = field(default_factory=dict)

    def markdown(self) -> str:
        return front_matter({"title": inert(self.title), **self.meta}) + as_markdown(self.html)


def inert(text: str) -> str:
    """Text that stays text in Markdown and in a theme, which puts titles in its pages unescaped."""
    return _MEANINGFUL.sub(lambda found: f"&#{ord(found[0])};", " ".join(text.split()))


def front_matter(meta: dict[str, Any]) -> str:
    lines = (f"{key}: {json.dumps(value, ensure_ascii=False, default=str)}\n" for key, value in meta.items())
    return f"---\n{''.join(lines)}---\n\n"


def as_markdown(page_html: str) -> str:
    """Headings marked `data-section`, which must not be inside another element, become Markdown."""
    before, *sections = _HEADING.split(page_html)
    blocks = [_block(before)]
    for level, anchor, title, body in zip(*[iter(sections)] * 4, strict=True):
        blocks += [f"{'#' * int(level)} {inert(html.unescape(title))} {{ #{anchor} }}", _block(body)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _block(body: str) -> str:
    unfenced = _FENCE.sub(lambda found: f"{found[1]}&#{ord(found[2])};", body.strip())
    return unfenced and f'<div class="rw-section">\n{unfenced}\n</div>'
