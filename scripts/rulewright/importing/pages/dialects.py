"""The habits of kramdown, MkDocs, Obsidian, GitHub and Google Docs, rewritten as CommonMark."""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it.rules_block.table import escapedSplit

from rulewright.importing.front_matter import flat, listed, read_settings
from rulewright.importing.ids import title_from
from rulewright.importing.pages.lines import CODE, Lines, outside_code
from rulewright.importing.report import Report, Spot

_ADMONITION = re.compile(r"""( *)(?:!!!|\?\?\?\+?|===(?= +")) *([\w -]*?) *(?:"(.*)")? *""")
_COLONS = re.compile(r" *:{3,} *\{?\.?([\w-]*)[^\s\[]* *\[?(.*?)[]}]? *")
_DEEPEST_BOX = 5
_PLUGIN_BLOCK = re.compile(r"`{3,}(?:ad-(?P<kind>[a-z-]+)|statblock) *")
_PANDOC_RULER = re.compile(r" *(?:\+(?::?[-=]{3,}:?\+)+|-{3,}(?: +-{3,})+) *")
_PRINTED_CONTENTS = re.compile(r" *\[.{1,200}\t\d+\**\]\(#.*\) *")
_HEADING_ID = re.compile(r"^(#{1,6} .*?) *\{#([^\s{}]+)\} *$")
_TASK = re.compile(r"^([\s>]*[-*+] )\[([ xX])\] ")
_MATH_SIGNS = {"times": "×", "div": "÷", "cdot": "·", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "pm": "±"}
_CALLOUT = re.compile(r"^((?: *>)+) *\[!([\w-]+)\][-+]? *(.*)")
_CONTENTS = re.compile(r"\s*(?:\{:toc\}|\[TOC\]|\[\[_TOC_\]\])\s*", re.I)
_ATTRIBUTE = r"""(?:[.#][A-Za-z][\w-]{0,80}|[\w-]{1,40}=(?:"[^"]{0,200}"|'[^']{0,200}'|[\w%]{1,40}))"""
_ATTRIBUTES = rf"\{{(?::|(?= ?[.#])|(?<=\)\{{))(?: *{_ATTRIBUTE}(?![\w-])){{1,9}} *\}}"
_INLINE = re.compile(
    r"`dice: ?(?P<dice>[\dd +-]{2,30})`"
    r"|\^\[(?P<aside>[^][]{1,500})\](?![(\[])"
    r"|\$\$(?P<shown_math>[^$]{1,300})\$\$|\$(?P<math>(?=[^\s$])[^$]{0,100}\\[a-z][^$]{0,100})(?<! )\$"
    rf"|{CODE}|(?P<attributes>(?<!\{{)(?:{_ATTRIBUTES}))"
    r"|\[\^(?P<footnote>[^\]\s]{1,50})\]"
    r"|(?<![\w=])==(?P<marked>[^=\s][^=]{0,300}?)==(?![\w=])"
    r"|(?:\s|^)(?P<block>\^[A-Za-z0-9-]{4,})\s*$"
    r"""|\]\((?P<spaced>[^()<>"'\s]{1,200} [^()<>"'\n]{1,200}\.\w{2,4}(?:#[^()\s]*)?)\)"""
    r"|(?P<wiki>\[\[[^\[\]]{1,500}\]\])"
)
_WRAPPERS = re.compile(
    r"(?:</?(?:p|div|center|details|section|figure|br|hr|a)\b[^<>]*>\s*)+|.*</summary>\s*", re.I
)
_RULER = re.compile(r"[\s|:+=-]*-[\s|:+=-]*")


def as_commonmark(lines: Lines, report: Report) -> Lines:
    plain: Lines = []
    in_table = False
    lines = _admonitions(_between_colons(_pandoc_tables(_plugin_blocks(lines), report)))
    for at, (text, spot, is_prose) in enumerate(outside_code(lines)):
        if not is_prose:
            plain.append((text, spot))
        elif _CONTENTS.fullmatch(text):
            # The site makes its own contents. kramdown's take the place of the list above them.
            if plain and "{" in text and re.match(r"\s*(?:[-*]|1\.) ", plain[-1][0]):
                plain.pop()
        elif _PRINTED_CONTENTS.fullmatch(text):
            continue
        elif not (in_table and not text.strip()):  # A blank line would end the HTML.
            in_table = (
                in_table or text.lstrip().lower().startswith("<table")
            ) and "</table" not in text.lower()
            plain += [(line, spot) for line in _line(text, spot, report)]
            following = lines[at + 1][0] if at + 1 < len(lines) else ""
            in_table = in_table and not following.startswith("#")  # It was never closed.
            if not in_table and _WRAPPERS.fullmatch(text.strip()) and following[:1] not in " \t<":
                plain.append(("", spot))
    return list(_tables(plain))


