"""The working of a result, made on request by going over its formulas again, so that results stay cheap."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from rulecalc.evaluation.bodies import Contribution, chosen_case, contributions
from rulecalc.evaluation.effects import EffectInForce, applied_effects, sum_in
from rulecalc.evaluation.run import Env
from rulecalc.evaluation.scope import Scope, attempt
from rulecalc.language.display import show
from rulecalc.language.syntax import parse
from rulecalc.language.values import Key, Points
from rulecalc.model.named import Named
from rulecalc.model.number_format import PLAIN, NumberFormat
from rulecalc.model.parts import Body, Line, Lines, ValueCell
from rulecalc.model.source import Formula, label_from
from rulecalc.working.phrases import Phrase, plain_text
from rulecalc.working.references import UsedFormula, UsedValue
from rulecalc.working.specific import SpecificPhraser

_DEPTH = 4
Labels = Mapping[str, str]


@dataclass
class Working:
    label: str
    shown: str
    rule: Named | None = None
    formula: Phrase = field(default_factory=list)
    lines: list["Working"] = field(default_factory=list)
    is_reason: bool = False
    """The figure is a test's answer, and the formula says why."""
    style: NumberFormat = PLAIN
    """How the lines of its sum are written."""

    @property
    def joining_word(self) -> str:
        """What stands between the figure and the formula."""
        return "because" if self.is_reason else "="

    def adopt(self, other: "Working") -> None:
        """For a figure that is just another figure: that one's working is its own."""
        self.formula, self.lines, self.rule = other.formula, other.lines, self.rule or other.rule
        self.is_reason = other.is_reason


def explain(value: ValueCell, scope: Scope[Any], depth: int = _DEPTH) -> Working:
    """The working of a value that is not pending."""
    result, env = scope.find(value.id), scope.env_of(value.id)
    working = Working(value.label, show(result, value.format), scope.run.game_values.rule(value.rule))
    working.style = value.format.in_a_sentence()

    def fill() -> None:
        if (body := sum_in(value)) and (effects := applied_effects(value, scope)):
            lines = [_effect_line(applied, working.style, depth - 1) for applied in effects]
            working.lines = [*_own_lines(working, body, env, {}, depth), *lines]
        else:
            _fill(working, value.body, env, {}, depth)

    if result is not None or not value.when:
        attempt(scope.run, value.path, fill, None)
    return working


def explain_key(points: Points, key: Key) -> list[Working]:
    """Where one key of a tally got its amount."""
    origins = cast("list[Contribution[Env]]", points.origins(key) if points.origins else [])
    return [_line(given, {}, 0, signed=True) for given in origins]


def _fill(working: Working, body: Body, env: Env, labels: Labels, depth: int) -> None:
    if isinstance(body, Formula):
        _fill_formula(working, body, env, labels, depth)
    elif isinstance(body, Lines) and body.kind == "cases":
        _fill_case(working, body, env, labels, depth)
    elif isinstance(body, Lines):
        _fill_lines(working, body, env, labels, depth)


def _fill_case(working: Working, body: Lines, env: Env, labels: Labels, depth: int) -> None:
    line, inner = chosen_case(body, env)
    case = Working(_label(line, inner), working.shown, env.run.game_values.rule(line.rule))
    working.rule = case.rule or working.rule
    _fill(case, line.gives, inner, labels, depth)
    if case.label:
        working.lines = [case]
    else:
        working.adopt(case)


def _own_lines(working: Working, body: Lines, env: Env, labels: Labels, depth: int) -> list[Working]:
    given, is_sum = contributions(body, env), body.kind == "sum"
    counted = [part for part in given if part.amount] or (given if is_sum else [])
    return [
        _line(part, labels, depth - 1, is_sum and at > 0, working.style) for at, part in enumerate(counted)
    ]


