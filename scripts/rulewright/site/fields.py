"""The value of a declared field, as a reader sees it."""

from functools import partial

from markupsafe import Markup, escape

from rulecalc.fields import DiceField, Evaluate, FieldValue, FormulaField, Piece, field_values
from rulecalc.language import show
from rulecalc.model import Effect, Entry, Field, Game, Link, Prose, Record, Table, TableRow
from rulewright.site.changed_rules import book_value
from rulewright.site.dice_buttons import dice_button, with_dice_buttons
from rulewright.site.prose import ProseRenderer


def has_value(field: Field, record: Record) -> bool:
    """Zero is a value; an empty list or a toggle that is off is not."""
    return not field_values(record)[field.id].is_empty


def evaluator(prose: ProseRenderer, this: Entry | None) -> Evaluate:
    return partial(prose.quoter.value, this=this)


def shown_values(record: Record) -> list[FieldValue[object]]:
    return [value for value in field_values(record).values() if not (value.field.hidden or value.is_empty)]


def field_html(
    prose: ProseRenderer, field: Field, record: Record, root: str, this: Entry | None = None
) -> Markup:
    def html(piece: Piece) -> Markup:
        match piece:
            case Link():
                return prose.link(prose.game.find(piece), root)
            case Prose():
                return prose.inline(piece, root, this)
            case Record():
                return _record_html(prose, piece, root, this)
            case Effect():
                return escape(prose.quoter.effect(piece, this))
        return with_dice_buttons(escape(piece), prose.dice)

    value = field_values(record)[field.id]
    if isinstance(value, FormulaField) and value.content:
        return with_dice_buttons(prose.figure(value.content, this, field.format, root), prose.dice)
    pieces = () if value.is_empty else value.shown(evaluator(prose, this))
    shown = Markup("<br>" if value.records() else "").join(map(html, pieces))
    if isinstance(value, DiceField) and (dice := value.dice) is not None:
        shown = dice_button(prose.dice.name(dice), prose.dice) + f" {field.format.unit}".rstrip()
    if prose.book and (theirs := _record_in(prose.book.game, record)) and field.id in theirs.fields:
        entry = prose.book.game.collections[this.collection].entries.get(this.id) if this else None
        in_book = field_values(theirs)[field.id]
        text = "" if in_book.is_empty else field_text(prose.book, in_book, entry)
        if text != ("" if value.is_empty else field_text(prose, value, this)):
            return (shown or Markup("–")) + book_value(text)
    return shown


def _record_in(book: Game, record: Record) -> Record | None:
    """The book's own version of an entry or a table's row."""
    match record.path:
        case ("collections", str(name), "entries", str(key)) if name in book.collections:
            entry = book.collections[name].entries.get(key)
            return entry.record if entry else None
        case ("tables", str(name), "rows", key) if name in book.tables:
            return next((row.record for row in book.tables[name].rows if row.key == key), None)
    return None


def _record_html(prose: ProseRenderer, record: Record, root: str, this: Entry | None) -> Markup:
    kinds = [field.type for field in record.fields.values()]
    # Named dice need no labels: bite (1d8, blast).
    if kinds in (["text", "dice"], ["text", "dice", "text"]) and shown_values(record):
        name, *rest = (field_html(prose, it.field, record, root, this) for it in shown_values(record))
        return Markup("{} ({})").format(name, Markup(", ").join(rest)) if rest else name
    return Markup("; ").join(
        Markup('<span class="rw-label">{}</span> {}').format(
            value.field.label, field_html(prose, value.field, record, root, this)
        )
        for value in shown_values(record)
    )


def field_text(prose: ProseRenderer, value: FieldValue[object], this: Entry | None = None) -> str:
    """Each record has a line to itself."""

    def text(piece: Piece) -> str:
        match piece:
            case Link():
                return prose.game.find(piece).name
            case Prose():
                return prose.plain(piece, this)
            case Record():
                return "; ".join(
                    f"{it.field.label} {field_text(prose, it, this)}" for it in shown_values(piece)
                )
            case Effect():
                return prose.quoter.effect(piece, this)
        return piece.replace("\xa0", " ")

    return ("\n" if value.records() else "").join(map(text, value.shown(evaluator(prose, this))))


def table_of(game: Game, wanted: Link) -> Table:
    return game.tables[wanted.text]


def key_entry(game: Game, table: Table, row: TableRow) -> Entry | None:
    return game.collections[table.key_of].entries[row.key] if table.key_of else None


def key_text(game: Game, table: Table, row: TableRow) -> str:
    if entry := key_entry(game, table, row):
        return entry.name
    if not row.span:
        return row.key if table.key_type == "text" else row.key.lstrip("- ") or "–"
    ends = [end for end in row.span if end is not None]
    if len(ends) == 2 and min(ends) < 0:
        return " to ".join(dict.fromkeys(map(show, ends)))
    return row.key.replace("-", "–" if len(ends) == 2 else "−")


def entries_in(game: Game, value: FieldValue[object]) -> list[tuple[Entry, int | None]]:
    """The entries that a value names, each with its amount if it has one."""
    return [
        (game.collections[value.field.of or ""].entries[link.text], amount)
        for link, amount in value.entries()
    ]
