"""The compendium of a game that was read from files."""

from typing import NamedTuple, Self
from urllib.parse import quote

from rulecalc.errors import DataPath
from rulewright.loading import LoadedGame
from rulewright.site.compendium import Compendium, Origin
from rulewright.site.house_rules import HouseRules


class Repository(NamedTuple):
    address: str
    """Empty if it is not known."""
    branch: str

    @classmethod
    def at(cls, written: str | None, branch: str) -> Self:
        return cls((written or "").rstrip("/").removesuffix(".git"), branch)


def compendium_of(loaded: LoadedGame, repository: Repository) -> Compendium:
    def origin(path: DataPath) -> Origin:
        place = loaded.locate(path)
        file = place.file
        if not repository.address:
            return Origin(file, place.line)
        branch = quote(repository.branch)
        return Origin(file, place.line, f"{repository.address}/edit/{branch}/{quote(file)}#L{place.line}")

    house = HouseRules(loaded.book.game, loaded.game) if loaded.base else None
    return Compendium(loaded.game, loaded.pictures, house, origin)
