"""Tables whose cells are merged, as plain grids."""

from dataclasses import dataclass

_WIDEST = 100


@dataclass
class SpanCell:
    text: str
    across: int = 1
    down: int = 1


def filled(rows: list[list[SpanCell]]) -> list[list[str]]:
    """A merged cell's words stand in each place that it covers. One that is a whole row is said once."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    for at, row in enumerate(rows):
        column, is_alone = 0, len(row) == 1 and not grid[at]
        for cell in row:
            while column in grid[at]:
                column += 1
            for across in range(max(1, min(cell.across, _WIDEST - column))):
                for covered in grid[at : at + cell.down]:
                    covered[column + across] = "" if is_alone and across else cell.text
    width = max((max(row, default=-1) + 1 for row in grid), default=0)
    return [[row.get(column, "") for column in range(width)] for row in grid]


def joined_headers(rows: list[list[str]]) -> list[str]:
    """`Range` over `Short` is "Range: Short"."""
    return [": ".join(dict.fromkeys(filter(None, column))) for column in zip(*rows, strict=True)]
