"""Checks, waivers and the verdict, which must never claim more than was checked."""

import pytest
from engine.invented import calculator_of, flagged, messages


@pytest.fixture(scope="module")
def crew():
    return calculator_of("""
        saves: character
        inputs:
          age: {type: integer, default: 20}
          skills: {type: choice, from: skills, count: any, optional: true}
          nickname: {type: text, default: Bo}
        checks:
          - id: adult
            must: age >= 18
            else: "{{ nickname }} is {{ 18 - age }} too young."
            at: age
            rule: wages
          - {id: undecided, kind: incomplete, must: age != 30, else: Decide.}
          - {id: veteran, kind: gm, must: age < 60, else: Ask the GM.}
          - {id: round_age, kind: note, must: age % 10 == 0, else: An odd age.}
          - {id: cheap, for: skill in skills, must: skill.cost < 2, else: "{{ skill }} is dear."}
    """)


@pytest.mark.parametrize(
    ("answers", "verdict", "status"),
    [
        ({}, "legal", "ok"),
        ({"age": 21}, "legal", "ok"),
        ({"age": 60}, "gm", "ok"),
        ({"age": 30}, "incomplete", "incomplete"),
        ({"age": 60, "nickname": ""}, "incomplete", "incomplete"),
        ({"age": 10}, "illegal", "illegal"),
        ({"age": 30, "skills": ["climb"]}, "illegal", "illegal"),
        ({"age": 10, "waived": ["adult"]}, "gm", "ok"),
        ({"age": 30, "waived": ["undecided"]}, "gm", "ok"),
        ({"waived": ["adult"]}, "legal", "ok"),
        ({"age": "x", "waived": ["age", "age:", ""]}, "illegal", "illegal"),
        ({"skills": ["climb", "haggle"], "waived": ["cheap:climb"]}, "illegal", "illegal"),
        ({"skills": ["climb", "haggle"], "waived": ["cheap:climb", "cheap:haggle"]}, "gm", "ok"),
    ],
)
def test_the_worst_problem_decides(crew, answers, verdict, status):
    result = crew(**answers)
    assert (result.verdict, result.status) == (verdict, status)


def test_a_broken_check_gives_its_words_place_and_rule(crew):
    assert crew(age=10, waived=["adult"]).to_json()["problems"] == [
        {
            "kind": "illegal",
            "id": "adult",
            "message": "Bo is 8 too young.",
            "at": "age",
            "rule": "harbor/rules/basics/#wages",
            "waiver": "adult",
            "waived": True,
        }
    ]


def test_a_check_fails_even_if_its_message_must_wait(crew):
    result = crew(age=10, nickname="")
    assert (result.verdict, messages(result)) == ("illegal", ["Fill in Nickname.", "… is 8 too young."])


def test_waiving_a_missing_row_does_not_pass_the_checks_that_need_it():
    result = calculator_of("""
        saves: fight
        inputs:
          ships: {type: rows, min: 1, inputs: {speed: {type: integer, default: 1}}}
        checks:
          - {id: moving, must: "ships[0].speed > 0", else: It is adrift.}
    """)(ships=[], waived=["ships:min"])
    assert (result.verdict, flagged(result)[-1]) == ("incomplete", ("incomplete", "pending"))


def test_a_hidden_input_whose_default_cannot_be_used_is_not_legal():
    result = calculator_of("""
        inputs:
          limit: {type: integer, default: 9}
          load: {type: integer, default: 5, max: limit, when: limit > 5}
        checks:
          - {id: light, must: load < 5, else: Too heavy.}
    """)(limit=2)
    assert (result.verdict, messages(result)) == (
        "incomplete",
        ["Some results and checks are still waiting for Load."],
    )


def test_a_check_that_cannot_be_worked_out_is_not_passed():
    result = calculator_of("""
        inputs:
          crew: {type: integer, default: 1}
        checks:
          - {id: share, must: 10 / crew > 1, else: Too many.}
    """)(crew=0)
    assert (result.verdict, flagged(result)) == ("incomplete", [("error", "error")])
