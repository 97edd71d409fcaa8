"""`let`, `carry`, groups and the other shorthands, written out in full.

The engine and a game's JSON know only the long forms. The nodes are moved and not copied, so every message
still points at the line that was written. A shorthand of the wrong shape is left for the schemas to report.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulecalc.model import label_from
from rulewright.loading.messages import quoted
from rulewright.loading.source import SourceFile
from rulewright.loading.yaml_node import YamlNode

Members = dict[str, YamlNode]
_GROUP_KEYS = {"type", "label", "more", "each", "inputs"}


def expand_form(form: YamlNode, source: SourceFile) -> None:
    """A calculator, a step, a kind of row, a roll or an action."""
    keys = form.members
    if inputs := ungroup_inputs(form, source):
        inputs.value = {name: _with_type(field) for name, field in inputs.members.items()}
        for field in inputs.members.values():
            if _type_of(field) == "rows":
                _expand_carry(field, source)
                expand_form(field, source)
    if "checks" in keys and isinstance(checks := keys["checks"].value, list):
        keys["checks"].value = list(_ungrouped_checks(checks, {}))
    if _is_map(keys.get("let")):
        helpers = keys.pop("let")
        _add(form, "values", helpers, {name: _hidden(node) for name, node in helpers.members.items()}, source)
    for used in keys["uses"].members.values() if "uses" in keys else ():
        _expand_given(used, source)
    for key in keys.keys() & {"rolls", "actions", "migrations"}:
        for part in keys[key].members.values():
            expand_form(part, source)


def ungroup_inputs(form: YamlNode, source: SourceFile) -> YamlNode | None:
    """Gives the form's inputs, if it has any."""
    inputs = form.members.get("inputs") or form.members.get("asks")
    if not (inputs and _is_map(inputs)):
        return None
    inputs.value = _by_id(_ungrouped_inputs(inputs.members, {}), source)
    return inputs


def _ungrouped_inputs(inputs: Members, shared: Members) -> Iterator[tuple[str, YamlNode]]:
    for name, node in inputs.items():
        keys = node.members
        if _type_of(node) == "group" and keys.keys() <= _GROUP_KEYS and _is_group(node, "inputs", dict):
            heading = keys.get("label") or _text(node, label_from(name))
            inner = {"group": heading} if heading.value else {}
            inner |= {"more": keys["more"]} if "more" in keys else {}
            yield from _ungrouped_inputs(keys["inputs"].members, shared | inner | _each(node))
        elif keys.keys() == {"each", "inputs"} and _is_group(node, "inputs", dict):
            yield from _ungrouped_inputs(keys["inputs"].members, shared | _each(node))
        else:
            yield name, _sharing(node, {} if _type_of(node) == "group" else shared)


def _with_type(field: YamlNode) -> YamlNode:
    """Only a choice has `options` or `from`."""
    is_choice = field.members.keys() & {"options", "from"}
    return _sharing(field, {"type": _text(field, "choice")}) if is_choice else field


def _expand_given(used: YamlNode, source: SourceFile) -> None:
    given = used.members.get("given")
    if given and isinstance(names := given.value, list) and all(isinstance(it.value, str) for it in names):
        given.value = _by_id(((str(name.value), name) for name in names), source)


def _ungrouped_checks(checks: list[YamlNode], shared: Members) -> Iterator[YamlNode]:
    for node in checks:
        if node.members.keys() == {"each", "checks"} and _is_group(node, "checks", list):
            members = node.members["checks"].value
            assert isinstance(members, list)
            yield from _ungrouped_checks(members, shared | _each(node))
        else:
            yield _sharing(node, {} if "checks" in node.members else shared)


def _is_group(node: YamlNode, key: str, shape: type) -> bool:
    keys = node.members
    return key in keys and isinstance(keys[key].value, shape) and _is_map(keys.get("each", node))


def _each(group: YamlNode) -> Members:
    return group.members["each"].members if "each" in group.members else {}


def _sharing(node: YamlNode, shared: Members) -> YamlNode:
    return node.holding(shared | node.members) if shared and (node.blank or _is_map(node)) else node


def _expand_carry(rows: YamlNode, source: SourceFile) -> None:
    carry = rows.members.get("carry")
    if not carry or not _is_map(carry) or any("start" not in node.members for node in carry.members.values()):
        return
    del rows.members["carry"]
    starts = {name: node.members.pop("start") for name, node in carry.members.items()}
    for name, node in carry.members.items():
        for body, label in (("sum", "Carried over"), ("tally", "")):
            if body in node.members and isinstance(lines := node.members[body].value, list):
                # A tally's line with no label passes on where each amount came from.
                first = {"label": _text(node, label)} if label else {}
                lines.insert(0, node.holding(first | {"is": _text(starts[name], f"previous.{name}")}))
    _add(rows, "start", carry, starts, source)
    _add(rows, "values", carry, {name: _hidden(node) for name, node in carry.members.items()}, source)


def _hidden(value: YamlNode) -> YamlNode:
    keys = value.members if _is_map(value) else {"is": value}
    return value.holding({"show": _text(value, "hidden")} | keys)


def _add(form: YamlNode, key: str, written: YamlNode, more: Members, source: SourceFile) -> None:
    target = form.members.setdefault(key, written.holding({}))
    if _is_map(target):
        target.value = _by_id([*target.members.items(), *more.items()], source)


def _by_id(named: Iterable[tuple[str, YamlNode]], source: SourceFile) -> Members:
    members: Members = {}
    for name, node in named:
        if members.setdefault(name, node) is not node:
            source.report(
                *(node.key or node).start, f"the id {quoted(name)} is already taken; choose another"
            )
    return members


def _is_map(node: YamlNode | None) -> bool:
    return node is not None and isinstance(node.value, dict)


def _type_of(node: YamlNode) -> object:
    return node.members["type"].value if "type" in node.members else None


def _text(at: YamlNode, text: str) -> YamlNode:
    """Text that was not written, placed at what stands for it."""
    return replace(at, value=text, bare=False)
