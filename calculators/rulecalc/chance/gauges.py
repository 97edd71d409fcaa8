"""Where some answers stand: what is wrong and by how much, what is left to spend, and what each rests on."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from rulecalc.chance.distance import budget_in, distance, room_in
from rulecalc.chance.draft import Spot
from rulecalc.errors import RulesError
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.memos import Memo
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.problems import failures
from rulecalc.evaluation.run import Env
from rulecalc.evaluation.scope import note_error
from rulecalc.language.compiler import compiled
from rulecalc.language.syntax import parse
from rulecalc.language.values import Number, Value
from rulecalc.model.form import ChoiceInput, Input, RowsInput, Use
from rulecalc.model.parts import Check

Kind = Literal["illegal", "incomplete", "gm"]
_OF_A_CHECK = "check"


class Gauge(NamedTuple):
    prefix: str
    part: Check | Input
    """A check, or the input whose answer is flagged or fails its option checks."""
    id: str
    """That of the problem which a reader would see."""
    kind: Kind
    miss: Number
    room: Number | None
    """For a budget: what is left. With `applies` false, what would be."""
    applies: bool
    at: str
    memo: Memo

    @property
    def key(self) -> tuple[str, Check | Input, str]:
        return self.prefix, self.part, self.id

    @property
    def spot(self) -> Spot | None:
        """The input that it is about, unless it is a check's or a used calculator's."""
        return None if isinstance(self.part, Check) or not self.at else Spot(self.prefix, self.part)

    @property
    def is_obstacle(self) -> bool:
        return bool(self.miss) and self.kind != "gm"


def gauges_of(filled: FilledForm) -> list[Gauge]:
    """Of a form and the rows in it. Only what has changed is worked out again."""
    return filled.remember(("gauges",), partial(_gauges_of, filled))


def _gauges_of(filled: FilledForm) -> list[Gauge]:
    found = [gauge for field in filled.form.inputs for gauge in input_gauges(filled, field, with_rows=True)]
    return found + [gauge for gauge in check_gauges(filled) if gauge.miss or gauge.room is not None]


def input_gauges(filled: FilledForm, field: Input, with_rows: bool = False) -> list[Gauge]:
    key = ("gauges", field)
    found = filled.remember(key, partial(_input_gauges, filled, field, key))
    if with_rows and isinstance(field, RowsInput):
        return found + [gauge for row in filled.rows(field) for gauge in gauges_of(row)]
    return found


def _input_gauges(filled: FilledForm, field: Input, key: Hashable) -> list[Gauge]:
    assert filled.memos is not None
    answer, memo, found = filled.answer(field), filled.memos[key], []

    def add(identifier: str, kind: Kind, miss: Number) -> None:
        found.append(Gauge(filled.prefix, field, identifier, kind, miss, None, True, field.id, memo))

    for flag in answer.flags:
        if flag.kind != "note" and f"{field.id}:{flag.waiver}" not in filled.waived:
            short = abs(answer.count - len(answer.chosen)) if answer.count else 0
            add(field.id, "incomplete" if flag.kind == "incomplete" else "illegal", short or 1)
    if isinstance(field, ChoiceInput):
        for option in answer.chosen:
            for check, miss in option_misses(filled, field, option):
                add(check.id, _kind(check), miss)
        if not answer.asked and answer.given and answer.given != field.default:
            add(field.id, "gm", 1)  # No fault, but whoever gave this answer meant it to count.
    return found


def option_misses(filled: FilledForm, field: ChoiceInput, option: Value) -> Iterator[tuple[Check, Number]]:
    env = Env(filled.run, filled, {"option": option})
    for check in field.option_checks:
        if check.kind != "note" and (miss := _miss(check, filled, env, filled, (option,))):
            yield check, miss


def check_gauges(filled: FilledForm, holder: FilledForm | None = None, use: Use | None = None) -> list[Gauge]:
    """One for each check of a form, and of the calculators that it uses, whether or not it holds."""
    holder = holder or filled
    found = [
        filled.remember(("gauge", check), partial(_check_gauge, check, filled, holder, use), _OF_A_CHECK)
        for check in filled.form.checks
        if check.kind != "note"
    ]
    for inner in filled.form.uses:
        if used := filled.used(inner):
            found += check_gauges(used, holder, use or inner)
            found += (
                gauge._replace(prefix=holder.prefix, at="")
                for field in used.form.inputs
                for gauge in input_gauges(used, field)
            )
    return found


def _check_gauge(check: Check, filled: FilledForm, holder: FilledForm, use: Use | None) -> Gauge:
    assert filled.memos is not None
    env, room, applies = filled.env(), None, False
    if budget := budget_in(check, filled.form):
        with suppress(Pending, RulesError):
            room, applies = room_in(budget, env), env.applies(check)
    miss = _miss(check, filled, env, holder)
    place = use.at_by_check.get(check.id, use.at) if use else check.at
    memo = filled.memos["gauge", check]
    return Gauge(
        holder.prefix, check, check.id, _kind(check), miss, room, applies, place.text if place else "", memo
    )


def _kind(check: Check) -> Kind:
    return "gm" if check.kind == "note" else check.kind


def _miss(
    check: Check, filled: FilledForm, env: Env, holder: FilledForm, subjects: tuple[Value, ...] = ()
) -> Number:
    total: Number = 0
    try:
        for inner in env.repeated(check.loop):
            with suppress(Pending):
                if inner.applies(check):
                    filled.run.spend(compiled(check.must.text)[1])
                    total += distance(parse(check.must.text).tree, inner)
    except Pending:
        return 0
    except (RulesError, RecursionError) as error:
        # Measuring reads more of a formula than testing it does, so the test has the last word.
        if problems := failures(check, filled, env, "", subjects):
            return len(problems)
        if filled.run.steps_left < 0:
            note_error(filled.run, error, check.path)
        return 0
    if total and holder.waived:
        # One that is waived rests on the GM's word, and is left as it is.
        problems = failures(check, filled, env, "", subjects)
        if all(replace(problem, filled=holder).waived for problem in problems):
            return 0
    return total


def sources(root: FilledForm, gauge: Gauge) -> dict[Spot, int]:
    """The inputs that a gauge reads, each with the number of other inputs between the two."""
    spots, holder = {}, root
    for filled in root.with_rows():
        holder = filled if filled.prefix == gauge.prefix else holder
        for field in filled.form.inputs:
            if filled.memos and (memo := filled.memos.get(field.id)):
                spots[memo] = Spot(filled.prefix, field)
    found: dict[Spot, int] = {}
    seen, near, further, depth = {gauge.memo}, [gauge.memo], [], 0
    while isinstance(holder, Row):  # Without its row there would be no such gauge.
        rows = holder.group
        holder = rows.filled
        further += [holder.memos[rows.field.id]] if holder.memos else []
    while near or further:
        for memo in near:
            for read in memo.reads:
                if read not in seen:
                    seen.add(read)
                    if spot := spots.get(read):
                        found[spot] = depth
                    (further if spot else near).append(read)
        depth += 1
        found |= {spots[memo]: depth for memo in further if spots[memo] not in found}
        near, further = further, []
    return found


def is_checked(filled: FilledForm, field: Input) -> bool:
    """Whether some check has read it, however indirectly."""
    assert filled.memos is not None
    seen, waiting = set(), [filled.memos[field.id]]
    while waiting:
        if (memo := waiting.pop()) not in seen:
            seen.add(memo)
            waiting += memo.readers
    return any(memo.terms == _OF_A_CHECK for memo in seen)