def _effect_line(applied: EffectInForce, style: NumberFormat, depth: int) -> Working:
    """One that does not count has no figure, so that the figures still add up."""
    effect, env = applied.effect, applied.env
    name, kind = effect.label or applied.entry.name, label_from(effect.kind).lower()
    amount, rule = (
        show(applied.amount, style, signed=True),
        env.run.game_values.rule(effect.rule) or applied.entry,
    )
    if winner := applied.beaten_by:
        better = winner.effect.label or winner.entry.name
        return Working(f"{name} ({amount} {kind}, beaten by {better})", "not counted", rule)
    unmet = effect.when if applied.amount is None else None
    line = Working(f"{name} ({kind})" if kind else name, "not counted" if unmet else amount, rule)
    if unmet:
        phraser = SpecificPhraser(env, {})
        line.formula, line.is_reason = phraser.reason(_core(phraser, unmet)), True
    elif depth > 0:
        _fill(line, effect.add, env, {}, depth)
    return line


def _fill_lines(working: Working, body: Lines, env: Env, labels: Labels, depth: int) -> None:
    working.lines = _own_lines(working, body, env, labels, depth)
    match working.lines:
        case [only] if only.label == working.label or (only.lines and not only.formula):
            working.adopt(only)


def _core(phraser: SpecificPhraser, formula: Formula) -> ast.expr:
    """A formula without the functions that only order or format its result."""
    tree = phraser.simplified(parse(formula.text).tree)
    while isinstance(tree, ast.Call) and (function := phraser.built_in(tree)):
        if function.wording and not function.only_orders:
            break
        tree = phraser.simplified(tree.args[0])
    return tree


def _without_minus(phraser: SpecificPhraser, tree: ast.expr) -> ast.expr:
    match tree:
        case ast.UnaryOp(ast.USub(), operand):
            return phraser.simplified(operand)
    return tree


def _fill_formula(working: Working, formula: Formula, env: Env, labels: Labels, depth: int) -> None:
    phraser = SpecificPhraser(env, labels)
    tree = _core(phraser, formula)
    figure = _without_minus(phraser, tree)
    reference = phraser.reference(figure)
    if phraser.is_test(tree):
        working.formula, working.is_reason = phraser.reason(tree), True
    elif reference is None and not isinstance(figure, (ast.Constant, ast.List, ast.Tuple, ast.Dict)):
        working.formula = phraser.phrase(tree)
    elif reference:  # One figure: to print it again would say nothing.
        working.rule = working.rule or reference[0].target
    working.lines = _workings_of(phraser.used, depth - 1) if depth > 1 else []
    if reference and working.lines and figure is tree:
        working.adopt(working.lines[0])


def _workings_of(used: list[UsedValue | UsedFormula], depth: int) -> list[Working]:
    found: dict[tuple[str, str], Working] = {}
    for part in used:
        if isinstance(part, UsedValue):
            working = explain(part.value, part.scope, depth)
        else:
            formula, env, result = part
            working = Working(formula.name, show(result), env.run.game_values.rule(formula.rule) or formula)
            _fill(working, formula.body, env, formula.params, depth)
        if working.formula or working.lines:
            found.setdefault((working.label, working.shown), working)
    return list(found.values())


def _label(line: Line, env: Env) -> str:
    label = line.label
    return attempt(env.run, line.path, lambda: env.say(label, "…"), "") if label else ""


def _line(
    given: Contribution[Env], labels: Labels, depth: int, signed: bool, style: NumberFormat = PLAIN
) -> Working:
    line, env, amount = given
    working = Working(
        _label(line, env), show(amount, style, signed=signed), env.run.game_values.rule(line.rule)
    )
    if depth > 0:
        _fill(working, line.gives, env, labels, depth)
    if not working.label and isinstance(line.gives, Formula):
        phraser = SpecificPhraser(env, labels)
        tree = _core(phraser, line.gives)
        if phraser.reference(_without_minus(phraser, tree)) and phraser.figures:
            working.label = phraser.figures[0]
        else:
            phrase = phraser.reason(tree) if phraser.is_test(tree) else phraser.phrase(tree)
            working.label, working.formula = plain_text(phrase), []
    return working
