"""A calculator turns answers to its old inputs into answers to today's."""

import json

import pytest
from engine.invented import load_invented
from engine.skirmish import Table

from rulecalc import bridge, calculate

TRADER = """
    name: Trader
    saves: trader
    inputs:
      purse: {type: integer, default: 0}
      gear:
        type: rows
        inputs:
          thing: {type: text}
      mules:
        type: rows
        inputs:
          called: {type: text, optional: true}
          load: {type: integer, default: 0}
        tracker: {name: called}
        migrations:
          sacks:
            asks:
              sacks: {type: rows, inputs: {weight: {type: integer}}}
            let: {weight: "sum(sack.weight for sack in sacks)"}
            set: {load: weight}
    migrations:
      coins:
        asks:
          gold: {type: integer, default: 0}
          silver: {type: integer, default: 0}
        set: {purse: 10 * gold + silver}
      gear_as_text:
        when: gear
        asks: {gear: {type: text, optional: true}}
        add: {gear: {thing: gear}}
    values:
      worth: purse + sum(mule.load for mule in mules) + 100 * len(gear)
"""
OLD = {
    "gold": 3,
    "silver": 2,
    "gear": "A rope",
    "mules": [{"sacks": [{"weight": 4}, {"weight": 1}]}, {"load": 9}],
}


@pytest.fixture(scope="module")
def game():
    project = load_invented({"calculators/trader.yaml": TRADER})
    assert not project.messages, "\n".join(map(str, project.messages))
    bridge.load(json.dumps(project.games["harbor"].data))
    return project.games["harbor"].game


def test_old_answers_open_as_new_ones_and_are_gone(game):
    answers = Table("trader", **OLD).document["answers"]
    assert answers == {"purse": 32, "gear": [{"thing": "A rope"}], "mules": [{"load": 5}, {"load": 9}]}
    assert Table("trader", **answers).document["answers"] == answers


def test_a_program_that_gives_old_answers_gets_the_same_result(game):
    result = calculate(game, "trader", OLD)
    assert (result.verdict, result.values["worth"]) == ("legal", 32 + 14 + 100)


def test_old_answers_go_when_the_migration_has_nothing_to_do(game):
    assert Table("trader", gear="").document["answers"]["gear"] == []


def test_old_answers_that_make_no_sense_are_kept_and_flagged(game):
    trader = Table("trader", **OLD | {"gold": "lots"})
    answers = trader.document["answers"]
    assert (answers["gold"], answers["silver"], answers["purse"], len(answers["gear"])) == ("lots", 2, 0, 1)
    assert "The rules do not ask for “Gold”" in trader.html


def test_a_row_that_was_kept_under_the_old_rules_joins_under_the_new(game):
    trader = Table("trader")
    trader.send(["add_kept", "mules", json.dumps({"sacks": [{"weight": 7}]})])
    assert [(mule["load"], "sacks" in mule) for mule in trader.document["answers"]["mules"]] == [(7, False)]


@pytest.mark.parametrize(
    ("written", "slip", "words"),
    [
        ("10 * gold", "10 * golt", "did you mean 'gold'"),
        ("{purse: 10", "{purs: 10", "did you mean 'purse'"),
        ("        asks: {gear: {type: text, optional: true}}\n", "", "lists the old inputs under 'asks'"),
    ],
)
def test_check_finds_slips_in_a_migration(written, slip, words):
    assert written in TRADER
    messages = load_invented({"calculators/trader.yaml": TRADER.replace(written, slip)}).messages
    assert [words in message.text for message in messages] == [True], messages
