"""A calculator as it is built into a page: its default answer, among the parts that the script runs."""

from rulecalc import limits
from rulecalc.evaluation.private_answers import has_private_inputs
from rulecalc.model.calculator import Calculator
from rulecalc.model.game import Game
from rulecalc.results.result import calculate, starting_answers
from rulecalc.view.context import ViewContext, tool
from rulecalc.view.headlines import undo_and_redo
from rulecalc.view.layout import draw
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.state import ViewState

# The page's script keeps those that suit each row of the list.
_ROW_TOOLS = {
    "rename": "Rename",
    "duplicate": "Duplicate",
    "download": "Download",
    "delete": "Delete",
    "restore": "Restore",
    "adopt": "Copy here",
    "bring": "Bring a copy",
}


def prerender(game: Game, calculator: Calculator, root: str, embedded: bool, in_book: str = "") -> Html:
    """`root` leads from the page to the top of the site, and `in_book` on to the book's own calculator."""
    result = calculate(game, calculator.id, starting_answers(game, calculator))
    context = ViewContext(result, ViewState(), root, live=False)
    address = root + game.address(calculator)
    title = el("p.embedded-name", el("a", calculator.name, href=address, data_no_preview=True))
    kind = "tracker" if calculator.rosters else "builder" if calculator.steps or calculator.sheet else "plain"
    return el(
        f"section.calculator.{kind}.{'embedded' if embedded else 'whole-page'}",
        title if embedded else None,
        _library(calculator) if calculator.saves else None,
        el("noscript", el("p.help", "This shows the default answer. Changing it needs JavaScript.")),
        el("p.help.not-live", "Your last figures. Not live yet.") if calculator.saves else None,
        el("div.view", draw(context, "")),
        _tools(calculator, bool(in_book)),
        el("div.notices", role="alert"),
        el("p.unseen", role="status", data_spoken=True),
        aria_label=calculator.name,
        data_calculator=f"{game.id}/{calculator.id}",
        data_ids=" ".join([calculator.id, *calculator.was]),
        data_root=root,
        data_address=address,
        data_book=game.book if in_book else None,
        data_address_in_book=root + in_book if in_book else None,
        data_saves=calculator.saves or None,
        data_fight=bool(calculator.saves and calculator.rosters) or None,
        data_largest_file=limits.DOCUMENT_BYTES,
    )


def _tools(calculator: Calculator, is_in_book: bool) -> Html:
    buttons: list[Content] = []
    if calculator.saves and calculator.rosters:
        starter = el("button.button.quiet", "Start a table", type="button", data_start_table=True)
        buttons += [tool("Players' view", "players"), starter]
    buttons.append(tool("Copy link", "share"))
    if has_private_inputs(calculator.form):
        buttons.append(
            tool("Link with notes", "shareWhole", spoken="Copy a link with notes, which are private")
        )
    if calculator.saves:
        buttons.append(tool("Export", "export"))
        buttons += [tool("Open under the book", "book")] * is_in_book
    else:
        buttons += [undo_and_redo(), tool("Reset", "reset")]
    if calculator.sheet:
        buttons += [tool("Print", "print"), tool("Markdown", "markdown", spoken="Copy as Markdown")]
    return el("div.buttons.toolbar", buttons)


def _library(calculator: Calculator) -> Content:
    saves = calculator.saves
    row = el(
        "li",
        el("button.saved-name", el("b", dir="auto"), " ", el("small"), type="button", data_tool="load"),
        el("span.buttons", [tool(words, name) for name, words in _ROW_TOOLS.items()]),
    )
    warning = (
        f"Each {saves} is saved in this browser as you edit it. Browsers may clear what they store "
        "(Safari after seven days without a visit), so export any that you want to keep."
    )
    return el(
        "details.drawer.library",
        el(
            "summary",
            el("b", "Saved"),
            " ",
            el("small", "New, import and those that you have saved", data_save_state=True),
        ),
        el(
            "div.inside",
            el("div.buttons", tool(f"New {saves}", "new"), tool("Import a file", "import")),
            el("input", type="file", accept=".json,application/json", hidden=True),
            el("ul.saved"),
            el("ul.elsewhere"),
            el("template", row),
            el("p.help", warning),
            el("div.buttons", tool("Ask the browser to keep them", "persist")),
        ),
    )
