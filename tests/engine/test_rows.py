"""Rows: chained, nested, generated, and reading each other."""

import pytest
from engine.invented import calculator_of, flagged, messages

from rulecalc import limits
from rulecalc.evaluation.normalise import normalised_answers


@pytest.fixture(scope="module")
def voyage():
    return calculator_of("""
        inputs:
          purse: {type: integer, default: 10}
          legs:
            type: rows
            max: 150
            title: "Leg {{ row }}: {{ trade }}"
            start: {left: purse, peak: 0}
            inputs:
              trade: {type: choice, from: trades}
              fees:
                type: rows
                inputs:
                  paid: {type: integer, default: 1}
                values:
                  taxed: paid * row + trade.wage
            values:
              left: previous.left - sum([fee.taxed for fee in fees])
              peak: max(previous.peak, -left)
        values:
          left: legs.last.left
          debt: legs.last.peak
    """)


def test_each_row_reads_the_one_before_and_the_names_round_it(voyage):
    result = voyage(legs=[{"trade": "diver", "fees": [{}, {"paid": 3}]}, {"trade": "broker", "fees": [{}]}])
    assert [row["values"]["left"] for row in result.to_json()["rows"]["legs"]] == [10 - 5 - 10, -5 - 8]
    assert result.values == {"left": -13, "debt": 13}


def test_without_rows_last_is_the_start(voyage):
    assert voyage().values == {"left": 10, "debt": 0}


def test_a_problem_names_its_row(voyage):
    (problem,) = voyage(legs=[{"trade": "diver"}, {}]).problems
    assert (problem.at, problem.at_by_number, problem.where) == ("legs.#2.trade", "legs.2.trade", "Leg 2")


def test_the_longest_chain_works_out_and_a_longer_one_is_refused(voyage):
    leg = {"trade": "diver", "fees": [{}]}
    longest = voyage(legs=[leg] * limits.ROWS)
    assert (longest.values["left"], messages(longest)) == (10 - 5 * 200, ["Legs: there can be at most 150."])
    assert flagged(voyage(legs=[leg] * (limits.ROWS + 1))) == [("unusable", "legs")]


@pytest.fixture(scope="module")
def levels():
    return calculator_of("""
        inputs:
          level: {type: integer, default: 1}
          gains:
            type: rows
            for: n in range(2, level + 1)
            title: Level {{ n }}
            start: {spent: 0}
            inputs:
              skill: {type: choice, from: skills}
            values:
              spent: previous.spent + n * skill.cost
            checks:
              - {id: solvent, must: total <= 100, else: Too dear.}
        values:
          total: gains.last.spent
    """)


def test_generated_rows_keep_their_answers_when_they_go(levels):
    gains = {"3": {"skill": "haggle"}, "2": {"skill": "climb"}}
    assert levels(level=3, gains=gains).values == {"total": 2 * 2 + 3 * 3}
    lowered = levels(level=2, gains=gains)
    assert (lowered.verdict, lowered.values) == ("legal", {"total": 4})
    assert messages(lowered) == ["Gains: your answers for Level 3 are kept, but do not count now."]
    assert normalised_answers(lowered.filled)["gains"] == gains


def test_a_long_chain_can_be_asked_for_from_its_end():
    work_out = calculator_of("""
        inputs:
          steps: {type: integer, min: 0, max: stairs.last.height, default: 0}
          stairs:
            type: rows
            for: n in range(200)
            start: {height: 0, rest: 0}
            values: {height: rest + 1, rest: previous.height}
    """)
    assert messages(work_out(steps=201)) == ["Steps must be from 0 to 200."]


@pytest.mark.parametrize("gains", [[{"skill": "swim"}], {"2": "swim"}])
def test_rows_of_the_wrong_shape_are_flagged_and_kept(levels, gains):
    result = levels(level=2, gains=gains)
    assert flagged(result) == [("unusable", "gains")]
    assert normalised_answers(result.filled)["gains"] == gains


def test_two_rows_can_read_each_other():
    result = calculator_of("""
        inputs:
          ships:
            type: rows
            min: 2
            inputs:
              speed: {type: integer, default: 0}
            values:
              lead: speed - ships[2 - row].speed
    """)(ships=[{"speed": 7}, {"speed": 4}])
    assert [row["values"]["lead"] for row in result.to_json()["rows"]["ships"]] == [3, -3]
