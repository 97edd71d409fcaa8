"""The lines that entries in force add to a sum, and which of them count."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rulecalc.errors import RulesError
from rulecalc.evaluation.bodies import leave_out
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env
from rulecalc.evaluation.scope import Scope
from rulecalc.fields import nested_values
from rulecalc.language.syntax import parse
from rulecalc.language.values import Composite, Item, Number, Value, as_list, as_number, kind_of
from rulecalc.model.effects import Effect
from rulecalc.model.form import ChoiceInput, PointsInput
from rulecalc.model.game import Game
from rulecalc.model.parts import Lines, ValueCell
from rulecalc.model.records import Entry
from rulecalc.model.source import Formula

Aimed = Mapping[Entry, Sequence[Effect]]


@dataclass(eq=False)
class EffectInForce:
    effect: Effect
    entry: Entry
    env: Env
    amount: Number | None
    """None if its condition does not hold."""
    beaten_by: "EffectInForce | None" = None

    @property
    def counted(self) -> Number:
        return 0 if self.beaten_by else self.amount or 0


@lru_cache(maxsize=8)
def effects_by_sum(game: Game) -> Mapping[str, Aimed]:
    found: dict[str, dict[Entry, list[Effect]]] = {}
    for collection in game.collections.values():
        for entry in collection.entries.values():
            for effect in (effect for value in nested_values(entry.record) for effect in value.effects()):
                found.setdefault(effect.to.text, {}).setdefault(entry, []).append(effect)
    return found


def sum_in(cell: object) -> Lines | None:
    body = cell.body if isinstance(cell, ValueCell) else None
    return body if isinstance(body, Lines) and body.kind == "sum" else None


def may_reach(game: Game, source: Formula, cells: Mapping[str, object], name: str) -> bool:
    """False if it is plain that no entry from this source adds to the sum.

    Such a sum need not wait for the source, and the source may depend on it.
    """
    tree = parse(source.text).tree
    cell = cells.get(tree.id) if isinstance(tree, ast.Name) else None
    offered = (
        cell.source if isinstance(cell, ChoiceInput) else cell.keys if isinstance(cell, PointsInput) else None
    )
    match offered and parse(offered.text).tree:
        case ast.Name(listed):
            pass
        case ast.ListComp(ast.Name(kept), [ast.comprehension(ast.Name(each), ast.Name(listed))]) if (
            kept == each
        ):
            pass
        case _:
            listed = ""
    # In its own formulas, an input's name means the collection of that name.
    is_known = listed in game.collections and cells.get(listed, cell) is cell
    return any(not is_known or entry.collection == listed for entry in effects_by_sum(game).get(name, ()))


def applied_effects(cell: ValueCell, scope: Scope[Any]) -> list[EffectInForce]:
    if cell.id not in effects_by_sum(scope.run.game) or not (body := sum_in(cell)):
        return []
    run, own, found = scope.run, scope.env_of(cell.id), []
    for holder, source in _sources(cell.id, scope):
        aimed = effects_by_sum(run.game)[cell.id]
        try:
            items = list(_entries(holder.env().evaluate(source), source))
        except Pending as pending:
            leave_out(pending, body, own)
            continue
        run.spend(len(items))
        for item in items:
            for effect in aimed.get(item.entry, ()) if item.entry else ():
                try:
                    found.append(_apply(effect, item, own.with_names({"this": item})))
                except Pending as pending:
                    leave_out(pending, body, own)
    _stack(found)
    return found


def _sources(name: str, scope: Scope[Any]) -> Iterator[tuple[Scope[Any], Formula]]:
    """A form's effects reach its rows' sums too, unless it has a sum of that name itself."""
    holder = scope
    while True:
        for source in holder.effects:
            if may_reach(scope.run.game, source, holder.cells, name):
                yield holder, source
        if not isinstance(holder.outer, Scope) or sum_in(holder.outer.cells.get(name)):
            return
        holder = holder.outer


def _entries(value: Value, source: Formula) -> Iterator[Item]:
    if isinstance(value, Item):
        yield value
    elif isinstance(value, dict):
        yield from _entries(tuple(key for key, amount in value.items() if amount), source)
    elif isinstance(value, (tuple, Composite)) and not isinstance(value, Scope):
        for member in as_list(value):
            yield from _entries(member, source)
    elif value:
        raise RulesError(f"'effects' needs entries, not {kind_of(value)}", source.path)


def _apply(effect: Effect, item: Item, env: Env) -> EffectInForce:
    assert item.entry
    env.run.provenance.add(item.basis)
    try:
        amount = as_number(env.evaluate(effect.add)) if env.applies(effect) else None
    except RulesError as error:
        error.path = error.path or effect.add.path
        raise
    return EffectInForce(effect, item.entry, env, amount)


def _stack(found: Sequence[EffectInForce]) -> None:
    """Of one kind, the best bonus and the worst penalty count. The first of equals wins."""
    winners: dict[tuple[str, bool], EffectInForce] = {}
    for applied in sorted(found, key=lambda applied: -abs(Fraction(applied.amount or 0))):
        if applied.amount and applied.effect.kind:
            winner = winners.setdefault((applied.effect.kind, applied.amount > 0), applied)
            applied.beaten_by = None if winner is applied else winner
