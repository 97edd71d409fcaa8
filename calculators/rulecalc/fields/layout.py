"""A collection's `layout`, cut to fit one entry."""

import re

from rulecalc.fields.registry import field_values
from rulecalc.model.records import Collection, Entry
from rulecalc.model.source import QUOTE, Prose

_MEMBER = re.compile(r"\bthis\s*\.\s*(\w+)")
_HEADING = re.compile(r" {0,3}(#{1,6}) ")


def field_quoted(collection: Collection, formula: str) -> str | None:
    """The field that a formula names, if it does nothing else."""
    found = _MEMBER.fullmatch(formula.strip())
    return found[1] if found and found[1] in collection.fields else None


def fields_placed(layout: Prose) -> set[str]:
    return {name for quote in QUOTE.finditer(layout.text) for name in _MEMBER.findall(quote["formula"])}


def own_layout(collection: Collection, entry: Entry) -> Prose | None:
    """The entry's own, where its collection's layout does nothing but name a prose field."""
    quote = QUOTE.fullmatch(collection.layout.text.strip()) if collection.layout else None
    name = quote and field_quoted(collection, quote["formula"])
    content = field_values(entry.record)[name].content if name else None
    return content if isinstance(content, Prose) else None


def layout_for(collection: Collection, layout: Prose, entry: Entry) -> Prose:
    """Without the lines that quote only fields that the entry lacks, or the headings left bare."""
    lacking = {name for name, value in field_values(entry.record).items() if value.is_empty}
    kept: list[str] = []
    # Read upwards: the level of the heading that comes next, or 0 at the end, or None before text.
    next_level: int | None = 0
    for line in reversed(layout.text.splitlines()):
        quoted = {field_quoted(collection, quote["formula"]) for quote in QUOTE.finditer(line)}
        if quoted and quoted <= lacking and not line.lstrip().startswith("|"):
            continue
        if heading := _HEADING.match(line):
            if not quoted and next_level is not None and next_level <= len(heading[1]):
                continue
            next_level = len(heading[1])
        elif line.strip(" -*_"):
            next_level = None
        kept.append(line)
    return Prose("\n".join(reversed(kept)), layout.path)
