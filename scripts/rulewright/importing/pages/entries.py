"""Stat blocks as a collection. Each keeps its own wording, with its figures quoted from its fields."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from rulewright.importing.ids import Ids, short, title_from
from rulewright.importing.own_dice import JOINED
from rulewright.importing.pages.figures import (
    NUMBER,
    Figure,
    NamedDice,
    dice_in_paragraph,
    dice_in_pieces,
    dice_in_stats,
    figures_in,
    subtitle_terms,
)
from rulewright.importing.pages.links import literal
from rulewright.importing.pages.naming import id_of
from rulewright.importing.pages.page import Page
from rulewright.importing.pages.parsing import spot_of
from rulewright.importing.pages.sections import SectionWriter
from rulewright.importing.pages.stat_blocks import Member, StatBlocks, is_figure
from rulewright.importing.pages.targets import Targets, exact
from rulewright.importing.report import Spot
from rulewright.importing.sheets.collection import NOT_FIELDS
from rulewright.importing.sheets.columns import Json, Typing
from rulewright.importing.sheets.sheet import SheetRow

BLOCK, ATTACKS = "block", "attacks"
_LEADING_NUMBER = re.compile(rf"{NUMBER}(?= ?(?:\\?[(\[].*)?$)")
_LINK = re.compile(r"\[\[([^][|]+)(?:\|[^][]*)?\]\]")
_MOSTLY = 0.8
_MOST_COLUMNS = 8
_LONGEST_CELL = 20


@dataclass
class _Entry:
    member: Member
    spot: Spot
    blocks: list[str]
    stat_blocks: int = 0
    """How many of its blocks, from the first, hold its figures."""
    figures: dict[str, tuple[int, Figure]] = field(default_factory=dict)
    """By their labels in lower case, each with the number of its block."""
    dice: list[tuple[int, NamedDice]] = field(default_factory=list)
    values: Json = field(default_factory=dict)
    quotes: list[tuple[int, int, int, str]] = field(default_factory=list)
    """A block, a start and an end in it, and the formula that stands there."""


@dataclass
class EntryWriter:
    writer_for: Callable[[Page], SectionWriter]
    typing: Typing
    targets: Targets
    letter: str

    def collection(self, blocks: StatBlocks) -> tuple[Json, dict[str, Json]]:
        """The keys of its own file, and its entries by id."""
        entries = [self._read(member, blocks.shared) for member in blocks.members]
        has_attacks = 4 * sum(bool(it.dice) for it in entries) >= len(entries)
        ids = Ids("field", "_", [*NOT_FIELDS, BLOCK, *[ATTACKS] * has_attacks])
        fields: Json = {}
        attacks_label, in_tables = "", set()
        for label, holders in self._labels(entries, blocks.shared):
            written = Counter(it.figures[label][1].label for it in holders).most_common(1)[0][0]
            if has_attacks and 2 * sum(_holds_dice(it, label) for it in holders) > len(holders):
                attacks_label = written
            else:
                fields |= self._field(label, written, holders, ids, blocks)
                in_tables |= (
                    {[*fields][-1]}
                    if holders[0].blocks[holders[0].figures[label][0]].startswith("|")
                    else set()
                )
        if has_attacks:
            fields[ATTACKS] = self._attacks(entries) | ({"label": attacks_label} if attacks_label else {})
        self._note_lacks(entries, blocks)
        columns = _columns(fields, entries, in_tables)
        fields |= _subtitle_fields(entries, ids)
        head = {
            "pages": True,
            "columns": columns,
            "layout": f"{{{{ this.{BLOCK} }}}}",
            "fields": fields | {BLOCK: {"type": "prose"}},
        }
        return head, {id_of(it.member.section.target): _content(it) for it in entries}

    def _read(self, member: Member, shared: list[str]) -> _Entry:
        page, section = member.page, member.section
        lines = [
            f"**{literal(title_from(key))}:** {literal(it)}" for key, it in member.shown_front(shared).items()
        ]
        blocks = [*filter(None, ["\n".join(lines)]), *self.writer_for(page).whole(section)]
        entry = _Entry(
            member, spot_of(section.heading) if section.heading else Spot(page.source.name, 1), blocks
        )
        found: list[tuple[int, Figure]] = []
        for at, text in enumerate(blocks):
            if (at and text.startswith("#")) or text.startswith("![["):
                break
            found += [(at, figure) for figure in figures_in(text)]
        for at, figure in found:
            entry.figures.setdefault(_key(figure.label), (at, figure))
        holding = {at for key, (at, _) in entry.figures.items() if key in map(_key, shared)}
        entry.stat_blocks = max(holding, default=-1) + 1
        entry.figures = {key: it for key, it in entry.figures.items() if it[0] < entry.stat_blocks}
        for at, text in enumerate(blocks):
            named = (
                [*dice_in_stats(text), *dice_in_pieces(text)] if at in holding else [*dice_in_paragraph(text)]
            )
            entry.dice += [
                (at, it)
                for it in sorted(named, key=lambda it: it.start)
                if (JOINED.fullmatch(it.dice) or self.typing.dice.notation(it.dice))
                and _key(it.name) not in map(_key, shared)
            ]
        for _, dice in entry.dice:
            entry.figures.pop(_key(dice.name), None)
        return entry

    def _labels(self, entries: list[_Entry], shared: list[str]) -> Iterator[tuple[str, list[_Entry]]]:
        """In the order that the fullest entries have them, each with the entries that have it."""
        fullest = sorted(entries, key=lambda it: -len(it.figures))
        for label in dict.fromkeys(key for it in fullest for key in it.figures):
            holders = [it for it in entries if label in it.figures]
            is_common = len(holders) > 1 and is_figure(
                [_LINK.sub("link", it.figures[label][1].value) for it in holders]
            )
            if label in map(_key, shared) or is_common:
                yield label, holders

    def _field(self, key: str, label: str, holders: list[_Entry], ids: Ids, blocks: StatBlocks) -> Json:
        """Its declaration. It fills in each entry's value, and the quote of that."""
        values = {id(it): it.figures[key][1].value for it in holders}
        numbers = {at: found[0] for at, it in values.items() if (found := _LEADING_NUMBER.match(it))}
        if len(numbers) >= _MOSTLY * len(values):
            for odd in (it for it in holders if id(it) not in numbers and re.search(r"\w", values[id(it)])):
                cause = f"the {label} of '{odd.member.section.name}' is no number, so its field is empty"
                self.typing.report.note(odd.spot, cause, "odd figure")
            values, holders = numbers, [it for it in holders if id(it) in numbers]
        heading = label[0].upper() + label[1:]
        rows = [SheetRow(it.spot, {heading: values[id(it)]}) for it in holders]
        if linked := self._entries_named([values[id(it)] for it in holders], blocks):
            name = ids.take(label, f"own {label}")
            declared, records = {name: linked[0] | {"label": heading}}, [{name: it} for it in linked[1]]
        else:
            declared, records = self.typing.read(rows, [heading], ids)
        [name] = declared
        if (
            not re.search(r"\d[.,]\d{3}", " ".join(values.values()))
            and re.search(r"\d{4}", " ".join(values.values()))
            and declared[name]["type"] == "integer"
        ):
            declared[name]["grouping"] = False
        for entry, record in zip(holders, records, strict=True):
            at, figure = entry.figures[key]
            entry.values |= record
            entry.quotes += [
                (at, figure.start, figure.start + len(values[id(entry)]), f"this.{name}")
            ] * bool(record)
        return declared

    def _entries_named(self, values: list[str], own: StatBlocks) -> tuple[Json, list[object]] | None:
        """Where every value names entries of one other collection, the field holds those."""
        names = [[it.strip(" *_.") for it in re.split(r"[,;](?![^[]*\]\])", value)] for value in values]
        for link, entries in self.targets.entries.items():
            by_link = {it.link: it for it in entries.values()}
            found = [
                [
                    by_link.get(ours[1]) if (ours := _LINK.fullmatch(it)) else entries.get(exact(it))
                    for it in each
                ]
                for each in names
            ]
            if link != own.target.link and all(map(all, found)):
                ids = [[id_of(it) for it in each if it] for each in found]
                is_list = any(len(it) > 1 for it in ids)
                return {"type": "list" if is_list else "entry", "of": link.partition("/")[2]}, [
                    it if is_list else it[0] for it in ids
                ]
        return None

    def _attacks(self, entries: list[_Entry]) -> Json:
        for entry in entries:
            for number, (at, named) in enumerate(entry.dice):
                is_joined = bool(JOINED.fullmatch(named.dice))
                damage = self.typing.dice.notation(named.dice).replace(" ", "")
                notes = ", ".join(filter(None, ["" if damage else named.dice, named.notes]))
                record = {"name": short(named.name), "damage": damage, "notes": short(notes)}
                entry.values.setdefault(ATTACKS, []).append({key: it for key, it in record.items() if it})
                # Joined dice stay as the game writes them, so the name is what shows the record.
                start = entry.blocks[at].rfind(named.name, 0, named.start)
                span = (
                    (start, start + len(named.name), "name")
                    if is_joined
                    else (named.start, named.start + len(named.dice), "damage")
                )
                entry.quotes += [(at, span[0], span[1], f"this.{ATTACKS}[{number}].{span[2]}")] * (
                    span[0] >= 0
                )
        kinds = {"name": "text", "damage": "dice", "notes": "text"}
        return {"type": "records", "fields": {name: {"type": kind} for name, kind in kinds.items()}}

    def _note_lacks(self, entries: list[_Entry], blocks: StatBlocks) -> None:
        usual = [
            key
            for key in map(_key, blocks.shared)
            if sum(key in it.figures for it in entries) >= 0.9 * len(entries)
        ]
        for entry in entries:
            if lacking := [key for key in usual if key not in entry.figures]:
                name = entry.member.section.name
                cause = f"'{name}' lacks the {', '.join(lacking)} that the rest have; write it as they do"
                self.typing.report.note(entry.spot, cause, "lacking figures")


