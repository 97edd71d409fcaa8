"""A reader's own readings reach every file that shows a figure, by the road that house rules take."""

import json

import pytest
from house.marsh import deploy, load, made_files, rules, words
from markupsafe import Markup

from rulecalc import bridge

SHARED = {"tips": "shared"}
TIP = "(2 if rulings.tips == 'kept' else 0)"


@pytest.fixture
def files():
    deploy(
        ("default: this.wage * 2", f'default: "this.wage + 10 * {TIP} * this.urban"'),
        (
            "A [[diver]] gets more.",
            "A [[diver]] gets more, and a tip goes to [[tips|the worker]]. It is [[tips|ruled]].",
        ),
        ("book: Unclear.", f'book: "It prints {{{{ {TIP} }}}}."'),
    )
    return made_files(None, SHARED)


def test_pages_cards_sorting_and_first_paints_follow(files):
    assert "Bonus 4 " in words(files["marsh/trades/diver/"])
    assert 'data-order="4.0"' in files["marsh/trades/"] and 'data-order="24.0"' not in files["marsh/trades/"]
    cards = {it["name"]: it for it in json.loads(files["assets/rulewright/search/games/marsh.json"])["cards"]}
    assert ["Bonus", "4"] in cards["Diver"]["facts"]
    assert "The crew shares it" in cards["Wages"]["overruled"]
    assert "Pay 15" in words(files["marsh/calculators/pay/"])
    assert "house rule;" not in "".join(files.values())


def test_a_text_keeps_whole_sentences_and_a_ruling_still_quotes_the_book(files):
    assert (
        "a tip goes to as your table reads it. It is ruled. Your table’s reading: The crew shares it."
        in Markup(files["marsh/screen/"]).striptags()
    )
    assert "It prints 2." in words(files["marsh/rulings/"])
    assert "The worker keeps it our default" in words(files["marsh/rulings/"])


def test_own_readings_are_not_marked_as_house_rules_and_come_before_a_sets(files):
    page = made_files({"numbers/crew": 3}, SHARED)["marsh/trades/diver/"]
    assert "Bonus 4 " in words(page) and "house rule;" not in page
    assert "Bonus 24 " in words(
        made_files({"readings/tips": "shared"}, {"tips": "kept"})["marsh/trades/diver/"]
    )


def test_a_figure_follows_any_number_of_readings():
    ruling = "name: R\nbook: A.\nruling: B.\nwhy: C.\nbeside: [wages]\nreadings: {a: A, b: B}\ndefault: a\n"
    total = " + ".join(f"(rulings.r{at} == 'b')" for at in range(12))
    game = rules(("gets more.", f"gets {{{{ {total} }}}} more.")) | {
        f"marsh/rulings/r{at}.yaml": ruling for at in range(12)
    }
    bridge.load(json.dumps(load(game)["marsh"].data))
    assert "gets 12 more" in words(made_files(None, {f"r{at}": "b" for at in range(12)})["marsh/rules/work/"])


def test_a_figure_that_fails_under_a_reading_costs_only_itself():
    deploy(("gets more.", f"gets {{{{ 2 / {TIP} }}}} more."))
    assert "paid 20" in words(made_files(None, SHARED)["marsh/rules/work/"])
