"""A game's prose as HTML or plain text. Whatever an author writes comes out as text or harmless markup."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import OptionsDict
from markupsafe import Markup, escape

from rulecalc.errors import RulesError
from rulecalc.house import with_readings
from rulecalc.language import Item, Value, show
from rulecalc.model import QUOTE, Entry, Formula, Game, Gap, Link, Named, NumberFormat, Prose, Ruling
from rulecalc.tooling import Quoter
from rulewright.pictures import Picture
from rulewright.prose.addresses import address_of, id_in, is_on_the_web, picture_in
from rulewright.prose.syntax import SYNTAX, parse, walk
from rulewright.site.changed_rules import book_value, mark_reading, with_marks
from rulewright.site.dice_buttons import with_dice_buttons
from rulewright.site.named_rows import NamedRow, bold_start, name_prose_rows
from rulewright.site.page_dice import PageDice
from rulewright.site.pictures import picture_address, picture_html
from rulewright.site.plain_text import plain_text
from rulewright.site.table_layout import lay_out_tables

Embedder = Callable[[Named], str]
Env = dict[str, Any]

# The page's own headings take the first three levels.
_HEADINGS = {"h1": "h4", "h2": "h4", "h3": "h4", "h4": "h5", "h5": "h6"}


class _ForgivingQuoter(Quoter):
    """`check` has not tried a reader's readings. A figure that fails under them must not cost the page."""

    def value(self, formula: Formula, this: Entry | None = None) -> Value:
        with suppress(RulesError):
            return super().value(formula, this)
        return None


class ProseRenderer:
    """`root` leads from the page to the site's root. `this` is the entry that the prose is part of."""

    def __init__(
        self, game: Game, pictures: Mapping[str, Picture] | None = None, book: "ProseRenderer | None" = None
    ) -> None:
        self.game = game
        self.book = book
        """The book's own, if this game is house rules for it."""
        self.pictures = pictures or {}
        self.quoter = _ForgivingQuoter(game) if game.book_readings else Quoter(game)
        self.dice = PageDice(game.die_letter, game.joined_dice)
        self._parsed: dict[Prose, list[Token]] = {}
        self._rows: dict[Prose, list[NamedRow]] = {}
        self._owners = {thing.text: thing for thing in (game, *game.everything())}

    def html(
        self, prose: Prose, root: str, this: Entry | None = None, embed: Embedder | None = None
    ) -> Markup:
        """Without `embed`, whatever the prose embeds becomes a link."""
        env: Env = {"prose": self, "root": root, "embed": embed, "open_links": []}
        return with_dice_buttons(_HTML.render(self._tokens(prose, this), SYNTAX.options, env), self.dice)

    def inline(self, prose: Prose, root: str, this: Entry | None = None) -> Markup:
        """As `html`, but a lone paragraph is left unwrapped."""
        html = self.html(prose, root, this)
        if [token.tag for token in self._tokens(prose, this)] == ["p", "", "p"]:
            return Markup(html.strip().removeprefix(Markup("<p>")).removesuffix(Markup("</p>")))
        return html

    def layout(self, prose: Prose, root: str, this: Entry, field: Callable[[str], Markup | None]) -> Markup:
        """A stat block, whose lines stay lines. `field` gives a quote that only names a field."""
        blocks = [
            # A field may hold paragraphs or a table of its own.
            token.copy(tag="div", attrs={"class": "rw-lines"} if token.nesting == 1 else {})
            if token.tag == "p"
            else token
            for token in self._tokens(prose, this)
        ]
        env = {"prose": self, "root": root, "embed": None, "field": field}
        html = _HTML.render(blocks, OptionsDict({**SYNTAX.options, "breaks": True}), env)  # type: ignore[typeddict-item]
        return with_dice_buttons(html, self.dice)

    def plain(self, prose: Prose, this: Entry | None = None) -> str:
        return plain_text(self._tokens(prose, this))

    def mentions(self, prose: Prose, this: Entry | None = None) -> list[Named]:
        return [token.meta["thing"] for token in walk(self._tokens(prose, this)) if "thing" in token.meta]

    def embeds(self, prose: Prose, this: Entry | None = None) -> list[Named]:
        return [token.meta["thing"] for token in self._tokens(prose, this) if token.type == "embed"]

    def bold_start(self, prose: Prose) -> str:
        return bold_start(self._tokens(prose, None))

    def named_rows(self, prose: Prose, this: Entry | None = None) -> list[NamedRow]:
        """Those of the tables in a thing's `text`."""
        self._tokens(prose, this)
        return self._rows.get(prose, [])

    def link(self, thing: Named, root: str, words: str = "") -> Markup:
        mark = f" rw-{standing(thing)}" if standing(thing) else ""
        address = root + self.game.address(thing)
        return Markup('<a class="rw-link{}" href="{}">{}</a>').format(mark, address, words or thing.name)

    def figure(self, formula: Formula, this: Entry | None, style: NumberFormat, root: str) -> Markup:
        """A field or cell that is worked out. Entries are links, as they are in a list that is typed."""
        value = self.quoter.value(formula, this)
        text, in_book = show(value, style), self._in_book(formula, this, style)
        members = value if isinstance(value, tuple) else (value,)
        entries = [member.entry for member in members if isinstance(member, Item) and member.entry]
        is_linked = len(entries) == len(members)
        html = Markup(", ").join(self.link(it, root) for it in entries) if is_linked else escape(text)
        return html if in_book in (None, text) else (html or Markup("–")) + book_value(in_book)

    @cached_property
    def _as_written(self) -> Quoter:
        """For a ruling's own figures, which tell what the book has and what we do, whatever a table reads."""
        return Quoter(with_readings(self.game, tuple(self.game.book_readings.items())))

    def _in_book(self, formula: Formula, this: Entry | None, style: NumberFormat) -> str | None:
        """`None` if the book cannot say, as for a house rule's own number."""
        with suppress(RulesError):
            return show(self.book.quoter.value(formula, this), style) if self.book else None
        return None

    def _tokens(self, prose: Prose, this: Entry | None) -> list[Token]:
        if prose not in self._parsed:
            self._parsed[prose] = parse(prose.text).tokens
            # Backwards, so that a picture's words are ready before it is.
            for token in reversed([*walk(self._parsed[prose])]):
                self._resolve(token, prose, this)
            for block in self._parsed[prose] if self.book or self.game.book_readings else ():
                block.children = block.children and with_marks(block.children)
            lay_out_tables(self._parsed[prose])
            if prose in self._owners:
                self._rows[prose] = name_prose_rows(self._owners[prose].id, self._parsed[prose])
        return self._parsed[prose]

    def _resolve(self, token: Token, prose: Prose, this: Entry | None) -> None:
        is_in_ruling = prose.path[:1] == ("rulings",)
        quoter = self._as_written if is_in_ruling else self.quoter

        def quote(formula: str) -> str:
            return quoter.quote(Formula(formula.strip(), prose.path), this)

        match token.type:
            case "quote":
                formula = Formula(token.content.strip(), prose.path)
                token.meta["formula"], token.content = token.content, quote(token.content)
                in_book = self._in_book(formula, this, quoter.format(formula, this)) if self.book else None
                if in_book not in (None, token.content) and not is_in_ruling:
                    token.meta["in_book"] = in_book
            case "reference" | "embed":
                thing = token.meta["thing"] = self.game.find(Link(token.content, prose.path))
                words = QUOTE.sub(lambda found: quote(found["formula"]), token.meta.get("words", ""))
                token.content = words.strip() or thing.name
                if isinstance(thing, Ruling) and words and not is_in_ruling:
                    mark_reading(token, self.game, thing, prose.text)
            case "link_open" if wanted := id_in(str(token.attrs["href"])):
                with suppress(RulesError):  # `check` has warned of it.
                    token.meta["thing"] = self.game.find(Link(wanted, prose.path))
            case "image":
                token.content = "".join(
                    child.content or " " * child.type.endswith("break") for child in token.children or ()
                )
            case "heading_open" | "heading_close":
                token.tag = _HEADINGS.get(token.tag, token.tag)