def _line(text: str, spot: Spot, report: Report) -> list[str]:
    def rewritten(found: re.Match[str]) -> str:
        if found["dice"] or found["aside"]:
            return found["dice"] or f" ({found['aside']})"
        if math := found["math"] or found["shown_math"]:
            return _math(math, spot, report)
        if found["attributes"]:
            anchor = re.search(r"#([\w-]+)", found[0])
            return f'<a id="{anchor[1]}"></a>' if anchor else ""
        if found["footnote"]:
            report.note(spot, f"the footnote '{found['footnote']}' is kept as text, where it stands")
            return "\n" * (found.start() == 0) + f"\\[{found['footnote']}\\]"
        if found["marked"]:
            return f"**{found['marked'].strip()}**"
        if found["spaced"]:
            return f"](<{found['spaced'].strip()}>)"
        if found["wiki"]:  # Its bar must not part a table's cells.
            return re.sub(r"\\?\|", r"\\|", found[0])
        return f'<a id="{found["block"]}"></a>' if found["block"] else found[0]

    text = re.sub(r"^(#{2,6})(?=[^\W\d_])|^(#{1,6}|[-*])[\xa0\u3000]", r"\1\2 ", text)
    text = _HEADING_ID.sub(r'\1<a id="\2"></a>', text) if len(text) < 500 else text
    text = _TASK.sub(lambda found: found[1] + ("☐ " if found[2] == " " else "☑ "), text)
    if found := _CALLOUT.match(text):
        text = f"{found[1]} **{found[3].strip() or found[2].capitalize()}**\n{found[1]}"
    return _INLINE.sub(rewritten, text).split("\n")


def _math(tex: str, spot: Spot, report: Report) -> str:
    words = re.sub(r"\\([a-z]+)", lambda found: _MATH_SIGNS.get(found[1], found[0]), tex).strip()
    if "\\" not in words:
        return words.replace("*", "×")
    report.note(spot, "this formula is kept as its TeX; write it in plain words and signs")
    return f"`{tex.strip()}`"


def _plugin_blocks(lines: Lines) -> Lines:
    """Obsidian's plugins draw `ad-note` code as a box, and `statblock` code as a stat block."""
    kept: Lines = []
    for is_prose, group in groupby(outside_code(lines), lambda line: line[2]):
        block = [(text, spot) for text, spot, _ in group]
        found = None if is_prose else _PLUGIN_BLOCK.fullmatch(block[0][0])
        inner, spot = [text for text, _ in block[1:-1]], block[0][1]
        if found and found["kind"]:
            title = (
                next((it[6:].strip() for it in inner if it.startswith("title:")), "")
                or found["kind"].capitalize()
            )
            words = [
                (text, at) for text, at in block[1:-1] if not re.match("(?:title|collapse|icon|color):", text)
            ]
            block = [
                ("", spot),
                *((f"> {text}", at) for text, at in [(f"**{title}**", spot), ("", spot), *words]),
                ("", spot),
            ]
        elif found and (stats := read_settings("\n".join(inner), ".yaml")):
            block = [
                (text, spot)
                for key, it in stats.items()
                for line in _stat(key, it)
                for text in ("", line, "")
            ]
        kept += block
    return kept


def _stat(key: str, value: object) -> list[str]:
    named = [it for it in listed(value) if isinstance(it, dict) and it.keys() == {"name", "desc"}]
    if named and len(named) == len(listed(value)):
        return [
            f"**{title_from(key)}**",
            *(f"***{flat(it['name']).rstrip('.')}.*** {flat(it['desc'])}" for it in named),
        ]
    return (
        [f"**{title_from(key)}:** {flat(value)}"]
        if flat(value) and key not in ("layout", "dice", "columns")
        else []
    )


def _pandoc_tables(lines: Lines, report: Report) -> Lines:
    """Their columns are set by spaces, which only code keeps."""
    kept: Lines = []
    for _, group in groupby(outside_code(lines), lambda line: line[2] and bool(line[0].strip())):
        run = [*group]
        block = [(text, spot) for text, spot, _ in run]
        if len(run) > 2 and run[0][2] and any(_PANDOC_RULER.fullmatch(text) for text, _ in block):
            remedy = "convert the file with `pandoc FILE -t gfm -o NEW.md`"
            report.note(run[0][1], f"this is one of Pandoc's own tables, and is kept as code; {remedy}")
            block = [("````", run[0][1]), *block, ("````", run[-1][1])]
        kept += block
    return kept


