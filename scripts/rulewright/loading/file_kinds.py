"""The kinds of rule file. Add one, and mypy and `tests/loading/test_file_kinds.py` list what it lacks."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal


@dataclass(frozen=True)
class _Traits:
    folder: str
    """In a game's folder."""
    id_format: Literal["slug", "id"] | None
    """Which definition in `scalars.json` the file's name must fit. None if its name is no id."""
    owner_folder: str = ""
    """If it lies in a subfolder that is named for another file: where that file is."""
    defines_ids: bool = False
    """Whether it may define more than its own id."""


class FileKind(Enum):
    GAME = _Traits("", "slug")
    CHAPTER = _Traits("chapters", "slug", defines_ids=True)
    COLLECTION = _Traits("collections", "id", defines_ids=True)
    ENTRY = _Traits("collections", "id", owner_folder="collections", defines_ids=True)
    TABLE = _Traits("tables", "id")
    FORMULA = _Traits("formulas", "id")
    CALCULATOR = _Traits("calculators", "slug")
    STEP = _Traits("calculators", "slug", owner_folder="calculators")
    EXAMPLES = _Traits("examples", None, owner_folder="calculators", defines_ids=True)
    RULING = _Traits("rulings", "id", defines_ids=True)
    GAP = _Traits("gaps", "slug")
    KIT = _Traits("kits", "id")

    def __init__(self, traits: _Traits) -> None:
        self.folder, self.owner_folder = traits.folder, traits.owner_folder
        self.id_format, self.defines_ids = traits.id_format, traits.defines_ids
        self.schema = f"{self.name.lower()}.json"


STANDING_ALONE = {kind.folder: kind for kind in FileKind if kind.folder and not kind.owner_folder}
BY_FOLDER = {folder: kind for folder, kind in STANDING_ALONE.items() if kind is not FileKind.KIT}
"""The kinds whose folder's name is a key of the game's JSON. Kits are written out, and are not in it."""
OWNED_BY_FOLDER = {kind.folder: kind for kind in FileKind if kind.owner_folder}
FOLDERS = list(STANDING_ALONE | OWNED_BY_FOLDER)
