"""HTML in which text stays text: only what `el` has made goes in unescaped."""

import re
from collections.abc import Iterable
from functools import lru_cache


class Html(str):
    """One element, or several side by side. It keeps its pieces, so that two drawings can be compared."""

    __slots__ = ("opening", "pieces")
    opening: str
    """The element's first tag without its `>`. Empty if it is not one element."""
    pieces: list[str]
    """The elements and the escaped texts directly inside it."""


Content = str | Iterable["Content"] | None


def join(children: Iterable[Content]) -> Html:
    pieces = _gathered(children, [])
    html = Html("".join(pieces))
    html.opening, html.pieces = "", pieces
    return html


def el(selector: str, /, *children: Content, **attributes: str | int | None) -> Html:
    """`el("p.note", text, data_id=1)`. An attribute that is `None` or `False` is left out."""
    opening, closing = _tags(selector)
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += _attribute(name, value)
    pieces = _gathered(children, []) if children else []
    html = Html(f"{opening}>{''.join(pieces)}{closing}")
    html.opening, html.pieces = opening, pieces
    return html


def _gathered(children: Iterable[Content], pieces: list[str]) -> list[str]:
    for child in children:
        if not child:
            continue
        if type(child) is Html:
            pieces += (child,) if child.opening else child.pieces
        elif isinstance(child, str):
            pieces.append(child if child == " " else _escaped(child))
        else:
            _gathered(child, pieces)
    return pieces


NOTHING = join(())


@lru_cache(maxsize=512)
def _tags(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    listed = _attribute("class", " ".join(f"rw-{name}" for name in classes if name)) if classes else ""
    return f"<{tag}{listed}", "" if tag == "input" else f"</{tag}>"


@lru_cache(maxsize=4096, typed=True)
def _attribute(name: str, value: str | int) -> str:
    name = name.rstrip("_").replace("_", "-")
    quoted = _escaped(str(value)).replace('"', "&quot;").replace("'", "&#x27;")
    return f" {name}" if value is True else f' {name}="{quoted}"'


def box_names(numbered: str, name: str) -> dict[str, str | None]:
    """A box is named as people write it. In a row it also has the lasting name that its edits are for."""
    return {"name": numbered, "data_for": None if name == numbered else name}


def _escaped(text: str) -> str:
    """Not `html.escape`, whose module brings a table of 2,000 entities into the browser."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


@lru_cache(maxsize=4096)
def as_id(text: str) -> str:
    """A different id for every text, safe in a selector."""
    return re.sub(r"[^A-Za-z0-9_]", lambda found: "-" if found[0] == "." else f"--{ord(found[0]):x}-", text)
