"""The JSON and YAML files of an import, joined where they are parts of one thing."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path

from rulewright.importing.ids import title_from, with_capitals
from rulewright.importing.nested.outline import Part, is_a_section, is_one_entry, sections_in
from rulewright.importing.own_dice import OwnDice
from rulewright.importing.ranges import is_key
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sheets.objects import drop_private, ids_of, name_key, objects_in, take_credits
from rulewright.importing.sheets.parsing import Object, parse_json, parse_yaml
from rulewright.importing.sources import Source
from rulewright.importing.text import read_text

SUFFIXES = (".json", ".yaml", ".yml")
_MOST_LISTS = 10
NO_LIST = 'it holds no list of things, such as [{"name": "Sword", "cost": 10}], and no table'


@dataclass
class Document:
    source: Source
    sections: list[Part]
    head: Object
    """Whatever is outside its sections."""


class Documents:
    def __init__(self, report: Report, dice: OwnDice) -> None:
        self._report, self._dice = report, dice
        self._read: list[tuple[Source, object]] = []
        self._joined: set[Source] = set()
        self.credits: dict[str, dict[str, None]] = {}
        """Each with the sections that it is given in."""

    def read(self, source: Source) -> None:
        text = read_text(source.path, source.name, self._report)
        data = (parse_json if source.suffix == ".json" else parse_yaml)(text, source.name)
        for key, inner in data.items() if isinstance(data, Object) else [(source.path.stem, data)]:
            for credit in take_credits(inner):
                self.credits.setdefault(credit, {})[title_from(key)] = None
        for credit in take_credits(data):
            self.credits.setdefault(credit, {})
        drop_private(data, self._report)
        data = _as_objects(data, Spot(source.name, 1))
        for thing in objects_in(data):
            _label_rows(thing)
            self._dice.read("\n".join(it for it in thing.values() if type(it) is str), thing.spot)
        if isinstance(data, Object) and (ids := ids_of(data)) and not is_one_entry(data):
            for first, earlier in self._read:
                if (
                    isinstance(earlier, Object)
                    and ids_of(earlier)[:1] == ids[:1]
                    and not is_one_entry(earlier)
                ):
                    self._joined.add(first)
                    if _merge(earlier, data):
                        cause = f"this repeats parts of '{first.name}', which is followed where they differ"
                        self._report.note(Spot(source.name), cause)
                    return
        self._read.append((source, data))

    def outlined(self) -> Iterator[Document]:
        for source, name, data in self._gathered():
            head = Object.of([(name, data)], Spot(source.name, 1))
            if isinstance(data, Object) and not is_a_section(data):
                head = data
            sections = [] if is_one_entry(head) else sections_in(head)
            if len(sections) == 1 and source not in self._joined:
                sections[0].name = with_capitals(title_from(name))
            if sections:
                yield Document(source, sections, head)
            elif source.asked_for:
                raise Refusal(source.name, NO_LIST)
            else:
                self._report.note(Spot(source.name), f"left out: {NO_LIST}")

    def _gathered(self) -> Iterator[tuple[Source, str, object]]:
        """Like objects with a file each are one list, named for their folder."""
        folders: dict[Path, list[list[Object]]] = defaultdict(list)
        found: list[tuple[Source, object, list[Object]]] = []
        for source, data in self._read:
            if not isinstance(data, Object) or not is_one_entry(data) or is_a_section(data):
                found.append((source, data, []))
                continue
            lists = folders[source.path.parent]
            if alike := next((it for it in lists if _are_alike(it[0], data)), None):
                alike.append(data)
            else:
                lists.append([data])
                found.append((source, data, lists[-1]))
        for source, data, alike in found:
            if len(alike) > 1:
                yield source, source.path.parent.name, alike
            else:  # One that was only found may be a site's settings.
                yield source, source.path.stem, alike if alike and source.asked_for else data


def _as_objects(data: object, spot: Spot) -> object:
    """A whole file may be bare names, names with their texts, or rows under a header."""
    if isinstance(data, list) and data and all(isinstance(it, str) for it in data):
        return [Object.of([("name", it)], spot) for it in data]
    if isinstance(data, Object) and len(data) > 1 and not name_key(data) and not any(map(is_key, data)):
        is_glossary = all(isinstance(it, str) and " " in it for it in data.values())
        return (
            [Object.of([("name", key), ("text", it)], spot) for key, it in data.items()]
            if is_glossary
            else data
        )
    return (isinstance(data, list) and data and _under(data[0], data[1:], spot)) or data


def _under(header: object, rows: object, spot: Spot) -> list[Object]:
    """Empty unless the one is headings, and the other rows that are as wide."""
    if not (isinstance(header, list) and isinstance(rows, list) and all(type(it) is str for it in header)):
        return []
    if len(header) < 2 or not all(isinstance(it, list) and len(it) == len(header) for it in rows):
        return []
    return [Object.of(list(zip(header, it, strict=True)), spot) for it in rows]


def _label_rows(thing: Object) -> None:
    """Rows that are lists take their keys from a list of headings beside them."""
    lists = [key for key, it in thing.items() if isinstance(it, list) and it][:_MOST_LISTS]
    for header, rows in permutations(lists, 2):
        if labelled := _under(thing.get(header), thing.get(rows), thing.spot):
            thing[rows] = labelled
            del thing[header]


def _are_alike(one: Object, other: Object) -> bool:
    return 2 * len(one.keys() & other.keys()) > min(len(one), len(other))


def _merge(into: Object, other: Object) -> bool:
    """Whether the two differ over anything that both give."""
    differs = False
    for key, value in other.items():
        if isinstance(value, Object) and isinstance(into.get(key), Object):
            differs |= _merge(into[key], value)
        else:
            differs |= into.setdefault(key, value) != value
    return differs
