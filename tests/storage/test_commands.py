"""The page's own scripts, running an invented fight: Undo, and commands that other modules submit."""

import json
from random import Random

import pytest
from engine import skirmish
from storage.imitation import Tab
from view.pressing import Drawn, any_edit

from rulecalc import bridge
from rulecalc.actions.log import Log

THREE = [{"name": "Ada", "speed": 2}, {"name": "Bo", "speed": 5}, {"name": "Cy", "speed": 1}]
FIGHT = {"format": 1, "game": "harbor", "calculator": "brawl", "answers": {"crew": THREE}}
PUNCH = {
    "id": "seat:1",
    "do": "act",
    "action": "crew.#1.punch",
    "faces": {"blow.aim": "6", "blow.force": "2"},
}


@pytest.fixture
def tab(node):
    skirmish.load()
    node.wipe()
    tab = Tab(node, "GM")
    tab.run("writeSaved('fight', {document: $[0]}); mount('harbor', 'brawl')", FIGHT)
    return tab


def content(tab):
    return {key: part for key, part in tab.shown.items() if key != "applied"}


def html(tab):
    table = skirmish.Table()
    table.document, table.state = tab.shown, tab.begin("session.subject.state")
    return table.ask("view")["html"]


def submit(tab, script, *arguments):
    tab.run(f"void {script}.then((report) => globalThis.report = report)", *arguments)
    return tab.begin("report")


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_are_exact(tab, seed, monkeypatch):
    monkeypatch.setattr(bridge, "_random", Random(seed))
    chance, seen = Random(seed), [content(tab)]
    for _ in range(70):
        tab.edit(*any_edit(Drawn(html(tab), chance.choice(["", "1", "3", "Eve"])), chance))
        if content(tab) != seen[-1]:
            seen.append(content(tab))
    tab.edit("cancel_roll")
    assert len(seen) > 8
    for direction, expected in (("undo", seen[-2::-1]), ("redo", seen[1:])):
        for document in expected:
            tab.do(direction)
            assert content(tab) == document


def test_undo_cancels_a_roll_that_is_not_yet_applied_and_nothing_else(tab):
    tab.edit("act", "next_turn", "")
    before = tab.shown
    for edit in (["show_row", "crew.#3"], ["set", "~.bonus", "3"], ["roll_action"]):
        tab.edit(*edit)
    tab.do("undo")
    tab.edit("dismiss")
    assert tab.shown == before


def test_a_submitted_command_is_applied_once_even_after_undo_and_a_reload(tab):
    report = submit(tab, "session.submit($[0])", PUNCH)
    assert (report["status"], report["lines"][0]["text"]) == ("applied", "Bo on Ada: Lands")
    assert len(tab.stored["fight"]["answers"]["crew"][0]["hits"]) == 1
    tab.do("undo")
    tab.run("mount('harbor', 'brawl')", reload=True)
    assert submit(tab, "session.submit($[0])", PUNCH)["status"] == "repeated"
    assert tab.stored["fight"]["answers"]["crew"][0]["hits"] == []


def test_whoever_submits_a_command_hears_why_it_was_refused(tab):
    tab.edit("remove_row", "crew.#1")
    report = submit(tab, "session.submit($[0])", PUNCH)
    assert report == {"status": "refused", "reason": "That part of the form is no longer there."}
    assert "refused" not in tab.begin("said")


def test_commands_reach_a_saved_fight_that_is_not_open(tab):
    tab.begin("writeSaved('other', {document: $[0]})", FIGHT)
    reports = submit(
        tab, "submitToSaved('other', $[0])", [PUNCH | {"id": "x", "action": "gone"}, PUNCH, PUNCH]
    )
    assert [report["status"] for report in reports] == ["refused", "applied", "repeated"]
    assert ["damage" in json.dumps(tab.stored[it]["answers"]) for it in ("other", "fight")] == [True, False]


@pytest.mark.parametrize("earlier", [0, 29])
def test_undo_takes_back_the_readers_own_step_and_leaves_the_lines_that_others_have_sent(tab, earlier):
    for number in range(earlier):  # The thirtieth line has the older ones packed away.
        submit(tab, "session.submit($[0])", {"id": f"seat:{number}", "do": "note", "text": "Earlier"})
    tab.edit("act", "next_turn", "")
    submit(tab, "session.submit($[0])", {"id": "seat:last", "do": "note", "text": "Bo rolls 4"})
    for direction, own in (("undo", []), ("redo", ["Next turn"])):
        tab.do(direction)
        log = Log.read(tab.shown["log"]).as_text().splitlines()
        assert log == [*["Earlier"] * earlier, *own, "Bo rolls 4"]
        assert tab.shown["answers"]["crew"][1]["acted"] is bool(own)
