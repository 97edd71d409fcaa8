"""The game that is imported into: what it has already, and the ids that are still free."""

from collections.abc import Callable

from rulecalc.model import Named
from rulewright import loading
from rulewright.importing.ids import RESERVED_IN_GAME
from rulewright.importing.ledger import LastingIds, Ledger, Origin
from rulewright.importing.plan import Plan
from rulewright.importing.report import Refusal


class Destination:
    def __init__(self, plan: Plan, is_imported: Callable[[str], bool]) -> None:
        """`is_imported` tells whether this import takes the place of what a source gave before."""
        self.plan, self._is_imported = plan, is_imported
        self.loaded = _load(plan)
        game = self.game = self.loaded.game if self.loaded else None
        base = self.loaded
        while base and (base := base.base):
            plan.bases.append(base.game.id)
        self._freed: dict[tuple[str, str], str] = {}
        self._kinds: dict[str, LastingIds] = {}
        self._give_up_earlier_import()
        chapters = [it for it in game.chapters.values() if self.stays("chapters", it.id)] if game else []
        self.chapters = self.ids("chapters", "chapter", "-", self._former("chapters"))
        self.chapters.taken |= {it.id for it in chapters if plan.is_following}
        rules = [*self._former("rules"), *(rule.id for it in chapters for rule in it.rules)]
        self.rules = self.ids("rules", "section", "-", rules)
        taken = [*RESERVED_IN_GAME, *self._former("collections"), *self._former("tables")]
        if game:
            taken += game.numbers
            taken += [
                it for kind in ("collections", "tables") for it in game.kinds[kind] if self.stays(kind, it)
            ]
        self.lists = self.ids("lists", "list", "_", taken)
        """Collections and tables, whose ids are names in formulas."""

    def ids(self, kind: str, noun: str, joiner: str, taken: list[str]) -> LastingIds:
        earlier = {key: it for key, it in self.plan.ledger.ids.get(kind, {}).items() if self._may_return(it)}
        self._kinds[kind] = LastingIds(noun, joiner, taken, earlier, files=kind != "rules")
        return self._kinds[kind]

    def _may_return(self, origin: Origin) -> bool:
        return not origin.source or self._is_imported(origin.source)

    @property
    def has_given_ids(self) -> bool:
        return any(ids.given for ids in self._kinds.values())

    def ids_given(self) -> dict[str, dict[str, Origin]]:
        """By this import, and by earlier ones to what it leaves alone."""
        kept = {
            kind: {key: it for key, it in origins.items() if not self._is_imported(it.source)}
            for kind, origins in self.plan.ledger.ids.items()
        }
        return kept | {kind: kept.get(kind, {}) | ids.given for kind, ids in self._kinds.items()}

    def _give_up_earlier_import(self) -> None:
        ledger: Ledger = self.plan.ledger
        for kind in ("chapters", "collections", "tables") if self.game else ():
            assert self.game
            for thing in filter(self.owns, self.game.kinds[kind].values()):
                file, usual = self.file_of(thing), f"{kind}/{thing.id}.yaml"
                if file not in ledger.files and usual in ledger.files:  # The author has moved it.
                    ledger.files[file] = ledger.files.pop(usual)
                if file in ledger.files and self._is_imported(ledger.files[file].source):
                    self._freed[kind, thing.id] = file
        for file, written in ledger.files.items():
            if self._is_imported(written.source):
                self.plan.remove(file)

    def _former(self, kind: str) -> list[str]:
        return [old for thing in self.game.kinds[kind].values() for old in thing.was] if self.game else []

    def file_of(self, thing: Named) -> str:
        """Within the game's folder."""
        assert self.loaded
        return self.loaded.locate(thing.path).file.removeprefix(f"{self.plan.name}/")

    def owns(self, thing: Named) -> bool:
        """It is written in this game's folder, and not only in that of a game that this one extends."""
        assert self.loaded
        return self.loaded.locate(thing.path).file.startswith(f"{self.plan.name}/")

    def file_for(self, kind: str, new_id: str) -> str:
        """What replaces a file stays where that one was."""
        return self._freed.get((kind, new_id), f"{kind}/{new_id}.yaml")

    def make_way_for_chapter(self, chapter_id: str) -> None:
        """Gives up the chapter of this id with its later parts, and the tables that are its own."""
        if not self.game or not self.stays("chapters", chapter_id) or chapter_id not in self.game.chapters:
            return
        chapter = self.game.chapters[chapter_id]
        stem, _, number = chapter_id.rpartition("-part-")
        following = f"{stem}-part-{int(number) + 1}" if stem and number.isdigit() else f"{chapter_id}-part-2"
        self.make_way_for_chapter(following)
        self._free("chapters", chapter)
        self.rules.taken -= {rule.id for rule in chapter.rules}
        homes = {f"chapters/{chapter.id}": chapter, **{rule.id: rule for rule in chapter.rules}}
        for table in self.game.tables.values():
            home = homes.get(table.rule.text) if table.rule else None
            if home and home.text and f"![[tables/{table.id}]]" in home.text.text:
                self.make_way_for_list(table.id)

    def make_way_for_list(self, list_id: str) -> None:
        """Following its sources, an import takes the place only of what it wrote."""
        if not self.game or self.plan.is_following:
            return
        if any((kind, list_id) in self._freed for kind in ("collections", "tables")):
            return
        if collection := self.game.collections.get(list_id):
            self._free("collections", collection)
            for entry in filter(self.owns, collection.entries.values()):
                self.plan.remove(self.file_of(entry))
        elif table := self.game.tables.get(list_id):
            self._free("tables", table)

    def _free(self, kind: str, thing: Named) -> None:
        if self.owns(thing):
            self.plan.remove(self.file_of(thing))
        self._freed[kind, thing.id] = self.file_of(thing) if self.owns(thing) else f"{kind}/{thing.id}.yaml"
        if kind != "chapters":
            self.lists.taken.discard(thing.id)

    def is_authors(self, kind: str, thing_id: str) -> bool:
        """No import made it of a folder or a heading of the menu, which several sources may share."""
        origin = self.plan.ledger.ids.get(kind, {}).get(thing_id)
        return not origin or bool(origin.source)

    def stays(self, kind: str, thing_id: str) -> bool:
        return (kind, thing_id) not in self._freed


def _load(plan: Plan) -> loading.LoadedGame | None:
    if not (plan.folder.is_symlink() or any(it.endswith((".yaml", ".yml")) for it in plan.rule_files)):
        return None
    found = loading.load_project(plan.project, [plan.game], check=False)
    if plan.game not in found.games:
        raise Refusal(plan.name, f"mend this game before importing into it:\n\n{found.messages[0]}")
    return found.games[plan.game]
