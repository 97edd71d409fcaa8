"""Pinning an answer, each option's result, and lines for a chat."""

import html
import json
import re

import pytest
from engine.invented import game_with, load_invented
from engine.skirmish import Table

from rulecalc import bridge, calculate
from rulecalc.dice.chat_commands import TABLETOPS, chat_command

DIVE = """
    name: Dive
    inputs:
      trade: {type: choice, from: trades, default: diver}
      depth: {type: integer, default: 8}
      motto: {type: text, optional: true}
    values:
      bonus: trade.wage
    rolls:
      dive:
        dice: {die: {roll: d6, count: 1 + depth // 10}}
        outcomes: {success: die + bonus >= depth}
"""


@pytest.fixture
def table():
    bridge.load(json.dumps(load_invented({"calculators/dive.yaml": DIVE}).games["harbor"].data))
    return Table("dive")


def compared(table):
    lines = re.findall(r'<tr data-compared="([^"]*)">(.*?)</tr>', table.html)
    return {name: re.findall(r"<td>(.*?)</td>", cells) for name, cells in lines}


def test_a_pinned_answer_stands_beside_the_present_one(table):
    table.send(["compare"])
    assert compared(table) == {"dive.success": ["50%", "50%", "Same"]}
    table.send(["set", "trade", "broker"], ["set", "depth", "10"])
    assert compared(table) == {
        "bonus": ["4", "7", "+3"],
        "dive.success": ["50%", "97.2%", "+47.2 points"],  # All but snake eyes.
        "trade": ["Diver", "Broker", ""],
        "depth": ["8", "10", ""],
    }
    # A d6's sixth for each of 1 to 6 is as tall as the 7 of two dice.
    assert f'class="rw-pinned" d="M0 100{"V0h1" * 6}{"V100h1" * 6}V100"' in table.html
    table.send(["stop_comparing"])
    assert "rw-pinned" not in table.html


def test_with_the_same_dice_the_outline_is_of_the_results_that_succeeded(table):
    table.send(["compare"], ["set", "depth", "9"])
    assert f'class="rw-pinned" d="M0 100{"V100h1" * 3}{"V0h1" * 3}V100"' in table.html


def test_each_option_shows_its_result(table):
    table.send(["open", "options:trade"])
    assert re.findall(r'rw-would-be">(.*?)<', table.html) == ["Success 50%", "Success 100%"]


def test_a_line_for_chat_mentions_nobody(table):
    table.send(
        ["set", "motto", "@everyone <@1234> *go*"], ["faces", "dive.die", "5"], ["open", "drawer:chat."]
    )
    line, roll20, foundry = map(html.unescape, re.findall(r'data-copy="([^"]*)"', table.html))
    assert line == (
        "**Dive:** Rolled 5 (5): Success. Success 50%, Bonus 4 "
        r"(Trade Diver, Depth 8, Motto `@everyone` `<@1234>` \*go\*)"
    )
    assert (roll20, foundry) == ("/roll 1d6+4 needs 8 or more", "/roll 1d6+4 # needs 8 or more")


def test_a_throw_stays_with_the_figures_that_it_was_made_under(table):
    table.send(["faces", "dive.die", "5"], ["open", "drawer:chat."], ["set", "motto", "Down"])
    assert "have changed" not in table.html
    table.send(["set", "depth", "9"])
    assert "The figures have changed since this roll.</small>" in table.html
    assert html.unescape(re.search(r'data-copy="([^"]*)"', table.html)[1]) == (
        "**Dive:** Rolled 5 (5): Success. Success 50%, Bonus 4 (Trade Diver, Depth 8). "
        "The figures have changed since this roll."
    )
    table.send(["set", "depth", "8"])
    assert "have changed" not in table.html


@pytest.mark.parametrize(
    ("roll", "roll20", "foundry"),
    [
        ("dice: {a: 4dF}, outcomes: {ok: a - 2 > 3}", "4dF-2 needs 4 or more", "4dF-2 # needs 4 or more"),
        ("dice: {a: d100}, outcomes: {ok: a < 45}", "1d100 needs 44 or less", "1d100 # needs 44 or less"),
        ("dice: {a: {roll: 4d6, highest: 3, plus: 1}}", "4d6kh3+1", "4d6kh3+1"),
        ("dice: {a: 2d20kl1, b: d4}, values: {t: a - b + base_wage}, chart: t", *["2d20kl1-1d4+10"] * 2),
        ("dice: {a: {roll: 2d6, reroll: face <= 2}}", "2d6ro<2", "2d6r<3"),
        ("dice: {a: {roll: 7d10, each: face >= 6}}", "7d10>6", "7d10cs>=6"),
        ("dice: {a: {roll: 7d10, each: face >= 6, plus: 1}}", "", ""),
        ("dice: {a: {roll: d6, explode: face == 6, times: 2}}", "", ""),
        ("dice: {a: {roll: 3d6, highest: 2, lowest: 1}}", "", ""),
        ("dice: {a: d66}", "", ""),
        (
            "dice: {a: {roll: 3d12, highest: 2, list: true}}, values: {t: sum(a) if 1 else 0}, chart: t",
            *["3d12kh2"] * 2,
        ),
        (
            "dice: {a: {roll: 2d12, list: true}}, values: {t: max(a) if 1 else sum(a)}, chart: t",
            "",
            "",
        ),
        ("dice: {a: d6}, values: {t: a + a}, chart: t", "", ""),
        ("dice: {a: d20, b: {roll: d8, when: a > 10}}, values: {t: a + b}, chart: t", "", ""),
    ],
)
def test_a_command_is_offered_only_where_it_is_the_same_roll(roll, roll20, foundry):
    filled = calculate(game_with(f"rolls: {{it: {{{roll}}}}}"), "it").filled
    commands = [chat_command(tabletop, filled.cells["it"], filled) for tabletop in TABLETOPS]
    assert commands == [dice and f"/roll {dice}" for dice in (roll20, foundry)]
