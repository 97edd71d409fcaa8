"""Says which parts of a game's JSON are known by id, and follows those ids through renames."""

from collections.abc import Iterator, Mapping
from typing import Any

Json = dict[str, Any]

FOLDERS = ("chapters", "collections", "tables", "formulas", "calculators", "rulings", "gaps")
MAPS_BY_ID = frozenset(
    {*FOLDERS, "entries", "fields", "columns", "rows", "numbers", "options"}
    | {"inputs", "values", "rolls", "dice", "outcomes", "uses", "actions", "migrations", "asks"}
)
LISTS_BY_ID = {"rules": "id", "steps": "id", "checks": "id", "option_checks": "id", "examples": "name"}
RECORDS = ("entries", "rows")
"""Their members' keys are the game's own fields, which may be called anything."""


def present_id(wanted: str, things: Mapping[str, Any]) -> str | None:
    if wanted in things:
        return wanted
    renamed = (
        name for name, thing in things.items() if isinstance(thing, dict) and wanted in thing.get("was", ())
    )
    return next(renamed, None)


def by_id(members: list[Any], key: str) -> Json:
    """A member with no id is known by its place."""
    return {
        member[key] if isinstance(member, dict) and isinstance(member.get(key), str) else f"#{at}": member
        for at, member in enumerate(members)
    }


def stated_numbers(game: Json) -> Iterator[Json]:
    """The `numbers` of each rule, entry and ruling."""
    owners = [
        *(rule for chapter in game["chapters"].values() for rule in chapter.get("rules", ())),
        *(entry for collection in game["collections"].values() for entry in collection["entries"].values()),
        *game["rulings"].values(),
    ]
    return (owner["numbers"] for owner in owners if "numbers" in owner)
