"""Everything that is wrong or unfinished in a set of answers, and the verdict on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from rulecalc.errors import DataPath, RulesError, TooLarge
from rulecalc.evaluation.answers import ROW_ID, WAIVED, WAIVED_FOR, path_segment, stored_name
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.inputs import ProblemKind, whole_number
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env
from rulecalc.evaluation.scope import attempt, note_error
from rulecalc.evaluation.terms import terms_of
from rulecalc.language.display import show
from rulecalc.language.syntax import names_under, parse, split_loop, split_wording
from rulecalc.language.values import Item, Value
from rulecalc.model.form import ChoiceInput, Form, Input, RowsInput
from rulecalc.model.named import Named
from rulecalc.model.parts import Check
from rulecalc.model.source import label_from

Verdict = Literal["legal", "incomplete", "illegal", "gm"]
_WAIVERS_OF_COUNTS = ("min", "max", "count", "extra")
_CANNOT = "The rules cannot be worked out here: "


@dataclass(frozen=True)
class Problem:
    kind: ProblemKind
    id: str
    """The check or the input that raised it."""
    message: str
    filled: FilledForm
    path: DataPath = ()
    at: str = ""
    """The dotted name of the input that it is shown at."""
    rule: Named | None = None
    waiver: str = ""
    """What to list under `waived` in its form; empty if it cannot be waived."""
    terms: str = ""
    """The figures with which the rule is broken. If they change, the GM is asked again."""

    @property
    def at_by_number(self) -> str:
        """`at`, as people write it."""
        return self.at and self.filled.by_number(self.at)

    @property
    def waived(self) -> bool:
        is_listed = bool(self.waiver) and self.waiver in self.filled.waived
        return is_listed and waived_for(self.filled).get(self.waiver, self.terms) == self.terms

    @property
    def counts_as(self) -> ProblemKind:
        return "gm" if self.waived else self.kind

    @property
    def where(self) -> str:
        """The titles of the rows that it is in."""
        titles, filled = [], self.filled
        while isinstance(filled, Row):
            titles.append(filled.name)
            filled = filled.group.filled
        return ", ".join(reversed(titles))


def find_problems(root: FilledForm) -> list[Problem]:
    return list(root.remember(("problems",), partial(_problems_within, root)))


def waived_for(filled: FilledForm) -> dict[str, Any]:
    """The figures that each of a form's waivers was given for. One that was written by hand has none."""
    stored = filled.given.get(WAIVED_FOR)
    return {filled.renamed_waiver(it): stored[it] for it in stored} if isinstance(stored, dict) else {}


def present_terms(filled: FilledForm, waiver: str) -> str:
    """The figures with which a rule is broken now, if it is."""
    own = (problem for problem in find_problems(filled) if problem.filled is filled)
    return next((problem.terms for problem in own if problem.waiver == waiver), "")


def _problems_within(filled: FilledForm) -> list[Problem]:
    # In two halves, since an edit that changes what a check says seldom changes what an input does.
    found = [*filled.remember(("inputs' problems",), partial(_problems_of_inputs, filled))]
    for check in filled.form.checks:
        found += filled.remember((check,), partial(_check_problems, check, filled))
    found += _used_problems(filled)
    found += _strays(filled)
    for row in filled.own_rows():
        found += find_problems(row)
    return found


def _problems_of_inputs(filled: FilledForm) -> list[Problem]:
    found: list[Problem] = []
    for field in filled.form.inputs:
        found += filled.remember((field,), partial(_input_problems, field, filled))
    return found


def _check_problems(check: Check, filled: FilledForm) -> list[Problem]:
    found = failures(check, filled, filled.env(), filled.prefix + check.at.text if check.at else "")
    return [] if found and isinstance(filled, Row) and _is_carried_over(check, filled, found[0]) else found


def _is_carried_over(check: Check, row: Row, problem: Problem) -> bool:
    """Whether an earlier row has already said this, as when a point overspent there is still owed here."""
    own = {name for name in names_under(parse(check.must.text).tree) if name in row.cells}
    if check.loop or check.kind != "illegal" or not own or not own <= row.group.field.start.keys():
        return False
    for earlier in reversed(row.group.rows[: row.number - 1]):
        if terms_of(check, earlier.env()) != problem.terms:
            return False
        if attempt(row.run, check.path, partial(earlier.env().applies, check), False):
            return True
    return False


def _used_problems(filled: FilledForm) -> Iterator[Problem]:
    """They become this form's own, so that it shows them and holds their waivers."""
    seen = set()
    for use in filled.form.uses:
        # A waiver given for one use of a calculator must not excuse another.
        whose = f"{use.id}." if use.calculator.text in seen else ""
        seen.add(use.calculator.text)
        for problem in find_problems(used) if (used := filled.used(use)) else ():
            place = use.at_by_check.get(problem.id, use.at)
            at = filled.prefix + place.text if place else ""
            waiver = problem.waiver and whose + problem.waiver
            yield replace(problem, filled=filled, path=use.path, at=at, waiver=waiver)


def rule_errors(root: FilledForm) -> list[Problem]:
    """Faults of the rules met so far in this run."""
    return [
        Problem(
            "error",
            "error",
            f"{_CANNOT * (not isinstance(error, TooLarge))}{error.message}.",
            root,
            error.path,
        )
        for error in root.run.errors.values()
    ]


