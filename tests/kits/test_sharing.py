"""A character in a fight is the saved character, and a beast comes from its collection."""

import json

import pytest
from kits.kit_game import Playing, changed, errors, fighter

SCORES = {"grit": 4, "speed": 4, "wits": 4}
FIGHT = "calculators/fight.yaml"


def join(fight, hero, kind="document", origin="ada"):
    source = json.dumps(hero.document) if kind == "document" else hero.link
    assert not fight.send(["take", "fighters", kind, source, origin])


def follow(fight, hero):
    assert not fight.send(["follow", "ada", json.dumps(hero.document)])


def shared(fight):
    return fight.ask("apply")["shared"]


@pytest.fixture
def hero():
    hero = Playing("hero", scores=SCORES, health_lost=3)
    hero.send(["rename", "Ada"])
    return hero


def test_a_character_joins_as_hurt_as_it_is_and_shares_its_wounds(hero):
    fight = Playing("fight")
    join(fight, hero)
    assert fight.each("health") == [6 + 4 - 3]
    assert shared(fight) == {"ada": {"health_lost": 3}}
    assert "holds copies" not in fight.html

    fight.send(["set", "fighters.1.health_lost", "8"])

    assert shared(fight) == {"ada": {"health_lost": 8}}


def test_a_sheet_logs_a_fights_damage_and_undo_takes_the_line_back(hero):
    hero.send({"id": "a", "do": "share", "answers": {"health_lost": 8}})
    assert (hero.values["health"], hero.log) == (2, ["In a fight, Health went from 7 to 2"])

    hero.send({"id": "b", "do": "share", "answers": {"health_lost": 3}, "takes_back": True})
    assert (hero.values["health"], hero.log) == (7, [])

    # With no line to take back, the log still tells of the change.
    hero.send({"id": "c", "do": "share", "answers": {"health_lost": 0}, "takes_back": True})
    assert hero.log == ["In a fight, Health went from 7 to 10"]


def test_a_fight_follows_the_sheet_and_keeps_what_the_gm_changed(hero):
    fight = Playing("fight")
    join(fight, hero)
    fight.send(["set", "fighters.1.speed", "1"])
    before = fight.document
    follow(fight, hero)
    assert fight.document == before

    hero.send(["set", "health_lost", "1"], ["set", "scores.wits", "3"], ["set", "scores.grit", "5"])
    follow(fight, hero)

    assert fight.each("health") == [6 + 5 - 1]
    assert fight.document["answers"]["fighters"][0]["speed"] == 1
    assert fight.log[-1] == "On the sheet of Ada, Health went from 7 to 10"


def test_an_ended_fight_neither_follows_nor_changes_anyone(hero):
    fight = Playing("fight")
    join(fight, hero)
    fight.send(["set", "ended", "true"])
    hero.send(["set", "health_lost", "0"])

    follow(fight, hero)

    assert (fight.each("health"), shared(fight)) == ([7], {})
    assert fight.ask("has_ended") == {"has_ended": True}


def test_a_guest_and_a_row_of_an_older_fight_are_copies_and_say_so(hero):
    fight = Playing("fight", fighters=[fighter("Bo") | {"#from": "bo"}])
    join(fight, hero, kind="link")

    assert (fight.each("health"), shared(fight)) == ([6, 7], {})
    assert "does not reach the sheets of: Bo, Ada." in fight.html


def test_a_copy_of_a_characters_row_shares_nothing(hero):
    fight = Playing("fight")
    join(fight, hero)
    fight.send(["copy_row", "fighters.1"], ["set", "fighters.2.health_lost", "9"])
    assert shared(fight) == {"ada": {"health_lost": 3}}


def test_shared_rows_keep_what_only_one_side_asks_for():
    scars = "scars: {type: rows, inputs: {depth: {type: integer}, %s: {type: text, optional: true}}}"
    files = changed(
        "calculators/hero.yaml",
        "pack: {kit: inventory, from: gear, size: item.slots, limit: 10}",
        scars % "story",
    )
    files |= changed(FIGHT, "health: {kit: pool}}", f"health: {{kit: pool}}, {scars % 'by'}}}")
    files[FIGHT] = files[FIGHT].replace("shares: [health]", "shares: [health, scars]")
    hero = Playing("hero", files, scores=SCORES, scars=[{"depth": 1, "story": "A fall"}])
    fight = Playing("fight", files)
    join(fight, hero)
    fight.send(["set", "fighters.1.scars.1.by", "Wolf"], ["set", "fighters.1.scars.1.depth", "2"])

    hero.send({"id": "a", "do": "share", "answers": shared(fight)["ada"]})
    hero.send(["set", "scars.1.depth", "3"])
    follow(fight, hero)

    [on_sheet], [in_fight] = (
        hero.document["answers"]["scars"],
        fight.document["answers"]["fighters"][0]["scars"],
    )
    assert (on_sheet["depth"], on_sheet["story"], "by" in on_sheet) == (3, "A fall", False)
    assert (in_fight["depth"], in_fight["by"], "story" in in_fight) == (3, "Wolf", False)


def test_three_beasts_join_with_their_figures_and_a_way_back_to_their_entry():
    fight = Playing("fight")

    assert not fight.send(["send_entry", "beasts/wolf", "3"], ["show_row", "fighters.2"])

    rows = fight.document["answers"]["fighters"]
    assert [(row["name"], row["armor"], row["weapon"]) for row in rows] == [
        (f"Wolf {n}", 1, "1d6") for n in "123"
    ]
    assert fight.each("health") == [6, 6, 6]
    fight.send(["open", "dock.drawer:row."])
    assert "About Wolf" in fight.html
    assert fight.send(["send_entry", "gear/rope", "1"]) == "That is not something that can be added here."


def test_a_figure_that_a_beast_lacks_is_left_to_the_gm():
    beasts = """
        name: Beasts
        fields:
          health: {type: integer}
          attacks: {type: records, fields: {harm: {type: dice}}}
        entries:
          bear: {name: Bear, health: 9, attacks: [{harm: d8}, {harm: d4}]}
          moss: {name: Moss, health: 1}
    """
    given = changed(FIGHT, "{collection: beasts}", '{collection: beasts, given: {weapon: "attacks[0].harm"}}')
    fight = Playing("fight", given | {"collections/beasts.yaml": beasts})

    fight.send(["add_entry", "fighters", "beasts/bear"], ["add_entry", "fighters", "beasts/moss"])

    rows = fight.document["answers"]["fighters"]
    assert [(row["name"], row.get("weapon")) for row in rows] == [("Bear", "1d8"), ("Moss", None)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("shares: [health]", "shares: [armor]", "'hero' has no input or pool 'armor'"),
        ("{collection: beasts}", "{collection: beats}", "unknown collection 'beats'; did you mean 'beasts'?"),
        ("{collection: beasts}", "{collection: beasts, given: {armor: hide}}", "unknown name 'hide'"),
    ],
)
def test_a_slip_in_takes_is_reported(old, new, message):
    assert message in "\n".join(map(str, errors(changed(FIGHT, old, new))))
