"""A limit on many evaluations together, for rules from a stranger. Each evaluation has its own limit too."""

from typing import ClassVar, Protocol

from rulecalc import limits

_RUNS_AT_ONCE = 8
"""A run that this many others have followed is taken to be over."""


class Spender(Protocol):
    steps_left: int
    odds_steps_left: int


class TooMuchWork(Exception):
    """No `RulesError`, since whoever evaluates would note that and carry on."""


class Allowance:
    """While it is entered, no run may begin once the earlier ones have taken more than `steps` in all."""

    current: ClassVar["Allowance | None"] = None

    def __init__(self, steps: float) -> None:
        self._steps, self._settled, self._runs = steps, 0, list[Spender]()

    def __enter__(self) -> "Allowance":
        self._outer, Allowance.current = Allowance.current, self
        return self

    def __exit__(self, *_: object) -> None:
        Allowance.current = self._outer

    @property
    def spent(self) -> int:
        return self._settled + sum(map(_spent_by, self._runs))

    def admit(self, run: Spender) -> None:
        if self.spent > self._steps:
            raise TooMuchWork
        self._runs.append(run)
        if len(self._runs) > _RUNS_AT_ONCE:
            self._settled += _spent_by(self._runs.pop(0))


def _spent_by(run: Spender) -> int:
    return max(0, limits.STEPS - run.steps_left) + limits.ODDS_STEPS_IN_ALL - run.odds_steps_left
