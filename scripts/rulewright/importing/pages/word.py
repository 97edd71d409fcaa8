"""A Word document, by way of HTML. What Word does not print is taken out first."""

import io
import zipfile
from typing import Any

import mammoth
from lxml import etree

from rulewright.importing.front_matter import flat
from rulewright.importing.pages.html_markdown import soup_of
from rulewright.importing.pages.web_page import WebPage, markdown_blocks
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sources import Source
from rulewright.loading import limits

_STYLES = "\n".join(
    [
        "p[style-name='Title'] => p.title:fresh",
        "p[style-name^='toc '] => !",
        "p[style-name='TOC Heading'] => !",
        "p[style-name='Quote'] => blockquote > p:fresh",
        "p[style-name='Intense Quote'] => blockquote > p:fresh",
        "p[style-name='caption'] => p.caption:fresh",
        "r[style-name='Emphasis'] => em",
    ]
)
_PARSER = etree.XMLParser(resolve_entities=False)


def read_word(source: Source, report: Report) -> WebPage:
    try:
        with zipfile.ZipFile(source.path) as document:
            sizes = {it.filename: it.file_size for it in document.infolist()}
            text_size = sum(size for name, size in sizes.items() if name.endswith((".xml", ".rels")))
            if text_size > limits.IMPORT_BYTES or sum(sizes.values()) - text_size > limits.GAME_PICTURE_BYTES:
                limit = f"{limits.IMPORT_BYTES:,} bytes of text or {limits.GAME_PICTURE_BYTES:,} of pictures"
                raise Refusal(source.name, f"unpacked, this is over the limit of {limit}; import it in parts")
            shown, language = _as_printed(document, source.name, report)
        markup = mammoth.convert_to_html(shown, style_map=_STYLES, include_embedded_style_map=False).value
    except (zipfile.BadZipFile, etree.XMLSyntaxError, OSError, KeyError, ValueError, RecursionError):
        cause = "this cannot be read as a Word document; if it has a password, save a copy without one"
        raise Refusal(source.name, cause) from None
    soup = soup_of(markup)
    title = soup.select_one("p.title")
    for caption in soup.select("p.caption:has(+ table)"):
        caption.name = "caption"
        caption.find_next("table").insert(0, caption)  # type: ignore[union-attr]
    for way_back in soup.select("a[href*='note-ref-']"):
        way_back.extract()
    name = flat(title.extract().get_text()) if title else ""
    return WebPage(markdown_blocks(soup.body or soup, source.name), name, language)


def _as_printed(document: zipfile.ZipFile, name: str, report: Report) -> tuple[io.BytesIO, str]:
    """A copy without its hidden text, and its language."""
    parts = {it: document.read(it) for it in document.namelist()}
    trees = {
        it: etree.fromstring(parts[it], _PARSER)
        for it in parts
        if it.endswith(".xml") and it.count("/") == 1 and it.startswith("word/")
    }
    styles = {_value(it, "styleId"): it for tree in trees.values() for it in tree.iterfind("{*}style")}
    for part, tree in trees.items():
        if etree.QName(tree).localname in ("document", "footnotes", "endnotes"):
            _take_out_hidden(tree, styles, name, report)
            parts[part] = etree.tostring(tree)
    languages = [_value(it) for tree in trees.values() for it in tree.iterfind("{*}docDefaults//{*}lang")]
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as packed:
        for part, content in parts.items():
            packed.writestr(part, content)
    return copy, next(iter(languages), "")


def _take_out_hidden(tree: Any, styles: dict[str, Any], name: str, report: Report) -> None:
    """The converter leaves out comments and tracked deletions by itself, but not hidden text."""
    for number, paragraph in enumerate([*tree.iter("{*}p")], 1):
        spot = Spot(name, 0, f"paragraph {number}")
        if paragraph.find(".//{*}commentReference") is not None:
            report.private(spot, "a comment")
        if paragraph.find(".//{*}delText") is not None:
            report.private(spot, "a tracked deletion")
        for run in [*paragraph.iter("{*}r")]:
            named = [run.find("{*}rPr/{*}rStyle"), paragraph.find("{*}pPr/{*}pStyle")]
            formats = [
                run,
                *(style for it in named if it is not None for style in _with_bases(_value(it), styles)),
            ]
            marks = [mark for it in formats if (mark := it.find("{*}rPr/{*}vanish")) is not None]
            if marks and _value(marks[0]) not in ("0", "false", "off") and report.hides(spot, "hidden text"):
                run.getparent().remove(run)


def _with_bases(style_id: str, styles: dict[str, Any]) -> list[Any]:
    chain: list[Any] = []
    while style_id in styles and styles[style_id] not in chain:
        chain.append(styles[style_id])
        base = chain[-1].find("{*}basedOn")
        style_id = "" if base is None else _value(base)
    return chain


def _value(element: Any, key: str = "val") -> str:
    return next((str(it) for name, it in element.items() if etree.QName(name).localname == key), "")
