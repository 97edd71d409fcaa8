"""Lays an overlay on a game. Readings, a browser's house rules and a folder of house rules all come here."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from rulecalc.errors import DataPath, InputError, suggestion
from rulecalc.overlays.merging import merged
from rulecalc.overlays.removing import remove
from rulecalc.overlays.structure import FOLDERS, Json, present_id, stated_numbers


class Overlaid(NamedTuple):
    data: Json
    """The whole game, with the overlay on it."""
    unfit: dict[DataPath, str]
    """Why each part of the overlay that names something which the base lacks was passed over."""
    removed: dict[str, DataPath]
    """The id of each thing that was taken out, and the part of the overlay that did it."""


def copy_of(game: Json) -> Json:
    copy: Json = json.loads(json.dumps(game))
    return copy


def apply_overlay(base: Json, overlay: Json) -> Overlaid:
    """What does not fit is passed over, and the rest still applies. The base is not changed.

    An overlay has `without`, `numbers` and `readings`, and under each folder's name, parts of files by id.
    """
    result = Overlaid(copy_of(base), {}, {})
    for path, change in _changes(overlay):
        try:
            if removed := change(result.data):
                result.removed[removed] = path
        except InputError as error:
            result.unfit[path] = str(error)
    return result


def _changes(overlay: Json) -> Iterator[tuple[DataPath, Callable[[Json], str | None]]]:
    for at, link in enumerate(overlay.get("without", ())):
        yield ("without", at), partial(remove, link=link)
    for folder in FOLDERS:
        for name, part in overlay.get(folder, {}).items():
            yield (folder, name), partial(_lay, folder=folder, name=name, part=part)
            for key, entry in part.get("entries", {}).items() if folder == "collections" else ():
                yield (folder, name, "entries", key), partial(_lay_entry, owner=name, name=key, entry=entry)
    for name, number in overlay.get("numbers", {}).items():
        yield ("numbers", name), partial(_set_number, name=name, number=number)
    for name, reading in overlay.get("readings", {}).items():
        yield ("readings", name), partial(_set_reading, name=name, reading=reading)


def _lay(game: Json, folder: str, name: str, part: Json) -> None:
    # Entries are laid one by one, so that one that does not fit costs no others.
    is_listed = folder == "collections" and present_id(name, game[folder]) is not None
    _lay_on(game[folder], name, part | {"entries": {}} if is_listed else part, folder)


def _lay_entry(game: Json, owner: str, name: str, entry: Json) -> None:
    if (present := present_id(owner, game["collections"])) is None:
        raise InputError(f"there is no list '{owner}' for it")
    _lay_on(game["collections"][present]["entries"], name, entry, "entries")


def _lay_on(things: Json, name: str, part: Json, among: str) -> None:
    if (present := present_id(name, things)) is not None:
        things[present] = merged(things[present], part, among)
    elif "name" in part:
        things[name] = part
    else:
        hint = suggestion(name, things)
        raise InputError(f"the base has no '{name}' to change, and a new one needs a 'name'{hint}")


def _set_number(game: Json, name: str, number: Any) -> None:
    for numbers in stated_numbers(game):
        if (present := present_id(name, numbers)) is not None:
            numbers[present] = merged(numbers[present], number, "numbers")
            return
    known = [known for numbers in stated_numbers(game) for known in numbers]
    raise InputError(f"the base has no number '{name}'{suggestion(name, known)}")


def _set_reading(game: Json, name: str, reading: str) -> None:
    switches = {known: ruling for known, ruling in game["rulings"].items() if ruling.get("readings")}
    if (present := present_id(name, switches)) is None:
        raise InputError(f"no ruling '{name}' has readings{suggestion(name, switches)}")
    if reading not in (readings := switches[present]["readings"]):
        raise InputError(f"'{name}' has no reading '{reading}'{suggestion(reading, readings)}")
    game.setdefault("book_readings", {}).setdefault(present, switches[present]["default"])
    switches[present]["default"] = reading
