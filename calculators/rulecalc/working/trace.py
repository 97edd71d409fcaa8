"""The working of a result, made on request by going over its formulas again, so that results stay cheap."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulecalc.dice.odds import Odds
from rulecalc.errors import RulesError
from rulecalc.evaluation.bodies import Contribution, chosen_case, contributions
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env, Run, bind
from rulecalc.evaluation.scope import Scope, attempt
from rulecalc.evaluation.world import Fields, Lookup, Shelf
from rulecalc.language.compiler import compile_tree
from rulecalc.language.data import Item, Points, Thing
from rulecalc.language.display import percent, show
from rulecalc.language.syntax import name_of, parse
from rulecalc.model.named import Named
from rulecalc.model.parts import Body, Lines, Value
from rulecalc.model.source import Formula, label_from
from rulecalc.working.general import GeneralPhraser
from rulecalc.working.phrases import Phrase, Piece, plain_text, words

_DEPTH = 4
_UNKNOWN = object()


@dataclass
class Working:
    label: str
    shown: str
    rule: Named | None = None
    formula: Phrase = field(default_factory=list)
    lines: list["Working"] = field(default_factory=list)


def explain(value: Value, scope: Scope[Any], depth: int = _DEPTH) -> Working:
    """The working of a value that is not pending."""
    result = scope.find(value.id)
    working = Working(value.label, show(result, value.signed, value.unit), scope.run.world.rule(value.rule))
    if result is not None or not value.when:
        attempt(
            scope.run, value.path, lambda: _fill(working, value.body, scope.env_of(value.id), {}, depth), None
        )
    return working


def explain_key(points: Points, key: Any) -> list[Working]:
    """Where one key of a tally got its amount."""
    return [_line(given, {}, 0, signed=True) for given in points.origins(key)] if points.origins else []


def _fill(working: Working, body: Body, env: Env, labels: Mapping[str, str], depth: int) -> None:
    if isinstance(body, Formula):
        _fill_formula(working, body, env, labels, depth)
    elif isinstance(body, Lines) and body.kind == "cases":
        line, inner = chosen_case(body, env)
        working.rule = env.run.world.rule(line.rule) or working.rule
        _fill(working, line.gives, inner, labels, depth)
        if line.label:
            working.formula = [*working.formula, Piece(f" ({inner.say(line.label)})")]
    elif isinstance(body, Lines):
        given = contributions(body, env)
        counted = [part for part in given if part.amount] or given
        working.lines = [_line(part, labels, depth - 1, signed=body.kind == "sum") for part in counted]


def _fill_formula(
    working: Working, formula: Formula, env: Env, labels: Mapping[str, str], depth: int
) -> None:
    phraser = FilledPhraser(env, labels, depth)
    tree = phraser.simplified(parse(formula.text).tree)
    phrase = phraser.phrase(tree)
    if isinstance(tree, ast.Name | ast.Call) and len(phrase) == len(phraser.lines) == 1:
        only = phraser.lines[0]  # It is just another value or formula, so that one's working is its own.
        working.formula, working.lines, working.rule = only.formula, only.lines, working.rule or only.rule
        return
    working.lines = phraser.lines
    if len(phrase) == 1:
        working.rule = working.rule or phrase[0].target
    restates = len(phrase) == 1 and (phraser.figures or phrase[0].text == working.shown)
    if (
        not isinstance(tree, ast.Constant)
        and not restates
        and not isinstance(getattr(tree, "operand", 0), ast.Constant)
    ):
        working.formula = phrase


def _line(given: Contribution, labels: Mapping[str, str], depth: int, signed: bool) -> Working:
    line, env, amount = given
    working = Working("", show(amount, signed), env.run.world.rule(line.rule))
    if line.label:
        working.label = attempt(env.run, line.path, lambda: env.say(line.label or line.gives), "")  # type: ignore[arg-type]
    if depth > 0:
        _fill(working, line.gives, env, labels, depth)
    if not working.label and isinstance(line.gives, Formula):
        phraser = FilledPhraser(env, labels, 0)
        text = plain_text(phraser.phrase(parse(line.gives.text).tree))
        working.label = phraser.figures[0] if len(phraser.figures) == 1 and not working.formula else text
        working.formula = []
    return working


class FilledPhraser(GeneralPhraser):
    """Puts each name's figure after it, and keeps only the branches that were taken."""

    def __init__(self, env: Env, labels: Mapping[str, str], depth: int) -> None:
        super().__init__(env.run.game, labels)
        self.env, self.depth = env, depth
        self.lines: list[Working] = []
        self.figures: list[str] = []
        """The labels of the figures that it has filled in."""

    def value(self, node: ast.expr) -> Any:
        self.env.run.spend(10)
        try:
            return compile_tree(node)(self.env)
        except (Pending, RulesError):  # The real evaluation never got this far, as after a true 'or'.
            return _UNKNOWN

    def simplified(self, node: ast.expr) -> ast.expr:
        while isinstance(node, ast.IfExp) and (test := self.value(node.test)) is not _UNKNOWN:
            node = node.body if test else node.orelse
        return node

    def label(self, name: str) -> Phrase:
        holder = self._holder(name)
        return words(holder.cells[name].label) if holder else super().label(name)

    def _holder(self, name: str) -> Scope[Any] | None:
        scope: Any = self.env.scope
        if name == self.env.defining and scope.outer.knows(name):
            scope = scope.outer
        while isinstance(scope, Scope) and name not in self.env.names and name not in self.labels:
            if name in scope.cells:
                return scope
            scope = scope.outer
        return None

    def reference(self, node: ast.expr) -> Phrase | None:
        is_call = isinstance(node, ast.Call) and name_of(node.func) in self.game.formulas
        is_list = isinstance(node, ast.ListComp | ast.GeneratorExp | ast.DictComp)
        if not (is_call or is_list or isinstance(node, ast.Name | ast.Attribute | ast.Subscript)):
            return super().reference(node)
        if (value := self.value(node)) is _UNKNOWN:
            return super().reference(node)
        if isinstance(value, Thing) and not is_call:
            return [Piece(value.name, value.entry if isinstance(value, Item) else None)]
        if is_list:
            return words(f"({show(value)})")
        label, target, shown = self._about(node, value)
        if not label:
            return [Piece(shown, target)]
        self.figures.append(label)
        return [
            Piece(
                f"{label} ({shown})"
                if isinstance(value, bool | str | tuple | dict | None)
                else f"{label} {shown}",
                target,
            )
        ]

    def _about(self, node: ast.expr, value: Any) -> tuple[str, Named | None, str]:
        """A reference's label, rule and figure."""
        if isinstance(node, ast.Name):
            return self._about_name(node.id, value)
        if isinstance(node, ast.Call):
            return *self._about_call(node, value), show(value)
        assert isinstance(node, ast.Attribute | ast.Subscript)
        owner = self.value(node.value)
        key = node.attr if isinstance(node, ast.Attribute) else self.value(node.slice)
        if isinstance(owner, Odds) and key in owner.outcomes:
            return owner.outcomes[key].label, None, percent(value)
        return *self._about_member(node, owner, key), show(value)

    def _about_name(self, name: str, value: Any) -> tuple[str, Named | None, str]:
        if holder := self._holder(name):
            cell = holder.cells[name]
            if isinstance(cell, Value) and self.depth > 1:
                self._add(explain(cell, holder, self.depth - 1))
            return cell.label, self.env.run.world.rule(cell.rule), show(value, unit=getattr(cell, "unit", ""))
        if name in self.game.numbers and name not in self.env.names:
            number, owner = self.game.numbers[name]
            return number.label, owner, show(value)
        return self.labels.get(name, ""), None, show(value)

    def _about_call(self, node: ast.Call, value: Any) -> tuple[str, Named | None]:
        run: Run = self.env.run
        formula = self.game.formulas[name_of(node.func)]
        rule = run.world.rule(formula.rule) or formula
        if self.depth > 1:
            by_name = {str(named.arg): self.value(named.value) for named in node.keywords}
            env = Env(run, run, bind(formula, [self.value(given) for given in node.args], by_name))
            working = Working(formula.name, show(value), rule)
            _fill(working, formula.body, env, formula.params, self.depth - 1)
            self._add(working)
        return formula.name, rule

    def _about_member(
        self, node: ast.Attribute | ast.Subscript, owner: Any, key: Any
    ) -> tuple[str, Named | None]:
        if isinstance(owner, Item) and isinstance(owner.fields, Fields) and key in owner.fields.record.fields:
            return f"{owner.name}’s {owner.fields.record.fields[key].label}", owner.entry
        if isinstance(owner, Fields) and isinstance(node.value, ast.Subscript):
            table = self.value(node.value.value)
            if isinstance(table, Lookup):
                row = f"{table.table.key_label} {show(self.value(node.value.slice))}"
                return f"{owner.record.fields[key].label} at {row}:", table.table
        if isinstance(owner, Scope) and key in owner.cells:
            return f"{show(owner)}’s {owner.cells[key].label}", None
        if isinstance(owner, dict | Shelf):
            known = next((held for held in owner if held == key), key) if isinstance(owner, dict) else key
            name = known.name if isinstance(known, Item) else self.id_label(show(known))
            holder = node.value if isinstance(node.value, ast.Attribute) else None
            whose = self.value(holder.value) if holder else None
            prefix = f"{whose.name}’s " if isinstance(whose, Item) else ""
            return prefix + name, whose.entry if isinstance(whose, Item) else None
        return label_from(key) if isinstance(key, str) else "", None

    def _add(self, working: Working) -> None:
        if (working.formula or working.lines) and all(line.label != working.label for line in self.lines):
            self.lines.append(working)
