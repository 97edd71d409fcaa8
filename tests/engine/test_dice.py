"""Odds and throws, against every throw of the dice written out."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest
from engine.invented import calculator_of, messages

from rulecalc import InputError
from rulecalc.dice.faces import read_faces, result_of, throw, write_faces
from rulecalc.dice.pool import gather
from rulecalc.dice.throw import make_throw

D6 = range(1, 7)


def one_die(faces, explodes, times):
    """Each run of faces that one die can show, with its chance."""
    for face in faces:
        if times and explodes(face):
            yield from (
                ((face, *rest), chance / len(faces)) for rest, chance in one_die(faces, explodes, times - 1)
            )
        else:
            yield (face,), Fraction(1, len(faces))


def throws(count, faces, keep=sum, each=int, explodes=bool, times=0):
    """The faces, the result and the chance of each throw. `keep` sees the dice from low to high."""
    for dice in product(one_die(faces, explodes, times), repeat=count):
        result = keep(sorted(sum(map(each, run)) for run, _ in dice))
        yield [face for run, _ in dice for face in run], result, prod(chance for _, chance in dice)


def odds_of(dice):
    rolled = calculator_of(f"""
        inputs:
          n: {{type: integer, default: 2}}
        rolls:
          attempt:
            dice:
              it: {dice}
            outcomes:
              any: true
    """)
    return rolled().filled.result("attempt")


def handful(odds):
    return gather(odds.roll.dice["it"], odds.scope.env())


def judge(odds, faces):
    return make_throw(odds.roll, odds.scope, faces)


def agree(dice, written_out):
    odds, expected = odds_of(dice), Counter()
    pool = handful(odds)
    for faces, result, chance in written_out:
        expected[sum(result) if isinstance(result, tuple) else result] += chance
        assert result_of(pool, read_faces(pool, write_faces(pool, faces))) == result, (dice, faces)
    assert {bar: Fraction(ways, odds.ways) for bar, ways in odds.bars.items()} == expected, dice
    assert odds.average == sum(total * chance for total, chance in expected.items())


FORMS = {
    "2d12": lambda: throws(2, range(1, 13)),
    "d100": lambda: throws(1, range(1, 101)),
    "d%": lambda: throws(1, range(1, 101)),
    "4dF": lambda: throws(4, (-1, 0, 1)),
    "{roll: 4d6, highest: 3}": lambda: throws(4, D6, lambda dice: sum(dice[1:])),
    "{roll: 3d6, lowest: 2}": lambda: throws(3, D6, lambda dice: sum(dice[:2])),
    "{roll: 3d6, highest: 2, lowest: 1}": lambda: throws(3, D6, lambda dice: dice[1]),
    "{roll: 2d6, highest: 5}": lambda: throws(2, D6),
    "{roll: 2d6, plus: n - 5}": lambda: throws(2, D6, lambda dice: sum(dice) - 3),
    "{roll: 4d6, each: face >= 5}": lambda: throws(4, D6, each=lambda face: face >= 5),
    "{roll: d6, explode: face == 6, times: 5}": lambda: throws(
        1, D6, explodes=lambda face: face == 6, times=5
    ),
    "{roll: d10, count: n}": lambda: throws(2, range(1, 11)),
    "{roll: d6, count: n - 2, plus: 1}": lambda: throws(0, D6, lambda _: 1),
    "{count: n, sides: n + 1}": lambda: throws(2, range(1, 4)),
    "{faces: [0, 0, 1, 2], count: 3}": lambda: throws(3, (0, 0, 1, 2)),
    "{roll: 3d6, highest: 2, list: true}": lambda: throws(3, D6, lambda dice: tuple(dice[1:])),
}


@pytest.mark.parametrize("dice", FORMS)
def test_each_documented_form(dice):
    agree(dice, FORMS[dice]())


@pytest.mark.parametrize("seed", range(30))
def test_forms_together(seed):
    chance = Random(seed)
    count, faces = chance.randint(1, 3), [chance.randint(-2, 4) for _ in range(chance.randint(2, 4))]
    highest, lowest, times = chance.randint(1, 3), chance.randint(0, 3), chance.randint(0, 2)
    limit, as_list = chance.choice(faces), chance.random() < 0.3
    written, each = chance.choice(
        [("face", int), ("face > 1", lambda face: face > 1), ("-face", lambda face: -face)]
    )
    dice = (
        f"{{faces: {faces}, count: {count}, highest: {highest}, lowest: {lowest}, each: {written},"
        f" explode: face >= {limit}, times: {times}, list: {as_list}}}"
    )
    keep = tuple if as_list else sum
    agree(
        dice,
        throws(
            count, faces, lambda all_: keep(all_[-highest:][:lowest]), each, lambda face: face >= limit, times
        ),
    )


def test_twenty_dice_counting_successes_are_binomial():
    odds = odds_of("{roll: 20d6, each: face >= 5}")
    assert Fraction(odds.bars[1], odds.ways) == 20 * Fraction(1, 3) * Fraction(2, 3) ** 19


@pytest.fixture(scope="module")
def duel():
    return calculator_of("""
        inputs:
          margin: {type: integer, default: 1}
          armed: {type: toggle}
        values:
          either_way: contest.win + contest.lose
          mean: contest.average
        rolls:
          contest:
            dice:
              mine: {roll: 2d4, list: true}
              theirs: d6
            values:
              margin: sum(mine) - theirs + margin
              matched: len([die for die in mine if die == theirs])
            chart: margin
            outcomes:
              win: margin > 0
              lose: not win and not matched
              flourish: {is: "win and mine[0] == mine[1]", when: armed}
    """)


@pytest.mark.parametrize("margin", [-2, 1])
def test_several_dice_with_values_and_outcomes_that_use_each_other(duel, margin):
    result, counted = duel(margin=margin, armed=True), Counter()
    for low, high, theirs in product(range(1, 5), range(1, 5), D6):
        win = low + high - theirs + margin > 0
        happened = {
            "win": win,
            "lose": not win and theirs not in (low, high),
            "flourish": win and low == high,
        }
        thrown = judge(result.filled.result("contest"), {"mine": f"{low} {high}", "theirs": str(theirs)})
        assert thrown.total == low + high - theirs + margin
        assert thrown.outcomes == [name for name in happened if happened[name]]
        counted.update({name: Fraction(state, 96) for name, state in happened.items()})
    assert result.odds == counted
    assert result.values == {"either_way": counted["win"] + counted["lose"], "mean": Fraction(3, 2) + margin}


def test_an_outcome_that_does_not_apply_has_no_odds(duel):
    assert list(duel().odds) == ["win", "lose"]


def test_odds_wait_for_their_inputs(duel):
    result = duel(margin="")
    assert (result.odds, result.values) == ({}, {})


def test_our_throws_are_throws_of_those_dice():
    pool = handful(odds_of("{roll: 2d2, explode: face == 2, times: 1}"))
    possible = {tuple(faces) for faces, _, _ in throws(2, (1, 2), explodes=lambda face: face == 2, times=1)}
    # The rarest has one chance in 16, so missing it in 1,000 throws is below 1 in 10**27.
    random = Random(1)
    assert {tuple(throw(pool, random)) for _ in range(1000)} == possible


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [
        ("2d6", "3, 4", 7),
        ("4dF", "++-0", 1),
        ("4dF", "1 1 -1 0", 1),
        ("d100", "00", 100),
        ("2d10", "0 07", 17),
    ],
)
def test_faces_as_people_type_them(dice, typed, total):
    assert judge(odds_of(dice), {"it": typed}).total == total


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("7 1", "not a face"),
        ("0 1", "not a face"),
        ("two", "not a face"),
        ("1", "More faces"),
        ("13", "not a face"),
        ("1 2 3", "too many"),
    ],
)
def test_faces_that_the_dice_cannot_show(typed, cause):
    with pytest.raises(InputError, match=cause):
        judge(odds_of("2d6"), {"it": typed})


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [
        ("2d6", "9", 9),
        ("2d6+1", "9", 10),
        ("4dF", "+2", 2),
        ("4dF", "−1", -1),
        ("4dF", "0", 0),
        ("4d6kh3", "18", 18),
    ],
)
def test_real_dice_may_be_typed_as_their_total(dice, typed, total):
    thrown = judge(odds_of(dice), {"it": typed})
    assert (thrown.total, judge(odds_of(dice), thrown.faces).total) == (total, total)


@pytest.mark.parametrize(
    ("dice", "typed"),
    [
        ("4dF", "+5"),
        ("4d6kh3", "19"),
        ("{roll: 2d6, list: true}", "9"),
        ("{roll: 3d6, each: face >= 5}", "2"),
        ("{roll: d6, reroll: face == 1}", "1"),
        ("{roll: d6, explode: face == 6, times: 2}", "6"),
    ],
)
def test_a_total_is_refused_if_the_dice_cannot_give_it_or_their_faces_matter(dice, typed):
    with pytest.raises(InputError):
        judge(odds_of(dice), {"it": typed})


def test_odds_too_long_to_write_are_refused():
    result = calculator_of(
        """
        rolls:
          attempt:
            dice:
              it: {roll: 90d1000, each: face == 1, explode: face == 1, times: 20}
            outcomes:
              some: it > 0
        """,
        check=False,
    )()
    assert (result.status, result.odds) == ("incomplete", {})
    assert "more than 2,000 digits" in messages(result)[0]
