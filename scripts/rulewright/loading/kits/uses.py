"""One use of a kit: its keys checked, and the parts that it comes to."""

from collections.abc import Mapping
from difflib import get_close_matches

from rulecalc.errors import suggestion
from rulecalc.model import label_from
from rulewright.loading.kits.definitions import Kit, Kits
from rulewright.loading.kits.filling import Allowance, Filler, KitError
from rulewright.loading.kits.merging import CELLS, drop, items_of, merged_part, section_of
from rulewright.loading.kits.sheets import own_parts
from rulewright.loading.messages import quoted
from rulewright.loading.schemas import Json, documents
from rulewright.loading.shorthand import ungroup_inputs
from rulewright.loading.source import SourceFile
from rulewright.loading.yaml_node import YamlNode

_OWN_KEYS = ("kit", "without")


def kit_parts(
    name: str,
    use: YamlNode,
    known: Mapping[str, YamlNode],
    kits: Kits,
    allowance: Allowance,
    source: SourceFile,
) -> YamlNode | None:
    """`known` is what the kit is told of where it stands. `None` if something was reported."""
    named, before = use.members["kit"], source.error_count
    if not isinstance(named.value, str) or named.value not in kits:
        hint = suggestion(str(named.value), kits) if isinstance(named.value, str) else ""
        source.report(*named.heading, f"there is no kit {quoted(named.value)}{hint}")
        return None
    if not (kit := kits[named.value]):
        source.error_count += 1
        return None
    _check_values(kit, use, source)
    if source.error_count > before:
        return None
    given = {"label": named.standing_for(label_from(name)), **use.members, **known}
    try:
        parts = Filler(kit, given | {"id": named.standing_for(name)}, named, allowance).fill(kit.parts)
    except KitError as error:
        if kit.is_built_in:
            source.report(*named.heading, error.cause)
        else:
            kit.file.source.report(*error.node.heading, error.cause)
        source.error_count += 1
        return None
    parts = parts or named.holding({})
    ungroup_inputs(parts, source)
    section = next((key for key in CELLS if name in section_of(parts, key)), "")
    _check_keys(kit, use, main_schema(section, section_of(parts, section).get(name)), source)
    _leave_out(kit, use, parts, source)
    if source.error_count > before:
        return None
    if name in section_of(parts, section):
        further = {key: it for key, it in use.members.items() if key not in (*kit.keys, *_OWN_KEYS)}
        main = section_of(parts, section)
        main[name] = _with_authors(main[name], use.holding(further), section, source)
    return parts


def main_schema(section: str, main: YamlNode | None) -> Json | None:
    """The keys of the part that has the use's own id, which the use takes too. `None` if they may be any."""
    if main is None:
        return {"label": documents()["common.json"]["$defs"]["label"]}
    if "kit" in main.members or section not in ("inputs", "values", "let"):
        return None
    if section != "inputs":
        return dict(documents()["value.json"]["then"]["properties"])
    kind = main.members["type"].value if "type" in main.members else "choice"
    keys = documents()["input.json"]["$defs"].get(f"{kind}_input", {}).get("properties")
    return keys and {key: schema for key, schema in keys.items() if key != "type"}


def _check_values(kit: Kit, use: YamlNode, source: SourceFile) -> None:
    for name, key in kit.keys.items():
        if (value := use.members.get(name)) is None:
            continue
        if value.blank:
            source.report(*value.heading, f"'{name}' has no value; give it one, or delete the line")
        elif not key.several and not isinstance(value.value, str):
            advice = "if it is a formula, put it in quotes"
            source.report(*value.heading, f"'{name}' takes a single value; {advice}. {key.help}")
        elif key.options and value.value not in key.options:
            hint = suggestion(str(value.value), key.options)
            source.report(*value.heading, f"'{name}' cannot be {quoted(value.value)}{hint}")


def _check_keys(kit: Kit, use: YamlNode, further: Json | None, source: SourceFile) -> None:
    allowed = [*kit.keys, *_OWN_KEYS, *(further or ())]
    unknown = [] if further is None else [name for name in use.members if name not in allowed]
    for name in unknown:
        hint = suggestion(name, allowed) if get_close_matches(name[:100], allowed) else ""
        hint = hint or f"; its own keys are {', '.join(kit.keys) or 'none'}"
        cause = f"the kit '{kit.id}' has no key {quoted(name)}{hint}"
        source.report(*(use.members[name].key or use).start, cause)
    for name, key in () if unknown else kit.keys.items():
        if key.required and name not in use.members:
            source.report(*use.heading, f"the kit '{kit.id}' needs '{name}' here. {key.help}")


def _leave_out(kit: Kit, use: YamlNode, parts: YamlNode, source: SourceFile) -> None:
    if not (without := use.members.get("without")):
        return
    unwanted = {str(link.value): link for link in items_of(use, "without") or [without]}
    had = drop(parts, unwanted)
    for name in unwanted.keys() - had:
        cause = f"the kit '{kit.id}' gives no {quoted(name)} here{suggestion(name, had)}"
        source.report(*unwanted[name].heading, cause)


def _with_authors(main: YamlNode, further: YamlNode, section: str, source: SourceFile) -> YamlNode:
    """A tap on a tracker's row shows what the author added, unless they say what it shows."""
    ungroup_inputs(further, source)
    ungroup_inputs(main, source)
    given, own = section_of(main, "inputs"), section_of(further, "inputs")
    kits_used = [part.members["kit"].value for name, part in own.items() if "kit" in part.members]
    for name, part in list(given.items()):  # The author's own use of a kit takes the place of the kit's.
        if name not in own and "kit" in part.members and part.members["kit"].value in kits_used:
            del given[name]
    added = [name for name, _ in own_parts(further) if name not in given]
    tracker = section_of(main, "tracker")
    if tracker and added and "panel" not in section_of(further, "tracker"):
        tracker["panel"] = further.holding(
            [*map(further.standing_for, added), *items_of(main.members["tracker"], "panel")]
        )
    return merged_part(main, further, section, source)
