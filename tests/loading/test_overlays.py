"""House rules as a folder."""

import json
from fractions import Fraction

import pytest
from engine.invented import WORLD
from engine.skirmish import FILES
from projects import RULEWRIGHT, run, write_project

from rulecalc import bridge, calculate, load_game
from rulecalc.overlays.applying import apply_overlay
from rulecalc.results.documents import Document
from rulewright.comparing.house_rules import house_rules
from rulewright.comparing.moves import moved_results
from rulewright.loading import load_project

BASE = WORLD | {
    "calculators/sailor.yaml": FILES["calculators/sailor.yaml"],
    "calculators/pay.yaml": """
        name: Pay
        saves: contract
        steps: [work]
        values:
          pay: base_wage + trade.wage + titles[years].pay
        examples:
          - {name: A diver, expect: {pay: 14}}
          - {name: A broker, given: {trade: broker}, expect: {pay: 17}}
          - {name: Still legal, based_on: A broker, given: {years: 4}, verdict: legal}
    """,
    "calculators/pay/work.yaml": """
        name: Work
        inputs:
          trade: {type: choice, from: trades, default: diver}
          years: {type: integer, default: 0}
          knack: {type: choice, from: skills, optional: true}
        checks:
          - {id: too_old, must: years < 40, else: Retire.}
    """,
}
HEAD = "format: 1\nname: Ours\nextends: harbor\n"


@pytest.fixture
def load(tmp_path):
    def loaded(overlay, more=None):
        files = {f"harbor/{path}": text for path, text in BASE.items()} | (more or {})
        files |= {f"ours/{path}": text for path, text in ({"game.yaml": HEAD} | overlay).items()}
        return load_project(write_project(tmp_path, files))

    return loaded


OURS = {
    "game.yaml": HEAD + "numbers: {base_wage: 12}\nwithout: [skills/climb, calculators/pay/too_old]\n",
    "collections/trades.yaml": "entries:\n  diver: {wage: 5}\n  cook: {name: Cook, wage: 1}\n",
    "collections/skills/barter.yaml": "cost: 9\n",
    "tables/titles.yaml": "rows:\n  1-4: 6\n",
    "calculators/pay/work.yaml": "inputs:\n  years: {default: 2, more: true}\n",
    "examples/pay/ours.yaml": "- {name: Our broker, based_on: A broker, expect: {pay: 25}}\n",
}


def test_an_overlay_is_a_whole_game_and_leaves_its_base_alone(load):
    project = load(OURS)
    assert not project.messages, project.messages
    ours, base = project.games["ours"], project.games["harbor"]
    assert calculate(ours.game, "pay", {"trade": "cook", "years": 4}).values == {"pay": 12 + 1 + 6}
    assert calculate(ours.game, "pay", {"years": 50}).verdict == "legal"
    assert calculate(base.game, "pay").values == {"pay": 14}
    assert ours.data["collections"]["skills"]["entries"]["haggle"]["cost"] == 9
    assert list(ours.data["tables"]["titles"]["rows"]) == ["0 or less", "1-4", "5+"]
    assert [example.name for example in ours.game.calculators["pay"].examples] == [
        "Still legal",
        "Our broker",
    ]
    assert ours.locate(("collections", "trades", "entries", "diver", "wage")).file.endswith(
        "ours/collections/trades.yaml"
    )
    assert ours.locate(("collections", "trades", "entries", "diver", "name")).file.endswith(
        "harbor/collections/trades.yaml"
    )


def test_what_differs_and_what_that_moves(load):
    games = load(
        {"game.yaml": HEAD + "numbers: {base_wage: 12}\n", "collections/trades/diver.yaml": "wage: 5\n"}
    ).games
    book, ours = games["harbor"].game, games["ours"].game
    assert [(rule.thing.name, rule.label, rule.before, rule.after) for rule in house_rules(book, ours)] == [
        ("Diver", "Wage", "4", "5"),
        ("Wages", "Base wage", "10", "12"),
    ]
    assert list(moved_results(book, book, ours)) == [("pay", "Pay", "14", "17", "")]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ({"20-25": 5, "26-40": 6}, {"1-19": 1, "20-25": 5, "26-40": 6, "41+": 3}),
        ({"7": 5}, {"1-6": 1, "7": 5, "8-20": 1, "21-40": 2, "41+": 3}),
        (
            {"50-59": 5, "2 or less": 6},
            {"2 or less": 6, "3-20": 1, "21-40": 2, "41-49": 3, "50-59": 5, "60+": 3},
        ),
        ({"2+": 5}, {"1": 1, "2+": 5}),
    ],
)
def test_a_new_range_takes_only_its_own_numbers_from_the_rows_that_it_overlaps(load, rows, expected):
    table = "name: Punch\ncolumns: {harm: {type: integer}}\nrows: {1-20: 1, 21-40: 2, 41+: 3}\n"
    project = load({"tables/punch.yaml": f"rows: {json.dumps(rows)}"}, {"harbor/tables/punch.yaml": table})
    assert not project.messages
    found = project.games["ours"].data["tables"]["punch"]["rows"]
    assert [(key, row["harm"]) for key, row in found.items()] == list(expected.items())


