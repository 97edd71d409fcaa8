"""A change that comes from the other half of a character: its sheet, or a fight."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import replace

from rulecalc.actions.log import Log, LogLine
from rulecalc.actions.sharing import with_own_parts
from rulecalc.commands.answering import answers_after
from rulecalc.commands.kinds import Fill, Share
from rulecalc.commands.merging import merged
from rulecalc.commands.telling import in_words
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.locating import locate_row
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.run import Run
from rulecalc.model.form import Input, RowsInput
from rulecalc.model.parts import ValueCell
from rulecalc.results.documents import Document
from rulecalc.results.result import fill_form
from rulecalc.results.worksheet import Worksheet

_KIND = "shared"
_ON_A_SHEET = "On the sheet of {who}, {what} went from {old} to {new}"
_AT_THE_TABLE = "At the table, {what} went from {old} to {new}"
_IN_A_FIGHT = "In a fight, {what} went from {old} to {new}"


def with_shared(worksheet: Worksheet, document: Document, command: Share) -> tuple[Document, list[LogLine]]:
    root = worksheet.filled(document.answers)
    prefix = locate_row(root, command.row).prefix if command.row else ""
    own = normalised_answers(locate_row(root, command.row) if command.row else root)
    filling = {prefix + name: with_own_parts(own.get(name), it) for name, it in command.answers.items()}
    if isinstance(command.before, dict) and not command.row:
        filling = {"": merged(root.form, own, command.before, command.answers)}
    answers = answers_after(root, Fill(filling))
    # The worksheet is about to move on, so the form as it was is made afresh.
    before = fill_form(Run(worksheet.game, worksheet.readings), root.form, document.answers)
    after = worksheet.filled(answers)
    log, lines = _lines(command, before, after, document.log)
    return replace(document, answers=normalised_answers(after), log=log), lines


def _lines(command: Share, before: FilledForm, after: FilledForm, log: Log) -> tuple[Log, list[LogLine]]:
    """The new line, and the log to add it to. A change that is taken back takes its line with it."""
    if command.row:
        before, after = locate_row(before, command.row), locate_row(after, command.row)
    last = log.lines[-1] if log.lines else LogLine("")
    if command.takes_back and (last.kind, last.was) == (_KIND, _fingerprint(after)):
        return log.without_last(), []
    if not (changes := list(_changes(command, before, after))):
        return log, []
    words, who = (_ON_A_SHEET, after.name) if isinstance(after, Row) else (_IN_A_FIGHT, "")
    words = words if command.before is None else _AT_THE_TABLE
    text = ". ".join(words.format(who=who, what=what, old=old, new=new) for what, old, new in changes)
    if command.row:
        return log, [LogLine(text, kind="change", rows=[command.row])]
    return log, [LogLine(text, kind=_KIND, was=_fingerprint(before))]


def _changes(command: Share, before: FilledForm, after: FilledForm) -> Iterator[tuple[str, str, str]]:
    """A pool is told by what is left in it, which says more than the answers behind it."""
    pools = [cell for cell in after.form.values if cell.out_of]
    inputs = [field for field in after.form.inputs if field.id in command.answers]
    for cells in (pools, inputs):
        told = [(cell.label, _words(before, cell), _words(after, cell)) for cell in cells]
        if moved := [(what, old, new) for what, old, new in told if old != new]:
            yield from moved
            return


def _words(filled: FilledForm, cell: Input | ValueCell) -> str:
    if isinstance(cell, RowsInput):
        return ", ".join(row.name for row in filled.rows(cell)) or "none"
    return in_words(filled, cell)


def _fingerprint(filled: FilledForm) -> str:
    """Stands for its pools and inputs as they read, however they are stored."""
    cells = [*filled.form.inputs, *(cell for cell in filled.form.values if cell.out_of)]
    return f"{zlib.crc32(json.dumps([_words(filled, cell) for cell in cells]).encode()):x}"
