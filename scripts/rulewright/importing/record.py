"""A game's import.yaml: where it is imported from, and the author's choices. The author may edit it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path

from rulewright.importing.front_matter import flat, listed, read_settings
from rulewright.importing.report import Refusal
from rulewright.importing.text import read_text
from rulewright.importing.yaml_text import as_comment, dump, edited
from rulewright.loading.folder import IMPORT_RECORD, RULES_FOLDER

FORMAT = 1
DECIMAL_MARKS = ("point", "comma")
_GUIDE = """`rulewright import {game}` follows this file. Paths start from the project's folder. You may add:
  leave_out: [files or folders not to import]
  publish: [private pages to import all the same]
  reveal: [files whose comments and hidden parts are to be shown]
  as_written: [pages or folders never to split, or to make a collection of]
  keep: [files of this game, such as chapters/combat.yaml, that are now yours to edit]"""


@dataclass
class Record:
    sources: list[str] = field(default_factory=list)
    decimal: str = ""
    leave_out: list[str] = field(default_factory=list)
    publish: list[str] = field(default_factory=list)
    reveal: list[str] = field(default_factory=list)
    as_written: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)


def record_file(project: Path, game: str) -> Path:
    return project / RULES_FOLDER / game / IMPORT_RECORD


def read_record(project: Path, game: str) -> Record:
    """An empty one if the game was never imported."""
    file, name = record_file(project, game), f"{RULES_FOLDER}/{game}/{IMPORT_RECORD}"
    if not file.is_file():
        return Record()
    if (given := read_settings(read_text(file, name), ".yaml")) is None:
        raise Refusal(name, "this is not YAML of keys and values; mend it")
    if given.pop("format", "") != str(FORMAT):
        raise Refusal(name, f"this version of Rulewright reads 'format: {FORMAT}'; write that, or upgrade")
    known = [it.name for it in fields(Record)]
    for key in given.keys() - known:
        near = get_close_matches(key, known, 1)
        hint = f"did you mean '{near[0]}'?" if near else f"the keys are {', '.join(known)}"
        raise Refusal(name, f"unknown key '{key}'; {hint}")
    if (decimal := flat(given.pop("decimal", ""))) not in ("", *DECIMAL_MARKS):
        raise Refusal(name, "'decimal' must be point or comma")
    paths = {key: [str(it).replace("\\", "/") for it in listed(each) if it] for key, each in given.items()}
    return Record(decimal=decimal, **paths)


def record_text(record: Record, project: Path, game: str) -> str:
    """The author's own comments stay."""
    if not (file := record_file(project, game)).is_file():
        chosen = {key: value for key, value in vars(record).items() if value}
        return as_comment(_GUIDE.format(game=game)) + dump({"format": FORMAT, **chosen})
    earlier = vars(read_record(project, game))
    changes = {key: value for key, value in vars(record).items() if value != earlier[key]}
    text = file.read_text(encoding="utf-8-sig")
    return edited(text, changes) if changes else text


def covering(project: Path, names: Iterable[str]) -> Callable[[Path], bool]:
    """Tells whether a file is one of these, or lies in one."""
    paths = {(project / name).resolve() for name in names}
    return lambda path: bool(paths) and not paths.isdisjoint([path, *path.parents])


def name_for(path: Path, project: Path) -> str:
    """As the record writes it, so that it holds wherever the project is cloned."""
    return (path.relative_to(project) if path.is_relative_to(project) else path).as_posix()
