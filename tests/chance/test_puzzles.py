"""Finishing builders that have no hints, and that have dead ends."""

from collections import Counter

import pytest
from chance.puzzles import judge_guild, judge_hero, judge_maze, judge_shop, puzzles
from engine.invented import game_with
from stated_limits import at_limit

from rulecalc import calculate
from rulecalc.chance.draft import OutOfTries
from rulecalc.chance.finishing import Finisher, finish
from rulecalc.chance.stopping import why_it_stopped
from rulecalc.results.worksheet import worksheet_for


def finished(name, given=None, seed=0, game=None, **more):
    game = game or puzzles()
    return finish(game, game.calculator(name), given, seed, **more)


def many(name, given=None, seeds=200):
    made = [finished(name, given, seed) for seed in range(seeds)]
    assert Counter(it.ending for it in made) == {"finished": seeds}
    return [it.answers for it in made]


def test_a_point_buy_of_plain_numbers_with_callings_that_need_much():
    made = many("guild")
    for answers in made:
        judge_guild(answers)
    for name, options in {"folk": 3, "creed": 3, "calling": 4}.items():
        assert len({it[name] for it in made}) == options
    assert len({str(sorted(it.items())) for it in made}) > 190


@pytest.mark.parametrize(
    "given", [{"calling": "saint"}, {"calling": "knight", "luck": 15}, {"folk": "stout"}]
)
def test_what_was_given_is_kept(given):
    for answers in many("guild", given, 20):
        judge_guild(answers)
        assert answers.items() >= given.items()


def test_a_maze_of_dead_ends():
    made = many("maze", seeds=30)
    for answers in made:
        judge_maze(answers)
    assert {it["gate"] for it in made} == {"g2", "g5"}


@pytest.mark.parametrize(("level", "seeds"), [(1, 200), (10, 20)])
def test_a_builder_made_of_kits(level, seeds):
    made = many("hero", {"level": level} if level > 1 else {}, seeds)
    for answers in made:
        judge_hero(answers, level)
    assert len({str(it["scores"]) for it in made}) > 3


def test_what_may_be_left_unspent_is_spent_and_spread():
    made = many("shop", seeds=30)
    for answers in made:
        judge_shop(answers)
        assert min(answers["drills"].values()) >= 10
    assert len({str(it["traits"]) for it in made}) > 10
    assert {it["horse"] for it in made} == {True, False}


def test_what_only_a_person_can_give_is_left_and_named():
    assert [it.message for it in finished("guild").left] == ["Fill in Motto."]
    assert finished("guild", {"motto": "Onward"}).result.verdict == "legal"


def test_the_same_seed_gives_the_same_and_a_finished_form_stays_as_it_is():
    answers = finished("shop", seed=7).answers
    assert finished("shop", seed=7).answers == answers != finished("shop", seed=8).answers
    assert finished("shop", answers, seed=9).answers == answers


@pytest.mark.parametrize(
    ("name", "given", "ending", "rule"),
    [
        ("guild", {"folk": "small", "might": 12}, "impossible", "The small are not so strong."),
        (
            "guild",
            dict.fromkeys(["might", "grace", "wits", "nerve", "charm", "luck"], 9),
            "impossible",
            "Spend it",
        ),
        ("guild", dict.fromkeys(["might", "grace", "wits", "nerve"], 15), "hopeless", "Too dear."),
        ("guild", {"calling": "saint", "luck": 9}, "hopeless", "Saints need three 15s."),
        ("maze", {"gate": "g1"}, "impossible", "Door: choose one."),
        ("hero", {"level": 1, "scores": {"haggle": 7}}, "hopeless", "too many"),
    ],
)
def test_the_rule_that_stands_in_the_way_is_named_and_nothing_changes(name, given, ending, rule):
    stopped = finished(name, given)
    assert (stopped.ending, stopped.answers) == (ending, given)
    assert rule in why_it_stopped(stopped)


def test_it_stops_at_its_budget_and_says_so():
    game = game_with("""
        inputs: {a: {type: integer, min: 1, max: 9}, b: {type: integer, min: 1, max: 9}}
        checks: [{id: odd, must: 2 * a + 2 * b == 21, else: It must be odd.}]
    """)
    stopped = finished("it", game=game)
    assert (stopped.ending, stopped.tries) == ("out_of_tries", 3000)
    assert why_it_stopped(stopped).endswith("3,000 tries. This stands in the way: It must be odd.")


def may_try_again(**spent):
    """Whether a search that has spent this much of its budget gets one more try."""
    game = puzzles()
    draft = Finisher(worksheet_for(game, game.calculator("guild"), {}), {}, 0).draft
    vars(draft).update(spent)
    try:
        draft.count_try()
    except OutOfTries:
        return False
    return True


@at_limit("CHANCE_TRIES")
def test_the_last_try_is_the_stated_one(size, within):
    assert may_try_again(tries=size - 1) == within


@at_limit("CHANCE_STEPS")
def test_no_try_follows_the_stated_steps(size, within):
    assert may_try_again(steps=size) == within


def test_a_waiver_is_honoured_and_none_is_made():
    given = {"folk": "small", "might": 12, "waived": ["small"], "motto": "Up"}
    done = finished("guild", given)
    assert (done.result.verdict, done.answers["waived"]) == ("gm", ["small"])


def test_dice_are_rolled_and_rolled_again_but_never_set():
    game = game_with("""
        inputs:
          might: {type: integer, roll: 2d6x2}
          calling: {options: {knight: Knight}}
        checks: [{must: might >= 19, else: Too weak.}]
    """)
    assert {finished("it", seed=seed, game=game).answers["might"] for seed in range(40)} == {20, 22, 24}


def test_what_rests_on_the_gm_is_avoided_unless_a_hint_allows_it():
    text = """
        inputs: {trade: {from: trades%s}}
        checks: [{kind: gm, must: trade != 'broker', else: Ask., at: trade}]
    """
    for hint, trades in {"": {"diver"}, ", chance: {gm: true}": {"diver", "broker"}}.items():
        game = game_with(text % hint)
        assert {finished("it", seed=seed, game=game).answers["trade"] for seed in range(20)} == trades


def test_hints_steer_it():
    names = "name: Names\ncolumns: {first: {type: text}, last: {type: text}}\nrows: "
    names += "{1: {first: Ada, last: Low}, 2: {first: Bo, last: High}}"
    game = game_with(
        """
        saves: character
        chance: {names: names}
        inputs:
          skill: {from: skills, chance: {weight: option.cost - 1}}
          age: {type: integer, chance: {between: [18, 20]}}
          debt: {type: integer}
          home: {type: text, chance: {words: "['Quay', 'Hill']"}}
          trade: {from: trades, chance: {leave: true}}
        """,
        {"tables/names.yaml": names},
    )
    made = [finished("it", seed=seed, game=game) for seed in range(60)]
    seen = {name: Counter(it.answers[name] for it in made) for name in ("skill", "age", "home")}
    assert {name: set(it) for name, it in seen.items()} == {
        "skill": {"climb", "haggle"},
        "age": {18, 19, 20},
        "home": {"Quay", "Hill"},
    }
    assert seen["skill"]["haggle"] > seen["skill"]["climb"]
    assert {it.name for it in made} == {"Ada Low", "Ada High", "Bo Low", "Bo High"}
    assert [it.id for it in made[0].left] == ["debt", "trade"]
    assert calculate(game, "it", made[0].answers).status == "incomplete"
