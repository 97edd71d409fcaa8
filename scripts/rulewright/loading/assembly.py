"""A game's files put together into its JSON, leaving out whatever could not be read."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from rulecalc.errors import suggestion
from rulecalc.model.game import FORMAT
from rulewright.loading.declared import declared_reader, entry_schema, rows_schema
from rulewright.loading.folder import SHELVES, GameFolder, RuleFile
from rulewright.loading.messages import Message, Place, quoted
from rulewright.loading.origins import Origins
from rulewright.loading.reading import Reader, reader_for
from rulewright.loading.schemas import Json
from rulewright.loading.source import SourceFile
from rulewright.loading.tree import parse
from rulewright.loading.violations import as_id

# What a file may define besides its own id: keys (numbers, entries), rules' ids and examples' names.
_DEFINED = re.compile(r"\b(?:id|name):\s*[\"']?([^\n\"',}]+)|([\w-]+):")


class NewerFormatError(Exception):
    def __init__(self, message: Message) -> None:
        self.message = message


class _File:
    def __init__(self, found: RuleFile) -> None:
        self.id = found.id
        self.source = SourceFile(found.name)
        text = self.source.read(found.path)
        self.root = None if self.source.faults else parse(self.source, text)

    def read(self, reader: Reader, later: str = "") -> Any:
        """The file's content, or None. The members of the key `later` are left for another reader."""
        if (node := self.root) is None:
            return None
        if (held := node.members.get(later)) and held.members:
            stand_ins = {
                key: member.holding({"name": member.key or member}) for key, member in held.members.items()
            }
            node = node.holding(node.members | {later: held.holding(stand_ins)})
        return reader.read(node, self.source)


