"""Reads and writes a named set of house rules, as a JSON file or packed into an address."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulecalc import limits
from rulecalc.errors import InputError
from rulecalc.fields.typed import NAME_LENGTH, typed_line
from rulecalc.model.stored_json import check_format, packed, refuse_backup

FORMAT = 1
_LAST_DATE = 10**14
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_KEY = re.compile(r"(numbers|readings)/[\w-]{1,64}|(entries|rows)/[\w-]{1,64}/.{1,200}", re.ASCII)


@dataclass(frozen=True)
class HouseSet:
    id: str
    """It stays the same as the set is edited and passed on, so that a later version is known as one."""
    game: str
    name: str
    changes: Mapping[str, Any] = field(default_factory=dict)
    """By `numbers/ID`, `readings/RULING`, `entries/COLLECTION/ID` or `rows/TABLE/KEY`."""
    edited: int = 0
    """When its author last changed it, in milliseconds since 1970. Sets from before this was kept have 0."""

    def __post_init__(self) -> None:
        if len(self.changes) > limits.HOUSE_CHANGES:
            raise InputError(f"One set of house rules can hold {limits.HOUSE_CHANGES} changes at most.")
        if len(self.to_text().encode()) > limits.HOUSE_BYTES:
            raise InputError(f"One set of house rules can hold {limits.HOUSE_BYTES // 1000} kB at most.")

    def to_json(self) -> dict[str, Any]:
        fields = {key: value for key, value in vars(self).items() if value or key != "edited"}
        return {"format": FORMAT, **fields, "changes": dict(self.changes)}

    def to_text(self) -> str:
        return json.dumps(self.to_json(), separators=(",", ":"), ensure_ascii=False)

    def address(self) -> str:
        """Its link, from the site's root."""
        return f"{self.game}/house-rules/#rules={packed(self.to_text(), FORMAT)}"


def read_set(data: Any) -> HouseSet:
    """Checks only the set's shape. Each change is read when it is applied to the game."""
    refuse_backup(data)
    if not isinstance(data, dict) or "changes" not in data:
        raise InputError("This is not a set of house rules.")
    if type(data.get("format")) is not int:
        raise InputError("These house rules are damaged: they have no format number.")
    check_format(data["format"], FORMAT)
    for key, shape in {"id": str, "game": str, "name": str, "changes": dict}.items():
        if not isinstance(data.get(key), shape) or (key in ("id", "game") and not _ID.fullmatch(data[key])):
            raise InputError(f"These house rules are damaged: their “{key}” is missing or of the wrong kind.")
    for key in data["changes"]:
        if not _KEY.fullmatch(key):
            raise InputError(
                f"House rules may change only numbers, readings, entries and tables’ rows, not “{key[:60]}”."
            )
    name = typed_line(data["name"][:NAME_LENGTH]) or "House rules"
    edited = data["edited"] if type(data.get("edited")) is int and 0 < data["edited"] < _LAST_DATE else 0
    return HouseSet(data["id"], data["game"], name, data["changes"], edited)
