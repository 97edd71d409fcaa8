"""Cards as the files that search and link previews load."""

import json
from collections.abc import Iterable

from rulecalc.model import Game
from rulewright.site.cards import Card, game_cards
from rulewright.site.compendium import Compendium

FOLDER = "assets/rulewright/search"


def deck_address(game: Game) -> str:
    return f"{FOLDER}/games/{game.id}.json"


def game_deck(book: Compendium) -> dict[str, str]:
    """JSON by site path."""
    return {deck_address(book.game): deck(book.game.id, book.game.name, game_cards(book))}


def deck(deck_id: str, name: str, cards: Iterable[Card]) -> str:
    filled = [
        {key: value for key, value in vars(card).items() if value or key == "address"} for card in cards
    ]
    return json.dumps(
        {"id": deck_id, "name": name, "cards": filled}, ensure_ascii=False, separators=(",", ":")
    )
