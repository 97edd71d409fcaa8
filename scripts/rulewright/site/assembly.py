"""The one function that makes the site's sources from a project."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import get_files

from rulewright.loading import Message
from rulewright.loading.folder import game_folders
from rulewright.relay import RELAY_FILE
from rulewright.runtime import site_files
from rulewright.runtime.styles import STYLE_SHEET
from rulewright.site.game_files import GameSite, Setting
from rulewright.site.home import home_of_games, home_of_only_game, site_name_for
from rulewright.site.identity import identity_of
from rulewright.site.loaded_compendium import Repository
from rulewright.site.manual import REST, Manual, manual_of
from rulewright.site.navigation import Nav, manual_nav
from rulewright.site.page import Page
from rulewright.site.remaking import ServeCache, made_for_build, made_while_serving, search_files_for
from rulewright.site.settings import Settings

log = logging.getLogger("mkdocs.plugins.rulewright")

THEME = Path(__file__).parent / "theme"
STYLES = [STYLE_SHEET]
SCRIPT = "assets/rulewright/main.js"


@dataclass(frozen=True)
class Site:
    """What is to be added to docs/, by path."""

    texts: dict[str, str]
    copies: Mapping[str, Path]
    nav: Nav
    pages: Mapping[str, Page]
    """What the games' pages among the `texts` were written from."""
    left_out: frozenset[str]
    """What docs/ holds that is not to be published."""
    colour: str


def make_site(config: MkDocsConfig, settings: Settings, cache: ServeCache | None = None) -> Site:
    """Raises `PluginError`, with every message, if the rules beside mkdocs.yml are unsound."""
    root = Path(config.config_file_path).parent
    repository = Repository.at(settings.repository, settings.branch)
    identity = identity_of(settings, root)
    games = _games(root, config.site_name, repository, cache)
    manual, rewritten = _manual(config, settings, repository, games)
    config.site_name = site_name_for(config.site_name, [game.name for game in games.values()])
    config.extra.setdefault("theme_script", _needs_theme_script(config))
    config.extra["identity"] = identity.for_theme

    written = manual.pages.get("index.md")
    only = next((game.home for game in games.values() if game.home), None)
    if only:
        home = home_of_only_game(written, only)
    else:
        home = home_of_games(written, config.site_name, [game.book for game in games.values()])
    texts = {
        **rewritten,
        "index.md": home,
        **{path: text for game in games.values() for path, text in game.texts.items()},
        **search_files_for(
            root, list(games), {path: text for path, text in manual.pages.items() if path != REST}
        ),
        RELAY_FILE: json.dumps({"relay": settings.relay}),
        # For pages that a browser makes afresh.
        "assets/rulewright/picture-sizes.json": json.dumps(
            {it.id: it.picture_sizes for it in games.values()}
        ),
    }
    order = [*settings.manual, *sorted(manual.pages.keys() - {REST})]
    return Site(
        texts=texts,
        copies={
            **site_files(),
            **identity.files,
            **{path: file for game in games.values() for path, file in game.copies.items()},
        },
        nav=[
            {"Home": "index.md"},
            *(it.nav for it in games.values()),
            *(config.nav or manual_nav(manual.pages, order)),
        ],
        pages={path: page for game in games.values() for path, page in game.pages.items()},
        left_out=manual.left_out,
        colour=identity.colour,
    )


def _games(
    root: Path, site_name: str, repository: Repository, cache: ServeCache | None
) -> Mapping[str, GameSite]:
    log.info("Checking the rules and making the pages")
    messages: list[Message] = []
    names = game_folders(root, messages)
    setting = Setting(repository, site_name, len(names) == 1)
    made = made_while_serving(root, setting, cache) if cache else made_for_build(root, names, setting)
    messages = sorted({*messages, *made.messages})
    for warning in (message for message in messages if message.warning):
        log.info("%s\n", warning)  # MkDocs's own warnings would stop a build with `strict: true`.
    if errors := [message for message in messages if not message.warning]:
        raise PluginError("\n\n".join(map(str, errors)))
    return made.sites


def _manual(
    config: MkDocsConfig, settings: Settings, repository: Repository, games: Mapping[str, GameSite]
) -> tuple[Manual, dict[str, str]]:
    """The manual, and those of its pages that are not as docs/ has them."""
    files = get_files(config)
    written = {file.src_uri: file.content_string for file in files.documentation_pages()}
    folder = quote(Path(config.docs_dir).name)
    docs = f"{repository.address}/blob/{quote(repository.branch)}/{folder}/" if repository.address else ""
    manual = manual_of(written, [file.src_uri for file in files.media_files()], settings.elsewhere, docs)
    for file in files.documentation_pages():
        if (game := file.url.partition("/")[0]) in games and file.src_uri in manual.pages:
            raise PluginError(f"docs/{file.src_uri} would be at the address of the game '{game}'; rename it.")
    return manual, {path: text for path, text in manual.pages.items() if text != written.get(path)}


def _needs_theme_script(config: MkDocsConfig) -> bool:
    """Whether the project has anything that the theme's own script may serve."""
    fences = config.mdx_configs.get("pymdownx.superfences", {}).get("custom_fences")
    extras = {"analytics", "consent", "version", "alternate"} & config.extra.keys()
    return bool(
        config.theme.get("features") or config.theme.custom_dir or config.extra_javascript or fences or extras
    )
