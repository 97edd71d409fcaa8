"""What a site generator's settings say: the site's name, its menu, and the files that it does not publish."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import unquote

from pathspec import GitIgnoreSpec

from rulewright.importing.front_matter import Settings, flat, is_yes, listed, read_settings, within
from rulewright.importing.menus import MenuItem, addresses_in, markdown_menu, mkdocs_menu
from rulewright.importing.report import Refusal
from rulewright.importing.text import read_text
from rulewright.loading.limits import FILE_BYTES

_QUOTED = re.compile(r"""["'`]([^"'`\n]+)["'`]""")


@dataclass(eq=False)
class Site:
    root: Path
    content: Path
    """The folder of its pages."""
    generators: set[str] = field(default_factory=set)
    values: dict[str, str] = field(default_factory=dict)
    """What `{{ site.title }}` and the like stand for."""
    menu: list[MenuItem] = field(default_factory=list)
    menu_file: Path | None = None
    only_listed: set[Path] | None = None
    """Its pages, if it publishes only those in its menu."""
    exclusions: list[tuple[str, Callable[[str], object]]] = field(default_factory=list)
    """Each cause, with its test of a path within `content`."""
    defaults: list[tuple[str, Settings]] = field(default_factory=list)
    """Front matter for the pages whose paths match."""
    style_sheets: list[Path] = field(default_factory=list)
    keeps_line_breaks: bool = False

    def excludes(self, path: Path) -> str:
        """Why its settings keep this file off the site, if they do."""
        if not path.is_relative_to(self.content):
            return ""
        name = path.relative_to(self.content).as_posix()
        return next((cause for cause, applies in self.exclusions if applies(name)), "")

    def defaults_for(self, path: Path) -> Settings:
        name = path.relative_to(self.content).as_posix() if path.is_relative_to(self.content) else ""
        return {
            key: it for scope, each in self.defaults if _matches(name, [scope]) for key, it in each.items()
        }


def site_at(folder: Path) -> Site | None:
    """The site whose settings are in this folder."""
    site = Site(folder, folder)
    for read in (_jekyll, _mkdocs, _hugo, _docusaurus, _quartz, _mdbook, _obsidian, _contents_page):
        read(site)
    return site if site.generators else None


def _jekyll(site: Site) -> None:
    if (config := _settings(site.root, "_config.yml", "_config.yaml", "_config.toml")) is None:
        return
    site.generators.add("jekyll")
    site.content = _folder(site, config.get("source"))
    site.values |= {key: it for key, it in config.items() if isinstance(it, str)}
    site.values["copyright"] = flat(config.get("footer_content") or config.get("copyright", ""))
    excluded, included = (
        [it.strip() for each in listed(config.get(key)) for it in flat(each).split(",") if it.strip()]
        for key in ("exclude", "include")
    )
    collections = config.get("collections")
    shown = [it for it in listed(collections and [*collections]) if is_yes(within(collections, it, "output"))]
    public = {"_posts", *(f"_{it}" for it in shown), *included}
    site.exclusions += [
        ("_config.yml excludes it", lambda name: _matches(name, excluded)),
        ("Jekyll does not publish 'vendor'", lambda name: name.startswith("vendor/")),
        (
            "Jekyll does not publish a name that starts with _, # or ~",
            lambda name: (
                name not in public and any(it[0] in "_#~" and it not in public for it in name.split("/"))
            ),
        ),
    ]
    for default in listed(config.get("defaults")):
        kind, values = flat(within(default, "scope", "type")), within(default, "values")
        scope = flat(within(default, "scope", "path")) or (f"*_{kind}/*" if kind not in ("", "pages") else "")
        site.defaults += [(scope, values)] if isinstance(values, dict) else []
    site.defaults.sort(key=lambda default: len(default[0]))
    site.style_sheets += [
        it for each in ("assets/css/*css", "_sass/custom/*css") for it in site.root.glob(each)
    ]


def _matches(name: str, patterns: list[str]) -> bool:
    """As Jekyll does: by wildcards, or by how the path starts."""
    plain = [it.removeprefix("./").lstrip("/") for it in patterns]
    return any(
        name.startswith(it) or fnmatchcase(name, it) or fnmatchcase(name, f"{it.rstrip('/')}/*")
        for it in plain
    )


def _mkdocs(site: Site) -> None:
    if (config := _settings(site.root, "mkdocs.yml", "mkdocs.yaml")) is None:
        return
    config = (_settings(site.root, flat(config.get("INHERIT", ""))) or {}) | config
    if "rulewright" in str(config.get("plugins")):  # The project that is imported into.
        return
    site.generators.add("mkdocs")
    site.content = _folder(site, config.get("docs_dir") or "docs")
    site.values |= {
        "title": flat(config.get("site_name", "")),
        "description": flat(config.get("site_description", "")),
        "lang": flat(within(config, "theme", "language") or within(config, "theme", "locale")),
        "copyright": flat(config.get("copyright", "")),
    }
    site.menu = mkdocs_menu(config.get("nav"))
    for key, built_in in (("exclude_docs", ["/templates/"]), ("draft_docs", [])):
        lines = [line for it in listed(config.get(key)) for line in str(it).splitlines()]
        site.exclusions.append((f"mkdocs.yml has it under {key}", ignoring([*built_in, *lines])))
    for plugin in (within(it, "exclude") for it in listed(config.get("plugins"))):
        globs, patterns = ([*map(flat, listed(within(plugin, key)))] for key in ("glob", "regex"))
        site.exclusions.append(("mkdocs.yml excludes it", _any_of(globs, [f"^(?:{it})" for it in patterns])))
    site.style_sheets += [site.content / flat(it) for it in listed(config.get("extra_css"))]


def _hugo(site: Site) -> None:
    names = [f"{stem}.{it}" for stem in ("hugo", "config") for it in ("toml", "yaml", "yml", "json")]
    names = names if (site.root / "content").is_dir() else names[:4]
    if (config := _settings(site.root, *names, *(f"config/_default/{it}" for it in names))) is None:
        return
    site.generators.add("hugo")
    config = {key.lower(): it for key, it in config.items()}
    site.content = _folder(site, config.get("contentdir") or "content")
    language = config.get("languagecode") or config.get("defaultcontentlanguage", "")
    site.values |= {"title": flat(config.get("title", "")), "lang": flat(language)}
    is_ignored = _any_of([], [*map(flat, listed(config.get("ignorefiles")))])
    site.exclusions.append(
        ("Hugo's ignoreFiles has it", lambda name: is_ignored(f"/{site.content.name}/{name}"))
    )


def _docusaurus(site: Site) -> None:
    if not (script := "".join(map(_text, sorted(site.root.glob("docusaurus.config.*"))))):
        return
    site.generators.add("docusaurus")
    folder = re.search(rf"\bdocs\s*:\s*\{{[^{{}}]*?\bpath\s*:\s*{_QUOTED.pattern}", script)
    site.content = _folder(site, folder[1] if folder else "docs")
    for key, ours in (("title", "title"), ("tagline", "description"), ("defaultLocale", "lang")):
        if found := re.search(rf"\b{key}\s*:\s*{_QUOTED.pattern}", script):
            site.values[ours] = found[1]
    site.exclusions += [
        ("Docusaurus does not publish a name that starts with _", ignoring(["_*"])),
        ("Docusaurus's settings exclude it", ignoring(_list_in(script, "exclude"))),
    ]


def _quartz(site: Site) -> None:
    if script := _text(site.root / "quartz.config.ts"):
        site.generators |= {"quartz", *["opt-in"] * ("ExplicitPublish" in script)}
        site.content = _folder(site, "content")
        site.exclusions.append(
            ("Quartz's ignorePatterns has it", ignoring(_list_in(script, "ignorePatterns")))
        )


def _list_in(script: str, key: str) -> list[str]:
    return [it for each in re.findall(rf"\b{key}\s*:\s*\[([^]]*)", script) for it in _QUOTED.findall(each)]


def _mdbook(site: Site) -> None:
    if (config := _settings(site.root, "book.toml")) is not None:
        site.generators.add("mdbook")
        site.content = _folder(site, within(config, "book", "src") or "src")
        for key, ours in (("title", "title"), ("description", "description"), ("language", "lang")):
            site.values[ours] = flat(within(config, "book", key))


def _obsidian(site: Site) -> None:
    if not (folder := site.root / ".obsidian").is_dir():
        return
    site.generators.add("obsidian")
    app, publish = (_settings(folder, name) or {} for name in ("app.json", "publish.json"))
    site.keeps_line_breaks = not is_yes(app.get("strictLineBreaks"))
    filters = [*map(flat, listed(app.get("userIgnoreFilters")))]
    patterns = [it[1:-1] for it in filters if len(it) > 2 and it[0] == it[-1] == "/"]
    excluded = [f"{flat(it).strip('/')}/" for it in listed(publish.get("excluded"))]
    templates = [
        within(_settings(folder, "templates.json"), "folder"),
        within(_settings(folder, "plugins/templater-obsidian/data.json"), "templates_folder"),
    ]
    folders = [f"{flat(it).strip('/')}/" for it in templates if flat(it).strip("/")] or ["[Tt]emplates/*"]
    is_filtered = _any_of([], patterns)
    site.exclusions += [
        ("it is one of the vault's templates", lambda name: _matches(name, folders)),
        (
            "the vault's settings exclude it",
            lambda name: _matches(name, filters + excluded) or is_filtered(name),
        ),
    ]
    if included := tuple(f"{flat(it).strip('/')}/" for it in listed(publish.get("included"))):
        site.defaults += [("", {"publish": "false"}), *((it, {"publish": "true"}) for it in included)]
    site.style_sheets += [site.root / "publish.css", *folder.glob("snippets/*.css")]


def _contents_page(site: Site) -> None:
    """mdBook and GitBook publish only what SUMMARY.md lists. Docsify has _sidebar.md."""
    for file in (site.content / name for name in ("SUMMARY.md", "_sidebar.md")):
        # On Windows and macOS, a chapter called summary.md answers to the name too.
        is_there = file.is_file() and file in site.content.iterdir()
        if is_there and not site.menu and (menu := markdown_menu(_text(file))):
            site.menu, site.menu_file = menu, file
            if file.stem == "SUMMARY" and site.generators <= {"mdbook"}:
                names = [*addresses_in(menu), *["README.md"] * (not site.generators)]
                paths = [(site.content / unquote(it).partition("#")[0].lstrip("/")) for it in names]
                site.only_listed = {it.resolve() for each in paths for it in _spellings(each)}
            site.generators.add(file.name)


def _spellings(path: Path) -> Iterator[Path]:
    yield from (path, Path(f"{path}.md"), path / "README.md", path / "index.md")


def ignoring(lines: list[str]) -> Callable[[str], object]:
    """A test of a path, by patterns such as those of .gitignore."""
    try:
        return GitIgnoreSpec.from_lines([line.strip() for line in lines]).match_file
    except ValueError as error:
        raise Refusal(
            "the site's settings", f"a pattern of files to leave out is unreadable: {error}"
        ) from None


def _any_of(globs: list[str], patterns: list[str]) -> Callable[[str], bool]:
    try:
        compiled = [re.compile(it) for it in patterns]
    except re.error as error:
        raise Refusal(
            "the site's settings", f"a pattern of files to leave out is unreadable: {error}"
        ) from None
    return lambda name: any(fnmatchcase(name, it) for it in globs) or any(it.search(name) for it in compiled)


def _folder(site: Site, name: object) -> Path:
    folder = (site.root / flat(name or ".")).resolve()
    return folder if folder.is_dir() else site.root


def _settings(folder: Path, *names: str) -> Settings | None:
    """Those of the first of these files that is there."""
    if not (file := next((folder / name for name in names if (folder / name).is_file()), None)):
        return None
    text = _text(file)
    if (settings := read_settings(text, file.suffix) if text.strip() else {}) is None:
        raise Refusal(str(file), "these settings cannot be read, and may say what is private; mend them")
    return settings


def _text(path: Path) -> str:
    if not path.is_file():
        return ""
    if path.stat().st_size > FILE_BYTES:
        raise Refusal(str(path), f"these settings are over the limit of {FILE_BYTES:,} bytes")
    return read_text(path, str(path))
