"""Takes something out of a game, as `without` does."""

from collections.abc import Iterator
from typing import Any

from rulecalc.errors import InputError, suggestion
from rulecalc.overlays.structure import FOLDERS, Json, by_id, present_id

Holder = tuple[Json, Any]
"""Things by id, and the map or list that holds them."""


def remove(game: Json, link: str) -> str:
    """Changes `game`. `link` is as in prose, or `tables/ID/ROW`, or `calculators/ID/PART`. Gives the id."""
    *kind, wanted = link.strip().split("/")
    holders = list(_holders(game, kind))
    for things, holder in holders:
        if (name := present_id(wanted, things)) is not None:
            if isinstance(holder, list):
                holder.remove(things[name])
            else:
                del holder[name]
            _forget(game, name)
            return name
    known = {name for things, _ in holders for name in things if not name.startswith("#")}
    raise InputError(f"nothing has the id '{link}' to remove{suggestion(wanted, known)}")


def _holders(game: Json, kind: list[str]) -> Iterator[Holder]:
    """In the order that a link looks for a bare id."""
    rules = [chapter.get("rules", []) for chapter in game["chapters"].values()]
    kinds: dict[str, list[Holder]] = {
        "rules": [(by_id(listed, "id"), listed) for listed in rules],
        **{name: [(it["entries"], it["entries"])] for name, it in game["collections"].items()},
        **{folder: [(game[folder], game[folder])] for folder in FOLDERS},
    }
    match kind:
        case []:
            yield from (holder for holders in kinds.values() for holder in holders)
        case [name]:
            present = name if name in kinds else present_id(name, game["collections"])
            if present is None:
                raise InputError(f"unknown kind '{name}'{suggestion(name, kinds)}")
            yield from kinds[present]
        case ["tables" | "calculators" as folder, name]:
            if (present := present_id(name, game[folder])) is None:
                raise InputError(f"none of the {folder} has the id '{name}'{suggestion(name, game[folder])}")
            thing = game[folder][present]
            yield from [(thing["rows"], thing["rows"])] if folder == "tables" else _parts(thing)


def _parts(form: Json) -> Iterator[Holder]:
    yield from ((form[key], form[key]) for key in ("inputs", "values", "rolls", "actions") if key in form)
    yield by_id(form.get("checks", []), "id"), form.get("checks")
    for inner in (*form.get("steps", ()), *form.get("inputs", {}).values()):
        yield from _parts(inner)
        yield by_id(inner.get("option_checks", []), "id"), inner.get("option_checks")


def _forget(game: Json, name: str) -> None:
    """A list that only puts things in order is no use of them."""
    for kind, listed in game.get("order", {}).items():
        if name not in game[kind]:
            game["order"][kind] = [other for other in listed if other not in (name, f"collections/{name}")]
