"""An import from start to finish: read everything, give it ids, convert it, and only then write."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

from rulewright.importing import ledger, undo
from rulewright.importing.destination import Destination
from rulewright.importing.front_matter import Settings
from rulewright.importing.game_file import write_game_file
from rulewright.importing.ids import short, title_from
from rulewright.importing.lists import Lists
from rulewright.importing.own_dice import OwnDice
from rulewright.importing.pages.pictures import Pictures
from rulewright.importing.pages.targets import Targets
from rulewright.importing.plan import Plan
from rulewright.importing.privacy import Privacy
from rulewright.importing.record import Record, covering, name_for, read_record, record_text
from rulewright.importing.report import Refusal, Report, Spot, counted
from rulewright.importing.sheets.numbers import DecimalMark
from rulewright.importing.shelf import Shelf
from rulewright.importing.sources import (
    ACCEPTED,
    PAGES,
    SHEETS,
    Source,
    find_sources,
    is_boilerplate,
    remedy_for,
)
from rulewright.loading.folder import IMPORT_RECORD, RULES_FOLDER
from rulewright.pictures import PictureError

if TYPE_CHECKING:
    from rulewright.importing.pages.book import Book

T = TypeVar("T")
_PLAIN_WORDS = re.compile(r"(?:[^\W\d_][^][{}`*_<>&\\|~=^%\n]*)?")
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,3}")
_MARKS: dict[str, DecimalMark] = {"point": ".", "comma": ","}


class Progress(Protocol):
    def __call__(self, doing: str, things: Sequence[T]) -> Iterable[T]: ...


@dataclass(frozen=True)
class Request:
    """What the command line says. With no files, the game's record names them."""

    files: Sequence[Path] = ()
    name: str = ""
    decimal: str = ""
    joined: str = ""
    publish: Sequence[Path] = field(default_factory=tuple)
    reveal: Sequence[Path] = field(default_factory=tuple)