class Assembly:
    def __init__(self, game: str, folder: GameFolder) -> None:
        self.unreadable: set[str] = set()
        """Ids and names that may be defined in what was left out."""
        self._folder = folder
        self._messages = list(folder.messages)
        self._files: dict[tuple[str, str], list[_File]] = defaultdict(list)
        for found in sorted(folder.files, key=lambda found: found.id):
            self._files[found.kind, found.owner].append(_File(found))
        self.origins = Origins(SourceFile(f"{folder.name}/game.yaml"))
        self.data: Json = {"id": game, **(self._game() or {"format": FORMAT, "name": game})}
        builders = {"collection": self._collection, "table": self._table, "calculator": self._calculator}
        for shelf, kind in SHELVES.items():
            self.data[shelf] = {}
            for file in self._files[kind, ""]:
                content = builders[kind](file) if kind in builders else file.read(reader_for(kind))
                if content is None or file.root is None:
                    self._leave_out([file])
                else:
                    self.data[shelf][file.id] = content
                    self.origins.add((shelf, file.id), file.source, file.root)
        self._orphans()
        self._refused()

    @property
    def messages(self) -> list[Message]:
        sources = (file.source for files in self._files.values() for file in files)
        return [*self._messages, *(message for source in sources for message in source.messages.values())]

    def _game(self) -> Any:
        if not self._files["game", ""]:
            if not any(path.name.lower().startswith("game.") for path in self._folder.refused):
                cause = "this file is missing; a game needs it, with at least 'format: 1' and a 'name'"
                self._messages.append(Message(Place(f"{self._folder.name}/game.yaml"), cause))
            return None
        [file] = self._files["game", ""]
        if file.root:
            self.origins.add((), file.source, file.root)
            written = file.root.follow(("format",))
            if re.fullmatch("[0-9]{1,9}", str(written.value)) and int(str(written.value)) > FORMAT:
                cause = f"this game is in format {written.value}, and this Rulewright reads format {FORMAT}"
                raise NewerFormatError(file.source.message(*written.start, f"{cause}; upgrade Rulewright"))
        return file.read(reader_for("game"))

    def _collection(self, file: _File) -> Any:
        collection, in_files = file.read(reader_for("collection"), "entries"), self._files["entry", file.id]
        if collection is None or file.root is None:
            self._leave_out(in_files)
            return None
        schema = entry_schema(collection.get("fields", {}))
        inline = file.root.members["entries"].members if "entries" in collection else {}
        reader = declared_reader(schema)
        entries = collection["entries"] = {}
        for name, node in inline.items():
            if (entry := reader.read(node, file.source)) is None:
                self._leave_out_text(name, file.source.lines[node.line : node.end_line + 1])
            else:
                entries[name] = entry
        for each in in_files:
            if each.id in inline:
                cause = f"duplicate id '{each.id}': {file.source.name} has it too; rename or delete one"
                each.source.report(0, 0, cause)
            elif (entry := each.read(reader)) is not None and each.root:
                entries[each.id] = entry
                self.origins.add(("collections", file.id, "entries", each.id), each.source, each.root)
                continue
            self._leave_out([each])
        return collection

    def _table(self, file: _File) -> Any:
        table = file.read(reader_for("table"))
        if table is None or file.root is None:
            return None
        rows = file.root.members["rows"]
        if len(table["columns"]) == 1:
            [(column, field)] = table["columns"].items()
            for key, row in rows.members.items():
                if not row.members or (field["type"] == "points" and column not in row.members):
                    rows.members[key] = row.holding({column: row})
        table["rows"] = declared_reader(rows_schema(table)).read(rows, file.source)
        return table if table["rows"] else None

    def _calculator(self, file: _File) -> Any:
        calculator, path = file.read(reader_for("calculator")), ("calculators", file.id)
        steps = {step.id: (step, step.read(reader_for("step"))) for step in self._files["step", file.id]}
        more = [(each, each.read(reader_for("examples"))) for each in self._files["examples", file.id]]
        if calculator is None or file.root is None or not self._steps_match(file, calculator, list(steps)):
            return None
        for number, name in enumerate(calculator.get("steps", ())):
            step, content = steps[name]
            if content is None or step.root is None:
                return None
            calculator["steps"][number] = {"id": name, **content}
            self.origins.add((*path, "steps", number), step.source, step.root)
        for each, examples in more:
            if examples is None or each.root is None:
                self._leave_out([each])
                continue
            for number, example in enumerate(examples):
                known = calculator.setdefault("examples", [])
                self.origins.add((*path, "examples", len(known)), each.source, each.root.follow((number,)))
                known.append(example)
        return calculator

    def _steps_match(self, file: _File, calculator: Json, in_folder: list[str]) -> bool:
        listed = calculator.get("steps", [])
        unlisted = [name for name in in_folder if name not in listed]
        absent = [name for name in listed if name not in in_folder]
        refused = any(path.parent.name == file.id for path in self._folder.refused)
        for name in () if refused else absent:
            node = file.root.follow(("steps", listed.index(name))) if file.root else None
            cause = f"there is no step file calculators/{file.id}/{name}.yaml{suggestion(name, unlisted)}"
            file.source.report(*(node.start if node else (0, 0)), cause)
        for step in () if absent else self._files["step", file.id]:
            if step.id in unlisted:
                cause = f"this step would be ignored; add '{step.id}' to 'steps' in {file.source.name}"
                step.source.report(0, 0, cause)
        return not absent and not unlisted

    def _orphans(self) -> None:
        """Folders named for a collection or calculator that has no file."""
        for (kind, owner), files in list(self._files.items()):
            parent = "collection" if kind == "entry" else "calculator"
            owners = [file.id for file in self._files[parent, ""]]
            if not owner or not files or owner in owners:
                continue
            self._leave_out(files)
            self.unreadable.add(owner)
            if not any(as_id(path.name.split(".")[0]) == as_id(owner) for path in self._folder.refused):
                folder = files[0].source.name.rpartition("/")[0]
                cause = f"these files would be ignored, as there is no {quoted(f'{parent}s/{owner}.yaml')}"
                self._messages.append(Message(Place(folder), f"{cause}{suggestion(owner, owners)}"))

    def _refused(self) -> None:
        for path in self._folder.refused:
            source = SourceFile(path.name)
            source.read(path)
            self._leave_out_text(path.name.lstrip(".").split(".")[0], source.lines)

    def _leave_out(self, files: Iterable[_File]) -> None:
        for file in files:
            self._leave_out_text(file.id, file.source.lines)

    def _leave_out_text(self, name: str, lines: list[str]) -> None:
        self.unreadable |= {name, as_id(name), as_id(name).replace("_", "-")}
        self.unreadable |= {(value or key).strip() for value, key in _DEFINED.findall("\n".join(lines))}