def _between_colons(lines: Lines) -> Lines:
    """`:::note Title`, down to the next `:::`, becomes a quotation."""
    quoted: Lines = []
    depth = 0
    for text, spot, is_prose in outside_code(lines):
        found = _COLONS.fullmatch(text) if is_prose and len(text) < 500 else None
        if found and found[1]:
            depth = min(depth + 1, _DEEPEST_BOX)
            title = found[2].strip() if "=" not in found[2] else ""
            quoted += [
                ("> " * (depth - 1), spot),
                ("> " * depth + f"**{title or found[1].capitalize()}**", spot),
            ]
        elif found:
            depth = max(0, depth - 1)
        quoted.append(("> " * depth + ("" if found else text), spot))
    return quoted


def _admonitions(lines: Lines) -> Lines:
    """`!!! note "Title"`, with what is indented under it, becomes a quotation."""
    quoted: Lines = []
    indents: list[int] = []
    for text, spot, is_prose in outside_code(lines):
        text = text.expandtabs(4) if indents else text
        while indents and text.strip() and text[: indents[-1] + 4].strip():
            indents.pop()
            if not quoted[-1][0].strip("> "):
                quoted.pop()
            quoted.append((_quoted("", indents), spot))
        found = _ADMONITION.fullmatch(text) if is_prose and len(text) < 500 else None
        if found and (title := found[3] or found[2].capitalize()):
            quoted.append((_quoted("", indents), spot))
            indents.append(len(found[1]))
            quoted += [(_quoted(f"{found[1]}    {it}", indents), spot) for it in (f"**{title}**", "")]
        else:
            quoted.append((_quoted(text, indents), spot))
    return quoted


def _quoted(text: str, indents: list[int]) -> str:
    for indent in reversed(indents):
        text = f"{text[:indent]:{indent}}> {text[indent + 4 :]}"
    return text


def _tables(lines: Lines) -> Iterator[tuple[str, Spot]]:
    """Gives each table a header and a ruler as wide as its widest row, or cells would be dropped."""

    def margin(line: tuple[str, Spot, bool]) -> str | None:
        is_row = line[2] and "|" in line[0].replace("\\|", "") and not line[0].startswith("#")
        return line[0][: len(line[0]) - len(line[0].lstrip("> \t"))].rstrip() if is_row else None

    for lead, group in groupby(outside_code(lines), margin):
        run = [(text, spot) for text, spot, _ in group]
        rows = [text.lstrip("> \t") for text, _ in run]
        ruler = next((at for at, row in enumerate(rows) if _RULER.fullmatch(row)), None)
        is_bare = ruler is None and len(rows) > 1 and all(row.startswith("|") for row in rows)
        if lead is None or not (is_bare or ruler is not None):
            yield from run
            continue
        first = max(0, (ruler or 0) - 1)
        yield from run[:first]
        spot, indent = run[first][1], run[first][0].removesuffix(rows[first])
        cells = [escapedSplit(re.sub(r"^\||(?<!\\)\|$", "", row.strip())) for row in rows]
        body = [
            at for at in range(ruler + 1 if ruler is not None else 0, len(rows)) if not _is_ruler(cells[at])
        ]
        header, marks = cells[first] if ruler else [""], cells[ruler] if ruler is not None else []
        width = max([len(header), *(len(cells[at]) for at in body)])
        marks = [f"{':' * it.startswith(':')}-{':' * it.endswith(':')}" for it in map(str.strip, marks)]
        yield indent.rstrip(), spot
        yield _row(indent, header, width, ""), spot
        yield _row(indent, marks, width, "-"), spot
        yield from ((_row(indent, cells[at], width, ""), run[at][1]) for at in body)
        yield indent.rstrip(), spot


def _is_ruler(cells: list[str]) -> bool:
    return all(re.fullmatch(r"\s*:?[-=]{3,}:?\s*", cell) for cell in cells)


def _row(indent: str, cells: list[str], width: int, filler: str) -> str:
    padded = [cell.replace("|", "\\|") for cell in [*cells, *[filler] * width][:width]]
    return f"{indent}| {' | '.join(padded)} |"
