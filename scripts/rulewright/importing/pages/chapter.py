"""A part of the book as a chapter, or as several if one file cannot hold it."""

import re
import textwrap
from collections.abc import Callable, Iterator

from rulewright.importing.destination import Destination
from rulewright.importing.ids import short
from rulewright.importing.pages.naming import id_of
from rulewright.importing.pages.page import Section
from rulewright.importing.sheets.collection import ROOMY_FILE
from rulewright.importing.sheets.columns import Json
from rulewright.importing.yaml_text import dump

_LONGEST_RULE = ROOMY_FILE // 2


def chapter_files(
    chapter: Section, head: Json, blocks_of: Callable[[Section], list[str]], destination: Destination
) -> dict[str, str]:
    """By their chapters' ids. `head` holds the keys that come before the text."""

    def continued(section: Section, texts: list[str], level: int) -> Iterator[Json]:
        name = short(f"{section.name}, continued")
        yield from (
            {"id": destination.rules.take(name), "name": name, "level": level, "text": it} for it in texts
        )

    def rules_in(parent: Section, level: int) -> Iterator[Json]:
        for section in parent.children:
            text, *overflow = _in_parts(blocks_of(section))
            yield {"id": section.target.link, "name": section.name, "level": level, "text": text}
            yield from continued(section, overflow, level)
            yield from rules_in(section, level + 1)

    opening, *overflow = _in_parts(blocks_of(chapter))
    first = chapter_id = id_of(chapter.target)
    files = {chapter_id: dump(_filled({"name": chapter.name, **head, "text": opening}))}
    size, level = len(files[chapter_id].encode()), 0
    for rule in [*continued(chapter, overflow, 1), *rules_in(chapter, 1)]:
        if size + len(_listed(rule).encode()) > ROOMY_FILE:
            chapter_id = destination.chapters.take(f"{first[:45]}-part-{len(files) + 1}")
            name = short(f"{chapter.name}, part {len(files) + 1}")
            files[chapter_id], size, level = dump({"name": name, "parent": first}), 0, 0
        lead, level = "\n" if level else "rules:\n", min(rule["level"], level + 1, 6)
        written = lead + _listed(rule | {"level": level * (level > 1)})
        files[chapter_id] += written
        size += len(written.encode())
    return files


def _filled(keys: Json) -> Json:
    return {key: value for key, value in keys.items() if value}


def _listed(rule: Json) -> str:
    return "  - " + dump(_filled(rule), 4).lstrip()


def _size(text: str) -> int:
    """Once it is indented in its file."""
    return len(text.encode()) + 6 * text.count("\n") + 8


def _in_parts(blocks: list[str]) -> list[str]:
    """As few texts as a rule's length allows, and at least one."""
    pieces = [piece for block in blocks if block for piece in _cut(block)]
    return ["\n\n".join(group) for group in _grouped(pieces)]


def _grouped(pieces: list[str]) -> list[list[str]]:
    groups: list[list[str]] = [[]]
    size = 0
    for piece in pieces:
        if size and size + _size(piece) > _LONGEST_RULE:
            groups.append([])
            size = 0
        groups[-1].append(piece)
        size += _size(piece)
    return groups


def _cut(block: str) -> list[str]:
    """A block that is too long for a rule is cut between lines. Each part of a table has the header."""
    if _size(block) <= _LONGEST_RULE:
        return [block]
    lines = block.split("\n")
    head = lines[:2] if block.startswith("|") else lines[:1] if block.startswith("```") else []
    tail = lines[-1:] if block.startswith("```") else []
    body = [part for line in lines[len(head) : len(lines) - len(tail)] for part in _wrapped(line)]
    return ["\n".join([*head, *group, *tail]) for group in _grouped(body)]


def _wrapped(line: str) -> list[str]:
    if _size(line) <= _LONGEST_RULE:
        return [line]
    # The spaces within a link are no place to cut.
    whole = re.sub(r"\[\[.{1,600}?\]\]", lambda link: link[0].replace(" ", "\0"), line)
    return [part.replace("\0", " ") for part in textwrap.wrap(whole, 2000, break_on_hyphens=False)]
