"""An edit works out and draws only what depends on it, and gives what a full evaluation would."""

import json
import os
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

import pytest
from engine.invented import load_invented
from engine.shipped import CALCULATORS, LOADED, example_runs, find, wander
from view.pressing import TYPED, Drawn, any_edit, ask

from rulecalc import bridge, calculate, limits
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.run import Env, Run
from rulecalc.results.documents import Document
from rulecalc.results.result import fill_form
from rulecalc.view import chance_edits, figures

SEEDS = range(int(os.environ.get("RULEWRIGHT_WALKS", "1")))
# What might pass for unchanged: 1 and true, rows held in values, tallies with equal totals, a passing cycle.
TANGLE = """
    name: Tangle
    saves: knot
    inputs:
      a: {type: integer, default: 1}
      b: {type: integer, default: 1, optional: true}
      flip: {type: toggle}
      loop: {type: toggle}
      count: {type: integer, default: 2, min: 0, max: 4}
      crew:
        type: rows
        min: 1
        default: [{}, {}]
        title: "{{ tag or 'Hand' }} {{ pay }}"
        inputs:
          tag: {type: text, optional: true}
          own: {type: integer, default: a}
          mate: {from: "[other for other in crew if other != this]", optional: true}
        values:
          pay: own + (mate.own if mate else 0)
          beside: {say: "{{ mate or 'nobody' }}"}
        carry:
          purse: {start: b or 0, is: previous.purse + pay}
      posts:
        type: rows
        for: post in range(count) if flip else range(1, count + 1)
        inputs:
          level: {type: integer, default: post}
    uses:
      inner: {calculator: twice, given: {amount: "b if flip else a"}}
    let:
      either: flip if a > 1 else 1
      same_crew: crew
      north: south + 1 if loop else a
      south: north + 1
    values:
      shown: either
      hands: "[hand.pay for hand in same_crew]"
      second: crew[1].pay
      wealth: crew.purse + sum(post.level for post in posts)
      doubled: inner.double
      far: south
      share: 12 / (a - 3)
      gifts:
        tally:
          - {label: "Left {{ b }}", to: "'swim'", is: a, when: flip}
          - {label: Right, to: "'swim'", is: a, when: not flip}
      all_gifts: {tally: [{is: gifts}]}
      partly: {sum: [{is: a}, {label: Second, is: "crew[1].own"}], so_far: true}
    checks:
      - {id: rich, must: wealth < 9, else: "{{ wealth }} is too much."}
"""
TWICE = "{name: Twice, inputs: {amount: {type: integer, default: 0, max: 5}}, values: {double: amount * 2}}"
PAIR = """
    name: Pair
    inputs: {left: {type: integer, default: 1}, right: {type: integer, default: 1}}
    values: {left_big: left > 5, left_word: "'big' if left_big else 'small'", right_twice: right * 2}
"""
COSTLY = """
    name: Costly
    inputs: {left: {type: integer, default: 1}, right: {type: integer, default: 1}}
    values: {one: "sum(1 for n in range(left))", other: "sum(1 for n in range(right))"}
"""


@pytest.fixture(scope="module", autouse=True)
def games():
    written = {"tangle": TANGLE, "twice": TWICE, "pair": PAIR, "costly": COSTLY}
    project = load_invented({f"calculators/{name}.yaml": text for name, text in written.items()}, check=False)
    for loaded in [*LOADED.values(), project.games["harbor"]]:
        bridge.load(json.dumps(loaded.data))


class FullEvaluation:
    """Stands in for a worksheet, and keeps nothing."""

    def __init__(self, game, calculator, readings):
        self.game, self.calculator, self.readings = game, calculator, readings

    def filled(self, answers):
        return fill_form(Run(self.game, self.readings), self.calculator.form, answers)

    def stored(self, filled):
        return normalised_answers(filled)

    def result(self, answers):
        return calculate(self.game, self.calculator.id, answers, self.readings)


# Each side has its own search under way, or the second would go on from where the first stopped.
UNDERWAY_IN_FULL = {}


def ask_both(name, source, edits=(), state=None, seed=None):
    seed = seed or repr(source)  # With one seed for all, every command would have the same id.
    with patch.object(bridge, "_random", Random(seed)):
        reply = ask(name, source, edits, state)
    with (
        patch.object(bridge, "_random", Random(seed)),
        patch.object(bridge, "worksheet_for", FullEvaluation),
        patch.object(chance_edits, "_underway", UNDERWAY_IN_FULL),
    ):
        assert reply == ask(name, source, edits, state), edits
    return reply


def press_at_random(name, source, chance, presses):
    replies = [ask_both(name, source)]
    for _ in range(presses):
        shown = replies[-1]
        document, edits = shown["document"], [any_edit(Drawn(shown["html"], chance.choice(TYPED)), chance)]
        if chance.random() < 0.1:  # As Undo, or another tab, would.
            document, edits = chance.choice(replies)["document"], []
        reply = ask_both(name, {"document": document}, edits, shown["state"], chance.random())
        replies += [reply] * ("html" in reply)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", CALCULATORS)
def test_pressing_anything_in_our_games(name, seed):
    chance = Random(seed)
    source = {"link": chance.choice(example_runs(name)).fragment}
    press_at_random(name, source, chance, 50 if find(name)[1].saves else 15)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", CALCULATORS)
def test_any_answers_to_our_games(name, seed):
    game, calculator = find(name)
    for _, answers, readings in wander(name, Random(seed), 15, junk=0.15):
        ask_both(name, {"document": Document(game.id, calculator.id, answers, readings).to_text()})


@pytest.mark.parametrize("seed", range(10 * len(SEEDS)))
def test_pressing_anything_in_a_tangle(seed):
    press_at_random("harbor/tangle", {}, Random(seed), 60)


def test_a_one_that_becomes_true_is_a_change():
    reply = ask_both("harbor/tangle", {}, [["set", "a", "1"], ["set", "flip", "true"]])
    for a, shown in (("2", "Yes"), ("1", "1")):
        reply = ask_both("harbor/tangle", {"document": reply["document"]}, [["set", "a", a]])
        assert f'data-value="shown">{shown}<' in reply["html"]


@contextmanager
def formulas_worked_out():
    texts, evaluate = [], Env.evaluate
    with patch.object(Env, "evaluate", lambda env, it: texts.append(it.text) or evaluate(env, it)):
        yield texts


def test_an_edit_stops_at_the_first_result_that_does_not_move():
    answers = {"document": Document("harbor", "pair", {"left": 1, "right": 1}).to_text()}
    ask("harbor/pair", answers)
    with formulas_worked_out() as texts:
        ask("harbor/pair", answers, [["set", "left", "2"]])
    assert [text for text in texts if not text.isdigit()] == ["left > 5"]


def test_an_edit_draws_only_what_it_changes():
    answers = {"document": Document("harbor", "pair", {"left": 1, "right": 1}).to_text()}
    ask("harbor/pair", answers)
    with patch.object(figures, "_shape_html", wraps=figures._shape_html) as drawing:
        ask("harbor/pair", answers, [["set", "right", "2"]])
    assert [call.args[2].id for call in drawing.call_args_list] == ["right_twice"]


def test_two_edits_that_together_pass_a_limit_are_refused_as_one_would_be(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 10_000)
    reply = ask_both("harbor/costly", {}, [["set", "left", "900"]])
    assert "10,000 steps" not in reply["html"]
    reply = ask_both("harbor/costly", {"document": reply["document"]}, [["set", "right", "900"]])
    assert "10,000 steps" in reply["html"]
