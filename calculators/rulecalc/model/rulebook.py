"""Chapters and their rules, named formulas, rulings and gaps."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

from rulecalc.model.named import Named, StatedNumber, named_keys
from rulecalc.model.parts import Body, read_body
from rulecalc.model.source import JsonNode, Link, Prose


@dataclass(frozen=True, eq=False, repr=False)
class Rule(Named):
    chapter: str
    level: int
    """1 for a section of its chapter, 2 for a part of that, and so on."""
    numbers: tuple[StatedNumber, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Chapter(Named):
    parent: Link | None
    rules: tuple[Rule, ...]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        def read_rule(rule: JsonNode) -> Rule:
            numbers = rule.each("numbers", StatedNumber.read)
            level = rule.get("level", 2 if rule.get("minor") else 1)
            return Rule(**named_keys(rule), chapter=node.id, level=level, numbers=numbers)

        return cls(
            **named_keys(node), parent=node.optional("parent", Link), rules=node.each("rules", read_rule)
        )


@dataclass(frozen=True, eq=False, repr=False)
class NamedFormula(Named):
    params: Mapping[str, str]
    body: Body
    rule: Link | None
    rests_on: tuple[Link, ...]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            **named_keys(node),
            params=node.get("params", {}),
            body=read_body(node),
            rule=node.optional("rule", Link),
            rests_on=node.links("rests_on"),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Ruling(Named):
    kind: Literal["ruling", "assumption"]
    book: Prose
    ruling: Prose
    why: Prose
    beside: tuple[Link, ...]
    readings: Mapping[str, str]
    default: str | None
    numbers: tuple[StatedNumber, ...]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            **named_keys(node),
            kind=node.get("kind", "ruling"),
            book=node.child("book").source(Prose),
            ruling=node.child("ruling").source(Prose),
            why=node.child("why").source(Prose),
            beside=node.links("beside"),
            readings=node.get("readings", {}),
            default=node.get("default"),
            numbers=node.each("numbers", StatedNumber.read),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Gap(Named):
    beside: tuple[Link, ...]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(**named_keys(node), beside=node.links("beside"))
