"""How a calculator is being looked at, apart from its answers. The page keeps it between requests."""

from dataclasses import dataclass, field
from typing import Any

from rulecalc.actions.action import DRAFT

COPIES = "~"
"""The name of the box that says how many rows to add. No input can have it."""
STRENGTH = "~~"
"""That of the box that says how strong random opponents are."""
OPPONENTS_FOLD = "dock.drawer:~opponents"
_LOG_LINES = 25


@dataclass
class ViewState:
    step: str = ""
    prompted: list[str] = field(default_factory=list)
    """The steps that point out their empty inputs: those that the reader has left, or was sent to."""
    folds: dict[str, bool] = field(default_factory=dict)
    rows: dict[str, str] = field(default_factory=dict)
    """For rows that open one at a time, the segment of the open one."""
    searches: dict[str, str] = field(default_factory=dict)
    faces: dict[str, str] = field(default_factory=dict)
    throws: int = 0
    last_changed: str = ""
    """The input that was changed last, until the answers have been drawn."""
    broken_by: dict[str, str] = field(default_factory=dict)
    """For each broken rule that names no input, the one whose change broke it."""
    thrown: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Each roll's last throw, as it was judged when the dice fell."""
    mode: str = ""
    """`play` or `edit`, once it has been drawn."""
    own_dice: bool = False
    applies_at_once: bool = False
    """Whether Roll applies what it comes to, with no second look."""
    panel: str = ""
    """What is open in the dock: `action`, `row`, `add`, `take` or `log`."""
    subject: str = ""
    """The dotted name of the row or rows that the panel is about."""
    action: str = ""
    key: str = ""
    draft: dict[str, Any] = field(default_factory=dict)
    is_rolled: bool = False
    """Whether we have rolled for the open action."""
    baseline: dict[str, Any] = field(default_factory=dict)
    """The answer that has been pinned, to compare with."""
    copies: str = "1"
    log_lines: int = _LOG_LINES
    turn: list[str] | None = None
    """The rows whose turn it was when this was last drawn."""
    strength: str = ""
    chance: dict[str, Any] = field(default_factory=dict)
    """What chance is still at work on."""
    stopped: dict[str, Any] = field(default_factory=dict)
    """Why it changed nothing, until the answers are changed."""
    left: list[str] = field(default_factory=list)
    """The ids of the problems that it left to a person."""

    def close_panel(self) -> None:
        self.panel = self.subject = self.action = self.key = ""
        self.draft, self.copies, self.log_lines = {}, "1", _LOG_LINES
        self.chance = {}
        self.folds.pop(OPPONENTS_FOLD, None)
        self.cancel_roll()

    def forget_throws(self) -> None:
        self.faces, self.thrown = {}, {}

    @property
    def has_pending_roll(self) -> bool:
        """Whether the open action has dice, ours or the reader's own, that have not been applied."""
        return any(name.startswith(DRAFT) and faces.strip() for name, faces in self.faces.items())

    def follow_turn(self, turn: list[str]) -> None:
        """Dice that were rolled in one turn are not to be applied in another."""
        if self.turn not in (None, turn):
            self.cancel_roll()
        self.turn = turn

    def cancel_roll(self) -> None:
        self.faces = {name: faces for name, faces in self.faces.items() if not name.startswith(DRAFT)}
        self.is_rolled = False
