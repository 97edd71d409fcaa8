"""A kit's parts with an author's keys put in: `$key`, `$if` and `$each`.

What the author wrote keeps its own line. What the kit wrote stands at the line that names the kit, or, if it
has one of the author's formulas inside it, at that formula.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from string import Template

from rulecalc.errors import suggestion
from rulecalc.model import label_from
from rulewright.loading.kits.definitions import Kit
from rulewright.loading.limits import KIT_TEXT
from rulewright.loading.yaml_node import KitNode, YamlNode

_IF = re.compile(r"\$if (?P<not>not )?(?P<keys>\w+(?: or \w+)*)")
_IF_IS = re.compile(r"\$if (?P<key>\w+) is (?P<not>not )?(?P<values>.+)")
_EACH = re.compile(r"\$each (?P<key>\w+)(?: naming (?P<name>\w+))?")
_WHOLE = re.compile(r"\$(\w+)|\$\{(\w+)\}")
_ALWAYS_KNOWN = ("id", "label", "rows", "within", "item_value", "item_when")
_WORDING = ("label", "title", "help", "say", "else", "note", "otherwise", "blank")
_LEAST_FOR_A_VALUE = 5


class KitError(Exception):
    """A slip in a kit's own file."""

    def __init__(self, node: YamlNode, cause: str) -> None:
        self.node, self.cause = node, cause


class _AbsentError(Exception):
    """A key that the author left out, and that has no default. What needs it is left out too."""


class Allowance:
    """How much more a game's kits may write. Kits that use kits could otherwise multiply without end."""

    def __init__(self) -> None:
        self._left = KIT_TEXT

    def spend(self, characters: int, node: YamlNode) -> None:
        self._left -= characters + _LEAST_FOR_A_VALUE
        if self._left < 0:
            raise KitError(node, f"this game's kits write out more than the limit of {KIT_TEXT:,} characters")


