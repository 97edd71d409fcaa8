"""Rows under headings, whatever kind of file they came from."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from rulewright.importing.ids import title_from
from rulewright.importing.report import Spot

NESTED = "\x1f"
"""Stands between an object's key and its members' in a heading. No cleaned text holds it."""
Converter = Callable[[str, Spot], str]
"""Turns a cell's Markdown into the game's prose."""


class Linked(Protocol):
    name: str
    link: str
    """As it stands between `[[` and `]]`, once it has an id."""
    address: str
    """What Markdown knows it by until then."""
    kind: str


class Reference(str):
    """The name of something in the same import, in a cell that gave its id."""

    target: Linked

    @classmethod
    def to(cls, target: Linked) -> "Reference":
        made = cls(target.name)
        made.target = target
        return made

    def as_markdown(self, words: str = "") -> str:
        return f"[{re.sub('[][]', '', words or self)}]({self.target.address})"

    def as_link(self, words: str) -> str:
        words = " ".join(re.sub(r"[][{}|\\`*]|\b_+|_+\b", "", words).split())
        return f"[[{self.target.link}{f'|{words}' * (words not in ('', self))}]]"


@dataclass(slots=True)
class SheetRow:
    spot: Spot
    cells: dict[str, "str | list[str] | list[SheetRow]"]
    """By heading. Empty ones are left out."""
    letters: Mapping[str, str] = field(default_factory=dict)
    """What a spreadsheet calls each heading's column."""

    def at(self, heading: str) -> Spot:
        if heading not in self.letters:
            return self.spot._replace(cell=f"'{heading.replace(NESTED, '.')}'")
        tab, _, number = self.spot.cell.rpartition("row ")
        return self.spot._replace(cell=f"{tab}cell {self.letters[heading]}{number}")

    def words(self, heading: str) -> str:
        """Whatever the cell holds, as paragraphs."""
        cell = self.cells.get(heading, "")
        if isinstance(cell, str):
            return str(cell)
        return paragraphs([it if isinstance(it, str) else " ".join(map(it.words, it.cells)) for it in cell])

    def text(self, heading: str) -> str:
        cell = self.cells.get(heading, "")
        return cell if isinstance(cell, str) else ""


@dataclass
class Sheet:
    name: str
    """That of its file, or of its tab in a workbook."""
    spot: Spot
    headings: list[str]
    rows: list[SheetRow]
    remarks: list[str] = field(default_factory=list)
    """Words that stood outside the rows, such as a title."""
    titles: Mapping[str, str] = field(default_factory=dict)
    """Headings as they were written, where we had to add to them or make them up."""
    singular: str = ""
    """What its rows call themselves, if they do."""
    shorter_name: str = ""
    """For readers, where its name has words that the files beside it have too."""

    @property
    def title(self) -> str:
        return title_from(self.shorter_name or self.name)


def paragraphs(texts: list[str]) -> str:
    """A table may be given a row at a time."""
    return re.sub(r"(?<=\|)\n\n(?=\|)", "\n", "\n\n".join(texts))


def distinct(headings: list[str]) -> list[str]:
    """A repeated heading gains a number."""
    found: dict[str, None] = {}
    for heading in headings:
        name, number = heading, 1
        while name in found:
            number += 1
            name = f"{heading} {number}"
        found[name] = None
    return list(found)
