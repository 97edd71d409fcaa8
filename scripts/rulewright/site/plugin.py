"""Hands the generated site to MkDocs, so that plain `mkdocs build` and `mkdocs serve` work."""

import re
from pathlib import Path

import jinja2
import mkdocs
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from rulewright.loading.folder import RULES_FOLDER
from rulewright.runtime.cache import cached_folder
from rulewright.runtime.release import publish
from rulewright.site.assembly import SCRIPT, STYLES, THEME, Site, log, make_site
from rulewright.site.remaking import ServeCache
from rulewright.site.rendering import render
from rulewright.site.served_folder import GeneratedFile, ServedFolder
from rulewright.site.settings import Settings


class RulewrightPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    """MkDocs keeps one instance for as long as it serves, because it has `on_startup`."""

    def __init__(self) -> None:
        self._cache: ServeCache | None = None
        self._folder: ServedFolder | None = None
        self._dirty = False
        self._frame: object = None
        self._site: Site | None = None
        self._report = ""
        self._addresses: set[str] = set()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._cache = ServeCache() if command == "serve" else None
        self._dirty = dirty and command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        """Runs before MkDocs empties the site's folder, so unsound rules leave the last site as it was."""
        if (rules := Path(config.config_file_path).parent / RULES_FOLDER).is_dir():
            config.watch.append(str(rules))
        if self._dirty and not self._folder:
            self._folder = ServedFolder(Path(config.site_dir))
        try:
            self._site = make_site(config, self.config, self._cache)
        except PluginError as error:
            if not self._cache:
                raise
            log.error(error.message)
            self._site, self._report, config.nav = None, error.message, []
            if self._folder:
                self._folder.set_aside()
            return
        self._frame = _frame(config, self._site)
        config.nav = self._site.nav
        config.use_directory_urls = True
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))
        config.markdown_extensions = list(dict.fromkeys([*config.markdown_extensions, "attr_list"]))
        config.extra_css = [*STYLES, *config.extra_css]
        script = ExtraScriptValue(SCRIPT)
        script.type = "module"
        config.extra_javascript.insert(0, script)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        if not self._site:
            return Files([])
        # Entries have pages but no place in the menu.
        unlisted = InclusionLevel.NOT_IN_NAV
        kind = GeneratedFile if self._folder else File
        texts, pages = self._site.texts, self._site.pages
        # A game's page is put in whole later, so MkDocs need not parse it.
        generated = [
            kind.generated(config, path, content="" if path in pages else text, inclusion=unlisted)
            for path, text in texts.items()
        ]
        if self._folder:
            self._folder.keep_unchanged(
                {file.dest_uri: texts[file.src_uri] for file in generated}, self._frame
            )
        generated += [
            File.generated(config, path, abs_src_path=str(file)) for path, file in self._site.copies.items()
        ]
        replaced = {file.dest_uri for file in generated}
        own = (file for file in files if file.src_uri not in self._site.left_out)
        files = Files([*(file for file in own if file.dest_uri not in replaced), *generated])
        self._addresses = {file.dest_uri for file in files.documentation_pages()}
        written = [file for file in files.documentation_pages() if not self._folder or file.is_modified()]
        log.info("Writing %d pages", len(written))
        return files

    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, **_: object) -> None:
        """Spares each later build compiling the theme. Another plugin may change how that is done."""
        if len(config.plugins) == 1:
            folder = cached_folder(f"theme-{jinja2.__version__}-{mkdocs.__version__}", lambda _: None)
            env.bytecode_cache = jinja2.FileSystemBytecodeCache(str(folder))

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        if generated := self._site and self._site.pages.get(page.file.src_uri):
            page.meta, page.content = generated.front_matter(), ""
            page.render = lambda config, files: None  # type: ignore[method-assign]  # Even no text is slow.
        return markdown

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, **_: object) -> str:
        generated = self._site and self._site.pages.get(page.file.src_uri)
        if not generated:
            return html
        page.present_anchor_ids = None  # MkDocs has seen none of them.
        first, _dash, last = str(config.mdx_configs.get("toc", {}).get("toc_depth", 6)).rpartition("-")
        page.toc = get_toc(generated.contents(range(int(first or 1), int(last) + 1)))
        return generated.article()

    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        """The theme has one language for the whole site, and each game may have its own."""
        language = page.meta.get("language") if page.meta.get("game") else ""
        return (
            re.sub('<html lang="[^"]*"', f'<html lang="{language}"', output, count=1) if language else output
        )

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self._site:
            publish(Path(config.site_dir), config.site_name, self._site.colour, live=bool(self._cache))
            return
        # Wherever the browser was, it finds the messages, on a page that reloads when they are mended.
        page = render("errors", report=self._report)
        for path in {*self._addresses, "index.html", "404.html"}:
            file = Path(config.site_dir, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(page, encoding="utf-8")


def _frame(config: MkDocsConfig, site: Site) -> object:
    """All that the theme puts round a page. Unknown where the project adds a menu, templates or plugins."""
    if config.nav or config.theme.custom_dir or len(config.plugins) > 1:
        return None
    return Path(config.config_file_path).read_bytes(), config.site_name, site.nav, dict(config.extra)
