"""Small invented games, written as YAML and read as a contributor's would be."""

import tempfile
from pathlib import Path

from projects import write_project

from rulecalc import calculate, load_game
from rulecalc.evaluation.run import Env, Run
from rulecalc.model.source import Formula
from rulewright.loading import load_project

WORLD = {
    "game.yaml": "format: 1\nname: Harbor\n",
    "chapters/basics.yaml": """
        name: Basics
        rules:
          - id: wages
            name: Wages
            text: Everyone is paid.
            numbers: {base_wage: 10, tithe: 0.1}
    """,
    "collections/skills.yaml": """
        name: Skills
        singular: Skill
        fields:
          cost: {type: integer, default: 1}
        entries:
          swim: {name: Swimming}
          climb: {name: Climbing, cost: 2, abbreviation: CL, aliases: [Scaling]}
          haggle: {name: Haggling, cost: 3, was: [barter]}
    """,
    "collections/trades.yaml": """
        name: Trades
        singular: Trade
        fields:
          wage: {type: integer}
          grants: {type: points, of: skills}
          bonus: {type: formula, default: this.wage * 2}
          ranks: {type: table}
        entries:
          diver: {name: Diver, wage: 4, grants: {swim: 2}, ranks: titles}
          broker: {name: Broker, wage: 7, grants: {haggle: 1, swim: 1}, rests_on: [tips]}
    """,
    "tables/titles.yaml": """
        name: Titles
        rests_on: [seniority]
        key: {label: Years}
        columns:
          pay: {type: integer}
        rows:
          0 or less: {pay: 0}
          1-3: {pay: 5}
          4: {pay: 8}
          5+: {pay: 9}
    """,
    "formulas/net_pay.yaml": """
        name: Net pay
        params: {gross: Gross pay, dues: Dues}
        is: gross - dues
    """,
    "formulas/with_tip.yaml": """
        name: Pay with a tip
        params: {pay: Pay}
        is: pay + (2 if rulings.tips == 'kept' else 0)
    """,
    "rulings/tips.yaml": """
        name: Who keeps a tip
        book: Unclear.
        ruling: The worker.
        why: It is usual.
        beside: [wages]
        was: [gratuities]
        readings: {shared: The crew shares it, kept: The worker keeps it}
        default: kept
    """,
    "rulings/seniority.yaml": """
        name: Seniority
        kind: assumption
        book: Nothing.
        ruling: Years count.
        why: Something must.
        beside: [wages]
    """,
}


def load_invented(files, check=True):
    with tempfile.TemporaryDirectory() as folder:
        rules = {f"harbor/{path}": text for path, text in (WORLD | files).items()}
        return load_project(write_project(Path(folder), rules), check=check)


def game_with(calculator, files=None, check=True):
    """Harbor, with a calculator `it` whose file is this, less its name."""
    indent = " " * (len(calculator.lstrip("\n")) - len(calculator.lstrip()))
    project = load_invented(
        {"calculators/it.yaml": f"{indent}name: It\n{calculator}", **(files or {})}, check
    )
    assert not project.messages, "\n".join(map(str, project.messages))
    return project.games["harbor"].game


def calculator_of(text, files=None, check=True):
    """A function from answers to the result."""
    game = game_with(text, files, check)
    return lambda readings=None, **answers: calculate(game, "it", answers, readings)


def flagged(result):
    return [(problem.kind, problem.id) for problem in result.problems]


def messages(result):
    return [problem.message for problem in result.problems]


BARE = load_game({"id": "bare", "format": 1, "name": "Bare"})


def evaluate(text, game=BARE, **names):
    run = Run(game)
    return Env(run, run, names).evaluate(Formula(text, ("here",)))
