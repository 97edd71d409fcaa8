import pytest
from engine import skirmish


@pytest.fixture(scope="module", autouse=True)
def game():
    skirmish.load()
