"""Inputs, and the forms that hold them. A calculator has one form, and so has each kind of row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Self, get_args

from rulecalc.model.chance import InputHint
from rulecalc.model.dice import NamedDice
from rulecalc.model.named import exact
from rulecalc.model.number_format import NumberFormat
from rulecalc.model.parts import Check, Part, Roll, ValueCell, part_keys
from rulecalc.model.play import BorrowedRoll, Change, EntryIntake, Given, Intake, Tracker, read_given
from rulecalc.model.source import Formula, JsonNode, Link, Loop, Wording, label_from


@dataclass(frozen=True, eq=False, repr=False)
class BaseInput(Part):
    type_name: ClassVar[str]
    id: str
    label: str
    help: Wording | None
    optional: bool
    more: bool
    group: str
    was: tuple[str, ...]
    chance: InputHint | None
    private: bool
    """Its answer stays out of the log, of links and of whatever is copied for others."""


@dataclass(frozen=True, eq=False, repr=False)
class IntegerInput(BaseInput):
    type_name = "integer"
    default: Formula | None
    min: Formula | None
    max: Formula | None
    step: int
    format: NumberFormat
    roll: NamedDice | None

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        return {
            **_bounds(node),
            "step": node.get("step", 1),
            "format": NumberFormat.read(node),
            "roll": NamedDice.read(node.child("roll")) if node.get("roll") else None,
        }


@dataclass(frozen=True, eq=False, repr=False)
class NumberInput(BaseInput):
    type_name = "number"
    default: Formula | None
    min: Formula | None
    max: Formula | None
    step: int | Fraction
    format: NumberFormat

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        return {**_bounds(node), "step": exact(node.get("step", 1)), "format": NumberFormat.read(node)}


@dataclass(frozen=True, eq=False, repr=False)
class ToggleInput(BaseInput):
    type_name = "toggle"
    default: bool

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        return {"default": node.get("default", False)}


@dataclass(frozen=True, eq=False, repr=False)
class TextInput(BaseInput):
    type_name = "text"
    default: str
    long: bool

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        return {"default": node.get("default", ""), "long": node.get("long", False)}


@dataclass(frozen=True, eq=False, repr=False)
class DiceInput(BaseInput):
    type_name = "dice"
    default: str

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        return {"default": str(node.get("default", ""))}


@dataclass(frozen=True, eq=False, repr=False)
class DrawInput(BaseInput):
    type_name = "draw"
    MEMBERS: ClassVar = ("rolled", "total", "page")
    """What its row has besides its columns."""
    table: Formula
    plus: Formula | None
    default: Formula | None

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        return {key: node.optional(key, Formula) for key in ("table", "plus", "default")}


@dataclass(frozen=True, eq=False, repr=False)
class ChoiceInput(BaseInput):
    type_name = "choice"
    default: str | list[str] | None
    options: Mapping[str, str]
    former_options: Mapping[str, tuple[str, ...]]
    """What each option's id `was`."""
    source: Formula | None
    many: bool
    count: Formula | None
    other: bool
    blank: str
    blank_as: Formula | None
    settles: Formula | None
    """What is chosen, and from then on stored, while nothing is, or if the row that was has gone."""
    compare: bool
    note: Wording | None
    option_checks: tuple[Check, ...]
    not_offered: Wording | None

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        return {
            "default": node.get("default"),
            "options": node.by_id("options", lambda option: str(option.get("label", option.data))),
            "former_options": node.by_id("options", lambda option: tuple(option.get("was", ()))),
            "source": node.optional("from", Formula),
            "many": node.get("count") is not None,
            "count": None if node.get("count") == "any" else node.optional("count", Formula),
            "other": node.get("other", False),
            "blank": node.get("blank", ""),
            "blank_as": node.optional("blank_as", Formula),
            "settles": node.optional("settles", Formula),
            "compare": node.get("compare", False),
            "note": node.optional("note", Wording),
            "option_checks": node.each("option_checks", Check.read),
            "not_offered": node.optional("not_offered", Wording),
        }


