"""Going through one formula, in every branch, to find unknown names and fields and misused kinds."""

import ast
import re
from collections.abc import Collection, Mapping
from typing import Protocol

from rulecalc.checking.comparisons import Comparisons
from rulecalc.checking.equality import with_texts_known
from rulecalc.errors import DataPath, RulesError, suggestion
from rulecalc.evaluation.run import bind
from rulecalc.language.compiler import TRUTHS
from rulecalc.language.dice import MEMBERS
from rulecalc.language.functions import FUNCTIONS
from rulecalc.language.kinds import (
    DICE,
    DISPLAYED,
    FRACTION,
    NONE,
    NOT_NUMBERS,
    TEXT,
    UNKNOWN,
    WHOLE,
    Kind,
    dice,
    either,
    list_of,
    members,
    number,
    vague,
    whole,
)
from rulecalc.language.operators import DICE_ARITHMETIC
from rulecalc.language.syntax import name_of
from rulecalc.model.form import ChoiceInput
from rulecalc.model.game import Game
from rulecalc.model.records import Collection as Entries
from rulecalc.model.records import Field
from rulecalc.model.rulebook import NamedFormula
from rulecalc.model.source import Source

_ENTRY_MEMBERS = {
    "id": TEXT,
    "name": DISPLAYED,
    "abbreviation": DISPLAYED,
    "named_only": WHOLE,
    "custom": WHOLE,
}
# From spreadsheets. The nearest spelling to most is `round`, which would give a wrong number.
_OTHER_SPELLINGS = {
    "roundup": "ceil",
    "ceiling": "ceil",
    "rounddown": "floor",
    "int": "floor",
    "count": "len",
}


class KnownNames(Protocol):
    def names(self) -> list[str]: ...

    def find(self, name: str) -> Kind | None: ...


class GameKinds(Protocol):
    """The kinds of a game's fields and named formulas. Asking for one notes that it is used."""

    game: Game
    readings_tested: set[str]
    open_ended: set[Entries]

    def uses(self, path: DataPath) -> None: ...

    def warn(self, path: DataPath, message: str, near: str = "") -> None: ...

    def call(self, formula: NamedFormula, given: Mapping[str, Kind]) -> Kind: ...

    def field(self, field: Field) -> Kind: ...

    def entry_field(self, collection: Entries, name: str, only: str | None) -> Kind: ...


