"""`rulewright new game`."""

import json

import pytest


@pytest.mark.parametrize(("game_id", "name"), [("goblin-post", "Goblin Post"), ("2300", "2300")])
def test_a_new_game_works(game, rulewright, game_id, name):
    assert rulewright("new", "game", game_id).exit_code == 0
    assert rulewright("check", game_id).output == "All is well: 1 game, 1 calculator, 1 example.\n"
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
