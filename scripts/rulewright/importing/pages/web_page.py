"""An HTML page's own text, apart from its site's menu and footer."""

import re
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import unquote

from bs4 import BeautifulSoup, Comment, Tag

from rulewright.importing.front_matter import flat
from rulewright.importing.menus import MenuItem, addresses_in
from rulewright.importing.pages.html_markdown import HEADINGS, as_markdown, blocks_in, soup_of
from rulewright.importing.pages.lines import Lines
from rulewright.importing.pages.styles import Styles
from rulewright.importing.report import Refusal, Report, Spot
from rulewright.importing.sources import Source, file_within
from rulewright.importing.text import clean

_LINE = "data-import-line"
_OPENING_TAG = re.compile(r"<(?!t[dh]\b)[A-Za-z][\w-]*(?=[\s>]|$)")
_MAIN = ("main", "[role=main]", "article", "#mw-content-text", "#main-content", "#content", "#main")
_NO_TEXT = (
    "script, style, noscript, button, input, select, textarea, svg,"
    " .headerlink, .mw-editsection, .sr-only, .visually-hidden"
)
# As Google Docs and Word save them in a web page.
_REVIEWERS_MARKS = (
    "a[href^='#cmnt_ref'], a[id^=cmnt_ref], [style*='mso-element:comment'], .msocomtxt,"
    " .MsoCommentText, .msocomanchor, .msoDel"
)
_MENUS = re.compile(
    r"(?:^|[\s_-])(?:nav\w*|menu|sidebar|toc|breadcrumbs?|pagination|pager)(?:$|[\s_-])", re.I
)
_FOOTER = "body > footer, [role=contentinfo], #footer, .footer, .site-footer, .md-footer"
_FEWEST_TO_COMPARE = 3


@dataclass
class WebPage:
    blocks: list[tuple[str, Spot]]
    """As Markdown."""
    title: str = ""
    language: str = ""
    footer: str = ""
    menu: list[MenuItem] = field(default_factory=list)

    @property
    def lines(self) -> Lines:
        return [(line, spot) for block, spot in self.blocks for line in [*block.split("\n"), ""]]


def read_web_page(lines: Lines, source: Source, report: Report) -> WebPage:
    soup = soup_of("\n".join(_OPENING_TAG.sub(rf'\g<0> {_LINE}="{spot.line}"', text) for text, spot in lines))
    for text, spot in lines:
        if re.search(r"<!--(?!\[if|\s*-->)", text):
            report.hides(spot, "a comment")
    body, top = soup.body or soup, soup.html or soup
    page = WebPage([], flat(soup.title.get_text()) if soup.title else "", flat(top.get("lang", "")))
    _label_tabs(body)
    menus = [it for it in body.find_all(True) if _is_menu(it)]
    # Before anything is hidden, since a menu's branches are until they are opened.
    page.menu = max(map(_menu_in, menus), key=lambda menu: len(set(addresses_in(menu))), default=[])
    for menu in menus:
        menu.extract()
    _take_out_hidden(soup, source, report)
    main = next((found[0] for it in _MAIN if len(found := body.select(it)) == 1), body)
    if len(main.get_text().strip()) * 2 < len(body.get_text().strip()) and main.name != "main":
        main = body
    for footer in (it for it in body.select(_FOOTER) if it is not main and it not in main.parents):
        page.footer = page.footer or flat(footer.get_text(" "))
        footer.extract()
    if (
        not main.find("h1")
        and len(titles := body.find_all("h1")) == 1
        and flat(titles[0].get_text()) in page.title
    ):
        main.insert(0, titles[0])
    page.blocks = markdown_blocks(main, source.name)
    return page


def markdown_blocks(main: Tag, name: str) -> list[tuple[str, Spot]]:
    blocks, line = [], 0
    try:
        for block in blocks_in(main):
            line = int(str(block.get(_LINE) or line))
            if (text := clean(as_markdown(block))).strip():
                blocks.append((text, Spot(name, line)))
    except RecursionError:
        raise Refusal(
            Spot(name, line), "this is nested too deeply; look for tags that are never closed"
        ) from None
    return blocks


