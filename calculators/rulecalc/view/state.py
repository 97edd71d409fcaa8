"""How a calculator is being looked at, apart from its answers. The page keeps it between requests."""

from dataclasses import dataclass, field


@dataclass
class ViewState:
    step: str = ""
    folds: dict[str, bool] = field(default_factory=dict)
    rows: dict[str, str] = field(default_factory=dict)
    """For rows that open one at a time, the key of the open one."""
    searches: dict[str, str] = field(default_factory=dict)
    faces: dict[str, str] = field(default_factory=dict)
    throws: int = 0
