"""Defaults that are formulas, lists of dice, named sets of options, and words that agree with a number."""

from fractions import Fraction
from itertools import product

import pytest
from engine.invented import calculator_of, evaluate
from kits.kit_game import Playing, errors, it

FOES = """
    inputs:
      foes:
        type: rows
        inputs:
          foe: {from: beasts}
          weapon: {type: dice, default: foe.weapon + 1}
          called: {type: text, default: "Grey {{ foe }}"}
        values: {words: {say: "{{ called }}: {{ weapon }}"}}
"""


def test_dice_and_text_follow_their_default_until_they_are_typed():
    sheet = Playing("it", it(FOES), foes=[{"foe": "wolf"}, {"foe": "wolf", "weapon": "d4", "called": "Rex"}])
    words = [row["values"]["words"] for row in sheet.result.to_json()["rows"]["foes"]]
    assert words == ["Grey Wolf: 1d6+1", "Rex: 1d4"]
    assert not {"weapon", "called"} & sheet.document["answers"]["foes"][0].keys()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("foe.weapon", "foe.bite", "Beasts have no field 'bite'"),
        ("foe.weapon + 1", "foe", "dice are needed here"),
        ("Grey {{ foe }}", "Grey {{ fo }}", "unknown name 'fo'"),
        ("{from: beasts}", '{from: beasts, label: "Number of {{ foe }}"}', "braces and all"),
    ],
)
def test_check_says_why_one_cannot_work_even_in_rows_that_start_empty(old, new, said):
    [message] = errors(it(FOES.replace(old, new)))
    assert said in message.text


ATTACKERS = """
    inputs:
      attackers: {type: rows, inputs: {weapon: {type: dice}}}
    rolls:
      blow:
        dice:
          best: {roll: "[it.weapon for it in attackers]", highest: 1}
          whole: sum([it.weapon for it in attackers])
        outcomes: {hard: best >= 6, heavy: whole >= 15}
"""


def test_the_highest_of_every_attackers_dice_and_their_sum():
    odds = calculator_of(ATTACKERS)(attackers=[{"weapon": dice} for dice in ("2d4", "d8", "d6+1", "d8")]).odds
    falls = [(a + b, c, d + 1, e) for a, b, c, d, e in product(*(range(1, n + 1) for n in (4, 4, 8, 6, 8)))]
    assert odds["hard"] == Fraction(sum(max(fall) >= 6 for fall in falls), len(falls))
    assert odds["heavy"] == Fraction(sum(sum(fall) >= 15 for fall in falls), len(falls))


def test_no_attackers_roll_nothing():
    assert calculator_of(ATTACKERS)().odds == {"hard": 0, "heavy": 0}


def test_a_named_set_of_options_serves_inputs_and_questions():
    files = {"game.yaml": "format: 1\nname: Harbor\noptions: {tides: {ebb: Ebbing, flood: Flooding}}"}
    text = """
        inputs: {tide: {options: tides, default: ebb}}
        actions: {turn: {asks: {to: {options: tides}}, set: {tide: to}}}
        values: {words: {say: "{{ tide }}"}}
    """
    assert Playing("it", files | it(text)).values["words"] == "Ebbing"
    [message] = errors(files | it(text.replace("{options: tides}", "{options: tide}")))
    assert message.text == "game.yaml has no 'options' called 'tide'; did you mean 'tides'?"


def test_singular_and_plural():
    said = [evaluate(f"plural({count})") for count in ("1, 'round'", "0, 'round'", "2, 'die', 'dice'")]
    assert said == ["1 round", "0 rounds", "2 dice"]
