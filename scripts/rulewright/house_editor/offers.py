"""Reads rules that someone else has sent, and compares them with what the reader has."""

import base64
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rulecalc.errors import InputError
from rulecalc.house import FORMAT, HouseSet, read_set
from rulecalc.model import Game, check_format, read_json, unpacked
from rulecalc.tooling import Request, usable_readings
from rulewright.comparing.moves import MovedResult, moved_results
from rulewright.house_editor import wording
from rulewright.house_editor.legality import warnings
from rulewright.house_editor.vetting import Vetted, departures, under_readings, vet, within_reason
from rulewright.site.rendering import render

_READINGS = re.compile(r"([0-9]{1,6})\.((?:[\w-]+:[\w-]+(?:,|$))*)", re.ASCII)
_DAMAGED = "These readings are cut off or damaged. Ask for them again."
Age = Literal["newer", "older", "unknown"]


@dataclass(frozen=True)
class Offer:
    house: HouseSet | None
    readings: Mapping[str, str] | None
    """To take the place of the reader's own; `None` if it says nothing of them."""
    is_whole: bool = False
    """Whether having no set means the book. Otherwise the reader's set stays."""


class Comparison:
    """An offer beside what the reader has. Its template reads it."""

    def __init__(self, base: Game, request: Request) -> None:
        offer, stored = _read_offer(base, request["source"]), request.get("house_rules")
        self._base = base
        self.current = vet(base, read_set(stored)) if stored else None
        self.offered = vet(base, offer.house, is_new=True) if offer.house else None
        self.taken = self.offered or (None if offer.is_whole else self.current)
        """The set that would be in force."""
        self.own = offer.house and _own_version(offer.house, request["sets"], stored["id"] if stored else "")
        is_rival = self.own and offer.house and self.own.changes != offer.house.changes
        self.rival = vet(base, self.own) if self.own and is_rival else None
        """The reader's own version, if it differs."""
        self.age = offer.house and self.rival and _age_of(offer.house, self.rival.house)
        # One who has agreed to follow a table is still asked before work of their own would go.
        self.is_agreed = request.get("is_agreed", False) and self.age not in ("older", "unknown")

        game, readings = self._game(self.taken), offer.readings
        if readings is None:
            # A reader's own reading comes before a set's, so one that the set newly chooses must go.
            chosen = _readings_of(self.taken).items() - _readings_of(self.current).items()
            readings = {name: it for name, it in request["readings"].items() if name not in dict(chosen)}
        # A table's are kept as they came, so that the page can tell with no Python that it follows them.
        self.readings = dict(readings) if offer.is_whole else departures(game, readings)
        self.lost_readings = usable_readings(game, offer.readings or {})[1]
        self._now = under_readings(self._game(self.current), request["readings"])
        self.game = under_readings(game, readings)

        lines = wording.lines(self._game(self.rival), game) if self.offered else []
        going = _keys_of(self.rival) - _keys_of(self.offered)
        self.going = [line for line in lines if line.key in going]
        self.changing = [line for line in lines if line.key not in going]
        self.going_unapplied = (
            [it for it in wording.not_applied(self.rival) if it.key in going] if self.rival else []
        )
        self.reading_lines = [
            line
            for line in wording.lines(self._now, self.game)
            if line.key.startswith("readings/") and line not in lines
        ]

    @property
    def is_in_force(self) -> bool:
        changes = [it.house.changes if it else {} for it in (self.taken, self.current)]
        return changes[0] == changes[1] and not self.reading_lines and bool(self.own or not self.offered)

    @property
    def switched_off(self) -> HouseSet | None:
        is_left = self.current and self.taken is not self.current and self.current.house != self.own
        return self.current.house if self.current and is_left else None

    def from_the_book(self) -> list[wording.ChangeLine]:
        return wording.lines(self._base, self._game(self.taken))

    def not_applied(self) -> list[wording.NotApplied]:
        return wording.not_applied(self.offered) if self.offered else []

    def moves(self) -> list[MovedResult]:
        before = self._game(self.rival) if self.offered else self._now
        return within_reason(self._base, lambda: list(moved_results(self._base, before, self.game)))

    def warnings(self) -> list[str]:
        return [
            *(warnings(self._base, self.offered.applied.game) if self.offered else ()),
            *self.lost_readings,
        ]

    def _game(self, vetted: Vetted | None) -> Game:
        return vetted.applied.game if vetted else self._base


