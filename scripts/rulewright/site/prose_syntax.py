"""CommonMark without HTML, plus `[[links]]`, `{{ quotes }}` and `![[embeds]]`."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from rulecalc.model.source import LINK, QUOTE


class ProseSyntax(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("commonmark", {"html": False, "xhtmlOut": False})
        self.enable("table")
        self.inline.ruler.before("link", "reference", _reference)
        self.inline.ruler.before("link", "quote", _quote)
        self.block.ruler.before("table", "embed", _embed, {"alt": ["paragraph", "blockquote"]})

    def validateLink(self, url: str) -> bool:
        """Prose is shown on pages at several depths, so a relative address could not work on them all."""
        return url.lower().startswith(("https://", "http://", "mailto:"))


def _reference(state: StateInline, silent: bool) -> bool:
    if not (found := LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("reference", "", 0)
        token.content = found["target"]
        token.meta = {"words": found["words"] or "", "nested": state.linkLevel > 0}
    state.pos = found.end()
    return True


def _quote(state: StateInline, silent: bool) -> bool:
    if not (found := QUOTE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("quote", "", 0).content = found["formula"]
    state.pos = found.end()
    return True


def _embed(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    found = LINK.fullmatch(state.src[state.bMarks[line] : state.eMarks[line]].strip())
    if not found or not found["embed"] or state.is_code_block(line):
        return False
    if not silent:
        state.push("embed", "", 0).content = found["target"]
        state.line = line + 1
    return True
