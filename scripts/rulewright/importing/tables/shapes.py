"""The ways that books lay a table out, each turned into a header over rows that begin with a key."""

import re
from itertools import pairwise

from rulewright.importing.ranges import are_keys, die_in, is_key, is_only_a_roll, is_range, range_key
from rulewright.importing.tables.grid import BLANK, Cell, Grid, GridLine


def with_header(lines: list[GridLine], letter: str) -> Grid:
    """The header may be blank with the real one under it, or be the first result."""
    width = max(len(line.cells) for line in lines)
    header, *body = (GridLine(line.spot, line.cells + [BLANK] * (width - len(line.cells))) for line in lines)
    body = [line for line in body if not line.is_blank]
    if header.is_blank and len(body) > 1 and _heads(body[0], body[1:], letter):
        header, *body = body
    elif (
        is_key(header.words[0])
        and not all(map(is_key, header.words))
        and are_keys([it.words[0] for it in body])
    ):
        header, body = GridLine(header.spot, [BLANK] * width), [header, *body]
    return Grid(header, body)


def _heads(line: GridLine, body: list[GridLine], letter: str) -> bool:
    first, *others = line.words
    if all(map(is_key, others)) and len(others) > 1 and (is_key(first) or is_only_a_roll(first, letter)):
        return not all(map(is_key, body[0].words[1:])) or not is_key(first)
    if is_key(first):
        return False
    if are_keys([it.words[0] for it in body]) and (first or all(others)):
        return bool(first.strip("-–—")) or not first
    return _is_bold(line) and not all(map(_is_bold, body))


def _is_bold(line: GridLine) -> bool:
    return all(re.fullmatch(r"(\*\*|__).+\1", cell.prose) for cell in line.cells if cell.prose)


def without_title(grid: Grid, letter: str) -> Grid:
    """A header that only names the table gives its name."""
    header, titles = grid.header, grid.header.words
    title = titles[0].partition(": ")[0]
    if len(set(titles)) > 1 and all(it.startswith(f"{title}: ") for it in titles):
        cells = [Cell(words := it.words.removeprefix(f"{title}: "), words) for it in header.cells]
        return Grid(GridLine(header.spot, cells), grid.body, title)
    is_alone = set(titles[1:]) <= {"", titles[0]} and not is_only_a_roll(titles[0], letter)
    if is_alone and grid.width > 1 and grid.body:
        named = with_header([GridLine(header.spot, [BLANK] * grid.width), *grid.body], letter)
        return named._replace(name=titles[0])
    return grid


def stacked(grid: Grid, letter: str) -> list[Grid]:
    """Tables that are set one under another, each below a line that names its dice or repeats the header."""
    titles = grid.header.words

    def repeats(line: GridLine) -> bool:
        pairs = list(zip(line.words[1:], titles[1:], strict=True))
        alike = sum(bool(a and b) and a.split()[0] == b.split()[0] for a, b in pairs)
        return 2 * alike > len(pairs)

    parts = [Grid(grid.header, [], grid.name)]
    for line in grid.body:
        first = line.words[0]
        if line.words == parts[-1].header.words and range_key(first) == "":
            continue  # Printed again at the top of a page.
        if not is_key(first) and (repeats(line) or (die_in(first, letter) and is_only_a_roll(first, letter))):
            parts.append(Grid(line, []))
        else:
            parts[-1].body.append(line)
    return parts if all(part.body for part in parts) else [grid]


def side_by_side(grid: Grid, letter: str) -> list[Grid]:
    """The parts of a table such as `d20, Name, d20, Name`, each with keys of its own."""
    titles, starts = grid.header.words, [0]
    for at in range(2, grid.width - 1):
        names_dice = die_in(titles[at], letter) and is_only_a_roll(titles[at], letter)
        is_alike = names_dice or titles[at] in ("", titles[0])
        keys = list(filter(None, grid.column(at)))
        if at > starts[-1] + 1 and is_alike and are_keys(keys) and _ascend(keys):
            starts.append(at)
    return [grid.only(range(start, end)) for start, end in pairwise([*starts, grid.width])]


def _ascend(keys: list[str]) -> bool:
    lows = [int(found[0]) or 10**9 for key in keys if (found := re.match(r"\d+", range_key(key)))]
    return all(a < b for a, b in pairwise(lows))


def run_on(parts: list[Grid]) -> Grid | None:
    """The one table that they make, if the numbers of each go on from those before."""
    first, *others = parts
    keys = [key for part in parts for key in map(range_key, part.column(0)) if key]
    if len(set(keys)) < len(keys) or any(
        part.width != first.width or (not part.header.is_blank and part.header.words != first.header.words)
        for part in others
    ):
        return None
    lows = [
        min((int(n) for key in part.column(0) for n in re.findall(r"\d+", key) if int(n)), default=0)
        for part in parts
    ]
    return (
        first._replace(body=[line for part in parts for line in part.body])
        if len(set(lows)) == len(lows)
        else None
    )


def as_columns(parts: list[Grid]) -> Grid | None:
    """One table with a column for each, if they have the same keys and one result each."""
    first, *others = parts
    if any(
        it.width != 2 or it.column(0) != first.column(0) or it.header.words[0] != first.header.words[0]
        for it in parts
    ):
        return None
    header, *body = (
        GridLine(line.spot, line.cells + [other.cells[1] for other in beside])
        for line, *beside in zip(*([it.header, *it.body] for it in (first, *others)), strict=True)
    )
    return Grid(header, body, first.name)


def turned(grid: Grid) -> Grid | None:
    """A table whose ranges run across the top, with them down the side."""
    first, *others = grid.header.words
    if not others or not all(map(is_key, others)):
        return None
    spot = grid.header.spot
    lines = [
        GridLine(spot, list(cells))
        for cells in zip(grid.header.cells, *(it.cells for it in grid.body), strict=True)
    ]
    if is_key(first):
        lines.insert(0, GridLine(spot, [BLANK] * len(lines[0].cells)))
    return Grid(lines[0], lines[1:], grid.name)


def keys_first(grid: Grid, letter: str) -> Grid:
    """The dice may head a later column."""
    first = grid.header.words[0]
    if not are_keys(grid.column(0)) or not (
        die_in(first, letter) or is_only_a_roll(first, letter) or any(map(is_range, grid.column(0)))
    ):
        for at, title in enumerate(grid.header.words):
            if (
                title
                and is_only_a_roll(title, letter)
                and are_keys(grid.column(at))
                and die_in(title, letter)
            ):
                return grid.only([at, *(other for other in range(grid.width) if other != at)])
    return grid


def numbered(grid: Grid, letter: str) -> Grid | None:
    """One column under a die, with a row for each of its faces."""
    if die_in(grid.header.words[0], letter).removeprefix("1") != f"d{len(grid.body)}" or are_keys(
        grid.column(0)
    ):
        return None
    body = [GridLine(it.spot, [Cell(str(at), str(at)), *it.cells]) for at, it in enumerate(grid.body, 1)]
    return Grid(GridLine(grid.header.spot, [*grid.header.cells, BLANK]), body)
