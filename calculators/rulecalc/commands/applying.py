"""The one way in which a document changes."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from rulecalc.actions.action import find_action, perform
from rulecalc.actions.changes import edited
from rulecalc.actions.log import LogLine
from rulecalc.actions.migrating import migrated
from rulecalc.actions.throws import Thrower, Thrown, label_of
from rulecalc.commands.answering import answers_after, ids_from
from rulecalc.commands.kinds import Act, Command, Fill, Note, Rename, Share, ThrowRoll
from rulecalc.commands.marks import without_touched
from rulecalc.commands.public_lines import PublicLine
from rulecalc.commands.shared_changes import with_shared
from rulecalc.commands.telling import change_lines, is_fight, order_lines, orders_in
from rulecalc.commands.turns import whose_turn
from rulecalc.errors import InputError
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.locating import GONE, locate
from rulecalc.evaluation.run import Run
from rulecalc.evaluation.scope import attempt
from rulecalc.model.parts import Roll
from rulecalc.results.documents import Document
from rulecalc.results.result import fill_form
from rulecalc.results.worksheet import Worksheet

_IDS_KEPT = 200
"""For each sender, so that the GM's typing never pushes out the id of a player's attack."""
_SENDERS_KEPT = 30


class Applied(NamedTuple):
    document: Document
    lines: Sequence[LogLine] = ()
    """Those that the log has gained."""
    is_repeat: bool = False


def apply(worksheet: Worksheet, document: Document, command: Command) -> Applied:
    """The document after a command, under the worksheet's rules. Nothing else has a say, not even chance.

    A command that it has had before changes nothing. One that no longer fits raises `InputError`.
    """
    if has_had(document, command):
        return Applied(document, is_repeat=True)
    sender, _, own_id = command.id.rpartition(":")
    known = document.applied.get(sender, ())
    others = [pair for pair in document.applied.items() if pair[0] != sender][1 - _SENDERS_KEPT :]
    document, lines = _changed(worksheet, document, command)
    lines = [line._replace(id=f"{command.id}/{at}" if at else command.id) for at, line in enumerate(lines)]
    log = document.log
    for line in lines:
        log = log.adding(line)
    applied = {**dict(others), sender: [*known, own_id][-_IDS_KEPT:]}
    return Applied(replace(document, log=log, applied=applied), lines)


def has_had(document: Document, command: Command) -> bool:
    sender, _, own_id = command.id.rpartition(":")
    return own_id in document.applied.get(sender, ())


def _changed(worksheet: Worksheet, document: Document, command: Command) -> tuple[Document, list[LogLine]]:
    if isinstance(command, Rename):
        return replace(document, name=command.name), []
    if isinstance(command, Share):
        return with_shared(worksheet, document, command)
    if isinstance(command, Note):
        parts = {"throws": command.throws, "rows": command.rows, "public": command.public}
        return document, [LogLine(command.text, command.working, kind="note", **parts)]
    root, is_told = worksheet.filled(document.answers), is_fight(worksheet.calculator)
    if isinstance(command, ThrowRoll):
        thrower = Thrower(command.faces, None)
        if not (thrown := throw_roll(root, command.roll, thrower)):
            raise InputError(thrower.slip or "That roll cannot be made now.")
        return document, [throw_line(thrown)]
    if isinstance(command, Act):
        orders = orders_in(root) if is_told else None
        after, line = _act(worksheet, root, command)
        lines = [line, *(order_lines(orders, after, bool(line.throws)) if orders else ())]
    else:
        # A row that was kept for later fights may be older than the rules.
        answers = migrated(worksheet.game, root.form, answers_after(root, command), worksheet.readings)
        if not (isinstance(command, Fill) and "" in command.answers):
            answers = without_touched(root.form, document.answers, answers)
        after, lines = worksheet.filled(answers), []
        if is_told:  # The worksheet has moved on, so the form as it was is made afresh.
            before = fill_form(Run(worksheet.game, worksheet.readings), root.form, document.answers)
            log, lines = change_lines(before, after, document.log)
            document = replace(document, log=log)
    return replace(document, answers=worksheet.stored(after)), lines


def _act(worksheet: Worksheet, root: FilledForm, command: Act) -> tuple[FilledForm, LogLine]:
    if command.turn is not None and list(command.turn) != whose_turn(root):
        raise InputError("The turn has moved on, so that was not done.")
    run = find_action(root, command.action, command.key, command.asked)
    consequence = perform(run, command.faces, None)
    line = consequence.line._replace(rows=[run.owner.dotted] if isinstance(run.owner, Row) else [])
    calculator = worksheet.calculator
    public = PublicLine(calculator, root, command, run, consequence) if is_fight(calculator) else None
    before = root.given  # The worksheet changes `root` in place.
    answers = (
        edited(root, consequence.writes, ids_from(command), worksheet.filled)
        if consequence.writes
        else before
    )
    after = worksheet.filled(without_touched(root.form, before, answers))
    return after, line._replace(public=public and public.finish(after))


def with_dice(root: FilledForm, command: Act | ThrowRoll, random: Random) -> Act | ThrowRoll:
    """The command with every die that it needs: those that it lacks are rolled now."""
    thrower = Thrower(command.faces, random)
    if isinstance(command, ThrowRoll):
        throw_roll(root, command.roll, thrower)
    elif (run := find_action(root, command.action, command.key, command.asked)).action.has_dice:
        run.consequence(thrower)
    return replace(command, faces=thrower.faces)


def throw_roll(root: FilledForm, name: str, thrower: Thrower) -> Thrown | None:
    """One of the form's own rolls. `None` while it waits for faces or for an answer."""
    filled, cell = locate(root, name)
    if not isinstance(roll := filled.cells.get(cell), Roll):
        raise InputError(GONE)
    label = label_of(roll, filled)
    return attempt(filled.run, roll.path, lambda: thrower.throw(name, label, roll, filled), None)


def throw_line(thrown: Thrown) -> LogLine:
    owner = thrown.fall.outer
    rows = [owner.dotted] if isinstance(owner, Row) else []
    return LogLine(thrown.words(), list(thrown.working()), throws=[thrown.record()], rows=rows)
