"""What a schema expects at each place in a file, boiled down to what reading its values needs."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from rulewright.loading.schemas import Json, resolve
from rulewright.loading.yaml_node import YamlNode


class SchemaShape:
    def __init__(self, *schemas: Json) -> None:
        self.schemas = schemas
        self.parts = [part for schema in schemas for part in _parts(schema)]
        self.format: str = self._first("format") or ""

    def _first(self, keyword: str) -> Any:
        return next((part[keyword] for part in self.parts if keyword in part), None)

    def _under(self, keyword: str) -> "SchemaShape":
        return shape_of(*(part[keyword] for part in self.parts if isinstance(part.get(keyword), dict)))

    @cached_property
    def title(self) -> str:
        return str(next((part["title"] for part in self.parts if "format" in part and "title" in part), ""))

    @cached_property
    def items(self) -> "SchemaShape":
        return self._under("items")

    @cached_property
    def keys(self) -> "SchemaShape":
        return self._under("propertyNames")

    @cached_property
    def others(self) -> "SchemaShape":
        return self._under("additionalProperties")

    @cached_property
    def properties(self) -> "dict[str, SchemaShape]":
        listed = [part["properties"] for part in self.parts if "properties" in part]
        names = {name: None for properties in listed for name in properties}
        return {name: shape_of(*(each[name] for each in listed if name in each)) for name in names}

    @cached_property
    def variants(self) -> "dict[str, SchemaShape]":
        """This shape as it is for each value of the key `type`."""
        kinds = ((_tested_type(part), part) for part in self.parts)
        return {kind: SchemaShape(*self.schemas, part["then"]) for kind, part in kinds if kind}

    def of(self, node: YamlNode) -> "SchemaShape":
        kind = node.members.get("type")
        return self.variants.get(kind.value, self) if kind and isinstance(kind.value, str) else self


def shape_of(*schemas: Json) -> SchemaShape:
    """Shapes that are only a reference are shared, so each is worked out once."""
    if len(schemas) == 1 and "$ref" in schemas[0]:
        return _referenced(schemas[0]["$ref"])
    return SchemaShape(*schemas)


@cache
def _referenced(reference: str) -> SchemaShape:
    return SchemaShape(resolve(reference))


def _tested_type(part: Json) -> str | None:
    kind: str | None = part.get("if", {}).get("properties", {}).get("type", {}).get("const")
    return kind


def _parts(schema: Json) -> Iterator[Json]:
    """A schema and all that may apply with it, except what waits on the key `type`."""
    yield schema
    inner = [resolve(schema["$ref"])] if "$ref" in schema else []
    inner += schema.get("allOf", [])
    if not _tested_type(schema):
        inner += [schema[branch] for branch in ("then", "else") if branch in schema]
    for each in inner:
        yield from _parts(each)
