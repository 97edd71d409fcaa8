"""What a comparison finds. All of it is plain text, which each format must keep as text."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    text: str
    before: str | None = None
    after: str | None = None
    details: tuple["Finding", ...] = ()


@dataclass(frozen=True)
class Section:
    title: str
    findings: tuple[Finding, ...]
    alarming: bool = False
    failing: bool = False
    """Whether it lists errors in the files as they are now."""


@dataclass(frozen=True)
class GameReport:
    name: str
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Report:
    revision: str
    games: tuple[GameReport, ...]
    """Only those that changed."""

    @property
    def has_errors(self) -> bool:
        return any(section.failing for game in self.games for section in game.sections)
