"""Everything that is wrong or unfinished in a set of answers, and the verdict on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from rulecalc.answers import WAIVED, path_segment, stored_name
from rulecalc.errors import DataPath
from rulecalc.evaluation.inputs import ProblemKind, whole_number
from rulecalc.evaluation.page import Page, Row
from rulecalc.evaluation.run import Env
from rulecalc.evaluation.scope import attempt
from rulecalc.language.data import Item
from rulecalc.language.display import show
from rulecalc.language.syntax import split_loop
from rulecalc.model.form import ChoiceInput, Form, Input, RowsInput
from rulecalc.model.named import Named
from rulecalc.model.parts import Check
from rulecalc.model.source import label_from

Verdict = Literal["legal", "incomplete", "illegal", "gm"]


@dataclass(frozen=True)
class Problem:
    kind: ProblemKind
    id: str
    """The check or the input that raised it."""
    message: str
    page: Page
    path: DataPath = ()
    at: str = ""
    """The dotted name of the input that it is shown at."""
    rule: Named | None = None
    waiver: str = ""
    """What to list under `waived` on its page; empty if it cannot be waived."""

    @property
    def waived(self) -> bool:
        return bool(self.waiver) and self.waiver in self.page.waived

    @property
    def where(self) -> str:
        """The titles of the rows that it is in."""
        titles, page = [], self.page
        while isinstance(page, Row):
            titles.append(page.name)
            page = page.group.page
        return ", ".join(reversed(titles))


def find_problems(root: Page) -> list[Problem]:
    found: list[Problem] = []
    for page in root.pages():
        for field in page.form.inputs:
            found += _input_problems(field, page)
        for check in page.form.checks:
            found += failures(check, page, page.env(), page.place + check.at.text if check.at else "")
        found += _strays(page)
    return found


def rule_errors(root: Page) -> list[Problem]:
    """Faults of the rules met so far in this run."""
    return [
        Problem("error", "error", f"The rules cannot be worked out here: {error.message}.", root, error.path)
        for error in root.run.errors.values()
    ]


def verdict_on(problems: Sequence[Problem]) -> Verdict:
    kinds = {"gm" if problem.waived else problem.kind for problem in problems}
    if kinds & {"unusable", "unknown", "illegal"}:
        return "illegal"
    return "incomplete" if kinds & {"incomplete", "error"} else "gm" if "gm" in kinds else "legal"


def _input_problems(field: Input, page: Page) -> Iterator[Problem]:
    answer, at = page.answer(field), page.place + field.id
    for kind, message, waiver, key in answer.flags:
        place = f"{at}.{path_segment(key)}" if key else at
        rule = page.run.world.rule(field.rule) if kind != "unusable" else None
        yield Problem(
            kind, field.id, message, page, field.path, place, rule, waiver and f"{field.id}:{waiver}"
        )
    if isinstance(field, ChoiceInput):
        for option in answer.chosen if field.option_checks else ():
            yield from option_failures(field, option, page)
        if not answer.asked and answer.given and answer.given != field.default and field.id in page.results:
            message = f"{field.label} does not apply now. Your answer is kept, and is not counted."
            yield Problem("note", field.id, message, page, field.path, at)
    if isinstance(field, RowsInput):
        idle = [key for key, row in answer.unused.items() if _was_answered(field.form, row)]
        if idle:
            names = ", ".join(page.run.world.name_for(key) for key in idle)
            message = f"{field.label}: your answers for {names} are kept, but do not count now."
            yield Problem("note", field.id, message, page, field.path, at)


def _was_answered(form: Form, given: Any) -> bool:
    defaults = {field.id: getattr(field, "default", None) for field in form.inputs}
    return isinstance(given, dict) and any(
        answer and answer != defaults.get(name) and whole_number(answer) is None
        for name, answer in given.items()
    )


def option_failures(field: ChoiceInput, option: Any, page: Page) -> list[Problem]:
    env = page.env(option=option)
    at = page.place + field.id
    return [problem for check in field.option_checks for problem in failures(check, page, env, at, (option,))]


def failures(check: Check, page: Page, env: Env, at: str, subjects: tuple[Any, ...] = ()) -> list[Problem]:
    run = page.run

    def test(inner: Env) -> Problem | None:
        if not inner.applies(check) or inner.evaluate(check.must):
            return None
        about = (*subjects, inner.names[split_loop(check.loop.text)[0]]) if check.loop else subjects
        waiver = (
            ":".join([check.id, *map(_subject_key, about)]) if check.kind in ("illegal", "incomplete") else ""
        )
        message = attempt(run, check.path, lambda: inner.say(check.message), f"{label_from(check.id)}.")
        return Problem(
            check.kind, check.id, message, page, check.path, at, run.world.rule(check.rule), waiver
        )

    turns: list[Env] = attempt(run, check.path, lambda: list(env.repeated(check.loop)), [])
    return [found for inner in turns if (found := attempt(run, check.path, partial(test, inner), None))]


def _subject_key(subject: Any) -> str:
    return (
        subject.key
        if isinstance(subject, Row)
        else str(subject)
        if isinstance(subject, Item)
        else show(subject)
    )


def stray_names(page: Page) -> list[str]:
    """Answers to inputs that the calculator does not have."""
    known = {WAIVED, *(stored_name(field, page.given) for field in page.form.inputs)}
    return [name for name in page.given if name not in known]


def _strays(page: Page) -> Iterator[Problem]:
    for name in stray_names(page):
        message = f"The rules do not ask for “{label_from(name)}”. The answer is kept, and is not counted."
        yield Problem("unknown", name, message, page)
