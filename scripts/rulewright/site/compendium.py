"""One game with everything that its pages share, each part worked out once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from rulecalc.errors import DataPath
from rulecalc.model import Calculator, Game, Named
from rulecalc.tooling import dependants, shown_example
from rulewright.pictures import Picture
from rulewright.site.backlinks import Backlinks
from rulewright.site.house_rules import HouseRules
from rulewright.site.listing import Listing
from rulewright.site.prose import ProseRenderer
from rulewright.site.stat_block import StatBlocks
from rulewright.site.surroundings import Surroundings
from rulewright.site.table_rows import homes_of_tables, rows_with_names


@dataclass(frozen=True)
class Origin:
    """Where something is written, if in a file. `edit` is empty until the repository's address is set."""

    file: str = ""
    line: int = 0
    edit: str = ""


class Compendium:
    def __init__(
        self,
        game: Game,
        pictures: Mapping[str, Picture],
        house: HouseRules | None,
        origin: Callable[[DataPath], Origin] = lambda _: Origin(),
    ) -> None:
        self.game, self.house, self.origin = game, house, origin
        self.is_overlay_folder = game.book != game.id
        self.prose = ProseRenderer(game, pictures, ProseRenderer(house.book) if house else None)
        self.stat_blocks = StatBlocks(self.prose)
        self.listing = cache(lambda collection: Listing(collection, self.backlinks, self.prose))
        self.named_rows = cache(lambda table: rows_with_names(self.prose, table))
        self.run = cache(lambda calculator, example: shown_example(game, calculator, example))

    @cached_property
    def backlinks(self) -> Backlinks:
        return Backlinks(self.game)

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self.prose)

    @cached_property
    def dependants(self) -> Mapping[str, Sequence[tuple[Calculator, Sequence[str]]]]:
        return dependants(self.game)

    @cached_property
    def homes(self) -> Mapping[Named, Named]:
        return homes_of_tables(self.prose)
