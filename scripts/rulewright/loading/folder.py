"""Which files a game's folder holds, and what each is. Nothing is passed over in silence but litter."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rulecalc.errors import suggestion
from rulewright import pictures
from rulewright.loading.file_kinds import FOLDERS, OWNED_BY_FOLDER, STANDING_ALONE, FileKind
from rulewright.loading.limits import FILE_BYTES, FOLDER_DEPTH, GAME_BYTES, GAME_FILES
from rulewright.loading.messages import FilePlace, Message, quoted
from rulewright.loading.schemas import resolve
from rulewright.loading.violations import as_id

RULES_FOLDER = "rules-data"
NO_PROJECT = "there is no such folder here; go to a project's folder, or make one with 'rulewright init'"
IMPORT_RECORD = "import.yaml"
"""Beside game.yaml. Only `import` reads it, and it is never published."""
_FOLDERS = (*FOLDERS, pictures.FOLDER)
_SITE_FOLDERS = ("api", "assets", "search")
_YAML = re.compile(r"(?P<id>.+)\.ya?ml", re.I | re.S)
_LITTER = re.compile(
    r"\.(?![\w-]+\.ya?ml$).*|\._.*|.*~|#.*#|~\$.*|Thumbs\.db|desktop\.ini|__MACOSX|(README|LICEN[CS]E)(\.md|\.txt)?",
    re.I,
)
DEVICES = re.compile(r"(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\..*)?", re.I)
_LINKED = "this is a symbolic link, which could lead anywhere; put the real thing here"


@dataclass(frozen=True)
class RuleFile:
    path: Path
    name: str
    """From the project's root."""
    kind: FileKind
    id: str
    owner: str = ""
    """The collection or calculator in whose folder it is."""


class TooLargeError(Exception):
    """A game's folder is past a limit."""


def game_folders(root: Path, messages: list[Message]) -> list[str]:
    """The names of the folders in `rules-data/` that can be games."""
    folder = root / RULES_FOLDER
    if folder.is_symlink() or not folder.is_dir():
        messages.append(Message(FilePlace(RULES_FOLDER), _LINKED if folder.is_symlink() else NO_PROJECT))
        return []
    names = []
    for found in _listing(folder, RULES_FOLDER, messages):
        if not found.is_dir():
            cause = "a stray file, which would be ignored; move it into a game's folder, or delete it"
        elif not (cause := bad_game_id(found.name)):
            names.append(found.name)
            continue
        messages.append(Message(FilePlace(f"{RULES_FOLDER}/{found.name}"), cause))
    return names


def bad_game_id(name: str) -> str:
    """Why a game's folder cannot have this name, if it cannot."""
    if name in _SITE_FOLDERS:
        return f"the site needs the address '{name}/' for itself; give the game another id"
    return bad_id(name, FileKind.GAME)


def _listing(folder: Path, name: str, messages: list[Message]) -> Iterator[os.DirEntry[str]]:
    try:
        listing = sorted(os.scandir(folder), key=lambda found: found.name)
    except OSError as error:
        messages.append(Message(FilePlace(name), f"this folder cannot be read: {error.strerror}"))
        return
    for found in listing:
        if _LITTER.fullmatch(found.name):
            continue
        if found.is_symlink():
            messages.append(Message(FilePlace(f"{name}/{found.name}"), _LINKED))
            continue
        if DEVICES.fullmatch(found.name):
            cause = (
                f"Windows reserves the name {quoted(found.name.partition('.')[0])}, so git cannot check this "
                "out there; rename it, and keep an old id under 'was'"
            )
            messages.append(Message(FilePlace(f"{name}/{found.name}"), cause, warning=True))
        yield found


def bad_id(name: str, kind: FileKind) -> str:
    schema = resolve(f"scalars.json#/$defs/{kind.id_format}")
    if len(name) > schema["maxLength"]:
        return f"this name is longer than the limit of {schema['maxLength']} characters for an id; rename it"
    if re.fullmatch(schema["pattern"], name):
        return ""
    mended = as_id(name).replace("_", "-") if kind is FileKind.GAME else as_id(name)
    fix = f"rename it to '{mended}'" if re.fullmatch(schema["pattern"], mended) else "rename it"
    return f"{quoted(name)} {schema['patternErrorMessage']}; its name is its id, so {fix}"


def _start_of(path: Path) -> bytes | OSError:
    """All of a file that is within the limit. An error equals nothing, and the loader reports it."""
    try:
        with path.open("rb") as file:
            return file.read(FILE_BYTES + 1)
    except OSError as error:
        return error


