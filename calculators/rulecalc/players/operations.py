"""What the page asks of Python for a live table."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rulecalc.actions.log import Log
from rulecalc.actions.sharing import has_ended
from rulecalc.commands.applying import has_had
from rulecalc.commands.kinds import Note
from rulecalc.errors import InputError
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.model.calculator import Calculator
from rulecalc.model.form import Form, Input, RowsInput
from rulecalc.model.game import Game
from rulecalc.players.offers import Offers
from rulecalc.players.projection import choices_for_gm, openings, projection
from rulecalc.results.documents import Document
from rulecalc.results.opening import open_document
from rulecalc.results.worksheet import worksheet_for

Request = Mapping[str, Any]


def _opened(book: Game, calculator: Calculator, request: Request) -> tuple[Calculator, FilledForm, Document]:
    opened = open_document(book, calculator, request)
    calculator, document = opened.game.calculators[calculator.id], opened.document
    return (
        calculator,
        worksheet_for(opened.game, calculator, document.readings).filled(document.answers),
        document,
    )


def _project(book: Game, calculator: Calculator, request: Request) -> Any:
    calculator, root, document = _opened(book, calculator, request)
    return {"parts": projection(calculator, root, document.log)}


def _offers(book: Game, calculator: Calculator, request: Request) -> Any:
    """They take longer than the projection, and only whoever is up has any, so the rest do not wait."""
    calculator, root, _ = _opened(book, calculator, request)
    return {"offers": {seat: Offers(calculator, root, seat).to_json() for seat in request["acting"]}}


def _choices(book: Game, calculator: Calculator, request: Request) -> Any:
    """For the GM's own controls. It is apart, so that players do not wait for it."""
    calculator, root, document = _opened(book, calculator, request)
    return {
        **choices_for_gm(root, document.log),
        "openings": [] if has_ended(calculator, root) else openings(root),
        "address": book.address(book.calculators[calculator.id]),
    }


def _vet(book: Game, calculator: Calculator, request: Request) -> Any:
    """Makes a command of the action that a seat has asked for. There is none if it has been applied."""
    calculator, root, document = _opened(book, calculator, request)
    if has_had(document, Note("", id=request["id"])):
        return {}
    return {
        "command": Offers(calculator, root, request["seat"]).command(request["wish"], request["id"]).to_json()
    }


def _without_private(form: Form, answers: Mapping[str, Any]) -> dict[str, Any]:
    kept = {}
    for name, answer in answers.items():
        field = form.cells.get(name)
        if isinstance(field, RowsInput) and isinstance(answer, list):
            answer = [_without_private(field.form, row) for row in answer if isinstance(row, dict)]
        elif isinstance(field, RowsInput) and isinstance(answer, dict):
            answer = {
                key: _without_private(field.form, it) for key, it in answer.items() if isinstance(it, dict)
            }
        if not (isinstance(field, Input) and field.private):
            kept[name] = answer
    return kept


def _character(book: Game, calculator: Calculator, request: Request) -> Any:
    """A character as it goes from a player to the GM. Both devices put it through this."""
    if not calculator.saves or calculator.rosters:
        raise InputError("That is not a character.")
    document = open_document(book, calculator, request).document
    answers = _without_private(calculator.form, document.answers)
    shared = replace(document, answers=answers, log=Log(), applied={}, house_rules=None, readings={})
    return {"document": shared.to_json(), "address": book.address(calculator)}


TABLE_OPERATIONS: Mapping[str, Callable[[Game, Calculator, Request], Any]] = {
    "project": _project,
    "offers": _offers,
    "choices": _choices,
    "vet": _vet,
    "character": _character,
}