def _take_out_hidden(soup: BeautifulSoup, source: Source, report: Report) -> None:
    linked = [
        unquote(str(it.get("href", ""))).partition("?")[0]
        for it in soup.select("link[rel~=stylesheet]:not([media=print])")
    ]
    files = [
        file_within(source.root, source.root if it.startswith("/") else source.path.parent, it)
        for it in linked
    ]
    styles = Styles(filter(None, files), [it.get_text() for it in soup.select("style:not([media=print])")])
    opened = {
        str(it.get(key, "")).lstrip("#")
        for it in soup.select("[aria-controls], [data-toggle], [data-bs-toggle]")
        for key in ("aria-controls", "data-target", "data-bs-target", "href")
    } - {""}
    body = soup.body or soup
    for tag in body.select(_REVIEWERS_MARKS):
        if report.hides(_spot_of(tag, source), "a comment or a tracked deletion"):
            # Google's comment is the block that its way back opens.
            is_way_back = str(tag.get("href")).startswith("#cmnt_ref")
            ((tag.find_parent("div") or tag.parent or tag) if is_way_back else tag).extract()
    for tag in body.select(_NO_TEXT):
        tag.extract()
    for tag in [it for it in body.find_all(True) if it.get("id") not in opened and styles.hide(it)]:
        has_content = tag.name in ("img", "template") or tag.get_text().strip() or tag.find("img")
        if not has_content or report.hides(_spot_of(tag, source), "a hidden element"):
            # The cells beside it keep their columns.
            tag.clear() if tag.name in ("td", "th") else tag.extract()
    for comment in body.find_all(string=lambda it: isinstance(it, Comment)):
        comment.replace_with(str(comment)) if report.is_revealed(source.name) else comment.extract()


def _spot_of(tag: Tag, source: Source) -> Spot:
    return Spot(
        source.name, next((int(str(it[_LINE])) for it in (tag, *tag.parents) if it.has_attr(_LINE)), 0)
    )


def _label_tabs(body: Tag) -> None:
    """Every tab's panel is shown, so each is headed by its tab's words."""
    for tab in body.select("[role=tab], [data-toggle=tab], [data-bs-toggle=tab]"):
        wanted = str(tab.get("data-bs-target") or tab.get("aria-controls") or tab.get("href") or "").lstrip(
            "#"
        )
        if wanted and isinstance(panel := body.find(id=wanted), Tag):
            is_hidden = any(Styles().hide(it) for it in (tab, tab.parent) if it)
            label = Tag(name="summary")
            label.string = tab.extract().get_text()
            panel.insert(0, label)
            panel["role"] = "tabpanel"
            panel.name = "template" if is_hidden else panel.name


def _is_menu(tag: Tag) -> bool:
    """A book's own sidebars are words, and a site's are links."""
    if tag.name == "nav" or tag.get("role") == "navigation":
        return True
    names = " ".join([str(tag.get("id", "")), *tag.get_attribute_list("class")])
    if not (tag.name in ("header", "aside") or _MENUS.search(names)) or tag.find(["main", "article"]):
        return False
    linked = sum(len("".join(it.get_text().split())) for it in tag.find_all("a", href=True))
    is_title = tag.find(HEADINGS) and tag.find_parent(["main", "article", "section"])
    return 2 * linked > len("".join(tag.get_text().split())) and not is_title


def _menu_in(tag: Tag, depth: int = 0) -> list[MenuItem]:
    items: list[MenuItem] = []
    group = items
    for child in tag.find_all(True, recursive=False) if depth < 40 else []:
        address = str(child.get("href", "")).partition("#")[0]
        if child.name == "a":
            group.append(MenuItem(flat(child.get_text()), "" if ":" in address else address))
        elif child.name == "li" and (inner := _menu_in(child, depth + 1)):
            label = flat(next(child.stripped_strings, ""))
            is_led_by_link = inner[0].title.startswith(label)
            group.append(inner.pop(0) if is_led_by_link else MenuItem(label))
            group[-1].children += inner
        elif (
            (child.name in HEADINGS or "caption" in child.get_attribute_list("class"))
            and not child.find("a")
            and tag.name != "li"
        ):
            items.append(MenuItem(flat(child.get_text())))
            group = items[-1].children
        else:
            group += _menu_in(child, depth + 1)
    return items


def take_out_furniture(pages: list[WebPage]) -> None:
    """What nearly every page begins or ends with belongs to the site, whatever its tags."""
    seen = Counter(block for page in pages for block in {it for it, _ in page.blocks})
    common = {it for it, count in seen.items() if count >= max(_FEWEST_TO_COMPARE, len(pages) * 4 / 5)}
    for page in pages:
        while page.blocks and page.blocks[0][0] in common and len(page.blocks) > 1:
            page.menu = page.menu or [
                MenuItem(title, address)
                for address, title in re.findall(r'<a href="([^"]+)"[^>]*>([^<]*)', page.blocks[0][0])
            ]
            del page.blocks[0]
        while len(page.blocks) > 1 and page.blocks[-1][0] in common:
            block = page.blocks.pop()[0]
            page.footer = (
                f"{block} {page.footer}".strip() if "<a href" not in block or "©" in block else page.footer
            )
