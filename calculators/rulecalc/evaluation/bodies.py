"""Working out a value's body: a formula, wording, a sum, a tally or cases."""

from typing import Any, Generic, NamedTuple, TypeVar

from rulecalc.errors import RulesError
from rulecalc.evaluation.memos import is_same
from rulecalc.evaluation.pending import Pending
from rulecalc.language.bindings import Bindings
from rulecalc.language.provenance import SO_FAR
from rulecalc.language.syntax import bounded
from rulecalc.language.values import (
    Item,
    Key,
    Number,
    Points,
    Value,
    as_key,
    as_list,
    as_number,
    distinct_keys,
    kind_of,
    weight,
)
from rulecalc.model.parts import Body, Line, Lines
from rulecalc.model.source import Formula, Wording

B = TypeVar("B", bound=Bindings)


class Contribution(NamedTuple, Generic[B]):
    """What one line gave, on one turn of its loop."""

    line: Line
    env: B
    amount: Value


def evaluate_body(body: Body, env: Bindings) -> Value:
    if isinstance(body, Formula):
        return env.evaluate(body)
    if isinstance(body, Wording):
        return env.say(body)
    if body.kind == "cases":
        line, inner = chosen_case(body, env)
        value = evaluate_body(line.gives, inner)
        return Item.named(line.id, str(value)) if line.id else value
    if body.kind == "tally":
        return _tally(body, env)
    total: Number = 0
    for given in contributions(body, env):
        total = bounded(total + as_number(given.amount))
    return total


def chosen_case(body: Lines, env: B) -> tuple[Line, B]:
    for line in body.lines:
        for inner in env.repeated(line.loop):
            if inner.applies(line):
                return line, inner
    raise RulesError("none of these cases holds; end them with one that has no 'when'", body.path)


def contributions(body: Lines, env: B) -> list[Contribution[B]]:
    found, is_sum = [], body.kind == "sum"
    for line in body.lines:
        gives = line.gives
        try:
            for inner in env.repeated(line.loop) if line.loop else (env,):
                try:
                    if inner.applies(line):
                        given = (
                            inner.evaluate(gives)
                            if isinstance(gives, Formula)
                            else evaluate_body(gives, inner)
                        )
                        amount = as_number(given) if is_sum else _grants(line, given, inner)
                        found.append(Contribution(line, inner, amount))
                except Pending as pending:
                    leave_out(pending, body, env)
        except Pending as pending:
            leave_out(pending, body, env)
        except RulesError as error:
            error.path = error.path or line.gives.path
            raise
    return found


def leave_out(pending: Pending, body: Lines, env: Bindings) -> None:
    if not (body.so_far and pending.waiting_for):
        raise pending
    env.run.provenance.add(SO_FAR)


def _grants(line: Line, given: Value, env: Bindings) -> dict[Key, Value]:
    if line.to:
        return {as_key(env.evaluate(line.to)): as_number(given)}
    if isinstance(given, dict):
        return given
    if given is None or isinstance(given, str):
        return {given: 1} if given else {}
    if isinstance(given, int):
        raise RulesError(f"a tally needs 'to', to say which key gets {kind_of(given)}")
    counted = Points()
    for key in as_list(given):
        counted[as_key(key)] = as_number(counted[as_key(key)]) + 1
    return counted


def _tally(body: Lines, env: Bindings) -> Points:
    listed = dict.fromkeys(distinct_keys(env.evaluate(body.keys)), 0) if body.keys else {}
    points = Points(listed)
    given = contributions(body, env)
    for contribution in given:
        amounts = _by_key(contribution)
        env.run.spend(len(amounts))
        if not points and type(amounts) is Points:
            points.update(amounts)
            continue
        for key, amount in amounts.items():
            held = points[key]
            if type(held) is int and type(amount) is int and -(2**62) < amount < 2**62:
                points[key] = held + amount
            else:
                points[key] = bounded(as_number(held) + as_number(amount))
    weight(points)
    if not all(points.values()):
        points = Points({key: amount for key, amount in points.items() if amount or key in listed})
    points.origins = _Origins(given)
    return points


def _by_key(given: Contribution[B]) -> dict[Key, Value]:
    assert isinstance(given.amount, dict)
    return given.amount


class _Origins(Generic[B]):
    def __init__(self, given: list[Contribution[B]]) -> None:
        self._given = given

    def __call__(self, key: Key) -> list[object]:
        found: list[object] = []
        if self._given:
            self._given[0].env.run.spend(len(self._given))
        amounts: Any
        for line, env, amounts in self._given:
            if key not in amounts:
                continue
            if not line.label and type(amounts) is Points and amounts.origins:
                found += amounts.origins(key)
            elif amounts[key]:
                found.append(Contribution(line, env, amounts[key]))
        return found

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Origins) and is_same(self._makeup(), other._makeup())

    def _makeup(self) -> list[object]:
        """A tally within it counts by identity, since a chain of them can be too long to go down."""
        return [
            (line, env.scope, env.names, getattr(amounts, "origins", None) or amounts)
            for line, env, amounts in self._given
        ]
