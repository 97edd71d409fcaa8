"""Whether a table is one to roll on, with which dice, and what its main button does."""

import re
from itertools import islice, product
from math import prod
from typing import NamedTuple

from rulecalc.language import read_dice
from rulecalc.model import read_span
from rulecalc.tooling import weights
from rulewright.importing.ranges import (
    Fit,
    are_keys,
    dice_named,
    die_in,
    fit,
    implied_fit,
    is_key,
    is_only_a_roll,
    is_range,
    range_key,
)
from rulewright.importing.report import counted
from rulewright.importing.sheets.columns import Json, Typing
from rulewright.importing.tables import shapes
from rulewright.importing.tables.content import keyed, with_range_columns
from rulewright.importing.tables.dice_finder import NEAR, DiceFinder
from rulewright.importing.tables.grid import BLANK, Beside, Cell, Grid, GridLine
from rulewright.importing.wording import says_each_column

_MOST_THROWS = 10_000


class Rolled(NamedTuple):
    name: str
    """Empty unless the table gives itself one."""
    subject: str
    """The heading of its results, if there is one column of them."""
    content: Json
    summary: str


class Plain(NamedTuple):
    lines: list[GridLine]
    """The first is the header, which may be blank."""


def judge(lines: list[GridLine], beside: Beside, typing: Typing) -> list[Rolled | Plain]:
    """What the table becomes, in order. Each guess gets a note, as does what only looks rollable."""
    grid = shapes.with_header(lines, beside.letter)
    whole: list[Rolled | Plain] = [Plain([grid.header, *grid.body])]
    used = [at for at in range(grid.width) if any(line.cells[at].prose for line in (grid.header, *grid.body))]
    if len(used) == 1 and (numbered := shapes.numbered(grid.only(used), beside.letter)):
        grid, used = numbered, [0, 1]
    if len(used) < 2 or not grid.body:
        return whole
    parts = shapes.stacked(shapes.without_title(grid.only(used), beside.letter), beside.letter)
    found: list[Rolled | Plain] = []
    for at, part in enumerate(parts):
        corner, judged = part.header.words[0], part
        if at and not is_only_a_roll(corner, beside.letter):  # It names this part, and not its keys.
            judged = Grid(GridLine(part.header.spot, [BLANK, *part.header.cells[1:]]), part.body, corner)
        title = [GridLine(part.header.spot, [Cell(part.name, part.name), *[BLANK] * (part.width - 1)])]
        shown = [*title * bool(part.name), part.header, *part.body]
        found += _Judge(beside, typing).tables(judged) or [Plain(shown)]
    return found if any(isinstance(it, Rolled) for it in found) else whole


def judge_as_it_is(lines: list[GridLine], typing: Typing) -> Rolled:
    """For rows that are known to begin with ranges. If no dice fit, it is a table to look things up in."""
    grid = Grid(lines[0], lines[1:])
    if rolled := _Judge(Beside([]), typing).tables(grid, as_it_is=True):
        return rolled[0]
    content = with_range_columns(grid, "", {}, typing)
    kept = {key: content[key] for key in ("key", "columns", "rows")}
    return Rolled("", "", kept, f"{counted(len(grid.body), 'row')}, not rolled")