class Filler:
    def __init__(self, kit: Kit, written: Mapping[str, YamlNode], at: YamlNode, allowance: Allowance) -> None:
        """`written` has the author's keys and what every kit knows; `at` is where the kit is named."""
        self.kit, self.written, self.at, self.allowance = kit, written, at, allowance
        self._defaulting: list[str] = []

    def fill(self, node: YamlNode) -> YamlNode | None:
        self.allowance.spend(0, node)
        try:
            if isinstance(node.value, str):
                return self._scalar(node, node.value)
            if isinstance(node.value, list):
                return self._made(node, list(self._items(node.value)))
            return self._mapping(node)
        except _AbsentError:
            return None

    def _scalar(self, node: YamlNode, text: str) -> YamlNode:
        if whole := _WHOLE.fullmatch(text):
            value = self._value(whole[1] or whole[2], node)
            self.allowance.spend(len(str(value.plain())), node)
            return copied(value)
        inside = [
            self.written[name]
            for name in Template(text).get_identifiers()
            if name in self.written and name in (*self.kit.keys, "item_when")
        ]
        return self._made(node, self._text(node, text), next(iter(inside), None))

    def _text(self, node: YamlNode, text: str) -> str:
        template = Template(text)
        if not template.is_valid():
            raise KitError(node, "in a kit, '$' starts the name of a key; for the sign itself, write '$$'")
        values = {name: self._value(name, node).value for name in template.get_identifiers()}
        if several := [name for name, value in values.items() if not isinstance(value, str)]:
            raise KitError(node, f"'{several[0]}' has several values, so it cannot stand inside other text")
        longest = max(map(len, values.values()), default=0)
        self.allowance.spend(len(text) + text.count("$") * longest, node)
        return template.substitute(values)

    def _value(self, name: str, node: YamlNode) -> YamlNode:
        key, value = self.kit.keys.get(name), self.written.get(name)
        if value is None:
            self._expect(name, node)
            if name in self._defaulting:
                raise KitError(node, f"the default of '{name}' depends on itself")
            self._defaulting.append(name)
            value = self.fill(key.default) if key and key.default else None
            self._defaulting.pop()
        if value is None:
            raise _AbsentError
        for short, long in key.names.items() if key and isinstance(value.value, str) else ():
            pattern = rf"""('[^']*'|"[^"]*")|(?<![\w.]){re.escape(self._text(node, short))}\b"""
            meant = self._text(node, long)
            self.allowance.spend(len(re.findall(pattern, str(value.value))) * len(meant), node)
            value = replace(value, value=re.sub(pattern, partial(_unless_quoted, meant), str(value.value)))
        return value

    def _expect(self, name: str, node: YamlNode) -> None:
        if name not in (known := [*self.kit.keys, *self.written, *_ALWAYS_KNOWN]):
            raise KitError(node, f"this kit has no key '{name}'{suggestion(name, known)}")

    def _mapping(self, node: YamlNode) -> YamlNode | None:
        members: dict[str, YamlNode] = {}
        for name, member in node.members.items():
            if not name.startswith(("$if ", "$each ")):
                try:
                    if filled := self.fill(member):
                        members[self._text(member.key or member, name)] = filled
                except _AbsentError:
                    pass
                continue
            for filler in self._turns(name, member):
                if (filled := filler.fill(member)) and not isinstance(filled.value, dict):
                    return filled  # A choice between single values.
                members |= filled.members if filled else {}
        return self._made(node, members) if members or not node.members else None

    def _items(self, items: list[YamlNode]) -> Iterator[YamlNode]:
        for item in items:
            name, inner = next(iter(item.members.items()), ("", item))
            if (
                len(item.members) == 1
                and name.startswith(("$if ", "$each "))
                and isinstance(inner.value, list)
            ):
                for filler in self._turns(name, inner):
                    yield from filler._items(inner.value)
            elif filled := self.fill(item):
                yield filled

    def _turns(self, heading: str, member: YamlNode) -> "list[Filler]":
        """A filler for each time that the part under an `$if` or an `$each` is wanted."""
        node = member.key or member
        self.allowance.spend(0, node)
        if found := _EACH.fullmatch(heading):
            return [
                Filler(self.kit, {**self.written, **item}, self.at, self.allowance)
                for item in self._each(self.written.get(found["key"]), found["name"])
            ]
        if found := _IF_IS.fullmatch(heading):
            try:
                holds = self._value(found["key"], node).value in found["values"].split(" or ")
            except _AbsentError:
                holds = False
        elif found := _IF.fullmatch(heading):
            for name in (names := found["keys"].split(" or ")):
                self._expect(name, node)
            holds = any(name in self.written for name in names)
        else:
            raise KitError(node, "write '$if key', '$if not key', '$if key is value' or '$each key'")
        return [self] if holds != bool(found["not"]) else []

    def _each(self, listed: YamlNode | None, naming: str | None) -> Iterator[dict[str, YamlNode]]:
        if listed and isinstance(listed.value, dict):
            for name, value in listed.value.items():
                if not naming or _names(value, naming):
                    item = replace(value.key or value, value=name, bare=False)
                    label = value.members.get("label") or replace(item, value=label_from(name))
                    when = value.members.get("when")
                    is_apart = when and isinstance(when.value, str) and not (naming and _names(when, naming))
                    more = {"item_when": when} if when and is_apart else {}
                    yield {"item": item, "item_label": label, "item_value": value, **more}
        elif listed:
            for item in listed.value if isinstance(listed.value, list) else [listed]:
                yield {
                    "item": item,
                    "item_label": replace(item, value=label_from(str(item.value)), bare=False),
                }

    def _made(
        self, node: YamlNode, value: str | list[YamlNode] | dict[str, YamlNode], at: YamlNode | None = None
    ) -> KitNode:
        at, kit = at or self.at, self.kit
        if kit.is_built_in:
            origin = f"This is in what the kit '{kit.id}' writes; 'rulewright kit expand' shows it in full."
        else:
            origin = f"This is in what the kit '{kit.id}' writes, at {kit.file.source.name}:{node.line + 1}."
        return KitNode(value, at.line, at.column, at.end_line, at.end_column, False, None, origin)


def _unless_quoted(meant: str, found: re.Match[str]) -> str:
    return found[1] or meant


def copied(node: YamlNode) -> YamlNode:
    """Writing shorthands out changes nodes, so one that is used twice must be two."""
    if isinstance(node.value, dict):
        return replace(node, value={name: copied(member) for name, member in node.value.items()})
    return replace(node, value=list(map(copied, node.value)) if isinstance(node.value, list) else node.value)


def _names(node: YamlNode, name: str) -> bool:
    """Whether a formula under this node uses the name. Words for the reader may hold it by chance."""
    if isinstance(node.value, str):
        return bool(re.search(rf"(?<![\w.'\"]){name}\b", node.value))
    if isinstance(node.value, list):
        return any(_names(item, name) for item in node.value)
    return any(
        key.startswith(f"{name}.") or _names(_formulas_in(member) if key in _WORDING else member, name)
        for key, member in node.value.items()
    )


def _formulas_in(wording: YamlNode) -> YamlNode:
    return replace(wording, value=" ".join(re.findall(r"\{\{.*?\}\}", str(wording.value))))
