import pytest
from sample_game import SampleGame


@pytest.fixture
def game(tmp_path):
    return SampleGame(tmp_path)
