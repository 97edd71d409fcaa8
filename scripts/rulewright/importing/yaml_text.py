"""YAML as a person would write it, clear of all that `check` takes for a slip."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

import yaml

from rulewright.importing.text import clean

WIDTH = 110
_GROUPS = (dict, list)
_LONG_TEXT = 90
_PLAIN = re.compile(r"(?:[^\W_]|[($£€/+])(?:[^:#\s]|:(?=\S)|(?<=\S)#| )*(?<! )")
_IN_BRACKETS = re.compile(r"[][{},:?]|\([^)]*$")
_NOT_TEXT = re.compile(
    r"true|false|yes|no|on|off|null|\+?[\d._:]+(?:e[-+]?\d+)?|0[xob]\w+|\d{4}-\d\d?-\d.*", re.I
)
_LIKE_A_KEY = re.compile(r"(?:\A|\n) *[a-z0-9_]+: .*\Z")
_ODD_INDENT = re.compile(r"^( *(?:-|(?:- )?[a-z0-9_-]+:)? ?)([\xa0\u2000-\u200a\u202f\u3000 ]+)", re.M)


class Numeral(str):
    """A number that is known to be one, with a point if it has decimals. It is written without quotes."""


def dump(data: Mapping[str, object], indent: int = 0) -> str:
    return "".join(f"{line}\n" for line in _members(data, " " * indent))


def as_comment(text: str) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in _tidied(text).split("\n"))


def _members(data: Mapping[str, object], indent: str) -> Iterator[str]:
    for key, value in data.items():
        yield from _lines(f"{indent}{_scalar(key, False)}:", value, f"{indent}  ")


def _lines(lead: str, value: object, indent: str) -> Iterator[str]:
    if isinstance(value, _GROUPS):
        flow = _flow(value)
        if flow and (not value or len(lead) + len(flow) < WIDTH):
            yield f"{lead} {flow}"
        elif isinstance(value, list):
            yield lead
            for item in value:
                yield from _lines(f"{indent}-", item, f"{indent}  ")
        elif lead.endswith("-"):
            lines = _members(value, indent)
            yield f"{lead} {next(lines).lstrip()}"
            yield from lines
        else:
            yield lead
            yield from _members(value, indent)
    elif isinstance(value, str) and _is_block(value):
        yield f"{lead} |"
        yield from (f"{indent}{line}".rstrip() for line in _tidied(value).split("\n"))
    else:
        yield f"{lead} {_scalar(value, False)}"


def _is_block(text: str) -> bool:
    # A last line such as "name: x" would be taken for a key that is indented too far.
    return ("\n" in text or len(text) > _LONG_TEXT) and not _LIKE_A_KEY.search(_tidied(text))


def _flow(value: Mapping[str, object] | list[object]) -> str:
    """Empty if it cannot stand on one line."""
    if isinstance(value, Mapping) and "text" in value:
        return ""
    members = list(value.values()) if isinstance(value, Mapping) else value
    if any(isinstance(it, _GROUPS) or (isinstance(it, str) and "\n" in it) for it in members):
        return ""
    if isinstance(value, list):
        return f"[{', '.join(_scalar(item, True) for item in value)}]"
    return f"{{{', '.join(f'{_scalar(key, True)}: {_scalar(it, True)}' for key, it in value.items())}}}"


@lru_cache(maxsize=4096, typed=True)
def _scalar(value: object, in_brackets: bool) -> str:
    if isinstance(value, Numeral):
        return value
    if not isinstance(value, str):
        return json.dumps(value)
    text = _tidied(value)
    if (
        _PLAIN.fullmatch(text)
        and not _NOT_TEXT.fullmatch(text)
        and not (in_brackets and _IN_BRACKETS.search(text))
    ):
        return text
    return json.dumps(text, ensure_ascii=False)


def _tidied(text: str) -> str:
    if not text.isascii():
        text = clean(text)
        text = _ODD_INDENT.sub(lambda found: found[1] + " " * len(found[2]), text)
    return text.expandtabs(4).strip()


def edited(text: str, changes: Mapping[str, object], under: str = "") -> str:
    """Sets members of the file, or of one of its keys, and keeps all other lines. None removes a member."""
    root = yaml.compose(text, yaml.CBaseLoader)
    assert root
    parent = next((value for key, value in root.value if key.value == under), None) if under else root
    if not isinstance(parent, yaml.MappingNode) or parent.flow_style:
        written = yaml.load(text, yaml.CBaseLoader)
        whole = {**((written.get(under) or {}) if under else written), **changes}
        whole = {key: value for key, value in whole.items() if value is not None}
        return edited(text, {under: whole}) if under else dump(whole)
    lines = [f"{line}\n" for line in text.rstrip("\n").split("\n")]
    indent, rest = parent.value[0][0].start_mark.column, dict(changes)
    for key, value in parent.value:
        if key.value in rest:
            first, last, new = key.start_mark.line, _last_line(value), rest.pop(key.value)
            while not lines[last].strip():
                last -= 1
            written = "" if new is None else dump({key.value: new}, indent)
            lines[first : last + 1] = [written, *[""] * (last - first)]
    lines[_last_line(parent)] += dump({key: new for key, new in rest.items() if new is not None}, indent)
    return "".join(lines)


def _last_line(node: yaml.Node) -> int:
    """A block's own end lies past the comments that follow it, which belong to what comes next."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return int(node.end_mark.line - (node.end_mark.column == 0))
