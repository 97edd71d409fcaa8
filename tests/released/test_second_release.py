"""What the second release stored, and what it made of that. Never remake these files: migrate them."""

import gzip
import json
import shutil
import zipfile
from pathlib import Path

import pytest
from engine.shipped import LOADED
from released.rules import kept, released_project

from rulecalc import bridge, calculate, load_game
from rulecalc.evaluation.plain import as_json, plain
from rulecalc.house import apply_set, read_set
from rulecalc.model import unpacked
from rulewright.loading import load_project

HERE = Path(__file__).parent
SAMPLES = HERE / "second"
RULES = json.loads(gzip.decompress((HERE / "results-2.json.gz").read_bytes()))
RECORDS = json.loads(gzip.decompress((SAMPLES / "records.json.gz").read_bytes()))
DOCUMENTS = sorted(RECORDS["documents"])

RENAMED = {}
"""For a figure that today's games show under another id: the old id, and the new."""
CORRECTED = set()
"""The figures that were wrong then, as (sample, dotted name)."""


def sample(name):
    return (SAMPLES / "documents" / f"{name}.json").read_text(encoding="utf-8")


def ask(op, data, source, calculator):
    """As a page asks for something that keeps its own readings and house rules."""
    request = {"op": op, "game": data["id"], "calculator": calculator, "source": source, "pinned": True}
    request |= {"root": "", "readings": {}, "switched": {}, "state": {}, "edits": []}
    reply = json.loads(bridge.handle(json.dumps(request)))
    assert "refused" not in reply, reply["refused"]
    return reply


def opened(games, name, source=None):
    """Its result and its log, once the page has opened it and stored it again."""
    saved = json.loads(sample(name))
    data, calculator = games[saved["game"]], saved["calculator"]
    bridge.load(json.dumps(data))
    stored = ask("view", data, source or {"document": sample(name)}, calculator)["document"]
    document, game = json.loads(stored), bridge.GAMES[data["id"]]
    assert document["name"] == saved["name"]
    assert document["readings"].items() >= saved["readings"].items()
    assert document.get("house_rules") == saved.get("house_rules")
    if "house_rules" in document:
        game = apply_set(game, read_set(document["house_rules"])).game
    result = calculate(game, calculator, document["answers"], document["readings"])
    return result, ask("log", data, {"document": stored}, calculator)["log"]


def with_figures_of(old, new):
    """Today's part of a book with the release's numbers in it, so that correcting one moves nothing here."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_figures_of(old[key], part) if key in old else part for key, part in new.items()}
    if isinstance(old, list) and isinstance(new, list):
        by_id = {part.get("id"): part for part in old if isinstance(part, dict) and "id" in part}
        return [with_figures_of(by_id.get(it.get("id")), it) if isinstance(it, dict) else it for it in new]
    return old if type(old) is type(new) is int else new


@pytest.fixture(scope="module")
def todays_games():
    return {
        name: LOADED[name].data
        | {
            part: with_figures_of(released[part], LOADED[name].data[part])
            for part in ("chapters", "collections", "tables", "rulings")
        }
        for name, released in RULES["games"].items()
    }


def test_its_rules_folders_pass_and_give_the_same_json(once):
    project = load_project(released_project(once, 2))
    assert not project.messages
    for name, data in RULES["games"].items():
        assert kept(data, project.games[name].data) == data


def test_its_json_gives_the_same_results():
    games = {name: load_game(data) for name, data in RULES["games"].items()}
    for case in RULES["cases"]:
        game, calculator = case["calculator"].split("/")
        result = calculate(games[game], calculator, case["answers"], case["readings"]).to_json()
        assert kept(case["result"], result) == case["result"], case["calculator"]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_under_its_own_rules_a_file_and_its_link_give_the_same_result(name):
    record = RECORDS["documents"][name]
    result, log = opened(RULES["games"], name)
    assert kept(record["result"], result.to_json()) == record["result"]
    assert log == record["log"]
    linked, _ = opened(RULES["games"], name, {"link": record["link"]})
    assert linked.to_json() == result.to_json()


@pytest.mark.parametrize("name", DOCUMENTS)
def test_under_todays_calculators_it_opens_whole_with_the_same_figures(name, todays_games):
    record = RECORDS["documents"][name]
    result, log = opened(todays_games, name)
    assert not [it.message for it in result.problems if it.kind in ("unknown", "unusable", "error")]
    assert result.status == record["result"]["status"]
    assert log == record["log"]
    # By place, as the release named rows: whatever names them today, they must keep their order.
    rows = dict(rows_by_place(result.filled))
    for figure, expected in record["shown"].items():
        if (name, figure) not in CORRECTED:
            place, _, cell = figure.rpartition(".")
            assert as_json(plain(rows[place].result(RENAMED.get(cell, cell)))) == expected, figure


def rows_by_place(filled, place=""):
    yield place, filled
    for field in filled.form.inputs:
        for at, row in enumerate(filled.rows(field), 1):
            yield from rows_by_place(row, f"{place}.{field.id}.{row.key if field.loop else at}".lstrip("."))


def test_a_set_of_house_rules_its_link_and_its_folder_make_one_game(once, tmp_path):
    file = json.loads((SAMPLES / "house-rules.json").read_bytes())
    linked = read_set(unpacked(RECORDS["house_link"].partition("#rules=")[2], 1))
    assert linked == read_set(file)
    applied = apply_set(load_game(RULES["games"]["stars"]), linked)
    assert not applied.unfit

    shutil.copytree(released_project(once, 2) / "rules-data" / "stars", tmp_path / "rules-data" / "stars")
    with zipfile.ZipFile(SAMPLES / "house-rules-folder.zip") as archive:
        archive.extractall(tmp_path / "rules-data")
    project = load_project(tmp_path, ["stars-thursdays"], check=False)
    assert not project.messages
    for game in (applied.game, project.games["stars-thursdays"].game):
        assert [game.numbers[it][0].value for it in ("attribute_points", "unskilled_penalty")] == [7, -2]
        assert game.rulings["melee_armor"].default == "none"
        assert game.collections["careers"].entries["smuggler"].name == "Smuggler"
