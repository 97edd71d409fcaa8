"""Checks and makes only the games that have changed: since the last edit in `serve`, or the last `build`."""

import os
import pickle
from collections.abc import Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

import rulecalc
import rulewright
from rulewright.data_root import DATA_ROOT
from rulewright.loading import LoadedGame, Message, load_project
from rulewright.loading.editor import write_editor_schemas
from rulewright.loading.folder import GameFolder, TooLargeError
from rulewright.loading.project import SoundGame
from rulewright.runtime.cache import cache_folder, cached_folder, digest
from rulewright.site import rendering
from rulewright.site.game_files import GameSite, Setting, game_site
from rulewright.site.search import search_files

_MOST_SAVED = 100
"""Games on disk, of all projects together."""


class Made(NamedTuple):
    sites: dict[str, GameSite]
    """Whole only if all the messages are warnings."""
    messages: list[Message]


@dataclass(frozen=True)
class ServeCache:
    """What `serve` holds from one build to the next."""

    games: dict[str, SoundGame] = field(default_factory=dict)
    sites: dict[str, tuple[tuple[LoadedGame, Setting], GameSite]] = field(default_factory=dict)


def made_while_serving(root: Path, setting: Setting, served: ServeCache) -> Made:
    project = load_project(root, cache=served.games)
    write_editor_schemas(project)
    sites = {}
    for name, loaded in () if project.messages else project.games.items():
        if name not in served.sites or served.sites[name][0] != (loaded, setting):
            served.sites[name] = (loaded, setting), game_site(loaded, setting)
        sites[name] = served.sites[name][1]
    return Made(sites, [*project.messages, *project.warnings])


def made_for_build(root: Path, names: list[str], setting: Setting) -> Made:
    """Each game that has changed has a core to itself."""
    tools = _tools_fingerprint()
    sources = {name: digest(repr((tools, setting, _fingerprint(root, name))).encode()) for name in names}
    made: dict[str, Made | None] = {name: _saved(root, name, sources) for name in names}
    changed = [name for name in names if not made[name]]
    make = partial(_make, root, setting, sources)
    if min(len(changed), cores := os.cpu_count() or 1) > 1:
        # One more than there are cores, so that a game left over does not run alone at the end.
        with ProcessPoolExecutor(min(len(changed), cores + 1)) as pool:
            made.update(zip(changed, pool.map(make, changed), strict=True))
    else:
        made.update(zip(changed, map(make, changed), strict=True))
    parts = list(filter(None, made.values()))
    # A base and the house rules that extend it both report what is found in the base.
    messages = sorted({message for part in parts for message in part.messages})
    return Made({name: site for part in parts for name, site in part.sites.items()}, messages)


def search_files_for(root: Path, game_ids: list[str], manual: Mapping[str, str]) -> dict[str, str]:
    """As `search_files` gives them, but the manual is read again only if it has changed."""
    sources = {"": digest(repr((_tools_fingerprint(), game_ids, manual)).encode())}
    if not (files := _saved(root, "", sources)):
        _save(root, "", sources, files := search_files(game_ids, manual))
    return dict(files)


def _make(root: Path, setting: Setting, sources: Mapping[str, str], name: str) -> Made:
    project = load_project(root, [name])
    if project.messages or name not in project.games:
        return Made({}, [*project.messages, *project.warnings])
    loaded = project.games[name]
    # Jinja notices a changed template, but not changed options.
    options = digest(Path(rendering.__file__).read_bytes(), jinja2.__version__.encode())
    rendering.keep_compiled_in(cached_folder(f"templates-{options}", lambda _: None))
    made = Made({name: game_site(loaded, setting)}, project.warnings)
    _save(root, name, {each: sources[each] for each in _with_bases(loaded)}, made)
    return made


def _with_bases(loaded: LoadedGame) -> Iterable[str]:
    return [loaded.game.id, *(_with_bases(loaded.base) if loaded.base else ())]


def _file(root: Path, name: str) -> Path:
    """In the user's own cache: a pickle in the project could come from a stranger's pull request."""
    return cache_folder() / "games" / digest(os.fsencode(root.resolve()), name.encode())


def _save(root: Path, name: str, sources: Mapping[str, str], made: object) -> None:
    file = _file(root, name)
    with suppress(OSError):  # Then the next build is only slower.
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(sources) + pickle.dumps(made))
        draft.replace(file)
        for old in sorted(file.parent.iterdir(), key=lambda it: it.stat().st_mtime)[:-_MOST_SAVED]:
            old.unlink()


def _saved(root: Path, name: str, sources: Mapping[str, str]) -> Any:
    """What was saved under this name from the same sources, or else None."""
    with suppress(OSError, EOFError, pickle.UnpicklingError), _file(root, name).open("rb") as file:
        if pickle.load(file).items() <= sources.items():
            return pickle.load(file)
    return None


def _fingerprint(root: Path, name: str) -> object:
    try:
        return GameFolder(root, name).fingerprint(with_pictures=True)
    except TooLargeError:  # Loading reports it.
        return None


@cache
def _tools_fingerprint() -> object:
    """Changes with any file of Rulewright's, and whenever a library is installed."""
    folders = [*(Path(it.__file__ or "").parent for it in (rulecalc, rulewright)), DATA_ROOT / "schemas"]
    files = [it for folder in folders for it in sorted(folder.rglob("*.*")) if it.suffix != ".pyc"]
    libraries = Path(jinja2.__file__).parents[1]
    return [(str(it), it.stat().st_mtime_ns, it.stat().st_size) for it in (*files, libraries)]
