"""What the last import wrote and the ids that it gave, kept so that the next can follow the sources."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rulewright.importing.ids import Ids
from rulewright.importing.report import Refusal

FILE = ".imported.json"
FORMAT = 1


def fingerprint(content: str | bytes) -> str:
    raw = content.encode() if isinstance(content, str) else content
    # Git may have given a file Windows's line ends.
    return hashlib.sha256(raw.replace(b"\r\n", b"\n")).hexdigest()[:12]


class Written(NamedTuple):
    fingerprint: str
    source: str
    """Empty for a sheet's files, which are known by their ids."""


class Origin(NamedTuple):
    """What a thing with an id was made from."""

    source: str
    within: str
    """The headings above it."""
    name: str
    content: str = ""
    """A fingerprint, by which it is known if it is renamed or moved."""


_LIKENESSES: list[Callable[[Origin], object]] = [
    lambda it: it,
    lambda it: it.content and (it.source, it.name, it.content),
    lambda it: it.content and (it.name, it.content),
    lambda it: it[:3],
    lambda it: it.content and (it.source, it.content),
    lambda it: (it.source, it.name),
    lambda it: it.content,
]


@dataclass
class Ledger:
    files: dict[str, Written] = field(default_factory=dict)
    ids: dict[str, dict[str, Origin]] = field(default_factory=dict)
    """By kind."""
    order: dict[str, list[str]] = field(default_factory=dict)
    """As the sources had it, to tell whether the author has changed game.yaml's."""

    def text(self) -> str:
        """A line for each thing, so that git can merge it."""

        def lines(members: dict[str, str]) -> str:
            return "{\n" + ",\n".join(f"{json.dumps(key)}: {members[key]}" for key in sorted(members)) + "\n}"

        def each(members: "dict[str, Written] | dict[str, Origin]") -> str:
            return lines({key: json.dumps(it, ensure_ascii=False) for key, it in members.items()})

        ids = lines({kind: each(origins) for kind, origins in self.ids.items() if origins})
        whole = {
            "format": str(FORMAT),
            "files": each(self.files),
            "ids": ids,
            "order": json.dumps(self.order),
        }
        return lines(whole) + "\n"


def read_ledger(folder: Path, name: str) -> Ledger:
    if not (file := folder / FILE).is_file():
        return Ledger()
    try:
        data = json.loads(file.read_bytes())
        if data["format"] != FORMAT:
            raise Refusal(f"{name}/{FILE}", "a later version of Rulewright wrote this; upgrade")
        return Ledger(
            {key: Written(*map(str, it)) for key, it in data["files"].items()},
            {
                kind: {key: Origin(*map(str, it)) for key, it in each.items()}
                for kind, each in data["ids"].items()
            },
            {kind: [*map(str, each)] for kind, each in data["order"].items()},
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        cause = "this record of the last import is damaged; restore it, or delete it and import with --force"
        raise Refusal(f"{name}/{FILE}", cause) from None


class LastingIds(Ids):
    """Gives each thing the id that the last import gave it."""

    def __init__(
        self, noun: str, joiner: str, taken: Iterable[str], earlier: dict[str, Origin], *, files: bool = False
    ) -> None:
        super().__init__(noun, joiner, taken, files=files)
        self.earlier = earlier
        self.given: dict[str, Origin] = {}
        self._by_origin = {origin: old_id for old_id, origin in earlier.items()}
        self._in_pages = {old_id for old_id, origin in earlier.items() if origin.content}
        self._seen: Counter[str] = Counter()

    def take_all(self, things: Sequence[tuple[Origin, Sequence[str]]]) -> list[str]:
        """For each origin and its names. Newcomers come last, so that they take no id that is spoken for."""
        ids = [""] * len(things)
        for likeness in _LIKENESSES if self.earlier else ():
            waiting: dict[object, list[str]] = defaultdict(list)
            for old_id, origin in reversed(self.earlier.items()):
                if old_id not in self.taken and old_id == self.spell(old_id) and likeness(origin):
                    waiting[likeness(origin)].append(old_id)
            for at, (origin, _) in enumerate(things):
                if not ids[at] and waiting.get(likeness(origin)):
                    ids[at] = waiting[likeness(origin)].pop()
                    self.taken.add(ids[at])
        for at, (origin, names) in enumerate(things):
            ids[at] = ids[at] or Ids.take(self, *names)
            self.given[ids[at]] = origin
        return ids

    def take(self, *names: str) -> str:
        """For what is known only by its name."""
        self._seen[names[0]] += 1
        origin = Origin("", str(self._seen[names[0]]), names[0])
        taken = self._by_origin.get(origin, "")
        if not taken or taken in self.taken or taken != self.spell(taken):
            spoken_for = self._in_pages - self.taken
            self.taken |= spoken_for
            taken = super().take(*names)
            self.taken -= spoken_for
        self.taken.add(taken)
        self.given[taken] = origin
        return taken
