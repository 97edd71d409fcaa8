"""Walking nested data to find its entries and tables, and the groups that hold them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from rulewright.importing.ids import title_from, with_capitals
from rulewright.importing.nested.ranged_rows import Ranged, ranged
from rulewright.importing.sheets.objects import CREDITS, has_figures, name_key, name_of, own_values
from rulewright.importing.sheets.parsing import Object
from rulewright.importing.sheets.sheet import Reference

_WRAPPERS = ("fields", "system", "data")
_FEWEST_NAMES = 10
"""A shorter list of bare words is a remark, such as a file's tags."""


@dataclass(eq=False)
class Part:
    kind: str
    """An entry, a table, a group of those, or a section: all that stands under one key of the file."""
    path: tuple[str, ...]
    """Its key and those of the parts above, without such keys as `contents`."""
    own: Object
    """Less the keys that hold its parts or rows."""
    name: str
    parts: list["Part"] = field(default_factory=list)
    rows: Ranged | None = None
    link: str = ""
    address: str = ""

    def within(self, *kinds: str) -> Iterator["Part"]:
        for part in self.parts:
            yield from [part] * (part.kind in kinds)
            yield from part.within(*kinds)

    def reference(self) -> Reference:
        return Reference.to(self)


def sections_in(data: Object, path: tuple[str, ...] = ()) -> list[Part]:
    """They are taken out of the object, which keeps whatever else it says."""
    sections = []
    for key, value in list(data.items()):
        if not isinstance(value, dict | list) or (key in CREDITS and len(data) > 1):
            continue
        own = Object.of([], getattr(value, "spot", data.spot))
        section = Part("section", (*path, key), own, with_capitals(title_from(key)))
        if table := _table(
            value if isinstance(value, Object) else Object.of([(key, value)], data.spot), section.path
        ):
            section.parts = [table]
        elif members := _members(value):
            section.parts = _parts(members, section.path)
        elif (
            isinstance(value, list)
            and len(value) >= _FEWEST_NAMES
            and all(isinstance(it, str) for it in value)
        ):
            section.parts = [
                Part("entry", (*section.path, it), Object.of([("name", it)], data.spot), it) for it in value
            ]
        elif isinstance(value, Object) and name_key(value) and not is_one_entry(value) and _holders(value):
            section.parts = _parts([(key, value)], path)
        elif isinstance(value, Object) and not is_one_entry(value):
            sections += sections_in(value, section.path)
        if section.parts:
            sections.append(section)
        if section.parts or not value:
            del data[key]
    return sections


def is_a_section(data: Object) -> bool:
    """A file's whole object is one table, or a map of like things."""
    return bool(_table(data, ("",)) or _members(data))


def is_one_entry(thing: Object) -> bool:
    """It has a name, and any lists in it are its details, and not things in their own right."""
    if not name_key(thing) or ranged(thing):
        return bool(name_key(thing))
    unnamed = (it for it in thing.values() if isinstance(it, Object) and not own_values(it))
    return has_figures(thing) or not any(map(_holders, (thing, *unnamed)))


def _members(value: object) -> list[tuple[str, Object]]:
    """Those of a list of objects, or of a map of like objects, each with its key."""
    if isinstance(value, list):
        if not any(isinstance(it, Object) for it in value):
            return []
        spot = next(it.spot for it in value if isinstance(it, Object))
        return [("", it if isinstance(it, Object) else Object.of([("name", it)], spot)) for it in value if it]
    if not isinstance(value, Object) or not value or not all(isinstance(it, Object) for it in value.values()):
        return []
    shared = Counter(key for it in value.values() for key in it)
    common = {key for key, count in shared.items() if 2 * count > len(value)}
    if len(value) == 1:
        is_alike = any(name_key(it) or ranged(it) for it in value.values())
    else:
        is_alike = all(
            ranged(it, key) or (own_values(it) and common & it.keys()) for key, it in value.items()
        )
    return list(value.items()) if is_alike else []


