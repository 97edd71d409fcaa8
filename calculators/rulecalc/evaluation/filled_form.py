"""A form with its answers: a whole calculator, or one row of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, assert_never

from rulecalc import limits
from rulecalc.errors import RulesError, suggestion
from rulecalc.evaluation.answers import (
    ROW_ID,
    ROW_NUMBER,
    WAIVED,
    as_answer,
    given_for,
    is_unchanged,
    path_segment,
    row_ids,
)
from rulecalc.evaluation.choices import read_choice
from rulecalc.evaluation.defaults import follow_default
from rulecalc.evaluation.draws import read_draw
from rulecalc.evaluation.effects import applied_effects
from rulecalc.evaluation.inputs import (
    Answer,
    read_number,
    read_points,
    read_text,
    read_toggle,
    read_typed_dice,
    take_stored,
)
from rulecalc.evaluation.memos import Memo, is_same
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Run
from rulecalc.evaluation.scope import Scope, attempt
from rulecalc.evaluation.used_calculator import UsedCalculator
from rulecalc.language.bindings import Names
from rulecalc.language.display import show
from rulecalc.language.operators import look_up
from rulecalc.language.syntax import bounded
from rulecalc.language.values import Composite, Context, Points, Value, as_key, as_number, distinct_keys
from rulecalc.model.form import (
    Cell,
    ChoiceInput,
    DiceInput,
    DrawInput,
    Form,
    Input,
    IntegerInput,
    NumberInput,
    PointsInput,
    RowsInput,
    TextInput,
    ToggleInput,
    Use,
)
from rulecalc.model.parts import Roll, ValueCell
from rulecalc.model.source import Wording

# Past this depth, earlier rows are worked out first to last, so that a long chain does not recurse.
_CHAIN_DEPTH = limits.DEPENDENCY_DEPTH // 3


OddsOf = Callable[[Roll, Scope[Cell]], Value]
"""Works out a roll. Dice are built on evaluation, so it is handed in."""


class FilledForm(Scope[Cell]):
    def __init__(
        self,
        run: Run,
        outer: Names,
        form: Form,
        given: Mapping[str, Any],
        names: Mapping[str, Value],
        prefix: str,
        odds_of: OddsOf,
    ) -> None:
        super().__init__(run, outer, form.cells, names)
        self.form, self.given, self.odds_of = form, given, odds_of
        self.effects = form.effects
        self.prefix = prefix
        """The dotted path to this form's inputs, ending in a dot unless it is the calculator itself."""
        self.numbered = prefix
        """The same path as people write it, with each row's number in place of its id."""
        self.answers: dict[str, Answer] = {}
        self.supplied: dict[str, Callable[[], Value]] = {}
        """Answers that the calculator using this one works out, each only when it is needed."""
        self.roller: Callable[[FilledForm, Input], int | None] | None = None
        """Is offered each input here and in the rows when first needed. A number replaces its answer."""
        self._last_rows: dict[str, Rows] = {}

    def by_number(self, name: str) -> str:
        """The dotted name of one of this form's own parts, as people write it."""
        return self.numbered + name.removeprefix(self.prefix)

    def revise(self, given: Mapping[str, Any]) -> None:
        """Take other answers, in a form that has memos."""
        assert self.memos is not None
        before, self.given = self.given, given
        if is_unchanged(before, given):
            return
        self.__dict__.pop("waived", None)
        self._announce_change("")
        for field in self.form.inputs:
            memo = self.memos.get(field.id)
            if memo and not is_unchanged(given_for(field, before), given_for(field, given)):
                memo.invalidate()

    def rely_on_given(self, name: str = "") -> None:
        """For what is remembered of the answers themselves: one input's, or else the whole form's."""
        if self.memos is not None and self.run.memos:
            key = ("given", name)
            self.run.memos.read(self.memos.get(key) or self.memos.setdefault(key, Memo()))

    def _announce_change(self, name: str) -> None:
        if self.memos and (memo := self.memos.get(("given", name))):
            memo.announce_change()

    def work_out(self, name: str, cell: Cell) -> Value:
        if isinstance(cell, ValueCell):
            value = super().work_out(name, cell)
            for applied in () if value is None else applied_effects(cell, self):
                value = bounded(as_number(value) + applied.counted)
            return value
        if isinstance(cell, Roll):
            return self.odds_of(cell, self)
        env = self.env_of(name)
        if isinstance(cell, Use):
            return self._use(cell) if env.applies(cell) else None
        self._announce_change(name)
        answer = self.answers[name] = Answer(given_for(cell, self.given))
        answer.asked = env.applies(cell)
        if answer.asked and self.supplied and (supply := given_for(cell, self.supplied)):
            answer.given = as_answer(supply())
        if answer.asked and self.roller and (rolled := self.roller(self, cell)) is not None:
            answer.given = rolled
        if not answer.asked and not isinstance(cell, RowsInput):
            if cell.default in (None, ""):
                return _blank(cell)
            answer = Answer(None)
        if answer.asked or not isinstance(cell, RowsInput):
            follow_default(cell, answer, env)
        match cell:
            case IntegerInput() | NumberInput():
                return read_number(cell, answer, env)
            case ToggleInput():
                return read_toggle(cell, answer)
            case TextInput():
                return read_text(cell, answer)
            case DiceInput():
                return read_typed_dice(cell, answer)
            case DrawInput():
                return read_draw(cell, answer, env)
            case ChoiceInput():
                return read_choice(cell, answer, env)
            case PointsInput():
                return read_points(cell, answer, env)
            case RowsInput():
                return self._fill_rows(cell, answer) if answer.asked else Rows(cell, self)
            case _:
                assert_never(cell)

    def _fill_rows(self, field: RowsInput, answer: Answer) -> "Rows":
        """A list that has the same rows as before is the same value, whatever has changed within them."""
        last = self._last_rows.get(field.id)
        rows = Rows(field, self, last.rows if last else ()).fill(answer)
        if last and last.rows == rows.rows:
            return last
        if self.memos is not None:
            self._last_rows[field.id] = rows
            for row in rows.rows:
                row.group = rows
        return rows

    def _use(self, use: Use) -> UsedCalculator:
        calculator, env = self.run.game.calculator(use.calculator.text), self.env_of(use.id)
        self.run.count_form(calculator.form)
        used = FilledForm(self.run, self.run, calculator.form, {}, {}, "", self.odds_of)
        used.supplied = {name: partial(env.evaluate, formula) for name, formula in use.given.items()}
        used.memos = None if self.memos is None else {}
        return UsedCalculator(calculator.name, used)

    def used(self, use: Use) -> "FilledForm | None":
        found = self.result(use.id)
        return (
            found.scope if isinstance(found, UsedCalculator) and isinstance(found.scope, FilledForm) else None
        )

    def answer(self, field: Input) -> Answer:
        self.result(field.id)
        self.rely_on_given(field.id)
        return self.answers[field.id]

    @cached_property
    def waived(self) -> tuple[str, ...]:
        listed = self.given.get(WAIVED)
        if not isinstance(listed, list):
            return ()
        return tuple(self.renamed_waiver(waiver) for waiver in listed if isinstance(waiver, str))

    def renamed_waiver(self, waiver: str) -> str:
        """A waiver names a check or an input, then what it is about; inputs and entries can be renamed."""
        source, *subjects = waiver.split(":")
        if all(check.id != source for check in self.form.checks):
            source = next((field.id for field in self.form.inputs if source in field.was), source)
        return ":".join([source, *map(self.run.game_values.present_id, subjects)])

    def rows(self, field: Input) -> list["Row"]:
        found = self.result(field.id) if isinstance(field, RowsInput) else None
        return found.rows if isinstance(found, Rows) else []

    def with_rows(self) -> Iterator["FilledForm"]:
        """This form and all the rows within it."""
        yield self
        for row in self.own_rows():
            yield from row.with_rows()

    def own_rows(self) -> Iterator["Row"]:
        for field in self.form.lists:
            yield from self.rows(field)

    def say(self, wording: Wording | None, **names: Value) -> str:
        """Wording for the reader; empty while anything that it quotes is pending."""
        return attempt(self.run, wording.path, lambda: self.env(**names).say(wording), "") if wording else ""


