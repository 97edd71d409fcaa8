"""The names, fields, look-ups and calls of a formula, each as its label and its figure."""

import ast
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from rulecalc.dice.odds import Odds
from rulecalc.errors import RulesError
from rulecalc.evaluation.game_values import CollectionValue, Fields, TableValue
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env, bind
from rulecalc.evaluation.scope import Scope
from rulecalc.evaluation.used_calculator import UsedCalculator
from rulecalc.language.compiler import compile_tree
from rulecalc.language.display import percent, show
from rulecalc.language.syntax import name_of, names_under
from rulecalc.language.values import Composite, Item, Value, as_number
from rulecalc.model.named import Named
from rulecalc.model.number_format import PLAIN, format_of
from rulecalc.model.parts import ValueCell
from rulecalc.model.rulebook import NamedFormula
from rulecalc.model.source import label_from
from rulecalc.working.general import GeneralPhraser
from rulecalc.working.phraser import LOOPS, UNKNOWN
from rulecalc.working.phrases import Phrase, Piece, figure_text, member_texts, words

_code_for = lru_cache(maxsize=4096)(compile_tree)


class UsedValue(NamedTuple):
    value: ValueCell
    scope: Scope[Any]


class UsedFormula(NamedTuple):
    formula: NamedFormula
    env: Env
    result: Value


