"""Where in the files each part of a game's JSON was written."""

from typing import Protocol

from rulecalc.errors import DataPath
from rulewright.loading.messages import Message
from rulewright.loading.source import SourceFile
from rulewright.loading.yaml_node import KitNode, YamlNode


class Locator(Protocol):
    def message(self, path: DataPath, text: str, near: str = "", *, warning: bool = False) -> Message: ...


class Origins:
    def __init__(self, game_file: SourceFile) -> None:
        self._roots: dict[DataPath, tuple[SourceFile, YamlNode]] = {(): (game_file, YamlNode.nothing())}

    def add(self, path: DataPath, source: SourceFile, node: YamlNode) -> None:
        self._roots[path] = (source, node)

    def message(self, path: DataPath, text: str, near: str = "", *, warning: bool = False) -> Message:
        length = next(length for length in range(len(path), -1, -1) if path[:length] in self._roots)
        source, root = self._roots[path[:length]]
        node = root.follow(path[length:])
        found = node.find(near, source.lines) if near.strip() else None
        if isinstance(node, KitNode) and not found:
            text += f"\n{node.origin}"
        return source.message(*(found or node.heading), text, warning=warning)
