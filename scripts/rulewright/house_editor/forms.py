"""The forms that each make one change: what they ask, and the change that their answers make."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace

from rulecalc.errors import InputError
from rulecalc.fields import Control, typed_line, typed_number
from rulecalc.house import RecordReader, entry_fields, row_in
from rulecalc.language import numeral, show
from rulecalc.model import Collection, Field, Game, Table, exact, follow
from rulecalc.names import words_of
from rulecalc.overlays import Json
from rulewright.comparing.house_rules import in_brief
from rulewright.house_editor.controls import Question, Sent, options_in, questions, sent_record
from rulewright.house_editor.vetting import Vetted

_ROW_KEY = "row-key"


class Form(ABC):
    title: str
    about = ""
    can_remove = False

    def __init__(self, base: Game, vetted: Vetted, key: str) -> None:
        self.base, self.house, self.game, self.key = base, vetted.house, vetted.applied.game, key
        self.stored = [it for it in vetted.house.changes if vetted.applied.current_keys.get(it, it) == key]
        """The keys under which the set has this change already. It may know the thing by a former id."""

    @abstractmethod
    def questions(self) -> list[Question]: ...

    @abstractmethod
    def change(self, sent: Sent) -> object:
        """`None` if it is as the book has it. A new thing gets its `key` here. Raises `InputError`."""


class NumberForm(Form):
    def __init__(self, base: Game, vetted: Vetted, name: str) -> None:
        super().__init__(base, vetted, f"numbers/{name}")
        self._book, owner = base.numbers[name]
        self._number = self.game.numbers.get(name, (self._book,))[0]
        self.title, self.about = self._book.label, owner.name

    def questions(self) -> list[Question]:
        value = self._number.value
        control: Control = "number" if isinstance(value, int) else "line"
        note = f"Book: {show(self._book.value)}"
        return [Question("value", "At your table", control, numeral(value), note=note)]

    def change(self, sent: Sent) -> object:
        number = typed_number("".join(sent.get("value", ())))
        return None if exact(number) == self._book.value else number


class ReadingForm(Form):
    def __init__(self, base: Game, vetted: Vetted, name: str) -> None:
        super().__init__(base, vetted, f"readings/{name}")
        self._ruling = base.rulings[name]
        self.title, self.about = self._ruling.name, "Reading"

    def questions(self) -> list[Question]:
        ruling, chosen = self._ruling, self.game.rulings[self._ruling.id].default
        note = f"Our default: {ruling.readings[ruling.default or '']}"
        return [Question("value", "At your table", "one", chosen, ruling.readings, note=note, required=True)]

    def change(self, sent: Sent) -> object:
        reading = "".join(sent.get("value", ()))
        return None if reading == self._ruling.default else reading


class RecordForm(Form):
    def _prepare(self, fields: Mapping[str, Field], in_book: Json | None) -> None:
        stored = self.house.changes[self.stored[0]] if self.stored else {}
        typed = stored.get("fields") if isinstance(stored, dict) else None
        self._fields, self._in_book = fields, in_book
        self._shown = (in_book or {}) | (typed if isinstance(typed, dict) else {})
        self._reader = RecordReader(self.base, self.house.changes)
        self.can_remove = in_book is not None and stored != {"action": "remove"}

    def questions(self) -> list[Question]:
        book = self._in_book
        return [
            replace(it, note=f"Book: {in_brief(self.base, book.get(it.name, self._fields[it.name].default))}")
            if book and book.get(it.name) != self._shown.get(it.name)
            else it
            for it in questions(self.game, self._fields, self._shown)
        ]

    def change(self, sent: Sent) -> object:
        typed = sent_record(self._fields, sent, self._shown)
        if self._in_book is None:
            return {"action": "add", "fields": self._reader.whole_record(self._fields, typed)}
        fields = self._reader.record(self._fields, typed, self._in_book)
        return {"action": "change", "fields": fields} if fields else None


class EntryForm(RecordForm):
    def __init__(self, base: Game, vetted: Vetted, collection: Collection, name: str) -> None:
        super().__init__(base, vetted, f"entries/{collection.id}/{name}")
        fields, entry = entry_fields(collection), collection.entries.get(name)
        if not (entry and entry.named_only):
            del fields["named_only"]
        self._prepare(fields, base.data["collections"][collection.id]["entries"].get(name))
        self.title = str(self._shown.get("name") or f"New {collection.singular.lower()}")
        self.about = collection.name

    def change(self, sent: Sent) -> object:
        if self.key.endswith("/"):
            self.key += self._new_id(typed_line("".join(sent.get("name", ()))))
        return super().change(sent)

    def _new_id(self, name: str) -> str:
        """Unlike every other in the game, since a link may give an id alone."""
        taken = {it for thing in self.base.everything() for it in (thing.id, *thing.was)}
        taken |= {key.rpartition("/")[2] for key in self.house.changes}
        stem = "_".join(word for word in words_of(name) if word.isascii())[:50]
        stem = stem if stem[:1].isalpha() else f"entry_{stem}".rstrip("_")
        candidates = (stem, *(f"{stem}_{number}" for number in range(2, len(taken) + 3)))
        return next(it for it in candidates if it not in taken)


class RowForm(RecordForm):
    def __init__(self, base: Game, vetted: Vetted, table: Table, key: str) -> None:
        super().__init__(base, vetted, f"rows/{table.id}/{key}")
        self._table, self._is_new = table, not key
        self._prepare(table.columns, base.data["tables"][table.id]["rows"].get(key))
        # What a new range has left of one of the book's rows is changed by adding a row in its place.
        self._shown = self._shown or self.game.data["tables"][table.id]["rows"].get(key, {})
        name = options_in(self.game, table.key_of).get(key, key) if table.key_of else key
        self.title, self.about = f"{table.key_label} {name}" if key else "New row", table.name

    def questions(self) -> list[Question]:
        table = self._table
        if table.key_of:
            key = Question(_ROW_KEY, table.key_label, "one", "", options_in(self.game, table.key_of))
        else:
            note = "Such as 3, 4-7 or 17+. It takes those numbers from any rows that have them." * (
                table.key_type == "range"
            )
            key = Question(_ROW_KEY, table.key_label, "line", note=note)
        return [key] * self._is_new + super().questions()

    def change(self, sent: Sent) -> object:
        if self._is_new:
            key = self._reader.row_key(self._table, "".join(sent.get(_ROW_KEY, ())))
            if row_in(self.game, self.game.tables[self._table.id], key) is not None:
                raise InputError(f"the table already has a row “{key}”; change that one")
            self.key += key
        return super().change(sent)


def form_for(base: Game, vetted: Vetted, target: str) -> Form | None:
    """A target is a change's key. For a new entry or row, it ends at the slash."""
    match target.split("/", 2):
        case ["numbers", name] if name in base.numbers:
            return NumberForm(base, vetted, name)
        case ["readings", name] if name in base.rulings and base.rulings[name].readings:
            return ReadingForm(base, vetted, name)
        case ["entries", owner, name] if collection := follow(owner, base.collections):
            if not name or name in collection.entries or _is_added(vetted, target):
                return EntryForm(base, vetted, collection, name)
        case ["rows", owner, key] if table := follow(owner, base.tables):
            rows = (*table.rows, *vetted.applied.game.tables[table.id].rows)
            if not key or any(row.key == key for row in rows) or _is_added(vetted, target):
                return RowForm(base, vetted, table, key)
    return None


def _is_added(vetted: Vetted, target: str) -> bool:
    return any(
        vetted.applied.current_keys.get(key, key) == target
        and isinstance(it, dict)
        and it.get("action") == "add"
        for key, it in vetted.house.changes.items()
    )
