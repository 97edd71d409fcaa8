"""What a site generator would do before reading the Markdown: includes, variables and links."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from rulewright.importing.front_matter import front_matter
from rulewright.importing.pages.hidden import without_hidden, without_templates_comments
from rulewright.importing.pages.lines import CODE, Lines, numbered, outside_code
from rulewright.importing.pages.styles import Styles
from rulewright.importing.privacy import private_by
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sources import Source, file_within
from rulewright.importing.text import read_text
from rulewright.loading import limits
from rulewright.loading.messages import quoted

_INCLUDE = re.compile(
    r"""\s*(?:\{%-?\s*include(?:_relative|-markdown)?\s+["']?([^\s"'%]+)["']?\s*-?%\}"""
    r"""|--8<--\s+["']([^"']+)["']|\{\{\s*#include\s+(\S+)\s*\}\})\s*"""
)
_TAGS = re.compile(
    CODE
    + r"""|\{%-?\s*(?:link|post_url)\s+(?P<page>[^%]{1,300}?)\s*-?%\}
    |\{\{-?\s*["'](?P<path>[^"']{0,300})["']\s*\|\s*(?:relative_url|absolute_url|prepend:[\s\w.]+)\s*-?\}\}
    |\{\{[<%]\s*(?:rel)?ref\s+["']?(?P<ref>[^"'{}]{1,300}?)["']?\s*[>%]\}\}
    |\{\{[<%]\s*figure\s(?P<figure>[^{}]{1,500}?)/?[>%]\}\}
    |\{\{-?\s*(?P<variable>(?:site|page)\.[\w.]+)\s*-?\}\}
    |(?P<closing>\{%-?\s*(?:raw|end\w+)\s*-?%\}|\{\{[<%]\s*/[\w\s-]+[>%]\}\})
    |(?P<tag>\{%.{0,300}?%\}|\{\{[<%].{0,300}?[>%]\}\})|\{\{.{0,300}?\}\}""",
    re.VERBOSE,
)
_DEEPEST_INCLUDE = 5


@dataclass
class Expander:
    source: Source
    variables: Mapping[str, str]
    report: Report
    styles: Styles | None
    """None if the page is HTML, whose own reader takes out what is hidden."""
    _included: int = 0

    def visible(self, lines: Lines) -> Lines:
        in_code = not self.styles or bool(self.source.site.generators & {"jekyll", "hugo"})
        lines = without_templates_comments(lines, self.variables, self.report, in_code=in_code)
        return without_hidden(lines, self.styles, self.report) if self.styles else lines

    def expand(self, lines: Lines, depth: int = 0) -> Lines:
        """`lines` are those that are visible."""
        expanded: Lines = []
        for text, spot, is_prose in outside_code(lines):
            found = _INCLUDE.fullmatch(text) if is_prose and depth < _DEEPEST_INCLUDE else None
            if found and (file := self._included_file(found[1] or found[2] or found[3])):
                expanded += self.expand(self.visible(self._lines_of(file, spot)), depth + 1)
            elif is_prose and "{" in text:
                expanded.append((self._filled(text, spot), spot))
            else:
                expanded.append((text, spot))
        return expanded

    def _lines_of(self, file: Path, spot: Spot) -> Lines:
        name = file.relative_to(self.source.root).as_posix()
        text = read_text(file, name)
        front = front_matter(text)
        if private_by(front.values) and self.report.hides(spot, "a private page that is included here"):
            return []
        return numbered(text[front.length :], name, text.count("\n", 0, front.length) + 1)

    def _included_file(self, name: str) -> Path | None:
        site = self.source.site
        for folder in (site.content / "_includes", self.source.path.parent, site.root, site.content):
            file = file_within(self.source.root, folder, name)
            if (
                file
                and file.suffix.lower() in (".md", ".markdown", ".html", ".txt")
                and file != self.source.path
            ):
                # Each counts for something, or empty files could be included without end.
                self._included += max(file.stat().st_size, limits.IMPORT_BYTES // limits.IMPORT_FILES)
                if self._included > limits.GAME_BYTES:
                    raise Refusal(
                        self.source.name,
                        f"what this includes is over the limit of {limits.GAME_BYTES:,} bytes",
                    )
                return file
        return None

    def _filled(self, text: str, spot: Spot) -> str:
        def fill(found: re.Match[str]) -> str:
            if found["code"]:
                return found[0]
            if found["page"] or found["path"] is not None:
                return "/" + (found["page"] or found["path"]).lstrip("/")
            if found["ref"] or found["figure"]:
                return found["ref"] or f"<img {found['figure'].replace('caption=', 'title=')}>"
            if found["closing"] or found["variable"] in ("site.baseurl", "site.url", "site.github.url"):
                return ""
            if found["variable"] in self.variables:
                return " ".join(self.variables[found["variable"]].split())
            if found["tag"]:
                self.report.note(spot, f"{quoted(found[0])} is a template's tag, and is left out")
                title = re.search(r'\btitle="([^"]+)"', found[0])
                return f"**{title[1]}**\n" if title else ""
            self.report.note(spot, f"{quoted(found[0])} is a template's tag, and is kept as text")
            return found[0]

        return _TAGS.sub(fill, text).replace("\n", "<br>")
