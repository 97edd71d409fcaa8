"""Actions, throws and trackers, on an invented fight."""

import json
import re

import pytest
from engine.invented import load_invented
from engine.skirmish import CREW, FILES, Table, load

from rulecalc import bridge


@pytest.fixture(scope="module", autouse=True)
def game():
    load()


def order(table):
    return re.findall(r'class="rw-who">.*?<b dir="auto">(.*?)</b>', table.html)


def test_an_attack_with_real_dice_is_one_edit_and_one_line():
    table = Table(crew=CREW)
    assert order(table) == ["Bo", "Ada"]
    table.send(["show_row", "crew.1"], ["set", "~.bonus", "1"])
    assert "66.7%" in table.html  # 3 to 6 on a d6
    assert 'data-for="~.blow.force"' not in table.html
    table.send(["faces", "~.blow.aim", "3"])
    assert 'data-for="~.blow.force"' in table.html
    table.send(["faces", "~.blow.force", "4"])
    assert "Bo on Ada: Lands" in table.html
    assert (table.crew[0]["hits"], table.log) == ([], [])
    table.send(["apply"])
    assert [hit["damage"] for hit in table.crew[0]["hits"]] == [5]
    (line,) = table.document["log"]["lines"]
    assert (line["text"], line["action"]) == ("Bo on Ada: Lands", "punch")
    assert [(throw["faces"], throw["outcomes"]) for throw in line["throws"]] == [
        ({"aim": "3", "force": "4"}, ["lands"])
    ]


def test_what_is_applied_is_what_was_rolled_and_shown():
    table = Table(crew=CREW)
    table.send(["show_row", "crew.1"], ["set", "~.bonus", "3"], ["roll_action"])
    force = int(table.state["faces"]["~.blow.force"])
    table.send(["apply"])
    assert table.crew[0]["hits"][0]["damage"] == force + 3


def test_a_roll_that_is_given_up_is_still_logged_and_a_miss_needs_no_applying():
    table = Table(crew=CREW)
    table.send(["show_row", "crew.1"], ["set", "~.bonus", "3"], ["roll_action"], ["roll_action"], ["dismiss"])
    table.send(["show_row", "crew.1"], ["set", "~.bonus", "-9"], ["roll_action"])
    assert table.log == ["Not applied: Bo on Ada: Lands"] * 2 + ["Bo on Ada: Miss"]
    assert table.crew[0]["hits"] == []


def test_an_answer_that_an_input_refuses_changes_nothing():
    table = Table(crew=CREW)
    table.send(["show_row", "crew.1"], ["set", "~.bonus", "30"], ["roll_action"])
    assert table.send(["apply"]) == "Nothing was changed. Damage must be from 0 to 20."
    assert table.crew[0]["hits"] == []


def test_a_round_of_turns():
    table = Table(crew=CREW)
    table.send(["act", "next_turn", ""])
    assert [hand["acted"] for hand in table.crew] == [False, True]
    assert table.send(["act", "new_round", ""]) == "New round cannot be done now."
    table.send(["act", "next_turn", ""], ["own_dice", "on"], ["act", "new_round", ""])
    table.send(["faces", "~.crew.1.speed.dice", "6"], ["faces", "~.crew.2.speed.dice", "1"], ["apply"])
    assert (order(table), table.document["answers"]["round"]) == (["Ada", "Bo"], 2)
    assert not any(hand["acted"] for hand in table.crew)


def test_an_action_throws_every_rows_roll():
    table = Table(crew=CREW)
    table.send(["act", "duck", ""])
    assert table.log == ["2 get clear"]
    assert len(table.document["log"]["lines"][0]["throws"]) == 2


def test_a_throw_keeps_its_verdict_and_follows_its_row():
    table = Table(crew=[CREW[0], CREW[1] | {"grit": 3}])
    table.send(["mode", "edit"], ["faces", "crew.2.dodge.die", "3"], ["log_throw", "crew.2.dodge"])
    table.send(["set", "crew.2.grit", "1"], ["earlier", "crew", "2"])
    assert re.findall(r'data-thrown="([^"]*)"><b[^>]*>(\w+)', table.html) == [("crew.1.dodge", "Clear")]
    assert table.log == ["Bo, Dodge: Rolled 3, Clear", "Bo: Grit is changed from 3 to 1", "Moved up: Bo"]


def test_copies_are_numbered_for_good():
    table = Table(crew=[])
    table.send(
        ["show", "add", "crew"], ["set", "~.name", "Pirate"], ["set", "~.grit", "7"], ["set", "~", "3"]
    )
    table.send(["add_rows", "crew"], ["act", "crew.2.leave", ""], ["set", "crew.1.speed", "4"])
    table.send(["copy_row", "crew.1"])
    assert [(hand["name"], hand["grit"], hand.get("speed")) for hand in table.crew] == [
        ("Pirate 1", 7, 4),
        ("Pirate 3", 7, None),
        ("Pirate 4", 7, None),
    ]
    assert "from 1 to 37" in table.send(["show", "add", "crew"], ["set", "~", "38"], ["add_rows", "crew"])


