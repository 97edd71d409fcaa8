"""The edits that leave answers to chance.

Each works for a moment. If that was not enough, the view shows its progress and the page sends `go_on`, so
that other edits, such as the one that cancels it, get their turn. Nothing changes until it is done.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from rulecalc import limits
from rulecalc.chance.again import finisher_for
from rulecalc.chance.finishing import Finished, Finisher
from rulecalc.chance.opponents import opponents
from rulecalc.chance.ownership import marked
from rulecalc.chance.stopping import heading_for
from rulecalc.commands.kinds import AddRows, Fill, Rename
from rulecalc.commands.marks import NAME, marks_in, with_marks
from rulecalc.errors import InputError
from rulecalc.evaluation.inputs import whole_number
from rulecalc.evaluation.locating import locate_rows
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.results.report import problem_text
from rulecalc.results.worksheet import Worksheet
from rulecalc.view.chance import fingerprint
from rulecalc.view.editor import Editor
from rulecalc.view.play_edits import dismiss
from rulecalc.view.row_panels import room_in

_FIRST_SECONDS = 0.2
_LATER_SECONDS = 0.15


class _Progress(NamedTuple):
    done: int
    most: int
    ending: Callable[[Editor], None] | None = None


_underway: dict[str, Iterator[_Progress]] = {}
"""At most one piece of work, by what it is. Its seed is in the view's state, so it can be done over."""


def finish(editor: Editor, step: str = "") -> None:
    _begin(editor, {"kind": "finish", "subject": step})


def roll_again(editor: Editor, name: str = "") -> None:
    _begin(editor, {"kind": "again", "subject": name})


def add_opponents(editor: Editor, name: str) -> None:
    state, most = editor.state, min(room_in(editor.rows(name)), limits.OPPONENTS)
    if not (count := whole_number(state.copies)) or not 0 < count <= most:
        raise InputError(
            f"How many? Enter a number from 1 to {most}." if most else "There is no room for more."
        )
    if (strength := whole_number(state.strength)) is None and state.strength.strip():
        raise InputError("How strong? Enter a whole number.")
    _begin(editor, {"kind": "opponents", "subject": name, "count": count, "strength": strength})


def stop(editor: Editor) -> None:
    editor.state.chance = {}
    _underway.clear()


def _begin(editor: Editor, task: dict[str, Any]) -> None:
    editor.state.stopped = {}
    editor.state.chance = task | {"seed": editor.random.getrandbits(48), "of": _present(editor)}
    go_on(editor, _FIRST_SECONDS)


def go_on(editor: Editor, seconds: float = _LATER_SECONDS) -> None:
    state = editor.state
    task = {key: it for key, it in state.chance.items() if key != "progress"}
    # Whoever has changed an answer meanwhile would lose it.
    if not task or task["of"] != _present(editor):
        return stop(editor)
    key = repr((task, id(editor.game), editor.worksheet.readings))
    work = _underway.pop(key, None) or _work(editor, task)
    stop(editor)
    until = monotonic() + seconds
    for progress in work:
        if progress.ending:
            return progress.ending(editor)
        if monotonic() > until:
            _underway[key], state.chance = work, task | {"progress": progress[:2]}
            return None
    return None


def _present(editor: Editor) -> int:
    return fingerprint(normalised_answers(editor.root))


def _work(editor: Editor, task: Mapping[str, Any]) -> Iterator[_Progress]:
    sheet, subject = Worksheet(editor.game, editor.calculator, editor.worksheet.readings), task["subject"]
    root = sheet.filled(editor.document.answers)
    if task["kind"] == "opponents":
        made: list[dict[str, Any]] = []
        for made in opponents(locate_rows(root, subject), task["count"], task["strength"], task["seed"]):
            yield _Progress(len(made), task["count"])
        yield _Progress(0, 0, partial(_add, subject, made))
        return
    finisher = finisher_for(sheet, root, task["kind"] == "again", subject, task["seed"])
    for finished in finisher.work():
        ending = partial(_take, task, finisher, finished) if finished else None
        yield _Progress(finisher.draft.tries, limits.CHANCE_TRIES, ending)


def _add(name: str, rows: list[dict[str, Any]], editor: Editor) -> None:
    editor.submit(AddRows(name, rows))
    dismiss(editor)


def _take(task: Mapping[str, Any], finisher: Finisher, finished: Finished, editor: Editor) -> None:
    state, document, subject = editor.state, editor.document, task["subject"]
    before = normalised_answers(editor.root)
    if finished.ending != "finished":
        rules = [
            [problem_text(it), it.rule and it.rule.name, it.rule and editor.game.address(it.rule)]
            for it in finished.in_the_way
        ]
        state.stopped = {"of": task["of"], "heading": heading_for(finished), "rules": rules}
        editor.spoken += [heading_for(finished), *(words for words, *_ in rules if words)]
        editor.focus = ("chance", "")
        return
    answers = marked(finished.result.filled, finisher.leeway, finished.chosen)
    name, had_ours = (
        document.name,
        bool(document.name) and marks_in(document.answers).get(NAME) == document.name,
    )
    is_due = subject in ("", NAME) and (had_ours if task["kind"] == "again" else not name.strip())
    is_named = is_due and finished.name and not finished.result.filled.say(editor.calculator.called)
    if subject == NAME:
        answers = dict(document.answers)
    if is_named or had_ours:
        name = finished.name if is_named else name
        answers = with_marks(answers, {**marks_in(answers), NAME: name})
    editor.submit(Fill({"": answers}))
    if is_named:
        editor.submit(Rename(name))
    state.left = [problem.id for problem in finished.left]
    if editor.document.answers == before and task["kind"] == "finish":
        heading = "Chance has nothing more to fill in here."
        state.stopped = {"of": task["of"], "heading": heading, "rules": None}
        editor.spoken.append(heading)
    else:
        editor.spoken.append("Filled in by chance")
    editor.spoken += [problem.message for problem in finished.left]
