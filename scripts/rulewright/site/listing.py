"""Which of a collection's facts stand in columns, and which are left for a stat block."""

from dataclasses import dataclass

from rulecalc.model.records import Collection, Field
from rulewright.site.backlinks import Backlinks, Heading
from rulewright.site.fields import NUMERIC, has_value


@dataclass(frozen=True)
class Listing:
    columns: list[Field]
    backlink_columns: list[Heading]
    other_fields: list[Field]
    other_backlinks: list[Heading]
    wordy: bool
    """Too wide for a phone as a grid, so its rows are stacked there."""

    @classmethod
    def of(cls, collection: Collection, backlinks: Backlinks) -> "Listing":
        entries = collection.entries.values()
        fields = {
            field.id: field
            for field in collection.fields.values()
            if not field.hidden and any(has_value(field, entry.record) for entry in entries)
        }
        wanted = [link.text for link in collection.columns] or fields
        columns = [fields[field_id] for field_id in wanted if field_id in fields]
        headings = backlinks.headings(collection.id)
        # An entry without a page has only its row in which to say what refers to it.
        in_rows = not collection.pages or any(entry.named_only for entry in entries)
        backlink_columns = [heading for heading in headings if heading.declared and (in_rows or not columns)]
        return cls(
            columns=columns,
            backlink_columns=backlink_columns,
            other_fields=[field for field in fields.values() if field not in columns],
            other_backlinks=[heading for heading in headings if heading not in backlink_columns],
            wordy=bool(backlink_columns)
            or any(field.type not in (*NUMERIC, "toggle", "formula") for field in columns)
            or (len(columns) > 2 and any(entry.summary for entry in entries)),
        )
