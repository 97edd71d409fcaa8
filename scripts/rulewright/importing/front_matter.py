"""Other programs' settings: those at the top of a page, and those in a file of their own."""

import json
import re
import tomllib
from typing import Any, NamedTuple

import yaml

from rulewright.importing.text import clean
from rulewright.loading.limits import NESTING

Settings = dict[str, Any]
"""Every single value is text."""

_FRONT_MATTER = re.compile(
    r"\s*?(?:---[ \t]*\n(?P<yaml>.*?)^(?:---|\.\.\.)|\+\+\+[ \t]*\n(?P<toml>.*?)^\+\+\+"
    r"|```metadata\n(?P<brew>.*?)^```|(?P<json>\{\s*\n\s*\".*?^\}))[ \t]*$\n?",
    re.S | re.M,
)
_SETTING = re.compile(r"""^["']?([\w-]+)["']?[ \t]*[:=][ \t]*(.*)""", re.M)
_MOST_VALUES = 50_000


class FrontMatter(NamedTuple):
    values: Settings
    """By keys in lower case."""
    length: int = 0
    """How much of the page's text it takes up."""
    is_damaged: bool = False
    """Only its simple lines could be read."""


def front_matter(text: str) -> FrontMatter:
    if not (found := _FRONT_MATTER.match(text)):
        return FrontMatter({})
    written = found[found.lastgroup or 0]
    values = read_settings(written, f".{found.lastgroup}")
    # One slip must not publish a page that says `draft: true`.
    simple = {key: re.sub(r"\s+#.*", "", it).strip("\"', ") for key, it in _SETTING.findall(written)}
    if values is None and not any(key.islower() for key in simple):
        return FrontMatter({})  # Words between two rules.
    given = simple if values is None else values
    return FrontMatter({clean(key).lower(): it for key, it in given.items()}, found.end(), values is None)


def read_settings(text: str, suffix: str) -> Settings | None:
    """None unless it is keys and values, of a bounded size."""
    try:
        if suffix in (".toml", ".json"):
            data = tomllib.loads(text) if suffix == ".toml" else json.loads(text)
        else:
            depth = 0
            for event in yaml.parse(text, yaml.CBaseLoader):
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if depth > NESTING:
                    return None
            data = yaml.load(text, yaml.CBaseLoader) or {}
        settings: Settings | None = _as_text(data, [_MOST_VALUES]) if isinstance(data, dict) else None
    except (yaml.YAMLError, ValueError, RecursionError):
        return None
    return settings


def _as_text(value: object, room: list[int]) -> Any:
    """`room` counts down, since YAML's aliases can multiply a small file."""
    room[0] -= 1
    if room[0] < 0:
        raise ValueError
    if isinstance(value, dict):
        members = {str(key): _as_text(member, room) for key, member in value.items()}
        merged = [it for it in listed(members.pop("<<", [])) if isinstance(it, dict)]
        return {key: it for each in [*merged, members] for key, it in each.items()}
    if isinstance(value, list):
        return [_as_text(member, room) for member in value]
    return "" if value is None else str(value)


def within(settings: object, *keys: str) -> Any:
    """What lies under these keys in turn, or empty text."""
    for key in keys:
        settings = settings.get(key, "") if isinstance(settings, dict) else ""
    return settings


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def flat(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{flat(key)}: {flat(member)}" for key, member in value.items())
    if isinstance(value, list):
        return ", ".join(map(flat, value))
    return " ".join(clean(str(value)).split())


def is_yes(value: object) -> bool:
    return flat(value).lower() in ("true", "yes", "on", "y", "1")


def is_no(value: object) -> bool:
    return flat(value).lower() in ("false", "no", "off", "n", "0", "never")
