"""Reads a folder of house rules as an overlay, and checks what that changes against the schemas.

A file that gives only what differs cannot be checked alone. So it is laid on the base as it was written,
and the whole part is read afterwards.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rulecalc.errors import DataPath, suggestion
from rulecalc.overlays import Json, apply_overlay, by_id, present_id
from rulewright.loading.assembly import read_alone
from rulewright.loading.field_schemas import declared_reader, entry_schema
from rulewright.loading.file_kinds import BY_FOLDER, FileKind
from rulewright.loading.files import GameFiles, ParsedFile
from rulewright.loading.inherited import as_data, as_node
from rulewright.loading.reader import Reader, reader_for
from rulewright.loading.shorthand import expand_form
from rulewright.loading.yaml_node import YamlNode

_OWN_KEYS = ("abbreviation", "aliases", "summary", "text", "numbers", "without", "readings")
"""What game.yaml says of a game that is not true of its overlays."""
_ID_READER = Reader({"$ref": "scalars.json#/$defs/id"})
_STEPS_READER = Reader({"$ref": "calculator.json#/properties/steps"})


class OverlayFiles:
    def __init__(self, game: str, files: GameFiles, header: Json, base: Json) -> None:
        """`header` is its game.yaml."""
        self.files, self._header = files, header
        inherited = {key: value for key, value in base.items() if key not in _OWN_KEYS}
        self.data: Json = inherited | header | {"id": game, "book": base.get("book", base["id"])}
        self.removed: dict[str, DataPath] = {}
        """The id of each thing that it is without, and where game.yaml says so."""
        self.own_examples: dict[tuple[str, str], tuple[ParsedFile, YamlNode]] = {}
        """Those that it adds to the base's calculators, by calculator and name."""
        self._overlay: Json = {folder: {} for folder in BY_FOLDER}
        self._places: dict[DataPath, tuple[ParsedFile, YamlNode]] = {}
        self._to_read: list[Callable[[], object]] = []

    def assemble(self) -> Json:
        self._apply({"without": self._header.get("without", ())})
        self._base = self.data
        for folder, kind in BY_FOLDER.items():
            for file in self.files.of(kind):
                self._add_file(file, folder)
        for owner, file in self._owned(FileKind.ENTRY):
            self._add_entry(file, file.root, owner, file.id)
        for owner, file in self._owned(FileKind.STEP):
            self._add_step(file, owner)
        for owner, file in self._owned(FileKind.EXAMPLES):
            self._add_examples(file, file.root, owner)
        self._apply(self._overlay)
        for read in self._to_read:
            read()
        self._apply({key: self._header.get(key, {}) for key in ("numbers", "readings")})
        return self.data

    def _apply(self, overlay: Json) -> None:
        self.data, unfit, removed = apply_overlay(self.data, overlay)
        self.removed |= removed
        [header] = self.files.of(FileKind.GAME)
        for path, reason in unfit.items():
            file, node = self._places.get(path) or (header, header.root.follow(path))
            file.source.report(*(node.key or node).start, reason)

    def _add_file(self, file: ParsedFile, folder: str) -> None:
        name, parts = present_id(file.id, self._base[folder]), self._overlay[folder]
        if name is None and "name" not in file.root.members and file.parsed:
            parts[file.id], self._places[folder, file.id] = {}, (file, file.root)  # To be told why not.
            self.files.leave_out(file)
        elif name is None and (content := read_alone(file, self.files)) is not None:
            parts[file.id] = content
            self.files.note_origin((folder, file.id), file)
        elif name is None:
            self.files.leave_out(file)
        elif file.parsed and file.kind is FileKind.COLLECTION:
            self._add_collection(file, name)
        elif file.parsed and file.kind is FileKind.CALCULATOR:
            self._add_calculator(file, name)
        elif file.parsed:
            parts[name] = _mapping(file.root)
            self._to_read.append(partial(self._read_alone, file, folder, name))

    def _read_alone(self, file: ParsedFile, folder: str, name: str) -> None:
        file.root = as_node(self.data[folder][name], file.root)
        self.data[folder][name] = read_alone(file, self.files) or self._base[folder][name]
        self.files.note_origin((folder, name), file)

    def _add_collection(self, file: ParsedFile, name: str) -> None:
        entries = file.root.members.pop("entries", None)
        self._add_own_keys(file, "collections", name, ("entries",))
        if entries and not entries.members:
            cause = "'entries' should give each entry's id, and under it what differs"
            file.source.report(*entries.heading, cause)
        for key, node in entries.members.items() if entries else ():
            self._add_entry(file, node, name, key)

    def _add_entry(self, file: ParsedFile, node: YamlNode, owner: str, written: str) -> None:
        before = self._base["collections"][owner]["entries"]
        name = present_id(written, before) or written
        path = ("collections", owner, "entries", name)

        def read() -> None:
            collection = self.data["collections"][owner]
            entries, reader = (
                collection["entries"],
                declared_reader(entry_schema(collection.get("fields", {}), {})),
            )
            if not (name in entries and self._read(file, node, entries, name, reader, path)):
                entries.pop(name, None)
                entries |= {name: before[name]} if name in before else {}
                self.files.missing.add(written, [])

        if file.parsed and (name in before or not node.key or file.read(_ID_READER, node.key)):
            self._part("collections", owner).setdefault("entries", {})[name] = _mapping(node)
            self._places[path] = file, node
            self._to_read.append(read)
        else:
            self.files.missing.add(written, [])

    def _add_calculator(self, file: ParsedFile, name: str) -> None:
        """Its examples are added to the base's, and its `steps`, if it lists them, put the steps in order."""
        expand_form(file.root, file.source)
        examples, listed = (file.root.members.pop(key, None) for key in ("examples", "steps"))
        self._add_own_keys(file, "calculators", name, ("steps", "examples"))
        if examples:
            self._add_examples(file, examples, name)
        if listed and (order := file.read(_STEPS_READER, listed)):
            steps = by_id(self._base["calculators"][name].get("steps", []), "id")
            in_folder = [it.id for it in self.files.of(FileKind.STEP, file.id)]
            for at, step in enumerate(order):
                if step not in steps and step not in in_folder:
                    cause = f"there is no step '{step}'{suggestion(step, steps)}"
                    file.source.report(*listed.follow((at,)).start, cause)
            self._base["calculators"][name]["steps"] = [steps.get(it, {"id": it, "name": it}) for it in order]

    def _add_own_keys(self, file: ParsedFile, folder: str, name: str, apart: tuple[str, ...]) -> None:
        """For a collection or calculator, whose members under the keys `apart` are read one by one."""

        def read() -> None:
            things, reader = self.data[folder], reader_for(file.kind)
            members = {key: things[name].pop(key) for key in apart if key in things[name]}
            is_read = self._read(file, file.root, things, name, reader, (folder, name))
            things[name] = (things if is_read else self._base[folder])[name] | members

        self._part(folder, name).update(_mapping(file.root))
        self._to_read.append(read)

    def _add_step(self, file: ParsedFile, owner: str) -> None:
        before = self._base["calculators"][owner].get("steps", [])
        if file.id not in (names := [step["id"] for step in before]):
            cause = f"'{file.id}' is not among the calculator's 'steps'{suggestion(file.id, names)}"
            return file.report((), cause)
        at = names.index(file.id)

        def read() -> None:
            steps, path = self.data["calculators"][owner]["steps"], ("calculators", owner, "steps", at)
            del steps[at]["id"]
            is_read = self._read(file, file.root, steps, at, reader_for(FileKind.STEP), path)
            steps[at] = {"id": file.id, **steps[at]} if is_read else before[at]

        expand_form(file.root, file.source)
        self._part("calculators", owner).setdefault("steps", []).append(_mapping(file.root) | {"id": file.id})
        self._to_read.append(read)

    def _add_examples(self, file: ParsedFile, node: YamlNode, owner: str) -> None:
        for number, example in enumerate(file.read(reader_for(FileKind.EXAMPLES), node) or ()):
            self._part("calculators", owner).setdefault("examples", []).append(example)
            self.own_examples[owner, example["name"]] = (file, node.follow((number,)))

    def _part(self, folder: str, name: str) -> Json:
        part: Json = self._overlay[folder].setdefault(name, {})
        return part

    def _owned(self, kind: FileKind) -> Iterator[tuple[str, ParsedFile]]:
        """Files that belong to one of the base's collections or calculators; a new one has read its own."""
        things = self._base[kind.owner_folder]
        own_files = [file.id for file in self.files.of(BY_FOLDER[kind.owner_folder])]
        for (found, owner), group in list(self.files.groups.items()):
            if found is not kind or not group:
                continue
            if (name := present_id(owner, things)) is not None:
                yield from ((name, file) for file in group)
            elif owner not in own_files:
                cause = f"these files would be ignored, as the base has no '{owner}'"
                self.files.report(group[0].source.name.rpartition("/")[0], cause + suggestion(owner, things))

    def _read(
        self, file: ParsedFile, node: YamlNode, holder: Any, key: str | int, reader: Reader, path: DataPath
    ) -> bool:
        """Puts a merged part back with each value as its schema types it. Says whether it passed."""
        whole = as_node(holder[key], node)
        if (content := file.read(reader, whole)) is not None:
            holder[key] = content
            self.files.note_origin(path, file, whole)
        return content is not None


def _mapping(node: YamlNode) -> Json:
    """Anything else changes nothing, and is refused when it is read."""
    return as_data(node) if isinstance(node.value, dict) else {}
