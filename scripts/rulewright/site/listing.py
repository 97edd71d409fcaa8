"""Which of a collection's facts stand in columns, and which are left for a stat block."""

from collections.abc import Iterable

from rulecalc.model.records import Collection
from rulewright.site.backlinks import Backlinks
from rulewright.site.fields import field_html, has_value
from rulewright.site.prose import ProseRenderer

# Widths, in letters.
PHONE_WIDTH = 46
COLUMN_GAP = 2
SUMMARY_WIDTH = 24


class Listing:
    def __init__(self, collection: Collection, backlinks: Backlinks, prose: ProseRenderer) -> None:
        entries = collection.entries.values()
        fields = {
            field.id: field
            for field in collection.fields.values()
            if not field.hidden and any(has_value(field, entry.record) for entry in entries)
        }
        wanted = [link.text for link in collection.columns] or fields
        self.columns = [fields[field_id] for field_id in wanted if field_id in fields]
        self.other_fields = [field for field in fields.values() if field not in self.columns]

        headings = backlinks.headings(collection.id)
        self.backlink_columns = [
            heading
            for heading in headings
            # A column that is mostly empty only squeezes the others.
            if heading.declared
            and 2 * sum(heading in backlinks.to(entry) for entry in entries) > len(entries)
            if not (collection.pages and self.columns)
        ]
        self.other_backlinks = [heading for heading in headings if heading not in self.backlink_columns]

        self._name_width = _width(collection.singular, (entry.name for entry in entries))
        self._has_summaries = any(entry.summary for entry in entries)
        self._columns_width = sum(
            _width(field.label, (field_html(prose, field, it.record, "", it).striptags() for it in entries))
            for field in self.columns
        )

    def is_wordy(self, summaries: bool, backlinks: bool) -> bool:
        """Too wide for a phone as a grid, so that its rows are stacked there."""
        if backlinks and self.backlink_columns:
            return True
        first = SUMMARY_WIDTH if summaries and self._has_summaries else self._name_width
        return bool(self.columns) and first + self._columns_width > PHONE_WIDTH


def _width(heading: str, cells: Iterable[str]) -> int:
    """A heading may wrap."""
    return COLUMN_GAP + max(map(len, [*heading.split(), *cells]), default=0)
