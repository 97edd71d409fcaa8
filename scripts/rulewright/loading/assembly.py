"""A game's files put together into its JSON, leaving out whatever could not be read."""

import re
from difflib import get_close_matches
from typing import assert_never

from rulecalc.errors import suggestion
from rulecalc.model import FORMAT
from rulewright.loading.calculators import read_calculator
from rulewright.loading.file_kinds import BY_FOLDER, FileKind
from rulewright.loading.files import GameFiles, ParsedFile
from rulewright.loading.messages import Message, quoted
from rulewright.loading.reader import reader_for
from rulewright.loading.records import read_collection, read_table
from rulewright.loading.schemas import Json


class NewerFormatError(Exception):
    def __init__(self, message: Message) -> None:
        self.message = message


def assemble(game: str, files: GameFiles, header: Json | None) -> Json:
    """`header` is what `read_game_file` gave."""
    data: Json = {"id": game, **(header or {"format": FORMAT, "name": game})}
    for key, kind in BY_FOLDER.items():
        data[key] = {}
        for file in files.of(kind):
            content = read_alone(file, files)
            if content is None:
                files.leave_out(file)
            else:
                data[key][file.id] = content
                files.note_origin((key, file.id), file)
    _report_orphans(files)
    return data


def read_alone(file: ParsedFile, files: GameFiles) -> Json | None:
    content: Json | None
    match file.kind:
        case FileKind.CHAPTER | FileKind.FORMULA | FileKind.RULING | FileKind.GAP:
            content = file.read(reader_for(file.kind))
        case FileKind.COLLECTION:
            content = read_collection(file, files)
        case FileKind.TABLE:
            content = read_table(file)
        case FileKind.CALCULATOR:
            content = read_calculator(file, files)
        case FileKind.GAME | FileKind.ENTRY | FileKind.STEP | FileKind.EXAMPLES | FileKind.KIT:
            raise AssertionError(f"{file.source.name} is read with what it is part of")
        case _:
            assert_never(file.kind)
    return content


def read_game_file(files: GameFiles) -> Json | None:
    if not files.of(FileKind.GAME):
        if not files.was_refused("game"):
            cause = "this file is missing; a game needs it, with at least 'format: 1' and a 'name'"
            files.report(f"{files.folder.name}/game.yaml", cause)
        return None
    [file] = files.of(FileKind.GAME)
    files.note_origin((), file)
    written = file.root.follow(("format",))
    if re.fullmatch("[0-9]{1,9}", str(written.value)) and int(str(written.value)) > FORMAT:
        cause = f"this game is in format {written.value}, and this Rulewright reads format {FORMAT}"
        raise NewerFormatError(file.source.message(*written.start, f"{cause}; upgrade Rulewright"))
    content: Json | None = file.read(reader_for(FileKind.GAME))
    return content


def _report_orphans(files: GameFiles) -> None:
    """Folders named for a collection or calculator that has no file."""
    for (kind, owner), group in files.groups.items():
        if not kind.owner_folder:
            continue
        owners = [file.id for file in files.of(BY_FOLDER[kind.owner_folder])]
        if owner in owners:
            continue
        files.leave_out(*group)
        files.missing.add(owner, [])
        for meant in get_close_matches(owner.lower(), owners):
            files.missing.add_part_of(meant)
        if not files.was_refused(owner):
            cause = (
                f"these files would be ignored, as there is no {quoted(f'{kind.owner_folder}/{owner}.yaml')}"
            )
            files.report(group[0].source.name.rpartition("/")[0], cause + suggestion(owner, owners))
