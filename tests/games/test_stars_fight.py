"""Stars' combat tracker, driven as the page drives it."""

import json
from fractions import Fraction
from itertools import product

import pytest
from engine.skirmish import Table
from projects import CHECKOUT
from rulebooks import fudge_chance, rulebook

from rulecalc import bridge, calculate
from rulecalc.actions.action import find_action

BOOK = rulebook("stars")
N = BOOK.numbers
TOUGH = {"str": 30, "dex": 30, "end": 30}


def saved(name):
    return json.loads((CHECKOUT / "tests/engine/saved" / f"{name}.json").read_bytes())


class Fight(Table):
    game = "stars"

    def __init__(self, *combatants, **answers):
        bridge.load(json.dumps(BOOK.data))
        super().__init__("combat", combatants=list(combatants), **answers)

    def result(self):
        return calculate(BOOK.game, "combat", self.document["answers"])

    def row(self, number):
        return self.result().to_json()["rows"]["combatants"][number - 1]

    def answers(self, name):
        return [row.get(name) for row in self.document["answers"]["combatants"]]

    def wounds(self, number):
        return N.pool_multiplier * self.answers("end")[number - 1] - self.row(number)["values"]["end_left"]


def test_a_fight_of_the_first_release_opens_whole_and_its_hits_follow_the_armor():
    answers = saved("stars-fight")["answers"]
    fight = Fight(*answers.pop("combatants"), **answers)
    assert fight.result().status == "ok"
    assert (fight.wounds(1), fight.wounds(3)) == (9 - 4, 5 - 2 - 1)
    assert [fight.row(number)["values"]["damage_dice"] for number in (1, 2)] == ["3d8+1", "7"]
    assert fight.row(3)["values"]["attacker"] == "2"
    fight.send(["set", "combatants.1.ballistic_armor", "6"])
    assert fight.wounds(1) == 9 - 6


def test_a_character_joins_with_its_own_figures():
    marine = saved("stars")
    marine["answers"] |= {"weapon_damage": "3d6", "attack_specialty": True, "energy_armor": 2}
    sheet = calculate(BOOK.game, "character", marine["answers"]).values
    fight = Fight()
    fight.send(["take", "combatants", "document", json.dumps(marine)])
    bonus = sheet["scores"]["dex"] + sheet["ranks"]["gun_combat"] + N.specialty_bonus
    expected = {name: score for name, score in sheet["scores"].items() if name != "edu"}
    expected |= {"name": marine["name"], "side": "Players", "attack_bonus": bonus}
    expected |= {"weapon_damage": "3d6", "energy_armor": 2}
    assert {name: fight.answers(name)[0] for name in expected} == expected


@pytest.mark.parametrize(
    "edits",
    [
        [["show_row", "combatants.2"], ["roll_action"], ["apply"]],
        [["act", "combatants.2.wound", ""], ["set", "~.damage", "9"], ["apply"]],
        [["add", "combatants.2.hits"], ["set", "combatants.2.hits.1.damage", "9"]],
    ],
)
def test_a_new_hit_keeps_the_armor_and_the_kind_of_damage_that_it_met(edits):
    gunner = {
        "side": "Players",
        "fudge": 0,
        "attack_bonus": 99,
        "weapon_damage": "9",
        "weapon_kind": "energy",
    }
    fight = Fight(gunner, TOUGH | {"ballistic_armor": 5, "energy_armor": 2})
    assert not fight.send(*edits)
    assert fight.wounds(2) == 7
    fight.send(["set", "combatants.2.energy_armor", "0"], ["set", "combatants.2.ballistic_armor", "0"])
    fight.send(["set", "combatants.1.weapon_kind", "melee"])
    assert fight.wounds(2) == 7
    assert {problem.id for problem in fight.result().problems} == {"not_rolled"}


@pytest.mark.parametrize("pool", ["fuller", "str", "dex"])
def test_the_chances_before_an_attack(pool):
    gunner = {"fudge": 0, "attack_bonus": N.attack_target, "weapon_damage": "2d10+1"}
    fight = Fight(gunner, {"str": 2, "dex": 3, "end": 1, "ballistic_armor": 3, "modifier": -1})
    run = find_action(fight.result().filled, "combatants.2.strike", "", {"pool": pool, "cover": 1})
    odds, hit = run.filled.result("shot"), fudge_chance(1)
    taken = [a + b + 1 - 3 - 1 for a, b in product(range(1, 11), repeat=2)]
    assert odds.chance("hit") == hit
    for outcome, scores in (("drops", 1 + (2 if pool == "str" else 3)), ("kills", 1 + 2 + 3)):
        enough = sum(damage >= N.pool_multiplier * scores for damage in taken)
        assert odds.chance(outcome) == hit * Fraction(enough, 100)


def test_a_chosen_attacker_follows_a_removal_a_rename_and_a_move():
    fight = Fight({}, {}, {"attack_bonus": 41}, {"attack_bonus": 42})
    fight.send(["pick", "combatants.1.attacked_by", "#3"])
    for edit in (
        ["remove", "combatants", "2"],
        ["set", "combatants.2.name", "Bo"],
        ["earlier", "combatants", "3"],
    ):
        fight.send(edit)
        assert fight.answers("attack_bonus")[int(fight.row(1)["values"]["attacker"]) - 1] == 41
        assert fight.result().status == "ok"


def test_a_roll_keeps_its_verdict_and_its_row_until_the_next_round():
    pool = N.pool_multiplier
    fight = Fight({"fudge": 0, "weapon_damage": "1d100"}, {"fudge": 0, "str": 2, "dex": 2, "end": 2})
    fight.send(["faces", "combatants.2.next_hit.weapon", str(3 * pool)], ["add", "combatants.2.hits"])
    fight.send(["set", "combatants.2.hits.1.damage", str(3 * pool)], ["earlier", "combatants", "2"])
    verdicts = {name: shown["throw"]["verdict"] for name, shown in fight.state["thrown"].items()}
    assert verdicts == {"combatants.#2.next_hit": "Not enough"}
    fight.send(["act", "next_turn", ""], ["own_dice", ""], ["act", "next_round", ""])
    faces = [
        ["faces", f"~.combatants.{at}.fudge.dice", face * N.fudge_dice] for at, face in enumerate("+-", 1)
    ]
    fight.send(*faces, ["apply"])
    assert (fight.document["answers"]["round"], fight.state["thrown"]) == (2, {})
    assert (fight.answers("fudge"), fight.answers("acted")) == ([N.fudge_dice, -N.fudge_dice], [False, False])


def test_a_fight_has_room_for_as_many_as_it_says_and_for_a_long_beating():
    most = BOOK.game.calculator("combat").rosters[0].max
    fight = Fight(TOUGH | {"hits": [{"damage": 0}] * 120})
    too_many = fight.send(["show", "add", "combatants"], ["set", "~", str(most)], ["confirm"])
    assert f"from 1 to {most - 1}." in too_many
    assert not fight.send(["show", "add", "combatants"], ["set", "~", str(most - 1)], ["confirm"])
    assert (most > 50, len(fight.answers("end")), fight.result().status) == (True, most, "ok")
