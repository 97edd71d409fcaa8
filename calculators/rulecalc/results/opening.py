"""Which house rules and readings a document opens under: the reader's, or if it is pinned then its own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulecalc.actions.migrating import migrated
from rulecalc.evaluation.game_values import values_of
from rulecalc.model.calculator import Calculator
from rulecalc.model.game import Game
from rulecalc.results.documents import Document, read_source, usable_readings
from rulecalc.results.result import starting_answers


@dataclass(frozen=True)
class Opened:
    game: Game
    document: Document
    warnings: list[str]
    differences: list[str]
    """How its house rules and readings differ from the reader's own."""
    keeps_house_rules: bool = False
    house_link: str = ""
    """To the house rules that it keeps, from the site's root."""


def under(book: Game, house_rules: Mapping[str, Any] | None) -> tuple[Game, list[str]]:
    """The game with a set of house rules on it, and a warning if some of them do not apply."""
    if not house_rules:
        return book, []
    # Imported here, so that a reader with no house rules does not wait for them.
    from rulecalc.house.applying import apply_set
    from rulecalc.house.sets import read_set

    applied = apply_set(book, read_set(house_rules))
    lost = f"Of its house rules, {len(applied.unfit)} cannot apply here; the rest do."
    return applied.game, [lost] if applied.unfit else []


def open_document(
    book: Game, calculator: Calculator, request: Mapping[str, Any], document: Document | None = None
) -> Opened:
    """The request's own `source` is read, unless its document is given."""
    mine = game = under(book, request.get("house_rules"))[0]
    is_current = document is not None  # It has been opened before, so it has had its migrations.
    document = document or read_source(request["source"]) or _blank(mine, mine.calculators[calculator.id])
    document.check_belongs(book, calculator)
    warnings, differences, link = list[str](), list[str](), ""
    theirs = document.house_rules or {}
    keeps = request["pinned"] and theirs.get("changes", {}) != (mine.house_rules or {}).get("changes", {})
    if keeps:
        game, warnings = under(book, theirs)
        differences.append(f"It was made under {_rules_of(game.house_rules)}")
        link = _link(game)
    elif theirs and theirs.get("id") != (mine.house_rules or {}).get("id") and not request["pinned"]:
        warnings.append(
            f"This was last saved under {_rules_of(theirs)}, and now follows {_rules_of(mine.house_rules)}. "
            "What no longer holds is flagged."
        )
    if document.game != game.id:
        warnings.append(
            f"This was made under other rules (“{document.game[:60]}”). What no longer holds is flagged."
        )
    own = {**values_of(game).default_readings, **usable_readings(game, request["readings"])[0]}
    kept, lost = usable_readings(game, document.readings)
    readings = {**own, **kept, **usable_readings(game, request["switched"])[0]} if request["pinned"] else own
    differences += [
        f"{game.rulings[ruling].name}: {game.rulings[ruling].readings[reading]}"
        for ruling, reading in readings.items()
        if reading != own[ruling]
    ]
    form = game.calculators[calculator.id].form
    answers = document.answers if is_current else migrated(game, form, document.answers, readings)
    document = replace(document.made_in(game), calculator=calculator.id, readings=readings, answers=answers)
    return Opened(game, document, lost + warnings, differences, keeps, link)


def _blank(game: Game, calculator: Calculator) -> Document:
    return Document(game.id, calculator.id, starting_answers(game, calculator)).made_in(game)


def _rules_of(house_rules: Mapping[str, Any] | None) -> str:
    return f"the house rules “{str(house_rules.get('name'))[:60]}”" if house_rules else "the book’s rules"


def _link(game: Game) -> str:
    from rulecalc.house.sets import read_set

    return read_set({**game.house_rules, "game": game.id}).address() if game.house_rules else ""
