"""All that a reader can do to a calculator. The page sends each edit as its name and some texts.

An edit may change the view's state and may make commands. Only commands change the document.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rulecalc.commands.applying import has_had, with_dice
from rulecalc.commands.kinds import Act, ThrowRoll, read_command
from rulecalc.model.stored_json import read_json
from rulecalc.view import chance_edits, form_edits, looking, play_edits, row_edits, taking
from rulecalc.view.editor import Editor

Edit = Callable[..., None]


def _named(edit: Edit) -> Edit:
    """For an edit whose first text is a dotted name. A row's number in it means the row that is there now."""
    return lambda editor, name, *texts: edit(editor, editor.lasting(name), *texts)


EDITS: Mapping[str, Edit] = {
    "open": looking.open_fold,
    "close": looking.close_fold,
    "open_row": _named(looking.open_row),
    "search": _named(looking.search),
    "step": looking.step,
    "turn": looking.turn_to,
    "compare": looking.compare,
    "stop_comparing": looking.stop_comparing,
    "own_dice": looking.own_dice,
    "applies_at_once": looking.applies_at_once,
    "older": looking.older,
    "cancel_roll": looking.cancel_roll,
    "set": _named(form_edits.set_answer),
    "clear": _named(form_edits.clear),
    "pick": _named(form_edits.pick),
    "drop": _named(form_edits.drop),
    "forget": _named(form_edits.forget),
    "waive": _named(form_edits.waive),
    "enforce": _named(form_edits.enforce),
    "rename": form_edits.rename,
    "add": _named(form_edits.add),
    "remove": _named(form_edits.remove),
    "earlier": _named(form_edits.earlier),
    "roll": _named(form_edits.roll),
    "roll_all": _named(form_edits.roll_all),
    "generate": form_edits.generate,
    "finish": chance_edits.finish,
    "again": chance_edits.roll_again,
    "opponents": _named(chance_edits.add_opponents),
    "go_on": chance_edits.go_on,
    "stop_chance": chance_edits.stop,
    "mode": play_edits.mode,
    "reveal": _named(play_edits.reveal),
    "show": play_edits.show,
    "dismiss": play_edits.dismiss,
    "show_row": _named(play_edits.show_row),
    "act": _named(play_edits.act),
    "roll_action": play_edits.roll_action,
    "apply": play_edits.apply_action,
    "apply_with": play_edits.apply_with,
    "throw": _named(play_edits.throw),
    "faces": _named(play_edits.type_faces),
    "log_throw": _named(play_edits.log_throw),
    "confirm": row_edits.confirm,
    "add_rows": _named(row_edits.add_rows),
    "add_kept": _named(row_edits.add_kept),
    "copy_row": _named(row_edits.copy_row),
    "remove_row": _named(row_edits.remove_row),
    "edit_row": _named(row_edits.edit_row),
    "take": _named(taking.take),
    "follow": taking.follow,
    "add_entry": _named(taking.add_entry),
    "send_entry": taking.send_entry,
}


def carry_out(editor: Editor, sent: Sequence[str] | Mapping[str, Any]) -> None:
    """An edit from the page, or a command made elsewhere. With `"rolls": true`, its dice are rolled here."""
    if isinstance(sent, Mapping):
        command = read_command(read_json(json.dumps(sent)))
        is_new = not has_had(editor.document, command)
        if sent.get("rolls") is True and isinstance(command, (Act, ThrowRoll)) and is_new:
            command = with_dice(editor.root, command, editor.random)
        editor.submit(command)
    else:
        # A text box can hold half of a surrogate pair, which no file can.
        EDITS[sent[0]](editor, *(text.encode(errors="replace").decode() for text in sent[1:]))
