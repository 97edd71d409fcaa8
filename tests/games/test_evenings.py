"""In each game, two fights with a rest between, and what earlier releases stored where kits now stand."""

import json

import pytest
from engine.shipped import LOADED, example_runs
from engine.skirmish import Table

from rulecalc import bridge, calculate
from rulecalc.evaluation.answers import with_answer

FOE = {"name": "Foe", "attack_bonus": 50, "weapon_damage": "3", "weapon": "3", "skill": 9, "vitality": 9}
GAMES = {
    # The attack, what shows a wound, the start of a fight, and what Heal asks.
    "stars": ("strike", "end_left", "roll_initiative", "points.end"),
    "dd12": ("attack", "vitality_now", "begin", "amount"),
    "star-frontiers": ("attack", "hit_points", "begin", "amount"),
}


class Page(Table):
    def __init__(self, game, calculator, **answers):
        self.game = game
        bridge.load(json.dumps(LOADED[game].data))
        super().__init__(calculator, **answers)

    def do(self, *edits):
        assert not self.send(*edits)

    @property
    def result(self):
        return calculate(LOADED[self.game].game, self.calculator, self.document["answers"])


def character_in(game):
    answers = next(
        it for it in example_runs(f"{game}/character") if it.result.status == "ok" and not it.example.hidden
    ).document.answers
    return Page(game, "character", **answers, **({"hit_points_max": 40} if game == "star-frontiers" else {}))


def fight_with(hero):
    fight = Page(hero.game, "combat", combatants=[])
    [rows] = fight.result.calculator.rosters
    asked = {name for field in rows.form.inputs for name in (field.id, *field.was)}
    fight.do(["add_kept", "combatants", json.dumps({key: it for key, it in FOE.items() if key in asked})])
    fight.do(["take", "combatants", "document", json.dumps(hero.document), "hero"])
    fight.do(["act", GAMES[hero.game][2], ""])
    if fight.state["panel"]:
        fight.do(["apply"])
    return fight


def wounds_in(fight):
    return fight.ask("apply")["shared"]["hero"]


@pytest.mark.parametrize("game", GAMES)
def test_a_wound_goes_to_the_sheet_and_what_is_left_of_it_into_the_next_fight(game):
    attack, pool, _, healing = GAMES[game]
    hero = character_in(game)
    whole, first = hero.result.values[pool], fight_with(hero)
    unhurt = wounds_in(first)
    first.do(["set", "turn", "Foe"])
    for _ in range(50):
        if wounds_in(first) == unhurt:
            first.do({"id": f"a{_}", "do": "act", "action": f"combatants.2.{attack}", "rolls": True})
    hero.do({"id": "s", "do": "share", "answers": wounds_in(first)})
    assert hero.result.values[pool] == whole - 3
    first.do(["act", "end_fight", ""])
    assert first.ask("apply")["shared"] == {}

    hero.do(["act", "heal", ""], ["set", f"~.{healing}", "2"], ["apply"])
    second = fight_with(hero)
    assert (hero.result.values[pool], hero.result.status) == (whole - 1, "ok")
    assert second.result.filled.result("combatants").rows[1].result(pool.removesuffix("_now")) == whole - 1
    assert second.result.status == "ok"


@pytest.mark.parametrize("game", GAMES)
def test_a_condition_goes_to_the_sheet_and_into_the_next_fight_until_it_is_ended(game):
    hero = character_in(game)
    first = fight_with(hero)
    first.do(["act", "combatants.2.add_conditions", ""], ["set", "~.condition", "Dazed"], ["apply"])
    hero.do({"id": "s", "do": "share", "answers": wounds_in(first)})
    assert (hero.result.values["conditions_words"], hero.result.status) == ("Dazed", "ok")

    second = fight_with(hero)
    assert second.result.filled.result("combatants").rows[1].result("conditions_words") == "Dazed"
    hero.do(["act", "conditions.1.end", ""])
    assert hero.log[-1] == "Dazed ends"
    second.do(["follow", "hero", json.dumps(hero.document)])
    assert second.result.filled.result("combatants").rows[1].result("conditions_words") == ""


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_has_an_inventory(game):
    hero = character_in(game)
    hero.do(
        ["show", "add", "equipment"],
        ["set", "~.item", "Flare"],
        ["set", "~.count", "3"],
        ["add_rows", "equipment"],
    )
    last = len(hero.document["answers"]["equipment"])
    hero.do(["act", f"equipment.{last}.use_one", ""])
    assert (hero.log[-1], hero.result.status) == ("Flare: one used, 2 left", "ok")


@pytest.mark.parametrize("count", [2, 300])
def test_equipment_that_was_a_text_is_kept(count):
    lines = [f"Thing {number}, worn" for number in range(count)]
    old = character_in("dd12").document["answers"] | {"equipment": "\n\n".join(lines), "carried": 7}
    hero = Page("dd12", "character", **old)
    kept = "\n".join(row["item"] for row in hero.document["answers"]["equipment"])
    assert list(filter(None, kept.splitlines())) == lines
    assert (hero.result.values["equipment_load"], hero.result.status) == (7, "ok")


def test_conditions_in_words_and_a_turn_out_of_order_are_kept():
    slow = {"name": "Slow", "fudge": -1, "cuts_in": True, "conditions": "prone, dazed"}
    fight = Page(
        "stars",
        "combat",
        combatants=[{"name": "Quick", "fudge": 1, "cuts_in": False, "conditions": ""}, slow],
    )
    rows = fight.result.to_json()["rows"]["combatants"]
    assert [row["values"]["conditions_words"] for row in rows] == ["", "prone, dazed"]
    assert (fight.result.values["now"], fight.result.status) == ("Round 1 · Slow's turn", "ok")


def test_inputs_that_have_gone_can_still_be_typed():
    game = LOADED["stars"].game
    answers = {"combatants": [{"fudge": 1}, {"fudge": 0}]}
    for name, answer in {"cuts_in": "true", "weapon_dice": "3", "weapon_sides": "8"}.items():
        answers = with_answer(game.calculators["combat"].form, answers, f"combatants.2.{name}", answer)
    result = calculate(game, "combat", answers).to_json()
    assert (result["values"]["up"], result["rows"]["combatants"][1]["values"]["damage_dice"]) == ("2", "3d8")
