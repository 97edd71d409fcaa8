"""Entries that can join a list of rows, such as beasts: a box to find one, and a button for each."""

from rulecalc.actions.intake import ENTRY
from rulecalc.evaluation.filled_form import Row, Rows
from rulecalc.evaluation.inputs import whole_number
from rulecalc.model.game import follow
from rulecalc.model.records import Entry
from rulecalc.names import fold, matches
from rulecalc.view.context import ViewContext, button
from rulecalc.view.markup import Content, el

_SHOWN = 6
_SHOWN_UNASKED = 8
"""A list that is no longer needs no search."""


def entry_offers(context: ViewContext, name: str, rows: Rows) -> Content:
    collections = [context.game.collections[it.collection.text] for it in rows.field.form.takes_entries]
    entries = [entry for it in collections for entry in it.entries.values() if not entry.named_only]
    if len(entries) <= _SHOWN_UNASKED:
        return _buttons(context, name, entries) if entries else None
    typed, label = context.state.searches.get(name, ""), ", ".join(it.name for it in collections)
    wanted = fold(typed).strip()
    found = [it for it in entries if wanted and matches(typed, " ".join([it.name, *it.aliases]))]
    found.sort(key=lambda entry: (not fold(entry.name).startswith(wanted), len(entry.name)))
    box = el(
        "input.search-box",
        type="search",
        id=context.id("search", name),
        value=typed,
        placeholder=f"Search {label}",
        aria_label=f"Search {label}",
        data_types="search",
        data_for=name,
    )
    nothing = el("p.help", f"Nothing is called “{typed.strip()}”.") if wanted else None
    return el("div.bestiary", box, _buttons(context, name, found[:_SHOWN]) if found else nothing)


def _buttons(context: ViewContext, name: str, entries: list[Entry]) -> Content:
    count = whole_number(context.state.copies) or 1
    buttons = [
        button(words, "add_entry", name, f"{entry.collection}/{entry.id}", spoken=f"Add {words}")
        for entry in entries
        if (words := f"{count} × {entry.name}")
    ]
    return el("div.buttons.offers", buttons)


def entry_link(context: ViewContext, row: Row) -> Content:
    """Leads to all that the row left out, such as a beast's special attacks."""
    collection_id, _, entry_id = str(row.given.get(ENTRY, "")).partition("/")
    collection = context.game.collections.get(collection_id)
    entry = follow(entry_id, collection.entries) if collection else None
    if not entry:
        return None
    return el("a.button.slight", f"About {entry.name}", href=context.root + context.game.address(entry))
