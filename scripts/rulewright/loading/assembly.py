"""A game's files put together into its JSON, leaving out whatever could not be read."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches

from rulecalc.errors import suggestion
from rulecalc.model.game import FORMAT
from rulewright.loading.calculators import read_calculator
from rulewright.loading.files import GameFiles, ParsedFile
from rulewright.loading.folder import SHELVES
from rulewright.loading.messages import Message, quoted
from rulewright.loading.reading import reader_for
from rulewright.loading.records import read_collection, read_table
from rulewright.loading.schemas import Json

_IN_PARTS: Mapping[str, Callable[[ParsedFile, GameFiles], Json | None]] = {
    "collection": read_collection,
    "table": lambda file, _: read_table(file),
    "calculator": read_calculator,
}


class NewerFormatError(Exception):
    def __init__(self, message: Message) -> None:
        self.message = message


def assemble(game: str, files: GameFiles) -> Json:
    data: Json = {"id": game, **(_read_game_file(files) or {"format": FORMAT, "name": game})}
    for shelf, kind in SHELVES.items():
        data[shelf] = {}
        for file in files.of(kind):
            content = _IN_PARTS[kind](file, files) if kind in _IN_PARTS else file.read(reader_for(kind))
            if content is None:
                files.leave_out(file)
            else:
                data[shelf][file.id] = content
                files.place((shelf, file.id), file)
    _report_orphans(files)
    return data


def _read_game_file(files: GameFiles) -> Json | None:
    if not files.of("game"):
        if not files.was_refused("game"):
            cause = "this file is missing; a game needs it, with at least 'format: 1' and a 'name'"
            files.report(f"{files.folder.name}/game.yaml", cause)
        return None
    [file] = files.of("game")
    files.place((), file)
    written = file.root.follow(("format",))
    if re.fullmatch("[0-9]{1,9}", str(written.value)) and int(str(written.value)) > FORMAT:
        cause = f"this game is in format {written.value}, and this Rulewright reads format {FORMAT}"
        raise NewerFormatError(file.source.message(*written.start, f"{cause}; upgrade Rulewright"))
    content: Json | None = file.read(reader_for("game"))
    return content


def _report_orphans(files: GameFiles) -> None:
    """Folders named for a collection or calculator that has no file."""
    for (kind, owner), group in files.groups.items():
        parent = "collection" if kind == "entry" else "calculator"
        owners = [file.id for file in files.of(parent)]
        if not owner or owner in owners:
            continue
        files.leave_out(*group)
        files.missing.add(owner, [])
        for meant in get_close_matches(owner.lower(), owners):
            files.missing.add_part_of(meant)
        if not files.was_refused(owner):
            cause = f"these files would be ignored, as there is no {quoted(f'{parent}s/{owner}.yaml')}"
            files.report(group[0].source.name.rpartition("/")[0], cause + suggestion(owner, owners))
