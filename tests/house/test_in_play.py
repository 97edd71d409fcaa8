"""House rules where the three games' sheets and fights meet them."""

import json

import pytest
from engine.shipped import GAMES, LOADED, example_runs
from rulebooks import rulebook

from rulecalc import bridge, calculate
from rulecalc.house import apply_set, read_set, with_readings
from rulecalc.model import Formula
from rulewright.site.fields import field_html
from rulewright.site.prose import ProseRenderer


def house(game, changes):
    return {"format": 1, "id": "ours", "game": game, "name": "Ours", "changes": changes}


def attack_bonus_in_a_fight(characters_rules, fights_rules):
    bridge.load(json.dumps(LOADED["stars"].data))
    run = next(it for it in example_runs("stars/character") if not it.example.hidden)
    unskilled = next(
        it for it in GAMES["stars"].collections["skills"].entries if not run.filled.result("ranks")[it]
    )
    character = {"format": 1, "game": "stars", "calculator": "character", "house_rules": characters_rules}
    character["answers"] = {**run.answers, "attack_skill": unskilled}
    request = {"op": "view", "game": "stars", "calculator": "combat", "root": "", "state": {}, "source": {}}
    request |= {"readings": {}, "switched": {}, "pinned": False, "house_rules": fights_rules}
    request["edits"] = [["take", "combatants", "document", json.dumps(character), ""]]
    reply = json.loads(bridge.handle(json.dumps(request)))
    return json.loads(reply["document"])["answers"]["combatants"][-1]["attack_bonus"]


@pytest.mark.parametrize("is_fights", [False, True])
def test_a_character_joins_a_fight_with_the_figures_of_its_own_sheet(is_fights):
    harsher = house("stars", {"numbers/unskilled_penalty": rulebook("stars").numbers.unskilled_penalty - 3})
    fights_rules = harsher if is_fights else None
    by_the_book = attack_bonus_in_a_fight(None, None)
    assert attack_bonus_in_a_fight(harsher, fights_rules) == by_the_book - 3
    assert attack_bonus_in_a_fight(None, fights_rules) == by_the_book


def test_an_added_class_has_the_features_of_the_table_that_it_is_given():
    psi = LOADED["dd12"].data["collections"]["classes"]["entries"]["psi"]
    fields = {key: psi[key] for key in ("vitality", "skill_picks", "class_skills", "levels")} | {
        "name": "Seer"
    }
    applied = apply_set(
        GAMES["dd12"], read_set(house("dd12", {"entries/classes/seer": {"action": "add", "fields": fields}}))
    )
    seer, book = (
        calculate(applied.game, "character", {"character_class": it, "level": 9}).values["gains"]
        for it in ("seer", "psi")
    )
    assert seer == book and any(book.values())


def test_the_table_of_a_class_lists_a_feature_at_the_level_of_the_reading_in_force():
    for reading in GAMES["dd12"].rulings["chosen_weapons_level"].readings:
        game = with_readings(GAMES["dd12"], (("chosen_weapons_level", reading),))
        prose, table = ProseRenderer(game), game.tables["delta_levels"]
        shown = [column for column in table.columns.values() if not column.hidden]
        link = game.address(game.collections["features"].entries["chosen_weapons"])
        levels = [
            row.key
            for row in table.rows
            if any(link in field_html(prose, it, row.record, "") for it in shown)
        ]
        assert levels == [prose.quoter.quote(Formula("features.chosen_weapons.gained", ()))]
