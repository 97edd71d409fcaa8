"""Saved characters and share links: one set of answers, as a JSON file or packed into an address."""

import base64
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rulecalc import limits
from rulecalc.actions.log import Log
from rulecalc.errors import InputError
from rulecalc.model.calculator import Calculator
from rulecalc.model.game import Game, follow
from rulecalc.model.stored_json import check_format, packed, read_json, refuse_backup, unpacked

FORMAT = 1


@dataclass(frozen=True)
class Document:
    game: str
    calculator: str
    answers: Mapping[str, Any] = field(default_factory=dict)
    readings: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    log: Log = field(default_factory=Log)
    book: str = ""
    """Set if `game` is house rules for another, so that it opens under the book and its other overlays."""
    house_rules: Mapping[str, Any] | None = None
    """The set that it was made under, as JSON. It is read when it is applied."""
    applied: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The ids of the latest commands that it has had, by who sent them."""

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            **({"book": self.book} if self.book else {}),
            "calculator": self.calculator,
            **({"name": self.name} if self.name else {}),
            "readings": dict(self.readings),
            **({"house_rules": self.house_rules} if self.house_rules else {}),
            "answers": dict(self.answers),
            **({"log": self.log.to_json()} if self.log else {}),
            **({"applied": self.applied} if self.applied else {}),
        }

    def to_text(self) -> str:
        """As short as JSON can be: escaped, other scripts would take up to three times the room."""
        return json.dumps(self.to_json(), separators=(",", ":"), ensure_ascii=False)

    def check_size(self) -> None:
        # The packed pages are most of a long log, and need not be written out to be measured.
        rest = replace(self, log=replace(self.log, pages=())).to_text().encode()
        if len(rest) + sum(len(page) + 3 for page in self.log.pages) > limits.DOCUMENT_BYTES:
            limit = f"{limits.DOCUMENT_BYTES / 1_000_000:g} MB"
            raise InputError(f"That is too much to keep: the limit is {limit} in all.")

    def fragment(self) -> str:
        """What follows the `#` of its link. The log and the ids of commands stay behind."""
        return f"{self.calculator}={packed(replace(self, log=Log(), applied={}).to_text(), FORMAT)}"

    def made_in(self, game: Game) -> Self:
        book = "" if game.book == game.id else game.book
        return replace(self, game=game.id, book=book, house_rules=game.house_rules)

    def check_game(self, game: Game) -> None:
        if game.id != self.game and game.book != (self.book or self.game):
            raise InputError(f"This is from another game (“{self.game[:60]}”), not {game.name}.")

    def check_belongs(self, game: Game, calculator: Calculator) -> None:
        self.check_game(game)
        if follow(self.calculator, game.calculators) is not calculator:
            raise InputError(
                f"This is for another calculator (“{self.calculator[:60]}”), not {calculator.name}."
            )


def read_document(data: Any) -> Document:
    refuse_backup(data)
    if isinstance(data, dict) and "changes" in data and "answers" not in data:
        raise InputError("This is a set of house rules. Open it on its game’s House rules page.")
    if not isinstance(data, dict) or "format" not in data:
        raise InputError("This is not something that Rulewright saved: it has no format number.")
    if type(data["format"]) is not int:
        raise InputError(f"This is damaged: its “format” should be a plain whole number, such as {FORMAT}.")
    check_format(data["format"], FORMAT)
    given: dict[str, Any] = {"name": "", "book": "", "readings": {}}
    given |= {key: value for key, value in data.items() if value is not None}
    shapes = {"game": str, "calculator": str, "name": str, "book": str, "answers": dict, "readings": dict}
    for key, shape in shapes.items():
        if not isinstance(given.get(key), shape):
            raise InputError(f"This is damaged: its “{key}” is missing or of the wrong kind.")
    if not all(isinstance(reading, str) for reading in given["readings"].values()):
        raise InputError("This is damaged: its “readings” are of the wrong kind.")
    if not isinstance(given.get("house_rules", {}), dict):
        raise InputError("This is damaged: its “house_rules” are of the wrong kind.")
    log = Log.read(given["log"]) if "log" in given else Log()
    parts: dict[str, Any] = {key: given.get(key) for key in (*shapes, "house_rules")} | {"log": log}
    return Document(**parts, applied=_applied(given.get("applied")))


def _applied(stored: Any) -> dict[str, list[str]]:
    """They hold none of the reader's work, so damaged ones are passed over."""
    senders = stored.items() if isinstance(stored, dict) else ()
    return {sender: list(map(str, ids)) for sender, ids in senders if isinstance(ids, list)}


def read_link(link: str) -> Document:
    """Read what follows `<calculator>=` in a link."""
    return read_document(unpacked(link, FORMAT))


def read_source(source: Mapping[str, str]) -> Document | None:
    if "link" in source:
        return read_link(source["link"].partition("=")[2])
    if "file" in source:
        return read_document(read_json(base64.b64decode(source["file"])))
    return read_document(read_json(source["document"])) if "document" in source else None


def required_source(source: Mapping[str, str]) -> Document:
    if not (document := read_source(source)):
        raise InputError("There is nothing here to read.")
    return document


def usable_readings(game: Game, stored: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """Stored readings that the game still has, and a message for each that it does not."""
    usable, lost = {}, []
    for wanted, reading in stored.items():
        ruling = follow(wanted, game.rulings)
        if ruling and reading in ruling.readings:
            usable[ruling.id] = reading
        else:
            name = ruling.name if ruling else wanted.replace("_", " ")
            lost.append(f"This was saved under a reading of “{name[:80]}” that the rules no longer offer.")
    return usable, lost
