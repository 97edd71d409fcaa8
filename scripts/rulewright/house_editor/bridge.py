"""The editor's side of the browser's worker: JSON in, JSON out. Every request brings its own rules."""

import base64
import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rulecalc.errors import InputError, RulesError
from rulecalc.house import apply_set, read_set
from rulecalc.language import show
from rulecalc.model import Game, follow
from rulecalc.tooling import GAMES, Request
from rulewright.comparing.moves import moved_results
from rulewright.house_editor import wording
from rulewright.house_editor.folder import folder_id, zipped
from rulewright.house_editor.forms import form_for
from rulewright.house_editor.legality import warnings
from rulewright.house_editor.offers import answer_offer
from rulewright.house_editor.pages import edition
from rulewright.house_editor.vetting import Vetted, first_fault, under_readings, vet, within_reason, without
from rulewright.site.fields import key_text
from rulewright.site.rendering import render


def handle(text: str) -> str:
    request = json.loads(text)
    try:
        return json.dumps(_OPERATIONS[request["op"]](GAMES[request["game"]], request))
    except InputError as error:
        return json.dumps({"refused": wording.sentence(str(error))})
    except RulesError as error:
        return json.dumps({"refused": f"The rules cannot be worked out here: {error.message}."})


def _own(base: Game, request: Request) -> Vetted:
    return vet(base, read_set(request["house_rules"]))


def _summary(base: Game, request: Request) -> Any:
    vetted = _own(base, request)
    game = vetted.applied.game
    html = render(
        "house_editor/summary",
        game=game,
        lines=wording.lines(base, game),
        moves=list(moved_results(base, base, game)) if vetted.applied.overlay else [],
        not_applied=wording.not_applied(vetted),
        warnings=warnings(base, game) if vetted.applied.overlay else (),
    )
    numbers = {name: show(number.value) for name, (number, _) in game.numbers.items()}
    return {"html": html, "link": vetted.house.address(), "aside": [*vetted.aside], "numbers": numbers}


def _screen(base: Game, request: Request) -> Any:
    """A form, or the entries or rows to choose from."""
    vetted, target = _own(base, request), request["target"]
    game = vetted.applied.game
    match target.split("/"):
        case ["entries", name] if collection := follow(name, game.collections):
            title, add = collection.name, f"New {collection.singular.lower()}"
            members = {name: entry.name for name, entry in collection.entries.items()}
            target = f"entries/{collection.id}"
        case ["rows", name] if table := follow(name, game.tables):
            title, add, target = table.name, "New row", f"rows/{table.id}"
            members = {row.key: f"{table.key_label} {key_text(game, table, row)}" for row in table.rows}
        case _:
            form = form_for(base, vetted, target)
            if not form and target not in vetted.house.changes:
                raise InputError("The rules no longer have that.")
            return {"html": render("house_editor/form", form=form, name=wording.key_in_words(target))}
    return {"html": render("house_editor/members", title=title, add=add, members=members, target=target)}


def _preview(base: Game, request: Request) -> Any:
    """The set as it would be if a form were saved, and what that would change."""
    vetted, key = _own(base, request), request["target"]
    form = form_for(base, vetted, key)
    change: object = None
    if form and request["action"] == "remove":
        change = {"action": "remove"}
    elif form and request["action"] == "save":
        sent = defaultdict(list)
        for name, value in request["values"]:
            sent[name].append(value)
        change, key = form.change(sent), form.key
    draft = without(vetted.house, form.stored if form else [key])
    if change is not None:
        draft = replace(draft, changes={**draft.changes, key: change})
    aside = [it for it in vetted.aside if it != key]
    applied = apply_set(base, without(draft, aside))
    for lost, reason in applied.unfit.items():
        if lost == key:
            raise InputError(reason)
        if lost not in vetted.not_applied:
            raise InputError(f"Your house rule “{wording.key_in_words(lost)}” needs it: {reason}")
    # Players would be refused a set that is too slow, so its author is told now, unless dropping a change.
    if (
        fault := within_reason(base, lambda: first_fault(base, applied))
        if change
        else first_fault(base, applied)
    ):
        raise InputError(fault)
    before, after = vetted.applied.game, applied.game
    html = render(
        "house_editor/preview",
        game=after,
        lines=wording.lines(before, after),
        moves=list(moved_results(base, before, after)),
        is_changed=draft.changes != vetted.house.changes,
        warnings=warnings(base, after),
    )
    return {"html": html, "house_rules": draft.to_json(), "aside": aside}


def _files(base: Game, request: Request) -> Any:
    """The `wanted` file under the reader's rules, or else the next few from `start`."""
    vetted, readings = _own(base, request) if request.get("house_rules") else None, request["readings"]
    # A reader's own readings are no house rules, so the book is given them too.
    book = under_readings(GAMES[base.book], readings) if vetted or base.book != base.id else None
    sizes = tuple((name, width, height) for name, (width, height) in request["pictures"].items())
    made = edition(book, base, under_readings(vetted.applied.game if vetted else base, readings), sizes)
    files, following = (
        (made.file(request["wanted"]), 0) if "wanted" in request else made.batch(request["start"])
    )
    aside, not_applied = ([*vetted.aside], len(vetted.not_applied)) if vetted else ([], 0)
    return {"files": files, "next": following, "aside": aside, "not_applied": not_applied}


def _folder(base: Game, request: Request) -> Any:
    vetted = _own(base, request)
    content = base64.b64encode(zipped(base, vetted.house, vetted.applied.overlay)).decode()
    return {"name": folder_id(base, vetted.house), "zip": content, "not_applied": len(vetted.not_applied)}


_OPERATIONS: Mapping[str, Callable[[Game, Request], Any]] = {
    "summary": _summary,
    "offer": answer_offer,
    "screen": _screen,
    "preview": _preview,
    "files": _files,
    "folder": _folder,
}
