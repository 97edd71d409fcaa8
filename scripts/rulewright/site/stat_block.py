"""An entry's fields as a stat block: by its collection's `layout`, or else by their shape."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

from rulecalc.fields import (
    FIELD_TYPES,
    DiceField,
    field_quoted,
    field_values,
    fields_placed,
    layout_for,
    own_layout,
)
from rulecalc.model import Entry, Field, Prose, Record
from rulewright.site.fields import field_html, field_text, shown_values
from rulewright.site.prose import ProseRenderer
from rulewright.site.rendering import render

# In letters.
SHORT_VALUE = 14
LONGEST_CELL = 40
MOST_RECORD_COLUMNS = 5
_RECORD_MEMBER = re.compile(r"this\.(?P<field>\w+)\[(?P<at>[0-9]{1,4})\]\.(?P<member>\w+)")


class StatLine(NamedTuple):
    label: str
    shape: str
    """`short`, `long` or `records`."""
    value: Markup


class StatBlocks:
    def __init__(self, prose: ProseRenderer) -> None:
        self._prose = prose
        self._layouts: dict[Entry, Prose] = {}

    def laid_out(self, entry: Entry, root: str) -> Markup:
        collection = self._prose.game.collections[entry.collection]
        if not collection.layout or entry.named_only:
            return Markup()
        if entry not in self._layouts:
            self._layouts[entry] = layout_for(
                collection, own_layout(collection, entry) or collection.layout, entry
            )

        def field(formula: str) -> Markup | None:
            name = field_quoted(collection, formula)
            return (
                self.value(collection.fields[name], entry.record, root, entry)
                if name
                else self._as_written(formula, entry)
            )

        return self._prose.layout(self._layouts[entry], root, entry, field)

    def _as_written(self, formula: str, entry: Entry) -> Markup | None:
        """A record's dice keep the book's spelling: d8, and not 1d8."""
        found = _RECORD_MEMBER.fullmatch(formula.strip())
        holder = field_values(entry.record).get(found["field"]) if found else None
        if not found or not holder or int(found["at"]) >= len(holder.records()):
            return None
        value = field_values(holder.records()[int(found["at"])]).get(found["member"])
        if not isinstance(value, DiceField) or not value.content:
            return None
        return escape(re.sub("^(\\d*)d", rf"\g<1>{self._prose.game.die_letter or 'd'}", value.content.text))

    def unplaced(self, fields: Sequence[Field], entry: Entry) -> list[Field]:
        """Whatever a layout does not use follows it, so that nothing is lost."""
        collection = self._prose.game.collections[entry.collection]
        own = own_layout(collection, entry)
        quoting = [] if entry.named_only else [collection.layout, own, own and entry.text]
        placed = {name for prose in quoting if prose for name in fields_placed(prose)}
        return [field for field in fields if field.id not in placed]

    def lines(self, fields: Sequence[Field], record: Record, root: str, this: Entry) -> Iterator[StatLine]:
        """Neighbours that are labelled "Speed: walk" and "Speed: swim" share a line."""

        def group(field: Field) -> str | Field:
            is_single = field.type in ("records", "prose") or not field.label
            return field if is_single else field.label.partition(": ")[0]

        for label, members in groupby(fields, group):
            first, *others = members
            if isinstance(label, Field) or (
                not others and sum(group(it) == label for it in record.fields.values()) < 2
            ):
                value = field_values(record)[first.id]
                is_short = not value.records() and len(field_text(self._prose, value, this)) <= SHORT_VALUE
                shape = "records" if value.records() else "short" if is_short else "long"
                yield StatLine(first.label, shape, self.value(first, record, root, this))
                continue
            parts = []
            for field in (first, *others):
                part = field.label.partition(": ")[2]
                value_shown = "" if part and field.type == "toggle" else self.value(field, record, root, this)
                parts.append(Markup(" ").join(filter(None, (part, value_shown))))
            yield StatLine(label, "long", Markup(", ").join(parts))

    def value(self, field: Field, record: Record, root: str, this: Entry) -> Markup:
        """Records of a few short values make a table. Others make a paragraph each, led by their name."""
        records = field_values(record)[field.id].records()
        if not records:
            return field_html(self._prose, field, record, root, this)
        values = [value for member in records for value in shown_values(member)]
        used = {value.field for value in values}
        columns = [column for column in field.fields.values() if column in used]
        is_grid = 1 < len(columns) <= MOST_RECORD_COLUMNS and all(
            not value.records()
            and not isinstance(value.content, Prose)
            and len(field_text(self._prose, value, this)) <= LONGEST_CELL
            for value in values
        )
        return Markup(
            render(
                "records",
                field=field,
                records=[_parts(member) for member in records],
                columns=columns if is_grid else [],
                numeric=[column for column in columns if FIELD_TYPES[column.type].numeric],
                lines=partial(self.lines, root=root, this=this),
                cell=partial(self.value, root=root, this=this),
            ).strip()
        )


def _parts(record: Record) -> dict[str, object]:
    """A record's name is its first field, if that is words. Its only prose needs no label."""
    values = shown_values(record)
    first = next(iter(record.fields.values()))
    name = [it for it in values[:1] if it.field is first and (isinstance(it.content, str) or it.entries())]
    prose = [it for it in values if isinstance(it.content, Prose)]
    body = prose if len(prose) == 1 else []
    return {
        "record": record,
        "name": [it.field for it in name],
        "facts": [it.field for it in values if it not in name and it not in body and not it.records()],
        "body": [it.field for it in body],
        "inner": [it.field for it in values if it.records()],
    }
