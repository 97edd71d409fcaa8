"""Named cells, each worked out at most once and only when asked for."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Generic, TypeVar

from rulecalc.errors import DataPath, RulesError
from rulecalc.evaluation.bodies import evaluate_body
from rulecalc.evaluation.memos import Memo, is_same
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env, Run
from rulecalc.language.bindings import Names
from rulecalc.language.provenance import SO_FAR, Basis
from rulecalc.language.values import Value
from rulecalc.model.number_format import NumberFormat, format_of
from rulecalc.model.parts import Part, ValueCell
from rulecalc.model.source import Formula

P = TypeVar("P", bound=Part)
T = TypeVar("T")


class Scope(Generic[P]):
    effects: tuple[Formula, ...] = ()
    """What gives the entries whose effects are in force here."""
    memos: dict[Hashable, Memo] | None = None
    """Set if its results outlast an edit. A cell's is under its name, and any other under a tuple."""

    def __init__(self, run: Run, outer: Names, cells: Mapping[str, P], given: Mapping[str, Value]) -> None:
        self.run, self.outer, self.cells = run, outer, cells
        self.results: dict[str, tuple[Value, Basis]] = {name: (value, 0) for name, value in given.items()}
        self.waiting: dict[str, str] = {}

    def env(self, **names: Value) -> Env:
        return Env(self.run, self, names)

    def env_of(self, name: str) -> Env:
        """For the formulas that define the cell `name`."""
        return Env(self.run, self, {}, name)

    def knows(self, name: str) -> bool:
        return name in self.cells or name in self.results or self.outer.knows(name)

    def member_format(self, name: str) -> NumberFormat:
        return format_of(self.cells[name]) if name in self.cells else self.outer.member_format(name)

    def find(self, name: str, defining: str = "") -> Value:
        if name == defining and self.outer.knows(name):
            return self.outer.find(name)
        run = self.run
        if (memos := self.memos) is not None and run.memos and name in self.cells:
            if name in memos:
                run.memos.read(memos[name])
            elif name not in self.results:  # Else it is a given name, such as a row's subject.
                run.memos.read(memos.setdefault(name, Memo(partial(self._work_out_again, name))))
        if name in self.results:
            value, basis = self.results[name]
        elif name in self.cells:
            value, basis = self._work_out_once(name)
        else:
            return self.outer.find(name)
        if basis:
            run.provenance.basis |= basis
        return value

    def _work_out_again(self, name: str) -> tuple[Value, Basis] | str:
        before = self.results.pop(name, None)
        self.waiting.pop(name, None)
        try:
            if is_same(before, self._work_out_once(name)) and before:
                self.results[name] = before  # So that what holds it can be compared without looking inside.
        except Pending:
            return self.waiting[name]
        return self.results[name]

    def is_worked_out(self, name: str) -> bool:
        return name in self.results and not (self.memos and name in self.memos and self.memos[name].state)

    def remember(self, key: tuple[Hashable, ...], work: Callable[[], T], terms: object = None) -> T:
        """What `work` gives. It may read cells, other things remembered, and only what `terms` stands for."""
        if self.memos is None or not self.run.memos:
            return work()
        if not (memo := self.memos.get(key)):
            memo = self.memos[key] = Memo()
            memo.invalidate()
        elif terms != memo.terms:
            memo.invalidate()
        if memo.state:
            memo.work, memo.terms = partial(self.run.provenance.apart, work), terms
        found: T
        found, basis = self.run.memos.read(memo)
        self.run.provenance.basis |= basis
        return found

    def _work_out_once(self, name: str) -> tuple[Value, Basis]:
        if name in self.waiting:
            raise Pending(self.waiting[name])
        run, cell = self.run, self.cells[name]
        run.begin(self, name)
        try:
            result = self.results[name] = run.provenance.apart(self.work_out, name, cell)
        except Pending as pending:
            self.waiting[name] = pending.waiting_for
            run.wait_for(pending.waiting_for)
            raise
        except (RulesError, RecursionError) as error:
            note_error(run, error, cell.path)
            self.waiting[name] = ""
            raise Pending from None
        finally:
            run.underway.pop()
        return result

    def work_out(self, name: str, cell: P) -> Value:
        assert isinstance(cell, ValueCell)
        env = Env(self.run, self, {}, name)
        return evaluate_body(cell.body, env) if env.applies(cell) else None

    def result(self, name: str) -> Value | Pending:
        """A cell's value, or the `Pending` that stands in its way."""
        try:
            return self.find(name)
        except Pending as pending:
            return pending

    def work_out_cells(self) -> None:
        self.remember(("cells",), self._read_cells)
        if self.memos is not None:
            self.memos["cells",].ignores_values = True

    def _read_cells(self) -> None:
        for name in self.cells:
            self.result(name)

    def is_partial(self, name: str) -> bool:
        """Whether a result is only "so far"."""
        return name in self.results and bool(self.results[name][1] & SO_FAR)


def note_error(run: Run, error: RulesError | RecursionError, path: DataPath) -> None:
    if isinstance(error, RecursionError):
        error = RulesError("the formulas here nest too deeply to work out")
    error.path = error.path or path
    # A frame that is kept holds all those beneath it, and freeing thousands overflows Pyodide's stack.
    error.__traceback__ = error.__context__ = error.__cause__ = None
    run.errors.setdefault(error.message, error)


def attempt(run: Run, path: DataPath, work: Callable[[], T], otherwise: T) -> T:
    """Work out something that no cell depends on, such as a message or a title."""
    try:
        return work()
    except Pending:
        return otherwise
    except (RulesError, RecursionError) as error:
        note_error(run, error, path)
        return otherwise
