"""Calculators, with their steps, sheets and examples."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from rulecalc.errors import DataPath
from rulecalc.model.chance import BuilderHint
from rulecalc.model.form import Form, RowsInput
from rulecalc.model.named import Named, named_keys
from rulecalc.model.source import Formula, JsonNode, Link, Prose, Wording


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    path: DataPath
    id: str
    name: str
    help: Wording | None
    rule: Link | None
    form: Form

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        advice, rule = node.optional("help", Wording), node.optional("rule", Link)
        return cls(node.path, node.get("id"), node.get("name"), advice, rule, Form.read(node))


@dataclass(frozen=True, eq=False, repr=False)
class SheetBlock:
    name: str
    show: tuple[Link, ...]
    when: Formula | None
    edit: bool
    actions: tuple[Link, ...]
    only: Literal["play", "edit"] | None
    screen_only: bool

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            node.get("name"),
            node.links("show"),
            node.optional("when", Formula),
            node.get("edit", False),
            node.links("actions"),
            node.get("only"),
            node.get("screen_only", False),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Play:
    title: Wording | None
    when: Formula | None
    buttons: tuple[Link, ...]
    round: Formula | None
    ended: Formula | None
    """Whether the fight is over, and so neither follows nor changes anyone."""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        formulas = {key: node.optional(key, Formula) for key in ("when", "round", "ended")}
        return cls(title=node.optional("title", Wording), buttons=node.links("buttons"), **formulas)


def _faces(node: JsonNode) -> dict[str, str]:
    """What each die of an example shows, as a reader would type it."""
    return {
        die: " ".join(map(str, shown)) if isinstance(shown, list) else str(shown)
        for die, shown in node.get("faces", {}).items()
    }


@dataclass(frozen=True, eq=False, repr=False)
class ExampleAction:
    path: DataPath
    name: str
    key: str
    given: Mapping[str, Any]
    faces: Mapping[str, str]
    says: str | None
    joins: str
    """In place of an action: `collection/entry`, or `calculator/example`, that becomes a row."""

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        name, key, joins = (node.get(word, "") for word in ("do", "key", "join"))
        return cls(node.path, name, key, node.get("given", {}), _faces(node), node.get("says"), joins)


@dataclass(frozen=True, eq=False, repr=False)
class ExampleThrow:
    """Faces that an example rolls, and the outcomes that they should give."""

    path: DataPath
    roll: str
    faces: Mapping[str, str]
    outcomes: tuple[str, ...]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(node.path, node.get("roll"), _faces(node), tuple(node.get("outcomes", ())))


@dataclass(frozen=True, eq=False, repr=False)
class Example:
    path: DataPath
    name: str
    text: Prose | None
    given: Mapping[str, Any]
    based_on: str | None
    readings: Mapping[str, str]
    expect: Mapping[str, Any]
    verdict: str | None
    problems: tuple[str, ...]
    rolled: tuple[ExampleThrow, ...]
    actions: tuple[ExampleAction, ...]
    from_book: bool
    printed: Mapping[str, Any]
    ruling: Link | None
    beside: tuple[Link, ...]
    hidden: bool

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            path=node.path,
            name=node.get("name"),
            text=node.optional("text", Prose),
            given=node.get("given", {}),
            based_on=node.get("based_on"),
            readings=node.get("readings", {}),
            expect=node.get("expect", {}),
            verdict=node.get("verdict"),
            problems=tuple(node.get("problems", ())),
            rolled=node.each("rolled", ExampleThrow.read),
            actions=node.each("actions", ExampleAction.read),
            from_book=node.get("from_book", False),
            printed=node.get("printed", {}),
            ruling=node.optional("ruling", Link),
            beside=node.links("beside"),
            hidden=node.get("hidden", False),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Calculator(Named):
    rule: Link | None
    form: Form
    """Everything in the calculator, its steps' parts included."""
    own_form: Form
    """The parts that are in no step."""
    steps: tuple[Step, ...]
    saves: str
    generate: str
    """The words on a button that rolls every input that can be rolled."""
    called: Wording | None
    """What a saved one is called until the reader names it."""
    chance: BuilderHint
    sheet: tuple[SheetBlock, ...]
    play: Play | None
    examples: tuple[Example, ...]

    @property
    def is_builder(self) -> bool:
        """Whether it makes something to keep, such as a character, as against running a fight."""
        return bool(self.steps or (self.saves and not self.rosters))

    @cached_property
    def rosters(self) -> list[RowsInput]:
        """The lists of who is in a fight, as against lists such as a character's gear."""
        return [] if self.steps else self.form.rosters

    @cached_property
    def placed_actions(self) -> frozenset[str]:
        """Those whose buttons stand in a block of the sheet or stay in view."""
        links = [
            *(self.play.buttons if self.play else ()),
            *(it for block in self.sheet for it in block.actions),
        ]
        return frozenset(link.text for link in links)

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        own_form, steps = Form.read(node), node.each("steps", Step.read)
        return cls(
            **named_keys(node),
            rule=node.optional("rule", Link),
            form=Form.joined([*(step.form for step in steps), own_form]),
            own_form=own_form,
            steps=steps,
            saves=node.get("saves", ""),
            generate=node.get("generate", ""),
            called=node.optional("called", Wording),
            chance=BuilderHint.read(node.child("chance")),
            sheet=node.each("sheet", SheetBlock.read),
            play=None if node.get("play") is None else Play.read(node.child("play")),
            examples=node.each("examples", Example.read),
        )
