"""The two tutorials, followed as written: every file, edit and command, and what each command prints."""

import json
import re

from contributing.transcripts import type_in
from engine.skirmish import Table
from projects import CHECKOUT, build_site, write_project
from repositories import start_repository

from rulecalc import bridge
from rulewright.loading import load_project

STEP = re.compile(
    r"(?P<verb>Create|Replace everything in) `(?P<file>[^`]+)`[^\n]*\n\n```yaml\n(?P<content>.*?)```"
    r"|In `(?P<edited>[^`]+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    r"|```console\n(?P<session>.*?)```",
    re.DOTALL,
)


def followed(page, tmp_path):
    project = write_project(tmp_path / "project", {})
    (project / "rules-data").mkdir()
    start_repository(project)
    tutorial = (CHECKOUT / "docs" / page).read_text(encoding="utf-8")
    steps = list(STEP.finditer(tutorial))
    assert sum(bool(step["file"]) for step in steps) == tutorial.count("```yaml")

    for step in steps:
        if step["file"]:
            file = project / step["file"]
            assert file.exists() == (step["verb"] != "Create")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(step["content"], encoding="utf-8")
            # The reader has the site open, so no step may leave the game broken.
            assert load_project(project).messages == []
        elif step["edited"]:
            file = project / step["edited"]
            text = file.read_text(encoding="utf-8")
            assert text.count(step["old"]) == 1
            file.write_text(text.replace(step["old"], step["new"]), encoding="utf-8")
        else:
            type_in(step["session"], project)
    return project


def test_making_a_game_playable_gives_what_it_shows(tmp_path):
    project = load_project(followed("playable.md", tmp_path))
    assert not project.warnings
    bridge.load(json.dumps(project.games["saltmarsh"].data))
    wader, fight = Saltmarsh("wader"), Saltmarsh("fight")
    wader.send(["generate"])
    assert wader.document["name"] in ("Wren", "Odo")
    assert len(wader.document["answers"]["pack"]) == 2
    assert not fight.send(["take", "fighters", "document", json.dumps(wader.document)])
    assert not fight.send(["add_entry", "fighters", "beasts/bog_hound"], ["act", "roll_initiative", ""])
    rows = fight.document["answers"]["fighters"]
    assert [[attack["name"] for attack in row["attacks"]] for row in rows] == [["Spear"], ["Bite", "Claw"]]


class Saltmarsh(Table):
    game = "saltmarsh"


def test_following_the_tutorial_gives_what_it_shows(tmp_path):
    site = build_site(followed("tutorial.md", tmp_path), tmp_path / "site")
    rules = (site / "goblin-post/rules/basics/index.html").read_text(encoding="utf-8")
    assert "Spend 7 points" in re.sub("<[^>]+>", "", rules)
    assert 'data-calculator="goblin-post/check"' in rules
