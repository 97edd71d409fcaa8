"""All the nested data of one import, named together so that its ids can be followed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile

from rulewright.importing.ids import short
from rulewright.importing.lists import Lists
from rulewright.importing.nested import tables
from rulewright.importing.nested.chapters import Chapters, aliases_of, words_of
from rulewright.importing.nested.documents import Document, Documents
from rulewright.importing.nested.entries import sheet_of
from rulewright.importing.nested.outline import Part
from rulewright.importing.nested.references import References
from rulewright.importing.pages.targets import Target
from rulewright.importing.report import counted
from rulewright.importing.sheets.columns import Json, Typing
from rulewright.importing.sheets.objects import CREDITS, credit_of, name_of
from rulewright.importing.sheets.parsing import Object
from rulewright.importing.sources import Source
from rulewright.importing.yaml_text import dump
from rulewright.loading.messages import quoted

Job = Callable[[], None]


class Library:
    def __init__(self, documents: Documents, lists: Lists) -> None:
        self._lists, self._credits = lists, documents.credits
        self.documents = list(documents.outlined())
        parts = [
            it
            for each in self.documents
            for section in each.sections
            for it in section.within("group", "entry", "table")
        ]
        self._references = References(parts)
        for part in parts:
            own = self._references.resolve(part.own, part)
            assert isinstance(own, Object)
            part.own = own
            for _, row in part.rows.rows if part.rows else ():
                row |= {key: self._references.resolve(it, part) for key, it in row.items()}
        names = [section.name for each in self.documents for section in each.sections]
        self._shared = _shared_opening(names)
        self.name = ""
        """The game's, if a file of several sections gives one."""
        self.chapters: list[str] = []

    @property
    def credits(self) -> str:
        """Of several, each says what it covers, since their licences may differ."""
        covered = (
            f" ({', '.join(it)})" * bool(it and len(self._credits) > 1) for it in self._credits.values()
        )
        return "\n\n".join(map(str.__add__, self._credits, covered))

    def name_all(self) -> Iterator[Job]:
        for document in self.documents:
            self._read_head(document)
            typing = self._lists.typing(document.source)
            typing = replace(
                typing, convert=self._references.converter(typing.convert), is_from_a_program=True
            )
            for section in document.sections:
                yield from self._name_section(document.source, section, typing)

    def _read_head(self, document: Document) -> None:
        """What is outside every section credits or names the game, or else opens the first section."""
        head, first = document.head, document.sections[0]
        name = name_of(head)
        if credit := credit_of(head):
            self._credits = {credit: {}} | self._credits
            head = Object.of([pair for pair in head.items() if pair[0] not in CREDITS], head.spot)
        if len(document.sections) > 1 and not self.name:
            self.name = name
        said = [name] * (name not in ("", self.name, first.name) and not credit) + words_of(head)
        for words in said:
            self._lists.report.note(
                head.spot, f"{quoted(words)} is outside any list, and is kept as an introduction"
            )
        first.own["text"] = "\n\n".join(said)

    def _name_section(self, source: Source, section: Part, typing: Typing) -> Iterator[Job]:
        lists, groups = self._lists, list(section.within("group"))
        loose = [it for owner in (section, *groups) for it in owner.parts if it.kind == "table"]
        has_chapter = len(loose) > 1 or (len(groups) > 1 and any(words_of(it.own) for it in groups))
        chapters = Chapters(section, lists.destination) if has_chapter else None
        said = [] if chapters else [words for it in (section, *groups) for words in words_of(it.own)]
        if entries := list(section.within("entry")):
            sheet = replace(sheet_of(section, lists.report), name=section.name, remarks=said)
            sheet.shorter_name = section.name.removeprefix(self._shared)
            collection, said = lists.name_collection(source, sheet), []
            section.link = f"collections/{collection.id}"
            for entry, entry_id in zip(entries, collection.names, strict=True):
                entry.link = f"{collection.id}/{entry_id}"
            parent = chapters.ids[section] if chapters else ""
            yield partial(lists.write_collection, source, collection, typing, parent)
        if chapters:
            self.chapters += chapters.ids.values()
            yield partial(self._write_chapters, source, chapters, typing)
        for owner in (section, *section.within("group", "entry")):
            for table in (it for it in owner.parts if it.kind == "table"):
                # Deep in a section, a name such as "Likely" says little alone.
                is_deep = owner.kind == "group" and owner not in section.parts
                name = short(f"{owner.name}: {table.name}" if is_deep else table.name)
                table.link = f"tables/{lists.take('_table', name, owner.name)}"
                section.link = section.link or table.link
                home = chapters.homes.get(table, "") if chapters else ""
                head = {"name": name, "aliases": [] if home else aliases_of(table), "rule": home}
                labels = tables.take_labels(table)
                yield partial(
                    self._write_table,
                    source,
                    table,
                    head,
                    labels,
                    [] if home else said + words_of(table.own),
                    typing,
                )
                said = []
        for group in groups:
            group.link = group.link or section.link
        lists.targets.add_file(source, Target(section.link, section.name))

    def _write_table(
        self, source: Source, part: Part, head: Json, labels: dict[str, str], said: list[str], typing: Typing
    ) -> None:
        table = tables.judged(part, labels, typing)
        text = typing.convert("\n\n".join(said), part.own.spot)
        made = self._lists.write_table(part.link.removeprefix("tables/"), head | {"text": text}, table)
        self._lists.report.made.append(f"  {made}" if head["rule"] else f"{source.name}: {made}")

    def _write_chapters(self, source: Source, chapters: Chapters, typing: Typing) -> None:
        destination = self._lists.destination
        for chapter_id, content in chapters.contents(typing.convert):
            destination.plan.add(destination.file_for("chapters", chapter_id), dump(content))
            rules = counted(len(content.get("rules", ())), "rule")
            self._lists.report.made.append(f"{source.name}: chapter '{chapter_id}', {rules}")


def _shared_opening(names: list[str]) -> str:
    """The words that all begin with, if they are several, such as those of an edition."""
    columns = zip(*(name.split()[:-1] for name in names), strict=False)
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    return " ".join([*shared, ""]) if len(names) > 1 and len(shared) > 1 else ""
