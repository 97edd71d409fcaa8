"""What a template may ask for while it renders one page of a game."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from markupsafe import Markup, escape

from rulecalc.fields import FIELD_TYPES, field_values
from rulecalc.model import (
    Calculator,
    Collection,
    Entry,
    Field,
    Link,
    Named,
    NamedFormula,
    Prose,
    Record,
    Ruling,
    Table,
    TableRow,
)
from rulecalc.names import fold
from rulecalc.tooling import all_switches, prerender
from rulewright.site import changed_rules, fields
from rulewright.site.compendium import Compendium
from rulewright.site.my_table import savers
from rulewright.site.navigation import parts_of
from rulewright.site.prose import standing
from rulewright.site.rendering import render
from rulewright.site.table_layout import TableLayout, table_layout
from rulewright.site.table_rolls import TableDie, rolls_by_column, ways_to_roll


class View:
    standing = staticmethod(standing)
    ways_to_roll = staticmethod(ways_to_roll)
    rolls_by_column = staticmethod(rolls_by_column)

    def __init__(self, compendium: Compendium, address: str) -> None:
        self.book = compendium
        self.game = compendium.game
        self.root = "../" * address.count("/")
        self.interactive = False
        self.calculates = False
        """Whether the page has turned out to need the calculators' style sheet."""
        self._embedded: set[Named] = set()
        self._anchored: set[Table] = set()

    def href(self, thing: Named) -> str:
        return self.root + self.game.address(thing)

    def link(self, thing: Named, words: str = "") -> Markup:
        return self.book.prose.link(thing, self.root, words)

    def found(self, links: Iterable[Link]) -> list[Named]:
        return [self.game.find(link) for link in links]

    def ruling(self, link: Link) -> Ruling:
        return self.game.rulings[link.text.removeprefix("rulings/")]

    def kind(self, thing: Named) -> str:
        return type(thing).__name__.removeprefix("Named").lower()

    def prose(self, prose: Prose | None, owner: Named | None = None, embeds: bool = True) -> Markup:
        if not prose:
            return Markup()
        embed = partial(self.embed, under=owner)
        return self.book.prose.html(prose, self.root, _entry(owner), embed if embeds else None)

    def inline(self, prose: Prose | None, owner: Named | None = None) -> Markup:
        return self.book.prose.inline(prose, self.root, _entry(owner)) if prose else Markup()

    def plain(self, prose: Prose | None, owner: Named | None = None) -> str:
        return self.book.prose.plain(prose, _entry(owner)) if prose else ""

    def overruled(self, thing: Named) -> Markup:
        """Notes of its house rules, and of the rulings on it that the table reads otherwise."""
        sentences = changed_rules.overruled(self.game, self.book.surroundings.switchable(thing))
        return self.house_mark(thing) + Markup().join(
            map(Markup('<p class="rw-overruled">{}</p>').format, sentences)
        )

    def house_mark(self, thing: Named | None = None) -> Markup:
        """For the page as a whole, if there is no `thing`."""
        is_marked = self.book.house if thing else self.book.is_overlay_folder
        return Markup(render("house_mark", view=self, thing=thing)) if is_marked else Markup()

    def statement(self, ruling: Ruling) -> Markup:
        """What a ruling says, or else the reading that the table has chosen."""
        chosen = changed_rules.reading_sentence(self.game, ruling)
        return Markup("<p>{}</p>").format(chosen) if chosen else self.prose(ruling.ruling, embeds=False)

    def embed(self, thing: Named, under: Named | None = None) -> Markup:
        """Empty for what can only be linked to. A page holds each calculator once, as its address does."""
        if not isinstance(thing, Table | NamedFormula | Calculator | Collection | Entry):
            return Markup()
        if thing in self._embedded:
            return Markup()
        if isinstance(thing, Calculator):
            self._embedded.add(thing)
        is_named = isinstance(thing, Table) and under is not None and fold(under.name) == fold(thing.name)
        return Markup(render("embed", view=self, thing=thing, is_named=is_named))

    def calculator(self, calculator: Calculator, embedded: bool) -> Markup:
        self.interactive = self.calculates = True
        self._embedded.add(calculator)
        book = self.book.house.book if self.book.house and self.book.is_overlay_folder else None
        in_book = book.address(calculator) if book and calculator.id in book.calculators else ""
        return Markup(prerender(self.game, calculator, self.root, embedded, in_book))

    def fights_for(self, entry: Entry) -> list[Calculator]:
        """The calculators that the entry can be sent into, to become a row."""
        return (
            []
            if entry.named_only
            else [
                calculator
                for calculator in self.game.calculators.values()
                if calculator.saves and calculator.form.rows_taking(entry.collection)
            ]
        )

    def savers(self) -> list[dict[str, object]]:
        return savers(self.game, self.root)

    def readings(self) -> Markup:
        if not any(ruling.readings for ruling in self.game.rulings.values()):
            return Markup()
        self.interactive = True
        return Markup(all_switches(self.game, self.root))

    def field(self, field: Field, record: Record, owner: Named | None = None) -> Markup:
        return fields.field_html(self.book.prose, field, record, self.root, _entry(owner))

    def filled(self, candidates: Iterable[Field], entry: Entry) -> list[Field]:
        return [field for field in candidates if not field.hidden and fields.has_value(field, entry.record)]

    def is_numeric(self, field: Field) -> bool:
        return FIELD_TYPES[field.type].numeric

    def holds_figures(self, table: Table, column: Field) -> bool:
        """A formula may give words or entries, which are not set as numbers are."""
        cells = (field_values(row.record)[column.id] for row in table.rows)
        evaluate = fields.evaluator(self.book.prose, None)
        return self.is_numeric(column) and (
            column.type != "formula" or any(cell.order(evaluate) is not None for cell in cells)
        )

    def sort_key(self, field: Field, entry: Entry) -> str:
        """Empty where the cell sorts by its words."""
        order = field_values(entry.record)[field.id].order(fields.evaluator(self.book.prose, entry))
        return "" if order is None else str(float(order))

    def tables_in(self, field: Field, entry: Entry) -> list[Table]:
        return [fields.table_of(self.game, link) for link in field_values(entry.record)[field.id].tables()]

    def without_tables(self, candidates: Iterable[Field], entry: Entry) -> list[Field]:
        return [field for field in candidates if not self.tables_in(field, entry)]

    def dice_names(self, dice: Iterable[TableDie]) -> str:
        return " and ".join(self.book.prose.dice.name(die.printed) for die in dice)

    def layout(self, table: Table, columns: Sequence[Field]) -> TableLayout:
        def longest(column: Field) -> int:
            values = (field_values(row.record)[column.id] for row in table.rows)
            texts = (fields.field_text(self.book.prose, value) for value in values if not value.is_empty)
            return max(map(len, texts), default=0)

        keys = [] if table.key_hidden else [max(len(row.key) for row in table.rows)]
        return table_layout([*keys, *map(longest, columns)])

    def parts_of(self, thing: Named) -> Sequence[Named]:
        return parts_of(self.game, thing)

    def in_runs(self, things: Iterable[Named]) -> list[tuple[bool, list[Named]]]:
        """Neighbours that all have parts, or that all have none."""
        return [(key, list(run)) for key, run in groupby(things, lambda it: bool(self.parts_of(it)))]

    def row_anchors(self, table: Table) -> dict[int, str]:
        """By the rows' places. Only the first copy of a table on a page has them."""
        rows = {} if table in self._anchored else self.book.named_rows(table)
        self._anchored.add(table)
        return {at: row.anchor for at, row in rows.items()}

    def row_key(self, table: Table, row: TableRow) -> Markup:
        entry = fields.key_entry(self.game, table, row)
        return self.link(entry) if entry else escape(fields.key_text(self.game, table, row))


def _entry(owner: Named | None) -> Entry | None:
    return owner if isinstance(owner, Entry) else None
