"""What is copied out of play, and what a sheet shows and offers there."""

import html
import json
import re

import pytest
from engine.invented import load_invented
from engine.skirmish import FILES, Table

from rulecalc import bridge, calculate

OMENS = """
    name: Omens
    roll: d2
    columns: {sign: {type: text}, meaning: {type: text}}
    rows:
      1: {sign: A gull, meaning: Fair wind}
      2: {sign: A crow, meaning: Storm}
"""
PILGRIM = """
    name: Pilgrim
    saves: pilgrim
    inputs:
      gold: {type: integer, roll: 3d6, optional: true}
      omen: {type: draw, table: omens, default: 2}
      spent: {type: integer, default: 0}
      friends: {from: skills, count: 1, optional: true}
      years:
        type: rows
        inputs:
          outlay: {type: integer, default: 1}
        carry:
          savings: {start: 0, is: previous.savings + 1 - outlay}
        checks:
          - {id: in_debt, when: outlay > 0, must: savings >= 0, else: "You owe {{ -savings }}."}
    checks:
      - {id: overspent, must: spent <= 7, else: Too much is spent.}
    actions:
      pray:
        rolls: {prayer: {dice: {dice: 2d6}, values: {total: dice + spent}, chart: total}}
    play: {when: true}
    sheet:
      - {name: Purse, show: [gold], edit: true}
      - {name: Fate, show: [omen]}
"""
MORE = {
    "line: [left]": ["line: [left, marks]", "hidden: lurks", "ends_turn: [next_turn]"],
    "acted: {type: toggle}": [
        "acted: {type: toggle}",
        "lurks: {type: toggle}",
        "marks: {type: text, optional: true}",
    ],
}
BRAWL = FILES["calculators/brawl.yaml"]
for written, lines in MORE.items():
    BRAWL = BRAWL.replace(written, f"\n{' ' * 14}".join(lines))


@pytest.fixture(scope="module", autouse=True)
def game():
    files = {"tables/omens.yaml": OMENS, "calculators/pilgrim.yaml": PILGRIM, "calculators/brawl.yaml": BRAWL}
    project = load_invented(FILES | files)
    assert not project.messages, "\n".join(map(str, project.messages))
    bridge.load(json.dumps(project.games["harbor"].data))
    return project.games["harbor"].game


def punch(row):
    return {"do": "act", "action": f"crew.#{row}.punch", "faces": {"blow.aim": "6", "blow.force": "1"}}


def test_a_fight_for_a_chat_has_the_order_with_conditions_and_then_the_news():
    crew = [{"name": "Ada", "speed": 2, "marks": "prone"}, {"name": "@everyone", "speed": 5}]
    table = Table(crew=[*crew, {"name": "Lurker", "lurks": True, "speed": 1}])
    table.send(
        punch(1) | {"id": "a"}, punch(3) | {"id": "b"}, ["set", "crew.1.grit", "12"], ["act", "next_turn", ""]
    )
    assert table.ask("chat")["chat"].splitlines() == [
        "**Brawl**",
        "• `@everyone:` Left 10",
        "▸ Ada: Left 11, prone",
        "",
        "> `@everyone` on Ada: Lands",
    ]
    assert "@everyone" not in table.ask("log")["log"]


def test_the_longest_fight_fits_one_message_and_ends_with_the_latest():
    table = Table(crew=[{"name": f"🙂*{number}" * 9} for number in range(40)])
    table.send(*({"id": str(at), "do": "note", "text": f"{'🙂_' * 40} {at}"} for at in range(90)))
    chat = table.ask("chat")["chat"]
    assert 1500 < len(chat.encode("utf-16-le")) / 2 <= 2000
    assert (chat.endswith(" 89"), "Earlier lines are left out." in chat, " more.\n" in chat) == (True,) * 3


def test_a_copied_sheet_mentions_nobody_and_has_every_column_of_a_draw():
    pilgrim = Table("pilgrim")
    pilgrim.send(["rename", "@everyone"])
    markdown = pilgrim.ask("markdown")["markdown"]
    assert markdown.startswith("# `@everyone`")
    assert all("A crow; Meaning: Storm" in shown for shown in (markdown, pilgrim.html))


def test_a_roll_in_play_can_be_copied_for_a_chat_and_a_tabletop():
    pilgrim = Table("pilgrim", spent=2)
    pilgrim.send(
        ["rename", "Ilse"], {"id": "a", "do": "act", "action": "pray", "faces": {"prayer.dice": "9"}}
    )
    pilgrim.send(["open", "drawer:chat."])
    copies = map(html.unescape, re.findall(r'data-copy="([^"]*)"', pilgrim.html))
    assert list(copies) == ["**Ilse:** Pray; Prayer: Total 11", "/roll 2d6+2", "/roll 2d6+2"]


def test_in_play_only_a_blank_can_be_rolled():
    pilgrim = Table("pilgrim")
    assert "Roll Gold" in pilgrim.html
    pilgrim.send(["roll", "gold"])
    assert "Roll Gold" not in pilgrim.html
    pilgrim.send(["mode", "edit"])
    assert "Roll Gold" in pilgrim.html


def verdict(game, table):
    return calculate(game, "pilgrim", table.document["answers"]).verdict


@pytest.mark.parametrize(
    ("answers", "waiver", "worse"),
    [
        ({"spent": 9}, "overspent", ["set", "spent", "19"]),
        ({"friends": ["swim", "climb"]}, "friends:extra", ["pick", "friends", "haggle"]),
    ],
)
@pytest.mark.parametrize("is_stored", [False, True])
def test_a_waiver_covers_the_figures_that_it_was_given_for(game, answers, waiver, worse, is_stored):
    pilgrim = Table("pilgrim", **answers, waived=[waiver] * is_stored)
    pilgrim.send(*[["waive", "", waiver]] * (not is_stored), ["set", "gold", "3"])
    assert verdict(game, pilgrim) == "gm"
    pilgrim.send(worse)
    assert verdict(game, pilgrim) == "illegal"
    pilgrim.send(["waive", "", waiver])
    assert verdict(game, pilgrim) == "gm"


@pytest.mark.parametrize(
    ("outlays", "said"),
    [
        ([2, 1, 1, 1], {"years.1": "You owe 1."}),
        ([1, 2, 1, 2, 1], {"years.2": "You owe 1.", "years.4": "You owe 2."}),
        ([2, 0, 2], {"years.1": "You owe 1.", "years.3": "You owe 1."}),
    ],
)
def test_a_debt_that_is_carried_on_is_told_once(game, outlays, said):
    result = calculate(game, "pilgrim", {"years": [{"outlay": outlay} for outlay in outlays]})
    assert {problem["at"]: problem["message"] for problem in result.to_json()["problems"]} == said
