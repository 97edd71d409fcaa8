"""Which whole files the source's own site or program would not show."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from pathlib import Path

from rulewright.importing.front_matter import Settings, flat, front_matter, is_no, is_yes, listed, within
from rulewright.importing.report import Report, Spot, counted
from rulewright.importing.sites import ignoring
from rulewright.importing.sources import MARKDOWN, TEXT_PAGES, Source
from rulewright.importing.text import read_text

_PRIVATE_IF_NO = ("publish", "published", "dg-publish", "public", "render", "permalink", "visible")
_PRIVATE_IF_YES = (
    "draft",
    "private",
    "hidden",
    "hide",
    "secret",
    "unlisted",
    "headless",
    "gm_only",
    "gm-only",
)
_PRIVATE_STATES = ("draft", "private", "hidden", "secret", "unlisted", "unpublished", "gm")
_MOST_NAMED_IN_A_FOLDER = 10


def private_by(front: Settings) -> str:
    """Why a page with this front matter is not published, if it is not."""
    keys = [it for it in _PRIVATE_IF_NO if is_no(front.get(it))]
    keys += [it for it in _PRIVATE_IF_YES if is_yes(front.get(it))]
    keys += [it for it in ("status", "visibility") if flat(front.get(it)).lower() in _PRIVATE_STATES]
    if keys:
        return f"it is marked '{keys[0]}: {flat(front[keys[0]]).lower()}'"
    if front.get("password"):
        return "it has a password"
    if any(is_no(within(front, key, "render")) for key in ("build", "_build")):
        return "it is marked not to be rendered"
    return ""


class Privacy:
    def __init__(self, sources: Sequence[Source], is_asked_back: Callable[[Path], bool]) -> None:
        self._sources, self._is_asked_back = sources, is_asked_back
        self._ignored = cache(_ignored_in)
        self._fronts = {
            it.path: front_matter(read_text(it.path, it.name)).values
            for it in sources
            if it.suffix in TEXT_PAGES and (is_asked_back(it.path) or not self.excluded(it.path, it))
        }
        self._private_folders = {
            path.parent: cause for path in self._fronts if (cause := self._spreads(path))
        }
        self._marks = cache(self._marks_in)

    def withhold(self, report: Report) -> list[Source]:
        """Those that stay private, each reported. A whole folder of many takes one line."""
        causes = {it: "" if self._is_asked_back(it.path) else self._cause(it) for it in self._sources}
        in_use = {folder for it, cause in causes.items() if not cause for folder in Path(it.name).parents}
        groups: dict[tuple[str, str], list[Source]] = defaultdict(list)
        for source in filter(causes.get, causes):
            folders = [it for it in Path(source.name).parents if it not in in_use and it.name]
            groups[folders[-1].as_posix() if folders and in_use else source.name, causes[source]].append(
                source
            )
        for (folder, cause), sources in groups.items():
            if len(sources) > _MOST_NAMED_IN_A_FOLDER:
                report.private(Spot(f"{folder}/"), f"{counted(len(sources), 'file')}; of each, {cause}")
            else:
                for source in sources:
                    report.private(Spot(source.name), cause)
        return [*filter(causes.get, causes)]

    def excluded(self, path: Path, beside: Source) -> str:
        """Why a file is kept off the site of the source `beside`, going by its path alone."""
        if self._is_asked_back(path) or (path == beside.path and "_data" in beside.given.parts[-2:]):
            return ""  # Jekyll shows its data through templates, so data that is named is meant.
        if cause := next(filter(None, (site.excludes(path) for site in beside.sites)), ""):
            return cause
        if path.is_relative_to(beside.root) and "_drafts" in path.relative_to(beside.root).parts[:-1]:
            return "it is in _drafts"
        if not path.is_relative_to(beside.given):
            return ""
        if "vendor" in path.relative_to(beside.given).parts[:-1]:
            return "it is in a 'vendor' folder"
        for folder in (it for it in path.parents if it.is_relative_to(beside.root)):
            is_ignored = self._ignored(folder)
            # An author may keep all the sources out of git, and still mean to import them.
            given = beside.given.relative_to(folder).as_posix() if folder in beside.given.parents else ""
            is_meant = given and (
                beside.asked_for or is_ignored(f"{given}/") or is_ignored(f"{given}/_{path.suffix}")
            )
            if not is_meant and is_ignored(path.relative_to(folder).as_posix()):
                return ".gitignore keeps it out of the repository"
        return ""

    def _cause(self, source: Source) -> str:
        path, site = source.path, source.site
        if cause := self.excluded(path, source):
            return cause
        if cause := next(filter(None, map(self._private_folders.get, path.parents)), ""):
            return cause
        if path not in self._fronts and source.is_picture:
            return ""
        if site.content.is_relative_to(source.given) and not path.is_relative_to(site.content):
            return f"it lies outside '{site.content.name}', which holds the site's pages"
        if path not in self._fronts:
            return ""
        front = site.defaults_for(path) | self._fronts[path]
        generators = {it for each in source.sites for it in each.generators}
        if "obsidian" in generators and is_no(front.get("share")):  # Elsewhere it only hides some buttons.
            return "it is marked 'share: false'"
        if cause := private_by(front) or _out_of_date(source, front):
            return cause
        is_book_page = (
            source.suffix in MARKDOWN and path.is_relative_to(site.content) and path != site.menu_file
        )
        if site.only_listed is not None and is_book_page and path not in site.only_listed:
            return "SUMMARY.md does not list it"
        for key in ("dg-publish", "publish", "share"):
            marks = self._marks(site.root, key)
            is_opt_in = True in marks and (
                key == "dg-publish" or ("obsidian" in generators and False not in marks)
            )
            if (is_opt_in or (key == "publish" and "opt-in" in generators)) and not is_yes(front.get(key)):
                return f"this site publishes only pages marked '{key}: true'"
        return ""

    def _marks_in(self, root: Path, key: str) -> set[bool]:
        return {
            is_yes(it[key]) for path, it in self._fronts.items() if key in it and path.is_relative_to(root)
        }

    def _spreads(self, path: Path) -> str:
        """Hugo hands a front page's `cascade` down, and a bundle's files go with its page."""
        front = self._fronts[path]
        if any(isinstance(it, dict) and private_by(it) for it in listed(front.get("cascade"))):
            return f"{path.name} marks its whole folder as private"
        source = next((it for it in self._sources if it.path == path), None) if path.stem == "index" else None
        if (
            source
            and "hugo" in source.site.generators
            and private_by(front)
            and not self._is_asked_back(path)
        ):
            return "the page that its folder belongs to is private"
        return ""


def _out_of_date(source: Source, front: Settings) -> str:
    generators, today = source.site.generators, date.today().isoformat()
    is_post = "jekyll" in generators and any(it.startswith("_") for it in source.path.parent.parts[-2:])
    if "hugo" not in generators and not (is_post and not is_yes(source.site.values.get("future"))):
        return ""
    starts = flat(front.get("publishdate") or front.get("date") or source.path.name * is_post)[:10]
    if starts[:4].isdigit() and starts > today:
        return "its date is still to come"
    return "it has expired" if "" < flat(front.get("expirydate", ""))[:10] <= today else ""


def _ignored_in(folder: Path) -> Callable[[str], object]:
    file = folder / ".gitignore"
    return ignoring(read_text(file, str(file)).splitlines() if file.is_file() else [])
