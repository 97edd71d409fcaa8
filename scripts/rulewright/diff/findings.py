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


@dataclass(frozen=True)
class GameReport:
    name: str
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Report:
    revision: str
    games: tuple[GameReport, ...]
    """Only those that changed."""
