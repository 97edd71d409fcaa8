"""What an object's keys are for: its name, its ids, its credits, and what only a program reads."""

import re
from collections.abc import Iterator

from rulewright.importing.report import Report, Spot
from rulewright.importing.sheets.parsing import Object
from rulewright.importing.sheets.sheet import Reference
from rulewright.importing.wording import NAMES
from rulewright.importing.yaml_text import Numeral

IDS = ("_id", "id", "$id", "@id", "index", "slug", "key", "uuid", "url")
CREDITS = ("title", "author", "authors", "publisher", "copyright", "date", "license", "licence", "url")
_CODE = re.compile(r"[a-z0-9]+(?:_[a-z0-9]+)+")
_ADDRESS = re.compile(r"(?:[a-z_]+:)?/?[\w*.-]*[^\W\d][\w*.-]*(?:/[\w*.-]+){2,}/?")
_ABOUT_THE_FILE = re.compile(r"[$@].*|.*(?:version|schema)|(?:.*_)?type", re.I)
_PRIVATE = {"hidden": True, "private": True, "draft": True, "publish": False, "published": False}


class Citation(str):
    """The book and page that something is from."""


def name_key(thing: Object) -> str:
    keys = {key.lower(): key for key, it in thing.items() if it and isinstance(it, str)}
    return next((keys[it] for it in (*NAMES, "label") if it in keys), "")


def name_of(thing: Object) -> str:
    return str(thing.get(name_key(thing), ""))


def ids_of(thing: Object) -> list[str]:
    return [it for key in IDS if (it := thing.get(key)) and isinstance(it, str)]


def is_code(text: str) -> bool:
    """Such as `action_roll`."""
    return bool(_CODE.fullmatch(text))


def is_address(text: str) -> bool:
    return len(text) < 300 and not isinstance(text, Reference) and bool(_ADDRESS.fullmatch(text))


def is_for_a_program(key: str, value: object) -> bool:
    """Of a file, group or table: its id, or the version and type of its format."""
    is_token = isinstance(value, str) and " " not in value
    return is_token and (key in IDS or bool(_ABOUT_THE_FILE.fullmatch(key)))


def own_values(thing: Object) -> dict[str, object]:
    """What it says of itself in single values."""
    return {
        key: it for key, it in thing.items() if isinstance(it, str | bool) and not is_for_a_program(key, it)
    }


def has_figures(thing: Object) -> bool:
    return any(isinstance(it, Numeral) for it in own_values(thing).values())


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        pairs = ((key, as_text(it)) for key, it in value.items())
        return "; ".join(
            it if len(value) == 1 and key in NAMES else f"{key}: {it}" for key, it in pairs if it
        )
    if isinstance(value, list):
        return ", ".join(filter(None, map(as_text, value)))
    return value if isinstance(value, str) else ""


def objects_in(value: object) -> Iterator[Object]:
    """At any depth, outer ones first. They may be changed meanwhile."""
    if isinstance(value, Object):
        yield value
    for inner in (
        list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        if isinstance(inner, dict | list):
            yield from objects_in(inner)


def credit_of(thing: Object) -> str:
    if not any(thing.get(key) for key in ("license", "licence", "authors", "copyright")):
        return ""
    said = (as_text(thing.get(key)) for key in CREDITS)
    return ", ".join(f"<{it}>" if re.fullmatch(r"https?://\S+", it) else it for it in said if it)


def take_credits(data: object) -> Iterator[str]:
    """An object that credits a book leaves only its title and page behind."""
    for thing in objects_in(data):
        for key, inner in list(thing.items()):
            if (
                isinstance(inner, Object)
                and inner.keys() <= {*CREDITS, "page"}
                and (credit := credit_of(inner))
            ):
                yield credit
                del thing[key]
                if place := ", ".join(filter(None, (as_text(inner.get(it)) for it in ("title", "page")))):
                    thing.setdefault(key.lstrip("_"), Citation(place))


def drop_private(data: object, report: Report) -> None:
    """Objects that are marked as not for readers, and keys such as `_comment`."""

    def is_private(value: object) -> bool:
        if not isinstance(value, Object):
            return False
        mark = next((key for key, it in _PRIVATE.items() if value.get(key) is it), "")
        return bool(mark) and report.hides(
            value.spot, f"an object marked '{mark}: {str(value[mark]).lower()}'"
        )

    if isinstance(data, list):
        data[:] = [it for it in data if not is_private(it)]
    elif isinstance(data, Object):
        if is_private(data):
            data.clear()
        for key, value in list(data.items()):
            is_own = key.startswith(("_", "//")) and key not in IDS
            if is_private(value) or (is_own and report.hides(Spot(data.spot.file), f"each key '{key[:40]}'")):
                del data[key]
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        if isinstance(inner, dict | list):
            drop_private(inner, report)
