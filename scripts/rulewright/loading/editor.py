"""Schemas for editors: ours, and those for each game's own fields, in a folder that git ignores.

`.vscode/settings.json` can only name a schema for each kind of file. So the schema for entries,
collections or tables tells by a file's `name` which declaration applies.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress

from rulewright.loading.field_schemas import entry_schema, record_schema, rows_schema
from rulewright.loading.kits.editor import schemas_with_kits
from rulewright.loading.project import Project
from rulewright.loading.schemas import Json, documents

FOLDER = ".rulewright"


def write_editor_schemas(project: Project) -> None:
    """`project` must hold every game. Does nothing where it cannot write, as in a read-only checkout."""
    folder = project.root / FOLDER
    if not project.drafts or folder.is_symlink():
        return
    schemas = {**documents(), **_declared(project.drafts), **schemas_with_kits(project.kits.values())}
    files = {name: json.dumps(schema).encode() for name, schema in schemas.items()} | {".gitignore": b"*\n"}
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
        for name, content in files.items():
            path = folder / name
            if path.is_symlink() or not path.is_file() or path.read_bytes() != content:
                path.unlink(missing_ok=True)
                path.write_bytes(content)


def _declared(games: Mapping[str, Json]) -> dict[str, Json]:
    entries: Json = {}
    by_entry, by_collection, by_table = (defaultdict[str, list[Json]](list) for _ in range(3))
    for game_id, game in games.items():
        ids = {name: list(collection["entries"]) for name, collection in game["collections"].items()}
        for name, collection in game["collections"].items():
            schema = entry_schema(collection.get("fields", {}), ids)
            entries[f"{game_id}.{name}"] = {"title": f"{game['name']}: {collection['name']}", **schema}
            entry = {"$ref": f"declared-entry.json#/$defs/{game_id}.{name}"}
            by_collection[collection["name"]].append(_under("entries", {"additionalProperties": entry}))
            for entry_name in {each["name"] for each in collection["entries"].values()}:
                by_entry[entry_name].append(entry)
        for table in game["tables"].values():
            by_table[table["name"]].append(_under("rows", _rows(table, ids)))
    dialect = {"$schema": documents()["entry.json"]["$schema"]}
    new_entry = {"if": _named(sorted(by_entry)), "else": _any_entry(entries.values())}
    return {
        "declared-entry.json": dialect | {"allOf": [*_by_name(by_entry), new_entry], "$defs": entries},
        "declared-collection.json": dialect
        | {"allOf": [{"$ref": "collection.json"}, *_by_name(by_collection)]},
        "declared-table.json": dialect | {"allOf": [{"$ref": "table.json"}, *_by_name(by_table)]},
    }


def _any_entry(schemas: Iterable[Json]) -> Json:
    """An entry that is new since the last check may have the fields of any collection."""
    choices: dict[str, list[Json]] = defaultdict(list)
    for schema in (documents()["entry.json"], *schemas):
        for name, field in schema["properties"].items():
            choices[name] += [] if field in choices[name] else [field]
    fields = {name: _any_of(alike) for name, alike in choices.items()}
    return {"type": "object", "properties": fields, "required": ["name"], "additionalProperties": False}


def _rows(table: Json, ids: Mapping[str, list[str]]) -> Json:
    row = record_schema(table["columns"], ids)
    typed = [name for name, column in table["columns"].items() if "is" not in column]
    if len(only := typed or list(table["columns"])) == 1:
        row = {"if": {"type": "object", "required": only}, "then": row, "else": row["properties"][only[0]]}
    if len(typed) < len(table["columns"]):
        row = {"if": {"enum": [None, "", {}]}, "else": row}
    return rows_schema(table) | {"additionalProperties": row}


def _by_name(choices: Mapping[str, list[Json]]) -> Iterable[Json]:
    names: dict[str, list[str]] = defaultdict(list)
    for name in sorted(choices):
        names[json.dumps(_any_of(choices[name]))].append(name)
    return ({"if": _named(alike), "then": json.loads(schema)} for schema, alike in names.items())


def _named(names: list[str]) -> Json:
    return {"properties": {"name": {"enum": names}}, "required": ["name"]}


def _under(key: str, schema: Json) -> Json:
    return {"properties": {key: schema}}


def _any_of(schemas: list[Json]) -> Json:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}
