"""Working out one step's figure from the figures that it reads."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rulecalc.dice.budget import Budget, OverBudget
from rulecalc.dice.held import Held, failure, hold, release
from rulecalc.dice.steps import Combined, Guards, Worked
from rulecalc.dice.tables import Combination
from rulecalc.errors import DataPath, RulesError
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env
from rulecalc.language.bindings import Names
from rulecalc.language.operators import calculate
from rulecalc.language.provenance import Basis
from rulecalc.language.values import Value, as_number
from rulecalc.model.number_format import NumberFormat
from rulecalc.model.parts import Part

WHOLE_TYPES = frozenset({int, bool})


class Figures:
    """It is also the scope of the steps' formulas, in which what lies outside the roll is found once."""

    def __init__(self, outer: Names, budget: Budget, sources: Mapping[str, Part]) -> None:
        self.outer, self.budget, self.run, self.sources = outer, budget, budget.run, sources
        self.outside: dict[str, tuple[Value, Basis]] = {}
        self.has_failed = False
        self._names: dict[str, Value] = {}
        self._held: dict[str, Held] = {}

    def knows(self, name: str) -> bool:
        return self.outer.knows(name)

    def member_format(self, name: str) -> NumberFormat:
        return self.outer.member_format(name)

    def find(self, name: str, defining: str = "") -> Value:
        if name in self._held:
            return release(self._held[name])
        if name not in self.outside:
            if name in self.sources:
                self.outside[name] = True, self.run.game_values.basis_of(self.sources[name])
            else:
                self.outside[name] = self.budget.outside(
                    lambda: self.run.provenance.apart(self.outer.find, name)
                )
        self._names[name], basis = self.outside[name]
        self.run.provenance.add(basis)
        return self._names[name]

    def hold(self, guards: Guards) -> bool:
        """A test that cannot be worked out rules out what follows it, which no throw would reach."""
        for test, wanted in guards:
            found, _ = self.run.provenance.apart(self.worker(lambda env: bool(test(env)), (), ()), ())  # noqa: B023
            if found is not wanted:
                return False
        return True

    def worker(
        self, code: Callable[[Env], Any], names: Sequence[str], path: DataPath
    ) -> Callable[[Combination], Any]:
        """From the figures of `names` to that of `code`. Only the newest worker may be used."""
        known: dict[str, Value] = {}
        self._names, self._held = known, {}
        env = Env(self.run, self, known)

        def work(figures: Combination) -> Any:
            known.update(zip(names, figures))  # noqa: B905
            if Held in map(type, figures):
                self._held = {
                    name: held for name, held in zip(names, figures, strict=True) if type(held) is Held
                }
                for name in self._held:
                    del known[name]
            try:
                value = code(env)
            except (RulesError, Pending) as error:
                return self.failed(error, path)
            return value if type(value) in WHOLE_TYPES else hold(value)

        return work

    def each(self, step: Worked, name: str, figures: Iterable[Any]) -> dict[Any, Any]:
        """What a `worker` would give for each of one step's figures, none of them held, but quicker."""
        known: dict[str, Value] = {}
        self._names, found = known, {}
        env, code = Env(self.run, self, known), step.code
        for figure in figures:
            known[name] = figure
            try:
                value = code(env)
                found[figure] = value if type(value) in WHOLE_TYPES else hold(value)
            except (RulesError, Pending) as error:
                found[figure] = self.failed(error, step.path)
        return found

    def failed(self, error: RulesError | Pending, path: DataPath) -> Held:
        if self.run.steps_left < 0:
            raise OverBudget
        if isinstance(error, RulesError):
            error.path = error.path or path
        self.budget.spend(20)
        self.has_failed = True
        return failure(error)

    def combiner(self, step: Combined, whole: bool) -> Callable[[Combination], Any]:
        """For two of a step's terms."""
        if whole:
            return {"add": sum, "max": max, "min": min}[step.operation]  # type: ignore[return-value]

        def combine(pair: Combination) -> Any:
            try:
                one, other = map(release, pair)
                if step.operation == "add":
                    return hold(calculate(operator.add, one, other, self.run))
                return (max if step.operation == "max" else min)(as_number(one), as_number(other))
            except (RulesError, Pending) as error:
                return self.failed(error, step.path)

        return combine
