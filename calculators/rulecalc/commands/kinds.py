"""The kinds of command, and their JSON. A dotted name in one gives each row by its lasting id."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, ClassVar, get_args

from rulecalc.errors import InputError

FORMAT = 1
_LONGEST_ID = 80
_DAMAGED = "That command is damaged, so nothing was changed."


@dataclass(frozen=True, eq=False, repr=False)
class BaseCommand:
    do: ClassVar[str]
    id: str = field(default="", kw_only=True)
    """Tells it from every other command. What stands before a colon names its sender."""

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "do": self.do, **vars(self)}


@dataclass(frozen=True, eq=False, repr=False)
class SetAnswer(BaseCommand):
    do = "set"
    name: str
    answer: Any
    """`None` clears it."""


@dataclass(frozen=True, eq=False, repr=False)
class Fill(BaseCommand):
    """Sets several answers at once, in order. The empty name stands for all the answers."""

    do = "fill"
    answers: Mapping[str, Any]


@dataclass(frozen=True, eq=False, repr=False)
class Pick(BaseCommand):
    """Chooses an option, beside those already chosen if the choice takes several."""

    do = "pick"
    name: str
    option: str


@dataclass(frozen=True, eq=False, repr=False)
class Drop(BaseCommand):
    do = "drop"
    name: str
    option: str


@dataclass(frozen=True, eq=False, repr=False)
class Forget(BaseCommand):
    """Discards an answer that nothing asks for any more, from a row, from points or from the top."""

    do = "forget"
    within: str
    key: str


@dataclass(frozen=True, eq=False, repr=False)
class Waive(BaseCommand):
    do = "waive"
    place: str
    """The prefix of the form that breaks the rule."""
    waiver: str


@dataclass(frozen=True, eq=False, repr=False)
class Enforce(BaseCommand):
    do = "enforce"
    place: str
    waiver: str


@dataclass(frozen=True, eq=False, repr=False)
class AddRows(BaseCommand):
    do = "add"
    list: str
    rows: Sequence[Mapping[str, Any]]
    """Each one's answers. One that has no id gets one made from the command's."""


@dataclass(frozen=True, eq=False, repr=False)
class RemoveRow(BaseCommand):
    do = "remove"
    row: str


@dataclass(frozen=True, eq=False, repr=False)
class MoveRow(BaseCommand):
    do = "move"
    row: str
    before: str


@dataclass(frozen=True, eq=False, repr=False)
class Rename(BaseCommand):
    do = "rename"
    name: str


@dataclass(frozen=True, eq=False, repr=False)
class Act(BaseCommand):
    """Takes one of the rules' actions."""

    do = "act"
    action: str
    key: str = ""
    asked: Mapping[str, Any] = field(default_factory=dict)
    faces: Mapping[str, str] = field(default_factory=dict)
    turn: Sequence[str] | None = None
    """The rows whose turn it was when the action was chosen. It is refused if the turn has moved on."""


@dataclass(frozen=True, eq=False, repr=False)
class ThrowRoll(BaseCommand):
    """Logs a throw of one of the form's rolls."""

    do = "throw"
    roll: str
    faces: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, repr=False)
class Note(BaseCommand):
    """Adds a line to the log, and changes nothing else."""

    do = "note"
    text: str
    working: Sequence[str] = ()
    throws: Sequence[Mapping[str, Any]] = ()
    rows: Sequence[str] = ()
    public: Any = None


@dataclass(frozen=True, eq=False, repr=False)
class Share(BaseCommand):
    """Sets answers that have changed in the other half of a character: on its sheet, or in a fight."""

    do = "share"
    answers: Mapping[str, Any]
    row: str = ""
    """The character's row, if this is the fight."""
    takes_back: bool = False
    """Whether the change was an Undo."""
    before: Any = None
    """What those answers were, if they changed on another device. What has changed here since is kept too."""


FormCommand = SetAnswer | Fill | Pick | Drop | Forget | Waive | Enforce | AddRows | RemoveRow | MoveRow
"""Those that change the answers and nothing else."""
Command = FormCommand | Share | Rename | Act | ThrowRoll | Note
_KINDS: Mapping[str, type[Command]] = {kind.do: kind for kind in get_args(Command)}


def read_command(data: Mapping[str, Any]) -> Command:
    """A command may come from another device, so each part is held to its type."""
    if data.get("format", FORMAT) != FORMAT:
        raise InputError("That command comes from another version of the site, so nothing was changed.")
    if not (kind := _KINDS.get(str(data.get("do")))):
        raise InputError(_DAMAGED)
    parts = {}
    for part in fields(kind):
        if part.name in data and _is_of_type(data[part.name], part.type):
            parts[part.name] = data[part.name]
        elif part.name in data or part.default is part.default_factory is MISSING:
            raise InputError(_DAMAGED)
    if not 0 < len(parts.get("id", "")) <= _LONGEST_ID:
        raise InputError(_DAMAGED)
    return kind(**parts)


def _is_of_type(value: Any, annotation: Any) -> bool:
    if annotation is Any:
        return True
    match get_args(annotation):
        case (member,):
            return isinstance(value, list) and all(_is_of_type(it, member) for it in value)
        case (key, member) if key is str:
            return isinstance(value, dict) and all(_is_of_type(it, member) for it in value.values())
        case (optional, _):
            return value is None or _is_of_type(value, optional)
    return isinstance(value, annotation)
