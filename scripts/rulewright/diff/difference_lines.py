"""Puts the differences in one thing into a reviewer's words."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from rulewright.comparing.changes import Difference, differences
from rulewright.comparing.outline import Outline
from rulewright.diff.findings import Finding

SHORT_TEXT = 60
CONTEXT_WORDS = 4


def lines_for(found: Iterable[Difference]) -> Iterator[Finding]:
    for place, old, new in found:
        name = ".".join(place)
        if old is None or new is None:
            yield Finding(f"{name}: {'added' if old is None else 'removed'} {inline(old or new or '')}")
        elif isinstance(old, list) and isinstance(new, list):
            yield from _lists(old, new, place)
        elif isinstance(old, str) and isinstance(new, str) and max(len(old), len(new)) > SHORT_TEXT:
            yield from (Finding(name, before, after) for before, after in _passages(old.split(), new.split()))
        else:
            yield Finding(name, inline(old), inline(new))


def inline(part: Outline) -> str:
    if isinstance(part, dict):
        return "{" + ", ".join(f"{key}: {inline(value)}" for key, value in part.items()) + "}"
    return "[" + ", ".join(map(inline, part)) + "]" if isinstance(part, list) else part


def _lists(old: list[Outline], new: list[Outline], place: tuple[str, ...]) -> Iterator[Finding]:
    name = ".".join(place)
    gone, come = _without(old, new), _without(new, old)
    if not gone and not come:
        yield Finding(f"{name}, order", _titles(old), _titles(new))
    for item in gone:
        likeness = [_shared(item, other) for other in come]
        if any(likeness):
            successor = come.pop(likeness.index(max(likeness)))
            yield from lines_for(differences(item, successor, (*place, _title(successor, new))))
        else:
            yield Finding(f"{name}: removed {inline(item)}")
    yield from (Finding(f"{name}: added {inline(item)}") for item in come)


def _without(items: list[Outline], others: list[Outline]) -> list[Outline]:
    spare = Counter(map(_identity, others))
    left = []
    for item in items:
        spare[_identity(item)] -= 1
        if spare[_identity(item)] < 0:
            left.append(item)
    return left


def _identity(part: Outline) -> str:
    return json.dumps(part, sort_keys=True)


def _shared(one: Outline, other: Outline) -> int:
    """How many fields two list items agree on. Nearly all checks agree on `kind`, so that is no sign."""
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return 0
    if one.keys() == other.keys() and len(one) == 1:
        return 1
    return sum(other.get(key) == value for key, value in one.items() if key != "kind")


def _title(item: Outline, among: list[Outline]) -> str:
    if not isinstance(item, dict):
        return inline(item)
    return inline(item.get("id") or item.get("label") or item.get("name") or str(among.index(item) + 1))


def _titles(items: list[Outline]) -> str:
    return ", ".join(inline(item.get("label", item) if isinstance(item, dict) else item) for item in items)


def _passages(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Each changed stretch of a long text, with a few words either side."""

    def passage(words: list[str], start: int, end: int) -> str:
        return " ".join(["..."] * (start > 0) + words[start:end] + ["..."] * (end < len(words)))

    for group in SequenceMatcher(None, old, new).get_grouped_opcodes(CONTEXT_WORDS):
        yield passage(old, group[0][1], group[-1][2]), passage(new, group[0][3], group[-1][4])
