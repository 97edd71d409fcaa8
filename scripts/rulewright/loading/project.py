"""A project's games, loaded and checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from rulecalc.errors import InputError, suggestion
from rulecalc.model import load_game
from rulewright.loading.assembly import NewerFormatError, assemble, read_game_file
from rulewright.loading.file_kinds import FileKind
from rulewright.loading.files import GameFiles
from rulewright.loading.folder import NO_PROJECT, RULES_FOLDER, GameFolder, TooLargeError, game_folders
from rulewright.loading.kits.definitions import Kits, kits_of
from rulewright.loading.kits.writing_out import write_out_kits
from rulewright.loading.loaded_game import LoadedGame
from rulewright.loading.messages import FilePlace, Message
from rulewright.loading.misspelt import at_definitions
from rulewright.loading.overlay_game import load_overlay
from rulewright.loading.pictures import read_pictures
from rulewright.loading.schemas import Json


@dataclass(frozen=True, eq=False, repr=False)
class Project:
    root: Path
    games: Mapping[str, LoadedGame]
    """Those whose files all passed the schemas. They are sound only if there are no `messages`."""
    messages: list[Message]
    """The errors."""
    drafts: Mapping[str, Json]
    """Every game's JSON, as far as it could be read."""
    warnings: list[Message]
    kits: Mapping[str, Kits]
    """Those that each game can use."""


@dataclass(frozen=True, eq=False)
class SoundGame:
    """A game that loaded without an error, and what it was loaded from."""

    fingerprint: object
    loaded: LoadedGame
    warnings: list[Message]
    kits: Kits


def load_project(
    root: Path, only: Iterable[str] = (), *, check: bool = True, cache: dict[str, SoundGame] | None = None
) -> Project:
    """Load every game, or `only` some. Without `check`, links, formulas and examples are taken on trust.

    Calls that share a `cache` do not load again a game whose files, and whose base, are the same.
    Raises `InputError` if a game that is asked for is not there.
    """
    messages: list[Message] = []
    names = known = game_folders(root, messages)
    if wanted := list(dict.fromkeys(only)):
        for name in wanted:
            if not (root / RULES_FOLDER).is_dir():
                raise InputError(f"{RULES_FOLDER}: {NO_PROJECT}")
            if name not in names:
                raise InputError(f"There is no game '{name}' in {RULES_FOLDER}{suggestion(name, names)}")
        names, messages = wanted, []
    loader = _Loader(root, known, check, cache)
    games = {name: loaded for name in names if (loaded := loader.load(name))}
    messages, drafts = messages + loader.messages, loader.drafts
    found = sorted(set(messages))
    errors, warnings = [each for each in found if not each.warning], [each for each in found if each.warning]
    return Project(root, games, errors, drafts, warnings, loader.kits)


class _Loader:
    """Loads each game once, and a base before its overlays."""

    def __init__(self, root: Path, known: list[str], check: bool, cache: dict[str, SoundGame] | None) -> None:
        self.root, self.known, self.check, self._cache = root, known, check, cache
        self.messages: list[Message] = []
        self.drafts: dict[str, Json] = {}
        self._loaded: dict[str, LoadedGame | None] = {}
        self.kits: dict[str, Kits] = {}
        self._faulty: set[str] = set()
        self._underway: list[str] = []

    def load(self, name: str) -> LoadedGame | None:
        """`None` if some of its files could not be read."""
        if name not in self._loaded:
            self._underway.append(name)
            self._loaded[name] = self._read(name)
            self._underway.pop()
        return self._loaded[name]

    def _read(self, name: str) -> LoadedGame | None:
        try:
            folder = GameFolder(self.root, name)
            fingerprint = self._cache is not None and (
                self.check,
                folder.fingerprint(with_pictures=self.check),
            )
            if unchanged := self._unchanged(name, fingerprint):
                return unchanged
            files = GameFiles(folder)
            header = read_game_file(files)
        except TooLargeError as error:
            self.messages.append(Message(FilePlace(f"{RULES_FOLDER}/{name}"), str(error)))
            return None
        except NewerFormatError as error:
            self.messages.append(error.message)
            return None
        loaded, found = None, list[Message]()
        if not any("extends" in file.root.members for file in files.of(FileKind.GAME)):
            self._write_out_kits(name, files, header or {}, None)
            data = assemble(name, files, header)
            loaded = LoadedGame(
                load_game(data), data, files.origins, read_pictures(files) if self.check else {}
            )
            found = list(map(loaded.explain, loaded.faults(files.missing) if self.check else ()))
        elif header and (base := self._base(files, header["extends"])):
            self._write_out_kits(name, files, header, base)
            loaded, found = load_overlay(name, files, header, base, self.check)
        messages = [*files.messages, *at_definitions(found, files.sources)]
        self.messages += messages
        if loaded:
            self.drafts[name] = loaded.data
            if self._cache is not None and all(message.warning for message in messages):
                self._cache[name] = SoundGame(fingerprint, loaded, messages, self.kits[name])
        if not all(message.warning for message in found):
            self._faulty.add(name)
        return loaded if all(message.warning for message in files.messages) else None

    def _write_out_kits(self, name: str, files: GameFiles, header: Json, base: LoadedGame | None) -> None:
        kits = self.kits[name] = kits_of(files, self.kits[base.game.id] if base else None)
        inherited = base.data if base else {}
        option_sets = inherited.get("options", {}) | header.get("options", {})
        write_out_kits(files, kits, option_sets, inherited.get("calculators", {}))

    def _unchanged(self, name: str, fingerprint: object) -> LoadedGame | None:
        earlier = self._cache.get(name) if self._cache else None
        if not earlier or earlier.fingerprint != fingerprint:
            return None
        base = earlier.loaded.base
        if base and (
            base.game.id not in {*self.known} - {*self._underway} or self.load(base.game.id) is not base
        ):
            return None
        self.messages += earlier.warnings
        self.drafts[name], self.kits[name] = earlier.loaded.data, earlier.kits
        return earlier.loaded

    def _base(self, files: GameFiles, name: str) -> LoadedGame | None:
        """A base's own errors are reported once, and its overlays wait until they are mended."""
        [file] = files.of(FileKind.GAME)
        if name not in self.known:
            others = [other for other in self.known if other != self._underway[-1]]
            file.report(("extends",), f"there is no game '{name}' to extend{suggestion(name, others)}")
        elif name in self._underway:
            circle = " -> ".join([*self._underway[self._underway.index(name) :], name])
            file.report(("extends",), f"games cannot extend each other in a circle: {circle}")
        elif (base := self.load(name)) and name not in self._faulty:
            return base
        return None
