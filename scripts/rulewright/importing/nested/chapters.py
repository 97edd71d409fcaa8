"""The groups and tables of nested data as chapters, so that they keep their order and their words."""

from collections.abc import Iterator

from rulewright.importing.destination import Destination
from rulewright.importing.ids import short
from rulewright.importing.nested.outline import Part
from rulewright.importing.sheets.columns import Json, label_of
from rulewright.importing.sheets.objects import (
    Citation,
    as_text,
    ids_of,
    is_address,
    is_for_a_program,
    name_key,
)
from rulewright.importing.sheets.parsing import Object
from rulewright.importing.sheets.sheet import Converter, Reference
from rulewright.importing.wording import DESCRIPTIONS

_DEEPEST_RULE = 6


def words_of(thing: Object) -> list[str]:
    """All that a group, table or file says of itself, as paragraphs of Markdown."""
    said, facts = [], []
    for key, value in thing.items():
        if (
            key == name_key(thing)
            or _is_alias(key)
            or is_for_a_program(key, value)
            or not (words := _markdown(value))
        ):
            continue
        if key.lower() in ("summary", *DESCRIPTIONS):
            said.append(words)
        elif not (is_address(words) or (ids_of(thing) and (isinstance(value, bool) or words == "0"))):
            facts.append(f"**{label_of(key)}:** {words}")
    return [it for it in said if not any(it != other and it in other for other in said)] + facts


def _markdown(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_markdown, value)))
    if isinstance(value, dict):
        said = {key: words for key, it in value.items() if (words := _markdown(it))}
        return "; ".join(it if len(said) == 1 else f"{key}: {it}" for key, it in said.items())
    return value.as_markdown() if isinstance(value, Reference) else as_text(value)


def _is_alias(key: str) -> bool:
    return key.endswith("_name") or key in ("alias", "aliases")


def aliases_of(part: Part) -> list[str]:
    said = (
        it
        for key, value in part.own.items()
        if _is_alias(key)
        for it in (value if isinstance(value, list) else [value])
    )
    return [alias for it in said if (alias := short(as_text(it))) not in ("", part.name)]


class Chapters:
    """A section is a chapter. A group of tables is a chapter within it, and anything deeper a rule."""

    def __init__(self, section: Part, destination: Destination) -> None:
        self._destination = destination
        self.ids: dict[Part, str] = {}
        self.homes: dict[Part, str] = {}
        """Where each group and table is shown, as a link names it."""
        self._section = section
        for part in (
            section,
            *(it for it in section.parts if it.kind == "group" and any(it.within("table"))),
        ):
            is_plain = section.name.lower()[:-1] in part.name.lower()
            wanted = destination.chapters.spell(part.name if is_plain else f"{section.name} {part.name}")
            destination.make_way_for_chapter(wanted)
            self.ids[part] = destination.chapters.take(wanted)
            self.homes[part] = f"chapters/{self.ids[part]}"
        for chapter in self.ids:
            for part, _, owner in self._rules(chapter, 1):
                own = destination.rules.take(part.name, f"{owner.name} {part.name}")
                self.homes[part] = f"rules/{own}"
        for part, home in self.homes.items():
            if part.kind != "table":
                part.link = part.link or home

    def _rules(self, owner: Part, level: int) -> Iterator[tuple[Part, int, Part]]:
        for part in owner.parts:
            if part.kind != "entry" and part not in self.ids:
                yield part, min(level, _DEEPEST_RULE), owner
                yield from self._rules(part, level + 1)

    def contents(self, convert: Converter) -> Iterator[tuple[str, Json]]:
        def written(part: Part) -> Json:
            said = words_of(part.own)
            cited = [
                it
                for it in said
                if any(isinstance(own, Citation) and it.endswith(own) for own in part.own.values())
            ]
            text = [convert("\n\n".join(it for it in said if it not in cited), part.own.spot)]
            if part.kind == "table":
                text.append(f"![[{part.link}]]")
            elif part.kind == "group":
                text.append("\n".join(f"- [[{it.link}]]" for it in part.parts if it.kind == "entry"))
            text += [convert(it, part.own.spot) for it in cited if part.kind == "table"]
            return {
                "name": short(part.name),
                "aliases": aliases_of(part),
                "text": "\n\n".join(filter(None, text)),
            }

        for chapter, chapter_id in self.ids.items():
            rules = [
                _filled(
                    {"id": self.homes[part].removeprefix("rules/"), "level": level > 1 and level}
                    | written(part)
                )
                for part, level, _ in self._rules(chapter, 1)
            ]
            parent = self.ids[self._section] * (chapter is not self._section)
            yield chapter_id, _filled(written(chapter) | {"parent": parent, "rules": rules})


def _filled(keys: Json) -> Json:
    return {key: value for key, value in keys.items() if value}
