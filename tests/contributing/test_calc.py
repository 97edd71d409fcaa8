"""`rulewright calc`, for a person and for a program. Figures are worked out from the game in lantern.py."""

import json
import os
import subprocess

import pytest
from lantern import FILES
from projects import RULEWRIGHT

STRIKE = "calculators/strike.yaml"
PARTY = """\
name: Party
inputs:
  ranks: {type: points, keys: skills}
  known: {type: choice, from: skills, count: any, optional: true, other: true}
  hired:
    type: rows
    inputs:
      trade: {type: choice, from: trades}
    values:
      wage: trade.wage
values:
  figure: total(ranks) * 10 + len(known)
  share: sum(one.wage for one in hired) / 4
checks:
  - {id: small, must: len(hired) <= 2, else: Too many.}
"""
SAVED = {
    "format": 1,
    "game": "lantern",
    "calculator": "strike",
    "readings": {"luck": "ignored"},
    "answers": {"agility": 1, "trade": "warden"},
}


@pytest.fixture
def calc(game, rulewright):
    game.write("calculators/party.yaml", PARTY)

    def result(*arguments, **more):
        done = rulewright("calc", *arguments, "--json", **more)
        assert done.exit_code == 0, done.output
        return json.loads(done.stdout)

    return result


def test_the_working(rulewright):
    done = rulewright("calc", "lantern/strike", "trade=warden")
    assert done.exit_code == 0
    lines = done.output.splitlines()
    assert "Target: 12 = Base guard 10 + Agility 2" in lines
    assert "Hit: 50% (1/2)" in lines
    assert lines[-1] == "Answers: agility=2 trade=warden"


def test_json_and_readings(calc):
    result = calc("lantern/strike", "agility=1")
    assert (result["status"], result["problems"], result["rests_on"]) == ("ok", [], ["luck"])
    assert result["values"] == {"target": 11, "pay": 20, "harm": 1, "bonus": 1}
    # 3d6 shows 10 or more in 135 of its 216 ways, and 11 or more in 108.
    assert result["odds"] == {"hit": "5/8"}
    assert calc("lantern/strike", "agility=1", "--reading", "luck=ignored")["odds"] == {"hit": "1/2"}


def test_each_kind_of_answer(calc):
    typed = ["ranks.sneaking=2", "known=sneaking,sword_play", "hired.1.trade=scout", "hired.2.trade=warden"]
    assert calc("lantern/party", *typed)["values"] == {"figure": 22, "share": "11/2"}
    assert calc("lantern/party", "known=other:Knots, ropes")["values"]["figure"] == 1


def test_illegal_and_incomplete_answers_are_still_worked_out(calc):
    three = calc("lantern/party", *(f"hired.{row}.trade=scout" for row in (1, 2, 3)))
    assert (three["status"], [problem["id"] for problem in three["problems"]]) == ("illegal", ["small"])
    blank = calc("lantern/party", "--answers", "-", input='{"hired": [{}]}')
    assert (blank["status"], blank["pending"]) == ("incomplete", ["share"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_character_brings_its_calculator_and_readings(game, calc, encoding):
    (game.root / "Zoë.json").write_text(json.dumps(SAVED), encoding)
    result = calc("--answers", "Zoë.json")
    assert (result["values"]["pay"], result["odds"]["hit"]) == (24, "1/2")
    changed = calc("trade=scout", "--answers", "Zoë.json", "--reading", "luck=counts")
    assert (changed["values"]["pay"], changed["odds"]["hit"]) == (20, "5/8")


def test_a_saved_character_that_has_outlived_an_id_is_flagged_not_refused(calc):
    old = SAVED | {"answers": {"trade": "smith"}, "readings": {"luck": "doubled"}}
    result = calc("lantern/strike", "--answers", "-", input=json.dumps(old))
    assert (result["status"], result["problems"][0]["at"]) == ("illegal", "trade")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("lanturn/strike", "did you mean 'lantern'?"),
        ("lantern/stirke", "did you mean 'strike'?"),
        ("lantern strike", "lantern/strike"),
        ("lantern --json", "Say which calculator"),
        ("lantern/strike agilty=1", "did you mean 'agility'?\nThe inputs are: agility, trade"),
        ("lantern/strike agility 1", "a name, = and a value"),
        ("lantern/strike agility=1 agility=2", "given twice"),
        ("lantern/strike agility=", "Enter a number"),
        ("lantern/strike agility=two", "whole number"),
        ("lantern/strike agility=1.5", "whole number"),
        ("lantern/strike agility=11", "from 0 to 10"),
        ("lantern/strike trade=smith", "Choose from: scout, warden"),
        ("lantern/strike --reading luck=doubled", "counts, ignored"),
        ("lantern/strike --reading fate=counts", "'fate'"),
        ("lantern/party ranks.swimming=1", "Choose from: sneaking, sword_play"),
        ("lantern/party hired.3.trade=scout", "the next is 1"),
        ("lantern/strike --answers none.json", "No such file"),
        ("lantern/strike --answers rules-data/lantern/game.yaml", "not JSON"),
        ("lantern/hero --answers -", "another calculator"),
    ],
)
def test_unusable_input(game, rulewright, typed, cause):
    game.write("calculators/party.yaml", PARTY)
    done = rulewright("calc", *typed.split(), input=json.dumps(SAVED))
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


def test_listing_the_calculators(rulewright):
    for done in (rulewright("calc"), rulewright("calc", "lantern")):
        assert (done.exit_code, done.stdout) == (0, "lantern/hero    Hero\nlantern/strike  Strike\n")


def test_broken_rules_stop_it_but_a_failing_example_does_not(game, rulewright):
    game.edit(STRIKE, "target: 19", "target: 18")
    assert rulewright("calc", "lantern/strike").exit_code == 0
    game.write(STRIKE, FILES[STRIKE].replace("wounds[50]", "wounds[50 * agility]"))
    done = rulewright("calc", "lantern/strike", "agility=3")
    assert (done.exit_code, done.stdout) == (1, "")
    assert done.stderr.startswith(f"rules-data/lantern/{STRIKE}:9:")


def test_an_ascii_locale_changes_nothing(game):
    game.write(
        "calculators/party.yaml", PARTY.replace("values:\n  figure", "values:\n  all: known\n  figure")
    )
    command = [RULEWRIGHT, "calc", "lantern/party", "known=other:Узлы"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "All: Узлы" in subprocess.check_output(command, cwd=game.root, env=ascii_only).decode()
