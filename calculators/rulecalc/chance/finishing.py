"""Finish for me: answer whatever is open, at random and legally, and keep every answer that was given."""

from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from rulecalc import limits
from rulecalc.chance.draft import Answers, Draft, OutOfTries, Spot
from rulecalc.chance.filling import Filler
from rulecalc.chance.hints import drawn_words
from rulecalc.chance.leeway import Leeway, Say
from rulecalc.chance.repairing import Impossible, Repairer
from rulecalc.chance.search import Reach, Search
from rulecalc.chance.spending import Spender
from rulecalc.errors import RulesError
from rulecalc.evaluation.answers import given_for
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.game_values import TableValue
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.problems import Problem
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import ChoiceInput, Input, IntegerInput, NumberInput, PointsInput, RowsInput
from rulecalc.model.game import Game
from rulecalc.results.result import Result
from rulecalc.results.worksheet import Worksheet

Ending = Literal["finished", "impossible", "hopeless", "out_of_tries"]
"""Hopeless: what was given breaks a rule by itself, and several starts have failed to mend that."""
_MOST_NAMED = 3
_EARLY_PATIENCE = 40
_PATIENCE = 60
_STARTS_WITH_FAILING_FORMULAS = 3
_STARTS_AGAINST_THE_GIVEN = 4


@dataclass(frozen=True)
class Finished:
    ending: Ending
    answers: Answers
    """As a saved character has them. Unless it is finished, they are the ones that it started from."""
    chosen: Answers
    """The same, without the defaults."""
    result: Result
    """Of the answers. If it is not finished, of the nearest that it came."""
    in_the_way: Sequence[Problem]
    left: Sequence[Problem]
    """What only a person can supply."""
    name: str
    """One from the game's table of names, if it has one."""
    tries: int
    failures: Mapping[RulesError, Answers]


