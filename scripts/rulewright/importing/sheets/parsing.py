"""JSON or YAML as objects that know where they were written. A number keeps its spelling."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from rulewright.importing.report import Refusal, Spot
from rulewright.importing.sheets.grid import refuse_past_cells
from rulewright.importing.sheets.sheet import distinct
from rulewright.importing.text import clean
from rulewright.importing.yaml_text import Numeral
from rulewright.loading.limits import NESTING

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}\n]')
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_TOO_DEEP = "its lists and objects are nested too deeply"


class Object(dict[str, Any]):
    spot: Spot

    @classmethod
    def of(cls, pairs: list[tuple[str, Any]], spot: Spot) -> "Object":
        keys = distinct([" ".join(clean(key).split()) or "value" for key, _ in pairs])
        made = cls(zip(keys, (value for _, value in pairs), strict=True))
        made.spot = spot
        return made


def parse_json(text: str, name: str) -> object:
    refuse_past_cells(len(re.findall(r'["\d\]}el]\s*,\s*["\d\[{tfn-]', text)), name)
    lines = _object_lines(text)
    try:
        data = json.loads(
            text,
            object_pairs_hook=lambda pairs: Object.of(pairs, Spot(name, next(lines, 0))),
            parse_float=_numeral,
            parse_int=Numeral,
            parse_constant=str,
            strict=False,
        )
    except json.JSONDecodeError as error:
        cause = f"this is not JSON: {error.msg[0].lower()}{error.msg[1:]}, at column {error.colno}"
        raise Refusal(Spot(name, error.lineno), cause) from None
    except RecursionError:
        raise Refusal(name, _TOO_DEEP) from None
    return _copy(data, name, 0)


def _copy(value: object, name: str, depth: int) -> object:
    """With clean text. Whatever YAML repeats by an alias becomes a thing of its own."""
    if depth > NESTING:
        raise Refusal(name, _TOO_DEEP)
    if isinstance(value, Object):
        made = Object((key, _copy(it, name, depth + 1)) for key, it in value.items())
        made.spot = value.spot
        return made
    if isinstance(value, list):
        return [_copy(it, name, depth + 1) for it in value]
    return clean(value).strip() if type(value) is str else value


def _numeral(text: str) -> str:
    if "e" in text.lower() and not re.search(r"e[-+]?0*1?\d$", text, re.I):
        return text
    return Numeral(f"{Decimal(f'{float(text):.15g}'):f}")


def _object_lines(text: str) -> Iterator[int]:
    """The line on which each object opens, in the order that they close. `json` keeps no positions."""
    line, opened = 1, []
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            opened.append(line)
        elif token[0] == "}" and opened:
            yield opened.pop()
        else:
            line += token[0].count("\n")


def parse_yaml(text: str, name: str) -> object:
    """Several documents are a list. PyYAML would refuse anchors that YAML 1.2 allows, such as `&a.b`."""
    refuse_past_cells(text.count("\n") + text.count(","), name)
    builder = _Builder(YAML(typ="safe", pure=True).parse(text), name)
    try:
        starts = (event for event in builder.stream if isinstance(event, events.DocumentStartEvent))
        documents = [it for _ in starts if (it := builder.value(next(builder.stream), 0)) is not None]
    except YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", "it cannot be read")
        raise Refusal(Spot(name, mark.line + 1 if mark else 0), f"this is not YAML: {problem}") from None
    return _copy(documents[0] if len(documents) == 1 else documents, name, 0)


class _Builder:
    """Made from the parser's events, to keep lines and spellings, and to count what aliases repeat."""

    def __init__(self, stream: Iterator[Any], name: str) -> None:
        self.stream, self._name = stream, name
        self._anchors: dict[str, tuple[object, int]] = {}
        self._count = 0
        """An alias counts as all that it stands for, a long text as many cells."""

    def value(self, event: Any, depth: int) -> object:
        spot, before = Spot(self._name, event.start_mark.line + 1), self._count
        if depth > NESTING:
            raise Refusal(spot, _TOO_DEEP)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise Refusal(spot, f"this is not YAML: nothing above it is marked &{event.anchor}")
            value, size = self._anchors[event.anchor]
        elif isinstance(event, events.ScalarEvent):
            value, size = _scalar(event), 1 + len(event.value) // 50
        else:
            members = []
            while not isinstance(inner := next(self.stream), events.CollectionEndEvent):
                members.append(self.value(inner, depth + 1))
            value, size = (
                members if isinstance(event, events.SequenceStartEvent) else _merged(members, spot),
                1,
            )
        self._count += size
        refuse_past_cells(self._count // 2, self._name)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before)
        return value


def _scalar(event: Any) -> object:
    text: str = event.value
    if event.style or event.tag:
        return text
    return Numeral(text) if _NUMBER.fullmatch(text) else _WORDS.get(text.lower(), text)


def _merged(members: list[object], spot: Spot) -> Object:
    """`<<` brings in the keys of other objects."""
    pairs = [(str(key), value) for key, value in zip(members[::2], members[1::2], strict=True)]
    made = Object.of([pair for pair in pairs if pair[0] != "<<"], spot)
    for others in (value for key, value in pairs if key == "<<"):
        for other in others if isinstance(others, list) else [others]:
            made |= (
                {key: it for key, it in other.items() if key not in made} if isinstance(other, dict) else {}
            )
    return made
