"""The few elements that differ between two drawings, so that the page need merge nothing else."""

from typing import NamedTuple

from rulecalc.view.markup import Html

_WHOLE = ("<svg", "<textarea")
"""What is inside these cannot be parsed by itself."""


class Patch(NamedTuple):
    path: tuple[int, ...]
    """From the top of the view, each element's place among its parent's elements."""
    tag: str
    """Of the element that is there now. The page checks it before it trusts the path."""
    html: str


def patches_between(old: Html, new: Html) -> list[Patch] | None:
    """`None` if they differ at the very top."""
    return _within(old, new, ())


def _within(old: Html, new: Html, path: tuple[int, ...]) -> list[Patch] | None:
    """`None` if the two do not hold the same elements in the same places."""
    if len(old.pieces) != len(new.pieces):
        return None
    patches, place = list[Patch](), -1
    for before, after in zip(old.pieces, new.pieces, strict=True):
        place += type(before) is Html
        if before == after:
            continue
        if type(before) is not Html or type(after) is not Html or _identity(before) != _identity(after):
            return None
        is_open = before.opening == after.opening and not before.startswith(_WHOLE)
        inner = _within(before, after, (*path, place)) if is_open else None
        tag = before.opening[1:].partition(" ")[0]
        patches += [Patch((*path, place), tag, after)] if inner is None else inner
    return patches


def _identity(element: Html) -> str:
    """Its id, or that of the one element that it wraps. Those that move are left to their parent's merge."""
    if own := element.opening.partition(' id="')[2]:
        return own.partition('"')[0]
    only = element.pieces[0] if len(element.pieces) == 1 else None
    return _identity(only) if type(only) is Html else ""
