"""A character that is on a player's device and, as a copy, on the GM's."""

import json

import pytest
from kits.kit_game import Playing, it
from published_schemas import validator

from rulecalc import bridge

SHEET = it("""
    inputs:
      health: {kit: pool, max: 20}
      level: {type: integer, default: 1}
      states: {kit: conditions}
      scores: {type: points, keys: abilities}
      diary: {type: text, optional: true, private: true}
""")


def state(name, **more):
    return {"#": name, "condition": name, **more}


@pytest.mark.parametrize(
    ("ours", "before", "after", "expected"),
    [
        ({"health_lost": 3}, {"health_lost": 5}, {"health_lost": 8}, {"health_lost": 6}),
        ({"health_lost": 4}, {"health_lost": None}, {"health_lost": 4}, {"health_lost": 8}),
        ({"health_lost": 1}, {"health_lost": 5}, {"health_lost": 0}, {"health_lost": 0}),
        ({"diary": "Mine"}, {"diary": None}, {"diary": ""}, {"diary": "Mine"}),
        ({"level": 3, "health_lost": 2}, {"level": 1}, {"level": 2}, {"level": 2, "health_lost": 2}),
        (
            {"scores": {"grit": 3, "wits": 1}},
            {"scores": {"grit": 1, "wits": 1}},
            {"scores": {"grit": 1, "wits": 2}},
            {"scores": {"grit": 3, "wits": 2}},
        ),
        (
            {"states": [state("wet", rounds=2), state("lame"), state("mine")]},
            {"states": [state("wet", rounds=2), state("lame"), state("cured")]},
            {"states": [state("wet", rounds=1), state("cured"), state("theirs")]},
            {"states": [state("wet", rounds=1), state("mine"), state("theirs")]},
        ),
    ],
)
def test_the_gms_change_is_added_once_to_what_the_player_did_meanwhile(ours, before, after, expected):
    sheet = Playing("it", SHEET, **ours)
    for _ in range(2):
        assert not sheet.send({"id": "table:1", "do": "share", "before": before, "answers": after})
        assert {name: sheet.document["answers"].get(name) for name in expected} == expected


def shared(sheet):
    request = {"op": "character", "game": sheet.game, "calculator": sheet.calculator, "pinned": False}
    request |= {"source": {"document": json.dumps(sheet.document)}, "readings": {}, "switched": {}}
    return json.loads(bridge.handle(json.dumps(request)))


def test_the_gm_gets_neither_the_log_nor_private_answers():
    sheet = Playing("it", SHEET, diary="I am the traitor")
    sheet.do("lose_health", amount=3)
    document = shared(sheet)["document"]
    assert document["answers"]["health_lost"] == 3
    assert sheet.log and "log" not in document and "traitor" not in json.dumps(document)


def test_a_character_that_was_hurt_at_the_table_fits_the_published_schema():
    sheet = Playing("it", SHEET)
    assert not sheet.send({"id": "table:1", "do": "share", "answers": {"health_lost": 3}})
    assert [line["kind"] for line in sheet.document["log"]["lines"]] == ["shared"]
    validator("saved.json").validate(sheet.document)


def test_a_fight_is_not_taken_for_a_character():
    assert shared(Playing("fight")) == {"refused": "That is not a character."}
