"""Turns an overlay's YAML into plain data and back, so that each value keeps its line through a merge."""

from dataclasses import dataclass
from typing import Any, Self

from rulewright.loading.yaml_node import YamlNode


@dataclass(slots=True, eq=False)
class InheritedNode(YamlNode):
    """A value that is all the base's. It stands at whatever was written round it."""


class _Written(str):
    """A key or a single value that the overlay wrote. For a key, `node` is its value."""

    node: YamlNode

    @classmethod
    def at(cls, text: str, node: YamlNode) -> Self:
        written = cls(text)
        written.node = node
        return written


def as_data(node: YamlNode) -> Any:
    """Plain maps, lists and texts, in which each text remembers its node."""
    if isinstance(node.value, dict):
        return {_Written.at(key, member): as_data(member) for key, member in node.value.items()}
    if isinstance(node.value, list):
        return list(map(as_data, node.value))
    return _Written.at(node.value, node)


def as_node(merged: Any, written: YamlNode) -> YamlNode:
    """Makes a merged part one node, to be read like any other file. `written` is the overlay's own."""
    return _as_node(merged, written, is_written=True) if isinstance(written.value, dict) else written


def _as_node(value: Any, near: YamlNode, is_written: bool = False) -> YamlNode:
    if isinstance(value, _Written):
        return value.node
    inner: str | list[YamlNode] | dict[str, YamlNode]
    if isinstance(value, dict):
        inner = {
            str(key): _as_node(member, key.node, True)
            if isinstance(key, _Written)
            else _as_node(member, near)
            for key, member in value.items()
        }
        members = list(inner.values())
    elif isinstance(value, list):
        inner = members = [_as_node(member, near) for member in value]
    else:
        inner, members = str(value).lower() if isinstance(value, bool) else str(value), []
    own = next((member for member in members if not isinstance(member, InheritedNode)), None)
    at = near if is_written or not own else own
    kind = YamlNode if is_written or own else InheritedNode
    return kind(inner, at.line, at.column, at.end_line, at.end_column, at.bare and kind is YamlNode, at.key)
