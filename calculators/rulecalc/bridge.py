"""The engine's side of the browser's worker: JSON in, JSON out.

It keeps the games, what it has worked out and its last replies. The page has all that matters, and sends it
again if this has forgotten, so a restart loses nothing. What a first answer does not need is imported later.
"""

import gc
import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import Any

from rulecalc.actions.sharing import all_shared, has_ended
from rulecalc.errors import InputError, RulesError
from rulecalc.escaping import without_mentions
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.model.calculator import Calculator
from rulecalc.model.game import Game, load_game
from rulecalc.results.documents import Document, required_source
from rulecalc.results.opening import Opened, open_document, under
from rulecalc.results.result import calculate
from rulecalc.results.worksheet import worksheet_for
from rulecalc.view.editor import Editor
from rulecalc.view.rehearsing import likely_edits
from rulecalc.view.replies import drawing_of, headlines_ahead, recall, remember, reply_of
from rulecalc.view.state import ViewState

Request = Mapping[str, Any]
GAMES: dict[str, Game] = {}
# The system's generator has no state that a restored memory snapshot could repeat.
_random = SystemRandom()
_finish: Callable[[], Any] = dict


def load(rules: str) -> None:
    game = load_game(json.loads(rules))
    GAMES[game.id] = game
    gc.freeze()  # The game lives for good, and collections that walked it would hold up keystrokes.


def begin(text: str) -> str:
    """Start on a request. Gives what can be shown ahead of its reply, as JSON, if anything can."""
    global _finish
    request = json.loads(text)
    book, ahead = GAMES[request["game"]], dict[str, Any]()
    try:
        calculator = book.calculator(request["calculator"])
        if request["op"] == "view":
            ahead, _finish = _view(book, calculator, request)
        else:
            _finish = partial(_OPERATIONS.get(request["op"], _for_the_table), book, calculator, request)
    except (InputError, RulesError) as error:
        _finish = _refusal(error).copy
    return json.dumps(ahead, separators=(",", ":")) if ahead else ""


def finish() -> str:
    """The reply to the request that was begun, as JSON."""
    try:
        reply = _finish()
    except (InputError, RulesError) as error:
        reply = _refusal(error)
    return json.dumps(reply, separators=(",", ":"))


def handle(text: str) -> str:
    begin(text)
    return finish()


def rehearse(text: str, turn: int) -> None:
    """Run through what may follow a request, and keep none of it. Each turn tries another edit."""
    request = json.loads(text)
    token = request.get("tokens", {}).get("next")
    if not (drawing := recall(token)):
        handle(text)
        return
    request.pop("source", None)
    request |= {"state": drawing.facts["state"], "edits": [], "tokens": {"has": token, "shows": token}}
    book = GAMES[request["game"]]
    editor = _edited(book, book.calculator(request["calculator"]), request, drawing.document)[1]
    edits = likely_edits(editor.root)
    handle(json.dumps(request | {"edits": [edits[turn % len(edits)]]}))
    handle(json.dumps(request))  # Leaves the worksheet as the reader has it.


def _refusal(error: InputError | RulesError) -> dict[str, str]:
    if isinstance(error, RulesError):
        return {"refused": f"The rules cannot be worked out here: {error.message}."}
    return {"refused": str(error)}


def _calculate(book: Game, calculator: Calculator, request: Request) -> Any:
    game = under(book, request.get("house_rules"))[0]
    return calculate(game, calculator.id, request.get("answers"), request.get("readings")).to_json()


def _edited(
    book: Game, calculator: Calculator, request: Request, known: Document | None = None
) -> tuple[Opened, Editor]:
    """Open a document, and carry out the request's edits and commands on it."""
    opened = open_document(book, calculator, request, known)
    game, document = opened.game, opened.document
    worksheet = worksheet_for(game, game.calculators[calculator.id], document.readings)
    if request["edits"] and not known and "document" not in request["source"]:
        # Edits name things by today's ids, which a link or a file may not use yet.
        document = replace(document, answers=normalised_answers(worksheet.result(document.answers).filled))
    editor = Editor(worksheet, document, ViewState(**request.get("state", {})), _random)
    for edit in request["edits"]:
        from rulecalc.view.edits import carry_out

        carry_out(editor, edit)
    return opened, editor


