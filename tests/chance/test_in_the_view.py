"""Finish for me, its marks, and random opponents, through the requests that the page makes."""

import json
import os
from itertools import count
from random import Random

import pytest
from chance.puzzles import judge_guild, judge_hero, puzzles
from engine.shipped import wander
from rulebooks import rulebook
from stated_limits import at_limit
from view.pressing import Drawn, ask

from rulecalc import bridge
from rulecalc.view import chance_edits


class Page:
    def __init__(self, name, *edits):
        game = name.partition("/")[0]
        bridge.GAMES[game] = puzzles() if game == "harbor" else rulebook(game).game
        self.name, self.source, self.state = name, {}, {"mode": "edit"}
        self.clock = lambda: 0
        self.press(*edits)

    def send(self, *edits):
        reply = ask(self.name, self.source, edits, self.state, clock=self.clock)
        if "refused" not in reply:
            self.source, self.state, self.html = (
                {"document": reply["document"]},
                reply["state"],
                reply["html"],
            )
        return reply

    def press(self, *edits):
        reply = self.send(*edits)
        while "data-goes-on" in reply.get("html", ""):
            reply = self.send(["go_on"])
        return reply

    @property
    def document(self):
        return json.loads(self.source["document"])

    @property
    def answers(self):
        return self.document["answers"]

    @property
    def marked(self):
        return {edit[1] for edit in Drawn(self.html).edits if edit[0] == "again" and edit[1:]}

    @property
    def text(self):
        return " ".join(Drawn(self.html).text.split())


@pytest.fixture(autouse=True)
def own_games_and_dice(monkeypatch):
    monkeypatch.setattr(bridge, "GAMES", dict(bridge.GAMES))
    monkeypatch.setattr(bridge, "_random", Random(int(os.environ.get("RULEWRIGHT_WALKS", "1"))))


def test_what_chance_chose_is_marked_until_it_is_touched():
    page = Page("harbor/guild", ["set", "calling", "sage"], ["set", "wits", "14"], ["finish"])
    judge_guild(page.answers)
    assert (page.answers["calling"], page.answers["wits"], page.answers["folk"]) == ("sage", 14, "tall")
    assert {"creed", "gifts"} <= page.marked and not page.marked & {"calling", "wits", "folk", "rank"}
    assert "Left for you or the GM Fill in Motto." in page.text
    creed = page.answers["creed"]
    page.press(
        ["set", "creed", "coin" if creed == "oath" else "oath"],
        ["set", "creed", creed],
        ["set", "motto", "Up"],
    )
    assert "creed" not in page.marked and "Left for you" not in page.text
    seen = set()
    for _ in range(8):
        page.press(["again"])
        seen.add(str(page.answers))
        assert [page.answers[it] for it in ("calling", "wits", "creed", "motto")] == ["sage", 14, creed, "Up"]
    assert len(seen) > 4


def test_one_answer_is_rolled_again_alone():
    page = Page("dd12/character", ["set", "level", "3"], ["finish"])
    before, name = page.answers, page.document["name"]
    page.press(["again", "disposition"])
    changed = {it for it in before if page.answers[it] != before[it]}
    assert {"disposition"} <= changed <= {"disposition", "second_disposition"}
    page.press(["again", "character_class"])
    assert (
        page.answers["character_class"] != before["character_class"]
        and page.answers["base"] == before["base"]
    )
    assert "to fix" not in page.text and "1 thing left to do" in page.text
    assert page.document["name"] == name != ""
    names = {page.press(["again", "#name"]) and page.document["name"] for _ in range(4)}
    assert len(names) > 1 and "Names (ours)" in page.text
    page.press(["rename", "Mine"], ["again"])
    assert page.document["name"] == "Mine" and "Names (ours)" not in page.text


def test_a_row_that_is_touched_stays_when_the_rest_are_rolled_again():
    page = Page("star-frontiers/character", ["set", "race", "vrusk"], ["finish"])
    row = page.answers["learned"][2]
    page.press(["set", f"learned.#{row['#']}.level", "2"], ["again"])
    kept = [it for it in page.answers["learned"] if it["#"] == row["#"]]
    assert [(it["skill"], it["level"], "#chance" in it) for it in kept] == [(row["skill"], 2, False)]
    assert page.answers["race"] == "vrusk" and "to fix" not in page.text


@pytest.mark.parametrize("game", ["stars", "dd12", "star-frontiers"])
def test_step_by_step_fills_only_that_step_and_ends_legal(game):
    page = Page(f"{game}/character")
    steps = bridge.GAMES[game].calculator("character").steps
    for at, step in enumerate(steps):
        before = page.answers
        page.press(["finish", step.id])
        assert "Nothing was changed" not in page.text, step.id
        earlier = {field.id for it in steps[:at] for field in it.form.inputs}
        later = {field.id for it in steps[at + 1 :] for field in it.form.inputs}
        assert [it for it in earlier & before.keys() if page.answers[it] != before[it]] == []
        assert not later & page.answers.get("#chance", {}).keys()
    assert "to fix" not in page.text and page.text.count("to do") == 2 * (game == "dd12")


