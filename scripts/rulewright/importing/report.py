"""What an import tells its user: what it made, left out and could not convert, and why it stopped."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_PARTICULARS = re.compile(r"(?<!\w)'.*?'(?!\w)|\d+")
_MOST_MADE = 30
_MOST_ALIKE = 3
_MOST_PLACES = 20
_MOST_PRIVATE = 40


class Spot(NamedTuple):
    """A place in a file that is being imported."""

    file: str
    line: int = 0
    cell: str = ""

    def __str__(self) -> str:
        return self.file + (f":{self.line}" if self.line else "") + (f": {self.cell}" if self.cell else "")


class Refusal(Exception):
    """Nothing can be written."""

    def __init__(self, spot: Spot | str, cause: str) -> None:
        super().__init__(f"{spot}: {cause}")
        self.spot, self.cause = spot, cause


@dataclass
class Report:
    is_revealed: Callable[[str], bool] = lambda _: False
    """Whether the author has asked for what is hidden within the file of this name."""
    made: list[str] = field(default_factory=list)
    """An indented line is a detail of the one above. One that starts with a tab is only for --verbose."""
    notes: dict[tuple[Spot, str], str] = field(default_factory=dict)
    """Each with its kind."""
    withheld: dict[tuple[Spot, str], None] = field(default_factory=dict)
    unread_files: dict[str, str] = field(default_factory=dict)
    steps: dict[str, None] = field(default_factory=dict)

    def note(self, spot: Spot, text: str, kind: str = "") -> None:
        """Notes are grouped if they have one `kind`, or differ only in what they quote and count."""
        self.notes[spot, text] = kind or _PARTICULARS.sub("", text)

    def private(self, spot: Spot, what: str) -> None:
        """`what` says what kind of thing is left out. It never quotes it, since a report may be logged."""
        self.withheld[spot, what] = None

    def hides(self, spot: Spot, what: str) -> bool:
        """Whether to leave out a hidden part of a file. If so, it is reported."""
        if self.is_revealed(spot.file):
            return False
        self.private(spot, what)
        return True

    def unread(self, name: str, cause: str) -> None:
        """A file that seems to be part of the game gave nothing."""
        self.unread_files[name] = cause
        self.note(Spot(name), f"left out: {cause}")

    def next(self, step: str) -> None:
        """Adds to the closing list of what to do next."""
        self.steps[step] = None

    def made_lines(self, *, whole: bool = False) -> list[str]:
        lines = [line for line in self.made if not line.startswith("\t")]
        if whole or len(lines) <= _MOST_MADE:
            return [line.replace("\t", "  ") for line in self.made] if whole else lines
        lines = [line for line in self.made if not line.startswith((" ", "\t"))]
        if len(lines) > _MOST_MADE:
            return [*lines[:_MOST_MADE], f"and {len(lines) - _MOST_MADE:,} more"]
        return lines

    def private_lines(self, *, whole: bool = False) -> list[str]:
        """Every one is named. Of many, those alike in one file share a line."""
        found = sorted(self.withheld, key=lambda it: it[0][:2])
        if whole or len(found) <= _MOST_PRIVATE:
            return [f"{spot}: left out: {what}" for spot, what in found]
        alike: dict[tuple[str, str], list[Spot]] = defaultdict(list)
        for spot, what in found:
            alike[spot.file, what].append(spot)
        return [f"{_places(spots)}: left out: {what}" for (_, what), spots in alike.items()]

    def note_lines(self, *, whole: bool = False) -> list[str]:
        kinds: dict[str, list[tuple[Spot, str]]] = defaultdict(list)
        for note in sorted(self.notes, key=lambda note: note[0][:2]):
            kinds[self.notes[note]].append(note)
        return [line for notes in kinds.values() for line in _grouped(notes, whole)]


def _grouped(notes: list[tuple[Spot, str]], whole: bool) -> Iterator[str]:
    shown = notes if whole or len(notes) <= _MOST_ALIKE else notes[:1]
    yield from (f"{spot}: {text}" for spot, text in shown)
    if others := [spot for spot, _ in notes[len(shown) :]]:
        more = ", …" * (len(others) > _MOST_PLACES)
        yield f"  and {len(others):,} more like it: {_places(others[:_MOST_PLACES], short=True)}{more}"


def _places(spots: Iterable[Spot], *, short: bool = False) -> str:
    """Such as `a.md:3, 9; b.md:4`. With `short`, files are named without their folders."""
    by_file: dict[str, dict[str, None]] = defaultdict(dict)
    for spot in spots:
        by_file[spot.file][str(spot.line or "") or spot.cell] = None
    return "; ".join(
        f"{file.rpartition('/')[2] if short else file}:{', '.join(filter(None, lines))}".removesuffix(":")
        for file, lines in by_file.items()
    )


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or f'{noun}s'}"
