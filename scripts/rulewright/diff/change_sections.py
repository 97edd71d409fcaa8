"""Lists the things that were added, removed, renamed and changed, as sections of the report."""

from collections.abc import Iterator

from rulecalc.model import Entry, Game, Named
from rulewright.comparing.changes import changes
from rulewright.comparing.outline import attributes
from rulewright.diff.difference_lines import inline, lines_for
from rulewright.diff.findings import Finding, Section


def change_sections(old: Game, new: Game) -> Iterator[Section]:
    added, removed, renamed, changed = [], [], [], []
    for kind, before, after, differences in changes(old, new):
        lines = tuple(lines_for(differences))
        if before and after and before.id != after.id:
            renamed.append(Finding(f"{kind} {after.name}", before.id, after.id, lines))
        elif before and after:
            changed.append(Finding(_heading(kind, after), details=lines))
        elif after:
            added.append(Finding(_heading(kind, after), details=_contents(after)))
        elif before:
            removed.append(Finding(_heading(kind, before)))
    yield Section("Added", tuple(added))
    yield Section("Removed", tuple(removed))
    yield Section("Renamed", tuple(renamed))
    yield Section("Changed", tuple(changed))


def _heading(kind: str, thing: Named) -> str:
    return f"{kind} {thing.name} ({thing.id})"


def _contents(thing: Named) -> tuple[Finding, ...]:
    """An entry is short enough to show whole. Anything else reads better in its file."""
    fields = attributes(thing) if isinstance(thing, Entry) else {}
    return tuple(Finding(f"{key}: {inline(value)}") for key, value in fields.items() if key != "name")