class GameFolder:
    def __init__(self, root: Path, game: str) -> None:
        self.name = f"{RULES_FOLDER}/{game}"
        self.messages: list[Message] = []
        self.files: list[RuleFile] = []
        self.pictures: dict[str, Path] = {}
        """By their paths within `images/`."""
        self.refused: list[Path] = []
        """Files that were probably meant to be read, and that others may refer to."""
        self.incomplete = False
        """Whether it holds a link or folder that was not looked into."""
        self._seen: dict[tuple[FileKind, str, str], RuleFile] = {}
        self._count = self._bytes = 0
        self._walk(root / self.name, ())

    def fingerprint(self, *, with_pictures: bool) -> object:
        """Equal for two folders, or one at two times, only if they would load alike."""
        # Pictures are too large to read each time.
        stats = {name: path.stat() for name, path in self.pictures.items() if with_pictures}
        return (
            list(self.messages),
            list(self.pictures),
            [(stat.st_ino, stat.st_size, stat.st_mtime_ns) for stat in stats.values()],
            {file.name: _start_of(file.path) for file in self.files},
        )

    def _walk(self, folder: Path, parts: tuple[str, ...]) -> None:
        if len(parts) > FOLDER_DEPTH:
            raise TooLargeError(f"folders are nested more than the limit of {FOLDER_DEPTH} deep")
        unopened: list[Message] = []
        for found in _listing(folder, "/".join((self.name, *parts)), unopened):
            self._count += 1
            size = found.stat().st_size if found.is_file() and _YAML.fullmatch(found.name) else 0
            self._bytes += min(size, FILE_BYTES)  # One huge file is refused by its own name.
            if self._count > GAME_FILES or self._bytes > GAME_BYTES:
                raise TooLargeError(
                    f"this game is over the limit of {GAME_FILES:,} files or {GAME_BYTES:,} bytes"
                )
            inner, path = (*parts, found.name), Path(found.path)
            if found.is_dir():
                self._walk(path, inner)
            elif parts[:1] == (pictures.FOLDER,):
                self._take_picture(path, inner, regular=found.is_file())
            elif cause := self._take(path, inner, regular=found.is_file()):
                self.refused += [path] if found.is_file() and not pictures.is_picture(path.name) else []
                self._refuse(inner, cause)
        self.messages += unopened
        self.incomplete |= not all(message.warning for message in unopened)

    def _refuse(self, parts: tuple[str, ...], cause: str) -> None:
        if len(parts) > 1 and parts[0] not in _FOLDERS:
            hint = suggestion(parts[0], _FOLDERS)
            parts, cause = (
                parts[:1],
                f"the files in a folder called {quoted(parts[0])} would be ignored{hint}",
            )
        message = Message(FilePlace("/".join((self.name, *parts))), cause)
        if message not in self.messages[-1:]:
            self.messages.append(message)

    def _take_picture(self, path: Path, parts: tuple[str, ...], *, regular: bool) -> None:
        if regular and pictures.is_picture(path.name):
            self.pictures[unicodedata.normalize("NFC", "/".join(parts[1:]))] = path
        else:
            self._refuse(
                parts, f"a picture must end in one of {', '.join(pictures.SUFFIXES)}; convert it, or move it"
            )

    def _take(self, path: Path, parts: tuple[str, ...], *, regular: bool) -> str:
        """Adds a file, or says why not."""
        named = _YAML.fullmatch(parts[-1])
        if parts == (IMPORT_RECORD,):
            return ""
        if pictures.is_picture(path.name):
            return f"this picture would be ignored here; move it into the game's {pictures.FOLDER}/ folder"
        if not named or not regular:
            stem = parts[-1].split(".")[0]
            return (
                f"a stray file, which would be ignored; rename it to {quoted(stem + '.yaml')}, or delete it"
            )
        folder, owner = parts[0], ""
        if len(parts) == 1 and named["id"] == "game":
            kind = FileKind.GAME
        elif folder in OWNED_BY_FOLDER and len(parts) == 3:
            kind, owner = OWNED_BY_FOLDER[folder], parts[1]
        elif folder in STANDING_ALONE and (len(parts) == 2 or folder not in OWNED_BY_FOLDER):
            kind = STANDING_ALONE[folder]
        else:
            homes = f"{folder}/<id>/" if folder in OWNED_BY_FOLDER else f"one of {', '.join(STANDING_ALONE)}"
            return f"a stray file, which would be ignored here; move it into {homes}, or delete it"
        file = RuleFile(path, "/".join((self.name, *parts)), kind, named["id"], owner)
        if kind.id_format:
            if cause := bad_id(file.id, kind):
                return cause
            first = self._seen.setdefault((kind, owner, file.id), file)
            if first is not file:
                return f"duplicate id '{file.id}': {first.name} has it too; rename or delete one"
        self.files.append(file)
        return ""
