import sys

import pytest
import yaml
from click.testing import CliRunner
from projects import run, write_project
from sample_game import SMALLEST

from rulewright.cli import main

CALCULATOR = "rules-data/tiny/calculators/double.yaml"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(write_project(tmp_path / "my rules", SMALLEST))
    return tmp_path / "my rules"


def rulewright(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_build_with_errors_leaves_the_earlier_site_and_a_mended_one_replaces_it(project):
    assert rulewright("build").exit_code == 0
    before, sound = contents(project / "site"), (project / CALCULATOR).read_text()
    (project / CALCULATOR).write_text(sound.replace("score * 2", "scroe * 2"))
    failed = rulewright("build")
    assert failed.exit_code == 1
    assert f"\n{CALCULATOR}:5:" in failed.output
    assert "did you mean 'score'" in failed.output
    assert contents(project / "site") == before

    (project / CALCULATOR).unlink()
    (project / CALCULATOR).with_stem("twice").write_text(sound)
    assert rulewright("build").exit_code == 0
    assert [page.name for page in (project / "site/tiny/calculators").iterdir()] == ["twice"]


@pytest.mark.parametrize("command", [("build", "--site-dir"), ("export",)])
@pytest.mark.parametrize("folder", ["../letters", ".", "docs/inside"])
def test_a_folder_that_is_not_ours_is_refused(project, command, folder):
    (project.parent / "letters").mkdir()
    (project.parent / "letters/mkdocs.yml").write_text("site_name: Someone else's\n")
    before = contents(project.parent)
    assert rulewright(*command, folder).exit_code != 0
    assert contents(project.parent) == before


def test_outside_a_project_it_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "There is no mkdocs.yml here" in rulewright("build").output


def test_a_page_may_not_take_a_games_address(project):
    (project / "docs/tiny.md").write_text("# Mine\n")
    assert "docs/tiny.md would be at the address of the game 'tiny'" in rulewright("build").output


def test_plain_mkdocs_builds_the_same_pages_from_the_project_and_from_its_export(project):
    (project / "docs/index.md").unlink()
    (project / "docs/house-rules.md").write_text("# House rules\n")
    for _ in range(2):
        assert rulewright("export", "out").exit_code == 0
    assert yaml.safe_load((project / "out/mkdocs.yml").read_text(encoding="utf-8"))["plugins"] == []

    bodies = []
    for folder in (project, project / "out"):
        run(sys.executable, "-m", "mkdocs", "build", "--strict", folder=folder)
        page = (folder / "site/tiny/calculators/double/index.html").read_text(encoding="utf-8")
        bodies.append(page[page.index('<nav class="rw-menu') :])
    assert bodies[0] == bodies[1]
    assert 'data-calculator="tiny/double"' in bodies[0]
    assert 'href="../../../house-rules/">Manual<' in bodies[0]
