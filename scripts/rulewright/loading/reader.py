"""A written value to typed, validated JSON."""

from functools import cache
from typing import Any

from rulecalc.fields import read_scalar
from rulewright.loading.file_kinds import FileKind
from rulewright.loading.lost_words import check_swallowed_key, check_unquoted
from rulewright.loading.messages import quoted
from rulewright.loading.schemas import Json, Validator
from rulewright.loading.shapes import SchemaShape, shape_of
from rulewright.loading.source import SourceFile
from rulewright.loading.violations import report_violations
from rulewright.loading.yaml_node import YamlNode

_WORDS = ("text", "prose", "answer")


class Reader:
    def __init__(self, schema: Json) -> None:
        self.shape = shape_of(schema)
        self.validator = Validator(schema)

    def read(self, node: YamlNode, source: SourceFile) -> Any:
        """None if something was reported."""
        before = source.error_count
        data = _typed(node, self.shape, source)
        report_violations(self.validator.errors(data), node, self.shape, source)
        return data if source.error_count == before else None


@cache
def reader_for(kind: FileKind) -> Reader:
    return Reader({"$ref": kind.schema})


def _typed(node: YamlNode, shape: SchemaShape, source: SourceFile) -> Any:
    value = node.value
    if isinstance(value, str):
        return _scalar(node, value, shape.format, source)
    if isinstance(value, list):
        return [_typed(item, shape.items, source) for item in value]
    shape = shape.of(node)
    if shape.keys.format == "range":
        value = node.value = _by_range(value, source)
    known = shape.properties
    check_swallowed_key(node, known, source)
    return {key: _typed(member, known.get(key) or shape.others, source) for key, member in value.items()}


def _scalar(node: YamlNode, text: str, kind: str, source: SourceFile) -> Any:
    if node.bare and kind in _WORDS:
        check_unquoted(node, source)
    if node.blank and kind != "answer":
        return None
    return read_scalar(kind, text)


def _by_range(rows: dict[str, YamlNode], source: SourceFile) -> dict[str, YamlNode]:
    by_range: dict[str, YamlNode] = {}
    for written, row in rows.items():
        first = by_range.setdefault(str(read_scalar("range", written)), row)
        if first is not row and row.key:
            source.report(*row.key.start, f"duplicate key {quoted(written)}; keep one of the two rows")
    return by_range