def _holders(thing: Object) -> list[str]:
    """The keys under which a group has its members. Each says more of itself than the group does."""
    if has_figures(thing):
        return []
    keys = []
    for key, value in thing.items():
        members = [it for _, it in _members(value)]
        is_named = all(map(name_key, members)) or (not isinstance(value, list) and len(members) > 1)
        if members and (
            all(map(ranged, members)) or (is_named and _outweigh(members, thing, isinstance(value, dict)))
        ):
            keys.append(key)
    return keys


def _has_details(thing: Object) -> bool:
    """It has switches or records of its own, as a group does not."""
    keys = _holders(thing)
    return any(
        isinstance(it, bool) or (isinstance(it, list) and _members(it) and key not in keys)
        for key, it in thing.items()
    )


def _outweigh(members: list[Object], thing: Object, is_map: bool) -> bool:
    """The members of a map have ids of their own, so they need to say less."""
    fields = sum(map(len, members)) / len(members)
    if is_map:
        return all(map(name_key, members)) or fields > len(own_values(thing))
    return fields >= len(own_values(thing)) + 2 or any(map(_holders, members))


def _parts(members: list[tuple[str, Object]], path: tuple[str, ...]) -> list[Part]:
    members = [(key, _unwrapped(thing)) for key, thing in members]
    paths = [(*path, key or name_of(thing)) for key, thing in members]
    tables = [_table(thing, inner) for (_, thing), inner in zip(members, paths, strict=True)]
    holders = [
        [] if table or _has_details(thing) else _holders(thing)
        for (_, thing), table in zip(members, tables, strict=True)
    ]
    # A few entries may have details that look like members.
    are_groups = 4 * sum(map(bool, holders)) >= 3 * tables.count(None)
    parts = []
    for (key, thing), inner, table, keys in zip(members, paths, tables, holders, strict=True):
        name = name_of(thing) or (key if key != key.lower() else title_from(key or path[-1]))
        if table:
            parts.append(table)
        elif are_groups:
            held = [part for it in keys for part in _parts(_members(thing.pop(it)), inner)]
            parts.append(Part("group", inner, thing, name[0].upper() + name[1:], held))
        else:
            parts.append(entry := Part("entry", inner, thing, name))
            if key and (key == key.lower() or name_of(thing) not in ("", key)):
                thing.setdefault("slug", key)
            if key and not name_key(thing) and not thing.get("name"):
                thing["name"] = name
            _take_tables(thing, entry)
    return parts


def _unwrapped(thing: Object) -> Object:
    """A database's export keeps an entry's fields in an inner object."""
    for key in _WRAPPERS:
        if isinstance(inner := thing.get(key), Object) and not inner.keys() & thing.keys():
            return Object.of(
                [*(pair for pair in thing.items() if pair[0] != key), *inner.items()], thing.spot
            )
    return thing


def _table(thing: Object, path: tuple[str, ...]) -> Part | None:
    """An entry with figures of its own is no table, though it may hold one."""
    if not (rows := ranged(thing, path[-1])) and (rows := ranged(Object.of([(path[-1], thing)], thing.spot))):
        return Part("table", path, Object.of([], thing.spot), title_from(path[-1]), rows=rows)
    if not rows:
        return None
    own = Object.of([pair for pair in thing.items() if pair[0] not in rows.used], thing.spot)
    if sum(map(str.isdecimal, map(str, own_values(own).values()))) > 1:
        return None
    return Part("table", path, own, name_of(own) or title_from(path[-1]), rows=rows)


def _take_tables(thing: Object, entry: Part) -> None:
    """A table within an entry is made one of its own, and the entry leads to it."""
    for key, value in thing.items():
        if isinstance(value, dict | list) and len(value) > 1:
            inner = value if isinstance(value, Object) else Object.of([(key, value)], thing.spot)
            if table := _table(inner, (*entry.path, key)):
                table.name = name_of(table.own) or f"{entry.name}: {table.name}"
                entry.parts.append(table)
                thing[key] = table.reference()
