"""Commands on an invented fight: replayed, repeated, late and damaged."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from engine.skirmish import Table
from published_schemas import validator
from view.pressing import Drawn, any_edit

from rulecalc import InputError, bridge
from rulecalc.commands.applying import apply
from rulecalc.commands.kinds import read_command
from rulecalc.results.documents import read_document
from rulecalc.results.worksheet import Worksheet

THREE = [{"name": "Ada", "speed": 2}, {"name": "Bo", "speed": 5}, {"name": "Cy", "speed": 1}]
SEEDS = range(6)


def applied(stored, commands):
    """With a new worksheet for each command, so that nothing but the document is carried along."""
    game, document = bridge.GAMES["harbor"], read_document(stored)
    for command in commands:
        worksheet = Worksheet(game, game.calculators["brawl"], {})
        document = apply(worksheet, document, read_command(command)).document
    return json.loads(document.to_text())


def play(seed, monkeypatch, presses=120):
    """Presses what is on the screen. Gives the document before and after each press, and the commands."""
    chance, table = Random(seed), Table(crew=THREE)
    monkeypatch.setattr(bridge, "_random", Random(seed))
    documents, commands = [table.document], []
    for _ in range(presses):
        edit = any_edit(Drawn(table.html, chance.choice(["", "1", "3", "Eve", "x"])), chance)
        assert not any(re.search(r"(crew|hits)\.\d", text) for text in edit), "A row is named by its place."
        if not table.send(edit):
            made = [report["command"] for report in table.reports]
            assert made or table.document == documents[-1], f"{edit} changed the document with no command."
            documents.append(table.document)
            commands += made
    validator("saved.json").validate(documents[-1])
    assert len({command["do"] for command in commands}) > 2
    return documents, commands


@pytest.mark.parametrize("seed", SEEDS)
def test_replaying_a_fights_commands_gives_the_same_document(seed, monkeypatch):
    documents, commands = play(seed, monkeypatch)
    assert applied(documents[0], commands) == documents[-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_repeated_command_changes_nothing_however_late_it_comes(seed, monkeypatch):
    documents, commands = play(seed, monkeypatch)
    chance, noisy = Random(seed), []
    for at, command in enumerate(commands, 1):
        noisy += [command, *chance.choices(commands[:at], k=2)]
    assert applied(documents[0], noisy) == documents[-1]


@pytest.mark.parametrize("seed", range(30))
def test_an_edit_made_on_an_older_state_reaches_its_row_or_is_refused(seed):
    chance, table = Random(seed), Table(crew=THREE)
    table.send(["mode", "edit"])
    offered = [edit for edit in Drawn(table.html, "77").edits if edit[1:] and edit[1].endswith(".grit")]
    meant, edit = chance.choice(list(zip(("Ada", "Bo", "Cy"), offered, strict=True)))
    for _ in range(chance.randint(1, 4)):
        moves = [
            it for it in Drawn(table.html).edits if it[0] in ("remove", "earlier", "add") and it[1] == "crew"
        ]
        assert not table.send(chance.choice(moves))
    is_there = any(hand["name"] == meant for hand in table.crew)
    assert bool(table.send(edit)) is not is_there
    assert [hand["name"] for hand in table.crew if hand["grit"] == 77] == [meant] * is_there


def test_an_open_panel_stays_with_its_row_when_another_goes():
    table = Table(crew=THREE)
    table.send(["show_row", "crew.#3"], ["faces", "~.blow.aim", "6"], ["faces", "~.blow.force", "2"])
    table.send({"id": "other:1", "do": "remove", "row": "crew.#1"}, ["apply"])
    assert {hand["name"]: len(hand["hits"]) for hand in table.crew} == {"Bo": 0, "Cy": 1}


def test_an_action_is_refused_once_the_turn_that_it_was_chosen_in_has_passed():
    table, behind = Table(crew=THREE), Table(crew=THREE)
    table.send(["act", "next_turn", ""])
    behind.document = table.document
    assert behind.send(["act", "next_turn", ""]) == "The turn has moved on, so that was not done."


def test_dice_that_were_rolled_in_one_turn_are_not_applied_in_the_next():
    table = Table(crew=THREE)
    table.send(["show_row", "crew.#3"], ["set", "~.bonus", "3"], ["roll_action"])
    table.send({"id": "other:1", "do": "act", "action": "next_turn"})
    assert table.send(["apply"])
    assert table.crew[2]["hits"] == []


def test_a_command_may_have_its_dice_rolled_for_it_once():
    table = Table(crew=THREE)
    punch = {"id": "seat:1", "do": "act", "action": "crew.#1.punch", "asked": {"bonus": 3}, "rolls": True}
    table.send(punch, {"id": "next", "do": "act", "action": "next_turn"}, punch)
    assert [report["status"] for report in table.reports] == ["applied", "applied", "repeated"]
    force = int(table.reports[0]["command"]["faces"]["blow.force"])
    assert [hit["damage"] for hit in table.crew[0]["hits"]] == [force + 3]


def test_the_gms_typing_never_makes_a_players_command_new_again():
    table, shout = Table(crew=THREE), {"id": "seat:1", "do": "note", "text": "Bo shouts"}
    table.send(shout, *(["rename", str(key)] for key in range(500)), shout)
    assert table.log == ["Bo shouts"]
    assert len(json.dumps(table.document["applied"])) < 3000


def test_commands_of_format_1():
    sample = json.loads(Path(__file__).with_name("sample-1.json").read_bytes())
    document = applied(sample["document"], sample["commands"])
    crew = document["answers"]["crew"]
    assert (document["name"], document["answers"]["round"]) == ("The dock", 1)
    assert [(it["name"], it["grit"], it["speed"]) for it in crew] == [
        ("Dee", 7, 3),
        ("Ada", 10, 2),
        ("Bo", 10, 5),
    ]
    assert [hit["damage"] for hit in crew[1]["hits"]] == [5]
    assert [line["text"] for line in document["log"]["lines"]][-3:] == [
        "Bo on Ada: Lands",
        "Ada, Dodge: Rolled 6, Failure",
        "Bo shouts",
    ]


@pytest.mark.parametrize(
    "command",
    [
        {"do": "rename", "name": "No id"},
        {"id": "x" * 81, "do": "rename", "name": "Long id"},
        {"id": "a", "do": ["rename"]},
        {"id": "a", "do": "rename", "name": 7},
        {"id": "a", "do": "rename", "name": "Newer", "format": 2},
        {"id": "a", "do": "add", "list": "crew", "rows": [3]},
        {"id": "a", "do": "add", "list": "crew", "rows": [{"#": "2"}]},
        {"id": "a", "do": "add", "list": "round", "rows": [{}]},
        {"id": "a", "do": "act", "action": "crew.#1.punch", "faces": {"blow.aim": 6}},
        {"id": "a", "do": "act", "action": "crew.#1.punch", "turn": "crew.#2"},
        {"id": "a", "do": "act", "action": "crew.#1.punch"},
        {"id": "a", "do": "set", "name": "crew.#9.grit", "answer": 1},
        {"id": "a", "do": "set", "name": "order", "answer": 1},
        {"id": "a", "do": "move", "row": "crew.#1", "before": "round"},
        {"id": "a", "do": "throw", "roll": "crew.#1.grit"},
    ],
)
def test_a_command_that_is_damaged_or_does_not_fit_is_refused(command):
    with pytest.raises(InputError):
        applied(Table(crew=THREE).document, [command])
