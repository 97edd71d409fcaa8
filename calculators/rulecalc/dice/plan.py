"""From a roll's formulas to the steps that give its odds. A plan holds for any answers, so it is kept."""

import ast
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from functools import lru_cache, partial, reduce
from typing import NamedTuple

from rulecalc.dice.distribution import Merge
from rulecalc.dice.mentions import Bound, free_names, names_in, rebuilt
from rulecalc.dice.parts_of_lists import AMONG, POOL, SCORES, call, called
from rulecalc.dice.pool import formulas_of
from rulecalc.dice.splitting import Splitter
from rulecalc.dice.steps import Measure, Need, Rolled, Step, Worked, leads_to
from rulecalc.dice.summaries import Summariser
from rulecalc.errors import DataPath, RulesError
from rulecalc.evaluation.bodies import evaluate_body
from rulecalc.language.syntax import names_under, parse
from rulecalc.model.dice import NamedDice
from rulecalc.model.game import Game
from rulecalc.model.parts import Body, Line, Lines, Part, Roll, ValueCell
from rulecalc.model.source import Formula

_LONGEST_LINES = 30
_LONGEST_WRITTEN_OUT = 300
_BODY_COST = 30
_NO_LOOPS: Bound = frozenset()


class Plan(NamedTuple):
    chart: Step
    outcomes: Mapping[str, Step]
    sources: Mapping[str, Part]
    """Names that stand where a part applies. They are true, and bring the rulings that it rests on."""


@lru_cache(maxsize=256)
def plan_for(roll: Roll, game: Game, outside: frozenset[str]) -> Plan:
    """`outside` holds those of the roll's names that also mean something round it."""
    planner = _Planner(roll, game, outside)
    for name in planner.parts:  # In order, so that a long chain of values does not recurse.
        planner.tree(name)
    chart = planner.tree(roll.chart.text)
    if (dice := roll.dice.get(roll.chart.text)) and (dice.as_list or dice.gives_points):
        function = "sum" if dice.as_list else "total"
        chart = chart if function in game.formulas else call(function, chart)
    outcomes = {name: planner.step(planner.tree(name), part.path) for name, part in roll.outcomes.items()}
    return Plan(planner.step(chart, roll.path), outcomes, planner.sources)


