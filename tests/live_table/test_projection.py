"""What players are sent of a fight, and what they may do in it."""

import json

import pytest
from kits.kit_game import Playing, changed, fighter

from rulecalc import bridge

ANN, BO = "seat-ann", "seat-bo"
ADA, BEA, OGRE, IMP = (f"fighters.#{name}" for name in ("ada", "bea", "ogre", "imp"))
STRIKE = """
              strike:
                title: "{{ up }} strikes {{ this }}, whose armor is {{ armor }}"
                asks:
                  bonus: {type: integer, min: 0, max: 5, default: 0}
                  cover: {type: integer, default: armor}
                  other: {from: fighters, optional: true}
                  luck: {type: integer, default: 0, more: true}
                rolls:
                  swing:
                    dice:
                      aim: d20
                      harm: {roll: up.weapon, when: aim + up.speed + bonus > armor}
                    values:
                      result: aim + up.speed + bonus
                      taken: max(0, harm - cover)
                      guess: {so_far: true, sum: [{is: aim}, {is: armor}]}
                    outcomes: {hit: result > armor}
                    chart: result
                    otherwise: Miss
                spend: {health: swing.taken}
                say: "{{ swing.result }} against {{ armor }}, and {{ notes }}"
              nerve:
                rolls: {test: {dice: {die: d6}, outcomes: {holds: die > 3}}}
              attack:"""


def request_about(fight, op, **more):
    request = {"op": op, "game": fight.game, "calculator": "fight", "pinned": False, "readings": {}}
    return json.dumps(request | {"source": {"document": json.dumps(fight.document)}, "switched": {}} | more)


class Fight(Playing):
    """Ada and Bea are players'. The ogre's figures and the imp are secrets."""

    def __init__(self, armor=7, health=913, weapon="d8+37", speed=41, imp="Lurker", notes="Fears bells"):
        rows = [
            fighter("Ada", 90, speed=2, weapon="d6+20", health=500, side="Players", notes=notes),
            fighter("Ogre", 70 + armor, armor=armor, health=health, weapon=weapon, speed=speed, notes=notes),
            fighter(imp, 60, hidden=True),
            fighter("Bea", 50, side="Players"),
        ]
        for row, name in zip(rows, ("ada", "ogre", "imp", "bea"), strict=True):
            row["#"] = name
        rows[0]["#from"], rows[3]["#seat"] = f"{ANN}~1", BO
        files = changed("calculators/fight.yaml", "\n              attack:", STRIKE)
        super().__init__("fight", files, fighters=rows, notes=notes)
        self.count, self.sent = 0, []

    def table(self, op, **more):
        return json.loads(bridge.handle(request_about(self, op, **more)))

    def project(self):
        return self.table("project") | self.table("offers", acting=[ANN, BO])

    def submit(self, **command):
        self.count += 1
        command = {"id": f"c{self.count}", **command}
        more = {"edits": [command], "root": "", "has_audience": True}
        ahead = json.loads(bridge.begin(request_about(self, "view", **more)))
        assert not self.send(command)
        self.sent.append(self.project())
        # So whatever is shown of the one holds for the other.
        assert ahead["projection"] == self.sent[-1]["parts"]

    def act(self, action, faces=None, **asked):
        self.submit(do="act", action=action, asked=asked, faces=faces or {})

    def vet(self, seat, action, turn=None, **asked):
        turn = turn or (self.project()["offers"][seat] or {}).get("turn")
        wish = {"action": action, "asked": asked, "turn": turn}
        return self.table("vet", seat=seat, id=f"{seat}:{self.count}", wish=wish)

    @property
    def parts(self):
        return self.project()["parts"]

    @property
    def lines(self):
        parts = self.parts
        return [parts[f"line:{name}"] for name in reversed(parts["log"])]

    @property
    def told(self):
        return [line["text"] for line in self.lines]


def play_a_round(fight, ogres_blow):
    command = fight.vet(ANN, f"{OGRE}.strike", bonus="3")["command"]
    fight.submit(**command | {"faces": {"swing.aim": "15", "swing.harm": "4"}})
    fight.act(f"{OGRE}.nerve", {"test.die": "2"})
    fight.act(f"{ADA}.nerve", {"test.die": "5"})
    fight.act(f"{OGRE}.lose_health", amount=1)
    fight.act(f"{OGRE}.add_conditions", condition="Prone", rounds="2")
    fight.submit(do="set", name=f"{OGRE}.speed", answer=fight.document["answers"]["fighters"][1]["speed"] + 1)
    fight.act("next_turn")
    fight.act(f"{ADA}.attack", {"blow.harm": ogres_blow})
    fight.act(f"{BEA}.nerve", {"test.die": "1"})
    fight.act("next_turn")
    fight.act(f"{BEA}.attack")
    fight.act(f"{IMP}.add_conditions", condition="Invisible")
    fight.act("next_turn")
    fight.act("next_round")
    fight.submit(do="remove", row=IMP)


def test_fights_that_differ_only_in_secrets_look_the_same_to_players():
    one = Fight()
    play_a_round(one, "8")
    other = Fight(armor=3, health=400, weapon="d6+40", speed=8, imp="Stalker", notes="Wants gold")
    play_a_round(other, "5")
    assert one.sent == other.sent
    assert one.told == [
        "Ada, Strike on Ogre: Hit, Result 20, Harm 24. Ogre: hurt",
        "Ada, Nerve: Holds, Die 5",
        "Ogre: Prone (2 rounds)",
        "Ogre: Attack on Ada. Ada: Health from 500 to 456",
        "Bea: Health from 6 to 3",
        "Round 2 begins",
    ]
    for secret in ("Lurker", "imp", "bells", "913", "Invisible"):
        assert secret not in json.dumps(one.sent)


