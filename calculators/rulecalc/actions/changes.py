"""What an action's `set`, `add` and `remove` do to the answers."""

import ast
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from rulecalc.actions.rows import with_row, without_row
from rulecalc.errors import InputError, RulesError
from rulecalc.evaluation.answers import ROW_ID, new_row_id, path_segment, with_answer
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.locating import locate, locate_rows
from rulecalc.evaluation.run import Env, Run
from rulecalc.evaluation.used_calculator import UsedCalculator
from rulecalc.language.compiler import code_for
from rulecalc.language.display import show
from rulecalc.language.syntax import parse
from rulecalc.language.values import Key, Value, as_key, kind_of
from rulecalc.model.form import Cell, Input
from rulecalc.model.source import Formula


class Target(NamedTuple):
    """An input of some form, or one key of it."""

    filled: FilledForm
    field: Input
    key: Key | None = None

    @property
    def name(self) -> str:
        part = "" if self.key is None else f".{path_segment(str(self.key))}"
        return self.filled.prefix + self.field.id + part

    @property
    def label(self) -> str:
        own = self.field.label if self.key is None else f"{self.field.label}, {show(self.key)}"
        return f"{self.filled.name}: {own}" if isinstance(self.filled, Row) else own


class Setting(NamedTuple):
    target: Target
    answer: Any


class Adding(NamedTuple):
    target: Target
    answers: Mapping[str, Any]


class Removing(NamedTuple):
    row: Row


Write = Setting | Adding | Removing
"""One thing that an action does to the answers."""
Refill = Callable[[Mapping[str, Any]], FilledForm]


def find_target(written: Formula, env: Env, start: FilledForm) -> Target:
    node, key = parse(written.text).tree, None
    if isinstance(node, ast.Subscript):
        key = as_key(code_for(node.slice)(env))
        node = node.value
    match find_cell(node, env, start):
        case (filled, field) if isinstance(field, Input):
            return Target(filled, field, key)
    raise RulesError(f"'{written.text}' is not an input, so it cannot be changed", written.path)


def find_cell(node: ast.expr, env: Env, start: FilledForm) -> tuple[FilledForm, Cell] | None:
    """`wounds` is a cell of the form `start` or of one round it; `foe.wounds` is one of another."""
    holder: object = start
    if isinstance(node, ast.Attribute):
        holder, name = code_for(node.value)(env), node.attr
        holder = holder.scope if isinstance(holder, UsedCalculator) else holder
    else:
        name = node.id if isinstance(node, ast.Name) else ""
        while isinstance(holder, FilledForm) and name not in holder.cells:
            holder = holder.outer
    return (holder, holder.cells[name]) if isinstance(holder, FilledForm) and name in holder.cells else None


def as_row(value: Value, written: Formula) -> Row:
    if not isinstance(value, Row):
        raise RulesError(f"a row is needed here, not {kind_of(value)}", written.path)
    return value


def edited(
    root: FilledForm, writes: Iterable[Write], random: Random | None, fill: Refill | None = None
) -> dict[str, Any]:
    """The answers after the writes. One that its input would not take refuses them all.

    They are tried in the form that `fill` gives, if there is one that has most of its results already.
    """
    answers, writes = dict(root.given), list(writes)
    touched: list[str] = []
    for write in writes:
        if isinstance(write, Setting):
            answers = with_answer(root.form, answers, write.target.name, write.answer)
            touched.append(write.target._replace(key=None).name)
        elif isinstance(write, Adding):
            identifier = {ROW_ID: new_row_id(random)} if random else {}
            rows = locate_rows(root, write.target.name)
            answers, row = with_row(root, answers, rows, {**write.answers, **identifier})
            touched += [f"{row}.{name}" for name in write.answers]
    # The innermost first, so that a row is still there when one within it goes.
    removed = dict.fromkeys(write.row for write in writes if isinstance(write, Removing))
    for gone in sorted(removed, key=lambda row: -row.prefix.count(".")):
        answers = without_row(root, answers, gone)
    staying = [name for name in touched if not any(name.startswith(row.prefix) for row in removed)]
    _check_usable(fill(answers) if fill else _afresh(root, answers), staying)
    return answers


def _afresh(root: FilledForm, answers: Mapping[str, Any]) -> FilledForm:
    run = Run(root.run.game, root.run.readings)
    return FilledForm(run, run, root.form, answers, {}, "", root.odds_of)


def _check_usable(after: FilledForm, names: Iterable[str]) -> None:
    for name in names:
        filled, cell = locate(after, name)
        field = filled.cells.get(cell)
        for flag in filled.answer(field).flags if isinstance(field, Input) else ():
            if flag.kind in ("unusable", "unknown"):
                raise InputError(f"Nothing was changed. {flag.message}")
