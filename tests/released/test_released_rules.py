"""The rules folders of the first release, and what that release made of them. Never remake these files."""

import gzip
import json
from pathlib import Path

import pytest
from released.rules import kept, released_project, released_site

from rulecalc import calculate
from rulewright.loading import load_project

HERE = Path(__file__).parent
RECORDED = json.loads(gzip.decompress((HERE / "results-1.json.gz").read_bytes()))


@pytest.fixture(scope="module")
def games(once):
    folder = released_project(once)
    return {name: loaded.game for name, loaded in load_project(folder, check=False).games.items()}


def test_they_check_and_build_and_publish_the_same_json(once):
    site = released_site(once)
    for name, data in RECORDED["games"].items():
        assert kept(data, json.loads((site / "api" / f"{name}.json").read_bytes())) == data


@pytest.mark.parametrize("name", sorted({case["calculator"] for case in RECORDED["cases"]}))
def test_they_give_the_same_results(games, name):
    game, calculator = name.split("/")
    for case in (case for case in RECORDED["cases"] if case["calculator"] == name):
        result = calculate(games[game], calculator, case["answers"], case["readings"]).to_json()
        if result["pending"] and set(result["rests_on"]) > set(case["result"]["rests_on"]):
            # A correction: that release overlooked a value's rulings if its first reader was pending.
            result["rests_on"] = case["result"]["rests_on"]
        assert kept(case["result"], result) == case["result"], case["answers"]
