"""Running a calculator on its defaults and on each of its examples."""

from collections.abc import Iterator
from typing import Any

from rulecalc.checking.claims import false_claims
from rulecalc.dice.throw import FacesNeeded, make_throw
from rulecalc.errors import DataPath, Fault, InputError, RulesError, TooLarge, suggestion
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.plain import plain
from rulecalc.evaluation.problems import Problem
from rulecalc.evaluation.scope import attempt
from rulecalc.model.calculator import Calculator, Example, ExampleThrow
from rulecalc.model.form import Input
from rulecalc.model.game import Game
from rulecalc.model.parts import Roll, ValueCell
from rulecalc.results.examples import (
    ExampleRun,
    NamedResult,
    find_result,
    lineage,
    matches,
    run_example,
    shown_example,
)
from rulecalc.results.report import cell_lines, problem_text
from rulecalc.results.result import Result, calculate

_WORKING_LINES = 12


def try_calculator(game: Game, calculator: Calculator) -> Iterator[Fault]:
    result = calculate(game, calculator.id)
    yield from _errors(result, "with the default answers")
    refused = [problem for problem in result.problems if problem.kind in ("unusable", "unknown")]
    for problem in refused:
        field = problem.filled.cells.get(problem.id)
        unknown = next(iter(problem.filled.answer(field).unused), "") if isinstance(field, Input) else ""
        yield Fault((*problem.path, "default"), f"this default cannot be used: {problem.message}", unknown)
    names = set()
    # Bases first, so that a slip in one is reported under its name.
    examples = sorted(calculator.examples, key=lambda example: bool(example.based_on))
    for example in examples if not refused else ():
        if example.name in names:
            yield Fault((*example.path, "name"), f"another example is named '{example.name}'")
        names.add(example.name)
        try:
            run = (run_example if example.hidden else shown_example)(game, calculator, example)
            yield from [*_try_example(run)] or false_claims(run)
        except RulesError as error:
            yield Fault(error.path or example.path, f"example '{example.name}': {error.message}", error.near)


def holds(game: Game, calculator: Calculator, example: Example) -> bool:
    try:
        return not any(_try_example(run_example(game, calculator, example)))
    except RulesError:
        return False


def _errors(result: Result, occasion: str) -> list[Fault]:
    errors = result.filled.run.errors.values()
    return [
        Fault(error.path, f"{error.message} ({occasion})", error.near, isinstance(error, TooLarge))
        for error in errors
    ]


def _try_example(run: ExampleRun) -> Iterator[Fault]:
    example, result = run.example, run.result
    yield from (errors := _errors(result, f"in the example '{example.name}'"))
    if not all(error.warning for error in errors):
        return
    for problem in result.problems:
        if problem.kind in ("unusable", "unknown") and problem.id not in example.problems:
            raise _bad_answer(run, problem)
    for taken, line in run.said:
        if taken.says not in (None, line.text):
            raise RulesError(
                f"expected the log to say '{taken.says}', got '{line.text}'", (*taken.path, "says")
            )
    # Only the first thing wrong is reported, since the rest usually follow from it.
    for name, expected in example.expect.items():
        path = (*example.path, "expect", name)
        if not matches(expected, (figure := _figure(run, name, path)).value):
            if isinstance(expected, dict) and isinstance(figure.value, dict):
                _compare_keys(name, expected, figure.value, path)
            raise RulesError(_mismatch(figure, expected), path)
    for name in example.printed.keys() - example.expect.keys():
        raise RulesError(
            f"'{name}' needs its right figure under 'expect' too", (*example.path, "printed", name)
        )
    found = "".join(
        f"\n  {problem_text(problem)} [{problem.id}]" for problem in result.problems[:_WORKING_LINES]
    )
    if example.verdict and example.verdict != result.verdict:
        raise RulesError(
            f"expected {example.verdict}, got {result.verdict}{found}", (*example.path, "verdict")
        )
    for at, wanted in enumerate(example.problems):
        if all(problem.id != wanted for problem in result.problems):
            raise RulesError(
                f"expected '{wanted}' to be flagged, but it is not{found}", (*example.path, "problems", at)
            )
    for throw in example.rolled:
        _try_throw(run, throw)


def _bad_answer(run: ExampleRun, problem: Problem) -> RulesError:
    """Placed where the answer was written, so that examples based on that one do not each report it."""
    at = problem.at_by_number or problem.filled.numbered + problem.id
    places = [
        (*example.path, "given", name)
        for example in lineage(run.result.calculator, run.example)
        for name in example.given
        if f"{at}.".startswith(f"{name}.")
    ]
    path, answer = places[-1] if places else run.example.path, problem.filled.answers.get(problem.id)
    if problem.kind != "unknown" or not answer or not answer.unused:
        return RulesError(problem_text(problem), path)
    slip, offered = next(iter(answer.unused)), map(str, answer.options or answer.boxes)
    return RulesError(f"'{slip}' is not on offer for '{problem.id}'{suggestion(slip, offered)}", path, slip)


def _compare_keys(name: str, expected: dict[str, Any], got: dict[Any, Any], path: DataPath) -> None:
    held = {str(key): amount for key, amount in got.items()}
    for key, amount in expected.items():
        if key not in held and not matches(amount, 0):
            raise RulesError(f"{name} has no '{key}'{suggestion(key, held)}", (*path, key), key)
        if key in held and not matches(amount, held[key]):
            raise RulesError(f"expected {name}.{key} to be {amount}, got {plain(held[key])}", (*path, key))
    for key, amount in held.items():
        if amount and key not in expected:
            raise RulesError(f"{name} also has '{key}: {plain(amount)}', which is not expected", path)


def _figure(run: ExampleRun, name: str, path: DataPath) -> NamedResult:
    try:
        return find_result(run.result.filled, name)
    except InputError as error:
        raise RulesError(str(error), path, name) from None


def _mismatch(figure: NamedResult, expected: Any) -> str:
    got = figure.value
    if isinstance(got, Pending):
        return f"expected {figure.name} to be {expected}, but it is waiting for {got.waiting_for}"
    filled, cell = figure.filled, figure.cell
    values = (
        [cell]
        if isinstance(cell, ValueCell)
        else [value for value in filled.form.values if value.show != "hidden"]
    )
    working = [line for value in values for line in cell_lines(value, filled)][:_WORKING_LINES]
    shown = str(got).lower() if isinstance(got, bool) else plain(got)
    return "\n  ".join([f"expected {figure.name} to be {expected}, got {shown}", *working])


def _try_throw(run: ExampleRun, throw: ExampleThrow) -> None:
    named, path = _figure(run, throw.roll, (*throw.path, "roll")), (*throw.path, "faces")
    roll, made = named.cell, None
    if isinstance(roll, Roll):
        if not throw.faces.keys() <= roll.dice.keys():
            raise RulesError(f"give the faces of: {', '.join(roll.dice)}", path)
        try:
            made = attempt(named.filled.run, path, lambda: make_throw(roll, named.filled, throw.faces), None)
        except FacesNeeded as needed:
            raise RulesError(f"give the faces of '{needed.die}' too", path) from None
        except InputError as error:
            raise RulesError(str(error), path) from None
    if not made:
        raise RulesError(f"'{throw.roll}' is not a roll that can be made here", (*throw.path, "roll"))
    got = set(made.outcomes)
    if got != set(throw.outcomes):
        expected, found = (", ".join(sorted(names)) or "no outcome" for names in (throw.outcomes, got))
        raise RulesError(f"expected {expected} from these faces, got {found}", throw.path)
