"""Ids for chapters, rules and entries, and the names by which links know them."""

import re
from collections import Counter

from rulewright.importing.destination import Destination
from rulewright.importing.ids import RESERVED_IN_GAME
from rulewright.importing.ledger import Origin
from rulewright.importing.pages.contents import Part
from rulewright.importing.pages.page import Page, Section
from rulewright.importing.pages.stat_blocks import StatBlocks
from rulewright.importing.pages.targets import Target, Targets, signs_spelt


def id_of(target: Target) -> str:
    return target.link.rpartition("/")[2]


def name_chapters(parts: list[tuple[Part, Part | None]], destination: Destination) -> None:
    """`parts` come each with the one that it is in."""

    def wanted(part: Part, parent: Part | None) -> tuple[Origin, list[str]]:
        above = parent.section.name if parent else ""
        if part.page and part.is_whole_page:
            stem, folder = part.page.stem, part.page.source.path.parent.name
            own = signs_spelt(stem) if stems[destination.chapters.spell(stem)] > 1 else stem
            return part.page.origin(part.section), [own, f"{folder} {own}"]
        name = part.folder.name if part.folder else part.section.name
        origin = part.page.origin(part.section) if part.page else Origin("", above, name)
        return origin, [name, f"{above} {name}"]

    stems = Counter(
        destination.chapters.spell(it.page.stem) for it, _ in parts if it.page and it.is_whole_page
    )
    # Of two files with one name, the one nearer the top keeps it.
    pages = [it for it in parts if it[0].is_whole_page]
    pages.sort(key=lambda it: len(it[0].page.source.path.parts) if it[0].page else 0)
    for group in (pages, [it for it in parts if not it[0].is_whole_page]):
        ids = destination.chapters.take_all([wanted(*it) for it in group])
        for (part, _), chapter_id in zip(group, ids, strict=True):
            part.section.target.link = f"chapters/{chapter_id}"
            destination.make_way_for_chapter(chapter_id)
        # Only a file takes the place of a chapter that the game has.
        existing = destination.game.chapters if destination.game else ()
        destination.chapters.taken |= {
            it
            for it in existing
            if destination.stays("chapters", it) and destination.is_authors("chapters", it)
        }


def name_rules(parts: list[Part], destination: Destination) -> None:
    sections = [(part, it) for part in parts for it in part.section.walk() if it is not part.section]
    uses = Counter(destination.rules.spell(section.name) for _, section in sections)
    wanted = []
    for part, section in sections:
        assert part.page
        # Each of twenty sections called "Gear" is known by what it is part of.
        within = [f"{it.name} {section.name}" for it in (section.parent,) if it and it is not part.section]
        names = [section.name, *within, f"{id_of(part.section.target)} {section.name}"]
        wanted.append((part.page.origin(section), names[uses[destination.rules.spell(section.name)] > 2 :]))
    for (_, section), rule_id in zip(sections, destination.rules.take_all(wanted), strict=True):
        section.target.link = rule_id


def name_entries(blocks: StatBlocks, destination: Destination, targets: Targets) -> None:
    first, intro = blocks.members[0], blocks.intro
    stem = intro.page.stem if intro and intro.page else blocks.name
    wanted = destination.lists.spell(stem)
    wanted += "_list" * (wanted in RESERVED_IN_GAME)
    origin = Origin(
        first.page.source.name if first.section.parent else first.page.source.name.rpartition("/")[0],
        "",
        blocks.name,
    )
    [list_id] = destination.lists.take_all([(origin, [wanted, f"{blocks.parent.section.name} {wanted}"])])
    # An import that kept no record made a chapter of every page.
    pages = [it.page for it in blocks.members if it.section is it.page.opening]
    for page in (
        [*pages, *filter(None, [intro.page if intro else None])] if not destination.plan.ledger.files else ()
    ):
        if (chapter_id := destination.chapters.spell(page.stem)) not in destination.chapters.given:
            destination.make_way_for_chapter(chapter_id)
    blocks.target.link, blocks.target.name = f"collections/{list_id}", blocks.name
    ids = destination.ids(f"collections/{list_id}", "entry", "_", [])
    named = [
        (it.page.origin(it.section), [re.sub("#", "", signs_spelt(it.section.name))]) for it in blocks.members
    ]
    for member, entry_id in zip(blocks.members, ids.take_all(named), strict=True):
        # Its own headings stay in its text, so links to them lead to it.
        for section in member.section.walk():
            section.target.link, section.target.name = f"{list_id}/{entry_id}", member.section.name
        targets.add_entry(blocks.target, member.section.target)
    for section in intro.section.walk() if intro else ():
        section.target.link, section.target.name = blocks.target.link, blocks.name


def name_the_rest(
    pages: list[Page], sections: list[Section], destination: Destination, targets: Targets
) -> None:
    """A wiki link may name any page or heading, and any link may lead to what the game has already."""
    for page in pages:
        for name in (page.name, *page.listed("aliases", "alias")):
            targets.add_name(name, page.opening.target)
    for section in sections:
        targets.add_name(section.name, section.target)
    if not (game := destination.game):
        return
    for chapter in game.chapters.values():
        if destination.stays("chapters", chapter.id):
            target = Target(f"chapters/{chapter.id}", chapter.name)
            targets.add_earlier(chapter.id, target)
            target.add_heading(chapter.name, target)
            for rule in chapter.rules:
                target.add_heading(rule.name, Target(rule.id, rule.name))
                targets.add_name(rule.id, Target(rule.id, rule.name))
    for collection in game.collections.values():
        if destination.stays("collections", collection.id):
            target = Target(f"collections/{collection.id}", collection.name)
            targets.add_earlier(collection.id, target)
            for entry in collection.entries.values():
                targets.add_entry(target, Target(f"{collection.id}/{entry.id}", entry.name))