class _Judge:
    def __init__(self, beside: Beside, typing: Typing) -> None:
        self._beside, self._typing, self._letter = beside, typing, beside.letter
        self._finder = DiceFinder(beside)

    def tables(self, grid: Grid, *, as_it_is: bool = False) -> list[Rolled]:
        grid = shapes.keys_first(grid, self._letter)
        ways = (self._two_dice, self._picked, self._matrix, self._down, self._across)
        doubt = ""
        for way in [self._keyed] if as_it_is else ways:
            self._finder = DiceFinder(self._beside)
            if found := way(grid):
                for guess in self._finder.guesses:
                    self._typing.report.note(grid.header.spot, guess)
                return found
            doubt = doubt or self._finder.doubt
        if doubt:
            self._typing.report.note(grid.header.spot, doubt)
        return []

    def _down(self, grid: Grid) -> list[Rolled]:
        """The keys run down the first column, and perhaps down later ones too."""
        if not are_keys(grid.column(0)):
            if is_only_a_roll(corner := grid.header.words[0], self._letter) and die_in(corner, self._letter):
                self._finder.doubt = "this table cannot be rolled: it has no numbers or ranges under its dice"
            return []
        parts = shapes.side_by_side(grid, self._letter)
        if len(parts) == 1:
            return self._keyed(grid)
        if whole := shapes.run_on(parts):
            if found := self._keyed(whole):
                return found
        elif whole := shapes.as_columns(parts):
            return self._keyed(whole, by_column=True)
        elif all(tables := [self._keyed(part) for part in parts]):
            return [
                it._replace(name=f"{it.name}: {it.subject}" if it.name and it.subject else it.name)
                for [it] in tables
            ]
        # Later numbers may be results after all, unless dice head them.
        return (
            [] if any(die_in(part.header.words[0], self._letter) for part in parts[1:]) else self._keyed(grid)
        )

    def _across(self, grid: Grid) -> list[Rolled]:
        turned = shapes.turned(grid)
        return self._keyed(turned) if turned else []

    def _keyed(self, grid: Grid, *, by_column: bool = False) -> list[Rolled]:
        if not (found := self._finder.find(grid, grid.header.words[0], grid.column(0))):
            return []
        content = keyed(grid, found, self._typing)
        if grid.width > 2 and (by_column or self._says_by_column(grid, found.dice)):
            content = {"roll": found.dice, "roll_by": "column"} | content
        return [self._rolled(grid, content, found.dice + " for each column" * ("roll_by" in content))]

    def _says_by_column(self, grid: Grid, dice: str) -> bool:
        beside = self._beside
        near = [
            beside.caption,
            grid.name,
            grid.header.words[0],
            *beside.headings[-1:],
            beside.before[-2 * NEAR :],
        ]
        # "Roll 2d20", over a d20 and two columns, needs no other words.
        one_each = re.sub("^1?(?=d)", str(grid.width - 1), dice)
        if one_each != dice and one_each in dice_named(" ".join(near), self._letter):
            return True
        # Words below a table may be about the next one.
        near += [beside.after] * (
            len(beside.after) < NEAR and not re.search(r":$|\bbelow|following", beside.after)
        )
        return any(says_each_column(words, grid.header.words[1:]) for words in near)

    def _two_dice(self, grid: Grid) -> list[Rolled]:
        """The first columns are each a die, and every pair of faces has its row."""
        count = next(
            (
                at
                for at, it in enumerate(grid.header.words)
                if not are_keys(grid.column(at))
                or (not is_only_a_roll(it, self._letter) and not die_in(it, self._letter))
            ),
            0,
        )
        if not 2 <= count <= 3:
            return []
        columns = [_filled_down(grid.column(at)) for at in range(count)]
        if len(set(columns[0])) == len(columns[0]):
            return []
        fits = {}
        for at, keys in enumerate(columns):
            # Each group of rows may cut the later die differently.
            group = [
                key
                for key, *leads in zip(keys, *columns[:at], strict=True)
                if leads == [it[0] for it in columns[:at]]
            ]
            if not (found := self._finder.find(grid, grid.header.words[at], list(dict.fromkeys(group)))):
                return []
            fits[at] = found._replace(keys=fit(keys, found.dice).keys)
        if not _covers_each_throw_once(list(fits.values())):
            self._finder.doubt = (
                "this table cannot be rolled: each throw of its dice needs one row, and no more"
            )
            return []
        content = with_range_columns(grid, "grid", fits, self._typing)
        return [self._rolled(grid, content, " and ".join(it.dice for it in fits.values()))]

    def _picked(self, grid: Grid) -> list[Rolled]:
        """Several columns of ranges stand together, and each is a whole roll."""
        titles = grid.header.words
        places = [
            at for at in range(grid.width) if are_keys(keys := grid.column(at)) and any(map(is_range, keys))
        ]
        if not 2 <= len(places) < grid.width or places[-1] - places[0] >= len(places):
            return []
        if (places[0] and are_keys(grid.column(0))) or (
            is_only_a_roll(titles[places[0]], self._letter) and not die_in(titles[places[1]], self._letter)
        ):
            return []
        fits = {
            at: found
            for at in places
            if (found := self._finder.find(grid, titles[at], grid.column(at), is_roll=True))
        }
        if len(fits) < len(places):
            self._finder.doubt *= bool(fits)
            return []
        content = with_range_columns(grid, "pick", fits, self._typing)
        return [self._rolled(grid, content, f"{fits[places[0]].dice} on the column that is picked")]

    def _matrix(self, grid: Grid) -> list[Rolled]:
        """One die gives the row, and another the column."""
        (corner, *tops), keys = grid.header.words, grid.column(0)
        if len(tops) < 2 or not all(map(is_key, tops)) or is_key(corner) or not are_keys(keys):
            return []
        named = dice_named(re.sub(r"[/\\×]| x ", " , ", corner), self._letter)
        if len(named) == 2:
            ways = [(fit(keys, one), fit(tops, other)) for one, other in (named, named[::-1])]
            down, across = next((it for it in ways if it[0].is_exact and it[1].is_exact), (None, None))
        else:
            down, across = implied_fit(keys), implied_fit(tops)
            is_square = down and across and down.dice == across.dice
            if not is_only_a_roll(corner, self._letter) or not (is_square or any(map(is_range, tops))):
                return []
        if not down or not across or down.from_zero or across.from_zero:
            return []
        if len(named) < 2 and named != ["d66"]:
            self._finder.guesses.append(
                f"'{down.dice}' is taken to give the row, and '{across.dice}' the column"
            )
        header = [grid.header.cells[0], *(Cell(key, key) for key in across.keys)]
        content = keyed(grid._replace(header=GridLine(grid.header.spot, header)), down, self._typing)
        for field, key in zip(content["columns"].values(), across.keys, strict=True):
            field["label"] = key
        return [
            self._rolled(
                grid, {"roll": down.dice, "across": across.dice} | content, f"{down.dice} and {across.dice}"
            )
        ]

    def _rolled(self, grid: Grid, content: Json, how: str) -> Rolled:
        again = content["again"]
        if "roll_by" not in content and "across" not in content:
            # A row is rolled again as a whole only if it has no other result.
            rows = content["rows"]
            ranges = {*content.get("pick", ()), *content.get("grid", ())}
            for key, times in again.items():
                if not isinstance(rows[key], dict) or rows[key].keys() - ranges == times.keys():
                    again[key] = max(times.values())
        content = {key: value for key, value in content.items() if value}
        subject = grid.header.words[1] if grid.width == 2 else ""
        return Rolled(grid.name, subject, content, f"{counted(len(grid.body), 'row')}, rolled with {how}")


def _filled_down(keys: list[str]) -> list[str]:
    filled: list[str] = []
    for key in keys:
        filled.append(key if range_key(key) or not filled else filled[-1])
    return filled


def _covers_each_throw_once(fits: list[Fit]) -> bool:
    def held(key: str, faces: list[int]) -> list[int]:
        span = read_span(key)
        return [face for face in faces if span and span.holds(face)]

    faces = [list(weights(read_dice(it.dice))) for it in fits]
    if prod(map(len, faces)) > _MOST_THROWS:
        return False
    rows = zip(*(it.keys for it in fits), strict=True)
    covered = (throw for keys in rows for throw in product(*map(held, keys, faces)))
    return sorted(islice(covered, _MOST_THROWS + 1)) == sorted(product(*faces))
