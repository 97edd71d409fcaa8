"""One action under way: what it asks, what it throws, and what it comes to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from rulecalc.actions.changes import Adding, Removing, Setting, Target, Write, as_row, find_cell, find_target
from rulecalc.actions.generating import dice_for
from rulecalc.actions.log import LogLine
from rulecalc.actions.pools import Spending
from rulecalc.actions.throws import Thrower, Thrown, label_of
from rulecalc.errors import InputError, RulesError, suggestion
from rulecalc.evaluation.answers import as_answer
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.locating import GONE, locate
from rulecalc.evaluation.new_answers import new_answers
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.problems import Problem, find_problems
from rulecalc.evaluation.run import Env
from rulecalc.evaluation.scope import Scope, attempt
from rulecalc.language.display import show
from rulecalc.language.syntax import parse
from rulecalc.language.values import Key, Value
from rulecalc.model.form import Action
from rulecalc.model.parts import Roll, ValueCell
from rulecalc.model.play import BorrowedRoll, Change
from rulecalc.model.source import Link
from rulecalc.working.text import working_lines
from rulecalc.working.trace import explain

DRAFT = "~."
"""The prefix of answers that are not yet the document's: those to an action's questions, or of a new row."""
_DICE = "dice"
_IN_THE_WAY = ("unusable", "unknown", "illegal", "incomplete")


class Consequence(NamedTuple):
    writes: Sequence[Write]
    line: LogLine
    thrown: Sequence[Thrown]


class ActionRun:
    def __init__(self, owner: FilledForm, action: Action, key: Key | None, asked: Mapping[str, Any]) -> None:
        self.owner, self.action, self.key = owner, action, key
        self.name = owner.prefix + action.id
        names = {} if key is None else {"key": key}
        self.filled = FilledForm(owner.run, owner, action.form, asked, names, DRAFT, owner.odds_of)

    def is_offered(self) -> bool:
        return attempt(
            self.owner.run, self.action.path, lambda: self.filled.env().applies(self.action), False
        )

    @cached_property
    def label(self) -> str:
        return self.filled.say(self.action.label)

    @property
    def title(self) -> str:
        return self.filled.say(self.action.title)

    @cached_property
    def problems(self) -> list[Problem]:
        return find_problems(self.filled)

    @property
    def obstacle(self) -> Problem | None:
        """The first problem that keeps it from being done."""
        return next((it for it in self.problems if it.kind in _IN_THE_WAY and not it.waived), None)

    def consequence(self, thrower: Thrower, with_working: bool = False) -> Consequence | None:
        """`None` until all its dice have fallen. Every formula reads the answers as they were before it.

        The working is most of the cost, and only the log needs it.
        """
        if not self.is_offered():
            raise InputError(f"{self.label or 'That'} cannot be done now.")
        if self.obstacle:
            raise InputError(self.obstacle.message)
        try:
            throws = dict(self._throws(thrower))
            if thrower.is_short:
                return None
            env = Scope[ValueCell](self.owner.run, self.filled, {}, throws).env()
            turns = [
                (change, inner)
                for change in self.action.changes
                for inner in env.repeated(change.loop)
                if inner.applies(change)
            ]
            writes = [write for change, inner in turns for write in self._writes(change, inner, thrower)]
            if thrower.is_short:
                return None
            spending = Spending(self.owner)
            for change, inner in turns:
                spending.note(change, inner)
            sentences = [inner.say(change.say) for change, inner in turns if change.say]
            line = self._line(env, thrower.thrown, writes, spending.words(), sentences, with_working)
            return Consequence([*writes, *spending.writes()], line, thrower.thrown)
        except Pending as pending:
            raise InputError(f"{pending.words}.") from None

    def _throws(self, thrower: Thrower) -> Iterator[tuple[str, Value]]:
        env = self.filled.env()
        for roll in self.action.form.rolls:
            yield (
                roll.id,
                thrower.throw(roll.id, roll.label, roll, self.filled) if env.applies(roll) else None,
            )
        for borrowed in self.action.throws:
            turns = [
                inner
                for inner in self.filled.env_of(borrowed.id).repeated(borrowed.loop)
                if inner.applies(borrowed)
            ]
            names = [
                f"{borrowed.id}.{at}" if borrowed.loop else borrowed.id for at in range(1, len(turns) + 1)
            ]
            thrown = tuple(self._borrow(borrowed, *turn, thrower) for turn in zip(names, turns, strict=True))
            yield borrowed.id, thrown if borrowed.loop else next(iter(thrown), None)

    def _borrow(self, borrowed: BorrowedRoll, name: str, env: Env, thrower: Thrower) -> Thrown | None:
        """The roll is found and not worked out, since a throw needs no odds."""
        match find_cell(parse(borrowed.roll.text).tree, env, self.filled):
            case (filled, Roll() as roll):
                label = env.say(borrowed.label) if borrowed.label else label_of(roll, filled)
                return (
                    thrower.throw(name, label, roll, filled) if filled.env_of(roll.id).applies(roll) else None
                )
        raise RulesError(f"'{borrowed.roll.text}' is not a roll", borrowed.roll.path)

    def _writes(self, change: Change, env: Env, thrower: Thrower) -> Iterator[Write]:
        for written, formula in change.sets:
            yield Setting(find_target(written, env, self.owner), as_answer(env.evaluate(formula)))
        for written, given in change.adds:
            answers = {name: as_answer(env.evaluate(formula)) for name, formula in given.items()}
            answers = {name: answer for name, answer in answers.items() if answer is not None}
            yield Adding(find_target(written, env, self.owner), answers)
        for written in change.rolls:
            target = find_target(written, env, self.owner)
            if thrown := thrower.throw(target.name, target.label, _roll_of(target), target.filled):
                yield Setting(target, as_answer(thrown.throw.total))
        if change.removes:
            yield Removing(as_row(env.evaluate(change.removes), change.removes))

    def _line(
        self,
        env: Env,
        thrown: Sequence[Thrown],
        writes: Sequence[Write],
        pools: list[str],
        sentences: list[str],
        with_working: bool,
    ) -> LogLine:
        action, working = self.action, self._working(thrown, writes) if with_working else []
        if action.say:
            text = env.say(action.say)
            text, working = (text, working + pools) if text else ("; ".join(pools) or self.label, working)
        else:
            heading = self.title if pools and thrown and self.title else self.label
            if self.key is not None and show(self.key) not in heading:
                heading = f"{heading}: {show(self.key)}"
            text = "; ".join([heading, *(each.words() for each in thrown), *pools])
        text = ". ".join([text.removesuffix(".") if sentences else text, *sentences])
        records = [each.record(len(thrown) == 1) for each in thrown] if with_working else []
        return LogLine(text, working, action.id, records)

    def _working(self, thrown: Sequence[Thrown], writes: Sequence[Write]) -> list[str]:
        working = list[str]()
        for value in self.action.form.values:
            if value.show != "hidden" and not isinstance(self.filled.result(value.id), Pending | None):
                working += working_lines(explain(value, self.filled))
        working += [f"Waived by the GM: {problem.message}" for problem in self.problems if problem.waived]
        working += [words for each in thrown for words in each.working()]
        return working + [words for it in writes if isinstance(it, Setting) and (words := _setting_words(it))]


def _roll_of(target: Target) -> Roll:
    """An input's own dice, as a roll that has nothing but them."""
    field = target.field
    if not (dice := dice_for(target.filled, field)):
        raise RulesError(f"'{field.id}' has no 'roll'", field.path)
    return Roll(
        when=None,
        rule=None,
        path=field.path,
        rests_on=(),
        id=field.id,
        label=field.label,
        dice={_DICE: replace(dice, id=_DICE, label="Dice")},
        values={},
        outcomes={},
        chart=Link(_DICE, field.path),
        otherwise="",
    )


