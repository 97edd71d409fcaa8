"""Editors' schemas for calculators as an author writes them, with their kits not yet written out."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

from rulewright.loading.kits.definitions import Kit, Kits
from rulewright.loading.kits.merging import CELLS, section_of
from rulewright.loading.kits.uses import main_schema
from rulewright.loading.schemas import Json, documents

_FORMULA = {"$ref": "scalars.json#/$defs/formula"}
_FORMS = ("calculator.json", "step.json")
_PARTS = (*_FORMS, "input.json", "value.json", "check.json", "action.json")
_USES_A_KIT = {"$ref": "uses-a-kit.json"}
_NO_KIT_WITHIN = {"not": {"type": "object", "anyOf": [{"required": ["kit"]}, _USES_A_KIT]}}


def schemas_with_kits(by_game: Iterable[Kits]) -> dict[str, Json]:
    """Beside a kit, a part may give only the keys that differ from the kit's, so none is required."""
    kits = list({id(kit): kit for kits in by_game for kit in kits.values() if kit}.values())
    schemas = {f"partial-{name}": _partial(documents()[name]) for name in _PARTS}
    schemas["input.json"] = _with_kits(deepcopy(documents()["input.json"]), kits)
    schemas["partial-input.json"] = _with_kits(schemas["partial-input.json"], kits)
    some_input = {"inputs": {"not": {"additionalProperties": _NO_KIT_WITHIN}}}
    dialect = {"$schema": documents()["input.json"]["$schema"]}
    schemas[_USES_A_KIT["$ref"]] = dialect | {"required": ["inputs"], "properties": some_input}
    for name in _FORMS:
        whole = documents()[name]
        choice = {
            "if": _USES_A_KIT,
            "then": {"$ref": f"partial-{name}"},
            "else": {"properties": whole["properties"]},
        }
        schemas[name] = whole | choice | {"properties": dict.fromkeys(whole["properties"], True)}
    return schemas


def _partial(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_partial, schema))
    if not isinstance(schema, dict):
        return schema
    inner = {key: it if key == "if" else _partial(it) for key, it in schema.items() if key != "required"}
    return inner | ({"$ref": f"partial-{inner['$ref']}"} if inner.get("$ref", "").startswith(_PARTS) else {})


def _with_kits(schema: Json, kits: list[Kit]) -> Json:
    names = list(dict.fromkeys(kit.id for kit in kits))
    summaries = [next(kit.summary for kit in kits if kit.id == name) for name in names]
    schema["properties"]["kit"] = {
        "description": "A kit to fill in, in place of a 'type'.",
        "enum": names,
        "enumDescriptions": summaries,
    }
    uses = [
        {
            "if": {"properties": {"kit": {"const": name}}},
            "then": _any_of([it for it in kits if it.id == name]),
        }
        for name in names
    ]
    schema["allOf"] = [
        {"if": {"required": ["kit"]}, "then": {"allOf": uses}, "else": {"allOf": schema["allOf"]}}
    ]
    choice = schema["$defs"]["choice_input"]["properties"]
    named = {"description": "The name of a set of options in game.yaml.", "$ref": "scalars.json#/$defs/id"}
    choice["options"] = {"if": {"type": "string"}, "then": named, "else": choice["options"]}
    return schema


def _any_of(alike: list[Kit]) -> Json:
    """Games may each have a kit of their own with one id."""
    return _use(alike[0]) if len(alike) == 1 else {"anyOf": list(map(_use, alike))}


def _use(kit: Kit) -> Json:
    section = next((key for key in CELLS if "$id" in section_of(kit.parts, key)), "")
    further = main_schema(section, section_of(kit.parts, section).get("$id"))
    keys = _partial(further or {}) | dict(_keys(kit))
    without = {"description": "Ids of the kit's parts to leave out.", "type": "array"}
    return {
        "properties": {"kit": {"description": kit.summary}, **keys, "without": without},
        "required": [name for name, key in kit.keys.items() if key.required],
        "additionalProperties": further is None,
    }


def _keys(kit: Kit) -> Iterator[tuple[str, Json]]:
    for name, key in kit.keys.items():
        values = (
            {"enum": [{"true": True, "false": False}.get(it, it) for it in key.options]}
            if key.options
            else {}
            if key.several
            else _FORMULA
        )
        yield name, {"description": key.help, **values}