def test_an_overlay_adds_and_orders_steps_and_brings_things_of_its_own(load):
    overlay = {
        "calculators/pay.yaml": "steps: [perks, work]\nvalues: {perks: len(boats) + tips}\n",
        "calculators/pay/perks.yaml": "name: Perks\ninputs: {tips: {type: integer, default: 3}}\n",
        "collections/boats.yaml": "name: Boats\nentries: {skiff: {name: Skiff}}\n",
        "collections/boats/punt.yaml": "name: Punt\n",
    }
    project = load(overlay)
    assert not project.messages, project.messages
    game = project.games["ours"].game
    assert [step.name for step in game.calculators["pay"].steps] == ["Perks", "Work"]
    assert calculate(game, "pay").values == {"pay": 14, "perks": 2 + 3}


def test_an_overlay_of_an_overlay(load):
    theirs = {
        "theirs/game.yaml": HEAD.replace("harbor", "ours") + "numbers: {tithe: 0.5}\nreadings: {tips: shared}"
    }
    game = load(OURS, theirs).games["theirs"].game
    assert (game.book, game.rulings["tips"].default) == ("harbor", "shared")
    assert [game.numbers[name][0].value for name in ("base_wage", "tithe")] == [12, Fraction(1, 2)]


@pytest.mark.parametrize(
    ("path", "text", "line", "words"),
    [
        ("game.yaml", HEAD + "numbers:\n  base_wages: 3\n", 5, "did you mean 'base_wage'"),
        ("game.yaml", HEAD + "without: [skills/clim]\n", 4, "did you mean 'climb'"),
        ("game.yaml", HEAD + "without:\n  - skills/climb\n  - trades/diver\n", 6, "'diver'"),
        ("game.yaml", HEAD + "without: [tables/titles]\n", 4, "'titles' is removed, but still used"),
        ("game.yaml", HEAD.replace("harbor", "harbour"), 3, "did you mean 'harbor'"),
        ("game.yaml", HEAD.replace("harbor", "ours"), 3, "in a circle: ours -> ours"),
        ("collections/trades.yaml", "entries:\n  divr: {wage: 5}\n", 2, "did you mean 'diver'"),
        ("collections/trades.yaml", "entries:\n  diver:\n    wage: lots\n", 3, "whole number"),
        ("collections/trades.yaml", "entries:\n  diver:\n    wagge: 5\n", 3, "did you mean 'wage'"),
        ("collections/trade.yaml", "entries:\n  diver: {wage: 5}\n", 1, "did you mean 'trades'"),
        ("collections/trades/diver.yaml", "wage: 5\ngrants: {swam: 1}\n", 2, "did you mean 'swim'"),
        ("calculators/pay.yaml", "values:\n  pay: base_wage + yeers\n", 2, "did you mean 'years'"),
        ("calculators/pay.yaml", "steps: [work, rest]\n", 1, "there is no step 'rest'"),
        ("calculators/pay/work.yaml", "inputs:\n  years: {mni: 2}\n", 2, "did you mean 'min'"),
        ("collections/trades.yaml", "entries:\n  diver: 5\n", 2, "diver"),
        ("tables/titles.yaml", "rows:\n  1-4: lots\n", 2, "whole number"),
        ("tables/titles.yaml", "- 1\n", 1, "list"),
        ("calculators/pay/wrk.yaml", "name: Work\n", 1, "did you mean 'work'"),
        ("chapters/basics.yaml", "rules:\n  - id: wages\n    text: See [[nowhere]].\n", 3, "nowhere"),
        ("examples/pay/ours.yaml", "- name: Ours\n  expect: {pay: 1}\n", 2, "got 14"),
    ],
)
def test_a_slip_is_reported_in_the_overlay(load, path, text, line, words):
    messages = load({path: text}).messages
    assert {message.place.file for message in messages} == {f"rules-data/ours/{path}"}, messages
    assert any(message.place.line == line and words in message.text for message in messages), messages


def test_the_rest_of_an_overlay_applies_when_the_base_has_lost_something(load):
    base = load({}).games["harbor"].data
    overlay = {
        "numbers": {"gone": 1, "base_wage": 11},
        "collections": {"skills": {"entries": {"fly": {"cost": 2}}}},
    }
    game, unfit, _ = apply_overlay(base, overlay)
    assert list(unfit) == [
        ("collections", "skills", "entries", "fly"),
        ("numbers", "gone"),
    ]
    assert [rule.key for rule in house_rules(load_game(base), load_game(game))] == ["numbers/base_wage"]


def test_a_character_moves_both_ways_with_nothing_dropped(load):
    for loaded in load(OURS).games.values():
        bridge.load(json.dumps(loaded.data))

    def opened(game, document):
        request = {"op": "view", "game": game, "calculator": "pay", "root": "", "pinned": False, "state": {}}
        request |= {"source": {"document": document}, "readings": {}, "switched": {}, "edits": []}
        return json.loads(bridge.handle(json.dumps(request)))

    answers = {"trade": "diver", "years": 1, "knack": "climb"}
    there = opened("ours", Document("harbor", "pay", answers).to_text())
    assert "is not on offer" in there["html"]
    back = opened("harbor", there["document"])
    assert json.loads(back["document"])["answers"] == answers
    assert "other rules" in back["warnings"][0]


def test_new_game_starts_an_overlay(tmp_path):
    project = write_project(tmp_path, {f"harbor/{path}": text for path, text in BASE.items()})
    run(RULEWRIGHT, "new", "game", "ours", "--extends", "harbor", folder=project)
    file = project / "rules-data/ours/game.yaml"
    file.write_text(
        file.read_text().replace("# numbers", "numbers").replace("#   base_wage: 10", "  base_wage: 20")
    )
    assert "Pay: 24" in run(RULEWRIGHT, "calc", "ours/pay", folder=project)
