"""Where other people's links lead, as the ids of what was imported."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from rulewright.importing.ids import slug
from rulewright.importing.sources import PAGES, SHEETS, Source, file_within, is_front_page
from rulewright.importing.text import clean

Parts = tuple[str, ...]


def exact(name: str) -> str:
    """Only capitals and spacing are forgiven."""
    return " ".join(clean(name).casefold().split())


def signs_spelt(name: str) -> str:
    """So that `Bolt +1`, `Bolt -1` and `C++` do not come to the slugs of `Bolt 1` and `C`."""
    return re.sub(r"(?<![\w-])[-−–](?=\d)", " minus ", name).replace("+", " plus ").replace("#", " sharp ")


def _loose(name: str) -> str:
    return slug(signs_spelt(name)) or name


@dataclass(eq=False)
class Target:
    link: str
    """As it stands between `[[` and `]]`. Empty for a private page."""
    name: str
    anchors: dict[str, "Target"] = field(default_factory=dict)
    _headings: list[tuple[list[str], "Target"]] = field(default_factory=list)
    _repeats: Counter[str] = field(default_factory=Counter)

    def add_heading(self, words: str, inner: "Target", above: Sequence[str] = ()) -> None:
        """A repeated heading is `name-1`, then `name-2`, in every generator."""
        self._headings.append(([*map(_heading_key, (*above, words))], inner))
        # GitHub keeps a hyphen for every space, and others one for each run.
        key = re.sub(r"[^\w\s-]", "", words.casefold()).replace(" ", "-")
        self.anchors.setdefault(f"{key}-{self._repeats[key]}" if self._repeats[key] else key, inner)
        self._repeats[key] += 1

    def add_anchors(self, anchors: Iterable[str], inner: "Target") -> None:
        self.anchors |= dict.fromkeys(map(exact, anchors), inner)

    def at(self, anchor: str, *, wiki: bool = False) -> "Target | None":
        """Generators differ over punctuation and accents, so a near spelling will do."""
        if not (wanted := exact(unquote(anchor))):
            return self
        if wiki and (found := self._under([_heading_key(it) for it in wanted.split("#") if it.strip()])):
            return found
        if "#" in wanted or wanted.startswith("^"):
            return self.anchors.get(wanted.rpartition("#")[2]) if "^" in wanted else None
        near = self._near.get(slug(wanted)) or self._near.get(slug(wanted).replace("-", ""))
        return self.anchors.get(wanted) or near or (self if wanted == "top" else None)

    def _under(self, path: list[str]) -> "Target | None":
        """The heading that a path such as `Missile#Modifiers` names. It may skip a level."""
        for trail, inner in self._headings if path else ():
            above = iter(trail[:-1])
            if trail[-1] == path[-1] and all(step in above for step in path[:-1]):
                return inner
        return None

    @cached_property
    def _near(self) -> dict[str, "Target"]:
        near = {slug(key): inner for key, inner in reversed(self.anchors.items())}
        for key, inner in self.anchors.items():
            for spelling in (slug(key), re.sub("^[^a-z]+", "", slug(key)), slug(inner.name)):
                near.setdefault(spelling.replace("-", ""), inner)
        return near


def _heading_key(words: str) -> str:
    return _loose(words.replace("#", " "))


class Targets:
    def __init__(self, private: Iterable[Source] = ()) -> None:
        self.entries: dict[str, dict[str, Target]] = defaultdict(dict)
        """By their collection's link, and then by their `exact` names."""
        self._by_path: dict[Parts, list[Target]] = defaultdict(list)
        self._by_ending: dict[Parts, list[Target]] = defaultdict(list)
        self._paths: dict[Target, PurePosixPath] = {}
        self._by_name: dict[str, Target] = {}
        self._earlier: dict[str, Target] = {}
        self._by_source: dict[Path, Target] = {}
        # A link to a private page must not find another of the same name.
        for source in (it for it in private if not it.is_picture):
            self.add_file(source, Target("", ""))

    def add_file(self, source: Source, target: Target, addresses: Iterable[str] = ()) -> None:
        self._by_source.setdefault(source.path, target)
        self._paths[target] = PurePosixPath(source.path.relative_to(source.root).as_posix())
        parts = _parts(self._paths[target].as_posix())
        for address in (parts, *map(_parts, addresses)):
            self._by_path[address].append(target)
        for start in range(len(parts)):
            self._by_ending[parts[start:]].append(target)

    def add_name(self, name: str, target: Target) -> None:
        """For wiki links. The first to claim a name has it."""
        for key in (exact(name), _loose(name)):
            self._by_name.setdefault(key, target)

    def add_entry(self, collection: Target, entry: Target) -> None:
        collection.add_heading(entry.name, entry)
        self.entries[collection.link].setdefault(exact(entry.name), entry)
        for name in (entry.name, entry.link):
            self.add_name(name, entry)

    def add_earlier(self, file_id: str, target: Target) -> None:
        """What the game has already, perhaps from an earlier import of a file with this name."""
        self._earlier[slug(file_id)] = target
        for name in (file_id, target.name, target.link):
            self.add_name(name, target)

    def of(self, source: Source) -> Target | None:
        return self._by_source.get(source.path)

    def find(self, address: str, source: Source, *, wiki: bool = False) -> Target | None:
        """What a path leads to, from the page `source`."""
        return next(iter(self.find_all(address, source, wiki=wiki)), None)

    def find_all(self, address: str, source: Source, *, wiki: bool = False) -> list[Target]:
        """The likeliest first, where a wiki link's name is that of several pages."""
        if not address:
            return [*filter(None, [self.of(source)])]
        path, page = unquote(address).replace("\\", "/"), source.path.relative_to(source.root)
        # A page that is served as a folder is one level deeper than its file.
        for folder in (
            (page.parent, page.with_suffix(""))[: 1 if wiki else 2] if not path.startswith("/") else ()
        ):
            if found := self._by_path.get(_parts(posixpath.join(folder.as_posix(), path))):
                return self._closest(found, path)[:1]
        parts = _parts(path)
        if found := self._from_root(parts, page, source):
            return self._closest(found, path)[:1]
        is_elsewhere = any(file_within(source.root, it, path) for it in (source.root, source.path.parent))
        if not is_elsewhere and (same := self._by_ending.get(parts)) and (wiki or len(same) == 1):
            depth = {
                it: (not self._paths[it].is_relative_to(page.parent.as_posix()), len(self._paths[it].parts))
                for it in same
            }
            return sorted(self._closest(same, path), key=depth.__getitem__)
        if wiki:
            return [*filter(None, [self._by_name.get(exact(path)) or self._by_name.get(_loose(path))])]
        return [*filter(None, [self._earlier.get(parts[-1] if parts else "")])]

    def _closest(self, alike: list[Target], path: str) -> list[Target]:
        """Those spelt exactly as the link has it, if any are."""
        name = exact(PurePosixPath(path).name)
        for spelling in ("name", "stem"):
            if same := [it for it in alike if exact(getattr(self._paths[it], spelling)) == name]:
                return same
        return sorted(alike, key=lambda it: not it.link and not it.name)

    def _from_root(self, parts: Parts, page: Path, source: Source) -> list[Target]:
        """The site's root may be any folder above the page, and an address may begin with its name."""
        spellings, base = [parts], _parts(source.site.values.get("baseurl", ""))
        if base and parts[: len(base)] == base:
            spellings.append(parts[len(base) :])
        elif parts[:1] == (slug(source.root.name),):
            spellings.append(parts[1:])
        tops = [_parts(f"{folder.as_posix()}/") for folder in reversed(page.parents)]
        return next((it for each in spellings for top in tops if (it := self._by_path.get(top + each))), [])


def _parts(address: str) -> Parts:
    """The same for `Rules/Combat.md`, `/rules/combat.html`, `rules/combat/` and `rules/combat/index.md`."""
    path = PurePosixPath(posixpath.normpath(address or "."))
    if path.suffix.lower() in (*PAGES, *SHEETS):
        path = path.with_suffix("")
    names = path.parts[:-1] if is_front_page(Path(path.name)) else path.parts
    return tuple(_loose(name) for name in names if name.strip("/"))
