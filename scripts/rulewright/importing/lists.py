"""The collections and tables of one import: their ids, what links to them, and their files."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from rulewright.importing.destination import Destination
from rulewright.importing.ids import RESERVED_IN_GAME
from rulewright.importing.own_dice import OwnDice
from rulewright.importing.pages.targets import Target, Targets
from rulewright.importing.report import Report, Spot, counted
from rulewright.importing.sheets.collection import NewCollection, files_of
from rulewright.importing.sheets.columns import Json, Typing, described
from rulewright.importing.sheets.numbers import DecimalMark
from rulewright.importing.sheets.sheet import Sheet
from rulewright.importing.sources import Source
from rulewright.importing.tables.judge import Rolled
from rulewright.importing.yaml_text import dump


@dataclass
class Lists:
    destination: Destination
    targets: Targets
    report: Report
    convert: Callable[[Source, str, Spot], str]
    decimal: DecimalMark | None
    dice: OwnDice
    collections: list[str] = field(default_factory=list)
    """The ids of those that have been written, in order."""
    _entries: dict[str, dict[str, str]] = field(default_factory=dict)

    def typing(self, source: Source) -> Typing:
        return Typing(self.report, partial(self.convert, source), self.decimal, dice=self.dice)

    def take(self, ending: str, name: str, within: str) -> str:
        """An id. `ending` is added to a word that is reserved, and `within` to one that is taken."""
        wanted = self.destination.lists.spell(name)
        wanted += ending * (wanted in RESERVED_IN_GAME)
        self.destination.make_way_for_list(wanted)
        return self.destination.lists.take(wanted, f"{within} {wanted}")

    def name_collection(self, source: Source, sheet: Sheet) -> NewCollection:
        collection = NewCollection(
            sheet, self.take("_list", sheet.name, source.path.parent.name), self.report
        )
        target = Target(f"collections/{collection.id}", sheet.title)
        self.targets.add_file(source, target)
        known = self._entries[collection.id] = {}
        for (entry_id, name), row in zip(collection.names.items(), sheet.rows, strict=True):
            self.targets.add_entry(target, Target(f"{collection.id}/{entry_id}", name))
            for key in filter(None, (name, entry_id, *map(row.text, ("id", "ID", "index", "slug")))):
                known.setdefault(key.casefold(), entry_id)
        return collection

    def write_collection(
        self, source: Source, collection: NewCollection, typing: Typing, parent: str = ""
    ) -> None:
        others = {key: it for key, it in self._entries.items() if key != collection.id}
        content = collection.content(replace(typing, others=others, owner=collection.sheet.title))
        if parent:
            content = {"name": content["name"], "parent": parent} | content
        file = self.destination.file_for("collections", collection.id)
        for name, text in files_of(collection.id, file, content):
            self.destination.plan.add(name, text)
        self.collections.append(collection.id)
        entries = counted(len(collection.names), "entry", "entries")
        made = f"{source.name}: collection '{collection.id}', {entries}"
        self.report.made += [made, *described(content.get("fields", {}))]

    def write_table(self, table_id: str, head: Json, table: Rolled) -> str:
        """Gives its line for the report."""
        content = {key: it for key, it in head.items() if it} | table.content
        self.destination.plan.add(self.destination.file_for("tables", table_id), dump(content))
        return f"table '{table_id}', {table.summary}"