def _columns(fields: Json, entries: list[_Entry], in_tables: set[str]) -> list[str]:
    """The list's columns. Of too many, a table of scores goes first, and then words that are long or rare."""

    def is_handy(name: str) -> bool:
        values = [it.values[name] for it in entries if name in it.values]
        is_long = fields[name]["type"] == "text" and sum(map(len, values)) > _LONGEST_CELL * len(values)
        return not is_long and 2 * len(values) > len(entries)

    columns = [name for name, it in fields.items() if it["type"] != "prose"]
    for keeps in (lambda name: name not in in_tables, is_handy) if len(columns) > _MOST_COLUMNS else ():
        fewer = [*filter(keeps, columns)]
        columns = fewer if len(fewer) > 1 else columns
    return columns[:_MOST_COLUMNS]


def _subtitle_fields(entries: list[_Entry], ids: Ids) -> Json:
    """Fields to filter by, for the terms under each name. They have no labels, so their values stand in."""
    terms = [subtitle_terms(it.blocks[0]) if it.stat_blocks else [] for it in entries]
    seconds = Counter(it[1].value for it in terms if it[1:])
    for each in terms:
        # Beside "2nd-level evocation" stands "Evocation cantrip".
        if each[1:] and seconds[each[0].value.lower()] > 1:
            each[:2] = each[1], each[0]._replace(value=each[0].value.lower())
    fields: Json = {}
    for place in range(3):
        holders = [(entry, each[place]) for entry, each in zip(entries, terms, strict=True) if each[place:]]
        values = Counter(term.value for _, term in holders)
        if len(holders) >= _MOSTLY * len(entries) and 1 < len(values) <= len(holders) / 2:
            name = ids.take("kind")
            fields[name] = {
                "type": "text",
                "label": short(f"{', '.join(it for it, _ in values.most_common(2))}…"),
            }
            for entry, term in holders:
                entry.values[name] = term.value
                entry.quotes.append((0, term.start, term.start + len(term.value), f"this.{name}"))
    return fields


def _key(label: str) -> str:
    return label.casefold().replace("_", " ").replace("-", " ")


def _holds_dice(entry: _Entry, label: str) -> bool:
    block, figure = entry.figures[label]
    return any(at == block and 0 <= dice.start - figure.start < len(figure.value) for at, dice in entry.dice)


def _content(entry: _Entry) -> Json:
    blocks, reach = [*entry.blocks], (len(entry.blocks), 0)
    for at, start, end, formula in sorted(entry.quotes, reverse=True):
        if (at, end) <= reach:
            blocks[at] = f"{blocks[at][:start]}{{{{ {formula} }}}}{blocks[at][end:]}"
            reach = (at, start)
    # In a stat block every line stays a line.
    block = "\n\n".join(blocks[: entry.stat_blocks]).replace("\\\n", "\n")
    return {**entry.values, BLOCK: block, "text": "\n\n".join(blocks[entry.stat_blocks :])}
