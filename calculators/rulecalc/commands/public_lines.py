"""The players' version of an action's line in the log, made from its parts and never from the GM's text."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache, partial
from typing import Any

from rulecalc.actions.action import ActionRun, Consequence
from rulecalc.actions.changes import Removing
from rulecalc.actions.throws import Thrown
from rulecalc.commands.audience import (
    SEAT_PREFIX,
    Appearance,
    appearance_of,
    fighter_round,
    fighters,
    is_hidden,
    is_open,
    public_name,
)
from rulecalc.commands.kinds import Act
from rulecalc.commands.turns import standing_of
from rulecalc.commands.veil import MENTION, Veil, mention, turn_names
from rulecalc.dice.mentions import mentions, names_in
from rulecalc.dice.throw import Fall, Throw, bar_of
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.scope import Scope
from rulecalc.language.display import show
from rulecalc.language.values import Value
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Action, RowsInput
from rulecalc.model.parts import ValueCell
from rulecalc.model.source import Formula, Wording
from rulecalc.working.text import INDENT, working_lines
from rulecalc.working.trace import explain

_WORKING_DEPTH = 2
_BESIDE_THE_POINT = ("when", "say", "label")
"""These say whether an action can be done and how it reads, and not what it does."""


@lru_cache(maxsize=256)
def is_done_by_whoever_is_up(action: Action, field: RowsInput) -> bool:
    """As an attack is: it is on its target's row, and what it does rests on the fighter whose turn it is."""
    form = action.form
    parts = ([it for it in form.cells.values() if it not in form.inputs], action.throws, action.changes)
    return not turn_names(field).isdisjoint(name for it in _formulas(parts) for name in names_in(it))


def _formulas(part: object) -> Iterator[Formula | Wording]:
    if isinstance(part, (Formula, Wording)):
        yield part
    elif is_dataclass(part):
        yield from _formulas(
            [getattr(part, it.name) for it in fields(part) if it.name not in _BESIDE_THE_POINT]
        )
    elif isinstance(part, (dict, list, tuple)):
        for member in part.values() if isinstance(part, dict) else part:
            yield from _formulas(member)


def actor_of(run: ActionRun) -> Row | None:
    """The fighter who does it, if one does."""
    owner = fighter_round(run.owner)
    if owner is run.owner and owner and is_done_by_whoever_is_up(run.action, owner.group.field):
        return next((row for row in owner.group.rows if standing_of(row).is_up), None)
    return owner


class PublicLine:
    """It is begun before the action's writes are made, and finished after."""

    def __init__(
        self, calculator: Calculator, root: FilledForm, command: Act, run: ActionRun, consequence: Consequence
    ) -> None:
        self._said = ""
        """The rules' own sentence, if it rests on no secret. It then stands alone."""
        self._text, self._working = "", list[str]()
        self._names = {row.dotted: public_name(row) for row in fighters(root) if not is_hidden(row)}
        edited = (
            write.row if isinstance(write, Removing) else write.target.filled for write in consequence.writes
        )
        touched = {row.dotted: row for filled in edited if (row := fighter_round(filled))}
        self._before = {name: appearance_of(row) for name, row in touched.items() if name in self._names}

        owner, actor = fighter_round(run.owner), actor_of(run)
        is_players = command.id.startswith(SEAT_PREFIX)
        if any(row.dotted not in self._names for row in (owner, actor) if row):
            return
        if (
            consequence.thrown
            and owner
            and not (is_players or (actor and _is_seen_to_act(actor, consequence)))
        ):
            return  # A roll that the GM makes for someone, out of their turn.
        if not owner and not consequence.writes:
            return
        if not owner and _names_who_is_next(root, run.action) and not all(map(is_open, fighters(root))):
            return  # That rests on secrets, which is slow to find out. Players see the turn anyway.
        is_among_players = bool(owner and actor and is_open(owner) and is_open(actor))
        known: Container[str] = command.asked if is_players or is_among_players else ()
        veil = Veil(root, calculator)
        if not (veiled := veil.action(run, known)):
            return
        if owner and actor and consequence.thrown:
            self._tell_throws(veil, veiled, consequence.thrown, owner, actor)
        elif (say := run.action.say) and not (run.action.form.rolls or run.action.throws):
            self._said = veil.known(lambda: veiled.filled.env().say(say)) or ""
        if not consequence.thrown and owner and actor and actor is not owner:
            self._text = _heading(veil, veiled, owner, actor)

    def finish(self, after: FilledForm) -> dict[str, Any] | None:
        """As the log keeps it. `names` is for fighters that leave the fight."""
        rows = [row for row in fighters(after) if row.dotted in self._before and not is_hidden(row)]
        changes = [_change(row, self._before[row.dotted]) for row in rows]
        sentences = [self._said] if self._said else [self._text, *changes]
        text = ". ".join(it.removesuffix(".") for it in sentences if it)
        named = set(MENTION.findall("".join([text, *self._working])))
        if not text or not named <= self._names.keys():
            return None
        return {
            "text": text,
            "working": self._working,
            "names": {it: self._names[it] for it in sorted(named)},
        }

    def _tell_throws(
        self, veil: Veil, veiled: ActionRun, throws: Sequence[Thrown], owner: Row, actor: Row
    ) -> None:
        results, twins = [], dict[str, Value]()
        for thrown in throws:
            roll, verdict = thrown.fall.roll, thrown.throw.verdict
            fall = _veiled_fall(veil, thrown) if is_open(actor) else None
            figures, working = _known_figures(veil, fall, thrown.throw) if fall else ([], [])
            if words := ", ".join(filter(None, [verdict, *figures])):
                results.append(words)
            if working:
                self._working += [f"{roll.label}: {words}", *(INDENT + it for it in working)]
            if fall and words and roll in veiled.action.form.rolls:
                twins[roll.id] = Thrown(roll.label, fall, thrown.throw._replace(summary=words))
        heading, action = _heading(veil, veiled, owner, actor), veiled.action
        self._text = f"{heading}: {'; '.join(results)}" if results else heading
        if action.say and not action.throws and len(twins) == len(action.form.rolls):
            env = Scope[ValueCell](veil.run, veiled.filled, {}, twins).env()
            said = veil.known(partial(env.say, action.say)) or ""
            self._text = said if mention(actor) in said else self._text


