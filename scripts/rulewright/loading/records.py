"""Collections and tables: read the declared fields first, then the entries or rows by them."""

from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches
from itertools import takewhile

from rulewright.loading.field_schemas import declared_reader, entry_schema, is_mapping, rows_schema
from rulewright.loading.file_kinds import FileKind
from rulewright.loading.files import GameFiles, ParsedFile
from rulewright.loading.messages import quoted
from rulewright.loading.reader import reader_for
from rulewright.loading.schemas import Json, documents
from rulewright.loading.yaml_node import YamlNode


def read_collection(file: ParsedFile, files: GameFiles) -> Json | None:
    in_files = files.of(FileKind.ENTRY, file.id)
    inline = file.root.members.get("entries", YamlNode.nothing()).members
    collection: Json | None = file.read(
        reader_for(FileKind.COLLECTION), _with_bare_entries(file.root, inline)
    )
    written = [*inline.values(), *(each.root for each in in_files)]
    if collection is None or _misdeclared(file, "fields", written, documents()["entry.json"]["properties"]):
        files.leave_out(*in_files)
        return None
    schema = entry_schema(collection.get("fields", {}), {})
    reader = declared_reader(schema)
    unindented = _unindented(file, inline, schema["properties"])
    entries = collection["entries"] = {}
    for name, node in inline.items():
        if name in unindented or (entry := file.read(reader, node)) is None:
            files.missing.add(name, file.source.lines[node.line : node.end_line + 1])
            files.missing.add_part_of(file.id)
        else:
            entries[name] = entry
    for each in in_files:
        if each.id in inline:
            each.report((), f"duplicate id '{each.id}': {file.source.name} has it too; rename or delete one")
            files.leave_out(each)
        elif (entry := each.read(reader)) is None:
            files.leave_out(each)
        else:
            entries[each.id] = entry
            files.note_origin(("collections", file.id, "entries", each.id), each)
    known = {*inline, *(each.id for each in in_files)}
    for at, name in enumerate(order := collection.get("order", [])):
        if name not in known:
            file.warn(("order", at), f"no entry has the id {quoted(name)}; correct it, or take it out")
    collection["entries"] = {name: entries[name] for name in order if name in entries} | entries
    return collection


def read_table(file: ParsedFile) -> Json | None:
    table: Json | None = file.read(reader_for(FileKind.TABLE))
    if table is None:
        return None
    rows = file.root.members["rows"]
    if _misdeclared(file, "columns", list(rows.members.values()), {}):
        return None
    typed = {name: column for name, column in table["columns"].items() if "is" not in column}
    is_worked_out = len(typed) < len(table["columns"])
    for key, row in rows.members.items():
        if is_worked_out and (row.blank or row.value == {}):
            rows.members[key] = row.holding({})
        elif len(only := typed or table["columns"]) == 1:
            [(column, field)] = only.items()
            if not row.members or (is_mapping(field) and column not in row.members):
                rows.members[key] = row.holding({column: row})
    table["rows"] = file.read(declared_reader(rows_schema(table)), rows)
    return table if table["rows"] else None


def _with_bare_entries(root: YamlNode, inline: Mapping[str, YamlNode]) -> YamlNode:
    """The collection with nothing but a name in each entry, so that a bad entry spoils only itself."""
    if not inline:
        return root
    bare = {key: entry.holding({"name": YamlNode.nothing("?")}) for key, entry in inline.items()}
    return root.holding(root.members | {"entries": root.members["entries"].holding(bare)})


def _unindented(file: ParsedFile, inline: Mapping[str, YamlNode], keys: Json) -> set[str]:
    """Keys that line up with their entry's id leave it empty, and would each be read as an entry."""
    names = list(inline)
    spoilt: set[str] = set()
    for at, name in enumerate(names):
        if inline[name].blank and name not in spoilt:
            strays = list(takewhile(keys.__contains__, names[at + 1 : at + 1 + len(keys)]))
            if strays and (key := inline[strays[0]].key):
                cause = f"{quoted(strays[0])} is not indented under {quoted(name)}, which is left empty"
                file.source.report(*key.start, f"{cause}; indent the lines that belong to it")
                spoilt |= {name, *strays}
    return spoilt


def _misdeclared(file: ParsedFile, key: str, records: list[YamlNode], built_in: Json) -> bool:
    """If no record has a declared field and several have a key very like it, the declaration is the slip."""
    declared = file.root.follow((key,)).members if key in file.root.members else {}
    used = Counter(name for record in records for name in record.members if name not in built_in)
    unknown = [name for name, count in used.most_common(100) if count > 1 and name not in declared]
    for name in [name for name in declared if name not in used][:100]:
        if close := get_close_matches(name, unknown, n=1):
            cause = f"nothing uses '{name}', but {quoted(close[0])} is used; did you mean that?"
            file.source.report(*(declared[name].key or declared[name]).start, cause)
            return True
    return False