def unfinished(root: FilledForm, problems: Sequence[Problem]) -> list[Problem]:
    """What is still awaited although no other problem says so, as when the GM waives a row that is needed."""
    if verdict_on(problems) in ("illegal", "incomplete"):
        return []
    return [
        Problem("incomplete", "pending", f"Some results and checks are still waiting for {label}.", root)
        for label in root.run.awaited
    ]


def verdict_on(problems: Sequence[Problem]) -> Verdict:
    kinds = {problem.counts_as for problem in problems}
    if kinds & {"unusable", "unknown", "illegal"}:
        return "illegal"
    return "incomplete" if kinds & {"incomplete", "error"} else "gm" if "gm" in kinds else "legal"


def _input_problems(field: Input, filled: FilledForm) -> list[Problem]:
    answer, at, found = filled.answer(field), filled.prefix + field.id, []
    for kind, message, waiver, key in answer.flags:
        place = f"{at}.{path_segment(key)}" if key else at
        rule = filled.run.game_values.rule(field.rule) if kind != "unusable" else None
        terms = str(len(answer.chosen or filled.rows(field))) if waiver in _WAIVERS_OF_COUNTS else ""
        waiver = waiver and f"{field.id}:{waiver}"
        found.append(Problem(kind, field.id, message, filled, field.path, place, rule, waiver, terms))
    if isinstance(field, ChoiceInput):
        for option in answer.chosen if field.option_checks else ():
            found += option_failures(field, option, filled)
        if not answer.asked and answer.given and answer.given != field.default and field.id in filled.results:
            message = f"“{field.label}” does not apply now. Your answer is kept, and is not counted."
            found.append(Problem("note", field.id, message, filled, field.path, at))
    if isinstance(field, RowsInput):
        idle = [key for key, row in answer.unused.items() if _was_answered(field.form, row)]
        if idle:
            names = ", ".join(_idle_title(field, filled.run.game_values.name_for(key)) for key in idle)
            message = f"{field.label}: your answers for {names} are kept, but do not count now."
            found.append(Problem("note", field.id, message, filled, field.path, at))
    return found


def _idle_title(field: RowsInput, subject: str) -> str:
    """The title of a row that has gone, if it needs no more than the row's subject."""
    match split_wording(field.title.text) if field.title else ():
        case [before, quoted, after] if field.loop and quoted.strip() == split_loop(field.loop.text)[0]:
            return f"{before}{subject}{after}".strip()
    return subject


def _was_answered(form: Form, given: Any) -> bool:
    defaults = {field.id: getattr(field, "default", None) for field in form.inputs}
    return isinstance(given, dict) and any(
        answer and answer != defaults.get(name) and whole_number(answer) is None
        for name, answer in given.items()
    )


def option_failures(field: ChoiceInput, option: Value, filled: FilledForm) -> list[Problem]:
    env = Env(filled.run, filled, {"option": option})
    at = filled.prefix + field.id
    return [
        problem for check in field.option_checks for problem in failures(check, filled, env, at, (option,))
    ]


def failures(
    check: Check, filled: FilledForm, env: Env, at: str, subjects: tuple[Value, ...] = ()
) -> list[Problem]:
    """A check that waits on an answer fails nothing yet; `unfinished` keeps the verdict honest meanwhile."""
    found = []
    turns: Sequence[Env] = (env,)
    if check.loop:
        turns = attempt(filled.run, check.path, lambda: env.repeated(check.loop), [])
    for inner in turns:
        try:
            if inner.applies(check) and not inner.evaluate(check.must):
                found.append(_failure(check, filled, inner, at, subjects))
        except Pending:
            continue
        except (RulesError, RecursionError) as error:
            note_error(filled.run, error, check.path)
    return found


def _failure(check: Check, filled: FilledForm, env: Env, at: str, subjects: tuple[Value, ...]) -> Problem:
    about = (*subjects, env.names[split_loop(check.loop.text)[0]]) if check.loop else subjects
    waiver = (
        ":".join([check.id, *map(_subject_key, about)]) if check.kind in ("illegal", "incomplete") else ""
    )
    message = attempt(filled.run, check.path, lambda: env.say(check.message, "…"), "A rule is broken here.")
    rule, terms = filled.run.game_values.rule(check.rule), terms_of(check, env) if waiver else ""
    return Problem(check.kind, check.id, message, filled, check.path, at, rule, waiver, terms)


def _subject_key(subject: Value) -> str:
    if isinstance(subject, Row):
        return subject.id
    return str(subject) if isinstance(subject, Item) else show(subject)


def stray_names(filled: FilledForm) -> list[str]:
    """Answers to inputs that the calculator does not have."""
    filled.rely_on_given()
    if filled.given.keys() <= filled.answers.keys():
        return []
    known = {WAIVED, *(stored_name(field, filled.given) for field in filled.form.inputs)}
    return [name for name in filled.given if name not in known and not name.startswith(ROW_ID)]


def _strays(filled: FilledForm) -> Iterator[Problem]:
    for name in stray_names(filled):
        message = f"The rules do not ask for “{label_from(name)}”. The answer is kept, and is not counted."
        yield Problem("unknown", name, message, filled)
