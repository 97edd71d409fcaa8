"""Answers while chance is at work on them, and the budget that it works within."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from rulecalc import limits
from rulecalc.errors import InputError, RulesError
from rulecalc.evaluation.answers import with_answer
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.locating import locate_row
from rulecalc.model.form import Input
from rulecalc.results.worksheet import Worksheet

Answers = Mapping[str, Any]


class Spot(NamedTuple):
    """One input of one form. Unlike the form itself, it outlasts a change to the answers."""

    prefix: str
    field: Input

    @property
    def name(self) -> str:
        return self.prefix + self.field.id


class OutOfTries(Exception):
    """The budget is spent."""


class Draft:
    def __init__(self, sheet: Worksheet, random: Random, most_tries: int) -> None:
        self.sheet, self.random, self.most_tries = sheet, random, most_tries
        self.tries = self.steps = 0
        self.failures: dict[RulesError, Answers] = {}
        """Each formula that failed on the way, with the answers that it first failed for."""
        self.answers: Answers = {}
        self.root = sheet.filled({})

    def take(self, answers: Answers) -> None:
        run = self.root.run
        self.steps += limits.STEPS - run.steps_left
        self.note_failures()
        self.answers, self.root = answers, self.sheet.filled(answers)

    def set(self, name: str, answer: Any) -> None:
        self.take(with_answer(self.root.form, self.answers, name, answer))

    def form_at(self, prefix: str) -> FilledForm | None:
        """`None` if that row has gone."""
        with suppress(InputError):
            return locate_row(self.root, prefix[:-1]) if prefix else self.root
        return None

    def note_failures(self) -> bool:
        errors = self.root.run.errors.values()
        for error in errors:
            if all(error.path != known.path for known in self.failures):
                self.failures[error] = self.answers
        return bool(errors)

    def count_try(self) -> None:
        """Tries and steps are counted, and not seconds, so that a seed gives the same result anywhere."""
        if self.tries >= self.most_tries or self.steps > limits.CHANCE_STEPS:
            raise OutOfTries
        self.tries += 1
