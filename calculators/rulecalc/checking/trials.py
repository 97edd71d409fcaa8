"""Trying a game on answers that no example gives: a few seeded characters, and a few rounds of each fight."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from rulecalc import limits
from rulecalc.actions.action import ActionRun, find_action, keys_beside, perform
from rulecalc.actions.changes import edited
from rulecalc.actions.intake import builder_for, intake_for, taken_answers
from rulecalc.chance.finishing import Finisher, to_the_end
from rulecalc.chance.questions import questions
from rulecalc.chance.shrinking import as_typed, smallest
from rulecalc.chance.stopping import rules_in_the_way
from rulecalc.chance.wandering import stand_ins, wander
from rulecalc.errors import DataPath, Fault, InputError, RulesError, TooLarge
from rulecalc.evaluation.answers import as_choices, with_answer
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.new_answers import new_answers
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Run
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import ChoiceInput, IntegerInput, RowsInput
from rulecalc.model.game import Game
from rulecalc.results.result import Result, calculate, fill_form
from rulecalc.results.worksheet import Worksheet

Answers = Mapping[str, Any]
_FEWEST_CHARACTERS = 2
_MOST_CHARACTERS = 12
_MOST_ACTIONS = 40
_FIGHTERS = 3
# Counted in the engine's steps, so that every machine reports the same. Small forms get more turns for it.
_STEPS = 15_000
_STEPS_FOR_A_TURN = 500
_TRIES = 600


class _Deed(NamedTuple):
    action: str
    key: str
    asked: Answers
    seed: int


def try_at_random(game: Game) -> list[Fault]:
    """Warnings only: rules that pass their own examples still make a site."""
    found: dict[DataPath, Fault] = {}
    made: dict[Calculator, list[Answers]] = {}
    for builder in (it for it in game.calculators.values() if it.is_builder):
        made[builder] = _Trial(game, builder, found).build()
    for fight in (it for it in game.calculators.values() if it.saves and it.rosters):
        _Trial(game, fight, found).fight(made)
    return list(found.values())


class _Trial:
    def __init__(self, game: Game, calculator: Calculator, found: dict[DataPath, Fault]) -> None:
        self.game, self.calculator, self.found = game, calculator, found
        self.sheet, self.random = Worksheet(game, calculator, {}), Random(f"{game.id}/{calculator.id}")
        self.steps = 0

    def build(self) -> list[Answers]:
        made: list[Answers] = []
        had: dict[str, list[str]] = {}
        while len(made) < _FEWEST_CHARACTERS or (len(made) < _MOST_CHARACTERS and self.steps < _STEPS):
            finisher = Finisher(self.sheet, {}, len(made), most_tries=_TRIES)
            finisher.filler.shunned = had  # So that a few characters come to most of the options.
            if len(made) < _FEWEST_CHARACTERS:  # Spending is most of what a large builder costs.
                finisher.spender.share = Fraction(1, 5)
            finished = to_the_end(finisher.work())
            if finished.ending == "out_of_tries":
                finished = to_the_end(Finisher(self.sheet, {}, len(made)).work())
            self.steps += finisher.draft.steps + _STEPS_FOR_A_TURN
            for answers in finished.failures.values():
                self._try(answers)
            if finished.ending != "finished":
                path = next((it.path for it in finished.in_the_way if it.path), self.calculator.path)
                rules = rules_in_the_way(finished)
                cause = f"; this stands in the way: {' '.join(rules)}" if rules else ""
                said = f"this builder cannot be finished{cause}"
                self.found.setdefault(path, Fault(path, said, warning=True))
                return made
            for field in (it for it in self.calculator.form.inputs if isinstance(it, ChoiceInput)):
                had.setdefault(field.id, []).extend(as_choices(finished.answers.get(field.id), True) or ())
            made.append(answers := self._completed(finished.answers))
            if len(made) == 1 or self.steps < _STEPS:
                self._vary(answers, is_first=len(made) == 1)
        self._play(made[-1], len(self.calculator.form.actions), _STEPS // 4)
        return made

    def _vary(self, answers: Answers, is_first: bool) -> None:
        """The last level is where a table runs out, and a starting character never gets there."""
        root = self.sheet.filled(answers)
        changes = [wander(root, self.random)]
        for it in questions(root) if is_first else ():
            field = root.form.cells.get(it.name)
            if isinstance(field, IntegerInput) and field.max and not field.more and len(it.choices) <= 30:
                changes.append({it.name: it.choices[-1]})
        for change in changes:
            self._try(self._with(answers, change))

    def _with(self, answers: Answers, change: Answers) -> Answers:
        for name, answer in change.items():
            with suppress(InputError):
                answers = with_answer(self.calculator.form, answers, name, answer)
        return answers

    def _completed(self, answers: Answers) -> Answers:
        """With something in place of what a person would type, so that no formula is left waiting."""
        for _ in range(3):
            if not (missing := stand_ins(self.sheet.filled(answers), self.random)):
                break
            answers = self._with(answers, missing)
        self._try(answers)
        return answers

    def fight(self, made: Mapping[Calculator, list[Answers]]) -> None:
        answers: Answers = new_answers(self.sheet.filled({}))
        for field in self.calculator.rosters:
            rows = [*self._taken(field, made), *[{}] * _FIGHTERS][: min(_FIGHTERS, field.max or _FIGHTERS)]
            answers = {**answers, field.id: rows + [{}] * (field.min - len(rows))}
        self._play(self._completed(answers), _MOST_ACTIONS, _STEPS)

    def _taken(self, field: RowsInput, made: Mapping[Calculator, list[Answers]]) -> Iterator[Answers]:
        builder = builder_for(self.game, field)
        for answers in made[builder][:1] if builder else ():
            assert builder
            try:
                intake = intake_for(field.form, builder, self.game)
                yield taken_answers(intake, fill_form(Run(self.game), builder.form, answers), "A")
            except InputError:
                continue
            except RulesError as error:
                self._warn(error, f"when a {builder.saves} joins")

    def _play(self, answers: Answers, most: int, steps: int) -> None:
        """Each action in its turn, the least tried first, so that a few rounds take in most of them."""
        tried: dict[DataPath, int] = {}
        self.steps = 0
        for _ in range(most):
            root = self.sheet.filled(answers)
            runs = [
                ActionRun(filled, action, key, {})
                for filled in root.with_rows()
                for action in filled.form.actions
                if not (action.beside and isinstance(filled.result(action.beside.text), Pending | None))
                for key in keys_beside(filled, action)[:2]
            ]
            self.random.shuffle(runs)
            runs.sort(key=lambda it: tried.get(it.action.path, 0))
            if self.steps > steps or not (run := next((it for it in runs if it.is_offered()), None)):
                return
            tried[run.action.path] = tried.get(run.action.path, 0) + 1
            after = self._act(root, answers, run)
            # What ends a fight leaves nothing else to try, so it is tried and then taken back.
            ended = self.calculator.play.ended if self.calculator.play else None
            with suppress(Pending, RulesError):
                if after is not None and not (ended and self.sheet.filled(after).env().evaluate(ended)):
                    answers = after

    def _act(self, root: FilledForm, answers: Answers, run: ActionRun) -> Answers | None:
        key, asked = "" if run.key is None else str(run.key), dict[str, Any]()
        with suppress(InputError):
            draft = find_action(root, run.name, key, {}).filled
            for name, answer in stand_ins(draft, self.random).items():
                asked = with_answer(draft.form, asked, name.removeprefix(draft.prefix), answer)
        deed = _Deed(run.owner.numbered + run.action.id, key, asked, self.random.getrandbits(32))
        after, errors = self._attempt(root, deed)
        self.steps += limits.STEPS - root.run.steps_left + _STEPS_FOR_A_TURN
        for error in (it for it in errors if self._is_new(it)):

            def fails(fewer: Answers, path: DataPath = error.path) -> bool:
                fresh = fill_form(Run(self.game), self.calculator.form, fewer)
                return any(it.path == path for it in self._attempt(fresh, deed)[1])

            if not fails(answers):
                self._warn(error, "in seeing which actions are offered")
            else:
                self._warn(error, f"in the action '{deed.action}'{self._with_words(answers, fails, asked)}")
        if after is not None:
            after = normalised_answers(self._try(after).filled)
        return after

    def _attempt(self, root: FilledForm, deed: _Deed) -> tuple[Answers | None, list[RulesError]]:
        after, random = None, Random(deed.seed)
        try:
            edits = perform(find_action(root, deed.action, deed.key, deed.asked), {}, random).writes
            after = edited(root, edits, random) if edits else None
        except InputError:
            pass
        except RulesError as error:
            return None, [error]
        return after, list(root.run.errors.values())

    def _try(self, answers: Answers) -> Result:
        result = self.sheet.result(answers)
        # Where a rule is broken the reader has been told so, and the formulas need not make sense.
        errors = () if result.status == "illegal" else list(result.filled.run.errors.values())
        for error in (it for it in errors if self._is_new(it)):

            def fails(fewer: Answers, path: DataPath = error.path) -> bool:
                found = calculate(self.game, self.calculator.id, fewer)
                return found.status != "illegal" and any(
                    it.path == path for it in found.filled.run.errors.values()
                )

            self._warn(error, self._with_words(answers, fails, {}).strip())
        return result

    def _with_words(self, answers: Answers, fails: Callable[[Answers], bool], asked: Answers) -> str:
        form = self.calculator.form
        words = " ".join([*as_typed(form, smallest(answers, fails)), *(f"{k}={v}" for k, v in asked.items())])
        return f" with {words}" if words else ""

    def _is_new(self, error: RulesError) -> bool:
        return error.path not in self.found and not isinstance(error, TooLarge)

    def _warn(self, error: RulesError, occasion: str) -> None:
        path = error.path or self.calculator.path
        said = f"{error.message} ({occasion or 'with the default answers'})"
        self.found.setdefault(path, Fault(path, said, error.near, warning=True))
