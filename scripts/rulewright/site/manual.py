"""The pages in docs/ that a site publishes, and its links to those that it leaves out."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from rulewright.site.page import inert

REST = "for-authors.md"
"""The page that lists what is left out."""
_LINK = re.compile(r"(?<=\]\()([^\s():#]+\.md)(#[^\s()]*)?")
_TITLE = re.compile(r"^# (.+)$", re.MULTILINE)


@dataclass(frozen=True)
class Manual:
    pages: Mapping[str, str]
    """The Markdown that is published, by its path in docs/."""
    left_out: frozenset[str]
    """Pages, and the pictures that only they show."""


def manual_of(
    written: Mapping[str, str], others: Sequence[str], elsewhere: Sequence[str], docs: str
) -> Manual:
    """`others` are the files that are no pages. `docs` is the web address of their folder, if it has one."""
    rest = {path: written[path] for path in elsewhere if path in written and path != "index.md"}

    def relinked(path: str) -> str:
        folder = posixpath.dirname(path)

        def address(link: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(folder, unquote(link[1])))
            if target not in rest:
                return link[0]
            return f"{docs}{quote(target)}{link[2] or ''}" if docs else posixpath.relpath(REST, folder or ".")

        return _LINK.sub(address, written[path])

    def is_shown(picture: str, pages: Mapping[str, str]) -> bool:
        return any(PurePosixPath(picture).name in text for text in pages.values())

    pages = {path: relinked(path) for path in written if path not in rest}
    pictures = [path for path in others if is_shown(path, rest) and not is_shown(path, pages)]
    if rest:
        pages.setdefault(REST, _list_of(rest, docs))
    return Manual(pages, frozenset([*rest, *pictures]))


def _list_of(rest: Mapping[str, str], docs: str) -> str:
    lines = []
    for path, text in rest.items():
        title = inert(found[1] if (found := _TITLE.search(text)) else path)
        lines.append(f"- [{title}]({docs}{quote(path)})" if docs else f"- {title}: `docs/{path}`")
    where = "its repository" if docs else "the folder that it is built from"
    opening = f"This site is made with Rulewright. The rest of the manual is in {where}."
    return "\n".join(["# For authors", "", opening, "", *lines, ""])
