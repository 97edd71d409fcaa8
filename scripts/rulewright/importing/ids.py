"""Ids made from names."""

import keyword
import re
from collections import Counter
from collections.abc import Iterable

from anyascii import anyascii

from rulecalc.model import ADDRESSES, RESERVED
from rulewright.loading.folder import DEVICES
from rulewright.pictures import FOLDER

NAME_LENGTH = 200
_ID_LENGTH = 56  # Of the 64 that are allowed, some are kept for a number.
RESERVED_IN_GAME = frozenset({*keyword.kwlist, *RESERVED, *ADDRESSES, "rulings", FOLDER})
"""What no collection or table may be called."""


def words_of(name: str) -> list[str]:
    plain = name if name.isascii() else anyascii(name)
    return re.findall("[a-z0-9]+", plain.lower().replace("'", "").replace("%", " percent "))


def slug(name: str) -> str:
    return "-".join(words_of(name))


def short(name: str) -> str:
    """On one line, and no longer than a name may be."""
    name = " ".join(name.split())
    return name if len(name) <= NAME_LENGTH else f"{name[: NAME_LENGTH - 1].rstrip()}…"


class Ids:
    """Hands out each id once. `noun` makes an id of a name that cannot be one: `item_10_foot_pole`."""

    def __init__(self, noun: str, joiner: str, taken: Iterable[str] = (), *, files: bool = False) -> None:
        self._noun, self._joiner, self._files = noun, joiner, files
        self.taken = set(taken)
        self._repeats: Counter[str] = Counter()

    def take(self, *names: str) -> str:
        """From the first name that is free, or else the first with a number."""
        first = ""
        for name in names:
            wanted = self.spell(name)
            first = first or wanted
            if wanted not in self.taken:
                break
        while wanted in self.taken:
            self._repeats[first] += 1
            wanted = f"{first}{self._joiner}{self._repeats[first] + 1}"
        self.taken.add(wanted)
        return wanted

    def spell(self, name: str) -> str:
        words = words_of(name)
        in_formulas = self._joiner == "_"
        if not words or (in_formulas and words[0][0].isdigit()):
            words.insert(0, self._noun)
        if self._files and len(words) == 1 and DEVICES.fullmatch(words[0]):
            words.append(self._noun)
        text = self._joiner.join(words)
        if len(text) > _ID_LENGTH:
            text = text[: _ID_LENGTH + 1].rpartition(self._joiner)[0] or text[:_ID_LENGTH]
        return text


def title_from(name: str) -> str:
    """From a file's name: `magic_items` is "Magic items"."""
    words = short(name if " " in name else re.sub("[_-]+", " ", name)) or "Untitled"
    return words[0].upper() + words[1:]


def with_capitals(name: str) -> str:
    """Of a name that was made from a key: a word with no vowel, such as `hp` or `npcs`, is initials."""
    initials = r"\b(?:[b-df-hj-np-tv-xz]{2,3}?(?=s?\b)|(?:^[a-z]{2}$))"
    return re.sub(initials, lambda found: found[0].upper(), name, flags=re.I)
