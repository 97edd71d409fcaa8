"""The index holds everything, and every card leads somewhere."""

import json

from projects import CHECKOUT

from rulewright.loading import load_project
from rulewright.site.search import search_files


def cards_in(site):
    folder = site / "assets/rulewright/search"
    decks = [folder / "manual.json", *(folder / "games").iterdir()]
    return [card for deck in decks for card in json.loads(deck.read_bytes())["cards"]]


def test_every_card_leads_to_a_page_and_anchor(built_site):
    for card in cards_in(built_site):
        folder, _, anchor = card["address"].partition("#")
        page = (built_site / folder / "index.html").read_text(encoding="utf-8")
        assert not anchor or f'id="{anchor}"' in page, card["address"]


def test_every_named_thing_and_manual_page_has_a_card(built_site):
    indexed = {(card["address"], card["name"]) for card in cards_in(built_site)}
    games = [loaded.game for loaded in load_project(CHECKOUT, check=False).games.values()]
    assert {(game.address(thing), thing.name) for game in games for thing in game.everything()} <= indexed
    manual = {f"{page.stem}/" for page in (CHECKOUT / "docs").glob("*.md") if page.stem != "index"}
    assert manual <= {address for address, _ in indexed}


def test_the_manual_is_cut_at_its_headings():
    manual = {
        "guide/index.md": "# A *guide*\n\nFirst\nwords.\n\n## `Set` up\n\n"
        "```\n# no heading\n```\n\n## Set up\n\n## Dice { #rolling }\n",
        "table manners.md": "---\ntitle: Manners\n---\n\n<!-- unseen -->\n\nBe [kind](guide/index.md).\n",
    }
    assert json.loads(search_files([], manual)["assets/rulewright/search/manual.json"])["cards"] == [
        {"address": "guide/", "name": "A guide", "kind": "Page", "text": "First words."},
        {"address": "guide/#set-up", "name": "Set up", "kind": "A guide", "text": "# no heading"},
        {"address": "guide/#set-up_1", "name": "Set up", "kind": "A guide"},
        {"address": "guide/#rolling", "name": "Dice", "kind": "A guide"},
        {"address": "table%20manners/", "name": "Manners", "kind": "Page", "text": "Be kind."},
    ]
