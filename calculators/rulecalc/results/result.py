"""The result of a calculator, whole and as JSON."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from typing import Any, Literal, Self

from rulecalc.actions.migrating import migrated
from rulecalc.dice.odds import Odds, work_out_odds
from rulecalc.evaluation.filled_form import FilledForm, Rows
from rulecalc.evaluation.new_answers import new_answers
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.plain import as_json, plain
from rulecalc.evaluation.problems import Problem, Verdict, find_problems, rule_errors, unfinished, verdict_on
from rulecalc.evaluation.run import Run
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Form
from rulecalc.model.game import Game
from rulecalc.model.rulebook import Ruling


class Result:
    """What a calculator makes of some answers.

    Public: `status`, `verdict`, `values`, `odds` and `to_json`. The rest is the engine's own, and may change.
    """

    def __init__(self, calculator: Calculator, filled: FilledForm) -> None:
        self.calculator, self.filled = calculator, filled
        problems, basis = filled.run.provenance.apart(find_problems, filled)
        basis |= filled.run.provenance.apart(_work_out_all, filled)[1]
        problems += rule_errors(filled)
        self.unfinished = unfinished(filled, problems)
        self.problems: list[Problem] = problems + self.unfinished
        self.rests_on: tuple[Ruling, ...] = filled.run.game_values.rulings(basis)
        self.verdict: Verdict = verdict_on(self.problems)

    @classmethod
    def unjudged(cls, calculator: Calculator, filled: FilledForm) -> Self:
        """With nothing worked out and no problems, for drawing a few figures ahead of the rest."""
        result = cls.__new__(cls)
        result.calculator, result.filled, result.problems = calculator, filled, []
        return result

    @property
    def status(self) -> Literal["ok", "illegal", "incomplete"]:
        return self.verdict if self.verdict in ("illegal", "incomplete") else "ok"

    @property
    def values(self) -> dict[str, Any]:
        """By id, as plain data with exact numbers. Those that are pending are left out."""
        return _values(self.filled)

    @property
    def odds(self) -> dict[str, Fraction]:
        return _odds(self.filled)

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "verdict": self.verdict,
            **_form_json(self.filled),
            "problems": [self._problem_json(problem) for problem in self.problems],
            "rests_on": [ruling.id for ruling in self.rests_on],
            "readings": dict(self.filled.run.readings),
        }

    def _problem_json(self, problem: Problem) -> dict[str, Any]:
        return {
            "kind": problem.kind,
            "id": problem.id,
            "message": problem.message,
            "at": problem.at_by_number or problem.filled.numbered.rstrip("."),
            "rule": self.filled.run.game.address(problem.rule) if problem.rule else None,
            "waiver": problem.waiver or None,
            "waived": problem.waived,
        }


def calculate(
    game: Game,
    calculator: str,
    answers: Mapping[str, Any] | None = None,
    readings: Mapping[str, str] | None = None,
) -> Result:
    """An unknown calculator or reading raises `InputError`; a bad answer is one of the `problems`."""
    found = game.calculator(calculator)
    answers = migrated(game, found.form, answers or {}, readings)
    return Result(found, fill_form(Run(game, readings), found.form, answers))


def starting_answers(game: Game, calculator: Calculator) -> dict[str, Any]:
    """The answers that a reader starts with on the page."""
    return new_answers(fill_form(Run(game, None), calculator.form, {}))


def fill_form(run: Run, form: Form, given: Mapping[str, Any]) -> FilledForm:
    """A calculator's form with these answers. Nothing in it is worked out until it is asked for."""
    return FilledForm(run, run, form, given, {}, "", work_out_odds)


def _work_out_all(filled: FilledForm) -> None:
    filled.remember(("all",), partial(_work_out_with_rows, filled))


def _work_out_with_rows(filled: FilledForm) -> None:
    filled.work_out_cells()
    for row in filled.own_rows():
        _work_out_all(row)


def _values(filled: FilledForm) -> dict[str, Any]:
    results = {value.id: filled.result(value.id) for value in filled.form.values}
    return {name: plain(result) for name, result in results.items() if not isinstance(result, Pending)}


def _odds(filled: FilledForm) -> dict[str, Fraction]:
    rolls = [odds for roll in filled.form.rolls if isinstance(odds := filled.result(roll.id), Odds)]
    return {name: odds.chance(name) for odds in rolls for name in odds.outcomes}


def _form_json(filled: FilledForm) -> dict[str, Any]:
    groups = [rows for field in filled.form.inputs if isinstance(rows := filled.result(field.id), Rows)]
    return {
        "values": as_json(_values(filled)),
        "odds": {name: str(chance) for name, chance in _odds(filled).items()},
        "pending": [name for name in filled.cells if name in filled.waiting],
        "rows": {
            rows.field.id: [{"key": row.key, **_form_json(row)} for row in rows.rows] for rows in groups
        },
    }
