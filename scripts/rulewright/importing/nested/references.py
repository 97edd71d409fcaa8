"""Ids by which data names its own parts, in a value or within prose."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rulewright.importing.ids import slug
from rulewright.importing.nested.outline import Part
from rulewright.importing.report import Spot
from rulewright.importing.sheets.objects import IDS, ids_of, name_of
from rulewright.importing.sheets.parsing import Object
from rulewright.importing.sheets.sheet import Converter, Reference

_PARTED = re.compile(r"[/:.>]")
_LINK = re.compile(
    r"\[(?P<words>[^][]{1,300})\]\((?P<to>[^()\s]{1,300})\)"
    r"|(?P<alone>^)?\{\{ ?\w+ ?[:>] ?(?P<shown>[^{}\s]{1,300}) ?\}\}(?P<ends>$)?"
    r"|@\w+\[(?P<at>[^][\s]{1,300})\]\{(?P<called>[^{}]{1,300})\}",
    re.M,
)
_BARE_TABLE = re.compile(r"^[^|\n].*\|.*\n[-:][-:| ]*\|[-:| ]*(?:\n.*\|.*)+", re.M)
_MARK = "RulewrightLink{}X"


class References:
    def __init__(self, parts: Iterable[Part]) -> None:
        self._by_id: dict[str, list[Part]] = defaultdict(list)
        self._by_key: dict[str, list[Part]] = defaultdict(list)
        for number, part in enumerate(parts):
            part.address = f"imported:{number}"
            for own in (part.address, *ids_of(part.own)):
                self._by_id[own].append(part)
            self._by_key[slug(part.path[-1])].append(part)

    def find(self, text: str) -> Part | None:
        """By its own id, or by an address that has every key of its path. A bare word is neither."""
        if len(text) > 300 or " " in text or not _PARTED.search(text):
            return None
        for spelling in (text, text.partition(":")[2]):
            if len(same := self._by_id.get(spelling, [])) == 1:
                return same[0]
        if "//" in text:
            return None
        steps = [slug(it) for it in _PARTED.split(text.rstrip("/"))]

        def is_on_the_way(part: Part) -> bool:
            rest = iter(steps)
            return len(part.path) > 1 and all(slug(key) in rest for key in part.path)

        near = filter(is_on_the_way, self._by_key.get(steps[-1], ()))
        return max(near, key=lambda it: (len(it.path), it.kind != "group"), default=None)

    def resolve(self, value: object, owner: Part) -> object:
        """With a `Reference` for each id, and as the name of each object that only points to a part."""
        if isinstance(value, list):
            return [self.resolve(it, owner) for it in value]
        if not isinstance(value, Object):
            part = self.find(value) if type(value) is str else None
            return part.reference() if part and part is not owner else value
        pairs = [
            (key, it if key in IDS and value is owner.own else self.resolve(it, owner))
            for key, it in value.items()
        ]
        pointer = next((it for key, it in pairs if key in IDS and isinstance(it, Reference)), None)
        if pointer is None and value is not owner.own:
            same = (it for own in ids_of(value) for it in self._by_id.get(own, ()))
            pointer = next((it.reference() for it in same if it is not owner and _is_same(value, it)), None)
        if pointer is None:
            return Object.of(pairs, value.spot)
        rest = [(key, it) for key, it in pairs if key not in IDS and it != name_of(value)]
        return Object.of([("name", pointer), *rest], value.spot) if rest else pointer

    def converter(self, convert: Converter) -> Converter:
        """One that also follows these ids. They pass through the other as plain words."""

        def with_links(text: str, spot: Spot) -> str:
            links: list[str] = []

            def marked(found: re.Match[str]) -> str:
                address = found["to"] or found["shown"] or found["at"]
                part = self.find(address) or next(iter(self._by_id.get(address.rpartition(".")[2], ())), None)
                if not part:
                    return found["called"] or found[0]
                is_shown = found["alone"] is not None and found["ends"] is not None
                links.append(
                    "!" * is_shown + part.reference().as_link(found["words"] or found["called"] or "")
                )
                return _MARK.format(len(links) - 1)

            text = _BARE_TABLE.sub(lambda it: re.sub("(?m)^", "| ", it[0]), text) if "|" in text else text
            prose = convert(_LINK.sub(marked, text), spot)
            for at, link in enumerate(links):
                prose = prose.replace(_MARK.format(at), link)
            return prose

        return with_links


def _is_same(pointer: Object, part: Part) -> bool:
    """A class and a monster may share a name and an id, but not an address too."""
    agrees = all(part.own.get(key, it) == it for key, it in pointer.items() if key in IDS)
    return agrees and part.name == name_of(pointer)
