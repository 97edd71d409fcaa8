"""The files that are to be imported."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rulewright.importing.report import Refusal, Report, Spot, counted
from rulewright.importing.sites import Site, site_at
from rulewright.loading import limits
from rulewright.loading.folder import RULES_FOLDER
from rulewright.pictures import is_picture

MARKDOWN = (".md", ".markdown", ".mdown", ".mdx")
HTML = (".html", ".htm", ".xhtml")
TEXT_PAGES = (*MARKDOWN, *HTML)
PAGES = (*TEXT_PAGES, ".docx")
SHEETS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".json", ".yaml", ".yml")
ACCEPTED = "Markdown (.md), HTML, Word (.docx), CSV, TSV, xlsx, JSON or YAML"
_REMEDIES = {
    suffix: remedy
    for suffixes, remedy in (
        (".pdf .indd .idml .afpub", "export it as Word (.docx) or HTML from the program that made it"),
        (".doc .odt .rtf .pages .gdoc", "save it as Word (.docx)"),
        (".xls .ods .numbers .gsheet", "save it as xlsx"),
        (
            ".rst .adoc .asciidoc .org .tex .typ .epub .textile .wiki .qmd .rmd",
            "convert it with `pandoc FILE -t gfm -o FILE.md`",
        ),
    )
    for suffix in suffixes.split()
}
_MACHINERY = re.compile(
    r"\..*|~\$.*|_site|_includes|_layouts|_sass|node_modules|__MACOSX|__pycache__|404\.(?:md|html)"
    r"|(?:_config|mkdocs|hugo|book|_category_)\.(?:ya?ml|toml|json)|(?:package-lock|tsconfig)\.json"
    r"|(?:search|lunr)[-_]?(?:index|data)?\.json"
    r"|_(?:navbar|coverpage)\.md|(?:robots|requirements|constraints)\.txt|Gemfile.*|CNAME"
)
_BOILERPLATE = re.compile(r"readme|licen[cs]e.*|copying|contributing|changelog|code_of_conduct|package", re.I)


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    """As the user would type it."""
    root: Path
    """The top of the site that it belongs to. Nothing outside is read on its behalf."""
    given: Path
    """The file or folder that the user named."""
    sites: tuple[Site, ...]
    """Those that it lies in, the nearest first. The last has no generator."""

    @property
    def asked_for(self) -> bool:
        """It was named, and not merely found in a folder."""
        return self.path == self.given

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def is_picture(self) -> bool:
        return is_picture(self.path.name)

    @property
    def site(self) -> Site:
        # A book's SUMMARY.md is found both in its own folder and from the settings above that.
        return next(
            (it for it in self.sites[1:2] if it.content == self.sites[0].root and it.generators),
            self.sites[0],
        )


def find_sources(given: Sequence[Path], report: Report, is_left_out: Callable[[Path], bool]) -> list[Source]:
    """Those that can be read, and the documents that cannot, which `remedy_for` tells apart."""
    found: dict[Path, Source] = {}
    top = Path(os.path.commonpath([it.resolve() if it.is_dir() else it.resolve().parent for it in given]))

    @cache
    def sites_round(folder: Path) -> tuple[Site, ...]:
        is_top = folder == folder.parent or ((folder / ".git").exists() and top.is_relative_to(folder))
        return (*filter(None, [site_at(folder)]), *(() if is_top else sites_round(folder.parent)))

    marked = (
        it
        for it in (top, *top.parents)
        if (it / ".git").exists() or ((it / RULES_FOLDER).is_dir() and (it / "mkdocs.yml").exists())
    )
    root = sites_round(top)[-1].root if sites_round(top) else next(marked, top)
    plain = Site(root, root)
    others: dict[str, list[Path]] = defaultdict(list)
    size = 0
    for start in given:
        resolved = start.resolve()
        paths = _walk(start, report, is_left_out) if start.is_dir() else [start]
        for count, path in enumerate(paths, len(found) + 1):
            if count > limits.IMPORT_FILES:
                raise Refusal(
                    str(start), f"this is over the limit of {limits.IMPORT_FILES:,} files to import"
                )
            file = resolved / path.relative_to(start)
            source = Source(file, path.as_posix(), root, resolved, (*sites_round(file.parent), plain))
            if source.suffix in (*PAGES, *SHEETS) and path.is_file():
                # A Word file is mostly its pictures, and is measured when it is opened.
                size += 0 if file in found or source.suffix == ".docx" else path.stat().st_size
                if size > limits.IMPORT_BYTES:
                    raise Refusal(source.name, f"this takes the import over {limit_on_bytes()}")
            elif not (source.is_picture and path.is_file()):
                if source.asked_for:
                    remedy = remedy_for(source) or f"save it as {ACCEPTED}"
                    raise Refusal(source.name, f"this kind of file cannot be imported; {remedy}")
                if not remedy_for(source):
                    others[source.suffix].append(path)
                    continue
            if file != source.site.menu_file:
                found.setdefault(file, source)
    for first, *rest in others.values():
        more = f", like {counted(len(rest), 'other')} of its kind" if rest else ""
        report.note(Spot(first.as_posix()), f"left out{more}: it is no page, sheet or picture", "other files")
    return list(found.values())


def remedy_for(source: Source) -> str:
    """What to do with a document of a kind that is not read. Empty for any other file."""
    return _REMEDIES.get(source.suffix, "")


def is_boilerplate(path: Path) -> bool:
    return bool(_BOILERPLATE.fullmatch(path.stem))


def limit_on_bytes() -> str:
    return f"the limit of {limits.IMPORT_BYTES:,} bytes; import less at a time"


def _walk(top: Path, report: Report, is_left_out: Callable[[Path], bool]) -> Iterator[Path]:
    for folder, folders, files in os.walk(top, onerror=_unreadable):
        names = [*sorted(files, key=in_reading_order), *sorted(folders, key=in_reading_order)]
        folders.clear()
        for path in (Path(folder, name) for name in names):
            if path.is_symlink():
                report.note(
                    Spot(path.as_posix()), "left out: it is a symbolic link, which could lead anywhere"
                )
            elif _MACHINERY.fullmatch(path.name) or is_left_out(path.resolve()):
                continue
            elif path.is_dir():
                folders.append(path.name)
            else:
                yield path


def _unreadable(error: OSError) -> None:
    raise error


def is_front_page(path: Path) -> bool:
    return path.stem.lower() in ("index", "_index", "readme")


def in_reading_order(name: str) -> tuple[bool, str]:
    """A folder's front page comes first, and 2 before 10."""
    return not is_front_page(Path(name)), re.sub(r"\d+", lambda it: it[0].zfill(20), name.casefold())


def file_within(root: Path, folder: Path, name: str) -> Path | None:
    """A stranger's page must not bring in a file from elsewhere on the disk."""
    try:
        file = (folder / name.lstrip("/")).resolve()
        return file if file.is_relative_to(root) and file.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None