def _apply(book: Game, calculator: Calculator, request: Request) -> Any:
    editor = _edited(book, calculator, request)[1]
    shared = all_shared(editor.calculator, editor.root)
    editor.document.check_size()
    return {"document": editor.document.to_text(), "reports": editor.reports, "shared": shared}


def _has_ended(book: Game, calculator: Calculator, request: Request) -> Any:
    editor = _edited(book, calculator, request)[1]
    return {"has_ended": has_ended(editor.calculator, editor.root)}


def _view(book: Game, calculator: Calculator, request: Request) -> tuple[dict[str, Any], Callable[[], Any]]:
    """Carry out the edits. Gives what can be shown ahead, and a function that draws the rest."""
    tokens = request.get("tokens", {})
    known, shown = recall(tokens.get("has")), recall(tokens.get("shows"))
    if "source" not in request and not known:
        return {}, lambda: {"is_forgotten": True}
    document = known.document if known and "source" not in request else None
    opened, editor = _edited(book, calculator, request, document)
    headlines = headlines_ahead(editor, shown, request["root"]) if shown else ""
    ahead: dict[str, Any] = {"headlines": headlines} if headlines else {}
    if request.get("has_audience") and (editor.reports or not document):
        from rulecalc.players.projection import projection

        ahead["projection"] = projection(editor.calculator, editor.root, editor.document.log)

    def rest() -> Any:
        drawing, focus = drawing_of(editor, opened, request["root"], known)
        if "next" in tokens:
            remember(tokens["next"], drawing)
        reply = reply_of(drawing, known, shown, bool(headlines or tokens.get("is_ahead")))
        return {**reply, "reports": editor.reports, "focus": focus}

    return ahead, rest


def _markdown(book: Game, calculator: Calculator, request: Request) -> Any:
    from rulecalc.view.markdown import as_markdown

    opened = open_document(book, calculator, request)
    result = calculate(opened.game, calculator.id, opened.document.answers, opened.document.readings)
    return {"markdown": as_markdown(result, opened.document.name)}


def _whole_link(book: Game, calculator: Calculator, request: Request) -> Any:
    """With the private answers, which the usual link leaves out."""
    return {"link": open_document(book, calculator, request).document.fragment()}


def _log(book: Game, calculator: Calculator, request: Request) -> Any:
    return {"log": without_mentions(open_document(book, calculator, request).document.log.as_text())}


def _chat(book: Game, calculator: Calculator, request: Request) -> Any:
    from rulecalc.view.chat_log import log_for_chat

    opened = open_document(book, calculator, request)
    document = opened.document
    result = calculate(opened.game, calculator.id, document.answers, document.readings)
    return {"chat": log_for_chat(result.calculator, result.filled, document.name, document.log)}


def _read(book: Game, _: Calculator, request: Request) -> Any:
    """What a link or a file holds, to be saved without being opened."""
    calculator = book.calculator(required_source(request["source"]).calculator)
    opened = open_document(book, calculator, {**request, "pinned": True})
    return {"document": opened.document.to_json(), "pinned": bool(opened.differences)}


def _for_the_table(book: Game, calculator: Calculator, request: Request) -> Any:
    from rulecalc.players.operations import TABLE_OPERATIONS

    return TABLE_OPERATIONS[request["op"]](book, calculator, request)


_OPERATIONS: Mapping[str, Callable[[Game, Calculator, Request], Any]] = {
    "calculate": _calculate,
    "apply": _apply,
    "markdown": _markdown,
    "log": _log,
    "chat": _chat,
    "whole_link": _whole_link,
    "read": _read,
    "has_ended": _has_ended,
}
