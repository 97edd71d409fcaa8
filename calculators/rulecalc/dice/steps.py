"""The steps by which a roll's odds are worked out. Each gives one figure for every way that the dice fall."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulecalc.dice.distribution import Merge
from rulecalc.errors import DataPath
from rulecalc.language.compiler import Code
from rulecalc.model.dice import NamedDice
from rulecalc.model.source import Formula

Guards = tuple[tuple[Code, bool], ...]
"""Tests that no die bears on, each with what it must give."""


class Need(NamedTuple):
    """A step that another reads under `name`, unless a guard rules that out."""

    name: str
    step: "Step"
    guards: Guards = ()


@dataclass(eq=False, repr=False)
class Step:
    path: DataPath
    needs: list[Need]
    dice: frozenset[str] = frozenset()
    """All those that bear on it."""

    def __post_init__(self) -> None:
        self.dice = self.dice.union(*(need.step.dice for need in self.needs))

    def earlier(self) -> Iterator["Step"]:
        return (need.step for need in self.needs)


@dataclass(eq=False, repr=False, kw_only=True)
class Worked(Step):
    code: Code
    cost: int


@dataclass(eq=False, repr=False, kw_only=True)
class Combined(Step):
    """Its needs can be taken two at a time, and numbers in any order."""

    operation: Literal["add", "max", "min"]


@dataclass(eq=False, repr=False, kw_only=True)
class Rolled(Step):
    """The dice of one name. Nothing reads them but their measures, which are all made at once."""

    named: NamedDice
    codes: Mapping[Formula, Worked]
    measures: list["Measure"] = field(default_factory=list)

    def earlier(self) -> Iterator[Step]:
        return (need.step for step in (self, *self.measures) for need in step.needs)


@dataclass(eq=False, repr=False, kw_only=True)
class Measure(Step):
    """A figure of some dice. Without a `part`, it is their total."""

    rolled: Rolled
    part: Worked | None = None
    """Gives the figure for some of the dice, which `merge` puts together."""
    merge: Merge = field(default_factory=Merge)
    by_sets: bool = False
    """Whether dice that show the same score must be taken together."""
    fixed: bool = False
    """Whether `part` reads nothing but the dice."""

    def earlier(self) -> Iterator[Step]:
        return iter([self.rolled])


def leads_to(start: Step, goal: Step) -> bool:
    seen, waiting = set(), [start]
    while waiting:
        if (step := waiting.pop()) not in seen:
            seen.add(step)
            waiting += step.earlier()
    return goal in seen