@dataclass(frozen=True, eq=False, repr=False)
class PointsInput(BaseInput):
    type_name = "points"
    keys: Formula
    default: Formula | None
    min: Formula | None
    max: Formula | None
    note: Wording | None

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        return {
            **_bounds(node),
            "keys": node.child("keys").source(Formula),
            "note": node.optional("note", Wording),
        }


@dataclass(frozen=True, eq=False, repr=False)
class RowsInput(BaseInput):
    type_name = "rows"
    form: "Form"
    default: Sequence[Mapping[str, Any]]
    default_formula: Formula | None
    min: int
    max: int | None
    loop: Loop | None
    start: Mapping[str, Formula]
    title: Wording | None
    summary: Wording | None
    add: str
    fold: bool
    roll_all: str
    tracker: Tracker | None

    @staticmethod
    def own_keys(node: JsonNode) -> dict[str, Any]:
        is_listed = isinstance(node.get("default"), list)
        return {
            "form": Form.read(node),
            "default": (is_listed and node.get("default")) or [{}] * node.get("min", 0),
            "default_formula": None if is_listed else node.optional("default", Formula),
            "min": node.get("min", 0),
            "max": node.get("max"),
            "loop": node.optional("for", Loop),
            "start": node.by_id("start", lambda start: start.source(Formula)),
            "title": node.optional("title", Wording),
            "summary": node.optional("summary", Wording),
            "add": node.get("add", "Add"),
            "fold": node.get("fold", False),
            "roll_all": node.get("roll_all", ""),
            "tracker": None if node.get("tracker") is None else Tracker.read(node.child("tracker")),
        }


Input = (
    IntegerInput
    | NumberInput
    | ToggleInput
    | TextInput
    | DiceInput
    | DrawInput
    | ChoiceInput
    | PointsInput
    | RowsInput
)
"""Closed: every `match` on it ends in `assert_never`, so mypy lists the places that a new type needs."""
INPUT_TYPES: Mapping[str, type[Input]] = {kind.type_name: kind for kind in get_args(Input)}


@dataclass(frozen=True, eq=False, repr=False)
class Use(Part):
    """Another calculator, filled in from this one."""

    id: str
    label: str
    calculator: Link
    given: Given
    at: Link | None
    at_by_check: Mapping[str, Link]

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        by_check = isinstance(node.get("at"), dict)
        return cls(
            **part_keys(node),
            id=node.id,
            label=node.label,
            calculator=node.child("calculator").source(Link),
            given=read_given(node),
            at=None if by_check else node.optional("at", Link),
            at_by_check=node.by_id("at", lambda place: place.source(Link)) if by_check else {},
        )


Cell = Input | ValueCell | Roll | Use


