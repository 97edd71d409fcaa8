"""The checker's pass over a game's formulas: the kind of each part, what it uses, and what is wrong."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from rulecalc import limits
from rulecalc.checking.inference import Inference
from rulecalc.errors import DataPath, Fault, RulesError, suggestion
from rulecalc.fields import FIELD_TYPES
from rulecalc.language.kinds import (
    DISPLAYED,
    FRACTION,
    TEXT,
    UNKNOWN,
    WHOLE,
    Kind,
    either,
    members,
    number,
    vague,
)
from rulecalc.language.syntax import parse, split_loop, split_wording
from rulecalc.model.game import Game
from rulecalc.model.parts import Body, Line, Lines, Part
from rulecalc.model.records import Collection, Field, Table
from rulecalc.model.rulebook import NamedFormula, Ruling
from rulecalc.model.source import Formula, Link, Loop, Source, Wording

Names = Mapping[str, Kind]
_CALL_SHAPES = 20


class TypeChecker:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.faults: dict[DataPath, Fault] = {}
        self.warnings: dict[Fault, None] = {}
        self.readings_tested: set[str] = set()
        """The rulings whose reading some formula asks for."""
        self.open_ended: set[Collection] = set()
        """The collections to which a reader can add words of their own."""
        self.effects_met: set[DataPath] = set()
        """The effects that reach some sum."""
        self.used: defaultdict[DataPath, set[DataPath]] = defaultdict(set)
        self.underway: list[tuple[DataPath, bool]] = []
        """The parts being checked, each with whether it was reached through a row."""
        self._calls: defaultdict[str, dict[tuple[Kind, ...], Kind]] = defaultdict(dict)
        self.top = TypeScope(self)

    def fault(self, path: DataPath, message: str, near: str = "") -> None:
        self.faults.setdefault(path, Fault(path, message, near))

    def warn(self, path: DataPath, message: str, near: str = "") -> None:
        """For what is probably a slip, in rules that still work."""
        self.warnings[Fault(path, message, near, warning=True)] = None

    @contextmanager
    def reporting(self, path: DataPath) -> Iterator[None]:
        try:
            yield
        except RulesError as error:
            self.fault(error.path or path, error.message, error.near)
        except RecursionError:
            self.fault(path, "the formulas here nest too deeply")

    def uses(self, path: DataPath) -> None:
        if self.underway:
            self.used[self.underway[-1][0]].add(path)

    def reached_from(self, starts: Iterable[DataPath]) -> set[DataPath]:
        reached, waiting = set(), list(starts)
        while waiting:
            if (path := waiting.pop()) not in reached:
                reached.add(path)
                waiting += self.used.get(path, ())
        return reached

    def within(self, path: DataPath, work: Callable[[], Kind], through_row: bool = False) -> Kind | None:
        """Check one part. `None` if it is underway in another row: no cycle, but not known yet."""
        self.uses(path)
        paths = [underway for underway, _ in self.underway]
        if path in paths:
            since = self.underway[paths.index(path) :]
            if through_row or any(crossed for _, crossed in since[1:]):
                return None
            names = " -> ".join(str(part[-1]) for part in (*paths[paths.index(path) :], path))
            raise RulesError(f"'{path[-1]}' depends on itself: {names}", near=str(path[-1]))
        if len(paths) >= limits.DEPENDENCY_DEPTH:
            raise RulesError(f"values here depend on each other more than {limits.DEPENDENCY_DEPTH} deep")
        self.underway.append((path, through_row))
        try:
            return work()
        finally:
            self.underway.pop()

    def link(self, link: Link | None) -> None:
        with self.reporting(link.path if link else ()):
            if link and isinstance(found := self.game.find(link), Ruling):
                self.uses(found.path)

    def rests_on(self, links: Iterable[Link]) -> None:
        for link in links:
            name = link.text.removeprefix("rulings/")
            if name in self.game.rulings:
                self.uses(self.game.rulings[name].path)
            else:
                self.fault(link.path, f"unknown ruling '{name}'{suggestion(name, self.game.rulings)}", name)

    def call(self, formula: NamedFormula, given: Names) -> Kind:
        """A named formula is checked once for each shape of values that it is called with."""
        shapes = self._calls[formula.id]
        shape = tuple(
            vague(given[name]) if len(shapes) < _CALL_SHAPES else UNKNOWN for name in formula.params
        )

        def work() -> Kind:
            if shape not in shapes:
                self.link(formula.rule)
                self.rests_on(formula.rests_on)
                shapes[shape] = self.top.body(formula.body, dict(zip(formula.params, shape, strict=True)))
            return shapes[shape]

        return self.within(formula.path, work) or UNKNOWN

    def entries_of(self, collection: str | None) -> Kind:
        found = self.game.collections.get(collection or "")
        return Kind("entry", found) if found else UNKNOWN

    def table(self, table: Table) -> Kind:
        self.uses(table.path)
        return Kind("table", table, self.entries_of(table.key_of))

    def entry_field(self, collection: Collection, name: str, only: str | None) -> Kind:
        self.uses(collection.fields[name].path)
        for entry in [collection.entries[only]] if only else collection.entries.values():
            self.uses((*entry.path, name))
            self.uses((*entry.path, "rests_on"))
        return self.field(collection.fields[name])

    def field(self, field: Field) -> Kind:
        return FIELD_TYPES[field.type].kind(field, self.entries_of(field.of) if field.of else TEXT)


def _tree(text: str) -> ast.expr:
    try:
        return parse(text).tree
    except RulesError as error:
        # A quoted formula may stand far down a long text.
        raise RulesError(error.message, near=error.near or text.strip() or f"{{{{{text}}}}}") from None


class TypeScope:
    """Where a formula stands. This one sees the game-wide names alone."""

    def __init__(self, checker: TypeChecker) -> None:
        self.checker = checker

    def names(self) -> list[str]:
        game = self.checker.game
        return ["rulings", *game.collections, *game.tables, *game.numbers]

    def find(self, name: str) -> Kind | None:
        game = self.checker.game
        if name in game.collections:
            return Kind("collection", game.collections[name])
        if name in game.tables:
            return self.checker.table(game.tables[name])
        if name in game.numbers:
            stated, owner = game.numbers[name]
            if isinstance(owner, Ruling):
                self.checker.uses(owner.path)
            return WHOLE if isinstance(stated.value, int) else FRACTION
        return {"rulings": Kind("rulings"), "collections": Kind("collections")}.get(name)

    def formula(self, source: Source | None, names: Names, needed: Callable[[Kind], Kind] = vague) -> Kind:
        if source:
            with self.checker.reporting(source.path):
                return needed(Inference(self, self.checker, source).kind(_tree(source.text), names))
        return UNKNOWN

    def wording(self, source: Source | None, names: Names) -> Kind:
        if source:
            with self.checker.reporting(source.path):
                for quoted in split_wording(source.text)[1::2]:
                    self.formula(Formula(quoted, source.path), names)
        return DISPLAYED

    def loop(self, loop: Loop | None, names: Names) -> Names | None:
        """The names inside a loop; `None` if it cannot be read, so that its variable is not reported too."""
        if not loop:
            return names
        with self.checker.reporting(loop.path):
            name, source = split_loop(loop.text)
            return {**names, name: self.formula(Formula(source, loop.path), names, members)}
        return None

    def expect(self, link: Link | None, known: Iterable[str], words: str) -> None:
        if link and link.text not in (names := list(known)):
            self.checker.fault(link.path, f"{words} '{link.text}'{suggestion(link.text, names)}", link.text)

    def part(self, part: Part, names: Names) -> None:
        self.formula(part.when, names)
        self.checker.link(part.rule)
        self.checker.rests_on(part.rests_on)

    def body(self, body: Body, names: Names) -> Kind:
        if not isinstance(body, Lines):
            return self.wording(body, names) if isinstance(body, Wording) else self.formula(body, names)
        kinds = [self._line(line, body, names) for line in body.lines]
        if options := tuple(line.id for line in body.lines if line.id):
            for line in (line for line in body.lines if not line.id):
                self.checker.fault(line.path, "other cases here have an 'id', so this one needs one too")
            return Kind("option", options)
        if body.kind != "tally":
            return either(*kinds)
        keys = self.formula(body.keys, names, members)
        return Kind("points", keys if body.keys else either(*kinds))

    def _line(self, line: Line, body: Lines, outer: Names) -> Kind:
        if (names := self.loop(line.loop, outer)) is None:
            return UNKNOWN
        self.part(line, names)
        self.wording(line.label, names)
        if body.kind == "cases":
            return self.body(line.gives, names)
        if body.kind == "sum" or line.to:
            amount = self.formula(line.gives, names, number)
            return self.formula(line.to, names) if line.to else amount
        return self.formula(line.gives, names, self._tally_keys)

    def _tally_keys(self, given: Kind) -> Kind:
        if given.tag in ("whole", "fraction"):
            raise RulesError("a tally needs 'to', to say which key gets this number")
        return vague(given) if given.tag in ("entry", "option", "text") else members(given)
