"""A kit as its file defines it: the keys that an author fills in, and the parts that it gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rulewright.loading.file_kinds import FileKind
from rulewright.loading.files import GameFiles, ParsedFile
from rulewright.loading.folder import RuleFile
from rulewright.loading.reader import reader_for
from rulewright.loading.yaml_node import YamlNode

BUILT_IN = Path(__file__).parents[2] / "kits"
_ABOUT = ("name", "summary", "keys")
_GIVEN = ("id", "label", "rows", "within", "kit", "without", "item", "item_label", "item_value", "item_when")


@dataclass(frozen=True)
class KitKey:
    help: str
    required: bool
    default: YamlNode | None
    options: tuple[str, ...]
    several: bool
    """Whether it takes a list or keys with values, and not only a single value."""
    names: Mapping[str, str]
    """Names that the author's formula may use, and what each is short for."""


@dataclass(frozen=True, eq=False)
class Kit:
    id: str
    summary: str
    keys: Mapping[str, KitKey]
    parts: YamlNode
    file: ParsedFile
    is_built_in: bool


Kits = Mapping[str, Kit | None]
"""`None` stands for one whose file is at fault, so that its uses are not reported too."""


@cache
def built_in_kits() -> Kits:
    paths = sorted(BUILT_IN.glob("*.yaml"))
    files = [ParsedFile(RuleFile(path, f"kits/{path.name}", FileKind.KIT, path.stem)) for path in paths]
    kits = {file.id: _read(file, is_built_in=True) for file in files}
    assert all(kits.values()), [str(it) for file in files for it in file.source.messages.values()]
    return kits


def kits_of(files: GameFiles, inherited: Kits | None) -> Kits:
    """A game's own kit takes the place of one that has its id."""
    own = {file.id: _read(file, is_built_in=False) for file in files.of(FileKind.KIT)}
    return {**(inherited or built_in_kits()), **own}


def _read(file: ParsedFile, is_built_in: bool) -> Kit | None:
    if (data := file.read(reader_for(FileKind.KIT))) is None:
        return None
    keys = {}
    for name, key in data.get("keys", {}).items():
        if name in _GIVEN:
            file.report(("keys", name), f"every kit already knows '{name}'; choose another key")
        keys[name] = KitKey(
            key["help"],
            key.get("required", False),
            file.root.follow(("keys", name)).members.get("default"),
            tuple(key.get("options", ())),
            key.get("several", False),
            key.get("names", {}),
        )
    parts = file.root.holding({name: it for name, it in file.root.members.items() if name not in _ABOUT})
    kit = Kit(file.id, data.get("summary", ""), keys, parts, file, is_built_in)
    return None if file.source.error_count else kit
