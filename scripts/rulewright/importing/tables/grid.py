"""A table as its source lays it out, and the words beside it."""

from typing import NamedTuple

from rulewright.importing.report import Spot


class Cell(NamedTuple):
    words: str
    """Without any markup."""
    prose: str
    letter: str = ""
    """What a spreadsheet calls its column."""


BLANK = Cell("", "")


class GridLine(NamedTuple):
    spot: Spot
    cells: list[Cell]

    @property
    def words(self) -> list[str]:
        return [cell.words for cell in self.cells]

    @property
    def is_blank(self) -> bool:
        return not any(cell.prose for cell in self.cells)

    def only(self, columns: range | list[int]) -> "GridLine":
        return GridLine(self.spot, [self.cells[at] for at in columns])


class Beside(NamedTuple):
    headings: list[str]
    """The page's name first, and the nearest heading last."""
    caption: str = ""
    before: str = ""
    after: str = ""
    letter: str = ""
    """The game's own letter for a die."""


class Grid(NamedTuple):
    """Every line is as wide as the header, which may be blank."""

    header: GridLine
    body: list[GridLine]
    name: str = ""

    @property
    def width(self) -> int:
        return len(self.header.cells)

    def column(self, at: int) -> list[str]:
        return [line.cells[at].words for line in self.body]

    def only(self, columns: range | list[int]) -> "Grid":
        body = [part for line in self.body if not (part := line.only(columns)).is_blank]
        return Grid(self.header.only(columns), body, self.name)
