"""The values that formulas handle."""

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from typing import Any, Protocol, TypeAlias, TypeGuard

from rulecalc import limits
from rulecalc.errors import RulesError
from rulecalc.language.provenance import Basis, Provenance
from rulecalc.model.number_format import PLAIN, NumberFormat
from rulecalc.model.records import Entry
from rulecalc.model.source import Formula

TYPED_IN = "other:"


Number = int | Fraction
Key = str | int


class Context(Protocol):
    """What a value needs of the evaluation that reads it."""

    provenance: Provenance
    readings: dict[str, str]

    def spend(self, steps: int) -> None: ...

    def call(self, name: str, by_position: list["Value"], by_name: dict[str, "Value"]) -> "Value": ...

    def field_formula(self, formula: Formula, names: "dict[str, Value]") -> "Value": ...


class Composite:
    """Something with members of its own. A formula reaches these and never a Python attribute."""

    name: str

    def member(self, name: str, run: Context) -> "Value":
        raise RulesError(f"{self.name} has no '{name}'", near=name)

    def at(self, key: "Value", run: Context) -> "Value":
        return self.member(str(key), run)

    def member_format(self, name: str) -> NumberFormat:
        return PLAIN

    def contents(self) -> tuple["Value", ...]:
        raise RulesError(f"{self.name} is not a list")

    def has(self, key: "Value") -> bool:
        return key in self.contents()


Value: TypeAlias = Number | str | Composite | tuple["Value", ...] | dict[Key, "Value"] | None


class RenamedId(str):
    """The `id` of an entry or option that has had others."""

    was: tuple[str, ...] = ()


class Item(str, Composite):
    """An entry or an option. It is its id, so it compares and hashes as that text does."""

    entry: Entry | None = None
    fields: Composite | None = None
    was: tuple[str, ...] = ()
    custom = False
    basis: Basis = 0

    @classmethod
    def named(cls, identifier: str, name: str, was: tuple[str, ...] = ()) -> "Item":
        item = cls(identifier)
        item.name, item.was = name, was
        return item

    def member(self, name: str, run: Context) -> Value:
        match name:
            case "id":
                return self._id()
            case "name":
                return self.entry.written_name if self.entry else self.name
            case "custom":
                return self.custom
            case "abbreviation":
                return (self.entry and self.entry.abbreviation) or self.name
            case "named_only":
                return bool(self.entry and self.entry.named_only)
        run.provenance.add(self.basis)
        return self.fields.member(name, run) if self.fields else Composite.member(self, name, run)

    def member_format(self, name: str) -> NumberFormat:
        return self.fields.member_format(name) if self.fields else PLAIN

    def _id(self) -> str:
        if not self.was:
            return str(self)
        identifier = RenamedId(self)
        identifier.was = self.was
        return identifier


def same_but_renamed(left: Value, right: Value) -> bool:
    """Whether one is a plain text, and an id that the other once had."""
    if type(left) is str:
        left, right = right, left
    return type(right) is str and isinstance(left, (Item, RenamedId)) and right in left.was


class Points(dict[Key, Value]):
    """Amounts by key. A key with no amount has 0."""

    origins: Callable[[Key], Sequence[object]] | None = None
    """Set by a tally: the grants that make up one key's amount."""

    def __missing__(self, key: Key) -> int:
        return 0


def is_table(value: object) -> TypeGuard[tuple[dict[Key, Value], ...]]:
    """A list of maps, which is shown with the maps' keys as its headings."""
    return isinstance(value, tuple) and bool(value) and all(isinstance(row, dict) for row in value)


def answer_for(option: Value) -> str:
    """How a chosen option is stored."""
    return TYPED_IN + option.name if isinstance(option, Item) and option.custom else str(option)


def kind_of(value: Value) -> str:
    match value:
        case None:
            return "nothing (None)"
        case Composite():
            return f"'{value.name}'"
        case bool():
            return str(value).lower()
        case int() | Fraction():
            return f"the number {value}"
        case str():
            return f"the text '{value[:40]}'"
        case tuple():
            return "a list"
    return "points" if isinstance(value, Points) else "a map"


def as_number(value: Value) -> Number:
    if isinstance(value, int):
        return int(value)
    if type(value) is Fraction:
        return value
    raise RulesError(f"a number is needed here, not {kind_of(value)}")


def as_whole(value: Value) -> int:
    if type(value) is int:
        return value
    number = as_number(value)
    if not isinstance(number, int):
        raise RulesError(f"a whole number is needed here, not {number}; round it with floor() or ceil()")
    return number


def as_list(value: Value) -> tuple[Value, ...]:
    if type(value) is tuple:
        return value
    if isinstance(value, dict):
        return tuple(value)
    if isinstance(value, Composite):
        return value.contents()
    raise RulesError(f"a list is needed here, not {kind_of(value)}")


def as_key(value: Value) -> Key:
    if isinstance(value, (str, int)):
        return value
    raise RulesError(f"an entry, a text or a whole number is needed here, not {kind_of(value)}")


_PLAIN = frozenset({int, bool, Item})


def distinct_members(value: Value) -> tuple[Value, ...]:
    """The members of a list without repeats. Each is a key, or a row."""
    members = as_list(value)
    if not _PLAIN.issuperset(map(type, members)):
        members = tuple(member if isinstance(member, Composite) else as_key(member) for member in members)
    return tuple(dict.fromkeys(members))


def distinct_keys(value: Value) -> tuple[Key, ...]:
    members: Any = as_list(value)
    return tuple(dict.fromkeys(members if _PLAIN.issuperset(map(type, members)) else map(as_key, members)))


def weight(members: Collection[Value], depth: int = 1) -> int:
    """The size of a new list or map with all that it holds. Bounding it bounds every later walk over it."""
    if depth > limits.LIST_DEPTH:
        raise RulesError(f"lists here nest more than {limits.LIST_DEPTH} deep")
    if len(members) <= limits.LIST_LENGTH and _PLAIN.issuperset(map(type, members)):
        return len(members)
    total = 0
    for member in members:
        total += 1
        if type(member) is tuple:
            total += weight(member, depth + 1)
        elif type(member) is str:
            total += len(member) // 50
        elif isinstance(member, dict):
            total += weight((*member, *member.values()), depth + 1)
        if total > limits.LIST_LENGTH:
            raise RulesError(f"a list here holds more than {limits.LIST_LENGTH:,} things")
    return total