@dataclass(frozen=True, eq=False, repr=False)
class Form:
    inputs: tuple[Input, ...]
    values: tuple[ValueCell, ...]
    checks: tuple[Check, ...]
    rolls: tuple[Roll, ...]
    uses: tuple[Use, ...]
    actions: tuple["Action", ...]
    takes: tuple[Intake, ...]
    takes_entries: tuple[EntryIntake, ...]
    new: Given
    """The answers that a reader starts a new one with."""
    effects: tuple[Formula, ...] = ()
    """Each gives entries whose effects are in force."""
    migrations: tuple["Action", ...] = ()
    """Each asks inputs that the form used to have, and turns their answers into today's."""

    @cached_property
    def cells(self) -> Mapping[str, Cell]:
        cells: tuple[Cell, ...] = (*self.inputs, *self.values, *self.rolls, *self.uses)
        return {cell.id: cell for cell in cells}

    @cached_property
    def lists(self) -> list[RowsInput]:
        return [field for field in self.inputs if isinstance(field, RowsInput)]

    @cached_property
    def tracked(self) -> list[RowsInput]:
        return [field for field in self.lists if field.tracker]

    @cached_property
    def rosters(self) -> list[RowsInput]:
        """The tracked lists whose rows take turns or join from elsewhere, unlike conditions or gear."""
        return [
            field
            for field in self.tracked
            if field.tracker
            and (field.tracker.order or field.tracker.turn or field.form.takes or field.form.takes_entries)
        ]

    def rows_taking(self, collection: str) -> RowsInput | None:
        """The tracked rows that an entry of this collection can join."""
        taking = (
            it
            for it in self.tracked
            for taken in it.form.takes_entries
            if taken.collection.text == collection
        )
        return next(taking, None)

    @property
    def showable(self) -> list[str]:
        return [name for name, cell in self.cells.items() if not isinstance(cell, Use)]

    @classmethod
    def read(cls, node: JsonNode, inputs: str = "inputs") -> Self:
        effects = node.child("effects")
        sources = effects.children() if effects.data is None or isinstance(effects.data, list) else [effects]
        return cls(
            node.each(inputs, read_input),
            node.each("values", ValueCell.read),
            node.each("checks", Check.read),
            node.each("rolls", Roll.read),
            node.each("uses", Use.read),
            node.each("actions", Action.read),
            tuple(Intake.read(it) for it in node.members("takes") if it.get("calculator")),
            tuple(EntryIntake.read(it) for it in node.members("takes") if it.get("collection")),
            read_given(node, "new"),
            tuple(source.source(Formula) for source in sources),
            node.each("migrations", Action.read),
        )

    @classmethod
    def joined(cls, forms: Sequence[Self]) -> Self:
        return cls(
            tuple(part for form in forms for part in form.inputs),
            tuple(part for form in forms for part in form.values),
            tuple(part for form in forms for part in form.checks),
            tuple(part for form in forms for part in form.rolls),
            tuple(part for form in forms for part in form.uses),
            tuple(part for form in forms for part in form.actions),
            tuple(part for form in forms for part in form.takes),
            tuple(part for form in forms for part in form.takes_entries),
            {name: formula for form in forms for name, formula in form.new.items()},
            tuple(part for form in forms for part in form.effects),
            tuple(part for form in forms for part in form.migrations),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Action(Part):
    id: str
    label: Wording
    title: Wording | None
    help: Wording | None
    beside: Link | None
    form: Form
    throws: tuple[BorrowedRoll, ...]
    changes: tuple[Change, ...]
    say: Wording | None
    applied_by: Link | None
    """A choice that it asks, and that applies it when made."""

    @property
    def has_dice(self) -> bool:
        return bool(self.form.rolls or self.throws or any(change.rolls for change in self.changes))

    @classmethod
    def read(cls, node: JsonNode) -> Self:
        return cls(
            **part_keys(node),
            id=node.id,
            label=node.optional("label", Wording) or Wording(label_from(node.id), node.path),
            title=node.optional("title", Wording),
            help=node.optional("help", Wording),
            beside=node.optional("beside", Link),
            form=Form.read(node, "asks"),
            throws=node.each("throws", BorrowedRoll.read),
            changes=(replace(Change.read(node), say=None), *node.each("changes", Change.read)),
            say=node.optional("say", Wording),
            applied_by=node.optional("applied_by", Link),
        )


def can_be_rolled(field: Input) -> bool:
    return isinstance(field, DrawInput) or (isinstance(field, IntegerInput) and bool(field.roll))


def read_input(node: JsonNode) -> Input:
    kind = INPUT_TYPES[node.get("type")]
    return kind(
        **part_keys(node),
        id=node.id,
        label=node.label,
        help=node.optional("help", Wording),
        optional=node.get("optional", False),
        more=node.get("more", False),
        group=node.get("group", ""),
        was=tuple(node.get("was", ())),
        chance=InputHint.read(node.child("chance")) if node.get("chance") else None,
        private=node.get("private", False),
        **kind.own_keys(node),
    )


def _bounds(node: JsonNode) -> dict[str, Any]:
    return {key: node.optional(key, Formula) for key in ("default", "min", "max")}
