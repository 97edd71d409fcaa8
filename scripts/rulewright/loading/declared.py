"""Schemas for the fields that a game declares for itself."""

import json
from functools import lru_cache

from rulecalc.model.source import label_from
from rulewright.loading.reading import Reader
from rulewright.loading.schemas import Json, documents

_SCALARS = {"entry": "link", "table": "link"}
_ROW_KEYS = {"range": "range", "integer": "integer", "text": "name", "entry": "link"}


def scalar(kind: str) -> Json:
    return {"$ref": f"scalars.json#/$defs/{_SCALARS.get(kind, kind)}"}


def entry_schema(fields: Json) -> Json:
    base, own = documents()["entry.json"], record_schema(fields)
    return {
        **own,
        "properties": {**base["properties"], **own["properties"]},
        "required": base["required"],
        "if": {"properties": {"named_only": {"const": True}}, "required": ["named_only"]},
        "else": {"required": own["required"]},
    }


def rows_schema(table: Json) -> Json:
    return {
        "type": "object",
        "propertyNames": scalar(_ROW_KEYS[table.get("key", {}).get("type", "range")]),
        "additionalProperties": record_schema(table["columns"]),
    }


def record_schema(fields: Json) -> Json:
    return {
        "type": "object",
        "properties": {name: _field_schema(name, field) for name, field in fields.items()},
        "required": [name for name, field in fields.items() if field.get("required")],
        "additionalProperties": False,
    }


def _field_schema(name: str, field: Json) -> Json:
    source = f", from {field['of']}" if "of" in field else ""
    schema: Json = {"description": f"{field.get('label') or label_from(name)} ({field['type']}{source})."}
    match field["type"]:
        case "list":
            return schema | {"type": "array", "items": scalar("link" if source else "name")}
        case "points":
            return schema | {"type": "object", "additionalProperties": scalar("integer")}
        case "records":
            return schema | {"type": "array", "items": record_schema(field["fields"])}
    return schema | scalar(field["type"])


def declared_reader(schema: Json) -> Reader:
    return _reader(json.dumps(schema))


@lru_cache(maxsize=256)
def _reader(schema: str) -> Reader:
    return Reader(json.loads(schema))
