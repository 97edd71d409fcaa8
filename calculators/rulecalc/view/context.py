"""What every part of a calculator's HTML is drawn with."""

import json
from collections.abc import Callable, Iterable
from functools import lru_cache

from rulecalc.actions.action import DRAFT
from rulecalc.actions.log import Log
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.problems import Problem
from rulecalc.model.calculator import Step
from rulecalc.model.named import Named
from rulecalc.model.rulebook import Gap, Ruling
from rulecalc.model.source import Link
from rulecalc.results.readout import Headline
from rulecalc.results.result import Result
from rulecalc.view.markup import NOTHING, Content, Html, as_id, el
from rulecalc.view.placing import placed
from rulecalc.view.state import ViewState


class ViewContext:
    def __init__(self, result: Result, state: ViewState, root: str, live: bool) -> None:
        self.result, self.state, self.root = result, state, root
        self.calculator, self.filled = result.calculator, result.filled
        self.game, self.game_values = self.filled.run.game, self.filled.run.game_values
        self.live = live
        """If not, closed folds are filled in too, since there may be no Python to do it later."""
        self.pinned = False
        """Whether the answers keep their own readings rather than follow the reader's."""
        self.region = ""
        """Tells apart the ids of an input that is both in a step and on the sheet."""
        self.step: Step | None = None
        """The step whose inputs are being drawn."""
        self.elsewhere: set[str] = set()
        """The calculator's own values that are shown outside its form."""
        self.spoken: list[str] = []
        self.last_changed = state.last_changed
        self._problems = placed(result, state)
        self._terms = (root, live, dict(state.folds))
        self.log = Log()
        self.headlines: list[Headline] = []
        self.verdict_chip: Html | None = None

    def drawn_once(self, filled: FilledForm, name: str, draw: Callable[[], Html], *terms: object) -> Html:
        """What `draw` gives, drawn again only when a cell that it read, a fold or one of `terms` changes.

        So `draw` must not read problems or any other state, speak, or call this again.
        """
        return filled.remember(("drawn", self.region, name), draw, (self._terms, terms))

    def add_problems(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self._problems.setdefault(problem.at or problem.filled.prefix, []).append(problem)

    def id(self, kind: str, name: str = "") -> str:
        return as_id(f"rw.{self.calculator.id}.{self.region}{kind}.{name}")

    def problems_at(self, name: str) -> list[Problem]:
        """At an input by its dotted name, or at no input of a form by its prefix."""
        return self._problems.get(name, [])

    def place_of(self, problem: Problem) -> str:
        return next(at for at, problems in self._problems.items() if any(it is problem for it in problems))

    def problems_within(self, name: str) -> list[Problem]:
        inside = f"{name}."
        return [
            problem
            for at, problems in self._problems.items()
            if at == name or at.startswith(inside)
            for problem in problems
        ]

    def link(self, thing: Named | None, words: str = "", spoken: str | None = None) -> Content:
        if not thing:
            return words
        mark = thing.kind if isinstance(thing, Ruling) else "gap" if isinstance(thing, Gap) else ""
        href = self.root + self.game.address(thing)
        return el(f"a.link.{mark}", words or thing.name, href=href, aria_label=spoken)

    def rule_link(self, rule: Link | Named | None) -> Content:
        thing = self.game_values.rule(rule) if isinstance(rule, Link) else rule
        if not thing:
            return None
        word = thing.kind if isinstance(thing, Ruling) else "gap" if isinstance(thing, Gap) else "rule"
        return el("span.rule", self.link(thing, word.capitalize(), f"{word.capitalize()}: {thing.name}"))

    def fold(
        self,
        kind: str,
        name: str,
        summary: Content,
        body: Callable[[], Content],
        *,
        open_at_first: bool = False,
    ) -> Html:
        key = f"{self.region}{kind}:{name}"
        is_open = self.state.folds.get(key, open_at_first)
        if is_open:
            self.state.folds[key] = True  # Whatever opened it, it must not close under the reader's finger.
        elif self.live and isinstance(summary, Html):
            return _closed_fold(kind, key, self.id(f"{kind}_fold", name), summary)
        return el(
            f"details.{kind}",
            el("summary", summary, id=self.id(f"{kind}_fold", name)),
            el("div.inside", body()) if is_open or not self.live else NOTHING,
            data_fold=key,
            open=is_open,
        )


@lru_cache(maxsize=1024)
def _closed_fold(kind: str, key: str, identity: str, summary: Html) -> Html:
    return el(f"details.{kind}", el("summary", summary, id=identity), data_fold=key)


@lru_cache(maxsize=1024)
def button(
    words: str, *action: str, look: str = "", spoken: str | None = None, identity: str | None = None
) -> Html:
    """A button that has the page send back one of `view.edits.EDITS`."""
    do = json.dumps(action)
    return el(f"button.button.{look}", words, type="button", data_do=do, aria_label=spoken, id=identity)


@lru_cache(maxsize=64)
def tool(words: str, name: str, look: str = "", disabled: bool = False, spoken: str | None = None) -> Html:
    """A button that the page's script answers itself."""
    return el(
        f"button.button.quiet.{look}",
        words,
        type="button",
        data_tool=name,
        disabled=disabled,
        aria_label=spoken,
    )


def may_roll_again(context: ViewContext, name: str) -> bool:
    """In play an answer is what someone has, such as a purse, and one tap must not replace it."""
    return context.state.mode != "play" or name.startswith(DRAFT)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