class Row(FilledForm, Composite):
    def __init__(
        self, group: "Rows", given: Mapping[str, Any], key: str, identifier: str, names: Mapping[str, Value]
    ) -> None:
        self.group, self.key, self.id, self.number = group, key, identifier, len(group.rows) + 1
        self.subject = next(iter(names.values()), None)
        filled, field = group.filled, group.field
        self.segment = key if field.loop else ROW_ID + identifier
        """What stands for it in a dotted name."""
        self.given_number = _given_number(field, given, self.number)
        """What formulas see as `row`."""
        names = {
            **names,
            "row": self.given_number,
            "this": self,
            "previous": group.rows[-1] if group.rows else Start(group),
        }
        super().__init__(
            filled.run,
            filled,
            field.form,
            given,
            names,
            f"{filled.prefix}{field.id}.{path_segment(self.segment)}.",
            filled.odds_of,
        )
        self.numbered = f"{filled.numbered}{field.id}.{path_segment(key)}."
        self.roller = filled.roller
        self._name: str | None = None
        self._is_naming = False

    def __str__(self) -> str:
        """How a choice of it is stored."""
        return ROW_ID + self.id

    @property
    def dotted(self) -> str:
        """Its own dotted name."""
        return self.prefix[:-1]

    @property
    def name(self) -> str:  # type: ignore[override]
        if self._is_naming:  # Its title quotes the row itself.
            return self._plain_name()
        if self._name is None or self.memos is not None:
            self._name = self.run.provenance.apart(self.remember, ("name",), self._title)[0]
        return self._name

    def call(self, name: str) -> None:
        """Gives it a name in place of its title."""
        self._name = name

    def _plain_name(self) -> str:
        return f"{self.group.field.label} {self.given_number}" if self.subject is None else show(self.subject)

    def _title(self) -> str:
        title, self._is_naming = self.group.field.title, True
        try:
            return self.say(title) or self._start_of(title) or self._plain_name()
        finally:
            self._is_naming = False

    def _start_of(self, title: Wording | None) -> str:
        """“Phase {{ row }}: {{ career }}” is “Phase 2” until there is a career."""
        said = attempt(self.run, title.path, lambda: self.env().say(title, "…"), "") if title else ""
        start = said.partition("…")[0].rstrip(" ,:;(-–—")
        return start if str(self.given_number) in start else ""

    def member(self, name: str, run: Context) -> Value:
        if (known := self.results.get(name)) and self.memos is None:
            run.provenance.basis |= known[1]
            return known[0]
        if not known and name not in self.cells:
            raise RulesError(f"these rows have no '{name}'{suggestion(name, self.cells)}", near=name)
        if len(self.run.underway) > _CHAIN_DEPTH and not self.is_worked_out(name):
            run.provenance.apart(self._work_out_earlier, name)
        return self.find(name)

    def _work_out_earlier(self, name: str) -> None:
        for row in self.group.rows[: self.number - 1]:
            if not row.is_worked_out(name) and (row, name) not in self.run.underway:
                row.result(name)


