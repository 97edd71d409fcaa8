"""What an editor says, going by `.vscode/settings.json` and the schemas that `check` writes."""

import json
import re
import shutil
import subprocess

import jsonschema_rs
import pytest
import yaml
from projects import CHECKOUT

from rulewright.loading import load_project
from rulewright.loading.editor import write_editor_schemas

SETTINGS = json.loads((CHECKOUT / ".vscode/settings.json").read_bytes())["yaml.schemas"]
SCOUT = "collections/trades/scout.yaml"


class Editor:
    def __init__(self, root):
        write_editor_schemas(load_project(root, check=False))
        written = [(path.as_uri(), json.loads(path.read_bytes())) for path in root.glob(".rulewright/*.json")]
        registry = jsonschema_rs.Registry(written)
        self.validators = {}
        for schema, pattern in SETTINGS.items():
            validator = jsonschema_rs.Draft202012Validator(
                {"$ref": (root / schema).as_uri()}, registry=registry
            )
            self.validators |= dict.fromkeys(root.glob(pattern), validator)

    def accepts(self, path):
        data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        return self.validators[path].is_valid(json.loads(json.dumps(data)))


def test_no_real_rule_file_is_flagged(tmp_path):
    shutil.copytree(CHECKOUT / "rules-data", tmp_path / "rules-data")
    editor, files = Editor(tmp_path), list(tmp_path.glob("rules-data/**/*.yaml"))
    assert files
    assert [path for path in files if not editor.accepts(path)] == []


@pytest.mark.parametrize(
    ("name", "old", "new", "accepted"),
    [
        (SCOUT, "wage: 10", 'wage: "10"', True),
        (SCOUT, "Tread softly", "no", True),
        (SCOUT, "urban: false", "urban: 'no'", True),
        (SCOUT, "name: Scout", "name: Not Yet Checked", True),
        ("calculators/strike.yaml", "trade.wage * 2", "1.5", True),
        (SCOUT, "wage: 10", "wage: ten", False),
        (SCOUT, "wage: 10\n", "", False),
        (SCOUT, "motto:", "moto:", False),
        (SCOUT, "name: Scout\nteaches", "name: Not Yet Checked\ntaeches", False),
        ("collections/skills.yaml", "name: Sneaking", "name: Sneaking\n    wage: 1", False),
        ("tables/wounds.yaml", "06-95: 1", "06-95: one", False),
        ("calculators/hero/calling.yaml", "from:", "form:", False),
    ],
)
def test_an_edit_is_judged_as_the_loader_judges_it(game, name, old, new, accepted):
    editor = Editor(game.root)
    game.edit(name, old, new)
    assert editor.accepts(game.folder / name) == accepted
    assert bool(load_project(game.root, check=False).games) == accepted


def test_fields_and_ids_are_offered_even_while_a_file_is_broken(game):
    game.edit(SCOUT, "name:", "\tname:")
    Editor(game.root)
    schema = json.loads((game.root / ".rulewright/declared-entry.json").read_bytes())
    teaches = schema["$defs"]["lantern.trades"]["properties"]["teaches"]
    assert teaches["items"]["examples"] == ["sneaking", "sword_play"]


def test_git_ignores_what_is_written(game):
    Editor(game.root)
    subprocess.run(["git", "init", "-q"], cwd=game.root, check=True)
    status = subprocess.check_output(["git", "status", "--porcelain"], cwd=game.root, text=True)
    assert re.findall(r"\S+$", status, re.M) == ["rules-data/"]


def test_nothing_is_written_through_a_symbolic_link(game, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (game.root / ".rulewright").symlink_to(outside)
    write_editor_schemas(load_project(game.root))
    assert list(outside.iterdir()) == []


@pytest.mark.parametrize(
    ("use", "accepted"),
    [
        ("{kit: pool, max: 3, label: Grit}", True),
        ("{kit: turns, order: sides, inputs: {grit: {kit: pool}, side: {label: Gang}}}", True),
        ("{kit: pool, mx: 3}", False),
        ("{kit: pol}", False),
        ("{kit: turns, order: side}", False),
        ("{kit: budget, keys: skills}", False),
    ],
)
def test_a_kits_keys_are_known(game, use, accepted):
    game.write("calculators/mine.yaml", f"name: Mine\ninputs:\n  it: {use}\n")
    assert Editor(game.root).accepts(game.folder / "calculators/mine.yaml") == accepted
    assert bool(load_project(game.root, check=False).games) == accepted