class _Planner:
    def __init__(self, roll: Roll, game: Game, outside: frozenset[str]) -> None:
        self.parts: dict[str, NamedDice | ValueCell] = {**roll.dice, **roll.values, **roll.outcomes}
        self.outside, self.own = outside, game.formulas
        self.pools: dict[str, Rolled] = {}
        self.sources: dict[str, Part] = {}
        self.splitter, self.summariser = Splitter(self.own), Summariser(self, self.own)
        self._trees: dict[str, ast.expr] = {}
        self._measures: dict[object, Measure] = {}
        self._underway: list[str] = []

    def step(self, tree: ast.expr, path: DataPath) -> Step:
        return self.splitter.step(self.summariser.rewrite(tree, _NO_LOOPS), path)

    def tree(self, name: str) -> ast.expr:
        """What stands for a die, value or outcome in the formulas that use it."""
        if name not in self._trees:
            part = self.parts[name]
            if name in self._underway:
                chain = " -> ".join([*self._underway[self._underway.index(name) :], name])
                raise RulesError(f"'{name}' depends on itself: {chain}", part.path, name)
            self._underway.append(name)
            self._trees[name] = self._dice(part) if isinstance(part, NamedDice) else self._cell(part)
            self._underway.pop()
        return self._trees[name]

    def _resolved(self, formula: Formula, hidden: Bound) -> ast.expr:
        """With the roll's own names replaced, but for those that are `hidden`."""

        def resolve(tree: ast.expr, bound: Bound) -> ast.expr:
            if not isinstance(tree, ast.Name):
                return rebuilt(tree, bound, resolve)
            if tree.id not in self.parts or tree.id in bound or tree.id in hidden:
                return tree
            found = self.tree(tree.id)
            captured = not bound.isdisjoint(free_names(found))
            return self.splitter.name(self.step(found, formula.path)) if captured else copy(found)

        return resolve(parse(formula.text).tree, _NO_LOOPS)

    def _dice(self, named: NamedDice) -> ast.expr:
        codes = {}
        for formula in (*filter(None, [named.when]), *formulas_of(named), *named.of_a_face):
            hidden = self.outside & {named.id} if formula is named.when else self.outside
            bound = frozenset(["face"] if formula in named.of_a_face else [])
            tree = self.summariser.rewrite(self._resolved(formula, hidden), bound)
            codes[formula] = self.splitter.worked(tree, formula.path, None, bound)
        needs = [need for code in codes.values() for need in code.needs]
        rolled = Rolled(named.path, needs, frozenset([named.id]), named=named, codes=codes)
        if not named.as_list and not named.gives_points:
            return self._total(rolled)
        self.pools[f"@{named.id} dice"] = rolled
        return ast.Name(f"@{named.id} dice")

    def _total(self, rolled: Rolled) -> ast.Name:
        if rolled not in self._measures:
            self._measures[rolled] = Measure(rolled.path, [], rolled.dice, rolled=rolled)
            rolled.measures.append(self._measures[rolled])
        return self.splitter.name(self._measures[rolled])

    def measure(self, rolled: Rolled, part: ast.expr | None, merge: Merge, by_sets: bool) -> ast.expr | None:
        """`None` if the figure needs something that itself waits for these dice."""
        if part is None:
            return self._total(rolled)
        key = (rolled, ast.dump(part), merge)
        if key not in self._measures:
            bound = frozenset([POOL, SCORES, AMONG])
            worked = self.splitter.worked(self.summariser.rewrite(part, bound), (), None, bound)
            if any(leads_to(need.step, rolled) for need in worked.needs):
                return None
            made = Measure(
                (), worked.needs, rolled.dice, rolled=rolled, part=worked, merge=merge, by_sets=by_sets
            )
            made.fixed = names_under(part).isdisjoint(self.own) and free_names(part) <= bound
            rolled.measures.append(self._measures.setdefault(key, made))
        return self.splitter.name(self._measures[key])

    def _cell(self, cell: ValueCell) -> ast.expr:
        hidden = self.outside & {cell.id}
        tree = self._if_it_applies(cell, self._body(cell.body, cell.id), ast.Constant(None), hidden)
        # A list of dice is written out where it is used, so that it can be seen how little is asked of it.
        is_list = isinstance(tree, (ast.ListComp, ast.GeneratorExp)) or _is_joined(tree, self.pools)
        of_dice = not self.pools.keys().isdisjoint(free_names(tree))
        is_short = sum(1 for _ in ast.walk(tree)) <= _LONGEST_WRITTEN_OUT
        if of_dice and is_short and (is_list or called(tree, self.own, "sorted", "unique")):
            return tree
        return self.splitter.name(self.step(tree, cell.body.path))

    def _if_it_applies(self, part: Part, then: ast.expr, otherwise: ast.expr, hidden: Bound) -> ast.expr:
        if part.rule or part.rests_on:
            self.sources[source := f"@{len(self.sources)}"] = part
            then = ast.IfExp(ast.Name(source), then, ast.Constant(None))
        return ast.IfExp(self._resolved(part.when, hidden), then, otherwise) if part.when else then

    def _body(self, body: Body, defining: str) -> ast.expr:
        hidden = self.outside & {defining}
        if isinstance(body, Formula):
            return self._resolved(body, hidden)
        if not isinstance(body, Lines) or not _reads_as_a_formula(body):
            return self._whole(body, defining)
        zero: ast.expr = ast.Constant(0)
        if body.kind == "sum":
            terms = [
                self._if_it_applies(line, self._body(line.gives, defining), zero, hidden)
                for line in body.lines
            ]
            return reduce(lambda total, term: ast.BinOp(total, ast.Add(), term), terms, zero)
        tree = zero
        for line in reversed(body.lines):
            gives = self._whole(_alone(body, line), defining) if line.id else self._body(line.gives, defining)
            tree = self._if_it_applies(line, gives, tree, hidden)
        return tree

    def _whole(self, body: Body, defining: str) -> ast.expr:
        """A body that is worked out as any other value is, from the names that it mentions."""
        names = sorted(names_in(body) & self.parts.keys() - (self.outside & {defining}))
        needs = [Need(name, self.step(self.tree(name), body.path)) for name in names]
        return self.splitter.name(
            Worked(body.path, needs, code=partial(evaluate_body, body), cost=_BODY_COST)
        )


def _is_joined(tree: ast.expr, pools: Mapping[str, Rolled]) -> bool:
    if isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Add):
        return _is_joined(tree.left, pools) or _is_joined(tree.right, pools)
    return isinstance(tree, ast.Name) and tree.id in pools


def _reads_as_a_formula(body: Lines) -> bool:
    if body.so_far or any(line.loop for line in body.lines) or not body.lines:
        return False
    return body.kind == "sum" or (
        body.kind == "cases" and not body.lines[-1].when and len(body.lines) <= _LONGEST_LINES
    )


def _alone(body: Lines, line: Line) -> Lines:
    return replace(body, lines=(replace(line, when=None),))
