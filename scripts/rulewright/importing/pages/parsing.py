"""Other people's Markdown as a tree, with its blocks of HTML turned into Markdown."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rulewright.importing.pages.dialects import as_commonmark
from rulewright.importing.pages.html_markdown import EMBEDS, KNOWN_TAGS, as_markdown, soup_of
from rulewright.importing.pages.lines import CODE, Lines, outside_code
from rulewright.importing.report import Report, Spot
from rulewright.loading.messages import quoted

TAG = re.compile(r"<(?P<closing>/?)(?P<name>[A-Za-z][\w-]*)(?P<attributes>(?:\s[^<>]*)?)/?>")
STANDS_FOR = {"sup": ("^", ""), "sub": ("", ""), **dict.fromkeys(("s", "del", "strike"), ("~~", "~~"))}
"""What is written for the start and the end of a tag that our prose lacks."""
_DEEPEST = 40
_NESTING = re.compile(r"(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])[ \t])*")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,500})\]\](?!\()")


class _Markdown(MarkdownIt):
    def __init__(self, *, html_blocks: bool) -> None:
        super().__init__("commonmark", {"maxNesting": _DEEPEST})
        # Without `text_join`, what was escaped stays apart from what was not.
        self.enable("table").disable(["text_join", *["html_block"] * (not html_blocks)])
        self.inline.ruler.before("link", "wiki_link", _wiki_link)

    def validateLink(self, url: str) -> bool:
        return True  # Each is judged when it is written.

    def normalizeLink(self, url: str) -> str:
        return url


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        target, _, words = found[2].replace("\\|", "|").partition("|")
        token.content, token.markup, token.info = words.strip(), found[1], target.strip()
    state.pos = found.end()
    return True


_WITH_HTML, _WITHOUT = _Markdown(html_blocks=True), _Markdown(html_blocks=False)


def parse(lines: Lines, report: Report, *, keeps_line_breaks: bool = False) -> list[SyntaxTreeNode]:
    """The blocks. Every token that has a line has `spots` in its `meta`."""
    tokens = [*_tokens(_WITH_HTML, as_commonmark(_without_custom_tags(lines), report), report)]
    for token in (it for each in tokens if keeps_line_breaks for it in each.children or ()):
        token.type = "hardbreak" if token.type == "softbreak" else token.type
    return SyntaxTreeNode(tokens).children


def parse_converted(lines: Lines, report: Report) -> list[SyntaxTreeNode]:
    """For Markdown that was made from HTML, and so has no dialect."""
    return SyntaxTreeNode([*_tokens(_WITHOUT, lines, report)]).children


def _without_custom_tags(lines: Lines) -> Lines:
    """A browser shows only what is between `<dice>` and `</dice>`. A lone `<creature>` is words."""
    names = {it.lower() for text, _ in lines for it in re.findall(r"</([A-Za-z][\w-]*)>", text)}
    if not (names := names - KNOWN_TAGS - {*STANDS_FOR, *EMBEDS, "ruby", "rt", "q"}):
        return lines
    tags = re.compile(rf"{CODE}|(?<!\\)</?(?:{'|'.join(names)})(?:\s[^<>]*)?>", re.I)
    return [
        (tags.sub(lambda found: found["code"] or "", text) if is_prose else text, spot)
        for text, spot, is_prose in outside_code(lines)
    ]


def _tokens(parser: MarkdownIt, lines: Lines, report: Report) -> Iterator[Token]:
    tokens = parser.parse("\n".join(text for text, _ in lines))
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        lines = [(_shallow(text, spot, report), spot) for text, spot in lines]
        tokens = parser.parse("\n".join(text for text, _ in lines))
    for token in tokens:
        if token.map:
            token.meta["spots"] = [spot for _, spot in lines[token.map[0] : token.map[1]]]
        if token.type == "html_block":
            spot = token.meta["spots"][0]
            converted = [(line, spot) for line in _from_html(token.content, spot, report).split("\n")]
            yield from _tokens(_WITHOUT, as_commonmark(converted, report), report)
        else:
            yield token


def _shallow(line: str, spot: Spot, report: Report) -> str:
    """The parser drops what lies past its depth. A level takes a column or more, so few columns are safe."""
    words = _NESTING.sub("", line, count=1)
    if not words or len(line.expandtabs(4)) - len(words.expandtabs(4)) < _DEEPEST - 8:
        return line
    report.note(spot, f"{quoted(words)} is nested too deeply, and only its words are kept")
    return words


def _from_html(html: str, spot: Spot, report: Report) -> str:
    def kept_as_words(tag: re.Match[str]) -> str:
        is_markup = tag["name"].lower() in (*KNOWN_TAGS, *STANDS_FOR, *EMBEDS)
        return tag[0] if is_markup else f"&lt;{' '.join(tag[0][1:].split())}"

    try:
        # The page's own Markdown will read the entities.
        markup = TAG.sub(
            kept_as_words, re.sub(r"<(?=[!?]|/?[^A-Za-z/])", "&lt;", html.replace("&lt;", "&amp;lt;"))
        )
        return as_markdown(soup_of(f"<body>{markup}"), holds_markdown=True)
    except RecursionError:
        report.note(spot, f"{quoted(html)} is nested too deeply, and only its words are kept")
        return TAG.sub(" ", html)


def attribute(tag: str, name: str) -> str:
    found = re.search(rf"""\s{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", tag, re.I)
    return (found[1] or found[2] or found[3] or "") if found else ""


def spot_of(node: SyntaxTreeNode) -> Spot:
    spot: Spot = node.meta["spots"][0]
    return spot


def inline_tokens(node: SyntaxTreeNode) -> list[Token]:
    """Of a paragraph, heading or cell."""
    token = node.children[0].token
    return token.children or [] if token else []


def plain_words(tokens: list[Token]) -> str:
    words = []
    for token in tokens:
        if token.type == "wiki_link":
            words.append(token.content or token.info)
        elif token.type == "html_inline":
            tag = TAG.fullmatch(token.content)
            name = tag["name"].lower() if tag else ""
            words.append(
                " " if name == "br" else "" if name in KNOWN_TAGS or name in STANDS_FOR else token.content
            )
        else:
            words.append(" " if token.type.endswith("break") else token.content)
    return " ".join("".join(words).split())


def anchors_in(node: SyntaxTreeNode) -> Iterator[str]:
    for token in (it for each in node.to_tokens() for it in each.children or () if it.type == "html_inline"):
        yield from filter(None, (attribute(token.content, "id"), attribute(token.content, "name")))