def test_a_step_that_waits_for_another_changes_nothing():
    page = Page("dd12/character", ["finish", "features"])
    assert "#chance" not in page.answers and "Nothing was changed" not in page.text


def test_the_rule_in_the_way_is_shown_until_an_answer_changes():
    page = Page("harbor/guild", ["set", "folk", "small"], ["set", "might", "13"])
    before = page.answers
    page.press(["finish"])
    assert page.answers == before
    assert (
        "allow no legal result. Nothing was changed. This stands in the way: The small are not" in page.text
    )
    page.press(["set", "might", "9"])
    assert "stands in the way" not in page.text


def test_long_work_shows_progress_and_can_be_cancelled_or_overtaken():
    page = Page("harbor/maze")
    page.clock = count().__next__
    before = page.answers
    page.send(["finish"])
    assert "of at most 3,000" in page.text and ["stop_chance"] in Drawn(page.html).edits
    page.press(["stop_chance"], ["go_on"])
    assert page.answers == before and "of at most" not in page.text
    page.send(["finish"])
    page.press(["set", "gate", "g2"])
    assert page.answers == before | {"gate": "g2"}


def test_work_is_taken_up_again_after_python_has_restarted():
    page = Page("harbor/hero")
    page.clock = count().__next__
    assert "data-goes-on" in page.send(["finish"])["html"]
    chance_edits._underway.clear()
    page.press(["go_on"])
    judge_hero(page.answers)


@pytest.mark.parametrize(
    "marks", [7, {"base": 3, "species_skills": {}, "#": [], "level": [[1]]}, {"base": [[]]}]
)
def test_damaged_marks_do_no_harm(marks):
    page = Page("dd12/character", ["finish"])
    page.source = {"document": json.dumps(page.document | {"answers": page.answers | {"#chance": marks}})}
    page.press(["set", "base.str", "1"], ["again"])
    assert page.answers["base"]["str"] == 1


def opponents(name, rows, *edits):
    page = Page(name)
    page.state["mode"] = "play"
    page.press(["show", "add", rows], ["open", "dock.drawer:~opponents"])
    assert ["opponents", rows] in Drawn(page.html).edits
    return page, page.press(*edits, ["confirm"])


def test_opponents_are_as_strong_as_was_asked_and_on_the_other_side():
    page, _ = opponents("harbor/fight", "fighters", ["set", "~", "4"], ["set", "~~", "10"])
    made = page.answers["fighters"]
    assert [it["name"] for it in made] == [f"Opponent {n}" for n in (1, 2, 3, 4)]
    # 39 points are more than the first level's 12 and its highest scores can take.
    assert max(it["speed"] for it in made) > 3 and all(it["health_max"] > 6 for it in made)
    typed = Page("harbor/fight", ["add", "fighters"]).answers["fighters"][0]
    assert {it["side"] for it in made} == {typed["side"]}


@at_limit("OPPONENTS")
def test_as_many_opponents_as_are_stated_can_be_added_at_once(size, within):
    page, _ = opponents("harbor/fight", "fighters", ["set", "~", str(size)])
    assert len(page.answers.get("fighters", ())) == size * within


@pytest.mark.parametrize(
    ("box", "typed", "cause"),
    [("~", "31", "from 1 to 30"), ("~~", "11", "from 1 to 10"), ("~~", "x", "whole")],
)
def test_too_many_or_too_strong_is_refused(box, typed, cause):
    page, reply = opponents("harbor/fight", "fighters", ["set", box, typed])
    assert cause in reply["refused"] and not page.answers.get("fighters")


@pytest.mark.parametrize(("game", "strength"), [("stars", "2"), ("dd12", "5"), ("star-frontiers", "30")])
def test_each_of_our_fights_takes_random_opponents(game, strength):
    rows = rulebook(game).game.calculator("combat").rosters[0].id
    page, reply = opponents(f"{game}/combat", rows, ["set", "~", "3"], ["set", "~~", strength])
    assert len({it["name"] for it in page.answers[rows][-3:]}) == 3
    assert [it["command"]["do"] for it in reply["reports"]][:1] == ["add"]


@pytest.mark.parametrize("game", ["stars", "dd12", "star-frontiers"])
def test_answers_of_any_shape_are_finished_or_left_as_they_are(game):
    name = f"{game}/character"
    for _, answers, _ in list(wander(name, Random(1), 8, junk=0.3))[1::2]:
        for edit in (["finish"], ["again"]):
            page = Page(name)
            page.source = {"document": json.dumps(page.document | {"answers": answers})}
            page.clock = count(step=0.002).__next__
            before = page.press() and page.answers
            assert "html" in page.send(edit)
            assert page.answers == before or "to fix" not in page.text or edit == ["again"]
