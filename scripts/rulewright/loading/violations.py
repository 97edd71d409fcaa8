"""A schema's errors in plain words, one for each slip."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any

from rulecalc.errors import suggestion
from rulewright.loading.inherited import InheritedNode
from rulewright.loading.limits import MESSAGES_PER_FILE
from rulewright.loading.messages import quoted
from rulewright.loading.shapes import SchemaShape
from rulewright.loading.source import SourceFile
from rulewright.loading.yaml_errors import Explanation, leading_mark
from rulewright.loading.yaml_node import YamlNode

if TYPE_CHECKING:
    from jsonschema import ValidationError

_MISSING = ("required", "dependentRequired")


def report_violations(
    errors: "Iterable[ValidationError]", root: YamlNode, shape: SchemaShape, source: SourceFile
) -> None:
    found = [_Violation(error, root, shape) for error in islice(errors, 4 * MESSAGES_PER_FILE)]
    # A value of the wrong kind breaks its other rules too, and a misspelt key is also a missing one.
    wrong_kind = {each.node for each in found if each.keyword == "type"}
    unknown_keys = {each.node for each in found if each.keyword == "additionalProperties"}
    accounted_for = _report_misplaced(found, source)
    for each in found:
        if each in accounted_for or (each.node in wrong_kind and each.keyword != "type"):
            continue
        if each.keyword in _MISSING and each.node in unknown_keys:
            continue
        for position, cause in each.explain():
            if source.full:
                break
            source.report(*position, cause)
        source.error_count += 1


def _report_misplaced(found: "list[_Violation]", source: SourceFile) -> "set[_Violation]":
    """A line in the wrong place breaks two rules: where it should be, and where it is."""
    blanks = {each.node: each for each in found if each.node.blank}
    accounted_for = set()
    for each in found:
        for (heading, above), (name, member) in pairwise(each.node.members.items()):
            stray = each.keyword == "additionalProperties" and name not in each.schema["properties"]
            if stray and above in blanks and member.key:
                cause = f"{quoted(name)} is not indented under '{heading}', which is left empty; indent it"
                source.report(*member.key.start, cause)
                accounted_for |= {each, blanks[above]}
    short = {each.node: each for each in found if each.keyword == "required" and each.subject == "this item"}
    for first, second in pairwise(short):
        if second.start == (first.end_line, first.column) and first.members.keys().isdisjoint(second.members):
            cause = (
                "the '-' before this key starts a new item; delete it if the key belongs to the item above"
            )
            source.report(*second.start, cause)
            accounted_for |= {
                each for each in found if each.node in (first, second) and each.keyword in _MISSING
            }
    return accounted_for


class _Violation:
    def __init__(self, error: "ValidationError", node: YamlNode, shape: SchemaShape) -> None:
        self.keyword = str(error.validator)
        self.limit: Any = error.validator_value
        self.schema: Any = error.schema
        self.instance: Any = error.instance
        self.subject = quoted(node.key.value) if node.key else "this file"
        for step in error.absolute_path:
            shape = shape.of(node)
            shape = shape.items if isinstance(step, int) else shape.properties.get(step) or shape.others
            node = node.follow((step,))
            self.subject = "this item" if isinstance(step, int) else quoted(step)
        self.node, self.shape = node, shape.of(node)
        self.of_key = isinstance(self.instance, str) and isinstance(node.value, dict)

    def explain(self) -> Iterator[Explanation]:
        if self.of_key:
            yield self._key(self.instance), self._bad_value()
        elif self.keyword == "additionalProperties":
            yield from self._unknown_keys()
        elif self.keyword in _MISSING:
            yield self._missing()
        elif self.keyword == "type" or self.node.blank:
            yield self.node.heading, self._wrong_kind()
        else:
            yield self.node.heading, self._bad_value()

    def _key(self, name: str) -> tuple[int, int]:
        member = self.node.members[name]
        return (member.key or member).start

    def _unknown_keys(self) -> Iterator[Explanation]:
        allowed = self.schema["properties"]
        written = {name for name, node in self.node.members.items() if not isinstance(node, InheritedNode)}
        unused = [name for name in allowed if name not in written]
        for name in self.instance:
            if name in allowed:
                continue
            if re.match(r"[a-z_]+:\S", name):
                yield self._key(name), f"{quoted(name)} needs a space after its colon"
            elif not self.node.bare and f" for {name} in " in str(self.instance[name]):
                yield self.node.start, leading_mark("{")
            elif name == "id" and "name" in allowed:
                yield self._key(name), "unknown key 'id'; the id is the name of the file, so delete this line"
            else:
                hint = suggestion(name, unused) if get_close_matches(name[:100].lower(), unused) else ""
                hint = hint or f"{self._if_outdented(name)}; the keys allowed here are {', '.join(allowed)}"
                yield self._key(name), f"unknown key {quoted(name)}{hint}"

    def _if_outdented(self, name: str) -> str:
        for (heading, above), (key, _) in pairwise(self.node.members.items()):
            if key == name and above.members and above.bare:
                return f"; indent it if it belongs under {quoted(heading)}"
        return ""

    def _missing(self) -> Explanation:
        where = self.node.heading
        if self.keyword == "dependentRequired":
            pairs = ((name, other) for name, others in self.limit.items() for other in others)
            name, other = next(
                pair for pair in pairs if pair[0] in self.instance and pair[1] not in self.instance
            )
            return self._key(name), f"'{name}' needs '{other}' beside it"
        if "errorMessage" in self.schema:
            return where, f"{self.subject} {self.schema['errorMessage']}"
        missing = [name for name in self.limit if name not in self.instance]
        strangers = [name for name in self.instance if name not in self.shape.properties]
        if close := get_close_matches(missing[0], strangers, n=1, cutoff=0.7):
            return self._key(close[0]), f"unknown key {quoted(close[0])}; did you mean '{missing[0]}'?"
        return where, f"{self.subject} is missing {' and '.join(map(quoted, missing))}; add it"

    def _wrong_kind(self) -> str:
        node = self.node
        wanted = {"array": "a list", "object": "keys with values"}.get(str(self.limit)) or self.shape.title
        if node.blank:
            return f"{self.subject} has no value; give it {wanted or 'one'}, or delete the line"
        if isinstance(node.value, str):
            if self.limit == "array" and node.key and node.line > node.key.line:
                return f"{self.subject} takes a list; start each item with a plain hyphen and a space"
            if self.limit == "array":
                items = node.value if re.fullmatch(r"[\w ,/-]{1,60}", node.value) else "first, second"
                return f"{self.subject} takes a list; write [{items}]"
            if re.match(r"[a-z_]+:\S", node.value):
                return f"{quoted(node.value.split(':')[0] + ':')} needs a space after its colon"
            needed = self.schema.get("required", ())
            if len(needed) == 1 and node.key and re.fullmatch(r"[\w ]{1,40}", node.value):
                return f"{self.subject} takes {wanted}; write {{{needed[0]}: {node.value}}}"
            return f"{self.subject} takes {wanted}, such as 'key: value', not {quoted(node.value)}"
        is_list = isinstance(node.value, list)
        if self.shape.format in ("text", "prose", "formula"):
            if not node.bare:
                return leading_mark("[" if is_list else "{")
            cause = (
                "a '-' at the start of a line makes a list"
                if is_list
                else "a colon in unquoted text makes a key"
            )
            return f"{self.subject} takes {wanted}, but {cause}; put it in quotes, or after a |"
        if self.limit == "array":
            return f"{self.subject} takes a list; start each item with '- '"
        return f"{self.subject} takes {wanted}, not {'a list' if is_list else 'keys with values'}"

    def _bad_value(self) -> str:
        shown = quoted(self.instance)
        match self.keyword:
            case "pattern":
                return f"{shown} {self.schema['patternErrorMessage']}{_repair(self.instance, self.schema)}"
            case "enum" if isinstance(self.node.value, str):
                word, allowed = str(self.instance), set(map(str, self.limit))
                # By spelling alone, 'int' is nearer to 'points' than to 'integer'.
                begun = sorted(name for name in allowed if word and name.startswith(word.lower()))
                hint = f"; did you mean '{begun[0]}'?" if begun else suggestion(word, allowed)
                return f"{self.subject} cannot be {shown}{hint}"
            case "enum":
                return f"{self.subject} takes just one of: {', '.join(map(str, self.limit))}"
            case "not":
                return f"{shown} {self.schema['errorMessage']}"
            case "minimum":
                return f"{self.subject} must be at least {self.limit}"
            case "maximum":
                return f"{self.subject} is over the limit of {self.limit}"
            case "maxLength":
                return f"{shown} is longer than the limit of {self.limit} characters"
            case "uniqueItems":
                twice = next(item for item in self.instance if self.instance.count(item) > 1)
                return f"{self.subject} lists {quoted(twice)} twice; keep one"
        return (
            f"{self.subject} needs at least {self.limit}" if self.limit != 1 else f"{self.subject} is empty"
        )


def as_id(text: str) -> str:
    return re.sub(r"[\W_]+", "_", text.lower()).strip("_")


def _repair(text: str, schema: dict[str, Any]) -> str:
    """The tail of a message about text that does not fit its pattern."""
    if schema["format"] in ("integer", "number"):
        if re.fullmatch(r"[-+]?[0-9]{16,}", text):
            return " of at most 15 digits"
        if re.fullmatch(r"[-+]?[0-9]+([, ][0-9]+)+", text):
            return "; write it with no comma or space, and with a point for a decimal"
        if found := re.fullmatch(
            r"[$£€]?([-+]?[0-9]+)(?: ?%|[.,;]| ?[a-zA-NP-Z]{2,}| \(.*\)| ?(?://|#).*)?", text
        ):
            return f"; write just {found[1]}"
    mended = as_id(text)
    return f"; write '{mended}'" if schema["format"] == "id" and re.match(schema["pattern"], mended) else ""
