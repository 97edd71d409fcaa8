"""Which dice in prose become buttons, and what is written for the page to throw."""

import re

import pytest
from engine.invented import game_with

from rulecalc import load_game
from rulecalc.house import with_readings
from rulecalc.model.source import Prose
from rulecalc.overlays import apply_overlay
from rulewright.site.changed_rules import book_value
from rulewright.site.dice_buttons import with_counts_marked, with_dice_buttons
from rulewright.site.page_dice import PageDice
from rulewright.site.prose import ProseRenderer


@pytest.fixture(scope="module")
def game():
    return game_with("inputs: {}")


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Take 2d6+1, or 1D8 − 2 (d%).", ["2d6+1", "1D8 − 2", "d%"]),
        ("4dF, 4d6kh3, d66 and 2d6 × 10 coins", ["4dF", "4d6kh3", "d66", "2d6 × 10"]),
        ("**3d6** and *d*6 and 1d4 +\n1", ["3d6", "<em>d</em>6", "1d4 +\n1"]),
        ("{{ base_wage }}d6 + {{ 1 + 1 }}", ["10d6 + 2"]),
        ("10 − 1d6 + 2, −1d4+3, and 5 + 1d6 + 1", ["1d6", "1d4", "1d6 + 1"]),
        ("1d6 + 2 per level, 1d8 + 1/2 rank, 1d4 + 10%", ["1d6", "1d8", "1d4"]),
        ("- 1d6 + 1\n- 2", ["1d6 + 1"]),
        ("| d6 | Loot |\n|-|-|\n| 1 | 2d4 |\n| +1 | none |", ["2d4"]),
        ("`2d6`, [2d6](https://example.org/d20), [[swim|1d4]]", []),
        ("# 2d6\n\n    1d6\n\n```\nd20\n```", []),
        ("3rd, DD12, pdf, 1.5d6, d0, 0d6, 500d6, 2d1001 and d6s", []),
        ("from d4–d12, 1d4 - 1d10, d6-d6 and 1d4 − 1d6", ["d4", "d12", "1d4", "1d10", "d6-d6", "1d4 − 1d6"]),
        ("1d6 x 10 000, 1d4 × 1,000 or 1d8x1.000 gold", ["1d6 x 10 000", "1d4 × 1,000", "1d8x1.000"]),
        ("2d6*10, (1d6+2) × 10 and (1d8+1)", ["2d6*10", "(1d6+2) × 10", "1d8+1"]),
        ("3d6! or 4d6r1, 1d6+2 × 10, 1d6 x 1.5", []),
        ("2d6 - 10 feet away, for 1d4 - 3 damage", ["2d6", "1d4 - 3"]),
    ],
)
def test_dice_in_prose_become_buttons_and_nothing_else_changes(game, text, dice):
    html = str(ProseRenderer(game).html(Prose(text, ()), ""))
    assert re.findall("<u [^>]*>(.*?)</u>", html, re.S) == dice
    refusing = ProseRenderer(game)
    refusing.dice.add = lambda _: False
    assert re.sub("<u [^>]*>|</u>", "", html) == str(refusing.html(Prose(text, ()), ""))


def test_dice_that_a_fields_book_value_has_parted_from_their_count_are_not_rolled():
    assert "<u" not in with_dice_buttons(f"4{book_value('3')}d8", PageDice())


def test_dice_follow_a_reading(game):
    prose = ProseRenderer(with_readings(game, (("tips", "shared"),)))
    for renderer, dice in ((ProseRenderer(game), "3d6"), (prose, "1d6")):
        assert re.findall("<u [^>]*>(.*?)</u>", renderer.html(Prose("{{ with_tip(1) }}d6", ()), "")) == [dice]


@pytest.mark.parametrize(
    ("text", "shown", "dice"),
    [
        ("Roll {{ base_wage }}dF.", "Roll 6dF (house rule; book: 10dF).", ["6dF"]),
        ("({{ base_wage }}d6 + 2)", "(6d6 + 2 (house rule; book: 10d6 + 2))", ["6d6 + 2"]),
        ("{{ base_wage }}% or {{ 3 }}%", "6% (house rule; book: 10%) or 3%", []),
    ],
)
def test_the_books_value_follows_the_whole_figure_and_is_not_rolled(game, text, shown, dice):
    ours = load_game(apply_overlay(game.data, {"numbers": {"base_wage": 6}}).data)
    html = ProseRenderer(ours, book=ProseRenderer(game)).html(Prose(text, ()), "")
    assert (html.striptags(), re.findall("<u [^>]*>(.*?)</u>", html)) == (shown, dice)


@pytest.mark.parametrize(
    ("written", "terms", "plus"),
    [
        ("1d6 x 10 000", [[6, 1, 0, 1, 10_000]], 0),
        ("(1d6+2) × 10", [[6, 1, 0, 1, 10]], 20),
        ("3W6+1,000", [[6, 3, 0, 3, 1]], 1000),
        ("4w6kh3", [[6, 4, 1, 3, 1]], 0),
    ],
)
def test_a_roll_is_read_whole(written, terms, plus):
    dice = PageDice("W")
    assert with_dice_buttons(f"Wirf {written} Wölfe.", dice).count("<u ") == 1
    assert list(dice.to_json().values()) == [{"terms": terms, "plus": plus, "total": "sum"}]


@pytest.mark.parametrize("meaning", ["", "sum", "highest"])
def test_only_the_game_says_what_dice_without_counts_come_to(meaning):
    dice = PageDice("", meaning)
    with_dice_buttons("d8+d8, d6 + d10, 1d8+1d8, 2d8 and d8+1", dice)
    totals = {written: read["total"] for written, read in dice.to_json().items()}
    assert totals == {"d8+d8": meaning, "d6+d10": meaning, "1d8+1d8": "sum", "2d8": "sum", "d8+1": "sum"}


@pytest.mark.parametrize(
    ("label", "text", "rolled"),
    [
        ("Find", "2d6 × 1,000 gp", ["2d6 × 1,000"]),
        ("Meeting", "d4 wolves, 2d6 bats with knives (d6)", ["d4", "2d6"]),
        ("Wound", "Cut, and lose 1d6 blood", ["1d6"]),
        ("Gear", "Sword (d8, bulky)", []),
        ("Gear", "Axe, 1d8 slashing", []),
        ("Gear", "A blade that deals 1d10 fire damage", []),
        ("Gear", "A flask. Drink it to regain 1d4 strength", []),
        ("Damage", "1d8", []),
    ],
)
def test_a_result_rolls_the_dice_that_count_something(label, text, rolled):
    html = with_counts_marked(with_dice_buttons(text, PageDice()), label)
    assert re.findall("<u data-counts [^>]*>(.*?)</u>", html) == rolled