class Importer:
    def __init__(self, project: Path, game_id: str, request: Request) -> None:
        self._project, self._game_id, self._request = project, game_id, request
        self._record = record = self._chosen(read_record(project, game_id))
        self._named = [name_for(it, project) for it in request.files] or record.sources
        self._refuse_missing_sources()
        is_revealed = covering(project, record.reveal)
        self.report = Report(lambda name: is_revealed((project / name).resolve()))
        is_named = covering(project, self._named)
        is_whole = all(is_named((project / it).resolve()) for it in record.sources)
        left_out = [*record.leave_out, *[RULES_FOLDER] * is_named(project.resolve())]
        found = find_sources([Path(it) for it in self._named], self.report, covering(project, left_out))
        privacy = Privacy(found, covering(project, record.publish))
        self._private = privacy.withhold(self.report)
        private = set(self._private)
        self._sources = [it for it in found if it not in private]
        self.plan = Plan(project, game_id, is_following=not request.files, kept=record.keep)
        self.plan.newest_source = max((it.path.stat().st_mtime for it in self._sources), default=0)
        # A sheet that is named may be a collection's own download, which updates it and does not replace it.
        has_all_sheets = is_whole and all(it.is_dir() for it in request.files)
        self._destination = Destination(
            self.plan,
            lambda name: (is_whole or is_named((project / name).resolve())) if name else has_all_sheets,
        )
        self._targets = Targets(self._private)
        self._pictures = Pictures([it for it in found if it.is_picture], self._destination, privacy)
        self._decimal = _MARKS.get(record.decimal)
        game = self._destination.game
        self._dice = OwnDice(
            game.die_letter if game else "", request.joined or (game.joined_dice if game else "")
        )
        self._shelf = Shelf(
            Lists(self._destination, self._targets, self.report, self._convert, self._decimal, self._dice)
        )

    def _chosen(self, record: Record) -> Record:
        def with_more(names: list[str], paths: Sequence[Path]) -> list[str]:
            return [*dict.fromkeys([*names, *(name_for(it, self._project) for it in paths)])]

        request = self._request
        return replace(
            record,
            decimal=request.decimal or record.decimal,
            publish=with_more(record.publish, request.publish),
            reveal=with_more(record.reveal, request.reveal),
        )

    def _refuse_missing_sources(self) -> None:
        record = f"{RULES_FOLDER}/{self._game_id}/{IMPORT_RECORD}"
        if not self._named:
            raise Refusal(
                record, f"no sources are recorded; name them: rulewright import {self._game_id} FILE..."
            )
        if missing := [name for name in self._named if not (self._project / name).exists()]:
            raise Refusal(
                record, f"the source '{missing[0]}' is not there; correct or remove it under 'sources'"
            )

    def prepare(self, progress: Progress) -> None:
        """Fills the plan and the report."""
        has_pages = self._read(progress)
        jobs = self._book.name_things(progress) if has_pages else []
        jobs += self._shelf.name()
        if has_pages or self._destination.game:
            self._book.name_the_rest()
        for job in progress("Converting", jobs):
            job()
        self._tell_of_pictures()
        self._tell_of_private_chapters()
        order = self._book.order if has_pages else {"chapters": [], "collections": []}
        order["chapters"] += self._shelf.library.chapters
        order["collections"] += self._shelf.collections
        write_game_file(self._destination, self._about(has_pages=has_pages), order)
        # A sheet that only updates a collection is no source of it.
        if self._destination.has_given_ids or self.plan.is_following:
            self._write_record(order)
        self._advise(has_pages=has_pages)

    def _read(self, progress: Progress) -> bool:
        """Whether there are pages."""
        pages = [it for it in self._sources if it.suffix in PAGES]
        for source in progress("Reading", self._sources):
            if source.suffix in PAGES:
                self._book.read(source)
            elif source.suffix in SHEETS:
                self._shelf.read(source)
            elif remedy := remedy_for(source):
                self.report.unread(source.name, f"this kind of file cannot be imported; {remedy}")
            elif source.asked_for and not self.report.withheld and not pages:
                self._copy_picture(source)
        self._refuse_if_most_is_unread()
        has_pages = any(it.name not in self.report.unread_files for it in pages)
        if not (has_pages or self._shelf.has_rows or self._pictures.copied):
            causes = [*self.report.private_lines(), *self.report.note_lines()]
            causes += ["To import a private page all the same, add --publish PATH."] * bool(self._private)
            cause = "there is nothing to import:" if causes else f"there is no {ACCEPTED} file here"
            raise Refusal(self._named[0], "\n".join([cause, *causes]))
        return has_pages

    def _refuse_if_most_is_unread(self) -> None:
        documents = [it for it in self._sources if not it.is_picture and not is_boilerplate(it.path)]
        unread = [it for it in documents if it.name in self.report.unread_files]
        size = sum(
            it.path.stat().st_size * (1 if it.name in self.report.unread_files else -1) for it in documents
        )
        if 2 * len(unread) >= len(documents) and size > 0:
            cause = f"most of this cannot be imported ({len(unread):,} of {counted(len(documents), 'file')}):"
            remedy = "To import the rest without them, name only the files that you want."
            raise Refusal(self._named[0], "\n".join([cause, *self.report.note_lines(), remedy]))

    def _copy_picture(self, source: Source) -> None:
        try:
            self._pictures.copy(source.path)
        except PictureError as error:
            raise Refusal(source.name, str(error)) from None

    def _tell_of_private_chapters(self) -> None:
        """An import that kept no record may have published what this one leaves out."""
        destination, game = self._destination, self._destination.game
        for source in (it for it in self._private if it.suffix in PAGES):
            chapter = game.chapters.get(destination.chapters.spell(source.path.stem)) if game else None
            if chapter and destination.stays("chapters", chapter.id):
                file = f"{self.plan.name}/{destination.file_of(chapter)}"
                self.report.next(f"{source.name} is private. If {file} was made from it, delete that.")

    def _tell_of_pictures(self) -> None:
        if self._pictures.copied:
            self.report.made.append(f"{counted(len(self._pictures.copied), 'picture')} in images/")
        for name in self._pictures.scaled:
            self.report.note(Spot(name), "a picture here is past the limits, so its copy is scaled down")
        used = {*self._pictures.copied, *self._pictures.wanted}
        for source in (it for it in self._sources if it.is_picture and it.path not in used):
            self.report.note(Spot(source.name), "left out: no page that is imported shows it")

    @cached_property
    def _book(self) -> "Book":
        from rulewright.importing.pages.book import Book  # Slow to import, and a plain sheet has no Markdown.

        book = Book(self._destination, self._targets, self._pictures, self.report, self._decimal, self._dice)
        book.is_as_written = covering(self._project, self._record.as_written)
        return book

    def _convert(self, source: Source, text: str, spot: Spot) -> str:
        return text if _PLAIN_WORDS.fullmatch(text) else self._book.convert(source, text, spot)

    def _about(self, *, has_pages: bool) -> Settings:
        first, library = self._sources[0], self._shelf.library
        said = (self._book.about if has_pages else {}) | {
            key: it for key, it in first.site.values.items() if it
        }
        language = (said.get("lang") or said.get("locale") or said.get("language", "")).replace("_", "-")
        dice = {"letter": self._dice.letter, "joined": self._request.joined}
        summary, credits = (" ".join(said.get(key, "").split()) for key in ("description", "copyright"))
        return {
            "name": short(self._request.name or said.get("title") or library.name)
            or title_from(self._game_id).title(),
            "summary": self._convert(first, summary, Spot(first.root.name)),
            "credits": self._convert(first, credits or library.credits, Spot(first.root.name)),
            "language": language if _LANGUAGE.fullmatch(language) else "",
            "dice": {key: it for key, it in dice.items() if it},
        }

    def _write_record(self, order: dict[str, list[str]]) -> None:
        project, record, earlier = self._project, self._record, self.plan.ledger
        # The record is public too, so it names no file that was given and then left out.
        unused = {it.path for it in self._sources if it.is_picture} - self._pictures.copied.keys()
        unused |= {it.path for it in self._private}
        named = [name for name in self._named if (project / name).resolve() not in unused]
        names = [*{(project / it).resolve(): it for it in reversed([*record.sources, *named])}.items()][::-1]
        paths = {path for path, _ in names}
        record.sources = [name for path, name in names if paths.isdisjoint(path.parents) and path.exists()]
        self.plan.amend(IMPORT_RECORD, record_text(record, project, self._game_id))
        for kind, ids in earlier.order.items() if not self.plan.is_following else ():
            order[kind] = [*dict.fromkeys([*ids, *order.get(kind, [])])]
        written = ledger.Ledger(self.plan.files_written(), self._destination.ids_given(), order)
        self.plan.amend(ledger.FILE, written.text())

    def _advise(self, *, has_pages: bool) -> None:
        again, report, game = f"rulewright import {self._game_id}", self.report, self._destination.game
        if not self._dice.meaning and (joined := self._dice.joined()):
            report.next(
                f"Does {joined[0]} ({joined[1]}) mean the sum of the dice, or the highest? Until you say, "
                f"such dice have no total. Run `{again} --joined sum` or `{again} --joined highest`."
            )
        if report.withheld:
            report.next(
                f"To bring back what was left out as private, run `{again} --publish PATH` for a whole "
                f"file, or `{again} --reveal PATH` for the hidden parts of one. If your repository is "
                "public, keep the sources out of it."
            )
        about = {} if game else self._about(has_pages=has_pages)
        if about and about["dice"].get("letter") and not about["language"]:
            report.next(f"Give the game's `language`, such as de, in {self.plan.name}/game.yaml.")
        if about and not about["credits"]:
            report.next(f"Put the authors and the licence under `credits` in {self.plan.name}/game.yaml.")
        report.next("Run `rulewright serve` to see the site. It imports again whenever you save a source.")


def undo_import(project: Path, game_id: str) -> Plan:
    """Puts back what --force last replaced. What goes in its turn is kept, so doing it twice undoes it."""
    replaced, added = undo.kept(project, game_id)
    plan = Plan(project, game_id)
    for name, content in replaced.items():
        plan.add(name, content)
    for name in added:
        plan.remove(name)
    return plan