class ReferencePhraser(GeneralPhraser):
    def __init__(self, env: Env, labels: Mapping[str, str]) -> None:
        super().__init__(env.run.game, labels)
        self.env = env
        self.used: list[UsedValue | UsedFormula] = []
        """What it has mentioned that has a working of its own."""
        self.figures: list[str] = []
        """The labels of the figures that it has filled in."""
        self._values: dict[ast.expr, Value] = {}
        self._compared: list[Value] = []

    def value(self, node: ast.expr) -> Value:
        if self.looping and self.looping & names_under(node):
            return UNKNOWN
        if node not in self._values:
            self.env.run.spend(10)
            try:
                self._values[node] = _code_for(node)(self.env)
            except (Pending, RulesError):  # Dice before the roll, or a part that was never reached.
                self._values[node] = UNKNOWN
        return self._values[node]

    def label(self, name: str) -> Phrase:
        holder = self._holder(name)
        return words(holder.cells[name].label) if holder else super().label(name)

    def _holder(self, name: str) -> Scope[Any] | None:
        scope = self.env.scope
        if name == self.env.defining and isinstance(scope, Scope) and scope.outer.knows(name):
            scope = scope.outer
        while isinstance(scope, Scope) and name not in self.env.names and name not in self.labels:
            if name in scope.cells:
                return scope
            scope = scope.outer
        return None

    def reference(self, node: ast.expr) -> Phrase | None:
        function = self.built_in(node)
        is_whole = isinstance(node, LOOPS) or (function and not function.wording)
        if not (is_whole or self._is_named(node)) or (value := self.value(node)) is UNKNOWN:
            return super().reference(node)
        if is_whole:
            return words(figure_text(value))
        if isinstance(value, Composite) and not isinstance(node, ast.Call):
            return [Piece(value.name, value.entry if isinstance(value, Item) else None)]
        label, target, shown = self._about(node, value)
        if isinstance(value, (tuple, dict)) or value == "":
            shown = figure_text(value)
        if not label:
            return [Piece(shown, target)]
        self.figures.append(label)
        return [
            Piece(
                f"{label} ({shown})" if isinstance(value, bool | str | None) else f"{label} {shown}", target
            )
        ]

    def _is_named(self, node: ast.expr) -> bool:
        return isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call)) and not self.built_in(
            node
        )

    def label_alone(self, node: ast.expr) -> Phrase:
        label, target, _ = self._about(node, self.value(node)) if self._is_named(node) else ("", None, "")
        return [Piece(label, target)] if label else []

    def spread(self, node: ast.expr) -> list[Phrase] | None:
        if isinstance(node, LOOPS) and isinstance(members := self.value(node), tuple):
            return [words(text) for text in member_texts(members)]
        return super().spread(node)

    def comparison(self, node: ast.Compare) -> Phrase:
        outer, sides = self._compared, [node.left, *node.comparators]
        values = [
            self.value(side) for side in sides if not isinstance(side, (ast.Constant, ast.List, ast.Tuple))
        ]
        self._compared = [
            one for value in values for one in (value if isinstance(value, (tuple, dict)) else [value])
        ]
        phrase = super().comparison(node)
        self._compared = outer
        return phrase

    def literal(self, text: str) -> str:
        """It reads as what it is compared with does: an option by its label, a plain text as it is."""
        if same := [value for value in self._compared if value == text]:
            return figure_text(same[0])
        return figure_text(text) if str in map(type, self._compared) else super().literal(text)

    def call_in_words(self, node: ast.Call) -> Phrase:
        phrase = super().call_in_words(node)
        # A collection or a group of rows reads as its name, which does not show its size.
        is_count = name_of(node.func) == "len" and self.value(node) is not UNKNOWN
        if is_count and isinstance(self.value(node.args[0]), Composite):
            phrase.append(Piece(f" ({show(self.value(node))} in all)"))
        return phrase

    def _about(self, node: ast.expr, value: Value) -> tuple[str, Named | None, str]:
        """A reference's label, rule and figure."""
        if isinstance(node, ast.Name):
            return self._about_name(node.id, value)
        if isinstance(node, ast.Call):
            return *self._about_call(node, value), show(value)
        assert isinstance(node, (ast.Attribute, ast.Subscript))
        owner = self.value(node.value)
        key = node.attr if isinstance(node, ast.Attribute) else self.value(node.slice)
        if isinstance(owner, Odds) and isinstance(key, str) and key in owner.outcomes:
            chance = as_number(value)
            is_rounded = chance * 1_000 % 1 and percent(chance)[0].isdigit()
            return (
                owner.outcomes[key].label,
                None,
                f"about {percent(chance)}" if is_rounded else percent(chance),
            )
        style = owner.member_format(str(key)).in_a_sentence() if isinstance(owner, Composite) else PLAIN
        if isinstance(owner, UsedCalculator) and key in owner.scope.cells:
            return self._about_cell(owner.scope, str(key), value)
        if isinstance(owner, Fields) and isinstance(row := node.value, ast.Subscript):
            lookup = self.value(row.value)
            if isinstance(lookup, TableValue) and isinstance(key, str) and key in owner.record.fields:
                where = f"{lookup.table.key_label} {show(self.value(row.slice))}"
                return owner.record.fields[key].label, lookup.table, f"{show(value, style)} (at {where})"
        return *self._about_member(node, owner, key), show(value, style)

    def _about_cell(self, holder: Scope[Any], name: str, value: Value) -> tuple[str, Named | None, str]:
        cell = holder.cells[name]
        if isinstance(cell, ValueCell):
            self.used.append(UsedValue(cell, holder))
        return (
            cell.label,
            self.env.run.game_values.rule(getattr(cell, "rule", None)),
            show(value, replace(format_of(cell), signed=False)),
        )

    def _about_name(self, name: str, value: Value) -> tuple[str, Named | None, str]:
        if holder := self._holder(name):
            return self._about_cell(holder, name, value)
        if name in self.game.numbers and name not in self.env.names:
            number, owner = self.game.numbers[name]
            return number.label, owner, show(value)
        return self.labels.get(name, ""), None, show(value)

    def _about_call(self, node: ast.Call, value: Value) -> tuple[str, Named | None]:
        run, formula = self.env.run, self.game.formulas[name_of(node.func)]
        by_name = {str(named.arg): self.value(named.value) for named in node.keywords}
        params = bind(formula, [self.value(given) for given in node.args], by_name)
        self.used.append(UsedFormula(formula, Env(run, run, params), value))
        return formula.name, run.game_values.rule(formula.rule) or formula

    def _about_member(
        self, node: ast.Attribute | ast.Subscript, owner: Value, key: Value
    ) -> tuple[str, Named | None]:
        fields = owner.fields if isinstance(owner, Item) else owner
        if isinstance(fields, Fields) and (field := fields.record.fields.get(str(key))):
            if isinstance(owner, Item):
                return f"{owner.name}’s {field.label}", owner.entry
            return field.label, None
        if isinstance(owner, Scope) and key in owner.cells:
            return f"{show(owner)}’s {owner.cells[key].label}", None
        if isinstance(owner, (dict, CollectionValue)) and isinstance(key, str):
            known = next((held for held in owner if held == key), key) if isinstance(owner, dict) else key
            name = known.name if isinstance(known, Item) else self.id_label(show(known))
            holder = node.value if isinstance(node.value, ast.Attribute) else None
            whose = self.value(holder.value) if holder else None
            prefix = f"{whose.name}’s " if isinstance(whose, Item) else ""
            return prefix + name, whose.entry if isinstance(whose, Item) else None
        return label_from(key) if isinstance(key, str) else "", None
