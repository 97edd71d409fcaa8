"""A project's games, loaded and checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulecalc.errors import DataPath, Fault, InputError, RulesError, suggestion
from rulecalc.model.game import Game, load_game
from rulewright.loading.assembly import Assembly, NewerFormatError
from rulewright.loading.folder import RULES_FOLDER, GameFolder, TooLargeError, game_folders
from rulewright.loading.messages import Message, Place
from rulewright.loading.origins import Origins
from rulewright.loading.schemas import Json


@dataclass(frozen=True, eq=False, repr=False)
class LoadedGame:
    game: Game
    data: Json
    """What the site publishes as `api/<game>.json`."""
    origins: Origins

    def locate(self, path: DataPath) -> Place:
        return self.origins.message(path, "").place

    def explain(self, fault: Fault | RulesError) -> Message:
        return self.origins.message(fault.path, fault.message, fault.near)


@dataclass
class Project:
    root: Path
    games: Mapping[str, LoadedGame] = field(default_factory=dict)
    """Those whose files all passed the schemas. They are sound only if there are no `messages`."""
    messages: list[Message] = field(default_factory=list)


def load_project(root: Path, only: Iterable[str] = (), *, check: bool = True) -> Project:
    """Load every game, or `only` some. Without `check`, links, formulas and examples are taken on trust.

    Raises `InputError` if a game that is asked for is not there.
    """
    messages: list[Message] = []
    names = game_folders(root, messages)
    if wanted := list(dict.fromkeys(only)):
        for name in wanted:
            if name not in names:
                raise InputError(f"There is no game '{name}' in {RULES_FOLDER}/{suggestion(name, names)}")
        names, messages = wanted, []
    loaded = {name: _load(root, name, messages, check) for name in names}
    return Project(root, {name: game for name, game in loaded.items() if game}, sorted(set(messages)))


def _load(root: Path, name: str, messages: list[Message], check: bool) -> LoadedGame | None:
    try:
        assembly = Assembly(name, GameFolder(root, name))
    except TooLargeError as error:
        messages.append(Message(Place(f"{RULES_FOLDER}/{name}"), str(error)))
        return None
    except NewerFormatError as error:
        messages.append(error.message)
        return None
    unread = assembly.messages
    messages += unread
    loaded = LoadedGame(load_game(assembly.data), assembly.data, assembly.origins)
    return None if unread else loaded
