import pytest
from lantern import Lantern


@pytest.fixture
def game(tmp_path):
    return Lantern(tmp_path)