def test_a_saved_character_joins_by_its_link_or_its_document():
    sailor, table = Table("sailor", brawn=4), Table(crew=[])
    sailor.send(["rename", "<Cy>"])
    table.send(["take", "crew", "link", sailor.link])
    assert [(hand["name"], hand["grit"]) for hand in table.crew] == [("<Cy>", 14)]
    assert "<Cy>" not in table.html
    unfinished = json.dumps(Table("sailor").document)
    assert "not finished. Waiting for Brawn" in table.send(["take", "crew", "document", unfinished])
    assert "cannot be used here" in table.send(["take", "crew", "link", table.link])


def test_an_action_beside_each_key_and_the_view_that_opens():
    assert "rw-play" not in Table("sailor").html
    sailor = Table("sailor", brawn=4)
    assert 'aria-label="Try: Swimming"' in sailor.html
    sailor.send(["act", "attempt", "swim"])
    assert sailor.document["answers"]["tired"] == {"swim": 1}
    assert sailor.log[0] in [f"Swimming: {face + 1}" for face in range(1, 7)]


EXAMPLE = """
        examples:
          - name: A round
            given:
              crew: [{name: Ada, speed: 2}, {name: Bo, speed: 5}]
            actions:
              - do: crew.1.punch
                faces: {blow.aim: 5, blow.force: 3}
                says: "Bo on Ada: Lands"
              - do: next_turn
            expect: {crew.1.left: 7, up: Ada}
"""


@pytest.mark.parametrize(
    ("written", "slip", "words"),
    [
        ("left: 7", "left: 7", None),
        ("left: 7", "left: 8", "to be 8, got 7"),
        (", blow.force: 3", "", "give the faces of: blow.force"),
        ("Ada: Lands", "Ada: Miss", "expected the log to say"),
        ("do: next_turn", "do: next_trun", "did you mean 'next_turn'"),
        ("up.acted: true", "up.actd: true", "did you mean 'acted'"),
        ("{round: round + 1}", "{order: round + 1}", "only inputs can be changed"),
        ("when: blow.lands", "when: blow.land", "did you mean 'lands'"),
        ("hits: {damage:", "hits: {harm:", "unknown input 'harm'"),
        ("roll: [hand.speed]", "roll: [hand.grit]", "has no 'roll'"),
        ("roll: hand.dodge", "roll: hand.left", "a roll is needed"),
        ("[next_turn, new_round]", "[next_turn, new_rund]", "did you mean 'new_round'"),
        ("line: [left]", "line: [lift]", "did you mean 'left'"),
        ("grit: grit}", "grit: girt}", "did you mean 'grit'"),
    ],
)
def test_check_runs_actions_and_finds_slips_in_them(written, slip, words):
    brawl = FILES["calculators/brawl.yaml"].rstrip() + EXAMPLE
    assert written in brawl
    messages = load_invented(FILES | {"calculators/brawl.yaml": brawl.replace(written, slip)}).messages
    assert [words in message.text for message in messages] == ([True] if words else []), messages


PEDLAR = """
    name: Pedlar
    saves: pedlar
    inputs:
      craft: {type: choice, from: skills, default: swim}
      tired: {type: points, keys: skills, min: 0, max: 9}
      goal: {type: integer, optional: true}
    values:
      fresh: {is: "{skill: 4 * skill.cost - tired[skill] for skill in skills}", out_of: 4 * key.cost}
    actions:
      retrain:
        beside: craft
        set: {craft: skills.climb}
      toil:
        asks:
          hours: {type: integer}
        checks:
          - {id: long_day, must: hours <= 4, else: Too long a day.}
        set:
          tired[craft]: hours
      attempt:
        rolls:
          test:
            dice: {die: d6}
            outcomes:
              success: {when: goal is not None, is: die >= goal}
"""


@pytest.fixture
def pedlar():
    project = load_invented(FILES | {"calculators/pedlar.yaml": PEDLAR})
    assert not project.messages, "\n".join(map(str, project.messages))
    bridge.load(json.dumps(project.games["harbor"].data))
    yield Table("pedlar")
    load()


def test_each_key_of_a_value_has_its_own_bar(pedlar):
    pedlar.send(["set", "tired.climb", "2"])
    assert re.search(r'"fresh.climb">6</b> <small>of 8</small>.{0,80}width:75%', pedlar.html)


def test_an_action_stands_beside_a_choice(pedlar):
    assert "Retrain" in re.search("<fieldset.*?</fieldset>", pedlar.html)[0]
    pedlar.send(["act", "retrain", ""])
    assert pedlar.document["answers"]["craft"] == "climb"


def test_a_number_that_an_action_must_have_takes_the_focus(pedlar):
    reply = pedlar.ask("view", [["act", "toil", ""]])
    assert 'name="~.hours"' in reply["html"].partition(f'id="{reply["focus"]}"')[2]
    assert "hours" in reply["focus"]


def test_a_throw_has_no_verdict_if_no_outcome_applies(pedlar):
    pedlar.send(["act", "attempt", ""], ["set", "goal", "7"], ["act", "attempt", ""])
    assert ["Failure" in line for line in pedlar.log] == [False, True]


def test_a_broken_check_stops_an_action_until_the_gm_waives_it(pedlar):
    pedlar.send(["act", "toil", ""], ["set", "~.hours", "5"])
    assert pedlar.send(["apply"]) == "Too long a day."
    pedlar.send(["waive", "~.", "long_day"], ["apply"])
    assert pedlar.document["answers"]["tired"] == {"swim": 5}
    assert "Waived by the GM: Too long a day." in pedlar.document["log"]["lines"][0]["working"]