class Inference:
    def __init__(self, scope: KnownNames, checker: GameKinds, source: Source) -> None:
        self.scope, self.checker, self.text, self.path = scope, checker, source.text, source.path
        self.comparisons = Comparisons(self.warn, self._unknown, checker.open_ended)

    def warn(self, message: str, near: str = "") -> None:
        self.checker.warn(self.path, message, near)

    def kind(self, node: ast.expr, names: Mapping[str, Kind]) -> Kind:
        match node:
            case ast.Constant(value=value):
                if isinstance(value, str):
                    return Kind("text", detail=value)
                return NONE if value is None else WHOLE if isinstance(value, int) else FRACTION
            case ast.Name(id=name):
                return WHOLE if name in TRUTHS else names[name] if name in names else self._name(name, names)
            case ast.Attribute():
                return self.member(self.kind(node.value, names), node.attr)
            case ast.Subscript():
                return self._look_up(self.kind(node.value, names), self.kind(node.slice, names))
            case ast.BinOp():
                return self._arithmetic(node.op, self.kind(node.left, names), self.kind(node.right, names))
            case ast.UnaryOp():
                operand = self.kind(node.operand, names)
                return WHOLE if isinstance(node.op, ast.Not) else DICE if operand == DICE else number(operand)
            case ast.BoolOp():
                return either(*(self.kind(value, names) for value in node.values))
            case ast.IfExp():
                self.kind(node.test, names)
                return either(self.kind(node.body, names), self.kind(node.orelse, names))
            case ast.Compare():
                operands = [self.kind(operand, names) for operand in (node.left, *node.comparators)]
                for test, left, right, written in zip(
                    node.ops, operands, operands[1:], node.comparators, strict=False
                ):
                    self.comparisons.check(test, left, right, written)
                return WHOLE
            case ast.List() | ast.Tuple():
                return list_of(either(*(self.kind(member, names) for member in node.elts)))
            case ast.Dict():
                keys = either(*(self.kind(key, names) for key in node.keys if key))
                return Kind("map", keys, either(*(self.kind(value, names) for value in node.values)))
            case ast.Call():
                return self._call(node, names)
        assert isinstance(node, ast.ListComp | ast.GeneratorExp | ast.DictComp)
        for clause in node.generators:
            names = {**names, name_of(clause.target): members(self.kind(clause.iter, names))}
            for condition in clause.ifs:
                self.kind(condition, names)
        if isinstance(node, ast.DictComp):
            return Kind("map", vague(self.kind(node.key, names)), vague(self.kind(node.value, names)))
        return list_of(self.kind(node.elt, names))

    def _name(self, name: str, names: Mapping[str, Kind]) -> Kind:
        if found := self.scope.find(name):
            return found
        if name in self.checker.game.formulas:
            raise RulesError(f"'{name}' is a formula, so call it: {name}(…)", near=name)
        for collection in self.checker.game.collections.values():
            if name in collection.entries:
                advice = f"for the entry, write '{name}' in quotes, or {collection.id}.{name}"
                raise RulesError(f"unknown name '{name}'; {advice}", near=name)
        if re.fullmatch(r"d\d+", name):
            advice = (
                f"for a roll, use the name that it has under 'dice', and for the dice write dice('{name}')"
            )
            raise RulesError(f"unknown name '{name}'; {advice}", near=name)
        raise self._unknown("unknown name", name, [*names, *self.scope.names()])

    def _unknown(self, words: str, name: str, known: Collection[str]) -> RulesError:
        for written in re.findall(r"\w+(?:-\w+)+", self.text):
            if name in written.split("-") and (meant := written.replace("-", "_")) in known:
                return RulesError(f"'{written}' reads as a subtraction; write '{meant}'", near=written)
        return RulesError(f"{words} '{name}'{suggestion(name, known)}", near=name)

    def member(self, owner: Kind, name: str) -> Kind:
        checker = self.checker
        match owner.tag:
            case "unknown" | "none":
                return UNKNOWN
            case "entry" | "option" if name == "id":
                return Kind("text", vague(owner))
            case "entry" | "option" if name in _ENTRY_MEMBERS:
                return _ENTRY_MEMBERS[name]
            case "entry":
                self._expect(name, [*owner.of.fields, *_ENTRY_MEMBERS], f"{owner.of.name} have no field")
                return with_texts_known(checker.entry_field(owner.of, name, owner.detail), owner.of, name)
            case "record":
                fields = owner.of.columns if hasattr(owner.of, "columns") else owner.of.fields
                self._expect(name, [*fields, *(owner.detail or ())], "there is no column or field")
                return checker.field(fields[name]) if name in fields else UNKNOWN if name == "page" else WHOLE
            case "collections":
                self._expect(name, checker.game.collections, "unknown collection")
                return Kind("collection", checker.game.collections[name])
            case "rulings":
                switches = [ruling.id for ruling in checker.game.rulings.values() if ruling.readings]
                self._expect(name, switches, "no ruling with readings has the id")
                checker.uses(checker.game.rulings[name].path)
                checker.readings_tested.add(name)
                return Kind("option", tuple(checker.game.rulings[name].readings))
            case "roll":
                self._expect(name, [*owner.of.outcomes, "average"], "this roll has no outcome")
                return FRACTION
            case "throw":
                self._expect(
                    name, [*owner.of.dice, *owner.of.values, *owner.of.outcomes], "this throw has no"
                )
                return UNKNOWN
            case "rows" if name in owner.of.rows.start:
                return self.member(Kind("previous", owner.of), name)
            case "rows" if name == "by_key" and owner.of.rows.loop:
                return Kind("map", UNKNOWN, Kind("row", owner.of))
            case "dice":
                self._expect(name, MEMBERS, "dice have no")
                return FRACTION if name == "average" else WHOLE
            case "rows":
                self._expect(name, ["last"], "say which row is meant; a list of rows has no")
                return Kind("previous", owner.of)
            case "row" | "previous" | "use":
                whose = "that calculator has no" if owner.tag == "use" else "these rows have no"
                if name not in owner.of.members() and (choice := self._choice_with(owner, name)):
                    raise RulesError(f"{whose} '{name}'; did you mean '{choice}.{name}'?", near=name)
                self._expect(name, owner.of.members(), whose)
                kind: Kind = owner.of.member(name, owner.tag == "previous")
                return kind
            case "collection" | "table" | "points" | "map":
                return self._look_up(owner, Kind("text", detail=name))
        raise RulesError(f"{NOT_NUMBERS.get(owner.tag, 'a number')} has no '{name}'", near=name)

    def _choice_with(self, owner: Kind, name: str) -> str | None:
        """The choice in a row whose entry has this field, as the `item` of a pack's row has a weight."""
        for field in owner.of.form.inputs:
            if isinstance(field, ChoiceInput):
                kind = owner.of.member(field.id, False)
                if kind.tag == "entry" and (name in kind.of.fields or name == "name"):
                    return field.id
        return None

    def _expect(self, name: str, known: Collection[str], words: str) -> None:
        if name not in known:
            raise self._unknown(words, name, known)

    def _look_up(self, owner: Kind, key: Kind) -> Kind:
        literal = key.detail if key.tag == "text" else None
        match owner.tag:
            case "collection":
                self.comparisons.check_key(Kind("entry", owner.of), key)
                return Kind("entry", owner.of, literal)
            case "table":
                if owner.of.key_type in ("range", "integer"):
                    whole(key)
                elif literal:
                    self._expect(literal, [row.key for row in owner.of.rows], "this table has no row")
                elif owner.of.key_type == "entry":
                    self.comparisons.check_key(owner.detail, key)
                return Kind("record", owner.of)
            case "points" | "map":
                self.comparisons.check_key(owner.of, key)
                return WHOLE if owner.tag == "points" else owner.detail
            case "list" | "rows":
                whole(key)
                return members(owner)
        return self.member(owner, literal) if literal else UNKNOWN

    def _arithmetic(self, operator: ast.operator, left: Kind, right: Kind) -> Kind:
        tags = {left.tag, right.tag}
        if isinstance(operator, ast.Add) and "list" in tags and tags <= {"list", "unknown", "none"}:
            return either(left, right)
        if "dice" in tags:
            if not isinstance(operator, ast.Add | ast.Sub | ast.Mult):
                raise RulesError(DICE_ARITHMETIC)
            return dice(left) and dice(right)
        kind = either(number(left), number(right))
        return {ast.Div: FRACTION, ast.FloorDiv: WHOLE}.get(type(operator), kind)

    def _call(self, node: ast.Call, names: Mapping[str, Kind]) -> Kind:
        name, checker = name_of(node.func), self.checker
        given = [self.kind(argument, names) for argument in node.args]
        by_name = {str(named.arg): self.kind(named.value, names) for named in node.keywords}
        if formula := checker.game.formulas.get(name):
            return checker.call(formula, bind(formula, given, by_name))
        if name not in FUNCTIONS and name in checker.game.tables:
            raise RulesError(f"'{name}' is a table, so use square brackets: {name}[…]", near=name)
        if meant := _OTHER_SPELLINGS.get(name.lower().replace("_", "")):
            raise RulesError(f"unknown function '{name}'; did you mean '{meant}'?", near=name)
        self._expect(name, [*FUNCTIONS, *checker.game.formulas], "unknown function")
        if by_name:
            raise RulesError(f"{name}() takes its values in order, without names", near=next(iter(by_name)))
        FUNCTIONS[name].check_count(name, len(given))
        return FUNCTIONS[name].kind(*given)
