"""A formula in words, with no figures filled in: how a rule's page prints it."""

import ast
from collections.abc import Mapping
from functools import lru_cache

from rulecalc.language.display import MINUS, show
from rulecalc.language.functions import FUNCTIONS, Function
from rulecalc.language.numerals import read_numeral
from rulecalc.language.syntax import name_of, parse, split_loop, split_wording
from rulecalc.language.values import Value
from rulecalc.model.effects import Effect
from rulecalc.model.form import Form, RowsInput
from rulecalc.model.game import Game
from rulecalc.model.parts import Line, Lines
from rulecalc.model.records import Field
from rulecalc.model.rulebook import NamedFormula
from rulecalc.model.source import Formula, Wording, label_from
from rulecalc.working.phraser import Phraser
from rulecalc.working.phrases import FIGURE, SUM, Phrase, Piece, figure_text, listed, plain_text, words


class GeneralPhraser(Phraser):
    def __init__(self, game: Game, labels: Mapping[str, str]) -> None:
        self.game, self.labels = game, labels

    def built_in(self, node: ast.expr) -> Function | None:
        name = name_of(node.func) if isinstance(node, ast.Call) else ""
        return None if name in self.game.formulas else FUNCTIONS.get(name)

    def value(self, node: ast.expr) -> Value:
        if isinstance(node, ast.Name) and node.id in self.game.numbers.keys() - {*self.labels, *self.looping}:
            return self.game.numbers[node.id][0].value
        return super().value(node)

    def label(self, name: str) -> Phrase:
        if name in self.labels:
            return words(self.labels[name])
        if name in self.game.numbers:
            number, owner = self.game.numbers[name]
            return [Piece(show(number.value), owner)]
        thing = self.game.collections.get(name) or self.game.tables.get(name)
        return [Piece(thing.name, thing)] if thing else words(label_from(name).lower())

    def member_label(self, name: str) -> str:
        """Words for `.name` or `'name'`, without knowing what it is read from."""
        groups: list[Mapping[str, Field]] = [
            collection.fields for collection in self.game.collections.values()
        ]
        groups += [table.columns for table in self.game.tables.values()]
        return next((group[name].label for group in groups if name in group), "") or self.id_label(name)

    def id_label(self, name: str) -> str:
        entries = (collection.entries.get(name) for collection in self.game.collections.values())
        return next((entry.name for entry in entries if entry), label_from(name))

    def literal(self, text: str) -> str:
        return self.id_label(text) if text.isidentifier() and text.islower() else figure_text(text)

    def comparison(self, node: ast.Compare) -> Phrase:
        match node:
            case ast.Compare(
                left=ast.Attribute(value=ast.Name(id="rulings"), attr=name),
                ops=[test],
                comparators=[ast.Constant(value=str(reading))],
            ) if name in self.game.rulings and isinstance(test, (ast.Eq, ast.NotEq)):
                ruling, verb = self.game.rulings[name], "is" if isinstance(test, ast.Eq) else "is not"
                return [Piece(f"the reading {verb} "), Piece(f"“{ruling.readings.get(reading)}”", ruling)]
        return super().comparison(node)

    def reference(self, node: ast.expr) -> Phrase | None:
        match node:
            case ast.Name(id="true" | "false" as truth):
                return words(show(truth == "true"))
            case ast.Name(id=name):
                return words(label_from(name).lower()) if name in self.looping else self.label(name)
            case ast.Constant(value=str(text)):
                return words(self.literal(text))
            case ast.Attribute(value=ast.Name(id=owner), attr=name) if owner in self.game.collections:
                entry = self.game.collections[owner].entries.get(name)
                return [Piece(entry.name if entry else label_from(name), entry)]
            case ast.Attribute(value=ast.Subscript(value=table, slice=key), attr=name):
                column = Piece(f"{self.member_label(name)} for ")
                return [column, *self.phrase(key, FIGURE), Piece(" in "), *self.phrase(table, FIGURE)]
            case ast.Attribute():
                return [*self.phrase(node.value, FIGURE), Piece(f"’s {self.member_label(node.attr)}")]
            case ast.Subscript():
                return [*self.phrase(node.value, FIGURE), Piece(" for "), *self.phrase(node.slice, FIGURE)]
            case ast.Call() if formula := self.game.formulas.get(name_of(node.func)):
                given = listed(
                    self.phrase(value, SUM)
                    for value in (*node.args, *(named.value for named in node.keywords))
                )
                return [Piece(formula.name, formula), *([Piece(" ("), *given, Piece(")")] if given else [])]
        return None

    def text(self, source: Formula | Wording) -> str:
        if isinstance(source, Formula):
            return self._formula_text(source.text)
        pieces = enumerate(split_wording(source.text))
        return "".join(self._formula_text(piece) if at % 2 else piece for at, piece in pieces).strip()

    def _formula_text(self, text: str) -> str:
        return plain_text(self.phrase(parse(text).tree))

    def line(self, line: Line) -> str:
        # A label that quotes its loop's variable says nothing until there are figures.
        label = self.text(line.label) if line.label and not (line.loop and "{{" in line.label.text) else ""
        text = self.text(line.gives)
        if label and label != text.removeprefix(MINUS):
            text = f"{label}: {text}"
        if line.to:
            text += f" to {self.text(line.to)}"
        if line.loop:
            name, source = split_loop(line.loop.text)
            text += f", for each {label_from(name).lower()}{plain_text(self.among(parse(source).tree))}"
        return f"{text}, if {self.text(line.when)}" if line.when else text


def describe(game: Game, formula: NamedFormula) -> list[str]:
    phraser, body = GeneralPhraser(game, formula.params), formula.body
    if not isinstance(body, Lines):
        return [phraser.text(body)]
    first, *rest = body.lines
    return [phraser.line(first), *(_continued(body, line, phraser.line(line)) for line in rest)]


def _continued(body: Lines, line: Line, text: str) -> str:
    if body.kind == "cases":
        return f"otherwise {text}"
    # All of it is taken away in `-cost`, but not in `-cost + 1`.
    tree = parse(line.gives.text).tree if isinstance(line.gives, Formula) else None
    if text.startswith(MINUS) and isinstance(tree, ast.UnaryOp):
        return f"minus {text.removeprefix(MINUS)}"
    return f"plus {text}"


def describe_effect(game: Game, effect: Effect, entry_name: str) -> str:
    """Such as “Guard +2 (charm), if Agility > 2”."""
    labels = {**_cell_labels(game, effect.to.text), "this": entry_name}
    phraser, flat = GeneralPhraser(game, labels), read_numeral(effect.add.text)
    amount = f"+ {phraser.text(effect.add)}" if flat is None else show(flat, signed=True)
    kind = f" ({label_from(effect.kind).lower()})" if effect.kind else ""
    condition = f", if {phraser.text(effect.when)}" if effect.when else ""
    return f"{labels.get(effect.to.text) or label_from(effect.to.text)} {amount}{kind}{condition}"


@lru_cache(maxsize=256)
def _cell_labels(game: Game, name: str) -> Mapping[str, str]:
    """Those of the first calculator that has effects and this value."""
    for calculator in game.calculators.values():
        forms = _with_rows(calculator.form)
        labels = {cell.id: cell.label for form in forms for cell in form.cells.values()}
        if name in labels and any(form.effects for form in forms):
            return labels
    return {}


def _with_rows(form: Form) -> list[Form]:
    rows = [field.form for field in form.inputs if isinstance(field, RowsInput)]
    return [form, *(inner for row in rows for inner in _with_rows(row))]
