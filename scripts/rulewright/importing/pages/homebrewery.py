"""The Homebrewery's and GM Binder's layout marks, rewritten as CommonMark."""

import re

from bs4 import Tag

from rulewright.importing.pages.lines import Lines, outside_code
from rulewright.importing.pages.spans import SpanCell, filled, joined_headers
from rulewright.importing.pages.styles import Styles
from rulewright.importing.report import Report

_SIGNS = re.compile(
    r"\A\s*```metadata$|^\\(?:page|column)(?:break\w*)?\b"
    r"|^\{\{[a-zA-Z][^\s{}]*$|^___\n> ?#|^\*\*[^*\n]+\*\* *::",
    re.M,
)
_LAYOUT = re.compile(r"\s*(?:\\(?:page|column)\w*(?: *\{.*\})?|:+|_{3,})\s*")
_OPENER = re.compile(r"""\s*\{\{((?:[^\s{}"]|"[^"]*")*)\s*""")
_SPAN = re.compile(r"""\{\{((?:[^\s{}"]|"[^"]*")*) ?([^{}]*)\}\}""")
_STYLE = re.compile(r" ?\{[\w#,-]*[\w-]+:[^{}]*\}")
_FURNITURE = {"pageNumber", "footnote", "toc", "watermark", "logo", "banner", "skipCounting", "resetCounting"}
_BOXES = {"note", "descriptive", "quote"}
_RULER = re.compile(r"\s*\|(?:\s*:?-[-\d%]*:?\s*\|?)+\s*")


def is_brew(text: str) -> bool:
    return bool(_SIGNS.search(text))


def without_layout(lines: Lines, styles: Styles, report: Report) -> Lines:
    def is_unwanted(classes: str) -> bool:
        names = classes.split(",")
        is_hidden = styles.hide(Tag(name="div", attrs={"class": " ".join(names)}))
        return bool(_FURNITURE.intersection(names)) or (is_hidden and report.hides(spot, "a hidden block"))

    def span(found: re.Match[str]) -> str:
        return "" if is_unwanted(found[1]) else found[2]

    plain: Lines = []
    wrappers: list[set[str]] = []
    in_css = in_old_block = False
    for text, spot, is_prose in outside_code(lines):
        if in_css or (text.strip() == "```css" and not any(it.strip() for it, _ in plain)):
            in_css = text.strip() != "```"
            continue
        # A stat block was once a quotation under a rule.
        in_old_block = text.strip() == "___" or (in_old_block and text.startswith(">"))
        text = re.sub("^> ?", "", text) if in_old_block else text
        if is_prose and (opener := _OPENER.fullmatch(text)):
            plain.append((_margin(wrappers), spot))
            wrappers.append({"toc"} if is_unwanted(opener[1]) else set(opener[1].split(",")))
        elif is_prose and wrappers and text.strip() == "}}":
            wrappers.pop()
            plain.append((_margin(wrappers), spot))
        elif (
            is_prose
            and "position:absolute" in text.replace(" ", "")
            and text.lstrip().startswith(("![", "<img"))
        ):
            report.note(spot, "a picture that only decorates the printed page is left out")
        elif not any(it & _FURNITURE for it in wrappers):
            plain.append(
                (
                    _margin(wrappers) + (_line(_SPAN.sub(span, _SPAN.sub(span, text))) if is_prose else text),
                    spot,
                )
            )
    return _with_spans_filled(plain)


def _margin(wrappers: list[set[str]]) -> str:
    return "> " * any(it & _BOXES for it in wrappers)


def _line(text: str) -> str:
    if _LAYOUT.fullmatch(text):
        return ""
    text = _STYLE.sub("", text)
    return re.sub(r"\s*::\s*", " ", text).rstrip() + "  " if "::" in text else text


def _with_spans_filled(lines: Lines) -> Lines:
    """`||` widens a cell, `^|` deepens the one above, and a header may have several rows."""
    for ruler in reversed([at for at, (text, _) in enumerate(lines) if _RULER.fullmatch(text)]):
        first, last = ruler, ruler + 1
        while first and lines[first - 1][0].startswith("|") and not _RULER.fullmatch(lines[first - 1][0]):
            first -= 1
        while last < len(lines) and lines[last][0].startswith("|"):
            last += 1
        head, body = (
            _cells([text for text, _ in part]) for part in (lines[first:ruler], lines[ruler + 1 : last])
        )
        rows = [
            joined_headers(filled(head)),
            re.sub(r"[\d%]", "", lines[ruler][0]).strip(" |").split("|"),
            *filled(body),
        ]
        spots = [spot for _, spot in [lines[first], *lines[ruler:last]]]
        lines[first:last] = [(f"| {' | '.join(row)} |", spot) for row, spot in zip(rows, spots, strict=True)]
    return lines


def _cells(rows: list[str]) -> list[list[SpanCell]]:
    grid: list[list[SpanCell]] = []
    above: dict[int, SpanCell] = {}
    for row in rows:
        grid.append([])
        column = 0
        for words, bars in re.findall(r"((?:\\\||[^|])+)(\|*)", row.strip()[1:]):
            cell = SpanCell(words.strip().removesuffix("^").strip(), max(1, len(bars)))
            if words.endswith("^") and column in above:
                above[column].down += 1
                above[column].text = f"{above[column].text} {cell.text}".strip()
            else:
                grid[-1].append(cell)
                above[column] = cell
            column += cell.across
    return grid
