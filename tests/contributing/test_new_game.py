"""`rulewright new game`, `rulewright new calculator` and `rulewright kit`."""

import json

import pytest

from rulewright.loading import load_project


@pytest.mark.parametrize(("game_id", "name"), [("goblin-post", "Goblin Post"), ("2300", "2300")])
def test_a_new_game_works(game, rulewright, game_id, name):
    assert rulewright("new", "game", game_id).exit_code == 0
    assert (
        rulewright("check", "--strict", game_id).output == "All is well: 1 game, 3 calculators, 3 examples.\n"
    )
    assert f'name: "{name}"' in (game.folder.with_name(game_id) / "game.yaml").read_text("utf-8")
    # 2d6 shows 5 or more in 30 of its 36 ways.
    assert json.loads(rulewright("calc", f"{game_id}/check", "rank=3", "--json").output)["odds"] == {
        "success": "5/6"
    }


@pytest.mark.parametrize(
    ("game_id", "cause"),
    [
        ("lantern", "already exists"),
        ("My Game", "'my-game'"),
        ("../up", "cannot be an id"),
        ("api", "the site needs"),
        ("guide", "docs/guide.md"),
    ],
)
def test_an_unusable_id_writes_nothing(game, rulewright, game_id, cause):
    game.write("../../docs/guide.md", "# Guide\n")
    before = {path: path.is_file() and path.read_bytes() for path in game.root.rglob("*")}
    done = rulewright("new", "game", game_id)
    assert (done.exit_code, cause in done.stderr) == (2, True)
    assert {path: path.is_file() and path.read_bytes() for path in game.root.rglob("*")} == before


@pytest.mark.parametrize("command", ["new game mine", "calc", "calc a/b", "diff HEAD", "check", "check mine"])
def test_outside_a_project_each_command_says_how_to_make_one(game, rulewright, monkeypatch, command):
    monkeypatch.chdir(game.folder)
    done = rulewright(*command.split())
    assert done.exit_code
    assert "rulewright init" in done.output


@pytest.mark.parametrize(
    "kits", ["budget", "pool", "inventory", "conditions", "turns", "budget pool inventory"]
)
def test_a_new_calculator_works_and_can_be_written_out(game, rulewright, kits):
    options = [word for kit in kits.split() for word in ("--kit", kit)]
    assert rulewright("new", "calculator", "lantern", "mine", *options).exit_code == 0
    assert rulewright("check", "--strict").exit_code == 0
    before = load_project(game.root).games["lantern"].data
    written_out = rulewright("kit", "expand", "lantern", "mine").output
    assert "kit:" not in written_out
    game.write("calculators/mine.yaml", written_out)
    assert load_project(game.root).games["lantern"].data == before


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("lantern hero --kit pool", "already"),
        ("lantern ../up --kit pool", "cannot be an id"),
        ("lantern mine --kit pol", "did you mean 'pool'?"),
        ("lantrn mine --kit pool", "did you mean 'lantern'?"),
    ],
)
def test_a_calculator_that_cannot_be_started_writes_nothing(game, rulewright, command, cause):
    before = {path: path.is_file() and path.read_bytes() for path in game.root.rglob("*")}
    done = rulewright("new", "calculator", *command.split())
    assert (done.exit_code, cause in done.stderr) == (2, True)
    assert {path: path.is_file() and path.read_bytes() for path in game.root.rglob("*")} == before


def test_a_kits_file_serves_as_one_of_a_games_own(game, rulewright):
    assert len(rulewright("kit", "show").output.splitlines()) == 5
    game.write("kits/stress.yaml", rulewright("kit", "show", "pool").output)
    assert rulewright("new", "calculator", "lantern", "mine", "--kit", "stress").exit_code == 0
    assert rulewright("check", "--strict").exit_code == 0