class Finisher:
    """`given` is never changed. `start` holds that, and perhaps earlier answers of chance's, which may be."""

    def __init__(
        self,
        sheet: Worksheet,
        given: Answers,
        seed: int,
        start: Answers | None = None,
        within: Collection[Input] | None = None,
        most_tries: int = limits.CHANCE_TRIES,
    ) -> None:
        self.calculator, self.start = sheet.calculator, given if start is None else start
        self.draft = Draft(sheet, Random(f"{seed}"), most_tries)
        self.leeway = Leeway(self.calculator, given, within)
        self.filler = Filler(self.draft, self.leeway)
        self.search = Search(self.filler)
        self.repairer = Repairer(self.search)
        self.spender = Spender(self.repairer)
        self._nearest: tuple[int, Answers, list[str]] | None = None

    def work(self) -> Iterator[Finished | None]:
        """`None` after each try, so that whoever runs it can show progress or stop; then how it ended."""
        yield (yield from self._work())

    def _work(self) -> Generator[None, None, Finished]:
        try:
            for start in range(self.draft.most_tries):
                self.search.mover.is_desperate = start >= 2
                self.draft.take(self.start if start < 4 else self.leeway.given)
                is_right = yield from self._from_the_top(_PATIENCE * (1 + start // 2), not start)
                is_faulty = bool(self.draft.failures) and start >= _STARTS_WITH_FAILING_FORMULAS
                is_over = is_right or (is_faulty and self.draft.note_failures())
                if is_over and (done := self._checked(is_faulty)):
                    return done
                self._note_how_near()
                if start >= _STARTS_AGAINST_THE_GIVEN and (ids := self._broken_by_the_given()):
                    return self._stopped("hopeless", self.leeway.given, ids)
                self.draft.count_try()
        except Impossible as impossible:
            return self._stopped("impossible", self.draft.answers, [impossible.gauge.id])
        except OutOfTries:
            pass
        self._note_how_near()
        assert self._nearest
        return self._stopped("out_of_tries", *self._nearest[1:])

    def _from_the_top(self, patience: int, may_aim: bool) -> Generator[None, None, bool]:
        search, filler, inputs = self.search, self.filler, self.calculator.form.inputs
        for memory in (filler.aims, search.set_aside, self.repairer.tolerated, self.spender.unspendable):
            memory.clear()
        search.reach = Reach(len(inputs))
        search.gauges()  # So that it is known which inputs the checks read.
        has_numbers, is_buying, is_right = False, False, True
        for at, field in enumerate(inputs):
            spot, is_number = Spot("", field), isinstance(field, (IntegerInput, NumberInput, PointsInput))
            if not self.leeway.is_within(self.draft.root, field) or not self.draft.root.answer(field).asked:
                continue
            has_levels = isinstance(field, RowsInput) and bool(field.loop and field.form.checks)
            if (has_numbers and not is_number and isinstance(field, (ChoiceInput, RowsInput))) or has_levels:
                search.reach, has_numbers = search.reach_before(at), False
                is_right = is_right and (yield from self._settle(_EARLY_PATIENCE))
            has_numbers |= is_number and self.leeway.say(self.draft.root, field) >= Say.ON_NEED
            if may_aim and is_buying:
                filler.aim(field)
            is_buying |= has_numbers
            filler.fill(spot)
            for count, row in enumerate(filler.rows_of(spot), 1):
                filler.fill_form(row)
                if has_levels and is_right:
                    search.reach = search.reach._replace(rows=count)
                    is_right = yield from self._settle(_EARLY_PATIENCE)
        search.reach = Reach(len(inputs))
        search.set_aside.clear()
        filler.fill_form("")  # An input may have waited for a later one.
        return (yield from self._settle(patience))

    def _settle(self, patience: int) -> Generator[None, None, bool]:
        if not (yield from self.repairer.repair(patience)):
            return False
        if self.search.reach.checks is None:
            self.filler.aims.clear()
        yield from self.repairer.spare_the_gm()
        if not self.search.reach.rows:
            yield from self.spender.stir()
        yield from self.spender.spend()
        return True

    def _checked(self, is_last: bool) -> Finished | None:
        """The search works out only what the checks read, so the whole form has the last word."""
        draft = self.draft
        draft.take(self._without_idle(draft.root))
        chosen = draft.answers
        draft.take(normalised_answers(draft.root))
        result = draft.sheet.result(draft.answers)
        draft.root = result.filled
        is_broken = self.leeway.is_whole and result.status == "illegal"
        if is_broken or (draft.note_failures() and not is_last):
            return None
        left = [it for it in result.problems if it.counts_as == "incomplete" and self._is_ours(it)]
        left += [it for it in blank_lists(result.filled) if self._is_ours(it)]
        return Finished(
            "finished", draft.answers, chosen, result, (), left, self._name(), draft.tries, draft.failures
        )

    def _is_ours(self, problem: Problem) -> bool:
        if self.leeway.is_whole:
            return True
        field = self.calculator.form.cells.get((problem.at or problem.filled.prefix).partition(".")[0])
        return any(field is it and self.leeway.is_within(self.draft.root, it) for it in self.search.inputs)

    def _without_idle(self, filled: FilledForm) -> dict[str, Any]:
        """Without the answers that chance gave and that nothing asks for any more."""
        answers, given = dict(filled.given), self.leeway.given_in(filled) or {}
        for field in filled.form.inputs:
            answer, kept = filled.answer(field), given_for(field, given)
            if field.id not in answers:
                continue
            if not answer.asked:
                answers[field.id] = kept
            elif isinstance(field, RowsInput) and not answer.follows_default:
                rows = {row.key: self._without_idle(row) for row in filled.rows(field)}
                idle = {key: kept[key] for key in answer.unused if key in (kept or {})}
                answers[field.id] = rows | idle if field.loop else list(rows.values())
        return {name: answer for name, answer in answers.items() if answer is not None}

    def _name(self) -> str:
        run, link = self.draft.root.run, self.calculator.chance.names
        with suppress(RulesError):
            if link and isinstance(table := run.find(link.text.removeprefix("tables/")), TableValue):
                return drawn_words(table, run, self.draft.random)
        return ""

    def _broken_by_the_given(self) -> list[str]:
        """Only the rules that have had a good part in its failing."""
        self.draft.take(self.leeway.given)
        stuck = self.repairer.stuck
        broken = [it.id for it in self.search.gauges() if it.is_obstacle and it.kind == "illegal"]
        return [it for it in broken if self.leeway.given and 5 * stuck[it] >= max(stuck.values(), default=1)]

    def _note_how_near(self) -> None:
        self.draft.take(self.draft.answers)
        self.search.reach = Reach(len(self.search.inputs))
        ids = [it.id for it in self.search.gauges() if it.is_obstacle]
        if not self._nearest or 0 < len(ids) < (self._nearest[0] or len(ids) + 1):
            self._nearest = len(ids), self.draft.answers, ids

    def _stopped(self, ending: Ending, nearest: Answers, ids: Sequence[str]) -> Finished:
        draft = self.draft
        result = draft.sheet.result(nearest)
        kinds = ("illegal", "incomplete", "unusable", "unknown")
        problems = [it for it in result.problems if it.id in ids and it.counts_as in kinds]
        problems.sort(key=lambda it: -self.repairer.stuck[it.id])
        return Finished(
            ending,
            self.start,
            self.start,
            result,
            problems[:_MOST_NAMED],
            (),
            "",
            draft.tries,
            draft.failures,
        )


def blank_lists(root: FilledForm) -> Iterator[Problem]:
    """Picks that the rules allow for, and for which they list nothing."""
    for filled in root.with_rows():
        for field in (it for it in filled.form.inputs if isinstance(it, ChoiceInput) and it.optional):
            answer = filled.answer(field)
            missing = (answer.count or 0) - len(answer.chosen) if answer.asked and not answer.options else 0
            if missing > 0 and field.other:
                message = f"{field.label}: type in {missing}."
                yield Problem("note", field.id, message, filled, field.path, filled.prefix + field.id)


def finish(
    game: Game,
    calculator: Calculator,
    given: Answers | None = None,
    seed: int = 0,
    readings: Mapping[str, str] | None = None,
    most_tries: int = limits.CHANCE_TRIES,
) -> Finished:
    finisher = Finisher(Worksheet(game, calculator, readings or {}), given or {}, seed, most_tries=most_tries)
    return to_the_end(finisher.work())


def to_the_end(work: Iterator[Finished | None]) -> Finished:
    return next(filter(None, work))
