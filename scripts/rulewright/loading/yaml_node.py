"""A YAML value as it was written, with its position."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

from rulecalc.errors import DataPath
from rulecalc.model import LINK, QUOTE


@dataclass(slots=True, eq=False)
class YamlNode:
    value: "str | list[YamlNode] | dict[str, YamlNode]"
    line: int
    column: int
    end_line: int
    end_column: int
    bare: bool
    """A scalar without quotes or `|`; a list or mapping without brackets."""
    key: "YamlNode | None" = None

    @classmethod
    def nothing(cls, text: str = "") -> Self:
        """Stands for what was not written, at the top of the file."""
        return cls(text, 0, 0, 0, 0, False)

    @property
    def blank(self) -> bool:
        return self.bare and self.value == ""

    @property
    def members(self) -> "dict[str, YamlNode]":
        return self.value if isinstance(self.value, dict) else {}

    @property
    def start(self) -> tuple[int, int]:
        return self.line, self.column

    @property
    def heading(self) -> tuple[int, int]:
        """Where to point at it as a whole: at its key, if it is blank or a block of lines."""
        inline = not self.blank if isinstance(self.value, str) else not self.bare
        return self.start if inline or self.key is None else self.key.start

    def holding(self, value: "list[YamlNode] | dict[str, YamlNode]") -> Self:
        return replace(self, value=value)

    def standing_for(self, data: Any) -> "YamlNode":
        """Plain data that was not written, placed here."""
        value: str | list[YamlNode] | dict[str, YamlNode]
        if isinstance(data, dict):
            value = {name: self.standing_for(member) for name, member in data.items()}
        elif isinstance(data, list):
            value = list(map(self.standing_for, data))
        else:
            value = str(data).lower() if isinstance(data, bool) else str(data)
        return YamlNode(value, self.line, self.column, self.end_line, self.end_column, False)

    def plain(self) -> Any:
        """As texts, lists and dicts."""
        if isinstance(self.value, dict):
            return {name: member.plain() for name, member in self.value.items()}
        return [member.plain() for member in self.value] if isinstance(self.value, list) else self.value

    def follow(self, path: DataPath) -> "YamlNode":
        """The value at `path`, or the nearest one round it that was written."""
        node = self
        for step in path:
            if isinstance(node.value, dict) and str(step) in node.value:
                node = node.value[str(step)]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            else:
                break
        return node

    def find(self, words: str, lines: list[str]) -> tuple[int, int] | None:
        """Where `words` stand in this value, for choice in a link or quoted formula, or else in its key."""
        if self.key and self.key.value == words and not isinstance(self.value, str):
            return self.key.start
        written = lines[self.line : self.end_line + 1]
        if len(written) > self.end_line - self.line:
            written[-1] = written[-1][: self.end_column]
        text = "\n".join(written)
        marked = [found.span() for markup in (LINK, QUOTE) for found in markup.finditer(text, self.column)]
        spans = [*sorted(marked), (self.column, len(text))]
        loose = r"\s+".join(map(re.escape, words.split()))
        for pattern in (re.compile(rf"(?<!\w){loose}(?!\w)"), re.compile(loose)):
            for start, end in spans:
                if found := pattern.search(text, start, end):
                    before = text[: found.start()]
                    return self.line + before.count("\n"), len(before) - before.rfind("\n") - 1
        return self.key.start if self.key and words in self.key.value else None


@dataclass(slots=True, eq=False)
class KitNode(YamlNode):
    """A value that a kit wrote. It stands at the author's line that asked for it."""

    origin: str = ""
    """A sentence that says so, for messages."""