def standing(thing: Named) -> str:
    """One of "ruling", "assumption" and "gap"; empty for what the book itself says."""
    return thing.kind if isinstance(thing, Ruling) else "gap" if isinstance(thing, Gap) else ""


class _Html(RendererHTML):
    """Each method is named for the token that it renders."""

    def quote(self, tokens: Sequence[Token], index: int, _options: Any, env: Env) -> str:
        meta = tokens[index].meta
        field = env["field"](meta["formula"]) if "field" in env else None
        if field == "" and len(tokens) == 1:  # A table's cell.
            return "–"
        return escapeHtml(tokens[index].content) if field is None else str(field)

    def book_value(self, tokens: Sequence[Token], index: int, _options: Any, env: Env) -> str:
        meta = tokens[index].meta
        is_marked_field = "field" in env and env["field"](meta["formula"]) is not None
        return "" if is_marked_field else str(book_value(meta["book"]))

    def reference(self, tokens: Sequence[Token], index: int, _options: Any, env: Env) -> str:
        token = tokens[index]
        if token.meta.get("nested"):
            return escapeHtml(token.content)
        return str(env["prose"].link(token.meta["thing"], env["root"], token.content))

    def embed(self, tokens: Sequence[Token], index: int, options: Any, env: Env) -> str:
        shown = env["embed"] and env["embed"](tokens[index].meta["thing"])
        return str(shown or f"<p>{self.reference(tokens, index, options, env)}</p>\n")

    def link_open(self, tokens: Sequence[Token], index: int, options: Any, env: Env) -> str:
        """One that leads nowhere, or is inside another, keeps its words."""
        address = "" if any(env["open_links"]) else _address(tokens[index], env)
        env["open_links"].append(address)
        link = tokens[index].copy(attrs=tokens[index].attrs | {"href": address})
        return self.renderToken([link], 0, options, env) if address else ""

    def link_close(self, _tokens: Sequence[Token], _index: int, _options: Any, env: Env) -> str:
        return "</a>" if env["open_links"].pop() else ""

    def image(self, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
        token, in_link = tokens[index], any(env["open_links"])
        address, words = _address(token, env), token.content.strip()
        if picture := env["prose"].pictures.get(picture_in(str(token.attrs["src"]))):
            return str(
                picture_html(picture, address, words, str(token.attrs.get("title", "")), in_link=in_link)
            )
        if in_link or not address:
            return escapeHtml(words)
        # Showing a picture from the web would send every reader to another host.
        return f'<a href="{escapeHtml(address)}">{escapeHtml(words or address)}</a>'

    def table_open(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        return f'<div class="rw-scroll" tabindex="0"><table{self.renderAttrs(tokens[index])}>\n'

    def table_close(self, *_: Any) -> str:
        return "</table></div>\n"


def _address(token: Token, env: Env) -> str:
    """Where a Markdown link or picture leads from this page, if anywhere."""
    prose: ProseRenderer = env["prose"]
    written = address_of(token)
    if "thing" in token.meta:
        return f"{env['root']}{prose.game.address(token.meta['thing'])}"
    if (name := picture_in(written)) in prose.pictures:
        return f"{env['root']}{picture_address(prose.game.id, name)}"
    return written if is_on_the_web(written) else ""


_HTML = _Html()
