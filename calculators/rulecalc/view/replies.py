"""The reply to a request for a drawing: whole, or only what differs from a reply that the page already has.

The page names each reply with a token. Its request says which it `has` the facts of, and which it `shows`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rulecalc.actions.sharing import all_shared
from rulecalc.commands.turns import whose_turn
from rulecalc.evaluation.private_answers import without_private
from rulecalc.model.form import Form
from rulecalc.results.documents import Document
from rulecalc.results.opening import Opened
from rulecalc.results.readout import Headline
from rulecalc.results.result import Result
from rulecalc.view.context import ViewContext
from rulecalc.view.deltas import delta_between
from rulecalc.view.editor import Editor
from rulecalc.view.headlines import headline_figures, headlines_html
from rulecalc.view.layout import draw
from rulecalc.view.markup import Html
from rulecalc.view.patches import patches_between

_REMEMBERED = 12
"""Two for each calculator on a page, with room for a burst of typing."""


class Drawing(NamedTuple):
    document: Document
    facts: dict[str, Any]
    """All that the page is told besides the HTML."""
    html: Html
    headlines: Sequence[Headline]
    verdict_chip: Html | None


_drawings: dict[str, Drawing] = {}


def recall(token: str | None) -> Drawing | None:
    if not (token and token in _drawings):
        return None
    drawing = _drawings[token] = _drawings.pop(token)  # The least lately used is the first to be forgotten.
    return drawing


def remember(token: str, drawing: Drawing) -> None:
    _drawings[token] = drawing
    if len(_drawings) > _REMEMBERED:
        del _drawings[next(iter(_drawings))]


def drawing_of(
    editor: Editor, opened: Opened, root: str, known: Drawing | None
) -> tuple[Drawing, str | None]:
    """The document as the edits have left it, and the id of the element that should take the focus."""
    result, state = editor.worksheet.result(editor.document.answers), editor.state
    document = replace(editor.document, answers=editor.worksheet.stored(result.filled))
    if not (known and known.document == document):
        document.check_size()
    state.follow_turn(whose_turn(result.filled))
    context = ViewContext(result, state, root, live=True)
    context.pinned, context.log, context.spoken = bool(opened.differences), document.log, editor.spoken
    html = draw(context, document.name)
    facts = {
        "document": document.to_json(),
        "link": _link_to(document, result.filled.form, known),
        "shared": all_shared(editor.calculator, result.filled),
        # A copy, or Python 3.14.2 may empty what it holds on collecting the state (cpython#130327).
        "state": {**vars(state)},
        "has_pending_roll": state.has_pending_roll,
        "spoken": ". ".join(words.rstrip(".") for words in dict.fromkeys(context.spoken) if words),
        "warnings": opened.warnings,
        "differences": opened.differences,
        "keeps_house_rules": opened.keeps_house_rules,
        "house_link": opened.house_link,
    }
    focus = context.id(*editor.focus) if editor.focus else None
    return Drawing(document, facts, html, context.headlines, context.verdict_chip), focus


def _link_to(document: Document, form: Form, known: Drawing | None) -> str:
    """Packing is slow, and a tap that only opens something leaves the link as it was."""
    is_same = known and known.document.answers is document.answers
    if known and is_same and replace(known.document, log=document.log, applied=document.applied) == document:
        return str(known.facts["link"])
    return replace(document, answers=without_private(form, document.answers)).fragment()


def headlines_ahead(editor: Editor, shown: Drawing, root: str) -> str:
    """The figures at the top of a sheet's page, before the checks and the sheet are worked out.

    Empty if they have not changed. A calculator without a sheet is quick enough to be drawn all at once.
    """
    calculator, state = editor.calculator, editor.state
    is_same_page = (state.step, state.mode) == (shown.facts["state"]["step"], shown.facts["state"]["mode"])
    if not (calculator.sheet and shown.headlines and is_same_page and editor.reports):
        return ""
    context = ViewContext(Result.unjudged(calculator, editor.root), replace(state), root, live=True)
    context.headlines = list(shown.headlines)
    html = headlines_html(context, headline_figures(context), shown.verdict_chip)
    return html if editor.worksheet.is_sound and html not in shown.html else ""


def reply_of(
    drawing: Drawing, known: Drawing | None, shown: Drawing | None, is_ahead: bool
) -> Mapping[str, Any]:
    """`is_ahead` says that the page may have newer headlines than `shown` has."""
    patches = patches_between(shown.html, drawing.html) if shown else None
    if patches is None:
        html: dict[str, Any] = {"html": drawing.html}
    else:
        html = {"patches": patches, "headlines": _headlines_in(drawing.html) if is_ahead else None}
    if known:
        return {"delta": delta_between(known.facts, drawing.facts) or {"keys": {}}, **html}
    return {**drawing.facts, "document": drawing.document.to_text(), **html}


def _headlines_in(html: Html) -> str | None:
    """They are the first element of the first element, on a page that has them."""
    first = html.pieces[0]
    inner = first.pieces[0] if isinstance(first, Html) else ""
    return inner if inner.startswith('<div class="rw-headlines"') else None