def answer_offer(base: Game, request: Request) -> Any:
    """What someone else's rules would change, and what the page must store to take them."""
    compared = Comparison(base, request)
    return {
        "html": render("house_editor/offer", it=compared),
        "set": compared.taken and compared.taken.house.to_json(),
        "readings": compared.readings,
        "own": compared.own and compared.own.id,
        "age": compared.age,
        "is_agreed": compared.is_agreed,
        "is_new": bool(compared.offered and not compared.own),
        "is_in_force": compared.is_in_force,
    }


def _readings_of(vetted: Vetted | None) -> Mapping[str, str]:
    return vetted.applied.overlay.get("readings", {}) if vetted else {}


def _keys_of(vetted: Vetted | None) -> set[str]:
    """Those of a set's changes, by today's ids."""
    return {vetted.applied.current_keys.get(key, key) for key in vetted.house.changes} if vetted else set()


def _read_offer(base: Game, source: Mapping[str, Any]) -> Offer:
    """`source` has a `file`, a link's `rules` and `readings`, or all that a `table` plays by."""
    if "table" in source:
        table = read_json(source["table"])
        readings = table.get("readings") if isinstance(table, dict) else None
        if not (isinstance(readings, dict) and all(isinstance(it, str) for it in readings.values())):
            raise InputError(_DAMAGED)
        return Offer(_set_for(base, table["set"]) if table.get("set") else None, readings, is_whole=True)
    if "file" in source:
        data = read_json(base64.b64decode(source["file"]))
        # A character's file will do, since it holds the set that it was made under.
        return Offer(_set_for(base, data.get("house_rules", data) if isinstance(data, dict) else data), None)
    house = _set_for(base, unpacked(source["rules"], FORMAT)) if "rules" in source else None
    return Offer(house, _read_readings(source["readings"]) if "readings" in source else None)


def _set_for(base: Game, data: object) -> HouseSet:
    if (house := read_set(data)).game != base.id:
        raise InputError(f"These house rules are for another game (“{house.game}”), not {base.name}.")
    return house


def _read_readings(link: str) -> dict[str, str]:
    """A link ends in `.end`, which shows that it was not cut off."""
    if not (link.endswith(".end") and (found := _READINGS.fullmatch(link.removesuffix(".end")))):
        raise InputError(_DAMAGED)
    check_format(int(found[1]), FORMAT)
    return dict(pair.split(":") for pair in found[2].split(",") if pair)


def _own_version(offered: HouseSet, sets: Sequence[Mapping[str, Any]], in_force: str) -> HouseSet | None:
    """The reader's set with the same changes, or else their own version of it. That in force comes first."""
    sets = sorted(sets, key=lambda stored: stored["id"] != in_force)
    same = (
        it for it in sets if it["changes"] == offered.changes and (it["changes"] or it["id"] == offered.id)
    )
    related = (it for it in sets if offered.id in (it["id"], it.get("version_of")))
    return read_set(found) if (found := next(same, None) or next(related, None)) else None


def _age_of(offered: HouseSet, own: HouseSet) -> Age:
    """Where dates cannot tell, the version that only adds to the other is taken to be the later."""
    if offered.edited != own.edited:
        return "newer" if offered.edited > own.edited else "older"
    if all(own.changes.get(key) == change for key, change in offered.changes.items()):
        return "older"
    return (
        "newer"
        if all(offered.changes.get(key) == change for key, change in own.changes.items())
        else "unknown"
    )
