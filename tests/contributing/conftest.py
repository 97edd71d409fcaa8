import pytest
from click.testing import CliRunner
from lantern import Lantern

from rulewright.cli import main


@pytest.fixture
def game(tmp_path):
    return Lantern(tmp_path / "my project")


@pytest.fixture
def rulewright(game, monkeypatch):
    """`rulewright(*arguments)` runs the command in the game's project."""
    monkeypatch.chdir(game.root)
    return lambda *arguments, **more: CliRunner().invoke(main, arguments, catch_exceptions=False, **more)