def _names_who_is_next(root: FilledForm, action: Action) -> bool:
    trackers = (field.tracker for field in root.form.tracked if field.tracker)
    passes_turn = any(link.text == action.id for tracker in trackers for link in tracker.ends_turn)
    return passes_turn and any(isinstance(root.cells.get(it), ValueCell) for it in names_in(action.say))


def _is_seen_to_act(actor: Row, consequence: Consequence) -> bool:
    return standing_of(actor).is_up or (is_open(actor) and bool(consequence.writes))


def _heading(veil: Veil, veiled: ActionRun, owner: Row, actor: Row) -> str:
    action, env = veiled.action, veiled.filled.env()
    title, label = (it and veil.known(partial(env.say, it)) for it in (action.title, action.label))
    if title and mention(actor) in title:
        return title
    target = "" if owner is actor else f" on {mention(owner)}"
    return f"{mention(actor)}, {title or label or 'an action'}{target}"


def _veiled_fall(veil: Veil, thrown: Thrown) -> Fall | None:
    """The same throw under the veil. Everyone has seen which dice fell, and what came of them."""
    roll, throw = thrown.fall.roll, thrown.throw
    if not (scope := veil.twin(thrown.fall.outer)):
        return None
    dice = {name: replace(die, when=None) if name in throw.faces else die for name, die in roll.dice.items()}
    fall = Fall(replace(roll, dice=dice), scope, throw.faces, None)
    named = (name for name, outcome in roll.outcomes.items() if outcome.show != "hidden")
    fall.results |= {name: (name in throw.outcomes, 0) for name in named}
    return fall


def _known_figures(veil: Veil, fall: Fall, throw: Throw) -> tuple[list[str], list[str]]:
    """The totals and the working of a throw, as far as they rest on nothing secret."""
    roll, dice = fall.roll, fall.roll.dice
    values = [name for name, value in roll.values.items() if value.show != "hidden"]
    fallen = [name for name, die in dice.items() if not die.when]
    found = {name: veil.known(partial(fall.find, name)) for name in (*fallen, *values)}
    known = [name for name, value in found.items() if value is not None]
    charted = fall.cells.get(roll.chart.text)
    counted = set(mentions(charted)) if isinstance(charted, ValueCell) and charted.id in known else set()
    totals = [name for name in (roll.chart.text, *fallen) if name in known and name not in counted]
    working = [
        f"{dice[name].label} ({throw.dice[name]}): {throw.faces[name]}"
        for name in known
        if name in throw.faces
    ]
    # Nothing is learnt from the damage of a miss.
    for name in (name for name in known if name in roll.values and (found[name] or name == roll.chart.text)):
        working += working_lines(explain(roll.values[name], fall, _WORKING_DEPTH))
    figures = [f"{fall.cells[name].label} {show(bar_of(found[name]))}" for name in dict.fromkeys(totals)]
    return figures, working


def _change(row: Row, before: Appearance) -> str:
    after = appearance_of(row)
    earlier = {gauge.label: gauge.left for gauge in before.gauges}
    moved = [it for it in after.gauges if earlier.get(it.label, it.left) != it.left]
    parts = [f"{it.label} from {show(earlier[it.label])} to {show(it.left)}" for it in moved]
    if after.health != before.health and (not moved or after.health == "out"):
        parts.append(after.health or "unhurt")
    if after.words != before.words:
        parts += after.words or [f"no longer {words}" for words in before.words]
    return f"{mention(row)}: {', '.join(parts)}" if parts else ""
