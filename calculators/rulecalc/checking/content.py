"""Checking what is not a calculator: prose, links, entries, tables and rulings."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from rulecalc.checking.contents import check_contents
from rulecalc.checking.ranges import check_keys
from rulecalc.checking.tables import check_loops, warn_of_endless_rolls
from rulecalc.checking.type_checker import TypeChecker
from rulecalc.errors import DataPath, Fault, RulesError, suggestion
from rulecalc.fields import FIELD_TYPES, field_values
from rulecalc.fields.base import FieldValue
from rulecalc.fields.dice import DiceField
from rulecalc.fields.layout import field_quoted
from rulecalc.language.dice_in_text import are_joined
from rulecalc.language.kinds import TEXT, UNKNOWN, WHOLE, Kind
from rulecalc.model.named import Named
from rulecalc.model.records import Collection, Entry, Field, Record, Table
from rulecalc.model.rulebook import Ruling
from rulecalc.model.source import CellFormula, Formula, Link, Prose
from rulecalc.working.quoting import Quoter

ProseReader = Callable[[Prose], Iterable[Link | Formula | Fault]]
"""Finds the links, quotes and slips in prose. The engine reads no Markdown, so the tools supply this."""


class ContentChecker:
    def __init__(self, checker: TypeChecker, read_prose: ProseReader) -> None:
        self.read_prose = read_prose
        self.checker, self.game = checker, checker.game
        self.more: list[Fault] = []
        """Faults in prose, where one value can hold several."""

    def check(self) -> None:
        game, checker = self.game, self.checker
        for thing in (game, *game.everything()):
            this = thing if isinstance(thing, Entry) else None
            for prose in (thing.summary, thing.text):
                self.prose(prose, this)
            self.links(getattr(thing, "beside", ()))
        self.prose(game.credits)
        self.links(game.screen)
        for kind, links in game.order.items():
            nested = [f"collections/{it}" for it in game.collections] if kind == "chapters" else []
            self.among(links, [*game.kinds[kind], *nested], f"none of the {kind} has the id")
        check_contents(checker)
        for collection in game.collections.values():
            self.collection(collection)
        for table in game.tables.values():
            checker.within(table.path, partial(self.table, table))
        check_loops(checker)
        if not checker.faults:
            warn_of_endless_rolls(checker, self.links_in)
        for ruling in game.rulings.values():
            self.ruling(ruling)
        for formula in game.formulas.values():
            with checker.reporting(formula.path):
                checker.call(formula, dict.fromkeys(formula.params, UNKNOWN))
        for example in (
            example for calculator in game.calculators.values() for example in calculator.examples
        ):
            self.prose(example.text)
            self.links(example.beside)
            checker.rests_on([example.ruling] if example.ruling else [])

    def links(self, links: Iterable[Link]) -> None:
        for link in links:
            self.checker.link(link)

    def links_in(self, prose: Prose) -> list[Link]:
        return [part for part in self.read_prose(prose) if isinstance(part, Link)]

    def among(self, links: Iterable[Link], known: Iterable[str], words: str) -> None:
        names = set(known)
        for link in links:
            if link.text not in names:
                run_together = " " in link.text.strip() and names.issuperset(link.text.split())
                hint = "; put a comma between the ids" if run_together else suggestion(link.text, names)
                self.checker.fault(link.path, f"{words} '{link.text}'{hint}", link.text)

    def prose(self, prose: Prose | None, this: Entry | Collection | None = None) -> None:
        for part in self.read_prose(prose) if prose else ():
            match part:
                case Link():
                    try:
                        self.game.find(part)
                    except RulesError as error:
                        self.more.append(Fault(error.path, error.message, error.near))
                case Formula():
                    if isinstance(this, Collection):
                        self.layout_figure(part, this)
                    else:
                        self.figure(part, this)
                case Fault():
                    self.more.append(part)

    def figure(self, formula: Formula, this: Entry | None) -> Kind:
        """A formula that needs no answers, so it can be worked out now."""
        names = {"this": Kind("entry", self.game.collections[this.collection], this.id)} if this else {}
        if isinstance(formula, CellFormula):
            table = self.game.tables[formula.table]
            is_number = table.key_type in ("range", "integer")
            key = WHOLE if is_number else self.checker.entries_of(table.key_of) if table.key_of else TEXT
            names = {"this": Kind("record", table), "key": key}
        faults = len(self.checker.faults)
        self.checker.top.formula(formula, names)
        if len(self.checker.faults) == faults and formula.path not in self.checker.faults:
            with self.checker.reporting(formula.path):
                Quoter(self.game).quote(formula, this)
        return UNKNOWN

    def layout_figure(self, formula: Formula, collection: Collection) -> None:
        self.checker.top.formula(formula, {"this": Kind("entry", collection)})
        if formula.path in self.checker.faults or field_quoted(collection, formula.text):
            return
        for entry in (entry for entry in collection.entries.values() if not entry.named_only):
            try:
                Quoter(self.game).quote(formula, entry)
            except RulesError as error:
                message = f"for '{entry.name}', {error.message}"
                self.checker.fault(error.path or formula.path, message, error.near or formula.text.strip())
                return

    def fields(self, fields: Mapping[str, Field]) -> None:
        for field in fields.values():
            self.collection_id(field.of, (*field.path, "of"))
            if field.worked_out and field.path[::2] != ("tables", "columns"):
                advice = "elsewhere, use 'type: formula' with this as its 'default'"
                self.checker.fault(field.worked_out.path, f"only a table's column takes 'is'; {advice}")
            elif field.worked_out and (field.required or field.default is not None):
                cause = "a column that is worked out takes neither 'required' nor a 'default'"
                self.checker.fault(field.worked_out.path, cause)
            self.fields(field.fields)

    def collection_id(self, name: str | None, path: DataPath) -> None:
        self.among([Link(name, path)] if name else [], self.game.collections, "unknown collection")

    def entry_ids(self, links: Iterable[Link], collection: str | None) -> None:
        if found := self.game.collections.get(collection or ""):
            self.among(links, found.entries, f"unknown {found.singular.lower()}")

    def record(self, record: Record, this: Entry | None, owner: Named) -> None:
        for name, value in field_values(record).items():
            if value.content is not None or name in record.written:
                path = (*record.path, name)
                self.checker.within(path, partial(self.field_value, value, this, owner))
            elif value.field.required and not (this and this.named_only):
                self.checker.fault(record.path, f"'{owner.name}' needs '{name}'")

    def field_value(self, value: FieldValue[object], this: Entry | None, owner: Named) -> Kind:
        self.entry_ids([link for link, _ in value.entries()], value.field.of)
        for link in value.tables():
            self.among([link], self.game.tables, "unknown table")
            self.checker.uses(("tables", link.text))
        dice = value.content if isinstance(value, DiceField) else None
        if dice and self.game.joined_dice == "highest" and are_joined(dice.text):
            message = f"a dice field would add up '{dice.text}'; for the highest, write it as in 2d8kh1"
            self.checker.fault(dice.path, message, dice.text)
        for member in value.records():
            self.record(member, this, owner)
        with self.checker.reporting(value.field.path):
            value.check(_FieldChecker(self, this))
        return UNKNOWN

    def collection(self, collection: Collection) -> None:
        self.fields(collection.fields)
        self.among(collection.columns, collection.fields, "unknown field")
        self.among(collection.filters or (), collection.fields, "unknown field")
        for link in collection.filters or ():
            if (field := collection.fields.get(link.text)) and not FIELD_TYPES[field.type].filterable:
                self.checker.fault(link.path, f"a list cannot be filtered by a {field.type} field", link.text)
        for entry in collection.entries.values():
            self.record(entry.record, entry, entry)
            if entry.rests_on:
                self.checker.within((*entry.path, "rests_on"), partial(self.rests_on, entry))
        self.prose(collection.layout, collection)

    def rests_on(self, thing: Entry | Table) -> Kind:
        self.checker.rests_on(thing.rests_on)
        return UNKNOWN

    def table(self, table: Table) -> Kind:
        self.checker.link(table.rule)
        self.fields(table.columns)
        self.collection_id(table.key_of, (*table.path, "key", "of"))
        self.entry_ids([Link(row.key, row.record.path) for row in table.rows], table.key_of)
        for row in table.rows:
            self.record(row.record, None, table)
        with self.checker.reporting(table.path):
            check_keys(self.checker, table)
        return self.rests_on(table)

    def ruling(self, ruling: Ruling) -> None:
        for prose in (ruling.book, ruling.ruling, ruling.why):
            self.prose(prose)
        if ruling.default:
            self.among(
                [Link(ruling.default, (*ruling.path, "default"))], ruling.readings, "there is no reading"
            )


class _FieldChecker(NamedTuple):
    content: ContentChecker
    this: Entry | None

    def prose(self, prose: Prose) -> None:
        self.content.prose(prose, self.this)

    def formula(self, formula: Formula) -> None:
        self.content.figure(formula, self.this)