def _setting_words(write: Setting) -> str:
    """Only figures are worth a line."""
    target, before = write.target, write.target.filled.result(write.target.field.id)
    if target.field.private:
        return ""
    if isinstance(before, dict) and target.key is not None:
        before = before[target.key]
    if type(before) is int and type(write.answer) is int and before != write.answer:
        return f"{target.label}: from {show(before)} to {show(write.answer)}"
    return ""


def keys_beside(owner: FilledForm, action: Action) -> Sequence[Key | None]:
    """The keys that an action is offered for, if it stands beside a value that has keys."""
    amounts = owner.result(action.beside.text) if action.beside else None
    return list(amounts) if isinstance(amounts, dict) else [None]


def find_action(root: FilledForm, dotted: str, key: str, asked: Mapping[str, Any]) -> ActionRun:
    owner, name = locate(root, dotted)
    actions = {action.id: action for action in owner.form.actions}
    if name not in actions:
        raise InputError(f"there is no action '{name}'{suggestion(name, actions)}")
    for known in keys_beside(owner, actions[name]):
        if key == ("" if known is None else str(known)):
            start = new_answers(ActionRun(owner, actions[name], known, {}).filled)
            return ActionRun(owner, actions[name], known, {**start, **asked})
    raise InputError(GONE)


def perform(run: ActionRun, typed: Mapping[str, str], random: Random | None) -> Consequence:
    """The whole of an action at once. Dice that are not typed are rolled, if there is a `random`."""
    thrower = Thrower(typed, random)
    if consequence := run.consequence(thrower, with_working=True):
        return consequence
    wanting = [box.numbered for box in thrower.boxes if box.name not in thrower.faces]
    raise InputError(thrower.slip or f"give the faces of: {', '.join(wanting)}")