class Start(Composite):
    """What stands before the first row."""

    name = "the start"

    def __init__(self, group: "Rows") -> None:
        self.group = group

    def member(self, name: str, run: Context) -> Value:
        field = self.group.field
        if name not in field.start:
            raise RulesError(f"there is no row before the first, so give '{name}' under 'start'", near=name)
        return self.group.filled.env_of(field.id).evaluate(field.start[name])


class Rows(Composite):
    def __init__(self, field: RowsInput, filled: FilledForm, earlier: Sequence[Row] = ()) -> None:
        self.field, self.filled, self.name = field, filled, field.label
        self.rows: list[Row] = []
        self._earlier = iter(earlier)
        """The rows before an edit. They serve again up to the first that is out of place."""

    def fill(self, answer: Answer) -> "Rows":
        if self.field.loop:
            self._generate(answer)
            return self
        given = self.field.default if answer.given is None else answer.given
        if not isinstance(given, list) or not all(isinstance(row, dict) for row in given):
            answer.refuse(self.field, f"{self.name} should be a list of rows.")
        if len(given) > limits.ROWS:
            answer.refuse(self.field, f"{self.name} can have at most {limits.ROWS} rows.")
        for number, (row, identifier) in enumerate(zip(given, row_ids(given), strict=True), 1):
            self._add(row, str(number), identifier, {})
        if len(given) < self.field.min:
            answer.flag("incomplete", f"{self.name}: add {self.field.min - len(given)} more.", waiver="min")
        if self.field.max is not None and len(given) > self.field.max:
            answer.flag("illegal", f"{self.name}: there can be at most {self.field.max}.", waiver="max")
        return self

    def _generate(self, answer: Answer) -> None:
        assert self.field.loop
        name, members = self.filled.env_of(self.field.id).members(self.field.loop)
        if len(members) > limits.ROWS:
            raise RulesError(f"this makes more than {limits.ROWS} rows", self.field.loop.path)
        given = answer.given or {}
        if not isinstance(given, dict) or not all(isinstance(row, dict) for row in given.values()):
            answer.refuse(self.field, f"{self.name} should give each row's answers under that row's key.")
        unused = {str(key): row for key, row in given.items()}
        for member in distinct_keys(members):
            self._add(take_stored(unused, member) or {}, str(member), str(member), {name: member})
        answer.unused = unused

    def _add(self, given: Mapping[str, Any], key: str, identifier: str, names: Mapping[str, Value]) -> None:
        row = next(self._earlier, None)
        if (
            row
            and (row.key, row.id) == (key, identifier)
            and row.given_number == _given_number(self.field, given, row.number)
            and all(is_same(row.subject, it) for it in names.values())
        ):
            row.revise(given)
        else:
            self._earlier = iter(())
            self.filled.run.count_form(self.field.form)
            row = Row(self, given, key, identifier, names)
            row.memos = None if self.filled.memos is None else {}
        self.rows.append(row)

    def __bool__(self) -> bool:
        return bool(self.rows)

    def contents(self) -> tuple[Row, ...]:
        return tuple(self.rows)

    def at(self, key: Value, run: Context) -> Value:
        if isinstance(key, int) and key >= len(self.rows) and len(self.rows) < self.field.min:
            self.filled.run.wait_for(self.name)
            raise Pending(self.name)
        return look_up(self.contents(), key, run)

    def member(self, name: str, run: Context) -> Value:
        if name in self.field.start:
            return (self.rows[-1] if self.rows else Start(self)).member(name, run)
        if name == "by_key" and self.field.loop:
            run.spend(len(self.rows))
            return {as_key(row.subject): row for row in self.rows}
        if name != "last":
            raise RulesError(
                f"say which row's '{name}' is meant, as in: {self.field.id}.last.{name}", near=name
            )
        return self.rows[-1] if self.rows else Start(self)


def keeps_numbers(field: RowsInput) -> bool:
    """Rows that can have names are people or things, and "Guard 3" must not change when another goes."""
    return bool(field.tracker and field.tracker.name and not field.loop)


def _given_number(field: RowsInput, given: Mapping[str, Any], place: int) -> int:
    number = given.get(ROW_NUMBER)
    return number if type(number) is int and keeps_numbers(field) else place


def _blank(field: Input) -> Value:
    """What an input with no default counts as while it is not asked."""
    if isinstance(field, ChoiceInput) and field.many:
        return ()
    return Points() if isinstance(field, PointsInput) else "" if isinstance(field, TextInput) else None
