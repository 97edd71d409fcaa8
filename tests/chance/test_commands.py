"""`calc --random`, and the trials that `check` makes."""

import json
import shlex

import pytest
from chance.puzzles import BUILDERS, judge_guild
from click.testing import CliRunner
from engine.invented import WORLD
from projects import write_project

from rulewright.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    def invoke(line, **calculators):
        files = WORLD | {f"calculators/{name}.yaml": text for name, text in (calculators or BUILDERS).items()}
        monkeypatch.chdir(write_project(tmp_path, {f"harbor/{path}": text for path, text in files.items()}))
        return CliRunner().invoke(main, shlex.split(line))

    return invoke


def test_a_seed_gives_the_same_character_and_its_answers_can_be_given_back(run, tmp_path):
    line = "calc harbor/guild --random --seed 5 --json calling=thief"
    made = json.loads(run(line).output)
    assert run(line).output == run(line).output != run(line.replace("5", "6")).output
    judge_guild(made["answers"])
    assert (made["answers"]["calling"], made["seed"], made["status"]) == ("thief", 5, "incomplete")
    assert made["left"] == [{"id": "motto", "at": "motto", "message": "Fill in Motto."}]
    (tmp_path / "made.json").write_text(json.dumps(made["answers"]))
    again = json.loads(run("calc harbor/guild --answers made.json motto=Up --json").output)
    assert (again["verdict"], again["values"]) == ("legal", made["values"])


def test_a_count_prints_one_a_line_each_with_the_seed_that_makes_it(run):
    lines = run("calc harbor/guild --random --seed 3 --count 4 --json").output.splitlines()
    assert [json.loads(it)["seed"] for it in lines] == [3, 4, 5, 6]
    assert json.loads(lines[2]) == json.loads(run("calc harbor/guild --random --seed 5 --json").output)
    for line in run("calc harbor/shop --random --count 3").output.splitlines():
        assert (
            json.loads(run(f"calc harbor/shop --json {line.partition(': ')[2]}").output)["verdict"] == "legal"
        )


def test_the_defaults_in_a_saved_character_are_open(run, tmp_path):
    answers = {"might": 8, "grace": 8, "wits": 15, "nerve": 8, "charm": 8, "luck": 8, "rank": 1}
    saved = {
        "format": 1,
        "game": "harbor",
        "calculator": "guild",
        "name": "",
        "readings": {},
        "answers": answers,
    }
    (tmp_path / "saved.json").write_text(json.dumps(saved))
    made = json.loads(run("calc --answers saved.json --random --json").output)["answers"]
    judge_guild(made)
    assert made["wits"] == 15


@pytest.mark.parametrize(
    ("more", "code", "said"),
    [
        ("--random folk=small might=13", 3, "The small are not so strong."),
        ("--random folk=huge", 2, "not on offer"),
        ("--seed 3", 2, "go with --random"),
        ("--random --count 0", 2, "--count"),
    ],
)
def test_what_cannot_be_done_is_said(run, more, code, said):
    result = run(f"calc harbor/guild {more}")
    assert (result.exit_code, said in result.output) == (code, True)


HERO = """
name: Hero
saves: character
inputs:
  level: {type: integer, min: 1, max: 9, default: 1}
  trade: {from: trades}
  skill: {from: skills}
  age: {type: integer, min: 15, max: 60}
  motto: {type: text}
values:
  power: %s
"""
FIGHT = """
name: Fight
saves: fight
inputs:
  fighters:
    kit: turns
    initiative: 1d6
    out: health == 0
    inputs: {armor: {type: integer, default: 0}, health: {kit: pool}}
    actions:
      attack:
        rolls: {blow: {dice: {harm: 1d6}}}
        spend: {health: %s}
"""


@pytest.mark.parametrize(
    ("calculator", "said"),
    [
        (HERO % "age // (skill.cost - 3)", "(with skill=haggle age=15)"),
        (HERO % "'[1, 2, 3, 4][level - 1]'", "(with level=5)"),
        (HERO % "age // (trade.wage - 7) if motto else 0", "trade=broker"),
        (FIGHT % "blow.harm // armor", "(in the action 'fighters."),
    ],
)
def test_check_finds_a_formula_that_fails_with_the_smallest_answers(run, calculator, said):
    result = run("check", it=calculator)
    assert result.exit_code == 0 and "1 warning" in result.output and "it.yaml:" in result.output
    assert said in result.output
    assert run("check --strict", it=calculator).exit_code == 1


def test_check_warns_of_a_builder_that_cannot_be_finished(run):
    result = run("check", it=HERO % "age" + "checks: [{id: old, must: age > 60, else: Too young.}]")
    assert "it.yaml:12:" in result.output
    assert "warning: this builder cannot be finished; this stands in the way: Too young." in result.output


def test_check_passes_builders_that_are_only_hard(run):
    assert run("check --strict").exit_code == 0


@pytest.mark.parametrize(
    ("hinted", "cause"),
    [
        ("inputs: {a: {type: toggle, chance: {weight: 2}}}", "'weight' does not apply"),
        ("inputs: {a: {from: skills, chance: {weight: option.price}}}", "no field 'price'"),
        ("chance: {names: nobody}\ninputs: {a: {type: toggle}}", "unknown table 'nobody'"),
        ("chance: {strength: a}\ninputs: {a: {type: toggle}}", "has the id 'a'"),
    ],
)
def test_a_slip_in_a_hint_is_an_error(run, hinted, cause):
    result = run("check", it=f"name: It\n{hinted}")
    assert (result.exit_code, cause in result.output) == (1, True)
