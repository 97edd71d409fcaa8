"""The actions that a player may take, and the check of one that a player has sent."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from rulecalc.actions.action import ActionRun, find_action, keys_beside
from rulecalc.actions.sharing import has_ended
from rulecalc.commands.audience import fighters, is_hidden, public_name, seat_of, tracker_of
from rulecalc.commands.kinds import Act
from rulecalc.commands.public_lines import is_done_by_whoever_is_up
from rulecalc.commands.turns import standing_of, whose_turn
from rulecalc.commands.veil import MENTION, Veil, chooses_fighters
from rulecalc.errors import InputError
from rulecalc.evaluation.answers import as_answer
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.language.display import show
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import (
    Action,
    ChoiceInput,
    DiceInput,
    Input,
    IntegerInput,
    NumberInput,
    TextInput,
    ToggleInput,
)
from rulecalc.players.projection import round_of

NOT_NOW = "That cannot be done now."
_LONGEST_ANSWER = 200
_OPTIONS = 100


class Offers:
    """One seat's. They are its fighter's own actions, those that it does to others, and ending its turn."""

    def __init__(self, calculator: Calculator, root: FilledForm, seat: str) -> None:
        self._calculator, self._root = calculator, root
        own = () if has_ended(calculator, root) else (row for row in fighters(root) if seat_of(row) == seat)
        self._acting = [row for row in own if _may_act(row)]

    def to_json(self) -> dict[str, Any] | None:
        """Targets mostly have the same questions, so each form is given once, and then by its number."""
        forms: list[dict[str, Any]] = []
        places: dict[str, list[int]] = {}
        for run in self._runs():
            if form := self._form(run):
                forms += [form] * (form not in forms)
                place = run.owner.dotted if isinstance(run.owner, Row) else ""
                places.setdefault(place, []).append(forms.index(form))
        return {"turn": self._turn(), "forms": forms, "on": places} if forms else None

    def command(self, request: Mapping[str, Any], command_id: str) -> Act:
        """Raises `InputError`, in words that hold no secret, unless the request is for one of these."""
        if not self._acting:
            raise InputError("It is not your turn, so that was not done.")
        if request.get("turn") != self._turn():
            raise InputError("The turn has moved on, so that was not done.")
        key, asked = request.get("key", ""), request.get("asked", {})
        run = next((it for it in self._runs() if (it.name, _key(it)) == (request.get("action"), key)), None)
        if not run or not isinstance(asked, dict) or not (form := self._form(run)):
            raise InputError(NOT_NOW)
        asks = {ask["id"]: ask for ask in form["asks"]}
        if not all(name in asks and _is_answer(answer, asks[name]) for name, answer in asked.items()):
            raise InputError(NOT_NOW)
        veiled = self._veil.action(find_action(self._root, run.name, key, asked), asked)
        for field in (field for field in run.action.form.inputs if field.id in asks):
            # Under the veil, so that what is wrong with an answer can be told.
            for flag in (
                veiled.filled.answer(field).flags if veiled and "options" not in asks[field.id] else ()
            ):
                if flag.kind in ("unusable", "illegal", "incomplete"):
                    raise InputError(NOT_NOW if MENTION.search(flag.message) else flag.message)
        return Act(run.name, key, asked, turn=whose_turn(self._root), id=command_id)

    @cached_property
    def _veil(self) -> Veil:
        return Veil(self._root, self._calculator)

    def _turn(self) -> str:
        return " ".join([round_of(self._calculator, self._root), *(row.dotted for row in self._acting)])

    def _runs(self) -> Iterator[ActionRun]:
        for own in self._acting:
            field, holder = own.group.field, own.group.filled
            for row in (row for row in own.group.rows if not is_hidden(row)):
                theirs = (it for it in row.form.actions if row is own or is_done_by_whoever_is_up(it, field))
                yield from (run for action in theirs for run in _offered(row, action))
            ending = {link.text for link in tracker_of(own).ends_turn}
            yield from (run for it in holder.form.actions if it.id in ending for run in _offered(holder, it))

    def _form(self, run: ActionRun) -> dict[str, Any] | None:
        """Nothing, if it needs an answer that a player cannot be asked for."""
        started = find_action(self._root, run.name, _key(run), {})
        if not (veiled := self._veil.action(started, ())):
            return None
        asks = []
        for field in run.action.form.inputs:
            if ask := self._ask(field, started, veiled):
                asks.append(ask)
            elif any(flag.kind == "incomplete" for flag in started.filled.answer(field).flags):
                return None
        label = self._veil.known(partial(veiled.filled.env().say, run.action.label))
        if not label or MENTION.search(label):
            return None
        if run.key is not None:
            label = f"{label}: {show(run.key)}"
        return {
            "id": run.action.id,
            "key": _key(run),
            "label": label,
            "asks": asks,
            "rolls": run.action.has_dice,
        }

    def _ask(self, field: Input, real: ActionRun, veiled: ActionRun) -> dict[str, Any] | None:
        """A question whose default, bounds or options rest on a secret is left as the GM has it."""
        if field.more or field.private or field.id in veiled.filled.waiting:
            return None
        ask: dict[str, Any] = {
            "id": field.id,
            "label": field.label,
            "type": field.type_name,
            "optional": field.optional,
        }
        options = real.filled.answer(field).options or ()
        if isinstance(field, ChoiceInput) and chooses_fighters(real, field):
            # On another's row, this could only be a choice of who does it.
            if field.many or not (isinstance(real.owner, Row) and real.owner in self._acting):
                return None
            seen = [row for row in options if isinstance(row, Row) and self._veil.twin(row)]
            return ask | {"options": [[str(row), public_name(row)] for row in seen if not is_hidden(row)]}
        value = self._veil.known(partial(veiled.filled.find, field.id))
        answer = veiled.filled.answers.get(field.id)
        if not answer or not answer.asked:
            return None
        if value is None and not (field.optional or any(it.kind == "incomplete" for it in answer.flags)):
            return None
        if isinstance(field, ChoiceInput) and not field.many and answer.options is not None:
            ask["options"] = [[str(as_answer(it)), show(it)] for it in answer.options[:_OPTIONS]]
            ask["other"] = field.other
            if MENTION.search(str([words for _, words in ask["options"]])):
                return None
        elif not isinstance(field, (IntegerInput, NumberInput, ToggleInput, TextInput, DiceInput)):
            return None
        ask["default"] = as_answer(value)
        return {key: part for key, part in ask.items() if part is not None and part is not False}


def _may_act(row: Row) -> bool:
    """Where the rules have no turns, anyone may act at any time."""
    return not is_hidden(row) and (not tracker_of(row).turn or standing_of(row).is_up)


def _offered(filled: FilledForm, action: Action) -> Iterator[ActionRun]:
    runs = (ActionRun(filled, action, key, {}) for key in keys_beside(filled, action))
    return (run for run in runs if run.is_offered())


def _key(run: ActionRun) -> str:
    return "" if run.key is None else str(run.key)


def _is_answer(answer: Any, ask: Mapping[str, Any]) -> bool:
    if not isinstance(answer, (str, bool)) or len(str(answer)) > _LONGEST_ANSWER:
        return False
    return "options" not in ask or ask.get("other") or any(answer == it for it, _ in ask["options"])