def test_a_players_roll_has_all_the_working_that_rests_on_no_secret():
    fight = Fight()
    play_a_round(fight, "8")
    working = fight.lines[0]["working"]
    assert "Aim (1d20): 15" in working and "Harm (1d6+20): 4" in working
    assert "Result: 20 = " in working and "Ada" in working
    assert "Taken" not in working and "Guess" not in working


def test_players_see_the_order_their_own_figures_and_a_word_for_the_rest():
    fight = Fight()
    fight.act(f"{OGRE}.lose_health", amount=500)
    assert fight.parts == {
        "fight": {"round": "1", "has_ended": False},
        "order": [ADA, OGRE, BEA],
        "turns": "u--",
        "log": ["c1"],
        f"row:{ADA}": {"name": "Ada", "seat": ANN, "gauges": [["Health", 500, 500]]},
        f"row:{OGRE}": {"name": "Ogre", "health": "badly hurt"},
        f"row:{BEA}": {"name": "Bea", "seat": BO, "gauges": [["Health", 6, 6]]},
        "line:c1": {"text": "Ogre: badly hurt"},
    }
    fight.act("next_turn")
    fight.act("next_turn")
    assert fight.parts["turns"] == "dd-"


def test_a_title_that_quotes_a_figure_is_not_sent():
    titled = 'kit: turns\n            title: "{{ who }}, armor {{ armor }}"'
    rows = [fighter("Ogre", 2, armor=77), fighter("", 1, armor=77)]
    fight = Playing("fight", changed("calculators/fight.yaml", "kit: turns", titled), fighters=rows)
    fight.do("fighters.2.attack")
    assert "77" in fight.log[-1]
    parts = Fight.table(fight, "project")["parts"]
    assert [parts[f"row:{row}"]["name"] for row in parts["order"]] == ["Ogre", "Fighters 2"]
    assert [parts[f"line:{it}"]["text"] for it in parts["log"]] == ["Ogre: Attack on Fighters 2"]


def test_the_gm_chooses_what_to_reveal_and_lines_follow_a_fighter_who_is_renamed_or_hidden():
    fight = Fight()
    fight.act(f"{OGRE}.lose_health", amount=13)
    fight.act(f"{OGRE}.nerve", {"test.die": "2"})
    fight.submit(do="set", name=f"{OGRE}.name", answer="Stranger")
    assert fight.told == ["Stranger: hurt"]
    (private,) = fight.table("choices")["lines"]
    assert not private["seen"]
    fight.submit(do="fill", answers={f"{OGRE}.#shown": True, f"{BEA}.#shown": False, "#lines": {"c2": True}})
    assert fight.parts[f"row:{OGRE}"]["gauges"] == [["Health", 900, 913]]
    assert "gauges" not in fight.parts[f"row:{BEA}"]
    assert fight.told == ["Stranger: hurt", private["text"]]
    fight.submit(do="fill", answers={f"{OGRE}.hidden": True, "#lines": {}})
    assert (fight.told, fight.parts["order"]) == ([], [ADA, BEA])


def test_a_player_is_offered_their_own_fighters_actions_on_their_turn():
    fight = Fight()
    offers = fight.project()["offers"]
    forms = offers[ANN]["forms"]
    places = {row: {forms[at]["id"] for at in found} for row, found in offers[ANN]["on"].items()}
    assert offers[BO] is None
    assert places == {
        ADA: {"nerve", "lose_health", "add_conditions", "delay"},
        OGRE: {"strike", "attack"},
        BEA: {"strike", "attack"},
        "": {"next_turn"},
    }
    strike = next(form for form in forms if form["id"] == "strike")
    assert strike["asks"] == [{"id": "bonus", "label": "Bonus", "type": "integer", "default": 0}]


@pytest.mark.parametrize(
    ("seat", "action", "asked"),
    [
        (BO, f"{OGRE}.attack", {}),
        ("seat-nobody", f"{OGRE}.attack", {}),
        (ANN, f"{BEA}.lose_health", {"amount": "1"}),
        (ANN, f"{OGRE}.lose_health", {"amount": "900"}),
        (ANN, f"{IMP}.attack", {}),
        (ANN, "fighters.3.attack", {}),
        (ANN, "end_fight", {}),
        (ANN, f"{OGRE}.strike", {"other": "#bea"}),
        (ANN, f"{OGRE}.strike", {"cover": "0"}),
        (ANN, f"{OGRE}.strike", {"luck": "9"}),
        (ANN, f"{OGRE}.strike", {"bonus": "6"}),
        (ANN, f"{OGRE}.strike", {"bonus": ["1"]}),
        (ANN, None, {}),
    ],
)
def test_anything_else_is_refused(seat, action, asked):
    fight = Fight()
    turn = fight.project()["offers"][ANN]["turn"]
    assert list(fight.vet(seat, action, turn, **asked)) == ["refused"]


def test_an_action_that_comes_late_is_refused_and_one_that_comes_again_is_passed_over():
    fight = Fight()
    turn = fight.project()["offers"][ANN]["turn"]
    command = fight.vet(ANN, "next_turn")["command"]
    fight.submit(**command)
    assert fight.table("vet", seat=ANN, id=command["id"], wish={}) == {}
    for action in ("next_turn", "next_turn", "next_round"):
        fight.act(action)
    assert "turn has moved on" in fight.vet(ANN, f"{OGRE}.attack", turn)["refused"]
    fight.act("end_fight")
    assert fight.project()["offers"] == {ANN: None, BO: None}
